// A collider with its trajectory through one step, and what happens in a part of that step.
#pragma once
#include "sweep/chain.h"
#include "sweep/route.h"

typedef struct hm_moving_body {
    hm_collider start;
    hm_trajectory path;
    const hm_route *route; ///< What its pivot follows, or its chain's root. May be NULL.
    const hm_link *link;   ///< Its chain. May be NULL. A path with a detour has a route, a link or both.
} hm_moving_body;

HM_INLINE hm_moving_body hm_rigid_body(const hm_collider *start, hm_trajectory path) {
    return (hm_moving_body){*start, path, NULL, NULL};
}

/// How far the pivot of a body without a link has gone by a time.
HM_INLINE hm_vec2 hm_pivot_shift(const hm_moving_body *body, double time) {
    return body->route ? hm_route_at(body->route, time) : hm_mul(body->path.translation, time);
}

/// What a route adds to a link's position by a time.
HM_INLINE hm_vec2 hm_route_shift(const hm_moving_body *body, double time) {
    return body->route ? hm_route_at(body->route, time) : hm_v2(0, 0);
}

HM_INLINE hm_collider hm_moving_body_at(const hm_moving_body *body, double time) {
    if (body->link)
        return hm_chain_collider_at(body->link, time, hm_route_shift(body, time));
    hm_collider moved = hm_collider_at(&body->start, &body->path, time);
    if (body->route)
        hm_set_position(&moved, hm_add(hm_position(&body->start), hm_pivot_shift(body, time)));
    return moved;
}

/// The time until which the body keeps to the leg of its route that it is on just after time. At most 1.
HM_INLINE double hm_leg_end(const hm_moving_body *body, double time) {
    for (int i = 1; body->route && i < body->route->count; i++)
        if (body->route->points[i].time > time)
            return body->route->points[i].time;
    return 1;
}

/// How far the point of a body that is at point at times.from has moved by times.to.
hm_vec2 hm_displacement(const hm_moving_body *body, hm_vec2 point, hm_interval times);

/// hm_sweep of two bodies through the step, along their routes and chains if they have any.
bool hm_sweep_bodies(const hm_moving_body *a, const hm_moving_body *b, hm_impact *impact);

/// The same for a point at from, and a body that has a detour.
bool hm_sweep_point_at_body(hm_vec2 from, hm_vec2 translation, const hm_moving_body *b, hm_impact *impact);

/// hm_sweep of a collider against a body that meanwhile goes from times.from to times.to, which may be the same.
/// The impact's time is a fraction of translation.
bool hm_sweep_during(const hm_collider *a, hm_vec2 translation, const hm_moving_body *b, hm_interval times,
                     hm_impact *impact);
