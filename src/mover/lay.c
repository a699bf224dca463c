// Feels a surface: the character goes each way round a square centered on its contact, until it meets the surface
// again.
#include "mover/lay.h"

/// In stair steps. A corner of a straight flight is seldom further than one from a line between two others.
static const double MAX_BULGE = 1.0625;

enum { MAX_DRAWS = 2 };

static hm_vec2 feel_side(const hm_trip *trip, const hm_touch *touch, hm_vec2 top, hm_vec2 sideways, double radius) {
    hm_touch met = hm_probe(trip, top, hm_mul(sideways, radius));
    if (!met.collider)
        met = hm_probe(trip, met.at, hm_mul(touch->normal, -(hm_way_length(touch->at, top) + radius)));
    if (!met.collider)
        met = hm_probe(trip, met.at, hm_mul(sideways, -radius));
    return hm_sub(met.at, touch->at);
}

static bool is_flush(hm_vec2 side, hm_vec2 normal) { return fabs(hm_dot(side, normal)) < HM_LEAST_MOVE; }

/// A side may reach across a pit to its far wall. Then it is drawn in to the surface under its middle.
static void draw_in(const hm_trip *trip, const hm_touch *touch, hm_lay *lay, int side) {
    for (int i = 0; i < MAX_DRAWS; i++) {
        hm_vec2 normal = hm_side_normal(lay, side), half = hm_mul(lay->sides[side], 0.5);
        double bulge = MAX_BULGE * trip->roughness;
        hm_touch middle = hm_probe(trip, hm_probe(trip, touch->at, hm_mul(normal, bulge)).at, half);
        if (middle.collider)
            return;
        hm_touch below = hm_probe(trip, middle.at, hm_mul(normal, -(bulge + 4 * hm_length(half))));
        hm_vec2 shorter = hm_sub(below.at, touch->at);
        if (hm_dot(shorter, normal) >= -bulge)
            return;
        lay->sides[side] = shorter;
    }
}

static void find_bend(const hm_trip *trip, hm_lay *lay) {
    if (hm_way_length(lay->sides[0], lay->sides[1]) > HM_LEAST_MOVE)
        lay->overall = hm_normalize(hm_perp(hm_sub(lay->sides[0], lay->sides[1])));
    double bulge = -hm_dot(lay->sides[0], lay->overall);
    lay->is_straight = fabs(bulge) <= MAX_BULGE * trip->roughness;
    lay->is_hollow = !lay->is_straight && bulge < 0;
}

hm_lay hm_feel(const hm_trip *trip, const hm_touch *touch, double reach) {
    double radius = reach * trip->roughness;
    hm_vec2 normal = touch->normal, sideways = hm_perp(normal);
    hm_lay lay = {.sides = {hm_mul(sideways, -radius), hm_mul(sideways, radius)},
                  .overall = normal,
                  .normal = normal,
                  .is_exact = true,
                  .is_straight = true};
    if (!hm_mask_of(&trip->shape) && !hm_mask_of(touch->collider))
        return lay;
    hm_vec2 top = hm_probe(trip, touch->at, hm_mul(normal, radius)).at;
    for (int side = 0; side < 2; side++) {
        hm_vec2 way = feel_side(trip, touch, top, side ? sideways : hm_neg(sideways), radius);
        lay.is_shut[side] = hm_length(way) < HM_LEAST_MOVE;
        lay.sides[side] = lay.is_shut[side] ? hm_mul(normal, radius) : way;
    }
    bool is_first_flush = is_flush(lay.sides[0], normal), is_second_flush = is_flush(lay.sides[1], normal);
    find_bend(trip, &lay);
    lay.is_exact = lay.is_straight ? is_first_flush && is_second_flush : is_first_flush || is_second_flush;
    if (lay.is_exact)
        return lay;
    if (lay.is_hollow) {
        draw_in(trip, touch, &lay, 0);
        draw_in(trip, touch, &lay, 1);
        find_bend(trip, &lay);
    }
    hm_vec2 first = hm_side_normal(&lay, 0), second = hm_side_normal(&lay, 1);
    lay.normal = !lay.is_hollow ? lay.overall : hm_dot(first, normal) >= hm_dot(second, normal) ? first : second;
    return lay;
}
