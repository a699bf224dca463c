#include "lazy_index.h"

enum { MAX_OPEN_BATCHES = 256 };

static hm_mask *batched_masks[MAX_OPEN_BATCHES]; ///< Retained, since a world may outlive the Mask.
int hmpy_open_batch_count;

void hmpy_open_batch(hm_mask *mask) {
    if (hmpy_open_batch_count == MAX_OPEN_BATCHES)
        hmpy_end_batches();
    hm_mask_begin_edits(mask);
    batched_masks[hmpy_open_batch_count++] = hm_mask_retain(mask);
}

void hmpy_end_batches(void) {
    while (hmpy_open_batch_count) {
        hm_mask *mask = batched_masks[--hmpy_open_batch_count];
        hm_mask_end_edits(mask);
        hm_mask_destroy(mask);
    }
}
