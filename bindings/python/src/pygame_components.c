// pygame's connected components: the core's pieces, each as a mask of the whole's size.
#include "pygame.h"

#include "edit/flood.h"

/// area may be NULL.
static hm_pieces *find_pieces(PyObject *self, const hm_texel_rect *area, int min_count) {
    hm_pieces_def def = hm_default_pieces_def();
    def.area = area, def.min_count = hm_max_int(min_count, 0);
    hm_error error;
    hm_pieces *pieces = hm_pieces_create(hmpy_pg_indexed(self), &def, &error);
    if (!pieces)
        hmpy_raise_error(&error);
    return pieces;
}

/// Empty if there is no such piece.
static PyObject *mask_of_piece(PyObject *self, const hm_pieces *pieces, int index) {
    PyObject *result = hmpy_pg_new_mask(hmpy_pg_bits(self)->width, hmpy_pg_bits(self)->height);
    if (!result || index >= pieces->count)
        return result;
    hm_mask *mask = hmpy_pg_bits(result);
    int count = 0;
    const hm_fragment *fragments = hm_piece_fragments(pieces, index, &count);
    for (int i = 0; i < count; i++)
        hm_stored_strip(mask, fragments[i].strip)[fragments[i].y] |= fragments[i].bits;
    hmpy_pg_note_written(mask, hm_rect_clip(pieces->items[index].bounds, hm_whole_span(mask)));
    return result;
}

static PyObject *rect_of_piece(PyObject *self, const hm_pieces *pieces, int index) {
    (void)self;
    return hmpy_pg_new_rect(pieces->items[index].bounds);
}

/// Where in reading order a piece has its last texel that touches no earlier one.
static int64_t last_peak(const hm_mask *mask, const hm_pieces *pieces, int index) {
    int count = 0;
    const hm_fragment *fragments = hm_piece_fragments(pieces, index, &count);
    int64_t last = 0;
    for (int i = 0; i < count; i++) {
        int x = fragments[i].strip * HM_STRIP_WIDTH, y = fragments[i].y;
        uint64_t peaks = fragments[i].bits & ~hm_mask_read_word(mask, x - 1, y);
        for (int dx = -1; dx <= 1; dx++)
            peaks &= ~hm_mask_read_word(mask, x + dx, y - 1);
        int64_t place = peaks ? (int64_t)y * mask->width + x + hm_highest_bit(peaks) : 0;
        last = place > last ? place : last;
    }
    return last;
}

/// Among equals, pygame gives the piece whose last peak comes first.
static int find_largest(const hm_mask *mask, const hm_pieces *pieces) {
    int64_t most = 0, earliest = INT64_MAX;
    int largest = 0;
    for (int i = 0; i < pieces->count; i++)
        most = pieces->items[i].count > most ? pieces->items[i].count : most;
    for (int i = 0; pieces->count > 1 && i < pieces->count; i++) {
        int64_t peak = pieces->items[i].count == most ? last_peak(mask, pieces, i) : INT64_MAX;
        if (peak < earliest)
            earliest = peak, largest = i;
    }
    return largest;
}

PyObject *hmpy_pg_connected_component(PyObject *self, HMPY_PARAMETERS) {
    PyObject *given[1] = {0};
    if (!HMPY_PG_GATHER("connected_component", 0, {"pos"}))
        return NULL;
    hm_texel seed = {0, 0};
    if (given[0] && !hmpy_pg_read_position(given[0], self, &seed))
        return NULL;
    if (given[0] && !hm_mask_get(hmpy_pg_bits(self), seed.x, seed.y))
        return hmpy_pg_new_mask(hmpy_pg_bits(self)->width, hmpy_pg_bits(self)->height);
    hm_pieces *pieces = find_pieces(self, given[0] ? &(hm_texel_rect){seed.x, seed.y, 1, 1} : NULL, 0);
    PyObject *result = pieces ? mask_of_piece(self, pieces, find_largest(hmpy_pg_bits(self), pieces)) : NULL;
    hm_pieces_destroy(pieces);
    return result;
}

static PyObject *list_pieces(PyObject *self, int min_count, PyObject *make(PyObject *, const hm_pieces *, int)) {
    hm_pieces *pieces = find_pieces(self, NULL, min_count);
    PyObject *list = pieces ? PyList_New(pieces->count) : NULL;
    for (int i = 0; list && i < pieces->count; i++) {
        PyObject *item = make(self, pieces, i);
        if (!item || PyList_SetItem(list, i, item) < 0)
            Py_CLEAR(list);
    }
    hm_pieces_destroy(pieces);
    return list;
}

PyObject *hmpy_pg_connected_components(PyObject *self, HMPY_PARAMETERS) {
    PyObject *given[1] = {0};
    if (!HMPY_PG_GATHER("connected_components", 0, {"minimum"}))
        return NULL;
    int minimum = 0;
    return hmpy_pg_read_int(given[0], &minimum) ? list_pieces(self, minimum, mask_of_piece) : NULL;
}

PyObject *hmpy_pg_get_bounding_rects(PyObject *self, PyObject *Py_UNUSED(ignored)) {
    return list_pieces(self, 0, rect_of_piece);
}
