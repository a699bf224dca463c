#include "app/window.h"

#include "app/input.h"
#include "base/fail.h"
#include "view/view.h"

#include <SDL.h>

static const double SHORTEST_FRAME = 1.0 / 250; // In seconds: the limit where the screen sets none.

static bool has_display(void) {
    // Without one SDL falls back on a driver that shows nothing. That will do only if it was asked for.
    const char *driver = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return driver && ((asked && *asked) || (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0));
}

static void trace(const session *s) {
    const game *g = s->game;
    const entity *ship = &g->entities.slots[SHIP_SLOT];
    hm_vec2 at = subtract(ship->position, s->camera);
    printf("tick=%d fps=%.0f title=%d paused=%d overlay=%d storm=%d method=%s x=%.0f y=%.0f shots=%d hull=%d "
           "label=%s\n",
           g->tick, s->hud.frame_rate, s->hud.title, s->hud.paused, s->hud.overlay, g->storm.active,
           METHOD_NAMES[s->hud.method], at.x, at.y, g->shots, ship->health, s->hud.label);
    fflush(stdout);
}

static bool play(session *s, view *v, SDL_Renderer *renderer, const options *o, hm_error *error) {
    input in = {0};
    stopwatch frames = {0};
    for (double seconds = 0; !s->quit;) {
        stopwatch_start(&frames);
        input_poll(&in, s);
        if (!session_advance(s, seconds, error))
            return false;
        view_draw(v, s->game, &s->hud, s->hud.paused ? 1 : hm_clock_fraction(&s->clock));
        SDL_RenderPresent(renderer);
        s->camera = view_camera(v);
        if (o->trace)
            trace(s);

        double spare = SHORTEST_FRAME - (seconds_now() - frames.started);
        if (spare > 0)
            SDL_Delay((Uint32)ceil(spare * 1000));
        seconds = stopwatch_stop(&frames);
        s->hud.frame_rate = 1 / frames.recent;
    }
    return true;
}

static bool run_on(SDL_Renderer *renderer, const assets *loaded, const options *o, hm_error *error) {
    session s;
    view *v = session_open(&s, loaded, o, error) ? view_create(renderer, s.game, error) : NULL;
    bool ok = v && play(&s, v, renderer, o, error);
    view_destroy(v);
    session_close(&s);
    return ok;
}

/// Whether a renderer is OpenGL with no GPU behind it, as in many virtual machines.
static bool is_emulated(SDL_Renderer *renderer) {
    enum { RENDERER_NAME = 0x1F01 }; // GL_RENDERER
    SDL_RendererInfo info;
    if (SDL_strcmp(SDL_GetPlatform(), "Linux") != 0 || SDL_GetRendererInfo(renderer, &info) != 0 ||
        !SDL_strstr(info.name, "opengl"))
        return false;
    const char *(*get_string)(unsigned);
    void *address = SDL_GL_GetProcAddress("glGetString");
    SDL_memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string ? get_string(RENDERER_NAME) : NULL;
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe"));
}

/// If it fails after making the window, SDL_Quit() closes that.
static SDL_Renderer *open_window(SDL_Window **window, Uint32 renderer_flags) {
    *window = SDL_CreateWindow("hitmask demo", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 2 * VIEW_WIDTH,
                               2 * VIEW_HEIGHT, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    return *window ? SDL_CreateRenderer(*window, -1, renderer_flags | SDL_RENDERER_TARGETTEXTURE) : NULL;
}

static void close_window(SDL_Window *window, SDL_Renderer *renderer) {
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
}

bool window_run(const assets *loaded, const options *o, hm_error *error) {
    if (!has_display())
        return fail(error, HM_INVALID_ARGUMENT, "there is no display to open a window on",
                    "to watch the autopilot instead, try --frames 2000 --screenshot demo.png");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // If this fails, the keyboard still works.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_Window *window;
    SDL_Renderer *renderer = open_window(&window, SDL_RENDERER_PRESENTVSYNC);
    if (renderer && is_emulated(renderer)) { // SDL's own software renderer is many times as quick.
        close_window(window, renderer);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        renderer = open_window(&window, SDL_RENDERER_SOFTWARE);
    }
    if (!renderer)
        return fail(error, HM_INVALID_ARGUMENT, "cannot open a window", SDL_GetError());
    SDL_StopTextInput(); // Or a held key may bring up a list of accents.
    bool ok = run_on(renderer, loaded, o, error);
    close_window(window, renderer);
    return ok;
}
