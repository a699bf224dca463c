// One pixel of a checked canvas.
#pragma once
#include "draw/canvas.h"

#include <string.h>

HM_INLINE uint8_t *hm_canvas_pixel(const hm_canvas *canvas, int x, int y) {
    return (uint8_t *)canvas->pixels + y * canvas->stride + 4 * (ptrdiff_t)x;
}

HM_INLINE void hm_set_pixel(uint8_t *pixel, uint32_t color) {
    uint8_t bytes[] = {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color};
    memcpy(pixel, bytes, sizeof bytes);
}

/// One channel over an opaque pixel, rounded to nearest. All of it fits 16 bits, so loops over it vectorize well.
HM_INLINE uint8_t hm_over_opaque(uint16_t premultiplied, uint8_t under, uint8_t transparency) {
    uint16_t sum = (uint16_t)(premultiplied + under * transparency + 128);
    return (uint8_t)((uint16_t)(sum + (sum >> 8)) >> 8);
}

/// color's alpha is not 0.
HM_INLINE void hm_blend_pixel(uint8_t *pixel, uint32_t color) {
    uint32_t alpha = color & 255;
    if (alpha == 255 || pixel[3] == 0) {
        hm_set_pixel(pixel, color);
        return;
    }
    if (pixel[3] == 255) {
        for (int i = 0; i < 3; i++)
            pixel[i] =
                hm_over_opaque((uint16_t)((color >> (24 - 8 * i) & 255) * alpha), pixel[i], (uint8_t)(255 - alpha));
        return;
    }
    uint32_t over = alpha * 255, under = pixel[3] * (255 - alpha), total = over + under;
    for (int i = 0; i < 3; i++)
        pixel[i] = (uint8_t)(((color >> (24 - 8 * i) & 255) * over + pixel[i] * under + total / 2) / total);
    pixel[3] = (uint8_t)((total + 127) / 255);
}

/// Rows lie far apart, so the processor does not foresee a walk down them, and blending waits on memory.
HM_INLINE void hm_prefetch_pixels(const hm_canvas *canvas, hm_pixel_span span) {
    enum { LINE_PIXELS = 16 };
    for (int y = span.top; y < span.bottom; y++) {
        for (int x = span.left; x < span.right; x += LINE_PIXELS)
            HM_PREFETCH(hm_canvas_pixel(canvas, x, y));
        HM_PREFETCH(hm_canvas_pixel(canvas, span.right - 1, y));
    }
}
