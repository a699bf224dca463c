// The wrappers that a world or a snapshot keeps alive.
#include "world.h"

#include <assert.h>

bool hmpy_roster_reserve(hmpy_roster *r, Py_ssize_t count) {
    if (count <= r->capacity)
        return true;
    hmpy_body **bodies = PyMem_Realloc(r->bodies, 2 * (size_t)count * sizeof(hmpy_body *));
    if (!bodies)
        return PyErr_NoMemory(), false;
    r->bodies = bodies, r->capacity = 2 * count;
    return true;
}

static void put(hmpy_roster *r, hmpy_body *body, Py_ssize_t place) { r->bodies[body->place = place] = body; }

void hmpy_roster_add(hmpy_roster *r, hmpy_body *body) {
    assert(r->count < r->capacity);
    Py_INCREF((PyObject *)body);
    if (r->live_count < r->count)
        r->bodies[r->count] = r->bodies[r->live_count];
    r->count++;
    put(r, body, r->live_count++);
}

void hmpy_link_part(hmpy_body *part, hmpy_body *parent) {
    if (part->link) {
        *part->link = part->next_part;
        if (part->next_part)
            part->next_part->link = part->link;
    }
    part->link = parent ? &parent->first_part : NULL;
    part->next_part = parent ? parent->first_part : NULL;
    if (part->next_part)
        part->next_part->link = &part->next_part;
    if (parent)
        parent->first_part = part;
}

/// Moves a tree out of the living. Those that no step has seen leave the roster, and are chained onto unseen.
static void retire(hmpy_roster *r, hmpy_body *body, hmpy_body **unseen) {
    while (body->first_part)
        retire(r, body->first_part, unseen);
    hmpy_link_part(body, NULL);
    put(r, r->bodies[--r->live_count], body->place);
    body->place = -1;
    r->bodies[r->live_count] = body;
    if (body->birth_step == r->step) {
        r->bodies[r->live_count] = r->bodies[--r->count];
        body->next_unseen = *unseen, *unseen = body;
    }
}

void hmpy_roster_remove(hmpy_roster *r, hmpy_body *body) {
    hmpy_body *unseen = NULL;
    retire(r, body, &unseen);
    while (unseen) {
        hmpy_body *next = unseen->next_unseen;
        Py_DECREF((PyObject *)unseen);
        unseen = next;
    }
}

void hmpy_roster_disown(const hmpy_roster *r) {
    for (Py_ssize_t i = 0; i < r->live_count; i++) {
        hmpy_body *body = r->bodies[i];
        body->place = -1, body->link = NULL, body->first_part = body->next_part = NULL;
    }
}

void hmpy_roster_adopt(const hmpy_roster *r) {
    for (Py_ssize_t i = 0; i < r->live_count; i++) {
        hmpy_body *body = r->bodies[i];
        body->place = i;
        hmpy_link_part(body, hmpy_find_body(body->world, hm_body_parent(body->world->core, body->id)));
    }
}

bool hmpy_roster_copy(hmpy_roster *copy, const hmpy_roster *r, Py_ssize_t first) {
    *copy = (hmpy_roster){0};
    if (!hmpy_roster_reserve(copy, r->count - first))
        return false;
    for (Py_ssize_t i = first; i < r->count; i++)
        copy->bodies[copy->count++] = (hmpy_body *)Py_NewRef((PyObject *)r->bodies[i]);
    copy->live_count = r->live_count - first, copy->step = r->step, copy->events = Py_XNewRef(r->events);
    return true;
}

void hmpy_roster_release(hmpy_roster r) {
    for (Py_ssize_t i = 0; i < r.count; i++)
        Py_DECREF((PyObject *)r.bodies[i]);
    PyMem_Free(r.bodies);
    Py_XDECREF(r.events);
}

int hmpy_roster_traverse(const hmpy_roster *r, visitproc visit, void *arg) {
    for (Py_ssize_t i = 0; i < r->count; i++)
        Py_VISIT(r->bodies[i]);
    Py_VISIT(r->events);
    return 0;
}
