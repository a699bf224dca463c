// A stable sort in linear time, and a search of what is sorted.
#pragma once
#include <stddef.h>
#include <stdint.h>

typedef struct hm_keyed {
    uint64_t key, value;
} hm_keyed;

/// Sorts by key. spare has room for count items. Returns whichever of the two holds the result.
hm_keyed *hm_sort_keyed(hm_keyed *items, hm_keyed *spare, int count);

/// The same in place, for a few items.
void hm_sort_few(hm_keyed *items, int count);

/// Binary search: how many of some sorted items, which start with their keys, are before key.
int hm_count_before(const void *items, size_t item_size, int count, uint64_t key);
