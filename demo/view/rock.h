// The picture of the rock. It follows the mask, so that what is drawn is just what collides.
#ifndef DEMO_ROCK_H
#define DEMO_ROCK_H

#include "game/cave.h"
#include "view/scenery.h"

/// Both pictures have a pixel of scenery for each texel of the cave's mask.
typedef struct rock_picture {
    uint32_t *whole;  ///< As the map has it.
    uint32_t *carved; ///< With the craters.
    int width, height;
} rock_picture;

bool rock_picture_open(rock_picture *rock, const assets *loaded, const cave *c, hm_error *error);
void rock_picture_close(rock_picture *rock);

/// Brings the picture up to date where the mask has changed.
void rock_picture_refresh(rock_picture *rock, cave *c);

void rock_picture_paint(const rock_picture *rock, scenery *onto, const cave *c, hm_vec2 camera);

#endif
