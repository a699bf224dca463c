// One-way bodies, which meet only the character's foot shape, and only with their tops.
#pragma once
#include "mover/context.h"

/// Whether an edge with this unit normal is always part of a top. One that points up by less counts as upright.
HM_INLINE bool hm_is_upward(const hm_mover_context *m, hm_vec2 normal) {
    return hm_dot(normal, m->settings->up) > 0.25;
}

bool hm_foot_overlaps(const hm_mover_context *m, hm_vec2 position, const hm_collider *body);

/// Sweeps the foot against the tops of a body, which makes the part times of its motion meanwhile.
bool hm_sweep_foot(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation, const hm_moving_body *body,
                   hm_interval times, hm_impact *impact);
