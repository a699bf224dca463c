#include "character/turn.h"

#include "character/touched_texel.h"
#include "world/step.h"

/// The part of a step that a route takes for what the mover does in no time.
static const double INSTANT = 0x1p-12;

/// In px. The mover can be carried to any distance, but a character stays within this of where it began the step.
static const double MAX_SHIFT = 0x1p58;

/// In px, as for the lengths in a mover's def.
static const double MAX_CORRECTION = 0x1p24;

static hm_turn *turn_holding(const void *member, size_t offset) { return (void *)((char *)member - offset); }

static void note_passage(hm_mover_observer *self, hm_vec2 position, double time) {
    hm_turn *turn = turn_holding(self, offsetof(hm_turn, observer));
    hm_route *route = turn->is_carried ? &turn->own : &turn->route;
    hm_waypoint last = hm_route_end(route);
    hm_vec2 offset = hm_sub(position, turn->is_carried ? turn->own_start : turn->start);
    if (!(hm_rough_length(offset) < MAX_SHIFT))
        return;
    if (turn->is_carried)
        hm_extend_route(route, last.time + hm_distance_between(last.offset, offset), offset);
    else if (time > last.time || !hm_equals(offset, last.offset))
        hm_extend_route(route, hm_max(time, last.time + INSTANT), offset);
}

/// When there is no room it takes the last place. Contacts find what is lost again, along the route.
static void note_meeting(hm_mover_observer *self, hm_side side, const hm_surface *surface) {
    hm_turn *turn = turn_holding(self, offsetof(hm_turn, observer));
    hm_meetings *met = &turn->meetings;
    int at = 0, slot = hm_slot_of(turn->state, surface->body);
    if (slot == HM_NOWHERE)
        return;
    while (at < met->count && (met->items[at].surface.body.id != surface->body.id || met->items[at].side != side))
        at++;
    at = hm_min_int(at, HM_MAX_MEETINGS - 1);
    met->items[at] = (hm_meeting){*surface, {-1, -1}, side};
    met->count = hm_max_int(met->count, at + 1);
}

/// Besides itself and those yet to be carried, with their parts, it passes through one that has walked into it without
/// seeing it.
static bool is_hidden_from_turn(const hm_world_surroundings *around, int slot) {
    hm_turn *turn = turn_holding(around, offsetof(hm_turn, around)), *other = hm_turn_in(turn, slot);
    if (!other)
        return false;
    if (other == turn || !other->is_carried)
        return true;
    const hm_world_state *state = turn->state;
    int own = turn->character->slot;
    if (slot != other->character->slot || hm_is_solid_to(state, own, other->character) ||
        !hm_is_solid_to(state, slot, turn->character))
        return false;
    const hm_collider *now = &state->placements.items[slot].collider;
    hm_collider body = turn->is_carried ? *now : hm_put_at(now, other->start);
    return hm_overlap(&state->placements.items[own].collider, &body);
}

bool hm_make_character_settings(hm_mover_settings *settings, const hm_world_state *state,
                                const hm_character *character) {
    const hm_body_placement *placement = state->placements.items + character->slot;
    hm_collider shape = hm_put_at(&placement->collider, hm_v2(0, 0));
    if (state->heads.items[character->slot].life != HM_ENABLED ||
        !hm_make_mover_settings(settings, &shape, placement->pose.position, &character->def))
        return false;
    settings->corner_correction = hm_min(character->corner_correction, MAX_CORRECTION);
    return true;
}

bool hm_wake(hm_turn *turn) {
    const hm_character *character = turn->character;
    if (turn->is_awake)
        hm_send_body(turn->state, character->slot, turn->start, NULL);
    turn->is_absent = !hm_make_character_settings(&turn->settings, turn->state, character);
    turn->is_awake = !turn->is_absent;
    if (turn->is_absent)
        return false;
    turn->around = hm_surroundings_in(turn->state, turn->state->step + 1, character->def.filter);
    turn->around.is_hidden = is_hidden_from_turn;
    turn->observer = (hm_mover_observer){note_passage, note_meeting};
    hm_mover before = character->mover;
    before.pose.position = turn->start;
    before.velocity = character->has_move ? character->velocity : before.velocity;
    hm_begin_mover(&turn->m, &before, &turn->settings, &turn->around.base);
    turn->m.observer = &turn->observer, turn->m.may_be_spawn = character->is_spawn;
    turn->m.drops = character->drops;
    turn->meetings.count = 0;
    hm_start_route(&turn->route);
    if (turn->is_carried)
        hm_finish_route(&turn->route);
    return true;
}

void hm_show(hm_turn *turn, const hm_route *route) {
    if (!(hm_rough_length(hm_sub(turn->m.position, turn->start)) < MAX_SHIFT)) {
        turn->m.position = turn->start, turn->m.mover.carried = hm_v2(0, 0), turn->m.is_crushed = true;
        hm_start_route(&turn->route), hm_finish_route(&turn->route);
    }
    hm_send_body(turn->state, turn->character->slot, turn->m.position, route);
}

bool hm_is_idle(const hm_character *character) {
    if (!character->has_move)
        return true;
    hm_vec2 velocity = character->velocity, up = character->def.up;
    return !character->drops &&
           (hm_equals(velocity, hm_v2(0, 0)) ||
            (character->mover.on_floor && hm_cross(velocity, up) == 0 && hm_dot(velocity, up) < 0));
}

static bool has_settled(const hm_turn *turn) {
    const hm_mover *before = &turn->character->mover, *after = &turn->m.mover;
    return hm_is_idle(turn->character) && !turn->character->is_spawn && !turn->m.is_displaced && !after->stuck &&
           !hm_sweep_in(turn->state, turn->character->slot, turn->state->step) && before->on_floor == after->on_floor &&
           before->floor.body.id == after->floor.body.id && !after->on_wall && !after->on_ceiling &&
           (after->on_floor || hm_dot(after->velocity, turn->settings.up) <= 0);
}

void hm_commit_turn(const hm_turn *turn) {
    hm_character *character = turn->character;
    if (turn->is_absent) {
        hm_respawn(character);
    } else if (turn->is_awake) {
        hm_vec2 velocity = character->has_move ? turn->m.mover.velocity : character->mover.velocity;
        character->is_settled = has_settled(turn), character->is_spawn = false;
        character->mover = turn->m.mover, character->mover.velocity = velocity;
        character->meetings.count = turn->meetings.count;
        for (int i = 0; i < turn->meetings.count; i++) {
            hm_meeting *met = character->meetings.items + i;
            *met = turn->meetings.items[i];
            int slot = hm_slot_of(turn->state, met->surface.body);
            met->texel = hm_touched_texel(&turn->state->placements.items[slot].collider, met->surface.point);
        }
    } else if (character->has_move) {
        character->mover.velocity = hm_v2(0, 0);
    }
    character->drops = character->drops && !(character->has_move && character->time_step > 0);
    character->has_move = false;
}
