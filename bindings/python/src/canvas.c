// Canvas. It holds its target's pixels only during a call, since a Surface cannot be blitted while they are held.
#include "pictures.h"
#include "pixels.h"
#include "world.h"

#include <math.h>

typedef struct canvas {
    PyObject ob_base;
    PyObject *target;
    hm_texel size; ///< Of a flat buffer. x is -1 for a target that knows its own.
    hm_vec2 origin;
    double zoom;
} canvas;

/// The target during a call.
typedef struct open_canvas {
    hmpy_pixels pixels;
    hm_canvas core;
} open_canvas;

static bool hold(const canvas *self, hmpy_pixels *pixels) {
    if (self->size.x >= 0 ? !hmpy_hold_pixels(self->target, HMPY_WRITE, self->size.x, self->size.y, 0, HM_RGBA8, pixels)
                          : !hmpy_hold_image(self->target, HMPY_WRITE, pixels))
        return false;
    if (pixels->image.format == HM_RGBA8 || pixels->image.format == HM_BGRA8)
        return true;
    PyBuffer_Release(&pixels->view);
    return hmpy_raise(HM_INVALID_ARGUMENT, "a canvas needs pixels of 4 bytes, with alpha or padding last") != NULL;
}

/// The pixels, within 0 to length, that lie in a world range or next to it.
static void clip(double start, double extent, double zoom, int length, int *low, int *high) {
    *low = (int)fmin(fmax(fmin(start, start + extent) * zoom - 2, 0), length);
    *high = (int)fmax(fmin(fmax(start, start + extent) * zoom + 3, length), 0);
}

/// The core takes a padding byte for alpha, and would not blend over pixels where it is 0.
static void make_opaque(const hm_canvas *core, const hm_rect *area) {
    int left = 0, top = 0, right = core->width, bottom = core->height;
    if (area) {
        clip(area->x - core->origin.x, area->width, core->zoom, core->width, &left, &right);
        clip(area->y - core->origin.y, area->height, core->zoom, core->height, &top, &bottom);
    }
    ptrdiff_t stride = core->stride ? core->stride : 4 * (ptrdiff_t)core->width;
    for (int y = top; y < bottom; y++) {
        uint8_t *row = (uint8_t *)core->pixels + y * stride;
        for (ptrdiff_t x = left; x < right; x++)
            row[4 * x + 3] = 255;
    }
}

/// area is the part of the world that the call may draw on, or NULL for all.
static bool begin(const canvas *self, const hm_rect *area, open_canvas *out) {
    if (!hold(self, &out->pixels))
        return false;
    const hm_image *image = &out->pixels.image;
    out->core =
        (hm_canvas){(void *)image->pixels, image->width, image->height, image->stride, self->origin, self->zoom};
    if (out->pixels.opaque)
        make_opaque(&out->core, area);
    hmpy_index_masks();
    return true;
}

static PyObject *finish(open_canvas *c, hm_status status) {
    PyBuffer_Release(&c->pixels.view);
    return hmpy_none_or_raise(status, "a canvas is at most 65536 pixels a side, and draws only finite figures");
}

/// The core draws RGBA, and treats red and blue alike: for BGRA it is enough to swap them in each color.
static uint32_t ink(const open_canvas *c, uint32_t color) {
    if (c->pixels.image.format != HM_BGRA8)
        return color;
    return (color & 0x00FF00FF) | (color >> 16 & 0xFF00) | (color & 0xFF00) << 16;
}

static void ink_def(const open_canvas *c, hm_draw_def *def) {
    for (int i = 0; i < HM_LAYER_COUNT; i++)
        def->layer_colors[i] = ink(c, def->layer_colors[i]);
    def->contact_color = ink(c, def->contact_color), def->viewport_color = ink(c, def->viewport_color);
}

static bool to_size(PyObject *object, void *out) {
    if (!hmpy_to_texel(object, out))
        return false;
    return ((hm_texel *)out)->x >= 0 || hmpy_raise(HM_INVALID_ARGUMENT, "a width cannot be negative");
}

static bool to_origin(PyObject *object, void *out) {
    hm_vec2 origin;
    if (!hmpy_to_vec2(object, &origin))
        return false;
    if (!isfinite(origin.x) || !isfinite(origin.y))
        return hmpy_raise(HM_INVALID_ARGUMENT, "the origin must be finite") != NULL;
    *(hm_vec2 *)out = origin;
    return true;
}

static PyObject *create(PyTypeObject *type, PyObject *args, PyObject *kwargs) {
    canvas def = {.size = {-1, -1}, .zoom = 1};
    hmpy_pixels pixels;
    if (!HMPY_PARSE_NEW("Canvas", 1, 1, HMPY_NAMED("target", def.target), {"size", to_size, &def.size},
                        {"origin", to_origin, &def.origin}, {"zoom", hmpy_to_positive, &def.zoom}) ||
        !hold(&def, &pixels))
        return NULL;
    PyBuffer_Release(&pixels.view);
    canvas *self = (canvas *)PyType_GenericAlloc(type, 0);
    if (self)
        self->target = Py_NewRef(def.target), self->size = def.size, self->origin = def.origin, self->zoom = def.zoom;
    return (PyObject *)self;
}

static int traverse(canvas *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->target);
    return 0;
}

static void dealloc(canvas *self) {
    PyObject_GC_UnTrack(self);
    Py_DECREF(self->target);
    hmpy_free((PyObject *)self);
}

static PyObject *repr(canvas *self) {
    char text[128];
    PyOS_snprintf(text, sizeof text, "<Canvas at (%g, %g), zoom %g>", self->origin.x, self->origin.y, self->zoom);
    return PyUnicode_FromString(text);
}

static PyObject *clear(canvas *self, HMPY_PARAMETERS) {
    uint32_t color = 0;
    open_canvas c;
    if (!HMPY_PARSE("clear", 0, 1, {"color", hmpy_to_rgba, &color}) || !begin(self, &(hm_rect){0}, &c))
        return NULL;
    return finish(&c, hm_canvas_clear(&c.core, ink(&c, color)));
}

static PyObject *draw_line(canvas *self, HMPY_PARAMETERS) {
    hm_vec2 start, end;
    uint32_t color;
    open_canvas c;
    if (!HMPY_PARSE("draw_line", 3, 3, HMPY_ARG(start), HMPY_ARG(end), {"color", hmpy_to_rgba, &color}) ||
        !begin(self, &(hm_rect){start.x, start.y, end.x - start.x, end.y - start.y}, &c))
        return NULL;
    return finish(&c, hm_canvas_draw_line(&c.core, start, end, ink(&c, color)));
}

static PyObject *draw_rect(canvas *self, HMPY_PARAMETERS) {
    hm_rect rect;
    uint32_t color;
    open_canvas c;
    if (!HMPY_PARSE("draw_rect", 2, 2, HMPY_ARG(rect), {"color", hmpy_to_rgba, &color}) || !begin(self, &rect, &c))
        return NULL;
    return finish(&c, hm_canvas_draw_rect(&c.core, rect, ink(&c, color)));
}

static PyObject *draw_collider(canvas *self, HMPY_PARAMETERS) {
    const hm_collider *collider;
    uint32_t color;
    if (!HMPY_PARSE("draw_collider", 2, 2, HMPY_ARG(collider), {"color", hmpy_to_rgba, &color}))
        return NULL;
    hm_rect bounds = hm_collider_bounds(collider);
    open_canvas c;
    return begin(self, &bounds, &c) ? finish(&c, hm_canvas_draw_collider(&c.core, collider, ink(&c, color))) : NULL;
}

static bool to_layer_colors(PyObject *object, void *out) {
    if (!PyDict_Check(object))
        return hmpy_raise_type("a dict of colors by layer", object) != NULL;
    PyObject *items = PyDict_Copy(object), *key, *value; // Converting a color could change the caller's.
    bool converted = items != NULL;
    int layer = 0;
    for (Py_ssize_t position = 0; converted && PyDict_Next(items, &position, &key, &value);)
        converted = hmpy_to_layer(key, &layer) && hmpy_to_rgba(value, (uint32_t *)out + layer);
    Py_XDECREF(items);
    return converted;
}

// clang-format off
#define STYLE_ARGS(def)                                                                                                \
    {"layer_colors", to_layer_colors, (def).layer_colors}, {"contact_color", hmpy_to_rgba, &(def).contact_color},      \
    HMPY_NAMED("viewport", (def).viewport), {"viewport_color", hmpy_to_rgba, &(def).viewport_color}
// clang-format on
#define STYLE_TEXT "layer_colors=None, contact_color=None, viewport=None, viewport_color=None"

static PyObject *draw_buffer(canvas *self, HMPY_PARAMETERS) {
    hm_buffer *buffer;
    hm_draw_def def = hm_default_draw_def();
    open_canvas c;
    if (!HMPY_PARSE("draw_buffer", 1, 1, {"buffer", hmpy_to_layer_buffer, &buffer}, STYLE_ARGS(def)) ||
        !begin(self, NULL, &c))
        return NULL;
    ink_def(&c, &def);
    return finish(&c, hm_canvas_draw_buffer(&c.core, buffer, &def));
}

static PyObject *draw_world(canvas *self, HMPY_PARAMETERS) {
    PyObject *world;
    bool bodies = true, bounds = true, paths = true, contacts = true, normals = true;
    hm_draw_def def = hm_default_draw_def();
    if (!HMPY_PARSE("draw_world", 1, 1, HMPY_ARG(world), HMPY_ARG(bodies), HMPY_ARG(bounds), HMPY_ARG(paths),
                    HMPY_ARG(contacts), HMPY_ARG(normals), STYLE_ARGS(def)))
        return NULL;
    if (!Py_IS_TYPE(world, hmpy_world_type))
        return hmpy_raise_type("a World", world);
    def.parts = bodies * HM_DRAW_BODIES | bounds * HM_DRAW_BOUNDS | paths * HM_DRAW_PATHS |
                contacts * HM_DRAW_CONTACTS | normals * HM_DRAW_NORMALS;
    open_canvas c;
    if (!begin(self, NULL, &c))
        return NULL;
    ink_def(&c, &def);
    return finish(&c, hm_canvas_draw_world(&c.core, ((hmpy_world *)world)->core, &def));
}

static PyObject *get_target(canvas *self, void *Py_UNUSED(unused)) { return Py_NewRef(self->target); }

static PyObject *get_origin(canvas *self, void *Py_UNUSED(unused)) { return hmpy_from_vec2(self->origin); }

static PyObject *get_zoom(canvas *self, void *Py_UNUSED(unused)) { return PyFloat_FromDouble(self->zoom); }

static int set_origin(canvas *self, PyObject *value, void *Py_UNUSED(unused)) {
    return hmpy_assign(value, to_origin, &self->origin);
}

static int set_zoom(canvas *self, PyObject *value, void *Py_UNUSED(unused)) {
    return hmpy_assign(value, hmpy_to_positive, &self->zoom);
}

static PyGetSetDef properties[] = {
    HMPY_READ(target, "What it draws on."),
    HMPY_WRITE(origin, "The world point at the top-left corner."),
    HMPY_WRITE(zoom, "Pixels in one world px."),
    {0},
};

static PyMethodDef methods[] = {
    HMPY_METHOD("clear", clear, "color=None", "Sets every pixel to a color, without blending: transparent for None."),
    HMPY_METHOD("draw_line", draw_line, "start, end, color", "Draws a line one pixel wide between two world points."),
    HMPY_METHOD("draw_rect", draw_rect, "rect, color", "Outlines a world rectangle."),
    HMPY_METHOD("draw_collider", draw_collider, "collider, color", "Fills a collider, with smoothed edges."),
    HMPY_METHOD("draw_buffer", draw_buffer, "buffer, *, " STYLE_TEXT,
                "Draws a LayerBuffer's cells where they lie, in contact_color where layers meet: see draw_world()."),
    HMPY_METHOD("draw_world", draw_world,
                "world, *, bodies=True, bounds=True, paths=True, contacts=True, normals=True, " STYLE_TEXT,
                "Draws a world as its last step left it.\n\n"
                "layer_colors is a dict of colors by layer, where an alpha of 0 hides the layer. viewport is a\n"
                "rectangle to outline, such as what the game's camera sees."),
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc, "Canvas(target, *, size=None, origin=(0, 0), zoom=1.0)\n--\n\n"
                "Blends debug pictures over the game's own pixels: pixel = (world - origin) * zoom.\n\n"
                "target is a pygame Surface of 32 bits, a contiguous RGBA array of shape (height, width, 4), or\n"
                "with a size of (width, height) any writable buffer of RGBA bytes."},
    {Py_tp_new, create},
    {Py_tp_dealloc, dealloc},
    {Py_tp_traverse, traverse},
    {Py_tp_repr, repr},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0},
};

bool hmpy_init_canvas(PyObject *module) {
    static PyType_Spec spec = {"hitmask.Canvas", sizeof(canvas), 0, HMPY_FINAL_TYPE | Py_TPFLAGS_HAVE_GC, slots};
    return hmpy_add_type(module, &spec) != NULL;
}
