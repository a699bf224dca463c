// The engine of GroupSweep: a world with a body for each sprite of two groups.
#include "sprite.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

/// A body's layer is the set of groups that its sprite is in.
enum { IN_A = 1, IN_B = 2, IN_BOTH = IN_A | IN_B };

/// A sprite's place in one call's list, which holds group a and then group b.
typedef struct member {
    hmpy_sprite sprite;
    hm_body body;
    int layer;         ///< 0 for the second place of a sprite that is in both groups.
    int rank_in_b;     ///< Breaks ties in time, as pygame's loop over b does.
    double time_spent; ///< When dokill took it, or INFINITY.
    bool taken;        ///< dokillb has given it to a sprite of a.
    PyObject *met;     ///< Its list in the result.
} member;

typedef struct hit {
    double time;
    int a, b, rank_in_b; ///< a and b index the members.
    int event;
    bool swapped; ///< The event has them the other way round.
} hit;

typedef struct sprite_world {
    PyObject ob_base;
    hm_world *world;
    PyObject *bodies;  ///< A dict from sprite to body id.
    PyObject *sprites; ///< The last call's list, as a tuple.
    hit *hits;         ///< The last call's.
    int hit_count;
    /// A body's user data is this plus its member's index. It rises with each call, so a smaller one marks a body
    /// that the call has not seen.
    uint64_t first_data;
    bool busy; ///< A sprite's own code could otherwise call back in mid-step.
} sprite_world;

static bool succeeded(hm_status status) { return status == HM_OK || hmpy_raise(status, NULL); }

static bool enter(sprite_world *self) {
    if (self->busy) {
        PyErr_SetString(PyExc_RuntimeError, "this GroupSweep is already in a call");
        return false;
    }
    self->busy = true;
    return true;
}

static PyObject *leave(sprite_world *self, PyObject *result) {
    self->busy = false;
    return result;
}

/// A new body has no shape, which tells move() that it has no path yet.
static bool find_body(sprite_world *self, PyObject *sprite, hm_body *body) {
    PyObject *id = PyDict_GetItemWithError(self->bodies, sprite);
    *body = (hm_body){id ? PyLong_AsUnsignedLongLong(id) : 0};
    if (hm_body_is_valid(self->world, *body))
        return true;
    if (PyErr_Occurred())
        return false;
    hm_error error;
    *body = hm_body_create(self->world, NULL, &error);
    id = body->id ? PyLong_FromUnsignedLongLong(body->id) : hmpy_raise_error(&error);
    bool stored = id && PyDict_SetItem(self->bodies, sprite, id) == 0;
    if (!stored)
        hm_body_destroy(self->world, *body);
    Py_XDECREF(id);
    return stored;
}

static bool move(hm_world *world, hm_body body, const hmpy_sprite *sprite, bool jump) {
    hm_shape shape;
    hm_pose pose;
    if (!hmpy_resolve_sprite(sprite, &shape, &pose))
        return false;
    jump |= hm_body_shape(world, body).kind == HM_SHAPE_NONE;
    if (!succeeded(hm_body_set_shape(world, body, shape)))
        return false;
    if (jump) // In two calls, since a teleport refuses a scale of 0.
        return succeeded(hm_body_teleport(world, body, &(hm_pose){pose.position, pose.angle, {1, 1}})) &&
               succeeded(hm_body_set_scale(world, body, pose.scale));
    hm_vec2 was = hm_body_pose(world, body).scale;
    if (was.x != pose.scale.x || was.y != pose.scale.y) {
        // A flip happens at once, and only the size is swept.
        hm_vec2 flipped = {copysign(was.x, pose.scale.x), copysign(was.y, pose.scale.y)};
        if (!succeeded(hm_body_set_scale(world, body, flipped)) ||
            !succeeded(hm_body_scale_to(world, body, pose.scale)))
            return false;
    }
    return succeeded(hm_body_move_to(world, body, pose.position, pose.angle));
}

/// Drops the sprites that this call has not seen.
static bool prune(sprite_world *self) {
    PyObject *gone = PyList_New(0), *sprite, *id;
    bool pruned = gone != NULL;
    for (Py_ssize_t at = 0; pruned && PyDict_Next(self->bodies, &at, &sprite, &id);) {
        hm_body body = {PyLong_AsUnsignedLongLong(id)};
        if (hm_body_user_data(self->world, body) < self->first_data) {
            hm_body_destroy(self->world, body);
            pruned = PyList_Append(gone, sprite) == 0;
        }
    }
    for (Py_ssize_t i = 0; pruned && i < PyList_Size(gone); i++)
        pruned = PyDict_DelItem(self->bodies, PyList_GetItem(gone, i)) == 0;
    Py_XDECREF(gone);
    return pruned;
}

/// Reads every sprite and finds its body. Nothing moves yet, so a bad sprite loses no other's path.
static bool enroll(sprite_world *self, member *members, int count, int a_end, int b_start) {
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        PyObject *sprite = PyTuple_GetItem(self->sprites, i);
        member *each = &members[i];
        if (!find_body(self, sprite, &each->body))
            return false;
        uint64_t data = hm_body_user_data(self->world, each->body);
        if (data >= self->first_data) {
            each = &members[data - self->first_data];
        } else {
            if (!hmpy_read_sprite(sprite, &each->sprite))
                return false;
            hm_body_set_user_data(self->world, each->body, self->first_data + (uint64_t)i);
            each->time_spent = INFINITY;
            distinct++;
        }
        each->layer |= (i < a_end ? IN_A : 0) | (i >= b_start ? IN_B : 0);
        each->rank_in_b = i;
    }
    return PyDict_Size(self->bodies) == distinct || prune(self);
}

static bool step(hm_world *world, const member *members, int count) {
    for (const member *each = members; each < members + count; each++) {
        if (!each->layer)
            continue;
        if (hm_body_layer(world, each->body) != each->layer)
            hm_body_set_layer(world, each->body, each->layer);
        if (!move(world, each->body, &each->sprite, false))
            return false;
    }
    return succeeded(hm_world_step(world));
}

static int compare_hits(const void *left, const void *right) {
    const hit *p = left, *q = right;
    return p->time != q->time ? (p->time < q->time ? -1 : 1) : p->a != q->a ? p->a - q->a : p->rank_in_b - q->rank_in_b;
}

/// Lists the step's meetings in the order that they happened. Two sprites that are each in both groups meet twice.
static bool list_hits(sprite_world *self, const member *members) {
    hm_events events = hm_world_events(self->world);
    hit *hits = PyMem_Realloc(self->hits, 2 * (size_t)events.count * sizeof *hits);
    if (!hits)
        return PyErr_NoMemory();
    self->hits = hits;
    for (int i = 0; i < events.count; i++) {
        const hm_event *event = &events.items[i];
        if (event->phase == HM_PHASE_END)
            continue;
        assert(event->a_data >= self->first_data && event->b_data >= self->first_data);
        int a = (int)(event->a_data - self->first_data), b = (int)(event->b_data - self->first_data);
        hits[self->hit_count++] = (hit){event->impact.time, a, b, members[b].rank_in_b, i, false};
        if (members[a].layer == IN_BOTH && members[b].layer == IN_BOTH)
            hits[self->hit_count++] = (hit){event->impact.time, b, a, members[a].rank_in_b, i, true};
    }
    qsort(hits, (size_t)self->hit_count, sizeof *hits, compare_hits);
    return true;
}

/// Keeps the hits that dokill leaves. At equal times it is as pygame's loops: a sprite of a meets all that it
/// overlaps, and a sprite of b goes to the first that meets it.
static void spend(sprite_world *self, member *members, bool dokilla, bool dokillb) {
    int kept = 0;
    for (int i = 0; i < self->hit_count; i++) {
        hit each = self->hits[i];
        member *a = &members[each.a], *b = &members[each.b];
        if (a->time_spent < each.time || b->time_spent < each.time || b->taken)
            continue;
        // The body goes too, so that a sprite that is used again does not fly back from where it died.
        if (dokilla) {
            a->time_spent = each.time;
            hm_body_destroy(self->world, a->body);
        }
        if (dokillb) {
            b->time_spent = each.time;
            b->taken = true;
            hm_body_destroy(self->world, b->body);
        }
        self->hits[kept++] = each;
    }
    self->hit_count = kept;
}

static PyObject *gather(sprite_world *self, member *members) {
    PyObject *result = PyDict_New();
    for (int i = 0; result && i < self->hit_count; i++) {
        const hit *each = &self->hits[i];
        PyObject **met = &members[each->a].met;
        if ((!*met &&
             (!(*met = PyList_New(0)) || PyDict_SetItem(result, PyTuple_GetItem(self->sprites, each->a), *met) < 0)) ||
            PyList_Append(*met, PyTuple_GetItem(self->sprites, each->b)) < 0)
            Py_CLEAR(result);
    }
    return result;
}

static PyObject *collide(PyObject *object, HMPY_PARAMETERS) {
    sprite_world *self = (sprite_world *)object;
    PyObject *sprites;
    int a_end, b_start;
    bool dokilla, dokillb;
    if (!HMPY_PARSE("collide", 5, 5, HMPY_ARG(sprites), HMPY_ARG(a_end), HMPY_ARG(b_start), HMPY_ARG(dokilla),
                    HMPY_ARG(dokillb)) ||
        !enter(self))
        return NULL;
    self->hit_count = 0;
    Py_CLEAR(self->sprites);
    if (!(self->sprites = PySequence_Tuple(sprites)))
        return leave(self, NULL);
    if (PyTuple_Size(self->sprites) > HM_MAX_BODIES)
        return leave(self, hmpy_raise(HM_OVER_LIMIT, "too many sprites"));
    int count = (int)PyTuple_Size(self->sprites);
    member *members = PyMem_Calloc((size_t)count, sizeof *members);
    if (!members)
        return leave(self, PyErr_NoMemory());

    PyObject *result = NULL;
    if (enroll(self, members, count, a_end, b_start) && step(self->world, members, count) && list_hits(self, members)) {
        spend(self, members, dokilla, dokillb);
        result = gather(self, members);
    }
    self->first_data += (uint64_t)count;
    for (int i = 0; i < count; i++) {
        Py_XDECREF(members[i].sprite.mask);
        Py_XDECREF(members[i].met);
    }
    PyMem_Free(members);
    return leave(self, result);
}

static PyObject *teleport(PyObject *object, PyObject *sprite_object) {
    sprite_world *self = (sprite_world *)object;
    hmpy_sprite sprite;
    hm_body body;
    if (!enter(self))
        return NULL;
    bool moved = hmpy_read_sprite(sprite_object, &sprite) && find_body(self, sprite_object, &body) &&
                 move(self->world, body, &sprite, true);
    Py_XDECREF(sprite.mask);
    return leave(self, moved ? Py_NewRef(Py_None) : NULL);
}

static PyObject *impacts(PyObject *object, PyObject *Py_UNUSED(unused)) {
    sprite_world *self = (sprite_world *)object;
    if (!enter(self))
        return NULL;
    PyObject *result = PyDict_New();
    for (int i = 0; result && i < self->hit_count; i++) {
        const hit *each = &self->hits[i];
        hm_impact impact = hm_world_events(self->world).items[each->event].impact;
        if (each->swapped) {
            impact.normal = (hm_vec2){0 - impact.normal.x, 0 - impact.normal.y};
            impact.texel = (hm_texel){-1, -1};
        }
        PyObject *pair =
            PyTuple_Pack(2, PyTuple_GetItem(self->sprites, each->a), PyTuple_GetItem(self->sprites, each->b));
        PyObject *value = pair ? hmpy_from_impact(&impact) : NULL;
        if (!value || PyDict_SetItem(result, pair, value) < 0)
            Py_CLEAR(result);
        Py_XDECREF(pair);
        Py_XDECREF(value);
    }
    return leave(self, result);
}

static PyObject *create(PyTypeObject *type, PyObject *Py_UNUSED(args), PyObject *Py_UNUSED(kwargs)) {
    static const int rules[][2] = {{IN_A, IN_B}, {IN_A, IN_BOTH}, {IN_BOTH, IN_B}, {IN_BOTH, IN_BOTH}};
    sprite_world *self = (sprite_world *)PyType_GenericAlloc(type, 0);
    if (!self)
        return NULL;
    self->first_data = 1;
    self->world = hm_world_create(NULL, NULL);
    self->bodies = PyDict_New();
    bool made = self->bodies && (self->world || PyErr_NoMemory());
    for (int i = 0; i < HMPY_COUNT(rules) && made; i++)
        made = succeeded(hm_world_add_rule(self->world, rules[i][0], rules[i][1], 0));
    if (!made)
        Py_CLEAR(self);
    return (PyObject *)self;
}

/// There is no tp_clear: a cycle through the sprites also passes through their own attributes, which have one.
static int traverse(PyObject *object, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE(object));
    Py_VISIT(((sprite_world *)object)->bodies);
    Py_VISIT(((sprite_world *)object)->sprites);
    return 0;
}

static void destroy(PyObject *object) {
    sprite_world *self = (sprite_world *)object;
    PyObject_GC_UnTrack(self);
    hm_world_destroy(self->world);
    Py_XDECREF(self->bodies);
    Py_XDECREF(self->sprites);
    PyMem_Free(self->hits);
    hmpy_free(object);
}

static PyMethodDef methods[] = {
    HMPY_METHOD("collide", collide, "sprites, a_end, b_start, dokilla, dokillb",
                "Sweeps sprites[:a_end] against sprites[b_start:]. The caller kills them."),
    {"teleport", teleport, METH_O, "teleport($self, sprite, /)\n--\n\nStarts a sprite's next path where it is."},
    HMPY_NOARGS("impacts", impacts, "The Impact of each pair in the last result."),
    {0},
};

bool hmpy_add_sprite_world(PyObject *module) {
    PyType_Slot slots[] = {
        {Py_tp_new, create}, {Py_tp_dealloc, destroy}, {Py_tp_traverse, traverse}, {Py_tp_methods, methods}, {0},
    };
    PyType_Spec spec = {"hitmask._sprites.SpriteWorld", sizeof(sprite_world), 0, HMPY_FINAL_TYPE | Py_TPFLAGS_HAVE_GC,
                        slots};
    return hmpy_add_type(module, &spec) != NULL;
}
