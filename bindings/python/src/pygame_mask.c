// The type hitmask.pygame.Mask, its simplest methods, and the module.
#include "pygame.h"

PyTypeObject *hmpy_pg_mask_type;

/// What a Mask holds until __init__ gives it a size. It is 0 x 0 and never freed, so a collider may borrow it.
static hm_mask *no_mask;

/// source is NULL, or a mask of this size to copy.
static hm_mask *allocate(int width, int height, const hm_mask *source) {
    hm_error error;
    hm_mask *mask = hm_mask_allocate_batched(width, height, source, &error);
    if (!mask)
        hmpy_raise_error(&error);
    return mask;
}

static hmpy_mask *new_object(PyTypeObject *type) {
    return type == hmpy_pg_mask_type ? PyObject_New(hmpy_mask, type) : (hmpy_mask *)PyType_GenericAlloc(type, 0);
}

/// Takes over mask, and passes on a failure.
static PyObject *wrap(PyTypeObject *type, hm_mask *mask) {
    hmpy_mask *self = mask ? new_object(type) : NULL;
    if (self)
        self->mask = mask, self->is_private = true;
    else
        hm_mask_destroy(mask);
    return (PyObject *)self;
}

PyObject *hmpy_pg_new_mask(int width, int height) { return wrap(hmpy_pg_mask_type, allocate(width, height, NULL)); }

static PyObject *mask_new(PyTypeObject *type, PyObject *Py_UNUSED(args), PyObject *Py_UNUSED(kwargs)) {
    hmpy_mask *self = new_object(type);
    if (self)
        self->mask = no_mask, self->is_private = true;
    return (PyObject *)self;
}

static void mask_dealloc(PyObject *self) {
    if (hmpy_pg_bits(self) != no_mask)
        hm_mask_destroy(hmpy_pg_bits(self));
    if (!Py_IS_TYPE(self, hmpy_pg_mask_type)) {
        hmpy_free(self);
        return;
    }
    PyObject_Free(self);
    Py_DECREF(hmpy_pg_mask_type);
}

static int mask_init(PyObject *object, PyObject *args, PyObject *kwargs) {
    PyObject *given[2] = {0};
    hm_texel size;
    bool fill = false;
    if (!kwargs && Py_SIZE(args) == 1)
        given[0] = PyTuple_GetItem(args, 0);
    else if (!hmpy_gather_new(HMPY_SIGNATURE("Mask", 1, 2, {"size"}, {"fill"}), given, args, kwargs))
        return -1;
    if ((given[1] && !hmpy_to_bool(given[1], &fill)) || !hmpy_pg_read_pair(given[0], "size", &size))
        return -1;
    if (size.x < 0 || size.y < 0) {
        PyErr_SetString(PyExc_ValueError, "cannot create mask with negative size");
        return -1;
    }
    hmpy_mask *self = (hmpy_mask *)object;
    if (self->mask == no_mask) {
        hm_mask *mask = allocate(size.x, size.y, NULL);
        if (!mask)
            return -1;
        self->mask = mask, self->is_private = true;
    } else if (size.x == self->mask->width && size.y == self->mask->height) {
        hm_mask_clear(hmpy_pg_edit(object));
    } else {
        PyErr_SetString(PyExc_ValueError, "a mask cannot change its size");
        return -1;
    }
    if (fill)
        hm_mask_fill(self->mask);
    return 0;
}

static PyObject *mask_repr(PyObject *self) {
    return PyUnicode_FromFormat("<Mask(%dx%d)>", hmpy_pg_bits(self)->width, hmpy_pg_bits(self)->height);
}

static PyObject *copy_bits(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    const hm_mask *mask = hmpy_pg_bits(self);
    return wrap(Py_TYPE(self), allocate(mask->width, mask->height, mask));
}

static PyObject *copy(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    return Py_IS_TYPE(self, hmpy_pg_mask_type) ? copy_bits(self, NULL) : PyObject_CallMethod(self, "__copy__", NULL);
}

static PyObject *refuse_pickle(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    return PyErr_Format(PyExc_TypeError, "cannot pickle %R: use copy(), or to_bits()", Py_TYPE(self));
}

static PyObject *get_size(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    return hmpy_pg_new_pair(hmpy_pg_bits(self)->width, hmpy_pg_bits(self)->height);
}

static PyObject *get_rect(PyObject *self, HMPY_PARAMETERS) {
    if (nargs)
        return PyErr_Format(PyExc_TypeError, "get_rect only supports keyword arguments");
    PyObject *rect = hmpy_pg_new_rect((hm_texel_rect){0, 0, hmpy_pg_bits(self)->width, hmpy_pg_bits(self)->height});
    for (Py_ssize_t i = 0; rect && kwnames && i < Py_SIZE(kwnames); i++)
        if (PyObject_SetAttr(rect, PyTuple_GetItem(kwnames, i), args[i]) < 0)
            Py_CLEAR(rect);
    return rect;
}

static PyObject *get_at(PyObject *self, HMPY_PARAMETERS) {
    PyObject *given[1] = {0};
    if (!HMPY_PG_GATHER("get_at", 1, {"pos"}))
        return NULL;
    hm_texel at;
    if (!hmpy_pg_read_position(given[0], self, &at))
        return NULL;
    return PyLong_FromLong(hm_mask_get(hmpy_pg_bits(self), at.x, at.y));
}

static PyObject *set_at(PyObject *self, HMPY_PARAMETERS) {
    PyObject *given[2] = {0};
    if (!HMPY_PG_GATHER("set_at", 1, {"pos"}, {"value"}))
        return NULL;
    hm_texel at;
    int value = 1;
    if ((given[1] && !hmpy_pg_read_int(given[1], &value)) || !hmpy_pg_read_position(given[0], self, &at))
        return NULL;
    hm_mask_set(hmpy_pg_edit(self), at.x, at.y, value);
    Py_RETURN_NONE;
}

static PyObject *fill(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    hm_mask_fill(hmpy_pg_edit(self));
    Py_RETURN_NONE;
}

static PyObject *clear(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    hm_mask_clear(hmpy_pg_edit(self));
    Py_RETURN_NONE;
}

static PyObject *invert(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    hm_mask_invert(hmpy_pg_edit(self));
    Py_RETURN_NONE;
}

int64_t hmpy_pg_count_texels(const hm_mask *mask) {
    hm_span area = hm_live_bounds(mask);
    return mask->batch.is_open && area.right ? HM_DISPATCH(hm_count_shared)(mask, area, mask, 0, 0) : mask->count;
}

static PyObject *count(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    return PyLong_FromLongLong(hmpy_pg_count_texels(hmpy_pg_bits(self)));
}

/// The words, as (strips, height). They are read-only, because the index would not know of a write.
static int get_buffer(PyObject *self, Py_buffer *view, int flags) {
    // Any flag but these asks to write, or for contiguous memory.
    view->obj = NULL;
    if (flags & ~PyBUF_FULL_RO || (flags & PyBUF_STRIDES) != PyBUF_STRIDES) {
        PyErr_SetString(PyExc_BufferError, "a mask's buffer is read-only and has strides");
        return -1;
    }
    Py_ssize_t *sizes = PyMem_Malloc(4 * sizeof *sizes), word = sizeof(uint64_t);
    if (!sizes) {
        PyErr_NoMemory();
        return -1;
    }
    const hm_mask *mask = hmpy_pg_bits(self);
    sizes[0] = hm_mask_strip_count(mask), sizes[1] = mask->height;
    sizes[2] = mask->stored_pitch * word, sizes[3] = word;
    *view = (Py_buffer){.buf = hm_stored_strip(mask, 0),
                        .obj = Py_NewRef(self),
                        .len = sizes[0] * sizes[1] * word,
                        .itemsize = word,
                        .readonly = 1,
                        .ndim = 2,
                        .shape = sizes,
                        .strides = sizes + 2,
                        .internal = sizes};
    if (flags & PyBUF_FORMAT)
        view->format = sizeof(long) == sizeof(uint64_t) ? "L" : "Q";
    return 0;
}

static void release_buffer(PyObject *Py_UNUSED(self), Py_buffer *view) { PyMem_Free(view->internal); }

static PyMethodDef methods[] = {
    HMPY_NOARGS("__copy__", copy_bits, "A copy of the same class, made without __init__()."),
    HMPY_NOARGS("__reduce__", refuse_pickle, "Raises TypeError, as pygame's masks do."),
    HMPY_NOARGS("copy", copy, "Calls __copy__()."),
    HMPY_NOARGS("get_size", get_size, "The width and the height."),
    HMPY_METHOD("get_rect", get_rect, "**kwargs", "A pygame.Rect of this size, with the attributes given."),
    HMPY_METHOD("get_at", get_at, "pos", "1 if the bit is set, or else 0. IndexError outside the mask."),
    HMPY_METHOD("set_at", set_at, "pos, value=1", "Sets a bit, or clears it for 0. IndexError outside the mask."),
    HMPY_METHOD("overlap", hmpy_pg_overlap, "other, offset",
                "A point that is set in both masks, with other's top-left corner at offset. None if there is none."),
    HMPY_METHOD("overlap_area", hmpy_pg_overlap_area, "other, offset", "How many bits are set in both masks."),
    HMPY_METHOD("overlap_mask", hmpy_pg_overlap_mask, "other, offset", "The bits that are set in both, at this size."),
    HMPY_NOARGS("fill", fill, "Sets every bit."),
    HMPY_NOARGS("clear", clear, "Clears every bit."),
    HMPY_NOARGS("invert", invert, "Flips every bit."),
    HMPY_METHOD("scale", hmpy_pg_scale, "scale", "A copy that is stretched to a size."),
    HMPY_METHOD("draw", hmpy_pg_draw, "other, offset", "Sets the bits that are set in other."),
    HMPY_METHOD("erase", hmpy_pg_erase, "other, offset", "Clears the bits that are set in other."),
    HMPY_NOARGS("count", count, "How many bits are set."),
    HMPY_NOARGS("centroid", hmpy_pg_centroid, "The mean of the set bits, rounded down. (0, 0) if there are none."),
    HMPY_NOARGS("angle", hmpy_pg_angle, "Roughly the angle of the long axis, in degrees counterclockwise."),
    HMPY_METHOD("outline", hmpy_pg_outline, "every=1", "The border bits of the first component, clockwise."),
    HMPY_METHOD("convolve", hmpy_pg_convolve, "other, output=None, offset=(0, 0)",
                "Sets each bit at which other's bottom-right bit would make the two overlap."),
    HMPY_METHOD("connected_component", hmpy_pg_connected_component, "pos=...",
                "The component that holds pos, or the largest. Bits that touch at a corner are connected."),
    HMPY_METHOD("connected_components", hmpy_pg_connected_components, "minimum=0",
                "A mask of this size for each component that has at least minimum bits."),
    HMPY_NOARGS("get_bounding_rects", hmpy_pg_get_bounding_rects, "A pygame.Rect around each component."),
    HMPY_METHOD("to_surface", hmpy_pg_to_surface,
                "surface=None, setsurface=None, unsetsurface=None, setcolor=(255, 255, 255, 255), "
                "unsetcolor=(0, 0, 0, 255), dest=(0, 0), area=None",
                "Draws the mask on a surface, or on a new one. A color of None leaves those pixels alone."),
    {0},
};

static PyMethodDef functions[] = {
    HMPY_FUNCTION("from_surface", hmpy_pg_from_surface, "surface, threshold=127",
                  "The pixels that are not the color key, or without one, those whose alpha is over threshold."),
    HMPY_FUNCTION("from_threshold", hmpy_pg_from_threshold,
                  "surface, color, threshold=(0, 0, 0, 255), othersurface=None, palette_colors=1",
                  "The pixels that differ from color, or from othersurface, by less than threshold in each channel."),
    HMPY_FUNCTION("collide_mask", hmpy_pg_collide_mask, "left, right",
                  "As pygame.sprite.collide_mask(): a point where two sprites overlap, or None."),
    {0},
};

bool hmpy_init_pygame(PyObject *module) {
    PyType_Slot slots[] = {
        {Py_tp_doc, "Mask(size, fill=False)\n--\n\npygame.mask.Mask, which is also a hitmask.Mask."},
        {Py_tp_new, mask_new},
        {Py_tp_init, mask_init},
        {Py_tp_dealloc, mask_dealloc},
        {Py_tp_repr, mask_repr},
        {Py_tp_methods, methods},
        {Py_tp_base, hmpy_mask_type},
        {Py_bf_getbuffer, get_buffer},
        {Py_bf_releasebuffer, release_buffer},
        {0},
    };
    no_mask = allocate(0, 0, NULL);
    if (no_mask)
        hmpy_pg_mask_type = hmpy_add_type(module, &(PyType_Spec){"hitmask.pygame.Mask", sizeof(hmpy_mask), 0,
                                                                 HMPY_FINAL_TYPE | Py_TPFLAGS_BASETYPE, slots});
    return hmpy_pg_mask_type && PyModule_AddFunctions(module, functions) == 0;
}
