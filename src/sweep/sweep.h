// The time of impact of two shapes with area. Floats find when two leaves may meet, and conservative advancement in
// doubles follows them from then on.
#pragma once
#include "simd/dispatch.h"
#include "sweep/trajectory.h"

/// Equals hm_sweep.
bool hm_sweep_along(const hm_collider *a, const hm_trajectory *a_path, const hm_collider *b,
                    const hm_trajectory *b_path, hm_impact *impact);

/// The same, for solid colliders that are known not to overlap at time 0.
bool hm_sweep_apart(const hm_collider *a, const hm_trajectory *a_path, const hm_collider *b,
                    const hm_trajectory *b_path, hm_impact *impact);

/// The same, for a point collider at from and a solid b.
bool hm_sweep_point(hm_vec2 from, hm_vec2 translation, const hm_collider *b, const hm_trajectory *b_path,
                    hm_impact *impact);

/// Shapes with area have hit once this deep, in px, and no advancement takes them past the second depth.
#define HM_HIT_DEPTH (HM_TOUCH_DEPTH * 60 / 64)
#define HM_MAX_SWEPT_DEPTH (HM_TOUCH_DEPTH * 63 / 64)

/// Whether two solid colliders overlap. If so, it fills the impact of a sweep that starts there, which may be NULL.
bool hm_starts_inside(const hm_collider *a, const hm_collider *b, hm_impact *impact);

typedef struct hm_sweep_context {
    const hm_collider *colliders[2];
    hm_relative_trajectory path;
    double hit_separation;  ///< Leaves this near, or this deep if it is negative, have hit.
    double min_separation;  ///< A little less than that. No advancement goes past it.
    double rest_separation; ///< The separation to leave at the reported time.
    double time;            ///< Of the earliest hit so far. Infinite for none.
    hm_box_pair leaves;
    const struct hm_chain_leg *legs; ///< Two, in place of the colliders and the path, or NULL. See chain_sweep.h.
    int64_t iterations_left;         ///< For all the leaves of two legs together.
} hm_sweep_context;

/// For two shapes with area, at rest.
HM_INLINE hm_sweep_context hm_sweep_context_of(const hm_collider *a, const hm_collider *b) {
    return (hm_sweep_context){
        .colliders = {a, b}, .hit_separation = -HM_HIT_DEPTH, .min_separation = -HM_MAX_SWEPT_DEPTH, .time = INFINITY};
}

/// A point has no tolerance but for rounding at size px. Returns how to nudge it, as the rule for edges says.
HM_INLINE hm_vec2 hm_set_point_tolerance(hm_sweep_context *s, double size) {
    s->hit_separation = 0x1p-44 * (size + 1024);
    // It stops short of the edge, or on a box of no width it could not tell which side it came from.
    s->min_separation = s->hit_separation / 2, s->rest_separation = HM_TOUCH_DEPTH;
    return hm_mul(hm_v2(64, 4), s->hit_separation);
}

/// A leaf of each collider at some time, relative to b's position then.
typedef struct hm_convex_pair {
    hm_convex a, b;
    hm_vec2 a_position;
} hm_convex_pair;

hm_convex_pair hm_shapes_at(const hm_sweep_context *s, hm_box_pair leaves, double time);

/// How fast the separation along a normal grows, where the normal rotates with collider owner.
double hm_separation_speed(const hm_sweep_context *s, const hm_convex_pair *shapes, int owner, hm_vec2 normal);

/// Advances two leaves through an interval, and records their hit if it is the earliest.
void hm_sweep_leaves(hm_sweep_context *s, const hm_box_pair *leaves, hm_interval interval);

/// Calls hm_sweep_leaves for all the leaves that may meet in an interval before the earliest hit.
HM_DECLARE_KERNEL(void, hm_sweep_trees, (hm_sweep_context * s, hm_interval interval))

/// The hit that a sweep found, moved back to where the edges just touch. The point is relative to b's position then.
/// texels are those hit of a and of b.
hm_impact hm_impact_of(const hm_sweep_context *s, hm_texel texels[2]);
