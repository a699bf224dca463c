/// @file
/// Debug pictures, drawn into the game's own RGBA pixels for any engine to show.
/// No call allocates, and what lies off the canvas costs little. Colors are 0xRRGGBBAA, and are blended over
/// what is there, so a picture drawn on a transparent canvas can lie over the game's own.
#ifndef HITMASK_DRAW_H
#define HITMASK_DRAW_H

#include <hitmask/buffer.h>
#include <hitmask/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Pixels to draw into, and the part of the world that they show: pixel = (world - origin) * zoom.
/// Every call refuses one with no pixels, a side past HM_MAX_MASK_SIDE, rows that overlap, or a bad origin or zoom.
typedef struct hm_canvas {
    void *pixels;     ///< The first pixel of the top row, as HM_RGBA8 with alpha not premultiplied.
    int width;        ///< In pixels.
    int height;       ///< In pixels.
    ptrdiff_t stride; ///< Bytes from a row to the one below: 0 means packed, negative means bottom-up.
    hm_vec2 origin;   ///< The world point at the top-left corner.
    double zoom;      ///< Pixels in one world px. 0 means 1.
} hm_canvas;

/// What a picture of a world shows. Combine them with |.
typedef enum hm_draw_part {
    HM_DRAW_BODIES = 1,   ///< Each body's shape in its layer's color, faint if the body is disabled.
    HM_DRAW_BOUNDS = 2,   ///< The upright rectangle around each body.
    HM_DRAW_PATHS = 4,    ///< The way that each body's position came in the last step.
    HM_DRAW_CONTACTS = 8, ///< The point of each BEGIN and STAY event of the last step.
    HM_DRAW_NORMALS = 16  ///< A line from each of those points along its normal.
} hm_draw_part;

/// How to picture a world or a buffer. Start from hm_default_draw_def().
typedef struct hm_draw_def {
    uint32_t layer_colors[HM_LAYER_COUNT]; ///< One for each layer. A color of alpha 0 hides its layer.
    uint32_t contact_color;                ///< Contact points, normals, and the cells that two layers share.
    unsigned parts;                        ///< For a world: any of hm_draw_part.
    hm_rect viewport;        ///< What the game's camera sees, outlined over the picture unless it has no area.
    uint32_t viewport_color; ///< That outline's color.
} hm_draw_def;

/// Every part, no viewport, and eight layer colors that repeat: red, green, blue, yellow and so on.
HM_API hm_draw_def hm_default_draw_def(void);

/// Sets every pixel to a color, without blending.
HM_API hm_status hm_canvas_clear(const hm_canvas *canvas, uint32_t color);

/// Draws a line one pixel wide between two world points.
HM_API hm_status hm_canvas_draw_line(const hm_canvas *canvas, hm_vec2 from, hm_vec2 to, uint32_t color);

/// Outlines a world rectangle, on the outermost pixels that it covers.
HM_API hm_status hm_canvas_draw_rect(const hm_canvas *canvas, hm_rect rect, uint32_t color);

/// Fills a collider, with smoothed edges. Nothing solid vanishes, however thin: a point fills its pixel.
HM_API hm_status hm_canvas_draw_collider(const hm_canvas *canvas, const hm_collider *collider, uint32_t color);

/// Draws a buffer's cells where they lie in the world, each in its layer's color or, where layers meet, in
/// contact_color. A canvas with the buffer's origin, and its coarseness as zoom, has a pixel for each cell.
/// def may be NULL.
HM_API hm_status hm_canvas_draw_buffer(const hm_canvas *canvas, const hm_buffer *buffer, const hm_draw_def *def);

/// Draws a world as its last step left it. def may be NULL.
HM_API hm_status hm_canvas_draw_world(const hm_canvas *canvas, const hm_world *world, const hm_draw_def *def);

#ifdef __cplusplus
}
#endif
#endif
