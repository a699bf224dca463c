// A batch of bullets on its way through a world.
#pragma once
#include "bullets/target_grid.h"

typedef struct hm_bullet_batch {
    const hm_bullets *bullets;
    const hm_bullet_options *options; ///< Never NULL.
    hm_cast cast;                     ///< Of the bullet in hand.
    double radius;                    ///< Of that bullet.
    hm_collider round;                ///< That bullet, if it has a radius.
    hm_hit *hits;
    int capacity, stored;
    int64_t count;    ///< Of all hits, stored or not.
    bool is_in_order; ///< Whether bullets come by index. If not, a full array makes room by lowering the cutoff.
    int cutoff;       ///< The hits of bullets from this one on are only counted.
    hm_hit unwanted;  ///< Takes a bullet's first hit when there is no room left.
} hm_bullet_batch;

/// Readies the cast for a bullet. False if it hits nothing.
bool hm_take_bullet(hm_bullet_batch *batch, int index);

/// Adds the cast's hits to the batch's.
void hm_finish_bullet(hm_bullet_batch *batch);

/// Casts each bullet of a zone against the bodies that quick tests cannot rule out. grid may be NULL.
HM_DECLARE_KERNEL(void, hm_cast_in_zone, (hm_bullet_batch * batch, const hm_zone *zone, const hm_target_grid *grid))

/// Casts the bullets from first on, in order, until the array of hits is full.
HM_DECLARE_KERNEL(void, hm_fill_up_hits, (hm_bullet_batch * batch, int first))
