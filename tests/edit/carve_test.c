#include "expect.h"

#include "base/vec2.h"

/// A brush that reaches this far into a texel, in px, must change it. One that is no deeper than rounding must not.
static const double SURE_DEPTH = 1.0 / 2048, ROUNDING = 1e-7;

typedef struct quad {
    hm_vec2 corners[4];
} quad;

static quad world_quad(const hm_collider *collider, double x, double y, double width, double height) {
    return (quad){{hm_collider_to_world(collider, hm_v2(x, y)), hm_collider_to_world(collider, hm_v2(x + width, y)),
                   hm_collider_to_world(collider, hm_v2(x + width, y + height)),
                   hm_collider_to_world(collider, hm_v2(x, y + height))}};
}

/// The least way out along a's normals, negative if one parts them. Lowers gap to that from b's corners to a's sides.
static double depth_along_sides(const quad *a, const quad *b, double *gap) {
    double depth = INFINITY;
    for (int i = 0; i < 4; i++) {
        hm_vec2 start = a->corners[i], side = hm_sub(a->corners[(i + 1) % 4], start);
        hm_vec2 normal = hm_normalize(hm_perp(side));
        double a_high = -INFINITY, b_low = INFINITY;
        for (int j = 0; j < 4; j++) {
            hm_vec2 arm = hm_sub(b->corners[j], start);
            a_high = hm_max(a_high, hm_dot(hm_sub(a->corners[j], start), normal));
            b_low = hm_min(b_low, hm_dot(arm, normal));
            *gap =
                hm_min(*gap, hm_length(hm_along(arm, side, -hm_clamp(hm_dot(arm, side) / hm_dot(side, side), 0, 1))));
        }
        depth = hm_length(side) > 0 ? hm_min(depth, a_high - b_low) : depth;
    }
    return depth;
}

/// How far two quads reach into each other, or minus the gap between them.
static double quad_depth(quad a, quad b) {
    double gap = INFINITY, a_depth = depth_along_sides(&a, &b, &gap),
           depth = hm_min(a_depth, depth_along_sides(&b, &a, &gap));
    return depth >= 0 ? depth : -gap;
}

typedef struct test_brush {
    hm_shape shape;
    hm_collider collider;
    double radius; ///< In px.
} test_brush;

static double brush_depth(const test_brush *brush, quad texel) {
    hm_vec2 size = brush->shape.size;
    if (!brush->shape.mask)
        return brush->radius +
               quad_depth(texel, world_quad(&brush->collider, -size.x / 2, -size.y / 2, size.x, size.y));
    hm_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        hm_vec2 corner = hm_collider_to_texel(&brush->collider, texel.corners[i]);
        low = hm_v2(hm_min(low.x, corner.x), hm_min(low.y, corner.y));
        high = hm_v2(hm_max(high.x, corner.x), hm_max(high.y, corner.y));
    }
    double depth = -INFINITY;
    for (int y = (int)floor(low.y); y <= high.y && depth < SURE_DEPTH; y++)
        for (int x = (int)floor(low.x); x <= high.x; x++)
            if (hm_mask_get(brush->shape.mask, x, y))
                depth = hm_max(depth, quad_depth(texel, world_quad(&brush->collider, x, y, 1, 1)));
    return depth;
}

/// On the grid half of the time, so that exact touching is common.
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

static test_brush random_brush(test_random *random, const hm_mask *mask, hm_vec2 near, bool is_on_grid) {
    double length = is_on_grid ? 2 * test_random_int(random, 1, 20) : test_random_real(random, 0.1, 40);
    double radius = is_on_grid ? test_random_int(random, 1, 10) : test_random_real(random, 0.05, 10);
    const hm_shape shapes[] = {
        hm_shape_circle(radius),          hm_shape_capsule(length, radius),
        hm_shape_box(length, 2 * radius), {HM_SHAPE_ROUNDED_BOX, NULL, {3, -2}, {5, length}, radius},
        hm_shape_mask(mask, 10, 12),      hm_shape_mask(mask, 20, 7)};
    hm_shape shape = shapes[test_random_int(random, 0, 5)];
    hm_transform matrix = random_matrix(random, near, is_on_grid);
    double scale = hm_max(hm_length(matrix.x_axis), hm_length(matrix.y_axis));
    return (test_brush){shape, hm_place_transform(shape, &matrix), shape.radius * scale};
}

typedef struct stroke {
    const hm_mask *before, *after, *protect;
    hm_collider placed;
    test_brush brush;
    bool solid;
} stroke;

static bool stroked_texel(int x, int y, void *context) {
    const stroke *s = context;
    bool was_solid = hm_mask_get(s->before, x, y);
    if (was_solid == s->solid || hm_mask_get(s->protect, x, y))
        return was_solid;
    double depth = brush_depth(&s->brush, world_quad(&s->placed, x, y, 1, 1));
    return depth >= SURE_DEPTH ? s->solid : depth <= ROUNDING ? was_solid : hm_mask_get(s->after, x, y);
}

static void strokes_match_the_reference(void **state) {
    (void)state;
    test_random random = {5};
    int64_t changed = 0;
    for (int round = 0; round < 300; round++) {
        hm_mask *mask = round % 3 ? any_mask(&random, 66) : test_mask_noise(&random, 66, 40, 0.5);
        hm_mask *before = plain_copy(mask), *art = any_mask(&random, 40);
        hm_mask *guard = round % 5 ? NULL : any_mask(&random, 70);
        bool is_on_grid = round & 2, is_own_brush = round % 11 == 0, is_own_guard = round % 37 == 0;
        hm_vec2 near = round % 7 ? hm_v2(0, 0) : hm_v2(1e6, -4e6);
        hm_transform matrix = random_matrix(&random, near, is_on_grid);
        stroke s = {before, mask, is_own_guard ? before : guard, .solid = round & 1};
        s.placed = hm_place_transform(hm_shape_mask(mask, 30, 16), &matrix);
        s.brush = random_brush(&random, is_own_brush ? mask : art, near, is_on_grid);
        hm_change change;
        hm_status status = (s.solid ? hm_mask_add : hm_mask_carve)(mask, &s.placed, &s.brush.collider,
                                                                   is_own_guard ? mask : guard, &change);
        assert_int_equal(status, HM_OK);
        if (s.brush.shape.mask == mask)
            s.brush.shape.mask = before;
        expect_mask(mask, hm_mask_width(before), hm_mask_height(before), stroked_texel, &s);
        expect_change(before, mask, change);
        changed += change.count;
        hm_mask_destroy(guard), hm_mask_destroy(art), hm_mask_destroy(before), hm_mask_destroy(mask);
    }
    assert_true(changed > 20000);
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
        cmocka_unit_test(strokes_match_the_reference),
        cmocka_unit_test(brushes_of_every_size_work),
        cmocka_unit_test(a_failed_stroke_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
