// Body: its lifetime, moves and parts.
#include "world.h"

PyTypeObject *hmpy_body_type;

#define BAD_POSE "a pose must be finite, and its scale cannot be (0, 0)"

bool hmpy_to_body(PyObject *object, void *out) {
    if (!Py_IS_TYPE(object, hmpy_body_type))
        return hmpy_raise_type("a Body", object) != NULL;
    *(hmpy_body **)out = (hmpy_body *)object;
    return true;
}

PyObject *hmpy_create_body(hmpy_world *self, HMPY_PARAMETERS) {
    hm_body_def def = hm_default_body_def();
    PyObject *user_data = NULL;
    bool enabled = true;
    if (!HMPY_PARSE("create_body", 1, 5, HMPY_NAMED("shape", def.shape), HMPY_NAMED("x", def.pose.position.x),
                    HMPY_NAMED("y", def.pose.position.y), HMPY_NAMED("angle", def.pose.angle),
                    {"scale", hmpy_to_scale, &def.pose.scale}, {"layer", hmpy_to_layer, &def.layer},
                    HMPY_ARG(user_data), {"group", hmpy_to_group, &def.group}, HMPY_ARG(enabled)))
        return NULL;
    if (def.pose.scale.x == 0 && def.pose.scale.y == 0)
        return hmpy_raise(HM_INVALID_ARGUMENT, BAD_POSE);
    hmpy_body *body = (hmpy_body *)PyType_GenericAlloc(hmpy_body_type, 0);
    if (!body)
        return NULL;
    body->world = (hmpy_world *)Py_NewRef((PyObject *)self), body->place = -1;
    def.user_data = (uintptr_t)body, def.disabled = !enabled;
    if ((!user_data || (body->box = PyTuple_Pack(1, user_data))) &&
        hmpy_roster_reserve(&self->roster, self->roster.count + 1)) {
        hm_error error;
        body->id = hm_body_create(self->core, &def, &error), body->birth_step = self->roster.step;
        if (body->id.id) {
            hmpy_roster_add(&self->roster, body);
            return (PyObject *)body;
        }
        hmpy_raise_error(&error);
    }
    Py_DECREF(body);
    return NULL;
}

static int traverse(hmpy_body *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->world);
    Py_VISIT(self->box);
    return 0;
}

static int clear(hmpy_body *self) {
    Py_CLEAR(self->box);
    return 0;
}

static void dealloc(hmpy_body *self) {
    PyObject_GC_UnTrack(self);
    clear(self);
    Py_XDECREF((PyObject *)self->world);
    hmpy_free((PyObject *)self);
}

static PyObject *repr(hmpy_body *self) {
    unsigned long long id = self->id.id;
    if (self->place < 0)
        return PyUnicode_FromFormat("<Body %llu, destroyed>", id);
    hm_vec2 position = hm_body_pose(self->world->core, self->id).position;
    char text[128];
    PyOS_snprintf(text, sizeof text, "<Body %llu at (%g, %g) on layer %d>", id, position.x, position.y,
                  hm_body_layer(self->world->core, self->id));
    return PyUnicode_FromString(text);
}

static PyObject *destroy(hmpy_body *self, PyObject *Py_UNUSED(unused)) {
    if (!hmpy_check_alive(self))
        return NULL;
    hm_status status = hm_body_destroy(self->world->core, self->id);
    if (status == HM_OK)
        hmpy_roster_remove(&self->world->roster, self);
    return hmpy_none_or_raise(status, NULL);
}

/// An argument whose default is not a constant.
typedef struct optional {
    bool given;
    hm_vec2 value; ///< A number is in x.
} optional;

static bool to_number(PyObject *object, void *out) {
    return ((optional *)out)->given = hmpy_to_double(object, &((optional *)out)->value.x);
}

static bool to_scale(PyObject *object, void *out) {
    return ((optional *)out)->given = hmpy_to_scale(object, &((optional *)out)->value);
}

static PyObject *move_to(hmpy_body *self, HMPY_PARAMETERS) {
    double x, y;
    optional angle = {0};
    if (!HMPY_PARSE("move_to", 2, 3, HMPY_ARG(x), HMPY_ARG(y), {"angle", to_number, &angle}) || !hmpy_check_alive(self))
        return NULL;
    hm_world *world = self->world->core;
    double end = angle.given ? angle.value.x : hm_body_local_pose(world, self->id).angle;
    return hmpy_none_or_raise(hm_body_move_to(world, self->id, (hm_vec2){x, y}, end), HMPY_BAD_MOVE);
}

static PyObject *move_by(hmpy_body *self, HMPY_PARAMETERS) {
    double dx, dy, turn = 0;
    if (!HMPY_PARSE("move_by", 2, 3, HMPY_ARG(dx), HMPY_ARG(dy), HMPY_ARG(turn)) || !hmpy_check_alive(self))
        return NULL;
    hm_status status = hm_body_move_by(self->world->core, self->id, (hm_vec2){dx, dy}, turn);
    return hmpy_none_or_raise(status, status == HM_OVER_LIMIT ? "a step allows at most 100 turns" : HMPY_BAD_MOVE);
}

static PyObject *scale_to(hmpy_body *self, HMPY_PARAMETERS) {
    hm_vec2 scale;
    if (!HMPY_PARSE("scale_to", 1, 1, {"scale", hmpy_to_scale, &scale}) || !hmpy_check_alive(self))
        return NULL;
    return hmpy_none_or_raise(hm_body_scale_to(self->world->core, self->id, scale),
                              "a swept scale must be finite and keep its signs, and a character cannot have one");
}

static PyObject *move_to_transform(hmpy_body *self, HMPY_PARAMETERS) {
    hm_transform transform;
    if (!HMPY_PARSE("move_to_transform", 1, 1, HMPY_ARG(transform)) || !hmpy_check_alive(self))
        return NULL;
    return hmpy_none_or_raise(hm_body_move_to_transform(self->world->core, self->id, &transform), HMPY_BAD_MOVE);
}

static PyObject *teleport(hmpy_body *self, HMPY_PARAMETERS) {
    double x, y;
    optional angle = {0}, scale = {0};
    if (!HMPY_PARSE("teleport", 2, 4, HMPY_ARG(x), HMPY_ARG(y), {"angle", to_number, &angle},
                    {"scale", to_scale, &scale}) ||
        !hmpy_check_alive(self))
        return NULL;
    hm_pose old = hm_body_local_pose(self->world->core, self->id);
    hm_pose pose = {{x, y}, angle.given ? angle.value.x : old.angle, scale.given ? scale.value : old.scale};
    return hmpy_none_or_raise(hm_body_teleport(self->world->core, self->id, &pose), BAD_POSE);
}

static PyObject *teleport_transform(hmpy_body *self, HMPY_PARAMETERS) {
    hm_transform transform;
    if (!HMPY_PARSE("teleport_transform", 1, 1, HMPY_ARG(transform)) || !hmpy_check_alive(self))
        return NULL;
    return hmpy_none_or_raise(hm_body_teleport_transform(self->world->core, self->id, &transform),
                              "a matrix must be finite");
}

static PyObject *attach(hmpy_body *self, HMPY_PARAMETERS) {
    hmpy_body *parent;
    optional x = {0}, y = {0}, angle = {0}, scale = {.value = {1, 1}};
    if (!HMPY_PARSE("attach", 1, 5, {"parent", hmpy_to_body, &parent}, {"x", to_number, &x}, {"y", to_number, &y},
                    {"angle", to_number, &angle}, {"scale", to_scale, &scale}) ||
        !hmpy_check_world(parent, self->world) || !hmpy_check_alive(self) || !hmpy_check_alive(parent))
        return NULL;
    bool is_placed = x.given || y.given || angle.given || scale.given;
    hm_pose local = {{x.value.x, y.value.x}, angle.value.x, scale.value};
    hm_status status = hm_body_attach(self->world->core, self->id, parent->id, is_placed ? &local : NULL);
    if (status == HM_OK)
        hmpy_link_part(self, parent);
    return hmpy_none_or_raise(status, status == HM_OVER_LIMIT
                                          ? "a part can be at most 8 attachments from its root"
                                          : "a part cannot be a character or its own ancestor, and needs a valid pose");
}

static PyObject *detach(hmpy_body *self, PyObject *Py_UNUSED(unused)) {
    if (!hmpy_check_alive(self))
        return NULL;
    hm_status status = hm_body_detach(self->world->core, self->id);
    if (status == HM_OK)
        hmpy_link_part(self, NULL);
    return hmpy_none_or_raise(status, NULL);
}

static PyObject *collider_at(hmpy_body *self, HMPY_PARAMETERS) {
    double time;
    if (!HMPY_PARSE("collider_at", 1, 1, HMPY_ARG(time)) || !hmpy_check_alive(self))
        return NULL;
    hm_collider collider = hm_body_collider_at(self->world->core, self->id, time);
    return hmpy_wrap_collider(&collider, NULL);
}

static PyObject *clear_character(hmpy_body *self, PyObject *Py_UNUSED(unused)) {
    if (!hmpy_check_alive(self))
        return NULL;
    return hmpy_none_or_raise(hm_body_clear_character(self->world->core, self->id), NULL);
}

static PyMethodDef methods[] = {
    HMPY_NOARGS("destroy", destroy,
                "Removes the body and its parts. The pairs that they overlap in END at the next step."),
    HMPY_METHOD("move_to", move_to, "x, y, angle=None",
                "Has the next step sweep the body to this pose, turning the shorter way. None keeps the angle."),
    HMPY_METHOD("move_by", move_by, "dx, dy, turn=0.0", "Adds to the move that the next step sweeps."),
    HMPY_METHOD("scale_to", scale_to, "scale",
                "Has the next step sweep the scale to this. An axis may start or end at 0, but not change sign."),
    HMPY_METHOD("move_to_transform", move_to_transform, "transform", "As move_to(), to a matrix."),
    HMPY_METHOD("teleport", teleport, "x, y, angle=None, scale=None",
                "Places the body at once, with no sweep, and cancels its move. None keeps the angle or the scale."),
    HMPY_METHOD("teleport_transform", teleport_transform, "transform", "As teleport(), by a matrix."),
    HMPY_METHOD("attach", attach, "parent, x=None, y=None, angle=None, scale=None",
                "Makes the body a part of parent, at a pose in the parent's space. With no pose it stays put.\n\n"
                "Its moves are from now on in that space too. The bodies of one tree ignore one another."),
    HMPY_NOARGS("detach", detach, "Leaves a part where it is in the world, with no parent."),
    HMPY_METHOD("collider_at", collider_at, "time", "The shape where it was at a time from 0 to 1 in the last step."),
    HMPY_METHOD("set_character", hmpy_set_character,
                "*, up=None, max_slope=None, step_height=4.0, snap_distance=4.0, roughness=1.0, max_push=32.0, "
                "corner_correction=0.0, one_way_layers=(), " HMPY_FILTER_TEXT,
                "Makes the body a character, or replaces all its settings, and returns the Character.\n\n"
                "up is (0, -1) by default; with (0, 0), for a top-down game, every surface is a wall. max_slope is\n"
                "the steepest floor in radians, 50 degrees by default. It walks up ledges of step_height px and down\n"
                "drops of snap_distance, smooths over stair steps of roughness, is pushed at most max_push out of\n"
                "what buries it, and slips round corners by corner_correction. The bodies on layers are solid to it,\n"
                "so leave out coins and triggers. Those also on one_way_layers only hold it up."),
    HMPY_NOARGS("clear_character", clear_character, "Makes a character a plain body again, where it is."),
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc,
     "A shape and a pose in a world, from World.create_body(). Every result names it by this same object.\n\n"
     "Once it is destroyed, all but valid, id, world and user_data raise StaleBodyError."},
    {Py_tp_dealloc, dealloc},
    {Py_tp_traverse, traverse},
    {Py_tp_clear, clear},
    {Py_tp_repr, repr},
    {Py_tp_methods, methods},
    {Py_tp_getset, hmpy_body_properties},
    {0},
};

bool hmpy_init_body(PyObject *module) {
    static PyType_Spec spec = {"hitmask.Body", sizeof(hmpy_body), 0, HMPY_RESULT_TYPE | Py_TPFLAGS_HAVE_GC, slots};
    return (hmpy_body_type = hmpy_add_type(module, &spec)) != NULL;
}
