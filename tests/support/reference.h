// The plain reference: texel by texel, in doubles, sharing no code with the library's queries.
#pragma once
#include "support/random.h"

#include <hitmask/query.h>

/// A placed shape that the reference can read.
typedef struct test_body {
    hm_shape shape;
    hm_transform transform;
} test_body;

test_body test_body_at(hm_shape shape, const hm_pose *pose);

/// After the fraction time of a motion.
test_body test_body_after(test_body body, hm_motion motion, double time);

hm_collider test_collider(const test_body *body);

/// With each coordinate from low to high.
hm_vec2 test_random_vec2(test_random *random, double low, double high);

/// Any of the shapes, near center: often turned, flipped or scaled, and sometimes skewed. It uses only exact
/// arithmetic, so it is the same on every platform. With no masks it is a point, circle, box or capsule.
test_body test_random_body(test_random *random, hm_mask *const *masks, int mask_count, hm_vec2 center);

/// The least distance between a texel of each, or minus the deepest overlap of two. limit if they are further apart.
double test_gap(const test_body *a, const test_body *b, double limit);

/// As test_gap, from a point.
double test_point_gap(hm_vec2 point, const test_body *body, double limit);

typedef enum test_verdict { TEST_APART, TEST_EITHER, TEST_OVERLAP } test_verdict;

/// What hm_overlap must say. TEST_OVERLAP covers every overlap that holds a disc 1/64 px wide, and some shallower.
test_verdict test_judge(const test_body *a, const test_body *b);

/// The shared area. Curves are cut into fine strips, so with one it is only good to about a thousandth.
double test_area(const test_body *a, const test_body *b);

/// The same, with the center of that area, if there is any.
double test_area_and_centroid(const test_body *a, const test_body *b, hm_vec2 *centroid);
