// Masks for tests, the same on every platform. The caller destroys each one. A failure aborts.
#pragma once
#include "support/random.h"

#include <hitmask/mask.h>

/// From rows of '#' and '.', separated by '/': "##./.##".
hm_mask *test_mask_from_text(const char *text);

hm_mask *test_mask_from_rule(int width, int height, bool (*is_solid)(int x, int y, void *context), void *context);
hm_mask *test_mask_solid(int width, int height);
hm_mask *test_mask_noise(test_random *random, int width, int height, double density);

/// A lumpy body with dents and holes, like a sprite.
hm_mask *test_mask_blob(test_random *random, int width, int height);

/// A hub and four thin blades: about 80% of its disc is empty.
hm_mask *test_mask_saw(int size);

/// Hills over ground with caves.
hm_mask *test_mask_terrain(test_random *random, int width, int height);

/// Any of: blob, noise, dust, ring, diagonal, checkerboard, comb or slab, often 31 to 33 or 63 to 65 wide.
/// It has at least one solid texel.
hm_mask *test_mask_awkward(test_random *random, int max_side);
