// What the parts of the Tiled reader share. One reader serves TMX and JSON, which use the same names.
#pragma once
#include "base/vec2.h"
#include "io/document.h"
#include "io/image/extractor.h"

#include <hitmask/io_map.h>
#include <hitmask/tiles.h>

enum {
    HM_NO_TILE = -1,
    HM_MAX_MAP_PX = 1 << 29 ///< How far from 0 a cell may lie. With offsets added, positions still fit an int.
};

typedef struct hm_tileset hm_tileset;

/// How a tile is drawn, by the rules of its tileset.
typedef struct hm_tile_layout {
    const hm_mask *mask; ///< As a layer shows it: its own, or one scaled to the cell or to tile_size.
    hm_texel offset;     ///< In a layer.
    hm_vec2 size;        ///< Of its picture in a layer, which lies in the middle of mask.
    hm_vec2 tile_size;   ///< Its own. The frame that an animated tile shows may have another.
    hm_vec2 own_offset;  ///< Before any scaling.
    hm_vec2 alignment;   ///< The point of an object that its x and y give, as fractions of its size.
    bool keeps_aspect;
} hm_tile_layout;

/// A tileset, and the first of the ids that a map or a template gives its tiles.
typedef struct hm_tileset_use {
    int first_id;
    hm_tileset *tileset;
} hm_tileset_use;

typedef struct hm_map_builder {
    hm_load *load;
    hm_extractor extractor;
    hm_map map; ///< Only its sizes, until the end.
    bool is_infinite;
    hm_load_array uses;      ///< Of hm_tileset_use, by rising first_id.
    hm_load_array tilesets;  ///< Of pointers to the external ones.
    hm_load_array templates; ///< map_objects.c has their type.
    hm_table tileset_by_path, template_by_path, tile_by_id;
    hm_load_array layers, objects, tiles, layouts;
    int64_t cell_count;
} hm_map_builder;

/// What a layer has from itself and its groups.
typedef struct hm_layer_place {
    hm_vec2 offset;
    bool is_visible;
} hm_layer_place;

typedef struct hm_owned_map {
    hm_map map;
    const hm_tile_layout *layouts;     ///< One for each tile.
    int reach;                         ///< No tile goes further than this many px beyond its cell.
    bool draws_leftward, draws_upward; ///< The render order.
    const char *path;
    hm_mask_def mask_def;
    hm_allocations allocations;
} hm_owned_map;

static inline int hm_gid_id(uint32_t gid) { return (int)(gid & 0x0fffffff); }

static inline hm_flip hm_gid_flip(uint32_t gid) { return (hm_flip)((gid >> 31) | (gid >> 29 & 2) | (gid >> 27 & 4)); }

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
hm_tileset_use hm_read_tileset_use(hm_map_builder *builder, const hm_node *node);

/// Reads all the tilesets of a map.
void hm_read_tilesets(hm_map_builder *builder, const hm_node *root);

/// The index of the tile for an id, which is cut on its first use. If there is none: a warning and HM_NO_TILE.
/// use is a template's, or NULL for the map's own numbering. node is the place that asks.
int hm_use_tile(hm_map_builder *builder, const hm_tileset_use *use, int id, const hm_node *node);

/// How a layer's gids are written. Its chunks share it.
typedef struct hm_gid_format {
    const char *encoding, *compression;
} hm_gid_format;

/// Decodes count gids into scratch memory, or returns NULL. Only <tile> elements may be too few: the rest of the
/// cells are then empty, and count is lowered.
uint32_t *hm_decode_gids(const hm_node *data, hm_gid_format format, size_t *count);

void hm_read_tile_layer(hm_map_builder *builder, const hm_node *node, hm_layer_place place);
void hm_read_object_layer(hm_map_builder *builder, const hm_node *node, hm_layer_place place);
