// Arrays that grow only when asked to, so that a call can get all its memory before it changes anything.
#pragma once
#include <hitmask/base.h>

#include <string.h>

typedef struct hm_array {
    void *items; ///< Aligned to a cache line.
    int count, capacity;
} hm_array;

/// An hm_array of one type of item.
#define HM_ARRAY(type)                                                                                                 \
    union {                                                                                                            \
        hm_array untyped;                                                                                              \
        struct {                                                                                                       \
            type *items; /* NOLINT(bugprone-macro-parentheses) */                                                      \
            int count, capacity;                                                                                       \
        };                                                                                                             \
    }

/// Makes room for capacity items, keeping the first count. False if there is no memory, with the array as it was.
bool hm_array_resize(hm_array *array, size_t item_size, int64_t capacity, const hm_allocator *allocator);

void hm_array_free(hm_array *array, size_t item_size, const hm_allocator *allocator);

/// As hm_array_resize, if there is no room for needed items. It leaves as much again to spare, so that a count that
/// only wavers never allocates.
static inline bool hm_array_reserve(hm_array *array, size_t item_size, int64_t needed, const hm_allocator *allocator) {
    return needed <= array->capacity || hm_array_resize(array, item_size, 2 * needed, allocator);
}

#define HM_RESERVE(array, needed, allocator)                                                                           \
    hm_array_reserve(&(array).untyped, sizeof *(array).items, needed, allocator)
#define HM_FREE_ARRAY(array, allocator) hm_array_free(&(array).untyped, sizeof *(array).items, allocator)

/// An item of a game's own array, where a stride of 0 means packed.
static inline const void *hm_strided_item(const void *items, size_t item_size, size_t stride, int index) {
    return (const char *)items + (stride ? stride : item_size) * (size_t)index;
}

/// It need not be aligned.
static inline float hm_strided_float(const float *items, size_t stride, int index) {
    float value = 0;
    memcpy(&value, hm_strided_item(items, sizeof value, stride, index), sizeof value);
    return value;
}
