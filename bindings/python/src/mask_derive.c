// New masks and measurements from a Mask, which is left as it is.
#include "mask.h"

PyObject *hmpy_wrap_mask_at(hm_mask *mask, hm_texel origin, const hm_error *error) {
    PyObject *wrapped = hmpy_wrap_mask(mask, error);
    return wrapped ? Py_BuildValue("NN", wrapped, hmpy_from_texel(origin)) : NULL;
}

static PyObject *from_collider(PyObject *Py_UNUSED(type), HMPY_PARAMETERS) {
    const hm_collider *collider;
    int sampling = HM_SAMPLE_ANY;
    if (!HMPY_PARSE("from_collider", 1, 2, HMPY_ARG(collider), HMPY_ARG(sampling)))
        return NULL;
    hm_error error;
    hm_texel origin = {0};
    hm_mask *mask = hm_mask_create_from_collider(collider, (hm_sampling)sampling, NULL, &origin, &error);
    return hmpy_wrap_mask_at(mask, origin, &error);
}

static PyObject *grown(PyObject *self, HMPY_PARAMETERS) {
    double radius;
    if (!HMPY_PARSE("grown", 1, 1, HMPY_ARG(radius)))
        return NULL;
    hm_error error;
    return hmpy_wrap_mask(hm_mask_create_grown(hmpy_mask_of(self), radius, NULL, &error), &error);
}

static PyObject *shrunk(PyObject *self, HMPY_PARAMETERS) {
    double radius;
    if (!HMPY_PARSE("shrunk", 1, 1, HMPY_ARG(radius)))
        return NULL;
    hm_error error;
    return hmpy_wrap_mask(hm_mask_create_shrunk(hmpy_mask_of(self), radius, NULL, &error), &error);
}

static PyObject *cropped(PyObject *self, HMPY_PARAMETERS) {
    hm_texel_rect area;
    if (!HMPY_PARSE("cropped", 1, 1, HMPY_ARG(area)))
        return NULL;
    hm_error error;
    return hmpy_wrap_mask(hm_mask_create_cropped(hmpy_mask_of(self), area, NULL, &error), &error);
}

static PyObject *flipped(PyObject *self, HMPY_PARAMETERS) {
    int flip;
    if (!HMPY_PARSE("flipped", 1, 1, HMPY_ARG(flip)))
        return NULL;
    hm_error error;
    return hmpy_wrap_mask(hm_mask_create_flipped(hmpy_mask_of(self), (hm_flip)flip, NULL, &error), &error);
}

static PyObject *scaled(PyObject *self, HMPY_PARAMETERS) {
    int width, height;
    if (!HMPY_PARSE("scaled", 2, 2, HMPY_ARG(width), HMPY_ARG(height)))
        return NULL;
    hm_error error;
    return hmpy_wrap_mask(hm_mask_create_scaled(hmpy_mask_of(self), width, height, NULL, &error), &error);
}

static PyObject *convolved(PyObject *self, HMPY_PARAMETERS) {
    hm_mask *other;
    if (!HMPY_PARSE("convolved", 1, 1, HMPY_ARG(other)))
        return NULL;
    hm_error error;
    return hmpy_wrap_mask(hm_mask_create_convolved(hmpy_mask_of(self), other, NULL, &error), &error);
}

static PyObject *centroid(PyObject *self, PyObject *Py_UNUSED(none)) {
    return hmpy_from_vec2(hm_mask_centroid(hmpy_mask_of(self)));
}

static PyObject *orientation(PyObject *self, PyObject *Py_UNUSED(none)) {
    return PyFloat_FromDouble(hm_mask_orientation(hmpy_mask_of(self)));
}

PyMethodDef hmpy_mask_derive_methods[] = {
    HMPY_STATIC("from_collider", from_collider, "collider, sampling=None",
                "Resamples a Collider onto whole px, by Sampling.ANY by default. Gives (mask, its top-left corner)."),
    HMPY_METHOD("grown", grown, "radius", "Solid within radius of a solid texel: floor(radius) larger on each side."),
    HMPY_METHOD("shrunk", shrunk, "radius", "A forgiving hitbox of the same size: solid where all within radius is."),
    HMPY_METHOD("cropped", cropped, "area", "The texels in (x, y, width, height), which may reach outside the mask."),
    HMPY_METHOD("flipped", flipped, "flip", "The mask mirrored, or turned by quarter turns, as a Flip says."),
    HMPY_METHOD("scaled", scaled, "width, height", "The mask stretched: each texel takes the one under its center."),
    HMPY_METHOD("convolved", convolved, "other",
                "Solid at (x, y) if other overlaps this mask when its bottom-right texel lies there."),
    HMPY_NOARGS("centroid", centroid,
                "The center of the solid area, from the top-left corner. (0, 0) if there is none."),
    HMPY_NOARGS("orientation", orientation, "The angle of the solid area's long axis: over -pi/2, and up to pi/2."),
    {0},
};
