#include "view/rock.h"

#include "base/fail.h"

#include <SDL_rect.h>

enum { RIM = 2 }; // How many px around a crater are recolored.
static const uint32_t RIM_COLORS[RIM] = {0xFFD88A70, 0xFF74405A}, PURE_BLACK = 0xFF000000;

static SDL_Rect clipped(const rock_picture *rock, hm_texel_rect area, int margin) {
    SDL_Rect wanted = {area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin}, part;
    return SDL_IntersectRect(&wanted, &(SDL_Rect){0, 0, rock->width, rock->height}, &part) ? part : (SDL_Rect){0};
}

static void stamp_tile(rock_picture *rock, const hm_map *map, hm_map_cell cell, hm_texel_rect place) {
    const hm_frame *frame = map->tiles[cell.tile]->frame;
    const hm_image *page = &map->pages[frame->page]->image;
    SDL_Rect part = clipped(rock, place, 0);
    for (int y = part.y; y < part.y + part.h; y++) {
        for (int x = part.x; x < part.x + part.w; x++) {
            int across = cell.flip & HM_FLIP_X ? place.x + place.width - 1 - x : x - place.x;
            int down = cell.flip & HM_FLIP_Y ? place.y + place.height - 1 - y : y - place.y;
            hm_texel from = cell.flip & HM_FLIP_DIAGONAL ? (hm_texel){down, across} : (hm_texel){across, down};
            rock->whole[y * rock->width + x] = pixel_at(page, frame->source.x + from.x, frame->source.y + from.y);
        }
    }
}

bool rock_picture_open(rock_picture *rock, const assets *loaded, const cave *c, hm_error *error) {
    rock->width = hm_mask_width(c->mask);
    rock->height = hm_mask_height(c->mask);
    size_t size = ((size_t)rock->width * rock->height + 1) * sizeof(uint32_t);
    if (!(rock->whole = allocate(size, "the rock", error)) || !(rock->carved = allocate(size, "the rock", error)))
        return false;

    const hm_map_layer *tiles = c->map->layers[loaded->rock_layer];
    hm_collider placed = cave_collider(c);
    for (int i = 0; i < tiles->cell_count; i++) {
        hm_rect bounds = hm_map_cell_bounds(c->map, loaded->rock_layer, tiles->cells[i]);
        hm_vec2 corner = hm_collider_to_texel(&placed, (hm_vec2){bounds.x, bounds.y});
        stamp_tile(rock, c->map, tiles->cells[i],
                   (hm_texel_rect){(int)corner.x, (int)corner.y, (int)bounds.width, (int)bounds.height});
    }
    return true;
}

void rock_picture_close(rock_picture *rock) {
    free(rock->whole);
    free(rock->carved);
}

/// Lights the rock around a texel that was shot away.
static void paint_rim(rock_picture *rock, int x, int y) {
    SDL_Rect near = clipped(rock, (hm_texel_rect){x, y, 1, 1}, RIM);
    for (int row = near.y; row < near.y + near.h; row++) {
        for (int column = near.x; column < near.x + near.w; column++) {
            uint32_t *pixel = &rock->carved[row * rock->width + column];
            int steps = abs(column - x) + abs(row - y);
            if (steps > 0 && steps <= RIM && *pixel > PURE_BLACK && *pixel != RIM_COLORS[0])
                *pixel = RIM_COLORS[steps - 1];
        }
    }
}

void rock_picture_refresh(rock_picture *rock, cave *c) {
    hm_texel_rect changed = cave_take_changes(c);
    if (changed.width == 0)
        return;
    SDL_Rect part = clipped(rock, changed, 0);
    for (int y = part.y; y < part.y + part.h; y++)
        for (int x = part.x, i = y * rock->width + x; x < part.x + part.w; x++, i++)
            rock->carved[i] = rock->whole[i] && hm_mask_get(c->mask, x, y) ? rock->whole[i] : 0;
    part = clipped(rock, changed, RIM);
    for (int y = part.y; y < part.y + part.h; y++)
        for (int x = part.x, i = y * rock->width + x; x < part.x + part.w; x++, i++)
            if (rock->whole[i] && !rock->carved[i])
                paint_rim(rock, x, y);
}

void rock_picture_paint(const rock_picture *rock, scenery *onto, const cave *c, hm_vec2 camera) {
    hm_collider placed = cave_collider(c);
    hm_vec2 corner = hm_collider_to_texel(&placed, camera);
    int left = (int)corner.x, top = (int)corner.y;
    SDL_Rect part = clipped(rock, (hm_texel_rect){left, top, VIEW_WIDTH, VIEW_HEIGHT}, 0);
    for (int y = part.y; y < part.y + part.h; y++)
        lay_over(&onto->pixels[y - top][part.x - left], &rock->carved[y * rock->width + part.x], part.w);
}
