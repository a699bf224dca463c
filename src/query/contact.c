// The way out: the shortest move of a that frees it from b.
//
// The plane of moves is kept as convex regions that may still be free. The nearest move in any of them is tried. If it
// is blocked, the two pieces that block it rule out a whole convex obstacle, which is cut from its region. The first
// free move is then the shortest, even into a slot of exactly a's size.
#include "base/angle.h"
#include "query/obstacle.h"
#include "query/overlap.h"
#include "query/patch.h"

#include <hitmask/query.h>

enum { MAX_REGIONS = 48, KEPT_OBSTACLES = 12, HEADINGS = 16, MAX_SPLITS = 14, MAX_TRIES = 1 << 17 };

/// In px. Beyond this, any move that frees the shape will do.
static const double SEARCH_RADIUS = 64;

/// Obstacles are shrunk by this many px, so that a slot of exactly the right size survives rounding.
static const double SLOT_WIDTH = 0x1p-24;

typedef struct region {
    hm_patch polygon;
    hm_vec2 nearest;
} region;

typedef struct search {
    const hm_collider *a, *b;
    double padding;
    hm_vec2 best; ///< The shortest free move so far.
    double best_length;
    double worthwhile; ///< A move this long or longer would not be enough better.
    int tries;
    int obstacle_count; ///< Of all time. The latest few are kept.
    hm_obstacle obstacles[KEPT_OBSTACLES];
    double cleared; ///< No shorter move in the square being searched is free.
    double horizon; ///< The nearest region that there was no room for.
    int region_count;
    double distances[MAX_REGIONS];
    region regions[MAX_REGIONS];
} search;

/// A free move becomes the best if it is the shortest. Otherwise it fills boxes, which may be NULL.
static bool try_move(search *s, hm_vec2 move, hm_box_pair *boxes) {
    hm_collider moved = *s->a;
    hm_set_position(&moved, hm_add(hm_position(s->a), move));
    if (hm_find_overlap(&moved, s->b, boxes))
        return false;
    double length = hm_length(move);
    if (length < s->best_length) {
        s->best = move, s->best_length = length;
        // Well inside the promise of 1.25 times the shortest plus 0.5.
        s->worthwhile = hm_min(length / 1.125 - 1.0 / 32, SEARCH_RADIUS);
    }
    return true;
}

/// The move that just parts the two pieces of a blockage.
static hm_vec2 past(const search *s, const hm_blockage *blockage, hm_vec2 move) {
    return hm_along(move, blockage->gap.normal, s->padding - blockage->gap.distance);
}

static const hm_obstacle *remember(search *s, const hm_blockage *blockage) {
    hm_obstacle *obstacle = &s->obstacles[s->obstacle_count++ % KEPT_OBSTACLES];
    hm_obstacle_of(blockage, s->padding, obstacle);
    return obstacle;
}

/// NULL if the move is free.
static const hm_obstacle *obstacle_at(search *s, hm_vec2 move) {
    const hm_obstacle *deepest = NULL;
    double depth = 1.0 / 16;
    for (int i = 0; i < hm_min_int(s->obstacle_count, KEPT_OBSTACLES); i++) {
        double inside = hm_obstacle_depth(&s->obstacles[i], move);
        if (inside > depth)
            deepest = &s->obstacles[i], depth = inside;
    }
    hm_box_pair boxes;
    if (deepest || try_move(s, move, &boxes))
        return deepest;
    hm_blockage blockage = hm_blockage_at(s->a, s->b, move, boxes);
    // Polygons only creep up on a curve, so its true outline is tried too.
    if (blockage.a.radius + blockage.b.radius > 0)
        try_move(s, past(s, &blockage, move), NULL);
    return remember(s, &blockage);
}

static int extreme_region(const search *s, double sign) {
    int found = 0;
    for (int i = 1; i < s->region_count; i++)
        found = s->distances[i] * sign > s->distances[found] * sign ? i : found;
    return found;
}

static void add_region(search *s, const hm_patch *polygon, hm_vec2 nearest) {
    double distance = hm_length(nearest), squared_furthest = 0;
    for (int i = 0; i < polygon->count; i++)
        squared_furthest = hm_max(squared_furthest, hm_dot(polygon->corners[i], polygon->corners[i]));
    if (!(distance < hm_min(s->worthwhile, s->horizon)) || squared_furthest < s->cleared * s->cleared)
        return;
    int place = s->region_count;
    if (place < MAX_REGIONS) {
        s->region_count++;
    } else {
        place = extreme_region(s, 1);
        s->horizon = hm_min(s->horizon, hm_max(s->distances[place], distance));
        if (distance >= s->distances[place])
            return;
    }
    s->distances[place] = distance;
    s->regions[place] = (region){*polygon, nearest};
}

/// Replaces a region by its parts outside an obstacle.
static void cut(search *s, hm_patch *rest, const hm_obstacle *obstacle) {
    for (int side = 0; side < 2 * obstacle->count; side++) {
        const hm_slab *slab = &obstacle->slabs[side / 2];
        hm_vec2 outward = side % 2 ? hm_neg(slab->normal) : slab->normal;
        double limit = side % 2 ? -slab->low : slab->high, furthest = -INFINITY;
        for (int i = 0; i < rest->count; i++)
            furthest = hm_max(furthest, hm_dot(outward, rest->corners[i]));
        if (furthest <= limit + SLOT_WIDTH / 64)
            continue;
        if (rest->count == HM_MAX_CORNERS) {
            s->horizon = hm_min(s->horizon, hm_length(hm_nearest_on_outline(rest)));
            return;
        }
        hm_patch outside = *rest;
        hm_clip_patch(&outside, hm_neg(outward), -limit);
        hm_clip_patch(rest, outward, limit);
        if (outside.count)
            add_region(s, &outside, hm_nearest_on_outline(&outside));
    }
}

/// Returns how long a move in the square must be to be free, as far as there was room to find out.
static double search_square(search *s, hm_vec2 center, double half, double cleared) {
    s->cleared = cleared, s->horizon = INFINITY, s->region_count = 0;
    hm_patch polygon;
    hm_set_parallelogram(&polygon, center, hm_v2(half, 0), hm_v2(0, half));
    add_region(s, &polygon,
               hm_v2(hm_clamp(0, center.x - half, center.x + half), hm_clamp(0, center.y - half, center.y + half)));
    while (s->region_count && s->tries++ < MAX_TRIES) {
        int place = extreme_region(s, -1), last = --s->region_count;
        if (s->distances[place] >= hm_min(s->worthwhile, s->horizon))
            break;
        region nearest = s->regions[place];
        s->regions[place] = s->regions[last], s->distances[place] = s->distances[last];
        const hm_obstacle *obstacle = obstacle_at(s, nearest.nearest);
        if (obstacle)
            cut(s, &nearest.polygon, obstacle);
    }
    return hm_max(s->horizon, cleared);
}

static void search_quarters(search *s, hm_vec2 center, double half, double cleared, int splits) {
    for (int i = 0; i < 4 && splits < MAX_SPLITS && cleared < s->worthwhile; i++) {
        hm_vec2 middle = hm_add(center, hm_v2(i & 1 ? half / 2 : -half / 2, i & 2 ? half / 2 : -half / 2));
        search_quarters(s, middle, half / 2, search_square(s, middle, half / 2, cleared), splits + 1);
    }
}

/// Tries ever wider rings of moves until one is free, then draws it in.
static void probe_outward(search *s, double blocked) {
    hm_vec2 step = hm_rotation(2 * HM_PI / HEADINGS);
    double length = blocked;
    while (length < s->best_length) {
        blocked = length, length = length * 1.125 + 0.125;
        // Up comes first, so a buried shape with no better way leaves by the top.
        hm_vec2 move = {0, -length};
        for (int i = 0; i < HEADINGS && !try_move(s, move, NULL); i++)
            move = hm_rotate(move, step);
    }
    for (int i = 0; i < 20 && blocked < s->best_length; i++) {
        double middle = (blocked + s->best_length) / 2;
        if (!try_move(s, hm_mul(s->best, middle / s->best_length), NULL))
            blocked = middle;
    }
}

static void find_way_out(search *s, hm_box_pair boxes) {
    hm_blockage first = hm_blockage_at(s->a, s->b, hm_v2(0, 0), boxes);
    // No shorter move parts these two pieces, so if this one frees everything it is the shortest.
    hm_vec2 direct = past(s, &first, hm_v2(0, 0));
    if (try_move(s, direct, NULL))
        return;
    remember(s, &first);
    double cleared = hm_length(direct);
    if (cleared < SEARCH_RADIUS)
        cleared = search_square(s, hm_v2(0, 0), SEARCH_RADIUS, cleared);
    if (cleared >= s->worthwhile && s->best_length < INFINITY)
        return;
    probe_outward(s, cleared < INFINITY ? cleared : SEARCH_RADIUS);
    search_quarters(s, hm_v2(0, 0), SEARCH_RADIUS, cleared, 0);
}

bool hm_collide(const hm_collider *a, const hm_collider *b, hm_contact *contact) {
    if (!contact)
        return hm_overlap(a, b);
    hm_box_pair boxes;
    if (!hm_is_solid(a) || !hm_is_solid(b) || !hm_find_overlap(a, b, &boxes))
        return false;
    // A point or a hairline on an edge can be inside, so it has to go a little further.
    bool has_area = !hm_is_hairline(a) && !hm_is_hairline(b);
    search s;
    s.a = a, s.b = b, s.padding = has_area ? -SLOT_WIDTH : 4 * HM_TOUCH_DEPTH;
    s.best = hm_v2(0, 0), s.best_length = INFINITY, s.worthwhile = SEARCH_RADIUS;
    s.tries = s.obstacle_count = 0;
    find_way_out(&s, boxes);
    hm_vec2 normal = s.best_length > 0 ? hm_normalize(s.best) : hm_v2(0, -1);
    *contact = (hm_contact){hm_point_in_both(a, b, &boxes), normal, s.best_length + SLOT_WIDTH};
    return true;
}
