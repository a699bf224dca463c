// The keyboard, the mouse and gamepads.
#ifndef DEMO_INPUT_H
#define DEMO_INPUT_H

#include "app/session.h"

#include <SDL_gamecontroller.h>

typedef struct input {
    SDL_GameController *pad; ///< The one last used, or NULL. SDL_Quit() closes it.
} input;

/// Passes SDL's events, and what is held down, to the session.
void input_poll(input *in, session *s);

#endif
