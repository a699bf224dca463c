// Method 5: a world, with a body for each entity. It follows every move and turn, so nothing slips through.
// Start here to see how a game uses hitmask.
#ifndef DEMO_SWEEP_H
#define DEMO_SWEEP_H

#include "collision/hits.h"

#include <hitmask/world.h>

/// The body that stands for the entity in a slot.
typedef struct proxy {
    hm_body body;
    uint32_t serial;
    const sprite *sprite;
} proxy;

typedef struct sweep {
    hm_world *world; ///< A body's user data is its entity's slot, and an event's tag is its rule.
    proxy proxies[MAX_ENTITIES];
} sweep;

bool sweep_open(sweep *s, hm_error *error);
void sweep_close(sweep *s);

/// Gives the hits of the tick in the order that they happened.
hm_status sweep_find_hits(sweep *s, const entities *all, hits *found);

#endif
