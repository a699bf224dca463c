// Python's numbers and sequences as the core's plain values.
#include "arguments.h"

bool hmpy_to_object(PyObject *object, void *out) {
    *(PyObject **)out = object;
    return true;
}

bool hmpy_to_bool(PyObject *object, void *out) {
    int truth = PyObject_IsTrue(object);
    *(bool *)out = truth > 0;
    return truth >= 0;
}

bool hmpy_to_int64(PyObject *object, void *out) {
    long long value = PyLong_AsLongLong(object);
    *(int64_t *)out = value;
    return value != -1 || !PyErr_Occurred();
}

bool hmpy_to_int(PyObject *object, void *out) {
    int64_t value;
    if (!hmpy_to_int64(object, &value))
        return false;
    if (value < INT_MIN || value > INT_MAX) {
        PyErr_Format(PyExc_OverflowError, "%lld does not fit in 32 bits", (long long)value);
        return false;
    }
    *(int *)out = (int)value;
    return true;
}

bool hmpy_to_double(PyObject *object, void *out) {
    double value = PyLong_CheckExact(object) ? PyLong_AsDouble(object) : PyFloat_AsDouble(object);
    *(double *)out = value;
    return value != -1 || !PyErr_Occurred();
}

bool hmpy_to_array(PyObject *object, int count, hmpy_converter *convert, void *out, size_t size) {
    if (!PySequence_Check(object)) {
        hmpy_raise_type("a sequence", object);
        return false;
    }
    Py_ssize_t length = PySequence_Size(object);
    if (length != count && length >= 0)
        PyErr_Format(PyExc_ValueError, "expected %d items, not %zd", count, length);
    bool converted = length == count;
    for (int i = 0; i < count && converted; i++) {
        PyObject *item = PySequence_GetItem(object, i);
        converted = item && convert(item, (char *)out + i * size);
        Py_XDECREF(item);
    }
    return converted;
}

bool hmpy_to_vec2(PyObject *object, void *out) {
    double items[2];
    if (!hmpy_to_array(object, 2, hmpy_to_double, items, sizeof *items))
        return false;
    *(hm_vec2 *)out = (hm_vec2){items[0], items[1]};
    return true;
}

bool hmpy_to_scale(PyObject *object, void *out) {
    if (PySequence_Check(object))
        return hmpy_to_vec2(object, out);
    double both;
    if (!hmpy_to_double(object, &both))
        return false;
    *(hm_vec2 *)out = (hm_vec2){both, both};
    return true;
}

bool hmpy_to_texel(PyObject *object, void *out) {
    int items[2];
    if (!hmpy_to_array(object, 2, hmpy_to_int, items, sizeof *items))
        return false;
    *(hm_texel *)out = (hm_texel){items[0], items[1]};
    return true;
}

bool hmpy_to_rect(PyObject *object, void *out) {
    double items[4];
    if (!hmpy_to_array(object, 4, hmpy_to_double, items, sizeof *items))
        return false;
    *(hm_rect *)out = (hm_rect){items[0], items[1], items[2], items[3]};
    return true;
}

bool hmpy_to_texel_rect(PyObject *object, void *out) {
    int items[4];
    if (!hmpy_to_array(object, 4, hmpy_to_int, items, sizeof *items))
        return false;
    *(hm_texel_rect *)out = (hm_texel_rect){items[0], items[1], items[2], items[3]};
    return true;
}

bool hmpy_to_transform(PyObject *object, void *out) {
    hm_vec2 items[3];
    if (!hmpy_to_array(object, 3, hmpy_to_vec2, items, sizeof *items))
        return false;
    *(hm_transform *)out = (hm_transform){items[0], items[1], items[2]};
    return true;
}

bool hmpy_to_rgba(PyObject *object, void *out) {
    int channels[4] = {0, 0, 0, 255};
    if (!PySequence_Check(object) || PyUnicode_Check(object))
        return hmpy_raise_type("a color as (r, g, b) or (r, g, b, a)", object) != NULL;
    Py_ssize_t length = PySequence_Size(object);
    if (length < 0 || !hmpy_to_array(object, length == 4 ? 4 : 3, hmpy_to_int, channels, sizeof *channels))
        return false;
    uint32_t color = 0;
    for (int i = 0; i < 4; i++) {
        if (channels[i] < 0 || channels[i] > 255) {
            PyErr_Format(PyExc_ValueError, "a color's channels go from 0 to 255, not %d", channels[i]);
            return false;
        }
        color = color << 8 | (uint32_t)channels[i];
    }
    *(uint32_t *)out = color;
    return true;
}

PyObject *hmpy_freeze(PyObject *iterable, int *count) {
    PyObject *items = PySequence_Tuple(iterable);
    if (items && PyTuple_Size(items) > INT_MAX) {
        Py_DECREF(items);
        return hmpy_raise(HM_OVER_LIMIT, "there are too many items");
    }
    *count = items ? (int)PyTuple_Size(items) : 0;
    return items;
}

void *hmpy_to_new_array(PyObject *iterable, hmpy_converter *convert, size_t size, int *count) {
    PyObject *items = hmpy_freeze(iterable, count);
    if (!items)
        return NULL;
    char *array = PyMem_Calloc((size_t)*count, size);
    if (!array)
        PyErr_NoMemory();
    for (int i = 0; array && i < *count; i++) {
        if (!convert(PyTuple_GetItem(items, i), array + i * size)) {
            PyMem_Free(array);
            array = NULL;
        }
    }
    Py_DECREF(items);
    return array;
}
