// The properties of Body.
#include "world.h"

static PyObject *get_valid(hmpy_body *self, void *Py_UNUSED(unused)) { return PyBool_FromLong(self->place >= 0); }

static PyObject *get_id(hmpy_body *self, void *Py_UNUSED(unused)) { return PyLong_FromUnsignedLongLong(self->id.id); }

static PyObject *get_world(hmpy_body *self, void *Py_UNUSED(unused)) { return Py_NewRef((PyObject *)self->world); }

static PyObject *get_user_data(hmpy_body *self, void *Py_UNUSED(unused)) {
    return Py_NewRef(self->box ? PyTuple_GetItem(self->box, 0) : Py_None);
}

static int set_user_data(hmpy_body *self, PyObject *value, void *Py_UNUSED(unused)) {
    PyObject *box = PyTuple_Pack(1, value ? value : Py_None);
    if (!box)
        return -1;
    PyObject *old = self->box;
    self->box = box;
    Py_XDECREF(old);
    return 0;
}

static PyObject *from_event(const hmpy_world *world, const hm_event *event) {
    if (!event || !world->roster.events)
        Py_RETURN_NONE;
    return Py_XNewRef(PyTuple_GetItem(world->roster.events, event - hm_world_events(world->core).items));
}

static PyObject *from_motion(hm_motion motion) {
    static hmpy_class record = {HMPY_WORLD_VALUES, "Motion"};
    return HMPY_RECORD(&record, hmpy_from_vec2(motion.shift), PyFloat_FromDouble(motion.turn));
}

static PyObject *from_pose(hm_pose pose) { return hmpy_from_pose(&pose); }

static PyObject *from_collider(hm_collider collider) { return hmpy_wrap_collider(&collider, NULL); }

#define BODY self->world->core, self->id

/// Defines the getter of a property that only a living body has.
#define GETTER(name, result)                                                                                           \
    static PyObject *get_##name(hmpy_body *self, void *Py_UNUSED(unused)) {                                            \
        return hmpy_check_alive(self) ? (result) : NULL;                                                               \
    }

GETTER(x, PyFloat_FromDouble(hm_body_pose(BODY).position.x))
GETTER(y, PyFloat_FromDouble(hm_body_pose(BODY).position.y))
GETTER(position, hmpy_from_vec2(hm_body_pose(BODY).position))
GETTER(angle, PyFloat_FromDouble(hm_body_pose(BODY).angle))
GETTER(pose, from_pose(hm_body_pose(BODY)))
GETTER(local_pose, from_pose(hm_body_local_pose(BODY)))
GETTER(scale, hmpy_from_vec2(hm_body_local_pose(BODY).scale))
GETTER(shape, hmpy_wrap_shape(hm_body_shape(BODY), NULL))
GETTER(collider, from_collider(hm_body_collider(BODY)))
GETTER(motion, from_motion(hm_body_motion(BODY)))
GETTER(layer, PyLong_FromLong(hm_body_layer(BODY)))
GETTER(group, PyLong_FromUnsignedLongLong(hm_body_group(BODY)))
GETTER(enabled, PyBool_FromLong(hm_body_is_enabled(BODY)))
GETTER(parent, hmpy_from_body(self->world, hm_body_parent(BODY)))
GETTER(top_event, from_event(self->world, hm_body_top_event(BODY)))
GETTER(first_event, from_event(self->world, hm_body_first_event(BODY)))

static bool convert_value(hmpy_body *self, PyObject *value, hmpy_converter *convert, void *out) {
    return hmpy_assign(value, convert, out) == 0 && hmpy_check_alive(self);
}

static int check_set(hm_status status) {
    if (status != HM_OK)
        hmpy_raise(status, "a body cannot have a NaN, an infinity or a negative size");
    return status == HM_OK ? 0 : -1;
}

#define SETTER(name, type, convert, function)                                                                          \
    static int set_##name(hmpy_body *self, PyObject *value, void *Py_UNUSED(unused)) {                                 \
        type converted;                                                                                                \
        return convert_value(self, value, convert, &converted) ? check_set(function(BODY, converted)) : -1;            \
    }

SETTER(scale, hm_vec2, hmpy_to_scale, hm_body_set_scale)
SETTER(shape, hm_shape, hmpy_to_shape, hm_body_set_shape)
SETTER(layer, int, hmpy_to_layer, hm_body_set_layer)
SETTER(group, uint64_t, hmpy_to_group, hm_body_set_group)
SETTER(enabled, bool, hmpy_to_bool, hm_body_set_enabled)

PyGetSetDef hmpy_body_properties[] = {
    HMPY_READ(valid, "Whether the body exists, enabled or not."),
    HMPY_READ(id, "Its number, which orders results. The same calls give the same ids on every machine."),
    HMPY_READ(world, "The World that made it."),
    HMPY_WRITE(user_data, "Any object of the game's, such as the sprite."),
    HMPY_READ(x, "position.x."),
    HMPY_READ(y, "position.y."),
    HMPY_READ(position, "Where its pivot is in the world, without its pending move."),
    HMPY_READ(angle, "Its angle in the world, in radians."),
    HMPY_READ(pose, "Its position, angle and scale in the world."),
    HMPY_READ(local_pose, "Its pose in its parent's space, or else in the world."),
    HMPY_WRITE(scale, "Its own scale, apart from any parent's. Setting it acts at once: see scale_to()."),
    HMPY_WRITE(shape, "Its Shape. Set a Shape or a Mask, as for a new frame of animation: a pending move stays."),
    HMPY_READ(collider, "Its shape where it now is, for the pair queries."),
    HMPY_READ(motion, "How it moved in the last step."),
    HMPY_WRITE(layer, "From 0 to 63. On a change, its overlapping pairs END and BEGIN anew."),
    HMPY_WRITE(group, "Bodies that share a group ignore one another. 0 is no group."),
    HMPY_WRITE(enabled, "A disabled body still moves, but no rule, query or bullet sees it or its parts."),
    HMPY_READ(parent, "The body that it is a part of, or None."),
    HMPY_READ(top_event, "Of its BEGIN and STAY events in the last step, the first under the earliest rule, or None."),
    HMPY_READ(first_event, "As top_event, but the earliest in time: what stops a shot."),
    {"character", (getter)hmpy_get_character, NULL, "Its Character, or None: see set_character().", NULL},
    {0},
};
