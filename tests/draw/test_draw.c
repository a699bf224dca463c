#include "support/art.h"
#include "support/heap.h"
#include "support/test.h"

#include <hitmask/draw.h>
#include <hitmask/parts.h>

#include <float.h>
#include <string.h>

enum { SIDE = 32 };
static const uint32_t RED = 0xff0000ff, BLUE = 0x0000ffff, WHITE = 0xffffffff;

typedef struct sheet {
    uint8_t pixels[SIDE][SIDE][4];
} sheet;

static hm_canvas blank(sheet *page) {
    memset(page, 0, sizeof *page);
    return (hm_canvas){.pixels = page->pixels, .width = SIDE, .height = SIDE};
}

static uint32_t color_at(const sheet *page, int x, int y) {
    const uint8_t *pixel = page->pixels[y][x];
    return (uint32_t)pixel[0] << 24 | (uint32_t)pixel[1] << 16 | (uint32_t)pixel[2] << 8 | pixel[3];
}

static int count_painted(const sheet *page) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        count += color_at(page, i % SIDE, i / SIDE) != 0;
    return count;
}

static void blends_over_clear_and_opaque_pixels(void **state) {
    (void)state;
    sheet page;
    hm_canvas canvas = blank(&page);
    hm_rect corner = {0, 0, 1, 1};
    assert_int_equal(hm_canvas_draw_rect(&canvas, corner, 0xff000080), HM_OK);
    assert_int_equal(color_at(&page, 0, 0), 0xff000080);
    hm_canvas_draw_rect(&canvas, corner, 0x0000ff80);
    assert_int_equal(color_at(&page, 0, 0), 0x5500aac0);
    hm_canvas_clear(&canvas, BLUE);
    hm_canvas_draw_rect(&canvas, corner, 0xff000080);
    assert_int_equal(color_at(&page, 0, 0), 0x80007fff);
    assert_int_equal(color_at(&page, SIDE - 1, SIDE - 1), BLUE);
}

static void keeps_within_a_bottom_up_part_of_a_larger_image(void **state) {
    (void)state;
    sheet page;
    blank(&page);
    hm_canvas canvas = {page.pixels[20][8], 5, 3, -4 * SIDE, {0, 0}, 1};
    hm_canvas_draw_line(&canvas, (hm_vec2){-1e15, 2.5}, (hm_vec2){1e15, 2.5}, RED);
    assert_int_equal(count_painted(&page), 5);
    assert_int_equal(color_at(&page, 8, 18), RED);
    hm_collider everything = hm_place(hm_shape_circle(1e6), 0, 0, 0);
    hm_canvas_draw_collider(&canvas, &everything, BLUE);
    assert_int_equal(count_painted(&page), 15);
}

static void draws_lines_and_rectangles_through_the_view(void **state) {
    (void)state;
    sheet page;
    hm_canvas canvas = blank(&page);
    canvas.origin = (hm_vec2){1e6, -50};
    canvas.zoom = 2;
    hm_canvas_draw_rect(&canvas, (hm_rect){1e6 + 1, -48, 4, 3}, RED);
    assert_int_equal(count_painted(&page), 2 * 8 + 2 * 4);
    assert_int_equal(color_at(&page, 2, 4), RED);
    assert_int_equal(color_at(&page, 9, 9), RED);
    canvas = blank(&page);
    hm_canvas_draw_line(&canvas, (hm_vec2){6.5, 20.5}, (hm_vec2){1.5, 0.5}, RED);
    assert_int_equal(count_painted(&page), 21);
    for (int i = 0; i <= 5; i++)
        assert_int_equal(color_at(&page, 1 + i, 4 * i), RED);
    canvas = blank(&page);
    hm_canvas_draw_rect(&canvas, (hm_rect){-5, -5, 100, 100}, RED);
    hm_canvas_draw_rect(&canvas, (hm_rect){-5, -5, 5, 100}, RED);
    hm_canvas_draw_line(&canvas, (hm_vec2){-9, 3}, (hm_vec2){-0.5, 3}, RED);
    assert_int_equal(count_painted(&page), 0);
}

static void paints_just_the_pixels_that_a_mask_overlaps(void **state) {
    (void)state;
    test_random random = {1};
    for (int round = 0; round < 60; round++) {
        hm_mask *mask = round % 5 ? test_mask_awkward(&random, 70) : test_mask_blob(&random, 50, 50);
        hm_pose pose = hm_pose_at(14, 17, round % 3 ? test_random_real(&random, 0, 7) : 0);
        hm_collider collider = hm_place_pose(hm_shape_mask(mask, 9, 9), &pose);
        sheet page;
        hm_canvas canvas = blank(&page);
        canvas.zoom = round % 2 ? 1 : 0.25;
        assert_int_equal(hm_canvas_draw_collider(&canvas, &collider, RED), HM_OK);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            double side = 1 / canvas.zoom;
            hm_collider inner = hm_place(hm_shape_box(side - 0.05, side - 0.05), (x + 0.5) * side, (y + 0.5) * side, 0);
            hm_collider whole = hm_place(hm_shape_box(side, side), (x + 0.5) * side, (y + 0.5) * side, 0);
            if (hm_overlap(&inner, &collider))
                assert_int_equal(color_at(&page, x, y) >> 8, RED >> 8);
            if (!hm_overlap(&whole, &collider))
                assert_int_equal(color_at(&page, x, y), 0);
            if (pose.angle == 0 && side == 1)
                assert_int_equal(color_at(&page, x, y), hm_mask_get(mask, x - 5, y - 8) ? RED : 0);
        }
        hm_mask_destroy(mask);
    }
}

/// What a pixel takes of a collider's color, in quarters, from the overlap query alone.
static int reference_quarters(const hm_canvas *canvas, const hm_collider *collider, int x, int y) {
    static const hm_vec2 SAMPLES[4] = {{0.375, 0.125}, {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}};
    double side = 1 / canvas->zoom, left = canvas->origin.x + x * side, top = canvas->origin.y + y * side;
    int quarters = 0;
    for (int i = 0; i < 4; i++) {
        hm_collider point = hm_place(hm_shape_point(), left + SAMPLES[i].x * side, top + SAMPLES[i].y * side, 0);
        quarters += hm_overlap(&point, collider);
    }
    hm_collider pixel = hm_place(hm_shape_box(side, side), left + side / 2, top + side / 2, 0);
    return quarters ? quarters : hm_overlap(&pixel, collider);
}

static uint32_t reference_blend(uint32_t color, uint32_t below) {
    uint32_t over = (color & 255) * 255, under = (below & 255) * (255 - (color & 255)), total = over + under;
    if (!over)
        return below;
    uint32_t result = (total + 127) / 255;
    for (int shift = 8; shift < 32; shift += 8)
        result |= ((color >> shift & 255) * over + (below >> shift & 255) * under + total / 2) / total << shift;
    return result;
}

static hm_collider any_collider(test_random *random, const hm_mask *mask, bool is_on_whole_px) {
    double width = test_random_int(random, 0, 40), height = test_random_int(random, 1, 40);
    const hm_shape others[] = {hm_shape_circle(height), hm_shape_box(width, height), hm_shape_capsule(width, 3)};
    hm_shape shape = hm_shape_mask(mask, floor(hm_mask_width(mask) / 2.0), floor(hm_mask_height(mask) / 2.0));
    if (test_random_chance(random, 0.3))
        shape = others[test_random_int(random, 0, 2)];
    hm_pose pose =
        hm_pose_at(0, 0, !is_on_whole_px && test_random_chance(random, 0.7) ? test_random_real(random, 0, 7) : 0);
    if (!is_on_whole_px && test_random_chance(random, 0.3))
        pose.scale = (hm_vec2){test_random_real(random, 0.2, 3), 1.3};
    pose.scale.x *= test_random_chance(random, 0.3) ? -1 : 1;
    if (is_on_whole_px || test_random_chance(random, 0.85))
        return hm_place_pose(shape, &pose);
    return hm_place_transform(shape, &(hm_transform){{1, 0.3}, {test_random_real(random, -2, 2), 1.1}, {0, 0}});
}

static void fills_as_the_overlap_query_says_in_any_view(void **state) {
    (void)state;
    test_random random = {2};
    for (int round = 0; round < test_cases(400); round++) {
        hm_mask *mask = round % 8 ? test_mask_awkward(&random, 150) : test_mask_terrain(&random, 600, 300);
        bool is_on_whole_px = round % 5 == 0;
        hm_collider collider = any_collider(&random, mask, is_on_whole_px);
        sheet page;
        hm_canvas canvas = blank(&page);
        canvas.zoom =
            is_on_whole_px ? ldexp(1, test_random_int(&random, -2, 2)) : exp(test_random_real(&random, -3, 2));
        canvas.origin.x = canvas.origin.y = -SIDE / 2.0 / canvas.zoom;
        canvas.origin.x += is_on_whole_px ? 3 : test_random_real(&random, -9, 9);
        // Under it lies nothing, one color, an opaque picture, or any pixels.
        uint32_t color = (uint32_t)test_random_bits(&random);
        int backdrop = test_random_int(&random, 0, 3);
        hm_canvas_clear(&canvas, backdrop ? 0x20304080 : 0);
        for (int i = 0; backdrop > 1 && i < SIDE * SIDE * 4; i++)
            ((uint8_t *)&page)[i] = backdrop == 2 && i % 4 == 3 ? 255 : (uint8_t)test_random_bits(&random);
        sheet before = page;
        assert_int_equal(hm_canvas_draw_collider(&canvas, &collider, color), HM_OK);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            uint32_t alpha = ((color & 255) * (uint32_t)reference_quarters(&canvas, &collider, x, y) + 3) / 4;
            if (color_at(&page, x, y) != reference_blend((color & ~255u) | alpha, color_at(&before, x, y)))
                fail_msg("round %d, pixel %d, %d", round, x, y);
        }
        hm_mask_destroy(mask);
    }
}

static void fills_circles_and_points(void **state) {
    (void)state;
    sheet page;
    hm_canvas canvas = blank(&page);
    hm_collider point = hm_place(hm_shape_point(), 3, 7.5, 0), circle = hm_place(hm_shape_circle(12), 16, 16, 0);
    hm_canvas_draw_collider(&canvas, &point, RED);
    assert_int_equal(color_at(&page, 3, 7), RED);
    assert_int_equal(count_painted(&page), 1);
    canvas = blank(&page);
    hm_canvas_draw_collider(&canvas, &circle, RED);
    double area = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            area += page.pixels[y][x][3] / 255.0;
    assert_near(area, 3.14159 * 144, 6);
}

static void shows_a_buffers_layers_shared_cells_and_viewport(void **state) {
    (void)state;
    hm_buffer_def buffer_def = hm_default_buffer_def();
    buffer_def.size = (hm_vec2){128, 128};
    hm_buffer *buffer = hm_buffer_create(&buffer_def, NULL);
    hm_buffer_clear(buffer, (hm_vec2){1000, 0});
    hm_collider first = hm_place(hm_shape_box(8, 4), 1012, 10, 0), second = hm_place(hm_shape_box(8, 4), 1016, 10, 0);
    hm_buffer_draw(buffer, 0, &first);
    hm_buffer_draw(buffer, 2, &second);
    hm_draw_def def = hm_default_draw_def();
    def.layer_colors[0] = RED;
    def.layer_colors[2] = BLUE;
    def.viewport = (hm_rect){1000, 64, 128, 32};

    sheet page;
    hm_canvas canvas = blank(&page);
    canvas.origin = hm_buffer_origin(buffer);
    canvas.zoom = 0.25;
    assert_int_equal(hm_canvas_draw_buffer(&canvas, buffer, &def), HM_OK);
    assert_int_equal(color_at(&page, 2, 2), RED);
    assert_int_equal(color_at(&page, 3, 2), WHITE);
    assert_int_equal(color_at(&page, 4, 2), BLUE);
    assert_int_equal(color_at(&page, 31, 23), def.viewport_color);
    assert_int_equal(count_painted(&page), 3 + 2 * 32 + 2 * 6);

    def.viewport = (hm_rect){0};
    blank(&page);
    canvas.zoom = 1.0 / 32;
    hm_canvas_draw_buffer(&canvas, buffer, &def);
    assert_int_equal(color_at(&page, 0, 0), WHITE);

    blank(&page);
    canvas.zoom = 1;
    def.layer_colors[0] = 0;
    hm_canvas_draw_buffer(&canvas, buffer, &def);
    assert_int_equal(color_at(&page, 12, 8), BLUE);
    assert_int_equal(count_painted(&page), 8 * 4);
    hm_buffer_destroy(buffer);
}

static hm_body add_box(hm_world *world, int layer, double x, double y) {
    hm_body_def def = hm_default_body_def();
    def.shape = hm_shape_box(6, 6);
    def.pose = hm_pose_at(x, y, 0);
    def.layer = layer;
    return hm_body_create(world, &def, NULL);
}

static int draw_parts(sheet *page, const hm_world *world, hm_draw_def *def, unsigned parts) {
    hm_canvas canvas = blank(page);
    def->parts = parts;
    assert_int_equal(hm_canvas_draw_world(&canvas, world, def), HM_OK);
    return count_painted(page);
}

static void shows_each_part_of_a_world_without_allocating(void **state) {
    (void)state;
    test_heap heap = {.allocations_left = SIZE_MAX};
    hm_world_def world_def = hm_default_world_def();
    world_def.allocator = test_allocator(&heap);
    hm_world *world = hm_world_create(&world_def, NULL);
    hm_world_add_rule(world, 0, 1, 0);
    hm_body wall = add_box(world, 1, 26.5, 10);
    hm_body_move_by(world, add_box(world, 0, 4, 10), (hm_vec2){18, 0}, 0);
    assert_int_equal(hm_world_step(world), HM_OK);
    hm_vec2 contact = hm_world_events(world).items[0].impact.point;
    size_t allocations = heap.allocations;

    sheet page;
    hm_draw_def def = hm_default_draw_def();
    def.layer_colors[0] = RED;
    def.layer_colors[1] = BLUE;
    assert_int_equal(draw_parts(&page, world, &def, HM_DRAW_BODIES), 11 * 6);
    assert_int_equal(color_at(&page, 20, 10), RED);
    assert_int_equal(color_at(&page, 27, 10), BLUE);
    assert_int_equal(draw_parts(&page, world, &def, HM_DRAW_PATHS), 19);
    assert_int_equal(color_at(&page, 4, 10), RED);
    assert_int_equal(draw_parts(&page, world, &def, HM_DRAW_CONTACTS), 25);
    assert_int_equal(color_at(&page, 23, (int)contact.y), WHITE);
    assert_int_equal(draw_parts(&page, world, &def, HM_DRAW_NORMALS), 17);
    assert_int_equal(color_at(&page, 8, (int)contact.y), WHITE);
    assert_int_equal(heap.allocations, allocations);

    def.layer_colors[0] = 0;
    assert_int_equal(draw_parts(&page, world, &def, HM_DRAW_BOUNDS | HM_DRAW_CONTACTS), 2 * 7 + 2 * 4);
    hm_body_set_enabled(world, wall, false);
    draw_parts(&page, world, &def, HM_DRAW_BODIES);
    assert_int_equal(color_at(&page, 27, 10), 0x0000ff40);
    hm_world_destroy(world);
}

static void shows_a_parts_arc_and_fades_it_with_its_parent(void **state) {
    (void)state;
    hm_world *world = hm_world_create(NULL, NULL);
    hm_body hub = add_box(world, 1, 16.5, 4.5), part = add_box(world, 0, 26.5, 4.5);
    assert_int_equal(hm_body_attach(world, part, hub, NULL), HM_OK);
    hm_body_move_by(world, hub, (hm_vec2){0, 0}, 3.141592653589793);
    assert_int_equal(hm_world_step(world), HM_OK);
    sheet page;
    hm_draw_def def = hm_default_draw_def();
    def.layer_colors[0] = BLUE;
    draw_parts(&page, world, &def, HM_DRAW_PATHS);
    assert_int_equal(color_at(&page, 16, 14), BLUE);
    assert_int_not_equal(color_at(&page, 16, 4), BLUE); // The chord.
    hm_body_set_enabled(world, hub, false);
    draw_parts(&page, world, &def, HM_DRAW_BODIES);
    assert_int_equal(color_at(&page, 6, 4), 0x0000ff40);
    hm_world_destroy(world);
}

static void refuses_bad_input_and_survives_huge_values(void **state) {
    (void)state;
    sheet page;
    hm_canvas good = blank(&page), bad[7] = {good, good, good, good, good, good, good};
    bad[0].pixels = NULL;
    bad[1].width = -1;
    bad[2].height = HM_MAX_MASK_SIDE + 1;
    bad[3].stride = 4 * SIDE - 1;
    bad[4].zoom = -1;
    bad[5].zoom = INFINITY;
    bad[6].origin.x = NAN;
    hm_collider circle = hm_place(hm_shape_circle(9), 0, 0, 0);
    for (int i = 0; i < 7; i++) {
        assert_int_equal(hm_canvas_clear(&bad[i], RED), HM_INVALID_ARGUMENT);
        assert_int_equal(hm_canvas_draw_collider(&bad[i], &circle, RED), HM_INVALID_ARGUMENT);
    }
    assert_int_equal(hm_canvas_clear(NULL, RED), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_canvas_draw_line(&good, (hm_vec2){NAN, 0}, (hm_vec2){0, 0}, RED), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_canvas_draw_rect(&good, (hm_rect){0, 0, -1, 1}, RED), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_canvas_draw_world(&good, NULL, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_canvas_draw_buffer(&good, NULL, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_canvas_draw_collider(&good, NULL, RED), HM_OK);
    assert_int_equal(count_painted(&page), 0);
    for (int i = 0; i < 2; i++) {
        good.zoom = i ? 1e300 : 1e-300;
        assert_int_equal(hm_canvas_draw_line(&good, (hm_vec2){-DBL_MAX, DBL_MAX}, (hm_vec2){DBL_MAX, 1}, RED), HM_OK);
        assert_int_equal(hm_canvas_draw_rect(&good, (hm_rect){DBL_MAX, -DBL_MAX, DBL_MAX, DBL_MAX}, RED), HM_OK);
        assert_int_equal(hm_canvas_draw_collider(&good, &circle, RED), HM_OK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blends_over_clear_and_opaque_pixels),
        cmocka_unit_test(keeps_within_a_bottom_up_part_of_a_larger_image),
        cmocka_unit_test(draws_lines_and_rectangles_through_the_view),
        cmocka_unit_test(paints_just_the_pixels_that_a_mask_overlaps),
        cmocka_unit_test(fills_as_the_overlap_query_says_in_any_view),
        cmocka_unit_test(fills_circles_and_points),
        cmocka_unit_test(shows_a_buffers_layers_shared_cells_and_viewport),
        cmocka_unit_test(shows_each_part_of_a_world_without_allocating),
        cmocka_unit_test(shows_a_parts_arc_and_fades_it_with_its_parent),
        cmocka_unit_test(refuses_bad_input_and_survives_huge_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
