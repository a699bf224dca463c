// The masks that a world's bodies use. A mask does not know its worlds, so each step looks here for edits.
#pragma once
#include "base/array.h"
#include "mask/batch.h"
#include "world/hull.h"

/// A hull is found once it has been missed so often: that costs about as much as the sweeps that it would have spared.
enum { HM_MISSES_FOR_A_HULL = 8 };

typedef struct hm_mask_use {
    const hm_mask *mask; ///< Retained. NULL in an empty row.
    uint64_t revision;   ///< As a step last saw it.
    int first_user;      ///< The slot that starts the list of its bodies.
    hm_atomic_int hull_misses;
    bool has_hull;
} hm_mask_use;

/// A hash table by address, so nothing may depend on its order.
typedef struct hm_mask_table {
    HM_ARRAY(hm_mask_use) rows; ///< Their count is 0 or a power of two.
    HM_ARRAY(hm_hull) hulls;    ///< One for each row.
    int mask_count;
} hm_mask_table;

/// Makes room for one more mask. False if there is no memory.
bool hm_mask_table_reserve(hm_mask_table *table, const hm_allocator *allocator);

/// A mask's row, which is added with no user if there is none. It is valid until the table changes.
hm_mask_use *hm_mask_table_row(hm_mask_table *table, const hm_mask *mask);

void hm_mask_table_remove(hm_mask_table *table, hm_mask_use *row);

/// Brings a row that has a mask up to date. Returns whether the mask was edited.
HM_INLINE bool hm_mask_table_refresh(hm_mask_table *table, hm_mask_use *row) {
    bool is_edited = row->revision != row->mask->revision;
    if (is_edited || hm_atomic_peek(&row->hull_misses) >= HM_MISSES_FOR_A_HULL) {
        row->revision = row->mask->revision;
        row->has_hull = !is_edited;
        if (row->has_hull)
            hm_find_hull(row->mask, table->hulls.items + (row - table->rows.items));
        hm_atomic_store(&row->hull_misses, 0);
    }
    return is_edited;
}

/// Whether any of its masks is in a batch of edits.
HM_INLINE bool hm_mask_table_has_batch(const hm_mask_table *table) {
    if (HM_LIKELY(!hm_atomic_peek(&hm_retained_batch_count)))
        return false;
    for (int i = 0; i < table->rows.count; i++)
        if (table->rows.items[i].mask && table->rows.items[i].mask->batch.is_open)
            return true;
    return false;
}

/// Takes or gives up one reference to every mask.
void hm_mask_table_retain(const hm_mask_table *table);
void hm_mask_table_release(const hm_mask_table *table);

HM_INLINE unsigned hm_home_row(const hm_mask_table *table, const hm_mask *mask) {
    return (unsigned)((uint64_t)(uintptr_t)mask * 0x9e3779b97f4a7c15U >> 32) & (unsigned)(table->rows.count - 1);
}

/// The number of a mask's row, or of the empty one where it would go.
HM_INLINE unsigned hm_row_for(const hm_mask_table *table, const hm_mask *mask) {
    unsigned at = hm_home_row(table, mask);
    while (table->rows.items[at].mask && table->rows.items[at].mask != mask)
        at = (at + 1) & (unsigned)(table->rows.count - 1);
    return at;
}

/// For workers, during a step. NULL if mask is, or has no hull yet.
HM_INLINE const hm_hull *hm_hull_of(const hm_mask_table *table, const hm_mask *mask) {
    if (!mask)
        return NULL;
    unsigned at = hm_row_for(table, mask);
    hm_mask_use *row = table->rows.items + at;
    if (HM_LIKELY(row->has_hull))
        return table->hulls.items + at;
    if (hm_can_have_hull(mask) && hm_atomic_peek(&row->hull_misses) < HM_MISSES_FOR_A_HULL)
        hm_atomic_add(&row->hull_misses, 1);
    return NULL;
}
