// Lists of connected pieces, and of islands.
#include "base/sort.h"
#include "edit/flood.h"
#include "edit/neighbors.h"

enum { ALL_EDGES = HM_EDGE_LEFT | HM_EDGE_TOP | HM_EDGE_RIGHT | HM_EDGE_BOTTOM };

typedef struct piece_store {
    hm_pieces pieces; ///< First, so that the user's pointer leads here.
    hm_budget budget;
    hm_list self, items, fragments;
    hm_list ends;  ///< Of int: where each piece's fragments end, in the order found.
    hm_list order; ///< Of hm_keyed: each item's index in that order. Empty if it is the same.
} piece_store;

hm_pieces_def hm_default_pieces_def(void) { return (hm_pieces_def){.neighbors = HM_NEIGHBORS_8}; }

static hm_piece describe_piece(const hm_fragment *fragments, int fragment_count, int64_t texel_count) {
    hm_span bounds = HM_NO_SPAN;
    hm_texel first = {0, 0};
    for (int i = 0; i < fragment_count; i++) {
        int start = fragments[i].strip * HM_STRIP_WIDTH, y = fragments[i].y;
        hm_span span = {start + hm_lowest_bit(fragments[i].bits), y, start + hm_highest_bit(fragments[i].bits) + 1,
                        y + 1};
        if (y < bounds.top || (y == first.y && span.left < first.x))
            first = (hm_texel){span.left, y};
        bounds = hm_span_join(bounds, span);
    }
    return (hm_piece){hm_rect_of_span(bounds), texel_count, first};
}

static void find_piece(piece_store *store, hm_flood *flood, hm_texel seed, int64_t min_count) {
    int first = flood->fragments.count;
    if (!hm_flood_piece(flood, seed) || flood->count < min_count) {
        flood->fragments.count = first;
        return;
    }
    hm_piece *piece = hm_list_add(&store->budget, &store->items, sizeof *piece);
    int *end = hm_list_add(&store->budget, &store->ends, sizeof *end);
    if (piece && end) {
        *end = flood->fragments.count;
        *piece = describe_piece((const hm_fragment *)flood->fragments.items + first, *end - first, flood->count);
    }
}

/// Floods from every texel in a band of rows within one page.
static void search_band(piece_store *store, hm_flood *flood, hm_span band, int64_t min_count) {
    // Reading across strips is slow, so first find the few that have anything left.
    uint16_t strips[HM_MAX_MASK_SIDE / HM_STRIP_WIDTH];
    int strip_count = 0;
    for (int strip = band.left / HM_STRIP_WIDTH; strip * HM_STRIP_WIDTH < band.right; strip++) {
        const uint64_t *words = hm_mask_strip(flood->mask, strip) + band.top;
        const uint64_t *reached = hm_reached_word(flood, strip, band.top);
        uint64_t any = 0;
        for (int row = 0; row < band.bottom - band.top; row++)
            any |= words[row] & ~(reached ? reached[row] : 0);
        if (any)
            strips[strip_count++] = (uint16_t)strip;
    }
    for (int y = band.top; y < band.bottom; y++) {
        for (int i = 0; i < strip_count; i++) {
            uint64_t seeds = hm_strip_columns(strips[i], band.left, band.right);
            while ((seeds &= hm_unreached_bits(flood, strips[i], y)) != 0 && store->budget.status == HM_OK)
                find_piece(store, flood, (hm_texel){strips[i] * HM_STRIP_WIDTH + hm_lowest_bit(seeds), y}, min_count);
        }
    }
}

static void search_area(piece_store *store, const hm_mask *mask, hm_span area, const hm_anchors *anchors,
                        const hm_pieces_def *def) {
    hm_flood flood;
    hm_flood_begin(&flood, mask, def->neighbors, anchors, &store->budget);
    for (hm_span band = area; band.top < area.bottom && store->budget.status == HM_OK; band.top = band.bottom) {
        band.bottom = hm_min_int((band.top / HM_PAGE_ROWS + 1) * HM_PAGE_ROWS, area.bottom);
        search_band(store, &flood, band, def->min_count);
    }
    hm_flood_end(&flood);
    store->fragments = flood.fragments;
}

static uint64_t reading_key(const hm_piece *piece) { return (uint64_t)piece->first.y << 32 | (unsigned)piece->first.x; }

/// A piece that reaches out of the area searched may start before those that were found ahead of it.
static void sort_pieces(piece_store *store) {
    const hm_piece *found = store->items.items;
    int count = store->items.count, sorted_count = 1;
    while (sorted_count < count && reading_key(found + sorted_count - 1) < reading_key(found + sorted_count))
        sorted_count++;
    if (sorted_count >= count)
        return;
    hm_list sorted = {0};
    hm_keyed *keys = hm_list_zeros(&store->budget, &store->order, sizeof *keys, 2 * (int64_t)count);
    hm_piece *pieces = hm_list_zeros(&store->budget, &sorted, sizeof *pieces, count);
    if (!keys || !pieces)
        return;
    for (int i = 0; i < count; i++)
        keys[i] = (hm_keyed){reading_key(found + i), (unsigned)i};
    const hm_keyed *order = hm_sort_keyed(keys, keys + count, count);
    for (int i = 0; i < count; i++)
        keys[i] = order[i], pieces[i] = found[order[i].value];
    hm_list_release(&store->budget, &store->items);
    store->items = sorted;
}

static void release_pieces(piece_store store) {
    hm_list_release(&store.budget, &store.order);
    hm_list_release(&store.budget, &store.items);
    hm_list_release(&store.budget, &store.ends);
    hm_list_release(&store.budget, &store.fragments);
    hm_list_release(&store.budget, &store.self);
}

/// area lies within the mask.
static hm_pieces *create_pieces(const hm_mask *mask, hm_span area, const hm_anchors *anchors, const hm_pieces_def *def,
                                hm_error *error) {
    if (hm_check_neighbors(def->neighbors, error) != HM_OK)
        return NULL;
    piece_store store = {.budget = hm_make_budget(def->allocator, def->max_bytes)};
    piece_store *kept = hm_list_add(&store.budget, &store.self, sizeof store);
    if (kept && !hm_span_is_empty(area))
        search_area(&store, mask, area, anchors, def);
    sort_pieces(&store);
    if (!kept || store.budget.status != HM_OK) {
        hm_budget_explain(&store.budget, "mask's pieces", error);
        release_pieces(store);
        return NULL;
    }
    store.pieces = (hm_pieces){store.items.items, store.items.count};
    *kept = store;
    return &kept->pieces;
}

hm_pieces *hm_pieces_create(const hm_mask *mask, const hm_pieces_def *def, hm_error *error) {
    hm_pieces_def settings = def ? *def : hm_default_pieces_def();
    hm_span solid = hm_solid_span(mask);
    return create_pieces(mask, settings.area ? hm_rect_clip(*settings.area, solid) : solid, NULL, &settings, error);
}

hm_pieces *hm_pieces_create_islands(const hm_mask *mask, hm_texel_rect changed, const hm_anchors *anchors,
                                    const hm_pieces_def *def, hm_error *error) {
    hm_pieces_def settings = def ? *def : hm_default_pieces_def();
    hm_anchors holds = anchors ? *anchors : (hm_anchors){.edges = ALL_EDGES};
    if (holds.edges > ALL_EDGES || holds.min_count < 0) {
        hm_fail(error, HM_INVALID_ARGUMENT, "the anchors have edges %u and min_count %lld: one is out of range",
                holds.edges, (long long)holds.min_count);
        return NULL;
    }
    hm_span near = {0};
    if (changed.width > 0 && changed.height > 0) {
        near = hm_rect_clip(changed, (hm_span){-2, -2, HM_MAX_MASK_SIDE + 2, HM_MAX_MASK_SIDE + 2});
        near = hm_span_clip(hm_span_inset(near, -1), 0, 0, hm_solid_span(mask));
    }
    return create_pieces(mask, near, &holds, &settings, error);
}

void hm_pieces_destroy(hm_pieces *pieces) {
    if (pieces)
        release_pieces(*(piece_store *)pieces);
}

const hm_fragment *hm_piece_fragments(const hm_pieces *pieces, int index, int *count) {
    const piece_store *store = (const piece_store *)pieces;
    const int *ends = store->ends.items;
    if (store->order.count)
        index = (int)((const hm_keyed *)store->order.items)[index].value;
    int first = index ? ends[index - 1] : 0;
    *count = ends[index] - first;
    return (const hm_fragment *)store->fragments.items + first;
}

hm_mask *hm_mask_create_from_piece(const hm_pieces *pieces, int index, const hm_mask_def *def, hm_error *error) {
    if (!pieces || index < 0 || index >= pieces->count) {
        hm_fail(error, HM_INVALID_ARGUMENT, "there is no piece %d among %d", index, pieces ? pieces->count : 0);
        return NULL;
    }
    int count = 0;
    const hm_fragment *fragments = hm_piece_fragments(pieces, index, &count);
    hm_texel_rect bounds = pieces->items[index].bounds;
    hm_mask *mask = hm_mask_allocate(bounds.width, bounds.height, def, error);
    int shift = bounds.x % HM_STRIP_WIDTH;
    for (int i = 0; mask && i < count; i++) {
        int strip = fragments[i].strip - bounds.x / HM_STRIP_WIDTH, y = fragments[i].y - bounds.y;
        hm_mask_strip(mask, strip)[y] |= fragments[i].bits >> shift;
        if (strip && shift)
            hm_mask_strip(mask, strip - 1)[y] |= fragments[i].bits << (HM_STRIP_WIDTH - shift);
    }
    return hm_finish_mask(mask);
}
