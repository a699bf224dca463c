/// @file
/// Bodies made of parts, and bodies that grow. Both are swept exactly: for events, bullets and characters alike.
#ifndef HITMASK_PARTS_H
#define HITMASK_PARTS_H

#include <hitmask/world.h>

#define HM_MAX_LINKS 8 ///< The most attachments between a part and the root of its tree.

#ifdef __cplusplus
extern "C" {
#endif

/// Makes child a part of parent, at once and without a sweep, as hm_body_teleport() would. With a NULL local it stays
/// where it is, as an arrow that sticks. Its world matrix is from now on the parent's times that of local, at every
/// moment of a step, so it follows its true arc. Moves, teleports and scales of a part are in its parent's local space;
/// hm_body_pose() and hm_body_collider() stay in the world, and hm_body_motion() gives the chord.
///
/// The bodies of one tree ignore one another. Destroying a body destroys its parts. Disabling it hides them too, though
/// each keeps its own flag. A NULL local keeps any skew.
///
/// It gives HM_OVER_LIMIT for a chain of over HM_MAX_LINKS. It gives HM_INVALID_ARGUMENT for a cycle, for a NULL local
/// under a parent of no area, and for a child that is a character: one may have parts, but is never one.
HM_API hm_status hm_body_attach(hm_world *world, hm_body child, hm_body parent, const hm_pose *local);

/// Leaves a part where it is in the world, with no parent, as hm_body_teleport_transform() would. It keeps its own
/// parts. For any other body it does nothing.
HM_API hm_status hm_body_detach(hm_world *world, hm_body child);

/// A body's parent. Id 0 if it has none, or does not exist.
HM_API hm_body hm_body_parent(const hm_world *world, hm_body body);

/// A body's pose in its parent's local space, or else in the world. All zero if it does not exist.
HM_API hm_pose hm_body_local_pose(const hm_world *world, hm_body body);

/// The next step sweeps the body's scale to this, at a constant rate, and any skew to none. An axis may start or end at
/// 0, but not change sign. Setting the scale or teleporting cancels it. A character is refused: set its scale.
HM_API hm_status hm_body_scale_to(hm_world *world, hm_body body, hm_vec2 scale);

/// As hm_body_move_to(), to an engine's matrix. Position, angle, scale and skew change at constant rates. A flip
/// applies at once, to whichever axis leaves the smaller turn.
HM_API hm_status hm_body_move_to_transform(hm_world *world, hm_body body, const hm_transform *transform);

/// A body's shape where it was at a time from 0 to 1 in the last step: the pose that an impact's point belongs to.
/// Other times are clamped. One that hits nothing for a NaN, or if the body does not exist.
HM_API hm_collider hm_body_collider_at(const hm_world *world, hm_body body, double time);

#ifdef __cplusplus
}
#endif

#endif
