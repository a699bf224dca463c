// The Mask type: its life, its properties, and overlap at whole-pixel offsets.
#include "mask.h"

#include <assert.h>

static PyObject *mask_new(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    if (type != hmpy_mask_type) // It is a base type only for hitmask.pygame.Mask, which has a tp_new of its own.
        return PyErr_Format(PyExc_TypeError, "hitmask.Mask is not for subclassing: keep one in an attribute");
    int width, height;
    bool solid = false;
    if (!HMPY_PARSE_NEW("Mask", 2, 2, HMPY_ARG(width), HMPY_ARG(height), HMPY_ARG(solid)))
        return NULL;
    hm_error error;
    hm_mask *mask = hm_mask_create_empty(width, height, NULL, &error);
    if (mask && solid)
        hm_mask_fill(mask);
    return hmpy_wrap_mask(mask, &error);
}

static void mask_dealloc(PyObject *self) {
    hm_mask_destroy(((hmpy_mask *)self)->mask);
    hmpy_free(self);
}

static PyObject *mask_repr(PyObject *self) {
    const hm_mask *mask = hmpy_mask_of(self);
    return PyUnicode_FromFormat("<hitmask.Mask %dx%d, %lld solid>", hm_mask_width(mask), hm_mask_height(mask),
                                (long long)hm_mask_count(mask));
}

/// Masks are equal if they wrap the same one. This needs no index.
static uintptr_t identity(PyObject *mask) { return (uintptr_t)((hmpy_mask *)mask)->mask; }

static PyObject *mask_compare(PyObject *self, PyObject *other, int operation) {
    if (!hmpy_is_mask(other) || (operation != Py_EQ && operation != Py_NE))
        Py_RETURN_NOTIMPLEMENTED;
    return PyBool_FromLong((identity(self) == identity(other)) == (operation == Py_EQ));
}

static Py_hash_t mask_hash(PyObject *self) { return (Py_hash_t)(identity(self) >> 4); }

static PyObject *copy(PyObject *self, PyObject *Py_UNUSED(none)) {
    hm_error error;
    return hmpy_wrap_mask(hm_mask_create_copy(hmpy_mask_of(self), NULL, &error), &error);
}

static PyObject *get(PyObject *self, HMPY_PARAMETERS) {
    int x, y;
    if (!HMPY_PARSE("get", 2, 2, HMPY_ARG(x), HMPY_ARG(y)))
        return NULL;
    return PyBool_FromLong(hm_mask_get(hmpy_mask_of(self), x, y));
}

typedef struct neighbor {
    hm_mask *other;
    int dx, dy;
} neighbor;

static bool parse_neighbor(const char *name, neighbor *b, HMPY_PARAMETERS) {
    *b = (neighbor){0};
    return HMPY_PARSE(name, 1, 3, HMPY_NAMED("other", b->other), HMPY_NAMED("dx", b->dx), HMPY_NAMED("dy", b->dy));
}

static PyObject *overlaps(PyObject *self, HMPY_PARAMETERS) {
    neighbor b;
    if (!parse_neighbor("overlaps", &b, args, nargs, kwnames))
        return NULL;
    return PyBool_FromLong(hm_mask_overlap(hmpy_mask_of(self), b.other, b.dx, b.dy));
}

static PyObject *overlap_count(PyObject *self, HMPY_PARAMETERS) {
    neighbor b;
    if (!parse_neighbor("overlap_count", &b, args, nargs, kwnames))
        return NULL;
    return PyLong_FromLongLong(hm_mask_overlap_count(hmpy_mask_of(self), b.other, b.dx, b.dy));
}

static PyObject *overlap_texel(PyObject *self, HMPY_PARAMETERS) {
    neighbor b;
    hm_texel texel;
    if (!parse_neighbor("overlap_texel", &b, args, nargs, kwnames))
        return NULL;
    bool hit = hm_mask_overlap_texel(hmpy_mask_of(self), b.other, b.dx, b.dy, &texel);
    return hit ? hmpy_from_texel(texel) : Py_NewRef(Py_None);
}

static PyObject *overlap_mask(PyObject *self, HMPY_PARAMETERS) {
    neighbor b;
    hm_error error;
    if (!parse_neighbor("overlap_mask", &b, args, nargs, kwnames))
        return NULL;
    return hmpy_wrap_mask(hm_mask_create_overlap(hmpy_mask_of(self), b.other, b.dx, b.dy, NULL, &error), &error);
}

static PyObject *get_width(PyObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromLong(hm_mask_width(hmpy_mask_of(self)));
}

static PyObject *get_height(PyObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromLong(hm_mask_height(hmpy_mask_of(self)));
}

static PyObject *get_size(PyObject *self, void *Py_UNUSED(closure)) {
    return Py_BuildValue("ii", hm_mask_width(hmpy_mask_of(self)), hm_mask_height(hmpy_mask_of(self)));
}

static PyObject *get_bounds(PyObject *self, void *Py_UNUSED(closure)) {
    return hmpy_from_texel_rect(hm_mask_bounds(hmpy_mask_of(self)));
}

static PyObject *get_count(PyObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromLongLong(hm_mask_count(hmpy_mask_of(self)));
}

static PyObject *get_memory(PyObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromSize_t(hm_mask_memory(hmpy_mask_of(self)));
}

static PyGetSetDef properties[] = {
    {"width", get_width, NULL, "The width in texels."},
    {"height", get_height, NULL, "The height in texels."},
    {"size", get_size, NULL, "(width, height). It never changes."},
    {"bounds", get_bounds, NULL, "The least TexelRect that holds every solid texel."},
    {"count", get_count, NULL, "How many texels are solid."},
    {"memory", get_memory, NULL, "How many bytes the mask holds."},
    {0},
};

static PyMethodDef methods[] = {
    HMPY_PLACE_METHODS("the mask's center"),
    HMPY_NOARGS("copy", copy, "A new mask with the same texels."),
    HMPY_METHOD("get", get, "x, y", "Whether a texel is solid. False outside the mask."),
    HMPY_METHOD("overlaps", overlaps, "other, dx=0, dy=0",
                "Whether any texel is solid in both, with other's top-left corner at (dx, dy) in this mask."),
    HMPY_METHOD("overlap_count", overlap_count, "other, dx=0, dy=0", "How many texels are solid in both."),
    HMPY_METHOD("overlap_texel", overlap_texel, "other, dx=0, dy=0",
                "A Texel of this mask that is solid in both, or None."),
    HMPY_METHOD("overlap_mask", overlap_mask, "other, dx=0, dy=0",
                "A mask of this one's size, of the texels that are solid in both."),
    {0},
};

static const char doc[] = "Mask(width, height, *, solid=False)\n--\n\n"
                          "Which texels of a picture are solid. Most masks come from Mask.from_image().\n\n"
                          "A mask can be edited, so it equals only itself. To compare texels, use to_bits().";

/// One table of all of Mask's methods, kept for ever.
static PyMethodDef *join_methods(void) {
    const PyMethodDef *tables[] = {methods,
                                   hmpy_mask_image_methods,
                                   hmpy_mask_edit_methods,
                                   hmpy_mask_derive_methods,
                                   hmpy_mask_outline_methods,
                                   hmpy_mask_tile_methods};
    static PyMethodDef joined[64];
    int count = 0;
    for (int i = 0; i < HMPY_COUNT(tables); i++) {
        for (const PyMethodDef *method = tables[i]; method->ml_name; method++) {
            assert(count + 1 < HMPY_COUNT(joined));
            joined[count++] = *method;
        }
    }
    return joined;
}

bool hmpy_init_masks(PyObject *module) {
    PyType_Slot slots[] = {{Py_tp_new, mask_new},
                           {Py_tp_dealloc, mask_dealloc},
                           {Py_tp_repr, mask_repr},
                           {Py_tp_richcompare, mask_compare},
                           {Py_tp_hash, mask_hash},
                           {Py_tp_getset, properties},
                           {Py_tp_methods, join_methods()},
                           {Py_tp_doc, (void *)doc},
                           {0}};
    hmpy_mask_type = hmpy_add_type(
        module, &(PyType_Spec){"hitmask.Mask", sizeof(hmpy_mask), 0, HMPY_FINAL_TYPE | Py_TPFLAGS_BASETYPE, slots});
    return hmpy_mask_type && hmpy_add_batch_type(module) && hmpy_add_piece_type(module) &&
           hmpy_add_shape_type(module) && hmpy_add_collider_type(module);
}
