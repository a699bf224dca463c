// The text and gauges over the game.
#ifndef DEMO_HUD_H
#define DEMO_HUD_H

#include "game/state.h"
#include "view/painter.h"

/// What is on screen besides the game.
typedef struct hud {
    method method;
    bool title, paused, overlay;
    bool gamepad;      ///< Whether to name its buttons and not the keys.
    double frame_rate; ///< 0 if it is not known.
    char label[96];    ///< What the last click named, or "".
    SDL_Point label_at;
} hud;

void hud_paint(const hud *h, const painter *p, const game *g);

#endif
