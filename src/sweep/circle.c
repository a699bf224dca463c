#include "sweep/circle.h"

#include "query/overlap.h"
#include "sweep/sweep.h"

/// A graze that takes more iterations than this is left to the general sweep.
enum { MAX_ITERATIONS = 64 };

/// In texels. The ray's descent bounds a circle by a square, which takes in too many leaves around a larger one.
static const double MAX_RADIUS = 16;

/// In px. A smaller circle's center comes too near a leaf to give a normal.
static const double MIN_RADIUS = 8 * HM_TOUCH_DEPTH;

/// In px, the furthest that a hit is moved back along the path.
static const double MAX_BACK_OFF = 1.0 / 16;

/// The circle and a leaf at some time. Vectors are in px along the grid's own two axes.
typedef struct approach {
    hm_vec2 center;  ///< From the leaf's.
    hm_vec2 outside; ///< To the center from the leaf's nearest point.
    hm_vec2 velocity;
    hm_vec2 rotation; ///< Of the grid since time 0.
    double distance;  ///< The length of outside.
} approach;

/// What stays the same for a leaf.
typedef struct placed_leaf {
    hm_vec2 x_axis, y_axis; ///< Unit vectors.
    hm_vec2 pivot, half_size;
} placed_leaf;

HM_INLINE placed_leaf place_leaf(const hm_grid *grid, hm_box leaf) {
    hm_vec2 texel = {1 / grid->density.x, 1 / grid->density.y};
    return (placed_leaf){hm_mul(grid->x_axis, grid->density.x),
                         hm_mul(grid->y_axis, grid->density.y),
                         {(grid->pivot.x - leaf.x) * texel.x, (grid->pivot.y - leaf.y) * texel.y},
                         {leaf.half_width * texel.x, leaf.half_height * texel.y}};
}

HM_INLINE hm_vec2 along_grid(const placed_leaf *leaf, hm_vec2 v) {
    return hm_v2(hm_dot(leaf->x_axis, v), hm_dot(leaf->y_axis, v));
}

HM_INLINE hm_vec2 along_world(const placed_leaf *leaf, hm_vec2 v, hm_vec2 rotation) {
    return hm_rotate(hm_add(hm_mul(leaf->x_axis, v.x), hm_mul(leaf->y_axis, v.y)), rotation);
}

HM_INLINE hm_vec2 clamped(hm_vec2 v, hm_vec2 half_size) {
    return hm_v2(hm_clamp(v.x, -half_size.x, half_size.x), hm_clamp(v.y, -half_size.y, half_size.y));
}

HM_INLINE approach approach_at(const hm_ray *ray, const placed_leaf *leaf, double time) {
    hm_local_state local = {hm_offset_at(&ray->path, time), ray->path.translation, {1, 0}};
    if (hm_is_curved(ray))
        local = hm_ray_state_at(ray, time);
    hm_vec2 center = hm_add(along_grid(leaf, local.position), leaf->pivot);
    hm_vec2 outside = hm_sub(center, clamped(center, leaf->half_size));
    return (approach){center, outside, along_grid(leaf, local.velocity), local.rotation, hm_length(outside)};
}

void hm_trace_circle_leaf(hm_ray *ray, hm_box leaf, hm_interval interval) {
    placed_leaf placed = place_leaf(&ray->grid, leaf);
    double time = interval.from, least = ray->radius - (HM_MAX_SWEPT_DEPTH - HM_HIT_DEPTH);
    for (int iterations = 0; time <= interval.to && time < ray->time; iterations++) {
        approach now = approach_at(ray, &placed, time);
        if (!(now.distance > ray->radius) || iterations == MAX_ITERATIONS) {
            ray->time = time, ray->leaf = leaf;
            return;
        }
        // All three are times the distance, which spares a division.
        time += hm_safe_time((now.distance - least) * now.distance, hm_dot(now.outside, now.velocity),
                             ray->max_acceleration * now.distance);
    }
}

/// Sets the point and the texel, from a point of the leaf.
HM_INLINE void set_point(hm_impact *impact, const hm_ray *ray, const placed_leaf *leaf, const approach *met,
                         hm_vec2 point, hm_vec2 center) {
    hm_vec2 density = ray->grid.density;
    impact->point = hm_add(center, along_world(leaf, hm_sub(point, met->center), met->rotation));
    impact->texel =
        hm_texel_in_box(ray->leaf, hm_v2(ray->leaf.x + point.x * density.x, ray->leaf.y + point.y * density.y));
}

/// The verdict does not depend on whether there is an impact to fill.
static hm_verdict judge_hit(const hm_ray *ray, double radius, hm_vec2 from, hm_vec2 translation, hm_impact *impact) {
    placed_leaf leaf = place_leaf(&ray->grid, ray->leaf);
    approach met = approach_at(ray, &leaf, ray->time);
    double depth = radius - met.distance;
    if (ray->time == 0) {
        if (!(depth > 2 * HM_TOUCH_DEPTH))
            return HM_UNDECIDED;
        if (impact) {
            hm_vec2 inner = {hm_max(leaf.half_size.x - depth / 2, 0), hm_max(leaf.half_size.y - depth / 2, 0)};
            *impact = (hm_impact){.started_inside = true};
            set_point(impact, ray, &leaf, &met, clamped(met.center, inner), from);
        }
        return HM_HITS;
    }
    // A corner that is hit almost squarely may be a seam in a flat surface.
    bool may_be_seam = met.outside.x != 0 && met.outside.y != 0 &&
                       met.distance - hm_max(fabs(met.outside.x), fabs(met.outside.y)) < HM_TOUCH_DEPTH / 8;
    hm_vec2 normal = hm_mul(met.outside, 1 / met.distance);
    double closing = -hm_dot(normal, met.velocity);
    if (may_be_seam || !(met.distance <= ray->radius && depth < HM_TOUCH_DEPTH) ||
        !(depth * hm_rough_length(met.velocity) < closing * MAX_BACK_OFF))
        return HM_UNDECIDED;
    // Newton's step back to where they just touch, or to the start for a circle that rested there.
    double time = hm_max(ray->time - depth / closing, 0);
    if (closing * ray->time <= depth + 2 * HM_TOUCH_DEPTH &&
        approach_at(ray, &leaf, 0).distance < radius + HM_TOUCH_DEPTH / 4)
        time = 0;
    met = approach_at(ray, &leaf, time);
    if (!(fabs(met.distance - radius) < HM_TOUCH_DEPTH))
        return HM_UNDECIDED;
    if (impact) {
        *impact = (hm_impact){.time = time, .normal = hm_add(along_world(&leaf, normal, met.rotation), hm_v2(0, 0))};
        set_point(impact, ray, &leaf, &met, hm_sub(met.center, met.outside), hm_along(from, translation, time));
    }
    return HM_HITS;
}

HM_INLINE bool is_small_circle(const hm_collider *a, const hm_collider *b) {
    return a->internal.shape.size.x + a->internal.shape.size.y == 0 && hm_radius(a) >= MIN_RADIUS &&
           hm_radius(a) * hm_max(hm_density(b).x, hm_density(b).y) <= MAX_RADIUS;
}

HM_INLINE bool is_sheared(const hm_collider *c) {
    return !(fabs(hm_dot(hm_x_axis(c), hm_y_axis(c)) * c->internal.placement[HM_AT_INVERSE_AREA]) <= 0x1p-46);
}

hm_verdict hm_trace_circle(const hm_collider *a, const hm_trajectory *a_path, const hm_collider *b,
                           const hm_trajectory *b_path, const hm_link *link, hm_impact *impact) {
    if (!is_small_circle(a, b) || !hm_is_linear(a_path) || is_sheared(b))
        return HM_UNDECIDED;
    hm_ray ray;
    hm_vec2 arm = hm_arm_to(a, hm_v2(0, 0));
    ray.path = hm_relative_trajectory_of(hm_add(hm_sub(hm_position(a), hm_position(b)), arm), a_path, b_path);
    hm_disc disc = hm_swept_disc(b, b_path);
    hm_interval interval = hm_interval_within(hm_sub(ray.path.start, disc.center), ray.path.translation,
                                              disc.radius + hm_radius(a) + b_path->detour);
    if (!(interval.from <= interval.to))
        return HM_MISSES;
    // Further out, rounding is no longer small beside the tolerances.
    if (!(hm_rough_length(ray.path.start) + hm_rough_length(ray.path.translation) + disc.radius < 0x1p24))
        return HM_UNDECIDED;
    ray.grid = hm_grid_of(b), ray.link = link, ray.radius = hm_radius(a) - HM_HIT_DEPTH, ray.time = INFINITY;
    ray.max_acceleration = hm_ray_acceleration(&ray, interval);
    hm_vec2 end = hm_is_linear(b_path) ? hm_offset_at(&ray.path, 1) : hm_pivot_state_at(&ray.path, 1).position;
    ray.from = hm_add(hm_vector_to_texels(b, ray.path.start), ray.grid.pivot);
    ray.to = hm_add(hm_vector_to_texels(b, end), ray.grid.pivot);
    HM_DISPATCH(hm_trace_tree)(&ray, interval);
    if (ray.time == INFINITY)
        return HM_MISSES;
    return judge_hit(&ray, hm_radius(a), hm_add(hm_position(a), arm), a_path->translation, impact);
}
