// Legal pairs that give a box tree the least help. Tests judge small ones, and benchmarks time large ones.
#pragma once
#include "support/promises.h"

typedef enum test_awkward_kind {
    TEST_MESHED_CHECKERBOARDS,  ///< Each fills the other's gaps, and is pressed into it.
    TEST_CROSSED_CHECKERBOARDS, ///< One lies on the other at an angle.
    TEST_MESHED_NOISE,          ///< Noise in its own inverse, turning in it.
    TEST_CROSSED_NOISE,
    TEST_SPRITE_IN_NOISE, ///< One an eighth of the size, buried in the middle.
    TEST_LOOSE_COMBS,     ///< Teeth of one texel with one between, pulled apart along them.
    TEST_TIGHT_COMBS,     ///< Likewise, with the teeth touching all along.
    TEST_WHEEL_ON_FLOOR,  ///< It makes 100 turns, and clears the floor by 1/64 px.
    TEST_WHEEL_IN_RING,   ///< It makes one turn, and grazes the ring all round.
    TEST_AWKWARD_KIND_COUNT
} test_awkward_kind;

typedef struct test_awkward_pair {
    const char *name;
    hm_mask *masks[2];
    test_sweep sweep; ///< Both are turned off the world's axes.
    bool overlaps;    ///< At the start.
    bool hits;        ///< In the sweep.
} test_awkward_pair;

/// side is the masks' size in texels, a multiple of 8. A failure aborts.
test_awkward_pair test_awkward_pair_create(test_awkward_kind kind, int side);
void test_awkward_pair_destroy(test_awkward_pair *pair);

enum { TEST_TUNNEL_ROW = 32 };

/// Noise, length x 64, with a tunnel one texel high along TEST_TUNNEL_ROW that only the last column closes.
hm_mask *test_mask_tunnel(int length);
