// Placing shapes, their bounds, and what hits nothing.
#include "query/pairs.h"

typedef void corner_visitor(hm_vec2 corner, void *context);

static void each_corner(const hm_collider *collider, const hm_mask *mask, corner_visitor *visit, void *context) {
    for (int y = 0; y < hm_mask_height(mask); y++)
        for (int x = 0; x < hm_mask_width(mask); x++)
            for (int i = 0; i < 4 && hm_mask_get(mask, x, y); i++)
                visit(hm_collider_to_world(collider, (hm_vec2){x + (i & 1), y + (i >> 1)}), context);
}

static void widen(hm_vec2 corner, void *context) {
    hm_vec2 *ends = context;
    ends[0] = (hm_vec2){fmin(ends[0].x, corner.x), fmin(ends[0].y, corner.y)};
    ends[1] = (hm_vec2){fmax(ends[1].x, corner.x), fmax(ends[1].y, corner.y)};
}

static void assert_bounds(const hm_collider *collider, hm_vec2 low, hm_vec2 high) {
    hm_rect bounds = hm_collider_bounds(collider);
    assert_near(bounds.x, low.x, 1e-9);
    assert_near(bounds.y, low.y, 1e-9);
    assert_near(bounds.x + bounds.width, high.x, 1e-9);
    assert_near(bounds.y + bounds.height, high.y, 1e-9);
}

static void bounds_are_tight_and_texels_convert_both_ways(void **state) {
    const gallery *art = *state;
    test_random random = {1};
    for (int round = 0; round < test_cases(100); round++) {
        test_body body = test_random_body(&random, art->masks, GALLERY_SIZE, (hm_vec2){40, -7});
        hm_collider collider = test_collider(&body);
        hm_vec2 texel = hm_collider_to_texel(&collider, hm_collider_to_world(&collider, (hm_vec2){3.5, -8}));
        assert_near(texel.x, 3.5, 1e-9);
        assert_near(texel.y, -8, 1e-9);
        hm_vec2 ends[2] = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
        each_corner(&collider, body.shape.mask, widen, ends);
        if (body.shape.mask)
            assert_bounds(&collider, ends[0], ends[1]);
    }
    hm_collider capsule = hm_place_pose(hm_shape_capsule(10, 1), &(hm_pose){{5, 5}, PI / 2, {2, -3}});
    assert_bounds(&capsule, (hm_vec2){2, -8}, (hm_vec2){8, 18});
}

static bool is_in_bands(int x, int y, void *context) { return (void)context, y % 37 < 9 && (x * 7 + y * 3) % 50 < 45; }

/// Nearly level sides make many rows tie in floats, and empty rows must not count.
static void bounds_are_tight_at_every_height_and_the_slightest_tilt(void **state) {
    (void)state;
    test_random random = {2};
    const int heights[] = {1, 15, 16, 17, 64, 65, 129, 255, 256};
    for (int i = 0; i < 2 * 9; i++) {
        int width = i % 3 ? test_random_int(&random, 1, 40) : 255;
        hm_mask *mask =
            i < 9 ? test_mask_solid(width, heights[i]) : test_mask_from_rule(width, heights[i - 9], is_in_bands, NULL);
        for (int round = 0; round < 8; round++) {
            double tilt = (round % 2 ? -1 : 1) * pow(10, -round * 1.5), size = test_random_real(&random, -3, 3);
            hm_transform matrices[] = {{{size, tilt}, {-tilt, 1}, {7, -9}}, {{0, size}, {2, tilt}, {7, -9}}};
            hm_collider collider = hm_place_transform(hm_shape_mask(mask, 3.25, -80), &matrices[round / 2 % 2]);
            hm_vec2 ends[2] = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
            each_corner(&collider, mask, widen, ends);
            assert_bounds(&collider, ends[0], ends[1]);
        }
        hm_mask_destroy(mask);
    }
}

typedef struct ring {
    hm_vec2 center;
    double furthest;
} ring;

static void stretch_ring(hm_vec2 corner, void *context) {
    ring *around = context;
    around->furthest = fmax(around->furthest, hypot(corner.x - around->center.x, corner.y - around->center.y));
}

static void bounding_shapes_are_the_least(void **state) {
    const gallery *art = *state;
    for (int i = 0; i < GALLERY_SIZE; i++) {
        hm_shape shape = hm_shape_mask(art->masks[i], 3, -2), circle = hm_shape_bounding_circle(shape);
        hm_collider placed = hm_place(shape, 0, 0, 0), box = hm_place(hm_shape_bounding_box(shape), 0, 0, 0);
        hm_texel_rect solid = hm_mask_bounds(art->masks[i]);
        assert_bounds(&box, (hm_vec2){solid.x - 3, solid.y + 2},
                      (hm_vec2){solid.x + solid.width - 3, solid.y + solid.height + 2});
        // The radius needed is convex in the center, so a center that no neighbor beats is the best.
        for (int k = 0; k <= 12; k++) {
            double step = k ? 0.01 : 0;
            ring around = {{step * cos(k * PI / 6) - circle.pivot.x, step * sin(k * PI / 6) - circle.pivot.y}, 0};
            each_corner(&placed, art->masks[i], stretch_ring, &around);
            assert_true(around.furthest >= circle.radius - 1e-9 && (k || around.furthest <= circle.radius + 1e-9));
        }
    }
    assert_near(hm_shape_bounding_circle(hm_shape_box(6, 8)).radius, 5, 0);
    assert_near(hm_shape_bounding_box(hm_shape_capsule(6, 2)).size.x, 10, 0);
    assert_int_equal(hm_shape_bounding_circle(hm_shape_mask(NULL, 0, 0)).kind, HM_SHAPE_NONE);
}

static void assert_hits_nothing(const hm_collider *nothing) {
    hm_collider all = hm_place(hm_shape_box(1000, 1000), 0, 0, 0);
    hm_contact contact;
    assert_false(hm_overlap(nothing, &all) || hm_overlap(&all, nothing) || hm_collide(nothing, &all, &contact));
    assert_false(hm_sweep(&all, &(hm_motion){{1, 1}, 1}, nothing, NULL, NULL));
    assert_false(hm_raycast((hm_vec2){-9, 0.5}, (hm_vec2){9, 0.5}, nothing, NULL));
    assert_near(hm_overlap_area(&all, nothing), 0, 0);
    assert_near(hm_distance(&all, nothing, 7), 7, 0);
    assert_near(hm_collider_bounds(nothing).width, 0, 0);
    assert_near(hm_surface_normal(nothing, (hm_vec2){0, 0}, 5).y, 0, 0);
}

static void what_is_invalid_or_empty_hits_nothing(void **state) {
    (void)state;
    hm_mask *empty = test_mask_from_text("../.."), *full = test_mask_solid(2, 2);
    hm_shape good = hm_shape_mask(full, 1, 1);
    const hm_collider nothings[] = {{0},
                                    corner_at(NULL, 0, 0),
                                    corner_at(empty, 0, 0),
                                    hm_place(good, NAN, 0, 0),
                                    hm_place(good, 0, -INFINITY, 0),
                                    hm_place(good, 0, 0, INFINITY),
                                    hm_place(hm_shape_mask(full, NAN, 0), 0, 0, 0),
                                    hm_place(hm_shape_circle(-1), 0, 0, 0),
                                    hm_place(hm_shape_box(INFINITY, 1), 0, 0, 0),
                                    hm_place((hm_shape){.kind = (hm_shape_kind)7}, 0, 0, 0),
                                    hm_place_pose(good, NULL),
                                    hm_place_pose(good, &(hm_pose){.scale = {0, 1}}),
                                    hm_place_pose(hm_shape_circle(3), &(hm_pose){.scale = {1, NAN}}),
                                    hm_place_transform(good, NULL),
                                    hm_place_transform(good, &(hm_transform){{1, 2}, {2, 4}, {0, 0}})};
    for (size_t i = 0; i < sizeof nothings / sizeof *nothings; i++)
        assert_hits_nothing(&nothings[i]);
    assert_hits_nothing(NULL);
    hm_collider real = hm_place(good, 0, 0, 0);
    assert_false(hm_sweep(&real, &(hm_motion){{NAN, 0}, 0}, &real, NULL, NULL));
    assert_false(hm_sweep(&real, NULL, &real, &(hm_motion){{0, 0}, INFINITY}, NULL));
    assert_false(hm_raycast((hm_vec2){0, 0}, (hm_vec2){INFINITY, 0}, &real, NULL));
    hm_mask_destroy(empty);
    hm_mask_destroy(full);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(bounds_are_tight_and_texels_convert_both_ways),
                                       cmocka_unit_test(bounds_are_tight_at_every_height_and_the_slightest_tilt),
                                       cmocka_unit_test(bounding_shapes_are_the_least),
                                       cmocka_unit_test(what_is_invalid_or_empty_hits_nothing)};
    return cmocka_run_group_tests(tests, open_gallery, close_gallery);
}
