// Layers and groups, and the filter that a query makes of them.
#include "world.h"

bool hmpy_to_group(PyObject *object, void *out) {
    PyObject *number = PyNumber_Index(object);
    if (!number)
        return false;
    *(uint64_t *)out = PyLong_AsUnsignedLongLong(number);
    Py_DECREF(number);
    return !PyErr_Occurred();
}

bool hmpy_to_layer(PyObject *object, void *out) {
    int64_t layer;
    if (!hmpy_to_int64(object, &layer))
        return false;
    if (layer < 0 || layer >= HM_LAYER_COUNT) {
        char message[64];
        PyOS_snprintf(message, sizeof message, "layer %lld is not from 0 to %d", (long long)layer, HM_LAYER_COUNT - 1);
        return hmpy_raise(HM_INVALID_ARGUMENT, message) != NULL;
    }
    *(int *)out = (int)layer;
    return true;
}

static bool add_layer(PyObject *object, uint64_t *layers) {
    int layer = 0;
    if (!hmpy_to_layer(object, &layer))
        return false;
    *layers |= HM_LAYER(layer);
    return true;
}

bool hmpy_to_layers(PyObject *object, void *out) {
    *(uint64_t *)out = 0;
    if (PyLong_Check(object) || (PyIndex_Check(object) && !PySequence_Check(object)))
        return add_layer(object, out);
    PyObject *iterator = PyObject_GetIter(object);
    for (bool added = iterator != NULL; added;) {
        PyObject *item = PyIter_Next(iterator);
        added = item && add_layer(item, out);
        Py_XDECREF(item);
    }
    Py_XDECREF(iterator);
    return !PyErr_Occurred();
}

bool hmpy_finish_filter(hmpy_filter *filter, const hmpy_world *world) {
    if (filter->ignore && filter->ignore->place >= 0) // A shot may outlive the body that fired it.
        filter->core.ignore = filter->ignore->id;
    return !filter->ignore || hmpy_check_world(filter->ignore, world);
}
