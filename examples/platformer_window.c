// The platformer's window and keyboard, on SDL2.
#include "platformer.h"

#include <SDL.h>

#include <stdio.h>

enum { ZOOM = 2 };

// In the order of enum key.
static const SDL_Scancode KEYS[HERO_COUNT][4] = {
    {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_UP},
    {SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_W},
};

typedef struct screen {
    SDL_Renderer *renderer;
    SDL_Texture **pages;
    const hm_map *map;
} screen;

static void draw_tile(const screen *s, int tile, hm_rect area, bool is_flipped) {
    const hm_frame *frame = s->map->tiles[tile]->frame;
    SDL_Rect from = {frame->source.x, frame->source.y, frame->source.width, frame->source.height};
    SDL_FRect to = {(float)area.x, (float)area.y, (float)area.width, (float)area.height};
    SDL_RenderCopyExF(s->renderer, s->pages[frame->page], &from, &to, 0, NULL,
                      is_flipped ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

// The map's objects have their pivots at the bottom center. squash scales the height.
static void draw_object(const screen *s, const hm_map_object *object, hm_pose pose, double squash, bool is_flipped) {
    const hm_frame *frame = s->map->tiles[object->tile]->frame;
    double width = frame->width, height = frame->height * squash;
    draw_tile(s, object->tile, (hm_rect){pose.position.x - width / 2, pose.position.y - height, width, height},
              is_flipped);
}

static void draw(const screen *s, const game *g) {
    SDL_SetRenderDrawColor(s->renderer, 27, 36, 64, 255);
    SDL_RenderClear(s->renderer);
    for (const machine *m = g->machines; m < g->machines + MACHINE_COUNT; m++)
        draw_object(s, m->object, hm_body_pose(g->world, m->body), 1, false);
    for (int layer = 0; layer < s->map->layer_count; layer++) {
        for (int i = 0; i < s->map->layers[layer]->cell_count; i++) {
            hm_map_cell cell = s->map->layers[layer]->cells[i];
            draw_tile(s, cell.tile, hm_map_cell_bounds(s->map, layer, cell), cell.flip == HM_FLIP_X);
        }
    }
    if (hm_body_is_valid(g->world, g->gem))
        draw_object(s, g->gem_object, g->gem_object->pose, 1, false);
    for (const hero *h = g->heroes; h < g->heroes + HERO_COUNT; h++)
        draw_object(s, h->object, hm_body_pose(g->world, h->body), h->is_crouching ? 0.625 : 1, h->faces_left);
    SDL_RenderPresent(s->renderer);
}

static bool load_pages(screen *s) {
    s->pages = (SDL_Texture **)SDL_calloc((size_t)s->map->page_count, sizeof(SDL_Texture *));
    for (int i = 0; s->pages && i < s->map->page_count; i++) {
        const hm_image *image = &s->map->pages[i]->image;
        s->pages[i] = SDL_CreateTexture(s->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, image->width,
                                        image->height);
        if (!s->pages[i] || SDL_UpdateTexture(s->pages[i], NULL, image->pixels, (int)image->stride) != 0)
            return false;
        SDL_SetTextureBlendMode(s->pages[i], SDL_BLENDMODE_BLEND);
    }
    return s->pages != NULL;
}

// Returns whether to play on.
static bool read_keys(game *g) {
    bool is_open = true;
    for (SDL_Event event; SDL_PollEvent(&event);)
        is_open &= event.type != SDL_QUIT;
    const Uint8 *is_down = SDL_GetKeyboardState(NULL);
    for (int i = 0; i < HERO_COUNT; i++) {
        g->heroes[i].keys = 0;
        for (int key = 0; key < 4; key++)
            g->heroes[i].keys |= is_down[KEYS[i][key]] ? 1u << key : 0;
    }
    return is_open && !is_down[SDL_SCANCODE_ESCAPE];
}

// Ticks are of a fixed length. After a stall the game goes on from where it was.
static bool run(const screen *s, game *g) {
    for (double due = 0; read_keys(g); SDL_Delay(1)) {
        double now = (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
        if (now < due)
            continue;
        due = now - due > 0.25 ? now : due;
        while (due <= now) {
            if (!update_game(g))
                return false;
            due += 1.0 / TICKS_PER_SECOND;
        }
        draw(s, g);
    }
    return true;
}

bool play_in_window(game *g) {
    int width = g->map->column_count * g->map->cell_width, height = g->map->row_count * g->map->cell_height;
    screen s = {.map = g->map};
    SDL_Window *window = NULL;
    bool ok =
        SDL_Init(SDL_INIT_VIDEO) == 0 &&
        SDL_CreateWindowAndRenderer(ZOOM * width, ZOOM * height, SDL_WINDOW_RESIZABLE, &window, &s.renderer) == 0 &&
        SDL_RenderSetLogicalSize(s.renderer, width, height) == 0 && load_pages(&s);
    if (ok) {
        SDL_SetWindowTitle(window, "Red: arrows. Blue: W A S D. Up jumps, down crouches, and both drop.");
        ok = run(&s, g);
    } else {
        fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
    }
    SDL_free((void *)s.pages);
    SDL_DestroyRenderer(s.renderer); // And its textures.
    SDL_DestroyWindow(window);
    SDL_Quit();
    return ok;
}
