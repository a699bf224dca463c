// What a hit does. It is the same whichever method found it.
#ifndef DEMO_RULES_H
#define DEMO_RULES_H

#include "game/state.h"

void rules_apply(game *g, const hits *found);

#endif
