#include "cli/picture/layer_art.h"
#include "cli/memory.h"

#include <hitmask/derive.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/// The more opaque pixel wins, and the later of two alike.
static void draw_tile(const layer_picture *picture, hm_texel_rect place, const uint8_t *tile, int tile_width,
                      hm_flip flip) {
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

static bool has_art(const hm_map *map, const hm_frame *frame) {
    return frame && frame->shape.kind != HM_SHAPE_NONE && frame->page >= 0 && frame->page < map->page_count &&
           map->pages[frame->page]->image.pixels;
}

/// The caller frees the pixels.
static uint8_t *copy_art(const hm_map *map, const hm_frame *frame) {
    uint8_t *pixels = allocate_zeroed((size_t)frame->width * (size_t)frame->height, 4);
    hm_frame_to_pixels(frame, map->pages[frame->page], pixels, 0);
    return pixels;
}

static hm_texel_rect place_frame(const layer_picture *picture, const hm_frame *frame, hm_vec2 corner, hm_flip flip) {
    bool is_swapped = flip & HM_FLIP_DIAGONAL;
    return (hm_texel_rect){(int)floor(corner.x - picture->origin.x + 0.5),
                           (int)floor(corner.y - picture->origin.y + 0.5), is_swapped ? frame->height : frame->width,
                           is_swapped ? frame->width : frame->height};
}

void draw_layer_art(const layer_picture *picture, const hm_map *map, int layer, const bool *is_taken) {
    const hm_map_layer *drawn = map->all_layers[layer];
    if (has_art(map, drawn->frame)) {
        uint8_t *image = copy_art(map, drawn->frame);
        draw_tile(picture, place_frame(picture, drawn->frame, drawn->offset, HM_FLIP_NONE), image, drawn->frame->width,
                  HM_FLIP_NONE);
        free(image);
    }
    uint8_t **tiles = allocate_zeroed((size_t)map->tile_count, sizeof *tiles);
    for (int i = 0; i < drawn->cell_count; i++) {
        hm_map_cell cell = drawn->cells[i];
        const hm_frame *frame = map->tiles[cell.tile]->frame;
        if (!is_taken[cell.tile] || !has_art(map, frame))
            continue;
        if (!tiles[cell.tile])
            tiles[cell.tile] = copy_art(map, frame);
        hm_rect bounds = hm_map_cell_bounds(map, layer, cell);
        draw_tile(picture, place_frame(picture, frame, (hm_vec2){bounds.x, bounds.y}, cell.flip), tiles[cell.tile],
                  frame->width, cell.flip);
    }
    for (int i = 0; i < map->tile_count; i++)
        free(tiles[i]);
    free(tiles);
}

void fill_bare_texels(const layer_picture *picture, const hm_mask *mask) {
    static const uint8_t SLATE[4] = {0x6b, 0x78, 0x94, 0xff};
    uint8_t *pixel = picture->pixels;
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++, pixel += 4)
            if (pixel[3] == 0 && hm_mask_get(mask, x, y))
                memcpy(pixel, SLATE, sizeof SLATE);
}
