// What the tests of editing and deriving share.
#pragma once
#include "support/art.h"
#include "support/heap.h"
#include "support/test.h"

#include <hitmask/derive.h>
#include <hitmask/edit.h>

typedef bool texel_rule(int x, int y, void *context);

/// mask has this size and the rule's texels, and its padding and tree are byte for byte those of a fresh mask.
/// Queries read nothing else, so each gives the same answer on both.
void expect_mask(const hm_mask *mask, int width, int height, texel_rule *rule, void *context);

/// As expect_mask, with the size and texels of another mask.
void expect_same(const hm_mask *mask, const hm_mask *expected);

/// change says exactly how after differs from before.
void expect_change(const hm_mask *before, const hm_mask *after, hm_change change);

void expect_rect(hm_texel_rect rect, int x, int y, int width, int height);

/// A copy that is made texel by texel.
hm_mask *plain_copy(const hm_mask *mask);

/// False outside, at any distance.
bool solid_at(const hm_mask *mask, int64_t x, int64_t y);

/// Texel (x, y) of the flipped mask.
bool flipped_at(const hm_mask *mask, hm_flip flip, int64_t x, int64_t y);

/// As test_mask_awkward, but now and then empty, solid, or 0 wide or high.
hm_mask *any_mask(test_random *random, int max_side);

/// An offset along one axis at which two lengths mostly meet, but now and then a multiple of 64 or an extreme int.
int any_offset(test_random *random, int length, int other_length);
