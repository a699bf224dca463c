// Overlap, area and distance against the reference.
#include "query/pairs.h"

#include <hitmask/edit.h>

static void assert_overlap_is_right(const test_body *a, const test_body *b) {
    hm_collider placed_a = test_collider(a), placed_b = test_collider(b);
    bool hit = hm_overlap(&placed_a, &placed_b);
    assert_int_not_equal(test_judge(a, b), hit ? TEST_APART : TEST_OVERLAP);
    assert_int_equal(hm_overlap(&placed_b, &placed_a), hit);
    hm_impact impact;
    assert_int_equal(hm_sweep(&placed_a, NULL, &placed_b, NULL, &impact), hit);
    if (hit)
        assert_true(test_point_gap(impact.point, a, 1) < 1e-6 && test_point_gap(impact.point, b, 1) < 1e-6);
    else
        assert_near(hm_overlap_area(&placed_a, &placed_b), 0, 0);
}

static void overlap_is_exact_on_both_sides_of_contact(void **state) {
    const gallery *art = *state;
    test_random random = {1};
    for (int round = 0; round < test_cases(150); round++) {
        hm_vec2 place = random_place(&random), outward;
        test_body a = test_random_body(&random, art->masks, GALLERY_SIZE, place);
        test_body b = test_random_body(&random, art->masks, GALLERY_SIZE, place);
        assert_overlap_is_right(&a, &b);
        if (!move_to_contact(&random, &a, &b, &outward))
            continue;
        const double offsets[] = {-3, -0.1, -0.01, -1e-6, 0.005, 1};
        for (int i = 0; i < 6; i++) {
            test_body near = moved_by(a, outward, offsets[i]);
            assert_overlap_is_right(&near, &b);
        }
    }
}

/// The hole is what bounds the solid circle that settles deep overlaps.
static void a_circle_fits_a_hole_in_a_solid_mask(void **state) {
    (void)state;
    test_random random = {9};
    for (int round = 0; round < test_cases(300); round++) {
        int side = test_random_int(&random, 3, 40), x = test_random_int(&random, 1, side - 2);
        int y = test_random_int(&random, 1, side - 2);
        hm_mask *mask = test_mask_solid(side, side);
        hm_mask_set(mask, x, y, false);
        hm_pose pose = hm_pose_at(0, 0, test_random_real(&random, 0, 7));
        pose.scale.x = test_random_real(&random, 0.5, 2), pose.scale.y = round % 2 ? -pose.scale.x : 1;
        hm_collider placed = hm_place_pose(hm_shape_mask(mask, 1, 2), &pose);
        hm_vec2 hole = hm_collider_to_world(&placed, (hm_vec2){x + 0.5, y + 0.5});
        double radius = fmin(pose.scale.x, fabs(pose.scale.y)) / 2;
        hm_collider fitting = hm_place(hm_shape_circle(radius), hole.x, hole.y, 0);
        hm_collider wider = hm_place(hm_shape_circle(radius + 1.0 / 64), hole.x, hole.y, 0);
        assert_true(!hm_overlap(&placed, &fitting) && hm_overlap(&placed, &wider));
        hm_mask_destroy(mask);
    }
}

static void area_and_distance_equal_the_reference(void **state) {
    const gallery *art = *state;
    test_random random = {2};
    for (int round = 0; round < test_cases(60); round++) {
        hm_vec2 place = random_place(&random), outward;
        test_body a = test_random_body(&random, art->masks, GALLERY_SIZE, place);
        test_body b = test_random_body(&random, art->masks, GALLERY_SIZE, place);
        if (!move_to_contact(&random, &a, &b, &outward))
            continue;
        test_body inside = moved_by(a, outward, -test_random_real(&random, 0.1, 8));
        test_body outside = moved_by(a, outward, test_random_real(&random, 0, 4));
        hm_collider placed_inside = test_collider(&inside), placed_outside = test_collider(&outside),
                    placed_b = test_collider(&b);
        double area = test_area(&inside, &b),
               tolerance = a.shape.radius + b.shape.radius > 0 ? 0.01 + area / 500 : 1e-4;
        assert_near(hm_overlap_area(&placed_inside, &placed_b), area, tolerance);
        assert_near(hm_overlap_area(&placed_b, &placed_inside), area, tolerance);
        double gap = fmax(test_gap(&outside, &b, 3), 0);
        assert_near(hm_distance(&placed_outside, &placed_b, 3), gap, 1e-7);
        assert_near(fmin(hm_distance(&placed_b, &placed_outside, INFINITY), 3), gap, 1e-7);
    }
}

static void curved_areas_are_known_values(void **state) {
    (void)state;
    hm_mask *slab = test_mask_solid(100, 100);
    hm_collider ground = corner_at(slab, -50, 0), circle = hm_place(hm_shape_circle(10), 0, 0, 0);
    hm_collider beside = hm_place(hm_shape_circle(10), 10, 0, 0), capsule = hm_place(hm_shape_capsule(20, 3), 0, 0, 1);
    assert_near(hm_overlap_area(&circle, &ground), 50 * PI, 1e-9);
    assert_near(hm_overlap_area(&ground, &capsule), (120 + 9 * PI) / 2, 1e-9);
    assert_near(hm_overlap_area(&circle, &beside), 100 * (2 * PI / 3 - sqrt(3) / 2), 1e-3);
    hm_mask_destroy(slab);
}

static void shared_edges_and_corners_are_no_hit(void **state) {
    (void)state;
    hm_mask *mask = test_mask_from_text("####/#..#/####");
    test_random random = {3};
    for (int round = 0; round < test_cases(100); round++) {
        hm_vec2 place = random_place(&random);
        double angle = round % 2 ? test_random_real(&random, -7, 7) : 0,
               scale = test_random_real(&random, 1.0 / 16, 900);
        hm_pose pose = {place, angle, {scale, round % 3 ? scale : -1}};
        hm_collider first = hm_place_pose(hm_shape_mask(mask, 0, 0), &pose);
        for (int i = 0; i < 9; i++) {
            int column = i % 3 - 1, row = i / 3 - 1;
            pose.position = hm_collider_to_world(&first, (hm_vec2){4 * column, 3 * row});
            hm_collider second = hm_place_pose(hm_shape_mask(mask, 0, 0), &pose);
            hm_contact contact;
            assert_int_equal(hm_overlap(&first, &second), i == 4);
            assert_int_equal(hm_collide(&first, &second, &contact), i == 4);
            assert_near(hm_distance(&first, &second, 1), 0, 1e-7);
        }
    }
    hm_mask_destroy(mask);
}

static bool is_sparse_comb(int x, int y, void *context) { return (void)context, y == 1 || x % 4096 == 4095; }

static void the_far_end_of_the_widest_mask_is_as_exact(void **state) {
    (void)state;
    hm_mask *comb = test_mask_from_rule(HM_MAX_MASK_SIDE, 2, is_sparse_comb, NULL),
            *crate = test_mask_from_text("##/#.");
    hm_pose pose = {{-3e6, 5e6}, 0.7, {16, 16}};
    hm_collider level = hm_place_pose(hm_shape_mask(comb, 0, 0), &pose);
    for (int is_deep = 0; is_deep < 2; is_deep++) {
        hm_vec2 at = hm_collider_to_world(&level, (hm_vec2){65535 + (is_deep ? 1.0 / 64 / 16 : 0), 0.5});
        hm_collider probe = hm_place(hm_shape_mask(crate, 2, 0), at.x, at.y, 0.7);
        assert_int_equal(hm_overlap(&level, &probe), is_deep);
    }
    hm_mask_destroy(comb);
    hm_mask_destroy(crate);
}

static void hairlines_and_specks_hit_on_a_seam(void **state) {
    (void)state;
    hm_mask *ring = test_mask_from_text("######/#####./####../###...");
    hm_collider wall = corner_at(ring, 0, 0);
    const hm_shape shapes[] = {hm_shape_box(2, 0), hm_shape_capsule(2, 0), hm_shape_box(2, 1e-4),
                               hm_shape_circle(1e-5)};
    for (int i = 0; i < 4; i++) {
        for (int y = -1; y <= 4; y++) {
            hm_collider thin = hm_place(shapes[i], 2, y, 0), outside = hm_place(shapes[i], -5, y, 0);
            assert_int_equal(hm_overlap(&thin, &wall), y >= 0 && y < 4);
            assert_int_equal(hm_sweep(&wall, NULL, &outside, &(hm_motion){{50, 0}, 0}, NULL), y >= 0 && y < 4);
        }
    }
    hm_mask_destroy(ring);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(overlap_is_exact_on_both_sides_of_contact),
                                       cmocka_unit_test(a_circle_fits_a_hole_in_a_solid_mask),
                                       cmocka_unit_test(area_and_distance_equal_the_reference),
                                       cmocka_unit_test(curved_areas_are_known_values),
                                       cmocka_unit_test(shared_edges_and_corners_are_no_hit),
                                       cmocka_unit_test(the_far_end_of_the_widest_mask_is_as_exact),
                                       cmocka_unit_test(hairlines_and_specks_hit_on_a_seam)};
    return cmocka_run_group_tests(tests, open_gallery, close_gallery);
}
