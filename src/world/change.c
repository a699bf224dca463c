#include "world/change.h"

#include "world/joints.h"
#include "world/proxy.h"
#include "world/validate.h"
#include "world/world.h"

/// Radians. A teleport that turns further is no sign of what comes next.
static const double MAX_TREND_TURN = 0.5;

void hm_settle_body(hm_world_state *state, int slot, const hm_trajectory *trend) {
    hm_activate(state, slot, HM_IS_CHANGED);
    state->sweeps[state->step & 1].items[slot].step = 0;
    if (hm_part_in(state, slot))
        hm_part_in(state, slot)->motions[state->step & 1].step = 0;
    hm_place_body(state, slot);
    hm_update_proxy(state, slot, &HM_AT_REST, trend);
    HM_VALIDATE(hm_validate_body(state, slot));
    HM_EACH_PART (part, state, slot)
        hm_settle_body(state, part, trend);
}

void hm_reshape_body(hm_world_state *state, int slot) {
    hm_activate(state, slot, HM_IS_CHANGED);
    hm_place_body(state, slot);
    hm_body_sweep *sweep = state->sweeps[state->step & 1].items + slot;
    if (!hm_retrace_joint(state, slot) && sweep->step == state->step) {
        hm_pose start = {sweep->start.origin, sweep->pose_angle, state->placements.items[slot].pose.scale};
        hm_collider c = hm_collider_for_pose(state->sources.items + slot, &start);
        sweep->start.x_axis = hm_x_axis(&c), sweep->start.y_axis = hm_y_axis(&c);
        sweep->collider_angle = c.internal.placement[HM_AT_ANGLE];
    }
    const hm_trajectory *path = hm_trajectory_in(state, slot, state->step);
    hm_update_proxy(state, slot, path, path);
    HM_VALIDATE(hm_validate_body(state, slot));
}

void hm_reshape_parts(hm_world_state *state, int slot) {
    HM_EACH_PART (part, state, slot)
        hm_reshape_body(state, part), hm_reshape_parts(state, part);
}

void hm_rescale_body(hm_world_state *state, int slot) {
    hm_cancel_growth(state, slot);
    hm_rescale_joint(state, slot);
    hm_reshape_body(state, slot), hm_reshape_parts(state, slot);
}

void hm_teleport_body(hm_world_state *state, int slot, const hm_pose *pose, const hm_body_axes *axes) {
    // Many games place every body in every frame, so a short hop is likely to be repeated.
    hm_pose *held = &state->placements.items[slot].pose;
    hm_trajectory hop =
        hm_trajectory_of(&(hm_motion){hm_sub(pose->position, held->position), pose->angle - held->angle});
    bool is_short = hm_rough_length(hop.translation) < state->placements.items[slot].room &&
                    hm_arc_length(&hop, 1) < MAX_TREND_TURN;
    *held = *pose, state->sources.items[slot].axes = *axes;
    hm_settle_body(state, slot, is_short ? &hop : &HM_AT_REST);
    state->heads.items[slot].move_kind = HM_NO_MOVE;
    hm_cancel_growth(state, slot);
    hm_character *character = hm_character_in(state, slot);
    if (character)
        hm_respawn(character);
}

void hm_teleport_to_matrix(hm_world_state *state, int slot, const hm_transform *matrix) {
    hm_pose pose = hm_pose_of_matrix(matrix);
    hm_teleport_body(state, slot, &pose, &(hm_body_axes){matrix->x_axis, matrix->y_axis, pose.angle, true});
}

void hm_change_tree(hm_world_state *state, int slot) {
    hm_activate(state, slot, HM_IS_CHANGED);
    hm_part_pairs(state, slot, 0);
    const hm_trajectory *path = hm_trajectory_in(state, slot, state->step);
    hm_reinsert_proxy(state, slot, path, path);
    HM_VALIDATE(hm_validate_body(state, slot));
}

void hm_set_enabled(hm_world_state *state, int slot, bool enabled) {
    int parent = hm_parent_of(state, slot);
    bool is_hidden = parent != HM_NOWHERE && state->heads.items[parent].life != HM_ENABLED;
    hm_body_head *head = state->heads.items + slot;
    bool was_seen = head->life == HM_ENABLED;
    head->life = !enabled ? HM_DISABLED : is_hidden ? HM_PARENT_DISABLED : HM_ENABLED;
    if (was_seen == (head->life == HM_ENABLED))
        return;
    hm_change_tree(state, slot);
    HM_EACH_PART (part, state, slot)
        hm_set_enabled(state, part, state->heads.items[part].life != HM_DISABLED);
}

bool hm_is_valid_pose(const hm_pose *pose) {
    return hm_is_finite_pose(pose) && !(pose->scale.x == 0 && pose->scale.y == 0);
}

bool hm_is_valid_matrix(const hm_transform *matrix) {
    hm_pose pose = hm_pose_of_matrix(matrix);
    return hm_is_finite_pose(&pose);
}

hm_pose hm_pose_of_matrix(const hm_transform *matrix) {
    if (!hm_is_finite_matrix(matrix))
        return (hm_pose){.angle = NAN};
    double length = hm_length(matrix->x_axis);
    double across = length > 0 ? hm_determinant(matrix) / length : hm_length(matrix->y_axis);
    return (hm_pose){matrix->origin, hm_atan2(matrix->x_axis.y, matrix->x_axis.x), {length, across}};
}
