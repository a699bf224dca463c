// The rock as a game without masks has it: a grid of blocks, each solid if its center is.
#ifndef DEMO_BLOCKS_H
#define DEMO_BLOCKS_H

#include "base/entities.h"
#include "base/vec.h"

enum { BLOCK_SIZE = 8 };

static inline int block_at(double coordinate) { return (int)floor(coordinate / BLOCK_SIZE); }

static inline hm_rect block_rect(int column, int row) {
    return (hm_rect){column * BLOCK_SIZE, row * BLOCK_SIZE, BLOCK_SIZE, BLOCK_SIZE};
}

static inline bool block_is_solid(const entities *all, int column, int row) {
    const hm_shape *rock = &all->slots[ROCK_SLOT].sprite->shape;
    return hm_mask_get(rock->mask, column * BLOCK_SIZE + BLOCK_SIZE / 2 + (int)rock->pivot.x,
                       row * BLOCK_SIZE + BLOCK_SIZE / 2 + (int)rock->pivot.y);
}

/// Whether a solid block overlaps area within reach px of its center. point gets the center of that block.
static inline bool blocks_meet(const entities *all, hm_rect area, double reach, hm_vec2 *point) {
    hm_vec2 center = vec(area.x + area.width / 2, area.y + area.height / 2);
    for (int column = block_at(area.x); column <= block_at(area.x + area.width); column++) {
        for (int row = block_at(area.y); row <= block_at(area.y + area.height); row++) {
            hm_rect block = block_rect(column, row);
            if (block_is_solid(all, column, row) && length(subtract(nearest_in(block, center), center)) < reach) {
                *point = vec(block.x + block.width / 2, block.y + block.height / 2);
                return true;
            }
        }
    }
    return false;
}

#endif
