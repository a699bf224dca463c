#include "world/mask_table.h"

#include "broad_phase/broad_phase.h"

static void move_row(hm_mask_table *to, unsigned place, const hm_mask_table *from, unsigned row) {
    memcpy(to->rows.items + place, from->rows.items + row, sizeof *to->rows.items);
    if (from->rows.items[row].has_hull)
        to->hulls.items[place] = from->hulls.items[row];
}

bool hm_mask_table_reserve(hm_mask_table *table, const hm_allocator *allocator) {
    if (2 * table->mask_count < table->rows.count)
        return true;
    int count = table->rows.count ? 2 * table->rows.count : 8;
    hm_mask_table grown = {.mask_count = table->mask_count};
    if (!hm_array_resize(&grown.rows.untyped, sizeof(hm_mask_use), count, allocator) ||
        !hm_array_resize(&grown.hulls.untyped, sizeof(hm_hull), count, allocator)) {
        HM_FREE_ARRAY(grown.rows, allocator);
        return false;
    }
    grown.rows.count = grown.hulls.count = count;
    memset(grown.rows.items, 0, (size_t)count * sizeof *grown.rows.items);
    for (int i = 0; i < table->rows.count; i++)
        if (table->rows.items[i].mask)
            move_row(&grown, hm_row_for(&grown, table->rows.items[i].mask), table, i);
    HM_FREE_ARRAY(table->rows, allocator);
    HM_FREE_ARRAY(table->hulls, allocator);
    *table = grown;
    return true;
}

hm_mask_use *hm_mask_table_row(hm_mask_table *table, const hm_mask *mask) {
    hm_mask_use *row = table->rows.items + hm_row_for(table, mask);
    if (!row->mask) {
        hm_mask_retain_for_world(mask);
        row->mask = mask, row->revision = mask->revision, row->first_user = HM_NOWHERE;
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
        if (((at - hm_home_row(table, rows[at].mask)) & last) >= ((at - hole) & last)) {
            move_row(table, hole, table, at);
            hole = at;
        }
    memset(rows + hole, 0, sizeof *rows);
}

void hm_mask_table_retain(const hm_mask_table *table) {
    for (int i = 0; i < table->rows.count; i++)
        hm_mask_retain_for_world(table->rows.items[i].mask);
}

void hm_mask_table_release(const hm_mask_table *table) {
    for (int i = 0; i < table->rows.count; i++)
        hm_mask_release(table->rows.items[i].mask);
}
