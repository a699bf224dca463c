#include "expect.h"

#include "base/vec2.h"

#include <hitmask/outline.h>

enum { MAX_LOOPS = 3, MAX_POINTS = 7 };

typedef struct figure {
    hm_vec2 points[MAX_LOOPS][MAX_POINTS];
    hm_polygon loops[MAX_LOOPS];
    int count;
} figure;

/// On a grid of half px, edges often run through centers and along texels' sides.
static void make_figure(figure *f, test_random *random, bool is_on_grid) {
    f->count = test_random_int(random, 1, MAX_LOOPS);
    for (int i = 0; i < f->count; i++) {
        f->loops[i] = (hm_polygon){f->points[i], test_random_int(random, 3, MAX_POINTS), -1};
        for (int j = 0; j < MAX_POINTS; j++) {
            hm_vec2 at = {test_random_real(random, -20, 150), test_random_real(random, -9, 30)};
            f->points[i][j] = is_on_grid ? hm_v2(2.5 * round(at.x / 5), 2.5 * round(at.y / 5)) : at;
        }
    }
}

static bool holds_center(const figure *f, int x, int y) {
    hm_vec2 at = {x + 0.5 + 0x1p-32, y + 0.5 + 0x1p-42};
    bool is_inside = false;
    for (const hm_polygon *loop = f->loops; loop < f->loops + f->count; loop++)
        for (int i = 0; i < loop->count; i++) {
            hm_vec2 a = loop->points[i], b = loop->points[(i + 1) % loop->count];
            is_inside ^= (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
        }
    return is_inside;
}

/// Whether an edge meets a texel less a margin, by separating axes.
static bool edge_meets(const figure *f, int x, int y, double margin) {
    double half = 0.5 - margin;
    for (const hm_polygon *loop = f->loops; loop < f->loops + f->count; loop++)
        for (int i = 0; i < loop->count; i++) {
            hm_vec2 center = {x + 0.5, y + 0.5}, a = hm_sub(loop->points[i], center);
            hm_vec2 b = hm_sub(loop->points[(i + 1) % loop->count], center), along = hm_sub(b, a);
            if (fmin(a.x, b.x) < half && fmax(a.x, b.x) > -half && fmin(a.y, b.y) < half && fmax(a.y, b.y) > -half &&
                fabs(hm_cross(a, along)) < half * (fabs(along.x) + fabs(along.y)))
                return true;
        }
    return false;
}

static void fills_match_the_reference(void **state) {
    (void)state;
    test_random random = {3};
    for (int trial = 0; trial < 120; trial++) {
        figure f;
        make_figure(&f, &random, trial % 2);
        hm_texel at, cover_at;
        hm_mask *centers = hm_mask_create_from_polygons(f.loops, f.count, HM_SAMPLE_CENTER, NULL, &at, NULL);
        hm_mask *cover = hm_mask_create_from_polygons(f.loops, f.count, HM_SAMPLE_ANY, NULL, &cover_at, NULL);
        for (int y = -11; y < 32; y++)
            for (int x = -22; x < 152; x++) {
                bool is_inside = holds_center(&f, x, y);
                assert_int_equal(hm_mask_get(centers, x - at.x, y - at.y), is_inside);
                if (hm_mask_get(cover, x - cover_at.x, y - cover_at.y))
                    assert_true(is_inside || edge_meets(&f, x, y, 1e-7));
                else
                    assert_false(is_inside || edge_meets(&f, x, y, 1.0 / 2048));
            }
        hm_mask_destroy(centers), hm_mask_destroy(cover);
    }
}

/// Only a center on an edge, to within rounding, goes by the rule for ties, which puts it to the edge's right.
static void a_center_just_beside_an_edge_is_on_its_own_side(void **state) {
    (void)state;
    const struct {
        double place, beside;
    } cases[] = {{0, 1e-8}, {0, -1e-8}, {0, 0}, {-4096, 1e-7}, {-4096, -1e-7}, {-4096, 0}, {0x1p29, 0}, {0x1p29, 1e-5}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        // The long side runs beside the centers (1.5, 0.5), (4.5, 1.5) and so on, with the inside to its left.
        double x = cases[i].place, beside = cases[i].beside;
        hm_vec2 points[] = {{x + beside, 0}, {x + 21 + beside, 7}, {x - 1, 7}};
        hm_texel at;
        hm_mask *mask =
            hm_mask_create_from_polygons(&(hm_polygon){points, 3, -1}, 1, HM_SAMPLE_CENTER, NULL, &at, NULL);
        for (int y = 0; y < 7; y++)
            assert_int_equal(hm_mask_get(mask, (int)x + 3 * y + 1 - at.x, y - at.y), beside > 0);
        hm_mask_destroy(mask);
    }
}

static hm_mask *speckled(test_random *random, int width, int height) {
    hm_mask *mask = hm_mask_create_empty(width, height, NULL, NULL);
    hm_mask_begin_edits(mask);
    for (int i = 0; i < width * height; i++)
        hm_mask_set(mask, i % width, i / width, test_random_chance(random, 0.4));
    hm_mask_end_edits(mask);
    return mask;
}

static void combining_is_combining_with_their_mask(void **state) {
    (void)state;
    test_random random = {4};
    for (int trial = 0; trial < 200; trial++) {
        figure f;
        make_figure(&f, &random, test_random_chance(&random, 0.5));
        for (int i = 0; trial % 3 == 0 && i < MAX_LOOPS * MAX_POINTS; i++)
            f.points[i / MAX_POINTS][i % MAX_POINTS].x += trial;
        hm_sampling sampling = (hm_sampling)test_random_int(&random, 0, 1);
        hm_combine_mode mode = (hm_combine_mode)(trial % 5);
        hm_mask *before = speckled(&random, 140, 24), *protect = trial % 2 ? speckled(&random, 100, 15) : NULL;
        hm_mask *after = hm_mask_create_copy(before, NULL, NULL), *plain = hm_mask_create_copy(before, NULL, NULL);
        hm_texel at;
        hm_mask *drawn = hm_mask_create_from_polygons(f.loops, f.count, sampling, NULL, &at, NULL);
        hm_mask_combine(plain, drawn, at.x, at.y, mode, NULL);
        bool is_batched = test_random_chance(&random, 0.3);
        hm_change change;
        assert_true(!is_batched || hm_mask_begin_edits(after) == HM_OK);
        assert_int_equal(hm_mask_combine_polygons(after, f.loops, f.count, sampling, mode, protect, &change), HM_OK);
        assert_true(!is_batched || hm_mask_end_edits(after) == HM_OK);
        int changed = 0, solid = 0;
        for (int y = 0; y < 24; y++)
            for (int x = 0; x < 140; x++) {
                bool wanted = hm_mask_get(hm_mask_get(protect, x, y) ? before : plain, x, y);
                assert_int_equal(hm_mask_get(after, x, y), wanted);
                changed += wanted != hm_mask_get(before, x, y), solid += wanted;
            }
        assert_int_equal(change.count, changed);
        assert_int_equal(hm_mask_count(after), solid);
        hm_mask *all[] = {before, protect, after, plain, drawn};
        for (int i = 0; i < 5; i++)
            hm_mask_destroy(all[i]);
    }
}

static void exact_outlines_give_back_their_mask(void **state) {
    (void)state;
    test_random random = {5};
    for (int trial = 0; trial < 20; trial++) {
        hm_mask *mask = speckled(&random, 70 + trial, 20);
        hm_outlines *outlines = hm_outlines_create(mask, NULL, NULL);
        hm_mask_combine_polygons(mask, outlines->items, outlines->count, (hm_sampling)(trial % 2), HM_COMBINE_XOR, NULL,
                                 NULL);
        assert_int_equal(hm_mask_count(mask), 0);
        hm_outlines_destroy(outlines), hm_mask_destroy(mask);
    }
}

static void only_the_part_over_the_mask_is_drawn(void **state) {
    (void)state;
    hm_mask *mask = hm_mask_create_empty(10, 10, NULL, NULL);
    hm_polygon half = {(const hm_vec2[]){{-1e9, -1e9}, {1e9, 1e9}, {-1e9, 1e9}}, 3, -1};
    assert_int_equal(hm_mask_combine_polygons(mask, &half, 1, HM_SAMPLE_ANY, HM_COMBINE_OR, NULL, NULL), HM_OK);
    assert_int_equal(hm_mask_count(mask), 55);
    hm_error error;
    assert_null(hm_mask_create_from_polygons(&half, 1, HM_SAMPLE_ANY, NULL, NULL, &error));
    assert_int_equal(error.status, HM_OVER_LIMIT);
    hm_mask_destroy(mask);
}

static void bad_loops_change_nothing(void **state) {
    (void)state;
    hm_mask *mask = hm_mask_create_empty(10, 10, NULL, NULL);
    hm_vec2 points[] = {{0, 0}, {9, 0}, {0, 9}, {NAN, 0}, {0, 0}, {9, 0}, {0, 2e9}};
    const hm_polygon bad[] = {{points, 2, -1}, {NULL, 3, -1}, {points, 4, -1}, {points + 4, 3, -1}};
    for (int i = 0; i < 4; i++) {
        hm_polygon loops[] = {{points, 3, -1}, bad[i]};
        assert_int_equal(hm_mask_combine_polygons(mask, loops, 2, HM_SAMPLE_ANY, HM_COMBINE_OR, NULL, NULL),
                         i < 3 ? HM_INVALID_ARGUMENT : HM_OVER_LIMIT);
        assert_null(hm_mask_create_from_polygons(loops, 2, HM_SAMPLE_ANY, NULL, NULL, NULL));
    }
    assert_int_equal(hm_mask_combine_polygons(mask, NULL, 0, HM_SAMPLE_ANY, HM_COMBINE_XOR, NULL, NULL), HM_OK);
    assert_int_equal(hm_mask_count(mask), 0);
    hm_mask_destroy(mask);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(fills_match_the_reference),
                                       cmocka_unit_test(combining_is_combining_with_their_mask),
                                       cmocka_unit_test(exact_outlines_give_back_their_mask),
                                       cmocka_unit_test(only_the_part_over_the_mask_is_drawn),
                                       cmocka_unit_test(a_center_just_beside_an_edge_is_on_its_own_side),
                                       cmocka_unit_test(bad_loops_change_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
