// SDL2: a mask from any surface, and a collider that lies where SDL_RenderCopyExF() draws.
// Copy the functions down to place_as_drawn(). The rest tries them.
#include <hitmask/hitmask.h>

#include <SDL.h>

#include <stdio.h>

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;

// A pixel as the surface stores it: a palette index, or channels under the format's masks.
static Uint32 stored_pixel(const SDL_Surface *surface, int x, int y) {
    const Uint8 *row = (const Uint8 *)surface->pixels + (ptrdiff_t)y * surface->pitch;
    int bits = surface->format->BitsPerPixel, bytes = surface->format->BytesPerPixel;
    if (bits < 8) {
        int from_lowest = x * bits % 8;
        bool lowest_first = SDL_PIXELORDER(surface->format->format) == SDL_BITMAPORDER_4321;
        return row[x * bits / 8] >> (lowest_first ? from_lowest : 8 - bits - from_lowest) & ((1u << bits) - 1);
    }
    Uint32 pixel = 0;
    for (int i = 0; i < bytes; i++)
        pixel = pixel << 8 | row[x * bytes + (SDL_BYTEORDER == SDL_BIG_ENDIAN ? i : bytes - 1 - i)];
    return pixel;
}

// key is NULL if there is none. As in SDL's blits, its alpha plays no part.
static Uint8 alpha_of(Uint32 pixel, const SDL_PixelFormat *format, const Uint32 *key) {
    if (format->palette)
        return (key && pixel == *key) || pixel >= (Uint32)format->palette->ncolors ? 0
                                                                                   : format->palette->colors[pixel].a;
    if (key && !((pixel ^ *key) & (format->Rmask | format->Gmask | format->Bmask)))
        return 0;
    return format->Amask ? (Uint8)((Uint64)(pixel & format->Amask) * 255 / format->Amask) : 255;
}

// Takes any surface, with alpha, a palette or a color key. Returns NULL and sets SDL's error on failure.
// SDL_ConvertSurfaceFormat() would be shorter, but it misreads INDEX1LSB, INDEX4LSB and a keyed ARGB2101010.
static hm_mask *mask_from_surface(SDL_Surface *surface) {
    Uint8 *alpha = SDL_calloc((size_t)surface->h, (size_t)surface->w);
    if (!alpha) {
        SDL_OutOfMemory();
        return NULL;
    }
    hm_mask *mask = NULL;
    if (SDL_LockSurface(surface) == 0) { // A run-length encoded surface has no pixels until it is locked.
        Uint32 key = 0;
        bool has_key = SDL_HasColorKey(surface) && SDL_GetColorKey(surface, &key) == 0;
        Uint8 *next = alpha;
        for (int y = 0; y < surface->h; y++)
            for (int x = 0; x < surface->w; x++)
                *next++ = alpha_of(stored_pixel(surface, x, y), surface->format, has_key ? &key : NULL);
        SDL_UnlockSurface(surface);

        hm_error error;
        mask = hm_mask_create(&(hm_image){alpha, surface->w, surface->h, 0, HM_ALPHA8}, NULL, &error);
        if (!mask)
            SDL_SetError("%s", error.message);
    }
    SDL_free(alpha);
    return mask;
}

// Takes the last four arguments of SDL_RenderCopyExF(). The mask is of its source rectangle.
static hm_collider place_as_drawn(const hm_mask *mask, const SDL_FRect *to, double degrees, const SDL_FPoint *center,
                                  SDL_RendererFlip flip) {
    SDL_FPoint hinge = center ? *center : (SDL_FPoint){to->w / 2, to->h / 2};
    hm_pose pose = hm_pose_at(to->x + hinge.x, to->y + hinge.y, degrees * RADIANS_PER_DEGREE);
    pose.scale = (hm_vec2){(double)to->w / hm_mask_width(mask), (double)to->h / hm_mask_height(mask)};
    hm_vec2 pivot = {hinge.x / pose.scale.x, hinge.y / pose.scale.y};
    // SDL flips the picture within its rectangle, so another texel comes to lie under the hinge.
    if (flip & SDL_FLIP_HORIZONTAL) {
        pivot.x = hm_mask_width(mask) - pivot.x;
        pose.scale.x = -pose.scale.x;
    }
    if (flip & SDL_FLIP_VERTICAL) {
        pivot.y = hm_mask_height(mask) - pivot.y;
        pose.scale.y = -pose.scale.y;
    }
    return hm_place_pose(hm_shape_mask(mask, pivot.x, pivot.y), &pose);
}

// An L on a surface whose rows need padding in most formats.
static const SDL_Rect STROKES[] = {{2, 1, 8, 28}, {10, 21, 14, 8}};
enum { WIDTH = 33, HEIGHT = 40 };

// The ink is as near to the background as the format allows. With no color key the background has alpha 0, if it can.
static SDL_Surface *draw_letter(Uint32 format, bool has_color_key) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 0, format);
    if (!surface)
        return NULL;
    const SDL_PixelFormat *f = surface->format;
    Uint32 magenta = f->Rmask | f->Bmask, background = magenta | (has_color_key ? f->Amask : 0);
    if (f->palette)
        SDL_SetPaletteColors(f->palette, (SDL_Color[]){{255, 0, 255, has_color_key ? 255 : 0}, {255, 0, 255, 255}}, 0,
                             2);
    SDL_FillRect(surface, NULL, background);
    SDL_FillRects(surface, STROKES, 2, f->palette ? 1 : magenta | f->Amask | 1u << f->Gshift);
    SDL_SetColorKey(surface, has_color_key, background);
    return surface;
}

static bool report(Uint32 format, bool has_color_key, const hm_mask *mask, int wrong) {
    printf("%s%s: %lld solid texels, %d wrong\n", SDL_GetPixelFormatName(format), has_color_key ? ", keyed" : "",
           (long long)hm_mask_count(mask), wrong);
    return mask && wrong == 0;
}

static bool try_format(Uint32 format, bool has_color_key) {
    SDL_Surface *surface = draw_letter(format, has_color_key);
    hm_mask *mask = surface ? mask_from_surface(surface) : NULL;
    bool is_opaque = !has_color_key && !SDL_ISPIXELFORMAT_ALPHA(format) && !SDL_ISPIXELFORMAT_INDEXED(format);
    int wrong = 0;
    for (SDL_Point at = {0, 0}; at.y < HEIGHT; at.y++) {
        for (at.x = 0; at.x < WIDTH; at.x++) {
            bool is_ink = SDL_PointInRect(&at, &STROKES[0]) || SDL_PointInRect(&at, &STROKES[1]);
            wrong += hm_mask_get(mask, at.x, at.y) != (is_ink || is_opaque);
        }
    }
    bool ok = report(format, has_color_key, mask, wrong);
    hm_mask_destroy(mask);
    SDL_FreeSurface(surface);
    return ok;
}

// SDL cannot draw on pixels of less than a byte, so these formats all read the same bytes. # marks index 1.
static bool try_packed_format(Uint32 format, bool has_color_key, const char *expected) {
    Uint8 bytes[] = {0x10, 0x01, 0x11, 0x00};
    int width = (int)SDL_strlen(expected), wrong = 0;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(bytes, width, 1, 0, sizeof bytes, format);
    if (!surface)
        return false;
    const SDL_Color colors[] = {{0, 0, 0, has_color_key ? 255 : 0}, {0, 0, 0, 255}};
    SDL_SetPaletteColors(surface->format->palette, colors, 0, 2);
    SDL_SetColorKey(surface, has_color_key, 0);
    hm_mask *mask = mask_from_surface(surface);
    for (int x = 0; x < width; x++)
        wrong += hm_mask_get(mask, x, 0) != (expected[x] == '#');
    bool ok = report(format, has_color_key, mask, wrong);
    hm_mask_destroy(mask);
    SDL_FreeSurface(surface);
    return ok;
}

static bool try_every_format(bool has_color_key) {
    static const Uint32 FORMATS[] = {
        SDL_PIXELFORMAT_INDEX8,   SDL_PIXELFORMAT_RGB332,   SDL_PIXELFORMAT_RGB444,     SDL_PIXELFORMAT_BGR444,
        SDL_PIXELFORMAT_RGB555,   SDL_PIXELFORMAT_BGR555,   SDL_PIXELFORMAT_ARGB4444,   SDL_PIXELFORMAT_RGBA4444,
        SDL_PIXELFORMAT_ABGR4444, SDL_PIXELFORMAT_BGRA4444, SDL_PIXELFORMAT_ARGB1555,   SDL_PIXELFORMAT_RGBA5551,
        SDL_PIXELFORMAT_ABGR1555, SDL_PIXELFORMAT_BGRA5551, SDL_PIXELFORMAT_RGB565,     SDL_PIXELFORMAT_BGR565,
        SDL_PIXELFORMAT_RGB24,    SDL_PIXELFORMAT_BGR24,    SDL_PIXELFORMAT_RGB888,     SDL_PIXELFORMAT_RGBX8888,
        SDL_PIXELFORMAT_BGR888,   SDL_PIXELFORMAT_BGRX8888, SDL_PIXELFORMAT_ARGB8888,   SDL_PIXELFORMAT_RGBA8888,
        SDL_PIXELFORMAT_ABGR8888, SDL_PIXELFORMAT_BGRA8888, SDL_PIXELFORMAT_ARGB2101010};
    bool ok = try_packed_format(SDL_PIXELFORMAT_INDEX1MSB, has_color_key, "...#...........#...#.");
    ok &= try_packed_format(SDL_PIXELFORMAT_INDEX1LSB, has_color_key, "....#...#.......#...#");
    ok &= try_packed_format(SDL_PIXELFORMAT_INDEX4MSB, has_color_key, "#..##");
    ok &= try_packed_format(SDL_PIXELFORMAT_INDEX4LSB, has_color_key, ".##.#");
    for (size_t i = 0; i < SDL_arraysize(FORMATS); i++)
        ok &= try_format(FORMATS[i], has_color_key);
    return ok;
}

// Has SDL draw the letter stretched, flipped and turned, and compares what it drew with the collider.
static bool try_drawing(SDL_RendererFlip flip) {
    SDL_Surface *letter = draw_letter(SDL_PIXELFORMAT_RGBA32, false);
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, 320, 320, 0, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer *renderer = letter && screen ? SDL_CreateSoftwareRenderer(screen) : NULL;
    double share = 0;
    if (renderer) {
        const SDL_FRect to = {120, 110, 99, 80};
        const SDL_FPoint hinge = {20, 30};
        SDL_RenderCopyExF(renderer, SDL_CreateTextureFromSurface(renderer, letter), NULL, &to, 30, &hinge, flip);
        SDL_RenderPresent(renderer);
        SDL_DestroyRenderer(renderer);

        hm_mask *art = mask_from_surface(letter), *picture = mask_from_surface(screen);
        hm_collider placed = place_as_drawn(art, &to, 30, &hinge, flip);
        hm_collider drawn = hm_place(hm_shape_mask(picture, 0, 0), 0, 0, 0);
        share = hm_overlap_area(&placed, &drawn) / (double)hm_mask_count(picture);
        printf("Flip %d: the collider covers %.0f%% of what SDL drew\n", (int)flip, 100 * share);
        hm_mask_destroy(picture);
        hm_mask_destroy(art);
    }
    SDL_FreeSurface(screen);
    SDL_FreeSurface(letter);
    return share > 0.9; // SDL's software renderer rounds to whole pixels.
}

int main(int argc, char **argv) {
    (void)argc, (void)argv; // SDL requires this form of main().
    bool ok = try_every_format(false) && try_every_format(true) && try_drawing(SDL_FLIP_NONE) &&
              try_drawing(SDL_FLIP_HORIZONTAL) && try_drawing(SDL_FLIP_VERTICAL);
    if (!ok)
        fprintf(stderr, "That is wrong. %s\n", SDL_GetError());
    SDL_Quit();
    return ok ? 0 : 1;
}
