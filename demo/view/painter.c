#include "view/painter.h"

#include "base/vec.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static SDL_Texture *upload(SDL_Renderer *renderer, const hm_image *image) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom((void *)image->pixels, image->width, image->height, 32,
                                                              (int)image->stride, SDL_PIXELFORMAT_RGBA32);
    // The software renderer is quickest with this format.
    SDL_Surface *converted = surface ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_Texture *texture = converted ? SDL_CreateTextureFromSurface(renderer, converted) : NULL;
    SDL_FreeSurface(converted);
    SDL_FreeSurface(surface);
    return texture;
}

bool painter_open(painter *p, SDL_Renderer *renderer, const assets *loaded) {
    *p = (painter){.renderer = renderer,
                   .assets = loaded,
                   .atlas = upload(renderer, &loaded->atlas->pages[0]->image),
                   .font = upload(renderer, loaded->font)};
    return p->atlas && p->font;
}

static Uint8 alpha_of(double opacity) { return (Uint8)(clamp(opacity, 0, 1) * 255); }

static void tint(SDL_Texture *texture, uint32_t color, double opacity) {
    SDL_SetTextureColorMod(texture, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color);
    SDL_SetTextureAlphaMod(texture, alpha_of(opacity));
}

static void set_ink(const painter *p, uint32_t color, double opacity) {
    SDL_SetRenderDrawBlendMode(p->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(p->renderer, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, alpha_of(opacity));
}

SDL_Point to_screen(const painter *p, hm_vec2 position) {
    return (SDL_Point){(int)floor(position.x - p->camera.x + 0.5), (int)floor(position.y - p->camera.y + 0.5)};
}

void paint_sprite(const painter *p, const sprite *s, hm_vec2 position, double angle, brush b) {
    // The packer trimmed the frame, so the pivot is measured from the corner of what is left.
    const hm_frame *frame = s->frame;
    hm_vec2 pivot = scaled(subtract(s->shape.pivot, vec(frame->trim.x, frame->trim.y)), b.scale);
    SDL_Point corner = to_screen(p, subtract(position, pivot)), center = {(int)lround(pivot.x), (int)lround(pivot.y)};
    SDL_Rect from = {frame->source.x, frame->source.y, frame->source.width, frame->source.height};
    SDL_Rect to = {corner.x, corner.y, (int)lround(from.w * b.scale), (int)lround(from.h * b.scale)};

    tint(p->atlas, b.tint, b.opacity);
    SDL_SetTextureBlendMode(p->atlas, b.additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    if (fabs(angle) < 1e-3)
        SDL_RenderCopy(p->renderer, p->atlas, &from, &to);
    else
        SDL_RenderCopyEx(p->renderer, p->atlas, &from, &to, angle * 180 / PI, &center, SDL_FLIP_NONE);
}

void paint_glow(const painter *p, hm_vec2 position, double radius, uint32_t color, double opacity) {
    const sprite *glow = assets_sprite(p->assets, ART_GLOW, 0);
    paint_sprite(p, glow, position, 0, (brush){color, opacity, 2 * radius / glow->frame->width, true});
}

void paint_line(const painter *p, hm_vec2 from, hm_vec2 to, uint32_t color, double opacity) {
    SDL_Point a = to_screen(p, from), b = to_screen(p, to);
    set_ink(p, color, opacity);
    SDL_RenderDrawLine(p->renderer, a.x, a.y, b.x, b.y);
}

void paint_ring(const painter *p, hm_vec2 center, double radius, uint32_t color, double opacity) {
    enum { SIDES = 40 };
    SDL_Point corners[SIDES + 1];
    for (int i = 0; i <= SIDES; i++)
        corners[i] = to_screen(p, add(center, polar(radius, 2 * PI * i / SIDES)));
    set_ink(p, color, opacity);
    SDL_RenderDrawLines(p->renderer, corners, SIDES + 1);
}

void paint_box(const painter *p, SDL_Rect box, uint32_t color, double opacity) {
    if (box.w <= 0 || box.h <= 0)
        return;
    set_ink(p, color, opacity);
    SDL_RenderFillRect(p->renderer, &box);
}

static int paint_glyphs(const painter *p, int x, int y, int scale, uint32_t color, const char *text) {
    tint(p->font, color, 1);
    for (; *text; text++, x += GLYPH_WIDTH * scale) {
        int glyph = SDL_toupper((unsigned char)*text) - ' ';
        SDL_Rect from = {glyph % 16 * GLYPH_WIDTH, glyph / 16 * GLYPH_HEIGHT, GLYPH_WIDTH, GLYPH_HEIGHT};
        if (glyph > 0 && glyph < 64)
            SDL_RenderCopy(p->renderer, p->font, &from, &(SDL_Rect){x, y, from.w * scale, from.h * scale});
    }
    return x;
}

int paint_text(const painter *p, int x, int y, uint32_t color, const char *format, ...) {
    char text[VIEW_WIDTH / GLYPH_WIDTH + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return paint_glyphs(p, x, y, 1, color, text);
}

void paint_centered(const painter *p, int y, int scale, uint32_t color, const char *text) {
    paint_glyphs(p, (VIEW_WIDTH - (int)strlen(text) * GLYPH_WIDTH * scale) / 2, y, scale, color, text);
}
