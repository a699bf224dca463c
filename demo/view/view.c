#include "view/view.h"

#include "base/fail.h"
#include "view/actors.h"
#include "view/overlay.h"
#include "view/rock.h"
#include "view/swarm.h"

/// How fast each backdrop scrolls, against the rock.
static const double PARALLAX[BACKDROP_COUNT] = {0.12, 0.3, 0.55};

struct view {
    painter painter;
    SDL_Texture *screen; ///< All is drawn here at its own size, and then enlarged.
    SDL_Texture *backdrops[BACKDROP_COUNT];
    rock_picture rock;
    swarm_picture swarm;
    overlay overlay;
};

static bool create_textures(view *v) {
    painter *p = &v->painter;
    for (int i = 0; i < BACKDROP_COUNT; i++) {
        v->backdrops[i] = painter_upload(p, p->assets->backdrops[i], i ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        if (!v->backdrops[i])
            return false;
    }
    p->atlas = painter_upload(p, &p->assets->atlas->pages[0].image, SDL_BLENDMODE_BLEND);
    p->font = painter_upload(p, p->assets->font, SDL_BLENDMODE_BLEND);
    v->swarm.canvas = painter_create_canvas(p, SDL_PIXELFORMAT_ARGB8888);
    v->overlay.canvas = painter_create_canvas(p, SDL_PIXELFORMAT_RGBA32);
    v->screen =
        SDL_CreateTexture(p->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, VIEW_WIDTH, VIEW_HEIGHT);
    return p->atlas && p->font && v->swarm.canvas && v->overlay.canvas && v->screen;
}

view *view_create(SDL_Renderer *renderer, const game *g, hm_error *error) {
    view *v = allocate(sizeof *v, "the view", error);
    if (!v)
        return NULL;
    v->painter = (painter){.renderer = renderer, .assets = g->assets};
    SDL_RenderSetLogicalSize(renderer, VIEW_WIDTH, VIEW_HEIGHT);
    if (!create_textures(v))
        fail(error, HM_OUT_OF_MEMORY, "cannot make a texture", SDL_GetError());
    else if (rock_picture_open(&v->rock, &v->painter, &g->cave, error) &&
             (v->overlay.buffer = buffer_create(arena_of(g), error)))
        return v;
    view_destroy(v);
    return NULL;
}

void view_destroy(view *v) {
    if (!v)
        return;
    hm_buffer_destroy(v->overlay.buffer);
    rock_picture_close(&v->rock);
    free(v);
}

hm_vec2 view_camera(const view *v) { return v->painter.camera; }

static void aim_camera(painter *p, const game *g, double fraction) {
    hm_vec2 at = add(between(g->last_camera, g->camera, fraction), polar(g->effects.shake, g->tick * 2.4));
    p->camera = vec(round(clamp(at.x, 0, g->cave.size.x - VIEW_WIDTH)), round(at.y));
}

static void paint_backdrops(const view *v, const game *g) {
    const painter *p = &v->painter;
    double depth = clamp(p->camera.y / fmax(g->cave.size.y - VIEW_HEIGHT, 1), 0, 1);
    for (int i = 0; i < BACKDROP_COUNT; i++) {
        const hm_image *image = p->assets->backdrops[i];
        SDL_Rect to = {-((int)(p->camera.x * PARALLAX[i]) % image->width),
                       -(int)(depth * (image->height - VIEW_HEIGHT)), image->width, image->height};
        for (; to.x < VIEW_WIDTH; to.x += to.w)
            SDL_RenderCopy(p->renderer, v->backdrops[i], NULL, &to);
    }
}

static void paint_scene(view *v, const game *g, double fraction) {
    static const layer order[] = {LAYER_ENEMY, LAYER_POWER_UP, LAYER_LASER, LAYER_SHIP};
    const painter *p = &v->painter;
    paint_backdrops(v, g);
    if (g->storm.active)
        swarm_picture_paint(&v->swarm, p, &g->storm, fraction);
    rock_picture_paint(&v->rock, p, &g->cave);
    paint_lights(p, g);
    for (size_t i = 0; i < SDL_arraysize(order); i++)
        paint_layer(p, g, order[i], fraction);
    paint_effects(p, &g->effects);
    paint_layer(p, g, LAYER_BULLET, fraction); // No fireball may hide a bullet.
}

void view_draw(view *v, game *g, const hud *h, double fraction) {
    painter *p = &v->painter;
    if (h->overlay) // The masks are where the last tick left them.
        fraction = 1;
    aim_camera(p, g, fraction);
    rock_picture_refresh(&v->rock, &g->cave);

    SDL_SetRenderTarget(p->renderer, v->screen);
    paint_scene(v, g, fraction);
    if (h->overlay)
        overlay_paint(&v->overlay, p, g, h->method);
    hud_paint(h, p, g);

    SDL_SetRenderTarget(p->renderer, NULL);
    SDL_SetRenderDrawColor(p->renderer, 0, 0, 0, 255);
    SDL_RenderClear(p->renderer);
    SDL_RenderCopy(p->renderer, v->screen, NULL, NULL);
}
