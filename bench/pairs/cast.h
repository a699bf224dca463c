// Sprites in the form that each contestant wants.
#pragma once
#include "pygame.h"
#include "sprites.h"

typedef struct actor {
    const hm_mask *mask;
    pygame_mask *pygame; ///< NULL without pygame.
    uint8_t *solid;      ///< A byte for each texel.
    int width, height;
} actor;

typedef struct cast {
    actor *actors;
    int count;
    hm_mask **own_masks; ///< NULL if they are the harness's.
} cast;

typedef struct casts {
    cast small, medium, large, terrain, saw;
    cast crowd; ///< 4,000 medium sprites, which do not fit in the nearer caches. Empty unless a row wants it.
} casts;

casts casts_create(void);
void casts_destroy(casts *all);

static inline const actor *cast_pick(const cast *from, test_random *random) {
    return from->actors + test_random_int(random, 0, from->count - 1);
}

#define COLD_WHOLE_ROW "whole pixels, 4,000 distinct masks"
#define COLD_ROTATED_ROW "rotated, 4,000 distinct masks"
