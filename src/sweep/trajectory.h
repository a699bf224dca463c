// How a collider moves from time 0 to 1. Everything that depends on the kind of motion is here: the pose at a time,
// a point's velocity, the displacement bound and the acceleration bound. A bound that is too small loses hits.
// Other files may read a translation, which is the pivot's chord, but never a rotation.
#pragma once
#include "base/angle.h"
#include "query/view.h"
#include "sweep/interval.h"

#include <hitmask/query.h>

/// A rigid motion: steady rotation, in radians, about a pivot that moves steadily along a line. All zero is rest.
typedef struct hm_trajectory {
    hm_vec2 translation;
    double rotation;
    /// How far any point strays from that motion, in px, where the body follows a route or a chain. The displacement
    /// bound counts it. For poses and sweeps on those, see moving_body.h: here they follow the rigid motion.
    double detour;
} hm_trajectory;

static const hm_trajectory HM_AT_REST = {{0, 0}, 0, 0};

/// Radians by which snapping to a quarter turn can lengthen a rotation, for both of its ends.
#define HM_SNAP_ALLOWANCE 0x1p-16

/// motion may be NULL.
HM_INLINE hm_trajectory hm_trajectory_of(const hm_motion *motion) {
    return motion ? (hm_trajectory){motion->shift, motion->turn, 0} : HM_AT_REST;
}

HM_INLINE hm_motion hm_motion_of(const hm_trajectory *path) { return (hm_motion){path->translation, path->rotation}; }
HM_INLINE hm_trajectory hm_linear_trajectory(hm_vec2 translation) { return (hm_trajectory){translation, 0, 0}; }
HM_INLINE bool hm_is_linear(const hm_trajectory *path) { return path->rotation == 0; }

HM_INLINE bool hm_is_at_rest(const hm_trajectory *path) {
    return path->translation.x == 0 && path->translation.y == 0 && hm_is_linear(path) && path->detour == 0;
}

/// A longer translation hits nothing, as a position that far out does.
HM_INLINE bool hm_can_sweep(const hm_trajectory *path) {
    return hm_rough_length(path->translation) <= HM_MAX_COORDINATE && isfinite(path->rotation);
}

HM_INLINE bool hm_exceeds_max_turn(const hm_trajectory *path) { return fabs(path->rotation) > HM_MAX_TURN; }

/// A total order, for breaking ties.
HM_INLINE bool hm_trajectory_is_greater(const hm_trajectory *a, const hm_trajectory *b) {
    if (a->rotation != b->rotation)
        return a->rotation > b->rotation;
    return a->translation.x != b->translation.x ? a->translation.x > b->translation.x
                                                : a->translation.y > b->translation.y;
}

HM_INLINE bool hm_is_centered_circle(const hm_collider *c) {
    const hm_shape *shape = &c->internal.shape;
    return !shape->mask && shape->size.x + shape->size.y == 0 && shape->pivot.x == 0 && shape->pivot.y == 0;
}

/// The trajectory between a collider's two end poses, either of which may snap to a quarter turn.
HM_INLINE hm_trajectory hm_snapped_trajectory(const hm_collider *c, const hm_trajectory *path) {
    if (hm_is_linear(path) || hm_is_centered_circle(c))
        return hm_linear_trajectory(path->translation);
    double from = c->internal.placement[HM_AT_ANGLE], to = from + path->rotation;
    if (HM_LIKELY(!hm_may_snap(from) && !hm_may_snap(to)))
        return *path;
    return (hm_trajectory){path->translation, path->rotation + (hm_snap_angle(to) - to) - (hm_snap_angle(from) - from),
                           0};
}

/// The pose at a time, of a collider that is c at time 0.
hm_collider hm_collider_at(const hm_collider *c, const hm_trajectory *path, double time);

/// What is done between two times, as a trajectory of its own.
HM_INLINE hm_trajectory hm_trajectory_part(const hm_trajectory *path, hm_interval times) {
    return (hm_trajectory){hm_mul(path->translation, times.to - times.from), path->rotation * (times.to - times.from),
                           0};
}

/// How far the point that starts at offset from the pivot moves.
HM_INLINE hm_vec2 hm_point_displacement(const hm_trajectory *path, hm_vec2 offset) {
    if (hm_is_linear(path))
        return path->translation;
    return hm_add(path->translation, hm_sub(hm_rotate(offset, hm_rotation(path->rotation)), offset));
}

/// The displacement bound: how far, in px, a point within radius of the pivot can leave its straight-line translation.
HM_INLINE double hm_arc_length(const hm_trajectory *path, double radius) { return fabs(path->rotation) * radius; }

/// hm_arc_length for a trajectory that has not been through hm_snapped_trajectory.
HM_INLINE double hm_trajectory_deviation(const hm_trajectory *path, double radius) {
    return hm_arc_length(path, radius) + HM_SNAP_ALLOWANCE * radius + path->detour;
}

/// A disc, relative to the pivot, that holds a collider throughout a snapped trajectory.
HM_INLINE hm_disc hm_swept_disc(const hm_collider *c, const hm_trajectory *path) {
    hm_disc disc = hm_outer_disc(c);
    if (fabs(path->rotation) < 1)
        return (hm_disc){disc.center, disc.radius + hm_arc_length(path, hm_rough_length(disc.center))};
    return (hm_disc){{0, 0}, disc.radius + hm_length(disc.center)};
}

/// The acceleration bound. In a frame that rotates at rate, a point within distance of the frame's pivot and no faster
/// than speed has a centrifugal term, rate^2 * distance, and a Coriolis term, 2 * rate * speed.
HM_INLINE double hm_frame_acceleration(double rate, double distance, double speed) {
    return rate * rate * distance + 2 * rate * speed;
}

/// hm_frame_acceleration in a body's frame, for a trajectory that has not been through hm_snapped_trajectory.
HM_INLINE double hm_trajectory_acceleration(const hm_trajectory *path, double distance, double speed) {
    return hm_frame_acceleration(fabs(path->rotation) + HM_SNAP_ALLOWANCE, distance, speed);
}

/// Two snapped trajectories, of a (0) and b (1), seen from b's pivot along the world's axes.
typedef struct hm_relative_trajectory {
    hm_vec2 start, translation; ///< a's pivot at time 0, and how that changes.
    double rotations[2];
} hm_relative_trajectory;

HM_INLINE hm_relative_trajectory hm_relative_trajectory_of(hm_vec2 start, const hm_trajectory *a,
                                                           const hm_trajectory *b) {
    return (hm_relative_trajectory){start, hm_sub(a->translation, b->translation), {a->rotation, b->rotation}};
}

HM_INLINE bool hm_either_rotates(const hm_relative_trajectory *r) {
    return r->rotations[0] != 0 || r->rotations[1] != 0;
}

HM_INLINE bool hm_rotate_together(const hm_relative_trajectory *r) { return r->rotations[0] == r->rotations[1]; }

/// a's pivot at a time.
HM_INLINE hm_vec2 hm_offset_at(const hm_relative_trajectory *r, double time) {
    return hm_along(r->start, r->translation, time);
}

/// The furthest that the pivots are apart in an interval.
HM_INLINE double hm_max_offset(const hm_relative_trajectory *r, hm_interval interval) {
    hm_vec2 first = hm_offset_at(r, interval.from), last = hm_offset_at(r, interval.to);
    return hm_sqrt(hm_max(hm_dot(first, first), hm_dot(last, last)));
}

/// (cosine, sine) of the angle that one of the two turns through in a time.
HM_INLINE hm_vec2 hm_rotation_at(const hm_relative_trajectory *r, int which, double time) {
    return hm_quick_rotation(r->rotations[which] * time);
}

/// Takes a center, given from one's pivot, and two axes from time 0 to a time. Returns the rotation.
HM_INLINE hm_vec2 hm_move_axes(const hm_relative_trajectory *r, int which, double time, hm_vec2 *center,
                               hm_vec2 *x_axis, hm_vec2 *y_axis) {
    hm_vec2 rotation = {1, 0};
    if (r->rotations[which] * time != 0) {
        rotation = hm_rotation_at(r, which, time);
        *center = hm_rotate(*center, rotation);
        *x_axis = hm_rotate(*x_axis, rotation), *y_axis = hm_rotate(*y_axis, rotation);
    }
    if (which == 0)
        *center = hm_add(*center, hm_offset_at(r, time));
    return rotation;
}

HM_INLINE hm_frame hm_frame_at(const hm_relative_trajectory *r, int which, const hm_collider *c, double time) {
    hm_frame frame = hm_frame_of(c, hm_v2(0, 0));
    hm_move_axes(r, which, time, &frame.origin, &frame.x_axis, &frame.y_axis);
    return frame;
}

/// shape is as at time 0, relative to its own pivot.
HM_INLINE hm_convex hm_convex_at(const hm_relative_trajectory *r, int which, hm_convex shape, double time) {
    hm_vec2 rotation = hm_move_axes(r, which, time, &shape.center, &shape.half_x, &shape.half_y);
    if (r->rotations[which] * time != 0)
        for (int i = 0; i < 2; i++)
            shape.normals[i] = hm_rotate(shape.normals[i], rotation);
    return shape;
}

/// One's collider at a time, with its pivot at position.
hm_collider hm_relative_collider_at(const hm_relative_trajectory *r, int which, const hm_collider *c, double time,
                                    hm_vec2 position);

/// The inverse of hm_move_axes: where the point of one that is at point at a time was at time 0, from its pivot.
HM_INLINE hm_vec2 hm_local_point(const hm_relative_trajectory *r, int which, hm_vec2 point, double time) {
    return hm_unrotate(which ? point : hm_sub(point, hm_offset_at(r, time)), hm_rotation_at(r, which, time));
}

/// a's pivot in b's rotating frame, whose axes are the world's at time 0.
typedef struct hm_local_state {
    hm_vec2 position, velocity;
    hm_vec2 rotation; ///< From that frame to the world.
} hm_local_state;

/// For a pivot that is at offset, when b has made a rotation.
HM_INLINE hm_local_state hm_turn_into_frame(const hm_relative_trajectory *r, hm_vec2 offset, hm_vec2 rotation) {
    hm_vec2 position = hm_unrotate(offset, rotation);
    hm_vec2 velocity = hm_along(hm_unrotate(r->translation, rotation), hm_perp(position), -r->rotations[1]);
    return (hm_local_state){position, velocity, rotation};
}

HM_INLINE hm_local_state hm_pivot_state_at(const hm_relative_trajectory *r, double time) {
    return hm_turn_into_frame(r, hm_offset_at(r, time), hm_rotation_at(r, 1, time));
}

/// Point velocity along a normal: that of a's point less that of b's, at a point given from each one's pivot.
HM_INLINE double hm_normal_speed(const hm_relative_trajectory *r, hm_vec2 from_a, hm_vec2 from_b, hm_vec2 normal) {
    return hm_dot(normal, r->translation) + r->rotations[0] * hm_cross(from_a, normal) -
           r->rotations[1] * hm_cross(from_b, normal);
}

/// How much hm_normal_speed grows when the point moves by offset.
HM_INLINE double hm_normal_speed_change(const hm_relative_trajectory *r, hm_vec2 offset, hm_vec2 normal) {
    return (r->rotations[0] - r->rotations[1]) * hm_cross(offset, normal);
}

/// Upper bounds, in px, that place some points of one collider relative to the other, the owner of a frame.
typedef struct hm_point_limits {
    double pivot_distance; ///< Between the pivots, throughout.
    double pivot_speed;    ///< The length of the relative translation.
    double radius;         ///< From the points to their own pivot.
    double distance;       ///< From the points to the owner's pivot, at some moment.
} hm_point_limits;

/// Bounds those points' acceleration in the owner's frame, over a duration. It is the lesser of two bounds: their
/// pivot's plus the relative rotation's, which suits bodies that rotate together, and that of the points themselves,
/// which suits those that are far from their pivot.
HM_INLINE double hm_max_acceleration(const hm_relative_trajectory *r, int owner, hm_point_limits at, double duration) {
    double own = fabs(r->rotations[owner]), others = fabs(r->rotations[!owner]);
    double between = r->rotations[0] - r->rotations[1], speed = at.pivot_speed + others * at.radius;
    return hm_min(hm_frame_acceleration(own, at.pivot_distance, at.pivot_speed) + between * between * at.radius,
                  hm_frame_acceleration(own, at.distance + speed * duration, speed) + others * others * at.radius);
}

/// The same for a's pivot in b's frame.
HM_INLINE double hm_max_pivot_acceleration(const hm_relative_trajectory *r, hm_interval interval) {
    return hm_frame_acceleration(fabs(r->rotations[1]), hm_max_offset(r, interval), hm_length(r->translation));
}

/// For assertions: more px than rounding can move a point that is within radius of either pivot.
HM_INLINE double hm_rounding_error(const hm_relative_trajectory *r, double radius) {
    double size = 1024 + radius + hm_rough_length(r->start) + hm_rough_length(r->translation);
    return size * (1 + fabs(r->rotations[0]) + fabs(r->rotations[1])) * 0x1p-40;
}
