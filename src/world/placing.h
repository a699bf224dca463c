// A body's collider and its bounds in the index.
//
// The bounds hold all that the body swept in the last step, for bullets, and some room to move in. They take a mask as
// its whole rectangle, so that no edit can outgrow them.
#pragma once
#include "world/state.h"

hm_collider hm_source_at(const hm_body_source *source, const hm_pose *pose);

/// Works out a body's collider, and the rest of its place, from its source and its pose.
void hm_place_body(hm_world_state *state, int slot);

/// The most px that a body's bounds reach ahead of it.
#define HM_MAX_ROOM 40.0

/// Whether a body belongs in the index.
HM_INLINE bool hm_is_indexed(const hm_world_state *state, int slot) {
    return state->heads.items[slot].life == HM_ENABLED &&
           state->places.items[slot].collider.internal.shape.kind != HM_SHAPE_NONE;
}

/// Makes the index right for an active body that has just made motion, if that changes no tree's shape: if not, it
/// returns false, and hm_reindex_body has to follow. Threads may do so at once for different bodies.
/// New bounds are made for trend, which is motion unless that is NULL. Both may be.
bool hm_refit_body(hm_world_state *state, int slot, const hm_motion *motion, const hm_motion *trend);
void hm_reindex_body(hm_world_state *state, int slot, const hm_motion *trend);

/// Changes only what a motion changes.
HM_INLINE void hm_set_placement(hm_collider *c, hm_vec2 x_axis, hm_vec2 y_axis, hm_vec2 position, double angle) {
    double *at = c->internal.placement;
    at[HM_AT_X_AXIS] = x_axis.x, at[HM_AT_X_AXIS + 1] = x_axis.y;
    at[HM_AT_Y_AXIS] = y_axis.x, at[HM_AT_Y_AXIS + 1] = y_axis.y;
    at[HM_AT_POSITION] = position.x, at[HM_AT_POSITION + 1] = position.y;
    at[HM_AT_ANGLE] = angle;
}

/// A body as a sweep takes it.
typedef struct hm_moving_body {
    hm_collider start;
    hm_motion motion;
} hm_moving_body;

/// For the last step, or the one under way. Returns whether the body moved.
HM_INLINE bool hm_body_in_step(const hm_world_state *state, int slot, uint64_t step, hm_moving_body *body) {
    const hm_passage *passage = hm_passage_in(state, slot, step);
    body->start = state->places.items[slot].collider;
    body->motion = passage ? passage->motion : (hm_motion){{0, 0}, 0};
    if (passage)
        hm_set_placement(&body->start, passage->x_axis, passage->y_axis, passage->position, passage->collider_angle);
    return passage != NULL;
}

/// A plain body's pose is within this many px of the origin.
#define HM_PLAIN_RANGE 0x1p40

HM_INLINE bool hm_is_in_plain_range(hm_vec2 point) { return hm_rough_length(point) < HM_PLAIN_RANGE; }

/// Radians by which snapping to a quarter turn can lengthen a turn, for both of its ends.
#define HM_SNAP_ALLOWANCE 0x1p-16
