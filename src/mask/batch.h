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
