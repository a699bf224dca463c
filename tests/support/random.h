// Seeded random numbers that are the same on every platform.
// C leaves the order of a call's arguments open, so draw at most once in an expression.
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef struct test_random {
    uint64_t state; ///< Start it at the seed.
} test_random;

/// SplitMix64.
static inline uint64_t test_random_bits(test_random *random) {
    uint64_t z = random->state += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return z ^ z >> 31;
}

/// From low to high, both included.
static inline int test_random_int(test_random *random, int low, int high) {
    return (int)(low + (int64_t)(test_random_bits(random) % (uint64_t)((int64_t)high - low + 1)));
}

static inline double test_random_real(test_random *random, double low, double high) {
    return low + (high - low) * ((double)(test_random_bits(random) >> 11) * 0x1p-53);
}

static inline bool test_random_chance(test_random *random, double probability) {
    return test_random_real(random, 0, 1) < probability;
}
