#include "expect.h"

#include "mask/mask.h"

#include <limits.h>
#include <string.h>

static void expect_same_index(const hm_mask *mask, const hm_mask *fresh) {
    assert_int_equal(mask->bytes, fresh->bytes);
    assert_int_equal(mask->count, fresh->count);
    assert_memory_equal(&mask->bounds, &fresh->bounds, sizeof mask->bounds);
    assert_memory_equal(&mask->tree.root, &fresh->tree.root, sizeof mask->tree.root);
    assert_true(mask->tree.radius == fresh->tree.radius && mask->tree.solid_radius == fresh->tree.solid_radius);
    assert_memory_equal(&mask->octagon, &fresh->octagon, sizeof mask->octagon);
    size_t header_bytes = (size_t)((const char *)mask->words - (const char *)mask);
    assert_true(memcmp(mask->words, fresh->words, mask->bytes - header_bytes) == 0);
}

void expect_mask(const hm_mask *mask, int width, int height, texel_rule *rule, void *context) {
    assert_non_null(mask);
    assert_int_equal(hm_mask_width(mask), width);
    assert_int_equal(hm_mask_height(mask), height);
    hm_mask *fresh = test_mask_from_rule(width, height, rule, context);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (hm_mask_is_solid(mask, x, y) != hm_mask_is_solid(fresh, x, y))
                fail_msg("texel (%d, %d) of %d x %d is %d", x, y, width, height, hm_mask_get(mask, x, y));
    expect_same_index(mask, fresh);
    hm_mask_destroy(fresh);
}

static bool same_texel(int x, int y, void *mask) { return hm_mask_get(mask, x, y); }

void expect_same(const hm_mask *mask, const hm_mask *expected) {
    expect_mask(mask, hm_mask_width(expected), hm_mask_height(expected), same_texel, (void *)expected);
}

hm_mask *plain_copy(const hm_mask *mask) {
    return test_mask_from_rule(hm_mask_width(mask), hm_mask_height(mask), same_texel, (void *)mask);
}

void expect_rect(hm_texel_rect rect, int x, int y, int width, int height) {
    if (rect.x != x || rect.y != y || rect.width != width || rect.height != height)
        fail_msg("the rectangle is %d, %d, %d x %d, not %d, %d, %d x %d", rect.x, rect.y, rect.width, rect.height, x, y,
                 width, height);
}

static bool differs(int x, int y, void *context) {
    const hm_mask **pair = context;
    return hm_mask_get(pair[0], x, y) != hm_mask_get(pair[1], x, y);
}

void expect_change(const hm_mask *before, const hm_mask *after, hm_change change) {
    const hm_mask *pair[] = {before, after};
    hm_mask *difference = test_mask_from_rule(hm_mask_width(after), hm_mask_height(after), differs, (void *)pair);
    hm_texel_rect bounds = hm_mask_bounds(difference);
    assert_int_equal(change.count, hm_mask_count(difference));
    expect_rect(change.bounds, bounds.x, bounds.y, bounds.width, bounds.height);
    hm_mask_destroy(difference);
}

bool solid_at(const hm_mask *mask, int64_t x, int64_t y) {
    return mask && x >= 0 && y >= 0 && x < mask->width && y < mask->height && hm_mask_is_solid(mask, (int)x, (int)y);
}

bool flipped_at(const hm_mask *mask, hm_flip flip, int64_t x, int64_t y) {
    int64_t last_x = hm_mask_width(mask) - 1, last_y = hm_mask_height(mask) - 1;
    const int64_t sources[][2] = {
        [HM_FLIP_NONE] = {x, y},
        [HM_FLIP_X] = {last_x - x, y},
        [HM_FLIP_Y] = {x, last_y - y},
        [HM_FLIP_TURN_180] = {last_x - x, last_y - y},
        [HM_FLIP_DIAGONAL] = {y, x},
        [HM_FLIP_TURN_90] = {y, last_y - x},
        [HM_FLIP_TURN_270] = {last_x - y, x},
        [HM_FLIP_ANTIDIAGONAL] = {last_x - y, last_y - x},
    };
    return solid_at(mask, sources[flip][0], sources[flip][1]);
}

hm_mask *any_mask(test_random *random, int max_side) {
    if (test_random_chance(random, 0.88))
        return test_mask_awkward(random, max_side);
    int width = test_random_chance(random, 0.2) ? 0 : test_random_int(random, 1, max_side);
    int height = test_random_chance(random, 0.2) ? 0 : test_random_int(random, 1, max_side);
    return test_random_chance(random, 0.5) ? test_mask_solid(width, height)
                                           : test_mask_from_rule(width, height, same_texel, NULL);
}

int any_offset(test_random *random, int length, int other_length) {
    static const int SPECIAL[] = {0, 64, -64, INT_MIN, INT_MIN + 1, INT_MAX, INT_MAX - 63};
    if (test_random_chance(random, 0.12))
        return SPECIAL[test_random_int(random, 0, 6)];
    return test_random_int(random, -other_length, length);
}
