// Hits: the core's array as a sequence of Hit, and as columns for the buffer protocol.
#include "world.h"

#include <stddef.h>
#include <string.h>

typedef struct hits {
    PyObject ob_base;
    hm_hit *items; ///< Each owns the wrapper that its user_data stands for.
    int count;
} hits;

typedef struct field {
    size_t offset;
    const char *format;
    Py_ssize_t item_size, width;
} field;

/// What a memoryview of one field refers to.
typedef struct column {
    PyVarObject ob_base;
    const field *field;
    Py_ssize_t shape[2], strides[2];
    double items[];
} column;

static PyTypeObject *hits_type, *column_type;

PyObject *hmpy_from_hit(const hm_hit *hit) {
    static hmpy_class record = {HMPY_WORLD_VALUES, "Hit"};
    PyObject *body = Py_NewRef(hmpy_body_at(hit->user_data));
    return HMPY_RECORD(&record, PyLong_FromLong(hit->index), body, hmpy_from_impact(&hit->impact));
}

PyObject *hmpy_list_hits(hmpy_lister *list, const void *query, int capacity) {
    int was_collecting = PyGC_Disable(); // The query is complete, so no finalizer may change the world now.
    hits *self = (hits *)PyType_GenericAlloc(hits_type, 0);
    if (was_collecting)
        PyGC_Enable();
    int count = 0;
    if (!self || !(self->items = hmpy_list_all(list, query, sizeof(hm_hit), capacity, &count))) {
        Py_XDECREF((PyObject *)self);
        return NULL;
    }
    for (; self->count < count; self->count++)
        Py_INCREF(hmpy_body_at(self->items[self->count].user_data));
    return (PyObject *)self;
}

static int traverse(hits *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    for (int i = 0; i < self->count; i++)
        Py_VISIT(hmpy_body_at(self->items[i].user_data));
    return 0;
}

static void dealloc(hits *self) {
    PyObject_GC_UnTrack(self);
    for (int i = 0; i < self->count; i++)
        Py_DECREF(hmpy_body_at(self->items[i].user_data));
    PyMem_Free(self->items);
    hmpy_free((PyObject *)self);
}

static PyObject *repr(hits *self) { return PyUnicode_FromFormat("<Hits: %d>", self->count); }

static Py_ssize_t length(hits *self) { return self->count; }

static PyObject *item(hits *self, Py_ssize_t index) {
    if (index < 0 || index >= self->count)
        return PyErr_Format(PyExc_IndexError, "there are only %d hits", self->count);
    return hmpy_from_hit(&self->items[index]);
}

static PyObject *get_bodies(hits *self, void *Py_UNUSED(unused)) {
    PyObject *list = PyList_New(self->count);
    for (int i = 0; list && i < self->count; i++)
        PyList_SetItem(list, i, Py_NewRef(hmpy_body_at(self->items[i].user_data)));
    return list;
}

/// A view of a packed copy, which so keeps no body alive and suits every consumer of buffers.
static PyObject *get_column(hits *self, void *closure) {
    const field *f = closure;
    size_t row_size = (size_t)(f->item_size * f->width);
    column *c = (column *)PyType_GenericAlloc(column_type, (Py_ssize_t)(self->count * row_size));
    if (!c)
        return NULL;
    c->field = f;
    c->shape[0] = self->count, c->shape[1] = f->width;
    c->strides[0] = (Py_ssize_t)row_size, c->strides[1] = f->item_size;
    for (int i = 0; i < self->count; i++)
        memcpy((char *)c->items + i * row_size, (char *)&self->items[i] + f->offset, row_size);
    PyObject *view = PyMemoryView_FromObject((PyObject *)c);
    Py_DECREF(c);
    return view;
}

static int export_column(column *self, Py_buffer *view, int flags) {
    if (PyBuffer_FillInfo(view, (PyObject *)self, self->items, self->shape[0] * self->strides[0], true, flags) < 0)
        return -1;
    if ((flags & PyBUF_RECORDS_RO) == PyBUF_RECORDS_RO) {
        view->format = (char *)self->field->format, view->itemsize = self->field->item_size;
        view->ndim = self->field->width > 1 ? 2 : 1, view->shape = self->shape, view->strides = self->strides;
    }
    return 0;
}

static field indices = {offsetof(hm_hit, index), "i", sizeof(int), 1};
static field times = {offsetof(hm_hit, impact.time), "d", sizeof(double), 1};
static field points = {offsetof(hm_hit, impact.point), "d", sizeof(double), 2};
static field normals = {offsetof(hm_hit, impact.normal), "d", sizeof(double), 2};

static PyGetSetDef properties[] = {
    {"bodies", (getter)get_bodies, NULL, "A list of each hit's body.", NULL},
    {"indices", (getter)get_column, NULL, "Each hit's bullet, as a memoryview of ints.", &indices},
    {"times", (getter)get_column, NULL, "Each hit's time of impact, as a memoryview of doubles.", &times},
    {"points", (getter)get_column, NULL, "Each hit's point, as a memoryview of shape (n, 2).", &points},
    {"normals", (getter)get_column, NULL, "Each hit's normal, as a memoryview of shape (n, 2).", &normals},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc, "A sequence of Hit, by bullet and then by time.\n\n"
                "Its columns suit numpy, with no loop: alive[hits.indices] = False."},
    {Py_tp_dealloc, dealloc},
    {Py_tp_traverse, traverse},
    {Py_tp_repr, repr},
    {Py_tp_iter, PySeqIter_New},
    {Py_sq_length, length},
    {Py_sq_item, item},
    {Py_tp_getset, properties},
    {0},
};

bool hmpy_init_hits(PyObject *module) {
    static PyType_Slot column_slots[] = {{Py_tp_dealloc, hmpy_free}, {Py_bf_getbuffer, export_column}, {0}};
    static PyType_Spec column_spec = {"hitmask._Column", sizeof(column), 1, HMPY_RESULT_TYPE, column_slots};
    static PyType_Spec spec = {"hitmask.Hits", sizeof(hits), 0, HMPY_RESULT_TYPE | Py_TPFLAGS_HAVE_GC, slots};
    return (column_type = (PyTypeObject *)PyType_FromSpec(&column_spec)) && (hits_type = hmpy_add_type(module, &spec));
}
