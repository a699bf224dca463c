// What the parts of the Tiled reader share. One reader serves TMX and JSON, which use the same names.
#pragma once
#include "base/vec2.h"
#include "io/document.h"
#include "io/map/builder.h"
#include "io/map/tiled_properties.h"

typedef struct hm_tileset hm_tileset;

/// A tileset, and the first of the ids that a map or a template gives its tiles.
typedef struct hm_tileset_use {
    int first_id;
    hm_tileset *tileset;
} hm_tileset_use;

typedef struct hm_tiled_reader {
    hm_load *load;
    hm_map_builder *builder;
    bool is_infinite, has_warned_of_turns;
    hm_load_array uses;      ///< Of hm_tileset_use, by rising first_id.
    hm_load_array tilesets;  ///< Of pointers to the external ones.
    hm_load_array templates; ///< tiled_objects.c has their type.
    hm_table tileset_by_path, template_by_path, tile_by_id;
    hm_table shape_template_by_path; ///< As collision shapes read them: with no tile, and not projected.
    double shape_work;               ///< Of drawing collision shapes so far.
} hm_tiled_reader;

static inline int hm_gid_id(uint32_t gid) { return (int)(gid & 0x0fffffff); }

/// Tiled 1.9 wrote "class" where the versions before and after it write "type".
static inline const char *hm_get_class(const hm_node *node) {
    return hm_get_text(node, "type", hm_get_text(node, "class", ""));
}

/// The scale that makes a tile fill a box, or fit inside it. A negative side of the box mirrors it.
static inline hm_vec2 hm_fit_scale(hm_vec2 tile, hm_vec2 box, bool keeps_aspect) {
    hm_vec2 scale = hm_v2(box.x / tile.x, box.y / tile.y);
    double least = hm_min(fabs(scale.x), fabs(scale.y));
    return keeps_aspect ? hm_v2(copysign(least, scale.x), copysign(least, scale.y)) : scale;
}

/// Reads a tileset that is written at node, or that node names the file of. Its images wait until a tile is used.
hm_tileset_use hm_read_tileset_use(hm_tiled_reader *tiled, const hm_node *node);

/// Reads all the tilesets of a map.
void hm_read_tilesets(hm_tiled_reader *tiled, const hm_node *root);

/// The index of the tile for an id, which is extracted on its first use. If there is none: a warning and HM_NO_TILE.
/// use is a template's, or NULL for the map's own numbering. node is the place that asks.
int hm_use_tile(hm_tiled_reader *tiled, const hm_tileset_use *use, int id, const hm_node *node);

/// How a layer's gids are written. Its chunks share it.
typedef struct hm_gid_format {
    const char *encoding, *compression;
} hm_gid_format;

/// Decodes cell_count gids into scratch memory, or returns NULL. Only <tile> elements may be too few: the rest of the
/// cells are then empty, and cell_count is lowered.
uint32_t *hm_decode_gids(const hm_node *data, hm_gid_format format, size_t *cell_count);

/// How a gid is flipped. On a hexagonal map two of its bits mean turns instead: those that no flip can give are left
/// out, with a warning at node for the first.
hm_flip hm_read_flip(hm_tiled_reader *tiled, uint32_t gid, const hm_node *node);

/// The page for an <image>, or for JSON's "image", or HM_ABSENT once the load has failed.
int hm_read_keyed_image(hm_tiled_reader *tiled, const hm_node *image);

/// What Tiled's collision editor drew on a tile.
typedef struct hm_tile_shapes {
    const hm_node *tileset;
    int id;                ///< In its tileset.
    hm_vec2 tile_size;     ///< Of the picture that they were drawn on.
    hm_load_array objects; ///< Of hm_map_object.
} hm_tile_shapes;

/// The objects of a tile's node, which may be NULL.
hm_load_array hm_read_tile_shapes(hm_tiled_reader *tiled, const hm_node *tile);

/// The mask of shapes whose tile is stretched to size, in the middle of box. It is larger than box by padding on each
/// side. NULL once the load has failed.
const hm_mask *hm_draw_tile_shapes(hm_tiled_reader *tiled, const hm_tile_shapes *shapes, hm_vec2 size, hm_vec2 box,
                                   hm_texel *padding);

void hm_read_image_layer(hm_tiled_reader *tiled, const hm_node *node, hm_layer_place place);
void hm_read_tile_layer(hm_tiled_reader *tiled, const hm_node *node, hm_layer_place place);
void hm_read_object_layer(hm_tiled_reader *tiled, const hm_node *node, hm_layer_place place);

void hm_read_tiled_map(hm_map_builder *builder, const hm_node *root);
