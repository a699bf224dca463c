#include "app/session.h"

#include "app/autopilot.h"
#include "game/game.h"

#include <stdio.h>

bool session_open(session *s, const assets *loaded, const options *o, hm_error *error) {
    *s = (session){.game = game_create(loaded, o->seed, error),
                   .seed = o->seed,
                   .clock = hm_default_clock(),
                   .hud = {.method = o->method, .title = true, .overlay = o->overlay},
                   .storm = o->storm};
    s->clock.rate = TICK_RATE;
    return s->game != NULL;
}

void session_close(session *s) { game_destroy(s->game); }

static bool start_again(session *s, bool title, hm_error *error) {
    game *fresh = game_create(s->game->assets, s->seed, error);
    if (!fresh)
        return false;
    game_destroy(s->game);
    s->game = fresh;
    s->hud.title = title;
    s->hud.paused = s->restart = s->fire_tapped = false;
    s->hud.label[0] = '\0';
    return true;
}

bool session_advance(session *s, double seconds, hm_error *error) {
    if (s->restart || (s->hud.title && s->fire_tapped))
        return start_again(s, false, error);
    if (s->hud.title && s->game->ticks_since_end > 5 * TICK_RATE)
        return start_again(s, true, error);
    if (s->hud.paused) {
        s->fire_tapped = false;
        return true;
    }
    if ((s->label_seconds -= seconds) < 0)
        s->hud.label[0] = '\0';

    // However long the frame was, the game goes on in ticks of one length.
    for (int due = hm_clock_advance(&s->clock, seconds); due > 0; due--) {
        controls input = {s->move, s->fire || s->fire_tapped, s->storm, s->hud.method};
        if (s->hud.title)
            autopilot_steer(s->game, false, &input);
        if (!game_tick(s->game, &input, error))
            return false;
        s->fire_tapped = false;
    }
    return true;
}

/// The living entity whose mask is under a point, or NULL. The rock has the lowest id, so it comes last.
static const entity *pick(const game *g, hm_vec2 point) {
    enum { CAPACITY = 16 };
    const hm_world *world = g->referee.sweep.world;
    hm_body bodies[CAPACITY];
    int count = hm_world_pick(world, point, NULL, bodies, CAPACITY);
    for (int i = (count < CAPACITY ? count : CAPACITY) - 1; i >= 0; i--) {
        const entity *e = &g->entities.slots[hm_body_user_data(world, bodies[i])];
        if (e->alive)
            return e;
    }
    return NULL;
}

void session_name_at(session *s, int x, int y) {
    const assets *loaded = s->game->assets;
    hm_vec2 point = add(s->camera, vec(x + 0.5, y + 0.5));
    const entity *e = pick(s->game, point);
    char *label = s->hud.label;
    if (!e) {
        snprintf(label, sizeof s->hud.label, "nothing");
    } else if (e->kind == KIND_ROCK) {
        hm_map_cell cell = hm_map_pick_cell(loaded->map, loaded->rock_layer, point);
        snprintf(label, sizeof s->hud.label, "rock: tile %d in cell %d, %d",
                 cell.tile < 0 ? 0 : loaded->map->tiles[cell.tile]->id, cell.column, cell.row);
    } else {
        hm_collider collider = collider_of(e);
        hm_vec2 texel = hm_collider_to_texel(&collider, point);
        snprintf(label, sizeof s->hud.label, "%s: texel %d, %d of %s", KINDS[e->kind].name, (int)texel.x, (int)texel.y,
                 e->sprite->frame->name);
    }
    s->hud.label_at = (SDL_Point){x, y};
    s->label_seconds = 2;
}
