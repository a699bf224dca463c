// Two masks at a whole-texel offset, compared strip by strip. Neither mask is NULL.
#pragma once
#include "mask/mask.h"
#include "simd/dispatch.h"

HM_INLINE bool hm_canvases_meet(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    return dx < a->width && dx > -b->width && dy < a->height && dy > -b->height;
}

/// The canvases meet, or one of the masks is HM_SIZE_LARGE.
HM_DECLARE_KERNEL(bool, hm_strips_overlap, (const hm_mask *a, const hm_mask *b, int dx, int dy))

/// The canvases meet.
HM_DECLARE_KERNEL(int64_t, hm_strips_count, (const hm_mask *a, const hm_mask *b, int dx, int dy))
