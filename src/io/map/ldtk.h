// The reader for one level of an LDtk project.
#pragma once
#include "io/document.h"
#include "io/map/builder.h"

/// What an id stands for in the reader's index.
typedef enum hm_ldtk_index {
    HM_LDTK_TILESET,     ///< By uid.
    HM_LDTK_LAYER,       ///< A layer's definition, by uid.
    HM_LDTK_VALUE,       ///< An IntGrid value, in a layer's definition.
    HM_LDTK_VALUE_GROUP, ///< By uid, likewise.
    HM_LDTK_TILE         ///< By id, in a tileset.
} hm_ldtk_index;

typedef struct hm_ldtk_tileset {
    const hm_node *node;
    const char *name;
    int uid, tile_side;
    int page; ///< HM_ABSENT if it has no image to read.
    bool is_open;
} hm_ldtk_tileset;

/// What the project says about a tile or an IntGrid value.
typedef struct hm_ldtk_marks {
    hm_load_array types; ///< Of strings.
    const hm_properties *properties;
    uint32_t color; ///< Of a value: 0xRRGGBB.
} hm_ldtk_marks;

/// What a layer has from its definition.
typedef struct hm_ldtk_layer_def {
    const char *name;
    int uid;
    bool has_tile_pivot;
} hm_ldtk_layer_def;

/// What the reader's solid_values holds for a value: whether a cell has had it.
enum { HM_LDTK_UNSEEN, HM_LDTK_SEEN };

typedef struct hm_ldtk_reader {
    hm_load *load;
    hm_map_builder *builder;
    hm_load_array tilesets, layer_defs, marks; ///< Of the structs above.
    hm_table index;                            ///< Into those, by hm_ldtk_index, owner and id.
    hm_table tile_by_key, solid_values, object_by_iid;
} hm_ldtk_reader;

/// A tile as a layer lists it.
typedef struct hm_ldtk_tile {
    int id;
    hm_texel source; ///< Its corner in the tileset's image.
    hm_texel offset; ///< As in hm_tile_layout.
} hm_ldtk_tile;

void hm_read_ldtk_project(hm_map_builder *builder, const hm_node *root);

/// Indexes the project's tilesets and layers. No image is read yet.
void hm_read_ldtk_defs(hm_ldtk_reader *ldtk, const hm_node *defs);

/// NULL if there is none.
const hm_ldtk_layer_def *hm_find_ldtk_layer_def(const hm_ldtk_reader *ldtk, int uid);

/// A layer's tileset, with its image read. NULL, after a warning or a failure, if it has no image.
const hm_ldtk_tileset *hm_open_ldtk_tileset(hm_ldtk_reader *ldtk, const hm_node *layer);

/// What the project says about an HM_LDTK_TILE or an HM_LDTK_VALUE: all zero if nothing.
hm_ldtk_marks hm_get_ldtk_marks(const hm_ldtk_reader *ldtk, hm_ldtk_index kind, int owner, int id);

/// Each returns an index into the map's tiles, or HM_NO_TILE, and makes the tile on its first use.
int hm_use_ldtk_tile(hm_ldtk_reader *ldtk, const hm_ldtk_tileset *tileset, hm_ldtk_tile tile, const hm_node *node);
int hm_use_ldtk_value(hm_ldtk_reader *ldtk, const hm_ldtk_layer_def *def, int value, int cell_side);

/// Adds a Tiles, AutoLayer or IntGrid layer.
void hm_read_ldtk_cells(hm_ldtk_reader *ldtk, const hm_node *node, hm_layer_place place);

/// Gives a layer's entities their ids, so that fields can refer to those that come later. Returns the next id.
int hm_number_ldtk_entities(hm_ldtk_reader *ldtk, const hm_node *layer, int first_id);

void hm_read_ldtk_entities(hm_ldtk_reader *ldtk, const hm_node *layer, hm_layer_place place);

/// The fields of a level or an entity, and those of its own keys that a game needs.
const hm_properties *hm_read_ldtk_fields(hm_ldtk_reader *ldtk, const hm_node *owner);

/// Reads a pair such as "px": [16, 32], which must be there.
hm_vec2 hm_need_ldtk_pair(const hm_node *node, const char *name);
