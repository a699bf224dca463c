#include "expect.h"
#include "labels.h"

#include "base/vec2.h"

#include <stdlib.h>

typedef struct side {
    hm_vec2 from, to;
} side;

static side side_at(const hm_polygon *polygon, int i) {
    return (side){polygon->points[i], polygon->points[(i + 1) % polygon->count]};
}

static double signed_area(const hm_polygon *polygon) {
    double twice = 0;
    for (int i = 0; i < polygon->count; i++)
        twice += hm_cross(side_at(polygon, i).from, side_at(polygon, i).to);
    return twice / 2;
}

static hm_outlines *outline(const hm_mask *mask, double tolerance, hm_neighbors neighbors) {
    hm_outlines *outlines =
        hm_outlines_create(mask, &(hm_outlines_def){.tolerance = tolerance, .neighbors = neighbors}, NULL);
    assert_non_null(outlines);
    return outlines;
}

/// Every step has one piece on its right and nothing on its left. Returns that piece, and counts the steps.
static int expect_exact_loop(const hm_polygon *polygon, const test_labels *labels, int64_t *steps) {
    int label = -1;
    for (int i = 0; i < polygon->count; i++) {
        side s = side_at(polygon, i);
        hm_vec2 way = hm_normalize(hm_sub(s.to, s.from));
        assert_true(way.x * way.y == 0 && s.from.x == floor(s.from.x) && s.from.y == floor(s.from.y));
        assert_true(hm_cross(way, hm_sub(side_at(polygon, (i + 1) % polygon->count).to, s.to)) != 0);
        for (int step = 0; step < hm_length(hm_sub(s.to, s.from)); step++, ++*steps) {
            hm_vec2 middle = hm_along(s.from, way, step + 0.5);
            hm_vec2 right = hm_along(middle, hm_perp(way), 0.5), left = hm_along(middle, hm_perp(way), -0.5);
            int here = label_at(labels, (int)floor(right.x), (int)floor(right.y));
            assert_true(here >= 0 && (label < 0 || here == label) &&
                        label_at(labels, (int)floor(left.x), (int)floor(left.y)) < 0);
            label = here;
        }
    }
    return label;
}

static void expect_exact(const hm_outlines *outlines, const hm_mask *mask, hm_neighbors neighbors) {
    test_labels labels = label_pieces(mask, neighbors);
    int *outer_of = calloc((size_t)labels.count + 1, sizeof(int)), outers = 0;
    assert_non_null(outer_of);
    int64_t steps = 0, edges = 0;
    double area = 0;
    for (int i = 0; i < outlines->count; i++) {
        const hm_polygon *polygon = &outlines->items[i];
        int label = expect_exact_loop(polygon, &labels, &steps);
        area += signed_area(polygon);
        if (signed_area(polygon) > 0) {
            assert_true(polygon->parent == -1 && label == outers);
            outer_of[outers++] = i;
        } else {
            assert_true(label < outers && polygon->parent == outer_of[label]);
        }
    }
    for (int y = 0; y <= labels.height; y++)
        for (int x = 0; x <= labels.width; x++)
            edges +=
                (solid_at(mask, x, y) != solid_at(mask, x - 1, y)) + (solid_at(mask, x, y) != solid_at(mask, x, y - 1));
    assert_int_equal(outers, labels.count);
    assert_int_equal(steps, edges);
    assert_near(area, (double)hm_mask_count(mask), 0);
    free(outer_of), free(labels.of_texel);
}

static void exact_outlines_follow_every_edge_once(void **state) {
    (void)state;
    test_random random = {16};
    for (int round = 0; round < 200; round++) {
        hm_mask *mask = round % 50 ? any_mask(&random, 100) : NULL;
        hm_outlines *outlines = outline(mask, 0, (hm_neighbors)(round & 1));
        expect_exact(outlines, mask, (hm_neighbors)(round & 1));
        hm_outlines_destroy(outlines), hm_mask_destroy(mask);
    }
}

static double distance_to_side(hm_vec2 point, side s) {
    hm_vec2 way = hm_sub(s.to, s.from), arm = hm_sub(point, s.from);
    return hm_length(hm_along(arm, way, -hm_clamp(hm_dot(arm, way) / hm_dot(way, way), 0, 1)));
}

static void expect_near_loop(const hm_polygon *polygon, const hm_polygon *other, double tolerance) {
    for (int i = 0, j = 0; i < 4 * polygon->count; i++) {
        side s = side_at(polygon, i / 4);
        hm_vec2 point = hm_along(s.from, hm_sub(s.to, s.from), i % 4 / 4.0);
        for (int tried = 0; distance_to_side(point, side_at(other, j)) > tolerance + 1e-9; j = (j + 1) % other->count)
            assert_true(++tried < other->count);
    }
}

static bool straddles(side a, side b) {
    hm_vec2 way = hm_sub(a.to, a.from);
    return hm_cross(way, hm_sub(b.from, a.from)) * hm_cross(way, hm_sub(b.to, a.from)) <= 0;
}

static bool sides_meet(side a, side b) {
    return hm_min(a.from.x, a.to.x) <= hm_max(b.from.x, b.to.x) &&
           hm_min(b.from.x, b.to.x) <= hm_max(a.from.x, a.to.x) &&
           hm_min(a.from.y, a.to.y) <= hm_max(b.from.y, b.to.y) &&
           hm_min(b.from.y, b.to.y) <= hm_max(a.from.y, a.to.y) && straddles(a, b) && straddles(b, a);
}

static void expect_apart(const hm_polygon *a, const hm_polygon *b) {
    for (int i = 0; i < a->count; i++) {
        side s = side_at(a, i);
        for (int j = a == b ? i + 2 : 0; j < b->count - (a == b && i == 0); j++)
            if (sides_meet(s, side_at(b, j)))
                fail_msg("the side from (%g, %g) to (%g, %g) meets another", s.from.x, s.from.y, s.to.x, s.to.y);
    }
}

static int winding_about(const hm_polygon *polygon, hm_vec2 point) {
    int winding = 0;
    for (int i = 0; i < polygon->count; i++) {
        side s = side_at(polygon, i);
        int crossing = (s.to.y > point.y) - (s.from.y > point.y);
        winding += crossing * hm_cross(hm_sub(s.to, s.from), hm_sub(point, s.from)) > 0 ? crossing : 0;
    }
    return winding;
}

/// Returns how many points are left.
static int expect_simplified(const hm_mask *mask, double tolerance, hm_neighbors neighbors) {
    hm_outlines *exact = outline(mask, 0, neighbors), *simple = outline(mask, tolerance, neighbors);
    assert_int_equal(simple->count, exact->count);
    int points = 0;
    for (int i = 0; i < simple->count; points += simple->items[i++].count) {
        const hm_polygon *polygon = &simple->items[i];
        assert_true(polygon->count >= 4 && polygon->parent == exact->items[i].parent);
        assert_true(polygon->parent < 0 ? signed_area(polygon) > 0 : signed_area(polygon) < 0);
        expect_near_loop(polygon, &exact->items[i], hm_max(tolerance, 0.125));
        expect_near_loop(&exact->items[i], polygon, hm_max(tolerance, 0.125));
        for (int j = 0; j < polygon->count; j++)
            assert_true(hm_length(hm_sub(side_at(polygon, j).to, side_at(polygon, j).from)) >= 0.75);
        int depth = 0;
        for (int other = 0; other < simple->count; other++) {
            depth += other == i ? 0 : winding_about(&simple->items[other], polygon->points[0]);
            if (other >= i)
                expect_apart(polygon, &simple->items[other]);
        }
        assert_int_equal(depth, polygon->parent >= 0);
    }
    hm_outlines_destroy(simple), hm_outlines_destroy(exact);
    return points;
}

static void simplified_outlines_stay_close_and_never_meet(void **state) {
    (void)state;
    test_random random = {17};
    const double tolerances[] = {1e-9, 0.5, 0.75, 1, 2, 6, INFINITY};
    for (int round = 0; round < 210; round++) {
        hm_mask *mask =
            round % 3 ? test_mask_noise(&random, 20, 18, test_random_real(&random, 0.3, 0.75)) : any_mask(&random, 36);
        expect_simplified(mask, tolerances[round % 7], (hm_neighbors)(round & 1));
        hm_mask_destroy(mask);
    }
}

static bool diagonal_texel(int x, int y, void *slope) { return x / *(int *)slope == y; }

static bool comb_texel(int x, int y, void *context) {
    (void)context;
    return y == 0 || x % 2 == 0;
}

static void simplifying_leaves_few_points(void **state) {
    (void)state;
    hm_collider circle = hm_place(hm_shape_circle(100), 0, 0, 0);
    hm_mask *masks[] = {
        test_mask_solid(65, 63), hm_mask_create_from_collider(&circle, HM_SAMPLE_CENTER, NULL, NULL, NULL),
        test_mask_from_rule(600, 600, diagonal_texel, &(int){1}),
        test_mask_from_rule(300, 100, diagonal_texel, &(int){3}), test_mask_from_rule(801, 9, comb_texel, NULL)};
    const int most_points[] = {4, 40, 16, 250, 1604};
    for (int i = 0; i < 5; i++) {
        assert_in_range(expect_simplified(masks[i], 1.5, HM_NEIGHBORS_8), 4, most_points[i]);
        hm_mask_destroy(masks[i]);
    }
}

static void failures_are_clean(void **state) {
    (void)state;
    test_random random = {18};
    hm_mask *noise = test_mask_noise(&random, 70, 40, 0.6);
    for (size_t budget = 0, is_made = false; !is_made; budget++) {
        test_heap heap = {.allocations_left = budget};
        hm_error error = {0};
        hm_outlines *outlines =
            hm_outlines_create(noise, &(hm_outlines_def){1, .allocator = test_allocator(&heap)}, &error);
        is_made = outlines != NULL;
        hm_outlines_destroy(outlines);
        assert_int_equal(heap.live_bytes, 0);
        assert_int_equal(error.status, is_made ? HM_OK : HM_OUT_OF_MEMORY);
    }
    test_heap heap = {.allocations_left = SIZE_MAX};
    hm_error error;
    assert_null(
        hm_outlines_create(noise, &(hm_outlines_def){.allocator = test_allocator(&heap), .max_bytes = 9000}, &error));
    assert_true(error.status == HM_OVER_LIMIT && heap.peak_bytes <= 9000 && heap.live_bytes == 0);
    assert_null(hm_outlines_create(noise, &(hm_outlines_def){.tolerance = NAN}, NULL));
    assert_null(hm_outlines_create(noise, &(hm_outlines_def){.tolerance = -1}, NULL));
    assert_null(hm_outlines_create(noise, &(hm_outlines_def){.neighbors = (hm_neighbors)8}, NULL));
    assert_null(
        hm_outlines_create(noise, &(hm_outlines_def){.allocator.release = test_allocator(&heap).release}, NULL));
    hm_mask_destroy(noise);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_outlines_follow_every_edge_once),
        cmocka_unit_test(simplified_outlines_stay_close_and_never_meet),
        cmocka_unit_test(simplifying_leaves_few_points),
        cmocka_unit_test(failures_are_clean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
