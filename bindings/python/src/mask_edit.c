// Changing a Mask in place, and batches of such edits.
#include "mask.h"

PyObject *hmpy_change_or_raise(hm_status status, const hm_change *change, const char *invalid) {
    static hmpy_class record = {"hitmask._values", "Change"};
    if (status != HM_OK)
        return hmpy_raise(status, status == HM_INVALID_ARGUMENT ? invalid : NULL);
    return HMPY_RECORD(&record, PyLong_FromLongLong(change->count), hmpy_from_texel_rect(change->bounds));
}

static PyObject *set(PyObject *self, HMPY_PARAMETERS) {
    int x, y;
    bool solid = true;
    if (!HMPY_PARSE("set", 2, 3, HMPY_ARG(x), HMPY_ARG(y), HMPY_ARG(solid)))
        return NULL;
    return hmpy_none_or_raise(hm_mask_set(hmpy_mask_of(self), x, y, solid), NULL);
}

static PyObject *set_texels(PyObject *self, HMPY_PARAMETERS) {
    PyObject *texels;
    bool solid = true;
    if (!HMPY_PARSE("set_texels", 1, 2, HMPY_ARG(texels), HMPY_ARG(solid)))
        return NULL;
    int count;
    hm_texel *items = hmpy_to_new_array(texels, hmpy_to_texel, sizeof *items, &count);
    if (!items)
        return NULL;
    hm_change change;
    hm_status status = hm_mask_set_texels(hmpy_mask_of(self), items, count, solid, &change);
    PyMem_Free(items);
    return hmpy_change_or_raise(status, &change, NULL);
}

static PyObject *fill(PyObject *self, PyObject *Py_UNUSED(none)) {
    return hmpy_none_or_raise(hm_mask_fill(hmpy_mask_of(self)), NULL);
}

static PyObject *clear(PyObject *self, PyObject *Py_UNUSED(none)) {
    return hmpy_none_or_raise(hm_mask_clear(hmpy_mask_of(self)), NULL);
}

static PyObject *invert(PyObject *self, PyObject *Py_UNUSED(none)) {
    return hmpy_none_or_raise(hm_mask_invert(hmpy_mask_of(self)), NULL);
}

static PyObject *combine(PyObject *self, HMPY_PARAMETERS) {
    hm_mask *other;
    int dx = 0, dy = 0, mode = HM_COMBINE_OR;
    if (!HMPY_PARSE("combine", 1, 4, HMPY_ARG(other), HMPY_ARG(dx), HMPY_ARG(dy), HMPY_ARG(mode)))
        return NULL;
    hm_change change;
    hm_status status = hm_mask_combine(hmpy_mask_of(self), other, dx, dy, (hm_combine_mode)mode, &change);
    return hmpy_change_or_raise(status, &change, "the mode is not a hitmask.CombineMode");
}

static PyObject *paint(PyObject *self, bool solid, HMPY_PARAMETERS) {
    const hm_collider *brush, *placed = NULL;
    hm_mask *protect = NULL;
    if (!HMPY_PARSE(solid ? "add" : "carve", 1, 1, HMPY_ARG(brush), HMPY_ARG(placed), HMPY_ARG(protect)))
        return NULL;
    hm_change change;
    hm_status status = (solid ? hm_mask_add : hm_mask_carve)(hmpy_mask_of(self), placed, brush, protect, &change);
    return hmpy_change_or_raise(status, &change,
                                "brush and placed need finite poses with area, and placed must be of this mask");
}

static PyObject *carve(PyObject *self, HMPY_PARAMETERS) { return paint(self, false, args, nargs, kwnames); }

static PyObject *add(PyObject *self, HMPY_PARAMETERS) { return paint(self, true, args, nargs, kwnames); }

typedef struct batch {
    hmpy_borrower base;
    bool open;
} batch;

static PyTypeObject *batch_type;

static PyObject *new_batch(PyObject *owner, PyObject *Py_UNUSED(none)) {
    batch *self = hmpy_new_borrower(batch_type, Py_NewRef(owner));
    if (self)
        self->open = false;
    return (PyObject *)self;
}

static PyObject *batch_enter(batch *self, PyObject *Py_UNUSED(none)) {
    hm_status status = hm_mask_begin_edits(hmpy_mask_of(self->base.owner));
    if (status != HM_OK)
        return hmpy_raise(status, "the mask is in a batch already");
    self->open = true;
    return Py_NewRef(self->base.owner);
}

static void close_batch(batch *self) {
    if (self->open)
        hm_mask_end_edits(hmpy_mask_of(self->base.owner));
    self->open = false;
}

static PyObject *batch_exit(batch *self, PyObject *Py_UNUSED(exception)) {
    close_batch(self);
    Py_RETURN_NONE;
}

static void batch_dealloc(batch *self) {
    close_batch(self);
    hmpy_free_borrower((PyObject *)self);
}

bool hmpy_add_batch_type(PyObject *module) {
    static PyMethodDef methods[] = {
        HMPY_NOARGS("__enter__", batch_enter, "Starts the batch, and gives the mask."),
        {"__exit__", HMPY_CAST(batch_exit), METH_VARARGS, "Indexes what changed."},
        {0},
    };
    PyType_Slot slots[] = {{Py_tp_dealloc, batch_dealloc},
                           {Py_tp_traverse, hmpy_traverse_borrower},
                           {Py_tp_methods, methods},
                           {Py_tp_doc, "The context manager that Mask.batch() gives."},
                           {0}};
    batch_type = hmpy_add_type(
        module, &(PyType_Spec){"hitmask.Batch", sizeof(batch), 0, HMPY_RESULT_TYPE | Py_TPFLAGS_HAVE_GC, slots});
    return batch_type != NULL;
}

PyMethodDef hmpy_mask_edit_methods[] = {
    HMPY_METHOD("set", set, "x, y, solid=True",
                "Makes one texel solid or empty. One outside is ignored. For many, use set_texels() or batch()."),
    HMPY_METHOD("set_texels", set_texels, "texels, solid=True", "Sets many (x, y) as one edit, and gives the Change."),
    HMPY_NOARGS("fill", fill, "Makes every texel solid."),
    HMPY_NOARGS("clear", clear, "Makes every texel empty."),
    HMPY_NOARGS("invert", invert, "Makes every solid texel empty, and every empty one solid."),
    HMPY_METHOD("combine", combine, "other, dx=0, dy=0, mode=None",
                "Combines other into this mask, with its top-left corner at (dx, dy): by CombineMode.OR by default."),
    HMPY_METHOD("carve", carve, "brush, *, placed=None, protect=None",
                "Empties every texel that a Collider overlaps, and gives the Change.\n\n"
                "placed is a Collider of this mask that says where it is in the world. Without it, brush is in the "
                "mask's own texels. Texels that are solid in the mask protect are spared."),
    HMPY_METHOD("add", add, "brush, *, placed=None, protect=None", "As carve(), but makes the texels solid."),
    HMPY_NOARGS(
        "batch", new_batch,
        "A context manager within which many small edits are far quicker.\n\n"
        "get(), to_bits() and further edits see them at once. Until the block ends, other calls see the mask as "
        "empty, and a world that uses it refuses to step. Batches do not nest."),
    {0},
};
