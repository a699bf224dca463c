#include "view/view.h"

#include "base/fail.h"
#include "view/actors.h"
#include "view/overlay.h"
#include "view/rock.h"
#include "view/swarm.h"

struct view {
    painter painter;
    SDL_Texture *screen;     ///< All is drawn here at its own size, and then enlarged.
    SDL_Texture *background; ///< Takes the scenery.
    scenery scenery;
    rock_picture rock;
    swarm_picture swarm;
    overlay overlay;
};

static bool create_textures(view *v, SDL_Renderer *renderer) {
    int width = VIEW_WIDTH, height = VIEW_HEIGHT;
    v->screen = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, width, height);
    v->background = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
    v->overlay.canvas = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, width, height);
    return v->screen && v->background && SDL_SetTextureBlendMode(v->overlay.canvas, SDL_BLENDMODE_BLEND) == 0;
}

view *view_create(SDL_Renderer *renderer, const game *g, hm_error *error) {
    view *v = allocate(sizeof *v, "the view", error);
    if (!v)
        return NULL;

    SDL_RenderSetLogicalSize(renderer, VIEW_WIDTH, VIEW_HEIGHT);
    if (!painter_open(&v->painter, renderer, g->assets) || !create_textures(v, renderer))
        fail(error, HM_OUT_OF_MEMORY, "cannot make a texture", SDL_GetError());
    else if (scenery_open(&v->scenery, g->assets, error) && rock_picture_open(&v->rock, g->assets, &g->cave, error) &&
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
    scenery_close(&v->scenery);
    free(v);
}

hm_vec2 view_camera(const view *v) { return v->painter.camera; }

static void aim_camera(painter *p, const game *g, double fraction) {
    hm_vec2 at = add(between(g->last_camera, g->camera, fraction), polar(g->effects.shake, g->tick * 2.4));
    p->camera = vec(round(fmax(fmin(at.x, g->cave.size.x - VIEW_WIDTH), 0)), round(at.y));
}

static void paint_scenery(view *v, const game *g, double fraction) {
    hm_vec2 camera = v->painter.camera;
    scenery_paint_backdrops(&v->scenery, g->assets, camera.x,
                            clamp(camera.y / fmax(g->cave.size.y - VIEW_HEIGHT, 1), 0, 1));
    if (g->storm.active)
        swarm_picture_paint(&v->swarm, &v->scenery, &g->storm, camera, fraction);
    rock_picture_paint(&v->rock, &v->scenery, &g->cave, camera);
    SDL_UpdateTexture(v->background, NULL, v->scenery.pixels, sizeof v->scenery.pixels[0]);
    SDL_RenderCopy(v->painter.renderer, v->background, NULL, NULL);
}

static void paint_scene(view *v, const game *g, double fraction) {
    static const layer order[] = {LAYER_ENEMY, LAYER_POWER_UP, LAYER_LASER, LAYER_SHIP};
    const painter *p = &v->painter;
    paint_scenery(v, g, fraction);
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
    int width = 0, height = 0;
    SDL_GetRendererOutputSize(p->renderer, &width, &height);
    SDL_SetRenderDrawColor(p->renderer, 0, 0, 0, 255);
    if (width * VIEW_HEIGHT != height * VIEW_WIDTH) // There are bars beside the picture.
        SDL_RenderClear(p->renderer);
    SDL_RenderCopy(p->renderer, v->screen, NULL, NULL);
}
