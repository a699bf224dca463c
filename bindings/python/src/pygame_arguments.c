// Arguments and results in pygame's forms.
#include "pygame.h"

#include <limits.h>

static inline bool read_coordinate(PyObject *object, int *value) {
    if (!PyLong_CheckExact(object) && PyFloat_Check(object)) {
        *value = hmpy_pg_truncate(PyFloat_AsDouble(object));
        return true;
    }
    long whole = PyLong_AsLong(object);
    *value = hm_clamp_wide(whole, -HMPY_PG_FAR, HMPY_PG_FAR);
    return whole != -1 || !PyErr_Occurred();
}

static bool read_item(PyObject *sequence, Py_ssize_t index, int *value) {
    PyObject *item = PySequence_GetItem(sequence, index);
    bool is_read = item && read_coordinate(item, value);
    Py_XDECREF(item);
    return is_read;
}

static bool read_sequence(PyObject *object, hm_texel *pair) {
    while (PyTuple_Check(object) && Py_SIZE(object) == 1)
        object = PyTuple_GetItem(object, 0);
    return PySequence_Check(object) && PySequence_Size(object) == 2 && read_item(object, 0, &pair->x) &&
           read_item(object, 1, &pair->y);
}

bool hmpy_pg_read_pair(PyObject *object, const char *name, hm_texel *pair) {
    if (PyTuple_CheckExact(object) && Py_SIZE(object) == 2 ? read_coordinate(PyTuple_GetItem(object, 0), &pair->x) &&
                                                                 read_coordinate(PyTuple_GetItem(object, 1), &pair->y)
                                                           : read_sequence(object, pair))
        return true;
    PyErr_Format(PyExc_TypeError, "%s must be two numbers", name);
    return false;
}

bool hmpy_pg_read_position(PyObject *object, PyObject *mask, hm_texel *position) {
    if (!hmpy_pg_read_pair(object, "pos", position))
        return false;
    const hm_mask *bits = hmpy_pg_bits(mask);
    if ((unsigned)position->x < (unsigned)bits->width && (unsigned)position->y < (unsigned)bits->height)
        return true;
    PyErr_Format(PyExc_IndexError, "%d, %d is out of bounds", position->x, position->y);
    return false;
}

bool hmpy_pg_read_int(PyObject *object, int *value) {
    long whole = object ? PyLong_AsLong(object) : *value;
    if (whole == -1 && PyErr_Occurred())
        return false;
    if (whole < INT_MIN || whole > INT_MAX) {
        PyErr_Format(PyExc_OverflowError, "%ld does not fit a C int", whole);
        return false;
    }
    *value = (int)whole;
    return true;
}

bool hmpy_pg_check_mask(PyObject *object, const char *name) {
    if (Py_IS_TYPE(object, hmpy_pg_mask_type) || hmpy_is_mask(object))
        return true;
    PyErr_Format(PyExc_TypeError, "%s must be a hitmask.pygame.Mask, not %R", name, Py_TYPE(object));
    return false;
}

PyObject *hmpy_pg_new_pair(long x, long y) {
    PyObject *first = PyLong_FromLong(x), *second = PyLong_FromLong(y);
    PyObject *pair = first && second ? PyTuple_Pack(2, first, second) : NULL;
    Py_XDECREF(first);
    Py_XDECREF(second);
    return pair;
}

PyObject *hmpy_pg_import(const char *name, PyObject **cache) {
    if (!*cache && (*cache = hmpy_import("pygame", name)) != NULL && !PyType_Check(*cache)) {
        Py_CLEAR(*cache);
        PyErr_Format(PyExc_TypeError, "pygame.%s is not a class", name);
    }
    return *cache;
}

PyObject *hmpy_pg_new_rect(hm_texel_rect rect) {
    static PyObject *type;
    if (!hmpy_pg_import("Rect", &type))
        return NULL;
    const int sides[] = {rect.x, rect.y, rect.width, rect.height};
    // Calling the type would take twice as long, in packing and parsing arguments.
    PyObject *none = PyTuple_New(0);
    PyObject *made =
        none ? ((newfunc)PyType_GetSlot((PyTypeObject *)type, Py_tp_new))((PyTypeObject *)type, none, NULL) : NULL;
    Py_XDECREF(none);
    for (int i = 0; made && i < 4; i++) {
        if (!sides[i])
            continue;
        PyObject *side = PyLong_FromLong(sides[i]);
        if (!side || PySequence_SetItem(made, i, side) < 0)
            Py_CLEAR(made);
        Py_XDECREF(side);
    }
    return made;
}
