// Counting answers the way a game uses them.
#pragma once
#include <stdint.h>

/// A game branches on each answer, and pays for the wrong guesses. Being volatile keeps that branch here.
typedef volatile int64_t tally;

static inline void tally_add(tally *total, int64_t answer) {
    if (answer)
        *total += answer;
}
