#include "cli/picture/layer_art.h"
#include "cli/memory.h"

#include <hitmask/derive.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct target {
    uint8_t *pixels;
    int width, height;
} target;

/// The more opaque pixel wins, and the later of two alike.
static void draw_tile(const target *picture, hm_texel_rect place, const uint8_t *tile, int tile_width, hm_flip flip) {
    for (int y = 0; y < place.height; y++) {
        for (int x = 0; x < place.width; x++) {
            int column = place.x + x, row = place.y + y;
            if (column < 0 || row < 0 || column >= picture->width || row >= picture->height)
                continue;
            size_t u = flip & HM_FLIP_X ? place.width - 1 - x : x, v = flip & HM_FLIP_Y ? place.height - 1 - y : y;
            const uint8_t *from = tile + 4 * (flip & HM_FLIP_DIAGONAL ? u * tile_width + v : v * tile_width + u);
            uint8_t *to = picture->pixels + 4 * ((size_t)row * picture->width + column);
            if (from[3] >= to[3])
                memcpy(to, from, 4);
        }
    }
}

void draw_layer_art(const hm_map *map, int layer, hm_vec2 origin, uint8_t *pixels, int width, int height) {
    uint8_t **tiles = allocate_zeroed((size_t)map->tile_count, sizeof *tiles);
    for (int i = 0; i < map->layers[layer]->cell_count; i++) {
        hm_map_cell cell = map->layers[layer]->cells[i];
        const hm_frame *frame = map->tiles[cell.tile]->frame;
        if (frame->shape.kind == HM_SHAPE_NONE)
            continue;
        if (!tiles[cell.tile]) {
            tiles[cell.tile] = allocate_zeroed((size_t)frame->width * (size_t)frame->height, 4);
            hm_frame_to_pixels(frame, map->pages[frame->page], tiles[cell.tile], 0);
        }
        hm_rect bounds = hm_map_cell_bounds(map, layer, cell);
        bool is_swapped = cell.flip & HM_FLIP_DIAGONAL;
        hm_texel_rect place = {(int)floor(bounds.x - origin.x + 0.5), (int)floor(bounds.y - origin.y + 0.5),
                               is_swapped ? frame->height : frame->width, is_swapped ? frame->width : frame->height};
        draw_tile(&(target){pixels, width, height}, place, tiles[cell.tile], frame->width, cell.flip);
    }
    for (int i = 0; i < map->tile_count; i++)
        free(tiles[i]);
    free(tiles);
}
