#include "base/sort.h"

#include "base/bits.h"

enum { FEW = 40, DIGITS = 256 };

void hm_sort_few(hm_keyed *items, int count) {
    for (int i = 1; i < count; i++) {
        hm_keyed item = items[i];
        int place = i;
        for (; place > 0 && items[place - 1].key > item.key; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

static void sort_by_digit(const hm_keyed *from, hm_keyed *to, int count, int shift) {
    int starts[DIGITS] = {0};
    for (int i = 0; i < count; i++)
        starts[from[i].key >> shift & (DIGITS - 1)]++;
    for (int digit = 0, before = 0; digit < DIGITS; digit++) {
        int these = starts[digit];
        starts[digit] = before;
        before += these;
    }
    for (int i = 0; i < count; i++)
        to[starts[from[i].key >> shift & (DIGITS - 1)]++] = from[i];
}

hm_keyed *hm_sort_keyed(hm_keyed *items, hm_keyed *spare, int count) {
    if (count <= FEW) {
        hm_sort_few(items, count);
        return items;
    }
    uint64_t varying = 0;
    for (int i = 1; i < count; i++)
        varying |= items[i].key ^ items[0].key;
    while (varying) {
        int shift = hm_lowest_bit(varying);
        sort_by_digit(items, spare, count, shift);
        varying &= ~((uint64_t)(DIGITS - 1) << shift);
        hm_keyed *sorted = spare;
        spare = items;
        items = sorted;
    }
    return items;
}

int hm_count_before(const void *items, size_t item_size, int count, uint64_t key) {
    int low = 0;
    while (low < count) {
        int middle = low + (count - low) / 2;
        if (*(const uint64_t *)((const char *)items + (size_t)middle * item_size) < key)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}
