// World: its lifetime, rules and step.
#include "world.h"

PyTypeObject *hmpy_world_type;

static PyObject *create(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    hm_world_def def = hm_default_world_def();
    if (!HMPY_PARSE_NEW("World", 0, 0, HMPY_NAMED("worker_count", def.worker_count),
                        HMPY_NAMED("max_events", def.max_events)))
        return NULL;
    hmpy_world *self = (hmpy_world *)PyType_GenericAlloc(type, 0);
    hm_error error;
    if (self && !(self->core = hm_world_create(&def, &error))) {
        Py_DECREF(self);
        return hmpy_raise_error(&error);
    }
    return (PyObject *)self;
}

static int traverse(hmpy_world *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    return hmpy_roster_traverse(&self->roster, visit, arg);
}

/// The core takes a NULL world as one that finds nothing and refuses everything.
static int clear(hmpy_world *self) {
    hmpy_roster roster = self->roster;
    hm_world_destroy(self->core);
    self->core = NULL, self->roster = (hmpy_roster){0};
    hmpy_roster_disown(&roster);
    hmpy_roster_release(roster);
    return 0;
}

static void dealloc(hmpy_world *self) {
    PyObject_GC_UnTrack(self);
    clear(self);
    hmpy_free((PyObject *)self);
}

static PyObject *repr(hmpy_world *self) {
    Py_ssize_t count = self->roster.live_count;
    return PyUnicode_FromFormat("<World of %zd %s>", count, count == 1 ? "body" : "bodies");
}

static PyObject *add_rule(hmpy_world *self, HMPY_PARAMETERS) {
    int layer_a, layer_b, tag = 0;
    if (!HMPY_PARSE("add_rule", 2, 3, {"layer_a", hmpy_to_layer, &layer_a}, {"layer_b", hmpy_to_layer, &layer_b},
                    HMPY_ARG(tag)))
        return NULL;
    return hmpy_none_or_raise(hm_world_add_rule(self->core, layer_a, layer_b, tag), "those two layers have a rule");
}

static PyObject *step(hmpy_world *self, PyObject *Py_UNUSED(unused)) {
    hmpy_roster *roster = &self->roster, outdated; // Holds the last events and the destroyed bodies to the end.
    if (!hmpy_roster_copy(&outdated, roster, roster->live_count))
        return NULL;
    hmpy_index_masks();
    hm_status status = hm_world_step(self->core);
    PyObject *events = NULL;
    if (status == HM_OK) {
        roster->step++;
        Py_CLEAR(roster->events);
        while (roster->count > roster->live_count)
            Py_DECREF((PyObject *)roster->bodies[--roster->count]);
        events = hmpy_from_events(hm_world_events(self->core));
        if (events)
            roster->events = Py_NewRef(events);
    } else {
        hmpy_raise(status, status == HM_OVER_LIMIT ? "the step has more events than the world's max_events"
                                                   : "a world cannot step while one of its masks is in a batch");
    }
    hmpy_roster_release(outdated);
    return events;
}

static PyObject *get_events(hmpy_world *self, void *Py_UNUSED(unused)) {
    return self->roster.events ? Py_NewRef(self->roster.events) : PyTuple_New(0);
}

static PyMethodDef methods[] = {
    HMPY_METHOD("add_rule", add_rule, "layer_a, layer_b, tag=0",
                "From the next step, bodies on these two layers collide, and their events carry tag.\n\n"
                "The layers go from 0 to 63, and may be the same. Earlier rules win ties in time."),
    HMPY_METHOD("create_body", hmpy_create_body,
                "shape, x=0.0, y=0.0, angle=0.0, scale=1.0, *, layer=0, user_data=None, group=0, enabled=True",
                "Adds a body, which stays until it is destroyed. Queries see it at once."),
    HMPY_METHOD("move_bodies", hmpy_move_bodies, "bodies, positions, angles=None",
                "Body.move_to() for each body. If any would fail, none moves.\n\n"
                "positions is an array of shape (n, 2), a flat one of x, y, x, y..., or a sequence of pairs."),
    HMPY_NOARGS("step", step, "Sweeps every pending move at once, and returns the events, by time and then by rule."),
    HMPY_METHOD("pick", hmpy_pick, "point, *, " HMPY_FILTER_TEXT, "The bodies under a point, by id."),
    HMPY_METHOD("overlap", hmpy_world_overlap, "collider, *, " HMPY_FILTER_TEXT,
                "The bodies that overlap a collider, by id."),
    HMPY_METHOD("raycast", hmpy_world_raycast, "start, end, *, " HMPY_FILTER_TEXT,
                "The first Hit of a ray, with all bodies at rest, or None."),
    HMPY_METHOD("raycast_all", hmpy_raycast_all, "start, end, *, " HMPY_FILTER_TEXT,
                "Where a ray first meets each body, by time."),
    HMPY_METHOD("sweep", hmpy_world_sweep, "collider, shift, turn=0.0, *, " HMPY_FILTER_TEXT,
                "A shape cast: the first Hit of a moving collider, with all bodies at rest, or None."),
    HMPY_METHOD("sweep_all", hmpy_sweep_all, "collider, shift, turn=0.0, *, " HMPY_FILTER_TEXT,
                "Where a moving collider first meets each body, by time."),
    HMPY_METHOD("nearest", hmpy_nearest, "collider, limit=None, *, count=1, " HMPY_FILTER_TEXT,
                "The count bodies nearest to a collider, by distance, of those nearer than limit."),
    HMPY_METHOD("surface_normal", hmpy_world_surface_normal, "point, radius, *, " HMPY_FILTER_TEXT,
                "As Collider.surface_normal(), for all the bodies seen as one surface."),
    HMPY_METHOD("cast_bullets", hmpy_cast_bullets,
                "starts, ends, radius=0.0, *, pierce=0, groups=None, stop_layers=(), "
                "skip_started_inside=False, " HMPY_FILTER_TEXT,
                "Sweeps bullets against the bodies as they moved in the last step, and returns their Hits.\n\n"
                "starts and ends are as the positions of move_bodies(), and are rounded to float32. radius is one\n"
                "number, or one for each bullet. A bullet passes through pierce bodies after its first, but through\n"
                "none on stop_layers. It misses the bodies of its own entry in groups, and with skip_started_inside\n"
                "those that it starts in. One with a NaN or an infinity hits nothing."),
    HMPY_NOARGS("snapshot", hmpy_snapshot, "Saves the whole state but for the texels of masks, for restore()."),
    HMPY_METHOD("restore", hmpy_restore, "snapshot",
                "Goes back, or forward, to a snapshot of this world. The same calls then give the same events.\n\n"
                "Its bodies are valid again, as the same objects with the user_data that they had. No others are."),
    {0},
};

static PyGetSetDef properties[] = {
    {"bodies", (getter)hmpy_get_bodies, NULL, "A list of every body, enabled or not.", NULL},
    {"events", (getter)get_events, NULL, "What the last step returned.", NULL},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc, "World(*, worker_count=1, max_events=1048576)\n--\n\n"
                "Bodies on layers, and rules that say which layers collide. It pushes only characters.\n\n"
                "worker_count threads share a large step. A query sees the enabled bodies on layers, which is a layer\n"
                "or several, or None for all. It leaves out the body ignore, and those in ignore_group."},
    {Py_tp_new, create},
    {Py_tp_dealloc, dealloc},
    {Py_tp_traverse, traverse},
    {Py_tp_clear, clear},
    {Py_tp_repr, repr},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0},
};

bool hmpy_init_world(PyObject *module) {
    static PyType_Spec spec = {"hitmask.World", sizeof(hmpy_world), 0, HMPY_FINAL_TYPE | Py_TPFLAGS_HAVE_GC, slots};
    return (hmpy_world_type = hmpy_add_type(module, &spec)) && hmpy_init_body(module) && hmpy_init_event(module) &&
           hmpy_init_hits(module) && hmpy_init_snapshot(module) && hmpy_init_character(module);
}
