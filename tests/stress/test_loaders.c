// The loaders' limits that take large files, just under and just over, with a cap on memory. tests/io has the rest.
#include "support/heap.h"
#include "support/test.h"

#include <hitmask/io.h>

#include <stdio.h>
#include <string.h>

enum { MOST_VALUES = 1 << 22 };

static hm_load_def capped(test_heap *heap, size_t mebibytes) {
    *heap = (test_heap){.allocations_left = SIZE_MAX};
    hm_load_def def = hm_default_load_def();
    def.allocator = test_allocator(heap), def.max_bytes = mebibytes << 20;
    return def;
}

static void assert_over_limit(const hm_error *error, const char *cause) {
    if (error->status != HM_OVER_LIMIT || !strstr(error->message, cause))
        fail_msg("\"%s\" is not about %s", error->message, cause);
}

static void a_file_reaches_the_limit_of_values(void **state) {
    (void)state;
    enum { ROOT_VALUES = 6 };
    for (int surplus = 0; surplus < 2; surplus++) {
        FILE *file = fopen("values.tmx", "wb");
        assert_non_null(file);
        fputs("<map orientation=\"orthogonal\" width=\"1\" height=\"1\" tilewidth=\"4\" tileheight=\"4\">", file);
        for (int i = ROOT_VALUES; i < MOST_VALUES + surplus; i++)
            fputs("<a/>", file);
        fputs("</map>", file);
        assert_int_equal(fclose(file), 0);
        test_heap heap;
        hm_load_def def = capped(&heap, 512);
        hm_error error = {0};
        hm_map_destroy(hm_map_load("values.tmx", &def, &error));
        if (surplus)
            assert_over_limit(&error, "4194304 values");
        else
            assert_string_equal(error.message, "");
        assert_true(heap.live_bytes == 0 && heap.peak_bytes <= def.max_bytes);
    }
    remove("values.tmx");
}

/// So many frames need gigabytes, so at the limit it is the cap that stops the load.
static void a_sheet_reaches_the_limit_of_cells(void **state) {
    (void)state;
    const struct {
        int width, height;
        const char *cause;
    } cases[] = {{2048, 2048, "max_bytes"}, {1985, 2113, "4194305 cells, over the limit"}};
    uint8_t *pixels = test_calloc(MOST_VALUES + 1, 1);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hm_image sheet = {pixels, cases[i].width, cases[i].height, 0, HM_ALPHA8};
        assert_int_equal(hm_image_save(&sheet, "cells.png", NULL), HM_OK);
        test_heap heap;
        hm_load_def def = capped(&heap, 64);
        hm_error error = {0};
        assert_null(hm_atlas_load_grid("cells.png", &(hm_sheet_grid){1, 1, 0, 0}, &def, &error));
        assert_over_limit(&error, cases[i].cause);
        assert_true(heap.live_bytes == 0 && heap.peak_bytes <= def.max_bytes);
    }
    test_free(pixels);
    remove("cells.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_file_reaches_the_limit_of_values),
                                       cmocka_unit_test(a_sheet_reaches_the_limit_of_cells)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
