// Hashes of results, field by field, so that padding and byte order play no part. Each returns the hash so far.
#pragma once
#include "support/random.h"

#include <hitmask/world.h>

static inline uint64_t test_hash_word(uint64_t hash, uint64_t word) {
    return test_random_bits(&(test_random){hash * 31 + word});
}

/// Every bit counts, the sign of a zero too.
uint64_t test_hash_real(uint64_t hash, double value);

uint64_t test_hash_vec2(uint64_t hash, hm_vec2 value);
uint64_t test_hash_impact(uint64_t hash, const hm_impact *impact);
uint64_t test_hash_hit(uint64_t hash, const hm_hit *hit);
uint64_t test_hash_events(uint64_t hash, hm_events events);
uint64_t test_hash_texel_rect(uint64_t hash, hm_texel_rect rect);

/// Its size, texels, count and bounds.
uint64_t test_hash_mask(uint64_t hash, const hm_mask *mask);
