// The sweep of two shapes with area. Floats find when two leaves may meet, and doubles follow them from then on.
#pragma once
#include "simd/dispatch.h"
#include "sweep/trajectory.h"

#include <hitmask/query.h>

typedef struct hm_sweeping {
    const hm_collider *colliders[2];
    hm_vec2 start, shift; ///< a's position relative to b's at time 0, and how that changes.
    double turns[2];
    double hit_gap;   ///< Leaves this near, or this deep if it is negative, have hit.
    double floor_gap; ///< A little less than that. No step goes past it.
    double rest_gap;  ///< The gap to leave at the reported time.
    double time;      ///< Of the earliest hit so far. Infinite for none.
    hm_box_pair leaves;
} hm_sweeping;

/// A leaf of each collider at some time, relative to b's position then.
typedef struct hm_piece_pair {
    hm_convex a, b;
    hm_vec2 a_position;
} hm_piece_pair;

hm_piece_pair hm_pieces_at(const hm_sweeping *s, hm_box_pair leaves, double time);

/// How fast the gap along a normal grows, where the normal turns with collider owner.
double hm_gap_rate(const hm_sweeping *s, const hm_piece_pair *pieces, int owner, hm_vec2 normal);

/// Follows two leaves through a window, and records their hit if it is the earliest.
void hm_sweep_leaves(hm_sweeping *s, const hm_box_pair *leaves, hm_window window);

/// Calls hm_sweep_leaves for all the leaves that may meet in a window before the earliest hit.
HM_DECLARE_KERNEL(void, hm_sweep_trees, (hm_sweeping * s, hm_window window))

/// The hit that a sweep found, moved back to where the edges just touch. The point is relative to b's position then.
/// texels are those hit of a and of b.
hm_impact hm_impact_of(const hm_sweeping *s, hm_texel texels[2]);
