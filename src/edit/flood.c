#include "edit/flood.h"

#include <limits.h>
#include <string.h>

static const uint64_t FIRST_BIT = 1, LAST_BIT = (uint64_t)1 << 63;

bool hm_flood_begin(hm_flood *flood, const hm_mask *mask, hm_neighbors neighbors, const hm_anchors *anchors,
                    hm_budget *budget) {
    *flood = (hm_flood){.mask = mask,
                        .budget = budget,
                        .anchors = anchors,
                        .joins_corners = neighbors == HM_NEIGHBORS_8,
                        .pages_per_strip = (mask->height + HM_PAGE_ROWS - 1) / HM_PAGE_ROWS};
    int places = flood->pages_per_strip * hm_mask_strip_count(mask);
    return hm_list_zeros(budget, &flood->page_numbers, sizeof(int), places) != NULL;
}

void hm_flood_end(hm_flood *flood) {
    hm_list_release(flood->budget, &flood->waiting);
    hm_list_release(flood->budget, &flood->pages);
    hm_list_release(flood->budget, &flood->page_numbers);
}

static uint64_t *add_page(hm_flood *flood, int strip, int y) {
    size_t bytes = (size_t)hm_page_words(flood) * sizeof(uint64_t);
    void *page = hm_list_add(flood->budget, &flood->pages, bytes);
    if (!page)
        return NULL;
    memset(page, 0, bytes);
    ((int *)flood->page_numbers.items)[strip * flood->pages_per_strip + y / HM_PAGE_ROWS] = flood->pages.count;
    return hm_reached_word(flood, strip, y);
}

/// The runs of solid that hold any of seeds, which are solid.
HM_INLINE uint64_t runs_through(uint64_t solid, uint64_t seeds) {
    // Adding carries each seed to the top of its run. Going down takes steps that double.
    uint64_t runs = (((solid + seeds) ^ solid) & solid) | seeds;
    if (runs >> 1 & solid & ~runs) {
        HM_UNROLL
        for (int power = 0; power < 6; power++) {
            runs |= runs >> (1 << power) & solid;
            solid &= solid >> (1 << power);
        }
    }
    return runs;
}

static bool is_anchored(const hm_flood *flood, hm_fragment fragment) {
    const hm_anchors *anchors = flood->anchors;
    int left = fragment.strip * HM_STRIP_WIDTH;
    unsigned edges = (left + hm_lowest_bit(fragment.bits) == 0 ? HM_EDGE_LEFT : 0) |
                     (left + hm_highest_bit(fragment.bits) == flood->mask->width - 1 ? HM_EDGE_RIGHT : 0) |
                     (fragment.y == 0 ? HM_EDGE_TOP : 0) | (fragment.y == flood->mask->height - 1 ? HM_EDGE_BOTTOM : 0);
    return edges & anchors->edges || (anchors->min_count && flood->count >= anchors->min_count) ||
           (anchors->mask && hm_mask_read_word(anchors->mask, left, fragment.y) & fragment.bits);
}

static void take_fragment(hm_flood *flood, int strip, int y, uint64_t seeds, uint64_t *reached) {
    reached = reached ? reached : add_page(flood, strip, y);
    hm_fragment *added = hm_list_add(flood->budget, &flood->fragments, sizeof *added);
    int *waiting = hm_list_add(flood->budget, &flood->waiting, sizeof *waiting);
    if (!reached || !added || !waiting) {
        flood->has_stopped = true;
        return;
    }
    hm_fragment fragment = {runs_through(hm_mask_strip(flood->mask, strip)[y], seeds), strip, y};
    *added = fragment;
    *waiting = flood->fragments.count - 1;
    *reached |= fragment.bits;
    flood->count += hm_count_bits(fragment.bits);
    if (flood->anchors && is_anchored(flood, fragment))
        flood->has_stopped = true;
}

/// Spreads to those of some texels that are solid. The strip is in the mask, or the empty one after it.
HM_INLINE void visit(hm_flood *flood, int strip, int y, uint64_t seeds) {
    if ((unsigned)y >= (unsigned)flood->mask->height)
        return;
    seeds &= hm_mask_strip(flood->mask, strip)[y];
    if (!seeds)
        return;
    uint64_t *reached = hm_reached_word(flood, strip, y);
    if (reached && flood->anchors && seeds & reached[HM_PAGE_ROWS])
        flood->has_stopped = true;
    else if (!reached || seeds & ~*reached)
        take_fragment(flood, strip, y, reached ? seeds & ~*reached : seeds, reached);
}

HM_INLINE void visit_beside(hm_flood *flood, hm_fragment from, int step) {
    int strip = from.strip + step;
    uint64_t seed = step < 0 ? LAST_BIT : FIRST_BIT;
    if (!(from.bits & (step < 0 ? FIRST_BIT : LAST_BIT)) || strip < 0)
        return;
    if (hm_mask_strip(flood->mask, strip)[from.y] & seed) {
        visit(flood, strip, from.y, seed);
    } else if (flood->joins_corners) {
        visit(flood, strip, from.y - 1, seed);
        visit(flood, strip, from.y + 1, seed);
    }
}

/// Where a flood is heading. The way to an edge may be blocked, as by the sky, and pressing on would then read the
/// whole piece. So it tries each edge in turn, and each round for twice as long.
typedef struct course {
    hm_edge heading;
    unsigned untried;
    int rounds;
    int64_t steps_left;
} course;

/// Takes the untried edge that holds and is cheapest to reach. Down, if none holds.
static void change_course(const hm_flood *flood, hm_fragment from, course *way) {
    // A step across opens a new page, so it costs as much as several up or down.
    enum { ACROSS_COST = 4, DETOUR_STEPS = 64 };
    const int costs[] = {from.strip * ACROSS_COST, from.y,
                         (hm_mask_strip_count(flood->mask) - 1 - from.strip) * ACROSS_COST,
                         flood->mask->height - 1 - from.y};
    if (!way->untried) {
        way->untried = flood->anchors && flood->anchors->edges ? flood->anchors->edges : HM_EDGE_BOTTOM;
        way->rounds++;
    }
    int least = INT_MAX;
    HM_EACH_LANE (side, way->untried) {
        if (costs[side] <= least)
            least = costs[side], way->heading = (hm_edge)(1 << side);
    }
    way->untried &= ~(unsigned)way->heading;
    way->steps_left = ((int64_t)least + DETOUR_STEPS) * ((int64_t)1 << way->rounds);
}

/// What is visited last is followed first, so the heading comes last.
HM_INLINE void visit_neighbors(hm_flood *flood, hm_fragment from, hm_edge heading) {
    uint64_t reach = flood->joins_corners ? from.bits | from.bits << 1 | from.bits >> 1 : from.bits;
    int step_x = heading == HM_EDGE_LEFT ? -1 : 1, step_y = heading == HM_EDGE_TOP ? -1 : 1;
    if (heading & (HM_EDGE_LEFT | HM_EDGE_RIGHT)) {
        visit_beside(flood, from, -step_x);
        visit(flood, from.strip, from.y - 1, reach);
        visit(flood, from.strip, from.y + 1, reach);
        visit_beside(flood, from, step_x);
    } else {
        visit(flood, from.strip, from.y - step_y, reach);
        visit_beside(flood, from, -1);
        visit_beside(flood, from, 1);
        visit(flood, from.strip, from.y + step_y, reach);
    }
}

bool hm_flood_piece(hm_flood *flood, hm_texel seed) {
    int first = flood->fragments.count;
    course way = {0};
    flood->count = flood->waiting.count = 0;
    flood->has_stopped = false;
    visit(flood, seed.x / HM_STRIP_WIDTH, seed.y, FIRST_BIT << seed.x % HM_STRIP_WIDTH);
    while (!flood->has_stopped && flood->waiting.count) {
        int index = ((const int *)flood->waiting.items)[--flood->waiting.count];
        hm_fragment from = ((const hm_fragment *)flood->fragments.items)[index];
        if (--way.steps_left < 0)
            change_course(flood, from, &way);
        visit_neighbors(flood, from, way.heading);
    }
    if (flood->budget->status != HM_OK)
        return false;
    // A later flood that meets any of a held piece is held too.
    while (flood->has_stopped && flood->fragments.count > first) {
        hm_fragment held = ((const hm_fragment *)flood->fragments.items)[--flood->fragments.count];
        hm_reached_word(flood, held.strip, held.y)[HM_PAGE_ROWS] |= held.bits;
    }
    return !flood->has_stopped;
}
