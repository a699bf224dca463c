// One-way bodies, which meet only the character's foot shape, and only with their tops.
#pragma once
#include "mover/context.h"

bool hm_foot_overlaps(const hm_mover_context *m, hm_vec2 position, const hm_collider *body);

/// Sweeps the foot against the tops of a body, which makes the part times of its motion meanwhile.
bool hm_sweep_foot(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation, const hm_moving_body *body,
                   hm_interval times, hm_impact *impact);
