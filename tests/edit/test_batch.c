// Edits in a batch, against the same edits made alone.
#include "edit/blit.h"
#include "expect.h"

#include <hitmask/hitmask.h>

/// One of every kind of edit. other may be the mask, and change may be NULL.
static void edit_somehow(test_random random, hm_mask *mask, const hm_mask *other, hm_change *change) {
    int kind = test_random_int(&random, 0, 20);
    int x = any_offset(&random, hm_mask_width(mask), hm_mask_width(other));
    int y = any_offset(&random, hm_mask_height(mask), hm_mask_height(other));
    bool solid = test_random_chance(&random, 0.5);
    const hm_mask *protect = test_random_chance(&random, 0.3) ? other : NULL;
    const hm_shape shapes[] = {hm_shape_point(), hm_shape_circle(9), hm_shape_box(40, 0), hm_shape_mask(other, 0, 0)};
    hm_collider brush = hm_place(shapes[kind % 4], x % 999, y % 999, test_random_chance(&random, 0.5) ? 0 : 0.7);
    hm_status status = HM_OK;
    if (kind < 4)
        status = (solid ? hm_mask_add : hm_mask_carve)(mask, NULL, &brush, protect, change);
    else if (kind < 14)
        status = hm_mask_combine(mask, other, x, y, (hm_combine_mode)(kind % 5), change);
    else if (kind < 18)
        status = hm_mask_set(mask, x, y, solid);
    else if (kind < 20)
        status = hm_mask_set_texels(mask, (hm_texel[]){{x, y}, {y, x}, {0, 0}}, 3, solid, change);
    else
        status = (solid ? hm_mask_invert : x % 2 ? hm_mask_fill : hm_mask_clear)(mask);
    assert_int_equal(status, HM_OK);
}

static void expect_same_bits(const hm_mask *mask, const hm_mask *expected) {
    size_t size = (size_t)(hm_mask_width(mask) + 7) / 8 * (size_t)hm_mask_height(mask);
    uint8_t *bits = calloc(2 * size + 1, 1);
    hm_mask_to_bits(mask, bits, 0), hm_mask_to_bits(expected, bits + size, 0);
    assert_memory_equal(bits, bits + size, size);
    free(bits);
    for (int i = 0; i < 40; i++)
        assert_int_equal(hm_mask_get(mask, 3 * i, i), hm_mask_get(expected, 3 * i, i));
}

static void equals_the_edits_made_alone(void **state) {
    (void)state;
    test_random random = {1};
    for (int round = 0; round < test_cases(200); round++) {
        hm_mask *alone[2], *batched[2];
        for (int i = 0; i < 2; i++) {
            alone[i] = any_mask(&random, i ? 90 : round % 5 ? 140 : 700);
            batched[i] = hm_mask_create_copy(alone[i], NULL, NULL);
            assert_int_equal(hm_mask_begin_edits(batched[i]), HM_OK);
        }
        if (round % 2)
            hm_mask_end_edits(batched[1]);
        for (int edits = test_random_int(&random, 0, 12); edits > 0; edits--) {
            int target = test_random_chance(&random, 0.2), other = test_random_chance(&random, 0.8);
            bool tallies = test_random_chance(&random, 0.5);
            test_random choice = {test_random_bits(&random)};
            hm_change change = {0}, expected = {0};
            edit_somehow(choice, alone[target], alone[other], tallies ? &expected : NULL);
            edit_somehow(choice, batched[target], batched[other], tallies ? &change : NULL);
            assert_int_equal(change.count, expected.count);
            assert_memory_equal(&change.bounds, &expected.bounds, sizeof change.bounds);
            expect_same_bits(batched[target], alone[target]);
        }
        for (int i = 0; i < 2; i++) {
            assert_int_equal(hm_mask_end_edits(batched[i]), i && round % 2 ? HM_INVALID_ARGUMENT : HM_OK);
            expect_same(batched[i], alone[i]);
            hm_mask_destroy(alone[i]), hm_mask_destroy(batched[i]);
        }
    }
}

static void a_mask_born_in_a_batch_ends_as_any_other(void **state) {
    (void)state;
    test_random random = {2};
    for (int round = 0; round < test_cases(100); round++) {
        hm_mask *alone = any_mask(&random, round % 5 ? 140 : 700), *other = any_mask(&random, 90);
        if (round % 2)
            hm_mask_clear(alone);
        hm_mask *first = hm_mask_allocate_batched(alone->width, alone->height, round % 2 ? NULL : alone, NULL);
        for (int edits = test_random_int(&random, 0, 4); edits > 0; edits--) {
            test_random choice = {test_random_bits(&random)};
            edit_somehow(choice, alone, other, NULL), edit_somehow(choice, first, other, NULL);
        }
        hm_mask *second = hm_mask_allocate_batched(alone->width, alone->height, first, NULL);
        int dx = test_random_int(&random, -40, 90), dy = test_random_int(&random, -40, 90);
        hm_span area = hm_span_clip(other->bounds, dx, dy, hm_live_bounds(second));
        assert_int_equal(hm_span_is_empty(area) ? 0 : HM_DISPATCH(hm_count_shared)(second, area, other, dx, dy),
                         hm_mask_overlap_count(alone, other, dx, dy));
        hm_mask_end_edits(first), hm_mask_end_edits(second);
        expect_same(first, alone), expect_same(second, alone);
        hm_mask_destroy(first), hm_mask_destroy(second), hm_mask_destroy(alone), hm_mask_destroy(other);
    }
}

static void expect_empty(hm_mask *made) {
    assert_non_null(made);
    hm_mask *empty = hm_mask_create_empty(hm_mask_width(made), hm_mask_height(made), NULL, NULL);
    expect_same(made, empty);
    hm_mask_destroy(made), hm_mask_destroy(empty);
}

static void shows_as_empty_to_other_calls(void **state) {
    (void)state;
    const int sides[] = {8, 60, 200, 3000};
    for (int i = 0; i < 4; i++) {
        hm_mask *mask = test_mask_solid(sides[i], 30), *other = test_mask_solid(20, 20);
        hm_mask_begin_edits(mask);
        hm_mask_set(mask, 2, 2, false);
        assert_int_equal(hm_mask_count(mask), 0);
        expect_rect(hm_mask_bounds(mask), 0, 0, 0, 0);
        for (int dx = 0; dx < sides[i]; dx += 700) {
            assert_false(hm_mask_overlap(mask, other, dx, 0) || hm_mask_overlap(other, mask, -dx, 0));
            assert_int_equal(hm_mask_overlap_count(mask, other, dx, 0) + hm_mask_overlap_count(other, mask, -dx, 0), 0);
            assert_false(hm_mask_overlap_texel(mask, other, dx, 0, NULL));
        }
        hm_collider placed = hm_place(hm_shape_mask(mask, 0, 0), 0, 0, 0), point = hm_place(hm_shape_point(), 5, 5, 0);
        assert_false(hm_overlap(&placed, &point) || hm_overlap(&placed, &placed));
        expect_empty(hm_mask_create_copy(mask, NULL, NULL));
        expect_empty(hm_mask_create_grown(mask, 2, NULL, NULL));
        expect_empty(hm_mask_create_shrunk(mask, 0, NULL, NULL));
        expect_empty(hm_mask_create_scaled(mask, 9, 9, NULL, NULL));
        expect_empty(hm_mask_create_cropped(mask, (hm_texel_rect){0, 0, 9, 9}, NULL, NULL));
        expect_empty(hm_mask_create_overlap(other, mask, 0, 0, NULL, NULL));
        expect_empty(hm_mask_create_convolved(other, mask, NULL, NULL));
        for (int flip = 0; flip < 8; flip++)
            expect_empty(hm_mask_create_flipped(mask, (hm_flip)flip, NULL, NULL));
        hm_pieces *pieces = hm_pieces_create(mask, NULL, NULL);
        hm_outlines *outlines = hm_outlines_create(mask, NULL, NULL);
        assert_int_equal(pieces->count + outlines->count, 0);
        hm_pieces_destroy(pieces), hm_outlines_destroy(outlines);
        static uint32_t pixels[3000 * 30];
        pixels[0] = 1;
        assert_int_equal(hm_mask_to_pixels(mask, NULL, pixels, 0), HM_OK);
        assert_int_equal(pixels[0], 0);
        hm_mask_destroy(mask), hm_mask_destroy(other);
    }
}

static void does_not_nest(void **state) {
    (void)state;
    hm_mask *mask = test_mask_solid(3, 3);
    assert_int_equal(hm_mask_begin_edits(NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_end_edits(NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_end_edits(mask), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_begin_edits(mask), HM_OK);
    assert_int_equal(hm_mask_begin_edits(mask), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_end_edits(mask), HM_OK);
    assert_int_equal(hm_mask_count(mask), 9);
    hm_mask_destroy(mask);
}

static hm_body add_body(hm_world *world, hm_shape shape, double x) {
    hm_body_def def = hm_default_body_def();
    def.shape = shape, def.pose = hm_pose_at(x, 0, 0);
    return hm_body_create(world, &def, NULL);
}

static void holds_up_just_the_worlds_that_use_it(void **state) {
    (void)state;
    for (int joins_late = 0; joins_late < 2; joins_late++) {
        hm_mask *mask = test_mask_from_text("#.../....");
        hm_world *world = hm_world_create(NULL, NULL), *other = hm_world_create(NULL, NULL);
        hm_world_add_rule(world, 0, 0, 0);
        hm_body ball = add_body(world, hm_shape_circle(1), 20);
        if (joins_late)
            hm_mask_begin_edits(mask);
        hm_body ground = add_body(world, hm_shape_mask(mask, 0, 0), 0);
        if (!joins_late) {
            assert_int_equal(hm_world_step(world), HM_OK);
            hm_mask_begin_edits(mask);
        }
        hm_mask_set(mask, 3, 0, true);
        hm_body_move_by(world, ball, (hm_vec2){-16, 0}, 0);
        hm_mover mover = hm_mover_at(hm_shape_circle(1), 50, 50);
        mover.velocity.x = 1;
        assert_int_equal(hm_world_step(world), HM_INVALID_ARGUMENT);
        assert_int_equal(hm_mover_step(&mover, world, 1, NULL), HM_INVALID_ARGUMENT);
        assert_near(hm_body_pose(world, ball).position.x, 20, 0);
        assert_near(mover.pose.position.x, 50, 0);
        assert_int_equal(hm_world_step(other), HM_OK);
        assert_int_equal(hm_mover_step(&mover, other, 1, NULL), HM_OK);
        hm_mask_end_edits(mask);
        assert_int_equal(hm_world_step(world), HM_OK);
        assert_int_equal(hm_world_events(world).count, 1);
        hm_mask_begin_edits(mask);
        hm_body_destroy(world, ground);
        assert_int_equal(hm_world_step(world), HM_OK);
        hm_world_destroy(world), hm_world_destroy(other);
        hm_mask_destroy(mask);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equals_the_edits_made_alone),
        cmocka_unit_test(a_mask_born_in_a_batch_ends_as_any_other),
        cmocka_unit_test(shows_as_empty_to_other_calls),
        cmocka_unit_test(does_not_nest),
        cmocka_unit_test(holds_up_just_the_worlds_that_use_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
