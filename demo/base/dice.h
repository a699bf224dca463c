// Seeded random numbers.
#ifndef DEMO_DICE_H
#define DEMO_DICE_H

#include <stdint.h>

typedef struct dice {
    uint64_t state;
} dice;

/// A number from low up to high. Roll once in a statement: C leaves the order of arguments to the compiler.
static inline double roll(dice *d, double low, double high) {
    d->state = d->state * 6364136223846793005u + 1442695040888963407u;
    return low + (high - low) * (double)(d->state >> 32) / 4294967296.0;
}

#endif
