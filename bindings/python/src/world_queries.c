// The queries of World.
#include "world.h"

#include <math.h>

enum { USUAL_COUNT = 64 };

typedef struct query {
    const hmpy_world *world;
    hmpy_filter filter;
    hm_vec2 start, end;
    const hm_collider *collider;
    hm_motion motion;
} query;

static query new_query(const hmpy_world *world) { return (query){world, {hm_default_filter(), NULL}}; }

void *hmpy_list_all(hmpy_lister *list, const void *context, size_t item_size, int capacity, int *count) {
    for (;; capacity = *count) {
        void *items = (size_t)capacity <= PY_SSIZE_T_MAX / item_size ? PyMem_Malloc(capacity * item_size) : NULL;
        if (!items)
            return PyErr_NoMemory();
        *count = list(context, items, capacity);
        if (*count <= capacity)
            return items;
        PyMem_Free(items);
    }
}

static PyObject *list_bodies(hmpy_lister *list, query *q, int capacity) {
    int count = 0;
    // Made first, since only making a list can start the collector.
    PyObject *bodies = PyList_New(0);
    hm_body *ids = bodies && hmpy_finish_filter(&q->filter, q->world)
                       ? hmpy_list_all(list, q, sizeof *ids, capacity, &count)
                       : NULL;
    bool listed = ids != NULL;
    for (int i = 0; listed && i < count; i++)
        listed = PyList_Append(bodies, (PyObject *)hmpy_find_body(q->world, ids[i])) == 0;
    PyMem_Free(ids);
    if (!listed)
        Py_CLEAR(bodies);
    return bodies;
}

static int list_every_body(const void *context, void *items, int capacity) {
    return hm_world_bodies(((const query *)context)->world->core, items, capacity);
}

PyObject *hmpy_get_bodies(hmpy_world *self, void *Py_UNUSED(unused)) {
    query q = new_query(self);
    return list_bodies(list_every_body, &q, (int)self->roster.live_count);
}

static int list_picked(const void *context, void *items, int capacity) {
    const query *q = context;
    return hm_world_pick(q->world->core, q->start, &q->filter.core, items, capacity);
}

PyObject *hmpy_pick(hmpy_world *self, HMPY_PARAMETERS) {
    query q = new_query(self);
    if (!HMPY_PARSE("pick", 1, 1, HMPY_NAMED("point", q.start), HMPY_FILTER_ARGS(q.filter)))
        return NULL;
    return list_bodies(list_picked, &q, USUAL_COUNT);
}

static int list_overlapped(const void *context, void *items, int capacity) {
    const query *q = context;
    return hm_world_overlap(q->world->core, q->collider, &q->filter.core, items, capacity);
}

PyObject *hmpy_world_overlap(hmpy_world *self, HMPY_PARAMETERS) {
    query q = new_query(self);
    if (!HMPY_PARSE("overlap", 1, 1, HMPY_NAMED("collider", q.collider), HMPY_FILTER_ARGS(q.filter)))
        return NULL;
    return list_bodies(list_overlapped, &q, USUAL_COUNT);
}

static bool parse_ray(const char *function, query *q, HMPY_PARAMETERS) {
    return HMPY_PARSE(function, 2, 2, HMPY_NAMED("start", q->start), HMPY_NAMED("end", q->end),
                      HMPY_FILTER_ARGS(q->filter)) &&
           hmpy_finish_filter(&q->filter, q->world);
}

static bool parse_sweep(const char *function, query *q, HMPY_PARAMETERS) {
    return HMPY_PARSE(function, 2, 3, HMPY_NAMED("collider", q->collider), HMPY_NAMED("shift", q->motion.shift),
                      HMPY_NAMED("turn", q->motion.turn), HMPY_FILTER_ARGS(q->filter)) &&
           hmpy_finish_filter(&q->filter, q->world);
}

PyObject *hmpy_world_raycast(hmpy_world *self, HMPY_PARAMETERS) {
    query q = new_query(self);
    hm_hit hit;
    if (!parse_ray("raycast", &q, args, nargs, kwnames))
        return NULL;
    bool met = hm_world_raycast(self->core, q.start, q.end, &q.filter.core, &hit);
    return met ? hmpy_from_hit(&hit) : Py_NewRef(Py_None);
}

PyObject *hmpy_world_sweep(hmpy_world *self, HMPY_PARAMETERS) {
    query q = new_query(self);
    hm_hit hit;
    if (!parse_sweep("sweep", &q, args, nargs, kwnames))
        return NULL;
    bool met = hm_world_sweep(self->core, q.collider, &q.motion, &q.filter.core, &hit);
    return met ? hmpy_from_hit(&hit) : Py_NewRef(Py_None);
}

static PyObject *list_hits(hmpy_lister *list, const query *q) {
    PyObject *hits = hmpy_list_hits(list, q, USUAL_COUNT);
    PyObject *result = hits ? PySequence_List(hits) : NULL;
    Py_XDECREF(hits);
    return result;
}

static int list_ray_hits(const void *context, void *items, int capacity) {
    const query *q = context;
    return hm_world_raycast_all(q->world->core, q->start, q->end, &q->filter.core, items, capacity);
}

PyObject *hmpy_raycast_all(hmpy_world *self, HMPY_PARAMETERS) {
    query q = new_query(self);
    return parse_ray("raycast_all", &q, args, nargs, kwnames) ? list_hits(list_ray_hits, &q) : NULL;
}

static int list_sweep_hits(const void *context, void *items, int capacity) {
    const query *q = context;
    return hm_world_sweep_all(q->world->core, q->collider, &q->motion, &q->filter.core, items, capacity);
}

PyObject *hmpy_sweep_all(hmpy_world *self, HMPY_PARAMETERS) {
    query q = new_query(self);
    return parse_sweep("sweep_all", &q, args, nargs, kwnames) ? list_hits(list_sweep_hits, &q) : NULL;
}

static PyObject *from_nearby(const hm_nearby *items, int count) {
    static hmpy_class record = {HMPY_WORLD_VALUES, "Nearby"};
    for (int i = 0; i < count; i++)
        Py_INCREF(hmpy_body_at(items[i].user_data));
    PyObject *list = PyList_New(0);
    for (int i = 0; i < count; i++) {
        PyObject *body = hmpy_body_at(items[i].user_data);
        PyObject *item = list ? HMPY_RECORD(&record, Py_NewRef(body), PyFloat_FromDouble(items[i].distance),
                                            hmpy_from_vec2(items[i].point))
                              : NULL;
        if (!item || PyList_Append(list, item) < 0)
            Py_CLEAR(list);
        Py_XDECREF(item);
        Py_DECREF(body);
    }
    return list;
}

PyObject *hmpy_nearest(hmpy_world *self, HMPY_PARAMETERS) {
    query q = new_query(self);
    double limit = INFINITY;
    int64_t count = 1;
    if (!HMPY_PARSE("nearest", 1, 2, HMPY_NAMED("collider", q.collider), HMPY_ARG(limit), HMPY_ARG(count),
                    HMPY_FILTER_ARGS(q.filter)) ||
        !hmpy_finish_filter(&q.filter, self))
        return NULL;
    if (count < 0)
        return hmpy_raise(HM_INVALID_ARGUMENT, "count cannot be negative");
    int capacity = (int)Py_MIN(count, self->roster.live_count);
    hm_nearby *items = PyMem_Malloc(capacity * sizeof *items);
    if (!items)
        return PyErr_NoMemory();
    int found = hm_world_nearest(self->core, q.collider, limit, &q.filter.core, items, capacity);
    PyObject *list = from_nearby(items, found);
    PyMem_Free(items);
    return list;
}

PyObject *hmpy_world_surface_normal(hmpy_world *self, HMPY_PARAMETERS) {
    query q = new_query(self);
    double radius;
    if (!HMPY_PARSE("surface_normal", 2, 2, HMPY_NAMED("point", q.start), HMPY_ARG(radius),
                    HMPY_FILTER_ARGS(q.filter)) ||
        !hmpy_finish_filter(&q.filter, self))
        return NULL;
    return hmpy_from_vec2(hm_world_surface_normal(self->core, q.start, radius, &q.filter.core));
}
