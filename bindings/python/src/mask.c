// The Mask type.
#include "objects.h"
#include "pixels.h"

static PyObject *from_image(PyObject *Py_UNUSED(self), HMPY_PARAMETERS) {
    PyObject *image;
    hmpy_pixels pixels;
    if (!HMPY_PARSE("from_image", 1, 1, HMPY_ARG(image)) || !hmpy_hold_image(image, false, &pixels))
        return NULL;
    hm_error error;
    hm_mask *mask = hm_mask_create(&pixels.image, &pixels.def, &error);
    PyBuffer_Release(&pixels.view);
    return hmpy_wrap_mask(mask, &error);
}

static void mask_dealloc(PyObject *self) {
    hm_mask_destroy(hmpy_mask_of(self));
    hmpy_free(self);
}

static void shape_dealloc(PyObject *self) {
    Py_XDECREF(hmpy_owner_of(self));
    hmpy_free(self);
}

static PyObject *place(PyObject *self, HMPY_PARAMETERS) {
    double x, y, angle = 0;
    hm_shape shape;
    if (!HMPY_PARSE("place", 2, 3, HMPY_ARG(x), HMPY_ARG(y), HMPY_ARG(angle)) || !hmpy_to_shape(self, &shape))
        return NULL;
    hm_collider collider = hm_place(shape, x, y, angle);
    return hmpy_wrap_collider(&collider, self);
}

bool hmpy_init_masks(PyObject *module) {
    static PyMethodDef methods[] = {HMPY_STATIC("from_image", from_image, "image", "A mask of a picture."),
                                    HMPY_METHOD("place", place, "x, y, angle=0.0", "Places the center."),
                                    {0}};
    PyType_Slot mask[] = {{Py_tp_dealloc, mask_dealloc}, {Py_tp_methods, methods}, {0}};
    PyType_Slot shape[] = {{Py_tp_dealloc, shape_dealloc}, {0}};
    hmpy_mask_type =
        hmpy_add_type(module, &(PyType_Spec){"hitmask.Mask", sizeof(hmpy_mask), 0, HMPY_RESULT_TYPE, mask});
    hmpy_shape_type =
        hmpy_add_type(module, &(PyType_Spec){"hitmask.Shape", sizeof(hmpy_shape), 0, HMPY_RESULT_TYPE, shape});
    hmpy_collider_type =
        hmpy_add_type(module, &(PyType_Spec){"hitmask.Collider", sizeof(hmpy_collider), 0, HMPY_RESULT_TYPE, shape});
    return hmpy_mask_type && hmpy_shape_type && hmpy_collider_type;
}
