// World and Body. The core's user data of each body is the address of its wrapper, which the world's roster keeps
// alive for as long as the core can give it back.
//
// Making a Python object or dropping a reference can run any Python code, which may change the world. So each call
// converts its arguments, then uses the core and takes references to the bodies in its answer, and only then builds.
#pragma once

#include "objects.h"

typedef struct hmpy_body hmpy_body;

/// The Python side of a world's state.
typedef struct hmpy_roster {
    hmpy_body **bodies; ///< Owned. The living, and then those whose END events the next step may report.
    Py_ssize_t live_count, count, capacity;
    uint64_t step;    ///< How many steps have been taken.
    PyObject *events; ///< A tuple of the last step's, in the core's order, or NULL.
} hmpy_roster;

typedef struct hmpy_world {
    PyObject ob_base;
    hm_world *core;
    hmpy_roster roster;
} hmpy_world;

struct hmpy_body {
    PyObject ob_base;
    hmpy_world *world;
    hm_body id;
    Py_ssize_t place; ///< In the roster, or -1 if it is not alive. The id cannot tell: a restore gives ids out again.
    /// A tuple of the user data alone, or NULL. Python frees nested tuples without deep recursion, and so a long
    /// chain of bodies too.
    PyObject *box;
    uint64_t birth_step;
    hmpy_body *first_part, *next_part; ///< Borrowed. The core destroys parts without saying which.
    hmpy_body **link;                  ///< What points to this part in that list, or NULL.
    hmpy_body *next_unseen;            ///< For hmpy_roster_remove().
};

extern PyTypeObject *hmpy_body_type;

// ---- roster.c. Only remove and release can run Python code, and they do so last.

bool hmpy_roster_reserve(hmpy_roster *r, Py_ssize_t count);
void hmpy_roster_add(hmpy_roster *r, hmpy_body *body);    ///< Into room that was reserved.
void hmpy_roster_remove(hmpy_roster *r, hmpy_body *body); ///< With its parts.
void hmpy_roster_disown(const hmpy_roster *r);            ///< Marks its bodies as destroyed.
void hmpy_roster_adopt(const hmpy_roster *r);             ///< Marks its bodies as alive, once the core has them again.
bool hmpy_roster_copy(hmpy_roster *copy, const hmpy_roster *r, Py_ssize_t first); ///< Without the bodies before first.
void hmpy_roster_release(hmpy_roster r);
int hmpy_roster_traverse(const hmpy_roster *r, visitproc visit, void *arg);
void hmpy_link_part(hmpy_body *part, hmpy_body *parent); ///< parent may be NULL.

// ---- Bodies.

/// The wrapper that the core's user data stands for, borrowed.
static inline PyObject *hmpy_body_at(uint64_t user_data) {
    return (PyObject *)(uintptr_t)user_data; // NOLINT(performance-no-int-to-ptr)
}

/// Borrowed. NULL, with no exception, if the body does not exist.
static inline hmpy_body *hmpy_find_body(const hmpy_world *world, hm_body id) {
    return (hmpy_body *)hmpy_body_at(hm_body_user_data(world->core, id));
}

/// A new reference to a body, or to None if it does not exist.
static inline PyObject *hmpy_from_body(const hmpy_world *world, hm_body id) {
    PyObject *body = (PyObject *)hmpy_find_body(world, id);
    return Py_NewRef(body ? body : Py_None);
}

/// Comes before each use of a body in the core.
static inline bool hmpy_check_alive(const hmpy_body *body) {
    hmpy_index_masks();
    if (body->place < 0)
        hmpy_raise(HM_STALE_BODY, "the body has been destroyed");
    return body->place >= 0;
}

static inline bool hmpy_check_world(const hmpy_body *body, const hmpy_world *world) {
    if (body->world != world)
        hmpy_raise(HM_INVALID_ARGUMENT, "the body belongs to another world");
    return body->world == world;
}

static inline bool hmpy_is_character(const hmpy_body *body) {
    return hm_character_state(body->world->core, body->id).shape.kind != HM_SHAPE_NONE;
}

hmpy_converter hmpy_to_body;   ///< hmpy_body *, borrowed.
hmpy_converter hmpy_to_group;  ///< uint64_t.
hmpy_converter hmpy_to_layer;  ///< int, from 0 to HM_LAYER_COUNT - 1.
hmpy_converter hmpy_to_layers; ///< uint64_t of HM_LAYER() bits, from a layer or an iterable of them.

/// The keywords that say which bodies a query sees.
typedef struct hmpy_filter {
    hm_filter core;
    hmpy_body *ignore;
} hmpy_filter;

// clang-format off
#define HMPY_FILTER_ARGS(filter)                                                                                       \
    {"layers", hmpy_to_layers, &(filter).core.layers}, {"ignore", hmpy_to_body, &(filter).ignore},                     \
    {"ignore_group", hmpy_to_group, &(filter).core.group}
// clang-format on
#define HMPY_FILTER_TEXT "layers=None, ignore=None, ignore_group=0"

/// Completes the core's filter, after the last argument has been converted.
bool hmpy_finish_filter(hmpy_filter *filter, const hmpy_world *world);

/// Asks the core for a list, and returns how long all of it is.
typedef int hmpy_lister(const void *query, void *items, int capacity);

/// The whole of such a list, to free with PyMem_Free(). capacity is a guess.
void *hmpy_list_all(hmpy_lister *list, const void *context, size_t item_size, int capacity, int *count);

// ---- Results.

PyObject *hmpy_from_events(hm_events events); ///< A tuple. It runs no Python code unless it fails.
PyObject *hmpy_from_hit(const hm_hit *hit);
PyObject *hmpy_list_hits(hmpy_lister *list, const void *query, int capacity); ///< A Hits.

// ---- Methods of World and Body that have files of their own.

typedef PyObject *hmpy_world_method(hmpy_world *self, HMPY_PARAMETERS);
hmpy_world_method hmpy_create_body, hmpy_move_bodies, hmpy_cast_bullets, hmpy_restore, hmpy_pick, hmpy_world_overlap,
    hmpy_world_raycast, hmpy_raycast_all, hmpy_world_sweep, hmpy_sweep_all, hmpy_nearest, hmpy_world_surface_normal;
PyObject *hmpy_get_bodies(hmpy_world *self, void *unused);
PyObject *hmpy_snapshot(hmpy_world *self, PyObject *unused);
PyObject *hmpy_set_character(hmpy_body *self, HMPY_PARAMETERS);
PyObject *hmpy_get_character(hmpy_body *self, void *unused);
extern PyGetSetDef hmpy_body_properties[];

extern PyTypeObject *hmpy_world_type;
bool hmpy_init_body(PyObject *module);
bool hmpy_init_event(PyObject *module);
bool hmpy_init_hits(PyObject *module);
bool hmpy_init_snapshot(PyObject *module);
bool hmpy_init_character(PyObject *module);

/// Converts the value that a property's setter is given, and returns as a setter does.
static inline int hmpy_assign(PyObject *value, hmpy_converter *convert, void *out) {
    if (!value)
        PyErr_SetString(PyExc_AttributeError, "this property cannot be deleted");
    return value && convert(value, out) ? 0 : -1;
}

/// Entries of a table of properties, whose functions are get_NAME and set_NAME.
// clang-format off
#define HMPY_READ(name, doc) {#name, (getter)get_##name, NULL, doc, NULL}
#define HMPY_WRITE(name, doc) {#name, (getter)get_##name, (setter)set_##name, doc, NULL}
// clang-format on

#define HMPY_WORLD_VALUES "hitmask._world_values"
#define HMPY_BAD_MOVE "a move must be finite, and a character takes only Character.move()"
