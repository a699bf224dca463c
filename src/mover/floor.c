// Tells floors from walls and ceilings. A floor is a gentle slope, a ledge, or anywhere that gravity cannot move from.
#include "mover/lay.h"

#include <hitmask/query.h>

/// In stair steps: how wide a level place on a steep face must be to count as a ledge.
static const double LEDGE_WIDTH = 3;

/// How much more a run rises than the steepest floor does.
static double excess_rise(const hm_trip *trip, hm_vec2 run) {
    return fabs(hm_dot(run, trip->up)) - trip->steepest * fabs(hm_dot(run, trip->across));
}

/// A run is only known to within a stair step, and gets the benefit of the doubt.
static bool is_gentle(const hm_trip *trip, hm_vec2 run) {
    return excess_rise(trip, run) <= hm_max(trip->steepest, 1) * trip->roughness + HM_LEAST_MOVE;
}

static bool faces_up(const hm_trip *trip, hm_vec2 normal) { return hm_dot(normal, trip->up) >= trip->flattest; }

static bool is_gentle_overall(const hm_trip *trip, const hm_lay *lay) {
    return hm_dot(lay->overall, trip->up) > 0 && is_gentle(trip, hm_sub(lay->sides[1], lay->sides[0]));
}

static bool is_gentle_side(const hm_trip *trip, const hm_lay *lay, int side) {
    return hm_dot(hm_side_normal(lay, side), trip->up) > 0 && is_gentle(trip, lay->sides[side]);
}

/// At a corner, such as the foot of a wall or the top of a cliff, one gentle side is enough.
static bool holds(const hm_trip *trip, const hm_lay *lay) {
    return lay->is_straight ? is_gentle_overall(trip, lay)
                            : is_gentle_side(trip, lay, 0) || is_gentle_side(trip, lay, 1);
}

/// At worst, two corners of a straight flight are a tread and a riser apart, across its line.
static bool may_be_gentle(const hm_trip *trip, hm_vec2 run) {
    return excess_rise(trip, run) <= (1 + trip->steepest) * trip->roughness;
}

static bool may_be_gentle_flight(const hm_trip *trip, const hm_lay *lay) {
    return fabs(hm_dot(lay->sides[0], lay->overall)) <= 1.5 * trip->roughness && hm_dot(lay->overall, trip->up) > 0 &&
           may_be_gentle(trip, hm_sub(lay->sides[1], lay->sides[0]));
}

/// A longer run settles a close call, so that a slope of exactly the limit is a floor all the way.
static bool is_slope_on_second_look(const hm_trip *trip, const hm_touch *touch, const hm_lay *lay, hm_vec2 *normal) {
    if (lay->is_exact || !may_be_gentle_flight(trip, lay))
        return false;
    hm_lay wide = hm_feel(trip, touch, 2 * HM_FEEL_FAR);
    *normal = wide.overall;
    // Each half counts too, since the lower one may reach the level ground at the foot of a steeper slope.
    return may_be_gentle_flight(trip, &wide) && may_be_gentle(trip, wide.sides[0]) &&
           may_be_gentle(trip, wide.sides[1]);
}

static bool is_slope(const hm_trip *trip, const hm_touch *touch, const hm_lay *lay, hm_vec2 *normal) {
    *normal = lay->normal;
    if (lay->is_exact)
        return faces_up(trip, lay->normal);
    if (!holds(trip, lay))
        return false;
    bool is_first_gentle = is_gentle_side(trip, lay, 0), is_second_gentle = is_gentle_side(trip, lay, 1);
    if (is_first_gentle && is_second_gentle && is_gentle_overall(trip, lay)) {
        *normal = lay->overall;
        if (lay->is_straight)
            return true;
    } else if (!lay->is_straight) {
        *normal = hm_side_normal(lay, !is_first_gentle);
    }
    hm_lay close = hm_feel(trip, touch, HM_FEEL_NEAR);
    return holds(trip, &close);
}

/// This looks at the body itself, so a round foot stands on the corner of a step.
static bool is_ledge(const hm_trip *trip, const hm_touch *touch, hm_vec2 *normal) {
    if (!faces_up(trip, touch->normal) && hm_height_over_foot(trip, touch) > trip->step_height + HM_LEAST_MOVE)
        return false;
    // It is wider than any stair step of a slope that is too steep, and such a slope rises past the ray's start.
    double width = hm_clamp(1.5 / hm_max(trip->steepest, HM_LEAST_TILT), LEDGE_WIDTH, HM_FEEL_FAR) * trip->roughness;
    double slack = trip->roughness / 4, above = hm_clamp(width * trip->steepest - trip->roughness, slack, width);
    for (int side = -1; side <= 1; side += 2) {
        hm_vec2 beside = hm_along(touch->point, trip->across, side * width);
        hm_impact impact;
        if (hm_raycast(hm_along(beside, trip->up, above), hm_along(beside, trip->up, -slack), touch->collider,
                       &impact) &&
            !impact.started_inside && faces_up(trip, impact.normal)) {
            *normal = impact.normal;
            return true;
        }
    }
    return false;
}

/// Within a hair counts, since the gap keeps the character a little above the very bottom of a pit.
static bool is_wedged(const hm_trip *trip, const hm_touch *touch, const hm_lay *lay) {
    double hair = trip->roughness / 4 + 2 * trip->gap;
    hm_vec2 fall = hm_mul(trip->up, -4 * hair);
    hm_trip trial = *trip;
    hm_touch end = hm_slip(&trial, touch, lay, fall);
    if (!end.collider || hm_way_length(touch->at, end.at) >= hair)
        return false;
    hm_lay next = hm_feel(trip, &end, HM_FEEL_FAR);
    end = hm_slip(&trial, &end, &next, fall);
    return end.collider && hm_way_length(touch->at, end.at) < hair;
}

bool hm_is_floor(const hm_trip *trip, const hm_touch *touch, const hm_lay *lay, hm_vec2 *normal) {
    if (!hm_has_up(trip) || trip->is_shoved)
        return false;
    double rise = hm_dot(touch->normal, trip->up);
    if (rise <= HM_LEAST_TILT) {
        // An upright edge holds nothing up, but it may be a stair step of a floor.
        *normal = lay->normal;
        return rise >= -HM_LEAST_TILT && lay->is_straight && !lay->is_exact && is_gentle_overall(trip, lay);
    }
    if (is_slope(trip, touch, lay, normal) || is_ledge(trip, touch, normal) ||
        is_slope_on_second_look(trip, touch, lay, normal))
        return true;
    *normal = trip->up;
    return is_wedged(trip, touch, lay);
}

static hm_surface surface_of(const hm_touch *touch, hm_vec2 normal) {
    return (hm_surface){touch->body, touch->point, hm_add(normal, hm_v2(0, 0))};
}

void hm_stand(hm_trip *trip, const hm_touch *touch, hm_vec2 normal) {
    trip->at = touch->at;
    trip->ground = (hm_graze){touch->at, touch->normal};
    trip->mover.on_floor = true;
    trip->mover.floor = surface_of(touch, normal);
}

bool hm_report_side(hm_trip *trip, const hm_touch *touch, hm_vec2 normal) {
    bool is_wall = !faces_up(trip, hm_neg(normal));
    *(is_wall ? &trip->mover.on_wall : &trip->mover.on_ceiling) = true;
    *(is_wall ? &trip->mover.wall : &trip->mover.ceiling) = surface_of(touch, normal);
    return is_wall;
}
