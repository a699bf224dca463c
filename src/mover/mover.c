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
    // In short pieces, which gcc clears with vector stores. For the whole it uses an instruction that is slow to start.
    enum { PIECE = 80 };
    HM_UNROLL for (size_t at = 0; at + PIECE <= sizeof *m; at += PIECE) memset((char *)m + at, 0, PIECE);
    memset((char *)(m + 1) - PIECE, 0, PIECE);
    m->settings = settings, m->surroundings = surroundings, m->time = 1;
    m->is_held = is_still_stuck(before, settings), m->position = before->pose.position;
    m->mover.shape = before->shape, m->mover.pose = before->pose, m->mover.velocity = before->velocity;
    m->was_on_floor = before->on_floor && hm_has_up(m) && !m->is_held;
    m->may_be_spawn = !m->was_on_floor && !m->is_held;
    if (!m->may_be_spawn)
        m->support = before->floor;
}

/// Returns whether the character is free.
static bool run_stages(hm_mover_context *m, double time_step) {
    if (m->is_overrun || !hm_depenetrate(m))
        return false;
    if (m->was_on_floor && m->settings->one_way_layers)
        hm_meet_one_way_floor(m, time_step);
    hm_vec2 start = m->position, velocity = m->mover.velocity;
    if (!hm_move_itself(m, time_step))
        return false;
    hm_break_cycle(m, start, velocity, time_step);
    return true;
}

static void finish_among(hm_mover_context *m, const hm_neighborhood *neighborhood, double time_step) {
    hm_mover *after = &m->mover;
    m->neighborhood = neighborhood;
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

static void gather_and_finish(hm_mover_context *m, hm_neighborhood *storage, double time_step) {
    bool is_gathered = hm_gather_neighborhood(storage, m, hm_mul(m->mover.velocity, time_step), false);
    finish_among(m, is_gathered ? storage : NULL, time_step);
}

void hm_finish_mover(hm_mover_context *m, double time_step) {
    hm_neighborhood neighborhood;
    gather_and_finish(m, &neighborhood, time_step);
}

void hm_carry_and_finish_mover(hm_mover_context *m, double time_step) {
    hm_neighborhood neighborhood;
    hm_candidate support;
    bool rides = m->surroundings->find(m->surroundings, m->support.body, &support) == HM_PRESENT && support.has_moved;
    if (!rides && hm_gather_neighborhood(&neighborhood, m, hm_mul(m->mover.velocity, time_step), true)) {
        finish_among(m, &neighborhood, time_step);
        return;
    }
    if (time_step > 0)
        hm_carry(m);
    gather_and_finish(m, &neighborhood, time_step);
}
