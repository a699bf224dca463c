// A collider with its trajectory through one step, and what happens in a part of that step.
#pragma once
#include "sweep/route.h"
#include "sweep/trajectory.h"

typedef struct hm_moving_body {
    hm_collider start;
    hm_trajectory path;
    const hm_route *route; ///< What its pivot follows, if the path has a detour. Otherwise NULL.
} hm_moving_body;

/// How far the pivot has gone by a time.
HM_INLINE hm_vec2 hm_pivot_shift(const hm_moving_body *body, double time) {
    return body->route ? hm_route_at(body->route, time) : hm_mul(body->path.translation, time);
}

HM_INLINE hm_collider hm_moving_body_at(const hm_moving_body *body, double time) {
    hm_collider moved = hm_collider_at(&body->start, &body->path, time);
    if (body->route)
        hm_set_position(&moved, hm_add(hm_position(&body->start), hm_pivot_shift(body, time)));
    return moved;
}

/// The time until which the body keeps the rigid motion that it has just after time. At most 1.
HM_INLINE double hm_leg_end(const hm_moving_body *body, double time) {
    for (int i = 1; body->route && i < body->route->count; i++)
        if (body->route->points[i].time > time)
            return body->route->points[i].time;
    return 1;
}

/// How far the point of a body that is at point at times.from has moved by times.to.
hm_vec2 hm_displacement(const hm_moving_body *body, hm_vec2 point, hm_interval times);

/// hm_sweep of two bodies through the step, along their routes if they have any.
bool hm_sweep_bodies(const hm_moving_body *a, const hm_moving_body *b, hm_impact *impact);

/// hm_sweep of a collider against a body that meanwhile goes from times.from to times.to, which may be the same.
/// The impact's time is a fraction of translation.
bool hm_sweep_during(const hm_collider *a, hm_vec2 translation, const hm_moving_body *b, hm_interval times,
                     hm_impact *impact);
