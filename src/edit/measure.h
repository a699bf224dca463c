// The moments of a mask's solid texels, in whole numbers.
#pragma once
#include "mask/mask.h"

/// Sums over the solid texels of 1, their coordinates and the products of those. At most 2^62, so they are exact.
typedef struct hm_texel_sums {
    int64_t count, x, y, xx, xy, yy;
} hm_texel_sums;

/// It sees the edits of a batch.
hm_texel_sums hm_sum_texels(const hm_mask *mask);
