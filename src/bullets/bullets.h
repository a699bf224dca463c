// A batch of bullets on its way through a world.
#pragma once
#include "world/cast.h"

typedef struct hm_volley {
    const hm_bullets *bullets;
    hm_cast cast;      ///< Of the bullet in hand.
    hm_collider round; ///< That bullet, if bullets have a radius.
    hm_hit *hits;
    int capacity;
    int64_t count;
    hm_hit unwanted; ///< Takes a bullet's first hit when there is no room left.
} hm_volley;

/// Readies the cast for a bullet. False if it hits nothing.
bool hm_take_bullet(hm_volley *volley, int index);

/// Adds the cast's hits to the volley's.
void hm_finish_bullet(hm_volley *volley);

/// Casts each bullet against the bodies that quick tests cannot rule out.
HM_DECLARE_KERNEL(void, hm_fire_volley, (hm_volley * volley))
