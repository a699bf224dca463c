// A character on a one-way floor: kept on top of it, or sent through.
#include "mover/one_way.h"

/// For a foot that a new frame, a turn or a floor's growth has sunk. Past a step's height only unbroken floor leads on
/// up, since a platform above a gap is another one.
static void rise_onto(hm_mover_context *m, const hm_candidate *floor) {
    const hm_mover_settings *s = m->settings;
    if (hm_shape_cast(m, m->position, hm_mul(s->up, -2 * s->gap)).collider)
        return;
    double height = s->step_height, stride = hm_max(s->roughness, s->max_push / 64);
    for (int i = 1; i * stride <= s->max_push + stride; i++) {
        if (!hm_foot_overlaps(m, hm_along(m->position, s->up, (i - 1) * stride), floor->collider))
            break;
        height = hm_max(height, i * stride);
    }
    hm_vec2 above = hm_shape_cast(m, m->position, hm_mul(s->up, height + s->gap)).position;
    hm_cast_hit top = hm_shape_cast(m, above, hm_sub(m->position, above));
    if (top.body.id == floor->body.id)
        hm_go_to(m, top.position), m->is_displaced = true;
}

/// One step of gravity may be less than the gap, and a ramp or a lift may fall away faster. So the foot goes under the
/// top at once, and the character keeps the downward speed that following the floor gave it.
static void drop(hm_mover_context *m, const hm_candidate *floor, double time_step) {
    const hm_mover_settings *s = m->settings;
    hm_vec2 normal = m->support.normal;
    double tilt = hm_dot(normal, s->across), rise = hm_max(hm_dot(normal, s->up), s->flattest);
    double depth = 2 * s->gap + (fabs(tilt) < HM_LEAST_TILT ? s->roughness / 2 : s->riser + s->roughness);
    hm_mover_context solid = *m;
    solid.ignores_one_way = true;
    hm_cast_hit below = hm_shape_cast(&solid, m->position, hm_mul(s->up, -depth));
    if (below.collider && hm_distance_between(m->position, below.position) <= 2 * s->gap)
        return;
    hm_go_to(m, below.position);
    m->was_on_floor = false, m->is_displaced = true;
    hm_moving_body lift;
    m->surroundings->motion(m->surroundings, floor->body, &lift);
    hm_vec2 lifted = hm_displacement(&lift, hm_add(m->position, s->foot), (hm_interval){0, 1});
    double sinking = hm_dot(m->mover.velocity, s->across) * tilt / rise - hm_dot(lifted, s->up) / time_step;
    if (sinking > 0 && sinking < 0x1p56)
        m->mover.velocity = hm_along(m->mover.velocity, s->up, -sinking);
}

void hm_meet_one_way_floor(hm_mover_context *m, double time_step) {
    hm_candidate floor;
    hm_presence presence = m->surroundings->find(m->surroundings, m->support.body, &floor);
    if (presence == HM_ABSENT || !hm_is_one_way(m, &floor))
        return;
    if (presence == HM_PRESENT)
        rise_onto(m, &floor);
    if ((m->drops || presence == HM_FILTERED_OUT) && time_step > 0 && hm_dot(m->mover.velocity, m->settings->up) <= 0)
        drop(m, &floor, time_step);
}
