#include "mover/one_way.h"

/// How far down the unit normal of a stair step's riser can point: that of a body turned by an eighth of a turn.
static const double MAX_OVERHANG = 0.7072;

/// How many times a foot is swept anew on its way through one body.
enum { MAX_PASSES = 256 };

bool hm_foot_overlaps(const hm_mover_context *m, hm_vec2 position, const hm_collider *body) {
    hm_collider foot = hm_put_at(&m->settings->foot_shape, position);
    return hm_overlap(&foot, body);
}

/// Whether the edge that the foot meets is part of the body's top. An upright edge is if it is a stair step.
/// translation is relative to the body.
static bool is_top(const hm_mover_context *m, hm_vec2 position, hm_vec2 translation, hm_vec2 normal,
                   const hm_collider *body) {
    double rise = hm_dot(normal, m->settings->up), slack = m->settings->roughness / 4;
    if (hm_is_upward(m, normal))
        return true;
    // The stair steps of a tilted body overhang. They must not stop a jump from below.
    bool overhangs = rise < -HM_LEAST_TILT;
    double approach = -hm_dot(hm_flatten(translation, m->settings->up), normal);
    if (overhangs && (rise < -MAX_OVERHANG || approach <= hm_max(hm_dot(translation, m->settings->up), 0)))
        return false;
    double height = m->is_walking ? m->settings->step_height : m->settings->riser;
    hm_vec2 above = hm_along(hm_along(position, normal, -slack), m->settings->up, height + HM_LEAST_MOVE);
    if (hm_foot_overlaps(m, above, body))
        return false;
    hm_collider before = hm_put_at(&m->settings->foot_shape, hm_along(position, normal, slack));
    return (m->is_walking && !overhangs) ||
           hm_sweep(&before, &(hm_motion){hm_mul(m->settings->up, -height), 0}, body, NULL, NULL);
}

/// One body may hold many platforms, so a foot that passes through one goes on to look for the next.
bool hm_sweep_foot(const hm_mover_context *m, hm_vec2 from, hm_vec2 translation, const hm_moving_body *body,
                   hm_interval times, hm_impact *impact) {
    hm_vec2 carried = hm_displacement(body, hm_add(from, m->settings->foot), times);
    hm_vec2 relative = hm_sub(translation, carried);
    double skip = hm_max(m->settings->roughness / 2 / hm_length(relative), 1.0 / MAX_PASSES),
           span = times.to - times.from;
    for (double done = 0; done < 1;) {
        hm_collider foot = hm_put_at(&m->settings->foot_shape, hm_along(from, translation, done));
        hm_interval rest = {times.from + span * done, times.to};
        if (!hm_sweep_during(&foot, hm_mul(translation, 1 - done), body, rest, impact))
            return false;
        impact->time = done + impact->time * (1 - done);
        // On its way out it may still be in touch.
        bool is_leaving = done > 0 && hm_dot(relative, impact->normal) > 0;
        hm_collider met = hm_moving_body_at(body, times.from + span * impact->time);
        if (!impact->started_inside && !is_leaving &&
            is_top(m, hm_along(from, translation, impact->time), relative, impact->normal, &met))
            return true;
        done = impact->time + skip;
    }
    return false;
}
