// The Collider type, and queries on a pair.
#include "mask.h"

#include <math.h>

static const hm_collider *collider_of(PyObject *self) {
    hmpy_index_masks();
    return &((hmpy_collider *)self)->collider;
}

static PyObject *overlaps(PyObject *self, HMPY_PARAMETERS) {
    const hm_collider *other;
    if (!HMPY_PARSE("overlaps", 1, 1, HMPY_ARG(other)))
        return NULL;
    return PyBool_FromLong(hm_overlap(collider_of(self), other));
}

static PyObject *overlap_area(PyObject *self, HMPY_PARAMETERS) {
    const hm_collider *other;
    if (!HMPY_PARSE("overlap_area", 1, 1, HMPY_ARG(other)))
        return NULL;
    return PyFloat_FromDouble(hm_overlap_area(collider_of(self), other));
}

static PyObject *overlap_region(PyObject *self, HMPY_PARAMETERS) {
    static hmpy_class record = {"hitmask._values", "Region"};
    const hm_collider *other;
    if (!HMPY_PARSE("overlap_region", 1, 1, HMPY_ARG(other)))
        return NULL;
    hm_region region;
    if (!hm_overlap_region(collider_of(self), other, &region))
        Py_RETURN_NONE;
    return HMPY_RECORD(&record, PyFloat_FromDouble(region.area), hmpy_from_vec2(region.centroid),
                       hmpy_from_vec2(region.normal), PyFloat_FromDouble(region.width));
}

static PyObject *collide(PyObject *self, HMPY_PARAMETERS) {
    const hm_collider *other;
    if (!HMPY_PARSE("collide", 1, 1, HMPY_ARG(other)))
        return NULL;
    hm_contact contact;
    return hm_collide(collider_of(self), other, &contact) ? hmpy_from_contact(&contact) : Py_NewRef(Py_None);
}

static PyObject *distance(PyObject *self, HMPY_PARAMETERS) {
    const hm_collider *other;
    double limit = INFINITY;
    if (!HMPY_PARSE("distance", 1, 2, HMPY_ARG(other), HMPY_ARG(limit)))
        return NULL;
    return PyFloat_FromDouble(hm_distance(collider_of(self), other, limit));
}

static PyObject *sweep(PyObject *self, HMPY_PARAMETERS) {
    const hm_collider *other;
    hm_motion own = {0}, others = {0};
    if (!HMPY_PARSE("sweep", 1, 3, HMPY_ARG(other), HMPY_NAMED("shift", own.shift), HMPY_NAMED("turn", own.turn),
                    HMPY_NAMED("other_shift", others.shift), HMPY_NAMED("other_turn", others.turn)))
        return NULL;
    hm_impact impact;
    return hm_sweep(collider_of(self), &own, other, &others, &impact) ? hmpy_from_impact(&impact) : Py_NewRef(Py_None);
}

static PyObject *raycast(PyObject *self, HMPY_PARAMETERS) {
    hm_vec2 start, end;
    if (!HMPY_PARSE("raycast", 2, 2, HMPY_ARG(start), HMPY_ARG(end)))
        return NULL;
    hm_impact impact;
    return hm_raycast(start, end, collider_of(self), &impact) ? hmpy_from_impact(&impact) : Py_NewRef(Py_None);
}

static PyObject *surface_normal(PyObject *self, HMPY_PARAMETERS) {
    hm_vec2 point;
    double radius;
    if (!HMPY_PARSE("surface_normal", 2, 2, HMPY_ARG(point), HMPY_ARG(radius)))
        return NULL;
    return hmpy_from_vec2(hm_surface_normal(collider_of(self), point, radius));
}

static PyObject *to_texel(PyObject *self, HMPY_PARAMETERS) {
    hm_vec2 point;
    if (!HMPY_PARSE("to_texel", 1, 1, HMPY_ARG(point)))
        return NULL;
    return hmpy_from_vec2(hm_collider_to_texel(collider_of(self), point));
}

static PyObject *to_world(PyObject *self, HMPY_PARAMETERS) {
    hm_vec2 texel;
    if (!HMPY_PARSE("to_world", 1, 1, HMPY_ARG(texel)))
        return NULL;
    return hmpy_from_vec2(hm_collider_to_world(collider_of(self), texel));
}

static PyObject *get_shape(PyObject *self, void *Py_UNUSED(closure)) {
    return hmpy_wrap_shape(hm_collider_shape(collider_of(self)), hmpy_owner_of(self));
}

static PyObject *get_transform(PyObject *self, void *Py_UNUSED(closure)) {
    hm_transform transform = hm_collider_transform(collider_of(self));
    return hmpy_from_transform(&transform);
}

static PyObject *get_bounds(PyObject *self, void *Py_UNUSED(closure)) {
    return hmpy_from_rect(hm_collider_bounds(collider_of(self)));
}

static PyObject *collider_repr(PyObject *self) {
    hm_vec2 origin = hm_collider_transform(collider_of(self)).origin;
    PyObject *shape = get_shape(self, NULL), *position = shape ? Py_BuildValue("dd", origin.x, origin.y) : NULL;
    PyObject *text = position ? PyUnicode_FromFormat("<hitmask.Collider of %R at %R>", shape, position) : NULL;
    Py_XDECREF(shape);
    Py_XDECREF(position);
    return text;
}

static PyGetSetDef properties[] = {
    {"shape", get_shape, NULL, "The Shape that was placed."},
    {"transform", get_transform, NULL, "The Transform that places it."},
    {"bounds", get_bounds, NULL, "The least upright Rect around what is solid, in the world."},
    {0},
};

static PyMethodDef methods[] = {
    HMPY_METHOD("overlaps", overlaps, "other", "Whether the two share area. Touching is not enough."),
    HMPY_METHOD("overlap_area", overlap_area, "other", "The area that the two share, in square px."),
    HMPY_METHOD("overlap_region", overlap_region, "other", "The Region that the two share, or None."),
    HMPY_METHOD("collide", collide, "other",
                "The Contact, with this collider's way out, or None if they do not overlap."),
    HMPY_METHOD("distance", distance, "other, limit=None",
                "The gap between the two in px, or limit if that is less. A small limit is quicker."),
    HMPY_METHOD("sweep", sweep, "other, shift=(0.0, 0.0), turn=0.0, *, other_shift=(0.0, 0.0), other_turn=0.0",
                "The first Impact as the two move and turn at constant rates, however brief, or None."),
    HMPY_METHOD("raycast", raycast, "start, end", "The Impact of a ray on this collider, or None."),
    HMPY_METHOD("surface_normal", surface_normal, "point, radius",
                "The outward direction of the surface within radius of point: a slope's, not its stair steps'."),
    HMPY_METHOD("to_texel", to_texel, "point", "A world point in the shape's texels. Its floor names the texel."),
    HMPY_METHOD("to_world", to_world, "texel", "The world position of a point given in texels."),
    {0},
};

static const char doc[] =
    "A shape placed in the world, by Mask.place() or Shape.place(). To move it, place it again.\n\n"
    "It follows every edit of its mask. With a NaN, an infinity or a scale of 0, it hits nothing.";

bool hmpy_add_collider_type(PyObject *module) {
    PyType_Slot slots[] = {{Py_tp_dealloc, hmpy_free_borrower},
                           {Py_tp_traverse, hmpy_traverse_borrower},
                           {Py_tp_repr, collider_repr},
                           {Py_tp_getset, properties},
                           {Py_tp_methods, methods},
                           {Py_tp_doc, (void *)doc},
                           {0}};
    hmpy_collider_type = hmpy_add_type(module, &(PyType_Spec){"hitmask.Collider", sizeof(hmpy_collider), 0,
                                                              HMPY_RESULT_TYPE | Py_TPFLAGS_HAVE_GC, slots});
    return hmpy_collider_type != NULL;
}
