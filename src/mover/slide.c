// Moves through the air, and along whatever is in the way.
#include "mover/surface.h"

/// How many surfaces one move may meet. What is left of it after that is dropped.
enum { MAX_HITS = 32 };

/// v without any part that presses into a surface.
static hm_vec2 stop(hm_vec2 v, hm_vec2 normal) { return hm_dot(v, normal) < 0 ? hm_flatten(v, normal) : v; }

/// In a corner the way off one surface may lead a little into the other.
static hm_vec2 stand_off(const hm_mover_context *m, hm_vec2 from, hm_vec2 normal) {
    hm_vec2 way = hm_mul(normal, HM_CLEARANCE * m->settings->roughness);
    hm_cast_hit out = hm_shape_cast(m, from, way);
    return out.collider ? hm_shape_cast(m, out.position, hm_flatten(hm_mul(way, 1 - out.time), out.normal)).position
                        : out.position;
}

/// Passes over stair steps: out along the normal, along the surface, and back.
/// Only with a long way open may that lose ground, or the character would climb out of a pit and drop back in for ever.
static hm_cast_hit glide(hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 normal, hm_vec2 move, bool is_open) {
    hm_vec2 shift = stop(move, normal);
    hm_vec2 out = stand_off(m, hit->position, normal);
    hm_cast_hit along = hm_shape_cast(m, out, shift);
    // It keeps to a surface that it presses into, even where that falls away a little.
    double lift = hm_distance_between(hit->position, out),
           extra = hm_dot(move, normal) < 0 ? m->settings->roughness : 0;
    hm_cast_hit back = hm_shape_cast(m, along.position, hm_mul(normal, -(lift + extra)));
    hm_vec2 end = back.collider ? back.position : hm_along(back.position, normal, extra);
    double gain = hm_dot(hm_sub(end, hit->position), hm_normalize(move));
    if (along.collider ? gain < HM_LEAST_MOVE : !is_open && gain < -HM_LEAST_MOVE)
        return *hit;
    m->is_gliding = is_open && !along.collider;
    if (back.collider)
        hm_note_contact(m, end, back.normal);
    hm_cast_hit rest = hm_shape_cast(m, end, hm_mul(shift, 1 - along.time));
    rest.time = along.time + rest.time * (1 - along.time);
    return rest;
}

static hm_cast_hit follow_exactly(const hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 move) {
    hm_vec2 shift = hm_flatten(move, hit->normal);
    return hm_length(shift) > hm_length(move) * HM_LEAST_TILT ? hm_shape_cast(m, hit->position, shift) : *hit;
}

/// At a corner, such as a doorway's, the smoothed normal mixes two faces. The one that was hit may lead on by itself.
static bool is_open_along(const hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 move) {
    hm_vec2 way = hm_flatten(move, hit->normal);
    if (hm_length(way) < hm_length(move) / 16)
        return false;
    way = hm_mul(hm_normalize(way), HM_FAR_REACH * m->settings->roughness);
    hm_cast_hit end = hm_shape_cast(m, hit->position, way);
    // The other side of a passage may turn it a little.
    hm_vec2 onward = hm_flatten(way, end.normal);
    return !end.collider || (hm_dot(onward, way) > hm_dot(way, way) / 2 && hm_dot(onward, move) > 0 &&
                             !hm_shape_cast(m, end.position, onward).collider);
}

static hm_cast_hit follow_steps(hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface,
                                hm_vec2 move, bool is_far) {
    hm_vec2 direction = hm_normalize(move);
    if (is_far && hm_is_corner(m, surface) && is_open_along(m, hit, move))
        return follow_exactly(m, hit, move);
    double gains[2] = {hm_dot(surface->sides[0], direction), hm_dot(surface->sides[1], direction)};
    int side = gains[1] > gains[0];
    double gain = surface->is_concave ? gains[side] : fabs(gains[1] - gains[0]) / 2;
    // A gain of less than a stair step may be noise, and following that would shake the character.
    if (gain >= m->settings->roughness && gains[side] > 0) {
        bool is_open =
            !surface->is_shut[side] && hm_length(surface->sides[side]) >= (HM_FAR_REACH - 1) * m->settings->roughness;
        hm_cast_hit end =
            glide(m, hit, surface->is_concave ? hm_side_normal(surface, side) : surface->overall, move, is_open);
        if (hm_distance_between(hit->position, end.position) > 0)
            return end;
    } else if (gain <= 0 && surface->is_concave && is_far) {
        hm_surface_estimate close = hm_sample_surface(m, hit, HM_NEAR_REACH);
        return close.is_exact ? follow_exactly(m, hit, move) : follow_steps(m, hit, &close, move, false);
    }
    bool is_backward = gain > 0 && hm_dot(hm_flatten(move, hit->normal), surface->sides[side]) <= 0;
    return is_backward || (surface->is_straight && gain < m->settings->roughness) ? *hit : follow_exactly(m, hit, move);
}

hm_cast_hit hm_follow_surface(hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface,
                              hm_vec2 move) {
    hm_cast_hit here = *hit;
    here.time = 0;
    return surface->is_exact ? follow_exactly(m, &here, move) : follow_steps(m, &here, surface, move, true);
}

/// The gap that it kept from a wall may be all that stops it entering a passage of exactly its own width.
static bool squeeze_past(const hm_mover_context *m, hm_cast_hit *hit, hm_vec2 move) {
    hm_vec2 sideways = hm_mul(hm_normalize(hm_perp(move)), 2 * m->settings->gap);
    for (int side = -1; side <= 1; side += 2) {
        hm_cast_hit beside = hm_shape_cast(m, hit->position, hm_mul(sideways, side));
        if (!beside.collider || beside.time == 0)
            continue;
        hm_cast_hit onward = hm_shape_cast(m, beside.position, move);
        if (!onward.collider ||
            hm_distance_between(beside.position, onward.position) > m->settings->roughness + 2 * m->settings->gap) {
            *hit = onward;
            return true;
        }
    }
    return false;
}

/// Reports a wall or a ceiling, and takes what it stops from the velocity. Returns whether it changed the move too.
static bool meet_side(hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface, hm_vec2 *move) {
    if (!hm_report_side(m, hit, surface->normal) || !hm_has_up(m)) {
        m->mover.velocity = stop(m->mover.velocity, surface->normal);
        return false;
    }
    // Pushing at a wall must not lift the character or slow its fall, however the wall leans.
    hm_vec2 level = hm_mul(m->settings->across, copysign(1, hm_dot(surface->normal, m->settings->across)));
    m->mover.velocity = stop(m->mover.velocity, level);
    if (hm_dot(*move, level) >= -HM_LEAST_TILT * hm_length(*move))
        return false;
    *move = hm_flatten(*move, level);
    return true;
}

/// A floor's stair step may be what it met. Then its tread is just below.
static bool land(hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 normal) {
    if (hm_dot(hit->normal, m->settings->up) > HM_LEAST_TILT) {
        hm_stand(m, hit, normal);
        return true;
    }
    hm_cast_hit tread =
        hm_shape_cast(m, hit->position, hm_mul(m->settings->up, -(m->settings->riser + m->settings->roughness)));
    if (!tread.collider)
        return false;
    hm_surface_estimate surface = hm_sample_surface(m, &tread, HM_FAR_REACH);
    if (!hm_is_floor(m, &tread, &surface, &normal))
        return false;
    hm_stand(m, &tread, normal);
    return true;
}

/// Whatever ends a fall is a floor, or a character could hang where it can neither fall nor jump.
static bool rests_on(hm_mover_context *m, hm_vec2 at, hm_vec2 move) {
    if (hm_dot(hm_normalize(move), m->settings->up) > HM_LEAST_TILT - 1)
        return false;
    hm_cast_hit below = hm_shape_cast(m, at, hm_mul(m->settings->up, -m->settings->gap));
    if (below.collider)
        hm_stand(m, &below, m->settings->up);
    return below.collider != NULL;
}

double hm_slide(hm_mover_context *m, hm_vec2 move) {
    hm_cast_hit hit = hm_shape_cast(m, m->position, move);
    for (int count = 0, stalls = 0; hit.collider && count < MAX_HITS; count++) {
        move = hm_mul(move, 1 - hit.time);
        hm_go_to(m, hit.position);
        hm_surface_estimate surface = hm_sample_surface(m, &hit, HM_FAR_REACH);
        hm_vec2 normal;
        bool is_floor = hm_is_floor(m, &hit, &surface, &normal);
        if (is_floor && hm_dot(m->mover.velocity, m->settings->up) <= 0 && land(m, &hit, normal)) {
            m->is_halted = fabs(hm_dot(move, m->settings->across)) <= HM_LEAST_TILT * hm_length(move);
            return hm_dot(move, m->settings->across);
        }
        if (!is_floor && (hm_correct_corner(m, &hit, &surface, move) || hm_enter_doorway(m, &hit, &surface, &move))) {
            hit = hm_shape_cast(m, m->position, move);
            continue;
        }
        hm_note_contact(m, hit.position, hit.normal);
        if (!is_floor && meet_side(m, &hit, &surface, &move)) {
            hit = hm_shape_cast(m, hit.position, move);
            continue;
        }
        hm_cast_hit next = hm_follow_surface(m, &hit, &surface, move);
        // One surface may end just where the next begins, so it takes two that give no way to make a dead end.
        stalls = next.collider && hm_distance_between(hit.position, next.position) < HM_LEAST_MOVE ? stalls + 1 : 0;
        if (stalls >= 2 && !squeeze_past(m, &next, move)) {
            if (!is_floor)
                m->mover.velocity = stop(m->mover.velocity, hm_neg(hm_normalize(move)));
            hm_halt(m, move);
            if (rests_on(m, hit.position, move))
                return 0;
            break;
        }
        hit = next;
    }
    hm_go_to(m, hit.position);
    return 0;
}
