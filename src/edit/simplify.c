// Douglas and Peucker's splitting, with one more test: a shortcut is taken only if no other corner lies on it, or
// between it and the corners that it replaces. A side that crossed it would have one end in there, so loops that were
// apart stay apart, and keep their nesting and their direction.
#include "base/vec2.h"
#include "edit/loops.h"

enum {
    MIN_CORNERS = 4,                     ///< Box2D's least for a closed chain.
    MIN_SIDE = HM_CORNER_STEPS * 3 / 4,  ///< In steps.
    MIN_TOLERANCE = HM_CORNER_STEPS / 8, ///< In steps: it covers the moving of shared corners.
    MAX_SHORTCUT = 1024,                 ///< In corners. Testing one costs up to the square of that.
    FORCED_DEPTH = 2,                    ///< The first two splits find a loop's four extremes.
    LOPSIDED_DEPTH = 48,                 ///< From here on splits keep to the middle, or a comb would be quadratic.
    UNDECIDED = 0,
    DROPPED = UINT8_MAX, ///< Marks. Any other is a kept corner: the depth of the range after it.
};

typedef struct simplifier {
    const hm_corner *corners;
    uint8_t *marks;
    double tolerance; ///< In steps.
    hm_corner origin; ///< Of a grid of square buckets, 1 << shift steps wide, that lists every corner.
    int shift, columns;
    int *bucket_starts, *bucket_items;
} simplifier;

/// From the kept corner first to the kept corner last, by way of those from first + 1 up to end.
typedef struct corner_range {
    int first, end, last;
} corner_range;

HM_INLINE int bucket_of(const simplifier *s, int x, int y) {
    return ((y - s->origin.y) >> s->shift) * s->columns + ((x - s->origin.x) >> s->shift);
}

static bool fill_buckets(simplifier *s, int count, hm_span bounds, hm_budget *budget, hm_list *memory) {
    int width = (bounds.right - bounds.left) * HM_CORNER_STEPS, height = (bounds.bottom - bounds.top) * HM_CORNER_STEPS;
    s->origin = (hm_corner){bounds.left * HM_CORNER_STEPS, bounds.top * HM_CORNER_STEPS};
    for (s->shift = 5; (int64_t)((width >> s->shift) + 1) * ((height >> s->shift) + 1) > (int64_t)2 * count;)
        s->shift++;
    s->columns = (width >> s->shift) + 1;
    int buckets = s->columns * ((height >> s->shift) + 1);
    s->bucket_starts = hm_list_zeros(budget, memory, sizeof(int), (int64_t)buckets + 1 + count);
    if (!s->bucket_starts)
        return false;
    s->bucket_items = s->bucket_starts + buckets + 1;
    for (int i = 0; i < count; i++)
        s->bucket_starts[bucket_of(s, s->corners[i].x, s->corners[i].y)]++;
    for (int i = 0; i < buckets; i++)
        s->bucket_starts[i + 1] += s->bucket_starts[i];
    for (int i = 0; i < count; i++)
        s->bucket_items[--s->bucket_starts[bucket_of(s, s->corners[i].x, s->corners[i].y)]] = i;
    return true;
}

/// Which side of the line from a to b the point is on, times their distance.
HM_INLINE int64_t side_of(hm_corner a, hm_corner b, hm_corner point) {
    return (int64_t)(b.x - a.x) * (point.y - a.y) - (int64_t)(b.y - a.y) * (point.x - a.x);
}

HM_INLINE bool crosses_ray(hm_corner a, hm_corner b, hm_corner start) {
    return (a.y > start.y) != (b.y > start.y) && (side_of(a, b, start) > 0) == (b.y > a.y);
}

/// Whether a point that is on none of a range's sides lies on its shortcut, or between the two.
static bool is_cut_off(const simplifier *s, corner_range range, hm_corner point) {
    hm_corner a = s->corners[range.first], b = s->corners[range.last];
    if (side_of(a, b, point) == 0 &&
        (int64_t)(point.x - a.x) * (point.x - b.x) + (int64_t)(point.y - a.y) * (point.y - b.y) <= 0)
        return true;
    bool is_inside = crosses_ray(b, a, point) != crosses_ray(s->corners[range.end - 1], b, point);
    for (int i = range.first + 1; i < range.end; i++)
        is_inside ^= crosses_ray(s->corners[i - 1], s->corners[i], point);
    return is_inside;
}

static bool is_clear(const simplifier *s, corner_range range) {
    hm_corner a = s->corners[range.first], b = s->corners[range.last];
    hm_span box = {b.x, b.y, b.x, b.y};
    int64_t least = 0, most = 0;
    for (int i = range.first; i < range.end; i++) {
        hm_corner corner = s->corners[i];
        int64_t side = side_of(a, b, corner);
        least = side < least ? side : least, most = side > most ? side : most;
        box = hm_span_join(box, (hm_span){corner.x, corner.y, corner.x, corner.y});
    }
    int first = bucket_of(s, box.left, box.top), across = bucket_of(s, box.right, box.top) - first + 1;
    for (int last = bucket_of(s, box.left, box.bottom); first <= last; first += s->columns) {
        for (int item = s->bucket_starts[first]; item < s->bucket_starts[first + across]; item++) {
            int i = s->bucket_items[item];
            if ((i >= range.first && i < range.end) || i == range.last || s->marks[i] == DROPPED)
                continue;
            int64_t side = side_of(a, b, s->corners[i]);
            if (side >= least && side <= most && is_cut_off(s, range, s->corners[i]))
                return false;
        }
    }
    return true;
}

/// Of the corners from first up to end, the one whose exact place is furthest from the range's shortcut.
static int find_furthest(const simplifier *s, corner_range range, int first, int end, double *distance_squared) {
    hm_vec2 start = {s->corners[range.first].x, s->corners[range.first].y};
    hm_vec2 way = hm_sub(hm_v2(s->corners[range.last].x, s->corners[range.last].y), start);
    double inverse = range.first == range.last ? 0 : 1 / hm_dot(way, way);
    int furthest = first;
    *distance_squared = -1;
    for (int i = first; i < end; i++) {
        hm_texel exact = hm_exact_corner(s->corners[i]);
        hm_vec2 arm = hm_sub(hm_v2(exact.x * HM_CORNER_STEPS, exact.y * HM_CORNER_STEPS), start);
        hm_vec2 gap = hm_along(arm, way, -hm_clamp(hm_dot(arm, way) * inverse, 0, 1));
        if (hm_dot(gap, gap) > *distance_squared)
            *distance_squared = hm_dot(gap, gap), furthest = i;
    }
    return furthest;
}

/// The corner at which to split a range, or -1 to take its shortcut, which may drop at most spare corners.
static int choose_split(const simplifier *s, corner_range range, int spare) {
    int inner = range.end - range.first - 1, depth = s->marks[range.first];
    double distance_squared = 0;
    int furthest = find_furthest(s, range, range.first + 1, range.end, &distance_squared);
    bool is_close = depth > FORCED_DEPTH && distance_squared <= s->tolerance * s->tolerance;
    hm_corner a = s->corners[range.first], b = s->corners[range.last];
    if (is_close && inner <= hm_min_int(spare, MAX_SHORTCUT) && hm_length(hm_v2(b.x - a.x, b.y - a.y)) >= MIN_SIDE &&
        is_clear(s, range))
        return -1;
    if (is_close || depth >= LOPSIDED_DEPTH)
        return find_furthest(s, range, range.first + 1 + inner / 4, range.end - inner / 4, &distance_squared);
    return furthest;
}

/// Returns how many corners are kept.
static int simplify_loop(const simplifier *s, int first, int count) {
    int end = first + count, kept = count;
    s->marks[first] = 1;
    for (corner_range range = {first, first, first}; range.first < end;) {
        for (range.end = range.first + 1; range.end < end && s->marks[range.end] == UNDECIDED;)
            range.end++;
        range.last = range.end < end ? range.end : first;
        int split = range.end > range.first + 1 ? choose_split(s, range, kept - MIN_CORNERS) : -1;
        if (split >= 0) {
            s->marks[split] = ++s->marks[range.first];
            continue;
        }
        while (++range.first < range.end)
            s->marks[range.first] = DROPPED, kept--;
    }
    return kept;
}

void hm_simplify_loops(hm_loops *loops, hm_span bounds, double tolerance, hm_budget *budget) {
    hm_corner *corners = loops->corners.items;
    hm_list marks = {0}, buckets = {0};
    int count = loops->corners.count;
    simplifier s = {.corners = corners,
                    .marks = hm_list_zeros(budget, &marks, 1, count),
                    .tolerance = hm_max(tolerance * HM_CORNER_STEPS, MIN_TOLERANCE)};
    if (s.marks && fill_buckets(&s, count, bounds, budget, &buckets)) {
        hm_polygon *polygons = loops->polygons.items;
        for (int i = 0, first = 0; i < loops->polygons.count; i++) {
            int exact_count = polygons[i].count;
            polygons[i].count = simplify_loop(&s, first, exact_count);
            first += exact_count;
        }
        loops->corners.count = 0;
        for (int i = 0; i < count; i++)
            if (s.marks[i] != DROPPED)
                corners[loops->corners.count++] = corners[i];
    }
    hm_list_release(budget, &buckets);
    hm_list_release(budget, &marks);
}
