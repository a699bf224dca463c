// hitmask.pygame edits masks in a batch, and leaves it open: most of its calls need no index. Where a collider or a
// world may use the mask, the batch is listed here, and ends before the core next reads any mask.
#pragma once

#include "binding.h"

extern int hmpy_open_batch_count;

/// Opens a batch on a mask that is not in one, and lists it.
void hmpy_open_batch(hm_mask *mask);

void hmpy_end_batches(void);

/// HMPY_PARSE and hmpy_mask_of() call this. So must whatever else reads a mask, as through a collider or a world.
static inline void hmpy_index_masks(void) {
    if (hmpy_open_batch_count)
        hmpy_end_batches();
}
