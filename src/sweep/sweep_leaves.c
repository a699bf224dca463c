// Two convex pieces in motion. Each step goes as far as some line that parts them is certain to keep doing so.
// Near a hit that is Newton's method, and along a surface in exact contact it is a single step.
#include "sweep/sweep.h"

/// Only absurd sizes take this many steps. They count as a hit, since a sweep must never give up with a miss.
enum { MAX_STEPS = 1 << 17 };

HM_INLINE void turn_piece(hm_convex *piece, double angle) {
    if (angle == 0)
        return;
    hm_vec2 rotation = hm_turned_by(angle);
    *piece = (hm_convex){hm_rotate(piece->center, rotation),
                         hm_rotate(piece->half_x, rotation),
                         hm_rotate(piece->half_y, rotation),
                         {hm_rotate(piece->normals[0], rotation), hm_rotate(piece->normals[1], rotation)},
                         piece->radius};
}

/// Each is relative to its own collider's position.
HM_INLINE hm_piece_pair unmoved_pieces(const hm_sweeping *s, hm_box_pair leaves) {
    const hm_vec2 zero = {0, 0};
    return (hm_piece_pair){hm_convex_of(s->colliders[0], leaves.a, zero), hm_convex_of(s->colliders[1], leaves.b, zero),
                           zero};
}

HM_INLINE hm_piece_pair moved_pieces(const hm_sweeping *s, hm_piece_pair pieces, double time) {
    turn_piece(&pieces.a, s->turns[0] * time);
    turn_piece(&pieces.b, s->turns[1] * time);
    pieces.a_position = hm_along(s->start, s->shift, time);
    pieces.a.center = hm_add(pieces.a.center, pieces.a_position);
    return pieces;
}

hm_piece_pair hm_pieces_at(const hm_sweeping *s, hm_box_pair leaves, double time) {
    return moved_pieces(s, unmoved_pieces(s, leaves), time);
}

/// The other piece as a line on the owner's sees it: a corner's height is its center's, plus or minus each half's.
typedef struct approach {
    double rate;
    double rises[2], rise_rates[2];
} approach;

HM_INLINE approach approach_of(const hm_sweeping *s, const hm_piece_pair *pieces, int owner, hm_vec2 normal) {
    const hm_convex *other = owner ? &pieces->a : &pieces->b;
    // How a's points move relative to b's, where the other's center is.
    double rate = hm_dot(normal, s->shift) + s->turns[0] * hm_cross(hm_sub(other->center, pieces->a_position), normal) -
                  s->turns[1] * hm_cross(other->center, normal);
    double turn = s->turns[0] - s->turns[1], sign = owner ? 1 : -1;
    return (approach){rate,
                      {sign * hm_dot(other->half_x, normal), sign * hm_dot(other->half_y, normal)},
                      {turn * hm_cross(other->half_x, normal), turn * hm_cross(other->half_y, normal)}};
}

double hm_gap_rate(const hm_sweeping *s, const hm_piece_pair *pieces, int owner, hm_vec2 normal) {
    approach near = approach_of(s, pieces, owner, normal);
    for (int i = 0; i < 2; i++)
        near.rate -= near.rises[i] != 0 ? near.rise_rates[i] * copysign(1, near.rises[i]) : fabs(near.rise_rates[i]);
    return near.rate;
}

/// How long every corner stays above floor_gap, along a normal that turns with the owner.
HM_INLINE double time_apart(const hm_sweeping *s, const hm_piece_pair *pieces, int owner, hm_gap gap, double bend) {
    approach near = approach_of(s, pieces, owner, gap.normal);
    double room = gap.distance - s->floor_gap;
    if (s->turns[0] == s->turns[1])
        return hm_time_open(room, near.rate, bend);
    double x_rate = near.rise_rates[0] * copysign(1, near.rises[0]), x_room = 2 * fabs(near.rises[0]);
    double y_rate = near.rise_rates[1] * copysign(1, near.rises[1]), y_room = 2 * fabs(near.rises[1]);
    double time = hm_time_open(room, near.rate - x_rate - y_rate, bend);
    // The lowest corner usually stays the lowest.
    if (x_room + 2 * x_rate * time >= 0 && y_room + 2 * y_rate * time >= 0)
        return time;
    time = hm_min(time, hm_time_open(room + x_room, near.rate + x_rate - y_rate, bend));
    time = hm_min(time, hm_time_open(room + y_room, near.rate - x_rate + y_rate, bend));
    return hm_min(time, hm_time_open(room + x_room + y_room, near.rate + x_rate + y_rate, bend));
}

/// A bound on the acceleration of the other piece's corners in the owner's turning frame, over the next duration.
HM_INLINE double bend_of(const hm_sweeping *s, const hm_piece_pair *pieces, int owner, double duration) {
    const hm_convex *other = owner ? &pieces->a : &pieces->b;
    hm_vec2 from_a = hm_sub(other->center, pieces->a_position), from_b = other->center;
    double size = hm_rough_length(other->half_x) + hm_rough_length(other->half_y), speed = hm_rough_length(s->shift);
    double arm = hm_rough_length(owner ? from_a : from_b) + size,
           away = hm_rough_length(owner ? from_b : from_a) + size;
    double own = fabs(s->turns[owner]), others = fabs(s->turns[!owner]), between = s->turns[0] - s->turns[1];
    // The first suits bodies that turn together, and the second a corner that is far from its own pivot.
    double by_pivots = own * own * (hm_rough_length(pieces->a_position) + speed * duration) + 2 * own * speed +
                       between * between * arm;
    double corner_speed = speed + others * arm;
    double by_corner = own * own * (away + corner_speed * duration) + 2 * own * corner_speed + others * others * arm;
    return hm_min(by_pivots, by_corner);
}

/// How long the pieces certainly stay apart. Negative if they have hit.
HM_INLINE double safe_step(const hm_sweeping *s, const hm_piece_pair *pieces, const double bends[2]) {
    double step = 0, widest = -INFINITY;
    hm_gap gaps[4];
    for (int i = 0; i < 4; i++) {
        gaps[i] = hm_gap_along(&pieces->a, &pieces->b, (i < 2 ? &pieces->a : &pieces->b)->normals[i & 1]);
        widest = hm_max(widest, gaps[i].distance);
    }
    if (pieces->a.radius + pieces->b.radius > 0) {
        hm_gap exact = hm_exact_gap(&pieces->a, &pieces->b);
        int owner = bends[1] <= bends[0];
        if (exact.distance > hm_max(widest, s->hit_gap))
            widest = exact.distance, step = time_apart(s, pieces, owner, exact, bends[owner]);
    }
    if (!(widest > s->hit_gap))
        return -1;
    for (int i = 0; i < 4; i++)
        if (gaps[i].distance > s->floor_gap)
            step = hm_max(step, time_apart(s, pieces, i / 2, gaps[i], bends[i / 2]));
    return step;
}

void hm_sweep_leaves(hm_sweeping *s, const hm_box_pair *leaves, hm_window window) {
    hm_piece_pair unmoved = unmoved_pieces(s, *leaves);
    double time = window.from, bends[2] = {0, 0};
    for (int steps = 0; time <= window.to && time < s->time; steps++) {
        hm_piece_pair pieces = moved_pieces(s, unmoved, time);
        if (steps == 0 && (s->turns[0] != 0 || s->turns[1] != 0))
            for (int owner = 0; owner < 2; owner++)
                bends[owner] = bend_of(s, &pieces, owner, window.to - time);
        double step = safe_step(s, &pieces, bends);
        if (time + step <= time || steps == MAX_STEPS) {
            s->time = time, s->leaves = *leaves;
            return;
        }
        time += step;
    }
}
