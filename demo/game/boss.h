// The boss: its parts, its attacks, and its end.
#ifndef DEMO_BOSS_H
#define DEMO_BOSS_H

#include "game/state.h"

enum { WAVE_TICKS = 110 }; // How long a shockwave lasts.

void boss_act(game *g, entity *boss);

/// The boss, or NULL if it has not come or is gone.
const entity *boss_of(const game *g);

/// Where its lure and its mouth are in the world.
hm_vec2 boss_lure(const entity *boss);
hm_vec2 boss_mouth(const entity *boss);

#endif
