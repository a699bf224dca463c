// A point's path through a mask's texels, or through a plain box. It has no tolerance, so it passes through no seam.
#pragma once
#include "query/point.h"
#include "simd/dispatch.h"
#include "sweep/trajectory.h"

#include <hitmask/query.h>

typedef struct hm_ray {
    hm_grid grid;
    hm_vec2 start, shift; ///< The point relative to the grid's position at time 0, and how that changes.
    double turn;          ///< The grid's.
    hm_vec2 from, to;     ///< The point in texels at time 0, where it is in none that is solid, and at time 1.
    double bend;          ///< A bound on its acceleration in the grid's frame, in px.
    double time;          ///< Of the earliest hit so far. Infinite for none.
    hm_box leaf;          ///< What it hit,
    bool crosses_column;  ///< and whether through a side of it, not its top or bottom.
} hm_ray;

/// The point relative to the grid's position, as if the grid had not turned.
HM_INLINE hm_vec2 hm_ray_arm(const hm_ray *ray, double time, hm_vec2 rotation) {
    return hm_unrotate(hm_along(ray->start, ray->shift, time), rotation);
}

/// The point in texels.
HM_INLINE hm_vec2 hm_ray_at(const hm_ray *ray, double time) {
    if (ray->turn == 0 || time == 0)
        return hm_along(ray->from, hm_sub(ray->to, ray->from), time);
    return hm_add(hm_grid_vector(&ray->grid, hm_ray_arm(ray, time, hm_turned_by(ray->turn * time))), ray->grid.pivot);
}

/// Follows the point past one leaf through a window, and records a hit if it is the earliest.
void hm_trace_leaf(hm_ray *ray, hm_box leaf, hm_window window);

/// Calls hm_trace_leaf for all the leaves that the point may enter in a window before the earliest hit.
HM_DECLARE_KERNEL(void, hm_trace_tree, (hm_ray * ray, hm_window window))

/// hm_sweep of a point against a mask or a plain box, whose turn is within the limit.
bool hm_trace(hm_vec2 from, hm_vec2 shift, const hm_collider *b, const hm_motion *b_motion, hm_impact *impact);
