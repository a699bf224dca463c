#include "support/reference.h"

#include <math.h>

static hm_vec2 minus(hm_vec2 a, hm_vec2 b) { return (hm_vec2){a.x - b.x, a.y - b.y}; }
static hm_vec2 scaled(hm_vec2 v, double factor) { return (hm_vec2){v.x * factor, v.y * factor}; }
static double dot(hm_vec2 a, hm_vec2 b) { return a.x * b.x + a.y * b.y; }
static double cross(hm_vec2 a, hm_vec2 b) { return a.x * b.y - a.y * b.x; }
static double length(hm_vec2 v) { return sqrt(dot(v, v)); }

static hm_vec2 turned(hm_vec2 v, double angle) {
    return (hm_vec2){v.x * cos(angle) - v.y * sin(angle), v.x * sin(angle) + v.y * cos(angle)};
}

test_body test_body_at(hm_shape shape, const hm_pose *pose) {
    return (test_body){shape,
                       {turned((hm_vec2){pose->scale.x, 0}, pose->angle),
                        turned((hm_vec2){0, pose->scale.y}, pose->angle), pose->position}};
}

test_body test_body_after(test_body body, hm_motion motion, double time) {
    hm_transform from = body.transform;
    body.transform = (hm_transform){turned(from.x_axis, motion.turn * time), turned(from.y_axis, motion.turn * time),
                                    minus(from.origin, scaled(motion.shift, -time))};
    return body;
}

hm_collider test_collider(const test_body *body) { return hm_place_transform(body->shape, &body->transform); }

hm_vec2 test_random_vec2(test_random *random, double low, double high) {
    double x = test_random_real(random, low, high);
    return (hm_vec2){x, test_random_real(random, low, high)};
}

static hm_shape random_shape(test_random *random, hm_mask *const *masks, int mask_count) {
    if (mask_count && test_random_chance(random, 0.7)) {
        const hm_mask *mask = masks[test_random_int(random, 0, mask_count - 1)];
        double share = test_random_int(random, 0, 3) ? 0.5 : 0;
        return hm_shape_mask(mask, hm_mask_width(mask) * share, hm_mask_height(mask) * share);
    }
    hm_vec2 size = test_random_vec2(random, 0.5, 14);
    const hm_shape shapes[] = {hm_shape_point(),
                               hm_shape_circle(size.x),
                               hm_shape_box(2 * size.x, size.y),
                               hm_shape_capsule(2 * size.x, size.y / 2),
                               {HM_SHAPE_ROUNDED_BOX, NULL, {size.y, -3}, size, 2.5}};
    return shapes[test_random_int(random, 0, 4)];
}

test_body test_random_body(test_random *random, hm_mask *const *masks, int mask_count, hm_vec2 center) {
    hm_shape shape = random_shape(random, masks, mask_count);
    hm_vec2 origin = minus(center, test_random_vec2(random, -20, 20)), heading = test_random_vec2(random, -1, 1);
    hm_vec2 scale = test_random_chance(random, 0.6) ? (hm_vec2){1, 1} : test_random_vec2(random, 0.3, 2.5);
    scale.x *= test_random_chance(random, 0.25) ? -1 : 1;
    hm_vec2 x_axis = test_random_chance(random, 0.25) ? (hm_vec2){1, 0} : scaled(heading, 1 / length(heading));
    double skew = test_random_chance(random, 0.15) ? test_random_real(random, -1.5, 1.5) : 0;
    hm_vec2 y_axis = {skew * x_axis.x - x_axis.y, skew * x_axis.y + x_axis.x};
    return (test_body){shape, {scaled(x_axis, scale.x), scaled(y_axis, scale.y), origin}};
}

/// A texel, or a rounded box: four corners, grown by a radius.
typedef struct quad {
    hm_vec2 corners[4];
    double radius;
    hm_vec2 directions[2]; ///< Of its sides, which may have no length.
} quad;

static quad quad_of(const test_body *body, hm_vec2 low, hm_vec2 high) {
    hm_transform t = body->transform;
    quad out = {.radius = body->shape.radius * fmax(length(t.x_axis), length(t.y_axis)),
                .directions = {t.x_axis, t.y_axis}};
    const hm_vec2 texels[4] = {low, {high.x, low.y}, high, {low.x, high.y}};
    for (int i = 0; i < 4; i++) {
        hm_vec2 local = minus(texels[i], body->shape.pivot);
        out.corners[i] = (hm_vec2){t.origin.x + local.x * t.x_axis.x + local.y * t.y_axis.x,
                                   t.origin.y + local.x * t.x_axis.y + local.y * t.y_axis.y};
    }
    return out;
}

typedef void quad_visitor(const quad *piece, void *context);

/// Each solid texel that may be within limit px of near, which may be NULL for all.
static void each_quad(const test_body *body, const quad *near, double limit, quad_visitor *visit, void *context) {
    hm_transform t = body->transform;
    if (body->shape.kind != HM_SHAPE_MASK) {
        quad whole = quad_of(body, scaled(body->shape.size, -0.5), scaled(body->shape.size, 0.5));
        visit(&whole, context);
        return;
    }
    hm_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    double area = cross(t.x_axis, t.y_axis);
    for (int i = 0; i < 4; i++) {
        hm_vec2 arm = near ? minus(near->corners[i], t.origin) : (hm_vec2){0, 0};
        hm_vec2 at = {cross(arm, t.y_axis) / area + body->shape.pivot.x,
                      cross(t.x_axis, arm) / area + body->shape.pivot.y};
        double reach = near ? (limit + near->radius) / fabs(area) : INFINITY;
        low = (hm_vec2){fmin(low.x, at.x - reach * length(t.y_axis)), fmin(low.y, at.y - reach * length(t.x_axis))};
        high = (hm_vec2){fmax(high.x, at.x + reach * length(t.y_axis)), fmax(high.y, at.y + reach * length(t.x_axis))};
    }
    const hm_mask *mask = body->shape.mask;
    for (int y = (int)fmin(fmax(low.y, 0), 1e6); y < hm_mask_height(mask) && y <= high.y; y++) {
        for (int x = (int)fmin(fmax(low.x, 0), 1e6); x < hm_mask_width(mask) && x <= high.x; x++) {
            if (hm_mask_get(mask, x, y)) {
                quad texel = quad_of(body, (hm_vec2){x, y}, (hm_vec2){x + 1, y + 1});
                visit(&texel, context);
            }
        }
    }
}

static double least_along(const quad *piece, hm_vec2 direction) {
    double least = INFINITY;
    for (int i = 0; i < 4; i++) {
        double along = dot(piece->corners[i], direction);
        least = along < least ? along : least;
    }
    return least;
}

static double corners_to_sides(const quad *a, const quad *b) {
    double least = INFINITY;
    for (int i = 0; i < 16; i++) {
        hm_vec2 from = b->corners[i % 4], side = minus(b->corners[(i + 1) % 4], from);
        hm_vec2 arm = minus(a->corners[i / 4], from);
        double along = dot(arm, side), squared = dot(side, side);
        hm_vec2 way = minus(arm, scaled(side, along <= 0 ? 0 : along >= squared ? 1 : along / squared));
        least = dot(way, way) < least ? dot(way, way) : least;
    }
    return sqrt(least);
}

/// Exact if it is under limit.
static double quad_gap(const quad *a, const quad *b, double limit) {
    double widest = -INFINITY, radius = a->radius + b->radius;
    for (int i = 0; i < 8 && widest - radius < limit; i++) {
        hm_vec2 side = (i & 2 ? a : b)->directions[i & 1];
        hm_vec2 normal = scaled((hm_vec2){-side.y, side.x}, (i & 4 ? 1 : -1) / length(side));
        widest = fmax(widest, least_along(a, normal) + least_along(b, scaled(normal, -1)));
    }
    if (widest > 0 && widest - radius < limit)
        widest = fmin(corners_to_sides(a, b), corners_to_sides(b, a));
    return widest - radius;
}

/// Keeps the part of a convex polygon to the left of from -> to. Returns how many corners are left.
static int clip(hm_vec2 corners[16], int count, hm_vec2 from, hm_vec2 to, double sign) {
    hm_vec2 kept[16];
    int kept_count = 0;
    for (int i = 0; i < count && kept_count < 15; i++) {
        hm_vec2 p = corners[i], q = corners[(i + 1) % count];
        double at_p = sign * cross(minus(to, from), minus(p, from)),
               at_q = sign * cross(minus(to, from), minus(q, from));
        if (at_p >= 0)
            kept[kept_count++] = p;
        if ((at_p >= 0) != (at_q >= 0))
            kept[kept_count++] = minus(p, scaled(minus(p, q), at_p / (at_p - at_q)));
    }
    for (int i = 0; i < kept_count; i++)
        corners[i] = kept[i];
    return kept_count;
}

/// Widens span to the x of every point of a piece at height y.
static void add_span(const quad *piece, double y, hm_vec2 *span) {
    for (int i = 0; i < 4; i++) {
        hm_vec2 from = piece->corners[i], side = minus(piece->corners[(i + 1) % 4], from);
        double squared = piece->radius * piece->radius - (y - from.y) * (y - from.y);
        if (squared >= 0)
            *span = (hm_vec2){fmin(span->x, from.x - sqrt(squared)), fmax(span->y, from.x + sqrt(squared))};
        for (int sign = -1; sign <= 1 && side.y != 0; sign += 2) {
            hm_vec2 start = minus(from, scaled((hm_vec2){-side.y, side.x}, sign * piece->radius / length(side)));
            double along = (y - start.y) / side.y, x = start.x + along * side.x;
            if (along >= 0 && along <= 1)
                *span = (hm_vec2){fmin(span->x, x), fmax(span->y, x)};
        }
    }
}

/// This and quad_area add the area times its centroid to moment.
static double area_by_strips(const quad *a, const quad *b, hm_vec2 *moment) {
    const hm_vec2 down = {0, 1}, up = {0, -1};
    double top = fmax(least_along(a, down) - a->radius, least_along(b, down) - b->radius);
    double bottom = fmin(a->radius - least_along(a, up), b->radius - least_along(b, up)), area = 0;
    int strips = 100 + (int)fmin(400 * fabs(bottom - top), 10000);
    for (int i = 0; i < strips && top < bottom; i++) {
        hm_vec2 of_a = {INFINITY, -INFINITY}, of_b = of_a;
        double y = top + (bottom - top) * (i + 0.5) / strips;
        add_span(a, y, &of_a);
        add_span(b, y, &of_b);
        double left = fmax(of_a.x, of_b.x), right = fmin(of_a.y, of_b.y);
        if (left < right) {
            double strip = (right - left) * (bottom - top) / strips;
            area += strip, moment->x += strip * (left + right) / 2, moment->y += strip * y;
        }
    }
    return area;
}

static double quad_area(const quad *a, const quad *b, hm_vec2 *moment) {
    if (a->radius + b->radius > 0)
        return quad_gap(a, b, 0) < 0 ? area_by_strips(a, b, moment) : 0;
    hm_vec2 corners[16] = {a->corners[0], a->corners[1], a->corners[2], a->corners[3]};
    double turning = cross(minus(b->corners[1], b->corners[0]), minus(b->corners[3], b->corners[0])), twice = 0;
    int count = turning != 0 ? 4 : 0;
    for (int i = 0; i < 4; i++)
        count = clip(corners, count, b->corners[i], b->corners[(i + 1) % 4], turning);
    for (int i = 2; i < count; i++) {
        double triangle = cross(minus(corners[i - 1], corners[0]), minus(corners[i], corners[0]));
        twice += triangle;
        moment->x += fabs(triangle) * (corners[0].x + corners[i - 1].x + corners[i].x) / 6;
        moment->y += fabs(triangle) * (corners[0].y + corners[i - 1].y + corners[i].y) / 6;
    }
    return fabs(twice) / 2;
}

typedef struct pairing {
    test_body b;
    const quad *of_a;
    bool wants_area;
    double enough; ///< A gap below this ends the search.
    double gap, area;
    hm_vec2 origin, moment; ///< The moment is about the origin.
} pairing;

static void pair_quads(const quad *of_b, void *context) {
    pairing *p = context;
    if (p->wants_area)
        p->area += quad_area(p->of_a, of_b, &p->moment);
    else if (p->gap >= p->enough)
        p->gap = fmin(p->gap, quad_gap(p->of_a, of_b, p->gap));
}

static void pair_with_b(const quad *of_a, void *context) {
    pairing *p = context;
    p->of_a = of_a;
    if (p->gap >= p->enough)
        each_quad(&p->b, of_a, fmax(p->gap, 0), pair_quads, p);
    p->of_a = NULL;
}

static int64_t texel_count(const test_body *body) { return body->shape.mask ? hm_mask_count(body->shape.mask) : 0; }

static pairing pair_all(const test_body *a, const test_body *b, pairing p) {
    if (a->shape.kind == HM_SHAPE_NONE || b->shape.kind == HM_SHAPE_NONE)
        return p;
    // The smaller leads, and both move to the origin so that far from it no digits are lost.
    test_body small = texel_count(a) <= texel_count(b) ? *a : *b;
    p.b = texel_count(a) <= texel_count(b) ? *b : *a;
    p.b.transform.origin = minus(p.b.transform.origin, small.transform.origin);
    p.origin = small.transform.origin;
    small.transform.origin = (hm_vec2){0, 0};
    each_quad(&small, NULL, 0, pair_with_b, &p);
    return p;
}

double test_gap(const test_body *a, const test_body *b, double limit) {
    return pair_all(a, b, (pairing){.gap = limit, .enough = -INFINITY}).gap;
}

double test_point_gap(hm_vec2 point, const test_body *body, double limit) {
    return test_gap(&(test_body){hm_shape_point(), {{1, 0}, {0, 1}, point}}, body, limit);
}

static bool is_point(const test_body *body) {
    return body->shape.kind == HM_SHAPE_ROUNDED_BOX &&
           body->shape.size.x + body->shape.size.y + body->shape.radius == 0;
}

test_verdict test_judge(const test_body *a, const test_body *b) {
    const double rounding = 1e-7;
    // Seams cut a disc 1/64 px wide into parts, one of which overlaps a texel by 1/309 px or more.
    bool has_point = is_point(a) || is_point(b);
    double deep = has_point ? -rounding : -1.0 / 400, apart = has_point ? rounding : -rounding;
    double gap = pair_all(a, b, (pairing){.gap = 2 * rounding, .enough = deep}).gap;
    return gap > apart || (is_point(a) && is_point(b)) ? TEST_APART : gap < deep ? TEST_OVERLAP : TEST_EITHER;
}

double test_area(const test_body *a, const test_body *b) {
    return pair_all(a, b, (pairing){.wants_area = true, .enough = -INFINITY}).area;
}

double test_area_and_centroid(const test_body *a, const test_body *b, hm_vec2 *centroid) {
    pairing p = pair_all(a, b, (pairing){.wants_area = true, .enough = -INFINITY});
    *centroid = minus(p.origin, scaled(p.moment, p.area > 0 ? -1 / p.area : 0));
    return p.area;
}
