// SDL2: a mask from any surface, and a collider that lies where SDL_RenderCopyExF() draws.
// The first two functions are the ones to copy. The rest tries them.
#include <hitmask/hitmask.h>

#include <SDL.h>

#include <stdio.h>

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;

// Takes any pixel format, with alpha, a palette or a color key. Returns NULL and sets SDL's error on failure.
static hm_mask *mask_from_surface(SDL_Surface *surface) {
    // RGBA32 is named in byte order, as HM_RGBA8 is. RGBA8888 is not. Converting turns a color key into alpha.
    bool is_ready = surface->format->format == SDL_PIXELFORMAT_RGBA32 && !SDL_HasColorKey(surface);
    SDL_Surface *rgba = is_ready ? surface : SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
    hm_mask *mask = NULL;
    if (rgba && SDL_LockSurface(rgba) == 0) { // A run-length encoded surface has no pixels until it is locked.
        hm_image image = {rgba->pixels, rgba->w, rgba->h, .stride = rgba->pitch, .format = HM_RGBA8};
        hm_error error;
        mask = hm_mask_create(&image, NULL, &error);
        SDL_UnlockSurface(rgba);
        if (!mask)
            SDL_SetError("%s", error.message);
    }
    if (!is_ready)
        SDL_FreeSurface(rgba);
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

// A black L on a surface whose rows need padding in most formats. With no color key, the rest has alpha 0.
static const SDL_Rect STROKES[] = {{2, 1, 8, 28}, {10, 21, 14, 8}};
enum { SOLID_COUNT = 8 * 28 + 14 * 8 };

static SDL_Surface *draw_letter(Uint32 format, bool has_color_key) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 33, 40, 0, format);
    if (!surface)
        return NULL;
    if (surface->format->palette)
        SDL_SetPaletteColors(surface->format->palette, (SDL_Color[]){{255, 0, 255, 255}, {0, 0, 0, 255}}, 0, 2);
    Uint32 background = SDL_MapRGBA(surface->format, 255, 0, 255, has_color_key ? 255 : 0);
    SDL_FillRect(surface, NULL, background);
    SDL_FillRects(surface, STROKES, 2, SDL_MapRGB(surface->format, 0, 0, 0));
    SDL_SetColorKey(surface, has_color_key, background);
    return surface;
}

static bool try_format(Uint32 format, bool has_color_key) {
    SDL_Surface *surface = draw_letter(format, has_color_key);
    hm_mask *mask = surface ? mask_from_surface(surface) : NULL;
    printf("%s%s: %lld solid texels\n", SDL_GetPixelFormatName(format), has_color_key ? ", keyed" : "",
           (long long)hm_mask_count(mask));
    bool ok = hm_mask_count(mask) == SOLID_COUNT && hm_mask_get(mask, 23, 28) && !hm_mask_get(mask, 23, 20);
    hm_mask_destroy(mask);
    SDL_FreeSurface(surface);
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
    bool ok = try_format(SDL_PIXELFORMAT_RGBA32, false) && try_format(SDL_PIXELFORMAT_ARGB8888, false) &&
              try_format(SDL_PIXELFORMAT_ARGB4444, false) && try_format(SDL_PIXELFORMAT_RGBA32, true) &&
              try_format(SDL_PIXELFORMAT_RGB24, true) && try_format(SDL_PIXELFORMAT_RGB565, true) &&
              try_format(SDL_PIXELFORMAT_INDEX8, true) && try_drawing(SDL_FLIP_NONE) &&
              try_drawing(SDL_FLIP_HORIZONTAL) && try_drawing(SDL_FLIP_VERTICAL);
    if (!ok)
        fprintf(stderr, "That is wrong. %s\n", SDL_GetError());
    SDL_Quit();
    return ok ? 0 : 1;
}
