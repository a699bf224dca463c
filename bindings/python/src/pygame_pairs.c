// Two masks at an offset.
//
// pygame works through a pair in bands: the columns between one strip edge, of either mask, and the next. It takes them
// from the left, each from the top. That order decides overlap's point, and what drawing a mask on itself gives.
#include "pygame.h"

/// Stamping a mask this often costs about what the index does, which the core's convolution needs.
enum { MAX_STAMPS = 256 };

HM_INLINE bool read_other(const char *name, HMPY_PARAMETERS, PyObject **other, hm_texel *offset) {
    PyObject *given[2] = {0};
    if (!HMPY_PG_GATHER(name, 2, {"other"}, {"offset"}))
        return false;
    *other = given[0];
    return hmpy_pg_check_mask(given[0], "other") && hmpy_pg_read_pair(given[1], "offset", offset);
}

/// Where in a both may have texels. False if nowhere.
HM_INLINE bool find_shared_area(const hm_mask *a, const hm_mask *b, hm_texel offset, hm_span *area) {
    hm_span ours = hm_live_bounds(a), theirs = hm_live_bounds(b);
    *area =
        (hm_span){hm_max_int(ours.left, theirs.left + offset.x), hm_max_int(ours.top, theirs.top + offset.y),
                  hm_min_int(ours.right, theirs.right + offset.x), hm_min_int(ours.bottom, theirs.bottom + offset.y)};
    return !hm_span_is_empty(*area);
}

/// The first column of the band that holds column x.
HM_INLINE int band_start(int x, int dx) { return hm_max_int(x & -HM_STRIP_WIDTH, ((x - dx) & -HM_STRIP_WIDTH) + dx); }

static PyObject *first_shared_point(const hm_mask *a, const hm_mask *b, hm_texel offset) {
    hm_span area;
    hm_texel point;
    if (!find_shared_area(a, b, offset, &area) ||
        !HM_DISPATCH(hm_find_shared_texel)(a, area, b, offset.x, offset.y, &point))
        Py_RETURN_NONE;
    // That is the first in its strip. A band to its left in the strip may have one further down.
    hm_span before = {hm_max_int(area.left, point.x & -HM_STRIP_WIDTH), point.y + 1, band_start(point.x, offset.x),
                      area.bottom};
    if (!hm_span_is_empty(before))
        HM_DISPATCH(hm_find_shared_texel)(a, before, b, offset.x, offset.y, &point);
    return hmpy_pg_new_pair(point.x, point.y);
}

PyObject *hmpy_pg_overlap(PyObject *self, HMPY_PARAMETERS) {
    PyObject *other;
    hm_texel offset;
    if (!read_other("overlap", args, nargs, kwnames, &other, &offset))
        return NULL;
    return first_shared_point(hmpy_pg_bits(self), hmpy_pg_bits(other), offset);
}

PyObject *hmpy_pg_overlap_area(PyObject *self, HMPY_PARAMETERS) {
    PyObject *other;
    hm_texel offset;
    hm_span area;
    if (!read_other("overlap_area", args, nargs, kwnames, &other, &offset))
        return NULL;
    const hm_mask *a = hmpy_pg_bits(self), *b = hmpy_pg_bits(other);
    return PyLong_FromLongLong(
        find_shared_area(a, b, offset, &area) ? HM_DISPATCH(hm_count_shared)(a, area, b, offset.x, offset.y) : 0);
}

PyObject *hmpy_pg_overlap_mask(PyObject *self, HMPY_PARAMETERS) {
    PyObject *other;
    hm_texel offset;
    hm_span area;
    if (!read_other("overlap_mask", args, nargs, kwnames, &other, &offset))
        return NULL;
    const hm_mask *a = hmpy_pg_bits(self), *b = hmpy_pg_bits(other);
    PyObject *result = hmpy_pg_new_mask(a->width, a->height);
    if (result && find_shared_area(a, b, offset, &area)) {
        HM_DISPATCH(hm_write_shared)(hmpy_pg_bits(result), a, area, b, offset.x, offset.y);
        hmpy_pg_note_written(hmpy_pg_bits(result), area);
    }
    return result;
}

/// Each word is read as the stamping has left it.
static void stamp_on_itself(hm_mask *mask, hm_texel offset, hm_combine_mode mode) {
    hm_span area = hm_span_clip(hm_whole_span(mask), offset.x, offset.y, hm_whole_span(mask));
    if (hm_span_is_empty(area))
        return;
    hm_note_batched_area(mask, area);
    for (int left = area.left, width = 0; left < area.right; left += width) {
        int to = left % HM_STRIP_WIDTH, from = (left - offset.x) % HM_STRIP_WIDTH;
        width = hm_min_int(HM_STRIP_WIDTH - hm_max_int(to, from), area.right - left);
        uint64_t *words = hm_stored_strip(mask, left / HM_STRIP_WIDTH);
        const uint64_t *source = hm_stored_strip(mask, (left - offset.x) / HM_STRIP_WIDTH);
        for (int y = area.top; y < area.bottom; y++) {
            uint64_t bits = (source[y - offset.y] >> from & hm_bit_span(0, width)) << to;
            words[y] = mode == HM_COMBINE_OR ? words[y] | bits : words[y] & ~bits;
        }
    }
}

HM_INLINE PyObject *stamp(const char *name, PyObject *self, HMPY_PARAMETERS, hm_combine_mode mode) {
    PyObject *other;
    hm_texel offset;
    if (!read_other(name, args, nargs, kwnames, &other, &offset))
        return NULL;
    if (other == self)
        stamp_on_itself(hmpy_pg_edit(self), offset, mode);
    else
        HM_DISPATCH(hm_stamp)(hmpy_pg_edit(self), hmpy_pg_bits(other), offset.x, offset.y, mode);
    Py_RETURN_NONE;
}

PyObject *hmpy_pg_draw(PyObject *self, HMPY_PARAMETERS) {
    return stamp("draw", self, args, nargs, kwnames, HM_COMBINE_OR);
}

PyObject *hmpy_pg_erase(PyObject *self, HMPY_PARAMETERS) {
    return stamp("erase", self, args, nargs, kwnames, HM_COMBINE_SUBTRACT);
}

static bool draw_convolved(PyObject *output, PyObject *self, PyObject *other, hm_texel offset) {
    const hm_mask *a = hmpy_pg_bits(self), *b = hmpy_pg_bits(other);
    if (output != self && output != other && hmpy_pg_count_texels(b) <= MAX_STAMPS) {
        hm_mask *target = hmpy_pg_edit(output);
        for (int strip = 0; strip < hm_mask_strip_count(b); strip++)
            for (int y = 0; y < b->height; y++)
                for (uint64_t bits = hm_stored_strip(b, strip)[y]; bits; bits &= bits - 1) {
                    int dx = offset.x + b->width - 1 - strip * HM_STRIP_WIDTH - hm_lowest_bit(bits);
                    HM_DISPATCH(hm_stamp)(target, a, dx, offset.y + b->height - 1 - y, HM_COMBINE_OR);
                }
        return true;
    }
    hm_error error;
    hm_mask *convolved = hm_mask_create_convolved(hmpy_pg_indexed(self), hmpy_pg_indexed(other), NULL, &error);
    if (!convolved) {
        hmpy_raise_error(&error);
        return false;
    }
    HM_DISPATCH(hm_stamp)(hmpy_pg_edit(output), convolved, offset.x, offset.y, HM_COMBINE_OR);
    hm_mask_destroy(convolved);
    return true;
}

PyObject *hmpy_pg_convolve(PyObject *self, HMPY_PARAMETERS) {
    PyObject *given[3] = {0};
    if (!HMPY_PG_GATHER("convolve", 1, {"other"}, {"output"}, {"offset"}))
        return NULL;
    PyObject *other = given[0], *output = given[1] == Py_None ? NULL : given[1];
    hm_texel offset = {0, 0};
    if (!hmpy_pg_check_mask(other, "other") || (output && !hmpy_pg_check_mask(output, "output")) ||
        (given[2] && !hmpy_pg_read_pair(given[2], "offset", &offset)))
        return NULL;
    const hm_mask *a = hmpy_pg_bits(self), *b = hmpy_pg_bits(other);
    output = output
                 ? Py_NewRef(output)
                 : hmpy_pg_new_mask(hm_max_int(a->width + b->width - 1, 0), hm_max_int(a->height + b->height - 1, 0));
    if (output && !draw_convolved(output, self, other, offset))
        Py_CLEAR(output);
    return output;
}

static PyObject *get_attribute(PyObject *object, const char *name, PyObject **interned) {
    if (!*interned)
        *interned = PyUnicode_InternFromString(name);
    return *interned ? PyObject_GetAttr(object, *interned) : NULL;
}

static bool read_corner(PyObject *sprite, double corner[2]) {
    static PyObject *name;
    PyObject *rect = get_attribute(sprite, "rect", &name);
    bool is_read = rect != NULL;
    for (int i = 0; is_read && i < 2; i++) {
        PyObject *item = PySequence_GetItem(rect, i);
        corner[i] = !item ? -1 : PyLong_CheckExact(item) ? PyLong_AsDouble(item) : PyFloat_AsDouble(item);
        is_read = corner[i] != -1 || !PyErr_Occurred();
        Py_XDECREF(item);
    }
    Py_XDECREF(rect);
    return is_read;
}

static PyObject *mask_of_sprite(PyObject *sprite) {
    static PyObject *mask_name, *image_name;
    PyObject *mask = get_attribute(sprite, "mask", &mask_name);
    if (mask && !hmpy_pg_check_mask(mask, "a sprite's mask"))
        Py_CLEAR(mask);
    else if (!mask && PyErr_ExceptionMatches(PyExc_AttributeError)) {
        PyErr_Clear();
        PyObject *image = get_attribute(sprite, "image", &image_name);
        mask = image ? hmpy_pg_mask_of_surface(image, HMPY_PG_THRESHOLD) : NULL;
        Py_XDECREF(image);
    }
    return mask;
}

PyObject *hmpy_pg_collide_mask(PyObject *Py_UNUSED(self), HMPY_PARAMETERS) {
    PyObject *given[2] = {0};
    if (!HMPY_PG_GATHER("collide_mask", 2, {"left"}, {"right"}))
        return NULL;
    double left[2], right[2];
    if (!read_corner(given[0], left) || !read_corner(given[1], right))
        return NULL;
    hm_texel offset = {hmpy_pg_truncate(right[0] - left[0]), hmpy_pg_truncate(right[1] - left[1])};
    PyObject *a = mask_of_sprite(given[0]), *b = a ? mask_of_sprite(given[1]) : NULL;
    PyObject *point = b ? first_shared_point(hmpy_pg_bits(a), hmpy_pg_bits(b), offset) : NULL;
    Py_XDECREF(a);
    Py_XDECREF(b);
    return point;
}
