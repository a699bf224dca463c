// Playing a stage step by step, with a judge that finds the collisions.
#pragma once
#include "cli/scene/stage.h"

#include <hitmask/draw.h>

/// The first three are those of hm_phase.
typedef enum event_kind { EVENT_BEGIN, EVENT_STAY, EVENT_END, EVENT_HIT, EVENT_KIND_COUNT } event_kind;

typedef struct event {
    event_kind kind;
    int a; ///< A body, or for EVENT_HIT a shot.
    int b; ///< A body, or -1 where the judge knows only its layer.
    int b_layer;
    hm_impact impact;
    int order; ///< Settles ties in time.
} event;

/// One emitter's shots that are in flight.
typedef struct volley {
    int *shots;
    int count;
    int next; ///< The first of its shots that is not yet fired.
} volley;

typedef struct play {
    stage *set;
    int step; ///< The last one played.
    volley *volleys;
    event *events; ///< That step's, by time.
    int event_count;
    int64_t totals[EVENT_KIND_COUNT];
    hm_vec2 *contacts; ///< Where the first few thousand pairs of bodies met.
    int contact_count;
} play;

typedef struct judge {
    /// Adds the events of game->step. Reports its own failures.
    bool (*step)(struct judge *self, play *game);
    /// Draws the library's debug picture of that step.
    void (*draw)(const struct judge *self, const hm_canvas *canvas);
    void (*destroy)(struct judge *self);
} judge;

/// These report their own failures, and return NULL.
judge *world_judge_create(const stage *set);
judge *buffer_judge_create(const stage *set, double coarseness, bool uses_gl);

play play_start(stage *set);
bool play_step(play *game, judge *referee);
void play_add_event(play *game, event news);
void play_release(play *game);
