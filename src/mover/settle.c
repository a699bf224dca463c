// Where a step ends: a gap away from what the character touched, and still outside if the game stores floats.
#include "mover/trip.h"

#include <string.h>

/// In px. The greatest is the gap at 2^24, where the promise of accuracy ends.
static const double LEAST_GAP = 1.0 / 64, GREATEST_GAP = 4;

/// The distance between floats of this size.
static double float_step(double value) {
    float size = (float)hm_max(fabs(value), 1);
    uint32_t bits;
    memcpy(&bits, &size, sizeof bits);
    bits &= 0x7f800000u;
    memcpy(&size, &bits, sizeof size);
    return (double)size * 0x1p-23;
}

double hm_gap_at(hm_vec2 at) {
    return hm_clamp(2 * float_step(hm_max(fabs(at.x), fabs(at.y))), LEAST_GAP, GREATEST_GAP);
}

void hm_note_graze(hm_trip *trip, hm_vec2 at, hm_vec2 normal) {
    if (hm_dot(normal, trip->grazes[0].normal) < 1 - HM_LEAST_TILT)
        trip->grazes[1] = trip->grazes[0];
    trip->grazes[0] = (hm_graze){at, normal};
}

/// Moves along a direction until it is the gap from a contact. In a tight place it takes the middle.
static void back_off(hm_trip *trip, hm_graze graze, hm_vec2 direction) {
    double height = hm_dot(hm_sub(trip->at, graze.at), graze.normal), rate = hm_dot(direction, graze.normal);
    if (rate <= 0 || height >= trip->gap || height < -HM_LEAST_MOVE)
        return;
    double wanted = (trip->gap - height) / hm_max(rate, 0.5);
    double room = hm_probe(trip, trip->at, hm_mul(direction, 2 * wanted)).time;
    trip->at = hm_along(trip->at, direction, wanted * room);
}

/// It is swept, since far out a float step is as wide as a thin wall. A probe may end a hair from where it was sent.
static bool can_shift(const hm_trip *trip, hm_vec2 from, hm_vec2 to) {
    return !hm_probe(trip, from, hm_sub(to, from)).collider && !hm_burier(trip, to);
}

/// Keeps a position if rounding leaves it free, and otherwise takes the nearest free one that floats can hold.
static bool fit_floats(hm_trip *trip, hm_vec2 at) {
    hm_vec2 rounded = hm_as_floats(at), step = hm_v2(float_step(at.x), float_step(at.y));
    if (can_shift(trip, at, rounded)) {
        trip->at = at;
        return true;
    }
    double nearest = INFINITY;
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            hm_vec2 other = hm_as_floats(hm_add(rounded, hm_v2(column * step.x, row * step.y)));
            if (hm_way_length(at, other) < nearest && can_shift(trip, at, other))
                nearest = hm_way_length(at, other), trip->at = other;
        }
    }
    return nearest < INFINITY;
}

/// One at rest stays exactly where it was, whatever the rounding of its contacts and of the game's floats. One that
/// presses on something is never set back by the gap, or it would go to and fro within it.
static bool stays_put(const hm_trip *trip, hm_vec2 start, hm_vec2 move) {
    hm_vec2 gone = hm_sub(trip->at, start);
    if (trip->is_displaced || hm_length(gone) > 4 * trip->gap)
        return false;
    // Wedged against a steep face, a long way up or down is only a little way from it.
    bool is_upright = trip->mover.on_floor && fabs(hm_dot(gone, trip->across)) < HM_LEAST_MOVE;
    if (trip->is_halted && (is_upright ? fabs(hm_dot(gone, trip->ground.normal)) : hm_length(gone)) < 0.75 * trip->gap)
        return true;
    if (trip->is_gliding || !(trip->mover.on_wall || trip->mover.on_ceiling))
        return false;
    return hm_dot(gone, trip->retreat) > 0 || hm_dot(gone, move) <= 0;
}

bool hm_settle(hm_trip *trip, hm_vec2 start, hm_vec2 move) {
    // Straight up from a floor, so that it does not creep along a slope.
    if (trip->mover.on_floor)
        back_off(trip, trip->ground, trip->up);
    for (int i = 0; i < 2; i++) {
        // Going in one way and out another would make it creep, where it presses on something in step after step.
        bool can_retreat = hm_dot(trip->retreat, trip->grazes[i].normal) > HM_LEAST_TILT;
        back_off(trip, trip->grazes[i], can_retreat ? trip->retreat : trip->grazes[i].normal);
    }

    hm_vec2 end = trip->at;
    return (stays_put(trip, start, move) && fit_floats(trip, start)) || fit_floats(trip, end) ||
           fit_floats(trip, start) || hm_escape_to_floats(trip);
}
