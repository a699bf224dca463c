// The calls of World that take arrays: many moves, and bullets.
#include "rows.h"
#include "world.h"

#include <math.h>

/// Whether an array, if it was given, has a row for each of count things.
static bool check_count(const char *name, const hmpy_rows *rows, Py_ssize_t count, const char *things) {
    if (!rows->items || rows->count == count)
        return true;
    char message[128];
    PyOS_snprintf(message, sizeof message, "%s has %d rows, for %lld %s", name, rows->count, (long long)count, things);
    return hmpy_raise(HM_INVALID_ARGUMENT, message) != NULL;
}

static bool to_tuple(PyObject *object, void *out) { return (*(PyObject **)out = PySequence_Tuple(object)) != NULL; }

static bool check_move(const hmpy_world *world, PyObject *object, hm_vec2 position, double angle) {
    hmpy_body *body;
    if (!hmpy_to_body(object, &body) || !hmpy_check_world(body, world) || !hmpy_check_alive(body))
        return false;
    if (isfinite(position.x) && isfinite(position.y) && isfinite(angle) && !hmpy_is_character(body))
        return true;
    return hmpy_raise(HM_INVALID_ARGUMENT, HMPY_BAD_MOVE) != NULL;
}

/// As hm_world_move_bodies(), but in doubles.
static PyObject *move_all(hmpy_world *world, PyObject *bodies, const hm_vec2 *positions, const double *angles) {
    Py_ssize_t count = PyTuple_Size(bodies);
    for (Py_ssize_t i = 0; i < count; i++)
        if (!check_move(world, PyTuple_GetItem(bodies, i), positions[i], angles ? angles[i] : 0))
            return NULL;
    hm_status status = HM_OK;
    for (Py_ssize_t i = 0; i < count && status == HM_OK; i++) {
        hm_body id = ((hmpy_body *)PyTuple_GetItem(bodies, i))->id;
        double angle = angles ? angles[i] : hm_body_local_pose(world->core, id).angle;
        status = hm_body_move_to(world->core, id, positions[i], angle);
    }
    return hmpy_none_or_raise(status, NULL);
}

PyObject *hmpy_move_bodies(hmpy_world *self, HMPY_PARAMETERS) {
    PyObject *bodies = NULL, *result = NULL;
    hmpy_rows positions = {HMPY_DOUBLE, 2}, angles = {HMPY_DOUBLE, 1};
    if (HMPY_PARSE("move_bodies", 2, 3, {"bodies", to_tuple, &bodies}, {"positions", hmpy_to_rows, &positions},
                   {"angles", hmpy_to_rows, &angles}) &&
        check_count("positions", &positions, PyTuple_Size(bodies), "bodies") &&
        check_count("angles", &angles, PyTuple_Size(bodies), "bodies"))
        result = move_all(self, bodies, positions.items, angles.items);
    PyMem_Free(positions.items);
    PyMem_Free(angles.items);
    Py_XDECREF(bodies);
    return result;
}

typedef struct volley {
    const hmpy_world *world;
    hmpy_filter filter;
    hmpy_rows starts, ends, radii, groups;
    hm_bullets bullets;
    hm_bullet_options options;
} volley;

static bool to_radius(PyObject *object, void *out) {
    volley *v = out;
    return PySequence_Check(object) ? hmpy_to_rows(object, &v->radii) : hmpy_to_double(object, &v->bullets.radius);
}

static int list_bullet_hits(const void *query, void *items, int capacity) {
    const volley *v = query;
    return hm_world_cast_bullets_with(v->world->core, &v->bullets, &v->options, &v->filter.core, items, capacity);
}

static PyObject *cast(volley *v) {
    hm_bullets *b = &v->bullets;
    b->count = v->starts.count;
    if (!check_count("ends", &v->ends, b->count, "starts") || !check_count("radius", &v->radii, b->count, "starts") ||
        !check_count("groups", &v->groups, b->count, "starts") || !hmpy_finish_filter(&v->filter, v->world))
        return NULL;
    if (!(b->radius >= 0 && isfinite(b->radius)) || b->pierce < 0)
        return hmpy_raise(HM_INVALID_ARGUMENT, "radius and pierce must be finite, and not negative");
    b->from_x = v->starts.items, b->from_y = b->from_x + (b->count > 0);
    b->to_x = v->ends.items, b->to_y = b->to_x + (b->count > 0);
    b->from_stride = b->to_stride = 2 * sizeof(float);
    v->options.radii = v->radii.items, v->options.groups = v->groups.items;
    return hmpy_list_hits(list_bullet_hits, v, b->pierce ? 2 * b->count : b->count);
}

PyObject *hmpy_cast_bullets(hmpy_world *self, HMPY_PARAMETERS) {
    volley v = {self, {hm_default_filter(), NULL}, {HMPY_FLOAT, 2}, {HMPY_FLOAT, 2}, {HMPY_FLOAT, 1}, {HMPY_UINT64, 1}};
    PyObject *hits = NULL;
    if (HMPY_PARSE("cast_bullets", 2, 3, {"starts", hmpy_to_rows, &v.starts}, {"ends", hmpy_to_rows, &v.ends},
                   {"radius", to_radius, &v}, HMPY_NAMED("pierce", v.bullets.pierce),
                   {"groups", hmpy_to_rows, &v.groups}, {"stop_layers", hmpy_to_layers, &v.options.stop_layers},
                   HMPY_NAMED("skip_started_inside", v.options.skip_started_inside), HMPY_FILTER_ARGS(v.filter)))
        hits = cast(&v);
    PyMem_Free(v.starts.items);
    PyMem_Free(v.ends.items);
    PyMem_Free(v.radii.items);
    PyMem_Free(v.groups.items);
    return hits;
}
