// Mask, Shape and Collider. Each is complete from its creation.
#pragma once

#include "arguments.h"
#include "lazy_index.h"

typedef struct hmpy_mask {
    PyObject ob_base;
    hm_mask *mask;
    bool is_private; ///< Only hitmask.pygame has seen it, and may have left it in a batch: see lazy_index.h.
} hmpy_mask;

/// The start of an object that refers to nothing but a Mask.
typedef struct hmpy_borrower {
    PyObject ob_base;
    PyObject *owner; ///< The Mask, or NULL.
} hmpy_borrower;

/// A borrower, of a type with Py_TPFLAGS_HAVE_GC and the two slots below. It takes over the reference to owner.
void *hmpy_new_borrower(PyTypeObject *type, PyObject *owner);

/// There is no tp_clear: a cycle also passes through the attributes of a subclass of Mask, which have one.
int hmpy_traverse_borrower(PyObject *self, visitproc visit, void *arg);
void hmpy_free_borrower(PyObject *self);

typedef struct hmpy_shape {
    hmpy_borrower base;
    hm_shape shape;
} hmpy_shape;

typedef struct hmpy_collider {
    hmpy_borrower base;
    hm_collider collider;
} hmpy_collider;

extern PyTypeObject *hmpy_mask_type, *hmpy_shape_type, *hmpy_collider_type;

/// A Mask that takes over a mask. For NULL, it raises error.
PyObject *hmpy_wrap_mask(hm_mask *mask, const hm_error *error);

/// A Shape. owner is the Mask of its mask; with NULL, a new Mask retains that mask, and is equal to any other of it.
PyObject *hmpy_wrap_shape(hm_shape shape, PyObject *owner);

/// A Collider, with owner as for a Shape.
PyObject *hmpy_wrap_collider(const hm_collider *collider, PyObject *owner);

/// The Mask that a Mask, a Shape or a Collider stands on, borrowed. NULL, with no exception, if there is none.
PyObject *hmpy_owner_of(PyObject *object);

/// A hitmask.pygame.Mask is one too.
static inline bool hmpy_is_mask(PyObject *object) { return PyObject_TypeCheck(object, hmpy_mask_type); }

/// A Mask's mask, with its index up to date.
static inline hm_mask *hmpy_mask_of(PyObject *mask) {
    hmpy_mask *self = (hmpy_mask *)mask;
    if (self->is_private)
        self->is_private = false, hm_mask_end_edits(self->mask);
    hmpy_index_masks();
    return self->mask;
}
