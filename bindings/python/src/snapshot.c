// Snapshot: the core's, with the wrappers and the user data that go with it.
#include "world.h"

/// A roster, and the box that each of its bodies had.
typedef struct saved_roster {
    hmpy_roster roster;
    PyObject **boxes;
} saved_roster;

typedef struct snapshot {
    PyObject ob_base;
    hmpy_world *world;
    hm_snapshot *core; ///< NULL until the first update, and after the collector has cleared it.
    saved_roster saved;
} snapshot;

static PyTypeObject *snapshot_type;

/// Copies a roster, with the boxes that its bodies have now.
static bool save(saved_roster *saved, const hmpy_roster *roster) {
    saved->boxes = PyMem_Malloc(roster->count * sizeof(PyObject *));
    if (!saved->boxes || !hmpy_roster_copy(&saved->roster, roster, 0)) {
        PyMem_Free(saved->boxes);
        return PyErr_NoMemory(), false;
    }
    for (Py_ssize_t i = 0; i < roster->count; i++)
        saved->boxes[i] = Py_XNewRef(roster->bodies[i]->box);
    return true;
}

static void release_boxes(PyObject **boxes, Py_ssize_t count) {
    for (Py_ssize_t i = 0; i < count; i++)
        Py_XDECREF(boxes[i]);
    PyMem_Free(boxes);
}

static void release(saved_roster saved) {
    release_boxes(saved.boxes, saved.roster.count);
    hmpy_roster_release(saved.roster);
}

static PyObject *update(snapshot *self, PyObject *Py_UNUSED(unused)) {
    saved_roster fresh, old = self->saved;
    if (!save(&fresh, &self->world->roster))
        return NULL;
    hmpy_index_masks();
    bool copied = self->core ? hm_snapshot_update(self->core, self->world->core) == HM_OK
                             : (self->core = hm_snapshot_create(self->world->core, NULL)) != NULL;
    if (copied)
        self->saved = fresh;
    release(copied ? old : fresh);
    return copied ? Py_NewRef(Py_None) : PyErr_NoMemory();
}

PyObject *hmpy_snapshot(hmpy_world *self, PyObject *Py_UNUSED(unused)) {
    snapshot *result = (snapshot *)PyType_GenericAlloc(snapshot_type, 0);
    if (!result)
        return NULL;
    result->world = (hmpy_world *)Py_NewRef((PyObject *)self);
    PyObject *none = update(result, NULL);
    if (!none)
        Py_CLEAR(result);
    Py_XDECREF(none);
    return (PyObject *)result;
}

PyObject *hmpy_restore(hmpy_world *self, HMPY_PARAMETERS) {
    PyObject *object;
    if (!HMPY_PARSE("restore", 1, 1, HMPY_NAMED("snapshot", object)))
        return NULL;
    if (!Py_IS_TYPE(object, snapshot_type))
        return hmpy_raise_type("a Snapshot", object);
    const snapshot *source = (snapshot *)object;
    if (source->world != self)
        return hmpy_raise(HM_INVALID_ARGUMENT, "the snapshot is of another world");
    saved_roster fresh; // Its boxes are those about to be replaced, which so outlive the change.
    if (!save(&fresh, &source->saved.roster))
        return NULL;
    hm_status status = hm_world_restore(self->core, source->core);
    if (status != HM_OK) {
        release(fresh);
        return hmpy_raise(status, NULL);
    }
    hmpy_roster old = self->roster;
    self->roster = fresh.roster;
    hmpy_roster_disown(&old);
    hmpy_roster_adopt(&self->roster);
    for (Py_ssize_t i = 0; i < fresh.roster.count; i++) {
        Py_XDECREF(fresh.roster.bodies[i]->box);
        fresh.roster.bodies[i]->box = Py_XNewRef(source->saved.boxes[i]);
    }
    release_boxes(fresh.boxes, fresh.roster.count);
    hmpy_roster_release(old);
    Py_RETURN_NONE;
}

static int traverse(snapshot *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->world);
    for (Py_ssize_t i = 0; i < self->saved.roster.count; i++)
        Py_VISIT(self->saved.boxes[i]);
    return hmpy_roster_traverse(&self->saved.roster, visit, arg);
}

static int clear(snapshot *self) {
    saved_roster old = self->saved;
    hm_snapshot_destroy(self->core);
    self->core = NULL, self->saved = (saved_roster){.boxes = NULL};
    release(old);
    return 0;
}

static void dealloc(snapshot *self) {
    PyObject_GC_UnTrack(self);
    clear(self);
    Py_DECREF(self->world);
    hmpy_free((PyObject *)self);
}

static PyObject *repr(snapshot *self) {
    return PyUnicode_FromFormat("<Snapshot after step %llu>", (unsigned long long)self->saved.roster.step);
}

static PyMethodDef methods[] = {
    HMPY_NOARGS("update", update, "Replaces the snapshot with its world's present state, reusing its memory."),
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc, "A world's state, from World.snapshot(). It refers to masks and user data, and copies neither."},
    {Py_tp_dealloc, dealloc},
    {Py_tp_traverse, traverse},
    {Py_tp_clear, clear},
    {Py_tp_repr, repr},
    {Py_tp_methods, methods},
    {0},
};

bool hmpy_init_snapshot(PyObject *module) {
    static PyType_Spec spec = {"hitmask.Snapshot", sizeof(snapshot), 0, HMPY_RESULT_TYPE | Py_TPFLAGS_HAVE_GC, slots};
    return (snapshot_type = hmpy_add_type(module, &spec)) != NULL;
}
