// What the debug pictures share: a checked canvas, and blending.
#pragma once
#include "base/vec2.h"

#include <hitmask/draw.h>

/// The pixels from (left, top) up to, but without, (right, bottom).
typedef struct hm_pixel_span {
    int left, top, right, bottom;
} hm_pixel_span;

/// Copies a canvas with its stride and zoom filled in. False if it is not valid.
bool hm_canvas_open(const hm_canvas *given, hm_canvas *canvas);

/// Blends a color over one pixel. Does nothing outside the canvas.
void hm_canvas_blend(const hm_canvas *canvas, int x, int y, uint32_t color);

/// As hm_canvas_blend(), for pixels that are all on the canvas.
void hm_canvas_blend_span(const hm_canvas *canvas, hm_pixel_span span, uint32_t color);

/// The pixels of a canvas that a world rectangle touches, its far edges included.
hm_pixel_span hm_canvas_span(const hm_canvas *canvas, hm_rect rect);

HM_INLINE hm_vec2 hm_canvas_to_pixels(const hm_canvas *canvas, hm_vec2 point) {
    return hm_mul(hm_sub(point, canvas->origin), canvas->zoom);
}

HM_INLINE hm_vec2 hm_canvas_to_world(const hm_canvas *canvas, double x, double y) {
    return hm_along(canvas->origin, hm_v2(x, y), 1 / canvas->zoom);
}

/// The color with its alpha times quarters / 4, rounded up.
HM_INLINE uint32_t hm_color_faded(uint32_t color, int quarters) {
    return (color & 0xffffff00) | ((color & 255) * (uint32_t)quarters + 3) / 4;
}
