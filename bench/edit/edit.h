// The parts of the suite for editing and deriving.
#pragma once
#include "harness.h"
#include "sprites.h"

#include <hitmask/hitmask.h>

/// Craters, tunnels, islands, tiles and awkward masks: what pygame has no match for.
void bench_terrain(void);

/// What pygame does in C functions that can be called directly.
void bench_kernels(const hm_mask *mask, const hm_mask *other);

/// What pygame does only in methods, which Python must call.
void bench_methods(const hm_mask *mask);

/// Runs a row under the name "title, width x height".
void bench_sized(bench_row row, const hm_mask *mask);
