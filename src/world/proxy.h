// A body's proxy in the broad phase: a fat AABB, with a slab if it is long and diagonal. It holds all that the body
// swept in the last step, for bullets, and some room to move in.
// It takes a mask as its whole rectangle, so that no edit can outgrow it.
#pragma once
#include "world/placement.h"

/// A body that goes so far in a step has a proxy that is worth shrinking in the next.
HM_INLINE bool hm_is_leap(const hm_body_placement *placement, hm_vec2 translation) {
    return hm_rough_length(translation) > 1.6 * placement->room;
}

/// Whether a body's proxy belongs in the drifting frame, where it is much the shorter.
HM_INLINE bool hm_follows_drift(const hm_index *index, const hm_trajectory *path) {
    return HM_UNLIKELY(hm_has_drift(index)) &&
           4 * hm_rough_length(hm_sub(path->translation, index->drift)) < hm_rough_length(path->translation);
}

/// The leap that many of the active bodies are about to make together, or else zero.
hm_vec2 hm_find_drift(const hm_world_state *state);

/// Whether a body belongs in the broad phase.
HM_INLINE bool hm_needs_proxy(const hm_world_state *state, int slot) {
    return state->heads.items[slot].life == HM_ENABLED && state->placements.items[slot].has_extent;
}

/// Updates the proxy of an active body that has just followed path, if that changes no tree's shape: if not, it returns
/// false, and hm_reinsert_proxy has to follow. Threads may do so at once for different bodies.
/// A new AABB is made for trend, which is path unless that is rest.
bool hm_refit_proxy(hm_world_state *state, int slot, const hm_trajectory *path, const hm_trajectory *trend);
void hm_reinsert_proxy(hm_world_state *state, int slot, const hm_trajectory *path, const hm_trajectory *trend);

HM_INLINE void hm_update_proxy(hm_world_state *state, int slot, const hm_trajectory *path, const hm_trajectory *trend) {
    if (!hm_refit_proxy(state, slot, path, trend))
        hm_reinsert_proxy(state, slot, path, trend);
}
