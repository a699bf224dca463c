// from_surface and from_threshold. 8 bits of alpha go through the core's kernel. Other tests take a word's pixels at a
// time, in loops that the compiler vectorizes.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O3") // Python's own -O2 would vectorize none of them.
#endif
#include "pygame_surface.h"

#include "mask/pixels.h"

#include <stdlib.h>
#include <string.h>

/// Decides count pixels, writing 1 or 0 for each. others is from the second surface, if there is one.
typedef void pixel_test(const void *rule, const uint32_t *pixels, const uint32_t *others, int count,
                        uint8_t *restrict passes);

static void read_pixels(const hmpy_pg_surface *surface, int x, int y, int count, uint32_t *restrict pixels) {
    const uint8_t *bytes = hmpy_pg_pixel_at(surface, x, y);
    switch (surface->pixel_bytes) {
    case 1:
        for (int i = 0; i < count; i++)
            pixels[i] = bytes[i];
        break;
    case 2:
        for (ptrdiff_t i = 0; i < count; i++) {
            uint16_t pixel;
            memcpy(&pixel, bytes + 2 * i, sizeof pixel);
            pixels[i] = pixel;
        }
        break;
    case 3:
        for (int i = 0; i < count; i++, bytes += 3)
            pixels[i] = bytes[PY_BIG_ENDIAN ? 2 : 0] | bytes[1] << 8 | bytes[PY_BIG_ENDIAN ? 0 : 2] << 16;
        break;
    default:
        memcpy(pixels, bytes, (size_t)count * sizeof *pixels);
    }
}

/// A multiplication gathers the low bits of eight bytes.
static uint64_t pack(const uint8_t passes[HM_STRIP_WIDTH], int count) {
    uint64_t word = 0;
    for (int i = 0; i < count; i += 8) {
        uint64_t eight;
        memcpy(&eight, passes + i, sizeof eight);
        word |= (eight * (PY_BIG_ENDIAN ? 0x8040201008040201u : 0x0102040810204080u) >> 56) << i;
    }
    return word & hm_bit_span(0, count);
}

/// other is NULL, or at least as large as surface.
static PyObject *select_pixels(const hmpy_pg_surface *surface, const hmpy_pg_surface *other, pixel_test *test,
                               const void *rule) {
    PyObject *result = hmpy_pg_new_mask(surface->width, surface->height);
    if (!result)
        return NULL;
    hm_mask *mask = hmpy_pg_bits(result);
    uint32_t pixels[HM_STRIP_WIDTH], others[HM_STRIP_WIDTH];
    uint8_t passes[HM_STRIP_WIDTH] = {0};
    for (int y = 0; y < mask->height; y++) {
        for (int x = 0; x < mask->width; x += HM_STRIP_WIDTH) {
            int count = hm_min_int(mask->width - x, HM_STRIP_WIDTH);
            read_pixels(surface, x, y, count, pixels);
            if (other)
                read_pixels(other, x, y, count, others);
            test(rule, pixels, others, count, passes);
            hm_stored_strip(mask, x / HM_STRIP_WIDTH)[y] = pack(passes, count);
        }
    }
    hmpy_pg_note_written(mask, hm_whole_span(mask));
    return result;
}

#define PIXEL_TEST(name)                                                                                               \
    static void name(const void *rule, const uint32_t *pixels, const uint32_t *others, int count,                      \
                     uint8_t *restrict passes)

PIXEL_TEST(is_not_key) {
    (void)others;
    uint32_t key = *(const uint32_t *)rule;
    for (int i = 0; i < count; i++)
        passes[i] = pixels[i] != key;
}

typedef struct alpha_rule {
    uint32_t bits, least;
} alpha_rule;

PIXEL_TEST(has_alpha) {
    (void)others;
    alpha_rule alpha = *(const alpha_rule *)rule;
    for (int i = 0; i < count; i++)
        passes[i] = (pixels[i] & alpha.bits) >= alpha.least;
}

PIXEL_TEST(is_in_table) {
    (void)others;
    for (int i = 0; i < count; i++)
        passes[i] = ((const uint8_t *)rule)[pixels[i]];
}

static PyObject *select_by_key(const hmpy_pg_surface *surface, PyObject *color) {
    static PyObject *key_index;
    uint32_t key = 0;
    // A palette may have the key's color twice, and only the index that is the key counts.
    if (surface->pixel_bytes == 1 && !key_index && !(key_index = hmpy_import("hitmask.pygame._palette", "key_index")))
        return NULL;
    color =
        surface->pixel_bytes == 1 ? PyObject_CallFunctionObjArgs(key_index, surface->object, NULL) : Py_NewRef(color);
    bool is_mapped = color && hmpy_pg_map_color(surface, color, &key);
    Py_XDECREF(color);
    return is_mapped ? select_pixels(surface, NULL, is_not_key, &key) : NULL;
}

/// A palette from a file may have alpha. Asking for an entry is slow, so only those in use are read.
static PyObject *select_by_palette(const hmpy_pg_surface *surface, int threshold) {
    uint8_t table[256] = {0};
    for (int y = 0; y < surface->height; y++) {
        const uint8_t *row = hmpy_pg_pixel_at(surface, 0, y);
        for (int x = 0, width = surface->width; x < width; x++)
            table[row[x]] = 1;
    }
    for (uint32_t index = 0; index < 256; index++) {
        int channels[4] = {0};
        if (table[index] && !hmpy_pg_unmap_color(surface, index, channels))
            return NULL;
        table[index] = channels[3] > threshold;
    }
    return select_pixels(surface, NULL, is_in_table, table);
}

static PyObject *select_by_alpha(const hmpy_pg_surface *surface, int threshold) {
    uint32_t bits = surface->masks[3];
    bool is_uniform = threshold < 0 || threshold >= 255 || !surface->width || !surface->height;
    if (!is_uniform && surface->pixel_bytes == 1 && !surface->masks[0])
        return select_by_palette(surface, threshold);
    if (!is_uniform && bits && (surface->pixel_bytes != 4 || (bits != 0xff && bits != 0xff000000))) {
        // The least stored alpha that is over the threshold once it is widened to 8 bits.
        int shift = hm_lowest_bit(bits);
        uint64_t least = ((uint64_t)(threshold + 1) * (bits >> shift) + 254) / 255;
        return select_pixels(surface, NULL, has_alpha, &(alpha_rule){bits, (uint32_t)least << shift});
    }
    PyObject *result = hmpy_pg_new_mask(surface->width, surface->height);
    if (result && !is_uniform && bits) {
        hm_mask *mask = hmpy_pg_bits(result);
        hm_image image = {surface->view.buf, surface->width, surface->height, surface->pitch,
                          (bits == 0xff) == PY_BIG_ENDIAN ? HM_RGBA8 : HM_ARGB8};
        HM_DISPATCH(hm_threshold_image)(&image, &(hm_mask_def){.min_alpha = threshold + 1}, mask);
        hmpy_pg_note_written(mask, hm_whole_span(mask));
    } else if (result && threshold < 255) {
        hm_mask_fill(hmpy_pg_bits(result));
    }
    return result;
}

PyObject *hmpy_pg_mask_of_surface(PyObject *object, int threshold) {
    hmpy_pg_surface surface;
    if (!hmpy_pg_lock(object, "surface", &surface))
        return NULL;
    PyObject *key = hmpy_pg_call(object, HMPY_PG_GET_COLORKEY, NULL), *result = NULL;
    if (key)
        result = key != Py_None && surface.width && surface.height ? select_by_key(&surface, key)
                                                                   : select_by_alpha(&surface, threshold);
    Py_XDECREF(key);
    hmpy_pg_unlock(&surface);
    return result;
}

PyObject *hmpy_pg_from_surface(PyObject *Py_UNUSED(self), HMPY_PARAMETERS) {
    PyObject *given[2] = {0};
    if (!HMPY_PG_GATHER("from_surface", 1, {"surface"}, {"threshold"}))
        return NULL;
    int threshold = HMPY_PG_THRESHOLD;
    return hmpy_pg_read_int(given[1], &threshold) ? hmpy_pg_mask_of_surface(given[0], threshold) : NULL;
}

/// A channel is read as its stored bits at the top of a byte. That makes a palette's colors black, as in pygame.
typedef struct channel {
    uint32_t bits;
    int down, up;
} channel;

static channel channel_of(uint32_t bits) {
    int down = bits ? hm_lowest_bit(bits) : 0, width = hm_count_bits(bits);
    return (channel){bits, down + hm_max_int(width - 8, 0), hm_max_int(8 - width, 0)};
}

HM_INLINE int read_channel(channel which, uint32_t pixel) {
    return (int)((pixel & which.bits) >> which.down << which.up);
}

typedef struct color_rule {
    channel ours[3], theirs[3];
    int color[4], limits[4];
} color_rule;

PIXEL_TEST(is_near_color) {
    (void)others;
    color_rule near = *(const color_rule *)rule;
    for (int i = 0; i < count; i++) {
        int excess = -1; // Negative while every channel is within its limit.
        for (int c = 0; c < 3; c++)
            excess &= abs(read_channel(near.ours[c], pixels[i]) - near.color[c]) - near.limits[c];
        passes[i] = excess < 0;
    }
}

PIXEL_TEST(is_near_other) {
    color_rule near = *(const color_rule *)rule;
    for (int i = 0; i < count; i++) {
        int excess = -1;
        for (int c = 0; c < 3; c++)
            excess &=
                abs(read_channel(near.ours[c], pixels[i]) - read_channel(near.theirs[c], others[i])) - near.limits[c];
        passes[i] = excess < 0;
    }
}

PIXEL_TEST(is_near_index) {
    int limit = ((const color_rule *)rule)->limits[0];
    for (int i = 0; i < count; i++)
        passes[i] = abs((int)pixels[i] - (int)others[i]) < limit;
}

/// Colors go through the surface's format, which rounds them.
static bool read_color(const hmpy_pg_surface *surface, PyObject *color, int channels[4]) {
    uint32_t pixel = 0;
    if (hmpy_pg_map_color(surface, color, &pixel))
        return hmpy_pg_unmap_color(surface, pixel, channels);
    if (PyErr_ExceptionMatches(PyExc_ValueError))
        PyErr_SetString(PyExc_TypeError, "invalid color argument");
    return false;
}

static PyObject *select_by_color(const hmpy_pg_surface *surface, PyObject *color, PyObject *threshold,
                                 const hmpy_pg_surface *other, bool palette_colors) {
    if (other && (other->width < surface->width || other->height < surface->height))
        return PyErr_Format(PyExc_ValueError, "othersurface is smaller than surface");
    color_rule rule;
    threshold = threshold ? Py_NewRef(threshold) : Py_BuildValue("(iii)", 0, 0, 0);
    bool is_read = threshold && read_color(surface, color, rule.color) && read_color(surface, threshold, rule.limits);
    Py_XDECREF(threshold);
    if (!is_read)
        return NULL;
    for (int c = 0; c < 3; c++)
        rule.ours[c] = channel_of(surface->masks[c]), rule.theirs[c] = channel_of(other ? other->masks[c] : 0);
    bool by_index = other && !palette_colors && surface->pixel_bytes == 1 && other->pixel_bytes == 1;
    return select_pixels(surface, other, by_index ? is_near_index : other ? is_near_other : is_near_color, &rule);
}

PyObject *hmpy_pg_from_threshold(PyObject *Py_UNUSED(self), HMPY_PARAMETERS) {
    PyObject *given[5] = {0};
    if (!HMPY_PG_GATHER("from_threshold", 2, {"surface"}, {"color"}, {"threshold"}, {"othersurface"},
                        {"palette_colors"}))
        return NULL;
    hmpy_pg_surface surface = {0}, other = {0};
    int palette_colors = 1;
    bool has_other = given[3] && given[3] != Py_None;
    PyObject *result = NULL;
    if (hmpy_pg_read_int(given[4], &palette_colors) && hmpy_pg_lock(given[0], "surface", &surface) &&
        (!has_other || hmpy_pg_lock(given[3], "othersurface", &other)))
        result = select_by_color(&surface, given[1], given[2], has_other ? &other : NULL, palette_colors);
    hmpy_pg_unlock(&other);
    hmpy_pg_unlock(&surface);
    return result;
}
