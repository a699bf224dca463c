// Following the edges between solid and empty texels, with solid on the right.
#include "edit/loops.h"

/// The parent of a hole, until it is found.
enum { SOME_PARENT = 0 };

typedef struct tracer {
    const hm_mask *mask;
    bool joins_corners;
    hm_budget *budget;
    hm_loops *loops;
    uint64_t *untraced; ///< A bit for each level edge, on top of its texel: rows of words across the mask's bounds.
    int first_strip, row_words;
} tracer;

HM_INLINE uint64_t *untraced_word(const tracer *t, int strip, int y) {
    return t->untraced + (ptrdiff_t)(y - t->mask->bounds.top) * t->row_words + (strip - t->first_strip);
}

static void find_level_edges(const tracer *t) {
    hm_span bounds = t->mask->bounds;
    for (int strip = t->first_strip; strip < t->first_strip + t->row_words; strip++) {
        const uint64_t *words = hm_mask_strip(t->mask, strip);
        uint64_t above = 0;
        for (int y = bounds.top; y < bounds.bottom; above = words[y++])
            if (words[y] != above)
                *untraced_word(t, strip, y) = words[y] ^ above;
        *untraced_word(t, strip, bounds.bottom) = above;
    }
}

/// Whether the texel that lies diagonally from a grid point, by (dx, dy) of 1 or -1, is solid.
HM_INLINE bool is_solid_toward(const tracer *t, hm_texel at, int dx, int dy) {
    return hm_mask_is_solid(t->mask, at.x - (dx < 0), at.y - (dy < 0));
}

/// Walks from at to the next corner and turns there.
HM_INLINE hm_corner follow_side(const tracer *t, hm_texel *at, hm_texel *heading) {
    hm_texel way = *heading;
    bool left_is_solid = false, right_is_solid = true;
    while (right_is_solid && !left_is_solid) {
        if (way.x) {
            unsigned x = (unsigned)(at->x - (way.x < 0));
            *untraced_word(t, (int)(x / HM_STRIP_WIDTH), at->y) &= ~((uint64_t)1 << x % HM_STRIP_WIDTH);
        }
        at->x += way.x, at->y += way.y;
        left_is_solid = is_solid_toward(t, *at, way.x + way.y, way.y - way.x);
        right_is_solid = is_solid_toward(t, *at, way.x - way.y, way.y + way.x);
    }
    int is_shared = left_is_solid && !right_is_solid;
    bool turns_left = is_shared ? t->joins_corners : left_is_solid;
    *heading = turns_left ? (hm_texel){way.y, -way.x} : (hm_texel){-way.y, way.x};
    return (hm_corner){at->x * HM_CORNER_STEPS + is_shared * (heading->x - way.x),
                       at->y * HM_CORNER_STEPS + is_shared * (heading->y - way.y)};
}

/// start is the left end of the loop's first level edge.
static void trace_loop(const tracer *t, hm_texel start) {
    hm_list *corners = &t->loops->corners;
    bool is_hole = !hm_mask_is_solid(t->mask, start.x, start.y);
    hm_texel at = start, heading = {!is_hole, is_hole};
    int first = corners->count;
    hm_corner *added = hm_list_add(t->budget, corners, sizeof *added);
    while (added) {
        hm_corner corner = follow_side(t, &at, &heading);
        if (at.x == start.x && at.y == start.y) {
            ((hm_corner *)corners->items)[first] = corner;
            break;
        }
        added = hm_list_add(t->budget, corners, sizeof *added);
        if (added)
            *added = corner;
    }
    hm_polygon *polygon = hm_list_add(t->budget, &t->loops->polygons, sizeof *polygon);
    if (polygon)
        *polygon = (hm_polygon){NULL, corners->count - first, is_hole ? SOME_PARENT : -1};
}

/// A level side with solid below it, in a linked list for its row. Links count from 1.
typedef struct roof {
    int left, right, polygon, next;
} roof;

static void list_roofs(const hm_loops *loops, hm_budget *budget, hm_list *roofs, int *heads) {
    const hm_polygon *polygons = loops->polygons.items;
    const hm_corner *corners = loops->corners.items;
    for (int i = 0; i < loops->polygons.count; corners += polygons[i++].count) {
        for (int j = 0, before = polygons[i].count - 1; j < polygons[i].count; before = j++) {
            hm_texel from = hm_exact_corner(corners[before]), to = hm_exact_corner(corners[j]);
            roof *added = from.x < to.x ? hm_list_add(budget, roofs, sizeof *added) : NULL;
            if (added) {
                *added = (roof){from.x, to.x, i, heads[from.y]};
                heads[from.y] = roofs->count;
            }
        }
    }
}

/// Straight up from a hole lies the roof of its own outer loop, or that of an earlier hole in the same piece.
static void find_parents(const hm_loops *loops, hm_span bounds, hm_budget *budget) {
    hm_list roofs = {0}, numbers = {0};
    int *heads = hm_list_zeros(budget, &numbers, sizeof(int), bounds.bottom + bounds.right);
    if (heads)
        list_roofs(loops, budget, &roofs, heads);
    hm_polygon *polygons = loops->polygons.items;
    const hm_corner *corners = loops->corners.items;
    for (int i = 0, y = bounds.top; heads && i < loops->polygons.count; corners += polygons[i++].count) {
        hm_texel start = hm_exact_corner(corners[0]);
        int *owners = heads + bounds.bottom;
        for (; y < start.y; y++) {
            for (int link = heads[y]; link && roofs.items;) {
                roof side = ((const roof *)roofs.items)[link - 1];
                for (int x = side.left, parent = polygons[side.polygon].parent; x < side.right; x++)
                    owners[x] = parent < 0 ? side.polygon : parent;
                link = side.next;
            }
        }
        if (polygons[i].parent >= 0)
            polygons[i].parent = owners[start.x];
    }
    hm_list_release(budget, &roofs);
    hm_list_release(budget, &numbers);
}

void hm_trace_loops(const hm_mask *mask, hm_neighbors neighbors, hm_budget *budget, hm_loops *loops) {
    hm_span bounds = mask->bounds;
    tracer t = {mask, neighbors == HM_NEIGHBORS_8, budget, loops, NULL, bounds.left / HM_STRIP_WIDTH, 0};
    t.row_words = (bounds.right - 1) / HM_STRIP_WIDTH + 1 - t.first_strip;
    hm_list edges = {0};
    t.untraced =
        hm_list_zeros(budget, &edges, sizeof(uint64_t), (int64_t)t.row_words * (bounds.bottom - bounds.top + 1));
    if (!t.untraced)
        return;
    find_level_edges(&t);
    bool has_holes = false;
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int strip = t.first_strip; strip < t.first_strip + t.row_words; strip++) {
            for (const uint64_t *word = untraced_word(&t, strip, y); *word && budget->status == HM_OK;) {
                hm_texel start = {strip * HM_STRIP_WIDTH + hm_lowest_bit(*word), y};
                has_holes |= !hm_mask_is_solid(mask, start.x, start.y);
                trace_loop(&t, start);
            }
        }
    }
    hm_list_release(budget, &edges);
    if (has_holes)
        find_parents(loops, bounds, budget);
}
