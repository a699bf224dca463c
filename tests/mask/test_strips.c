// Whole-texel overlap against a loop over the texels.
#include "support/art.h"
#include "support/test.h"

#include <hitmask/query.h>

#include <limits.h>

static int64_t shared_texels(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    int64_t count = 0;
    for (int y = dy > 0 ? dy : 0; y < hm_mask_height(a) && y - dy < hm_mask_height(b); y++)
        for (int x = dx > 0 ? dx : 0; x < hm_mask_width(a) && x - dx < hm_mask_width(b); x++)
            count += hm_mask_get(a, x, y) && hm_mask_get(b, x - dx, y - dy);
    return count;
}

static void assert_agrees(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    int64_t count = shared_texels(a, b, dx, dy);
    assert_int_equal(hm_mask_overlap_count(a, b, dx, dy), count);
    assert_int_equal(hm_mask_overlap(a, b, dx, dy), count > 0);
    assert_int_equal(hm_mask_overlap(b, a, -dx, -dy), count > 0);
    hm_collider placed_a = hm_place(hm_shape_mask(a, 0, 0), 0, 0, 0),
                placed_b = hm_place(hm_shape_mask(b, 0, 0), dx, dy, 0);
    hm_impact impact;
    assert_int_equal(hm_overlap(&placed_a, &placed_b), count > 0);
    assert_int_equal(hm_sweep(&placed_a, NULL, &placed_b, NULL, &impact), count > 0);
    assert_near(hm_overlap_area(&placed_a, &placed_b), (double)count, 0);
}

static void random_offsets_agree(void **state) {
    (void)state;
    test_random random = {1};
    for (int round = 0; round < test_cases(60); round++) {
        const int sides[] = {34, 70, 135, 330};
        hm_mask *a = test_mask_awkward(&random, sides[round % 4]),
                *b = test_mask_awkward(&random, sides[round / 4 % 4]);
        for (int i = 0; i < 40; i++) {
            int dx = test_random_int(&random, -hm_mask_width(b) - 1, hm_mask_width(a) + 1);
            assert_agrees(a, b, dx, test_random_int(&random, -hm_mask_height(b) - 1, hm_mask_height(a) + 1));
        }
        hm_mask_destroy(a);
        hm_mask_destroy(b);
    }
}

static bool is_the_texel(int x, int y, void *context) {
    const hm_texel *texel = context;
    return x == texel->x && y == texel->y;
}

static void one_shared_texel_is_found_anywhere(void **state) {
    (void)state;
    test_random random = {2};
    for (int round = 0; round < test_cases(150); round++) {
        hm_texel at[2];
        hm_mask *masks[2];
        for (int i = 0; i < 2; i++) {
            int width = test_random_int(&random, 1, round % 2 ? 200 : 64), height = test_random_int(&random, 1, 200);
            at[i].x = test_random_int(&random, 0, width - 1), at[i].y = test_random_int(&random, 0, height - 1);
            masks[i] = test_mask_from_rule(width, height, is_the_texel, &at[i]);
        }
        for (int i = 0; i < 9; i++)
            assert_int_equal(
                hm_mask_overlap(masks[0], masks[1], at[0].x - at[1].x + i % 3 - 1, at[0].y - at[1].y + i / 3 - 1),
                i == 4);
        hm_mask_destroy(masks[0]);
        hm_mask_destroy(masks[1]);
    }
}

static void edges_of_words_and_of_ints(void **state) {
    (void)state;
    const int widths[] = {1, 32, 63, 64, 65, 128}, far[] = {INT_MIN, INT_MIN + 1, -65536, 65536, INT_MAX};
    for (int i = 0; i < 6; i++) {
        hm_mask *slab = test_mask_solid(widths[i], 33);
        for (int offset = -widths[i] - 1; offset <= widths[i] + 1; offset++)
            assert_agrees(slab, slab, offset, offset % 2 * 32);
        for (int k = 0; k < 5; k++) {
            assert_false(hm_mask_overlap(slab, slab, far[k], 0) || hm_mask_overlap(slab, slab, 0, far[k]));
            assert_int_equal(hm_mask_overlap_count(slab, slab, far[k], far[k]), 0);
        }
        hm_mask_destroy(slab);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_offsets_agree),
                                       cmocka_unit_test(one_shared_texel_is_found_anywhere),
                                       cmocka_unit_test(edges_of_words_and_of_ints)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
