// A game from start to end, one fixed tick at a time. It knows nothing of frames, windows or keys.
#ifndef DEMO_GAME_H
#define DEMO_GAME_H

#include "game/state.h"

/// Returns NULL on failure.
game *game_create(const assets *loaded, uint64_t seed, hm_error *error);
void game_destroy(game *g);

/// Plays 1 / TICK_RATE of a second. It fails only if memory runs out.
bool game_tick(game *g, const controls *input, hm_error *error);

/// Mixes the state of the game into a hash. Two games that play alike get the same one.
uint64_t game_hash(const game *g, uint64_t hash);

#endif
