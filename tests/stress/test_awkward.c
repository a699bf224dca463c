// Awkward but legal input gets right answers. bench/worst times the same cases.
#include "support/art.h"
#include "support/awkward.h"
#include "support/heap.h"
#include "support/test.h"

#include <hitmask/world.h>

static void assert_kept(const char *name, const char *broken) {
    if (broken)
        fail_msg("%s: %s", name, broken);
}

static void check_pair(test_awkward_kind kind, int side, bool is_judged) {
    test_awkward_pair pair = test_awkward_pair_create(kind, side);
    const test_sweep *sweep = &pair.sweep;
    hm_collider a = test_collider(&sweep->a), b = test_collider(&sweep->b);
    hm_contact contact;
    hm_impact impact;
    assert_int_equal(hm_overlap(&a, &b), pair.overlaps);
    assert_int_equal(hm_collide(&a, &b, &contact), pair.overlaps);
    assert_int_equal(hm_sweep(&a, &sweep->a_motion, &b, NULL, &impact), pair.hits);
    if (pair.overlaps)
        assert_kept(pair.name, test_check_contact(&sweep->a, &sweep->b, &contact));
    if (is_judged) {
        assert_kept(pair.name, test_check_overlap(&sweep->a, &sweep->b, pair.overlaps));
        assert_kept(pair.name, test_check_area(&sweep->a, &sweep->b, hm_overlap_area(&a, &b)));
        assert_kept(pair.name, test_check_distance(&sweep->a, &sweep->b, 2, hm_distance(&a, &b, 2)));
        assert_kept(pair.name, test_check_sweep(sweep, pair.hits ? &impact : NULL, 7));
    }
    test_awkward_pair_destroy(&pair);
}

static void awkward_pairs_match_the_reference(void **state) {
    (void)state;
    for (int kind = 0; kind < TEST_AWKWARD_KIND_COUNT; kind++) {
        check_pair((test_awkward_kind)kind, 24, true);
        check_pair((test_awkward_kind)kind, 72, false);
    }
}

static void a_spinning_wheel_that_sinks_a_hair_hits_its_floor(void **state) {
    (void)state;
    test_awkward_pair pair = test_awkward_pair_create(TEST_WHEEL_ON_FLOOR, 64);
    hm_collider wheel = test_collider(&pair.sweep.a), ground = test_collider(&pair.sweep.b);
    hm_vec2 down = pair.sweep.b.transform.y_axis;
    pair.sweep.a_motion.shift = (hm_vec2){down.x / 32, down.y / 32};
    hm_impact impact;
    assert_true(hm_sweep(&wheel, &pair.sweep.a_motion, &ground, NULL, &impact));
    assert_near(impact.time, 0.52, 0.03);
    assert_kept(pair.name, test_check_sweep(&pair.sweep, &impact, 7));
    test_awkward_pair_destroy(&pair);
}

static void a_ray_crosses_the_longest_map(void **state) {
    (void)state;
    const int length = HM_MAX_MASK_SIDE;
    hm_mask *mask = test_mask_tunnel(length), *crate = test_mask_solid(4, 1);
    for (int is_turned = 0; is_turned < 2; is_turned++) {
        hm_collider map = hm_place(hm_shape_mask(mask, 0, 0), 0, 0, is_turned * 0.4);
        hm_vec2 from = hm_collider_to_world(&map, (hm_vec2){0, TEST_TUNNEL_ROW + 0.001});
        hm_vec2 to = hm_collider_to_world(&map, (hm_vec2){length, TEST_TUNNEL_ROW + 0.999});
        hm_impact impact;
        assert_true(hm_raycast(from, to, &map, &impact));
        assert_true(impact.texel.x == length - 1 && impact.texel.y == TEST_TUNNEL_ROW);
        assert_near(impact.time * length, length - 1, 1.0 / 32);

        hm_collider slider = hm_place(hm_shape_mask(crate, 0, -TEST_TUNNEL_ROW), 0, 0, is_turned * 0.4);
        hm_motion slide = {hm_collider_to_world(&map, (hm_vec2){length, 0}), 0};
        assert_true(hm_sweep(&slider, &slide, &map, NULL, &impact));
        assert_near(impact.time * length, length - 5, 1.0 / 32);
    }
    hm_mask_destroy(mask);
    hm_mask_destroy(crate);
}

static void assert_step_gives(hm_world *world, hm_phase phase, int count) {
    assert_int_equal(hm_world_step(world), HM_OK);
    hm_events events = hm_world_events(world);
    assert_int_equal(events.count, count);
    uint64_t sum = 0;
    for (int i = 0; i < events.count; i++)
        sum += events.items[i].phase == phase ? events.items[i].a_data ^ events.items[i].b_data : 0;
    // That tells whether each pair is there once.
    for (uint64_t b = 1, left = (uint64_t)count; left; left -= b++)
        for (uint64_t a = 0; a < b; a++)
            sum -= a ^ b;
    assert_int_equal(sum, 0);
}

static void a_thousand_bodies_share_one_spot(void **state) {
    (void)state;
    enum { COUNT = 1000, PAIR_COUNT = COUNT * (COUNT - 1) / 2 };
    test_heap heap = {.allocations_left = SIZE_MAX, .max_bytes = (size_t)512 << 20};
    hm_world *world = hm_world_create(&(hm_world_def){.allocator = test_allocator(&heap)}, NULL);
    hm_mask *block = test_mask_solid(8, 8);
    hm_world_add_rule(world, 0, 0, 0);
    hm_body_def def = hm_default_body_def();
    def.shape = hm_shape_mask(block, 4, 4);
    hm_body bodies[COUNT];
    for (int i = 0; i < COUNT; i++, def.user_data++)
        bodies[i] = hm_body_create(world, &def, NULL);
    assert_step_gives(world, HM_PHASE_BEGIN, PAIR_COUNT);
    assert_step_gives(world, HM_PHASE_STAY, PAIR_COUNT);
    assert_int_equal(hm_world_pick(world, (hm_vec2){0, 0}, NULL, NULL, 0), COUNT);
    assert_int_equal(hm_world_raycast_all(world, (hm_vec2){-50, 1}, (hm_vec2){50, 0}, NULL, NULL, 0), COUNT);
    for (int i = 0; i < COUNT; i++)
        hm_body_destroy(world, bodies[i]);
    assert_step_gives(world, HM_PHASE_END, PAIR_COUNT);
    hm_world_destroy(world);
    hm_mask_destroy(block);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(awkward_pairs_match_the_reference),
                                       cmocka_unit_test(a_spinning_wheel_that_sinks_a_hair_hits_its_floor),
                                       cmocka_unit_test(a_ray_crosses_the_longest_map),
                                       cmocka_unit_test(a_thousand_bodies_share_one_spot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
