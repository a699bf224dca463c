// A polygon of sixteen sides around a mask. Two of them bound the gap between two sprites for a tenth of what a sweep
// costs, and within a px or two unless one reaches into a hollow of the other.
#pragma once
#include "mask/mask.h"

enum { HM_HULL_SIDES = 16, HM_MAX_HULL_MASK = 512 };

/// In texels. One with fewer sides repeats some.
typedef struct hm_hull {
    _Alignas(64) float x[HM_HULL_SIDES]; ///< Of each corner.
    float y[HM_HULL_SIDES];
    float normal_x[HM_HULL_SIDES], normal_y[HM_HULL_SIDES]; ///< Of each side: a unit vector, outward.
    float offset[HM_HULL_SIDES];                            ///< How far along its normal each side is.
} hm_hull;

HM_INLINE bool hm_can_have_hull(const hm_mask *mask) {
    return mask->width <= HM_MAX_HULL_MASK && mask->height <= HM_MAX_HULL_MASK && mask->count != 0;
}

void hm_find_hull(const hm_mask *mask, hm_hull *hull);
