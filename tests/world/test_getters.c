// What a game can read back from bodies and colliders, and for how long.
#include "support/art.h"
#include "support/heap.h"
#include "support/reference.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

enum { BODY_COUNT = 50 };

static const hm_event *scan_for_first(hm_events events, hm_body body) {
    for (int i = 0; i < events.count; i++) {
        const hm_event *event = events.items + i;
        if (event->phase != HM_PHASE_END && (event->a.id == body.id || event->b.id == body.id))
            return event;
    }
    return NULL;
}

static hm_body add_ball(hm_world *world, test_random *random, int layer) {
    hm_vec2 at = test_random_vec2(random, -90, 90);
    hm_body_def def = {.shape = hm_shape_circle(6), .pose = hm_pose_at(at.x, at.y, 0), .layer = layer};
    return hm_body_create(world, &def, NULL);
}

static void the_first_event_is_that_of_a_scan(void **state) {
    (void)state;
    test_random random = {1};
    hm_world *world = hm_world_create(NULL, NULL);
    for (int i = 0; i < 4; i++)
        assert_int_equal(hm_world_add_rule(world, i % 3, i < 3 ? (i + 1) % 3 : 0, i), HM_OK);
    hm_body bodies[BODY_COUNT];
    for (int i = 0; i < BODY_COUNT; i++)
        bodies[i] = add_ball(world, &random, i % 3);
    int unlike_top_count = 0;
    for (int step = 0; step < test_cases(200); step++) {
        for (int i = 0; i < BODY_COUNT; i++)
            if (test_random_chance(&random, 0.4))
                hm_body_move_to(world, bodies[i], test_random_vec2(&random, -90, 90), 0);
        assert_int_equal(hm_world_step(world), HM_OK);
        hm_snapshot *snapshot = hm_snapshot_create(world, NULL);
        if (step % 4 == 0)
            assert_int_equal(hm_world_step(world) | hm_world_restore(world, snapshot), HM_OK);
        hm_snapshot_destroy(snapshot);

        // The new body takes the slot, but not the events.
        hm_body *replaced = bodies + step % BODY_COUNT, stale = *replaced;
        hm_body_destroy(world, stale);
        *replaced = add_ball(world, &random, step % 3);
        assert_null(hm_body_first_event(world, stale));
        for (int i = 0; i < BODY_COUNT; i++) {
            const hm_event *first = hm_body_first_event(world, bodies[i]);
            assert_ptr_equal(first, scan_for_first(hm_world_events(world), bodies[i]));
            unlike_top_count += first != hm_body_top_event(world, bodies[i]);
        }
    }
    assert_true(unlike_top_count > 100);
    assert_null(hm_body_first_event(NULL, bodies[0]));
    assert_null(hm_body_first_event(world, (hm_body){0}));
    hm_world_destroy(world);
}

static void assert_same_shape(hm_shape a, hm_shape b) {
    assert_int_equal(a.kind, b.kind);
    assert_ptr_equal(a.mask, b.mask);
    assert_true(a.size.x == b.size.x && a.size.y == b.size.y && a.radius == b.radius);
    assert_true(a.pivot.x == b.pivot.x && a.pivot.y == b.pivot.y);
}

static void assert_placed(const hm_collider *collider, test_body wanted) {
    assert_same_shape(hm_collider_shape(collider), wanted.shape);
    hm_transform a = hm_collider_transform(collider), b = wanted.transform;
    assert_near(hypot(a.x_axis.x - b.x_axis.x, a.x_axis.y - b.x_axis.y), 0, 1e-12);
    assert_near(hypot(a.y_axis.x - b.y_axis.x, a.y_axis.y - b.y_axis.y), 0, 1e-12);
    assert_near(hypot(a.origin.x - b.origin.x, a.origin.y - b.origin.y), 0, 0);
}

static void shapes_and_matrices_come_back_as_given(void **state) {
    (void)state;
    test_random random = {2};
    hm_mask *mask = test_mask_saw(20), *empty = test_mask_from_text("../..");
    hm_world *world = hm_world_create(NULL, NULL);
    const hm_shape none = {.kind = HM_SHAPE_NONE};
    const hm_shape shapes[] = {hm_shape_mask(mask, 3, 4), hm_shape_mask(empty, 1, 1), hm_shape_box(5, 9),
                               hm_shape_circle(4),        hm_shape_capsule(20, 3),    hm_shape_point()};
    for (int i = 0; i < 120; i++) {
        hm_shape shape = shapes[i % 6];
        hm_pose pose = hm_pose_at(i, -7, 0.3 * i);
        pose.scale = test_random_vec2(&random, 0.5, 3), pose.scale.y *= i % 5 ? 1 : -1;
        test_body wanted = test_body_at(shape, &pose);
        hm_collider collider = hm_place_pose(shape, &pose);
        assert_placed(&collider, wanted);

        hm_body body = hm_body_create(world, &(hm_body_def){.shape = shape, .pose = pose}, NULL);
        collider = hm_body_collider(world, body);
        assert_placed(&collider, wanted);
        assert_int_equal(hm_body_scale_to(world, body, (hm_vec2){0, 0}) | hm_world_step(world), HM_OK);
        assert_same_shape(hm_body_shape(world, body), shape);
        assert_same_shape(hm_body_shape(NULL, body), none);
        hm_body_destroy(world, body);
        assert_same_shape(hm_body_shape(world, body), none);

        wanted.transform.y_axis.x += 0.1;
        collider = hm_place_transform(shape, &wanted.transform);
        assert_placed(&collider, wanted);
        collider = hm_place(shape, NAN, 0, 0);
        assert_placed(&collider, (test_body){.shape = none});
    }
    assert_placed(NULL, (test_body){.shape = none});
    hm_world_destroy(world);
    hm_mask_destroy(mask), hm_mask_destroy(empty);
}

static void a_retained_mask_outlives_its_maker_and_its_world(void **state) {
    (void)state;
    test_heap heap = {.allocations_left = SIZE_MAX};
    hm_mask_def def = hm_default_mask_def();
    def.allocator = test_allocator(&heap);
    hm_mask *mask = hm_mask_create_from_bits("\xf0\x90", 4, 2, 0, &def, NULL);
    size_t bytes = heap.live_bytes;
    hm_world *world = hm_world_create(NULL, NULL);
    hm_body_def body_def = {.shape = hm_shape_mask(mask, 0, 0), .pose = hm_pose_at(0, 0, 0)};
    hm_body body = hm_body_create(world, &body_def, NULL);
    hm_mask_destroy(mask);
    hm_mask *kept = hm_mask_retain(hm_body_shape(world, body).mask);
    assert_ptr_equal(hm_mask_retain(kept), mask);
    hm_world_destroy(world);
    for (int i = 0; i < 2; i++) {
        assert_true(bytes > 0 && heap.live_bytes == bytes && hm_mask_width(kept) == 4);
        hm_mask_destroy(kept);
    }
    assert_int_equal(heap.live_bytes, 0);
    assert_null(hm_mask_retain(NULL));
}

static void the_default_filter_leaves_out_nothing(void **state) {
    (void)state;
    hm_filter filter = hm_default_filter();
    assert_true(filter.layers == HM_ALL_LAYERS && filter.ignore.id == 0 && filter.group == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_first_event_is_that_of_a_scan),
                                       cmocka_unit_test(shapes_and_matrices_come_back_as_given),
                                       cmocka_unit_test(a_retained_mask_outlives_its_maker_and_its_world),
                                       cmocka_unit_test(the_default_filter_leaves_out_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
