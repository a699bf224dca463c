// A pygame sprite's attributes as a shape and a pose. The docstring of place_sprite() has the rules.
#pragma once

#include "objects.h"

typedef struct hmpy_sprite {
    PyObject *mask; ///< Owned: a Mask of either kind, or a Shape.
    hm_pose pose;
    bool by_corner; ///< The position is that of the mask's top-left corner, not of its center.
} hmpy_sprite;

/// Reads a sprite, which can run any Python code. It leaves sprite->mask NULL on failure.
bool hmpy_read_sprite(PyObject *object, hmpy_sprite *sprite);

/// The sprite's shape and the pose of its pivot. It runs no Python code, and both hold until some does run.
bool hmpy_resolve_sprite(const hmpy_sprite *sprite, hm_shape *shape, hm_pose *pose);

bool hmpy_add_sprite_world(PyObject *module);
