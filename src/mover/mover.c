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

/// For a character that is free. Returns whether it still is.
static bool run_stages(hm_mover_context *m, double time_step) {
    if (m->was_on_floor && m->settings->one_way_layers)
        hm_meet_one_way_floor(m, time_step);
    hm_vec2 start = m->position, velocity = m->mover.velocity;
    if (!hm_move_itself(m, time_step))
        return false;
    hm_break_cycle(m, start, velocity, time_step);
    return true;
}

static void finish(hm_mover_context *m, bool is_free) {
    hm_mover *after = &m->mover;
    after->stuck = !is_free;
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

/// What is known of a character before its own move.
typedef enum readiness { MAY_NEED_CARRYING, MAY_BE_BURIED, READY } readiness;

/// Finishes the step, unless the character first has to be carried or freed: then it returns which. Those two need much
/// stack, so they run without the neighborhood, and this is not inlined.
static HM_NOINLINE readiness try_finishing(hm_mover_context *m, readiness known, double time_step) {
    hm_neighborhood neighborhood;
    bool needs_rest = known == MAY_NEED_CARRYING;
    if (hm_gather_neighborhood(&neighborhood, m, hm_mul(m->mover.velocity, time_step), needs_rest))
        m->neighborhood = &neighborhood;
    else if (needs_rest)
        return MAY_NEED_CARRYING;
    bool is_ready = known == READY || m->is_overrun || hm_release_if_free(m, NULL);
    bool is_free = is_ready && !m->is_overrun && run_stages(m, time_step);
    m->neighborhood = NULL;
    if (!is_ready)
        return MAY_BE_BURIED;
    finish(m, is_free);
    return READY;
}

static void free_and_finish(hm_mover_context *m, double time_step) {
    if (hm_depenetrate(m))
        try_finishing(m, READY, time_step);
    else
        finish(m, false);
}

void hm_finish_mover(hm_mover_context *m, double time_step) {
    if (try_finishing(m, MAY_BE_BURIED, time_step) != READY)
        free_and_finish(m, time_step);
}

void hm_carry_and_finish_mover(hm_mover_context *m, double time_step) {
    hm_candidate support;
    bool rides = m->surroundings->find(m->surroundings, m->support.body, &support) == HM_PRESENT && support.has_moved;
    readiness found = rides ? MAY_NEED_CARRYING : try_finishing(m, MAY_NEED_CARRYING, time_step);
    if (found == MAY_BE_BURIED) {
        free_and_finish(m, time_step);
    } else if (found == MAY_NEED_CARRYING) {
        if (time_step > 0)
            hm_carry(m);
        hm_finish_mover(m, time_step);
    }
}
