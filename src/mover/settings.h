// What stays the same through one step of a character: its shape, and what follows from its def.
#pragma once
#include "query/collider.h"

#include <hitmask/mover.h>

typedef struct hm_mover_settings {
    hm_collider shape;      ///< At the origin.
    hm_collider foot_shape; ///< What one-way bodies meet: the bottom edge of the bounds. Set only if there are any.
    hm_rect bounds;         ///< Of both.
    hm_vec2 foot;           ///< The middle of the shape's bottom edge, or with no up of its bounds.
    hm_vec2 up, across;     ///< Unit vectors, or both zero.
    double steepest;        ///< A floor's greatest rise for each px across.
    double flattest;        ///< A floor normal's least part along up.
    double riser;           ///< The highest stair step in a floor's slope.
    double gap;             ///< The skin width: how far it ends from what it touches.
    double step_height, snap_distance, roughness, max_push;
    double corner_correction; ///< The furthest that it is nudged round a corner. A def leaves it 0.
    uint64_t one_way_layers;
} hm_mover_settings;

bool hm_is_valid_mover_def(const hm_mover_def *def);

/// Whether a time step is valid, and a velocity and the move that it makes in that time are in range.
bool hm_is_valid_move(hm_vec2 velocity, double time_step);

/// The bodies that a def meets. With no up, one-way bodies hold nothing.
hm_filter hm_mover_filter(const hm_mover_def *def);

/// shape is placed at the origin, position is where the character is, and def is valid.
/// False if the shape hits nothing, or the position is out of range.
bool hm_make_mover_settings(hm_mover_settings *settings, const hm_collider *shape, hm_vec2 position,
                            const hm_mover_def *def);
