#include "collision/pixel.h"

#include <hitmask/query.h>

static bool masks_meet(const void *context, int a, int b, hm_vec2 *point) {
    const hm_collider *colliders = context;
    // A sweep with no motion is an overlap test that also says where. hm_collide() would go on to find the way out.
    hm_impact impact;
    if (!hm_overlap(&colliders[a], &colliders[b]) || !hm_sweep(&colliders[a], NULL, &colliders[b], NULL, &impact))
        return false;
    *point = impact.point;
    return true;
}

void pixel_find_hits(const entities *all, hits *found) {
    hm_collider colliders[MAX_ENTITIES];
    for (int slot = 0; slot < all->count; slot++)
        if (all->slots[slot].alive)
            colliders[slot] = collider_of(&all->slots[slot]);
    hits_from_pairs(found, all, masks_meet, colliders);
}
