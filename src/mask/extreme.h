// The corner of a mask's solid texels that is furthest along a direction, or furthest from a point, and
// the AABB that four such corners give.
#pragma once
#include "simd/dispatch.h"

#include <hitmask/mask.h>

/// Corners score dot(direction, corner) plus their squared distance from center, with a texel spanning the two axes.
typedef struct hm_extreme_rule {
    hm_vec2 direction, center, axes[2];
} hm_extreme_rule;

/// The AABB of a mask that has a profile and is not empty. matrix holds its x axis, its y axis and where the pivot
/// goes.
HM_DECLARE_KERNEL(hm_rect, hm_profile_bounds, (const hm_mask *mask, const hm_vec2 *pivot, const double matrix[6]))

/// The corner with the highest score, in texels. The mask is not empty.
HM_DECLARE_KERNEL(hm_vec2, hm_extreme_corner, (const hm_mask *mask, const hm_extreme_rule *rule))
