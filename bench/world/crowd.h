// Worlds of drifting, spinning sprites.
#pragma once
#include "sprites.h"

#include <hitmask/world.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bench_actor {
    hm_body body;
    hm_pose pose; ///< At the start.
    hm_motion motion;
    double radius; ///< Of the circle that a game would use in its place.
} bench_actor;

typedef struct bench_crowd {
    hm_world *world;
    test_random random;
    bench_actor *actors;
    int count;
} bench_crowd;

/// Where to scatter sprites, and how they move.
typedef struct bench_flock {
    int count;
    bench_size size;
    double width, height;
    int layer;
    double speed; ///< The most px in a step, along each axis. They spin too, unless it is 0.
} bench_flock;

/// A world of one flock, whose layer collides with layer 0, after one step.
bench_crowd bench_crowd_create(bench_flock flock, int worker_count);
void bench_crowd_destroy(bench_crowd *crowd);

/// Adds bodies that are not among the actors, so never move.
void bench_crowd_add_scenery(bench_crowd *crowd, bench_flock flock);

/// Medium sprites in a square, with about two overlaps for every three of them.
bench_flock bench_dense_flock(int count);

enum { BENCH_STEPS = 10 };

/// Moves every actor and steps, BENCH_STEPS times. Returns how many pairs overlap at the end.
int64_t bench_crowd_play(void *crowd);

typedef struct bench_volley {
    const hm_world *world;
    hm_bullets bullets;
    hm_hit *hits;
} bench_volley;

/// Bullets that start in the open, and go from a quarter of speed to all of it.
bench_volley bench_volley_create(bench_crowd *crowd, bench_flock where, double speed);
void bench_volley_destroy(bench_volley *volley);

/// Returns how many bullets hit.
int64_t bench_volley_fire(void *volley);

/// The rows of boss.c.
void bench_bosses(void);

/// The rows of radii.c.
void bench_mixed_radii(void);

/// The rows of picture.c.
void bench_debug_pictures(void);

/// The rows of awkward.c.
void bench_awkward_scenes(void);

#ifdef __cplusplus
}
#endif
