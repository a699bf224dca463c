// What follows at once from a change to a body: its placement, its last motion and its proxy, and those of its parts.
#pragma once
#include "world/state.h"

/// After a change to a body's source or pose, which leaves it and its parts at rest where they now are.
void hm_settle_body(hm_world_state *state, int slot, const hm_trajectory *trend);

/// After a change to a body's shape. It counts as having made the last step's motion as it now is.
void hm_reshape_body(hm_world_state *state, int slot);

/// hm_reshape_body for a body's parts, and theirs.
void hm_reshape_parts(hm_world_state *state, int slot);

/// The same as both after a change to its scale or axes, which cancels its pending growth.
void hm_rescale_body(hm_world_state *state, int slot);

/// Gives a body a local pose at once, which cancels its pending move and growth.
void hm_teleport_body(hm_world_state *state, int slot, const hm_pose *pose, const hm_body_axes *axes);

/// The same for a finite local matrix.
void hm_teleport_to_matrix(hm_world_state *state, int slot, const hm_transform *matrix);

/// After a change to which tree of the broad phase a body belongs in, if any. Bullets still see it move as it did.
void hm_change_tree(hm_world_state *state, int slot);

/// Sets a body's own flag, and hides or shows it and its parts as that and its parent say.
void hm_set_enabled(hm_world_state *state, int slot, bool enabled);

/// Whether a pose is finite, and was set: its scale is not (0, 0).
bool hm_is_valid_pose(const hm_pose *pose);

/// Whether a matrix and its pose are finite.
bool hm_is_valid_matrix(const hm_transform *matrix);

/// The origin, and the angle and length of the x axis, with any flip in scale y. Not finite unless the matrix is.
hm_pose hm_pose_of_matrix(const hm_transform *matrix);

HM_INLINE bool hm_is_finite_pose(const hm_pose *pose) {
    return hm_is_finite(pose->position) && isfinite(pose->angle) && hm_is_finite(pose->scale);
}

HM_INLINE void hm_cancel_growth(hm_world_state *state, int slot) {
    if (hm_part_in(state, slot))
        hm_part_in(state, slot)->growth.step = 0;
}
