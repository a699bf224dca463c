// Flooding the pieces of a mask one by one, a word at a time. It keeps track only of the parts that it reaches.
#pragma once
#include "edit/budget.h"
#include "edit/span.h"

#include <hitmask/outline.h>

enum { HM_PAGE_ROWS = 16 };

/// Some whole runs of one word.
typedef struct hm_fragment {
    uint64_t bits;
    int strip, y;
} hm_fragment;

typedef struct hm_flood {
    const hm_mask *mask;
    hm_budget *budget;
    const hm_anchors *anchors; ///< NULL if nothing holds any piece.
    bool joins_corners;
    hm_list fragments; ///< Of hm_fragment: each loose piece's, after those of the one before.
    hm_list waiting;   ///< Of int: a stack of the fragments whose neighbors are still to visit.
    /// A page is HM_PAGE_ROWS words of a strip, saying which texels were reached. With anchors, as many more follow,
    /// saying which of those are held.
    hm_list pages;
    hm_list page_numbers; ///< Of int, for each place in the mask: from 1, or 0 for none yet.
    int pages_per_strip;
    int64_t count; ///< Of the current piece's texels so far.
    bool has_stopped;
} hm_flood;

/// False on failure. Call hm_flood_end either way.
bool hm_flood_begin(hm_flood *flood, const hm_mask *mask, hm_neighbors neighbors, const hm_anchors *anchors,
                    hm_budget *budget);

/// Frees all but the fragments.
void hm_flood_end(hm_flood *flood);

/// Floods from one solid texel that is not yet reached. If its piece is loose, this appends its fragments, sets count
/// and returns true. False if it is held, or the budget has failed.
bool hm_flood_piece(hm_flood *flood, hm_texel seed);

HM_INLINE int hm_page_words(const hm_flood *flood) { return flood->anchors ? 2 * HM_PAGE_ROWS : HM_PAGE_ROWS; }

/// The word of reached texels, or NULL if its page has none.
HM_INLINE uint64_t *hm_reached_word(const hm_flood *flood, int strip, int y) {
    int number = ((const int *)flood->page_numbers.items)[strip * flood->pages_per_strip + (unsigned)y / HM_PAGE_ROWS];
    return number ? (uint64_t *)flood->pages.items + (ptrdiff_t)(number - 1) * hm_page_words(flood) +
                        (unsigned)y % HM_PAGE_ROWS
                  : NULL;
}

HM_INLINE uint64_t hm_unreached_bits(const hm_flood *flood, int strip, int y) {
    const uint64_t *reached = hm_reached_word(flood, strip, y);
    return hm_mask_strip(flood->mask, strip)[y] & ~(reached ? *reached : 0);
}

/// The fragments of one of a list's pieces, and how many there are.
const hm_fragment *hm_piece_fragments(const hm_pieces *pieces, int index, int *count);
