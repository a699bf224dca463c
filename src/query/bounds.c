// The least box and the least circle around a shape.
#include "mask/extreme.h"
#include "query/collider.h"

/// How far a collider reaches from its position along a world axis.
static double reach_along(const hm_collider *c, hm_vec2 axis) {
    hm_extreme_rule rule = {.direction = {hm_dot(hm_x_axis(c), axis), hm_dot(hm_y_axis(c), axis)}};
    if (hm_mask_of(c) && rule.direction.x != 0 && rule.direction.y != 0)
        return hm_dot(hm_arm_to(c, HM_DISPATCH(hm_extreme_corner)(hm_mask_of(c), &rule)), axis);
    hm_parallelogram box = hm_outer_box(c);
    return hm_dot(box.center, axis) + fabs(hm_dot(box.half_x, axis)) + fabs(hm_dot(box.half_y, axis)) + hm_radius(c);
}

hm_rect hm_collider_bounds(const hm_collider *collider) {
    if (!hm_is_solid(collider))
        return (hm_rect){0};
    const hm_mask *mask = hm_mask_of(collider);
    hm_vec2 x_axis = hm_x_axis(collider), y_axis = hm_y_axis(collider);
    bool is_turned = (x_axis.x != 0 && y_axis.x != 0) || (x_axis.y != 0 && y_axis.y != 0);
    _Static_assert(HM_AT_X_AXIS == 0 && HM_AT_Y_AXIS == 2 && HM_AT_POSITION == 4, "a placement starts with its matrix");
    if (is_turned && mask && mask->size_class != HM_SIZE_LARGE)
        return HM_DISPATCH(hm_profile_bounds)(mask, &collider->internal.shape.pivot, collider->internal.placement);
    double left = reach_along(collider, hm_v2(-1, 0)), up = reach_along(collider, hm_v2(0, -1));
    return (hm_rect){hm_position(collider).x - left, hm_position(collider).y - up,
                     left + reach_along(collider, hm_v2(1, 0)), up + reach_along(collider, hm_v2(0, 1))};
}

double hm_exact_reach(const hm_collider *c) {
    if (hm_mask_of(c)) {
        hm_extreme_rule rule = {.center = c->internal.shape.pivot, .axes = {hm_x_axis(c), hm_y_axis(c)}};
        return hm_length(hm_arm_to(c, HM_DISPATCH(hm_extreme_corner)(hm_mask_of(c), &rule)));
    }
    hm_parallelogram box = hm_outer_box(c);
    double furthest = 0;
    for (int i = 0; i < 4; i++)
        furthest =
            hm_max(furthest,
                   hm_length(hm_along(hm_along(box.center, box.half_x, i & 1 ? 1 : -1), box.half_y, i & 2 ? 1 : -1)));
    return furthest + hm_radius(c);
}

static bool is_solid_shape(hm_shape shape) {
    hm_collider collider = hm_place(shape, 0, 0, 0);
    return hm_is_solid(&collider);
}

hm_shape hm_shape_bounding_box(hm_shape shape) {
    if (!is_solid_shape(shape))
        return (hm_shape){0};
    hm_shape box = hm_shape_box(shape.size.x + 2 * shape.radius, shape.size.y + 2 * shape.radius);
    box.pivot = shape.pivot;
    if (shape.kind == HM_SHAPE_MASK) {
        hm_box solid = shape.mask->tree.root.box;
        box.size = hm_v2(2 * solid.half_width, 2 * solid.half_height);
        box.pivot = hm_sub(shape.pivot, hm_v2(solid.x, solid.y));
    }
    return box;
}

/// A circle, and the two or three points on it that make it the least around them.
typedef struct supported_disc {
    hm_disc disc;
    hm_vec2 points[3];
} supported_disc;

/// The circle through three points. With second and third the same, it has the two as its diameter.
static hm_vec2 center_through(hm_vec2 first, hm_vec2 second, hm_vec2 third) {
    hm_vec2 u = hm_sub(second, first), v = hm_sub(third, first);
    double twice_area = 2 * hm_cross(u, v);
    if (twice_area == 0)
        return hm_along(first, u, 0.5);
    return hm_along(first, hm_perp(hm_sub(hm_mul(u, hm_dot(v, v)), hm_mul(v, hm_dot(u, u)))), 1 / twice_area);
}

/// The least circle around the old one's points and one outside it, which is always on the new circle.
static supported_disc enclose(const supported_disc *old, hm_vec2 outside) {
    supported_disc best = {.disc.radius = INFINITY};
    for (int i = 0; i < 3; i++) {
        for (int k = i; k < 3; k++) {
            hm_disc disc = {center_through(outside, old->points[i], old->points[k]), 0};
            disc.radius = hm_length(hm_sub(outside, disc.center));
            double own_radius = disc.radius;
            for (int other = 0; other < 3; other++)
                disc.radius = hm_max(disc.radius, hm_length(hm_sub(old->points[other], disc.center)));
            if (disc.radius <= own_radius * (1 + 0x1p-40) && disc.radius < best.disc.radius)
                best = (supported_disc){disc, {outside, old->points[i], old->points[k]}};
        }
    }
    return best.disc.radius < INFINITY ? best : *old;
}

static hm_disc least_disc(const hm_mask *mask) {
    enum { MAX_ROUNDS = 64 }; // It settles in about ten.
    hm_extreme_rule rule = {.center = {mask->tree.root.box.x, mask->tree.root.box.y}, .axes = {{1, 0}, {0, 1}}};
    hm_vec2 start = HM_DISPATCH(hm_extreme_corner)(mask, &rule);
    supported_disc current = {{start, 0}, {start, start, start}};
    for (int round = 0;; round++) {
        rule.center = current.disc.center;
        hm_vec2 furthest = HM_DISPATCH(hm_extreme_corner)(mask, &rule);
        double distance = hm_length(hm_sub(furthest, rule.center));
        if (distance <= current.disc.radius * (1 + 0x1p-40) || round == MAX_ROUNDS)
            return (hm_disc){rule.center, distance};
        current = enclose(&current, furthest);
    }
}

hm_shape hm_shape_bounding_circle(hm_shape shape) {
    if (!is_solid_shape(shape))
        return (hm_shape){0};
    hm_disc disc = shape.kind == HM_SHAPE_MASK ? least_disc(shape.mask)
                                               : (hm_disc){{0, 0}, hm_length(shape.size) / 2 + shape.radius};
    hm_shape circle = hm_shape_circle(disc.radius);
    circle.pivot = hm_sub(shape.pivot, disc.center);
    return circle;
}
