// A Mask's pieces, islands and outlines, and polygons drawn into masks.
#include "mask.h"

typedef struct piece {
    PyObject ob_base;
    PyObject *capsule; ///< Owns the hm_pieces.
    int index;
} piece;

static PyTypeObject *piece_type;

/// Moves a new reference into a list. If it is NULL, the list is dropped.
static void append(PyObject **list, PyObject *item) {
    if (!item || PyList_Append(*list, item) < 0)
        Py_CLEAR(*list);
    Py_XDECREF(item);
}

static hm_pieces *pieces_in(PyObject *capsule) { return PyCapsule_GetPointer(capsule, NULL); }

static void destroy_pieces(PyObject *capsule) { hm_pieces_destroy(pieces_in(capsule)); }

static const hm_piece *piece_of(PyObject *self) {
    return &pieces_in(((piece *)self)->capsule)->items[((piece *)self)->index];
}

static PyObject *wrap_pieces(hm_pieces *pieces, const hm_error *error) {
    if (!pieces)
        return hmpy_raise_error(error);
    PyObject *capsule = PyCapsule_New(pieces, NULL, destroy_pieces);
    if (!capsule) {
        hm_pieces_destroy(pieces);
        return NULL;
    }
    PyObject *list = PyList_New(0);
    for (int i = 0; list && i < pieces->count; i++) {
        piece *item = PyObject_New(piece, piece_type);
        if (item) {
            item->capsule = Py_NewRef(capsule);
            item->index = i;
        }
        append(&list, (PyObject *)item);
    }
    Py_DECREF(capsule);
    return list;
}

static void piece_dealloc(PyObject *self) {
    Py_DECREF(((piece *)self)->capsule);
    hmpy_free(self);
}

static PyObject *piece_repr(PyObject *self) {
    const hm_piece *item = piece_of(self);
    return PyUnicode_FromFormat("<hitmask.Piece %dx%d at (%d, %d), %lld solid>", item->bounds.width,
                                item->bounds.height, item->bounds.x, item->bounds.y, (long long)item->count);
}

static PyObject *get_bounds(PyObject *self, void *Py_UNUSED(closure)) {
    return hmpy_from_texel_rect(piece_of(self)->bounds);
}

static PyObject *get_count(PyObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromLongLong(piece_of(self)->count);
}

static PyObject *get_first(PyObject *self, void *Py_UNUSED(closure)) { return hmpy_from_texel(piece_of(self)->first); }

static PyObject *piece_to_mask(piece *self, PyObject *Py_UNUSED(none)) {
    hm_error error;
    return hmpy_wrap_mask(hm_mask_create_from_piece(pieces_in(self->capsule), self->index, NULL, &error), &error);
}

bool hmpy_add_piece_type(PyObject *module) {
    static PyGetSetDef properties[] = {
        {"bounds", get_bounds, NULL, "The least TexelRect that holds the piece, in the mask that it came from."},
        {"count", get_count, NULL, "How many texels it has."},
        {"first", get_first, NULL, "The leftmost Texel of its top row."},
        {0},
    };
    static PyMethodDef methods[] = {
        HMPY_NOARGS("to_mask", piece_to_mask, "A new mask of this piece alone, the size of its bounds."), {0}};
    PyType_Slot slots[] = {{Py_tp_dealloc, piece_dealloc},
                           {Py_tp_repr, piece_repr},
                           {Py_tp_getset, properties},
                           {Py_tp_methods, methods},
                           {Py_tp_doc, "Solid texels that are joined to one another. Later edits do not change it."},
                           {0}};
    piece_type = hmpy_add_type(module, &(PyType_Spec){"hitmask.Piece", sizeof(piece), 0, HMPY_RESULT_TYPE, slots});
    return piece_type != NULL;
}

static bool to_neighbors(PyObject *object, void *out) {
    int count;
    if (!hmpy_to_int(object, &count))
        return false;
    if (count != 4 && count != 8)
        PyErr_Format(PyExc_ValueError, "expected 4 or 8, not %d", count);
    *(hm_neighbors *)out = count == 4 ? HM_NEIGHBORS_4 : HM_NEIGHBORS_8;
    return count == 4 || count == 8;
}

static PyObject *pieces(PyObject *self, HMPY_PARAMETERS) {
    hm_pieces_def def = hm_default_pieces_def();
    PyObject *area = NULL;
    hm_texel_rect rect;
    if (!HMPY_PARSE("pieces", 0, 0, {"neighbors", to_neighbors, &def.neighbors}, HMPY_NAMED("min_count", def.min_count),
                    HMPY_ARG(area)) ||
        (area && !hmpy_to_texel_rect(area, &rect)))
        return NULL;
    def.area = area ? &rect : NULL;
    hm_error error;
    return wrap_pieces(hm_pieces_create(hmpy_mask_of(self), &def, &error), &error);
}

static PyObject *islands(PyObject *self, HMPY_PARAMETERS) {
    hm_pieces_def def = hm_default_pieces_def();
    hm_texel_rect changed;
    int anchor_edges = HM_EDGE_LEFT | HM_EDGE_TOP | HM_EDGE_RIGHT | HM_EDGE_BOTTOM;
    hm_mask *anchor_mask = NULL;
    int64_t anchor_count = 0;
    if (!HMPY_PARSE("islands", 1, 1, HMPY_ARG(changed), HMPY_ARG(anchor_edges), HMPY_ARG(anchor_mask),
                    HMPY_ARG(anchor_count), {"neighbors", to_neighbors, &def.neighbors},
                    HMPY_NAMED("min_count", def.min_count)))
        return NULL;
    hm_anchors anchors = {(unsigned)anchor_edges, anchor_mask, anchor_count};
    hm_error error;
    return wrap_pieces(hm_pieces_create_islands(hmpy_mask_of(self), changed, &anchors, &def, &error), &error);
}

static PyObject *from_polygon(const hm_polygon *polygon) {
    static hmpy_class record = {"hitmask._values", "Polygon"};
    PyObject *points = PyList_New(0);
    for (int i = 0; points && i < polygon->count; i++)
        append(&points, hmpy_from_vec2(polygon->points[i]));
    return HMPY_RECORD(&record, points, polygon->parent < 0 ? Py_NewRef(Py_None) : PyLong_FromLong(polygon->parent));
}

static PyObject *outlines(PyObject *self, HMPY_PARAMETERS) {
    hm_outlines_def def = hm_default_outlines_def();
    if (!HMPY_PARSE("outlines", 0, 1, HMPY_NAMED("tolerance", def.tolerance),
                    {"neighbors", to_neighbors, &def.neighbors}))
        return NULL;
    hm_error error;
    hm_outlines *found = hm_outlines_create(hmpy_mask_of(self), &def, &error);
    if (!found)
        return hmpy_raise_error(&error);
    PyObject *list = PyList_New(0);
    for (int i = 0; list && i < found->count; i++)
        append(&list, from_polygon(&found->items[i]));
    hm_outlines_destroy(found);
    return list;
}

static void free_loops(hm_polygon *loops, int count) {
    for (int i = 0; i < count; i++)
        PyMem_Free((void *)loops[i].points);
    PyMem_Free(loops);
}

/// A loop is an iterable of points, or a Polygon.
static bool to_loop(PyObject *object, hm_polygon *loop) {
    bool is_polygon = PyTuple_Check(object) && PyObject_HasAttrString(object, "points");
    PyObject *points = is_polygon ? PyObject_GetAttrString(object, "points") : Py_NewRef(object);
    loop->points = points ? hmpy_to_new_array(points, hmpy_to_vec2, sizeof(hm_vec2), &loop->count) : NULL;
    Py_XDECREF(points);
    return loop->points != NULL;
}

static hm_polygon *to_loops(PyObject *iterable, int *count) {
    PyObject *items = hmpy_freeze(iterable, count);
    if (!items)
        return NULL;
    hm_polygon *loops = PyMem_Calloc((size_t)*count, sizeof *loops);
    if (!loops)
        PyErr_NoMemory();
    for (int i = 0; loops && i < *count; i++) {
        if (!to_loop(PyTuple_GetItem(items, i), &loops[i])) {
            free_loops(loops, i);
            loops = NULL;
        }
    }
    Py_DECREF(items);
    return loops;
}

static PyObject *from_polygons(PyObject *Py_UNUSED(type), HMPY_PARAMETERS) {
    PyObject *loops;
    int sampling = HM_SAMPLE_ANY, count;
    if (!HMPY_PARSE("from_polygons", 1, 2, HMPY_ARG(loops), HMPY_ARG(sampling)))
        return NULL;
    hm_polygon *items = to_loops(loops, &count);
    if (!items)
        return NULL;
    hm_error error;
    hm_texel origin = {0};
    hm_mask *mask = hm_mask_create_from_polygons(items, count, (hm_sampling)sampling, NULL, &origin, &error);
    free_loops(items, count);
    return hmpy_wrap_mask_at(mask, origin, &error);
}

static PyObject *combine_polygons(PyObject *self, HMPY_PARAMETERS) {
    PyObject *loops;
    int sampling = HM_SAMPLE_ANY, mode = HM_COMBINE_OR, count;
    hm_mask *protect = NULL;
    if (!HMPY_PARSE("combine_polygons", 1, 3, HMPY_ARG(loops), HMPY_ARG(sampling), HMPY_ARG(mode), HMPY_ARG(protect)))
        return NULL;
    hm_polygon *items = to_loops(loops, &count);
    if (!items)
        return NULL;
    hm_change change;
    hm_status status = hm_mask_combine_polygons(hmpy_mask_of(self), items, count, (hm_sampling)sampling,
                                                (hm_combine_mode)mode, protect, &change);
    free_loops(items, count);
    return hmpy_change_or_raise(status, &change,
                                "each loop needs three finite points or more, with a Sampling and a CombineMode");
}

PyMethodDef hmpy_mask_outline_methods[] = {
    HMPY_METHOD(
        "pieces", pieces, "*, neighbors=8, min_count=0, area=None",
        "Each connected Piece of at least min_count texels, in reading order; or only those that reach area.\n\n"
        "With 4 neighbors, texels that share only a corner are not joined."),
    HMPY_METHOD(
        "islands", islands, "changed, *, anchor_edges=None, anchor_mask=None, anchor_count=0, neighbors=8, min_count=0",
        "Each Piece that an edit cut loose, given its bounds. They stay in the mask until you subtract them.\n\n"
        "A piece is held if it reaches one of anchor_edges (Edge.ALL by default), or a solid texel of "
        "anchor_mask, or if it has anchor_count texels and that is not 0."),
    HMPY_METHOD("outlines", outlines, "tolerance=0.0, *, neighbors=8",
                "A Polygon for each piece and each hole: exact, or simplified to within tolerance texels."),
    HMPY_STATIC("from_polygons", from_polygons, "loops, sampling=None",
                "Fills loops of points, or Polygons, by the even-odd rule and Sampling.ANY by default. Gives (mask, "
                "its top-left corner)."),
    HMPY_METHOD("combine_polygons", combine_polygons, "loops, sampling=None, mode=None, *, protect=None",
                "As combine() with the mask of loops, in this mask's texels, sparing what is solid in protect."),
    {0},
};
