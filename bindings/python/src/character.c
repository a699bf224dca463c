// Character: a view of a body that the world's step moves. All its state is the core's.
#include "world.h"

typedef struct character {
    PyObject ob_base;
    hmpy_body *body;
} character;

static PyTypeObject *character_type;

static PyObject *wrap(hmpy_body *body) {
    character *self = (character *)PyType_GenericAlloc(character_type, 0);
    if (self)
        self->body = (hmpy_body *)Py_NewRef((PyObject *)body);
    return (PyObject *)self;
}

PyObject *hmpy_set_character(hmpy_body *self, HMPY_PARAMETERS) {
    hm_character_def def = hm_default_character_def();
    hm_mover_def *mover = &def.mover;
    hmpy_filter filter = {mover->filter, NULL};
    if (!HMPY_PARSE("set_character", 0, 0, HMPY_NAMED("up", mover->up), HMPY_NAMED("max_slope", mover->max_slope),
                    HMPY_NAMED("step_height", mover->step_height), HMPY_NAMED("snap_distance", mover->snap_distance),
                    HMPY_NAMED("roughness", mover->roughness), HMPY_NAMED("max_push", mover->max_push),
                    HMPY_NAMED("corner_correction", def.corner_correction),
                    {"one_way_layers", hmpy_to_layers, &mover->one_way_layers}, HMPY_FILTER_ARGS(filter)) ||
        !hmpy_finish_filter(&filter, self->world) || !hmpy_check_alive(self))
        return NULL;
    mover->filter = filter.core;
    hm_status status = hm_body_set_character(self->world->core, self->id, &def);
    if (status != HM_OK)
        return hmpy_raise(status, "a character cannot be a part, its lengths must be finite and not negative, and "
                                  "its max_slope under a quarter turn");
    return wrap(self);
}

PyObject *hmpy_get_character(hmpy_body *self, void *Py_UNUSED(unused)) {
    if (!hmpy_check_alive(self))
        return NULL;
    return hmpy_is_character(self) ? wrap(self) : Py_NewRef(Py_None);
}

static bool check(const character *self) {
    if (!hmpy_check_alive(self->body))
        return false;
    return hmpy_is_character(self->body) || hmpy_raise(HM_INVALID_ARGUMENT, "the body is no longer a character");
}

static int traverse(character *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->body);
    return 0;
}

static void dealloc(character *self) {
    PyObject_GC_UnTrack(self);
    Py_DECREF(self->body);
    hmpy_free((PyObject *)self);
}

static PyObject *repr(character *self) { return PyUnicode_FromFormat("<Character of %R>", self->body); }

static Py_hash_t hash(character *self) { return PyObject_Hash((PyObject *)self->body); }

static PyObject *compare(character *self, PyObject *other, int op) {
    if (!Py_IS_TYPE(other, character_type) || (op != Py_EQ && op != Py_NE))
        Py_RETURN_NOTIMPLEMENTED;
    return PyBool_FromLong((self->body == ((character *)other)->body) == (op == Py_EQ));
}

#define BODY self->body->world->core, self->body->id

static PyObject *move(character *self, HMPY_PARAMETERS) {
    hm_vec2 velocity;
    double time_step;
    if (!HMPY_PARSE("move", 2, 2, HMPY_ARG(velocity), HMPY_ARG(time_step)) || !check(self))
        return NULL;
    return hmpy_none_or_raise(hm_character_move(BODY, velocity, time_step),
                              "a velocity and a time step must be finite, and the time step not negative");
}

static PyObject *drop(character *self, PyObject *Py_UNUSED(unused)) {
    return check(self) ? hmpy_none_or_raise(hm_character_drop(BODY), NULL) : NULL;
}

static int list_contacts(const void *query, void *items, int capacity) {
    const character *self = query;
    return hm_character_contacts(BODY, items, capacity);
}

static PyObject *from_contact(const hm_character_contact *contact, PyObject *body) {
    static hmpy_class record = {HMPY_WORLD_VALUES, "CharacterContact"}, side = {HMPY_WORLD_VALUES, "Side"};
    return HMPY_RECORD(&record, hmpy_enum(&side, contact->side), Py_NewRef(body),
                       hmpy_from_vec2(contact->surface.point), hmpy_from_vec2(contact->surface.normal),
                       contact->texel.x < 0 ? Py_NewRef(Py_None) : hmpy_from_texel(contact->texel));
}

static PyObject *contacts(character *self, PyObject *Py_UNUSED(unused)) {
    enum { USUAL_COUNT = 8 };
    int count = 0;
    hm_character_contact *items =
        check(self) ? hmpy_list_all(list_contacts, self, sizeof *items, USUAL_COUNT, &count) : NULL;
    if (!items)
        return NULL;
    for (int i = 0; i < count; i++)
        items[i].user_data = (uintptr_t)hmpy_from_body(self->body->world, items[i].surface.body);
    PyObject *list = PyList_New(0);
    for (int i = 0; i < count; i++) {
        PyObject *body = hmpy_body_at(items[i].user_data);
        if (list && body != Py_None) {
            PyObject *item = from_contact(&items[i], body);
            if (!item || PyList_Append(list, item) < 0)
                Py_CLEAR(list);
            Py_XDECREF(item);
        }
        Py_DECREF(body);
    }
    PyMem_Free(items);
    return list;
}

static PyObject *from_surface(const character *self, hm_surface surface) {
    static hmpy_class record = {HMPY_WORLD_VALUES, "Surface"};
    PyObject *body = hmpy_from_body(self->body->world, surface.body);
    if (body == Py_None)
        return body;
    return HMPY_RECORD(&record, body, hmpy_from_vec2(surface.point), hmpy_from_vec2(surface.normal));
}

static PyObject *get_body(character *self, void *Py_UNUSED(unused)) { return Py_NewRef((PyObject *)self->body); }

#define GETTER(name, result)                                                                                           \
    static PyObject *get_##name(character *self, void *Py_UNUSED(unused)) {                                            \
        if (!check(self))                                                                                              \
            return NULL;                                                                                               \
        hm_mover state = hm_character_state(BODY);                                                                     \
        return result;                                                                                                 \
    }

GETTER(velocity, hmpy_from_vec2(state.velocity))
GETTER(carried, hmpy_from_vec2(state.carried))
GETTER(on_floor, PyBool_FromLong(state.on_floor))
GETTER(on_wall, PyBool_FromLong(state.on_wall))
GETTER(on_ceiling, PyBool_FromLong(state.on_ceiling))
GETTER(stuck, PyBool_FromLong(state.stuck))
GETTER(floor, from_surface(self, state.floor))
GETTER(wall, from_surface(self, state.wall))
GETTER(ceiling, from_surface(self, state.ceiling))

static PyGetSetDef properties[] = {
    HMPY_READ(body, "The Body, which has its shape and position."),
    HMPY_READ(velocity, "That of its last move, less what surfaces stopped. Add gravity and jumps to it."),
    HMPY_READ(carried, "How far moving bodies carried and pushed it in the last step, in px."),
    HMPY_READ(on_floor, "Whether it stands on a floor."),
    HMPY_READ(on_wall, "Whether it met a wall in the last step."),
    HMPY_READ(on_ceiling, "Whether it met a ceiling in the last step."),
    HMPY_READ(stuck, "Whether it is crushed, or buried with no way out within max_push."),
    HMPY_READ(floor, "The Surface that it stands on. None if there is none, or its body has been destroyed."),
    HMPY_READ(wall, "As floor, for the last wall that it met in the last step."),
    HMPY_READ(ceiling, "As floor, for the last ceiling that it met in the last step."),
    {0},
};

static PyMethodDef methods[] = {
    HMPY_METHOD("move", move, "velocity, time_step",
                "Has the next step move it by velocity * time_step, sliding along what it meets."),
    HMPY_NOARGS("drop", drop, "Lets its next move fall through the one-way bodies that it stands on."),
    HMPY_NOARGS("contacts", contacts,
                "Each solid body that it met in the last step or now touches, once for each side."),
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc, "A body that the world's step moves and slides along solid ones, from Body.set_character()."},
    {Py_tp_dealloc, dealloc},
    {Py_tp_traverse, traverse},
    {Py_tp_repr, repr},
    {Py_tp_hash, hash},
    {Py_tp_richcompare, compare},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0},
};

bool hmpy_init_character(PyObject *module) {
    static PyType_Spec spec = {"hitmask.Character", sizeof(character), 0, HMPY_RESULT_TYPE | Py_TPFLAGS_HAVE_GC, slots};
    return (character_type = hmpy_add_type(module, &spec)) != NULL;
}
