// An edit in progress: it changes words, tallies what changed, and refreshes just that at the end. In a batch it
// leaves the refresh to hm_mask_end_edits.
#pragma once
#include "edit/span.h"
#include "mask/batch.h"
#include "mask/refresh.h"

#include <hitmask/edit.h>

typedef struct hm_editor {
    hm_mask *mask;
    int64_t count;
    hm_span bounds;
} hm_editor;

HM_INLINE hm_editor hm_begin_edit(hm_mask *mask) { return (hm_editor){mask, 0, HM_NO_SPAN}; }

/// Notes that anything in area may have changed in a batch. It is not empty.
HM_INLINE void hm_note_batched_area(hm_mask *mask, hm_span area) {
    mask->batch.changed = hm_span_join(mask->batch.changed, area);
    if (mask->tree.top_level > HM_CELL_LEVEL + 1)
        hm_mask_mark_area_stale(mask, area);
    else // One branch at most, so little lies between two changes.
        mask->batch.rewritten = hm_span_join(mask->batch.rewritten, area);
}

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
    uint64_t *word = hm_stored_strip(editor->mask, strip) + y, flips = bits & (solid ? ~*word : *word);
    if (flips) {
        *word ^= flips;
        hm_note_change(editor, strip, flips, y, y + 1, hm_count_bits(flips));
    }
}

HM_INLINE hm_status hm_end_edit(const hm_editor *editor, hm_change *change) {
    hm_edit_batch *batch = &editor->mask->batch;
    if (batch->is_open)
        batch->changed = hm_span_join(batch->changed, editor->bounds);
    else if (editor->count)
        hm_mask_refresh_stale(editor->mask, editor->bounds, (hm_span){0});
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

/// A copy in the mask's own memory, for an edit that reads the mask that it changes, or the tree of one in a batch.
/// NULL on failure.
hm_mask *hm_copy_for_edit(const hm_mask *mask);
