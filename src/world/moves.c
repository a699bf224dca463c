// Setting the moves that the next step sweeps.
#include "world/moves.h"

#include "world/world.h"

/// Any NaN or infinity makes this a NaN.
HM_INLINE bool are_finite(hm_vec2 v, double angle) { return v.x * 0 + v.y * 0 + angle * 0 == 0; }

HM_INLINE void set_target(hm_world_state *state, int slot, hm_move_target target) {
    hm_body_head *head = hm_activate(state, slot, 0);
    head->move_kind = HM_MOVE_TO, head->move.target = target;
}

hm_status hm_body_move_to(hm_world *world, hm_body body, hm_vec2 position, double angle) {
    int slot = 0;
    hm_status status = hm_find_body(world, body, &slot);
    if (status != HM_OK)
        return status;
    if (!are_finite(position, angle) || hm_character_in(&world->state, slot))
        return HM_INVALID_ARGUMENT;
    set_target(&world->state, slot, (hm_move_target){position, angle});
    return HM_OK;
}

hm_status hm_body_move_by(hm_world *world, hm_body body, hm_vec2 shift, double turn) {
    int slot = 0;
    hm_status status = hm_find_body(world, body, &slot);
    if (status != HM_OK)
        return status;
    hm_world_state *state = &world->state;
    hm_body_head *head = state->heads.items + slot;
    hm_motion total = {shift, turn};
    if (head->active_step == state->step + 1 && head->move_kind != HM_NO_MOVE) {
        hm_motion pending = hm_pending_motion(head, &state->placements.items[slot].pose);
        total = (hm_motion){hm_add(pending.shift, shift), pending.turn + turn};
    }
    if (!are_finite(total.shift, total.turn) || hm_character_in(state, slot))
        return HM_INVALID_ARGUMENT;
    if (fabs(total.turn) > HM_MAX_TURN)
        return HM_OVER_LIMIT;
    hm_activate(state, slot, 0);
    head->move_kind = HM_MOVE_BY, head->move.by = total;
    return HM_OK;
}

/// One of many moves, as the slot and the pose to end at.
HM_INLINE hm_status read_move(const hm_world *world, const hm_moves *moves, int index, int *slot, hm_move_target *end) {
    hm_body body;
    memcpy(&body, hm_strided_item(moves->bodies, sizeof body, moves->body_stride, index), sizeof body);
    if (hm_find_body(world, body, slot) != HM_OK)
        return HM_STALE_BODY;
    end->position.x = hm_strided_float(moves->x, moves->position_stride, index);
    end->position.y = hm_strided_float(moves->y, moves->position_stride, index);
    end->angle = moves->angle ? hm_strided_float(moves->angle, moves->angle_stride, index)
                              : world->state.placements.items[*slot].pose.angle;
    return are_finite(end->position, end->angle) && !hm_character_in(&world->state, *slot) ? HM_OK
                                                                                           : HM_INVALID_ARGUMENT;
}

hm_status hm_world_move_bodies(hm_world *world, const hm_moves *moves) {
    if (!world || !moves || moves->count < 0 || (moves->count && !(moves->bodies && moves->x && moves->y)))
        return HM_INVALID_ARGUMENT;
    int slot = 0;
    hm_move_target end;
    for (int i = 0; i < moves->count; i++) {
        hm_status status = read_move(world, moves, i, &slot, &end);
        if (status != HM_OK)
            return status;
    }
    for (int i = 0; i < moves->count; i++)
        if (read_move(world, moves, i, &slot, &end) == HM_OK)
            set_target(&world->state, slot, end);
    return HM_OK;
}
