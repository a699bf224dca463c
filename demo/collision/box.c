#include "collision/box.h"

#include "collision/blocks.h"

typedef struct boxes {
    const entities *all;
    hm_rect rects[MAX_ENTITIES];
} boxes;

hm_rect box_of(const entity *e) {
    const hm_shape *box = &e->sprite->box;
    hm_vec2 center = subtract(e->position, turned(scaled(box->pivot, e->scale), e->angle));
    double across = fabs(cos(e->angle)), along = fabs(sin(e->angle));
    double width = box->size.x * across + box->size.y * along, height = box->size.x * along + box->size.y * across;
    // No game would let a spinning sprite's box grow wider than the sprite can ever be.
    double most = 2 * (e->sprite->circle.radius + length(subtract(e->sprite->circle.pivot, box->pivot)));
    width = fmin(width, most) * e->scale;
    height = fmin(height, most) * e->scale;
    return (hm_rect){center.x - width / 2, center.y - height / 2, width, height};
}

static bool boxes_meet(const void *context, int a, int b, hm_vec2 *point) {
    const boxes *placed = context;
    hm_rect p = placed->rects[a];
    if (b == ROCK_SLOT)
        return blocks_meet(placed->all, p, INFINITY, point);
    hm_rect q = placed->rects[b];
    if (p.x >= q.x + q.width || q.x >= p.x + p.width || p.y >= q.y + q.height || q.y >= p.y + p.height)
        return false;
    *point = nearest_in(q, vec(p.x + p.width / 2, p.y + p.height / 2));
    return true;
}

void box_find_hits(const entities *all, hits *found) {
    boxes placed;
    placed.all = all;
    for (int slot = SHIP_SLOT; slot < all->count; slot++)
        if (all->slots[slot].alive)
            placed.rects[slot] = box_of(&all->slots[slot]);
    hits_from_pairs(found, all, boxes_meet, &placed);
}
