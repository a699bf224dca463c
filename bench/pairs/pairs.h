// The groups of rows in the pair suite.
#pragma once
#include "cast.h"

void bench_whole_pixels(const casts *all);
void bench_posed(const casts *all);
void bench_sweeps(const casts *all);
void bench_building(void);
