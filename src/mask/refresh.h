// Refreshing only the cells that an edit changed, wherever they lie.
#pragma once
#include "base/assert.h"
#include "mask/mask.h"
#include "simd/dispatch.h"

HM_INLINE hm_branch *hm_branch_at(const hm_tree *tree, int level, int column, int row) {
    HM_ASSERT(level > HM_CELL_LEVEL && level <= tree->top_level);
    HM_ASSERT(column >= 0 && column < tree->columns[level] && row >= 0);
    return tree->branches[level] + (ptrdiff_t)row * tree->columns[level] + column;
}

/// Marks the cell that holds a texel. hm_mask_refresh_stale must follow before anything reads the tree.
HM_INLINE void hm_mask_mark_stale(hm_mask *mask, int x, int y) {
    HM_ASSERT(x >= 0 && x < mask->width && y >= 0 && y < mask->height);
    int column = x / HM_CELL_SIDE, row = y / HM_CELL_SIDE;
    for (int level = HM_CELL_LEVEL + 1; level <= mask->tree.top_level; level++) {
        unsigned mark = 1u << ((row & 3) * 4 + (column & 3));
        column >>= 2, row >>= 2;
        hm_branch *branch = hm_branch_at(&mask->tree, level, column, row);
        if (branch->stale & mark)
            return;
        branch->stale |= mark;
    }
}

/// As hm_mask_refresh, for the marked cells. Every change lies within changed.
void hm_mask_refresh_stale(hm_mask *mask, hm_span changed);

/// Copies all the contents of a mask of the same size.
void hm_mask_assign(hm_mask *mask, const hm_mask *source);

/// Makes the contents those of a new mask.
void hm_mask_assign_empty(hm_mask *mask);

/// Rebuilds the cells that are marked or that changed touches, and all above them. changed lies within the mask.
HM_DECLARE_KERNEL(void, hm_refresh_tree, (hm_mask * mask, hm_span changed))
