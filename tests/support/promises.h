// What the queries promise, checked against the plain reference. Each check takes the library's answer, and returns
// NULL or the promise that it breaks.
#pragma once
#include "support/reference.h"

const char *test_check_overlap(const test_body *a, const test_body *b, bool overlaps);
const char *test_check_area(const test_body *a, const test_body *b, double area);
const char *test_check_distance(const test_body *a, const test_body *b, double limit, double distance);

/// For a pair that overlaps.
const char *test_check_contact(const test_body *a, const test_body *b, const hm_contact *contact);

typedef struct test_sweep {
    test_body a, b;
    hm_motion a_motion, b_motion;
} test_sweep;

/// impact is NULL for no hit. The way up to it is tried at sample_count + 1 moments.
const char *test_check_sweep(const test_sweep *sweep, const hm_impact *impact, int sample_count);
