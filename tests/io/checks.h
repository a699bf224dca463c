// Assertions that the loaders' tests share.
#pragma once
#include "io/files.h"
#include "support/heap.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/// Prints to the end of the text in an array.
#define APPEND(array, ...) snprintf((array) + strlen(array), sizeof(array) - strlen(array), __VA_ARGS__)

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}

/// rows are of '#' and '.', separated by '/'.
static inline void assert_mask(const hm_mask *mask, const char *rows) {
    char text[1024], *end = text;
    assert_non_null(mask);
    assert_true((hm_mask_width(mask) + 1) * hm_mask_height(mask) < COUNT(text));
    for (int y = 0; y < hm_mask_height(mask); y++) {
        if (y)
            *end++ = '/';
        for (int x = 0; x < hm_mask_width(mask); x++)
            *end++ = hm_mask_get(mask, x, y) ? '#' : '.';
    }
    *end = 0;
    assert_string_equal(text, rows);
}

static inline void assert_point(hm_vec2 point, double x, double y) {
    assert_near(point.x, x, 1e-9);
    assert_near(point.y, y, 1e-9);
}

static inline void assert_loads(const char *path, const hm_load_def *def) {
    hm_error error;
    if (test_load_any(path, def, &error) != HM_OK)
        fail_msg("%s", error.message);
}

/// def is NULL for test_load_def().
static inline void assert_refused(const char *path, const hm_load_def *def, hm_status status, const char *message) {
    hm_load_def plain = test_load_def();
    hm_error error = {HM_OK, ""};
    hm_status result = test_load_any(path, def ? def : &plain, &error);
    assert_contains(error.message, message);
    assert_int_equal(result, status);
}

static inline hm_atlas *load_atlas(const char *path) {
    hm_load_def def = test_load_def();
    hm_error error;
    hm_atlas *atlas = hm_atlas_load(path, &def, &error);
    if (!atlas)
        fail_msg("%s", error.message);
    return atlas;
}

static inline hm_map *load_map(const char *path) {
    hm_load_def def = test_load_def();
    hm_error error;
    hm_map *map = hm_map_load(path, &def, &error);
    if (!map)
        fail_msg("%s", error.message);
    return map;
}

/// Fails the one allocation at which the heap's count runs out, and grants the later ones.
static inline void *allocate_but_once(size_t size, size_t alignment, void *context) {
    test_heap *heap = context;
    void *memory = test_allocator(heap).allocate(size, alignment, heap);
    if (!memory)
        heap->allocations_left = SIZE_MAX;
    return memory;
}

static inline void fail_each_allocation(const char *path,
                                        hm_status (*load)(const char *, const hm_load_def *, hm_error *)) {
    for (size_t budget = 0;; budget++) {
        test_heap heap = {.allocations_left = budget};
        hm_load_def def = test_load_def();
        def.allocator = test_allocator(&heap);
        def.allocator.allocate = allocate_but_once;
        def.keep_pixels = true;
        hm_error error;
        hm_status status = load(path, &def, &error);
        assert_int_equal(heap.live_bytes, 0);
        if (heap.allocations_left <= budget) {
            assert_true(status == HM_OK && budget > 0);
            return;
        }
        if (status != HM_OUT_OF_MEMORY)
            fail_msg("%s, allocation %zu: %s", path, budget, error.message);
    }
}

/// A change to a fixture, and what the loader must then say.
typedef struct test_edit {
    const char *path, *old_text, *new_text, *message;
} test_edit;

/// Returns the path of the changed copy, which lies beside the fixture.
static inline const char *apply_edit(const test_edit *edit) {
    const char *path = *edit->path == 'a' ? "atlases/edited" : "maps/edited";
    test_put_edited(path, edit->path, edit->old_text, edit->new_text);
    return path;
}
