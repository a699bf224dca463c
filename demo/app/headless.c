#include "app/headless.h"

#include "app/audit.h"
#include "app/autopilot.h"
#include "base/fail.h"
#include "game/game.h"
#include "view/view.h"

#include <hitmask/clock.h>

/// The controls of each tick, and a hash of the game's state after all of them in turn.
typedef struct recording {
    controls *inputs;
    int count;
    uint64_t hash;
} recording;

static hm_clock tick_clock(void) {
    hm_clock clock = hm_default_clock();
    clock.rate = TICK_RATE;
    return clock;
}

static bool record(game *g, const options *o, recording *tape, audit *watch, hm_error *error) {
    hm_clock clock = tick_clock();
    size_t most_ticks = (size_t)o->frames * TICK_RATE / o->frame_rate + 1;
    if (!(tape->inputs = allocate(most_ticks * sizeof(controls), "the recording", error)))
        return false;
    for (int frame = 0; frame < o->frames; frame++) {
        for (int due = hm_clock_advance(&clock, 1.0 / o->frame_rate); due > 0; due--) {
            controls *input = &tape->inputs[tape->count++];
            *input = (controls){.storm = o->storm, .method = o->method};
            autopilot_steer(g, true, input);
            if (!game_tick(g, input, error))
                return false;
            audit_tick(watch, g);
            tape->hash = game_hash(g, tape->hash);
        }
    }
    return true;
}

/// Plays the same controls in a new game, in frames of uneven length.
static bool replay(const assets *loaded, uint64_t seed, const recording *tape, hm_error *error) {
    game *g = game_create(loaded, seed, error);
    hm_clock clock = tick_clock();
    dice jitter = {seed};
    uint64_t hash = 0;
    bool ok = g != NULL;
    while (ok && g->tick < tape->count) {
        int due = hm_clock_advance(&clock, roll(&jitter, 0.002, 0.05));
        for (; ok && due > 0 && g->tick < tape->count; due--) {
            ok = game_tick(g, &tape->inputs[g->tick], error);
            hash = game_hash(g, hash);
        }
    }
    game_destroy(g);
    if (ok)
        printf("replay: %016llx, %s\n", (unsigned long long)hash, hash == tape->hash ? "the same" : "different");
    return ok && (hash == tape->hash || fail(error, HM_INVALID_ARGUMENT, "the replay", "it differs from the game"));
}

static bool save_screenshot(game *g, const options *o, hm_error *error) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, 2 * VIEW_WIDTH, 2 * VIEW_HEIGHT, 24, SDL_PIXELFORMAT_RGB24);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    if (!renderer) {
        SDL_FreeSurface(surface);
        return fail(error, HM_OUT_OF_MEMORY, o->screenshot, SDL_GetError());
    }
    view *v = view_create(renderer, g, error);
    bool ok = v != NULL;
    if (ok) {
        view_draw(v, g, &(hud){.method = o->method, .overlay = o->overlay}, 1);
        SDL_RenderPresent(renderer);
        hm_image image = {surface->pixels, surface->w, surface->h, surface->pitch, HM_RGB8};
        ok = hm_image_save(&image, o->screenshot, error) == HM_OK;
    }
    view_destroy(v);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return ok;
}

static bool report(const game *g, const options *o, const recording *tape, const audit *watch, hm_error *error) {
    static const char *const outcomes[] = {"playing", "won", "lost"};
    const char *lacking = audit_report(watch, g);
    const tally *score = &g->referee.tallies[o->method];
    printf("%s: %d hits, %d missed, %d invented, %.3f ms a tick\n", METHOD_NAMES[o->method],
           score->counts[VERDICT_REAL], score->counts[VERDICT_MISSED], score->counts[VERDICT_INVENTED],
           stopwatch_mean(&score->cost) * 1e3);
    if (o->method == METHOD_REFERENCE) // The line above has one form for every method, for the scripts that read it.
        puts("reference: the sweep judges the other methods and nothing judges it, so its zeros are not a score");
    if (o->storm)
        printf("storm: %d bullets, %.3f ms a tick\n", STORM_BULLETS, stopwatch_mean(&g->storm.cost) * 1e3);
    printf("game: %016llx, %s after %d ticks, with score %d and hull %d\n", (unsigned long long)tape->hash,
           outcomes[g->outcome], g->tick - g->ticks_since_end, g->score, g->entities.slots[SHIP_SLOT].health);

    if (watch->power_ups_shot > 0)
        return fail(error, HM_INVALID_ARGUMENT, "the check failed", "a laser hit a power-up");
    return !(o->check && lacking) || fail(error, HM_INVALID_ARGUMENT, "the check failed, as this count is 0", lacking);
}

bool headless_run(const assets *loaded, const options *o, hm_error *error) {
    recording tape = {0};
    audit watch = {0};
    game *g = game_create(loaded, o->seed, error);
    bool ok = g && record(g, o, &tape, &watch, error) && (!o->screenshot || save_screenshot(g, o, error)) &&
              report(g, o, &tape, &watch, error) && replay(loaded, o->seed, &tape, error);
    game_destroy(g);
    free(tape.inputs);
    return ok;
}
