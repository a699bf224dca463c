// The player's ship.
#ifndef DEMO_SHIP_H
#define DEMO_SHIP_H

#include "game/state.h"

#define SHIP_SPEED 2.8 ///< In px a tick.

void ship_act(game *g, entity *ship, const controls *input);

#endif
