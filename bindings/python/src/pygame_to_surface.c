// Mask.to_surface, a run of texels at a time.
#include "pygame_surface.h"

#include <string.h>

enum { PYGAME_SRCALPHA = 0x10000 };

/// What the set texels, or the unset ones, are drawn with: a surface as far as it reaches, and a color beyond.
typedef struct paint {
    hmpy_pg_surface source; ///< All zero if there is none.
    bool has_color;
    uint8_t colors[4 * HM_STRIP_WIDTH]; ///< The color's stored bytes, once for each texel of a word.
} paint;

static bool check_format(const hmpy_pg_surface *target, const hmpy_pg_surface *source, const char *name) {
    if (source->pixel_bytes == target->pixel_bytes && memcmp(source->masks, target->masks, sizeof target->masks) == 0)
        return true;
    PyErr_Format(PyExc_ValueError, "%s needs to have same bytesize/bitsize/alpha format as surface", name);
    return false;
}

static bool read_source(const hmpy_pg_surface *target, PyObject *source, const char *name, paint *made) {
    return !source || source == Py_None ||
           (hmpy_pg_lock(source, name, &made->source) && check_format(target, &made->source, name));
}

/// The default color is an opaque gray.
static bool read_paint_color(const hmpy_pg_surface *target, PyObject *color, int gray, paint *made) {
    made->has_color = color != Py_None;
    if (!made->has_color)
        return true;
    uint32_t pixel = 0;
    color = color ? Py_NewRef(color) : Py_BuildValue("(iii)", gray, gray, gray);
    bool is_mapped = color && hmpy_pg_map_color(target, color, &pixel);
    Py_XDECREF(color);
    // Each copy overwrites the bytes of the last that are not a pixel's.
    pixel <<= PY_BIG_ENDIAN ? 32 - 8 * target->pixel_bytes : 0;
    for (ptrdiff_t i = 0; i < HM_STRIP_WIDTH; i++)
        memcpy(made->colors + i * target->pixel_bytes, &pixel, sizeof pixel);
    return is_mapped;
}

/// Copies the pixels whose bits are set.
static void copy_runs(uint8_t *to, const uint8_t *from, uint64_t bits, ptrdiff_t pixel_bytes) {
    for (uint64_t starts = bits & ~(bits << 1), lasts = bits & ~(bits >> 1); starts;) {
        ptrdiff_t first = hm_lowest_bit(starts) * pixel_bytes, end = (hm_lowest_bit(lasts) + 1) * pixel_bytes;
        memmove(to + first, from + first, (size_t)(end - first));
        starts &= starts - 1, lasts &= lasts - 1;
    }
}

/// at is where bit 0 lies in the paint's surface.
HM_INLINE void paint_word(uint8_t *pixels, uint64_t bits, const paint *with, hm_texel at, int pixel_bytes) {
    if (at.x < with->source.width && at.y < with->source.height) {
        uint64_t covered = hm_bit_span(0, hm_min_int(with->source.width - at.x, HM_STRIP_WIDTH));
        copy_runs(pixels, hmpy_pg_pixel_at(&with->source, at.x, at.y), bits & covered, pixel_bytes);
        bits &= ~covered;
    }
    if (with->has_color)
        copy_runs(pixels, with->colors, bits, pixel_bytes);
}

/// area lies in the mask. Its corner goes at dest. The paints' surfaces line up with the mask.
static void paint_mask(const hmpy_pg_surface *target, const hm_mask *mask, hm_span area, hm_texel dest,
                       const paint paints[2]) {
    int dx = dest.x - area.left, dy = dest.y - area.top;
    hm_span shown = hm_span_clip((hm_span){0, 0, target->width, target->height}, -dx, -dy, area);
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left, count = 0; x < shown.right; x += count) {
            count = hm_min_int(HM_STRIP_WIDTH - (x & 63), shown.right - x);
            uint64_t bits = hm_stored_strip(mask, x >> 6)[y] >> (x & 63), all = hm_bit_span(0, count);
            uint8_t *pixels = hmpy_pg_pixel_at(target, x + dx, y + dy);
            hm_texel at = {x, y};
            paint_word(pixels, bits & all, &paints[0], at, target->pixel_bytes);
            paint_word(pixels, ~bits & all, &paints[1], at, target->pixel_bytes);
        }
    }
}

static bool read_rect(PyObject *object, const char *name, hm_texel_rect *rect) {
    static PyObject *type;
    PyObject *made = hmpy_pg_import("Rect", &type) ? PyObject_CallFunctionObjArgs(type, object, NULL) : NULL;
    bool is_read = made && PyArg_Parse(made, "(iiii)", &rect->x, &rect->y, &rect->width, &rect->height);
    Py_XDECREF(made);
    if (!is_read)
        PyErr_Format(PyExc_TypeError, "invalid %s argument", name);
    return is_read;
}

/// A pair, or a rectangle's corner.
static bool read_dest(PyObject *object, hm_texel *dest) {
    if (!object || hmpy_pg_read_pair(object, "dest", dest))
        return true;
    PyErr_Clear();
    hm_texel_rect rect = {0};
    bool is_read = read_rect(object, "dest", &rect);
    *dest = (hm_texel){hmpy_pg_truncate(rect.x), hmpy_pg_truncate(rect.y)};
    return is_read;
}

static PyObject *new_surface(hm_span area) {
    static PyObject *type;
    if (!hmpy_pg_import("Surface", &type))
        return NULL;
    return PyObject_CallFunction(type, "(ii)ii", hm_max_int(area.right - area.left, 0),
                                 hm_max_int(area.bottom - area.top, 0), PYGAME_SRCALPHA, 32);
}

PyObject *hmpy_pg_to_surface(PyObject *self, HMPY_PARAMETERS) {
    PyObject *given[7] = {0};
    if (!HMPY_PG_GATHER("to_surface", 0, {"surface"}, {"setsurface"}, {"unsetsurface"}, {"setcolor"}, {"unsetcolor"},
                        {"dest"}, {"area"}))
        return NULL;
    hm_texel_rect wanted = {0, 0, HM_MAX_MASK_SIDE, HM_MAX_MASK_SIDE};
    if (given[6] && given[6] != Py_None && !read_rect(given[6], "area", &wanted))
        return NULL;
    const hm_mask *mask = hmpy_pg_bits(self);
    hm_span area = hm_rect_clip(wanted, hm_whole_span(mask));
    PyObject *surface = given[0] && given[0] != Py_None ? Py_NewRef(given[0]) : new_surface(area);
    hmpy_pg_surface target = {0};
    paint paints[2] = {0};
    hm_texel dest = {0, 0};
    if (surface && hmpy_pg_lock(surface, "surface", &target) && read_source(&target, given[1], "setsurface", paints) &&
        read_source(&target, given[2], "unsetsurface", paints + 1) &&
        read_paint_color(&target, given[3], 255, paints) && read_paint_color(&target, given[4], 0, paints + 1) &&
        read_dest(given[5], &dest))
        paint_mask(&target, mask, area, dest, paints);
    else
        Py_CLEAR(surface);
    hmpy_pg_unlock(&paints[1].source);
    hmpy_pg_unlock(&paints[0].source);
    hmpy_pg_unlock(&target);
    return surface;
}
