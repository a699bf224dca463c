// What the files behind Mask, Shape and Collider share.
#pragma once

#include "objects.h"

/// Mask's methods, by subject. Each table ends with an empty entry.
extern PyMethodDef hmpy_mask_image_methods[], hmpy_mask_edit_methods[], hmpy_mask_derive_methods[],
    hmpy_mask_outline_methods[], hmpy_mask_tile_methods[];

bool hmpy_add_batch_type(PyObject *module);
bool hmpy_add_piece_type(PyObject *module);
bool hmpy_add_shape_type(PyObject *module);
bool hmpy_add_collider_type(PyObject *module);

/// place() and place_transform(), of a Mask or a Shape.
PyObject *hmpy_place(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_place_transform(PyObject *self, HMPY_PARAMETERS);
#define HMPY_PLACE_METHODS(pivot)                                                                                      \
    HMPY_METHOD("place", hmpy_place, "x, y, angle=0.0, scale=1.0",                                                     \
                "A Collider with " pivot " at (x, y), turned by angle radians.\n\n"                                    \
                "scale is a number or a pair, and flips where it is negative."),                                       \
        HMPY_METHOD("place_transform", hmpy_place_transform, "transform",                                              \
                    "A Collider under a matrix: (x_axis, y_axis, origin), with " pivot " at the origin.")

/// (Mask, Texel) for a new mask and the place of its top-left corner. For NULL, it raises error.
PyObject *hmpy_wrap_mask_at(hm_mask *mask, hm_texel origin, const hm_error *error);

/// A Change, or else the exception for status, with these words if an argument was invalid.
PyObject *hmpy_change_or_raise(hm_status status, const hm_change *change, const char *invalid);
