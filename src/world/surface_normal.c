// The normal of the union of bodies: as in query/normal.h, over the parts of edges that no other body covers.
// Chunks have edges that coincide, so each body is shifted by a tiny amount of its own (simulation of simplicity).
// Then of two such edges either both count and cancel, or one covers the other.
#include "query/dop.h"
#include "query/normal.h"
#include "query/overlap.h"
#include "world/cast.h"
#include "world/nearby.h"

#include <string.h>

/// In px, along each axis.
static const double MOST_SHIFT = 0x1p-20;

/// A unit of the sum over bodies, as a share of radius^3. Whole numbers add up to the same in any order.
static const double QUANTUM = 0x1p-52;

enum { MOST_PARTS = 32 };

/// Its geometry is relative to the point.
typedef struct surface {
    const hm_world *world;
    const hm_filter *filter;
    hm_collider disc;
    hm_body body; ///< The one in hand.
    const hm_collider *collider;
    int body_count;
    hm_vec2 body_sum;
    uint64_t sum[2]; ///< In quanta. It may wrap on the way.
    int64_t edge_count;
} surface;

typedef struct interval {
    double from, to;
} interval;

/// What is left of an edge, as other bodies cover it.
typedef struct exposed_edge {
    const surface *surface;
    hm_segment edge;
    hm_collider probe; ///< A thin box around the edge.
    hm_body other;
    const hm_collider *other_collider;
    interval parts[MOST_PARTS + 1]; ///< Ascending.
    int count;
    double rest; ///< Parts from here on found no room, and wait for another pass.
} exposed_edge;

static hm_convex piece_of(const surface *s, hm_body body, const hm_collider *collider, hm_box leaf) {
    // The R2 low-discrepancy sequence.
    uint32_t slot = (uint32_t)(body.id & HM_SLOT_MASK);
    hm_vec2 shift = {(uint32_t)(slot * 0xc13fa9a9U), (uint32_t)(slot * 0x91e10da5U)};
    hm_vec2 position = hm_sub(hm_position(collider), hm_position(&s->disc));
    return hm_convex_of(collider, leaf, hm_along(position, shift, MOST_SHIFT * 0x1p-32));
}

/// Calls visit for the leaves of a mask that may overlap a shape, or once for a rounded box.
static void visit_pieces(const hm_collider *collider, const hm_collider *shape, hm_leaf_visitor *visit, void *context) {
    if (hm_mask_of(collider))
        HM_DISPATCH(hm_visit_overlaps)(collider, shape, visit, context);
    else
        visit((hm_box_pair){.a = {0}}, context);
}

static void visit_bodies(const surface *s, const hm_collider *shape, hm_body_visitor *visit, void *context) {
    hm_path still = hm_path_of(shape, &HM_AT_REST);
    double spare = hm_radius(&s->disc) / 32; // For the corners of a k-DOP.
    hm_vec2 half = hm_add(still.half_size, hm_v2(spare, spare)), least = hm_sub(still.center, half);
    hm_world_visit(s->world, (hm_rect){least.x, least.y, 2 * half.x, 2 * half.y}, s->filter, visit, context);
}

static void cover(exposed_edge *e, double from, double to) {
    interval kept[MOST_PARTS + 1];
    int count = 0;
    for (const interval *part = e->parts; part < e->parts + e->count; part++) {
        if (part->from < from)
            kept[count++] = (interval){part->from, hm_min(part->to, from)};
        if (part->to > to)
            kept[count++] = (interval){hm_max(part->from, to), part->to};
    }
    if (count > MOST_PARTS)
        e->rest = kept[--count].from;
    memcpy(e->parts, kept, (size_t)count * sizeof *kept);
    e->count = count;
}

static bool cover_by_piece(hm_box_pair leaves, void *context) {
    exposed_edge *e = context;
    hm_convex piece = piece_of(e->surface, e->other, e->other_collider, leaves.a);
    hm_dop dop;
    hm_set_dop(&dop, &piece, hm_radius(&e->surface->disc));
    hm_segment inside = hm_clip_to_dop(e->edge, &dop, -1);
    if (inside.from < inside.to)
        cover(e, inside.from, inside.to);
    return e->count == 0;
}

static bool cover_by_body(hm_body body, const hm_collider *collider, void *context) {
    exposed_edge *e = context;
    if (body.id != e->surface->body.id) {
        e->other = body, e->other_collider = collider;
        visit_pieces(collider, &e->probe, cover_by_piece, e);
    }
    return e->count != 0;
}

/// For an edge within the disc, which starts in the middle of its chord.
static double exposed_weight(const surface *s, hm_segment edge, double squared_chord) {
    exposed_edge e;
    double weight = 0;
    e.surface = s, e.edge = edge;
    while (e.edge.from < edge.to) {
        hm_vec2 middle = hm_along(edge.start, edge.direction, (e.edge.from + edge.to) / 2);
        hm_transform along = {edge.direction, hm_perp(edge.direction), hm_add(hm_position(&s->disc), middle)};
        e.probe = hm_place_transform(hm_shape_box(edge.to - e.edge.from + HM_BOUNDS_MARGIN, HM_BOUNDS_MARGIN), &along);
        e.parts[0] = (interval){e.edge.from, edge.to}, e.count = 1, e.rest = edge.to;
        if (hm_is_solid(&e.probe))
            visit_bodies(s, &e.probe, cover_by_body, &e);
        for (int i = 0; i < e.count; i++)
            weight += hm_edge_weight(squared_chord, e.parts[i].from, e.parts[i].to);
        e.edge.from = e.rest;
    }
    return weight;
}

static bool add_piece(hm_box_pair leaves, void *context) {
    surface *s = context;
    double radius = hm_radius(&s->disc);
    hm_convex piece = piece_of(s, s->body, s->collider, leaves.a);
    hm_dop dop;
    hm_set_dop(&dop, &piece, radius);
    for (int side = 0; side < 2 * dop.count; side++) {
        hm_vec2 normal = hm_mul(dop.slabs[side / 2].normal, side % 2 ? -1 : 1);
        double height = hm_dot(dop.center, normal) + dop.slabs[side / 2].half_width;
        double squared_chord = radius * radius - height * height, chord = hm_sqrt(hm_max(squared_chord, 0));
        hm_segment edge = {hm_mul(normal, height), hm_perp(normal), -chord, chord};
        edge = hm_clip_to_dop(edge, &dop, side / 2);
        if (edge.from < edge.to)
            s->body_sum = hm_along(s->body_sum, normal, exposed_weight(s, edge, squared_chord)), s->edge_count++;
    }
    return false;
}

static uint64_t to_quanta(double weight, double radius) {
    return (uint64_t)(int64_t)hm_clamp(weight / (radius * radius * radius) / QUANTUM, -0x1p62, 0x1p62);
}

static double from_quanta(uint64_t quanta) { return (quanta >> 63 ? -(double)(0 - quanta) : (double)quanta) * QUANTUM; }

static bool add_body(hm_body body, const hm_collider *collider, void *context) {
    surface *s = context;
    s->body = body, s->collider = collider, s->body_sum = hm_v2(0, 0);
    visit_pieces(collider, &s->disc, add_piece, s);
    s->sum[0] += to_quanta(s->body_sum.x, hm_radius(&s->disc));
    s->sum[1] += to_quanta(s->body_sum.y, hm_radius(&s->disc));
    return true;
}

static bool count_to_two(hm_body body, const hm_collider *collider, void *context) {
    (void)body;
    surface *s = context;
    if (hm_overlap(collider, &s->disc))
        s->collider = collider, s->body_count++;
    return s->body_count < 2;
}

hm_vec2 hm_world_surface_normal(const hm_world *world, hm_vec2 point, double radius, const hm_filter *filter) {
    surface s = {.world = world, .filter = filter, .disc = hm_normal_disc(point, radius)};
    if (!world || !hm_is_solid(&s.disc))
        return hm_v2(0, 0);
    visit_bodies(&s, &s.disc, count_to_two, &s);
    if (s.body_count < 2)
        return hm_surface_normal(s.collider, point, radius);
    visit_bodies(&s, &s.disc, add_body, &s);
    hm_vec2 sum = {from_quanta(s.sum[0]), from_quanta(s.sum[1])};
    // What the shifts and rounding can add, where the true sum is zero.
    double noise = (double)s.edge_count * (8 * MOST_SHIFT / hm_radius(&s.disc) + 256 * QUANTUM);
    return hm_length(sum) > noise ? hm_normalize(sum) : hm_v2(0, 0);
}
