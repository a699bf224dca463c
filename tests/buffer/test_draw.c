// Drawing, cell by cell against the pair query, on every vector unit.
#include "buffers.h"

#include "simd/dispatch.h"
#include "support/art.h"
#include "support/reference.h"

#include <float.h>

enum { MASK_COUNT = 24, UNIT_LIMIT = 4 };

static hm_mask *masks[MASK_COUNT];

static int make_masks(void **state) {
    (void)state;
    test_random random = {1};
    for (int i = 0; i < MASK_COUNT; i++)
        masks[i] = i == 0 ? test_mask_terrain(&random, 1500, 400) : test_mask_awkward(&random, i % 2 ? 70 : 200);
    return 0;
}

static int destroy_masks(void **state) {
    (void)state;
    for (int i = 0; i < MASK_COUNT; i++)
        hm_mask_destroy(masks[i]);
    return 0;
}

static void check_cell(const hm_buffer *buffer, hm_sampling sampling, const test_body *body,
                       const hm_collider *collider, int column, int row) {
    double side = hm_buffer_cell_size(buffer);
    test_body cell = {sampling == HM_SAMPLE_ANY ? hm_shape_box(side, side) : hm_shape_point(),
                      {{1, 0}, {0, 1}, test_cell_center(buffer, column, row)}};
    hm_collider sample = hm_place(cell.shape, cell.transform.origin.x, cell.transform.origin.y, 0);
    bool is_set = hm_buffer_get(buffer, 0, column, row);
    if (is_set == hm_overlap(collider, &sample))
        return;
    // The two may part only where rounding decides: at the very depth from which an overlap counts.
    double gap = test_gap(body, &cell, 1);
    if (sampling == HM_SAMPLE_ANY && gap < -0.5 / 1024 && gap > -2.0 / 1024)
        return;
    // Or for a point on the edge of a cell whose side no double holds.
    bool is_point = !body->shape.mask && body->shape.size.x + body->shape.size.y + body->shape.radius == 0;
    if (is_point && fmod(side, 0.25) != 0 && fabs(gap) < 1e-8)
        return;
    const hm_transform *t = &body->transform;
    fail_msg("sampling %d, cells of %g: (%d, %d) is %d at a gap of %g; kind %d, axes (%a, %a) (%a, %a) at (%a, %a)",
             sampling, side, column, row, is_set, gap, body->shape.kind, t->x_axis.x, t->x_axis.y, t->y_axis.x,
             t->y_axis.y, t->origin.x, t->origin.y);
}

/// Returns how many cells were set.
static int check_drawing(const test_body *body, int columns, int rows, double cell_size, hm_vec2 origin) {
    hm_collider collider = test_collider(body);
    int count = 0;
    for (hm_sampling sampling = HM_SAMPLE_ANY; sampling <= HM_SAMPLE_CENTER; sampling++) {
        hm_buffer *buffer = test_buffer(columns, rows, cell_size, UNIT_LIMIT + 1, sampling);
        hm_buffer_clear(buffer, origin);
        for (int level = 0; level < UNIT_LIMIT && hm_simd_force(level); level++) {
            test_draw(buffer, level, collider);
            assert_int_equal(test_differing_cells(buffer, 0, buffer, level), 0);
        }
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < columns; column++)
                check_cell(buffer, sampling, body, &collider, column, row);
        assert_int_equal(test_set_cells(buffer, UNIT_LIMIT), 0);
        count += test_set_cells(buffer, 0);
        hm_buffer_destroy(buffer);
    }
    return count;
}

static double pick(test_random *random, const double *values, size_t bytes) {
    return values[test_random_int(random, 0, (int)(bytes / sizeof *values) - 1)];
}

static const double CELL_SIZES[] = {1, 1, 2, 4, 4, 4, 8, 16, 3, 10, 1 / 0.3, 1.25};
static const double DISTANCES[] = {0, 0, 5000, -70000, 16000000};

typedef void body_change(test_random *random, test_body *body, hm_vec2 *origin);

static void check_random_drawings(uint64_t seed, int count, int mask_count, body_change *change) {
    test_random random = {seed};
    int drawn = 0;
    for (int i = 0; i < count; i++) {
        double cell_size = pick(&random, CELL_SIZES, sizeof CELL_SIZES);
        int columns = test_random_int(&random, 1, 100), rows = test_random_int(&random, 1, 50);
        hm_vec2 origin, center;
        origin.x = pick(&random, DISTANCES, sizeof DISTANCES), origin.y = pick(&random, DISTANCES, sizeof DISTANCES);
        center.x = origin.x + test_random_real(&random, 0, columns * cell_size);
        center.y = origin.y + test_random_real(&random, 0, rows * cell_size);
        test_body body = test_random_body(&random, masks, mask_count, center);
        change(&random, &body, &origin);
        drawn += check_drawing(&body, columns, rows, cell_size, origin) > 0;
    }
    assert_true(drawn > count / 3);
}

static void scroll_a_little(test_random *random, test_body *body, hm_vec2 *origin) {
    (void)body;
    origin->x += test_random_real(random, -3, 3);
    origin->y += test_random_real(random, -3, 3);
}

static void any_pose_matches_the_query(void **state) {
    (void)state;
    check_random_drawings(1, 300, MASK_COUNT, scroll_a_little);
    check_random_drawings(2, 200, 0, scroll_a_little);
}

static void snap_to_whole_px(test_body *body) {
    body->transform.origin = (hm_vec2){floor(body->transform.origin.x), floor(body->transform.origin.y)};
    body->shape.pivot = (hm_vec2){floor(body->shape.pivot.x), floor(body->shape.pivot.y)};
    body->shape.size = (hm_vec2){2 * ceil(body->shape.size.x / 2), 2 * ceil(body->shape.size.y / 2)};
    body->shape.radius = ceil(body->shape.radius);
}

static void stand_upright(test_random *random, test_body *body, hm_vec2 *origin) {
    static const double SCALES[] = {1, 1, 1, -1, -1, 2, -2, 3, 0.5, -0.25, 0.0625, 1.37, 40};
    body->transform.x_axis = (hm_vec2){pick(random, SCALES, sizeof SCALES), 0};
    body->transform.y_axis = (hm_vec2){0, pick(random, SCALES, sizeof SCALES)};
    if (test_random_chance(random, 0.3)) {
        hm_transform *t = &body->transform;
        t->x_axis = (hm_vec2){0, t->x_axis.x}, t->y_axis = (hm_vec2){t->y_axis.y, 0};
    }
    if (test_random_chance(random, 0.6))
        snap_to_whole_px(body);
    else
        scroll_a_little(random, body, origin);
}

static void upright_shapes_match_the_query(void **state) {
    (void)state;
    check_random_drawings(3, 400, MASK_COUNT, stand_upright);
}

/// Poses that put the edges of texels right on the centers and corners of cells.
static void make_ties(test_random *random, test_body *body, hm_vec2 *origin) {
    static const hm_vec2 AXES[] = {{0, 1}, {0, -2}, {1, 1}, {-0.5, 0.5}, {0.6, 0.8}, {3, -4}, {1, 1e-9}, {1e-5, -1}};
    (void)origin;
    hm_vec2 axis = AXES[test_random_int(random, 0, 7)];
    double flip = test_random_chance(random, 0.5) ? 1 : -1;
    body->transform.x_axis = axis, body->transform.y_axis = (hm_vec2){-axis.y * flip, axis.x * flip};
    if (axis.y != 0 && test_random_chance(random, 0.2))
        body->transform.y_axis = (hm_vec2){flip, 0};
    if (fabs(axis.y) < 1e-3)
        body->transform.y_axis = (hm_vec2){0, flip};
    snap_to_whole_px(body);
}

static void ties_go_as_in_the_query(void **state) {
    (void)state;
    check_random_drawings(4, 300, MASK_COUNT, make_ties);
}

static void stretch_far(test_random *random, test_body *body, hm_vec2 *origin) {
    static const double SCALES[] = {0.25, 1, 7, 30, 500};
    double x = pick(random, SCALES, sizeof SCALES), y = pick(random, SCALES, sizeof SCALES);
    hm_transform *t = &body->transform;
    t->x_axis = (hm_vec2){t->x_axis.x * x, t->x_axis.y * x}, t->y_axis = (hm_vec2){t->y_axis.x * y, t->y_axis.y * y};
    scroll_a_little(random, body, origin);
}

static void huge_texels_match_the_query(void **state) {
    (void)state;
    check_random_drawings(5, 150, MASK_COUNT, stretch_far);
}

static void wide_and_coarse_buffers_match_the_query(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        hm_pose pose = hm_pose_at(i == 3 ? 600 : 700, 150, i == 3 ? 1.5707963267948966 : i == 2 ? 0.3 : 0);
        pose.scale.x = i == 1 ? -1 : 1;
        test_body terrain = test_body_at(hm_shape_mask(masks[0], 750, 200), &pose);
        assert_true(check_drawing(&terrain, 300, 270, 1, (hm_vec2){380.25, 20}) > 10000);
        assert_true(check_drawing(&terrain, 5, 3, 1024, (hm_vec2){-1500, -900.5}) > 0);
    }
}

static int cells_set_by(hm_sampling sampling, hm_collider collider) {
    hm_buffer *buffer = test_buffer(40, 40, 4, 1, sampling);
    test_draw(buffer, 0, collider);
    int count = test_set_cells(buffer, 0);
    hm_buffer_destroy(buffer);
    return count;
}

static void a_shared_edge_sets_nothing_and_a_sliver_does(void **state) {
    (void)state;
    hm_mask *square = test_mask_solid(8, 8);
    const hm_shape shapes[] = {hm_shape_mask(square, 4, 4), hm_shape_box(8, 8)};
    for (int i = 0; i < 8; i++) {
        double angle = (i >> 1) * 1.5707963267948966;
        assert_int_equal(cells_set_by(HM_SAMPLE_ANY, hm_place(shapes[i & 1], 128, 64, angle)), 4);
        assert_int_equal(cells_set_by(HM_SAMPLE_ANY, hm_place(shapes[i & 1], 128 + 1.0 / 64, 64, angle)), 6);
        assert_int_equal(cells_set_by(HM_SAMPLE_ANY, hm_place(shapes[i & 1], 128, 64 - 1.0 / 64, angle)), 6);
        assert_int_equal(cells_set_by(HM_SAMPLE_CENTER, hm_place(shapes[i & 1], 130, 66, angle)), 4);
    }
    assert_int_equal(cells_set_by(HM_SAMPLE_ANY, hm_place(hm_shape_circle(4), 64, 64, 0)), 4);
    assert_int_equal(cells_set_by(HM_SAMPLE_ANY, hm_place(hm_shape_circle(1.0 / 128), 65, 65, 0)), 1);
    assert_int_equal(cells_set_by(HM_SAMPLE_ANY, hm_place(hm_shape_point(), 0, 0, 0)), 1);
    assert_int_equal(cells_set_by(HM_SAMPLE_ANY, hm_place(hm_shape_point(), 160, 0, 0)), 0);
    assert_int_equal(cells_set_by(HM_SAMPLE_CENTER, hm_place(hm_shape_point(), 2, 2, 0)), 0);
    hm_mask_destroy(square);
}

static void hairlines_match_the_query(void **state) {
    (void)state;
    for (int i = 0; i < 24; i++) {
        int eighths = i / 6;
        hm_pose pose = hm_pose_at(i % 3 == 0 ? 40 : 42, i % 3 == 1 ? 42 : 40, eighths * 0.7853981633974483);
        test_body line = test_body_at(i % 2 ? hm_shape_box(0, 50) : hm_shape_box(50, 0), &pose);
        check_drawing(&line, 24, 24, 4, (hm_vec2){0, 0});
    }
}

/// Past the limits of accuracy any cells will do, but only those of the layer.
static void wild_values_stay_in_their_layer(void **state) {
    (void)state;
    static const double VALUES[] = {0, 1, -1, 0.3, 17, 1e-11, -1e11, 1e17, -3e17, 1e-300, DBL_MAX, INFINITY, NAN, 1, 1};
    test_random random = {6};
    for (int i = 0; i < 6000; i++) {
        double v[12];
        for (int k = 0; k < 12; k++)
            v[k] = test_random_chance(&random, 0.3) ? pick(&random, VALUES, sizeof VALUES) : k == 0 || k == 3;
        hm_shape shape = hm_shape_mask(masks[1 + i % (MASK_COUNT - 1)], v[6], v[7]);
        if (i % 3 == 0)
            shape = (hm_shape){HM_SHAPE_ROUNDED_BOX, NULL, shape.pivot, {v[8], v[9]}, v[10]};
        hm_collider collider = hm_place_transform(shape, &(hm_transform){{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}});
        hm_buffer *buffer = test_buffer(33, 5, i % 5 ? 4 : 0x1p24, 3, (hm_sampling)(i / 3 % 2));
        hm_buffer_clear(buffer, (hm_vec2){v[11], 0});
        assert_int_equal(hm_buffer_draw(buffer, 1, &collider), isfinite(v[11]) ? HM_OK : HM_INVALID_ARGUMENT);
        assert_int_equal(test_set_cells(buffer, 0) + test_set_cells(buffer, 2), 0);
        hm_buffer_destroy(buffer);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_pose_matches_the_query),
                                       cmocka_unit_test(upright_shapes_match_the_query),
                                       cmocka_unit_test(ties_go_as_in_the_query),
                                       cmocka_unit_test(huge_texels_match_the_query),
                                       cmocka_unit_test(wide_and_coarse_buffers_match_the_query),
                                       cmocka_unit_test(a_shared_edge_sets_nothing_and_a_sliver_does),
                                       cmocka_unit_test(hairlines_match_the_query),
                                       cmocka_unit_test(wild_values_stay_in_their_layer)};
    return cmocka_run_group_tests(tests, make_masks, destroy_masks);
}
