// The peer for rotated sprites, as engines write it: look up the center of each screen pixel in both pictures.
// It gets a byte for each texel, floats, its sines worked out beforehand, and a way out at the first hit.
#pragma once
#include "cast.h"

static const double TURN = 6.283185307179586;

typedef struct sampled_sprite {
    const actor *actor;
    float x, y, cosine, sine;
    float reach_x, reach_y; ///< Half the size of its upright bounding box.
} sampled_sprite;

sampled_sprite sampled_place(const actor *of, double x, double y, double angle);

static inline bool sampled_contains(const sampled_sprite *sprite, float x, float y) {
    float width = (float)sprite->actor->width, height = (float)sprite->actor->height;
    float dx = x - sprite->x, dy = y - sprite->y;
    float column = width / 2 + dx * sprite->cosine + dy * sprite->sine;
    float row = height / 2 - dx * sprite->sine + dy * sprite->cosine;
    if (column < 0 || column >= width || row < 0 || row >= height)
        return false;
    return sprite->actor->solid[(int)row * sprite->actor->width + (int)column];
}

/// How many pixels both cover, counting no further than enough.
int sampled_overlap(const sampled_sprite *a, const sampled_sprite *b, int enough);
