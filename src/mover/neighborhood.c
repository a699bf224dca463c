#include "mover/neighborhood.h"

#include "mover/surface.h"

enum {
    MAX_SIDE = 256,         ///< In texels, of the part of a mask that is read.
    MAX_DILATED_WIDTH = 56, ///< A word holds a sprite's width and the offsets tried.
};

/// In px. Within these the list's floats are good to a small part of the tolerance.
static const double MAX_MOVE = 128, MAX_MARGIN = 64, MAX_RADIUS = 128, MAX_MAGNITUDE = 0x1p30;

/// In px. Anything thinner is left to the general sweep, which has rules for seams.
static const double LEAST_SIZE = 1.0 / 32;

typedef struct gathering {
    hm_neighborhood *n;
    const hm_mover_context *m;
    hm_aabb region; ///< Of positions: the reach, and a little more.
    hm_aabb area;   ///< What the character covers from those.
    bool is_full;
} gathering;

static bool add_neighbor(const hm_candidate *candidate, void *context) {
    gathering *g = context;
    hm_neighborhood *n = g->n;
    const hm_collider *c = candidate->collider;
    hm_aabb bounds = hm_grown_aabb(hm_core_aabb(c, hm_sub(hm_position(c), n->origin)), hm_radius(c));
    if (!hm_aabbs_meet(bounds, g->area))
        return true;
    g->is_full = n->neighbor_count == HM_MAX_NEIGHBORS;
    if (g->is_full)
        return false;
    hm_neighbor *place = n->neighbors + n->neighbor_count++;
    for (; place > n->neighbors && place[-1].candidate.body.id > candidate->body.id; place--)
        *place = place[-1];
    *place = (hm_neighbor){{candidate->body, c, candidate->layer, candidate->has_moved}, bounds, false};
    return true;
}

/// Whether a collider's solid is a union of AABBs with one radius, none of them too thin.
HM_INLINE bool is_listable(const hm_collider *c) {
    hm_vec2 size = hm_mask_of(c) ? hm_v2(1, 1) : c->internal.shape.size, least = hm_mul(hm_density(c), LEAST_SIZE);
    double radius = hm_radius(c);
    if (radius > 0)
        return radius >= LEAST_SIZE && radius <= MAX_RADIUS / 2 && (size.x + size.y == 0 || hm_has_upright_axes(c));
    return size.x >= least.x && size.y >= least.y && hm_has_upright_axes(c);
}

/// The 64 texels from (x, y), for count rows. Any x and y.
static void read_rows(const hm_mask *mask, int x, int y, int count, uint64_t *restrict rows) {
    int first = hm_clamp_int(-y, 0, count), end = hm_clamp_int(mask->height - y, first, count);
    for (int i = 0; i < first; i++)
        rows[i] = 0;
    if (x < 0) {
        for (int i = first; i < end; i++)
            rows[i] = mask->words[y + i] << -x;
    } else {
        const uint64_t *low = hm_mask_strip(mask, x >> 6), *high = low + mask->pitch;
        for (int i = first; i < end; i++)
            rows[i] = low[y + i] >> (x & 63) | high[y + i] << 1 << (63 - (x & 63));
    }
    for (int i = end; i < count; i++)
        rows[i] = 0;
}

typedef struct span_list {
    int count, capacity;
    hm_span *items;
} span_list;

/// Adds the runs of rows that lie in window, merged down equal rows. False if they do not fit.
HM_INLINE bool add_runs(span_list *spans, const uint64_t *rows, hm_span window) {
    uint64_t columns = hm_bit_span(0, window.right - window.left);
    for (int y = 0, end, count = window.bottom - window.top; y < count; y = end) {
        uint64_t row = rows[y] & columns;
        for (end = y + 1; end < count && (rows[end] & columns) == row;)
            end++;
        while (row) {
            if (spans->count == spans->capacity)
                return false;
            // Adding a run's lowest bit carries through to the bit after the run.
            uint64_t carried = row + (row & (0 - row));
            spans->items[spans->count++] =
                (hm_span){window.left + hm_lowest_bit(row), window.top + y,
                          window.left + (carried ? hm_lowest_bit(carried) : 64), window.top + end};
            row &= carried;
        }
    }
    return true;
}

static bool add_solid_spans(span_list *spans, const hm_mask *mask, hm_span window) {
    if (window.right - window.left > MAX_SIDE || window.bottom - window.top > MAX_SIDE)
        return false;
    uint64_t rows[MAX_SIDE];
    for (int x = window.left; x < window.right && window.top < window.bottom; x += 64) {
        read_rows(mask, x, window.top, window.bottom - window.top, rows);
        if (!add_runs(spans, rows, (hm_span){x, window.top, hm_min_int(x + 64, window.right), window.bottom}))
            return false;
    }
    return true;
}

/// Leaves piece_count 0 if the character's shape cannot be listed.
static void cut_into_pieces(hm_neighborhood *n, const hm_collider *shape) {
    if (!is_listable(shape))
        return;
    if (!hm_mask_of(shape)) {
        n->pieces[n->piece_count++] = hm_core_aabb(shape, hm_v2(0, 0));
        return;
    }
    hm_span items[HM_MAX_PIECES];
    span_list spans = {0, HM_MAX_PIECES, items};
    if (!add_solid_spans(&spans, hm_mask_of(shape), hm_mask_of(shape)->bounds))
        return;
    hm_upright_grid grid = hm_upright_grid_of(shape, hm_v2(0, 0));
    for (int i = 0; i < spans.count; i++)
        n->pieces[i] = hm_aabb_of_span(&grid, items[i]);
    n->piece_count = spans.count;
}

HM_INLINE void add_box(hm_neighborhood *n, hm_aabb core, double radius, int neighbor, int piece) {
    int i = n->box_count++;
    n->boxes[i] = (hm_blocked_box){core, radius, neighbor, piece};
    hm_aabb deep = hm_grown_aabb(core, radius - HM_OBSTACLE_DEPTH);
    n->list.left[i] = (float)deep.left, n->list.top[i] = (float)deep.top;
    n->list.right[i] = (float)deep.right, n->list.bottom[i] = (float)deep.bottom;
    n->list.radius[i] = (float)hm_max(radius - HM_OBSTACLE_DEPTH, 0);
}

/// Adds the Minkowski difference of a box of solid and each of some pieces.
HM_INLINE bool add_differences(const gathering *g, hm_aabb solid, double radius, int neighbor, int first, int end) {
    hm_neighborhood *n = g->n;
    for (int i = first; i < end; i++) {
        const hm_aabb *piece = n->pieces + i;
        hm_aabb core = {solid.left - piece->right, solid.top - piece->bottom, solid.right - piece->left,
                        solid.bottom - piece->top};
        if (end - first > 1 && !hm_aabbs_meet(hm_grown_aabb(core, radius), g->region))
            continue;
        if (n->box_count == HM_MAX_BOXES)
            return false;
        add_box(n, core, radius, neighbor, i);
    }
    return true;
}

/// A sprite in the texels of a body, from the corner of its bounds that is least in those.
typedef struct stamp {
    hm_vec2 corner; ///< Relative to its position.
    int width, height;
    hm_span spans[HM_MAX_PIECES];
} stamp;

/// False unless each of the sprite's texels is a whole number of the grid's, and it fits a word.
static bool make_stamp(stamp *s, const gathering *g, const hm_upright_grid *grid) {
    const hm_collider *shape = &g->m->settings->shape;
    hm_vec2 own = hm_upright_grid_of(shape, hm_v2(0, 0)).scale, density = {1 / grid->scale.x, 1 / grid->scale.y};
    if (hm_nearest_whole(own.x * density.x) * grid->scale.x != own.x ||
        hm_nearest_whole(own.y * density.y) * grid->scale.y != own.y)
        return false;
    hm_aabb bounds = hm_core_aabb(shape, hm_v2(0, 0));
    hm_vec2 size = {(bounds.right - bounds.left) * fabs(density.x), (bounds.bottom - bounds.top) * fabs(density.y)};
    s->width = (int)hm_min((grid->is_transposed ? size.y : size.x) + 0.5, MAX_SIDE);
    s->height = (int)hm_min((grid->is_transposed ? size.x : size.y) + 0.5, MAX_SIDE);
    if (s->width > MAX_DILATED_WIDTH || s->height == MAX_SIDE)
        return false;
    s->corner = hm_v2(density.x > 0 ? bounds.left : bounds.right, density.y > 0 ? bounds.top : bounds.bottom);
    for (int i = 0; i < g->n->piece_count; i++) {
        hm_aabb box = hm_moved_aabb(g->n->pieces[i], hm_neg(s->corner));
        box = hm_aabb_between(hm_v2(box.left * density.x + 0.5, box.top * density.y + 0.5),
                              hm_v2(box.right * density.x + 0.5, box.bottom * density.y + 0.5));
        s->spans[i] = grid->is_transposed ? (hm_span){(int)box.top, (int)box.left, (int)box.bottom, (int)box.right}
                                          : (hm_span){(int)box.left, (int)box.top, (int)box.right, (int)box.bottom};
    }
    return true;
}

/// Finds the whole offsets at which a sprite overlaps a mask, by dilation. Each blocks all within a texel of it.
static bool add_dilation(const gathering *g, const stamp *s, const hm_mask *mask, hm_upright_grid grid, int neighbor) {
    grid.origin = hm_sub(grid.origin, s->corner);
    hm_span limits = {mask->bounds.left - s->width + 1, mask->bounds.top - s->height + 1, mask->bounds.right,
                      mask->bounds.bottom};
    hm_span offsets = hm_span_under(&grid, g->region, limits);
    offsets.right = hm_min_int(offsets.right + 1, limits.right);
    offsets.bottom = hm_min_int(offsets.bottom + 1, limits.bottom);
    int count = offsets.bottom - offsets.top, stride = 65 - s->width;
    if (offsets.right - offsets.left > MAX_SIDE || count > MAX_SIDE)
        return false;
    uint64_t rows[2 * MAX_SIDE + HM_DILATION_BLOCK], dilated[MAX_SIDE];
    hm_span items[HM_MAX_BOXES];
    span_list spans = {0, HM_MAX_BOXES - g->n->box_count, items};
    for (int x = offsets.left; x < offsets.right && count > 0; x += stride) {
        int width = hm_min_int(stride, offsets.right - x), used = count + s->height - 1, empty = 0;
        read_rows(mask, x, offsets.top, used + HM_DILATION_BLOCK, rows);
        for (uint64_t columns = hm_bit_span(0, width + s->width - 1); empty < used && !(rows[empty] & columns);)
            empty++;
        int first = hm_max_int(empty - s->height + 1, 0);
        HM_DISPATCH(hm_dilate_rows)(rows + first, s->spans, g->n->piece_count, dilated, count - first);
        if (!add_runs(&spans, dilated, (hm_span){x, offsets.top + first, x + width, offsets.bottom}))
            return false;
    }
    for (const hm_span *span = items; span < items + spans.count; span++)
        add_box(g->n, hm_aabb_of_span(&grid, (hm_span){span->left - 1, span->top - 1, span->right, span->bottom}), 0,
                neighbor, HM_ANY_PIECE);
    return true;
}

/// Lists what a neighbor blocks for the pieces from first to end. False if there is no room.
static bool add_obstacles(const gathering *g, int neighbor, int first, int end, double radius) {
    const hm_collider *c = g->n->neighbors[neighbor].candidate.collider;
    const hm_mask *mask = hm_mask_of(c);
    hm_vec2 position = hm_sub(hm_position(c), g->n->origin);
    if (!mask)
        return add_differences(g, hm_core_aabb(c, position), radius, neighbor, first, end);
    hm_upright_grid grid = hm_upright_grid_of(c, position);
    stamp sprite;
    if (end - first > 1 && make_stamp(&sprite, g, &grid))
        return add_dilation(g, &sprite, mask, grid, neighbor);
    hm_span items[HM_MAX_BOXES];
    span_list spans = {0, HM_MAX_BOXES, items};
    if (!add_solid_spans(&spans, mask, hm_span_under(&grid, g->area, mask->bounds)))
        return false;
    for (int i = 0; i < spans.count; i++)
        if (!add_differences(g, hm_aabb_of_span(&grid, items[i]), radius, neighbor, first, end))
            return false;
    return true;
}

/// Lists the solid neighbors against the character's pieces, or the one-way ones against its foot.
HM_INLINE void list_neighbors(const gathering *g, bool is_one_way, hm_box_range *range) {
    hm_neighborhood *n = g->n;
    int first = is_one_way ? HM_FOOT_PIECE : 0, end = is_one_way ? HM_FOOT_PIECE + 1 : n->piece_count;
    range->first = n->box_count;
    for (int i = 0; i < n->neighbor_count; i++) {
        hm_neighbor *neighbor = n->neighbors + i;
        if (hm_is_one_way(g->m, &neighbor->candidate) != is_one_way || !is_listable(neighbor->candidate.collider))
            continue;
        double radius = hm_radius(neighbor->candidate.collider) + (is_one_way ? 0 : hm_radius(&g->m->settings->shape));
        int before = n->box_count;
        neighbor->is_listed = add_obstacles(g, i, first, end, radius);
        n->box_count = neighbor->is_listed ? n->box_count : before;
        n->unlisted_count -= neighbor->is_listed;
        range->is_rounded |= radius > 0 && n->box_count > before;
    }
    range->end = n->box_count;
    // A box whose left is its right is never entered.
    for (; n->box_count % HM_BOX_GROUP; n->box_count++) {
        int i = n->box_count;
        n->list.left[i] = n->list.top[i] = n->list.right[i] = n->list.bottom[i] = n->list.radius[i] = 0;
    }
}

bool hm_gather_neighborhood(hm_neighborhood *n, const hm_mover_context *m, hm_vec2 move) {
    const hm_mover_settings *s = m->settings;
    hm_rect bounds = s->bounds;
    if (!(hm_rough_length(m->position) + fabs(bounds.x) + fabs(bounds.y) + bounds.width + bounds.height <=
          MAX_MAGNITUDE))
        return false;
    // It may step up or down, and then sample the surface there.
    double margin = hm_min((HM_FAR_REACH + 1) * s->roughness + s->step_height, MAX_MARGIN);
    hm_vec2 half = hm_mul(move, 0.5 * MAX_MOVE / hm_max(hm_max(fabs(move.x), fabs(move.y)), MAX_MOVE));
    n->origin = hm_add(m->position, half), n->reach = hm_v2(fabs(half.x) + margin, fabs(half.y) + margin);
    n->solid = n->one_way = (hm_box_range){0, 0, false};
    n->neighbor_count = n->piece_count = n->box_count = 0;

    hm_vec2 outer = hm_add(n->reach, hm_v2(LEAST_SIZE, LEAST_SIZE));
    hm_aabb area = {bounds.x - outer.x, bounds.y - outer.y, bounds.x + bounds.width + outer.x,
                    bounds.y + bounds.height + outer.y};
    gathering g = {n, m, {-outer.x, -outer.y, outer.x, outer.y}, area, false};
    m->surroundings->visit(
        m->surroundings,
        (hm_rect){n->origin.x + area.left, n->origin.y + area.top, area.right - area.left, area.bottom - area.top},
        add_neighbor, &g);
    n->unlisted_count = n->neighbor_count;
    if (g.is_full || !n->neighbor_count)
        return !g.is_full;
    cut_into_pieces(n, &s->shape);
    if (n->piece_count)
        list_neighbors(&g, false, &n->solid);
    if (n->unlisted_count && s->one_way_layers && is_listable(&s->foot_shape)) {
        n->pieces[HM_FOOT_PIECE] = hm_core_aabb(&s->foot_shape, hm_v2(0, 0));
        list_neighbors(&g, true, &n->one_way);
    }
    return true;
}
