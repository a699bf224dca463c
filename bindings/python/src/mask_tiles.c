// One seamless Mask from rows of tiles.
#include "mask.h"

/// A cell is None, a Mask, or a tuple (mask, flip) or (mask, flip, offset). The tile borrows from it.
static bool to_tile(PyObject *cell, hm_tile *tile) {
    hm_mask *mask = NULL;
    int flip = HM_FLIP_NONE;
    Py_ssize_t length = PyTuple_CheckExact(cell) ? PyTuple_Size(cell) : 0;
    bool converted = length == 2 || length == 3
                         ? hmpy_to_mask(PyTuple_GetItem(cell, 0), &mask) &&
                               hmpy_to_int(PyTuple_GetItem(cell, 1), &flip) &&
                               (length == 2 || hmpy_to_texel(PyTuple_GetItem(cell, 2), &tile->offset))
                         : cell == Py_None || hmpy_to_mask(cell, &mask);
    tile->mask = hm_mask_retain(mask);
    tile->flip = (hm_flip)flip;
    return converted;
}

typedef struct tile_row {
    hm_tile *tiles; ///< Each retains its mask, since converting a later cell may run code that drops an earlier one.
    int count;
} tile_row;

static bool to_tile_row(PyObject *iterable, tile_row *row) {
    int count;
    PyObject *cells = hmpy_freeze(iterable, &count);
    if (!cells)
        return false;
    row->tiles = PyMem_Calloc((size_t)count, sizeof *row->tiles);
    bool converted = row->tiles != NULL;
    if (!converted)
        PyErr_NoMemory();
    for (; converted && row->count < count; row->count++)
        converted = to_tile(PyTuple_GetItem(cells, row->count), &row->tiles[row->count]);
    Py_DECREF(cells);
    return converted;
}

static hm_tile tile_at(int column, int row, void *context) {
    const tile_row *cells = (const tile_row *)context + row;
    return column < cells->count ? cells->tiles[column] : (hm_tile){0};
}

static PyObject *from_tiles(PyObject *Py_UNUSED(type), HMPY_PARAMETERS) {
    PyObject *rows, *result = NULL;
    hm_tile_grid grid = {.tile_at = tile_at};
    if (!HMPY_PARSE("from_tiles", 3, 3, HMPY_ARG(rows), HMPY_NAMED("cell_width", grid.cell_width),
                    HMPY_NAMED("cell_height", grid.cell_height), HMPY_NAMED("trim", grid.trim)))
        return NULL;
    PyObject *frozen = hmpy_freeze(rows, &grid.rows);
    if (!frozen)
        return NULL;
    tile_row *table = grid.context = PyMem_Calloc((size_t)grid.rows, sizeof *table);
    bool converted = table != NULL;
    if (!converted)
        PyErr_NoMemory();
    for (int y = 0; converted && y < grid.rows; y++) {
        converted = to_tile_row(PyTuple_GetItem(frozen, y), &table[y]);
        grid.columns = Py_MAX(grid.columns, table[y].count);
    }
    if (converted) {
        hm_error error;
        hm_texel origin = {0};
        hm_mask *mask = hm_mask_create_from_tiles(&grid, 1, NULL, &origin, &error);
        result = hmpy_wrap_mask_at(mask, origin, &error);
    }
    for (int y = 0; table && y < grid.rows; y++) {
        for (int x = 0; x < table[y].count; x++)
            hm_mask_destroy((hm_mask *)table[y].tiles[x].mask);
        PyMem_Free(table[y].tiles);
    }
    PyMem_Free(table);
    Py_DECREF(frozen);
    return result;
}

PyMethodDef hmpy_mask_tile_methods[] = {
    HMPY_STATIC("from_tiles", from_tiles, "rows, cell_width, cell_height, *, trim=False",
                "Joins rows of tiles into one seamless mask. Gives (mask, its top-left corner in the map).\n\n"
                "A cell is None, a Mask, (mask, flip) or (mask, flip, offset). A tile stands on its cell's bottom-left "
                "corner, and may be of any size. With trim, the mask spans only what is solid."),
    {0},
};
