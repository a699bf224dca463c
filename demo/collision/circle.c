#include "collision/circle.h"

#include "collision/blocks.h"

typedef struct circles {
    const entities *all;
    circle items[MAX_ENTITIES];
} circles;

circle circle_of(const entity *e) {
    const hm_shape *shape = &e->sprite->circle;
    return (circle){subtract(e->position, turned(scaled(shape->pivot, e->scale), e->angle)), shape->radius * e->scale};
}

static bool circles_meet(const void *context, int a, int b, hm_vec2 *point) {
    const circles *placed = context;
    circle p = placed->items[a];
    if (b == ROCK_SLOT)
        return blocks_meet(placed->all, grown((hm_rect){p.center.x, p.center.y, 0, 0}, p.radius), p.radius, point);
    circle q = placed->items[b];
    hm_vec2 gap = subtract(q.center, p.center);
    double reach = p.radius + q.radius;
    if (gap.x * gap.x + gap.y * gap.y >= reach * reach)
        return false;
    *point = between(p.center, q.center, p.radius / reach);
    return true;
}

void circle_find_hits(const entities *all, hits *found) {
    circles placed;
    placed.all = all;
    for (int slot = SHIP_SLOT; slot < all->count; slot++)
        if (all->slots[slot].alive)
            placed.items[slot] = circle_of(&all->slots[slot]);
    hits_from_pairs(found, all, circles_meet, &placed);
}
