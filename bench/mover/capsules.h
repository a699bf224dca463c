// The peer: Box2D 3's mover, which is a capsule, on a chain of segments. It has no step height and rides nothing.
#pragma once
#include <hitmask/mover.h>

typedef struct bench_chain bench_chain;

/// In px, with y down, as for hitmask.
typedef struct bench_capsule {
    hm_vec2 position, velocity;
    bool on_floor, is_touching;
} bench_capsule;

/// The points go around the solid, clockwise on the screen.
bench_chain *bench_chain_create(const hm_vec2 *points, int count);
void bench_chain_destroy(bench_chain *chain);

/// Moves an upright capsule of 16 x 32 px.
void bench_capsule_step(bench_capsule *capsule, const bench_chain *chain, double time_step);
