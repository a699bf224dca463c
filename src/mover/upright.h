// Colliders whose axes lie along the world's, at any scale, flip or quarter turn, and their solid as AABBs.
#pragma once
#include "query/collider.h"

typedef struct hm_aabb {
    double left, top, right, bottom;
} hm_aabb;

HM_INLINE bool hm_aabbs_meet(hm_aabb a, hm_aabb b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

HM_INLINE bool hm_aabb_holds(hm_aabb outer, hm_aabb inner) {
    return outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top &&
           inner.bottom <= outer.bottom;
}

HM_INLINE hm_rect hm_rect_of_aabb(hm_aabb box) {
    return (hm_rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

HM_INLINE hm_vec2 hm_nearest_in_aabb(hm_aabb box, hm_vec2 point) {
    return hm_v2(hm_clamp(point.x, box.left, box.right), hm_clamp(point.y, box.top, box.bottom));
}

HM_INLINE hm_aabb hm_grown_aabb(hm_aabb box, double margin) {
    return (hm_aabb){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

HM_INLINE hm_aabb hm_moved_aabb(hm_aabb box, hm_vec2 by) {
    return (hm_aabb){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

HM_INLINE hm_aabb hm_aabb_between(hm_vec2 a, hm_vec2 b) {
    return (hm_aabb){hm_min(a.x, b.x), hm_min(a.y, b.y), hm_max(a.x, b.x), hm_max(a.y, b.y)};
}

/// Around hm_outer_box, with the collider's position at position.
HM_INLINE hm_aabb hm_core_aabb(const hm_collider *c, hm_vec2 position) {
    hm_parallelogram box = hm_outer_box(c);
    hm_vec2 center = hm_add(position, box.center);
    hm_vec2 half = hm_half_extent(box);
    return (hm_aabb){center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y};
}

HM_INLINE bool hm_has_upright_axes(const hm_collider *c) {
    return (hm_x_axis(c).y == 0 && hm_y_axis(c).x == 0) || (hm_x_axis(c).x == 0 && hm_y_axis(c).y == 0);
}

/// Where an upright mask's texels lie.
typedef struct hm_upright_grid {
    hm_vec2 origin;     ///< The corner (0, 0).
    hm_vec2 scale;      ///< A texel's signed size along the world's x and y.
    bool is_transposed; ///< Its rows run along the world's y.
} hm_upright_grid;

HM_INLINE hm_upright_grid hm_upright_grid_of(const hm_collider *c, hm_vec2 position) {
    return (hm_upright_grid){hm_add(position, hm_arm_to(c, hm_v2(0, 0))), hm_add(hm_x_axis(c), hm_y_axis(c)),
                             hm_x_axis(c).x == 0};
}

HM_INLINE hm_aabb hm_aabb_of_span(const hm_upright_grid *grid, hm_span span) {
    if (grid->is_transposed)
        span = (hm_span){span.top, span.left, span.bottom, span.right};
    return hm_aabb_between(hm_add(grid->origin, hm_v2(span.left * grid->scale.x, span.top * grid->scale.y)),
                           hm_add(grid->origin, hm_v2(span.right * grid->scale.x, span.bottom * grid->scale.y)));
}

/// The texels within limits that a box meets. Its right or bottom may be before its left or top.
HM_INLINE hm_span hm_span_under(const hm_upright_grid *grid, hm_aabb box, hm_span limits) {
    hm_vec2 density = {1 / grid->scale.x, 1 / grid->scale.y};
    box = hm_moved_aabb(box, hm_neg(grid->origin));
    box = hm_aabb_between(hm_v2(box.left * density.x, box.top * density.y),
                          hm_v2(box.right * density.x, box.bottom * density.y));
    if (grid->is_transposed)
        box = (hm_aabb){box.top, box.left, box.bottom, box.right};
    // Truncation rounds down only what is positive.
    const int bias = 1 << 20;
    return (hm_span){hm_max_int((int)hm_clamp(box.left + bias, 0, 2 * bias) - bias, limits.left),
                     hm_max_int((int)hm_clamp(box.top + bias, 0, 2 * bias) - bias, limits.top),
                     hm_min_int((int)hm_clamp(box.right + bias, 0, 2 * bias) - bias + 1, limits.right),
                     hm_min_int((int)hm_clamp(box.bottom + bias, 0, 2 * bias) - bias + 1, limits.bottom)};
}

/// hm_raycast's time, or INFINITY for a miss. A short ray along the rows or columns of a mask just reads its texels.
double hm_ray_time(const hm_collider *c, hm_vec2 from, hm_vec2 translation);
