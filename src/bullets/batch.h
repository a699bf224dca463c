// A batch of bullets on its way through a world.
#pragma once
#include "world/cast.h"

typedef struct hm_bullet_batch {
    const hm_bullets *bullets;
    hm_cast cast;      ///< Of the bullet in hand.
    hm_collider round; ///< That bullet, if bullets have a radius.
    hm_hit *hits;
    int capacity;
    int64_t count;
    hm_hit unwanted; ///< Takes a bullet's first hit when there is no room left.
} hm_bullet_batch;

/// Readies the cast for a bullet. False if it hits nothing.
bool hm_take_bullet(hm_bullet_batch *batch, int index);

/// Adds the cast's hits to the batch's.
void hm_finish_bullet(hm_bullet_batch *batch);

/// Casts each bullet against the bodies that quick tests cannot rule out.
HM_DECLARE_KERNEL(void, hm_cast_batch, (hm_bullet_batch * batch))
