// The peer: Box2D 2.4, with a sensor circle for each actor of a crowd, so that it only detects.
#pragma once
#include "crowd.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bench_circles bench_circles;

/// After one step, as the crowd is.
bench_circles *bench_circles_create(const bench_crowd *crowd);
void bench_circles_destroy(bench_circles *circles);

/// As bench_crowd_play.
int64_t bench_circles_play(bench_circles *circles);

/// Returns how many rays hit.
int64_t bench_circles_fire(const bench_circles *circles, const hm_bullets *bullets);

#ifdef __cplusplus
}
#endif
