#include "query/convex.h"

#include "query/patch.h"

/// A side that rises less than this for each px along a direction counts as lying along it.
static const double FLAT_SLOPE = 0x1p-30;

hm_gap hm_side_gap(const hm_convex *a, const hm_convex *b) {
    const hm_gap gaps[4] = {hm_gap_along(a, b, b->normals[1]), hm_gap_along(a, b, b->normals[0]),
                            hm_gap_along(a, b, a->normals[1]), hm_gap_along(a, b, a->normals[0])};
    int of_b = gaps[1].distance > gaps[0].distance, of_a = 2 + (gaps[3].distance > gaps[2].distance);
    return gaps[gaps[of_a].distance > gaps[of_b].distance ? of_a : of_b];
}

/// The side or corner of a parallelogram that is furthest along a normal, measured across that normal.
typedef struct feature {
    double middle, half_length;
} feature;

HM_INLINE feature furthest_feature(const hm_convex *piece, hm_vec2 normal, hm_vec2 tangent) {
    feature found = {hm_dot(piece->center, tangent), 0};
    const hm_vec2 halves[2] = {piece->half_x, piece->half_y};
    for (int i = 0; i < 2; i++) {
        double rise = hm_dot(halves[i], normal), run = hm_dot(halves[i], tangent);
        bool is_flat = fabs(rise) <= FLAT_SLOPE * fabs(run);
        found.half_length += is_flat ? fabs(run) : 0;
        found.middle += is_flat ? 0 : run * copysign(1, rise);
    }
    return found;
}

hm_gap hm_exact_gap(const hm_convex *a, const hm_convex *b) {
    hm_gap gap = hm_side_gap(a, b);
    double radius = a->radius + b->radius, across = gap.distance + radius;
    if (across <= 0)
        return gap;
    // The nearest points lie on the two features that face each other across the widest gap.
    hm_vec2 tangent = hm_perp(gap.normal);
    feature on_a = furthest_feature(a, hm_neg(gap.normal), tangent), on_b = furthest_feature(b, gap.normal, tangent);
    double between = on_a.middle - on_b.middle, beside = fabs(between) - (on_a.half_length + on_b.half_length);
    if (beside <= 0)
        return gap;
    hm_vec2 way = hm_along(hm_mul(gap.normal, across), tangent, copysign(beside, between));
    double length = hm_length(way);
    return length > 0 ? (hm_gap){length - radius, hm_mul(way, 1 / length)} : gap;
}

/// The point of b's parallelogram nearest a's.
static hm_vec2 nearest_in_core(const hm_convex *a, const hm_convex *b) {
    hm_vec2 normal = hm_side_gap(a, b).normal, tangent = hm_perp(normal);
    feature on_a = furthest_feature(a, hm_neg(normal), tangent), on_b = furthest_feature(b, normal, tangent);
    double first = on_b.middle - on_b.half_length, last = on_b.middle + on_b.half_length;
    double along = (hm_clamp(on_a.middle - on_a.half_length, first, last) +
                    hm_clamp(on_a.middle + on_a.half_length, first, last)) /
                   2;
    return hm_along(hm_mul(normal, hm_dot(b->center, normal) + hm_core_extent(b, normal)), tangent, along);
}

hm_vec2 hm_touch_point(const hm_convex *a, const hm_convex *b) {
    hm_vec2 in_core = nearest_in_core(a, b);
    return b->radius > 0 ? hm_along(in_core, hm_exact_gap(a, b).normal, b->radius) : in_core;
}

hm_vec2 hm_shared_point(const hm_convex *a, const hm_convex *b) {
    double radius = a->radius + b->radius;
    if (radius > 0) {
        hm_gap gap = hm_exact_gap(a, b);
        double cores = gap.distance + radius;
        if (cores > 0)
            return hm_along(nearest_in_core(a, b), gap.normal,
                            (hm_max(0, cores - a->radius) + hm_min(cores, b->radius)) / 2);
    }
    hm_patch shared;
    hm_set_parallelogram(&shared, a->center, a->half_x, a->half_y);
    // Without slack, rounding could leave nothing of a core that is a segment or a point.
    hm_clip_to_core(&shared, b, 0x1p-24);
    if (!shared.count)
        return nearest_in_core(a, b);
    hm_vec2 sum = {0, 0};
    for (int i = 0; i < shared.count; i++)
        sum = hm_add(sum, shared.corners[i]);
    return hm_v2(sum.x / shared.count, sum.y / shared.count);
}
