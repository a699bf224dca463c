// A picture of tile layers, to show under their mask.
#pragma once
#include <hitmask/io.h>

/// Draws a layer's tiles over packed HM_RGBA8 pixels, whose top-left corner is at origin in map px.
/// The map must have kept its pixels.
void draw_layer_art(const hm_map *map, int layer, hm_vec2 origin, uint8_t *pixels, int width, int height);
