// Runs the stages of a step.
#include "mover/neighborhood.h"
#include "mover/surface.h"

/// A stuck character names its support in floor. If that is no longer at hand, the game has put it somewhere else.
static bool is_still_stuck(const hm_mover *before, const hm_mover_settings *settings) {
    hm_rect bounds = settings->bounds;
    double size = fabs(bounds.x) + fabs(bounds.y) + bounds.width + bounds.height + settings->step_height;
    return before->stuck && hm_distance_between(before->floor.point, before->pose.position) <= size;
}

void hm_begin_mover(hm_mover_context *m, const hm_mover *before, const hm_mover_settings *settings,
                    const hm_surroundings *surroundings) {
    *m = (hm_mover_context){.settings = settings,
                            .surroundings = surroundings,
                            .time = 1,
                            .is_held = is_still_stuck(before, settings),
                            .position = before->pose.position,
                            .mover = {.shape = before->shape, .pose = before->pose, .velocity = before->velocity}};
    m->was_on_floor = before->on_floor && hm_has_up(m) && !m->is_held;
    m->may_be_spawn = !m->was_on_floor && !m->is_held;
    if (!m->may_be_spawn)
        m->support = before->floor;
}

static bool is_rising(const hm_mover_context *m) {
    return hm_dot(m->mover.velocity, m->settings->up) > hm_length(m->mover.velocity) * 0x1p-20;
}

/// For one that makes no move: whether it has been put on a floor.
static void find_floor(hm_mover_context *m) {
    const hm_mover_settings *s = m->settings;
    hm_cast_hit below = hm_shape_cast(m, m->position, hm_mul(s->up, -2 * s->gap * (1 + s->steepest)));
    if (!below.collider)
        return;
    hm_surface_estimate surface = hm_sample_surface(m, &below, HM_FAR_REACH);
    hm_vec2 normal;
    if (hm_is_floor(m, &below, &surface, &normal))
        hm_stand(m, &below, normal);
}

static void move_itself(hm_mover_context *m, hm_vec2 move) {
    if (m->was_on_floor && !is_rising(m)) {
        double distance = hm_dot(move, m->settings->across), left = hm_walk(m, distance);
        if (m->mover.on_floor)
            return;
        move = distance != 0 ? hm_mul(move, left / distance) : move;
    }
    if (!m->was_on_floor && !is_rising(m) && hm_has_up(m) && move.x == 0 && move.y == 0) {
        find_floor(m);
        return;
    }
    double left = hm_slide(m, move);
    if (m->mover.on_floor && left != 0)
        hm_slide(m, hm_mul(m->settings->across, hm_walk(m, left)));
}

/// A foothold that is too narrow for a floor may still be one that it cannot slide off. It would land there and lose
/// it by turns.
static void keep_standing(hm_mover_context *m, hm_vec2 start, hm_vec2 normal) {
    if (m->mover.on_floor || !m->mover.on_wall || is_rising(m) || hm_distance_between(start, m->position) > 0)
        return;
    hm_cast_hit below = hm_shape_cast(m, start, hm_mul(m->settings->up, -4 * m->settings->gap));
    if (below.collider)
        hm_stand(m, &below, normal), m->position = start;
}

/// Returns whether the character is free.
static bool run_stages(hm_mover_context *m, double time_step) {
    if (m->is_overrun || !hm_depenetrate(m))
        return false;
    if (m->was_on_floor && m->settings->one_way_layers)
        hm_meet_one_way_floor(m, time_step);
    hm_vec2 start = m->position, move = hm_mul(m->mover.velocity, time_step);
    move_itself(m, move);
    if (!hm_settle(m, start, move))
        return false;
    if (m->was_on_floor)
        keep_standing(m, start, m->support.normal);
    return true;
}

void hm_finish_mover(hm_mover_context *m, double time_step) {
    hm_mover *after = &m->mover;
    hm_neighborhood neighborhood;
    if (hm_gather_neighborhood(&neighborhood, m, hm_mul(after->velocity, time_step)))
        m->neighborhood = &neighborhood;
    after->stuck = !run_stages(m, time_step);
    m->neighborhood = NULL;
    if (after->stuck) {
        after->on_floor = false, after->velocity = hm_v2(0, 0);
        after->floor = (hm_surface){m->support.body, hm_add(m->position, m->settings->foot), m->support.normal};
    } else if (after->on_floor) {
        after->velocity = hm_flatten(after->velocity, m->settings->up);
    } else {
        after->floor = (hm_surface){0};
    }
    hm_go_to(m, m->position);
    after->pose.position = m->position;
}
