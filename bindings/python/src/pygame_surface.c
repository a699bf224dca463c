#include "pygame_surface.h"

static PyObject *surface_type;

PyObject *hmpy_pg_call(PyObject *surface, hmpy_pg_surface_method method, PyObject *argument) {
    static const char *const NAMES[] = {"get_view", "get_masks", "get_colorkey", "map_rgb", "unmap_rgb"};
    static PyObject *methods[HMPY_PG_SURFACE_METHODS];
    if (!methods[method])
        methods[method] = PyObject_GetAttrString(surface_type, NAMES[method]);
    return methods[method] ? PyObject_CallFunctionObjArgs(methods[method], surface, argument, NULL) : NULL;
}

static bool read_masks(hmpy_pg_surface *surface) {
    PyObject *masks = hmpy_pg_call(surface->object, HMPY_PG_GET_MASKS, NULL);
    for (int i = 0; masks && i < 4; i++)
        surface->masks[i] = (uint32_t)PyLong_AsUnsignedLongMask(PyTuple_GetItem(masks, i));
    Py_XDECREF(masks);
    return !PyErr_Occurred();
}

bool hmpy_pg_lock(PyObject *object, const char *name, hmpy_pg_surface *surface) {
    *surface = (hmpy_pg_surface){.object = object};
    if (!hmpy_pg_import("Surface", &surface_type))
        return false;
    if (!PyObject_TypeCheck(object, (PyTypeObject *)surface_type)) {
        PyErr_Format(PyExc_TypeError, "%s must be a pygame.Surface, not %R", name, Py_TYPE(object));
        return false;
    }
    // The default view is of whole pixels, as (width, height).
    PyObject *proxy = read_masks(surface) ? hmpy_pg_call(object, HMPY_PG_GET_VIEW, NULL) : NULL;
    bool is_locked = proxy && PyObject_GetBuffer(proxy, &surface->view, PyBUF_STRIDED) == 0;
    Py_XDECREF(proxy);
    if (is_locked) {
        surface->width = (int)surface->view.shape[0], surface->height = (int)surface->view.shape[1];
        surface->pixel_bytes = (int)surface->view.itemsize, surface->pitch = surface->view.strides[1];
    }
    return is_locked;
}

static PyObject *map_any_color(PyObject *surface, PyObject *color) {
    static PyObject *color_type;
    PyObject *mapped = PyUnicode_Check(color) ? NULL : hmpy_pg_call(surface, HMPY_PG_MAP_RGB, color);
    if (mapped)
        return mapped;
    // Color reads names too, and its errors are those of pygame's drawing.
    PyErr_Clear();
    color = hmpy_pg_import("Color", &color_type) ? PyObject_CallFunctionObjArgs(color_type, color, NULL) : NULL;
    mapped = color ? hmpy_pg_call(surface, HMPY_PG_MAP_RGB, color) : NULL;
    Py_XDECREF(color);
    return mapped;
}

bool hmpy_pg_map_color(const hmpy_pg_surface *surface, PyObject *color, uint32_t *pixel) {
    PyObject *mapped = PyLong_Check(color) ? Py_NewRef(color) : map_any_color(surface->object, color);
    if (!mapped)
        return false;
    int overflow = 0;
    long long value = PyLong_AsLongLongAndOverflow(mapped, &overflow);
    Py_DECREF(mapped);
    *pixel = (uint32_t)value;
    if (!overflow && value <= UINT32_MAX)
        return true;
    PyErr_SetString(PyExc_ValueError, "invalid color argument");
    return false;
}

bool hmpy_pg_unmap_color(const hmpy_pg_surface *surface, uint32_t pixel, int channels[4]) {
    PyObject *mapped = PyLong_FromLong((int32_t)pixel);
    PyObject *color = mapped ? hmpy_pg_call(surface->object, HMPY_PG_UNMAP_RGB, mapped) : NULL;
    bool is_read = color != NULL;
    for (int i = 0; is_read && i < 4; i++) {
        PyObject *channel = PySequence_GetItem(color, i);
        channels[i] = 0;
        is_read = channel && hmpy_pg_read_int(channel, &channels[i]);
        Py_XDECREF(channel);
    }
    Py_XDECREF(mapped);
    Py_XDECREF(color);
    return is_read;
}
