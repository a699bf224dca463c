// The peer: Box2D 3 or 2.4, with a circle for each actor of a crowd, set up to do nothing but detect.
#pragma once
#include "crowd.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bench_circles bench_circles;

/// After one step, as the crowd is. Targets are only fired at, so they need not find each other.
bench_circles *bench_circles_create(const bench_crowd *crowd, bool are_targets);
void bench_circles_destroy(bench_circles *circles);

/// As bench_crowd_play.
int64_t bench_circles_play(bench_circles *circles);

/// Returns how many bullets hit. One that starts in a circle, beside its sprite, does not count. Box2D 2.4 has no shape
/// cast in a world, and casts rays whatever the radius.
int64_t bench_circles_fire(const bench_circles *circles, const hm_bullets *bullets);

#ifdef __cplusplus
}
#endif
