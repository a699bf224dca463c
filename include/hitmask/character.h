/// @file
/// Characters: bodies that the world's own step moves, by the rules of hm_mover_step().
#ifndef HITMASK_CHARACTER_H
#define HITMASK_CHARACTER_H

#include <hitmask/mover.h>

#ifdef __cplusplus
extern "C" {
#endif

/// How a character moves. Start from hm_default_character_def().
typedef struct hm_character_def {
    /// Slopes, steps, and which bodies are solid to it: by default every layer, so leave coins and triggers out of the
    /// filter. It always passes through itself.
    hm_mover_def mover;
    /// The furthest that it is nudged sideways round a corner that would stop it head on, in px. 0 by default.
    double corner_correction;
    uint64_t reserved[6]; ///< Must be zero.
} hm_character_def;

/// hm_default_mover_def(), and no corner correction.
HM_API hm_character_def hm_default_character_def(void);

/// Makes a body a character, which cancels its pending move, or changes a character's settings. def may be NULL.
///
/// A step moves the plain bodies, then carries, pushes and moves the characters, and then finds that same step's
/// events. So a character is never a frame behind. Its events follow the path that it took. With a body that its
/// filter meets it has them only if the two end the step overlapping, as when it is stuck: see hm_character_contacts().
///
/// Characters block and carry one another, but one that walks into another does not push it. hm_body_move_to(),
/// hm_body_move_by() and hm_world_move_bodies() refuse a character. A teleport is a spawn: it clears the floor and the
/// pending move, and the next step frees the character and finds the floor again. One that is disabled or has an empty
/// shape stays where it is, and comes back as a spawn.
HM_API hm_status hm_body_set_character(hm_world *world, hm_body body, const hm_character_def *def);

/// Makes it a plain body again, where it is. A plain body stays as it is.
HM_API hm_status hm_body_clear_character(hm_world *world, hm_body body);

/// Has the next step move it by velocity * time_step, as hm_mover_step() would. A second call replaces the first.
/// Without this it is only carried and pushed, and keeps its velocity.
/// A plain body, a NaN, an infinity or a negative time is HM_INVALID_ARGUMENT.
HM_API hm_status hm_character_move(hm_world *world, hm_body body, hm_vec2 velocity, double time_step);

/// Lets it fall through the one-way bodies that it stands on, in the next step in which it has a move. Each holds it
/// again once its feet have passed below that body's top, or it has jumped, or landed elsewhere.
/// A plain body is HM_INVALID_ARGUMENT.
HM_API hm_status hm_character_drop(hm_world *world, hm_body body);

/// Its shape and pose now, and its velocity, floor and flags after the last step. All zero if the body is no character.
HM_API hm_mover hm_character_state(const hm_world *world, hm_body body);

/// A body that a character touches.
typedef struct hm_character_contact {
    hm_side side;       ///< What the body is to the character there.
    hm_surface surface; ///< The body, and where they touch.
    uint64_t user_data; ///< The body's.
    hm_texel texel;     ///< The solid texel that it touches, or (-1, -1) if the body is not a mask.
} hm_character_contact;

/// Lists each solid body that it met in the last step or now lies within 1/16 px of, pressing or not: once for each
/// side, by id and then by side. A one-way body counts where it holds the character up. This is how spikes hurt and
/// wall jumps start. Returns how many there are, and writes at most capacity.
HM_API int hm_character_contacts(const hm_world *world, hm_body body, hm_character_contact *contacts, int capacity);

#ifdef __cplusplus
}
#endif
#endif
