// A kinematic chain: the motion of a body that grows, or that is a part of another. Its world matrix is the product of
// its joints' matrices at every moment. Nothing here inverts a matrix, so a scale may start or end at 0.
#pragma once
#include "base/affine.h"
#include "sweep/trajectory.h"

/// A local matrix from time 0 to 1: start + change * time, whose axes are then rotated by rotation * time.
typedef struct hm_joint {
    hm_transform start, change;
    double rotation;
} hm_joint;

/// Upper bounds on a world matrix through the step. Those on its axes are for a vector one texel long.
typedef struct hm_chain_bounds {
    double stretch, axis_speed, axis_acceleration;
    double pivot_acceleration;
    double turn_rate; ///< The sum of the joints' rotations, without their signs.
} hm_chain_bounds;

/// A joint, and what hm_join derives from it and the links above it.
typedef struct hm_link {
    hm_joint joint;
    hm_shape shape;
    ptrdiff_t to_parent; ///< In bytes, so that an array of links can be copied. 0 for the root.
    hm_collider start;   ///< Holds the world matrix at time 0, even if it hits nothing then.
    hm_chain_bounds bounds;
    hm_vec2 translation; ///< The chord of its pivot, once it has an envelope.
    double rotation;     ///< The sum of the joints' rotations, as the world sees them.
    bool is_rigid;       ///< The shape keeps its size and skew in the world, and so turns by just that.
    bool is_singular;    ///< The world matrix has no area at time 0 or 1.
} hm_link;

/// The joint that ends at end after a rotation. Unless it grows, the axes differ by just that, and by snapping.
hm_joint hm_joint_between(const hm_transform *start, const hm_transform *end, double rotation, bool grows);

/// Finishes a link that has its joint and its shape. parent is in the same array, or NULL.
void hm_join(hm_link *link, const hm_link *parent);

/// The link of a solid collider on a trajectory.
void hm_make_rigid_link(hm_link *link, const hm_collider *c, const hm_trajectory *path);

/// A world matrix, and its derivative in time.
typedef struct hm_chain_state {
    hm_transform matrix, rate;
} hm_chain_state;

/// offset is added to the root's position. The rate is left out unless has_rate. A singular link's time stays a hair
/// inside the step, where its axes have directions.
hm_chain_state hm_chain_state_at(const hm_link *link, double time, hm_vec2 offset, bool has_rate);

/// hm_pivot_state_at, where b is a rigid link. The relative trajectory is that to the link's envelope.
hm_local_state hm_state_in_link(const hm_relative_trajectory *r, const hm_link *link, double time);

/// The same for hm_max_pivot_acceleration.
HM_INLINE double hm_max_acceleration_in_link(const hm_relative_trajectory *r, const hm_link *link,
                                             hm_interval interval) {
    double own = link->bounds.pivot_acceleration, distance = hm_max_offset(r, interval) + hm_chord_error(own, 1);
    return own + hm_frame_acceleration(fabs(link->rotation), distance, hm_length(r->translation) + own / 2);
}

/// The collider for a world matrix. One that hits nothing still holds the matrix.
hm_collider hm_collider_for_matrix(const hm_shape *shape, const hm_transform *matrix);

hm_collider hm_chain_collider_at(const hm_link *link, double time, hm_vec2 offset);

/// For assertions: more px than any length that goes into a link's position, times the angles that do.
double hm_link_span(const hm_link *link);

/// Whether a link has something to hit at some moment of the step.
bool hm_is_ever_solid(const hm_link *link);

/// Whether its motion is within the limits on a collider. Past them it counts as a teleport.
bool hm_can_sweep_link(const hm_link *link);

/// A rigid trajectory that ends at the collider end, with a detour that bounds how far any point of the link's shape
/// strays from it. It stands in for the chain wherever a bound will do. rigid_start gets the matrix that it starts at.
hm_trajectory hm_chain_envelope(hm_link *link, const hm_collider *end, hm_transform *rigid_start);

/// How far the point of a link's surface that is at point at times.from has moved by times.to.
hm_vec2 hm_chain_displacement(const hm_link *link, hm_vec2 point, hm_interval times);
