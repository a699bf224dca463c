#include "world/placing.h"

/// Roomy bounds last a body about this many steps, unless that takes more px than HM_MAX_ROOM.
static const double STEPS_AHEAD = 32;

/// The px that roomy bounds have to spare on every side.
static const double SPARE = 3;

/// Around all that could be solid, without a rounded box's radius. Relative to the collider's position.
static hm_parallelogram frame_of(const hm_collider *c) {
    const hm_mask *mask = hm_mask_of(c);
    return mask ? hm_placed_box(c, hm_box_of_span((hm_span){0, 0, mask->width, mask->height})) : hm_outer_box(c);
}

static double reach_of(const hm_collider *c) {
    hm_parallelogram frame = frame_of(c);
    hm_vec2 rising = hm_add(frame.half_x, frame.half_y), falling = hm_sub(frame.half_x, frame.half_y);
    double farther = hm_max(hm_dot(rising, rising) + 2 * fabs(hm_dot(rising, frame.center)),
                            hm_dot(falling, falling) + 2 * fabs(hm_dot(falling, frame.center)));
    return hm_sqrt(hm_dot(frame.center, frame.center) + farther) + hm_radius(c);
}

hm_collider hm_source_at(const hm_body_source *source, const hm_pose *pose) {
    if (!source->has_matrix)
        return hm_place_pose(source->shape, pose);
    hm_collider unturned =
        hm_place_transform(source->shape, &(hm_transform){source->x_axis, source->y_axis, pose->position});
    hm_motion turn = {.turn = pose->angle - source->matrix_angle};
    bool can_turn = unturned.internal.shape.kind != HM_SHAPE_NONE && isfinite(turn.turn);
    return can_turn ? hm_collider_after(&unturned, &turn, 1) : (hm_collider){0};
}

void hm_place_body(hm_world_state *state, int slot) {
    hm_body_place *place = state->places.items + slot;
    const hm_body_source *source = state->sources.items + slot;
    place->collider = hm_source_at(source, &place->pose);
    place->reach = reach_of(&place->collider);
    hm_vec2 density = hm_density(&place->collider);
    place->is_plain = !source->has_matrix && place->collider.internal.shape.kind != HM_SHAPE_NONE &&
                      hm_is_in_plain_range(place->pose.position) && hm_is_in_plain_range(source->shape.pivot) &&
                      hm_is_in_plain_range(source->shape.size) && place->reach < HM_PLAIN_RANGE &&
                      hm_stretch(&place->collider) + density.x + density.y < 0x1p30;
}

/// The bounds of a body that has just made a motion, which may be NULL. With room to go on, if is_roomy.
static hm_bounds swept_bounds(const hm_body_place *place, const hm_motion *motion, bool is_roomy) {
    const hm_collider *c = &place->collider;
    hm_vec2 shift = motion ? motion->shift : hm_v2(0, 0), ahead = {0, 0};
    double arc = motion && motion->turn != 0 ? (fabs(motion->turn) + HM_SNAP_ALLOWANCE) * place->reach : 0;
    double spare = is_roomy ? SPARE : 0;
    if (is_roomy) {
        double speed = hm_max(fabs(shift.x), fabs(shift.y));
        if (speed < HM_MAX_ROOM)
            ahead = hm_mul(shift, speed * STEPS_AHEAD < HM_MAX_ROOM ? STEPS_AHEAD : HM_MAX_ROOM / speed);
        arc += hm_min(arc * STEPS_AHEAD, 2 * HM_MAX_ROOM);
    }
    hm_parallelogram frame = frame_of(c);
    double grown = hm_radius(c) + arc;
    hm_vec2 half = {fabs(frame.half_x.x) + fabs(frame.half_y.x) + grown,
                    fabs(frame.half_x.y) + fabs(frame.half_y.y) + grown};
    hm_vec2 reach = {place->reach, place->reach}, spares = {spare, spare};
    hm_vec2 least = hm_sub(hm_most(hm_sub(frame.center, half), hm_neg(reach)), spares);
    hm_vec2 most = hm_add(hm_least(hm_add(frame.center, half), reach), spares);
    return hm_bounds_between(hm_add(hm_position(c), hm_add(least, hm_least(hm_neg(shift), ahead))),
                             hm_add(hm_position(c), hm_add(most, hm_most(hm_neg(shift), ahead))));
}

/// Bounds left over from a leap or from a larger shape would bring many needless pairs.
static bool is_too_loose(hm_bounds held, hm_bounds needed) {
    return (held.right - held.left) + (held.bottom - held.top) >
           2.0 * ((needed.right - needed.left) + (needed.bottom - needed.top)) + 4 * HM_MAX_ROOM;
}

bool hm_refit_body(hm_world_state *state, int slot, const hm_motion *motion, const hm_motion *trend) {
    const hm_body_place *place = state->places.items + slot;
    const hm_index_item *item = state->index.items.items + slot;
    if (!hm_is_indexed(state, slot))
        return item->place == HM_NOWHERE;
    if (item->place == HM_NOWHERE)
        return false;
    hm_bounds needed = swept_bounds(place, motion, false);
    if (hm_bounds_hold(item->bounds, needed) && !is_too_loose(item->bounds, needed))
        return true;
    state->heads.items[slot].marks |= HM_IS_SEARCHING;
    return hm_index_nudge(&state->index, slot, swept_bounds(place, trend, true));
}

void hm_reindex_body(hm_world_state *state, int slot, const hm_motion *trend) {
    hm_body_head *head = state->heads.items + slot;
    head->marks |= HM_IS_SEARCHING;
    if (hm_is_indexed(state, slot))
        hm_index_put(&state->index, slot, head->layer, swept_bounds(state->places.items + slot, trend, true));
    else
        hm_index_remove(&state->index, slot);
}
