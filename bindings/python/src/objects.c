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

static bool hold(const hm_mask *mask, PyObject *owner, PyObject **held) {
    *held = owner ? Py_NewRef(owner) : mask ? hmpy_wrap_mask(hm_mask_retain(mask), NULL) : NULL;
    return *held || !mask;
}

PyObject *hmpy_wrap_shape(hm_shape shape, PyObject *owner) {
    hmpy_shape *self = PyObject_New(hmpy_shape, hmpy_shape_type);
    if (!self)
        return NULL;
    self->shape = shape;
    if (!hold(shape.mask, shape.mask ? owner : NULL, &self->owner))
        Py_CLEAR(self);
    return (PyObject *)self;
}

PyObject *hmpy_wrap_collider(const hm_collider *collider, PyObject *owner) {
    hmpy_collider *self = PyObject_New(hmpy_collider, hmpy_collider_type);
    if (!self)
        return NULL;
    self->collider = *collider;
    if (!hold(owner ? NULL : hm_collider_shape(collider).mask, owner, &self->owner))
        Py_CLEAR(self);
    return (PyObject *)self;
}

PyObject *hmpy_owner_of(PyObject *object) {
    return hmpy_is_mask(object)                     ? object
           : Py_IS_TYPE(object, hmpy_shape_type)    ? ((hmpy_shape *)object)->owner
           : Py_IS_TYPE(object, hmpy_collider_type) ? ((hmpy_collider *)object)->owner
                                                    : NULL;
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
