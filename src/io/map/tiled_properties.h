// Reading Tiled's custom properties and classes.
#pragma once
#include "io/map/properties.h"
#include "io/node.h"
#include "io/table.h"

/// A node's children by name, in scratch memory.
typedef struct hm_node_index {
    const hm_node **children;
    hm_table by_name;
} hm_node_index;

/// Before Tiled 1.2, JSON had the properties of tiles and their types in two objects of the tileset, keyed by id.
typedef struct hm_old_tile_properties {
    hm_node_index values, types;
} hm_old_tile_properties;

/// The own properties of a map, a layer, a tile or an object, in kept memory. NULL if it has none.
const hm_properties *hm_read_properties(hm_load *load, const hm_node *owner);

/// The class of a map or a layer, in kept memory. In JSON, their "type" says something else.
const char *hm_read_own_class(hm_load *load, const hm_node *owner);

hm_old_tile_properties hm_index_old_tile_properties(hm_load *load, const hm_node *tileset);

/// Gives a tile its properties, and its frame's name as its class. node is the tile's, or NULL.
void hm_describe_tile(hm_load *load, const hm_node *node, const hm_old_tile_properties *old, hm_map_tile *tile);
