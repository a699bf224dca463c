// From a body's local pose to its world matrix and collider, now and at the start of a step.
#pragma once
#include "sweep/moving_body.h"
#include "world/state.h"

/// A plain body's pose is within this many px of the origin.
#define HM_PLAIN_RANGE 0x1p40

HM_INLINE bool hm_is_in_plain_range(hm_vec2 point) { return hm_rough_length(point) < HM_PLAIN_RANGE; }

/// Around all that could be solid, without a rounded box's radius. Relative to the collider's position.
HM_INLINE hm_parallelogram hm_full_box(const hm_collider *c) {
    const hm_mask *mask = hm_mask_of(c);
    return mask ? hm_placed_box(c, hm_box_of_span((hm_span){0, 0, mask->width, mask->height})) : hm_outer_box(c);
}

hm_transform hm_local_matrix(const hm_body_axes *axes, const hm_pose *pose);

/// The one way from the pose of a body without a parent to its collider, and the world matrix in that.
hm_collider hm_collider_for_pose(const hm_body_source *source, const hm_pose *pose);

/// A body's collider by its source, its pose and its parent's placement.
hm_collider hm_collider_for_body(const hm_world_state *state, int slot);

/// Brings a body's placement up to date with those.
void hm_place_body(hm_world_state *state, int slot);

/// Changes as a body crosses the limits on a collider. It then has nothing to sweep at one end.
HM_INLINE int hm_presence_of(const hm_body_placement *placement) {
    return (int)placement->collider.internal.shape.kind * 2 + placement->has_extent;
}

HM_INLINE float hm_solid_radius(const hm_collider *c) { return hm_is_solid(c) ? (float)hm_reach(c) : 0; }

/// hm_place_body after a change of position and angle alone. hm_validate_body checks that the fast path equals it.
/// rotation is that of its new angle, or NULL if the angle is as it was.
HM_INLINE void hm_place_moved_body(hm_world_state *state, int slot, const hm_vec2 *rotation) {
    hm_body_placement *placement = state->placements.items + slot;
    hm_collider *c = &placement->collider;
    if (HM_UNLIKELY(!placement->is_plain || !hm_is_in_plain_range(placement->pose.position)))
        hm_place_body(state, slot);
    else if (rotation)
        hm_set_matrix(c, hm_rotated_matrix(&placement->pose, *rotation), placement->pose.angle);
    else
        hm_set_position(c, placement->pose.position);
}

/// A body's start pose and trajectory in the last step, or the one under way, even if it was at rest.
HM_INLINE hm_body_sweep hm_sweep_or_rest(const hm_world_state *state, int slot, uint64_t step) {
    const hm_body_sweep *sweep = hm_sweep_in(state, slot, step);
    const hm_body_placement *placement = state->placements.items + slot;
    if (sweep)
        return *sweep;
    return (hm_body_sweep){0,
                           HM_AT_REST,
                           hm_matrix_of(&placement->collider),
                           placement->collider.internal.placement[HM_AT_ANGLE],
                           placement->pose.angle,
                           false};
}

/// For a body whose sweep in a step is a chain.
HM_INLINE const hm_link *hm_link_in(const hm_world_state *state, int slot, uint64_t step) {
    return &state->parts.items[state->sources.items[slot].part - 1].motions[step & 1].link;
}

/// A body's motion in such a step, as hm_sweep_bodies takes it. Returns whether the body moved.
HM_INLINE bool hm_body_in_step(const hm_world_state *state, int slot, uint64_t step, hm_moving_body *body) {
    hm_body_sweep sweep = hm_sweep_or_rest(state, slot, step);
    body->start = state->placements.items[slot].collider, body->path = sweep.path;
    hm_set_matrix(&body->start, sweep.start, sweep.collider_angle);
    body->route = NULL, body->link = NULL;
    if (HM_UNLIKELY(sweep.path.detour > 0))
        body->route = hm_root_route(state, slot, step);
    if (HM_UNLIKELY(sweep.is_chain))
        body->link = hm_link_in(state, slot, step), body->start = body->link->start;
    return sweep.step == step;
}

/// Whether a body had something to hit at some moment of a step, even if it has since shrunk to nothing.
HM_INLINE bool hm_is_solid_in(const hm_world_state *state, int slot, uint64_t step) {
    if (HM_LIKELY(hm_is_solid(&state->placements.items[slot].collider)))
        return true;
    const hm_body_sweep *sweep = hm_sweep_in(state, slot, step);
    return sweep && sweep->is_chain && hm_is_ever_solid(hm_link_in(state, slot, step));
}
