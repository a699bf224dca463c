#include "mask/batch.h"

#include "mask/refresh.h"

#include <hitmask/edit.h>

#include <string.h>

hm_atomic_int hm_retained_batch_count = 0;

hm_status hm_mask_begin_edits(hm_mask *mask) {
    if (!mask || mask->batch.is_open)
        return HM_INVALID_ARGUMENT;
    hm_open_batch(mask);
    hm_mask_empty_totals(mask);
    hm_count_batch(mask, 1);
    return HM_OK;
}

static hm_span zero_if_empty(hm_span span) { return span.left < span.right ? span : (hm_span){0}; }

hm_status hm_mask_end_edits(hm_mask *mask) {
    if (!mask || !mask->batch.is_open)
        return HM_INVALID_ARGUMENT;
    hm_count_batch(mask, -1);
    hm_edit_batch batch = mask->batch;
    mask->batch = (hm_edit_batch){0};
    mask->words = hm_stored_strip(mask, 0);
    mask->pitch = mask->stored_pitch;
    if (batch.lacks_tree) {
        memset(mask->tree.cells, 0, mask->bytes - (size_t)((char *)mask->tree.cells - (char *)mask));
        batch.rewritten = batch.changed;
    }
    hm_mask_refresh_stale(mask, zero_if_empty(batch.changed), zero_if_empty(batch.rewritten));
    return HM_OK;
}
