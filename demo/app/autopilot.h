// A player of sorts, for the title screen and for runs with no window. It only reads the game.
#ifndef DEMO_AUTOPILOT_H
#define DEMO_AUTOPILOT_H

#include "game/state.h"

/// Sets the move and fire of input. A reckless pilot flies once into a bullet, an enemy and the rock on purpose.
void autopilot_steer(const game *g, bool reckless, controls *input);

#endif
