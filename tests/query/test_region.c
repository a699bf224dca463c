// hm_overlap_region, against the plain reference's areas and against values worked out by hand.
#include "query/moments.h"
#include "query/pairs.h"

static hm_region region_of(const hm_collider *a, const hm_collider *b) {
    hm_region region;
    assert_true(hm_overlap_region(a, b, &region));
    return region;
}

static void assert_region(hm_region region, double area, hm_vec2 centroid, hm_vec2 push, double tolerance) {
    assert_near(region.area, area, tolerance);
    assert_near(region.centroid.x, centroid.x, tolerance);
    assert_near(region.centroid.y, centroid.y, tolerance);
    assert_near(region.normal.x * region.width, push.x, tolerance);
    assert_near(region.normal.y * region.width, push.y, tolerance);
    assert_near(hypot(region.normal.x, region.normal.y), push.x != 0 || push.y != 0, 1e-12);
}

/// The area lost for each px along a direction, as a central difference of the reference's areas.
static double reference_slope(const test_body *a, const test_body *b, hm_vec2 direction, double reach) {
    test_body behind = moved_by(*a, direction, -reach), ahead = moved_by(*a, direction, reach);
    return (test_area(&behind, b) - test_area(&ahead, b)) / (2 * reach);
}

static void check_region(const test_body *a, const test_body *b) {
    hm_collider placed_a = test_collider(a), placed_b = test_collider(b);
    hm_region region;
    bool hit = hm_overlap_region(&placed_a, &placed_b, &region), is_curved = a->shape.radius + b->shape.radius > 0;
    assert_int_equal(hit, hm_overlap(&placed_a, &placed_b));
    if (!hit)
        return;
    assert_near(region.area, hm_overlap_area(&placed_a, &placed_b), 0);
    hm_vec2 centroid;
    double area = test_area_and_centroid(a, b, &centroid);
    if (area < 0.01)
        return;
    hm_vec2 push = {region.normal.x * region.width, region.normal.y * region.width};
    hm_region swapped = region_of(&placed_b, &placed_a);
    assert_near(swapped.area, region.area, is_curved ? 0.02 : 1e-7);
    // A slope is a mean over about 1e-7 px, within which edges that are 1e-3 from parallel cross 1e-4 px further on.
    assert_region(swapped, region.area, region.centroid, (hm_vec2){-push.x, -push.y}, is_curved ? 0.02 : 2e-3);
    assert_near(region.area, area, is_curved ? 0.01 + area / 500 : 1e-7);
    assert_near(hypot(region.centroid.x - centroid.x, region.centroid.y - centroid.y), 0, is_curved ? 0.02 : 1e-6);
    if (fabs(area - fmin(test_area(a, a), test_area(b, b))) < 1e-7) {
        assert_near(region.width, 0, 0);
        return;
    }
    double reach = is_curved ? 0x1p-7 : 0x1p-23, tolerance = is_curved ? 0.25 : 2e-3;
    assert_near(push.x, reference_slope(a, b, (hm_vec2){1, 0}, reach), tolerance);
    assert_near(push.y, reference_slope(a, b, (hm_vec2){0, 1}, reach), tolerance);
}

static void any_two_shapes_equal_the_reference(void **state) {
    const gallery *art = *state;
    test_random random = {1};
    for (int round = 0; round < test_cases(100); round++) {
        hm_vec2 place = random_place(&random);
        test_body a = test_random_body(&random, art->masks, GALLERY_SIZE, place);
        test_body b = test_random_body(&random, art->masks, GALLERY_SIZE, place);
        check_region(&a, &b);
    }
}

/// On a grid of half px, with flips and quarter turns, so that edges coincide. Some are then turned a little.
static test_body lattice_body(test_random *random, const gallery *art) {
    static const double SCALES[] = {1, 1, 1, -1, -1, 2, 0.5, 3}, TILTS[] = {0, 0, 0, 0, 0, 0, 1e-3, 4e-3};
    const hm_mask *mask = art->masks[test_random_int(random, 1, GALLERY_SIZE - 1)];
    hm_shape shape = test_random_chance(random, 0.15) ? hm_shape_box(12, 7) : hm_shape_mask(mask, 8, 8);
    hm_vec2 x_axis = {SCALES[test_random_int(random, 0, 7)], 0}, y_axis = {0, SCALES[test_random_int(random, 0, 7)]};
    x_axis.y = TILTS[test_random_int(random, 0, 7)];
    double x = test_random_int(random, -12, 12) / 2.0, y = test_random_int(random, -6, 6);
    bool is_turned = test_random_chance(random, 0.3);
    return (test_body){shape, {is_turned ? y_axis : x_axis, is_turned ? x_axis : y_axis, {x, y}}};
}

static void edges_that_coincide_count_half(void **state) {
    test_random random = {2};
    for (int round = 0; round < test_cases(100); round++) {
        test_body a = lattice_body(&random, *state);
        test_body b = lattice_body(&random, *state);
        check_region(&a, &b);
    }
}

typedef struct terrain_part {
    const hm_mask *terrain;
    int left;
} terrain_part;

static bool is_in_part(int x, int y, void *context) {
    const terrain_part *part = context;
    return hm_mask_get(part->terrain, part->left + x, y);
}

static void sprites_of_any_scale_on_a_wide_terrain(void **state) {
    const gallery *art = *state;
    test_random random = {3};
    hm_mask *terrain = test_mask_terrain(&random, 8192, 128);
    hm_collider ground = corner_at(terrain, 0, 0);
    for (int round = 0; round < test_cases(16); round++) {
        // The same place in a small copy of the terrain, which the reference is quick on.
        int left = test_random_int(&random, 0, 8192 - 128);
        hm_mask *part = test_mask_from_rule(128, 128, is_in_part, &(terrain_part){terrain, left});
        double scale = round % 4 ? 1 : 0.15;
        hm_pose pose = {{left + 64.3, test_random_real(&random, 30, 100)}, round % 3 * 0.7, {scale, scale}};
        test_body sprite = test_body_at(hm_shape_mask(art->masks[1 + round % 7], 16, 16), &pose);
        test_body near = {hm_shape_mask(part, 0, 0), {{1, 0}, {0, 1}, {left, 0}}};
        check_region(&sprite, &near);
        hm_collider placed = test_collider(&sprite), placed_part = test_collider(&near);
        if (hm_overlap(&placed, &placed_part)) {
            hm_region want = region_of(&placed, &placed_part);
            hm_vec2 push = {want.normal.x * want.width, want.normal.y * want.width};
            assert_region(region_of(&placed, &ground), want.area, want.centroid, push, 1e-6);
        }
        hm_mask_destroy(part);
    }
    hm_mask_destroy(terrain);
}

/// Too large for the reference: these span several strips and many batches of edges.
static void outlines_equal_leaves_on_large_masks(void **state) {
    (void)state;
    test_random random = {4};
    hm_mask *masks[] = {test_mask_noise(&random, 192, 150, 0.5), test_mask_blob(&random, 340, 300), test_mask_saw(250)};
    int rounds = test_cases(30), compared = 0;
    for (int round = 0; round < rounds; round++) {
        hm_vec2 position = test_random_vec2(&random, 60, 150), scale = test_random_vec2(&random, 0.5, 2);
        hm_pose pose = {position, test_random_real(&random, 0, 2 * PI), scale};
        if (round % 4 == 0)
            pose = (hm_pose){{floor(position.x), floor(position.y)}, 0, {-1, 1}};
        const hm_mask *mask = masks[round % 3];
        test_body body = test_body_at(hm_shape_mask(mask, 0, 0), &pose);
        hm_collider a = test_collider(&body), b = corner_at(masks[round / 3 % 3], 0, 0);
        hm_mask_pair pair = {&a, &b, body.transform};
        hm_moments found, want = hm_box_moments(&pair, false);
        if (!HM_DISPATCH(hm_outline_moments)(&pair, false, &found))
            continue;
        compared++;
        assert_near(found.area, want.area, 1e-7);
        assert_near(hm_length(hm_sub(found.moment, want.moment)), 0, 1e-4);
        assert_near(hm_length(hm_sub(found.gradient, want.gradient)), 0, 1e-4);
    }
    assert_true(compared > rounds / 2);
    for (int i = 0; i < 3; i++)
        hm_mask_destroy(masks[i]);
}

static void known_values(void **state) {
    (void)state;
    hm_mask *slab = test_mask_solid(100, 100), *ring = test_mask_from_text("####/#..#/####");
    hm_collider ground = corner_at(slab, -50, 0), circle = hm_place(hm_shape_circle(10), 0, 0, 0);
    assert_region(region_of(&circle, &ground), 50 * PI, (hm_vec2){0, 40 / (3 * PI)}, (hm_vec2){0, -20}, 1e-6);
    hm_collider beside = hm_place(hm_shape_circle(10), 10, 0, 0);
    assert_region(region_of(&circle, &beside), 100 * (2 * PI / 3 - sqrt(3) / 2), (hm_vec2){5, 0},
                  (hm_vec2){-10 * sqrt(3), 0}, 1e-9);
    hm_collider box = hm_place(hm_shape_box(8, 6), 0, 0, 0), level = hm_place(hm_shape_box(8, 6), 6, 0, 0);
    assert_region(region_of(&box, &level), 12, (hm_vec2){3, 0}, (hm_vec2){-6, 0}, 1e-9);
    hm_collider flush = corner_at(ring, 0, 0), buried = hm_place(hm_shape_mask(ring, 2, 1.5), 7, 30, 1);
    assert_region(region_of(&flush, &ground), 10, (hm_vec2){2, 1.5}, (hm_vec2){0, 0}, 1e-9);
    assert_region(region_of(&ground, &buried), 10, (hm_vec2){7, 30}, (hm_vec2){0, 0}, 1e-9);
    assert_region(region_of(&buried, &buried), 10, (hm_vec2){7, 30}, (hm_vec2){0, 0}, 1e-9);
    hm_collider point = hm_place(hm_shape_point(), 3, 4, 0), line = hm_place(hm_shape_box(6, 0), 3, 40, 1);
    assert_region(region_of(&ground, &point), 0, (hm_vec2){3, 4}, (hm_vec2){0, 0}, 0);
    assert_region(region_of(&line, &ground), 0, (hm_vec2){3, 40}, (hm_vec2){0, 0}, 1e-6);
    hm_region untouched = {.area = 7};
    assert_false(hm_overlap_region(&box, &buried, &untouched) || hm_overlap_region(NULL, &box, &untouched));
    assert_near(untouched.area, 7, 0);
    assert_true(hm_overlap_region(&box, &level, NULL));
    hm_mask_destroy(slab);
    hm_mask_destroy(ring);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_shapes_equal_the_reference), cmocka_unit_test(edges_that_coincide_count_half),
        cmocka_unit_test(sprites_of_any_scale_on_a_wide_terrain),
        cmocka_unit_test(outlines_equal_leaves_on_large_masks), cmocka_unit_test(known_values)};
    return cmocka_run_group_tests(tests, open_gallery, close_gallery);
}
