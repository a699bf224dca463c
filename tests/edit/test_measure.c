#include "expect.h"

#include "base/vec2.h"

static void expect_measures(const hm_mask *mask, hm_vec2 pivot) {
    double count = (double)hm_mask_count(mask), reach = 0, xx = 0, xy = 0, yy = 0;
    hm_vec2 sum = {0, 0}, centroid = hm_mask_centroid(mask);
    for (int y = 0; y < hm_mask_height(mask); y++) {
        for (int x = 0; x < hm_mask_width(mask); x++) {
            if (!hm_mask_get(mask, x, y))
                continue;
            hm_vec2 center = {x + 0.5, y + 0.5}, arm = hm_sub(center, centroid);
            sum = hm_add(sum, center);
            xx += arm.x * arm.x, xy += arm.x * arm.y, yy += arm.y * arm.y;
            reach = hm_max(reach, hypot(fabs(center.x - pivot.x) + 0.5, fabs(center.y - pivot.y) + 0.5));
        }
    }
    assert_near(centroid.x, sum.x / count, 1e-9);
    assert_near(centroid.y, sum.y / count, 1e-9);
    if (hypot(2 * xy, xx - yy) > 1e-3)
        assert_near(sin(hm_mask_orientation(mask) - atan2(2 * xy, xx - yy) / 2), 0, 1e-6);
    hm_shape circle = hm_shape_spin_circle(hm_shape_mask(mask, pivot.x, pivot.y));
    assert_near(circle.radius, reach, 1e-9);
    assert_true(circle.kind == HM_SHAPE_ROUNDED_BOX && circle.pivot.x == 0 && circle.pivot.y == 0);
}

static void measures_match_the_reference(void **state) {
    (void)state;
    test_random random = {11};
    for (int round = 0; round < 200; round++) {
        hm_mask *mask = test_mask_awkward(&random, 150);
        double pivot_x = test_random_real(&random, -20, 100);
        expect_measures(mask, hm_v2(pivot_x, test_random_real(&random, -20, 100)));
        hm_mask_destroy(mask);
    }
}

static void expect_orientation(const char *text, double angle) {
    hm_mask *small = test_mask_from_text(text);
    hm_mask *far_along = hm_mask_create_cropped(small, (hm_texel_rect){-65500, -3, 65536, 9}, NULL, NULL);
    assert_near(hm_mask_orientation(small), angle, 1e-12);
    assert_near(hm_mask_orientation(far_along), angle, 1e-12);
    hm_mask_destroy(far_along), hm_mask_destroy(small);
}

static void plain_shapes_have_exact_measures(void **state) {
    (void)state;
    expect_orientation("###", 0);
    expect_orientation("#/#/#", HM_PI / 2);
    expect_orientation("#../.#./..#", HM_PI / 4);
    expect_orientation(".#/#.", -HM_PI / 4);
    expect_orientation("##/##", 0);
    expect_orientation("..", 0);
    assert_near(hm_mask_centroid(NULL).x, 0, 0);
    assert_near(hm_shape_spin_circle(hm_shape_capsule(10, 2)).radius, 7, 1e-12);
    assert_near(hm_shape_spin_circle(hm_shape_box(6, 8)).radius, 5, 1e-12);
    assert_int_equal(hm_shape_spin_circle(hm_shape_circle(NAN)).kind, HM_SHAPE_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(measures_match_the_reference),
        cmocka_unit_test(plain_shapes_have_exact_measures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
