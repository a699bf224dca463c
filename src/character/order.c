// The order of turns: that of the state's characters, but with each pile in preorder, and the spawns last.
#include "character/turn.h"

/// The character that it stands on, unless that would close a cycle.
static hm_turn *floor_turn(hm_turn *turn) {
    const hm_mover *mover = &turn->character->mover;
    hm_turn *floor = mover->on_floor ? hm_turn_of(turn, mover->floor.body) : NULL;
    if (!floor || floor->character->is_spawn)
        return NULL;
    for (const hm_turn *under = floor; under; under = under->floor)
        if (under == turn)
            return NULL;
    return floor;
}

/// Appends a pile to the order that ends at last, and returns its new end.
static hm_turn *append_pile(hm_turns *turns, hm_turn *last, hm_turn *base) {
    for (hm_turn *turn = base; turn;) {
        *(last ? &last->next : &turns->first) = turn;
        turn->previous = last, last = turn;
        if (turn->first_rider) {
            turn = turn->first_rider;
            continue;
        }
        for (turn->top = last; turn != base && !turn->next_rider; turn->top = last)
            turn = turn->floor;
        turn = turn->next_rider;
    }
    return last;
}

void hm_order_turns(hm_turns *turns, hm_world_state *state) {
    int count = state->characters.count;
    for (int i = 0; i < count; i++) {
        hm_turn *turn = turns->items + i;
        turn->state = state, turn->character = state->characters.items + i;
        turn->start = state->placements.items[turn->character->slot].pose.position;
        turn->floor = turn->first_rider = turn->next_rider = turn->next = NULL;
        turn->is_absent = turn->is_awake = turn->is_carried = false;
        turn->evictor = NULL, turn->evictions = 0;
    }
    for (int i = count - 1; i >= 0; i--) {
        hm_turn *turn = turns->items + i;
        turn->floor = floor_turn(turn);
        if (turn->floor)
            turn->next_rider = turn->floor->first_rider, turn->floor->first_rider = turn;
    }
    hm_turn *last = NULL;
    for (int spawns = 0; spawns < 2; spawns++)
        for (hm_turn *turn = turns->items; turn < turns->items + count; turn++)
            if (!turn->floor && turn->character->is_spawn == spawns)
                last = append_pile(turns, last, turn);
}
