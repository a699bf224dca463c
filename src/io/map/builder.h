// What the readers of map formats fill in: pages, tiles, layers of cells, and objects.
#pragma once
#include "io/image/extractor.h"
#include "io/map/map.h"

typedef struct hm_map_builder {
    hm_load *load;
    hm_map_options options; ///< The caller's, checked.
    hm_extractor extractor;
    hm_map map;                                    ///< The reader sets its sizes, before it adds anything.
    bool draws_leftward, draws_upward;             ///< The render order.
    hm_load_array layers, objects, tiles, layouts; ///< Of hm_map_layer, hm_map_object, hm_map_tile and hm_tile_layout.
    hm_load_array other_layers;                    ///< Of hm_map_layer: the object and image layers.
    int64_t cell_count;
} hm_map_builder;

/// What a layer has from itself and its groups.
typedef struct hm_layer_place {
    hm_vec2 offset;
    bool is_visible;
    const char *type; ///< In kept memory, or NULL.
    const hm_properties *properties;
    int cell_side; ///< Of a grid of its own, or 0 for the map's.
} hm_layer_place;

/// Checks a block of cells against the limits, and counts it. Call it before allocating for them.
bool hm_map_count_cells(hm_map_builder *builder, hm_texel_rect block);

/// Makes the mask for a tile's frame, in kept memory, and gives the frame the index of the next tile.
bool hm_map_extract_tile(hm_map_builder *builder, hm_frame *frame);

/// The mask scaled to size, in the middle of one as large as box.
const hm_mask *hm_map_fit_mask(hm_map_builder *builder, const hm_mask *mask, hm_vec2 size, hm_vec2 box);

/// Returns the tile's index, or HM_NO_TILE once the load has failed.
int hm_map_add_tile(hm_map_builder *builder, hm_map_tile tile, hm_tile_layout layout);

/// Sorts hm_map_cells by row and then by column. Returns one that shares its position with another, or NULL.
const hm_map_cell *hm_map_sort_cells(hm_load_array *cells);

/// Adds a tile layer, which takes over cells. They must be sorted.
void hm_map_add_layer(hm_map_builder *builder, const char *name, hm_layer_place place, hm_load_array cells);

/// Adds an object layer, of the objects from first_object on, or an image layer. frame may be NULL.
void hm_map_add_object_layer(hm_map_builder *builder, const char *name, hm_layer_place place, int first_object);
void hm_map_add_image_layer(hm_map_builder *builder, const char *name, hm_layer_place place, const hm_frame *frame);

/// Ends the load. Returns the map, or NULL and the load's error.
hm_map *hm_map_finish(hm_map_builder *builder, hm_error *error);
