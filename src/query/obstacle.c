#include "query/obstacle.h"

#include "query/overlap.h"

enum { WINDOW_MIDDLE = 32 };

/// The run of set bits through the middle of a word, as its first bit and its end. Empty if that bit is clear.
typedef struct run {
    int first, end;
} run;

HM_INLINE run middle_run(uint64_t word) {
    uint64_t below = ~word << (64 - WINDOW_MIDDLE), above = ~word >> WINDOW_MIDDLE;
    int end = WINDOW_MIDDLE + hm_lowest_bit(above | (uint64_t)1 << WINDOW_MIDDLE);
    int first = hm_highest_bit(below | (uint64_t)1 << (WINDOW_MIDDLE - 1)) - (WINDOW_MIDDLE - 1);
    return (run){end > WINDOW_MIDDLE ? first : end, end};
}

/// A large solid box of up to 64 x 64 around a solid texel. It adds whichever row narrows it less.
static hm_box grow_box(const hm_mask *mask, hm_texel texel) {
    int left = texel.x - WINDOW_MIDDLE, top = texel.y, bottom = texel.y + 1, best_area = 0;
    uint64_t shared = hm_mask_read_word(mask, left, top);
    uint64_t above = hm_mask_read_word(mask, left, top - 1), below = hm_mask_read_word(mask, left, bottom);
    hm_span best = {0};
    for (run columns = middle_run(shared); columns.first < columns.end && bottom - top <= HM_STRIP_WIDTH;) {
        // Counting a margin favors plump boxes, which block more moves than slivers of the same area.
        int area = (columns.end - columns.first + 2) * (bottom - top + 2);
        if (area > best_area)
            best_area = area, best = (hm_span){left + columns.first, top, left + columns.end, bottom};
        run up = middle_run(shared & above), down = middle_run(shared & below);
        int advantage = (up.end - up.first) - (down.end - down.first);
        if (advantage > 0 || (advantage == 0 && texel.y - top < bottom - texel.y)) {
            shared &= above, columns = up;
            above = hm_mask_read_word(mask, left, --top - 1);
        } else {
            shared &= below, columns = down;
            below = hm_mask_read_word(mask, left, ++bottom);
        }
    }
    return hm_box_of_span(best);
}

static hm_box grown_around(const hm_collider *c, hm_box box, hm_vec2 point) {
    return hm_mask_of(c) ? grow_box(hm_mask_of(c), hm_texel_in_box(box, hm_collider_to_texel(c, point))) : box;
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
    hm_blockage as_found = blockage_of(a, b, move, boxes);
    if (!hm_mask_of(a) && !hm_mask_of(b))
        return as_found;
    hm_collider moved = *a;
    hm_set_position(&moved, hm_add(hm_position(a), move));
    hm_vec2 point = hm_point_in_both(&moved, b, &boxes);
    hm_blockage grown =
        blockage_of(a, b, move, (hm_box_pair){grown_around(&moved, boxes.a, point), grown_around(b, boxes.b, point)});
    return grown.gap.distance <= as_found.gap.distance ? grown : as_found;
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
    obstacle->count = 4 + arc_edges;
    for (int i = 0; i < obstacle->count; i++) {
        double extent = hm_core_extent(a, normals[i]) + hm_core_extent(b, normals[i]) + padding;
        for (int k = 0; k < arc_edges; k++)
            extent += fabs(hm_dot(arc_halves[k], normals[i]));
        double middle = hm_dot(hm_sub(b->center, a->center), normals[i]);
        obstacle->slabs[i] = (hm_slab){normals[i], middle - extent, middle + extent};
    }
}

double hm_obstacle_depth(const hm_obstacle *obstacle, hm_vec2 move) {
    double depth = INFINITY;
    for (int i = 0; i < obstacle->count; i++) {
        const hm_slab *slab = &obstacle->slabs[i];
        double along = hm_dot(slab->normal, move);
        depth = hm_min(depth, hm_min(along - slab->low, slab->high - along));
    }
    return depth;
}
