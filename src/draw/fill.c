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

static bool holds(const hm_collider *collider, hm_vec2 point) {
    if (!hm_mask_of(collider)) {
        hm_collider placed = hm_place(hm_shape_point(), point.x, point.y, 0);
        return hm_overlap(&placed, collider);
    }
    hm_texel texel = hm_texel_under(collider, point);
    return hm_mask_get(hm_mask_of(collider), texel.x, texel.y);
}

/// How many quarters of a pixel are covered: at least 1 if any of it is.
static int coverage(const hm_canvas *canvas, const hm_collider *collider, int x, int y) {
    static const hm_vec2 samples[4] = {{0.375, 0.125}, {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}};
    int quarters = 0;
    for (int i = 0; i < 4; i++)
        quarters += holds(collider, hm_canvas_to_world(canvas, x + samples[i].x, y + samples[i].y));
    return quarters ? quarters : touches(canvas, collider, (hm_pixel_span){x, y, x + 1, y + 1});
}

static void fill_part(const hm_canvas *canvas, const hm_collider *collider, hm_pixel_span part, uint32_t color) {
    int width = part.right - part.left, height = part.bottom - part.top;
    if (width <= 0 || height <= 0 || !touches(canvas, collider, part))
        return;
    if (width <= BLOCK_SIDE && height <= BLOCK_SIDE) {
        for (int y = part.top; y < part.bottom; y++)
            for (int x = part.left; x < part.right; x++)
                hm_canvas_blend(canvas, x, y, hm_color_faded(color, coverage(canvas, collider, x, y)));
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
