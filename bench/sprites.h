// The sprites that benchmarks use: generated ones, or the PNGs under the folder given with --art.
#pragma once
#include "support/random.h"

#include <hitmask/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

/// By the longer side.
typedef enum bench_size {
    BENCH_SMALL,  ///< 12 to 34 px.
    BENCH_MEDIUM, ///< 80 to 130 px.
    BENCH_LARGE,  ///< 300 to 800 px.
    BENCH_SIZE_COUNT
} bench_size;

typedef struct bench_sprites {
    hm_mask **masks;
    int count; ///< At least 1.
} bench_sprites;

/// They last until the program ends.
bench_sprites bench_sprites_of(bench_size size);

const hm_mask *bench_pick(test_random *random, bench_size size);

/// A mask with its pivot in the middle.
hm_shape bench_centered(const hm_mask *mask);

/// The answer of a row that makes a mask. NULL ends the program.
int64_t bench_count_and_destroy(hm_mask *mask);

#ifdef __cplusplus
}
#endif
