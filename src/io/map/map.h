// A loaded map, whatever its format.
#pragma once
#include "io/load.h"

#include <hitmask/io_map.h>
#include <hitmask/tiles.h>

enum {
    HM_NO_TILE = -1,
    HM_MAX_MAP_PX = 1 << 29 ///< How far from 0 a cell may lie. With offsets added, positions still fit an int.
};

/// How a tile is drawn, by the rules of its tileset.
typedef struct hm_tile_layout {
    const hm_mask *mask; ///< As a layer shows it: its own, or one scaled to the cell or to tile_size.
    hm_texel offset;     ///< In a layer.
    hm_texel padding;    ///< How far mask overhangs the tile on both sides, to hold its collision shapes.
    hm_vec2 size;        ///< Of its picture in a layer, which lies in the middle of mask.
    hm_vec2 tile_size;   ///< Its own. The frame that an animated tile shows may have another.
    hm_vec2 own_offset;  ///< Before any scaling.
    hm_vec2 alignment;   ///< The point of an object that its x and y give, as fractions of its size.
    bool keeps_aspect;
} hm_tile_layout;

typedef struct hm_owned_map {
    hm_map map;
    const hm_tile_layout *layouts;     ///< One for each tile.
    int reach;                         ///< No tile goes further than this many px beyond its cell.
    bool draws_leftward, draws_upward; ///< The render order.
    const char *path;
    hm_mask_def mask_def;
    hm_allocations allocations;
} hm_owned_map;
