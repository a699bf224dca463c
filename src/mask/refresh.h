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

/// Which of a branch's four columns or rows, from start on and 1 << shift wide, lie between first and end.
HM_INLINE unsigned hm_quarters_in(int first, int end, int start, int shift) {
    int from = hm_max_int(first - start, 0) >> shift, to = hm_min_int(((end - 1 - start) >> shift) + 1, 4);
    return end > start && from < to ? (unsigned)hm_bit_span(from, to) : 0;
}

/// Marks every cell that area touches. It is not empty, and the mask is larger than one cell.
HM_INLINE void hm_mask_mark_area_stale(hm_mask *mask, hm_span area) {
    const int level = HM_CELL_LEVEL + 1, shift = hm_level_shift(level), cell_shift = hm_level_shift(HM_CELL_LEVEL);
    for (int row = area.top >> shift; row << shift < area.bottom; row++) {
        unsigned rows = hm_quarters_in(area.top, area.bottom, row << shift, cell_shift);
        unsigned first_column = (rows | rows << 3 | rows << 6 | rows << 9) & 0x1111;
        for (int column = area.left >> shift; column << shift < area.right; column++) {
            hm_branch *branch = hm_branch_at(&mask->tree, level, column, row);
            if (!branch->stale) // Its ancestors have yet to be marked.
                hm_mask_mark_stale(mask, hm_max_int(area.left, column << shift), hm_max_int(area.top, row << shift));
            branch->stale |= first_column * hm_quarters_in(area.left, area.right, column << shift, cell_shift);
        }
    }
}

/// As hm_mask_refresh, for the marked cells and those that rewritten touches. Every change lies within changed.
void hm_mask_refresh_stale(hm_mask *mask, hm_span changed, hm_span rewritten);

/// Makes the count, bounds, octagon and root those of an empty mask.
void hm_mask_empty_totals(hm_mask *mask);

/// Copies all the contents of a mask of the same size.
void hm_mask_assign(hm_mask *mask, const hm_mask *source);

/// Makes the contents those of a new mask.
void hm_mask_assign_empty(hm_mask *mask);

/// Rebuilds the cells that are marked or that changed touches, and all above them. changed lies within the mask.
HM_DECLARE_KERNEL(void, hm_refresh_tree, (hm_mask * mask, hm_span changed))
