// Quick lower bounds on the gap between two solid colliders, in px. They may be negative.
// They only ever spare a pair a sweep that would miss, so no result depends on how good they are.
#pragma once
#include "query/collider.h"
#include "simd/dispatch.h"
#include "world/mask_table.h"

/// Keeps a gap short by more than the tolerances of the queries and the rounding of floats.
HM_INLINE float hm_safe_gap(double gap) { return (float)hm_min(gap * (1 - 0x1p-20) - 1.0 / 64, 0x1p40); }

HM_INLINE float hm_gap_between_discs(const hm_collider *a, const hm_collider *b) {
    hm_disc of_a = hm_outer_disc(a), of_b = hm_outer_disc(b);
    hm_vec2 between = hm_add(hm_sub(hm_position(a), hm_position(b)), hm_sub(of_a.center, of_b.center));
    return hm_safe_gap(hm_length(between) - (of_a.radius + of_b.radius));
}

/// A closer bound, from the masks' hulls, or from the larger's box and its texels around the smaller.
/// wanted is a gap that would be of use.
HM_DECLARE_KERNEL(float, hm_closer_gap,
                  (const hm_mask_table *masks, const hm_collider *a, const hm_collider *b, float wanted))
