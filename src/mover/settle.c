// Where a step ends: a gap away from what the character touched, and still outside if the game stores floats.
#include "mover/context.h"

void hm_note_contact(hm_mover_context *m, hm_vec2 position, hm_vec2 normal) {
    if (hm_dot(normal, m->contacts[0].normal) < 1 - HM_LEAST_TILT)
        m->contacts[1] = m->contacts[0];
    m->contacts[0] = (hm_contact_plane){position, normal};
}

/// Moves along a direction until it is the gap from a contact. In a tight place it takes the middle.
static void back_off(hm_mover_context *m, hm_contact_plane plane, hm_vec2 direction) {
    double height = hm_dot(hm_sub(m->position, plane.position), plane.normal), rate = hm_dot(direction, plane.normal);
    if (rate <= 0 || height >= m->settings->gap || height < -HM_LEAST_MOVE)
        return;
    double wanted = (m->settings->gap - height) / hm_max(rate, 0.5);
    hm_vec2 end = m->position;
    m->position = hm_advance(m, &end, hm_mul(direction, 2 * wanted)) ? hm_mul(hm_add(m->position, end), 0.5)
                                                                     : hm_along(m->position, direction, wanted);
}

/// Keeps a position if rounding leaves it free, and otherwise takes the nearest free one that floats can hold. The way
/// there is swept, since far out a float step is as wide as a thin wall.
static bool fit_floats(hm_mover_context *m, hm_vec2 at) {
    hm_vec2 rounded = hm_as_floats(at);
    if (hm_can_reach(m, at, rounded)) {
        m->position = at;
        return true;
    }
    hm_vec2 step = {hm_float_step(at.x), hm_float_step(at.y)};
    double nearest = INFINITY;
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            hm_vec2 other = hm_as_floats(hm_add(rounded, hm_v2(column * step.x, row * step.y)));
            if (hm_distance_between(at, other) < nearest && hm_can_reach(m, at, other))
                nearest = hm_distance_between(at, other), m->position = other;
        }
    }
    return nearest < INFINITY;
}

/// One at rest stays exactly where it was, whatever the rounding of its contacts and of the game's floats. One that
/// presses on something is never set back by the gap, or it would go to and fro within it.
static bool stays_put(const hm_mover_context *m, hm_vec2 start, hm_vec2 move) {
    hm_vec2 gone = hm_sub(m->position, start);
    if (m->is_displaced || hm_length(gone) > 4 * m->settings->gap)
        return false;
    // Wedged against a steep face, a long way up or down is only a little way from it.
    bool is_upright = m->mover.on_floor && fabs(hm_dot(gone, m->settings->across)) < HM_LEAST_MOVE;
    if (m->is_halted && (is_upright ? fabs(hm_dot(gone, m->ground.normal)) : hm_length(gone)) < 0.75 * m->settings->gap)
        return true;
    if (m->is_gliding || !(m->mover.on_wall || m->mover.on_ceiling))
        return false;
    return hm_dot(gone, m->retreat) > 0 || hm_dot(gone, move) <= 0;
}

bool hm_settle(hm_mover_context *m, hm_vec2 start, hm_vec2 move) {
    // Straight up from a floor, so that it does not creep along a slope.
    if (m->mover.on_floor)
        back_off(m, m->ground, m->settings->up);
    for (int i = 0; i < 2 && !hm_equals(m->contacts[i].normal, hm_v2(0, 0)); i++) {
        // Going in one way and out another would make it creep, where it presses on something in step after step.
        bool can_retreat = hm_dot(m->retreat, m->contacts[i].normal) > HM_LEAST_TILT;
        back_off(m, m->contacts[i], can_retreat ? m->retreat : m->contacts[i].normal);
    }

    hm_vec2 end = m->position;
    return (stays_put(m, start, move) && fit_floats(m, start)) || fit_floats(m, end) || fit_floats(m, start) ||
           hm_depenetrate_to_floats(m);
}
