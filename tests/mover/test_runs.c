// Seeded runs of random input on random terrain, with the position stored as floats between steps.
#include "stage.h"

#include <hitmask/edit.h>

#include <stdio.h>

enum { WIDTH = 320, HEIGHT = 200, RUN_COUNT = 20, SPELLS = 14, WALL_COUNT = 4 };

typedef struct run {
    stage stage;
    uint64_t seed;
    test_random random;
    hm_mask *terrain;
    hm_body ground;
    double float_step;
    bool has_traffic;
    int frame, hold_count, shake_count, crush_count;
} run;

/// Four slanted walls 1 px thick, of texels or smooth, fence the character in.
static const hm_pose WALLS[WALL_COUNT] = {
    {{160, 190}, 0.06, {1, 1}}, {{20, 100}, 1.7, {1, 1}}, {{160, -40}, 3.2, {1, 1}}, {{300, 100}, -1.5, {1, 1}}};

static bool is_fenced_in(const stage *s) {
    for (int i = 0; i < WALL_COUNT; i++)
        if ((stage_at(s).y - WALLS[i].position.y) * cos(WALLS[i].angle) >
            (stage_at(s).x - WALLS[i].position.x) * sin(WALLS[i].angle))
            return false;
    return true;
}

static void build_terrain(run *r) {
    stage *s = &r->stage;
    r->terrain = test_mask_terrain(&r->random, WIDTH, HEIGHT);
    double angle = test_random_chance(&r->random, 0.25) ? test_random_real(&r->random, -0.3, 0.3) : 0;
    r->ground = stage_add(s, hm_shape_mask(stage_keep(s, r->terrain), 160, 100), 160, 100, angle, SOLID_LAYER);
    hm_shape fence = hm_shape_mask(stage_keep(s, test_mask_solid(400, 1)), 200, 0.5);
    for (int i = 0; i < WALL_COUNT; i++)
        stage_add(s, test_random_chance(&r->random, 0.5) ? fence : hm_shape_box(400, 1), WALLS[i].position.x,
                  WALLS[i].position.y, WALLS[i].angle, SOLID_LAYER);
    for (int i = 0; i < 8; i++) {
        double size = test_random_real(&r->random, 1, 12), x = test_random_int(&r->random, 30, 290);
        double y = test_random_int(&r->random, 50, 180), turn = i % 2 ? test_random_real(&r->random, -3, 3) : 0;
        hm_shape shape = i < 4   ? hm_shape_mask(stage_keep(s, test_mask_awkward(&r->random, 33)), 8, 8)
                         : i < 6 ? hm_shape_box(40, size)
                                 : hm_shape_capsule(10, size);
        stage_add(s, shape, x, y, turn, test_random_chance(&r->random, 0.2) ? ONE_WAY_LAYER : SOLID_LAYER);
    }
}

static void choose_character(run *r) {
    stage *s = &r->stage;
    int kind = test_random_int(&r->random, 0, FIGURE_COUNT);
    stage_spawn(s, (figure)(kind % FIGURE_COUNT), test_random_int(&r->random, 60, 260), -5);
    if (kind == FIGURE_COUNT)
        s->mover.shape = hm_shape_mask(stage_keep(s, test_mask_blob(&r->random, 14, 18)), 6, 9);
    if (test_random_chance(&r->random, 0.25))
        s->mover.pose.angle = test_random_real(&r->random, -3, 3);
    if (test_random_chance(&r->random, 0.25))
        s->def.up = (hm_vec2){0, 0};
    if (test_random_chance(&r->random, 0.3)) {
        s->def.max_slope = test_random_real(&r->random, 20, 70) * DEGREE;
        s->def.step_height = test_random_int(&r->random, 0, 8);
        s->def.snap_distance = test_random_int(&r->random, 0, 8);
    }
}

static void respawn(stage *s) {
    s->mover.pose.position = (hm_vec2){s->origin.x + 160, s->origin.y - 5};
    s->mover.on_floor = false;
}

/// Each loose prop goes to and fro on a line of its own, and some turn as they go.
static void move_props(run *r) {
    stage *s = &r->stage;
    for (int i = 1 + WALL_COUNT; i < s->prop_count; i++) {
        test_random own = {r->seed * MAX_PROPS + (uint64_t)i};
        double sign = r->frame / test_random_int(&own, 10, 30) % 2 ? -1 : 1;
        hm_vec2 shift;
        shift.x = sign * test_random_real(&own, -3, 3);
        shift.y = sign * test_random_real(&own, -1, 2);
        double turn = test_random_chance(&own, 0.3) ? test_random_real(&own, -0.05, 0.05) : 0;
        assert_int_equal(hm_body_move_by(s->world, s->props[i], shift, turn), HM_OK);
    }
    r->frame++;
}

static void play_frame(run *r, hm_vec2 input) {
    stage *s = &r->stage;
    if (r->has_traffic)
        move_props(r);
    bool is_held_up = s->mover.on_floor && hm_body_layer(s->world, s->mover.floor.body) == ONE_WAY_LAYER;
    if (s->def.up.y != 0)
        stage_run(s, input.x, 1);
    else
        stage_push(s, input.x, input.y, 1);
    if (s->mover.stuck) {
        expect(s, stage_count_near(s, 1) + is_held_up >= 2);
        r->crush_count++, respawn(s);
    }
    expect(s, is_fenced_in(s));
}

/// Wherever the reference sees a clear way, the character can take it.
static void expect_free_to_go(run *r) {
    stage trial = r->stage;
    trial.def.filter.layers = HM_LAYER(SOLID_LAYER), trial.mover.on_floor = false;
    double angle = test_random_real(&r->random, 0, 7), length = 2 + 4 * r->float_step;
    hm_vec2 from = trial.mover.pose.position, way = {length * cos(angle), length * sin(angle)};
    // Nothing fits between two samples that are each further from it than from one another.
    double gone = 0;
    while (gone < length) {
        hm_vec2 at = {from.x + way.x * gone / length, from.y + way.y * gone / length};
        double gap = stage_clearance(&trial, at, 1);
        if (gap < 1.0 / 128)
            return;
        gone += gap;
    }
    stage_push(&trial, way.x, way.y, 1);
    hm_vec2 to = trial.mover.pose.position;
    expect(&trial, hypot(to.x - from.x - way.x, to.y - from.y - way.y) <= 2 * r->float_step + 1.0 / 64);
}

/// Left alone, it comes to rest on a floor, and does not hang in the air or shake.
static void expect_to_settle(run *r) {
    stage *s = &r->stage;
    for (int frame = 0, standing = 0; standing < 3; frame++) {
        expect(s, frame < 400);
        play_frame(r, (hm_vec2){0, 0});
        standing = s->mover.on_floor ? standing + 1 : 0;
    }
    stage_expect_rest(s, (hm_vec2){0, GRAVITY});
}

/// Whether it goes back and forth on one spot under steady input, by however little.
static bool shakes(run *r, hm_vec2 input) {
    stage *s = &r->stage;
    for (int round = 0; round < 4; round++) {
        hm_vec2 start = stage_at(s), last = start;
        double path = 0;
        for (int frame = 0; frame < 12; frame++, last = stage_at(s)) {
            play_frame(r, input);
            path += hypot(stage_at(s).x - last.x, stage_at(s).y - last.y);
        }
        if (path <= 3 * hypot(last.x - start.x, last.y - start.y))
            return false;
    }
    return true;
}

static void change_terrain(run *r) {
    stage *s = &r->stage;
    hm_vec2 at = s->mover.pose.position;
    double x = at.x + test_random_real(&r->random, -14, 14), y = at.y + test_random_real(&r->random, -10, 14);
    hm_collider ground = hm_body_collider(s->world, r->ground);
    hm_collider crater = hm_place(hm_shape_circle(test_random_real(&r->random, 3, 18)), x, y, 0);
    assert_int_equal(hm_mask_carve(r->terrain, &ground, &crater, NULL, NULL), HM_OK);
}

/// A spawn, flipped and in a heap of earth. Far from the fence, the way out does not cross that.
static void bury(run *r) {
    stage *s = &r->stage;
    hm_vec2 at = stage_at(s);
    if (at.x < 80 || at.x > 245 || at.y < 20 || at.y > 135)
        return;
    hm_collider ground = hm_body_collider(s->world, r->ground);
    hm_collider heap = hm_place(hm_shape_circle(4), s->origin.x + at.x + 3, s->origin.y + at.y, 0);
    assert_int_equal(hm_mask_add(r->terrain, &ground, &heap, NULL, NULL), HM_OK);
    s->mover.pose.scale.x *= -1, s->mover.on_floor = false;
    s->may_stick = true;
    stage_push(s, 0, 0, 1);
    s->may_stick = false;
    if (!s->mover.stuck)
        return;
    for (int i = 0; i < 9 * 9; i++) {
        hm_vec2 other = {s->mover.pose.position.x + (i % 9 - 4) * 5, s->mover.pose.position.y + (i - i % 9 - 36) / 1.8};
        expect(s, stage_clearance(s, other, 3) < 3);
    }
    respawn(s);
}

static void play_spell(run *r) {
    stage *s = &r->stage;
    double speed = test_random_chance(&r->random, 0.1) ? 150 : test_random_chance(&r->random, 0.3) ? 8 : 2.5;
    hm_vec2 input;
    input.x = test_random_real(&r->random, -speed, speed);
    input.y = test_random_real(&r->random, -speed, speed * 1.5);
    if (test_random_chance(&r->random, 0.4))
        s->mover.velocity.y = -test_random_real(&r->random, 0, speed + 3);
    for (int frames = test_random_int(&r->random, 1, 30); frames > 0; frames--)
        play_frame(r, input);
    if (r->has_traffic)
        return;
    expect_free_to_go(r);
    if (test_random_chance(&r->random, 0.5))
        r->hold_count++, r->shake_count += shakes(r, input);
    if (s->def.up.y != 0 && test_random_chance(&r->random, 0.3))
        expect_to_settle(r);
    if (test_random_chance(&r->random, 0.5))
        change_terrain(r);
    else if (test_random_chance(&r->random, 0.3))
        bury(r);
}

static void play_run(run *r, hm_vec2 origin, int seed) {
    r->seed = (uint64_t)seed, r->random = (test_random){r->seed};
    stage_open(&r->stage, origin);
    snprintf(r->stage.label, sizeof r->stage.label, "seed %d", seed);
    r->stage.may_stick = r->has_traffic;
    build_terrain(r);
    choose_character(r);
    for (int spell = 0; spell < SPELLS; spell++)
        play_spell(r);
    stage_close(&r->stage);
}

/// Returns how many held inputs made it shake.
static int play_runs(hm_vec2 origin, double float_step, int count) {
    run r = {.float_step = float_step};
    for (int seed = 1; seed <= test_cases(count); seed++)
        play_run(&r, origin, seed);
    print_message("%d of %d held inputs shook\n", r.shake_count, r.hold_count);
    return r.shake_count;
}

static void runs_near_the_origin(void **state) {
    (void)state;
    assert_int_equal(play_runs((hm_vec2){0, 0}, 0x1p-15, RUN_COUNT), 0);
}

static void runs_a_million_px_away(void **state) {
    (void)state;
    assert_int_equal(play_runs((hm_vec2){1000000.3, -1000000}, 1.0 / 16, RUN_COUNT), 0);
}

static void runs_where_floats_are_whole_numbers(void **state) {
    (void)state;
    assert_int_equal(play_runs((hm_vec2){-16000000, 16000000.5}, 1, RUN_COUNT / 4), 0);
}

/// Each ends a fall in a crevice: under a slanted plank, on a steep face, or narrower than a float step.
static void comes_to_rest_in_awkward_places(void **state) {
    (void)state;
    static const int NEAR_SEEDS[] = {1812, 3063, 3904}, FAR_SEEDS[] = {1812, 1901, 3302};
    for (int i = 0; i < 3; i++) {
        play_run(&(run){.float_step = 0x1p-15}, (hm_vec2){0, 0}, NEAR_SEEDS[i]);
        play_run(&(run){.float_step = 1.0 / 16}, (hm_vec2){1000000.3, -1000000}, FAR_SEEDS[i]);
    }
}

/// In each, steady input would take it round a cycle: sliding over a bump, falling in a wedge, or losing a foothold.
static void does_not_shake_in_crevices(void **state) {
    (void)state;
    static const struct {
        int seed;
        hm_vec2 origin;
        double float_step;
    } CASES[] = {{437, {0, 0}, 0x1p-15},
                 {649, {0, 0}, 0x1p-15},
                 {904, {0, 0}, 0x1p-15},
                 {809, {1000000.3, -1000000}, 1.0 / 16},
                 {158, {-16000000, 16000000.5}, 1}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        run r = {.float_step = CASES[i].float_step};
        play_run(&r, CASES[i].origin, CASES[i].seed);
        assert_int_equal(r.shake_count, 0);
    }
}

/// The shortest way out of the heap leads into a pocket that holds no position of floats.
static void leaves_a_heap_by_a_way_that_floats_can_hold(void **state) {
    (void)state;
    play_run(&(run){.float_step = 1.0 / 16}, (hm_vec2){1000000.3, -1000000}, 204);
}

/// Here two bodies may crush it, and it says so. Otherwise it is outside everything, and on its own side of the fence.
static void runs_among_moving_bodies(void **state) {
    (void)state;
    run r = {.has_traffic = true};
    for (int seed = 1; seed <= test_cases(RUN_COUNT); seed++)
        play_run(&r, seed % 2 ? (hm_vec2){0, 0} : (hm_vec2){-1000000, 1000000}, seed);
    // In these the nearest free place lies beyond the fence.
    play_run(&(run){.has_traffic = true}, (hm_vec2){0, 0}, 3391);
    play_run(&(run){.has_traffic = true}, (hm_vec2){-1000000, 1000000}, 9904);
    print_message("crushed in %d of %d frames\n", r.crush_count, r.frame);
    assert_true(r.crush_count < r.frame / 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_near_the_origin),
        cmocka_unit_test(runs_a_million_px_away),
        cmocka_unit_test(comes_to_rest_in_awkward_places),
        cmocka_unit_test(does_not_shake_in_crevices),
        cmocka_unit_test(leaves_a_heap_by_a_way_that_floats_can_hold),
        cmocka_unit_test(runs_among_moving_bodies),
        cmocka_unit_test(runs_where_floats_are_whole_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
