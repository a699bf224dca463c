// The rock: one mask for the whole map, which shots carve.
#ifndef DEMO_CAVE_H
#define DEMO_CAVE_H

#include "base/assets.h"
#include "game/effects.h"

typedef struct cave {
    const hm_map *map;
    hm_mask *mask;
    sprite sprite;         ///< The mask, with a pivot that puts it where the map is when placed at (0, 0).
    hm_vec2 size;          ///< Of the map, in px.
    hm_texel_rect changed; ///< The texels carved since cave_take_changes(), and at first all of them.
    int64_t first_count;   ///< How many texels were solid before any were carved.
} cave;

bool cave_open(cave *c, const assets *loaded, hm_error *error);
void cave_close(cave *c);

hm_collider cave_collider(const cave *c);

/// Blows a round hole. Small pieces that it cuts loose crumble, and leave their rubble in fx.
void cave_carve(cave *c, hm_vec2 center, double radius, effects *fx);

/// The texels whose picture is out of date. They then count as seen to.
hm_texel_rect cave_take_changes(cave *c);

/// The y of the way through the cave, from the map's waypoints.
double cave_route(const cave *c, double x);

#endif
