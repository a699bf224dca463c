// The masks that a world's bodies use. A mask does not know its worlds, so each step looks here for edits.
#pragma once
#include "world/array.h"

#include <hitmask/mask.h>

typedef struct hm_mask_use {
    const hm_mask *mask; ///< Retained. NULL in an empty row.
    uint64_t revision;   ///< As a step last saw it.
    int first_user;      ///< The slot that starts the list of its bodies.
} hm_mask_use;

/// A hash table by address, so nothing may depend on its order.
typedef struct hm_mask_table {
    HM_ARRAY(hm_mask_use) rows; ///< Their count is 0 or a power of two.
    int mask_count;
} hm_mask_table;

/// Makes room for one more mask. False if there is no memory.
bool hm_mask_table_reserve(hm_mask_table *table, const hm_allocator *allocator);

/// A mask's row, which is added with no user if there is none. It is valid until the table changes.
hm_mask_use *hm_mask_table_row(hm_mask_table *table, const hm_mask *mask);

void hm_mask_table_remove(hm_mask_table *table, hm_mask_use *row);

/// Takes or gives up one reference to every mask.
void hm_mask_table_retain(const hm_mask_table *table);
void hm_mask_table_release(const hm_mask_table *table);
