#include "world/proxy.h"

/// A fat AABB lasts a body about this many steps, unless that takes more px than HM_MAX_ROOM.
static const double STEPS_AHEAD = 32;

/// The px that a fat AABB has to spare on every side.
static const double SPARE = 3;

/// The AABB of a body that has just followed path. With room to go on, if is_fat.
static hm_bounds swept_bounds(const hm_body_placement *placement, const hm_trajectory *path, bool is_fat) {
    const hm_collider *c = &placement->collider;
    hm_vec2 translation = path->translation, ahead = {0, 0};
    double deviation = hm_is_linear(path) ? 0 : hm_trajectory_deviation(path, placement->bounding_radius);
    double spare = (is_fat ? SPARE : 0) + path->detour;
    if (is_fat) {
        double speed = hm_max(fabs(translation.x), fabs(translation.y));
        if (speed < HM_MAX_ROOM)
            ahead = hm_mul(translation, speed * STEPS_AHEAD < HM_MAX_ROOM ? STEPS_AHEAD : HM_MAX_ROOM / speed);
        deviation += hm_min(deviation * STEPS_AHEAD, 2 * HM_MAX_ROOM);
    }
    hm_parallelogram box = hm_full_box(c);
    double grown = hm_radius(c) + deviation;
    hm_vec2 half = {fabs(box.half_x.x) + fabs(box.half_y.x) + grown, fabs(box.half_x.y) + fabs(box.half_y.y) + grown};
    hm_vec2 reach = {placement->bounding_radius, placement->bounding_radius}, spares = {spare, spare};
    hm_vec2 least = hm_sub(hm_most(hm_sub(box.center, half), hm_neg(reach)), spares);
    hm_vec2 most = hm_add(hm_least(hm_add(box.center, half), reach), spares);
    return hm_bounds_between(hm_add(hm_position(c), hm_add(least, hm_least(hm_neg(translation), ahead))),
                             hm_add(hm_position(c), hm_add(most, hm_most(hm_neg(translation), ahead))));
}

/// Bounds left over from a leap or from a larger shape would bring many needless pairs.
static bool is_too_loose(hm_bounds held, hm_bounds needed) {
    return (held.right - held.left) + (held.bottom - held.top) >
           2.0 * ((needed.right - needed.left) + (needed.bottom - needed.top)) + 4 * HM_MAX_ROOM;
}

bool hm_refit_proxy(hm_world_state *state, int slot, const hm_trajectory *path, const hm_trajectory *trend) {
    const hm_body_placement *placement = state->placements.items + slot;
    const hm_index_item *item = state->index.items.items + slot;
    if (!hm_needs_proxy(state, slot))
        return item->place == HM_NOWHERE;
    if (item->place == HM_NOWHERE)
        return false;
    hm_bounds needed = swept_bounds(placement, path, false);
    if (hm_bounds_hold(item->bounds, needed) && !is_too_loose(item->bounds, needed))
        return true;
    state->heads.items[slot].marks |= HM_IS_MOVED_PROXY;
    return hm_index_nudge(&state->index, slot, swept_bounds(placement, trend, true));
}

void hm_reinsert_proxy(hm_world_state *state, int slot, const hm_trajectory *trend) {
    hm_body_head *head = state->heads.items + slot;
    head->marks |= HM_IS_MOVED_PROXY;
    if (hm_needs_proxy(state, slot))
        hm_index_put(&state->index, slot, head->layer, swept_bounds(state->placements.items + slot, trend, true));
    else
        hm_index_remove(&state->index, slot);
}
