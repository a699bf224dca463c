// Quick lower bounds on the gap between two solid colliders, in px. They may be negative.
// They only ever spare a pair a sweep that would miss, so no result depends on how good they are.
#pragma once
#include "query/collider.h"
#include "simd/dispatch.h"
#include "sweep/trajectory.h"
#include "world/mask_table.h"

/// Keeps a gap short by more than the tolerances of the queries and the rounding of floats.
HM_INLINE float hm_safe_gap(double gap) { return (float)hm_min(gap * (1 - 0x1p-20) - 1.0 / 64, 0x1p40); }

HM_INLINE float hm_gap_between_discs(const hm_collider *a, const hm_collider *b) {
    hm_disc of_a = hm_outer_disc(a), of_b = hm_outer_disc(b);
    hm_vec2 between = hm_add(hm_sub(hm_position(a), hm_position(b)), hm_sub(of_a.center, of_b.center));
    return hm_safe_gap(hm_length(between) - (of_a.radius + of_b.radius));
}

/// The sides of a's hull are numbered first, and then those of b's.
enum { HM_NO_SIDE = 2 * HM_HULL_SIDES };

/// A closer bound, from the masks' hulls, or from the larger's box and its texels around the smaller.
/// wanted is a gap that would be of use. If two hulls are apart, side gets the one that parts them best.
HM_DECLARE_KERNEL(float, hm_closer_gap,
                  (const hm_mask_table *masks, const hm_collider *a, const hm_collider *b, float wanted, int *side))

/// A rigid move without a detour.
typedef struct hm_hull_move {
    const hm_collider *collider; ///< At the end.
    hm_transform start;
    hm_trajectory path;
} hm_hull_move;

/// A bound that holds throughout two moves: the separating-axis test across a side from hm_closer_gap.
HM_DECLARE_KERNEL(float, hm_swept_gap,
                  (const hm_mask_table *masks, const hm_hull_move *a, const hm_hull_move *b, int side))
