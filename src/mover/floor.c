// Tells floors from walls and ceilings. A floor is a gentle slope, a ledge, or anywhere that gravity cannot move from.
#include "mover/surface.h"

#include <hitmask/query.h>

/// In stair steps: how wide a level place on a steep face must be to count as a ledge.
static const double LEDGE_WIDTH = 3;

/// How much more a run rises than the steepest floor does.
static double excess_rise(const hm_mover_context *m, hm_vec2 run) {
    return fabs(hm_dot(run, m->settings->up)) - m->settings->steepest * fabs(hm_dot(run, m->settings->across));
}

/// A run is only known to within a stair step, and gets the benefit of the doubt.
static bool is_gentle(const hm_mover_context *m, hm_vec2 run) {
    return excess_rise(m, run) <= hm_max(m->settings->steepest, 1) * m->settings->roughness + HM_LEAST_MOVE;
}

static bool faces_up(const hm_mover_context *m, hm_vec2 normal) {
    return hm_dot(normal, m->settings->up) >= m->settings->flattest;
}

static bool is_gentle_overall(const hm_mover_context *m, const hm_surface_estimate *surface) {
    return hm_dot(surface->overall, m->settings->up) > 0 && is_gentle(m, hm_sub(surface->sides[1], surface->sides[0]));
}

static bool is_gentle_side(const hm_mover_context *m, const hm_surface_estimate *surface, int side) {
    return hm_dot(hm_side_normal(surface, side), m->settings->up) > 0 && is_gentle(m, surface->sides[side]);
}

/// At a corner, such as the foot of a wall or the top of a cliff, one gentle side is enough.
static bool holds(const hm_mover_context *m, const hm_surface_estimate *surface) {
    return surface->is_straight ? is_gentle_overall(m, surface)
                                : is_gentle_side(m, surface, 0) || is_gentle_side(m, surface, 1);
}

/// At worst, two corners of a straight flight are a tread and a riser apart, across its line.
static bool may_be_gentle(const hm_mover_context *m, hm_vec2 run) {
    return excess_rise(m, run) <= (1 + m->settings->steepest) * m->settings->roughness;
}

static bool may_be_gentle_flight(const hm_mover_context *m, const hm_surface_estimate *surface) {
    return fabs(hm_dot(surface->sides[0], surface->overall)) <= 1.5 * m->settings->roughness &&
           hm_dot(surface->overall, m->settings->up) > 0 &&
           may_be_gentle(m, hm_sub(surface->sides[1], surface->sides[0]));
}

/// A longer run settles a close call, so that a slope of exactly the limit is a floor all the way.
static bool is_slope_on_second_look(const hm_mover_context *m, const hm_cast_hit *hit,
                                    const hm_surface_estimate *surface, hm_vec2 *normal) {
    if (surface->is_exact || !may_be_gentle_flight(m, surface))
        return false;
    hm_surface_estimate wide = hm_sample_surface(m, hit, 2 * HM_FAR_REACH);
    *normal = wide.overall;
    // Each half counts too, since the lower one may reach the level ground at the foot of a steeper slope.
    return may_be_gentle_flight(m, &wide) && may_be_gentle(m, wide.sides[0]) && may_be_gentle(m, wide.sides[1]);
}

static bool is_slope(const hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface,
                     hm_vec2 *normal) {
    *normal = surface->normal;
    if (surface->is_exact)
        return faces_up(m, surface->normal);
    if (!holds(m, surface))
        return false;
    bool is_first_gentle = is_gentle_side(m, surface, 0), is_second_gentle = is_gentle_side(m, surface, 1);
    if (is_first_gentle && is_second_gentle && is_gentle_overall(m, surface)) {
        *normal = surface->overall;
        if (surface->is_straight)
            return true;
    } else if (!surface->is_straight) {
        *normal = hm_side_normal(surface, !is_first_gentle);
    }
    hm_surface_estimate close = hm_sample_surface(m, hit, HM_NEAR_REACH);
    return holds(m, &close);
}

/// This looks at the body itself, so a round foot stands on the corner of a step.
static bool is_ledge(const hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 *normal) {
    if (!faces_up(m, hit->normal) && hm_height_over_foot(m, hit) > m->settings->step_height + HM_LEAST_MOVE)
        return false;
    // It is wider than any stair step of a slope that is too steep, and such a slope rises past the ray's start.
    double width = hm_clamp(1.5 / hm_max(m->settings->steepest, HM_LEAST_TILT), LEDGE_WIDTH, HM_FAR_REACH) *
                   m->settings->roughness;
    double slack = m->settings->roughness / 4,
           above = hm_clamp(width * m->settings->steepest - m->settings->roughness, slack, width);
    for (int side = -1; side <= 1; side += 2) {
        hm_vec2 beside = hm_along(hit->point, m->settings->across, side * width);
        hm_impact impact;
        if (hm_raycast(hm_along(beside, m->settings->up, above), hm_along(beside, m->settings->up, -slack),
                       hit->collider, &impact) &&
            !impact.started_inside && faces_up(m, impact.normal)) {
            *normal = impact.normal;
            return true;
        }
    }
    return false;
}

/// Goes from a point on one tread to the nose of the next. False if no riser is near, or it is too high.
static bool find_next_nose(const hm_mover_context *m, hm_vec2 uphill, double reach, hm_vec2 *at, bool *is_landing) {
    const hm_mover_settings *s = m->settings;
    double slack = s->roughness / 8;
    hm_vec2 from = hm_along(*at, s->up, slack);
    double tread = hm_ray_cast(m, from, hm_mul(uphill, reach));
    *is_landing = tread == 1;
    if (*is_landing)
        return false;
    hm_vec2 top = hm_along(hm_along(from, uphill, tread * reach), s->up, s->step_height);
    double drop = s->step_height * hm_ray_cast(m, hm_along(top, uphill, slack), hm_mul(s->up, -s->step_height));
    *at = hm_along(top, s->up, -drop);
    return drop >= slack - HM_LEAST_MOVE;
}

/// Goes from a nose to the one below. False if the riser is too high, or the tread is wider than reach.
static bool find_lower_nose(const hm_mover_context *m, hm_vec2 uphill, double reach, hm_vec2 *at) {
    const hm_mover_settings *s = m->settings;
    double slack = s->roughness / 8, depth = s->step_height + slack;
    double drop = depth * hm_ray_cast(m, hm_along(*at, uphill, -slack), hm_mul(s->up, -depth));
    hm_vec2 behind = hm_along(hm_along(*at, s->up, -drop), uphill, -reach);
    double clear = hm_ray_cast(m, hm_along(behind, s->up, -slack), hm_mul(uphill, reach));
    *at = hm_along(behind, uphill, clear * reach);
    return drop > slack && drop < depth && clear > 0;
}

/// Stairs may be too coarse to pass for a slope, and too narrow for ledges. The line of their noses is what counts.
static bool is_flight(const hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface,
                      hm_vec2 *normal) {
    const hm_mover_settings *s = m->settings;
    hm_vec2 uphill = hm_mul(s->across, -copysign(1, hm_dot(surface->overall, s->across)));
    hm_vec2 first = hit->point, last = first, next = first;
    double reach = 2 * HM_FAR_REACH * s->roughness;
    bool is_landing = false;
    int count = 0;
    for (; count <= 2 * HM_FAR_REACH && hm_dot(hm_sub(last, first), uphill) < reach; count++, last = next) {
        if (!find_next_nose(m, uphill, reach, &next, &is_landing))
            break;
        first = count == 0 ? next : first;
        if (excess_rise(m, hm_sub(next, first)) > s->step_height)
            return false;
    }
    // At the top there are not two noses ahead.
    if (count < 2 && !(is_landing && find_lower_nose(m, uphill, reach, &first)))
        return false;
    hm_vec2 run = hm_sub(last, first);
    *normal = hm_normalize(hm_perp(hm_dot(run, s->across) > 0 ? hm_neg(run) : run));
    return hm_dot(run, uphill) > 0 && excess_rise(m, run) <= HM_LEAST_MOVE;
}

/// Within a hair counts, since the gap keeps the character a little above the very bottom of a pit.
static bool is_wedged(const hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface) {
    double hair = m->settings->roughness / 4 + 2 * m->settings->gap;
    hm_vec2 fall = hm_mul(m->settings->up, -4 * hair);
    hm_mover_context trial = *m;
    trial.observer = NULL;
    hm_cast_hit end = hm_follow_surface(&trial, hit, surface, fall);
    if (!end.collider || hm_distance_between(hit->position, end.position) >= hair)
        return false;
    hm_surface_estimate next = hm_sample_surface(m, &end, HM_FAR_REACH);
    end = hm_follow_surface(&trial, &end, &next, fall);
    return end.collider && hm_distance_between(hit->position, end.position) < hair;
}

bool hm_is_floor(const hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface,
                 hm_vec2 *normal) {
    if (!hm_has_up(m))
        return false;
    double rise = hm_dot(hit->normal, m->settings->up);
    if (rise <= HM_LEAST_TILT) {
        // An upright edge holds nothing up, but it may be a stair step of a floor.
        *normal = surface->normal;
        return rise >= -HM_LEAST_TILT && surface->is_straight && !surface->is_exact && is_gentle_overall(m, surface);
    }
    if (is_slope(m, hit, surface, normal) || is_ledge(m, hit, normal) ||
        is_slope_on_second_look(m, hit, surface, normal) || is_flight(m, hit, surface, normal))
        return true;
    *normal = m->settings->up;
    return is_wedged(m, hit, surface);
}

static hm_surface surface_of(const hm_cast_hit *hit, hm_vec2 normal) {
    return (hm_surface){hit->body, hit->point, hm_add(normal, hm_v2(0, 0))};
}

void hm_stand(hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 normal) {
    hm_go_to(m, hit->position);
    m->ground = (hm_contact_plane){hit->position, hit->normal};
    m->mover.on_floor = true;
    m->mover.floor = surface_of(hit, normal);
    hm_tell_contact(m, HM_SIDE_FLOOR, &m->mover.floor);
}

bool hm_report_side(hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 normal) {
    bool is_wall = !faces_up(m, hm_neg(normal));
    *(is_wall ? &m->mover.on_wall : &m->mover.on_ceiling) = true;
    *(is_wall ? &m->mover.wall : &m->mover.ceiling) = surface_of(hit, normal);
    hm_tell_contact(m, is_wall ? HM_SIDE_WALL : HM_SIDE_CEILING, is_wall ? &m->mover.wall : &m->mover.ceiling);
    return is_wall;
}
