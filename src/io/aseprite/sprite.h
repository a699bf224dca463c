// An Aseprite file, parsed but not yet inflated. It points into the file's bytes, so that must stay open.
#pragma once
#include "io/image/picture.h"

#include <hitmask/io_atlas.h>

enum { HM_PALETTE_SIZE = 256 };

typedef struct hm_palette {
    uint8_t colors[HM_PALETTE_SIZE][HM_RGBA_BYTES];
} hm_palette;

/// The pixels of a cel or a tileset, or the tiles of a tilemap.
typedef struct hm_sprite_image {
    const uint8_t *stored;
    size_t stored_size;
    bool is_compressed, is_tilemap;
    int64_t width, height;
    int item_bytes;
    uint32_t id_mask, flip_x_mask, flip_y_mask, flip_diagonal_mask; ///< Of a tile.
    int last_frame;                                                 ///< The last that draws it, or -1.
    uint8_t *inflated;                                              ///< Scratch memory, while frames need it.
} hm_sprite_image;

typedef struct hm_sprite_tileset {
    int tile_width, tile_height;
    uint32_t tile_count;
    bool is_zero_empty;
    int image; ///< -1 if the tiles are in another file.
} hm_sprite_tileset;

typedef struct hm_sprite_layer {
    hm_atlas_layer about; ///< Its texts are kept memory.
    int depth;
    const int *lineage; ///< The indices of its groups, outermost first, and its own.
    int place;          ///< Among its siblings.
    int blend_mode, opacity;
    uint32_t tileset_id;
    int tileset; ///< The index for that id, or -1.
    bool is_shown, is_background, is_reference, is_tilemap, is_unknown;
    bool is_drawn; ///< Whether this load draws it.
} hm_sprite_layer;

typedef struct hm_sprite_cel {
    int layer, image;
    int x, y, z_index, opacity;
} hm_sprite_cel;

typedef struct hm_sprite_frame {
    double duration; ///< In seconds.
    int first_cel, cel_count;
    int palette;
} hm_sprite_frame;

typedef struct hm_sprite {
    hm_load *load;
    const char *path;
    int width, height;
    int pixel_bytes; ///< 1 for indexed, 2 for grayscale and 4 for RGBA.
    int transparent_index;
    bool composes_groups; ///< Whether a group is drawn apart first, and has an opacity and a blend mode.
    hm_load_array frames, layers, cels, images, tilesets, palettes;
    hm_load_array animations, slices; ///< Of the public structs.
    size_t path_bytes;                ///< Of all the layers.
    int64_t work;                     ///< The pixels that planned frames will inflate and draw.
} hm_sprite;

/// Checks the structure of the whole file. Whether that succeeds or not, hm_release_sprite must follow.
bool hm_parse_sprite(hm_load *load, const char *path, const hm_file *file, hm_sprite *sprite);

/// Frees all but the texts of its layers, animations and slices.
void hm_release_sprite(hm_sprite *sprite);

#define HM_SPRITE_WARN(sprite, ...) HM_LOAD_WARN((sprite)->load, (sprite)->path, __VA_ARGS__)

static inline hm_sprite_layer *hm_sprite_layer_at(const hm_sprite *sprite, int index) {
    return (hm_sprite_layer *)sprite->layers.items + index;
}

static inline hm_sprite_image *hm_sprite_image_at(const hm_sprite *sprite, int index) {
    return (hm_sprite_image *)sprite->images.items + index;
}

static inline hm_sprite_frame *hm_sprite_frame_at(const hm_sprite *sprite, int index) {
    return (hm_sprite_frame *)sprite->frames.items + index;
}

static inline uint32_t hm_little_endian(const uint8_t *bytes, int size) {
    uint32_t value = 0;
    while (size--)
        value = value << 8 | bytes[size];
    return value;
}

/// Adds a layer above the others, in the last group that is less deep. Its name, depth and flags are filled in.
void hm_add_sprite_layer(hm_sprite *sprite, hm_sprite_layer layer);

/// Marks the layers to draw, as hm_atlas_options describes.
bool hm_choose_sprite_layers(hm_sprite *sprite, const char *const *names, int count);

/// Counts the work of a frame against the limit. Plan every frame that will be drawn, in order, before drawing any.
/// view is a part of the canvas, and may reach outside it.
bool hm_plan_sprite_frame(hm_sprite *sprite, int frame, hm_texel_rect view);

/// Fills a picture of view's size. Unless its pixels are wanted, only a band of them is in memory at a time.
bool hm_draw_sprite_frame(hm_sprite *sprite, int frame, hm_texel_rect view, hm_picture_request request,
                          hm_picture *picture);

/// Gives an image its inflated items, unless it has them or needs none. frame is for messages.
bool hm_inflate_sprite_image(hm_sprite *sprite, hm_sprite_image *image, int frame);
