// Splits the canvas until each part is empty, solid, or small enough to sample.
#include "draw/fill.h"

#include "draw/pixel.h"

/// In pixels: a part of the canvas that is no longer split, and one that is prefetched whole.
enum { BLOCK_SIDE = 8, PREFETCHED_SIDE = 32 };

bool hm_fill_overlaps(const hm_fill *fill, int x, int y) {
    hm_vec2 center = hm_canvas_to_world(fill->canvas, x + 0.5, y + 0.5);
    double side = 1 / fill->canvas->zoom;
    hm_collider pixel = hm_place(hm_shape_box(side, side), center.x, center.y, 0);
    return hm_overlap(&pixel, fill->collider);
}

/// About half of a length, in whole blocks.
static int half_in_blocks(int length) { return (length + BLOCK_SIDE) / (2 * BLOCK_SIDE) * BLOCK_SIDE; }

static void fill_part(const hm_fill *fill, hm_pixel_span part, bool is_prefetched) {
    bool is_mask = hm_mask_of(fill->collider) != NULL;
    hm_contents contents = is_mask ? hm_mask_under(fill, part) : hm_box_under(fill, part);
    if (contents == HM_SOLID)
        hm_canvas_blend_span(fill->canvas, part, fill->colors[4]);
    if (contents != HM_MIXED)
        return;
    int width = part.right - part.left, height = part.bottom - part.top;
    if (!is_prefetched && width <= PREFETCHED_SIDE && height <= PREFETCHED_SIDE) {
        hm_prefetch_pixels(fill->canvas, part);
        is_prefetched = true;
    }
    if (width <= BLOCK_SIDE && height <= BLOCK_SIDE) {
        (is_mask ? hm_sample_mask : hm_sample_box)(fill, part);
        return;
    }
    hm_pixel_span first = part, second = part;
    if (width > height)
        first.right = second.left = part.left + half_in_blocks(width);
    else
        first.bottom = second.top = part.top + half_in_blocks(height);
    fill_part(fill, first, is_prefetched);
    fill_part(fill, second, is_prefetched);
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
    hm_pixel_span all = hm_canvas_span(&open, bounds);
    if (all.left >= all.right || all.top >= all.bottom || !(color & 255))
        return HM_OK;
    hm_fill fill = {.canvas = &open,
                    .collider = collider,
                    .corner = hm_collider_to_texel(collider, open.origin),
                    .across = hm_vector_to_texels(collider, hm_v2(1 / open.zoom, 0)),
                    .down = hm_vector_to_texels(collider, hm_v2(0, 1 / open.zoom))};
    for (int quarters = 1; quarters <= 4; quarters++)
        fill.colors[quarters] = hm_color_faded(color, quarters);
    fill_part(&fill, all, false);
    return HM_OK;
}
