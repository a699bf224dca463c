// Parts and growing bodies in a step: each makes its local move, and then each tree is followed from the top down.
#pragma once
#include "world/placement.h"

/// Whether an active body's move is a joint's, and not a rigid motion in the world.
HM_INLINE bool hm_is_jointed(const hm_world_state *state, int slot) {
    const hm_part *part = hm_part_in(state, slot);
    return part && (part->parent != HM_NOWHERE || part->growth.step == state->step + 1);
}

/// Makes such a body's pending move and growth, in its local space alone. Threads may do so at once for different
/// bodies.
void hm_move_joint(hm_world_state *state, int slot);

/// After all the active bodies have moved: places, sweeps and activates each body that a joint or a parent has moved.
void hm_follow_joints(hm_world_state *state);

/// The same for the parts of a character that has been sent somewhere. Each call replaces the last.
void hm_follow_root(hm_world_state *state, int slot);

/// Undoes hm_move_joint, if the body made one. Its placement is left to the caller.
void hm_unmove_joint(hm_world_state *state, int slot);

/// After a change to a body's local axes, has its joint in the last step be a rigid move with the new ones.
void hm_rescale_joint(hm_world_state *state, int slot);

/// Whether a body's motion in the last step came from a joint or a parent. If so, works it out again.
bool hm_retrace_joint(hm_world_state *state, int slot);
