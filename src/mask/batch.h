// A batch of edits. While it is open the header describes an empty mask, so no query needs to know of batches. Edits
// reach the bits through hm_stored_strip, and note what the refresh at the end must cover.
#pragma once
#include "mask/mask.h"

/// Open batches, in the whole process, on masks that a world ever used. A mask does not know its worlds, so this is
/// what spares each step a search of its masks. No result depends on it.
extern HM_HIDDEN hm_atomic_int hm_retained_batch_count;

/// Adds amount to that count, if it includes this mask.
HM_INLINE void hm_count_batch(hm_mask *mask, int amount) {
    if (mask->batch.is_open && hm_atomic_peek(&mask->was_retained))
        hm_atomic_add(&hm_retained_batch_count, amount);
}

/// Opens a batch, and leaves the totals as they are.
HM_INLINE void hm_open_batch(hm_mask *mask) {
    const hm_span none = {mask->width, mask->height, 0, 0};
    mask->batch = (hm_edit_batch){true, false, mask->count ? mask->bounds : none, none, none};
    mask->words = hm_stored_strip(mask, hm_mask_strip_count(mask));
    mask->pitch = 0;
}

/// Holds every solid texel that an edit sees: the bounds, which a batch only lets grow. All 0 if there are none.
HM_INLINE hm_span hm_live_bounds(const hm_mask *mask) {
    if (!mask->batch.is_open)
        return mask->bounds;
    hm_span old = mask->batch.old_bounds, changed = mask->batch.changed;
    hm_span all = {hm_min_int(old.left, changed.left), hm_min_int(old.top, changed.top),
                   hm_max_int(old.right, changed.right), hm_max_int(old.bottom, changed.bottom)};
    return all.left < all.right && all.top < all.bottom ? all : (hm_span){0};
}
