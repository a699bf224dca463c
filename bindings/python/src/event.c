// Event. It is not a named tuple, so that a step pays for an impact only when the game reads it.
#include "world.h"

typedef struct event {
    PyObject ob_base;
    hm_event core; ///< It owns the wrappers that a_data and b_data stand for.
} event;

static PyTypeObject *event_type;

PyObject *hmpy_from_events(hm_events events) {
    int was_collecting = PyGC_Disable(); // A finalizer could step the world, and so free the core's events.
    PyObject *tuple = PyTuple_New(events.count);
    for (int i = 0; tuple && i < events.count; i++) {
        event *item = (event *)PyType_GenericAlloc(event_type, 0);
        if (!item) {
            Py_CLEAR(tuple);
            break;
        }
        item->core = events.items[i];
        Py_INCREF(hmpy_body_at(item->core.a_data));
        Py_INCREF(hmpy_body_at(item->core.b_data));
        PyTuple_SetItem(tuple, i, (PyObject *)item);
    }
    if (was_collecting)
        PyGC_Enable();
    return tuple;
}

static int traverse(event *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(hmpy_body_at(self->core.a_data));
    Py_VISIT(hmpy_body_at(self->core.b_data));
    return 0;
}

static void dealloc(event *self) {
    PyObject_GC_UnTrack(self);
    Py_DECREF(hmpy_body_at(self->core.a_data));
    Py_DECREF(hmpy_body_at(self->core.b_data));
    hmpy_free((PyObject *)self);
}

static PyObject *repr(event *self) {
    static const char *const PHASES[] = {"BEGIN", "STAY", "END"};
    char time[32];
    PyOS_snprintf(time, sizeof time, "%g", self->core.impact.time);
    return PyUnicode_FromFormat("<Event %s at time %s, tag %d: %R and %R>", PHASES[self->core.phase], time,
                                self->core.tag, hmpy_body_at(self->core.a_data), hmpy_body_at(self->core.b_data));
}

static PyObject *get_phase(event *self, void *Py_UNUSED(unused)) {
    static hmpy_class phase = {HMPY_WORLD_VALUES, "Phase"};
    return hmpy_enum(&phase, self->core.phase);
}

static PyObject *get_tag(event *self, void *Py_UNUSED(unused)) { return PyLong_FromLong(self->core.tag); }

static PyObject *get_a(event *self, void *Py_UNUSED(unused)) { return Py_NewRef(hmpy_body_at(self->core.a_data)); }

static PyObject *get_b(event *self, void *Py_UNUSED(unused)) { return Py_NewRef(hmpy_body_at(self->core.b_data)); }

static PyObject *get_impact(event *self, void *Py_UNUSED(unused)) {
    hm_impact impact = self->core.impact;
    if (self->core.phase == HM_PHASE_END)
        impact.texel = (hm_texel){-1, -1};
    return hmpy_from_impact(&impact);
}

static PyGetSetDef properties[] = {
    {"phase", (getter)get_phase, NULL, "What happened.", NULL},
    {"tag", (getter)get_tag, NULL, "The rule's.", NULL},
    {"a", (getter)get_a, NULL, "The body on the rule's first layer. In an END it may be destroyed.", NULL},
    {"b", (getter)get_b, NULL, "The body on the rule's second layer. In an END it may be destroyed.", NULL},
    {"impact", (getter)get_impact, NULL, "When and where a met b. That of an END has only the time.", NULL},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc, "News of two bodies whose layers have a rule."},
    {Py_tp_dealloc, dealloc},
    {Py_tp_traverse, traverse},
    {Py_tp_repr, repr},
    {Py_tp_getset, properties},
    {0},
};

bool hmpy_init_event(PyObject *module) {
    static PyType_Spec spec = {"hitmask.Event", sizeof(event), 0, HMPY_RESULT_TYPE | Py_TPFLAGS_HAVE_GC, slots};
    return (event_type = hmpy_add_type(module, &spec)) != NULL;
}
