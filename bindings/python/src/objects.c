#include "objects.h"

PyTypeObject *hmpy_mask_type, *hmpy_shape_type, *hmpy_collider_type;

PyObject *hmpy_wrap_mask(hm_mask *mask, const hm_error *error) {
    if (!mask)
        return hmpy_raise_error(error);
    hmpy_mask *self = PyObject_New(hmpy_mask, hmpy_mask_type);
    if (self)
        self->mask = mask, self->is_private = false;
    else
        hm_mask_destroy(mask);
    return (PyObject *)self;
}

void *hmpy_new_borrower(PyTypeObject *type, PyObject *owner) {
    hmpy_borrower *self = PyObject_GC_New(hmpy_borrower, type);
    if (!self) {
        Py_XDECREF(owner);
        return NULL;
    }
    self->owner = owner;
    if (owner && PyType_IS_GC(Py_TYPE(owner))) // Only a Python subclass can close a cycle.
        PyObject_GC_Track(self);
    return self;
}

int hmpy_traverse_borrower(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE(self));
    Py_VISIT(((hmpy_borrower *)self)->owner);
    return 0;
}

void hmpy_free_borrower(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    PyObject_GC_UnTrack(self);
    Py_XDECREF(((hmpy_borrower *)self)->owner);
    PyObject_GC_Del(self);
    Py_DECREF(type);
}

/// Holds the mask before it allocates the borrower, which may run a finalizer that destroys the mask's last body.
static void *borrow(PyTypeObject *type, const hm_mask *mask, PyObject *owner) {
    PyObject *held = owner ? Py_NewRef(owner) : mask ? hmpy_wrap_mask(hm_mask_retain(mask), NULL) : NULL;
    return held || !mask ? hmpy_new_borrower(type, held) : NULL;
}

PyObject *hmpy_wrap_shape(hm_shape shape, PyObject *owner) {
    hmpy_shape *self = borrow(hmpy_shape_type, shape.mask, shape.mask ? owner : NULL);
    if (self)
        self->shape = shape;
    return (PyObject *)self;
}

PyObject *hmpy_wrap_collider(const hm_collider *collider, PyObject *owner) {
    hmpy_collider *self = borrow(hmpy_collider_type, owner ? NULL : hm_collider_shape(collider).mask, owner);
    if (self)
        self->collider = *collider;
    return (PyObject *)self;
}

PyObject *hmpy_owner_of(PyObject *object) {
    if (Py_IS_TYPE(object, hmpy_shape_type) || Py_IS_TYPE(object, hmpy_collider_type))
        return ((hmpy_borrower *)object)->owner;
    return hmpy_is_mask(object) ? object : NULL;
}

static bool is_a(PyObject *object, PyTypeObject *type, const char *expected) {
    if (!Py_IS_TYPE(object, type))
        hmpy_raise_type(expected, object);
    return Py_IS_TYPE(object, type);
}

bool hmpy_to_mask(PyObject *object, void *out) {
    if (!hmpy_is_mask(object) && !is_a(object, hmpy_mask_type, "a hitmask.Mask"))
        return false;
    *(hm_mask **)out = hmpy_mask_of(object);
    return true;
}

bool hmpy_to_shape(PyObject *object, void *out) {
    if (hmpy_is_mask(object)) {
        const hm_mask *mask = hmpy_mask_of(object);
        *(hm_shape *)out = hm_shape_mask(mask, hm_mask_width(mask) / 2.0, hm_mask_height(mask) / 2.0);
        return true;
    }
    if (!is_a(object, hmpy_shape_type, "a Shape or a hitmask.Mask"))
        return false;
    *(hm_shape *)out = ((hmpy_shape *)object)->shape;
    return true;
}

bool hmpy_to_collider(PyObject *object, void *out) {
    if (!is_a(object, hmpy_collider_type, "a Collider, as from place()"))
        return false;
    *(const hm_collider **)out = &((hmpy_collider *)object)->collider;
    return true;
}
