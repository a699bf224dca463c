// A collider with its trajectory through one step, and what happens in a part of that step.
#pragma once
#include "sweep/trajectory.h"

typedef struct hm_moving_body {
    hm_collider start;
    hm_trajectory path;
} hm_moving_body;

HM_INLINE hm_collider hm_moving_body_at(const hm_moving_body *body, double time) {
    return hm_collider_at(&body->start, &body->path, time);
}

/// How far the point of a body that is at point at times.from has moved by times.to.
hm_vec2 hm_displacement(const hm_moving_body *body, hm_vec2 point, hm_interval times);

/// hm_sweep of a collider against a body that meanwhile goes from times.from to times.to, which may be the same.
/// The impact's time is a fraction of translation.
bool hm_sweep_during(const hm_collider *a, hm_vec2 translation, const hm_moving_body *b, hm_interval times,
                     hm_impact *impact);
