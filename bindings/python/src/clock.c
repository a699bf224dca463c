// Clock.
#include "pictures.h"
#include "world.h"

#include <math.h>

typedef struct clock_object {
    PyObject ob_base;
    hm_clock core;
} clock_object;

bool hmpy_to_positive(PyObject *object, void *out) {
    double value;
    if (!hmpy_to_double(object, &value))
        return false;
    if (!(value > 0 && isfinite(value)))
        return hmpy_raise(HM_INVALID_ARGUMENT, "a rate or a zoom must be positive and finite") != NULL;
    *(double *)out = value;
    return true;
}

static bool to_max_ticks(PyObject *object, void *out) {
    int ticks;
    if (!hmpy_to_int(object, &ticks))
        return false;
    if (ticks < 1)
        return hmpy_raise(HM_INVALID_ARGUMENT, "a clock's max_ticks must be at least 1") != NULL;
    *(int *)out = ticks;
    return true;
}

static PyObject *wrap(PyTypeObject *type, hm_clock core) {
    clock_object *self = PyObject_New(clock_object, type);
    if (self)
        self->core = core;
    return (PyObject *)self;
}

static PyObject *create(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    hm_clock core = hm_default_clock();
    if (!HMPY_PARSE_NEW("Clock", 0, 2, {"rate", hmpy_to_positive, &core.rate},
                        {"max_ticks", to_max_ticks, &core.max_ticks}))
        return NULL;
    return wrap(type, core);
}

static PyObject *copy(clock_object *self, PyObject *Py_UNUSED(unused)) {
    return wrap(Py_TYPE((PyObject *)self), self->core);
}

static PyObject *advance(clock_object *self, HMPY_PARAMETERS) {
    double seconds;
    if (!HMPY_PARSE("advance", 1, 1, HMPY_ARG(seconds)))
        return NULL;
    return PyLong_FromLong(hm_clock_advance(&self->core, seconds));
}

static PyObject *get_rate(clock_object *self, void *Py_UNUSED(unused)) { return PyFloat_FromDouble(self->core.rate); }

static PyObject *get_max_ticks(clock_object *self, void *Py_UNUSED(unused)) {
    return PyLong_FromLong(self->core.max_ticks);
}

static PyObject *get_fraction(clock_object *self, void *Py_UNUSED(unused)) {
    return PyFloat_FromDouble(hm_clock_fraction(&self->core));
}

static int set_rate(clock_object *self, PyObject *value, void *Py_UNUSED(unused)) {
    return hmpy_assign(value, hmpy_to_positive, &self->core.rate);
}

static int set_max_ticks(clock_object *self, PyObject *value, void *Py_UNUSED(unused)) {
    return hmpy_assign(value, to_max_ticks, &self->core.max_ticks);
}

static PyObject *repr(clock_object *self) {
    PyObject *rate = get_rate(self, NULL);
    PyObject *text = rate ? PyUnicode_FromFormat("Clock(rate=%R, max_ticks=%d)", rate, self->core.max_ticks) : NULL;
    Py_XDECREF(rate);
    return text;
}

static PyGetSetDef properties[] = {
    HMPY_WRITE(rate, "Ticks in a second."),
    HMPY_WRITE(max_ticks, "The most ticks that one call gives. After a longer stall, the rest are dropped."),
    HMPY_READ(fraction, "How far the time is from the last tick to the next: at least 0 and under 1."),
    {0},
};

static PyMethodDef methods[] = {
    HMPY_METHOD("advance", advance, "seconds",
                "Adds the seconds since the last call, and returns how many ticks are now due."),
    HMPY_NOARGS("__copy__", copy, "A clock at the same point between two ticks."),
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc, "Clock(rate=60.0, max_ticks=5)\n--\n\n"
                "A fixed-rate clock, so that collision keeps its own schedule whatever the frame rate."},
    {Py_tp_new, create},
    {Py_tp_dealloc, hmpy_free},
    {Py_tp_repr, repr},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0},
};

bool hmpy_init_clock(PyObject *module) {
    static PyType_Spec spec = {"hitmask.Clock", sizeof(clock_object), 0, HMPY_FINAL_TYPE, slots};
    return hmpy_add_type(module, &spec) != NULL;
}
