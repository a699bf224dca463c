// The quick bounds on a gap never exceed the true one, and are close to it for plump sprites.
#include "world/gap.h"

#include "support/art.h"
#include "support/test.h"

#include <hitmask/query.h>

static const hm_allocator ALLOCATOR = {0};

static void add_with_hull(hm_mask_table *table, hm_mask *mask) {
    assert_true(hm_mask_table_reserve(table, &ALLOCATOR));
    hm_mask_use *row = hm_mask_table_row(table, mask);
    hm_mask_destroy(mask);
    while (!hm_hull_of(table, mask))
        assert_false(hm_mask_table_refresh(table, row));
}

static void free_table(hm_mask_table *table) {
    hm_mask_table_release(table);
    HM_FREE_ARRAY(table->rows, &ALLOCATOR);
    HM_FREE_ARRAY(table->hulls, &ALLOCATOR);
}

static hm_collider place_at_random(test_random *random, const hm_mask *mask) {
    double values[6];
    for (int i = 0; i < 6; i++)
        values[i] = test_random_real(random, -1, 1);
    hm_shape shape = test_random_chance(random, 0.1) ? hm_shape_capsule(9, 3) : hm_shape_mask(mask, 20, 5);
    if (test_random_chance(random, 0.6))
        return hm_place(shape, 60 * values[0], 60 * values[1], 4 * values[2]);
    return hm_place_transform(shape, &(hm_transform){{values[2] + 1.5, values[3]},
                                                     {values[4] / 3, values[5] - 2},
                                                     {80 * values[0], 80 * values[1]}});
}

enum { MASK_COUNT = 40 };

static void add_masks(test_random *random, hm_mask_table *table, hm_mask *masks[MASK_COUNT]) {
    for (int i = 0; i < MASK_COUNT; i++) {
        masks[i] = i % 2 ? test_mask_blob(random, 12 + 3 * i, 60) : test_mask_awkward(random, i % 8 ? 70 : 300);
        add_with_hull(table, masks[i]);
    }
}

static void bounds_are_never_too_large(void **state) {
    (void)state;
    test_random random = {1};
    hm_mask_table table = {0};
    hm_mask *masks[MASK_COUNT];
    add_masks(&random, &table, masks);
    int useful_count = 0;
    for (int i = 0; i < 4000; i++) {
        hm_collider a = place_at_random(&random, masks[test_random_int(&random, 0, MASK_COUNT - 1)]);
        hm_collider b = place_at_random(&random, masks[test_random_int(&random, 0, MASK_COUNT - 1)]);
        int side = 0;
        double bound = hm_max(HM_DISPATCH(hm_closer_gap)(&table, &a, &b, 2, &side), hm_gap_between_discs(&a, &b));
        assert_true(bound <= 0 || bound < hm_distance(&a, &b, bound + 1));
        useful_count += bound > 0;
    }
    assert_true(useful_count > 1500);
    free_table(&table);
}

static void swept_bounds_hold_throughout(void **state) {
    (void)state;
    enum { SAMPLES = 8 };
    test_random random = {2};
    hm_mask_table table = {0};
    hm_mask *masks[MASK_COUNT];
    add_masks(&random, &table, masks);
    int useful_count = 0;
    for (int i = 0; i < 3000; i++) {
        hm_collider starts[2], ends[2];
        hm_hull_move moves[2];
        double size = i % 2 ? 1 : 0.1;
        for (int k = 0; k < 2; k++) {
            starts[k] = place_at_random(&random, masks[test_random_int(&random, 0, MASK_COUNT - 1)]);
            hm_trajectory path = {.rotation = size * test_random_real(&random, -1, 1)};
            path.translation.x = size * test_random_real(&random, -30, 30);
            path.translation.y = size * test_random_real(&random, -30, 30);
            ends[k] = hm_collider_at(starts + k, &path, 1);
            moves[k] = (hm_hull_move){ends + k, hm_matrix_of(starts + k), path};
        }
        int side = 0;
        HM_DISPATCH(hm_closer_gap)(&table, ends, ends + 1, 2, &side);
        double bound = side == HM_NO_SIDE ? 0 : HM_DISPATCH(hm_swept_gap)(&table, moves, moves + 1, side);
        for (int sample = 0; bound > 0 && sample <= SAMPLES; sample++) {
            hm_collider a = hm_collider_at(starts, &moves[0].path, (double)sample / SAMPLES);
            hm_collider b = hm_collider_at(starts + 1, &moves[1].path, (double)sample / SAMPLES);
            assert_true(bound < hm_distance(&a, &b, bound + 1));
        }
        useful_count += bound > 0;
    }
    assert_true(useful_count > 600);
    free_table(&table);
}

static bool is_in_largest_disc(int x, int y, void *context) {
    (void)context;
    const int radius = HM_MAX_HULL_MASK / 2;
    return (x - radius) * (x - radius) + (y - radius) * (y - radius) < radius * radius;
}

static void a_hull_hugs_the_roundest_mask(void **state) {
    (void)state;
    hm_mask_table table = {0};
    hm_mask *disc = test_mask_from_rule(HM_MAX_HULL_MASK, HM_MAX_HULL_MASK, is_in_largest_disc, NULL);
    add_with_hull(&table, disc);
    hm_collider a = hm_place(hm_shape_mask(disc, 256, 256), 0, 0, 0);
    for (int i = 0; i < 60; i++) {
        hm_collider b = hm_place(hm_shape_mask(disc, 256, 256), 552 * cos(i), 552 * sin(i), i * 0.7);
        int side = 0;
        assert_in_range(HM_DISPATCH(hm_closer_gap)(&table, &a, &b, 2, &side), 18, 41);
    }
    free_table(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(bounds_are_never_too_large),
                                       cmocka_unit_test(swept_bounds_hold_throughout),
                                       cmocka_unit_test(a_hull_hugs_the_roundest_mask)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
