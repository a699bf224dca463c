// What becomes of one pair in a step.
#pragma once
#include "world/world.h"

/// Brings a pair up to the end of the step under way. Its gap has already shrunk by the bodies' drift.
/// Returns its events, and fills impact if it begins or stays.
unsigned hm_judge_pair(const hm_world_state *state, hm_pair *pair, hm_impact *impact);

/// The px that a gap is kept short by, for rounding and for the tolerances of the queries.
#define HM_GAP_MARGIN (1.0F / 64)

/// The most that the gap between two bodies can shrink in a step.
HM_INLINE float hm_relative_drift(const hm_drift *a, const hm_drift *b) {
    float x = a->x - b->x, y = a->y - b->y;
    return sqrtf(x * x + y * y) + (a->spin + b->spin);
}

/// A body's drift in the step under way.
HM_INLINE const hm_drift *hm_drift_in(const hm_world_state *state, int slot) {
    static const hm_drift AT_REST = {0};
    const hm_drift *drift = state->drifts.items + slot;
    return drift->step == state->step + 1 ? drift : &AT_REST;
}
