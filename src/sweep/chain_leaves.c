// Conservative advancement of two convex shapes on chains. Any axis bounds their separation, however it turns. One that
// turns as a side does at that moment leaves only second-order terms, so sliding along the side takes few iterations.
#include "sweep/chain_sweep.h"

/// Only absurd sizes take this many iterations. They count as a hit, since a sweep must never give up with a miss.
enum { MAX_ITERATIONS = 1 << 20 };

typedef struct moving_convex {
    hm_convex shape;
    hm_chain_state state;
    hm_vec2 velocity, half_rates[2];
} moving_convex;

HM_INLINE hm_vec2 normal_across(hm_vec2 axis, double sign) {
    double length = hm_length(axis);
    return length > 0 ? hm_mul(hm_perp(axis), sign / length) : hm_v2(1, 0);
}

/// The center and the half sides of a leaf, or with a matrix's rate, their rates.
HM_INLINE hm_parallelogram mapped_leaf(const hm_chain_leg *leg, hm_box box, const hm_transform *m) {
    const hm_shape *shape = &leg->link->shape;
    hm_vec2 half = hm_leg_mask(leg) ? hm_v2(box.half_width, box.half_height) : hm_mul(shape->size, 0.5);
    return (hm_parallelogram){hm_map_point(m, hm_sub(hm_v2(box.x, box.y), shape->pivot)), hm_mul(m->x_axis, half.x),
                              hm_mul(m->y_axis, half.y)};
}

HM_INLINE hm_convex convex_of(const hm_chain_leg *leg, hm_box box, const hm_transform *m) {
    hm_parallelogram core = mapped_leaf(leg, box, m);
    hm_convex shape = {core.center, core.half_x, core.half_y, {{1, 0}, {0, 1}}, hm_leg_radius(leg, m)};
    if (hm_leg_has_sides(leg))
        shape.normals[0] = normal_across(m->y_axis, -1), shape.normals[1] = normal_across(m->x_axis, 1);
    return shape;
}

hm_convex_pair hm_chain_shapes_at(const hm_sweep_context *s, hm_box_pair leaves, double time) {
    hm_transform a = hm_leg_matrix_at(s->legs, time), b = hm_leg_matrix_at(s->legs + 1, time);
    return (hm_convex_pair){convex_of(s->legs, leaves.a, &a), convex_of(s->legs + 1, leaves.b, &b), a.origin};
}

HM_INLINE void move_leaf(moving_convex *out, const hm_chain_leg *leg, hm_box box, double time) {
    hm_chain_state *state = &out->state;
    *state = hm_chain_state_at(leg->link, hm_leg_time(leg, time), hm_along(leg->offset, leg->drift, time), true);
    state->rate = hm_matrix_along(&(hm_transform){.origin = leg->drift}, &state->rate, hm_leg_span(leg));
    hm_parallelogram rates = mapped_leaf(leg, box, &state->rate);
    out->shape = convex_of(leg, box, &state->matrix);
    out->velocity = rates.center, out->half_rates[0] = rates.half_x, out->half_rates[1] = rates.half_y;
}

/// How fast one of a shape's two normals turns. An axis that is nearly nothing can turn at any rate, but its sides are
/// then too short to be worth following.
HM_INLINE double turn_rate(const hm_chain_leg *leg, const hm_chain_state *state, int normal) {
    hm_vec2 axis = normal ? state->matrix.x_axis : state->matrix.y_axis;
    hm_vec2 rate = normal ? state->rate.x_axis : state->rate.y_axis;
    double limit = 16 * (leg->link->bounds.turn_rate + 1), squared = hm_dot(axis, axis);
    return squared > 0 ? hm_clamp(hm_cross(axis, rate) / squared, -limit, limit) : 0;
}

/// The slope of a chord over the radius, whose first-order part is convex in time.
HM_INLINE double radius_rate(const hm_chain_leg *leg, const moving_convex *leaf, double duration) {
    if (leg->link->is_rigid || leaf->shape.radius == 0)
        return 0;
    hm_transform ahead = hm_matrix_along(&leaf->state.matrix, &leaf->state.rate, duration);
    return (hm_leg_radius(leg, &ahead) - leaf->shape.radius) / duration;
}

/// The separation along an axis is that of the centers, less the size of each half side's rise.
typedef struct approach {
    double rate, rises[4], rise_rates[4];
} approach;

HM_INLINE approach approach_of(const moving_convex leaves[2], hm_vec2 normal, double turning) {
    hm_vec2 normal_rate = hm_mul(hm_perp(normal), turning);
    approach near;
    near.rate = hm_dot(normal, hm_sub(leaves[0].velocity, leaves[1].velocity)) +
                hm_dot(normal_rate, hm_sub(leaves[0].shape.center, leaves[1].shape.center));
    for (int i = 0; i < 4; i++) {
        const moving_convex *leaf = leaves + i / 2;
        hm_vec2 half = i & 1 ? leaf->shape.half_y : leaf->shape.half_x;
        near.rises[i] = hm_dot(normal, half);
        near.rise_rates[i] = hm_dot(normal, leaf->half_rates[i & 1]) + hm_dot(normal_rate, half);
    }
    return near;
}

double hm_chain_separation_speed(const hm_sweep_context *s, int owner, hm_vec2 normal) {
    moving_convex leaves[2];
    move_leaf(leaves, s->legs, s->leaves.a, s->time), move_leaf(leaves + 1, s->legs + 1, s->leaves.b, s->time);
    const hm_vec2 *own = leaves[owner].shape.normals;
    int nearer = fabs(hm_dot(own[1], normal)) > fabs(hm_dot(own[0], normal));
    approach near = approach_of(leaves, normal, turn_rate(s->legs + owner, &leaves[owner].state, nearer));
    for (int i = 0; i < 4; i++)
        near.rate -=
            fabs(near.rises[i]) > 0x1p-40 ? near.rise_rates[i] * copysign(1, near.rises[i]) : fabs(near.rise_rates[i]);
    return near.rate - radius_rate(s->legs, leaves, 0x1p-20) - radius_rate(s->legs + 1, leaves + 1, 0x1p-20);
}

/// Bounds, for the next duration, on the vector from a corner of one leaf to a corner of the other.
typedef struct outlook {
    double duration, distance, speed, acceleration;
    double radius_rate;
} outlook;

HM_INLINE outlook outlook_of(const hm_sweep_context *s, const moving_convex leaves[2], double acceleration,
                             double duration) {
    outlook ahead = {duration, hm_rough_length(hm_sub(leaves[0].shape.center, leaves[1].shape.center)),
                     hm_rough_length(hm_sub(leaves[0].velocity, leaves[1].velocity)) + acceleration * duration,
                     acceleration, 0};
    for (int which = 0; which < 2; which++) {
        const moving_convex *leaf = leaves + which;
        ahead.distance += hm_rough_length(leaf->shape.half_x) + hm_rough_length(leaf->shape.half_y);
        ahead.speed += hm_rough_length(leaf->half_rates[0]) + hm_rough_length(leaf->half_rates[1]);
        ahead.radius_rate += radius_rate(s->legs + which, leaf, duration);
    }
    ahead.distance += ahead.speed * duration;
    return ahead;
}

/// How long every two corners keep room px to spare along a normal. Each choice of corners gives a parabola, and their
/// minimum is concave, so taking the corners that are lowest at the last root finds the first root in a few rounds.
HM_INLINE double time_apart(const moving_convex leaves[2], const outlook *ahead, hm_vec2 normal, double turning,
                            double room) {
    approach near = approach_of(leaves, normal, turning);
    double acceleration = ahead->acceleration + hm_frame_acceleration(fabs(turning), ahead->distance, ahead->speed);
    for (double time = ahead->duration;;) {
        double height = room, rate = near.rate - ahead->radius_rate;
        for (int i = 0; i < 4; i++) {
            double sign = copysign(1, near.rises[i] + near.rise_rates[i] * time);
            height += fabs(near.rises[i]) - sign * near.rises[i], rate -= sign * near.rise_rates[i];
        }
        double root = hm_safe_time(height, rate, acceleration);
        if (!(root < time))
            return time;
        time = root;
    }
}

/// How long the shapes certainly stay apart. Negative if they have hit.
HM_INLINE double safe_advance(const hm_sweep_context *s, const moving_convex leaves[2], double acceleration,
                              double duration) {
    const hm_convex *a = &leaves[0].shape, *b = &leaves[1].shape;
    double widest = -INFINITY, advance = 0;
    hm_gap gaps[5];
    for (int i = 0; i < 4; i++)
        gaps[i] = hm_leg_has_sides(s->legs + i / 2) ? hm_gap_along(a, b, leaves[i / 2].shape.normals[i & 1])
                                                    : (hm_gap){-INFINITY, {0, 0}};
    gaps[4] = a->radius + b->radius > 0 ? hm_exact_gap(a, b) : (hm_gap){-INFINITY, {0, 0}};
    for (int i = 0; i < 5; i++)
        widest = hm_max(widest, gaps[i].distance);
    if (!(widest > s->hit_separation))
        return -1;
    outlook ahead = outlook_of(s, leaves, acceleration, duration);
    for (int i = 0; i < 5 && advance < duration; i++)
        if (gaps[i].distance > s->min_separation) {
            double turning = i < 4 ? turn_rate(s->legs + i / 2, &leaves[i / 2].state, i & 1) : 0;
            advance = hm_max(advance,
                             time_apart(leaves, &ahead, gaps[i].normal, turning, gaps[i].distance - s->min_separation));
        }
    return advance;
}

/// What conservative advancement promises of every time that it reaches.
HM_INLINE bool keeps_min_separation(const hm_sweep_context *s, hm_box_pair leaves, double time) {
    hm_convex_pair shapes = hm_chain_shapes_at(s, leaves, time);
    double size = 1024 + hm_rough_length(s->legs[0].offset) + hm_rough_length(s->legs[1].offset), turns = 1;
    for (int which = 0; which < 2; which++) {
        const hm_link *link = s->legs[which].link;
        hm_box box = hm_leg_root_box(s->legs + which);
        double texels = hm_rough_length(link->shape.pivot) + link->shape.radius + box.half_width + box.half_height;
        size += link->bounds.pivot_acceleration + hm_link_span(link) + (texels + box.x + box.y) * link->bounds.stretch +
                hm_rough_length(which ? shapes.b.center : shapes.a.center);
        turns += link->bounds.turn_rate + (link->is_singular ? 0x1p10 : 0);
    }
    return hm_exact_gap(&shapes.a, &shapes.b).distance >= s->min_separation - size * turns * 0x1p-40;
}

void hm_sweep_chain_leaves(hm_sweep_context *s, const hm_box_pair *boxes, hm_interval interval) {
    double acceleration = hm_leg_acceleration(s->legs, boxes->a) + hm_leg_acceleration(s->legs + 1, boxes->b);
    double time = interval.from, horizon = 1;
    for (int iterations = 0; time < s->time; iterations++) {
        moving_convex leaves[2];
        move_leaf(leaves, s->legs, boxes->a, time), move_leaf(leaves + 1, s->legs + 1, boxes->b, time);
        // Bounds are tighter over a shorter time, so it looks only a few advances ahead, and just past the end.
        double duration = hm_min(horizon, interval.to - time + 0x1p-40);
        double advance = safe_advance(s, leaves, acceleration, duration);
        if (time + advance <= time || iterations == MAX_ITERATIONS || --s->iterations_left < 0) {
            s->time = time, s->leaves = *boxes;
            return;
        }
        HM_ASSERT(keeps_min_separation(s, *boxes, hm_min(time + advance, interval.to)));
        time += advance, horizon = hm_max(4 * advance, 0x1p-20);
        if (time > interval.to)
            return;
    }
}
