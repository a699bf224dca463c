/// @file
/// Tiled maps and LDtk levels. A map is plain data, to be read from any thread and never written.
/// It holds cells and small tile masks: the large mask of a layer is made only when it is asked for.
/// Later versions may add to the end of any of its structs but hm_map_cell and those that callers fill in.
#ifndef HITMASK_IO_MAP_H
#define HITMASK_IO_MAP_H

#include <hitmask/derive.h>
#include <hitmask/io_atlas.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What a custom property holds.
typedef enum hm_property_kind {
    HM_PROPERTY_TEXT,   ///< A string, or a value that TMX gives no type.
    HM_PROPERTY_BOOL,   ///< Its text is "true" or "false".
    HM_PROPERTY_INT,    ///< A whole number.
    HM_PROPERTY_FLOAT,  ///< Any number.
    HM_PROPERTY_COLOR,  ///< Its text is "#AARRGGBB", or "" if it is not set.
    HM_PROPERTY_FILE,   ///< A path as it is written: relative to the file that holds the property.
    HM_PROPERTY_OBJECT, ///< The id of an object, or 0.
    HM_PROPERTY_CLASS,  ///< It has members.
    HM_PROPERTY_LIST    ///< Its members are named "0", "1" and so on.
} hm_property_kind;

typedef struct hm_properties hm_properties;

/// A custom property.
typedef struct hm_property {
    const char *name;             ///< Its name.
    hm_property_kind kind;        ///< What it holds.
    const char *type;             ///< The name of its custom class or enum, or "".
    const char *text;             ///< Its value, whatever its kind. "" for a class or a list.
    double number;                ///< The number that text spells, 1 for "true", or else 0.
    const hm_properties *members; ///< Of a class, a list or an LDtk entity reference, or NULL.
} hm_property;

/// The custom properties of a map, a layer, a tile or an object. One that has none has NULL instead.
struct hm_properties {
    const hm_property *const *items; ///< Its own, each name once. Only a list's have the file's order.
    int count;                       ///< How many items.
    const hm_properties *inherited;  ///< Those that count where items lacks a name, or NULL.
};

/// A tile that the map uses.
typedef struct hm_map_tile {
    int id;                   ///< Its number in the whole map: Tiled's gid, without flips. In LDtk it is local_id.
    int local_id;             ///< Its number in its tileset, or its IntGrid value.
    const char *tileset_name; ///< The name of its tileset, or of its IntGrid layer.
    /// Its mask and its place on a page, named by the tile's class. An animated tile has its first frame,
    /// which layers and objects stretch to the tile's size.
    const hm_frame *frame;
    const char *const *types;        ///< Its Tiled class, or its LDtk enum tags.
    int type_count;                  ///< How many types.
    const hm_properties *properties; ///< Its custom properties.
} hm_map_tile;

/// A cell of a tile layer.
typedef struct hm_map_cell {
    int column;   ///< May be negative in an infinite map.
    int row;      ///< From the top. May be negative too.
    int tile;     ///< An index into the map's tiles, or -1 if the cell is empty.
    hm_flip flip; ///< How the tile is flipped.
} hm_map_cell;

/// What a layer holds.
typedef enum hm_map_layer_kind {
    HM_MAP_LAYER_TILES,   ///< Cells.
    HM_MAP_LAYER_OBJECTS, ///< Objects. Its mask is their rectangles, ellipses, capsules and polygons, hidden ones too.
    HM_MAP_LAYER_IMAGE    ///< One picture, with its top-left corner at the layer's offset.
} hm_map_layer_kind;

/// A layer. Only all_layers has any but tile layers.
typedef struct hm_map_layer {
    const char *name;                ///< Its own, without its groups'. Names may repeat.
    hm_vec2 offset;                  ///< In px, with its groups' added.
    bool visible;                    ///< False if it or one of its groups is hidden. Its mask is the same either way.
    const hm_map_cell *cells;        ///< Those that are not empty, row by row. A stack of tiles is listed bottom first.
    int cell_count;                  ///< How many cells.
    const char *type;                ///< Its class, or "".
    const hm_properties *properties; ///< It inherits its groups', innermost first.
    int cell_width;                  ///< In px. It is the map's, but in LDtk each layer has its own.
    int cell_height;                 ///< Likewise.
    hm_map_layer_kind kind;          ///< What it holds.
    int first_object;                ///< Of an object layer: where its objects start among the map's.
    int object_count;                ///< How many objects.
    const hm_frame *frame;           ///< An image layer's picture and mask, or NULL.
} hm_map_layer;

/// What an object was drawn as.
typedef enum hm_map_object_kind {
    HM_MAP_OBJECT_RECTANGLE, ///< It may have no size.
    HM_MAP_OBJECT_ELLIPSE,   ///< Or a circle. It fills its box.
    HM_MAP_OBJECT_CAPSULE,   ///< A box whose two short sides are half circles.
    HM_MAP_OBJECT_POLYGON,   ///< Filled by the even-odd rule.
    HM_MAP_OBJECT_POLYLINE,  ///< An open path, with no area.
    HM_MAP_OBJECT_POINT,     ///< A position.
    HM_MAP_OBJECT_TILE,      ///< A tile.
    HM_MAP_OBJECT_TEXT,      ///< Text, with no area.
    HM_MAP_OBJECT_UNKNOWN    ///< Its template is missing.
} hm_map_object_kind;

/// An object of an object layer. hm_place_pose(shape, &pose) puts it where Tiled draws it.
typedef struct hm_map_object {
    const char *name;       ///< Its name, or "".
    const char *type;       ///< Its class, or else its tile's, or "".
    const char *layer_name; ///< The name of its object layer.
    int id;                 ///< Tiled's number for it. LDtk's entities count from 1.
    int tile;               ///< An index into the map's tiles, or -1 if it is no tile object.
    bool visible;           ///< False if it, its layer or one of their groups is hidden.
    /// A tile's mask, or a point, box or circle. Other ellipses, polygons, lines and text are HM_SHAPE_NONE, as are
    /// the boxes and circles that an isometric map slants. hm_mask_create_from_map_object() gives those with an area.
    hm_shape shape;
    hm_pose pose;                    ///< Its position is the object's x and y with its layer's offset added.
    const hm_properties *properties; ///< It inherits its template's, and then its tile's.
    hm_map_object_kind kind;         ///< What it was drawn as.
    hm_vec2 size;                    ///< Its width and height, as the file gives them.
    /// A polygon's or a polyline's points, or the four corners of the box of a rectangle, an ellipse or a capsule.
    /// They are in px from the pose's position, before its turn. An isometric map's are already projected.
    const hm_vec2 *points;
    int point_count; ///< How many points.
} hm_map_object;

/// How a map's cells are laid out. Each cell has a box, and its tile stands on that box's bottom-left corner.
typedef enum hm_map_orientation {
    HM_MAP_ORTHOGONAL, ///< Rectangles.
    HM_MAP_ISOMETRIC,  ///< Diamonds. Cell (0, 0) has its top at x = row_count * cell_width / 2.
    HM_MAP_STAGGERED,  ///< Diamonds, with every other row or column shifted by half a cell.
    HM_MAP_HEXAGONAL   ///< Hexagons, shifted likewise.
} hm_map_orientation;

/// A map, and the masks that its tiles and objects borrow. Map px start at the top-left corner of the box around
/// the cells of a finite map.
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
    const char *type;                    ///< Its class, or "".
    const hm_properties *properties;     ///< Its custom properties.
    const char *const *level_names;      ///< Of all the levels of an LDtk project, in the file's order.
    int level_count;                     ///< How many level names: 0 for a Tiled map.
    int level;                           ///< The index of the level that this map is.
    /// The tile layers, at the same indexes as in layers. With the option all_layers, the object and image layers
    /// follow, bottom first. Every call that takes a layer's index takes any of these.
    const hm_map_layer *const *all_layers;
    int all_layer_count;            ///< How many of them.
    hm_map_orientation orientation; ///< How its cells are laid out.
    bool staggers_columns;          ///< If staggered or hexagonal: columns are shifted down, not rows right.
    bool staggers_even;             ///< Likewise: the even ones are shifted, not the odd ones.
    int hex_side;                   ///< If hexagonal: the length in px of a cell's two flat sides.
} hm_map;

/// Loads a map with its tilesets, templates and images. def may be NULL. Returns NULL on failure.
///
/// These are warnings: a missing tileset that nothing uses, a tile id that no tileset has, a missing template, and an
/// image layer's unreadable picture. Too few cells are an error, but too few `tile` elements end in empty cells.
/// As in Tiled, a transparent color does nothing in a collection of images, a negative size mirrors an object, and an
/// instance overrides its template's size only if both its sides are above 0.
///
/// In LDtk, an IntGrid value's types are its name and its group's, and its page is a square of its color. A tile off
/// the grid belongs to the nearest cell, and is listed in tiles once for each offset.
HM_API hm_map *hm_map_load(const char *path, const hm_load_def *def, hm_error *error);

/// What to take from a map's file. All zero is what hm_map_load() takes.
///
/// With solid_values, auto_tiles takes only the tiles in cells of those values. Collision shapes flip, shift and scale
/// with their tile, and may overhang it: its frame's mask is then padded, and the pivot stays the picture's middle.
/// Shapes and objects fill the texels whose centers they hold, with curves followed to 1/8192 px.
typedef struct hm_map_options {
    const char *level;       ///< LDtk: the name or iid of a level of any world, or NULL for the first.
    const int *solid_values; ///< LDtk: the IntGrid values that are solid.
    int solid_value_count;   ///< How many solid values, or 0 for every value but 0.
    bool auto_tiles;         ///< LDtk: IntGrid layers give their tiles' art instead of whole cells.
    bool collision_shapes;   ///< Tiled: tiles' collision shapes replace their alpha. A tile without any is empty.
    bool all_layers;         ///< Lists object and image layers in all_layers, and reads the latter's pictures.
    uint64_t reserved[6];    ///< Must be zero.
} hm_map_options;

/// hm_map_load() with options, which may be NULL.
HM_API hm_map *hm_map_load_with(const char *path, const hm_map_options *options, const hm_load_def *def,
                                hm_error *error);

/// Frees a map and its tiles' masks, or does nothing for NULL. Masks from hm_mask_create_from_map() live on.
HM_API void hm_map_destroy(hm_map *map);

/// The index of the first layer of a name in all_layers, or -1.
HM_API int hm_map_find_layer(const hm_map *map, const char *name);

/// The property of a name, own or else inherited, or NULL. "body.mass" also finds the member "mass" of "body".
/// properties may be NULL.
HM_API const hm_property *hm_properties_find(const hm_properties *properties, const char *name);

/// Joins layers, given by index, into one seamless mask that just holds their tiles, with the memory settings
/// that the map was loaded with. origin gets the map px of its top-left corner, so it belongs at
/// hm_place(hm_shape_mask(mask, 0, 0), origin.x, origin.y, 0). Free it with hm_mask_destroy().
///
/// area is NULL for everything. Otherwise the mask is cut to the texels that area overlaps: that is how to take a
/// map too large for one mask, piece by piece. Where offsets differ by a fraction of a px, the later layers move to
/// the nearest texel of the first. Returns NULL on failure.
HM_API hm_mask *hm_mask_create_from_map(const hm_map *map, const int *layers, int layer_count, const hm_rect *area,
                                        hm_vec2 *origin, hm_error *error);

/// Which tiles a mask takes: those that pass every test that is not NULL. Object and image layers are taken whole.
typedef struct hm_map_filter {
    const char *property; ///< The name of a property that the tile must have, as for hm_properties_find().
    const char *value;    ///< The text that this property must have. NULL means "true".
    const char *type;     ///< A Tiled class or an LDtk enum tag that the tile must have.
    /// Asked at most once for each of the map's tiles, after the other tests.
    bool (*accept)(const hm_map_tile *tile, void *context);
    void *context; ///< Passed to accept.
} hm_map_filter;

/// hm_mask_create_from_map() with only the tiles that pass a filter, which may be NULL. If none does, the mask is
/// empty.
HM_API hm_mask *hm_mask_create_from_map_with(const hm_map *map, const int *layers, int layer_count, const hm_rect *area,
                                             const hm_map_filter *filter, hm_vec2 *origin, hm_error *error);

/// The mask of one of a map's objects, given by index: the map px whose centers it holds. This is how to collide with
/// a polygon or an ellipse. It is empty for an object with no area. origin is as for hm_mask_create_from_map().
/// Free it with hm_mask_destroy(). Returns NULL on failure.
HM_API hm_mask *hm_mask_create_from_map_object(const hm_map *map, int object, hm_vec2 *origin, hm_error *error);

/// A layer's cell by column and row, with the top tile of a stack. It is empty outside the map, and for a layer that
/// does not exist.
HM_API hm_map_cell hm_map_get_cell(const hm_map *map, int layer, int column, int row);

/// The cell that a point in map px belongs to: the last in the map's render order whose tile is solid there, which
/// for a large or shifted tile need not be the cell under the point. If none is solid there, it is the cell under it.
HM_API hm_map_cell hm_map_pick_cell(const hm_map *map, int layer, hm_vec2 point);

/// The rectangle, in map px, that the flipped picture of a cell's tile fills. For an empty cell it is its box.
HM_API hm_rect hm_map_cell_bounds(const hm_map *map, int layer, hm_map_cell cell);

#ifdef __cplusplus
}
#endif
#endif
