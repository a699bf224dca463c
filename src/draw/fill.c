// Filling a collider: the overlap query skips empty parts of the canvas, and samples smooth what is left.
#include "draw/canvas.h"
#include "query/collider.h"

/// A part of the canvas this many pixels a side is no longer split.
enum { BLOCK_SIDE = 8 };

static bool touches(const hm_canvas *canvas, const hm_collider *collider, hm_pixel_span part) {
    hm_vec2 center = hm_canvas_to_world(canvas, (part.left + part.right) / 2.0, (part.top + part.bottom) / 2.0);
    hm_shape box = hm_shape_box((part.right - part.left) / canvas->zoom, (part.bottom - part.top) / canvas->zoom);
    hm_collider placed = hm_place(box, center.x, center.y, 0);
    return hm_overlap(&placed, collider);
}

/// A canvas's pixels in a collider's texels.
typedef struct pixel_grid {
    hm_vec2 corner, across, down;
} pixel_grid;

static pixel_grid grid_from(const hm_canvas *canvas, const hm_collider *collider, int x, int y) {
    return (pixel_grid){hm_collider_to_texel(collider, hm_canvas_to_world(canvas, x, y)),
                        hm_vector_to_texels(collider, hm_v2(1 / canvas->zoom, 0)),
                        hm_vector_to_texels(collider, hm_v2(0, 1 / canvas->zoom))};
}

/// Just outside the mask for anything far from it.
static hm_texel texel_of(const pixel_grid *grid, double x, double y) {
    hm_vec2 at = hm_along(hm_along(grid->corner, grid->across, x), grid->down, y);
    return (hm_texel){(int)(hm_clamp(at.x, -1, HM_MAX_MASK_SIDE) + 1) - 1,
                      (int)(hm_clamp(at.y, -1, HM_MAX_MASK_SIDE) + 1) - 1};
}

/// True only if every texel under a block is solid. It gives up on one that is wider than a word.
static bool is_all_solid(const hm_mask *mask, const pixel_grid *grid) {
    hm_texel low = texel_of(grid, 0, 0), high = low;
    for (int i = 1; i < 4; i++) {
        hm_texel corner = texel_of(grid, i & 1 ? BLOCK_SIDE : 0, i & 2 ? BLOCK_SIDE : 0);
        low = (hm_texel){hm_min_int(low.x, corner.x), hm_min_int(low.y, corner.y)};
        high = (hm_texel){hm_max_int(high.x, corner.x), hm_max_int(high.y, corner.y)};
    }
    if (high.x - low.x >= HM_STRIP_WIDTH)
        return false;
    for (int y = low.y; y <= high.y; y++)
        if (~hm_mask_read_word(mask, low.x, y) & hm_bit_span(0, high.x - low.x + 1))
            return false;
    return true;
}

static int count_samples(const hm_canvas *canvas, const hm_collider *collider, const pixel_grid *grid,
                         hm_pixel_span block, int x, int y) {
    static const hm_vec2 samples[4] = {{0.375, 0.125}, {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        if (hm_mask_of(collider)) {
            hm_texel texel = texel_of(grid, x - block.left + samples[i].x, y - block.top + samples[i].y);
            count += hm_mask_is_solid(hm_mask_of(collider), texel.x, texel.y);
        } else {
            hm_vec2 at = hm_canvas_to_world(canvas, x + samples[i].x, y + samples[i].y);
            hm_collider point = hm_place(hm_shape_point(), at.x, at.y, 0);
            count += hm_overlap(&point, collider);
        }
    }
    return count;
}

static void fill_block(const hm_canvas *canvas, const hm_collider *collider, hm_pixel_span block, uint32_t color) {
    pixel_grid grid = grid_from(canvas, collider, block.left, block.top);
    if (hm_mask_of(collider) && is_all_solid(hm_mask_of(collider), &grid)) {
        hm_canvas_blend_span(canvas, block, color);
        return;
    }
    for (int y = block.top; y < block.bottom; y++) {
        for (int x = block.left; x < block.right; x++) {
            // What slips between the samples still counts as one.
            int quarters = count_samples(canvas, collider, &grid, block, x, y);
            if (quarters || touches(canvas, collider, (hm_pixel_span){x, y, x + 1, y + 1}))
                hm_canvas_blend(canvas, x, y, hm_color_faded(color, hm_max_int(quarters, 1)));
        }
    }
}

static void fill_part(const hm_canvas *canvas, const hm_collider *collider, hm_pixel_span part, uint32_t color) {
    int width = part.right - part.left, height = part.bottom - part.top;
    if (width <= 0 || height <= 0 || !touches(canvas, collider, part))
        return;
    if (width <= BLOCK_SIDE && height <= BLOCK_SIDE) {
        fill_block(canvas, collider, part, color);
        return;
    }
    hm_pixel_span first = part, second = part;
    if (width > height)
        first.right = second.left = part.left + width / 2;
    else
        first.bottom = second.top = part.top + height / 2;
    fill_part(canvas, collider, first, color);
    fill_part(canvas, collider, second, color);
}

hm_status hm_canvas_draw_collider(const hm_canvas *canvas, const hm_collider *collider, uint32_t color) {
    hm_canvas open;
    if (!hm_canvas_open(canvas, &open))
        return HM_INVALID_ARGUMENT;
    if (!hm_is_solid(collider))
        return HM_OK;
    hm_rect bounds = hm_collider_bounds(collider);
    if (hm_is_point(collider))
        return hm_canvas_draw_rect(&open, bounds, color);
    fill_part(&open, collider, hm_canvas_span(&open, bounds), color);
    return HM_OK;
}
