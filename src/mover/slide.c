// Moves through the air, and along whatever is in the way.
#include "mover/lay.h"

/// How many surfaces one move may meet. What is left of it after that is dropped.
enum { MAX_TOUCHES = 32 };

/// In stair steps: how far off a surface the character goes to pass over them.
static const double CLEARANCE = 1.5;

/// v without any part that presses into a surface.
static hm_vec2 stop(hm_vec2 v, hm_vec2 normal) { return hm_dot(v, normal) < 0 ? hm_flatten(v, normal) : v; }

/// In a corner the way off one surface may lead a little into the other.
static hm_vec2 stand_off(const hm_trip *trip, hm_vec2 from, hm_vec2 normal) {
    hm_vec2 way = hm_mul(normal, CLEARANCE * trip->roughness);
    hm_touch out = hm_probe(trip, from, way);
    return out.collider ? hm_probe(trip, out.at, hm_flatten(hm_mul(way, 1 - out.time), out.normal)).at : out.at;
}

/// Passes over stair steps: out along the normal, along the surface, and back.
/// Only with a long way open may that lose ground, or the character would climb out of a pit and drop back in for ever.
static hm_touch glide(hm_trip *trip, const hm_touch *touch, hm_vec2 normal, hm_vec2 move, bool is_open) {
    hm_vec2 shift = stop(move, normal);
    hm_vec2 out = stand_off(trip, touch->at, normal);
    hm_touch along = hm_probe(trip, out, shift);
    // It keeps to a surface that it presses into, even where that falls away a little.
    double lift = hm_way_length(touch->at, out), extra = hm_dot(move, normal) < 0 ? trip->roughness : 0;
    hm_touch back = hm_probe(trip, along.at, hm_mul(normal, -(lift + extra)));
    hm_vec2 end = back.collider ? back.at : hm_along(back.at, normal, extra);
    double gain = hm_dot(hm_sub(end, touch->at), hm_normalize(move));
    if (along.collider ? gain < HM_LEAST_MOVE : !is_open && gain < -HM_LEAST_MOVE)
        return *touch;
    trip->is_gliding = is_open && !along.collider;
    if (back.collider)
        hm_note_graze(trip, end, back.normal);
    hm_touch rest = hm_probe(trip, end, hm_mul(shift, 1 - along.time));
    rest.time = along.time + rest.time * (1 - along.time);
    return rest;
}

static hm_touch slip_exactly(const hm_trip *trip, const hm_touch *touch, hm_vec2 move) {
    hm_vec2 shift = hm_flatten(move, touch->normal);
    return hm_length(shift) > hm_length(move) * HM_LEAST_TILT ? hm_probe(trip, touch->at, shift) : *touch;
}

static hm_touch slip_over_steps(hm_trip *trip, const hm_touch *touch, const hm_lay *lay, hm_vec2 move, bool is_far) {
    hm_vec2 direction = hm_normalize(move);
    double gains[2] = {hm_dot(lay->sides[0], direction), hm_dot(lay->sides[1], direction)};
    int side = gains[1] > gains[0];
    double gain = lay->is_hollow ? gains[side] : fabs(gains[1] - gains[0]) / 2;
    // A gain of less than a stair step may be noise, and following that would shake the character.
    if (gain >= trip->roughness && gains[side] > 0) {
        bool is_open = !lay->is_shut[side] && hm_length(lay->sides[side]) >= (HM_FEEL_FAR - 1) * trip->roughness;
        hm_touch end = glide(trip, touch, lay->is_hollow ? hm_side_normal(lay, side) : lay->overall, move, is_open);
        if (hm_way_length(touch->at, end.at) > 0)
            return end;
    } else if (gain <= 0 && lay->is_hollow && is_far) {
        hm_lay close = hm_feel(trip, touch, HM_FEEL_NEAR);
        return close.is_exact ? slip_exactly(trip, touch, move) : slip_over_steps(trip, touch, &close, move, false);
    }
    bool is_backward = gain > 0 && hm_dot(hm_flatten(move, touch->normal), lay->sides[side]) <= 0;
    return is_backward || (lay->is_straight && gain < trip->roughness) ? *touch : slip_exactly(trip, touch, move);
}

hm_touch hm_slip(hm_trip *trip, const hm_touch *touch, const hm_lay *lay, hm_vec2 move) {
    hm_touch here = *touch;
    here.time = 0;
    return lay->is_exact ? slip_exactly(trip, &here, move) : slip_over_steps(trip, &here, lay, move, true);
}

/// The gap that it kept from a wall may be all that stops it entering a passage of exactly its own width.
static bool squeeze_past(const hm_trip *trip, hm_touch *touch, hm_vec2 move) {
    hm_vec2 sideways = hm_mul(hm_normalize(hm_perp(move)), 2 * trip->gap);
    for (int side = -1; side <= 1; side += 2) {
        hm_touch beside = hm_probe(trip, touch->at, hm_mul(sideways, side));
        if (!beside.collider || beside.time == 0)
            continue;
        hm_touch onward = hm_probe(trip, beside.at, move);
        if (!onward.collider || hm_way_length(beside.at, onward.at) > trip->roughness + 2 * trip->gap) {
            *touch = onward;
            return true;
        }
    }
    return false;
}

/// Reports a wall or a ceiling, and takes what it stops from the velocity. Returns whether it changed the move too.
static bool meet_side(hm_trip *trip, const hm_touch *touch, const hm_lay *lay, hm_vec2 *move) {
    if (!hm_report_side(trip, touch, lay->normal) || !hm_has_up(trip) || trip->is_shoved) {
        trip->mover.velocity = stop(trip->mover.velocity, lay->normal);
        return false;
    }
    // Pushing at a wall must not lift the character or slow its fall, however the wall leans.
    hm_vec2 level = hm_mul(trip->across, copysign(1, hm_dot(lay->normal, trip->across)));
    trip->mover.velocity = stop(trip->mover.velocity, level);
    if (hm_dot(*move, level) >= -HM_LEAST_TILT * hm_length(*move))
        return false;
    *move = hm_flatten(*move, level);
    return true;
}

/// A floor's stair step may be what it met. Then its tread is just below.
static bool land(hm_trip *trip, const hm_touch *touch, hm_vec2 normal) {
    if (hm_dot(touch->normal, trip->up) > HM_LEAST_TILT) {
        hm_stand(trip, touch, normal);
        return true;
    }
    hm_touch tread = hm_probe(trip, touch->at, hm_mul(trip->up, -(trip->riser + trip->roughness)));
    if (!tread.collider)
        return false;
    hm_lay lay = hm_feel(trip, &tread, HM_FEEL_FAR);
    if (!hm_is_floor(trip, &tread, &lay, &normal))
        return false;
    hm_stand(trip, &tread, normal);
    return true;
}

/// Whatever ends a fall is a floor, or a character could hang where it can neither fall nor jump.
static bool rests_on(hm_trip *trip, hm_vec2 at, hm_vec2 move) {
    if (trip->is_shoved || hm_dot(hm_normalize(move), trip->up) > HM_LEAST_TILT - 1)
        return false;
    hm_touch below = hm_probe(trip, at, hm_mul(trip->up, -trip->gap));
    if (below.collider)
        hm_stand(trip, &below, trip->up);
    return below.collider != NULL;
}

double hm_fly(hm_trip *trip, hm_vec2 move) {
    hm_touch touch = hm_probe(trip, trip->at, move);
    for (int count = 0, stalls = 0; touch.collider && count < MAX_TOUCHES; count++) {
        move = hm_mul(move, 1 - touch.time);
        hm_lay lay = hm_feel(trip, &touch, HM_FEEL_FAR);
        hm_vec2 normal;
        bool is_floor = hm_is_floor(trip, &touch, &lay, &normal);
        if (is_floor && hm_dot(trip->mover.velocity, trip->up) <= 0 && land(trip, &touch, normal)) {
            trip->is_halted = fabs(hm_dot(move, trip->across)) <= HM_LEAST_TILT * hm_length(move);
            return hm_dot(move, trip->across);
        }
        hm_note_graze(trip, touch.at, touch.normal);
        if (!is_floor && meet_side(trip, &touch, &lay, &move)) {
            touch = hm_probe(trip, touch.at, move);
            continue;
        }
        hm_touch next = hm_slip(trip, &touch, &lay, move);
        // One surface may end just where the next begins, so it takes two that give no way to make a dead end.
        stalls = next.collider && hm_way_length(touch.at, next.at) < HM_LEAST_MOVE ? stalls + 1 : 0;
        if (stalls >= 2 && !squeeze_past(trip, &next, move)) {
            if (!is_floor)
                trip->mover.velocity = stop(trip->mover.velocity, hm_neg(hm_normalize(move)));
            hm_halt(trip, move);
            if (rests_on(trip, touch.at, move))
                return 0;
            break;
        }
        touch = next;
    }
    trip->at = touch.at;
    return 0;
}
