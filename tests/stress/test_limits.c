// Each limit of the core, just under and just over, with a cap on memory.
#include "support/art.h"
#include "support/heap.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

static test_heap capped_at(size_t mebibytes) {
    return (test_heap){.allocations_left = SIZE_MAX, .max_bytes = mebibytes << 20};
}

static void assert_last_texel_collides(hm_mask *mask) {
    int x = hm_mask_width(mask) - 1, y = hm_mask_height(mask) - 1;
    hm_mask_set(mask, 0, 0, true);
    hm_mask_set(mask, x, y, true);
    hm_collider placed = hm_place(hm_shape_mask(mask, 0, 0), 0, 0, 1);
    hm_vec2 center = hm_collider_to_world(&placed, (hm_vec2){x + 0.5, y + 0.5});
    hm_vec2 outside = hm_collider_to_world(&placed, (hm_vec2){x + 2, y + 0.5});
    hm_collider touching = hm_place(hm_shape_circle(1), outside.x, outside.y, 0);
    hm_collider dipping = hm_place(hm_shape_circle(1 + 1.0 / 64), outside.x, outside.y, 0);
    assert_true(!hm_overlap(&placed, &touching) && hm_overlap(&placed, &dipping));
    hm_impact impact;
    assert_true(hm_raycast(outside, center, &placed, &impact) && impact.texel.x == x && impact.texel.y == y);
}

static void masks_reach_their_limits(void **state) {
    (void)state;
    const struct {
        int width, height;
        hm_status status;
    } cases[] = {{HM_MAX_MASK_SIDE, 1, HM_OK},     {HM_MAX_MASK_SIDE + 1, 1, HM_OVER_LIMIT},
                 {1, HM_MAX_MASK_SIDE, HM_OK},     {1, HM_MAX_MASK_SIDE + 1, HM_OVER_LIMIT},
                 {HM_MAX_MASK_SIDE, 16384, HM_OK}, {HM_MAX_MASK_SIDE, 16385, HM_OVER_LIMIT}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        test_heap heap = capped_at(256);
        hm_error error = {0};
        hm_mask *mask = hm_mask_create_empty(cases[i].width, cases[i].height,
                                             &(hm_mask_def){.allocator = test_allocator(&heap)}, &error);
        assert_int_equal(error.status, cases[i].status);
        assert_int_equal(heap.peak_bytes, hm_mask_memory(mask));
        if (mask)
            assert_last_texel_collides(mask);
        hm_mask_destroy(mask);
    }
}

static void max_bytes_holds_to_the_byte(void **state) {
    (void)state;
    hm_mask *model = test_mask_solid(300, 70);
    for (size_t shortfall = 0; shortfall < 2; shortfall++) {
        hm_error error = {0};
        hm_mask_destroy(
            hm_mask_create_copy(model, &(hm_mask_def){.max_bytes = hm_mask_memory(model) - shortfall}, &error));
        assert_int_equal(error.status, shortfall ? HM_OVER_LIMIT : HM_OK);
    }
    hm_mask_destroy(model);
}

/// Two rings of texels 1/16 px thick, side by side with a gap that may be negative.
static bool thinnest_texels_overlap(const hm_mask *ring, double far, double angle, double gap) {
    hm_pose pose = {{far, -far}, angle, {1.0 / 16, 1.0 / 16}};
    hm_collider a = hm_place_pose(hm_shape_mask(ring, 0, 0), &pose);
    pose.position = hm_collider_to_world(&a, (hm_vec2){hm_mask_width(ring) + 16 * gap, 0});
    hm_collider b = hm_place_pose(hm_shape_mask(ring, 0, 0), &pose);
    bool overlaps = hm_overlap(&a, &b);
    assert_int_equal(hm_sweep(&a, NULL, &b, NULL, NULL), overlaps);
    return overlaps;
}

static void accuracy_holds_to_its_limits_and_fades_safely(void **state) {
    (void)state;
    hm_mask *ring = test_mask_from_text("####/#..#/#..#/####");
    for (int turn = 0; turn < 20; turn++) {
        assert_true(thinnest_texels_overlap(ring, 0x1p24 - 1, 0.37 * turn, -1.0 / 64));
        assert_false(thinnest_texels_overlap(ring, 0x1p24 - 1, 0.37 * turn, 0));
        assert_true(thinnest_texels_overlap(ring, 0x1p24 + 1, 0.37 * turn, -0.25));
        assert_false(thinnest_texels_overlap(ring, 0x1p61, 0.37 * turn, -0.25));
    }
    hm_mask_destroy(ring);
}

static hm_body add_box(hm_world *world, int layer, double x, hm_error *error) {
    hm_body_def def = hm_default_body_def();
    def.shape = hm_shape_box(20, 2), def.layer = layer, def.pose.position.x = x;
    return hm_body_create(world, &def, error);
}

static void turns_reach_their_limit(void **state) {
    (void)state;
    const double too_many = nextafter(HM_MAX_TURN, INFINITY);
    hm_world *world = hm_world_create(NULL, NULL);
    hm_body blade = add_box(world, 0, 0, NULL);
    assert_int_equal(hm_body_move_by(world, blade, (hm_vec2){0, 0}, -too_many), HM_OVER_LIMIT);
    assert_int_equal(hm_body_move_by(world, blade, (hm_vec2){0, 0}, HM_MAX_TURN), HM_OK);
    hm_collider placed = hm_body_collider(world, blade), post = hm_place(hm_shape_circle(1), 0, 9, 0);
    assert_int_equal(hm_world_step(world), HM_OK);
    assert_true(hm_body_motion(world, blade).turn == HM_MAX_TURN);
    hm_impact impact;
    assert_true(hm_sweep(&placed, &(hm_motion){{0, 0}, HM_MAX_TURN}, &post, NULL, &impact) && !impact.started_inside);
    assert_true(hm_sweep(&placed, &(hm_motion){{0, 0}, too_many}, &post, NULL, &impact) && impact.started_inside);
    hm_world_destroy(world);
}

static void events_reach_their_default_limit(void **state) {
    (void)state;
    enum { HEAP_SIZE = 1024 };
    test_heap heap = capped_at(768);
    hm_world *world = hm_world_create(&(hm_world_def){.allocator = test_allocator(&heap)}, NULL);
    hm_world_add_rule(world, 0, 1, 0);
    for (int i = 0; i < 2 * HEAP_SIZE; i++)
        add_box(world, i % 2, 0, NULL);
    add_box(world, 0, 100, NULL);
    hm_body one_more = add_box(world, 1, 100, NULL);
    assert_int_equal(hm_world_step(world), HM_OVER_LIMIT);
    assert_int_equal(hm_world_events(world).count, 0);
    hm_body_destroy(world, one_more);
    assert_int_equal(hm_world_step(world), HM_OK);
    assert_int_equal(hm_world_events(world).count, 1 << 20);
    hm_world_destroy(world);
}

static void layers_and_workers_reach_their_limits(void **state) {
    (void)state;
    const int last = HM_LAYER_COUNT - 1;
    hm_error error;
    assert_null(hm_world_create(&(hm_world_def){.worker_count = HM_MAX_WORKERS + 1}, &error));
    assert_int_equal(error.status, HM_INVALID_ARGUMENT);
    hm_world *world = hm_world_create(&(hm_world_def){.worker_count = HM_MAX_WORKERS}, NULL);
    assert_int_equal(hm_world_add_rule(world, last, last + 1, 0), HM_INVALID_ARGUMENT);
    assert_int_equal(add_box(world, last + 1, 0, &error).id, 0);
    assert_int_equal(error.status, HM_INVALID_ARGUMENT);
    for (int a = 0; a <= last; a++) {
        assert_int_equal(hm_body_set_layer(world, add_box(world, a, 0, NULL), last + 1), HM_INVALID_ARGUMENT);
        for (int b = 0; b <= a; b++)
            assert_int_equal(hm_world_add_rule(world, a, b, a), HM_OK);
    }
    assert_int_equal(hm_world_step(world), HM_OK);
    hm_events events = hm_world_events(world);
    assert_true(events.count == HM_LAYER_COUNT * last / 2 && events.items[events.count - 1].tag == last);
    hm_world_destroy(world);
}

static void buffers_reach_their_limits(void **state) {
    (void)state;
    const int rows = HM_MAX_BUFFER_CELLS / HM_MAX_BUFFER_SIDE;
    test_heap heap = capped_at(40);
    hm_buffer_def def = {{HM_MAX_BUFFER_SIDE, rows + 1}, 1, 1, HM_SAMPLE_ANY, test_allocator(&heap)};
    hm_error error;
    assert_true(!hm_buffer_create(&def, &error) && error.status == HM_OVER_LIMIT);
    def.size.y = rows;
    hm_buffer *buffer = hm_buffer_create(&def, NULL);
    hm_collider dot = hm_place(hm_shape_point(), HM_MAX_BUFFER_SIDE - 1, rows - 1, 0);
    assert_int_equal(hm_buffer_draw(buffer, 0, &dot), HM_OK);
    hm_scan_hit hit;
    assert_true(hm_buffer_scan(buffer, &(hm_scan){{0, 0, 1e9, 1e9}, 0, &(int){0}, 1, 0}, &hit));
    assert_true(hit.point.x == HM_MAX_BUFFER_SIDE - 0.5 && hit.point.y == rows - 0.5);
    hm_buffer_destroy(buffer);
}

/// It takes gigabytes.
static void bodies_reach_their_limit(void **state) {
    (void)state;
    if (test_cases(1) < 100)
        skip();
    hm_world *world = hm_world_create(NULL, NULL);
    hm_body_def def = hm_default_body_def();
    def.disabled = true;
    hm_error error;
    int count = 0;
    while (hm_body_create(world, &def, &error).id)
        count++;
    assert_true(count == HM_MAX_BODIES && error.status == HM_OVER_LIMIT);
    hm_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(masks_reach_their_limits),
                                       cmocka_unit_test(max_bytes_holds_to_the_byte),
                                       cmocka_unit_test(accuracy_holds_to_its_limits_and_fades_safely),
                                       cmocka_unit_test(turns_reach_their_limit),
                                       cmocka_unit_test(events_reach_their_default_limit),
                                       cmocka_unit_test(layers_and_workers_reach_their_limits),
                                       cmocka_unit_test(buffers_reach_their_limits),
                                       cmocka_unit_test(bodies_reach_their_limit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
