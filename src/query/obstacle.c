#include "query/obstacle.h"

#include "query/inscribed.h"
#include "query/overlap.h"

/// A box is extended by this many times the penetration, and by no more px than the longest move searched.
static const double EXTENSION_RATIO = 4, MAX_EXTENSION = 64;

/// A penetration of fewer texels than this does not outrun an inscribed box.
static const double SHALLOW_TEXELS = 12;

static hm_box grown_around(const hm_collider *c, hm_box box, hm_vec2 point) {
    return hm_mask_of(c) ? hm_inscribed_box(hm_mask_of(c), hm_texel_in_box(box, hm_collider_to_texel(c, point))) : box;
}

/// Extends a box if the penetration, in px, is deep for it. Returns whether it did.
static bool extend(const hm_collider *c, hm_box *box, double penetration) {
    hm_vec2 density = hm_density(c);
    if (!hm_mask_of(c) || penetration * hm_max(density.x, density.y) < SHALLOW_TEXELS)
        return false;
    *box = hm_extend_box(hm_mask_of(c), *box, hm_mul(density, hm_min(EXTENSION_RATIO * penetration, MAX_EXTENSION)));
    return true;
}

static hm_vec2 clamped_to(const hm_collider *c, hm_box box, hm_vec2 point) {
    hm_vec2 texel = hm_add(hm_vector_to_texels(c, hm_sub(point, hm_position(c))), c->internal.shape.pivot);
    texel = hm_v2(hm_clamp(texel.x, box.x - box.half_width, box.x + box.half_width),
                  hm_clamp(texel.y, box.y - box.half_height, box.y + box.half_height));
    return hm_add(hm_position(c), hm_arm_to(c, texel));
}

/// A world point in or near both boxes. For two masks, alternating projection is far cheaper than clipping.
static hm_vec2 seed_of(const hm_collider *a, const hm_collider *b, const hm_box_pair *boxes) {
    if (!hm_mask_of(a) || !hm_mask_of(b))
        return hm_point_in_both(a, b, boxes);
    hm_vec2 center = hm_add(hm_position(a), hm_arm_to(a, hm_v2(boxes->a.x, boxes->a.y)));
    return clamped_to(a, boxes->a, clamped_to(b, boxes->b, center));
}

static hm_blockage blockage_of(const hm_collider *a, const hm_collider *b, hm_vec2 move, hm_box_pair boxes) {
    hm_blockage found = {hm_convex_of(a, boxes.a, hm_sub(hm_position(a), hm_position(b))),
                         hm_convex_of(b, boxes.b, hm_v2(0, 0)),
                         {0, {0, 0}}};
    hm_convex moved = found.a;
    moved.center = hm_add(moved.center, move);
    found.gap = hm_exact_gap(&moved, &found.b);
    return found;
}

hm_blockage hm_blockage_at(const hm_collider *a, const hm_collider *b, hm_vec2 move, hm_box_pair boxes) {
    if (!hm_mask_of(a) && !hm_mask_of(b))
        return blockage_of(a, b, move, boxes);
    hm_collider moved = *a;
    hm_set_position(&moved, hm_add(hm_position(a), move));
    hm_vec2 point = seed_of(&moved, b, &boxes);
    hm_box_pair grown = {grown_around(&moved, boxes.a, point), grown_around(b, boxes.b, point)};
    hm_blockage as_found = blockage_of(a, b, move, boxes), best = blockage_of(a, b, move, grown);
    if (as_found.gap.distance < best.gap.distance)
        best = as_found, grown = boxes;
    double penetration = hm_length(move) - best.gap.distance;
    bool has_a_grown = extend(a, &grown.a, penetration), has_b_grown = extend(b, &grown.b, penetration);
    return has_a_grown || has_b_grown ? blockage_of(a, b, move, grown) : best;
}

/// The corners of half a polygon inside the unit circle, close together near (1, 0), where it matters.
static const hm_vec2 ARC[] = {{0, -1},    {0.8, -0.6}, {60.0 / 61, -11.0 / 61}, {1, 0}, {60.0 / 61, 11.0 / 61},
                              {0.8, 0.6}, {0, 1}};
enum { ARC_EDGES = sizeof ARC / sizeof *ARC - 1 };

void hm_obstacle_of(const hm_blockage *blockage, double padding, hm_obstacle *obstacle) {
    // A sum of segments is bounded by one slab across each of them.
    const hm_convex *a = &blockage->a, *b = &blockage->b;
    hm_vec2 normals[HM_MAX_SLABS] = {b->normals[0], b->normals[1], a->normals[0], a->normals[1]};
    hm_vec2 arc_halves[ARC_EDGES];
    double radius = a->radius + b->radius;
    int arc_edges = radius > 0 ? ARC_EDGES : 0;
    for (int i = 0; i < arc_edges; i++) {
        hm_vec2 edge = hm_rotate(hm_sub(ARC[i + 1], ARC[i]), blockage->gap.normal);
        arc_halves[i] = hm_mul(edge, radius / 2);
        normals[4 + i] = hm_normalize(hm_perp(edge));
    }
    obstacle->count = 2 * (4 + arc_edges);
    for (int i = 0; i < 4 + arc_edges; i++) {
        double extent = hm_core_extent(a, normals[i]) + hm_core_extent(b, normals[i]) + padding;
        for (int k = 0; k < arc_edges; k++)
            extent += fabs(hm_dot(arc_halves[k], normals[i]));
        double middle = hm_dot(hm_sub(b->center, a->center), normals[i]);
        obstacle->sides[2 * i] = (hm_half_plane){normals[i], extent + middle};
        obstacle->sides[2 * i + 1] = (hm_half_plane){hm_neg(normals[i]), extent - middle};
    }
}

double hm_obstacle_depth(const hm_obstacle *obstacle, hm_vec2 move) {
    double depth = INFINITY;
    for (int i = 0; i < obstacle->count; i += 2) {
        const hm_half_plane *pair = &obstacle->sides[i];
        double along = hm_dot(pair[0].normal, move);
        depth = hm_min(depth, hm_min(pair[0].limit - along, pair[1].limit + along));
    }
    return depth;
}
