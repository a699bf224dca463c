// The calls for parts and growth: what each does to a tree, what it refuses, and characters among parts.
#include "support/art.h"
#include "support/heap.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

#include <string.h>

#define QUARTER_TURN 1.57079632679489661923

enum { BOSS, TARGET, HERO };

static hm_body add(hm_world *world, hm_shape shape, double x, double y, int layer) {
    hm_body_def def = hm_default_body_def();
    def.shape = shape, def.pose = hm_pose_at(x, y, 0), def.layer = layer;
    return hm_body_create(world, &def, NULL);
}

static hm_body add_part(hm_world *world, hm_body parent, hm_shape shape, double x, double y, int layer) {
    hm_body part = add(world, shape, 0, 0, layer);
    hm_pose local = hm_pose_at(x, y, 0);
    assert_int_equal(hm_body_attach(world, part, parent, &local), HM_OK);
    return part;
}

static int step(hm_world *world) {
    assert_int_equal(hm_world_step(world), HM_OK);
    return hm_world_events(world).count;
}

static void assert_at(const hm_world *world, hm_body body, double x, double y) {
    hm_vec2 at = hm_body_pose(world, body).position;
    assert_near(at.x, x, 1e-9);
    assert_near(at.y, y, 1e-9);
}

static int bodies_at(const hm_world *world, double x, double y) {
    return hm_world_pick(world, (hm_vec2){x, y}, NULL, NULL, 0);
}

static bool is_shot(const hm_world *world, float x, float y) {
    hm_hit hit;
    return hm_world_cast_bullets(world, &(hm_bullets){&x, &y, &x, &y, .count = 1}, NULL, &hit, 1) == 1;
}

static int make_world(void **state) {
    hm_world *world = *state = hm_world_create(NULL, NULL);
    return hm_world_add_rule(world, BOSS, TARGET, 0) != HM_OK || hm_world_add_rule(world, BOSS, BOSS, 1) != HM_OK;
}

static int destroy_world(void **state) {
    hm_world_destroy(*state);
    return 0;
}

static void test_a_part_lives_in_its_parents_space(void **state) {
    hm_world *world = *state;
    hm_body hull = add(world, hm_shape_circle(5), 10, 20, BOSS);
    hm_body arm = add_part(world, hull, hm_shape_circle(2), 100, 0, BOSS);
    assert_int_equal(hm_body_parent(world, arm).id, hull.id);
    assert_int_equal(hm_body_parent(world, hull).id, 0);
    hm_body_move_by(world, hull, (hm_vec2){0, 0}, QUARTER_TURN), hm_body_move_to(world, arm, (hm_vec2){50, 0}, 1);
    assert_at(world, arm, 110, 20);
    step(world);
    assert_at(world, arm, 10, 70);
    assert_near(hm_body_local_pose(world, arm).position.x, 50, 0);
    hm_motion chord = hm_body_motion(world, arm);
    assert_near(chord.shift.x, -100, 1e-9);
    assert_near(chord.turn, QUARTER_TURN + 1, 1e-9);

    // Halfway it was 75 px out, at an eighth of a turn. A flip keeps that motion, mirrored, and a teleport ends it.
    assert_true(is_shot(world, 63, 73));
    hm_body_set_shape(world, arm, hm_shape_box(3, 3));
    assert_true(is_shot(world, 63, 73));
    hm_body_set_scale(world, hull, (hm_vec2){-1, 1});
    assert_at(world, arm, 10, -30);
    assert_true(is_shot(world, -43, -33) && !is_shot(world, 63, 73));
    assert_near(hm_body_motion(world, arm).turn, QUARTER_TURN - 1, 1e-9);
    hm_pose same = hm_body_pose(world, hull);
    hm_body_teleport(world, hull, &same);
    assert_true(is_shot(world, 10, -30) && !is_shot(world, -43, -33));
}

static void test_attaching_and_detaching_in_place_keep_the_skew(void **state) {
    hm_world *world = *state;
    hm_body hull = add(world, hm_shape_circle(5), 0, 0, BOSS), arrow = add(world, hm_shape_box(9, 1), 0, 0, BOSS);
    hm_body_teleport(world, hull, &(hm_pose){{3, 4}, 0.7, {-2, 0.5}});
    hm_body_teleport(world, arrow, &(hm_pose){{30, -8}, 2, {1, 1}});
    for (int i = 0; i < 2; i++) {
        hm_collider before = hm_body_collider(world, arrow);
        assert_int_equal(i ? hm_body_detach(world, arrow) : hm_body_attach(world, arrow, hull, NULL), HM_OK);
        hm_collider after = hm_body_collider(world, arrow);
        hm_vec2 was = hm_collider_to_world(&before, (hm_vec2){4, 7}),
                is = hm_collider_to_world(&after, (hm_vec2){4, 7});
        assert_near(hypot(was.x - is.x, was.y - is.y), 0, 1e-9);
        hm_body_set_scale(world, hull, (hm_vec2){1, 3});
    }
    assert_int_equal(hm_body_detach(world, arrow), HM_OK);
    hm_body_set_scale(world, hull, (hm_vec2){0, 1});
    assert_int_equal(hm_body_attach(world, arrow, hull, NULL), HM_INVALID_ARGUMENT);
}

static void test_a_tree_ignores_itself(void **state) {
    hm_world *world = *state;
    hm_body hull = add(world, hm_shape_circle(5), 0, 0, BOSS), arm = add(world, hm_shape_circle(5), 3, 0, BOSS);
    add_part(world, arm, hm_shape_circle(5), 1, 0, TARGET);
    assert_int_equal(step(world), 2);
    hm_body_attach(world, arm, hull, NULL);
    assert_int_equal(step(world), 2);
    assert_int_equal(hm_world_events(world).items[1].phase, HM_PHASE_END);
    hm_body_move_by(world, arm, (hm_vec2){1, 0}, 1);
    assert_int_equal(step(world), 0);
    hm_body_detach(world, arm);
    assert_int_equal(step(world), 2);
    assert_int_equal(hm_world_events(world).items[1].phase, HM_PHASE_BEGIN);
}

static void test_parts_are_hidden_and_destroyed_with_their_parent(void **state) {
    hm_world *world = *state;
    hm_body hull = add(world, hm_shape_circle(2), 0, 0, BOSS);
    hm_body arm = add_part(world, hull, hm_shape_circle(2), 10, 0, BOSS);
    hm_body saw = add_part(world, arm, hm_shape_circle(2), 10, 0, BOSS);
    hm_body shield = add_part(world, hull, hm_shape_circle(2), -10, 0, BOSS);
    add(world, hm_shape_circle(2), 20, 1, TARGET);
    assert_int_equal(step(world), 1);
    hm_body_set_enabled(world, shield, false), hm_body_set_enabled(world, hull, false);
    assert_true(hm_body_is_enabled(world, saw) && !hm_body_is_enabled(world, shield));
    assert_int_equal(bodies_at(world, 10, 0) + bodies_at(world, 20, -1.5), 0);
    assert_int_equal(step(world), 1);
    assert_int_equal(hm_world_events(world).items->phase, HM_PHASE_END);
    hm_body_detach(world, saw);
    assert_int_equal(bodies_at(world, 20, -1.5), 1);
    hm_body_attach(world, saw, arm, NULL);
    assert_int_equal(bodies_at(world, 20, -1.5), 0);
    hm_body_set_enabled(world, hull, true);
    assert_true(bodies_at(world, 20, -1.5) && !bodies_at(world, -10, 0));
    assert_int_equal(step(world), 1);
    hm_body_destroy(world, arm);
    assert_true(!hm_body_is_valid(world, saw) && hm_body_is_valid(world, shield));
    assert_int_equal(step(world), 1);
    assert_int_equal(hm_world_events(world).items->a.id, saw.id);
}

static void test_refusals_change_nothing(void **state) {
    hm_world *world = *state;
    hm_body chain[HM_MAX_LINKS + 1] = {add(world, hm_shape_point(), 0, 0, BOSS)};
    for (int i = 1; i <= HM_MAX_LINKS; i++)
        chain[i] = add_part(world, chain[i - 1], hm_shape_point(), 1, 0, BOSS);
    hm_body loose = add(world, hm_shape_point(), 0, 0, BOSS), hero = add(world, hm_shape_box(4, 4), 0, 50, HERO);
    hm_body tip = chain[HM_MAX_LINKS], stale = add(world, hm_shape_point(), 0, 0, BOSS);
    hm_body_destroy(world, stale), hm_body_set_character(world, hero, NULL);
    assert_int_equal(hm_body_attach(world, loose, tip, NULL), HM_OVER_LIMIT);
    assert_int_equal(hm_body_attach(world, chain[0], loose, NULL), HM_OVER_LIMIT);
    assert_int_equal(hm_body_attach(world, chain[2], chain[5], NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_attach(world, loose, loose, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_attach(world, tip, stale, NULL), HM_STALE_BODY);
    assert_int_equal(hm_body_attach(world, stale, loose, NULL), HM_STALE_BODY);
    assert_int_equal(hm_body_attach(world, tip, loose, &(hm_pose){{NAN, 0}, 0, {1, 1}}), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_attach(world, tip, loose, &(hm_pose){.angle = 0}), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_attach(world, hero, loose, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_attach(NULL, tip, loose, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_detach(world, stale), HM_STALE_BODY);
    assert_int_equal(hm_body_set_character(world, tip, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_scale_to(world, chain[0], (hm_vec2){-1, 1}), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_scale_to(world, chain[0], (hm_vec2){2, INFINITY}), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_scale_to(world, hero, (hm_vec2){2, 2}), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_move_to_transform(world, chain[0], NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_move_to_transform(world, chain[0], &(hm_transform){{-1, 0}, {0, NAN}, {5, 5}}),
                     HM_INVALID_ARGUMENT);
    step(world);
    assert_at(world, tip, HM_MAX_LINKS, 0);
    assert_int_equal(hm_body_parent(world, tip).id, chain[HM_MAX_LINKS - 1].id);
    assert_int_equal(hm_body_parent(world, loose).id + hm_body_parent(world, chain[0]).id, 0);
    hm_collider none = hm_body_collider_at(world, hero, NAN);
    assert_false(hm_overlap(&none, &none));
}

static void test_a_matrix_flips_at_once_and_never_spins(void **state) {
    hm_world *world = *state;
    hm_mask *blade = test_mask_solid(40, 2);
    hm_body sword = add(world, hm_shape_mask(blade, 0, 1), 0, 0, BOSS);
    hm_mask_destroy(blade);
    add(world, hm_shape_circle(3), 0, 25, TARGET), add(world, hm_shape_circle(3), 0, -25, TARGET);
    const hm_vec2 scales[] = {{-1, 1}, {-1.5, 1}, {-1.5, -1}, {1, -1}, {0, 0}, {-1, 1}, {0, 2}, {2, 2}};
    for (size_t i = 0; i < sizeof scales / sizeof *scales; i++) {
        double c = cos(0.05 * (double)i), s = sin(0.05 * (double)i);
        hm_transform matrix = {{c * scales[i].x, s * scales[i].x}, {-s * scales[i].y, c * scales[i].y}, {0, 0}};
        assert_int_equal(hm_body_move_to_transform(world, sword, &matrix), HM_OK);
        assert_int_equal(step(world), 0);
        assert_near(hm_body_motion(world, sword).turn, 0, 0.11);
        hm_pose pose = hm_body_pose(world, sword);
        assert_near(pose.scale.x, scales[i].x, 1e-12);
        assert_near(pose.scale.y, scales[i].y, 1e-12);
    }
}

static void test_setting_the_scale_cancels_growth(void **state) {
    hm_world *world = *state;
    hm_body blast = add(world, hm_shape_circle(1), 0, 0, BOSS);
    add(world, hm_shape_circle(1), 6, 0, TARGET);
    hm_body_scale_to(world, blast, (hm_vec2){9, 9}), hm_body_set_scale(world, blast, (hm_vec2){1, 1});
    assert_int_equal(step(world), 0);
    hm_body_scale_to(world, blast, (hm_vec2){9, 9});
    assert_int_equal(step(world), 1);
    assert_near(hm_world_events(world).items->impact.time, 0.5, 1e-3);
    hm_body_scale_to(world, blast, (hm_vec2){0, 0});
    assert_int_equal(step(world), 1);
    assert_int_equal(hm_world_events(world).items->phase, HM_PHASE_END);
    assert_near(hm_world_events(world).items->impact.time, 1, 0);
}

/// A boss that hits, grows and swings in a step, with up to so many allocations. Returns the first failure.
static hm_status play_boss(hm_world *world, test_heap *heap, size_t allocations, hm_event *events) {
    hm_body hull = add(world, hm_shape_circle(5), 0, 0, BOSS), saw = add(world, hm_shape_box(9, 9), 60, 0, BOSS);
    hm_body blast = add(world, hm_shape_circle(1), 0, 90, BOSS);
    add(world, hm_shape_circle(2), 0, 75, TARGET), hm_world_add_rule(world, BOSS, TARGET, 0);
    heap->allocations_left = allocations;
    hm_status first = HM_OK;
    for (int call = 0; call < 3; call++) {
        hm_status status = call == 0   ? hm_body_attach(world, saw, hull, NULL)
                           : call == 1 ? hm_body_scale_to(world, blast, (hm_vec2){20, 20})
                                       : hm_world_step(world);
        if (status != HM_OK) {
            assert_int_equal(hm_body_parent(world, saw).id, call ? hull.id : 0);
            assert_at(world, saw, 60, 0);
            assert_int_equal(bodies_at(world, 60, 0) + bodies_at(world, 0, 85), 1);
            first = status, heap->allocations_left = SIZE_MAX, call--;
        } else if (call == 1) {
            hm_body_move_by(world, hull, (hm_vec2){0, 0}, 3), hm_body_move_by(world, saw, (hm_vec2){30, 0}, 2);
        }
    }
    assert_int_equal(hm_world_events(world).count, 3);
    memcpy(events, hm_world_events(world).items, 3 * sizeof *events);
    return first;
}

static void test_a_failed_allocation_leaves_a_tree_as_it_was(void **state) {
    (void)state;
    hm_event expected[3], events[3];
    hm_status status = HM_OUT_OF_MEMORY;
    for (size_t allocations = SIZE_MAX; allocations + 1 < 2 || status != HM_OK; allocations++) {
        test_heap heap = {.allocations_left = SIZE_MAX};
        hm_world *world = hm_world_create(&(hm_world_def){.allocator = test_allocator(&heap)}, NULL);
        status = play_boss(world, &heap, allocations, allocations == SIZE_MAX ? expected : events);
        assert_true(status == HM_OK ? allocations > 0 : status == HM_OUT_OF_MEMORY);
        for (int i = 0; allocations != SIZE_MAX && i < 3; i++)
            assert_true(events[i].a.id == expected[i].a.id && events[i].impact.time == expected[i].impact.time);
        hm_world_destroy(world);
        assert_int_equal(heap.live_bytes, 0);
    }
}

static hm_body hero_at(hm_world *world, double x, double y, uint64_t layers) {
    hm_body hero = add(world, hm_shape_box(10, 10), x, y - 5.02, HERO);
    hm_character_def def = hm_default_character_def();
    def.mover.filter.layers = layers;
    assert_int_equal(hm_body_set_character(world, hero, &def), HM_OK);
    return hero;
}

static hm_mover stand(hm_world *world, hm_body hero) {
    hm_character_move(world, hero, (hm_vec2){0, 0.5}, 1), step(world);
    hm_mover mover = hm_character_state(world, hero);
    assert_false(mover.stuck);
    return mover;
}

static void test_a_character_rides_a_ferris_wheel(void **state) {
    hm_world *world = *state;
    hm_body wheel = add(world, hm_shape_circle(4), 0, 0, BOSS);
    hm_body car = add_part(world, wheel, hm_shape_box(40, 4), 100, 0, BOSS);
    hm_body hero = hero_at(world, 105, -2, HM_ALL_LAYERS);
    stand(world, hero);
    for (int frame = 0; frame < 100; frame++) {
        hm_body_move_by(world, wheel, (hm_vec2){0, 0}, 0.2), hm_body_move_by(world, car, (hm_vec2){0, 0}, -0.2);
        hm_mover mover = stand(world, hero);
        assert_true(mover.on_floor && mover.floor.body.id == car.id);
        assert_near(mover.pose.position.x - hm_body_pose(world, car).position.x, 5, 0.5);
    }
}

static void test_growth_and_swings_push_a_character(void **state) {
    hm_world *world = *state;
    add(world, hm_shape_box(2000, 10), 0, 5, TARGET);
    hm_body hero = hero_at(world, 20, 0, HM_ALL_LAYERS), wall = add(world, hm_shape_box(2, 60), 0, -30, BOSS);
    hm_body_set_scale(world, wall, (hm_vec2){0, 1}), stand(world, hero);
    hm_body_scale_to(world, wall, (hm_vec2){100, 1});
    assert_near(stand(world, hero).pose.position.x, 105, 0.1);

    // The paddle stays upright, and comes down in an arc whose chord is far overhead.
    hm_body hub = add(world, hm_shape_point(), 150, -100, BOSS),
            paddle = add(world, hm_shape_box(2, 40), 50, -100, BOSS);
    hm_body_destroy(world, wall), hm_body_attach(world, paddle, hub, NULL);
    hm_body_move_by(world, hub, (hm_vec2){0, 0}, -2 * QUARTER_TURN);
    hm_body_move_by(world, paddle, (hm_vec2){0, 0}, 2 * QUARTER_TURN);
    // Its foot clears the hero's head at 71.4 px past the hub.
    assert_near(stand(world, hero).pose.position.x, 150 + 71.4 + 6, 2);
}

static void test_a_characters_sword_follows_its_route(void **state) {
    hm_world *world = *state;
    add(world, hm_shape_box(2000, 10), 0, 5, HERO + 1);
    hm_body hero = hero_at(world, 0, -100, ~HM_LAYER(TARGET));
    hm_body sword = add_part(world, hero, hm_shape_box(20, 2), 12, 0, BOSS);
    hm_body on_route = add(world, hm_shape_circle(2), 200, -5, TARGET);
    add(world, hm_shape_circle(2), 212, -55, TARGET);
    // It lands after 100 px, and slides the other 300.
    hm_character_move(world, hero, (hm_vec2){400, 400}, 1);
    hm_body_move_by(world, sword, (hm_vec2){0, 0}, 0.01);
    assert_int_equal(step(world), 2);
    assert_int_equal(hm_world_events(world).items->b.id, on_route.id);
    hm_mover mover = hm_character_state(world, hero);
    assert_true(mover.on_floor && !mover.stuck);
    assert_at(world, sword, mover.pose.position.x + 12, mover.pose.position.y);
    assert_near(mover.pose.position.x, 400, 0.1);
    hm_character_contact contacts[4];
    assert_int_equal(hm_character_contacts(world, hero, contacts, 4), 1);
    hm_collider early = hm_body_collider_at(world, sword, 0.5);
    assert_near(hm_collider_to_world(&early, (hm_vec2){0, 0}).y, -5, 0.1);
    // Without its route, the last step's motion is the chord.
    hm_body_clear_character(world, hero);
    early = hm_body_collider_at(world, sword, 0.5);
    assert_near(hm_collider_to_world(&early, (hm_vec2){0, 0}).y, -55, 0.1);
}

#define WORLD_TEST(name) cmocka_unit_test_setup_teardown(name, make_world, destroy_world)

int main(void) {
    const struct CMUnitTest tests[] = {WORLD_TEST(test_a_part_lives_in_its_parents_space),
                                       WORLD_TEST(test_attaching_and_detaching_in_place_keep_the_skew),
                                       WORLD_TEST(test_a_tree_ignores_itself),
                                       WORLD_TEST(test_parts_are_hidden_and_destroyed_with_their_parent),
                                       WORLD_TEST(test_refusals_change_nothing),
                                       WORLD_TEST(test_a_matrix_flips_at_once_and_never_spins),
                                       WORLD_TEST(test_setting_the_scale_cancels_growth),
                                       cmocka_unit_test(test_a_failed_allocation_leaves_a_tree_as_it_was),
                                       WORLD_TEST(test_a_character_rides_a_ferris_wheel),
                                       WORLD_TEST(test_growth_and_swings_push_a_character),
                                       WORLD_TEST(test_a_characters_sword_follows_its_route)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
