// A picture of a map's layers, to show under their mask.
#pragma once
#include <hitmask/io.h>

typedef struct layer_picture {
    uint8_t *pixels; ///< Packed HM_RGBA8.
    int width, height;
    hm_vec2 origin; ///< The map px of its top-left corner.
} layer_picture;

/// Draws an image layer, or those tiles of a tile layer that is_taken marks. The map must have kept its pixels.
void draw_layer_art(const layer_picture *picture, const hm_map *map, int layer, const bool *is_taken);

/// Gives a flat color to what is solid but has no art, such as objects and collision shapes that overhang.
void fill_bare_texels(const layer_picture *picture, const hm_mask *mask);
