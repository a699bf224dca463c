// The world's promises, one small scene at a time.
#include "support/art.h"
#include "support/heap.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

#include <float.h>
#include <string.h>

static const double HALF_TURN = 3.141592653589793;

typedef struct fixture {
    test_heap heap;
    hm_world *world;
} fixture;

/// Layer 0 collides with layer 1, and then with itself.
static hm_world *make_world(fixture *f, int max_events) {
    hm_world_destroy(f->world);
    f->world = hm_world_create(&(hm_world_def){.max_events = max_events, .allocator = test_allocator(&f->heap)}, NULL);
    assert_int_equal(hm_world_add_rule(f->world, 0, 1, 10), HM_OK);
    assert_int_equal(hm_world_add_rule(f->world, 0, 0, 20), HM_OK);
    return f->world;
}

static int set_up(void **state) {
    fixture *f = *state = test_calloc(1, sizeof *f);
    f->heap.allocations_left = SIZE_MAX;
    return 0;
}

static int tear_down(void **state) {
    fixture *f = *state;
    hm_world_destroy(f->world);
    assert_int_equal(f->heap.live_bytes, 0);
    test_free(f);
    return 0;
}

static hm_body add(hm_world *world, hm_shape shape, double x, double y, int layer) {
    hm_body_def def = {.shape = shape, .pose = hm_pose_at(x, y, 0), .layer = layer, .user_data = 100 + layer};
    hm_body body = hm_body_create(world, &def, NULL);
    assert_true(body.id != 0 && body.id < (uint64_t)1 << 53);
    return body;
}

/// Steps, and spells the events: B, S, E for an END at time 1, and e for one at time 0.
static void expect_step(hm_world *world, const char *expected) {
    assert_int_equal(hm_world_step(world), HM_OK);
    hm_events events = hm_world_events(world);
    char spelled[16] = "";
    for (int i = 0; i < events.count && i < 15; i++)
        spelled[i] =
            "BSEe"[events.items[i].phase + (events.items[i].phase == HM_PHASE_END && events.items[i].impact.time == 0)];
    assert_string_equal(spelled, expected);
}

static void move(hm_world *world, hm_body body, double x) {
    assert_int_equal(hm_body_move_to(world, body, (hm_vec2){x, 0}, 0), HM_OK);
}

static void the_table_of_events_holds(void **state) {
    hm_world *world = make_world(*state, 0);
    hm_body wall = add(world, hm_shape_box(10, 10), 0, 0, 1), shot = add(world, hm_shape_circle(1), -26, 0, 0);
    expect_step(world, "");
    move(world, shot, 14);
    expect_step(world, "BE");
    const hm_event *begin = hm_world_events(world).items;
    assert_true(begin->a.id == shot.id && begin->b.id == wall.id && begin->tag == 10 && begin->b_data == 101);
    assert_near(begin->impact.time, 0.5, 1e-3);
    assert_near(begin->impact.normal.x, -1, 1e-9);
    move(world, shot, 0);
    expect_step(world, "B");
    expect_step(world, "S");
    hm_pose away = hm_pose_at(-50, 0, 0);
    hm_body_teleport(world, shot, &away);
    move(world, shot, 50);
    expect_step(world, "eBE");
    move(world, shot, 0);
    expect_step(world, "B");
    move(world, shot, 6);
    expect_step(world, "E");
    hm_body_set_shape(world, shot, hm_shape_circle(2));
    expect_step(world, "B");
    assert_int_equal(hm_body_destroy(world, wall), HM_OK);
    add(world, hm_shape_point(), 900, 0, 5);
    expect_step(world, "e");
    assert_true(hm_world_events(world).items->b.id == wall.id && hm_world_events(world).items->b_data == 101);
    assert_null(hm_body_top_event(world, shot));
}

static void a_rule_that_lapses_between_steps_ends_its_pairs(void **state) {
    hm_world *world = make_world(*state, 0);
    hm_body wall = add(world, hm_shape_box(10, 10), 0, 0, 1), shot = add(world, hm_shape_circle(1), 0, 0, 0);
    hm_body_set_group(world, wall, 7);
    expect_step(world, "B");
    for (int i = 0; i < 2; i++) {
        hm_body body = i ? wall : shot;
        hm_body_set_enabled(world, body, false), hm_body_set_enabled(world, body, true);
        expect_step(world, "eB");
        hm_body_set_layer(world, body, 9), hm_body_set_layer(world, body, i);
        expect_step(world, "eB");
        hm_body_set_layer(world, body, i), hm_body_set_enabled(world, body, true);
        expect_step(world, "S");
    }
    hm_body_set_group(world, shot, 7), hm_body_set_group(world, shot, 0);
    expect_step(world, "eB");
    hm_body_set_group(world, shot, 8), hm_body_set_group(world, shot, 0);
    expect_step(world, "S");
    hm_body_set_group(world, shot, 7), hm_body_set_group(world, wall, 9);
    expect_step(world, "eB");
    hm_body_set_group(world, wall, 3), hm_body_set_group(world, shot, 9);
    expect_step(world, "S");
}

static void only_a_teleport_ends_the_last_motion(void **state) {
    hm_world *world = make_world(*state, 0);
    hm_body blade = add(world, hm_shape_box(60, 2), 0, 0, 1);
    hm_body_move_by(world, blade, (hm_vec2){0, 0}, HALF_TURN / 2);
    expect_step(world, "");
    const float x = 35, y = 35;
    const hm_bullets bullet = {&x, &y, &x, &y, .count = 1};
    hm_hit hit;
    for (int i = 0; i < 4; i++) {
        hm_body_set_shape(world, blade, hm_shape_box(i == 1 ? 120 : 60, 2));
        hm_body_set_scale(world, blade, (hm_vec2){i == 2 ? 0 : i == 3 ? -2 : 1, 1});
        assert_int_equal(hm_world_cast_bullets(world, &bullet, NULL, &hit, 1), i % 2);
        assert_true(hm_body_motion(world, blade).turn == HALF_TURN / 2);
    }
    assert_near(hit.impact.time, 0.487, 0.001);
    hm_pose pose = hm_body_pose(world, blade);
    hm_body_teleport(world, blade, &pose);
    assert_int_equal(hm_world_cast_bullets(world, &bullet, NULL, &hit, 1), 0);
}

/// A wall of two tiles, on each side and in each order, with a shot aimed at their seam.
static void a_seam_between_bodies_has_the_normal_of_their_wall(void **state) {
    hm_mask *tile = test_mask_solid(16, 16);
    for (int i = 0; i < 128; i++) {
        hm_world *world = make_world(*state, 0);
        hm_vec2 normal = i & 1 ? (hm_vec2){0, i & 2 ? 1 : -1} : (hm_vec2){i & 2 ? 1 : -1, 0};
        hm_vec2 along = i & 4 ? (hm_vec2){normal.y, -normal.x} : (hm_vec2){-normal.y, normal.x};
        for (int k = 0; k < 2; k++) {
            double offset = k == (i >> 3 & 1) ? 8 : -8;
            add(world, i >> 4 & 1 ? hm_shape_mask(tile, 8, 8) : hm_shape_box(16, 16), offset * along.x - 8 * normal.x,
                offset * along.y - 8 * normal.y, 1);
        }
        double size = i & 32 ? 4 : 0, lead = 3 + size / 2, speed = i & 64 ? 7 : 8;
        hm_vec2 way = {along.x - normal.x, along.y - normal.y};
        hm_collider shot = hm_place(hm_shape_box(size, size), -lead * way.x, -lead * way.y, 0);
        hm_motion motion = {{speed * way.x, speed * way.y}, 0};
        hm_hit hits[3];
        assert_true(hm_world_sweep(world, &shot, &motion, NULL, hits));
        hm_vec2 from = {-3 * way.x, -3 * way.y}, to = {from.x + motion.shift.x, from.y + motion.shift.y};
        assert_true(hm_world_raycast(world, from, to, NULL, hits + 1));
        const float ends[] = {(float)from.x, (float)from.y, (float)to.x, (float)to.y};
        const hm_bullets bullet = {ends, ends + 1, ends + 2, ends + 3, .count = 1};
        assert_int_equal(hm_world_cast_bullets(world, &bullet, NULL, hits + 2, 1), 1);
        for (int k = 0; k < 3; k++)
            assert_true(hits[k].impact.normal.x == normal.x && hits[k].impact.normal.y == normal.y);
        int count = hm_world_sweep_all(world, &shot, &motion, NULL, hits, 2);
        assert_true(count < 2 || hits[0].impact.time < hits[1].impact.time || hits[0].body.id < hits[1].body.id);
    }
    hm_mask_destroy(tile);
}

static void a_body_at_rest_sees_edits(void **state) {
    fixture *f = *state;
    hm_world *world = make_world(f, 0);
    test_heap mask_heap = {.allocations_left = SIZE_MAX};
    hm_mask *ground = hm_mask_create_empty(900, 300, &(hm_mask_def){.allocator = test_allocator(&mask_heap)}, NULL);
    hm_body terrain = add(world, hm_shape_mask(ground, 0, 0), 0, 0, 1);
    add(world, hm_shape_box(4, 4), 800, 200, 0);
    for (int i = 0; i < 100; i++)
        expect_step(world, "");
    hm_mask_set(ground, 800, 200, true);
    assert_int_equal(hm_world_pick(world, (hm_vec2){800.5, 200.5}, &(hm_filter){.layers = HM_LAYER(1)}, NULL, 0), 1);
    expect_step(world, "B");
    for (int i = 0; i < 100; i++)
        expect_step(world, "S");
    hm_mask_set(ground, 800, 200, false);
    hm_mask_destroy(ground);
    expect_step(world, "e");
    hm_snapshot *snapshot = hm_snapshot_create(world, NULL);
    hm_body_destroy(world, terrain);
    assert_true(mask_heap.live_bytes > 0);
    hm_snapshot_destroy(snapshot);
    assert_int_equal(mask_heap.live_bytes, 0);
}

static void sleepers_wake_to_their_neighbors(void **state) {
    hm_world *world = make_world(*state, 0);
    hm_body body = add(world, hm_shape_box(10, 10), 0, 0, 0);
    add(world, hm_shape_box(10, 10), 10.5, 0, 1);
    for (int rest = 0; rest < 70; rest++) {
        for (int i = 0; i < rest; i++)
            expect_step(world, "");
        move(world, body, 1);
        expect_step(world, "B");
        move(world, body, 0);
        expect_step(world, "E");
    }
}

static void moves_replace_and_add(void **state) {
    hm_world *world = make_world(*state, 0);
    hm_body body = add(world, hm_shape_box(2, 2), 0, 0, 0);
    hm_body_move_by(world, body, (hm_vec2){99, 99}, 50);
    hm_body_move_to(world, body, (hm_vec2){1, 2}, 6 * HALF_TURN - 0.25);
    assert_true(hm_body_pose(world, body).position.x == 0);
    expect_step(world, "");
    assert_near(hm_body_motion(world, body).turn, -0.25, 1e-12);
    assert_true(hm_body_pose(world, body).angle == 6 * HALF_TURN - 0.25);
    assert_int_equal(hm_body_move_by(world, body, (hm_vec2){1, 0}, 400), HM_OK);
    assert_int_equal(hm_body_move_by(world, body, (hm_vec2){1, 0}, 400), HM_OVER_LIMIT);
    expect_step(world, "");
    assert_true(hm_body_motion(world, body).turn == 400 && hm_body_pose(world, body).position.x == 2);
}

static void bodies_move_from_arrays_all_or_none(void **state) {
    hm_world *world = make_world(*state, 0);
    struct {
        hm_body body;
        float x, y;
    } sprites[2] = {{add(world, hm_shape_point(), 0, 0, 0), 1, 2}, {add(world, hm_shape_point(), 0, 0, 0), 3, NAN}};
    const float angles[2] = {0.5F, 1.5F};
    hm_moves moves = {&sprites->body, &sprites->x, &sprites->y, angles, sizeof *sprites, sizeof *sprites, 0, 2};
    assert_int_equal(hm_world_move_bodies(world, &moves), HM_INVALID_ARGUMENT);
    expect_step(world, "");
    assert_true(hm_body_pose(world, sprites[0].body).position.x == 0);
    for (int i = 4; i < 6; i++, moves.angle = NULL) {
        sprites[1].y = (float)i;
        assert_int_equal(hm_world_move_bodies(world, &moves), HM_OK);
        expect_step(world, "");
        hm_pose pose = hm_body_pose(world, sprites[1].body);
        assert_true(pose.position.x == 3 && pose.position.y == i && pose.angle == 1.5);
    }
    hm_body listed[2];
    hm_body_destroy(world, sprites[0].body);
    assert_int_equal(hm_world_move_bodies(world, &moves), HM_STALE_BODY);
    assert_int_equal(hm_world_bodies(world, listed, 2), 1);
    assert_true(listed[0].id == sprites[1].body.id);
}

static void too_many_events_change_nothing(void **state) {
    hm_world *world = make_world(*state, 2);
    hm_body shot = add(world, hm_shape_circle(1), 0, 0, 0), wall = add(world, hm_shape_box(4, 4), 20, 0, 1);
    add(world, hm_shape_box(4, 4), 0, 0, 1);
    expect_step(world, "B");
    move(world, shot, 500);
    assert_int_equal(hm_world_step(world), HM_OVER_LIMIT);
    assert_int_equal(hm_world_events(world).count, 1);
    assert_int_equal(hm_world_pick(world, (hm_vec2){0, 0}, NULL, NULL, 0), 2);
    hm_body_set_enabled(world, wall, false);
    expect_step(world, "E");
    assert_true(hm_body_pose(world, shot).position.x == 500);
}

static void a_heap_of_bodies_is_refused_before_its_pairs_are_stored(void **state) {
    fixture *f = *state;
    hm_world *world = make_world(f, 1000);
    for (int i = 0; i < 8000; i++)
        add(world, hm_shape_box(4, 4), 0, 0, 0);
    size_t before = f->heap.live_bytes;
    assert_int_equal(hm_world_step(world), HM_OVER_LIMIT);
    assert_true(f->heap.peak_bytes < before + ((size_t)16 << 20));
}

static void steady_steps_and_queries_allocate_nothing(void **state) {
    fixture *f = *state;
    hm_world *world = make_world(f, 0);
    test_random random = {1};
    hm_mask *blob = test_mask_blob(&random, 30, 24);
    hm_body bodies[400];
    for (int i = 0; i < 400; i++)
        bodies[i] = add(world, hm_shape_mask(blob, 15, 12), test_random_real(&random, 0, 600), i * 1.5, i % 2);
    for (int step = 0; step < 200; step++) {
        for (int i = 0; i < 400; i++)
            hm_body_move_by(world, bodies[i], (hm_vec2){(i % 7 - 3) * (step / 20 % 2 - 0.5), 0}, 0.1);
        int reborn = test_random_int(&random, 0, 399);
        hm_body_destroy(world, bodies[reborn]);
        bodies[reborn] = add(world, hm_shape_mask(blob, 15, 12), 300, reborn * 1.5, 0);
        assert_int_equal(hm_world_step(world), HM_OK);
        assert_true(hm_world_raycast(world, (hm_vec2){0, 0}, (hm_vec2){600, 600}, NULL, NULL));
        if (step == 2)
            f->heap.allocations_left = 0;
    }
    hm_mask_destroy(blob);
}

static void bad_arguments_are_refused(void **state) {
    hm_world *world = make_world(*state, 0);
    hm_body body = add(world, hm_shape_box(2, 2), 0, 0, 0), stale = add(world, hm_shape_point(), 0, 0, 0);
    hm_body_destroy(world, stale);
    assert_true(add(world, hm_shape_point(), 9, 9, 0).id != stale.id);
    hm_pose good = hm_pose_at(0, 0, 0), unset = {{0, 0}, 0, {0, 0}}, endless = hm_pose_at(INFINITY, 0, 0);
    const hm_status invalid[] = {hm_world_add_rule(world, 1, 0, 0),
                                 hm_world_add_rule(world, 64, 0, 0),
                                 hm_world_add_rule(NULL, 2, 3, 0),
                                 hm_body_teleport(world, body, &unset),
                                 hm_body_teleport(world, body, &endless),
                                 hm_body_teleport(world, body, NULL),
                                 hm_body_teleport_transform(world, body, &(hm_transform){{NAN, 0}, {0, 1}, {0, 0}}),
                                 hm_body_set_shape(world, body, hm_shape_circle(-1)),
                                 hm_body_set_scale(world, body, (hm_vec2){NAN, 1}),
                                 hm_body_set_layer(world, body, -1),
                                 hm_body_move_to(world, body, good.position, NAN),
                                 hm_body_move_by(world, body, endless.position, 0),
                                 hm_body_destroy(NULL, body),
                                 hm_world_move_bodies(world, NULL),
                                 hm_world_restore(world, NULL),
                                 hm_world_step(NULL)};
    for (size_t i = 0; i < sizeof invalid / sizeof *invalid; i++)
        assert_int_equal(invalid[i], HM_INVALID_ARGUMENT);
    assert_int_equal(hm_body_teleport(world, stale, &good), HM_STALE_BODY);
    assert_int_equal(hm_body_set_enabled(world, (hm_body){UINT64_MAX}, true), HM_STALE_BODY);
    assert_int_equal(hm_body_move_by(world, (hm_body){0}, good.position, 0), HM_STALE_BODY);
    assert_int_equal(hm_body_layer(world, stale), -1);
    hm_error error;
    assert_int_equal(hm_body_create(world, &(hm_body_def){.shape = hm_shape_point()}, &error).id, 0);
    assert_non_null(strstr(error.message, "scale"));
    assert_null(hm_world_create(&(hm_world_def){.worker_count = HM_MAX_WORKERS + 1}, &error));
    assert_false(hm_world_raycast(world, (hm_vec2){NAN, 0}, good.position, NULL, NULL));
    assert_int_equal(hm_world_overlap(world, NULL, NULL, NULL, 9) + hm_world_cast_bullets(world, NULL, NULL, NULL, 9),
                     0);
    expect_step(world, "");
    assert_true(hm_body_pose(world, body).scale.x == 1 && hm_body_motion(world, body).shift.x == 0);
}

static void a_body_comes_back_from_any_finite_place(void **state) {
    hm_world *world = make_world(*state, 0);
    hm_mask *saw = test_mask_saw(32);
    hm_body body = add(world, hm_shape_mask(saw, 16, 16), 0, 0, 0);
    add(world, hm_shape_mask(saw, 16, 16), 0, 0, 1);
    for (int halvings = 0; halvings < DBL_MAX_EXP - 9; halvings += 13) {
        double far = ldexp(halvings % 2 ? -DBL_MAX : DBL_MAX, -halvings);
        move(world, body, far);
        assert_int_equal(hm_world_step(world), HM_OK);
        hm_body_move_by(world, body, (hm_vec2){far, far}, 1);
        assert_int_equal(hm_world_step(world), HM_OK);
        assert_true(hm_world_raycast(world, (hm_vec2){0, 0}, (hm_vec2){1, 1}, NULL, NULL));
        move(world, body, 0);
        expect_step(world, "B");
    }
    hm_mask_destroy(saw);
}

int main(void) {
    struct CMUnitTest tests[] = {cmocka_unit_test(the_table_of_events_holds),
                                 cmocka_unit_test(a_rule_that_lapses_between_steps_ends_its_pairs),
                                 cmocka_unit_test(only_a_teleport_ends_the_last_motion),
                                 cmocka_unit_test(a_seam_between_bodies_has_the_normal_of_their_wall),
                                 cmocka_unit_test(a_body_at_rest_sees_edits),
                                 cmocka_unit_test(sleepers_wake_to_their_neighbors),
                                 cmocka_unit_test(moves_replace_and_add),
                                 cmocka_unit_test(bodies_move_from_arrays_all_or_none),
                                 cmocka_unit_test(too_many_events_change_nothing),
                                 cmocka_unit_test(a_heap_of_bodies_is_refused_before_its_pairs_are_stored),
                                 cmocka_unit_test(steady_steps_and_queries_allocate_nothing),
                                 cmocka_unit_test(bad_arguments_are_refused),
                                 cmocka_unit_test(a_body_comes_back_from_any_finite_place)};
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++)
        tests[i].setup_func = set_up, tests[i].teardown_func = tear_down;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
