// Keeps a character from shaking in a crevice.
//
// Under steady input, the distance along that input is a potential: every cycle of steps has a furthest point, and the
// step from there gains nothing. So does a first step over a bump. To tell them apart the next steps are played in
// advance, and a step is taken back unless they win more ground than it lost.
#include "mover/surface.h"

enum { MAX_LOOK_AHEAD = 24 };

typedef struct steady_input {
    hm_vec2 start, velocity;
    double time_step;
    bool accelerates;  ///< It starts from a floor, so velocity has the one step of gravity that each step adds.
    bool is_in_floats; ///< The game gave floats, and so is taken to round to them again.
} steady_input;

static hm_vec2 as_stored(const steady_input *input, hm_vec2 position) {
    return input->is_in_floats ? hm_as_floats(position) : position;
}

static double gain_along(const steady_input *input, hm_vec2 position, hm_vec2 direction) {
    return hm_dot(hm_sub(as_stored(input, position), input->start), direction);
}

/// Replaces a finished step with the next. False if that is stuck.
static bool play_next(hm_mover_context *m, const steady_input *input) {
    double fall = m->mover.on_floor ? 0 : hm_dot(m->mover.velocity, m->settings->up);
    hm_mover_context next = {.settings = m->settings,
                             .surroundings = m->surroundings,
                             .neighborhood = m->neighborhood,
                             .time = 1,
                             .was_on_floor = m->mover.on_floor,
                             .support = m->mover.floor,
                             .position = as_stored(input, m->position),
                             .mover.velocity =
                                 hm_along(input->velocity, m->settings->up, input->accelerates ? fall : 0)};
    *m = next;
    if (!hm_move_itself(m, input->time_step))
        return false;
    // A fall may end in a cycle of its own. That looks ahead only through steps that do not accelerate.
    if (input->accelerates && !next.was_on_floor)
        hm_break_cycle(m, next.position, next.mover.velocity, input->time_step);
    return true;
}

static bool regains_ground(hm_mover_context m, const steady_input *input, hm_vec2 direction) {
    hm_vec2 seen = input->start;
    for (int i = 1; i <= MAX_LOOK_AHEAD; i++) {
        if (!play_next(&m, input) || hm_distance_between(m.position, seen) < HM_LEAST_MOVE)
            return false;
        if (m.mover.on_floor || gain_along(input, m.position, direction) > m.settings->gap)
            return true;
        if (!(i & (i - 1))) // Brent's cycle detection.
            seen = m.position;
    }
    return false;
}

/// For one that has lost its floor: whether it soon stands about where it did, and no further on.
static bool falls_back(hm_mover_context m, const steady_input *input) {
    const hm_mover_settings *s = m.settings;
    hm_vec2 forward = hm_normalize(hm_mul(s->across, hm_dot(input->velocity, s->across)));
    for (int i = 0; i < MAX_LOOK_AHEAD; i++) {
        if (hm_distance_between(m.position, input->start) > 2 * s->step_height + 4 * s->gap || !play_next(&m, input))
            return false;
        if (m.mover.on_floor && gain_along(input, m.position, forward) < HM_LEAST_MOVE &&
            hm_distance_between(as_stored(input, m.position), input->start) < s->roughness / 4 + 2 * s->gap)
            return true;
    }
    return false;
}

static bool is_in_cycle(const hm_mover_context *m, const steady_input *input) {
    const hm_mover_settings *s = m->settings;
    if (!hm_has_up(m)) {
        hm_vec2 direction = hm_normalize(input->velocity);
        return !hm_equals(m->position, input->start) && gain_along(input, m->position, direction) <= 0 &&
               !regains_ground(*m, input, direction);
    }
    double fall = -hm_dot(input->velocity, s->up);
    if (!(fall > 0))
        return false;
    if (m->was_on_floor)
        return falls_back(*m, input);
    return m->mover.on_wall && gain_along(input, m->position, hm_neg(s->up)) <= 0 &&
           !regains_ground(*m, input, hm_neg(s->up));
}

void hm_break_cycle(hm_mover_context *m, hm_vec2 start, hm_vec2 velocity, double time_step) {
    if (m->mover.on_floor || m->is_displaced || time_step == 0)
        return;
    steady_input input = {start, velocity, time_step, m->was_on_floor, hm_equals(start, hm_as_floats(start))};
    if (!is_in_cycle(m, &input) || hm_overlaps_solid(m, hm_as_floats(start), NULL))
        return;
    if (hm_has_up(m)) {
        // Whatever ends a fall is a floor, or it could hang where it can neither fall nor jump.
        const hm_mover_settings *s = m->settings;
        hm_cast_hit below = hm_shape_cast(m, start, hm_mul(s->up, -(s->roughness + 4 * s->gap)));
        if (!below.collider)
            return;
        hm_stand(m, &below, m->was_on_floor ? m->support.normal : s->up);
    }
    m->position = start;
}
