// All that a game in progress consists of.
#ifndef DEMO_STATE_H
#define DEMO_STATE_H

#include "base/vec.h"
#include "collision/referee.h"
#include "game/cave.h"
#include "game/effects.h"
#include "game/storm.h"

enum { MAX_POWER = 4, OFF_SCREEN_MARGIN = 64 };

/// What the player asks for in one tick. A seed and these decide the whole game.
typedef struct controls {
    hm_vec2 move; ///< Each from -1 to 1.
    bool fire;
    bool storm;
    method method;
} controls;

typedef enum outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } outcome;

typedef struct game {
    const assets *assets;
    dice dice;
    int tick;
    outcome outcome;
    int ticks_since_end;
    hm_vec2 camera, last_camera; ///< The top-left corner of the view.
    double spawned_to;           ///< Everything in the map left of this x has appeared.

    int score, kills, shots;
    int power;     ///< Of the spread laser: from 1 to MAX_POWER.
    int reload;    ///< Ticks until the ship may fire.
    int shield;    ///< Ticks until the ship may be hurt.
    hm_vec2 shove; ///< What is left of the last bounce.
    int hit_counts[RULE_COUNT];

    entities entities;
    cave cave;
    referee referee;
    effects effects;
    storm storm;
} game;

static inline hm_rect view_of(const game *g) { return (hm_rect){g->camera.x, g->camera.y, VIEW_WIDTH, VIEW_HEIGHT}; }

/// Where things may meet: a little wider than the view, and as high as the map.
static inline hm_rect arena_of(const game *g) {
    return (hm_rect){g->camera.x - OFF_SCREEN_MARGIN, 0, VIEW_WIDTH + 2 * OFF_SCREEN_MARGIN, g->cave.size.y};
}

/// How far the view moves right in this tick.
static inline double scroll_of(const game *g) { return g->camera.x - g->last_camera.x; }

/// Adds an entity with a velocity, unless there is no room for it.
static inline void spawn(game *g, kind which, hm_vec2 position, double angle, hm_vec2 velocity) {
    entity *e = entities_add(&g->entities, which, assets_sprite(g->assets, KINDS[which].art, 0), position, angle);
    if (e) {
        e->velocity = velocity;
        e->phase = roll(&g->dice, 0, 2 * PI);
    }
}

/// Fires a laser or a bullet. Its speed is as seen on screen.
static inline void shoot(game *g, kind which, hm_vec2 from, double angle, double speed) {
    spawn(g, which, from, which == KIND_ORB ? 0 : angle, add(polar(speed, angle), vec(scroll_of(g), 0)));
}

#endif
