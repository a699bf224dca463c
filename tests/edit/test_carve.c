#include "expect.h"

#include "base/vec2.h"
#include "support/reference.h"

/// A brush that reaches this far into a texel, in px, must change it. One that is no deeper than rounding must not.
static const double SURE_DEPTH = 1.0 / 2048, ROUNDING = 1e-7;

/// On the grid, exact touching is common.
static hm_transform random_matrix(test_random *random, hm_vec2 near, bool is_on_grid) {
    hm_transform matrix = {{1, 0}, {0, 1}, near};
    matrix.origin.x += is_on_grid ? test_random_int(random, -12, 12) : test_random_real(random, -12, 12);
    matrix.origin.y += is_on_grid ? test_random_int(random, -12, 12) : test_random_real(random, -12, 12);
    if (test_random_chance(random, 0.4))
        return matrix;
    hm_vec2 turn = {0, 1};
    if (!is_on_grid) {
        double angle = test_random_real(random, -4, 4);
        turn = hm_v2(cos(angle), sin(angle));
    }
    matrix.x_axis = hm_mul(turn, is_on_grid ? 2 : test_random_real(random, 0.5, 2.5));
    matrix.y_axis = hm_mul(hm_perp(turn), is_on_grid ? 1 : test_random_real(random, 0.5, 2.5));
    if (test_random_chance(random, 0.5))
        matrix.y_axis = hm_neg(matrix.y_axis);
    if (test_random_chance(random, 0.2))
        matrix.y_axis = hm_along(matrix.y_axis, matrix.x_axis, 0.5);
    return matrix;
}

static test_body random_brush(test_random *random, const hm_mask *mask, hm_vec2 near, bool is_on_grid) {
    double length = is_on_grid ? 2 * test_random_int(random, 1, 20) : test_random_real(random, 0.1, 40);
    double radius = is_on_grid ? test_random_int(random, 1, 10) : test_random_real(random, 0.05, 10);
    const hm_shape shapes[] = {
        hm_shape_circle(radius),          hm_shape_capsule(length, radius),
        hm_shape_box(length, 2 * radius), {HM_SHAPE_ROUNDED_BOX, NULL, {3, -2}, {5, length}, radius},
        hm_shape_mask(mask, 10, 12),      hm_shape_mask(mask, 20, 7)};
    hm_shape shape = shapes[test_random_int(random, 0, 5)];
    return (test_body){shape, random_matrix(random, near, is_on_grid)};
}

typedef struct stroke {
    const hm_mask *before, *after, *protect;
    test_body placed, brush;
    bool solid;
} stroke;

static bool stroked_texel(int x, int y, void *context) {
    const stroke *s = context;
    bool was_solid = hm_mask_get(s->before, x, y);
    if (was_solid == s->solid || hm_mask_get(s->protect, x, y))
        return was_solid;
    test_body texel = {hm_shape_box(1, 1), s->placed.transform};
    texel.shape.pivot = hm_sub(s->placed.shape.pivot, hm_v2(x + 0.5, y + 0.5));
    double depth = -test_gap(&texel, &s->brush, 0.01);
    return depth >= SURE_DEPTH ? s->solid : depth <= ROUNDING ? was_solid : hm_mask_get(s->after, x, y);
}

static void strokes_match_the_reference(void **state) {
    (void)state;
    test_random random = {5};
    int64_t changed = 0;
    for (int round = 0; round < 200; round++) {
        hm_mask *mask = round % 3 ? any_mask(&random, 66) : test_mask_noise(&random, 66, 40, 0.5);
        hm_mask *before = plain_copy(mask), *art = any_mask(&random, 40);
        hm_mask *guard = round % 5 ? NULL : any_mask(&random, 70);
        bool is_on_grid = round & 2, is_own_brush = round % 11 == 0, is_own_guard = round % 37 == 0;
        hm_vec2 near = round % 7 ? hm_v2(0, 0) : hm_v2(1e6, -4e6);
        stroke s = {before, mask, is_own_guard ? before : guard, .solid = round & 1};
        s.placed = (test_body){hm_shape_mask(mask, 30, 16), random_matrix(&random, near, is_on_grid)};
        s.brush = random_brush(&random, is_own_brush ? mask : art, near, is_on_grid);
        hm_collider placed = test_collider(&s.placed), brush = test_collider(&s.brush);
        hm_change change;
        hm_status status =
            (s.solid ? hm_mask_add : hm_mask_carve)(mask, &placed, &brush, is_own_guard ? mask : guard, &change);
        assert_int_equal(status, HM_OK);
        if (s.brush.shape.mask == mask)
            s.brush.shape.mask = before;
        expect_mask(mask, hm_mask_width(before), hm_mask_height(before), stroked_texel, &s);
        expect_change(before, mask, change);
        changed += change.count;
        hm_mask_destroy(guard), hm_mask_destroy(art), hm_mask_destroy(before), hm_mask_destroy(mask);
    }
    assert_true(changed > 10000);
}

static void a_carved_brush_is_free_of_the_mask(void **state) {
    (void)state;
    test_random random = {6};
    hm_mask *art[] = {test_mask_saw(33), test_mask_blob(&random, 20, 41), test_mask_noise(&random, 9, 9, 0.3)};
    hm_mask *mask = test_mask_solid(70, 70);
    int hits = 0;
    for (int round = 0; round < 3000; round++) {
        hm_vec2 near = round % 7 ? hm_v2(0, 0) : hm_v2(-8e6, 1e6);
        test_body ground = {hm_shape_mask(mask, 35, 35), random_matrix(&random, near, round & 1)};
        test_body tool = test_random_body(&random, art, 3, near);
        if (round % 5 == 0)
            tool =
                (test_body){round & 2 ? hm_shape_box(9, 0) : hm_shape_point(), random_matrix(&random, near, round & 1)};
        hm_collider placed = test_collider(&ground), brush = test_collider(&tool);
        hm_mask_fill(mask);
        hits += hm_overlap(&placed, &brush);
        assert_int_equal(hm_mask_carve(mask, &placed, &brush, NULL, NULL), HM_OK);
        if (hm_overlap(&placed, &brush))
            fail_msg("round %d still overlaps", round);
    }
    assert_true(hits > 2500);
    hm_mask_destroy(mask), hm_mask_destroy(art[0]), hm_mask_destroy(art[1]), hm_mask_destroy(art[2]);
}

typedef struct sampled {
    test_body body;
    const hm_mask *result;
    hm_texel origin;
} sampled;

static bool center_texel(int x, int y, void *context) {
    const sampled *s = context;
    hm_vec2 center = {s->origin.x + x + 0.5, s->origin.y + y + 0.5};
    double gap = test_point_gap(center, &s->body, 0.01);
    return fabs(gap) > 1e-5 ? gap < 0 : hm_mask_get(s->result, x, y);
}

static void colliders_are_resampled(void **state) {
    (void)state;
    test_random random = {7};
    for (int round = 0; round < 60; round++) {
        hm_mask *art = test_mask_awkward(&random, 24), *blank = hm_mask_create_empty(0, 0, NULL, NULL);
        sampled s = {.body = random_brush(&random, art, hm_v2(-500, 300), round & 1)};
        hm_collider collider = test_collider(&s.body);
        hm_mask *centers = hm_mask_create_from_collider(&collider, HM_SAMPLE_CENTER, NULL, &s.origin, NULL);
        s.result = centers;
        expect_mask(centers, hm_mask_width(centers), hm_mask_height(centers), center_texel, &s);
        hm_mask *cover = hm_mask_create_from_collider(&collider, HM_SAMPLE_ANY, NULL, NULL, NULL);
        test_body placed = {hm_shape_mask(cover, -s.origin.x, -s.origin.y), {{1, 0}, {0, 1}, {0, 0}}};
        stroke added = {blank, cover, NULL, placed, s.body, true};
        expect_mask(cover, hm_mask_width(centers), hm_mask_height(centers), stroked_texel, &added);
        hm_collider covering = test_collider(&placed);
        double area = hm_overlap_area(&collider, &collider);
        assert_near(hm_overlap_area(&covering, &collider), area, area / 200);
        hm_mask_destroy(cover), hm_mask_destroy(centers), hm_mask_destroy(blank), hm_mask_destroy(art);
    }
}

static void centers_on_seams_belong_to_one_side(void **state) {
    (void)state;
    hm_mask *saw = test_mask_saw(41);
    hm_collider shifted = hm_place(hm_shape_mask(saw, 0, 0), 0.5, -0.5, 0), nothing = {0};
    hm_mask *resampled = hm_mask_create_from_collider(&shifted, HM_SAMPLE_CENTER, NULL, NULL, NULL);
    assert_int_equal(hm_mask_overlap_count(saw, resampled, hm_mask_bounds(saw).x, hm_mask_bounds(saw).y),
                     hm_mask_count(saw));
    assert_int_equal(hm_mask_count(resampled), hm_mask_count(saw));
    hm_collider huge = hm_place(hm_shape_circle(1e12), 0, 0, 0);
    hm_error error;
    assert_null(hm_mask_create_from_collider(&huge, HM_SAMPLE_ANY, NULL, NULL, &error));
    assert_int_equal(error.status, HM_OVER_LIMIT);
    assert_null(hm_mask_create_from_collider(&nothing, HM_SAMPLE_ANY, NULL, NULL, NULL));
    assert_null(hm_mask_create_from_collider(&shifted, (hm_sampling)2, NULL, NULL, NULL));
    hm_mask_destroy(resampled), hm_mask_destroy(saw);
}

static hm_change carve_slab(hm_collider brush) {
    hm_mask *slab = test_mask_solid(130, 70);
    hm_change change;
    assert_int_equal(hm_mask_carve(slab, NULL, &brush, NULL, &change), HM_OK);
    assert_int_equal(hm_mask_count(slab), 130 * 70 - change.count);
    hm_mask_destroy(slab);
    return change;
}

static void brushes_of_every_size_work(void **state) {
    (void)state;
    expect_rect(carve_slab(hm_place(hm_shape_circle(16), 64, 32, 0)).bounds, 48, 16, 32, 32);
    expect_rect(carve_slab(hm_place(hm_shape_point(), 64, 32, 0)).bounds, 64, 32, 1, 1);
    expect_rect(carve_slab(hm_place(hm_shape_box(9, 0), 20, 5, 0)).bounds, 15, 5, 10, 1);
    expect_rect(carve_slab(hm_place(hm_shape_circle(1e15), 0, 0, 1)).bounds, 0, 0, 130, 70);
    expect_rect(carve_slab(hm_place(hm_shape_capsule(1e15, 1), 0, 9, 0)).bounds, 0, 8, 130, 2);
    expect_rect(carve_slab(hm_place(hm_shape_box(4, 6), 64, 32, 1e-310)).bounds, 62, 29, 4, 6);
    assert_int_equal(carve_slab(hm_place(hm_shape_circle(16), -16, 30, 0)).count, 0);
    hm_mask *saw = test_mask_saw(40);
    assert_int_equal(carve_slab(hm_place(hm_shape_mask(saw, 0, 0), 0x1p31, -0x1p31, 0)).count, 0);
    assert_int_equal(carve_slab(hm_place(hm_shape_mask(saw, 0, 0), 0x1p31 - 1, 0, 0)).count, 0);
    assert_int_equal(carve_slab(hm_place(hm_shape_mask(saw, 0, 0), 44, 11, 0)).count, hm_mask_count(saw));
    hm_mask_destroy(saw);
}

static void a_failed_stroke_changes_nothing(void **state) {
    (void)state;
    test_heap heap = {.allocations_left = 1};
    hm_mask_def def = {.allocator = test_allocator(&heap)};
    hm_mask *saw = test_mask_saw(70), *mask = hm_mask_create_copy(saw, &def, NULL);
    hm_collider itself = hm_place(hm_shape_mask(mask, 35, 35), 35, 35, 0.3),
                circle = hm_place(hm_shape_circle(9), 35, 35, 0);
    hm_collider not_a_number = hm_place(hm_shape_mask(mask, 0, 0), NAN, 0, 0);
    assert_int_equal(hm_mask_carve(mask, NULL, &itself, NULL, NULL), HM_OUT_OF_MEMORY);
    assert_int_equal(hm_mask_carve(mask, NULL, NULL, NULL, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_carve(NULL, NULL, &circle, NULL, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_add(mask, NULL, &not_a_number, NULL, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_add(mask, &not_a_number, &circle, NULL, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_add(mask, &circle, &itself, NULL, NULL), HM_INVALID_ARGUMENT);
    expect_same(mask, saw);
    assert_int_equal(hm_mask_carve(mask, NULL, &circle, NULL, NULL), HM_OK);
    hm_mask_destroy(mask), hm_mask_destroy(saw);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strokes_match_the_reference), cmocka_unit_test(a_carved_brush_is_free_of_the_mask),
        cmocka_unit_test(colliders_are_resampled),     cmocka_unit_test(centers_on_seams_belong_to_one_side),
        cmocka_unit_test(brushes_of_every_size_work),  cmocka_unit_test(a_failed_stroke_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
