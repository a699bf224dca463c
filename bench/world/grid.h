// A second peer for bullets, and about the least that the job can cost: plain circles in a uniform grid, as a game
// would write by hand. It finds only whether a bullet hits, with no time, point or normal, and no target moves.
#pragma once
#include "crowd.h"

typedef struct bench_grid bench_grid;

/// For these bullets, among a crowd's actors as they are after one step. Both must outlive it.
bench_grid *bench_grid_create(const bench_crowd *crowd, const hm_bullets *bullets);
void bench_grid_destroy(bench_grid *grid);

/// Files the circles anew, as each frame would, and returns how many bullets hit from outside the circles.
int64_t bench_grid_fire(bench_grid *grid);
