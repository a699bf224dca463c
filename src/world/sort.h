// A stable sort in linear time.
#pragma once
#include <stdint.h>

typedef struct hm_keyed {
    uint64_t key, value;
} hm_keyed;

/// Sorts by key. spare has room for count items. Returns whichever of the two holds the result.
hm_keyed *hm_sort_keyed(hm_keyed *items, hm_keyed *spare, int count);

/// The same in place, for a few items.
void hm_sort_few(hm_keyed *items, int count);
