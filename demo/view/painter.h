// Sprites, text and boxes on an SDL renderer. Colors are 0xRRGGBB, and opacities go from 0 to 1.
#ifndef DEMO_PAINTER_H
#define DEMO_PAINTER_H

#include "base/assets.h"

#include <SDL_render.h>

enum { GLYPH_WIDTH = 6, GLYPH_HEIGHT = 8 };

typedef struct painter {
    SDL_Renderer *renderer;
    const assets *assets;
    SDL_Texture *atlas, *font;
    hm_vec2 camera; ///< The world point at the top-left corner, in whole px.
} painter;

typedef struct brush {
    uint32_t tint;
    double opacity;
    double scale;
    bool additive;
} brush;

static const brush PLAIN = {0xFFFFFF, 1, 1, false};

/// Returns false on failure, with the cause in SDL_GetError(). The textures go with the renderer.
bool painter_open(painter *p, SDL_Renderer *renderer, const assets *loaded);

/// These take world positions. A sprite's pivot goes at position, just as its mask's does.
void paint_sprite(const painter *p, const sprite *s, hm_vec2 position, double angle, brush b);
void paint_glow(const painter *p, hm_vec2 position, double radius, uint32_t color, double opacity);
void paint_line(const painter *p, hm_vec2 from, hm_vec2 to, uint32_t color, double opacity);
void paint_ring(const painter *p, hm_vec2 center, double radius, uint32_t color, double opacity);
SDL_Point to_screen(const painter *p, hm_vec2 position);

/// These take screen positions. paint_text() returns the x after the text.
void paint_box(const painter *p, SDL_Rect box, uint32_t color, double opacity);
int paint_text(const painter *p, int x, int y, uint32_t color, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(5);
void paint_centered(const painter *p, int y, int scale, uint32_t color, const char *text);

#endif
