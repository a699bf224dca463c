// An edit in progress: it changes words, tallies what changed, and refreshes just that at the end.
#pragma once
#include "edit/span.h"
#include "mask/refresh.h"

#include <hitmask/edit.h>

typedef struct hm_editor {
    hm_mask *mask;
    int64_t count;
    hm_span bounds;
} hm_editor;

HM_INLINE hm_editor hm_begin_edit(hm_mask *mask) { return (hm_editor){mask, 0, HM_NO_SPAN}; }

/// Notes count changes in some columns of a strip, from row top up to bottom, all within one row of cells.
HM_INLINE void hm_note_change(hm_editor *editor, int strip, uint64_t columns, int top, int bottom, int64_t count) {
    int first = strip * HM_STRIP_WIDTH + hm_lowest_bit(columns),
        last = strip * HM_STRIP_WIDTH + hm_highest_bit(columns);
    editor->count += count;
    editor->bounds = hm_span_join(editor->bounds, (hm_span){first, top, last + 1, bottom});
    hm_mask_mark_stale(editor->mask, first, top);
    hm_mask_mark_stale(editor->mask, last, top);
}

/// Makes some bits of a word solid or empty.
HM_INLINE void hm_edit_word(hm_editor *editor, int strip, int y, uint64_t bits, bool solid) {
    uint64_t *word = hm_mask_strip(editor->mask, strip) + y, flips = bits & (solid ? ~*word : *word);
    if (flips) {
        *word ^= flips;
        hm_note_change(editor, strip, flips, y, y + 1, hm_count_bits(flips));
    }
}

HM_INLINE hm_status hm_end_edit(const hm_editor *editor, hm_change *change) {
    if (editor->count)
        hm_mask_refresh_stale(editor->mask, editor->bounds);
    if (change)
        *change = (hm_change){editor->count, hm_rect_of_span(editor->bounds)};
    return HM_OK;
}

/// Ends an edit that has changed nothing.
HM_INLINE hm_status hm_refuse_edit(hm_status status, hm_change *change) {
    if (change)
        *change = (hm_change){0};
    return status;
}

/// A copy in the mask's own memory, for an edit that reads the mask that it changes. NULL on failure.
hm_mask *hm_copy_for_edit(const hm_mask *mask);
