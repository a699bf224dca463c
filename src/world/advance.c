// The first part of a step: bodies go to their end poses.
#include "base/angle.h"
#include "world/moves.h"
#include "world/placing.h"
#include "world/step.h"

/// Equals hm_place_body, for a plain body that stays so.
HM_INLINE void place_plain(hm_body_place *place, bool has_turned) {
    hm_vec2 x_axis = hm_x_axis(&place->collider), y_axis = hm_y_axis(&place->collider);
    if (has_turned) {
        hm_vec2 rotation = place->pose.angle == 0 ? hm_v2(1, 0) : hm_snapped_rotation(place->pose.angle);
        x_axis = hm_mul(rotation, place->pose.scale.x), y_axis = hm_mul(hm_perp(rotation), place->pose.scale.y);
    }
    hm_set_placement(&place->collider, x_axis, y_axis, place->pose.position, place->pose.angle);
}

/// Makes a body's pending move. Returns NULL if it goes nowhere.
HM_INLINE const hm_motion *move_body(hm_world_state *state, int slot, hm_body_head *head) {
    hm_body_place *place = state->places.items + slot;
    const hm_collider *c = &place->collider;
    hm_motion motion = hm_pending_motion(head, &place->pose), end = head->move;
    hm_vec2 from = place->pose.position;
    double from_angle = place->pose.angle;
    if (head->move_kind == HM_MOVE_BY)
        end = (hm_motion){{hm_finite_sum(from.x, motion.shift.x), hm_finite_sum(from.y, motion.shift.y)},
                          from_angle + motion.turn};
    if (motion.shift.x == 0 && motion.shift.y == 0 && motion.turn == 0 && end.turn == from_angle)
        return NULL;
    uint64_t step = state->step + 1;
    hm_passage *passage = state->passages[step & 1].items + slot;
    *passage =
        (hm_passage){step, motion, hm_x_axis(c), hm_y_axis(c), from, c->internal.placement[HM_AT_ANGLE], from_angle};
    place->pose.position = end.shift, place->pose.angle = end.turn;
    if (HM_LIKELY(place->is_plain && hm_is_in_plain_range(end.shift))) {
        place_plain(place, end.turn != from_angle);
        return &passage->motion;
    }
    hm_shape_kind kind = c->internal.shape.kind;
    hm_place_body(state, slot);
    // A body that crosses the limits on a collider has nothing to sweep at one end.
    if (c->internal.shape.kind != kind)
        head->marks |= HM_IS_CHANGED;
    return &passage->motion;
}

/// The quick way to see that a turning body's bounds still hold it.
HM_INLINE bool holds_disc(hm_bounds bounds, const hm_body_place *place, hm_vec2 shift) {
    hm_vec2 end = place->pose.position, start = hm_sub(end, shift);
    double reach = place->reach + HM_BOUNDS_MARGIN, most = 2 * (reach + HM_MAX_ROOM);
    return hm_min(start.x, end.x) - reach >= bounds.left && hm_max(start.x, end.x) + reach <= bounds.right &&
           hm_min(start.y, end.y) - reach >= bounds.top && hm_max(start.y, end.y) + reach <= bounds.bottom &&
           bounds.right - bounds.left < most && bounds.bottom - bounds.top < most;
}

HM_INLINE void set_drift(hm_drift *drift, const hm_body_place *place, const hm_motion *motion) {
    drift->x = drift->y = drift->spin = 0;
    if (!motion)
        return;
    drift->x = (float)hm_clamp(motion->shift.x, -HM_PLAIN_RANGE, HM_PLAIN_RANGE);
    drift->y = (float)hm_clamp(motion->shift.y, -HM_PLAIN_RANGE, HM_PLAIN_RANGE);
    double arc = (fabs(motion->turn) + HM_SNAP_ALLOWANCE) * place->solid_reach;
    double rounding = (hm_rough_length(motion->shift) + arc) * 0x1p-20;
    drift->spin = rounding < 1 ? (float)(arc + rounding) : (float)HM_FARTHEST;
}

/// Returns whether the index is still right for the body.
HM_INLINE bool advance_body(hm_world_state *state, int slot) {
    hm_body_head *head = state->heads.items + slot;
    hm_body_place *place = state->places.items + slot;
    hm_drift *drift = state->drifts.items + slot;
    const hm_motion *motion = head->move_kind == HM_NO_MOVE ? NULL : move_body(state, slot, head);
    bool is_fitted = true;
    if (motion ? !(place->is_plain && holds_disc(state->index.items.items[slot].bounds, place, motion->shift))
               : hm_is_leap(drift))
        is_fitted = hm_refit_body(state, slot, motion, motion);
    if (head->marks & HM_IS_CHANGED)
        place->solid_reach = hm_is_solid(&place->collider) ? (float)hm_reach(&place->collider) : 0;
    set_drift(drift, place, motion);
    if (!is_fitted || hm_is_leap(drift) || state->step + 1 - drift->step > HM_STEPS_AWAKE)
        head->marks |= HM_IS_SEARCHING;
    drift->step = state->step + 1;
    drift->is_changed = head->marks & HM_IS_CHANGED, drift->is_searching = head->marks & HM_IS_SEARCHING;
    return is_fitted;
}

static void advance_chunk(int chunk, void *context) {
    hm_world *world = context;
    hm_world_state *state = &world->state;
    int *strays = hm_slot_list(world->scratch.strays.items, chunk);
    int *searchers = hm_slot_list(world->scratch.searchers.items, chunk);
    int stray_count = 0, searcher_count = 0;
    int end = hm_min_int((chunk + 1) * HM_BODY_CHUNK, state->active.count);
    for (int i = chunk * HM_BODY_CHUNK; i < end; i++) {
        int slot = state->active.items[i];
        if (!advance_body(state, slot))
            strays[++stray_count] = slot;
        searchers[searcher_count + 1] = slot;
        searcher_count += (state->heads.items[slot].marks & HM_IS_SEARCHING) != 0;
    }
    strays[0] = stray_count, searchers[0] = searcher_count;
}

hm_status hm_advance_bodies(hm_world *world) {
    hm_world_state *state = &world->state;
    int chunk_count = hm_body_chunk_count(world);
    // Room for every body, so that how many happen to move never matters.
    int room = hm_chunk_count(state->heads.count, HM_BODY_CHUNK) * HM_SLOT_LIST;
    if (!HM_RESERVE(world->scratch.strays, room, &world->allocator) ||
        !HM_RESERVE(world->scratch.searchers, room, &world->allocator))
        return HM_OUT_OF_MEMORY;
    hm_workers_share(&world->workers, chunk_count, advance_chunk, world);
    for (int chunk = 0; chunk < chunk_count; chunk++) {
        const int *list = hm_slot_list(world->scratch.strays.items, chunk);
        for (int i = 1; i <= list[0]; i++)
            hm_reindex_body(state, list[i], hm_motion_in(state, list[i], state->step + 1));
    }
    return HM_OK;
}

void hm_retreat_bodies(hm_world *world) {
    hm_world_state *state = &world->state;
    uint64_t step = state->step + 1;
    for (int i = 0; i < state->active.count; i++) {
        int slot = state->active.items[i];
        hm_passage *passage = state->passages[step & 1].items + slot;
        if (passage->step == step) {
            passage->step = 0;
            state->places.items[slot].pose.position = passage->position;
            state->places.items[slot].pose.angle = passage->pose_angle;
            hm_place_body(state, slot);
        }
        const hm_motion *motion = hm_motion_in(state, slot, state->step);
        if (!hm_refit_body(state, slot, motion, motion))
            hm_reindex_body(state, slot, motion);
    }
}
