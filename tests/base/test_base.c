#include "base/angle.h"
#include "support/random.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

#include <stdio.h>

static void rotation_equals_the_c_library(void **state) {
    (void)state;
    test_random random = {1};
    for (int i = 0; i < test_cases(20000); i++) {
        double angle = test_random_real(&random, -1, 1) * (i % 2 ? 8 : 1e6);
        hm_vec2 rotation = hm_rotation(angle);
        assert_near(rotation.x, cos(angle), 1e-15);
        assert_near(rotation.y, sin(angle), 1e-15);
        assert_near(hm_atan2(3 * rotation.y, 3 * rotation.x), atan2(rotation.y, rotation.x), 2e-15);
    }
    assert_near(hm_rotation(1e9).y, sin(1e9), 1e-6);
    assert_near(hm_length(hm_rotation(-1e300)), 1, 1e-15);
    assert_false(hm_is_finite(hm_rotation(INFINITY)));
    assert_false(hm_is_finite(hm_snapped_rotation(NAN)));
}

static double float_steps_from(double angle, int steps) {
    float value = (float)angle;
    for (int i = 0; i < abs(steps); i++)
        value = nextafterf(value, steps < 0 ? -INFINITY : INFINITY);
    return value;
}

static void angles_near_a_quarter_turn_snap(void **state) {
    (void)state;
    for (int quarters = -17; quarters <= 17; quarters++) {
        for (int steps = -4; steps <= 4 && quarters; steps++) {
            if (abs(steps) == 3)
                continue;
            double angle = float_steps_from(quarters * HM_PI / 2, steps);
            hm_vec2 rotation = hm_snapped_rotation(angle);
            bool should_snap = abs(steps) <= 2 && abs(quarters) <= 16;
            assert_int_equal(rotation.x * rotation.y == 0, should_snap);
            assert_int_equal(hm_snap_angle(angle) != angle, should_snap);
            assert_true(hm_may_snap(angle) || !should_snap);
            assert_near(rotation.x, cos(angle), 1e-5);
            assert_near(rotation.y, sin(angle), 1e-5);
        }
    }
}

static void names_are_given(void **state) {
    (void)state;
    char version[32];
    (void)snprintf(version, sizeof version, "%d.%d.%d", HM_VERSION_MAJOR, HM_VERSION_MINOR, HM_VERSION_PATCH);
    assert_string_equal(hm_version(), version);
    assert_string_equal(hm_status_string(HM_OVER_LIMIT), "over a limit");
    assert_string_equal(hm_status_string((hm_status)99), "unknown status");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(rotation_equals_the_c_library),
                                       cmocka_unit_test(angles_near_a_quarter_turn_snap),
                                       cmocka_unit_test(names_are_given)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
