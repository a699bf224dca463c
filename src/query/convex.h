// Exact geometry, in doubles, of the convex pieces that every query ends in: a solid box of a mask, or a rounded box.
#pragma once
#include "query/collider.h"

/// A parallelogram grown by a radius. The parallelogram may be a segment or a point.
typedef struct hm_convex {
    hm_vec2 center, half_x, half_y;
    hm_vec2 normals[2]; ///< Unit vectors across half_y and across half_x.
    double radius;
} hm_convex;

/// How far apart two pieces are along a unit normal that points from b toward a. Negative where they overlap.
typedef struct hm_gap {
    double distance;
    hm_vec2 normal;
} hm_gap;

/// The unit world vectors along which a collider's texel x and texel y grow fastest.
HM_INLINE hm_vec2 hm_x_normal(const hm_collider *c) {
    return hm_mul(hm_perp(hm_y_axis(c)), -c->internal.placement[HM_AT_INVERSE_AREA] / hm_density(c).x);
}

HM_INLINE hm_vec2 hm_y_normal(const hm_collider *c) {
    return hm_mul(hm_perp(hm_x_axis(c)), c->internal.placement[HM_AT_INVERSE_AREA] / hm_density(c).y);
}

/// A box of a mask, or all of a rounded box, with the collider's position at position.
HM_INLINE hm_convex hm_convex_of(const hm_collider *c, hm_box box, hm_vec2 position) {
    hm_parallelogram core = hm_mask_of(c) ? hm_placed_box(c, box) : hm_outer_box(c);
    return (hm_convex){
        hm_add(core.center, position), core.half_x, core.half_y, {hm_x_normal(c), hm_y_normal(c)}, hm_radius(c)};
}

/// How far the parallelogram reaches from its center along a direction.
HM_INLINE double hm_core_extent(const hm_convex *piece, hm_vec2 direction) {
    return fabs(hm_dot(piece->half_x, direction)) + fabs(hm_dot(piece->half_y, direction));
}

/// The gap along a unit axis, whichever way along it a lies.
HM_INLINE hm_gap hm_gap_along(const hm_convex *a, const hm_convex *b, hm_vec2 axis) {
    double between = hm_dot(hm_sub(a->center, b->center), axis);
    double extents = (hm_core_extent(a, axis) + a->radius) + (hm_core_extent(b, axis) + b->radius);
    return (hm_gap){fabs(between) - extents, hm_mul(axis, copysign(1, between))};
}

/// The widest gap across a side of either piece. Exact where the cores overlap, and otherwise never too wide.
hm_gap hm_side_gap(const hm_convex *a, const hm_convex *b);

/// The distance between two pieces, or minus the shortest move that parts them.
hm_gap hm_exact_gap(const hm_convex *a, const hm_convex *b);

/// The point of b's surface nearest a, for pieces that touch or are apart. Between flat sides it is their middle.
hm_vec2 hm_touch_point(const hm_convex *a, const hm_convex *b);

/// A point well inside both of two pieces that overlap.
hm_vec2 hm_shared_point(const hm_convex *a, const hm_convex *b);
