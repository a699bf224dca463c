// Setting the scale or the matrix that the next step sweeps a body to.
#include "world/change.h"
#include "world/moves.h"
#include "world/parts.h"
#include "world/placement.h"

/// Axes that differ by less than this part of their size differ by the rounding of an engine's floats.
static const double SAME_AXES = 0x1p-20;

static bool changes_sign(double from, double to) { return (from < 0 && to > 0) || (from > 0 && to < 0); }

static hm_status find_grower(const hm_world *world, hm_body body, bool is_valid, int *slot) {
    hm_status status = hm_find_body(world, body, slot);
    return status == HM_OK && (!is_valid || hm_character_in(&world->state, *slot)) ? HM_INVALID_ARGUMENT : status;
}

/// After hm_reserve_parts.
static void set_growth(hm_world_state *state, int slot, hm_vec2 scale, hm_body_axes axes) {
    hm_make_part(state, slot)->growth = (hm_growth){state->step + 1, scale, axes};
    hm_activate(state, slot, 0);
}

hm_status hm_body_scale_to(hm_world *world, hm_body body, hm_vec2 scale) {
    int slot = 0;
    hm_status status = find_grower(world, body, hm_is_finite(scale), &slot);
    if (status != HM_OK)
        return status;
    hm_world_state *state = &world->state;
    hm_vec2 now = state->placements.items[slot].pose.scale;
    if (changes_sign(now.x, scale.x) || changes_sign(now.y, scale.y))
        return HM_INVALID_ARGUMENT;
    if (hm_equals(now, scale) && !state->sources.items[slot].axes.has_matrix)
        hm_cancel_growth(state, slot);
    else if (hm_part_in(state, slot) || hm_reserve_parts(world, 1))
        set_growth(state, slot, scale, HM_NO_AXES);
    else
        return HM_OUT_OF_MEMORY;
    return HM_OK;
}

/// A matrix has two poses, half a turn apart. This is the one that takes fewer flips to reach, and then less turning.
static hm_pose nearer_pose(const hm_transform *matrix, const hm_pose *from) {
    hm_pose pose = hm_pose_of_matrix(matrix);
    if (pose.scale.x == 0)
        pose.angle = pose.scale.y == 0 ? from->angle : hm_atan2(-matrix->y_axis.x, matrix->y_axis.y);
    hm_pose other = {pose.position, pose.angle - copysign(HM_PI, pose.angle), hm_sub(hm_v2(0, 0), pose.scale)};
    int flips = changes_sign(from->scale.x, pose.scale.x) + changes_sign(from->scale.y, pose.scale.y);
    int other_flips = changes_sign(from->scale.x, other.scale.x) + changes_sign(from->scale.y, other.scale.y);
    if (flips != other_flips)
        return flips < other_flips ? pose : other;
    return fabs(hm_shorter_turn(from->angle, pose.angle)) <= HM_PI / 2 ? pose : other;
}

/// Gives a scale and its axes the signs of another scale. Returns whether that changed them.
static bool flip_toward(hm_vec2 *scale, hm_body_axes *axes, hm_vec2 target) {
    bool flips_x = changes_sign(scale->x, target.x), flips_y = changes_sign(scale->y, target.y);
    if (flips_x)
        scale->x = -scale->x, axes->x_axis = hm_neg(axes->x_axis);
    if (flips_y)
        scale->y = -scale->y, axes->y_axis = hm_neg(axes->y_axis);
    return flips_x || flips_y;
}

hm_status hm_body_move_to_transform(hm_world *world, hm_body body, const hm_transform *transform) {
    int slot = 0;
    hm_pose end = transform ? hm_pose_of_matrix(transform) : (hm_pose){.angle = NAN};
    hm_status status = find_grower(world, body, transform && hm_is_finite_pose(&end), &slot);
    if (status != HM_OK || !transform)
        return status;
    hm_world_state *state = &world->state;
    hm_pose pose = state->placements.items[slot].pose;
    hm_body_axes axes = state->sources.items[slot].axes;
    end = nearer_pose(transform, &pose);
    hm_body_axes end_axes = {transform->x_axis, transform->y_axis, end.angle, true};
    bool is_changed = flip_toward(&pose.scale, &axes, end.scale);
    hm_transform turned = hm_local_matrix(&axes, &(hm_pose){end.position, end.angle, pose.scale});
    hm_transform difference = hm_matrix_along(transform, &turned, -1);
    bool grows = !(hm_rough_length(difference.x_axis) <= SAME_AXES * hm_rough_length(turned.x_axis) &&
                   hm_rough_length(difference.y_axis) <= SAME_AXES * hm_rough_length(turned.y_axis));
    if (grows && !hm_part_in(state, slot) && !hm_reserve_parts(world, 1))
        return HM_OUT_OF_MEMORY;
    // A body that only moves and turns stays rigid, which is faster: what rounding adds applies at once.
    if (!grows && hm_rough_length(difference.x_axis) + hm_rough_length(difference.y_axis) > 0)
        pose.scale = end.scale, axes = end_axes, is_changed = true;
    state->placements.items[slot].pose = pose, state->sources.items[slot].axes = axes;
    hm_cancel_growth(state, slot);
    if (is_changed)
        hm_rescale_body(state, slot);
    if (grows)
        set_growth(state, slot, end.scale, end_axes);
    return hm_body_move_to(world, body, end.position, end.angle);
}
