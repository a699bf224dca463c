// A point's path through a mask's texels, or through a plain box. It has no tolerance, so it passes through no seam.
#pragma once
#include "query/point.h"
#include "simd/dispatch.h"
#include "sweep/chain.h"

typedef struct hm_ray {
    hm_grid grid;
    hm_relative_trajectory path; ///< Of the point, as a, and the grid.
    const hm_link *link;         ///< If the grid is a rigid link, whose pivot leaves that path. Otherwise NULL.
    hm_vec2 from, to;            ///< The point in texels at time 0, where it is in none that is solid, and at time 1.
    double radius;               ///< 0, or the px within which the point hits: see circle.h.
    double max_acceleration;     ///< A bound on its acceleration in the grid's frame, in px.
    double time;                 ///< Of the earliest hit so far. Infinite for none.
    hm_box leaf;                 ///< What it hit,
    bool crosses_column;         ///< and whether through a side of it, not its top or bottom.
} hm_ray;

/// Whether the point's path in the grid's frame is other than straight.
HM_INLINE bool hm_is_curved(const hm_ray *ray) { return hm_either_rotates(&ray->path) || ray->link; }

HM_INLINE hm_local_state hm_ray_state_at(const hm_ray *ray, double time) {
    return HM_UNLIKELY(ray->link != NULL) ? hm_state_in_link(&ray->path, ray->link, time)
                                          : hm_pivot_state_at(&ray->path, time);
}

HM_INLINE double hm_ray_acceleration(const hm_ray *ray, hm_interval interval) {
    if (HM_UNLIKELY(ray->link != NULL))
        return hm_max_acceleration_in_link(&ray->path, ray->link, interval);
    return hm_is_curved(ray) ? hm_max_pivot_acceleration(&ray->path, interval) : 0;
}

/// The point in texels.
HM_INLINE hm_vec2 hm_ray_at(const hm_ray *ray, double time) {
    if (!hm_is_curved(ray) || time == 0)
        return hm_along(ray->from, hm_sub(ray->to, ray->from), time);
    return hm_add(hm_grid_vector(&ray->grid, hm_ray_state_at(ray, time).position), ray->grid.pivot);
}

/// Follows the point past one leaf through an interval, and records a hit if it is the earliest.
void hm_trace_leaf(hm_ray *ray, hm_box leaf, hm_interval interval);

/// Calls hm_trace_leaf for all the leaves that the point may enter in an interval before the earliest hit.
HM_DECLARE_KERNEL(void, hm_trace_tree, (hm_ray * ray, hm_interval interval))

/// hm_sweep of a point against a mask or a plain box, whose trajectory is snapped and within the limit on turns.
/// With a link, which is rigid, b is its start and b_path its envelope.
bool hm_trace(hm_vec2 from, hm_vec2 translation, const hm_collider *b, const hm_trajectory *b_path, const hm_link *link,
              hm_impact *impact);
