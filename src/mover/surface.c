// Samples a surface: the character's shape is cast each way round a square centered on its contact, until it meets the
// surface again.
#include "mover/surface.h"

#include "mover/listed_cast.h"

/// In stair steps. A corner of a straight flight is seldom further than one from a line between two others.
static const double MAX_BULGE = 1.0625;

enum { MAX_DRAWS = 2 };

/// Goes out from a hit and round the square each way. The two ways take turns, so that their casts overlap in time.
static void sample_sides(const hm_mover_context *m, const hm_cast_hit *hit, double radius, hm_vec2 ways[2]) {
    hm_vec2 normal = hit->normal, sideways = hm_mul(hm_perp(normal), radius), top = hit->position;
    double height = hm_advance(m, &top, hm_mul(normal, radius)) ? hm_distance_between(hit->position, top) : radius;
    hm_vec2 first = top, second = top, down = hm_mul(normal, -(height + radius));
    bool has_first = hm_advance(m, &first, hm_neg(sideways)), has_second = hm_advance(m, &second, sideways);
    has_first = has_first || hm_advance(m, &first, down);
    has_second = has_second || hm_advance(m, &second, down);
    if (!has_first)
        hm_advance(m, &first, sideways);
    if (!has_second)
        hm_advance(m, &second, hm_neg(sideways));
    ways[0] = hm_sub(first, hit->position), ways[1] = hm_sub(second, hit->position);
}

/// A side may reach across a pit to its far wall. Then it is drawn in to the surface under its middle.
static void draw_in(const hm_mover_context *m, const hm_cast_hit *hit, hm_surface_estimate *surface, int side) {
    for (int i = 0; i < MAX_DRAWS; i++) {
        hm_vec2 normal = hm_side_normal(surface, side), half = hm_mul(surface->sides[side], 0.5);
        double bulge = MAX_BULGE * m->settings->roughness;
        hm_cast_hit middle = hm_shape_cast(m, hm_shape_cast(m, hit->position, hm_mul(normal, bulge)).position, half);
        if (middle.collider)
            return;
        hm_cast_hit below = hm_shape_cast(m, middle.position, hm_mul(normal, -(bulge + 4 * hm_length(half))));
        hm_vec2 shorter = hm_sub(below.position, hit->position);
        if (hm_dot(shorter, normal) >= -bulge)
            return;
        surface->sides[side] = shorter;
    }
}

static void find_curvature(const hm_mover_context *m, hm_surface_estimate *surface) {
    if (hm_distance_between(surface->sides[0], surface->sides[1]) > HM_LEAST_MOVE)
        surface->overall = hm_normalize(hm_perp(hm_sub(surface->sides[0], surface->sides[1])));
    double bulge = -hm_dot(surface->sides[0], surface->overall);
    surface->is_straight = fabs(bulge) <= MAX_BULGE * m->settings->roughness;
    surface->is_concave = !surface->is_straight && bulge < 0;
}

hm_surface_estimate hm_sample_surface(const hm_mover_context *m, const hm_cast_hit *hit, double reach) {
    double radius = reach * m->settings->roughness;
    hm_vec2 normal = hit->normal, sideways = hm_perp(normal);
    hm_surface_estimate surface = {.sides = {hm_mul(sideways, -radius), hm_mul(sideways, radius)},
                                   .overall = normal,
                                   .normal = normal,
                                   .is_exact = true,
                                   .is_straight = true};
    if (!hm_mask_of(&m->settings->shape) && !hm_mask_of(hit->collider))
        return surface;
    const hm_neighborhood *n = m->neighborhood;
    hm_vec2 ways[2];
    if (!hm_is_list_complete(n) || !hm_sample_listed_face(n, hit->position, normal, radius, ways)) {
        if (hm_is_list_complete(n) && hm_is_open_face(n, hit->position, normal, radius))
            return surface;
        sample_sides(m, hit, radius, ways);
    }
    for (int side = 0; side < 2; side++) {
        surface.is_shut[side] = hm_dot(ways[side], ways[side]) < HM_LEAST_MOVE * HM_LEAST_MOVE;
        surface.sides[side] = surface.is_shut[side] ? hm_mul(normal, radius) : ways[side];
    }
    bool is_first_flush = hm_is_flush(surface.sides[0], normal),
         is_second_flush = hm_is_flush(surface.sides[1], normal);
    if (is_first_flush && is_second_flush)
        return surface;
    find_curvature(m, &surface);
    surface.is_exact = !surface.is_straight && (is_first_flush || is_second_flush);
    if (surface.is_exact)
        return surface;
    if (surface.is_concave) {
        draw_in(m, hit, &surface, 0);
        draw_in(m, hit, &surface, 1);
        find_curvature(m, &surface);
    }
    hm_vec2 first = hm_side_normal(&surface, 0), second = hm_side_normal(&surface, 1);
    surface.normal = !surface.is_concave                               ? surface.overall
                     : hm_dot(first, normal) >= hm_dot(second, normal) ? first
                                                                       : second;
    return surface;
}
