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
    bool needs_rest, has_failed;
    hm_span *spans; ///< A sprite's pieces, in its texels.
} gathering;

static bool add_neighbor(const hm_candidate *candidate, void *context) {
    gathering *g = context;
    hm_neighborhood *n = g->n;
    const hm_collider *c = candidate->collider;
    g->has_failed = g->needs_rest && candidate->has_moved;
    if (g->has_failed)
        return false;
    hm_aabb bounds = hm_grown_aabb(hm_core_aabb(c, hm_sub(hm_position(c), n->origin)), hm_radius(c));
    if (!hm_aabbs_meet(bounds, g->n->area))
        return true;
    g->has_failed = n->neighbor_count == HM_MAX_NEIGHBORS;
    if (g->has_failed)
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
HM_INLINE void read_rows(const hm_mask *mask, int x, int y, int count, uint64_t *restrict rows) {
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
    uint64_t columns = hm_bit_span(0, window.right - window.left), above = 0;
    int changes[MAX_SIDE + 1], change_count = 0, count = spans->count;
    for (int y = 0; y < window.bottom - window.top; above = rows[y++]) {
        changes[change_count] = y;
        change_count += ((rows[y] ^ above) & columns) != 0;
    }
    changes[change_count] = window.bottom - window.top;
    for (int i = 0; i < change_count; i++) {
        for (uint64_t row = rows[changes[i]] & columns, carried; row; row &= carried) {
            if (count == spans->capacity)
                return false;
            // Adding a run's lowest bit carries through to the bit after the run.
            carried = row + (row & (0 - row));
            spans->items[count++] =
                (hm_span){window.left + hm_lowest_bit(row), window.top + changes[i],
                          window.left + (carried ? hm_lowest_bit(carried) : 64), window.top + changes[i + 1]};
        }
    }
    spans->count = count;
    return true;
}

/// The part of a window, at most 64 texels wide, whose rows its strips use.
HM_INLINE hm_span used_part(const hm_mask *mask, hm_span window) {
    hm_row_range first = mask->strip_rows[hm_max_int(window.left, 0) >> 6];
    hm_row_range last = mask->strip_rows[(hm_min_int(window.right, mask->width) - 1) >> 6];
    int top = !first.bottom ? last.top : !last.bottom ? first.top : hm_min_int(first.top, last.top);
    return (hm_span){window.left, hm_max_int(window.top, top), window.right,
                     hm_min_int(window.bottom, hm_max_int(first.bottom, last.bottom))};
}

static bool add_solid_spans(span_list *spans, const hm_mask *mask, hm_span window) {
    if (window.right - window.left > MAX_SIDE || window.bottom - window.top > MAX_SIDE)
        return false;
    uint64_t rows[MAX_SIDE];
    for (int x = window.left; x < window.right; x += 64) {
        hm_span part = used_part(mask, (hm_span){x, window.top, hm_min_int(x + 64, window.right), window.bottom});
        if (part.top >= part.bottom)
            continue;
        read_rows(mask, x, part.top, part.bottom - part.top, rows);
        if (!add_runs(spans, rows, part))
            return false;
    }
    return true;
}

/// Leaves piece_count 0 if the character's shape cannot be listed.
static void cut_into_pieces(hm_neighborhood *n, const hm_collider *shape, hm_span *items) {
    if (!is_listable(shape))
        return;
    if (!hm_mask_of(shape)) {
        n->pieces[n->piece_count++] = hm_core_aabb(shape, hm_v2(0, 0));
        return;
    }
    span_list spans = {0, HM_MAX_PIECES, items};
    if (!add_solid_spans(&spans, hm_mask_of(shape), hm_mask_of(shape)->bounds))
        return;
    hm_upright_grid grid = hm_upright_grid_of(shape, hm_v2(0, 0));
    for (int i = 0; i < spans.count; i++)
        n->pieces[i] = hm_aabb_of_span(&grid, items[i]);
    n->piece_count = spans.count;
}

/// What the boxes of one neighbor and one piece share.
typedef struct source {
    double radius;
    int neighbor, piece;
} source;

HM_INLINE void set_box(hm_neighborhood *n, int i, hm_aabb core, source of) {
    n->boxes[i] = (hm_blocked_box){core, of.radius, of.neighbor, of.piece};
    hm_aabb deep = hm_grown_aabb(core, of.radius - HM_OBSTACLE_DEPTH);
    n->list.left[i] = (float)deep.left, n->list.top[i] = (float)deep.top;
    n->list.right[i] = (float)deep.right, n->list.bottom[i] = (float)deep.bottom;
    n->list.radius[i] = (float)hm_max(of.radius - HM_OBSTACLE_DEPTH, 0);
}

HM_INLINE hm_aabb minkowski_difference(hm_aabb solid, hm_aabb piece) {
    return (hm_aabb){solid.left - piece.right, solid.top - piece.bottom, solid.right - piece.left,
                     solid.bottom - piece.top};
}

/// Adds what a box of solid blocks for each of the pieces from of.piece to end.
static bool add_differences(const gathering *g, const hm_aabb *solid, source of, int end) {
    hm_neighborhood *n = g->n;
    hm_aabb region = hm_grown_aabb(g->region, of.radius);
    for (; of.piece < end; of.piece++) {
        hm_aabb core = minkowski_difference(*solid, n->pieces[of.piece]);
        if (!hm_aabbs_meet(core, region))
            continue;
        if (n->box_count == HM_MAX_BOXES)
            return false;
        set_box(n, n->box_count++, core, of);
    }
    return true;
}

/// Adds what some spans of a grid block for one piece. There is room for them.
HM_INLINE void add_spans(hm_neighborhood *n, const span_list *spans, const hm_upright_grid *grid, const hm_aabb *piece,
                         source of) {
    const hm_aabb base = minkowski_difference(hm_aabb_between(grid->origin, grid->origin), *piece);
    const hm_vec2 scale = grid->scale;
    // Which of a span's four numbers gives each side.
    const int x = grid->is_transposed, y = !x, left = x + 2 * (scale.x < 0), top = y + 2 * (scale.y < 0);
    const int first = n->box_count, count = spans->count;
    const bool is_plain = left == 0 && top == 1;
    for (int i = 0; is_plain && i < count; i++) {
        const hm_span *span = spans->items + i;
        set_box(n, first + i,
                (hm_aabb){base.left + span->left * scale.x, base.top + span->top * scale.y,
                          base.right + span->right * scale.x, base.bottom + span->bottom * scale.y},
                of);
    }
    for (int i = 0; !is_plain && i < count; i++) {
        const hm_span span = spans->items[i];
        const int sides[4] = {span.left, span.top, span.right, span.bottom};
        set_box(n, first + i,
                (hm_aabb){base.left + sides[left] * scale.x, base.top + sides[top] * scale.y,
                          base.right + sides[left ^ 2] * scale.x, base.bottom + sides[top ^ 2] * scale.y},
                of);
    }
    n->box_count += count;
}

/// A sprite in the texels of a body, from the corner of its bounds that is least in those.
typedef struct stamp {
    hm_vec2 corner; ///< Relative to its position.
    int width, height;
    hm_span spans[HM_MAX_PIECES];
} stamp;

HM_INLINE hm_span scaled_span(hm_span span, bool swaps_axes, int x, int y) {
    if (swaps_axes)
        span = (hm_span){span.top, span.left, span.bottom, span.right};
    return (hm_span){x * (x > 0 ? span.left : span.right), y * (y > 0 ? span.top : span.bottom),
                     x * (x > 0 ? span.right : span.left), y * (y > 0 ? span.bottom : span.top)};
}

/// False unless each of the sprite's texels is a whole number of the grid's, and it fits a word.
static bool make_stamp(stamp *s, const gathering *g, const hm_upright_grid *grid) {
    const hm_collider *shape = &g->m->settings->shape;
    hm_upright_grid own = hm_upright_grid_of(shape, hm_v2(0, 0));
    hm_vec2 ratio = {hm_nearest_whole(own.scale.x / grid->scale.x), hm_nearest_whole(own.scale.y / grid->scale.y)};
    if (ratio.x * grid->scale.x != own.scale.x || ratio.y * grid->scale.y != own.scale.y ||
        hm_rough_length(ratio) > MAX_SIDE)
        return false;
    const int along = (int)(grid->is_transposed ? ratio.y : ratio.x),
              down = (int)(grid->is_transposed ? ratio.x : ratio.y);
    const bool swaps = own.is_transposed != grid->is_transposed;
    hm_span whole = scaled_span(hm_mask_of(shape)->bounds, swaps, along, down);
    s->width = whole.right - whole.left, s->height = whole.bottom - whole.top;
    if (s->width > MAX_DILATED_WIDTH || s->height > MAX_SIDE)
        return false;
    hm_aabb bounds = hm_aabb_of_span(&own, hm_mask_of(shape)->bounds);
    s->corner = hm_v2(grid->scale.x > 0 ? bounds.left : bounds.right, grid->scale.y > 0 ? bounds.top : bounds.bottom);
    for (int i = 0, count = g->n->piece_count; i < count; i++) {
        hm_span span = scaled_span(g->spans[i], swaps, along, down);
        s->spans[i] =
            (hm_span){span.left - whole.left, span.top - whole.top, span.right - whole.left, span.bottom - whole.top};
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
    uint64_t rows[2 * MAX_SIDE], dilated[MAX_SIDE];
    hm_span items[HM_MAX_BOXES];
    span_list spans = {0, HM_MAX_BOXES - g->n->box_count, items};
    for (int x = offsets.left; x < offsets.right && count > 0; x += stride) {
        int width = hm_min_int(stride, offsets.right - x);
        hm_span used =
            used_part(mask, (hm_span){x, offsets.top, x + width + s->width - 1, offsets.bottom + s->height - 1});
        hm_span part = {x, hm_max_int(used.top - s->height + 1, offsets.top), x + width,
                        hm_min_int(used.bottom, offsets.bottom)};
        if (used.top >= used.bottom || part.top >= part.bottom)
            continue;
        int height = part.bottom - part.top;
        read_rows(mask, x, part.top, ((height + HM_DILATION_BLOCK - 1) & -HM_DILATION_BLOCK) + s->height - 1, rows);
        HM_DISPATCH(hm_dilate_rows)(rows, s->spans, g->n->piece_count, dilated, height);
        if (!add_runs(&spans, dilated, part))
            return false;
    }
    hm_aabb texel = hm_aabb_between(hm_v2(0, 0), grid.scale);
    add_spans(g->n, &spans, &grid, &texel, (source){0, neighbor, HM_ANY_PIECE});
    return true;
}

/// Lists what a neighbor blocks for the pieces from first to end. False if there is no room.
static bool add_obstacles(const gathering *g, int neighbor, int first, int end, double radius) {
    const hm_collider *c = g->n->neighbors[neighbor].candidate.collider;
    const hm_mask *mask = hm_mask_of(c);
    hm_vec2 position = hm_sub(hm_position(c), g->n->origin);
    source of = {radius, neighbor, first};
    if (!mask) {
        hm_aabb solid = hm_core_aabb(c, position);
        return add_differences(g, &solid, of, end);
    }
    hm_upright_grid grid = hm_upright_grid_of(c, position);
    stamp sprite;
    if (end - first > 1 && make_stamp(&sprite, g, &grid))
        return add_dilation(g, &sprite, mask, grid, neighbor);
    hm_span items[HM_MAX_BOXES];
    span_list spans = {0, HM_MAX_BOXES - g->n->box_count, items};
    if (!add_solid_spans(&spans, mask, hm_span_under(&grid, g->n->area, mask->bounds)))
        return false;
    if (end - first == 1) {
        add_spans(g->n, &spans, &grid, g->n->pieces + first, of);
        return true;
    }
    for (int i = 0; i < spans.count; i++) {
        hm_aabb solid = hm_aabb_of_span(&grid, items[i]);
        if (!add_differences(g, &solid, of, end))
            return false;
    }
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
    float *const columns[] = {n->list.left, n->list.top, n->list.right, n->list.bottom, n->list.radius};
    HM_UNROLL for (int i = 0; i < 5; i++) memset(columns[i] + range->end, 0, HM_BOX_GROUP * sizeof(float));
    n->box_count = (range->end + HM_BOX_GROUP - 1) & -HM_BOX_GROUP;
}

bool hm_gather_neighborhood(hm_neighborhood *n, const hm_mover_context *m, hm_vec2 move, bool needs_rest) {
    const hm_mover_settings *s = m->settings;
    hm_rect bounds = s->bounds;
    if (!(hm_rough_length(m->position) + fabs(bounds.x) + fabs(bounds.y) + bounds.width + bounds.height <=
          MAX_MAGNITUDE))
        return false;
    // It may step up or down, and then sample the surface there, aslant if it is round.
    double sampled = (HM_FAR_REACH + 1) * s->roughness, least = hm_radius(&s->shape) > 0 ? 1.375 * sampled : 0;
    hm_vec2 margin = {hm_clamp(sampled + s->step_height * fabs(s->up.x), least, MAX_MARGIN),
                      hm_clamp(sampled + s->step_height * fabs(s->up.y), least, MAX_MARGIN)};
    hm_vec2 half = hm_mul(move, 0.5 * MAX_MOVE / hm_max(hm_max(fabs(move.x), fabs(move.y)), MAX_MOVE));
    n->origin = hm_add(m->position, half), n->reach = hm_v2(fabs(half.x) + margin.x, fabs(half.y) + margin.y);
    n->solid = n->one_way = (hm_box_range){0, 0, false};
    n->neighbor_count = n->piece_count = n->box_count = 0;

    hm_vec2 outer = hm_add(n->reach, hm_v2(LEAST_SIZE, LEAST_SIZE));
    n->area = (hm_aabb){bounds.x - outer.x, bounds.y - outer.y, bounds.x + bounds.width + outer.x,
                        bounds.y + bounds.height + outer.y};
    hm_span spans[HM_MAX_PIECES];
    gathering g = {n, m, {-outer.x, -outer.y, outer.x, outer.y}, needs_rest, false, spans};
    m->surroundings->visit(m->surroundings,
                           (hm_rect){n->origin.x + n->area.left, n->origin.y + n->area.top, bounds.width + 2 * outer.x,
                                     bounds.height + 2 * outer.y},
                           add_neighbor, &g);
    n->unlisted_count = n->neighbor_count;
    if (g.has_failed || !n->neighbor_count)
        return !g.has_failed;
    cut_into_pieces(n, &s->shape, spans);
    if (n->piece_count)
        list_neighbors(&g, false, &n->solid);
    if (n->unlisted_count && s->one_way_layers && is_listable(&s->foot_shape)) {
        n->pieces[HM_FOOT_PIECE] = hm_core_aabb(&s->foot_shape, hm_v2(0, 0));
        list_neighbors(&g, true, &n->one_way);
    }
    return true;
}
