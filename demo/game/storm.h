// The bullet storm. Its bullets are not bodies, but plain arrays that the world sweeps in one call.
#ifndef DEMO_STORM_H
#define DEMO_STORM_H

#include "base/dice.h"
#include "base/stopwatch.h"

#include <hitmask/world.h>

enum { STORM_BULLETS = 100000, STORM_EYE_RADIUS = 10 };

/// A bullet that hits something or leaves the area starts again at the eye, so all are always in flight.
typedef struct storm {
    float from_x[STORM_BULLETS], from_y[STORM_BULLETS];
    float to_x[STORM_BULLETS], to_y[STORM_BULLETS];
    float velocity_x[STORM_BULLETS], velocity_y[STORM_BULLETS];
    hm_hit hits[STORM_BULLETS]; ///< Those of the last tick.
    int hit_count;
    int64_t total_hits;
    bool active;
    int age;
    hm_vec2 eye;
    dice dice;
    stopwatch cost; ///< Of hm_world_cast_bullets() alone.
} storm;

void storm_start(storm *s, hm_vec2 eye);

/// Carries the storm along to a new eye, and sweeps its bullets against the bodies as they moved in the last step.
void storm_tick(storm *s, const hm_world *world, uint64_t layers, hm_vec2 eye, hm_rect area);

#endif
