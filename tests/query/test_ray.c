// Points and rays: the rule for edges, and seams.
#include "query/pairs.h"

static bool holds(const hm_collider *collider, double x, double y) {
    hm_collider point = hm_place(hm_shape_point(), x, y, 0);
    return hm_overlap(&point, collider);
}

/// Flipped, quarter-turned and enlarged, so that its texels are whole pixels.
static hm_collider on_the_grid(test_random *random, hm_shape shape) {
    hm_pose pose = hm_pose_at(0, 0, (float)(test_random_int(random, -8, 8) * PI / 2));
    pose.position.x = test_random_int(random, -3, 3), pose.position.y = test_random_int(random, -3, 3);
    pose.scale.x = (const double[]){1, -1, 2, -3}[test_random_int(random, 0, 3)];
    pose.scale.y = (const double[]){1, -1, 3, -2}[test_random_int(random, 0, 3)];
    return hm_place_pose(shape, &pose);
}

/// The rule for edges, with e made small but real.
static const hm_vec2 NUDGE = {0x1p-12, 0x1p-24};

static void whole_number_points_and_rays_act_as_if_nudged(void **state) {
    (void)state;
    test_random random = {1};
    for (int round = 0; round < test_cases(200); round++) {
        hm_mask *mask = test_mask_noise(&random, 11, 10, 0.2);
        hm_collider target = on_the_grid(&random, round % 8 ? hm_shape_mask(mask, 5, 4) : hm_shape_box(6, 2));
        for (int i = 0; i < 100; i++) {
            hm_vec2 from, to;
            from.x = test_random_int(&random, -9, 9), from.y = test_random_int(&random, -9, 9);
            to.x = from.x + 3 * test_random_int(&random, -3, 3), to.y = from.y + 3 * test_random_int(&random, -3, 3);
            assert_int_equal(holds(&target, from.x, from.y), holds(&target, from.x + 0.5, from.y + 0.5));
            hm_impact exact, nudged;
            bool hit = hm_raycast(from, to, &target, &exact);
            assert_int_equal(hit, hm_raycast((hm_vec2){from.x + NUDGE.x, from.y + NUDGE.y},
                                             (hm_vec2){to.x + NUDGE.x, to.y + NUDGE.y}, &target, &nudged));
            if (!hit)
                continue;
            assert_near(exact.time, nudged.time, 1e-3);
            assert_int_equal(exact.started_inside, holds(&target, exact.point.x, exact.point.y));
            assert_true(exact.started_inside ||
                        exact.normal.x * (to.x - from.x) + exact.normal.y * (to.y - from.y) < 0);
            assert_true(round % 8 == 0 || hm_mask_get(mask, exact.texel.x, exact.texel.y));
        }
        hm_mask_destroy(mask);
    }
}

static bool is_diagonal(int x, int y, void *context) { return (void)context, x == y; }

static void nothing_slips_between_texels_that_share_a_corner(void **state) {
    (void)state;
    hm_mask *wall = test_mask_from_rule(64, 64, is_diagonal, NULL);
    test_random random = {2};
    for (int round = 0; round < test_cases(3000); round++) {
        double angle = test_random_real(&random, -7, 7), corner = test_random_int(&random, 20, 44);
        hm_motion motion = {{0, 0}, round % 2 ? test_random_real(&random, -0.2, 0.2) : 0};
        hm_collider start = hm_place(hm_shape_mask(wall, 32, 32), 500, 9, angle);
        hm_collider midway = hm_place(hm_shape_mask(wall, 32, 32), 500, 9, angle + motion.turn / 2);
        hm_vec2 aim = hm_collider_to_world(&midway, (hm_vec2){corner + (round % 3) * 1e-7, corner});
        hm_vec2 from = hm_collider_to_world(&midway, (hm_vec2){corner + 9, corner - 9});
        hm_collider bullet = hm_place(hm_shape_point(), from.x, from.y, 0);
        assert_true(
            hm_sweep(&bullet, &(hm_motion){{2 * (aim.x - from.x), 2 * (aim.y - from.y)}, 0}, &start, &motion, NULL));
    }
    hm_mask_destroy(wall);
}

static void the_seam_between_two_bodies_belongs_to_one(void **state) {
    (void)state;
    hm_mask *tile = test_mask_solid(16, 16);
    test_random random = {3};
    for (int round = 0; round < test_cases(2000); round++) {
        hm_vec2 place = random_place(&random);
        double angle = round % 4 ? test_random_real(&random, -7, 7) : 0;
        hm_shape shape = round % 2 ? hm_shape_mask(tile, 8, 8) : hm_shape_box(16, 16);
        hm_collider left = hm_place(shape, place.x, place.y, angle),
                    frame = hm_place(hm_shape_point(), place.x, place.y, angle);
        hm_vec2 beside = hm_collider_to_world(&frame, (hm_vec2){16, 0}),
                on_seam = hm_collider_to_world(&frame, (hm_vec2){8, 3});
        hm_collider right = hm_place(shape, beside.x, beside.y, angle);
        assert_int_equal(holds(&left, on_seam.x, on_seam.y) + holds(&right, on_seam.x, on_seam.y), 1);
        hm_vec2 from = hm_collider_to_world(&frame, (hm_vec2){8, -30}),
                to = hm_collider_to_world(&frame, (hm_vec2){8, 30});
        assert_true(hm_raycast(from, to, &left, NULL) || hm_raycast(from, to, &right, NULL));
    }
    hm_mask_destroy(tile);
}

static void a_point_on_a_turning_edge_is_hit_only_if_the_edge_comes_on(void **state) {
    (void)state;
    hm_mask *bar = test_mask_from_text("#.########/##########");
    hm_collider paddle = corner_at(bar, 0, -2), resting = hm_place(hm_shape_point(), 7, 0, 0);
    hm_impact impact;
    assert_false(hm_sweep(&resting, NULL, &paddle, &(hm_motion){{0, 0}, -1}, &impact));
    assert_true(hm_sweep(&resting, NULL, &paddle, &(hm_motion){{0, 0}, 1}, &impact));
    assert_true(impact.time == 0 && !impact.started_inside && impact.normal.y > 0.999 && impact.texel.y == 1);
    hm_mask_destroy(bar);
}

static void rays_hit_curves_and_lines_but_not_points(void **state) {
    (void)state;
    hm_collider circle = hm_place(hm_shape_circle(5), 0, 0, 0), line = hm_place(hm_shape_capsule(10, 0), 0, 0, PI / 2);
    hm_collider point = hm_place(hm_shape_point(), 0, 3, 0);
    hm_vec2 from = {-10, 3}, to = {10, 3};
    hm_impact impact;
    assert_true(hm_raycast(from, to, &circle, &impact));
    assert_near(impact.time, 0.3, 1e-4);
    assert_near(impact.normal.x, -0.8, 1e-6);
    assert_true(hm_raycast(from, to, &line, &impact));
    assert_near(impact.time, 0.5, 1e-4);
    assert_false(hm_raycast(from, to, &point, NULL));
    assert_true(holds(&circle, -5, 0) && holds(&circle, 0, -5) && !holds(&circle, 5, 0) && !holds(&circle, 0, 5));
    assert_false(hm_raycast((hm_vec2){5, 0}, to, &circle, NULL));
    assert_true(hm_raycast(from, (hm_vec2){-5, 0}, &circle, NULL));
}

static bool is_under_slope(int x, int y, void *context) {
    return y + 0.5 - 60 > (60 - x - 0.5) * tan(*(const double *)context);
}

static void a_surface_normal_follows_the_slope_and_not_its_steps(void **state) {
    (void)state;
    for (int degrees = -80; degrees <= 80; degrees += 5) {
        double slope = degrees * PI / 180;
        hm_mask *mask = test_mask_from_rule(120, 120, is_under_slope, &slope);
        hm_collider hill = hm_place(hm_shape_mask(mask, 60, 60), 0, 0, 0.5);
        for (int along = -20; along <= 20; along += 3) {
            hm_vec2 outward = {-sin(slope - 0.5), -cos(slope - 0.5)}, on = {along * outward.y, -along * outward.x};
            hm_impact impact;
            assert_true(hm_raycast((hm_vec2){on.x + 9 * outward.x, on.y + 9 * outward.y},
                                   (hm_vec2){on.x - 9 * outward.x, on.y - 9 * outward.y}, &hill, &impact));
            hm_vec2 normal = hm_surface_normal(&hill, impact.point, 8);
            assert_true(normal.x * outward.x + normal.y * outward.y > cos(5 * PI / 180));
        }
        hm_vec2 buried = hm_surface_normal(&hill, (hm_vec2){20 * sin(slope - 0.5), 20 * cos(slope - 0.5)}, 8);
        assert_true(buried.x == 0 && buried.y == 0);
        hm_mask_destroy(mask);
    }
    hm_collider circle = hm_place(hm_shape_circle(5), 0, 0, 0);
    assert_near(hm_surface_normal(&circle, (hm_vec2){3, 4}, 1).y, 0.8, 1e-12);
    assert_near(hm_surface_normal(&circle, (hm_vec2){6, 8}, 1).y, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(whole_number_points_and_rays_act_as_if_nudged),
                                       cmocka_unit_test(nothing_slips_between_texels_that_share_a_corner),
                                       cmocka_unit_test(the_seam_between_two_bodies_belongs_to_one),
                                       cmocka_unit_test(a_point_on_a_turning_edge_is_hit_only_if_the_edge_comes_on),
                                       cmocka_unit_test(rays_hit_curves_and_lines_but_not_points),
                                       cmocka_unit_test(a_surface_normal_follows_the_slope_and_not_its_steps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
