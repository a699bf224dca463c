// The character's own move: a walk, a flight, or one and then the other.
#include "mover/surface.h"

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

static void walk_and_slide(hm_mover_context *m, hm_vec2 move) {
    if (m->was_on_floor && !hm_is_rising(m)) {
        double distance = hm_dot(move, m->settings->across), left = hm_walk(m, distance);
        if (m->mover.on_floor)
            return;
        move = distance != 0 ? hm_mul(move, left / distance) : move;
    }
    if (!m->was_on_floor && !hm_is_rising(m) && hm_has_up(m) && move.x == 0 && move.y == 0) {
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
    if (m->mover.on_floor || !m->mover.on_wall || hm_is_rising(m) || hm_distance_between(start, m->position) > 0)
        return;
    hm_cast_hit below = hm_shape_cast(m, start, hm_mul(m->settings->up, -4 * m->settings->gap));
    if (below.collider)
        hm_stand(m, &below, normal), m->position = start;
}

bool hm_move_itself(hm_mover_context *m, double time_step) {
    hm_vec2 start = m->position, move = hm_mul(m->mover.velocity, time_step);
    walk_and_slide(m, move);
    if (!hm_settle(m, start, move))
        return false;
    if (m->was_on_floor)
        keep_standing(m, start, m->support.normal);
    return true;
}
