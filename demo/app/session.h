// What lies around a game in a window: the title, pause, restart, the choices made, and the clock.
#ifndef DEMO_SESSION_H
#define DEMO_SESSION_H

#include "app/options.h"
#include "view/hud.h"

#include <hitmask/clock.h>

typedef struct session {
    game *game;
    uint64_t seed;
    hm_clock clock;
    hud hud;
    hm_vec2 camera; ///< Of the picture on screen, which is what a click means.
    hm_vec2 move;
    bool fire;        ///< The button is held.
    bool fire_tapped; ///< It went down since the last tick, however briefly.
    bool storm, restart, quit;
    double label_seconds; ///< How much longer the label shows.
} session;

bool session_open(session *s, const assets *loaded, const options *o, hm_error *error);
void session_close(session *s);

/// Plays the ticks that are due after a frame that took some seconds.
bool session_advance(session *s, double seconds, hm_error *error);

/// Labels a point of the screen with what is there.
void session_name_at(session *s, int x, int y);

#endif
