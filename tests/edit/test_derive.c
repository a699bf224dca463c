#include "expect.h"

#include "base/bits.h"

#include <limits.h>

/// The inputs of any derived mask.
typedef struct recipe {
    const hm_mask *a, *b;
    hm_texel_rect rect;
    hm_flip flip;
    double radius;
} recipe;

static bool cropped_texel(int x, int y, void *context) {
    const recipe *r = context;
    return solid_at(r->a, (int64_t)x + r->rect.x, (int64_t)y + r->rect.y);
}

static bool flipped_texel(int x, int y, void *context) {
    const recipe *r = context;
    return flipped_at(r->a, r->flip, x, y);
}

static bool scaled_texel(int x, int y, void *context) {
    const recipe *r = context;
    return solid_at(r->a, (int)((x + 0.5) * hm_mask_width(r->a) / r->rect.width),
                    (int)((y + 0.5) * hm_mask_height(r->a) / r->rect.height));
}

static bool overlap_texel(int x, int y, void *context) {
    const recipe *r = context;
    return solid_at(r->a, x, y) && solid_at(r->b, (int64_t)x - r->rect.x, (int64_t)y - r->rect.y);
}

static void expect_made(hm_mask *mask, int width, int height, texel_rule *rule, recipe *r) {
    expect_mask(mask, width, height, rule, r);
    hm_mask_destroy(mask);
}

static void rearranged_masks_match_the_reference(void **state) {
    (void)state;
    test_random random = {8};
    for (int round = 0; round < 200; round++) {
        hm_mask *a = round % 50 ? any_mask(&random, round % 9 ? 70 : 200) : NULL, *b = any_mask(&random, 130);
        int width = hm_mask_width(a), height = hm_mask_height(a);
        recipe r = {.a = a, .b = b, .flip = (hm_flip)(round % 8)};
        r.rect.width = test_random_int(&random, 0, round % 4 ? 140 : 3),
        r.rect.height = test_random_int(&random, 0, 50);
        r.rect.x = any_offset(&random, width, r.rect.width), r.rect.y = any_offset(&random, height, r.rect.height);
        bool is_swapped = r.flip >= HM_FLIP_DIAGONAL;
        expect_made(hm_mask_create_cropped(a, r.rect, NULL, NULL), r.rect.width, r.rect.height, cropped_texel, &r);
        expect_made(hm_mask_create_flipped(a, r.flip, NULL, NULL), is_swapped ? height : width,
                    is_swapped ? width : height, flipped_texel, &r);
        expect_made(hm_mask_create_scaled(a, r.rect.width, r.rect.height, NULL, NULL), r.rect.width, r.rect.height,
                    scaled_texel, &r);
        hm_mask *shared = hm_mask_create_overlap(a, b, r.rect.x, r.rect.y, NULL, NULL);
        hm_texel texel = {-1, -1};
        assert_int_equal(hm_mask_overlap_texel(a, b, r.rect.x, r.rect.y, &texel), hm_mask_count(shared) > 0);
        assert_int_equal(hm_mask_get(shared, texel.x, texel.y), hm_mask_count(shared) > 0);
        expect_made(shared, width, height, overlap_texel, &r);
        hm_mask_destroy(b), hm_mask_destroy(a);
    }
}

/// Whether a texel in area and within the radius of (x, y) is solid, or is empty.
static bool has_near(const recipe *r, int x, int y, hm_texel_rect area, bool solid) {
    int reach = (int)r->radius;
    for (int row = hm_max_int(y - reach, area.y); row <= y + reach && row < area.y + area.height; row++)
        for (int column = hm_max_int(x - reach, area.x); column <= x + reach && column < area.x + area.width; column++)
            if (solid_at(r->a, column, row) == solid &&
                sqrt((column - x) * (column - x) + (row - y) * (row - y)) <= r->radius)
                return true;
    return false;
}

static bool grown_texel(int x, int y, void *context) {
    const recipe *r = context;
    return has_near(r, x - (int)r->radius, y - (int)r->radius, hm_mask_bounds(r->a), true);
}

static bool shrunk_texel(int x, int y, void *context) {
    const recipe *r = context;
    return solid_at(r->a, x, y) && !has_near(r, x, y, (hm_texel_rect){-1000, -1000, 2000, 2000}, false);
}

static void expect_grown(recipe r) {
    int margin = 2 * (int)r.radius;
    expect_made(hm_mask_create_grown(r.a, r.radius, NULL, NULL), hm_mask_width(r.a) + margin,
                hm_mask_height(r.a) + margin, grown_texel, &r);
}

static void growing_and_shrinking_use_a_true_disc(void **state) {
    (void)state;
    test_random random = {9};
    const double radii[] = {0, 0.9, 1, 1.5, 2, sqrt(13), 5, 6.7};
    for (int round = 0; round < 64; round++) {
        hm_mask *mask = any_mask(&random, 66);
        recipe r = {.a = mask, .radius = radii[round % 8]};
        expect_grown(r);
        expect_made(hm_mask_create_shrunk(mask, r.radius, NULL, NULL), hm_mask_width(mask), hm_mask_height(mask),
                    shrunk_texel, &r);
        hm_mask_destroy(mask);
    }
    hm_mask *specks = test_mask_from_text("....../.#...#/....../..##..");
    expect_grown((recipe){.a = specks, .radius = 70});
    expect_grown((recipe){.a = specks, .radius = 131.3});
    hm_mask_destroy(specks);
}

enum { HOLE_COUNT = 5, SLAB_WIDTH = 900, SLAB_HEIGHT = 420, LARGE_RADIUS = 130 };
static const hm_texel HOLES[HOLE_COUNT] = {{150, 60}, {151, 330}, {448, 210}, {700, 3}, {735, 400}};

static bool far_from_holes(int x, int y, void *context) {
    (void)context;
    bool is_far = hm_min_int(hm_min_int(x, SLAB_WIDTH - 1 - x), hm_min_int(y, SLAB_HEIGHT - 1 - y)) >= LARGE_RADIUS;
    for (int i = 0; is_far && i < HOLE_COUNT; i++)
        is_far = sqrt((x - HOLES[i].x) * (x - HOLES[i].x) + (y - HOLES[i].y) * (y - HOLES[i].y)) > LARGE_RADIUS;
    return is_far;
}

static void large_radii_shrink_exactly(void **state) {
    (void)state;
    hm_mask *slab = test_mask_solid(SLAB_WIDTH, SLAB_HEIGHT);
    hm_mask_set_texels(slab, HOLES, HOLE_COUNT, false, NULL);
    expect_made(hm_mask_create_shrunk(slab, LARGE_RADIUS, NULL, NULL), SLAB_WIDTH, SLAB_HEIGHT, far_from_holes, NULL);
    hm_mask *gone = hm_mask_create_shrunk(slab, 1e300, NULL, NULL);
    assert_int_equal(hm_mask_width(gone), SLAB_WIDTH);
    assert_int_equal(hm_mask_count(gone), 0);
    hm_mask_destroy(gone), hm_mask_destroy(slab);
}

static bool convolved_texel(int x, int y, void *context) {
    const recipe *r = context;
    return hm_mask_overlap(r->a, r->b, x - hm_mask_width(r->b) + 1, y - hm_mask_height(r->b) + 1);
}

static void convolution_marks_every_offset_that_overlaps(void **state) {
    (void)state;
    test_random random = {10};
    for (int round = 0; round < 60; round++) {
        hm_mask *a = round % 10 ? any_mask(&random, 70) : test_mask_solid(250 + round, 1);
        hm_mask *b = round % 20 ? any_mask(&random, 70) : test_mask_noise(&random, 900, 3, 0.003);
        int width = hm_max_int(hm_mask_width(a) + hm_mask_width(b) - 1, 0);
        int height = hm_max_int(hm_mask_height(a) + hm_mask_height(b) - 1, 0);
        expect_made(hm_mask_create_convolved(a, b, NULL, NULL), width, height, convolved_texel,
                    &(recipe){.a = a, .b = b});
        hm_mask_destroy(b), hm_mask_destroy(a);
    }
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    hm_mask *saw = test_mask_saw(40);
    hm_error error;
    assert_null(hm_mask_create_grown(saw, NAN, NULL, NULL));
    assert_null(hm_mask_create_grown(saw, -1, NULL, NULL));
    assert_null(hm_mask_create_shrunk(saw, INFINITY, NULL, NULL));
    assert_null(hm_mask_create_flipped(saw, (hm_flip)8, NULL, NULL));
    assert_null(hm_mask_create_scaled(saw, -1, 4, NULL, NULL));
    assert_null(hm_mask_create_cropped(saw, (hm_texel_rect){INT_MIN, 0, INT_MIN, 1}, NULL, &error));
    assert_int_equal(error.status, HM_INVALID_ARGUMENT);
    assert_null(hm_mask_create_grown(saw, 1e300, NULL, &error));
    assert_int_equal(error.status, HM_OVER_LIMIT);
    hm_mask_destroy(saw);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rearranged_masks_match_the_reference),
        cmocka_unit_test(growing_and_shrinking_use_a_true_disc),
        cmocka_unit_test(large_radii_shrink_exactly),
        cmocka_unit_test(convolution_marks_every_offset_that_overlaps),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
