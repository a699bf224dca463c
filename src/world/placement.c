#include "world/placement.h"

#include <float.h>

/// The distance from the pivot to the furthest corner of hm_full_box, plus the radius.
static double bounding_radius_of(const hm_collider *c) {
    hm_parallelogram box = hm_full_box(c);
    hm_vec2 rising = hm_add(box.half_x, box.half_y), falling = hm_sub(box.half_x, box.half_y);
    double farther = hm_max(hm_dot(rising, rising) + 2 * fabs(hm_dot(rising, box.center)),
                            hm_dot(falling, falling) + 2 * fabs(hm_dot(falling, box.center)));
    return hm_sqrt(hm_dot(box.center, box.center) + farther) + hm_radius(c);
}

/// Sizes a proxy's margins by its body, so that a world costs the same in any unit. Small bodies are often fast, and
/// get more for their size. A point or a line has no size to go by.
static void set_margins(hm_body_placement *placement) {
    const double usual_room = 40;
    const hm_collider *c = &placement->collider;
    hm_parallelogram box = hm_full_box(c);
    double girth = hm_sqrt(hm_min(hm_dot(box.half_x, box.half_x), hm_dot(box.half_y, box.half_y))) + hm_radius(c);
    double size = hm_min(hm_sqrt(girth * placement->bounding_radius), HM_PLAIN_RANGE);
    placement->room = (float)(size > 0 ? hm_max(2.5 * size, hm_min(8 * size, usual_room)) : usual_room);
    placement->spare = (float)hm_min(size / 10, 1.5 * hm_max(hm_stretch(c), 1));
}

// A matrix may be skewed, which no pose can say, so it is kept as given and rotated by what the pose has since.
hm_transform hm_local_matrix(const hm_body_axes *axes, const hm_pose *pose) {
    if (!axes->has_matrix)
        return hm_pose_matrix(pose);
    hm_transform given = {axes->x_axis, axes->y_axis, pose->position};
    return pose->angle == axes->angle ? given : hm_rotate_axes(&given, hm_snapped_rotation(pose->angle - axes->angle));
}

hm_collider hm_collider_for_pose(const hm_body_source *source, const hm_pose *pose) {
    const hm_body_axes *axes = &source->axes;
    if (axes->has_matrix) {
        hm_collider c =
            hm_collider_for_matrix(&source->shape, &(hm_transform){axes->x_axis, axes->y_axis, pose->position});
        hm_set_matrix(&c, hm_local_matrix(axes, pose), pose->angle - axes->angle);
        return c;
    }
    hm_collider c = hm_place_pose(source->shape, pose);
    if (c.internal.shape.kind == HM_SHAPE_NONE)
        hm_set_matrix(&c, hm_pose_matrix(pose), pose->angle);
    return c;
}

hm_collider hm_collider_for_body(const hm_world_state *state, int slot) {
    const hm_body_source *source = state->sources.items + slot;
    const hm_pose *pose = &state->placements.items[slot].pose;
    int parent = hm_parent_of(state, slot);
    if (parent == HM_NOWHERE)
        return hm_collider_for_pose(source, pose);
    hm_transform outer = hm_matrix_of(&state->placements.items[parent].collider);
    hm_transform local = hm_local_matrix(&source->axes, pose), matrix = hm_compose(&outer, &local);
    // A product that overflows is past every limit, and must not become a NaN.
    if (!hm_is_finite_matrix(&matrix))
        matrix = (hm_transform){.origin = {DBL_MAX, DBL_MAX}};
    return hm_collider_for_matrix(&source->shape, &matrix);
}

void hm_place_body(hm_world_state *state, int slot) {
    hm_body_placement *placement = state->placements.items + slot;
    const hm_body_source *source = state->sources.items + slot;
    const hm_collider *c = &placement->collider;
    placement->collider = hm_collider_for_body(state, slot);
    placement->has_extent =
        c->internal.shape.kind != HM_SHAPE_NONE ||
        (source->part && source->shape.kind != HM_SHAPE_NONE && hm_rough_length(hm_position(c)) <= HM_MAX_COORDINATE &&
         hm_rough_length(hm_x_axis(c)) + hm_rough_length(hm_y_axis(c)) <= HM_MAX_SCALE);
    placement->bounding_radius = bounding_radius_of(&placement->collider);
    set_margins(placement);
    hm_vec2 density = hm_density(&placement->collider);
    placement->is_plain = !source->axes.has_matrix && hm_parent_of(state, slot) == HM_NOWHERE &&
                          c->internal.shape.kind != HM_SHAPE_NONE && hm_is_in_plain_range(placement->pose.position) &&
                          hm_is_in_plain_range(source->shape.pivot) && hm_is_in_plain_range(source->shape.size) &&
                          placement->bounding_radius < HM_PLAIN_RANGE &&
                          hm_stretch(&placement->collider) + density.x + density.y < 0x1p30;
}
