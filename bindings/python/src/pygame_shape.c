// What pygame derives from one mask: a scaled copy, its moments and its outline.
#include "pygame.h"

#include "base/angle.h"
#include "edit/budget.h"
#include "edit/measure.h"

#include <math.h>

/// The first of side texels that samples a source texel at or past index.
HM_INLINE int first_sampling(int index, int source_side, int side) {
    return (int)(((int64_t)index * side + source_side - 1) / source_side);
}

/// Texels columns[0] to columns[count - 1] of a row, from bit 0. Those of one strip are often all alike.
static uint64_t gather(const hm_mask *mask, const int *columns, const int *strip_ends, int count, int y) {
    uint64_t bits = 0;
    for (int first = 0, end = 0; first < count; first = end) {
        end = strip_ends[first];
        uint64_t word = hm_stored_strip(mask, columns[first] >> 6)[y];
        uint64_t span = hm_bit_span(columns[first] & 63, (columns[end - 1] & 63) + 1);
        if ((word & span) == span)
            bits |= hm_bit_span(first, end);
        else if (word & span)
            for (int i = first; i < end; i++)
                bits |= (word >> (columns[i] & 63) & 1) << i;
    }
    return bits;
}

/// Each texel takes the value under its top-left corner.
static void write_scaled(hm_mask *result, const hm_mask *mask) {
    hm_span from = hm_live_bounds(mask);
    if (hm_span_is_empty(from))
        return;
    hm_span area = {first_sampling(from.left, mask->width, result->width),
                    first_sampling(from.top, mask->height, result->height),
                    first_sampling(from.right, mask->width, result->width),
                    first_sampling(from.bottom, mask->height, result->height)};
    hmpy_pg_note_written(result, area);
    for (int left = area.left & -HM_STRIP_WIDTH; left < area.right; left += HM_STRIP_WIDTH) {
        int count = hm_min_int(area.right - left, HM_STRIP_WIDTH), columns[HM_STRIP_WIDTH], strip_ends[HM_STRIP_WIDTH];
        // The products are under 2^32, as a side is at most 2^16.
        for (int i = count - 1; i >= 0; i--) {
            columns[i] = (int)((unsigned)(left + i) * (unsigned)mask->width / (unsigned)result->width);
            strip_ends[i] = i + 1 < count && columns[i] >> 6 == columns[i + 1] >> 6 ? strip_ends[i + 1] : i + 1;
        }
        uint64_t *words = hm_stored_strip(result, left / HM_STRIP_WIDTH);
        for (int y = area.top, above = -1; y < area.bottom; y++) {
            int row = (int)((unsigned)y * (unsigned)mask->height / (unsigned)result->height);
            words[y] = row == above ? words[y - 1] : gather(mask, columns, strip_ends, count, row);
            above = row;
        }
    }
}

PyObject *hmpy_pg_scale(PyObject *self, HMPY_PARAMETERS) {
    PyObject *given[1] = {0};
    if (!HMPY_PG_GATHER("scale", 1, {"scale"}))
        return NULL;
    hm_texel size;
    if (!hmpy_pg_read_pair(given[0], "scale", &size))
        return NULL;
    if (size.x < 0 || size.y < 0)
        return PyErr_Format(PyExc_ValueError, "cannot scale mask to negative size");
    PyObject *result = hmpy_pg_new_mask(size.x, size.y);
    if (result)
        write_scaled(hmpy_pg_bits(result), hmpy_pg_bits(self));
    return result;
}

PyObject *hmpy_pg_centroid(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    hm_texel_sums sums = hm_sum_texels(hmpy_pg_bits(self));
    return sums.count ? hmpy_pg_new_pair((long)(sums.x / sums.count), (long)(sums.y / sums.count))
                      : hmpy_pg_new_pair(0, 0);
}

/// pygame rounds each mean down to a whole number first.
PyObject *hmpy_pg_angle(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    hm_texel_sums sums = hm_sum_texels(hmpy_pg_bits(self));
    if (!sums.count)
        return PyFloat_FromDouble(0);
    int64_t x = sums.x / sums.count, y = sums.y / sums.count;
    int64_t xy = sums.xy / sums.count - x * y, xx = sums.xx / sums.count - x * x, yy = sums.yy / sums.count - y * y;
    return PyFloat_FromDouble(-90 * atan2((double)(2 * xy), (double)(xx - yy)) / HM_PI);
}

HM_INLINE bool is_set(const hm_mask *mask, int x, int y) {
    return (unsigned)x < (unsigned)mask->width && (unsigned)y < (unsigned)mask->height &&
           (hm_stored_strip(mask, x >> 6)[y] >> (x & 63) & 1);
}

/// The first solid texel in reading order.
static bool find_first(const hm_mask *mask, hm_texel *first) {
    hm_span area = hm_live_bounds(mask);
    bool is_found = false;
    for (int strip = area.left >> 6; strip * HM_STRIP_WIDTH < area.right; strip++) {
        const uint64_t *words = hm_stored_strip(mask, strip);
        for (int y = area.top; y < area.bottom; y++)
            if (words[y]) {
                *first = (hm_texel){strip * HM_STRIP_WIDTH + hm_lowest_bit(words[y]), y};
                area.bottom = y, is_found = true;
            }
    }
    return is_found;
}

/// Clockwise from the right.
static const hm_texel STEPS[8] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/// The first step, clockwise from this one, that leads to a solid texel. -1 if none does.
HM_INLINE int find_step(const hm_mask *mask, hm_texel at, int first) {
    for (int step = first; step < first + 8; step++)
        if (is_set(mask, at.x + STEPS[step & 7].x, at.y + STEPS[step & 7].y))
            return step & 7;
    return -1;
}

/// Moore-neighbor tracing, which ends when its first step comes up again. It makes no Python object, because that could
/// run a finalizer that edits the mask.
static void trace(const hm_mask *mask, int every, hm_budget *budget, hm_list *points) {
    hm_texel first = {0, 0};
    if (!find_first(mask, &first))
        return;
    hm_texel at = first;
    int first_step = find_step(mask, at, 0), step = first_step;
    for (int64_t taken = 0, wanted = 0;; taken++) {
        if (taken == wanted) {
            hm_texel *point = hm_list_add(budget, points, sizeof *point);
            if (!point)
                return;
            *point = at, wanted += every;
        }
        if (step < 0 || (taken && step == first_step && at.x == first.x && at.y == first.y))
            return;
        at = (hm_texel){at.x + STEPS[step].x, at.y + STEPS[step].y};
        step = find_step(mask, at, step + 6);
    }
}

PyObject *hmpy_pg_outline(PyObject *self, HMPY_PARAMETERS) {
    PyObject *given[1] = {0};
    if (!HMPY_PG_GATHER("outline", 0, {"every"}))
        return NULL;
    int every = 1;
    if (!hmpy_pg_read_int(given[0], &every))
        return NULL;
    hm_budget budget = hm_make_budget((hm_allocator){0}, SIZE_MAX);
    hm_list points = {0};
    trace(hmpy_pg_bits(self), every, &budget, &points);
    PyObject *list = budget.status == HM_OK ? PyList_New(points.count) : PyErr_NoMemory();
    for (int i = 0; list && i < points.count; i++) {
        hm_texel point = ((const hm_texel *)points.items)[i];
        PyObject *pair = hmpy_pg_new_pair(point.x, point.y);
        if (!pair || PyList_SetItem(list, i, pair) < 0)
            Py_CLEAR(list);
    }
    hm_list_release(&budget, &points);
    return list;
}
