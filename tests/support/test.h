// cmocka, with the headers that it needs first.
#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>
#include <stdlib.h>

/// How many random cases to run: count, times the environment variable HITMASK_SOAK for a long run.
static inline int test_cases(int count) {
    const char *soak = getenv("HITMASK_SOAK"); // NOLINT(concurrency-mt-unsafe): tests never set it
    return count * (soak ? (int)strtol(soak, NULL, 10) : 1);
}

/// cmocka's own assert_float_equal rounds to float.
#define assert_near(value, expected, tolerance)                                                                        \
    do {                                                                                                               \
        double near_value = (value), near_expected = (expected);                                                       \
        if (!(fabs(near_value - near_expected) <= (tolerance)))                                                        \
            fail_msg("%s is %.17g, not %.17g", #value, near_value, near_expected);                                     \
    } while (0)
