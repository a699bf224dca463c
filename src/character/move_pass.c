// The second pass: each character makes its own move among the others, which stand still meanwhile. Its riders are
// lifted out of its way first, as far as they have room, and follow it afterward, as far as they can. So a pile walks
// up steps and jumps, and a low ceiling stops it or scrapes it off, but crushes no one.
#include "character/turn.h"

/// Riders that stand side by side wait for each other, so following takes some rounds.
enum { MAX_ROUNDS = 16 };

static double own_time_step(const hm_turn *turn) { return turn->character->has_move ? turn->character->time_step : 0; }

/// The most that a character's move can raise it.
static double possible_rise(const hm_turn *turn) {
    const hm_mover_settings *s = &turn->settings;
    hm_vec2 move = hm_mul(turn->m.mover.velocity, own_time_step(turn));
    double across = fabs(hm_dot(move, s->across));
    double rise = hm_max(hm_dot(move, s->up), 0) + (across > 0 ? s->step_height + across * s->steepest : 0);
    return rise > 0 ? rise + 4 * s->gap : 0;
}

/// Whether a rider is free to be moved. One that sleeps is woken.
static bool can_ride(hm_turn *rider) {
    return (rider->is_awake || hm_wake(rider)) && rider->m.was_on_floor &&
           !hm_overlaps_solid(&rider->m, rider->m.position, NULL);
}

/// Casts a rider along an axis, until it has gone as far from its seat as goal is. Returns whether it moved.
static bool shift_rider(hm_turn *rider, hm_vec2 goal, hm_vec2 axis) {
    hm_mover_context *m = &rider->m;
    double distance = hm_dot(hm_sub(goal, hm_sub(m->position, rider->seat)), axis);
    if (fabs(distance) < 0x1p-24 || !can_ride(rider))
        return false;
    hm_cast_hit hit = hm_shape_cast(m, m->position, hm_mul(axis, distance));
    bool has_moved = hm_distance_between(m->position, hit.position) > HM_LEAST_MOVE;
    m->position = hit.position;
    if (hit.collider)
        hm_note_contact(m, hit.position, hit.normal);
    hm_show(rider, NULL);
    return has_moved;
}

static hm_vec2 from_seat(const hm_turn *turn) {
    return turn->is_awake ? hm_sub(turn->m.position, turn->seat) : hm_v2(0, 0);
}

static void lift_riders(hm_turn *base, double height) {
    for (hm_turn *rider = base->top; rider != base; rider = rider->previous) {
        rider->seat = rider->is_awake ? rider->m.position : rider->start;
        if (height > 0 && (rider->is_awake || hm_wake(rider)))
            shift_rider(rider, hm_mul(rider->settings.up, height), rider->settings.up);
    }
}

/// Has each rider go as far as its floor has, up or across. Returns whether any moved.
static bool follow_floors(hm_turn *base, bool is_across) {
    bool has_moved = false;
    for (hm_turn *rider = base->next; rider != base->top->next; rider = rider->next)
        if (rider->is_awake || hm_wake(rider))
            has_moved |=
                shift_rider(rider, from_seat(rider->floor), is_across ? rider->settings.across : rider->settings.up);
    return has_moved;
}

/// One that has kept up with the base has taken the same route.
static void note_ride(hm_turn *rider, const hm_turn *base) {
    hm_vec2 ridden = from_seat(rider);
    if (hm_distance_between(ridden, from_seat(base)) < HM_LEAST_MOVE) {
        hm_add_route(&rider->route, &base->own);
    } else {
        hm_add_route(&rider->route, &(hm_route){2, {{0, {0, 0}}, {1, ridden}}});
        rider->m.is_displaced = true;
    }
    rider->m.mover.carried = hm_add(rider->m.mover.carried, ridden);
}

static void take_riders_along(hm_turn *base) {
    follow_floors(base, false);
    for (int round = 0; round < MAX_ROUNDS && follow_floors(base, true);)
        round++;
    follow_floors(base, false);
    for (hm_turn *rider = base->next; rider != base->top->next; rider = rider->next)
        if (rider->is_awake)
            note_ride(rider, base);
}

static void move_turn(hm_turn *turn) {
    double rise = turn->first_rider ? possible_rise(turn) : 0;
    turn->seat = turn->own_start = turn->m.position;
    lift_riders(turn, rise);
    hm_start_route(&turn->own);
    hm_finish_mover(&turn->m, own_time_step(turn));
    hm_finish_route(&turn->own);
    hm_add_route(&turn->route, &turn->own);
    hm_show(turn, &turn->route);
    if (turn->first_rider && (rise > 0 || !hm_equals(turn->m.position, turn->seat)))
        take_riders_along(turn);
}

void hm_move_characters(const hm_turns *turns) {
    // Spawns go first, so that it is they who leave those that they were put in.
    for (int spawns = 1; spawns >= 0; spawns--)
        for (hm_turn *turn = turns->first; turn; turn = turn->next)
            if (turn->is_awake && turn->character->is_spawn == spawns)
                move_turn(turn);
}
