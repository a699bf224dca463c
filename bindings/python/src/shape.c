// The Shape type, and placing a Shape or a Mask.
#include "mask.h"

#include <math.h>

static hm_shape shape_of(PyObject *self) {
    hmpy_index_masks();
    return ((hmpy_shape *)self)->shape;
}

PyObject *hmpy_place(PyObject *self, HMPY_PARAMETERS) {
    double x, y, angle = 0;
    hm_vec2 scale = {1, 1};
    hm_shape shape;
    if (!HMPY_PARSE("place", 2, 4, HMPY_ARG(x), HMPY_ARG(y), HMPY_ARG(angle), {"scale", hmpy_to_scale, &scale}) ||
        !hmpy_to_shape(self, &shape))
        return NULL;
    hm_collider collider = scale.x == 1 && scale.y == 1 ? hm_place(shape, x, y, angle)
                                                        : hm_place_pose(shape, &(hm_pose){{x, y}, angle, scale});
    return hmpy_wrap_collider(&collider, hmpy_owner_of(self));
}

PyObject *hmpy_place_transform(PyObject *self, HMPY_PARAMETERS) {
    hm_transform transform;
    hm_shape shape;
    if (!HMPY_PARSE("place_transform", 1, 1, HMPY_ARG(transform)) || !hmpy_to_shape(self, &shape))
        return NULL;
    hm_collider collider = hm_place_transform(shape, &transform);
    return hmpy_wrap_collider(&collider, hmpy_owner_of(self));
}

static PyObject *shape_new(PyTypeObject *Py_UNUSED(type), PyObject *args, PyObject *kwargs) {
    PyObject *source = NULL, *pivot = NULL;
    hm_shape shape = {HM_SHAPE_NONE};
    if (!HMPY_PARSE_NEW("Shape", 0, 2, HMPY_ARG(source), HMPY_ARG(pivot)) ||
        (source && !hmpy_to_shape(source, &shape)) || (pivot && !hmpy_to_vec2(pivot, &shape.pivot)))
        return NULL;
    if (!isfinite(shape.pivot.x) || !isfinite(shape.pivot.y))
        return hmpy_raise(HM_INVALID_ARGUMENT, "a pivot must be finite");
    return hmpy_wrap_shape(shape, source ? hmpy_owner_of(source) : NULL);
}

static bool is_length(double value) { return value >= 0 && isfinite(value); }

static PyObject *wrap_rounded_box(hm_shape shape) {
    if (!is_length(shape.size.x) || !is_length(shape.size.y) || !is_length(shape.radius))
        return hmpy_raise(HM_INVALID_ARGUMENT, "a size or a radius must be finite, and not negative");
    return hmpy_wrap_shape(shape, NULL);
}

static PyObject *point(PyObject *Py_UNUSED(type), PyObject *Py_UNUSED(none)) {
    return wrap_rounded_box(hm_shape_point());
}

static PyObject *circle(PyObject *Py_UNUSED(type), HMPY_PARAMETERS) {
    double radius;
    return HMPY_PARSE("circle", 1, 1, HMPY_ARG(radius)) ? wrap_rounded_box(hm_shape_circle(radius)) : NULL;
}

static PyObject *box(PyObject *Py_UNUSED(type), HMPY_PARAMETERS) {
    double width, height, radius = 0;
    if (!HMPY_PARSE("box", 2, 3, HMPY_ARG(width), HMPY_ARG(height), HMPY_ARG(radius)))
        return NULL;
    hm_shape shape = hm_shape_box(width, height);
    shape.radius = radius;
    return wrap_rounded_box(shape);
}

static PyObject *capsule(PyObject *Py_UNUSED(type), HMPY_PARAMETERS) {
    double length, radius;
    if (!HMPY_PARSE("capsule", 2, 2, HMPY_ARG(length), HMPY_ARG(radius)))
        return NULL;
    return wrap_rounded_box(hm_shape_capsule(length, radius));
}

static PyObject *bounding_box(PyObject *self, PyObject *Py_UNUSED(none)) {
    return hmpy_wrap_shape(hm_shape_bounding_box(shape_of(self)), NULL);
}

static PyObject *bounding_circle(PyObject *self, PyObject *Py_UNUSED(none)) {
    return hmpy_wrap_shape(hm_shape_bounding_circle(shape_of(self)), NULL);
}

static PyObject *spin_circle(PyObject *self, PyObject *Py_UNUSED(none)) {
    return hmpy_wrap_shape(hm_shape_spin_circle(shape_of(self)), NULL);
}

static PyObject *get_kind(PyObject *self, void *Py_UNUSED(closure)) {
    static hmpy_class kinds = {"hitmask._values", "ShapeKind"};
    return hmpy_enum(&kinds, shape_of(self).kind);
}

static PyObject *get_mask(PyObject *self, void *Py_UNUSED(closure)) {
    return Py_NewRef(hmpy_owner_of(self) ? hmpy_owner_of(self) : Py_None);
}

static PyObject *get_pivot(PyObject *self, void *Py_UNUSED(closure)) { return hmpy_from_vec2(shape_of(self).pivot); }

static PyObject *get_size(PyObject *self, void *Py_UNUSED(closure)) {
    hm_shape shape = shape_of(self);
    return hmpy_from_vec2(shape.mask ? (hm_vec2){hm_mask_width(shape.mask), hm_mask_height(shape.mask)} : shape.size);
}

static PyObject *get_radius(PyObject *self, void *Py_UNUSED(closure)) {
    return PyFloat_FromDouble(shape_of(self).radius);
}

/// All that makes a shape what it is, as a tuple.
static PyObject *identity_of(PyObject *self) {
    hm_shape shape = shape_of(self);
    return Py_BuildValue("iNddddd", (int)shape.kind, get_mask(self, NULL), shape.pivot.x, shape.pivot.y, shape.size.x,
                         shape.size.y, shape.radius);
}

static PyObject *shape_compare(PyObject *self, PyObject *other, int operation) {
    if (!Py_IS_TYPE(other, hmpy_shape_type) || (operation != Py_EQ && operation != Py_NE))
        Py_RETURN_NOTIMPLEMENTED;
    PyObject *a = identity_of(self), *b = a ? identity_of(other) : NULL;
    PyObject *result = b ? PyObject_RichCompare(a, b, operation) : NULL;
    Py_XDECREF(a);
    Py_XDECREF(b);
    return result;
}

static Py_hash_t shape_hash(PyObject *self) {
    PyObject *identity = identity_of(self);
    Py_hash_t hash = identity ? PyObject_Hash(identity) : -1;
    Py_XDECREF(identity);
    return hash;
}

/// (function, arguments) that make an equal shape.
static PyObject *reduce(PyObject *self, PyObject *Py_UNUSED(none)) {
    hm_shape shape = shape_of(self), centered = shape;
    bool rounded = shape.kind == HM_SHAPE_ROUNDED_BOX;
    if (rounded && shape.pivot.x == 0 && shape.pivot.y == 0)
        return Py_BuildValue("N(ddd)", PyObject_GetAttrString((PyObject *)hmpy_shape_type, "box"), shape.size.x,
                             shape.size.y, shape.radius);
    centered.pivot = (hm_vec2){0, 0};
    return Py_BuildValue("O(N(dd))", hmpy_shape_type, rounded ? hmpy_wrap_shape(centered, NULL) : get_mask(self, NULL),
                         shape.pivot.x, shape.pivot.y);
}

static PyObject *shape_repr(PyObject *self) {
    PyObject *recipe = reduce(self, NULL);
    if (!recipe)
        return NULL;
    PyObject *arguments = PyTuple_GetItem(recipe, 1), *text;
    hm_shape shape = shape_of(self);
    if (PyTuple_GetItem(recipe, 0) == (PyObject *)hmpy_shape_type)
        text = PyUnicode_FromFormat("hitmask.Shape%R", arguments);
    else if (shape.size.x == 0 && shape.size.y == 0)
        text = PyUnicode_FromFormat("hitmask.Shape.circle(%R)", PyTuple_GetItem(arguments, 2));
    else
        text = PyUnicode_FromFormat("hitmask.Shape.box%R", arguments);
    Py_DECREF(recipe);
    return text;
}

static PyGetSetDef properties[] = {
    {"kind", get_kind, NULL, "The ShapeKind."},
    {"mask", get_mask, NULL, "The Mask, or None."},
    {"pivot", get_pivot, NULL, "The point that is placed and turned about: from a mask's corner, or a box's center."},
    {"size", get_size, NULL, "The size of the mask, or of the box before it is grown by the radius."},
    {"radius", get_radius, NULL, "How far the box is grown. It scales by the longer axis of a pose."},
    {0},
};

static PyMethodDef methods[] = {
    {"point", point, METH_NOARGS | METH_STATIC, "point()\n--\n\nA point. Two points never hit each other."},
    HMPY_STATIC("circle", circle, "radius", "A centered circle."),
    HMPY_STATIC("box", box, "width, height, radius=0.0", "A centered box, grown by radius on every side."),
    HMPY_STATIC("capsule", capsule, "length, radius",
                "A centered capsule along x, with length between its ends' centers."),
    HMPY_PLACE_METHODS("the pivot"),
    HMPY_NOARGS("bounding_box", bounding_box, "The least upright box around what is solid."),
    HMPY_NOARGS("bounding_circle", bounding_circle, "The least circle around what is solid. Keep the result."),
    HMPY_NOARGS("spin_circle", spin_circle, "The disc that the shape covers as it spins. Keep the result."),
    HMPY_NOARGS("__reduce__", reduce, "For pickle and copy."),
    {0},
};

static const char doc[] =
    "Shape(source=None, pivot=None)\n--\n\n"
    "A Mask, or another Shape, with a pivot: by default a mask's center. Shape() hits nothing.\n\n"
    "It shares its mask, and so follows every edit.";

bool hmpy_add_shape_type(PyObject *module) {
    PyType_Slot slots[] = {{Py_tp_new, shape_new},
                           {Py_tp_dealloc, hmpy_free_borrower},
                           {Py_tp_traverse, hmpy_traverse_borrower},
                           {Py_tp_repr, shape_repr},
                           {Py_tp_richcompare, shape_compare},
                           {Py_tp_hash, shape_hash},
                           {Py_tp_getset, properties},
                           {Py_tp_methods, methods},
                           {Py_tp_doc, (void *)doc},
                           {0}};
    hmpy_shape_type = hmpy_add_type(
        module, &(PyType_Spec){"hitmask.Shape", sizeof(hmpy_shape), 0, HMPY_FINAL_TYPE | Py_TPFLAGS_HAVE_GC, slots});
    return hmpy_shape_type != NULL;
}
