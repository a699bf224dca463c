// Random sequences of calls on every compiler and vector unit, and what longer searches have found.
#include "stress/calls/stage.h"
#include "support/test.h"

#include <float.h>

static void random_sequences_keep_every_promise(void **state) {
    (void)state;
    int checked_count = 0, rounds = test_cases(300);
    for (int round = 0; round < rounds; round++) {
        test_random random = {(uint64_t)round};
        uint8_t bytes[600];
        // The highest bytes stand for odd values.
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = round % 3 == 0 && test_random_chance(&random, 0.1) ? 250 : (uint8_t)test_random_bits(&random);
        checked_count += stage_play(bytes, sizeof bytes);
    }
    assert_true(checked_count > 50 * rounds);
}

static void a_ray_meets_the_thinnest_box_with_a_true_normal(void **state) {
    (void)state;
    const double widths[] = {0, DBL_TRUE_MIN, 1e-25, 1e-12};
    for (int i = 0; i < 4 * 20; i++) {
        hm_collider wall = hm_place(hm_shape_box(widths[i % 4], 30), 5, 0, 0.01 * (i - i % 4));
        hm_impact impact;
        assert_true(hm_raycast((hm_vec2){0, 0}, (hm_vec2){10, 1}, &wall, &impact));
        assert_near(impact.normal.x, -cos(0.01 * (i - i % 4)), 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_sequences_keep_every_promise),
                                       cmocka_unit_test(a_ray_meets_the_thinnest_box_with_a_true_normal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
