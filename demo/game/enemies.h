// How everything but the ship moves and shoots.
#ifndef DEMO_ENEMIES_H
#define DEMO_ENEMIES_H

#include "game/state.h"

void enemy_act(game *g, entity *e);

#endif
