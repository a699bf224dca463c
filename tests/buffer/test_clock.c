#include "support/random.h"
#include "support/test.h"

#include <hitmask/clock.h>

#include <float.h>

static void frames_at_the_rate_get_one_tick_each(void **state) {
    (void)state;
    for (int rate = 1; rate <= 240; rate++) {
        hm_clock clock = hm_default_clock();
        clock.rate = rate;
        for (int frame = 0; frame < 1000; frame++)
            assert_int_equal(hm_clock_advance(&clock, 1.0 / rate), 1);
    }
}

static void a_day_of_frames_does_not_drift(void **state) {
    (void)state;
    hm_clock clock = hm_default_clock();
    int64_t ticks = 0;
    for (int frame = 0; frame < 144 * 86400; frame++)
        ticks += hm_clock_advance(&clock, 1.0 / 144);
    assert_int_equal(ticks, 60 * 86400);
    assert_near(hm_clock_fraction(&clock), 0, 1e-6);
}

static void ticks_and_fraction_add_up_to_the_time(void **state) {
    (void)state;
    test_random random = {1};
    hm_clock clock = hm_default_clock();
    int64_t ticks = 0, microseconds = 0;
    for (int frame = 0; frame < 100000; frame++) {
        int elapsed = test_random_int(&random, 0, 60000);
        microseconds += elapsed;
        ticks += hm_clock_advance(&clock, elapsed / 1e6);
        double fraction = hm_clock_fraction(&clock);
        assert_true(fraction >= 0 && fraction < 1);
        assert_near((double)ticks + fraction, (double)microseconds * 60 / 1e6, 1e-4);
    }
}

static void a_stall_is_capped_and_forgotten(void **state) {
    (void)state;
    hm_clock clock = hm_default_clock();
    assert_int_equal(hm_clock_advance(&clock, 600.25 / 60), 5);
    assert_near(hm_clock_fraction(&clock), 0.25, 1e-9);
    assert_int_equal(hm_clock_advance(&clock, 0.5 / 60), 0);
    clock.max_ticks = 100;
    assert_int_equal(hm_clock_advance(&clock, DBL_MAX), 100);
    assert_int_equal(hm_clock_advance(&clock, 1.0 / 60), 1);
}

static void bad_values_change_nothing(void **state) {
    (void)state;
    static const double BAD[] = {0, -1, NAN, INFINITY};
    hm_clock clock = hm_default_clock();
    hm_clock_advance(&clock, 0.5 / 60);
    for (int i = 0; i < 4; i++) {
        clock.rate = 60;
        assert_int_equal(hm_clock_advance(&clock, BAD[i]), 0);
        clock.rate = BAD[i];
        assert_int_equal(hm_clock_advance(&clock, 1), 0);
        assert_near(hm_clock_fraction(&clock), 0.5, 1e-12);
    }
    assert_int_equal(hm_clock_advance(&(hm_clock){60, -3, NAN}, 1), 0);
    assert_int_equal(hm_clock_advance(NULL, 1), 0);
    assert_near(hm_clock_fraction(NULL), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_at_the_rate_get_one_tick_each), cmocka_unit_test(a_day_of_frames_does_not_drift),
        cmocka_unit_test(ticks_and_fraction_add_up_to_the_time), cmocka_unit_test(a_stall_is_capped_and_forgotten),
        cmocka_unit_test(bad_values_change_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
