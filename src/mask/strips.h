// Two masks at a whole-texel offset, compared strip by strip. Neither mask is NULL.
#pragma once
#include "simd/dispatch.h"

#include <hitmask/mask.h>

HM_DECLARE_KERNEL(bool, hm_strips_overlap, (const hm_mask *a, const hm_mask *b, int dx, int dy))
HM_DECLARE_KERNEL(int64_t, hm_strips_count, (const hm_mask *a, const hm_mask *b, int dx, int dy))
