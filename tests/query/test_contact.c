// The way out of an overlap.
#include "query/pairs.h"

/// Fails if any move on a fine spiral out to limit px frees a.
static void assert_no_way_within(test_body a, const hm_collider *b, double limit) {
    for (int i = 1; i <= 600 && limit > 0; i++) {
        test_body moved = moved_by(a, (hm_vec2){cos(i * 2.399963), sin(i * 2.399963)}, limit * sqrt(i / 600.0));
        hm_collider placed = test_collider(&moved);
        assert_true(hm_overlap(&placed, b));
    }
}

static void the_way_out_frees_and_is_short(void **state) {
    const gallery *art = *state;
    test_random random = {1};
    for (int round = 0; round < test_cases(400); round++) {
        hm_vec2 place = random_place(&random), outward;
        test_body a = test_random_body(&random, art->masks, GALLERY_SIZE, place);
        test_body b = test_random_body(&random, art->masks, GALLERY_SIZE, place);
        double known_way = INFINITY;
        if (round % 2 && move_to_contact(&random, &a, &b, &outward)) {
            known_way = test_random_real(&random, 0, round % 4 == 1 ? 1 : 10);
            a = moved_by(a, outward, -known_way);
        }
        hm_collider placed_a = test_collider(&a), placed_b = test_collider(&b);
        hm_contact contact;
        bool hit = hm_collide(&placed_a, &placed_b, &contact);
        assert_int_equal(hit, hm_overlap(&placed_a, &placed_b));
        if (!hit)
            continue;
        assert_true(test_point_gap(contact.point, &a, 1) < 1e-6 && test_point_gap(contact.point, &b, 1) < 1e-6);
        assert_near(hypot(contact.normal.x, contact.normal.y), 1, 1e-12);
        test_body freed = moved_by(a, contact.normal, contact.depth);
        hm_collider placed_freed = test_collider(&freed);
        assert_false(hm_overlap(&placed_freed, &placed_b));
        assert_int_not_equal(test_judge(&freed, &b), TEST_OVERLAP);
        assert_true(contact.depth <= 1.25 * known_way + 0.5);
        assert_no_way_within(a, &placed_b, fmin((contact.depth - 0.5) / 1.25, 64));
    }
}

/// Large art drawn small has boxes that grow over many strips, and many more obstacles.
static void masks_of_any_density_keep_the_bound_and_are_exact_when_shallow(void **state) {
    (void)state;
    test_random random = {3};
    hm_mask *masks[] = {test_mask_blob(&random, 90, 70), test_mask_blob(&random, 250, 255),
                        test_mask_blob(&random, 700, 520), test_mask_terrain(&random, 1300, 400)};
    int shallow = 0, deep = 0;
    for (int round = 0; round < test_cases(200); round++) {
        test_body bodies[2];
        for (int i = 0; i < 2; i++) {
            const hm_mask *mask = masks[test_random_int(&random, 0, 3)];
            double scale = test_random_real(&random, 30, 120) / hm_mask_width(mask);
            hm_pose pose = {{0, 0}, test_random_real(&random, 0, 2 * PI), {round % 3 ? scale : -scale, scale}};
            bodies[i] = test_body_at(hm_shape_mask(mask, hm_mask_width(mask) / 2.0, hm_mask_height(mask) / 2.0), &pose);
        }
        hm_vec2 outward;
        if (!move_to_contact(&random, &bodies[0], &bodies[1], &outward))
            continue;
        double pressed = test_random_real(&random, 0.1, round % 2 ? 2.9 : 25);
        test_body a = moved_by(bodies[0], outward, -pressed);
        hm_collider placed_a = test_collider(&a), placed_b = test_collider(&bodies[1]);
        hm_contact contact;
        if (!hm_collide(&placed_a, &placed_b, &contact))
            continue;
        test_body freed = moved_by(a, contact.normal, contact.depth);
        hm_collider placed_freed = test_collider(&freed);
        assert_false(hm_overlap(&placed_freed, &placed_b));
        if (pressed < 2.9) {
            shallow++;
            assert_true(contact.depth <= pressed + 0.05);
            assert_no_way_within(a, &placed_b, contact.depth - 0.05);
        } else {
            deep++;
            assert_no_way_within(a, &placed_b, (contact.depth - 0.5) / 1.25);
        }
    }
    assert_true(shallow > 30 && deep > 30);
    for (int i = 0; i < 4; i++)
        hm_mask_destroy(masks[i]);
}

static void assert_way_out(hm_collider a, const hm_collider *b, double x, double y, double tolerance) {
    hm_contact contact;
    assert_true(hm_collide(&a, b, &contact));
    assert_near(contact.normal.x * contact.depth, x, tolerance);
    assert_near(contact.normal.y * contact.depth, y, tolerance);
}

static bool is_round_a_pocket(int x, int y, void *context) { return (void)context, x / 8 != 20 || y / 8 != 20; }

static void a_pocket_of_exactly_the_right_size_is_found(void **state) {
    (void)state;
    hm_mask *rock = test_mask_from_rule(330, 330, is_round_a_pocket, NULL), *crate = test_mask_solid(8, 8);
    hm_collider walls = corner_at(rock, -160, -160);
    const hm_vec2 offsets[] = {{0.3, 0.4}, {-5.5, 0}, {17.25, -40.1}};
    for (int i = 0; i < 3; i++) {
        hm_vec2 at = offsets[i];
        assert_way_out(corner_at(crate, at.x, at.y), &walls, -at.x, -at.y, 1e-3);
        assert_way_out(hm_place(hm_shape_circle(4), at.x + 4, at.y + 4, 0), &walls, -at.x, -at.y, 2e-3);
    }
    hm_mask_destroy(rock);
    hm_mask_destroy(crate);
}

static void a_shape_in_a_floor_leaves_straight_up(void **state) {
    (void)state;
    hm_mask *slab = test_mask_solid(3000, 900), *crate = test_mask_solid(8, 8);
    hm_collider ground = corner_at(slab, -1500, 0);
    const double depths[] = {0.02, 3, 60, 300};
    for (int i = 0; i < 4; i++) {
        double tolerance = depths[i] < 64 ? 1e-6 : 0.01;
        assert_way_out(corner_at(crate, 4, depths[i] - 8), &ground, 0, -depths[i], tolerance);
        assert_way_out(hm_place(hm_shape_capsule(9, 2), 0, depths[i] - 2, 0), &ground, 0, -depths[i], tolerance);
        assert_way_out(hm_place(hm_shape_point(), 0, depths[i], 0), &ground, 0, -depths[i], 0.01);
    }
    hm_mask_destroy(slab);
    hm_mask_destroy(crate);
}

static void deep_burial_and_noise_still_have_a_way_out(void **state) {
    (void)state;
    test_random random = {2};
    hm_mask *masks[] = {test_mask_terrain(&random, 900, 900), test_mask_noise(&random, 300, 300, 0.5),
                        test_mask_noise(&random, 12, 12, 0.5)};
    for (int i = 0; i < 4; i++) {
        hm_collider b = hm_place(hm_shape_mask(masks[i / 2], i < 2 ? 450 : 150, i < 2 ? 750 : 150), 0, 0, 0.2);
        hm_shape shape = i % 2 ? hm_shape_circle(6) : hm_shape_mask(masks[2], 6, 6);
        hm_collider a = hm_place(shape, 0, 0, 1);
        hm_contact contact;
        assert_true(hm_collide(&a, &b, &contact));
        a = hm_place(shape, contact.normal.x * contact.depth, contact.normal.y * contact.depth, 1);
        assert_false(hm_overlap(&a, &b));
    }
    for (int i = 0; i < 3; i++)
        hm_mask_destroy(masks[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_way_out_frees_and_is_short),
                                       cmocka_unit_test(masks_of_any_density_keep_the_bound_and_are_exact_when_shallow),
                                       cmocka_unit_test(a_pocket_of_exactly_the_right_size_is_found),
                                       cmocka_unit_test(a_shape_in_a_floor_leaves_straight_up),
                                       cmocka_unit_test(deep_burial_and_noise_still_have_a_way_out)};
    return cmocka_run_group_tests(tests, open_gallery, close_gallery);
}
