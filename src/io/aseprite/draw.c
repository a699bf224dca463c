// Composes a sprite's frames. Planning and drawing take the same walk, so the limit counts just what is then done.
#include "base/bits.h"
#include "io/aseprite/blend.h"
#include "io/aseprite/sprite.h"
#include "io/message.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORK_BUDGET = 16,      ///< One file may inflate and draw this many times max_pixels.
    BAND_PIXELS = 1 << 18, ///< Composed at a time.
    RUN_PIXELS = 256       ///< Converted to RGBA at a time.
};

/// A cel that shows in the frame.
typedef struct placed_cel {
    const hm_sprite *sprite;
    const hm_sprite_cel *cel;
    const hm_sprite_layer *layer;
    hm_sprite_image *image, *pixels; ///< These differ for a tilemap, whose pixels are its tileset's.
    const hm_sprite_tileset *tileset;
    hm_texel_rect area; ///< Clipped.
} placed_cel;

/// Packed RGBA for an area of the canvas. While planning, it has no pixels.
typedef struct surface {
    uint8_t *pixels;
    hm_texel_rect area;
} surface;

static int64_t pixels_in(hm_texel_rect rect) { return (int64_t)rect.width * rect.height; }

static uint8_t *pixel_at(surface target, int x, int y) {
    return target.pixels + ((int64_t)(y - target.area.y) * target.area.width + (x - target.area.x)) * HM_RGBA_BYTES;
}

static hm_texel_rect clip(hm_texel_rect rect, int x, int y, int64_t width, int64_t height) {
    int left = hm_max_int(rect.x, x), top = hm_max_int(rect.y, y);
    int64_t right = x + width < rect.x + rect.width ? x + width : rect.x + rect.width;
    int64_t bottom = y + height < rect.y + rect.height ? y + height : rect.y + rect.height;
    return right > left && bottom > top ? (hm_texel_rect){left, top, (int)right - left, (int)bottom - top}
                                        : (hm_texel_rect){0};
}

static hm_texel_rect join(hm_texel_rect a, hm_texel_rect b) {
    int left = hm_min_int(a.x, b.x), top = hm_min_int(a.y, b.y);
    return (hm_texel_rect){left, top, hm_max_int(a.x + a.width, b.x + b.width) - left,
                           hm_max_int(a.y + a.height, b.y + b.height) - top};
}

static bool count_work(hm_sprite *sprite, int64_t pixels) {
    sprite->work += pixels;
    return (sprite->work - 1) / WORK_BUDGET < sprite->load->def.max_pixels ||
           hm_load_fail(sprite->load, HM_OVER_LIMIT, sprite->path,
                        "its cels have over %d times the limit of %lld pixels (max_pixels)", WORK_BUDGET,
                        (long long)sprite->load->def.max_pixels);
}

/// A cel's z-index moves it among all layers or, where groups are composed apart, among its siblings.
static int compare_cels(const void *first, const void *second) {
    const placed_cel *cels[] = {first, second};
    const hm_sprite *sprite = cels[0]->sprite;
    int depth = 0, deepest = hm_min_int(cels[0]->layer->depth, cels[1]->layer->depth), order[2], z_index[2];
    while (sprite->composes_groups && depth < deepest &&
           cels[0]->layer->lineage[depth] == cels[1]->layer->lineage[depth])
        depth++;
    for (int i = 0; i < 2; i++) {
        const hm_sprite_layer *layer = cels[i]->layer;
        z_index[i] = !sprite->composes_groups || depth == layer->depth ? cels[i]->cel->z_index : 0;
        order[i] = z_index[i] + (sprite->composes_groups ? hm_sprite_layer_at(sprite, layer->lineage[depth])->place
                                                         : cels[i]->cel->layer);
    }
    if (order[0] != order[1])
        return order[0] - order[1];
    return z_index[0] != z_index[1] ? z_index[0] - z_index[1] : (int)(cels[0]->cel - cels[1]->cel);
}

/// Whether any of a cel shows in an area.
static bool place_cel(hm_sprite *sprite, const hm_sprite_cel *cel, hm_texel_rect area, placed_cel *placed) {
    const hm_sprite_layer *layer = hm_sprite_layer_at(sprite, cel->layer);
    hm_sprite_image *image = hm_sprite_image_at(sprite, cel->image);
    *placed = (placed_cel){.sprite = sprite, .cel = cel, .layer = layer, .image = image, .pixels = image};
    int64_t width = image->width, height = image->height;
    if (layer->is_drawn && image->is_tilemap) {
        placed->tileset = layer->tileset < 0 ? NULL : (hm_sprite_tileset *)sprite->tilesets.items + layer->tileset;
        if (!placed->tileset || placed->tileset->image < 0)
            return hm_load_fail(sprite->load, HM_BAD_FILE, sprite->path, "the tileset of layer \"%s\" is %s",
                                hm_excerpt_of(layer->about.path).text,
                                placed->tileset ? "in an external file, which is not supported" : "missing");
        placed->pixels = hm_sprite_image_at(sprite, placed->tileset->image);
        width *= placed->tileset->tile_width;
        height *= placed->tileset->tile_height;
    }
    placed->area = clip(area, cel->x, cel->y, width, height);
    return layer->is_drawn && placed->area.width && placed->pixels->height;
}

/// The cels that show, from back to front, in scratch memory.
static placed_cel *place_cels(hm_sprite *sprite, int frame_index, hm_texel_rect view, int *count) {
    const hm_sprite_frame *frame = hm_sprite_frame_at(sprite, frame_index);
    hm_texel_rect area = clip(view, 0, 0, sprite->width, sprite->height);
    placed_cel *cels = hm_load_scratch(sprite->load, (uint64_t)frame->cel_count * sizeof *cels);
    *count = 0;
    for (int i = 0; cels && i < frame->cel_count; i++)
        *count += place_cel(sprite, (hm_sprite_cel *)sprite->cels.items + frame->first_cel + i, area, &cels[*count]);
    if (*count)
        qsort(cels, (size_t)*count, sizeof *cels, compare_cels);
    return cels;
}

static const uint8_t *item_at(const hm_sprite_image *image, int64_t x, int64_t y) {
    return (image->is_compressed ? image->inflated : image->stored) + (y * image->width + x) * image->item_bytes;
}

/// Pixels of an image that land side by side on the canvas.
typedef struct run {
    const uint8_t *start; ///< NULL if they are transparent.
    ptrdiff_t step;       ///< In bytes.
    int count;
} run;

/// At most count pixels from x, y of a tilemap, as far as they lie in one tile. A tile is flipped diagonally first.
static run find_tile_run(const placed_cel *placed, int x, int y, int count) {
    const hm_sprite_image *map = placed->image;
    int width = placed->tileset->tile_width, height = placed->tileset->tile_height;
    uint32_t tile = hm_little_endian(item_at(map, x / width, y / height), map->item_bytes), id = tile & map->id_mask;
    int direction = tile & map->flip_x_mask ? -1 : 1;
    int column = direction < 0 ? width - 1 - x % width : x % width;
    int row = tile & map->flip_y_mask ? height - 1 - y % height : y % height;
    run found = {NULL, (ptrdiff_t)direction * placed->pixels->item_bytes, hm_min_int(count, width - x % width)};
    if (id >= placed->tileset->tile_count || (!id && placed->tileset->is_zero_empty))
        return found;
    if (!(tile & map->flip_diagonal_mask)) {
        found.start = item_at(placed->pixels, column, (int64_t)id * height + row);
        return found;
    }
    // Of a tile that is not square, only the square at its corner can be flipped so.
    int side = hm_min_int(width, height);
    if (row >= side || column >= side) {
        found.count = row < side && direction < 0 ? hm_min_int(found.count, column - side + 1) : found.count;
        return found;
    }
    return (run){item_at(placed->pixels, row, (int64_t)id * height + column), found.step * width,
                 direction > 0 ? hm_min_int(found.count, side - column) : found.count};
}

static void to_rgba(const placed_cel *placed, const hm_palette *palette, run from, uint8_t *to) {
    int pixel_bytes = placed->sprite->pixel_bytes;
    int transparent_index = placed->layer->is_background ? -1 : placed->sprite->transparent_index;
    for (int i = 0; i < from.count; i++, to += HM_RGBA_BYTES) {
        const uint8_t *pixel = from.start + i * from.step;
        if (pixel_bytes == 2) {
            to[0] = to[1] = to[2] = pixel[0];
            to[3] = pixel[1];
        } else if (pixel_bytes == 1 && *pixel == transparent_index) {
            memset(to, 0, HM_RGBA_BYTES);
        } else {
            memcpy(to, pixel_bytes == 1 ? palette->colors[*pixel] : pixel, HM_RGBA_BYTES);
        }
    }
}

static void draw_cel(const placed_cel *placed, const hm_palette *palette, surface target) {
    const hm_sprite_cel *cel = placed->cel;
    int opacity = hm_multiply_bytes(cel->opacity, placed->layer->opacity), right = placed->area.x + placed->area.width;
    uint8_t rgba[RUN_PIXELS * HM_RGBA_BYTES];
    for (int y = placed->area.y; y < placed->area.y + placed->area.height; y++) {
        for (int x = placed->area.x; x < right;) {
            int most = hm_min_int(right - x, RUN_PIXELS);
            run from = placed->tileset
                           ? find_tile_run(placed, x - cel->x, y - cel->y, most)
                           : (run){item_at(placed->image, x - cel->x, y - cel->y), placed->image->item_bytes, most};
            if (from.start) {
                to_rgba(placed, palette, from, rgba);
                hm_blend_row(pixel_at(target, x, y), rgba, from.count, opacity, placed->layer->blend_mode);
            }
            x += from.count;
        }
    }
}

static surface clear_surface(uint8_t *pixels, hm_texel_rect area) {
    return (surface){pixels ? memset(pixels, 0, (size_t)pixels_in(area) * HM_RGBA_BYTES) : NULL, area};
}

static int band_rows(hm_texel_rect view) { return BAND_PIXELS / hm_max_int(view.width, 1); }

/// Draws sorted cels, which share depth groups. Or, for a target with no pixels, counts the work of that.
static void compose(hm_sprite *sprite, const hm_palette *palette, const placed_cel *cels, int count, int depth,
                    surface target) {
    for (int i = 0, end = 1; i < count && hm_load_is_ok(sprite->load); i = end++) {
        if (!sprite->composes_groups || cels[i].layer->depth == depth) {
            if (target.pixels)
                draw_cel(&cels[i], palette, target);
            else
                count_work(sprite, pixels_in(cels[i].area));
            continue;
        }
        int index = cels[i].layer->lineage[depth];
        surface apart = {NULL, cels[i].area};
        for (; end < count && cels[end].layer->lineage[depth] == index; end++)
            apart.area = join(apart.area, cels[end].area);
        if (target.pixels)
            apart = clear_surface(hm_load_scratch(sprite->load, (uint64_t)pixels_in(apart.area) * HM_RGBA_BYTES),
                                  apart.area);
        else
            count_work(sprite, pixels_in(apart.area));
        compose(sprite, palette, cels + i, end - i, depth + 1, apart);
        const hm_sprite_layer *group = hm_sprite_layer_at(sprite, index);
        for (int x = apart.area.x, y = apart.area.y; apart.pixels && y < apart.area.y + apart.area.height; y++)
            hm_blend_row(pixel_at(target, x, y), pixel_at(apart, x, y), apart.area.width, group->opacity,
                         group->blend_mode);
        hm_load_release(sprite->load, apart.pixels);
    }
}

static void plan_image(hm_sprite *sprite, hm_sprite_image *image, int frame) {
    int64_t items = image->width * image->height;
    if (items > sprite->load->def.max_pixels)
        hm_load_fail(sprite->load, HM_OVER_LIMIT, sprite->path,
                     "frame %d: a cel or a tileset is too large: %lld x %lld, over the limit of %lld (max_pixels)",
                     frame, (long long)image->width, (long long)image->height, (long long)sprite->load->def.max_pixels);
    else if (image->last_frame < 0)
        count_work(sprite, items);
    image->last_frame = frame;
}

bool hm_plan_sprite_frame(hm_sprite *sprite, int frame, hm_texel_rect view) {
    int count;
    placed_cel *cels = place_cels(sprite, frame, view, &count);
    for (int i = 0; i < count; i++) {
        plan_image(sprite, cels[i].image, frame);
        plan_image(sprite, cels[i].pixels, frame);
    }
    count_work(sprite, (int64_t)count * (view.height / band_rows(view)));
    compose(sprite, NULL, cels, count, 0, (surface){NULL, view});
    hm_load_release(sprite->load, cels);
    return hm_load_is_ok(sprite->load);
}

static void release_if_done(hm_load *load, hm_sprite_image *image, int frame) {
    if (image->last_frame != frame)
        return;
    hm_load_release(load, image->inflated);
    image->inflated = NULL;
}

static void compose_band(hm_sprite *sprite, int frame, const placed_cel *cels, int count, surface band) {
    placed_cel *clipped = hm_load_scratch(sprite->load, (uint64_t)count * sizeof *clipped);
    int shown = 0;
    for (int i = 0; clipped && i < count; i++) {
        clipped[shown] = cels[i];
        clipped[shown].area = clip(cels[i].area, band.area.x, band.area.y, band.area.width, band.area.height);
        shown += clipped[shown].area.width > 0;
    }
    const hm_palette *palette = (hm_palette *)sprite->palettes.items + hm_sprite_frame_at(sprite, frame)->palette;
    compose(sprite, palette, clipped, shown, 0, band);
    hm_load_release(sprite->load, clipped);
}

static void compose_picture(hm_sprite *sprite, int frame, const placed_cel *cels, int count, hm_texel_rect view,
                            hm_picture_request request, hm_picture *picture) {
    hm_load *load = sprite->load;
    int rows = hm_min_int(band_rows(view), view.height);
    ptrdiff_t stride = (ptrdiff_t)view.width * HM_RGBA_BYTES;
    uint8_t *pixels = request.wants_pixels ? hm_load_keep(load, (uint64_t)stride * view.height)
                                           : hm_load_scratch(load, (uint64_t)stride * rows);
    *picture = (hm_picture){{request.wants_pixels ? pixels : NULL, view.width, view.height, stride, HM_RGBA8}, NULL};
    if (request.wants_bits)
        picture->bits = hm_load_scratch(load, (uint64_t)hm_packed_row_bytes(view.width) * view.height);
    for (int top = 0; top < view.height && hm_load_is_ok(load); top += rows) {
        hm_texel_rect area = {view.x, view.y + top, view.width, hm_min_int(rows, view.height - top)};
        surface band = clear_surface(pixels + (request.wants_pixels ? top * stride : 0), area);
        compose_band(sprite, frame, cels, count, band);
        hm_threshold_rows(load, request, picture, band.pixels, top, area.height);
    }
    if (!request.wants_pixels)
        hm_load_release(load, pixels);
}

bool hm_draw_sprite_frame(hm_sprite *sprite, int frame, hm_texel_rect view, hm_picture_request request,
                          hm_picture *picture) {
    hm_load *load = sprite->load;
    int count;
    placed_cel *cels = place_cels(sprite, frame, view, &count);
    for (int i = 0; i < count; i++) {
        hm_inflate_sprite_image(sprite, cels[i].image, frame);
        hm_inflate_sprite_image(sprite, cels[i].pixels, frame);
    }
    compose_picture(sprite, frame, cels, count, view, request, picture);
    for (int i = 0; i < count; i++) {
        release_if_done(load, cels[i].image, frame);
        release_if_done(load, cels[i].pixels, frame);
    }
    hm_load_release(load, cels);
    return hm_load_is_ok(load);
}
