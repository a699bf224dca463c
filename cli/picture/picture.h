// The command's pictures: opaque canvases, with art, smooth marks and text.
// Marks and text are placed in pixels. Colors are 0xRRGGBBAA.
#pragma once
#include "cli/sprites.h"

#include <hitmask/draw.h>

static const uint32_t COLOR_PAGE = 0x0d111cff, COLOR_PANEL = 0x171d2dff, COLOR_TEXT = 0xe9eef7ff,
                      COLOR_FAINT = 0x8f9bb3ff, COLOR_RED = 0xff5266ff, COLOR_GREEN = 0x3ddc97ff,
                      COLOR_AMBER = 0xffc23dff, COLOR_BLUE = 0x55b4ffff;

static inline uint32_t with_alpha(uint32_t color, double alpha) {
    return (color & 0xffffff00) | (uint32_t)(255 * alpha + 0.5);
}

/// The caller frees its pixels.
hm_canvas picture_create(int width, int height);
bool picture_save(const hm_canvas *picture, const char *path);

/// Fills a part of a picture with the panel color, and returns that part as a canvas.
hm_canvas picture_panel(const hm_canvas *picture, int x, int y, int width, int height);

/// Centers an area of the world on a canvas, as large as fits.
void picture_frame(hm_canvas *canvas, hm_rect area, double max_zoom);

hm_vec2 to_pixels(const hm_canvas *canvas, hm_vec2 point);

/// Blends color in, weakened by a coverage from 0 to 1. Does nothing outside the canvas.
void paint_pixel(const hm_canvas *canvas, int x, int y, uint32_t color, double coverage);

/// A line with round ends.
void paint_stroke(const hm_canvas *canvas, hm_vec2 from, hm_vec2 to, double width, uint32_t color);
void paint_arrow(const hm_canvas *canvas, hm_vec2 from, hm_vec2 to, double width, uint32_t color);

/// A disc with a dark rim, so that it shows on any art.
void paint_dot(const hm_canvas *canvas, hm_vec2 center, double diameter, uint32_t color);
void paint_ring(const hm_canvas *canvas, hm_vec2 center, double radius, double width, uint32_t color);

/// A sprite's picture where its collider is. One without a picture is filled with color, whose alpha fades both.
void paint_sprite(const hm_canvas *canvas, const sprite *look, const hm_collider *collider, uint32_t color);

/// Fills and outlines what is solid in both of two placed masks, which may be the same one.
void paint_solid(const hm_canvas *canvas, const hm_collider *a, const hm_mask *a_mask, const hm_collider *b,
                 const hm_mask *b_mask, uint32_t fill, uint32_t edge);

/// One line, from the left end of its baseline, with capitals size pixels high. It is cut short with dots at
/// max_width. Returns the x at which it ends.
double paint_text(const hm_canvas *canvas, hm_vec2 at, double size, double max_width, uint32_t color, const char *text);

/// One entry of a legend: a dot and its meaning. Returns where the next belongs.
hm_vec2 paint_key(const hm_canvas *canvas, hm_vec2 at, double size, uint32_t color, const char *meaning);
