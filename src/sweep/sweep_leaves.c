// Conservative advancement of two convex shapes: each iteration goes as far as some separating axis is certain to hold.
// Near a hit that is Newton's method, and along a surface in exact contact it takes one iteration.
#include "sweep/sweep.h"

/// Only absurd sizes take this many iterations. They count as a hit, since a sweep must never give up with a miss.
enum { MAX_ITERATIONS = 1 << 17 };

/// Each is relative to its own collider's position.
HM_INLINE hm_convex_pair unmoved_shapes(const hm_sweep_context *s, hm_box_pair leaves) {
    const hm_vec2 zero = {0, 0};
    return (hm_convex_pair){hm_convex_of(s->colliders[0], leaves.a, zero),
                            hm_convex_of(s->colliders[1], leaves.b, zero), zero};
}

HM_INLINE hm_convex_pair moved_shapes(const hm_sweep_context *s, hm_convex_pair shapes, double time) {
    return (hm_convex_pair){hm_convex_at(&s->path, 0, shapes.a, time), hm_convex_at(&s->path, 1, shapes.b, time),
                            hm_offset_at(&s->path, time)};
}

hm_convex_pair hm_shapes_at(const hm_sweep_context *s, hm_box_pair leaves, double time) {
    return moved_shapes(s, unmoved_shapes(s, leaves), time);
}

/// The other shape along an axis of the owner's: a corner's height is its center's, plus or minus each half side's
/// rise.
typedef struct approach {
    double rate;
    double rises[2], rise_rates[2];
} approach;

HM_INLINE approach approach_of(const hm_sweep_context *s, const hm_convex_pair *shapes, int owner, hm_vec2 normal) {
    const hm_convex *other = owner ? &shapes->a : &shapes->b;
    double sign = owner ? 1 : -1;
    return (approach){hm_normal_speed(&s->path, hm_sub(other->center, shapes->a_position), other->center, normal),
                      {sign * hm_dot(other->half_x, normal), sign * hm_dot(other->half_y, normal)},
                      {hm_normal_speed_change(&s->path, other->half_x, normal),
                       hm_normal_speed_change(&s->path, other->half_y, normal)}};
}

double hm_separation_speed(const hm_sweep_context *s, const hm_convex_pair *shapes, int owner, hm_vec2 normal) {
    approach near = approach_of(s, shapes, owner, normal);
    for (int i = 0; i < 2; i++)
        near.rate -= near.rises[i] != 0 ? near.rise_rates[i] * copysign(1, near.rises[i]) : fabs(near.rise_rates[i]);
    return near.rate;
}

/// How long every corner stays above min_separation, along a normal that turns with the owner.
HM_INLINE double time_apart(const hm_sweep_context *s, const hm_convex_pair *shapes, int owner, hm_gap gap,
                            double max_acceleration) {
    approach near = approach_of(s, shapes, owner, gap.normal);
    double room = gap.distance - s->min_separation;
    if (hm_rotate_together(&s->path))
        return hm_safe_time(room, near.rate, max_acceleration);
    double x_rate = near.rise_rates[0] * copysign(1, near.rises[0]), x_room = 2 * fabs(near.rises[0]);
    double y_rate = near.rise_rates[1] * copysign(1, near.rises[1]), y_room = 2 * fabs(near.rises[1]);
    double time = hm_safe_time(room, near.rate - x_rate - y_rate, max_acceleration);
    // The lowest corner usually stays the lowest.
    if (x_room + 2 * x_rate * time >= 0 && y_room + 2 * y_rate * time >= 0)
        return time;
    time = hm_min(time, hm_safe_time(room + x_room, near.rate + x_rate - y_rate, max_acceleration));
    time = hm_min(time, hm_safe_time(room + y_room, near.rate - x_rate + y_rate, max_acceleration));
    return hm_min(time, hm_safe_time(room + x_room + y_room, near.rate + x_rate + y_rate, max_acceleration));
}

/// Bounds the acceleration of the other shape's corners in the owner's frame, over the next duration.
HM_INLINE double corner_acceleration(const hm_sweep_context *s, const hm_convex_pair *shapes, int owner,
                                     double duration) {
    const hm_convex *other = owner ? &shapes->a : &shapes->b;
    hm_vec2 from_a = hm_sub(other->center, shapes->a_position), from_b = other->center;
    double size = hm_rough_length(other->half_x) + hm_rough_length(other->half_y);
    double speed = hm_rough_length(s->path.translation);
    hm_point_limits at = {hm_rough_length(shapes->a_position) + speed * duration, speed,
                          hm_rough_length(owner ? from_a : from_b) + size,
                          hm_rough_length(owner ? from_b : from_a) + size};
    return hm_max_acceleration(&s->path, owner, at, duration);
}

/// How long the shapes certainly stay apart. Negative if they have hit.
HM_INLINE double safe_advance(const hm_sweep_context *s, const hm_convex_pair *shapes,
                              const double max_accelerations[2]) {
    double advance = 0, widest = -INFINITY;
    hm_gap gaps[4];
    for (int i = 0; i < 4; i++) {
        gaps[i] = hm_gap_along(&shapes->a, &shapes->b, (i < 2 ? &shapes->a : &shapes->b)->normals[i & 1]);
        widest = hm_max(widest, gaps[i].distance);
    }
    if (shapes->a.radius + shapes->b.radius > 0) {
        hm_gap exact = hm_exact_gap(&shapes->a, &shapes->b);
        int owner = max_accelerations[1] <= max_accelerations[0];
        if (exact.distance > hm_max(widest, s->hit_separation))
            widest = exact.distance, advance = time_apart(s, shapes, owner, exact, max_accelerations[owner]);
    }
    if (!(widest > s->hit_separation))
        return -1;
    for (int i = 0; i < 4; i++)
        if (gaps[i].distance > s->min_separation)
            advance = hm_max(advance, time_apart(s, shapes, i / 2, gaps[i], max_accelerations[i / 2]));
    return advance;
}

/// What conservative advancement promises of every time that it reaches.
HM_INLINE bool keeps_min_separation(const hm_sweep_context *s, hm_box_pair leaves, double time) {
    hm_convex_pair shapes = hm_shapes_at(s, leaves, time);
    double error = hm_rounding_error(&s->path, hm_reach(s->colliders[0]) + hm_reach(s->colliders[1]));
    return hm_exact_gap(&shapes.a, &shapes.b).distance >= s->min_separation - error;
}

void hm_sweep_leaves(hm_sweep_context *s, const hm_box_pair *leaves, hm_interval interval) {
    hm_convex_pair unmoved = unmoved_shapes(s, *leaves);
    double time = interval.from, max_accelerations[2] = {0, 0};
    for (int iterations = 0; time <= interval.to && time < s->time; iterations++) {
        hm_convex_pair shapes = moved_shapes(s, unmoved, time);
        if (iterations == 0 && hm_either_rotates(&s->path))
            for (int owner = 0; owner < 2; owner++)
                max_accelerations[owner] = corner_acceleration(s, &shapes, owner, interval.to - time);
        double advance = safe_advance(s, &shapes, max_accelerations);
        if (time + advance <= time || iterations == MAX_ITERATIONS) {
            s->time = time, s->leaves = *leaves;
            return;
        }
        time += advance;
        HM_ASSERT(keeps_min_separation(s, *leaves, hm_min(time, interval.to)));
    }
}
