// A body's proxy in the broad phase: a fat AABB. It holds all that the body swept in the last step, for bullets, and
// some room to move in. It takes a mask as its whole rectangle, so that no edit can outgrow it.
#pragma once
#include "world/placement.h"

/// The most px that a fat AABB reaches ahead of its body.
#define HM_MAX_ROOM 40.0

/// Whether a body belongs in the broad phase.
HM_INLINE bool hm_needs_proxy(const hm_world_state *state, int slot) {
    return state->heads.items[slot].life == HM_ENABLED &&
           state->placements.items[slot].collider.internal.shape.kind != HM_SHAPE_NONE;
}

/// Updates the proxy of an active body that has just followed path, if that changes no tree's shape: if not, it returns
/// false, and hm_reinsert_proxy has to follow. Threads may do so at once for different bodies.
/// A new AABB is made for trend, which is path unless that is rest.
bool hm_refit_proxy(hm_world_state *state, int slot, const hm_trajectory *path, const hm_trajectory *trend);
void hm_reinsert_proxy(hm_world_state *state, int slot, const hm_trajectory *trend);

HM_INLINE void hm_update_proxy(hm_world_state *state, int slot, const hm_trajectory *path, const hm_trajectory *trend) {
    if (!hm_refit_proxy(state, slot, path, trend))
        hm_reinsert_proxy(state, slot, trend);
}
