#include "world/joints.h"

#include "world/moves.h"
#include "world/proxy.h"

static hm_part_motion *motion_in(const hm_world_state *state, int slot, uint64_t step) {
    return hm_part_in(state, slot)->motions + (step & 1);
}

void hm_move_joint(hm_world_state *state, int slot) {
    uint64_t step = state->step + 1;
    const hm_body_head *head = state->heads.items + slot;
    hm_part *part = hm_part_in(state, slot);
    hm_pose *pose = &state->placements.items[slot].pose;
    hm_body_axes *axes = &state->sources.items[slot].axes;
    bool grows = part->growth.step == step;
    hm_motion move = {{0, 0}, 0};
    part->pose_before = *pose, part->axes_before = *axes;
    if (head->move_kind != HM_NO_MOVE) {
        move = hm_pending_motion(head, pose);
        hm_move_target end = hm_pending_target(head, pose);
        pose->position = end.position, pose->angle = end.angle;
    }
    if (grows) {
        pose->scale = part->growth.scale, *axes = part->growth.axes;
    } else if (move.turn == 0 && pose->angle == part->pose_before.angle &&
               hm_equals(pose->position, part->pose_before.position)) {
        *pose = part->pose_before; // A zero may have changed its sign, which a failed step would not undo.
        return;
    }
    hm_transform start = hm_local_matrix(&part->axes_before, &part->pose_before), end = hm_local_matrix(axes, pose);
    hm_part_motion *motion = part->motions + (step & 1);
    motion->step = step, motion->start_angle = part->pose_before.angle, motion->turn = move.turn;
    motion->link.joint = hm_joint_between(&start, &end, move.turn, grows);
}

void hm_unmove_joint(hm_world_state *state, int slot) {
    const hm_part *part = hm_part_in(state, slot);
    hm_part_motion *motion = motion_in(state, slot, state->step + 1);
    if (motion->step != state->step + 1)
        return;
    motion->step = 0;
    state->placements.items[slot].pose = part->pose_before, state->sources.items[slot].axes = part->axes_before;
}

void hm_rescale_joint(hm_world_state *state, int slot) {
    hm_part_motion *motion = hm_part_in(state, slot) ? motion_in(state, slot, state->step) : NULL;
    if (!motion || motion->step != state->step)
        return;
    const hm_pose *pose = &state->placements.items[slot].pose;
    const hm_body_axes *axes = &state->sources.items[slot].axes;
    hm_transform start =
        hm_local_matrix(axes, &(hm_pose){motion->link.joint.start.origin, motion->start_angle, pose->scale});
    hm_transform end = hm_local_matrix(axes, pose);
    motion->link.joint = hm_joint_between(&start, &end, motion->turn, false);
}

/// The joint of a body that made no joint's move. A root may have made a rigid one, whose route is added later.
static hm_joint implied_joint(const hm_world_state *state, int slot, uint64_t step) {
    const hm_body_placement *placement = state->placements.items + slot;
    if (hm_parent_of(state, slot) != HM_NOWHERE)
        return (hm_joint){.start = hm_local_matrix(&state->sources.items[slot].axes, &placement->pose)};
    hm_body_sweep sweep = hm_sweep_or_rest(state, slot, step);
    hm_transform end = hm_matrix_of(&placement->collider);
    if (sweep.path.detour > 0)
        end.origin = sweep.start.origin;
    return hm_joint_between(&sweep.start, &end, hm_motion_of(&sweep.path).turn, false);
}

static hm_link *join_under(hm_world_state *state, int slot, uint64_t step, const hm_link *parent) {
    hm_part_motion *motion = motion_in(state, slot, step);
    if (motion->step != step)
        motion->link.joint = implied_joint(state, slot, step);
    motion->link.shape = state->sources.items[slot].shape;
    hm_join(&motion->link, parent);
    return &motion->link;
}

/// Joins a body's link, and those above it. NULL for HM_NOWHERE.
static hm_link *join(hm_world_state *state, int slot, uint64_t step) {
    return slot == HM_NOWHERE ? NULL : join_under(state, slot, step, join(state, hm_parent_of(state, slot), step));
}

/// Writes the sweep of a body that is placed where its link ends. False if it is past the limits, and so has none.
static bool trace(hm_world_state *state, int slot, uint64_t step, hm_link *link) {
    const hm_collider *end = &state->placements.items[slot].collider;
    hm_transform start;
    hm_trajectory path = hm_chain_envelope(link, end, &start);
    if (hm_root_route(state, slot, step))
        path.detour += hm_trajectory_in(state, hm_root_of_body(state, slot), step)->detour;
    bool can_sweep = hm_can_sweep_link(link) && hm_can_sweep(&path) && path.detour <= HM_MAX_COORDINATE;
    state->sweeps[step & 1].items[slot] =
        (hm_body_sweep){can_sweep && !hm_is_at_rest(&path) ? step : 0, path, start, 0, 0, path.detour > 0};
    return can_sweep;
}

bool hm_retrace_joint(hm_world_state *state, int slot) {
    const hm_part *part = hm_part_in(state, slot);
    if (!part || (part->parent == HM_NOWHERE && motion_in(state, slot, state->step)->step != state->step))
        return false;
    if (hm_sweep_in(state, slot, state->step))
        trace(state, slot, state->step, join(state, slot, state->step));
    return true;
}

static void follow_parts(hm_world_state *state, int slot, const hm_link *link);

static void follow(hm_world_state *state, int slot, const hm_link *parent) {
    uint64_t step = state->step + 1;
    hm_body_placement *placement = state->placements.items + slot;
    int presence = hm_presence_of(placement);
    hm_link *link = join_under(state, slot, step, parent);
    hm_place_body(state, slot);
    placement->solid_radius = hm_solid_radius(&placement->collider);
    // What its pairs know of a shape holds only while that is rigid.
    bool is_same = trace(state, slot, step, link) && link->is_rigid && hm_presence_of(placement) == presence;
    hm_activate(state, slot, is_same ? 0 : HM_IS_CHANGED);
    const hm_trajectory *path = hm_trajectory_in(state, slot, step);
    hm_update_proxy(state, slot, path, path);
    follow_parts(state, slot, link);
}

static void follow_parts(hm_world_state *state, int slot, const hm_link *link) {
    HM_EACH_PART (part, state, slot)
        follow(state, part, link);
}

void hm_follow_root(hm_world_state *state, int slot) {
    if (hm_first_part(state, slot) != HM_NOWHERE)
        follow_parts(state, slot, join(state, slot, state->step + 1));
}

static bool has_own_move(const hm_world_state *state, int slot) {
    return motion_in(state, slot, state->step + 1)->step == state->step + 1 ||
           (hm_parent_of(state, slot) == HM_NOWHERE && hm_sweep_in(state, slot, state->step + 1));
}

void hm_follow_joints(hm_world_state *state) {
    for (int i = 0, count = state->active.count; i < count; i++) {
        int slot = state->active.items[i];
        bool is_topmost = hm_part_in(state, slot) && has_own_move(state, slot);
        for (int above = slot; is_topmost && (above = hm_parent_of(state, above)) != HM_NOWHERE;)
            is_topmost = !has_own_move(state, above);
        if (is_topmost && hm_is_jointed(state, slot))
            follow(state, slot, join(state, hm_parent_of(state, slot), state->step + 1));
        else if (is_topmost)
            hm_follow_root(state, slot);
    }
}
