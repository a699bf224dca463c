// LayerBuffer.
#include "pictures.h"
#include "pixels.h"
#include "world.h"

#include <math.h>

typedef struct layer_buffer {
    PyObject ob_base;
    hm_buffer *core;
} layer_buffer;

static PyTypeObject *buffer_type;

bool hmpy_to_layer_buffer(PyObject *object, void *out) {
    if (!Py_IS_TYPE(object, buffer_type))
        return hmpy_raise_type("a LayerBuffer", object) != NULL;
    *(hm_buffer **)out = ((layer_buffer *)object)->core;
    return true;
}

static PyObject *create(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    hm_buffer_def def = hm_default_buffer_def();
    int sampling = def.sampling;
    if (!HMPY_PARSE_NEW("LayerBuffer", 1, 1, HMPY_NAMED("size", def.size), HMPY_NAMED("coarseness", def.coarseness),
                        HMPY_NAMED("layer_count", def.layer_count), HMPY_ARG(sampling)))
        return NULL;
    def.sampling = (hm_sampling)sampling;
    layer_buffer *self = (layer_buffer *)PyType_GenericAlloc(type, 0);
    hm_error error;
    if (self && !(self->core = hm_buffer_create(&def, &error))) {
        Py_DECREF(self);
        return hmpy_raise_error(&error);
    }
    return (PyObject *)self;
}

static void dealloc(layer_buffer *self) {
    hm_buffer_destroy(self->core);
    hmpy_free((PyObject *)self);
}

static PyObject *repr(layer_buffer *self) {
    return PyUnicode_FromFormat("<LayerBuffer of %d x %d x %d cells>", hm_buffer_column_count(self->core),
                                hm_buffer_row_count(self->core), hm_buffer_layer_count(self->core));
}

static PyObject *clear(layer_buffer *self, HMPY_PARAMETERS) {
    hm_vec2 origin = hm_buffer_origin(self->core);
    if (!HMPY_PARSE("clear", 0, 1, HMPY_ARG(origin)))
        return NULL;
    if (!isfinite(origin.x) || !isfinite(origin.y))
        return hmpy_raise(HM_INVALID_ARGUMENT, "the origin must be finite");
    hm_buffer_clear(self->core, origin);
    Py_RETURN_NONE;
}

static PyObject *draw(layer_buffer *self, HMPY_PARAMETERS) {
    int layer;
    const hm_collider *collider;
    if (!HMPY_PARSE("draw", 2, 2, HMPY_ARG(layer), HMPY_ARG(collider)))
        return NULL;
    return hmpy_none_or_raise(hm_buffer_draw(self->core, layer, collider), "the buffer has no such layer");
}

static PyObject *get(layer_buffer *self, HMPY_PARAMETERS) {
    int layer, column, row;
    if (!HMPY_PARSE("get", 3, 3, HMPY_ARG(layer), HMPY_ARG(column), HMPY_ARG(row)))
        return NULL;
    return PyBool_FromLong(hm_buffer_get(self->core, layer, column, row));
}

typedef struct layer_list {
    int layers[HM_MAX_BUFFER_LAYERS];
    int count;
} layer_list;

static bool to_layer_list(PyObject *object, void *out) {
    layer_list *list = out;
    if (!PySequence_Check(object)) {
        list->count = 1;
        return hmpy_to_int(object, list->layers);
    }
    Py_ssize_t count = PySequence_Size(object);
    if (count > HM_MAX_BUFFER_LAYERS)
        return hmpy_raise(HM_OVER_LIMIT, "a scan is against at most 8 layers") != NULL;
    list->count = (int)count;
    return count >= 0 && hmpy_to_array(object, list->count, hmpy_to_int, list->layers, sizeof(int));
}

static PyObject *scan(layer_buffer *self, HMPY_PARAMETERS) {
    static hmpy_class record = {HMPY_WORLD_VALUES, "ScanHit"};
    layer_list against;
    hm_scan search = {.against = against.layers, .step = 1};
    if (!HMPY_PARSE("scan", 3, 3, HMPY_NAMED("area", search.area), HMPY_NAMED("layer", search.layer),
                    {"against", to_layer_list, &against}, HMPY_NAMED("step", search.step)))
        return NULL;
    search.against_count = against.count;
    hm_scan_hit hit;
    if (!hm_buffer_scan(self->core, &search, &hit))
        Py_RETURN_NONE;
    return HMPY_RECORD(&record, PyLong_FromLong(hit.layer), hmpy_from_vec2(hit.point));
}

static PyObject *load_pixels(layer_buffer *self, HMPY_PARAMETERS) {
    hm_channel_def def = hm_default_channel_def();
    PyObject *pixels;
    int format = HM_RGBA8, stride = 0;
    hmpy_pixels held;
    if (!HMPY_PARSE("load_pixels", 1, 1, HMPY_ARG(pixels), HMPY_ARG(format), HMPY_ARG(stride),
                    HMPY_NAMED("first_layer", def.first_layer), HMPY_NAMED("min_value", def.min_value),
                    HMPY_NAMED("inverted", def.inverted)) ||
        !hmpy_hold_pixels(pixels, false, hm_buffer_column_count(self->core), hm_buffer_row_count(self->core), stride,
                          format, &held))
        return NULL;
    hm_error error;
    hm_status status = hm_buffer_from_image(self->core, &held.image, &def, &error);
    PyBuffer_Release(&held.view);
    return hmpy_none_or_raise(status, error.message);
}

static PyObject *to_pixels(layer_buffer *self, HMPY_PARAMETERS) {
    hm_channel_def def = hm_default_channel_def();
    if (!HMPY_PARSE("to_pixels", 0, 0, HMPY_NAMED("first_layer", def.first_layer),
                    HMPY_NAMED("inverted", def.inverted)))
        return NULL;
    Py_ssize_t cells = (Py_ssize_t)hm_buffer_column_count(self->core) * hm_buffer_row_count(self->core);
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, 4 * cells);
    hm_error error;
    if (bytes && hm_buffer_to_image(self->core, &def, PyBytes_AsString(bytes), 0, &error) != HM_OK) {
        Py_DECREF(bytes);
        return hmpy_raise_error(&error);
    }
    return bytes;
}

#define GETTER(name, convert)                                                                                          \
    static PyObject *get_##name(layer_buffer *self, void *Py_UNUSED(unused)) { return convert; }

GETTER(column_count, PyLong_FromLong(hm_buffer_column_count(self->core)))
GETTER(row_count, PyLong_FromLong(hm_buffer_row_count(self->core)))
GETTER(layer_count, PyLong_FromLong(hm_buffer_layer_count(self->core)))
GETTER(cell_size, PyFloat_FromDouble(hm_buffer_cell_size(self->core)))
GETTER(origin, hmpy_from_vec2(hm_buffer_origin(self->core)))

static PyGetSetDef properties[] = {
    HMPY_READ(column_count, "The width in cells."),
    HMPY_READ(row_count, "The height in cells."),
    HMPY_READ(layer_count, "How many layers it has."),
    HMPY_READ(cell_size, "The side of a cell in px: 1 / coarseness."),
    HMPY_READ(origin, "The world point at the top-left corner."),
    {0},
};

static PyMethodDef methods[] = {
    HMPY_METHOD("clear", clear, "origin=None", "Empties every layer, and moves the top-left corner to origin."),
    HMPY_METHOD("draw", draw, "layer, collider", "Sets the cells of a layer that a collider covers."),
    HMPY_METHOD("get", get, "layer, column, row", "Whether a cell of a layer is set. False outside."),
    HMPY_METHOD("scan", scan, "area, layer, against, *, step=1",
                "The first of the layers against that shares a cell with layer in a world rectangle, or None.\n\n"
                "Only every step-th column and row is searched."),
    HMPY_METHOD("load_pixels", load_pixels,
                "pixels, *, format=None, stride=0, first_layer=0, min_value=128, inverted=False",
                "Replaces four layers with the red, green, blue and alpha of a pixel for each cell.\n\n"
                "A cell is set where its channel is at least min_value. The format is RGBA8 by default."),
    HMPY_METHOD("to_pixels", to_pixels, "*, first_layer=0, inverted=False",
                "The RGBA bytes that load_pixels() reads: 255 for a set cell, and 0 for a clear one."),
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc, "LayerBuffer(size, *, coarseness=0.25, layer_count=4, sampling=None)\n--\n\n"
                "A coarse picture of the scene, redrawn every frame. Where two layers are set in a cell, they touch.\n"
                "\nIt covers size px with coarseness cells a px, in up to 8 layers. sampling is ANY by default."},
    {Py_tp_new, create},
    {Py_tp_dealloc, dealloc},
    {Py_tp_repr, repr},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0},
};

bool hmpy_init_pictures(PyObject *module) {
    static PyType_Spec spec = {"hitmask.LayerBuffer", sizeof(layer_buffer), 0, HMPY_FINAL_TYPE, slots};
    return (buffer_type = hmpy_add_type(module, &spec)) && hmpy_init_clock(module) && hmpy_init_canvas(module);
}
