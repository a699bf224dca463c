// The normal of one collider. The edges that two leaves share cancel out.
#include "query/normal.h"

#include "query/overlap.h"

#include <hitmask/query.h>

typedef struct tally {
    const hm_collider *collider;
    hm_vec2 position; ///< The collider's, relative to the point.
    double radius;
    hm_vec2 sum;
    double total; ///< Of the weights, for telling a sum from its rounding.
} tally;

static void add_edge(tally *t, hm_vec2 middle, hm_vec2 half, hm_vec2 normal) {
    double height = hm_dot(middle, normal), squared_chord = t->radius * t->radius - height * height;
    if (squared_chord <= 0)
        return;
    double chord = hm_sqrt(squared_chord), along = hm_cross(normal, middle), half_length = fabs(hm_cross(normal, half));
    double from = hm_clamp(along - half_length, -chord, chord), to = hm_clamp(along + half_length, -chord, chord);
    double weight = hm_edge_weight(squared_chord, from, to);
    t->sum = hm_along(t->sum, normal, weight);
    t->total += weight;
}

static bool add_leaf(hm_box_pair leaves, void *context) {
    tally *t = context;
    hm_convex leaf = hm_convex_of(t->collider, leaves.a, t->position);
    add_edge(t, hm_add(leaf.center, leaf.half_x), leaf.half_y, leaf.normals[0]);
    add_edge(t, hm_sub(leaf.center, leaf.half_x), leaf.half_y, hm_neg(leaf.normals[0]));
    add_edge(t, hm_add(leaf.center, leaf.half_y), leaf.half_x, leaf.normals[1]);
    add_edge(t, hm_sub(leaf.center, leaf.half_y), leaf.half_x, hm_neg(leaf.normals[1]));
    return false;
}

hm_vec2 hm_surface_normal(const hm_collider *collider, hm_vec2 point, double radius) {
    hm_collider disc = hm_normal_disc(point, radius);
    if (!hm_is_solid(collider) || !hm_is_solid(&disc))
        return hm_v2(0, 0);
    tally t = {collider, hm_sub(hm_position(collider), point), hm_radius(&disc), {0, 0}, 0};
    if (!hm_mask_of(collider)) {
        // A rounded box has no stair steps to smooth.
        hm_convex shape = hm_convex_of(collider, (hm_box){0}, t.position);
        hm_gap gap = hm_exact_gap(&(hm_convex){.normals = {shape.normals[0], shape.normals[1]}}, &shape);
        return fabs(gap.distance) <= t.radius ? gap.normal : hm_v2(0, 0);
    }
    HM_DISPATCH(hm_visit_overlaps)(collider, &disc, add_leaf, &t);
    return hm_length(t.sum) > t.total * 0x1p-30 ? hm_normalize(t.sum) : hm_v2(0, 0);
}
