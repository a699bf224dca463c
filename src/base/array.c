#include "base/array.h"

#include "base/memory.h"

#include <limits.h>
#include <string.h>

bool hm_array_resize(hm_array *array, size_t item_size, int64_t capacity, const hm_allocator *allocator) {
    if (capacity > INT_MAX || (size_t)capacity > SIZE_MAX / item_size)
        return false;
    hm_array grown = {hm_allocate(allocator, (size_t)capacity * item_size, HM_CACHE_LINE), array->count, (int)capacity};
    if (!grown.items)
        return false;
    if (array->count)
        memcpy(grown.items, array->items, (size_t)array->count * item_size);
    hm_array_free(array, item_size, allocator);
    *array = grown;
    return true;
}

void hm_array_free(hm_array *array, size_t item_size, const hm_allocator *allocator) {
    hm_release(allocator, array->items, (size_t)array->capacity * item_size);
    *array = (hm_array){0};
}
