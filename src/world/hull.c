#include "world/hull.h"

#include "base/vec2.h"

/// A convex polygon with whole corners in a square of side n has about 3.5 n^(2/3) of them.
enum { MAX_CORNERS = HM_MAX_HULL_MASK / 2 + 16 };

/// Clockwise, with y down.
typedef struct ring {
    hm_vec2 corners[MAX_CORNERS];
    int count;
} ring;

/// Adds a corner to the chain that starts at first, and drops those that it leaves inside.
static void extend(ring *r, int first, int x, int y) {
    hm_vec2 corner = {x, y};
    while (r->count > first + 1 && hm_cross(hm_sub(r->corners[r->count - 1], r->corners[r->count - 2]),
                                            hm_sub(corner, r->corners[r->count - 1])) <= 0)
        r->count--;
    r->corners[r->count++] = corner;
}

/// Down the right side, and then up the left.
static void find_convex_hull(const hm_mask *mask, ring *r) {
    int last_strip = hm_mask_strip_count(mask) - 1;
    r->count = 0;
    for (int y = mask->bounds.top; y < mask->bounds.bottom; y++)
        for (int strip = last_strip; strip >= 0; strip--) {
            uint64_t word = hm_mask_strip(mask, strip)[y];
            if (word) {
                int right = strip * HM_STRIP_WIDTH + hm_highest_bit(word) + 1;
                extend(r, 0, right, y), extend(r, 0, right, y + 1);
                break;
            }
        }
    for (int y = mask->bounds.bottom - 1, first = r->count; y >= mask->bounds.top; y--)
        for (int strip = 0; strip <= last_strip; strip++) {
            uint64_t word = hm_mask_strip(mask, strip)[y];
            if (word) {
                int left = strip * HM_STRIP_WIDTH + hm_lowest_bit(word);
                extend(r, first, left, y + 1), extend(r, first, left, y);
                break;
            }
        }
}

static hm_vec2 corner_at(const ring *r, int i) {
    return r->corners[i < 0 ? i + r->count : i < r->count ? i : i - r->count];
}

/// Where the neighbors of the side from corner i meet. Returns twice the area that adds, or infinity.
static double cost_of_dropping(const ring *r, int i, hm_vec2 *meeting) {
    hm_vec2 from = corner_at(r, i), to = corner_at(r, i + 1), side = hm_sub(to, from);
    hm_vec2 before = hm_sub(from, corner_at(r, i - 1)), after = hm_sub(corner_at(r, i + 2), to);
    double turn = hm_cross(before, after);
    if (!(turn > 0x1p-20))
        return INFINITY;
    hm_vec2 extension = hm_mul(before, hm_cross(side, after) / turn);
    *meeting = hm_add(from, extension);
    return hm_cross(extension, side);
}

/// Drops the sides that add least. Of over four, some side always can go.
static void simplify(ring *r) {
    double costs[MAX_CORNERS];
    hm_vec2 meeting = {0, 0};
    for (int i = 0; i < r->count; i++)
        costs[i] = cost_of_dropping(r, i, &meeting);
    while (r->count > HM_HULL_SIDES) {
        int cheapest = 0;
        for (int i = 1; i < r->count; i++)
            cheapest = costs[i] < costs[cheapest] ? i : cheapest;
        cost_of_dropping(r, cheapest, &meeting);
        r->corners[(cheapest + 1) % r->count] = meeting;
        r->count--;
        for (int i = cheapest; i < r->count; i++)
            r->corners[i] = r->corners[i + 1], costs[i] = costs[i + 1];
        for (int i = 0; i < 2; i++) {
            int changed = (cheapest + r->count - i) % r->count;
            costs[changed] = cost_of_dropping(r, changed, &meeting);
        }
    }
}

void hm_find_hull(const hm_mask *mask, hm_hull *hull) {
    ring r = {0};
    find_convex_hull(mask, &r);
    simplify(&r);
    for (int lane = 0; lane < HM_HULL_SIDES; lane++) {
        int i = lane < r.count ? lane : 0;
        hm_vec2 corner = corner_at(&r, i), normal = hm_perp(hm_normalize(hm_sub(corner, corner_at(&r, i + 1))));
        hull->x[lane] = (float)corner.x, hull->y[lane] = (float)corner.y;
        hull->normal_x[lane] = (float)normal.x, hull->normal_y[lane] = (float)normal.y;
        hull->offset[lane] = (float)hm_dot(normal, corner);
    }
}
