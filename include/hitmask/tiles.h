/// @file
/// One seamless mask from a grid of tile masks, for a map in any format.
#ifndef HITMASK_TILES_H
#define HITMASK_TILES_H

#include <hitmask/derive.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What one cell of a grid shows. All zero is an empty cell.
/// The tile is flipped, then set with its bottom-left corner on the cell's, and then moved by offset.
typedef struct hm_tile {
    const hm_mask *mask; ///< Of any size, larger or smaller than the cell. NULL for none.
    hm_flip flip;        ///< Any of the eight.
    hm_texel offset;     ///< In px, with y down. It is not flipped.
} hm_tile;

/// One layer of a map, or one chunk of a layer.
typedef struct hm_tile_grid {
    /// Gives a cell's tile, with column and row counted from 0 at the grid's top left.
    /// It is asked about each cell twice, and must give the same answer.
    hm_tile (*tile_at)(int column, int row, void *context);
    void *context;   ///< Passed to tile_at.
    int columns;     ///< How many cells across.
    int rows;        ///< How many cells down.
    int cell_width;  ///< In px, at least 1.
    int cell_height; ///< In px, at least 1.
    hm_texel origin; ///< Where the grid's top-left corner is in the map, in px.
    bool trim;       ///< Whether the mask need only span this grid's solid texels, and not all of its cells.
} hm_tile_grid;

/// Joins the tiles of all the grids by OR, straight into one mask: it allocates nothing else.
/// Nothing is clipped. The mask spans every grid that is not trimmed, and every solid texel.
/// origin, which may be NULL, gets the map position of its top-left corner, so hm_shape_mask(mask, -origin.x,
/// -origin.y) placed at (0, 0) lies where the map does.
///
/// Only def's memory settings apply. Returns NULL on failure. It is HM_OVER_LIMIT if the mask would be too large or
/// lie outside the range of an int, if there are over 2^30 cells, or if tiles pile up so deeply that their bounds,
/// each taken as at least 64 px wide, add up to over 2^34 texels.
HM_API hm_mask *hm_mask_create_from_tiles(const hm_tile_grid *grids, int grid_count, const hm_mask_def *def,
                                          hm_texel *origin, hm_error *error);

#ifdef __cplusplus
}
#endif
#endif
