/// @file
/// Orthogonal Tiled maps, as TMX or JSON. A map is plain data, to be read from any thread and never written.
/// It holds cells and small tile masks: the large mask of a layer is made only when it is asked for.
/// Later versions may add to the end of any of its structs but hm_map_cell.
#ifndef HITMASK_IO_MAP_H
#define HITMASK_IO_MAP_H

#include <hitmask/derive.h>
#include <hitmask/io_atlas.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A tile that the map uses.
typedef struct hm_map_tile {
    int id;                   ///< Its number in the whole map: Tiled's gid, without flips.
    int local_id;             ///< Its number in its tileset.
    const char *tileset_name; ///< The name of its tileset.
    /// Its mask and its place on a page, named by the tile's class. An animated tile has its first frame,
    /// which layers and objects stretch to the tile's size.
    const hm_frame *frame;
} hm_map_tile;

/// A cell of a tile layer.
typedef struct hm_map_cell {
    int column;   ///< May be negative in an infinite map.
    int row;      ///< From the top. May be negative too.
    int tile;     ///< An index into the map's tiles, or -1 if the cell is empty.
    hm_flip flip; ///< How the tile is flipped.
} hm_map_cell;

/// A tile layer.
typedef struct hm_map_layer {
    const char *name;         ///< Its own, without its groups'. Names may repeat.
    hm_vec2 offset;           ///< In px, with its groups' added.
    bool visible;             ///< False if it or one of its groups is hidden. Its mask is the same either way.
    const hm_map_cell *cells; ///< Those that are not empty, row by row.
    int cell_count;           ///< How many cells.
} hm_map_layer;

/// An object of an object layer. hm_place_pose(shape, &pose) puts it where Tiled draws it.
typedef struct hm_map_object {
    const char *name;       ///< Its name, or "".
    const char *type;       ///< Its class, or else its tile's, or "".
    const char *layer_name; ///< The name of its object layer.
    int id;                 ///< Tiled's number for it.
    int tile;               ///< An index into the map's tiles, or -1 if it is no tile object.
    bool visible;           ///< False if it, its layer or one of their groups is hidden.
    /// A tile's mask, or a point, box or circle. Other ellipses, polygons, lines and text are HM_SHAPE_NONE.
    hm_shape shape;
    hm_pose pose; ///< Its position is the object's x and y with its layer's offset added.
} hm_map_object;

/// A map, and the masks that its tiles and objects borrow. Map px start at the top-left corner of cell (0, 0).
typedef struct hm_map {
    int column_count;                    ///< The width in cells. It does not bound an infinite map.
    int row_count;                       ///< The height in cells, likewise.
    int cell_width;                      ///< In px.
    int cell_height;                     ///< In px.
    const hm_map_layer *const *layers;   ///< The tile layers of all groups, bottom first, hidden ones too.
    int layer_count;                     ///< How many layers.
    const hm_map_object *const *objects; ///< The objects of all object layers, in the file's order.
    int object_count;                    ///< How many objects.
    const hm_map_tile *const *tiles;     ///< The tiles that cells and objects use.
    int tile_count;                      ///< How many tiles.
    const hm_page *const *pages;         ///< The images of those tiles, to draw from.
    int page_count;                      ///< How many pages.
    const char *const *paths;            ///< Of every file that was read: watch them to know when to reload.
    int path_count;                      ///< How many paths.
    const char *const *warnings;         ///< What was wrong but did not stop the load, worded as errors are.
    int warning_count;                   ///< How many warnings.
} hm_map;

/// Loads a map with its tilesets, templates and images. def may be NULL. Returns NULL on failure.
HM_API hm_map *hm_map_load(const char *path, const hm_load_def *def, hm_error *error);

/// Frees a map and its tiles' masks, or does nothing for NULL. Masks from hm_mask_create_from_map() live on.
HM_API void hm_map_destroy(hm_map *map);

/// The index of the first tile layer of a name, or -1.
HM_API int hm_map_find_layer(const hm_map *map, const char *name);

/// Joins tile layers, given by index, into one seamless mask that just holds their tiles, with the memory settings
/// that the map was loaded with. origin gets the map px of its top-left corner, so it belongs at
/// hm_place(hm_shape_mask(mask, 0, 0), origin.x, origin.y, 0). Free it with hm_mask_destroy().
///
/// area is NULL for everything. Otherwise the mask is cut to the texels that area overlaps: that is how to take a
/// map too large for one mask, piece by piece. Where offsets differ by a fraction of a px, the later layers move to
/// the nearest texel of the first. Returns NULL on failure.
HM_API hm_mask *hm_mask_create_from_map(const hm_map *map, const int *layers, int layer_count, const hm_rect *area,
                                        hm_vec2 *origin, hm_error *error);

/// A layer's cell by column and row. It is empty outside the map, and for a layer that does not exist.
HM_API hm_map_cell hm_map_get_cell(const hm_map *map, int layer, int column, int row);

/// The cell that a point in map px belongs to: the last in the map's render order whose tile is solid there, which
/// for a large or shifted tile need not be the cell under the point. If none is solid there, it is the cell under it.
HM_API hm_map_cell hm_map_pick_cell(const hm_map *map, int layer, hm_vec2 point);

/// The rectangle, in map px, that the flipped picture of a cell's tile fills. For an empty cell it is the cell.
HM_API hm_rect hm_map_cell_bounds(const hm_map *map, int layer, hm_map_cell cell);

#ifdef __cplusplus
}
#endif
#endif
