// Penetration: the minimum translation vector (MTV), which is the shortest move of a that frees it from b.
//
// A best-first search. The plane of moves is kept as convex regions that may still be free, and the nearest move in
// any of them is tried. If it is blocked, the two convex shapes that block it rule out their whole Minkowski
// difference, an obstacle, which is cut from the region. The first free move is then the shortest, even into a slot of
// exactly a's size. Past EXACT_RADIUS, the search ends as soon as a free move is provably within the promised bound.
#include "base/angle.h"
#include "query/distance.h"
#include "query/obstacle.h"
#include "query/overlap.h"
#include "query/patch.h"

#include <hitmask/query.h>

enum { MAX_REGIONS = 48, KEPT_OBSTACLES = 12, HEADINGS = 16, MAX_SPLITS = 14, MAX_TRIES = 1 << 17, NO_OBSTACLE = -1 };

/// In px. Beyond this, any move that frees the shape will do.
static const double SEARCH_RADIUS = 64;

/// In px. Moves shorter than this are all searched, with no use of the slack in the promise.
static const double EXACT_RADIUS = 3;

/// In px. A move this deep in a known obstacle is not tried.
static const double WELL_INSIDE = 1.0 / 16;

/// Obstacles are shrunk by this many px, so that a slot of exactly the right size survives rounding.
static const double SLOT_WIDTH = 0x1p-24;

typedef struct region {
    hm_patch polygon;
    hm_vec2 nearest;
    int obstacle;         ///< The number of the one that holds nearest, while sides remain.
    unsigned uncut_sides; ///< A bit for each side of that obstacle that the polygon may still cross.
} region;

typedef struct search {
    const hm_collider *a, *b;
    double padding;
    hm_vec2 best; ///< The shortest free move so far.
    double best_length;
    double worthwhile; ///< A move this long or longer would not be enough better.
    int tries;
    bool is_whole_plane; ///< The square is the first, so its nearest open move is a lower bound on the MTV.
    int obstacle_count;  ///< Of all time. The latest few are kept.
    hm_obstacle obstacles[KEPT_OBSTACLES];
    double cleared; ///< No shorter move in the square being searched is free.
    double horizon; ///< The nearest region that there was no room for.
    int region_count;
    double distances[MAX_REGIONS]; ///< No free move in the region is shorter.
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
        // Fine texels can fill the list of regions first, and then this move came from probing.
        if (hm_radius(s->a) + hm_radius(s->b) == 0)
            s->worthwhile = hm_max(s->worthwhile, hm_min(length - 1.0 / 32, EXACT_RADIUS));
    }
    return true;
}

/// The move that just parts the two pieces of a blockage.
static hm_vec2 past(const search *s, const hm_blockage *blockage, hm_vec2 move) {
    return hm_along(move, blockage->gap.normal, s->padding - blockage->gap.distance);
}

/// Returns the number of the new obstacle.
static int remember(search *s, const hm_blockage *blockage) {
    hm_obstacle_of(blockage, s->padding, &s->obstacles[s->obstacle_count % KEPT_OBSTACLES]);
    return s->obstacle_count++;
}

static const hm_obstacle *numbered(const search *s, int number) { return &s->obstacles[number % KEPT_OBSTACLES]; }

/// Of the obstacles from first on, the one that a move is deepest in. NO_OBSTACLE unless it is well inside.
static int known_obstacle_at(const search *s, hm_vec2 move, int first) {
    int deepest = NO_OBSTACLE;
    double depth = WELL_INSIDE;
    for (int i = hm_max_int(first, s->obstacle_count - KEPT_OBSTACLES); i < s->obstacle_count; i++) {
        double inside = hm_obstacle_depth(numbered(s, i), move);
        if (inside > depth)
            deepest = i, depth = inside;
    }
    return deepest;
}

/// NO_OBSTACLE if the move is free.
static int new_obstacle_at(search *s, hm_vec2 move) {
    hm_box_pair boxes;
    if (try_move(s, move, &boxes))
        return NO_OBSTACLE;
    hm_blockage blockage = hm_blockage_at(s->a, s->b, move, boxes);
    // Polygons only creep up on a curve, so its true outline is tried too.
    if (blockage.a.radius + blockage.b.radius > 0)
        try_move(s, past(s, &blockage, move), NULL);
    return remember(s, &blockage);
}

/// Shortens the best move, by conservative advancement, toward a length that no free move is under. One step is exact
/// for a surface that faces the move.
static void draw_in(search *s, double least) {
    hm_collider moved = *s->a;
    hm_set_position(&moved, hm_add(hm_position(s->a), s->best));
    double room = HM_DISPATCH(hm_find_gap)(&moved, s->b, s->best_length - least, NULL) - s->padding;
    if (room > 0)
        try_move(s, hm_mul(s->best, 1 - room / s->best_length), NULL);
}

/// An obstacle that holds the nearest open move, or NO_OBSTACLE if that move is free or the search is over.
static int obstacle_at(search *s, hm_vec2 move) {
    int found = known_obstacle_at(s, move, 0);
    if (found != NO_OBSTACLE)
        return found;
    // Nearly the longest move that the promise allows is tried first. If it is blocked, its obstacle mostly holds both.
    double length = hm_length(move), allowed = 1.24 * length + 0.45;
    if (length >= EXACT_RADIUS && s->is_whole_plane && allowed < s->best_length) {
        hm_vec2 longer = hm_mul(move, allowed / length);
        if (known_obstacle_at(s, longer, 0) == NO_OBSTACLE) {
            int beyond = new_obstacle_at(s, longer);
            if (beyond == NO_OBSTACLE) {
                draw_in(s, length);
                s->worthwhile = 0;
                return NO_OBSTACLE;
            }
            found = known_obstacle_at(s, move, beyond);
        }
    }
    return found != NO_OBSTACLE ? found : new_obstacle_at(s, move);
}

static int extreme_region(const search *s, double sign) {
    int found = 0;
    double most = -INFINITY;
    for (int i = 0; i < s->region_count; i++) {
        double value = s->distances[i] * sign;
        found = value > most ? i : found, most = hm_max(most, value);
    }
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
    region *added = &s->regions[place];
    added->polygon = *polygon, added->nearest = nearest, added->uncut_sides = 0;
}

static void remove_region(search *s, int place) {
    int last = --s->region_count;
    if (place != last)
        s->regions[place] = s->regions[last], s->distances[place] = s->distances[last];
}

/// Splits off the part of a region beyond the nearest side of its obstacle. The other sides wait, since most are never
/// reached.
static void cut(search *s, int place) {
    region *r = &s->regions[place];
    const hm_obstacle *obstacle = numbered(s, r->obstacle);
    double squared = hm_dot(r->nearest, r->nearest), least = INFINITY, next = INFINITY;
    unsigned side = (unsigned)hm_lowest_bit(r->uncut_sides);
    HM_EACH_LANE (i, r->uncut_sides) {
        // For any x in a convex region with nearest point p, |x|^2 >= |p|^2 + |x - p|^2.
        hm_half_plane inside = obstacle->sides[i];
        // Sums and masks, where compilers would turn comparisons into branches that cannot be predicted.
        double below = inside.limit - hm_dot(inside.normal, r->nearest), depth = (below + fabs(below)) / 2;
        double bound = hm_max(squared + depth * depth, inside.limit * fabs(inside.limit));
        side ^= (side ^ i) & (0U - (bound < least));
        next = hm_min(next, hm_max(least, bound)), least = hm_min(least, bound);
    }
    r->uncut_sides &= ~(1u << side);
    s->distances[place] = hm_max(s->distances[place], hm_sqrt(next));

    hm_half_plane inside = obstacle->sides[side];
    double furthest = -INFINITY;
    for (int i = 0; i < r->polygon.count; i++)
        furthest = hm_max(furthest, hm_dot(inside.normal, r->polygon.corners[i]));
    hm_patch outside;
    outside.count = 0;
    if (furthest > inside.limit + SLOT_WIDTH / 64) {
        if (r->polygon.count < HM_MAX_CORNERS)
            hm_split_patch(&r->polygon, inside.normal, inside.limit, &outside);
        else
            s->horizon = hm_min(s->horizon, hm_sqrt(least)), r->uncut_sides = 0;
    }
    if (!r->uncut_sides || !r->polygon.count)
        remove_region(s, place);
    if (outside.count)
        add_region(s, &outside, hm_nearest_on_outline(&outside));
}

/// Returns how long a move in the square must be to be free, as far as there was room to find out.
static double search_square(search *s, hm_vec2 center, double half, double cleared) {
    s->is_whole_plane = half == SEARCH_RADIUS;
    s->cleared = cleared, s->horizon = INFINITY, s->region_count = 0;
    hm_patch polygon;
    hm_set_parallelogram(&polygon, center, hm_v2(half, 0), hm_v2(0, half));
    add_region(s, &polygon,
               hm_v2(hm_clamp(0, center.x - half, center.x + half), hm_clamp(0, center.y - half, center.y + half)));
    while (s->region_count) {
        int place = extreme_region(s, -1);
        if (s->distances[place] >= hm_min(s->worthwhile, s->horizon))
            break;
        region *r = &s->regions[place];
        if (!r->uncut_sides || r->obstacle < s->obstacle_count - KEPT_OBSTACLES) {
            if (s->tries++ >= MAX_TRIES)
                break;
            r->obstacle = obstacle_at(s, r->nearest);
            if (r->obstacle == NO_OBSTACLE) {
                remove_region(s, place);
                continue;
            }
            r->uncut_sides = (1u << numbered(s, r->obstacle)->count) - 1;
        }
        cut(s, place);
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

static void find_mtv(search *s, hm_box_pair boxes) {
    hm_blockage first = hm_blockage_at(s->a, s->b, hm_v2(0, 0), boxes);
    // No shorter move parts these two shapes, so if this one frees everything it is the shortest. The search would
    // begin with it anyway, unless it is curved, tiny or out of range.
    hm_vec2 direct = past(s, &first, hm_v2(0, 0));
    double depth = -first.gap.distance;
    bool is_repeated = hm_mask_of(s->a) && hm_mask_of(s->b) && depth > 2 * WELL_INSIDE && depth < SEARCH_RADIUS - 1;
    if (!is_repeated && try_move(s, direct, NULL))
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
    find_mtv(&s, boxes);
    hm_vec2 normal = s.best_length > 0 ? hm_normalize(s.best) : hm_v2(0, -1);
    *contact = (hm_contact){hm_point_in_both(a, b, &boxes), normal, s.best_length + SLOT_WIDTH};
    return true;
}
