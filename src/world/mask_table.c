#include "world/mask_table.h"

#include "mask/mask.h"
#include "world/index.h"

static unsigned home_of(const hm_mask_table *table, const hm_mask *mask) {
    return (unsigned)((uint64_t)(uintptr_t)mask * 0x9e3779b97f4a7c15u >> 32) & (unsigned)(table->rows.count - 1);
}

static hm_mask_use *probe(const hm_mask_table *table, const hm_mask *mask) {
    unsigned at = home_of(table, mask);
    while (table->rows.items[at].mask && table->rows.items[at].mask != mask)
        at = (at + 1) & (unsigned)(table->rows.count - 1);
    return table->rows.items + at;
}

bool hm_mask_table_reserve(hm_mask_table *table, const hm_allocator *allocator) {
    if (2 * table->mask_count < table->rows.count)
        return true;
    hm_mask_table grown = {.mask_count = table->mask_count};
    int row_count = table->rows.count ? 2 * table->rows.count : 16;
    if (!hm_array_resize(&grown.rows.untyped, sizeof(hm_mask_use), row_count, allocator))
        return false;
    while (grown.rows.count < row_count)
        grown.rows.items[grown.rows.count++] = (hm_mask_use){0};
    for (int i = 0; i < table->rows.count; i++)
        if (table->rows.items[i].mask)
            *probe(&grown, table->rows.items[i].mask) = table->rows.items[i];
    HM_FREE_ARRAY(table->rows, allocator);
    *table = grown;
    return true;
}

hm_mask_use *hm_mask_table_row(hm_mask_table *table, const hm_mask *mask) {
    hm_mask_use *row = probe(table, mask);
    if (!row->mask) {
        hm_mask_retain(mask);
        *row = (hm_mask_use){mask, mask->revision, HM_NOWHERE};
        table->mask_count++;
    }
    return row;
}

void hm_mask_table_remove(hm_mask_table *table, hm_mask_use *row) {
    hm_mask_release(row->mask);
    table->mask_count--;
    hm_mask_use *rows = table->rows.items;
    unsigned last = (unsigned)table->rows.count - 1, hole = (unsigned)(row - rows);
    // A row that was probed past the hole moves into it.
    for (unsigned at = (hole + 1) & last; rows[at].mask; at = (at + 1) & last)
        if (((at - home_of(table, rows[at].mask)) & last) >= ((at - hole) & last))
            rows[hole] = rows[at], hole = at;
    rows[hole] = (hm_mask_use){0};
}

void hm_mask_table_retain(const hm_mask_table *table) {
    for (int i = 0; i < table->rows.count; i++)
        hm_mask_retain(table->rows.items[i].mask);
}

void hm_mask_table_release(const hm_mask_table *table) {
    for (int i = 0; i < table->rows.count; i++)
        hm_mask_release(table->rows.items[i].mask);
}
