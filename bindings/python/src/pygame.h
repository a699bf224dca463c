// hitmask.pygame: pygame.mask's names and answers.
//
// Its masks are hitmask.Masks that stay in a batch of edits until a posed query needs the BVH. So nearly everything
// here reads the bits through hm_stored_strip and hm_live_bounds, and never pays for an index.
#pragma once
#include "objects.h" // First, as Python.h has to be.

#include "edit/blit.h"

/// As HMPY_PARSE, but it only sorts the arguments into the array given, which is all NULL, and indexes no mask.
#define HMPY_PG_GATHER(function, required, ...)                                                                        \
    (!kwnames && nargs >= (required) && nargs <= HMPY_COUNT(given)                                                     \
         ? hmpy_pg_take(given, HMPY_COUNT(given), args, nargs)                                                         \
         : hmpy_gather(HMPY_SIGNATURE(function, required, HMPY_COUNT(given), __VA_ARGS__), given, args, nargs,         \
                       kwnames))

static inline bool hmpy_pg_take(PyObject **given, int count, PyObject *const *args, Py_ssize_t nargs) {
    for (int i = 0; i < count; i++)
        given[i] = i < nargs ? args[i] : NULL;
    return true;
}

enum {
    HMPY_PG_THRESHOLD = 127, ///< from_surface's default.
    HMPY_PG_FAR = 1 << 29    ///< Coordinates are clamped to this, so that their sums cannot overflow.
};

static inline int hmpy_pg_truncate(double value) {
    return value >= HMPY_PG_FAR ? HMPY_PG_FAR : value > -HMPY_PG_FAR ? (int)value : -HMPY_PG_FAR;
}

extern PyTypeObject *hmpy_pg_mask_type;

// ---- pygame_arguments.c. What fails has raised.

/// Two numbers as pygame reads them: floats are truncated.
bool hmpy_pg_read_pair(PyObject *object, const char *name, hm_texel *pair);

/// A pair that lies in a mask, or else IndexError.
bool hmpy_pg_read_position(PyObject *object, PyObject *mask, hm_texel *position);

/// An int. NULL leaves value as it is.
bool hmpy_pg_read_int(PyObject *object, int *value);

bool hmpy_pg_check_mask(PyObject *object, const char *name);

PyObject *hmpy_pg_new_pair(long x, long y);

/// A borrowed class of the pygame module, which is imported on first use and kept in cache.
PyObject *hmpy_pg_import(const char *name, PyObject **cache);

/// A pygame.Rect.
PyObject *hmpy_pg_new_rect(hm_texel_rect rect);

// ---- pygame_mask.c

/// A new empty mask, in a batch. Whoever writes its words calls hmpy_pg_note_written.
PyObject *hmpy_pg_new_mask(int width, int height);

/// Notes that area holds all the texels of a new mask.
static inline void hmpy_pg_note_written(hm_mask *mask, hm_span area) {
    if (!hm_span_is_empty(area))
        mask->batch.changed = area;
}

static inline hm_mask *hmpy_pg_bits(PyObject *mask) { return ((hmpy_mask *)mask)->mask; }

/// The mask, in a batch.
static inline hm_mask *hmpy_pg_edit(PyObject *mask) {
    hm_mask *bits = hmpy_pg_bits(mask);
    if (bits->batch.is_open)
        return bits;
    if (((hmpy_mask *)mask)->is_private)
        hm_mask_begin_edits(bits);
    else
        hmpy_open_batch(bits);
    return bits;
}

/// The mask, with its index up to date. Unlike hmpy_mask_of(), this leaves it private.
static inline hm_mask *hmpy_pg_indexed(PyObject *mask) {
    if (((hmpy_mask *)mask)->is_private)
        hm_mask_end_edits(hmpy_pg_bits(mask));
    else
        hmpy_index_masks();
    return hmpy_pg_bits(mask);
}

int64_t hmpy_pg_count_texels(const hm_mask *mask);

// ---- The methods and functions, by file

PyObject *hmpy_pg_overlap(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_overlap_area(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_overlap_mask(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_draw(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_erase(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_convolve(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_collide_mask(PyObject *self, HMPY_PARAMETERS);

PyObject *hmpy_pg_scale(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_outline(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_centroid(PyObject *self, PyObject *Py_UNUSED(ignored));
PyObject *hmpy_pg_angle(PyObject *self, PyObject *Py_UNUSED(ignored));

PyObject *hmpy_pg_connected_component(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_connected_components(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_get_bounding_rects(PyObject *self, PyObject *Py_UNUSED(ignored));

PyObject *hmpy_pg_from_surface(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_from_threshold(PyObject *self, HMPY_PARAMETERS);
PyObject *hmpy_pg_to_surface(PyObject *self, HMPY_PARAMETERS);

/// from_surface, for C.
PyObject *hmpy_pg_mask_of_surface(PyObject *object, int threshold);
