// Seeded runs among bodies that move, turn, grow and are carved, judged by the reference.
#include "stage.h"

#include "mover/context.h"
#include "world/surroundings.h"
#include "world/world.h"

#include <hitmask/edit.h>

#include <stdio.h>

enum { FRAMES = 150, WALL_COUNT = 4, PROP_COUNT = WALL_COUNT + 7, MAX_WAYPOINTS = 64 };

/// Thin slanted walls round a room of about 120 by 80 px. The first is its floor.
static const hm_pose WALLS[WALL_COUNT] = {
    {{0, 40}, 0.04, {1, 1}}, {{-60, 0}, 1.65, {1, 1}}, {{0, -40}, 3.1, {1, 1}}, {{60, 0}, -1.5, {1, 1}}};

typedef struct run {
    hm_mover_observer observer; ///< First, so that it leads here.
    stage stage;
    test_random random;
    hm_motion habits[PROP_COUNT];
    hm_vec2 input;
    int waypoint_count;
    struct {
        hm_vec2 position;
        double time;
    } waypoints[MAX_WAYPOINTS];
} run;

static void build(run *r, int seed, hm_vec2 origin) {
    *r = (run){.random = {(uint64_t)seed}};
    test_random *random = &r->random;
    stage *s = &r->stage;
    stage_open(s, origin);
    snprintf(s->label, sizeof s->label, "seed %d", seed);
    hm_shape fence = hm_shape_mask(stage_keep(s, test_mask_solid(300, 1)), 150, 0.5);
    for (int i = 0; i < WALL_COUNT; i++)
        stage_add(s, test_random_chance(random, 0.5) ? fence : hm_shape_box(300, 1), WALLS[i].position.x,
                  WALLS[i].position.y, seed % 3 ? WALLS[i].angle : i * 90 * DEGREE, SOLID_LAYER);
    for (int i = WALL_COUNT; i < PROP_COUNT; i++) {
        int width = test_random_int(random, 8, 40), height = test_random_int(random, 8, 24);
        int x = test_random_int(random, -55, 55), y = test_random_int(random, -5, 40);
        hm_shape shape = i % 3 == 0   ? hm_shape_box(width, height / 4.0)
                         : i % 3 == 1 ? hm_shape_mask(stage_keep(s, test_mask_blob(random, width, height)), 4, 4)
                                      : hm_shape_capsule(width, height / 4.0);
        double angle = test_random_chance(random, 0.3) ? test_random_real(random, -3, 3) : 0;
        stage_add(s, shape, x, y, angle, test_random_chance(random, 0.15) ? ONE_WAY_LAYER : SOLID_LAYER);
    }
    stage_spawn(s, (figure)(seed % POINT), 0, -20);
    if (seed % 7 == 0)
        s->def.up = (hm_vec2){0, 0};
}

/// Each prop keeps a motion for a while, and so does the side wall, slowly. Then drift is added to every body's.
static void move_bodies(run *r, hm_vec2 drift) {
    test_random *random = &r->random;
    stage *s = &r->stage;
    for (int i = 0; i < PROP_COUNT; i++) {
        hm_motion *habit = r->habits + i;
        if ((i == 1 || i >= WALL_COUNT) && test_random_chance(random, 0.06)) {
            habit->shift.x = test_random_int(random, -12, 12) / (i == 1 ? 32.0 : 4.0);
            habit->shift.y = test_random_int(random, -8, 8) / 8.0;
            habit->turn = i != 1 && test_random_chance(random, 0.3) ? test_random_real(random, -0.08, 0.08) : 0;
        }
        hm_vec2 position = hm_body_pose(s->world, s->props[i]).position;
        hm_vec2 center = hm_body_pose(s->world, s->props[0]).position;
        if (fabs(position.x + habit->shift.x - center.x) > 70 || fabs(position.y + habit->shift.y - center.y + 25) > 30)
            habit->shift = hm_neg(habit->shift);
        assert_int_equal(hm_body_move_by(s->world, s->props[i], hm_add(habit->shift, drift), habit->turn), HM_OK);
    }
}

/// Something grows, shrinks, or is carved or added to beside the character.
static void change_something(run *r) {
    test_random *random = &r->random;
    stage *s = &r->stage;
    int prop = test_random_int(random, WALL_COUNT, PROP_COUNT - 1), kind = test_random_int(random, 0, 3);
    double size = test_random_real(random, 0.9, 1.15);
    if (kind == 0) {
        s->mover.pose.scale.y = size;
    } else if (kind == 1 || !s->shapes[prop].mask) {
        assert_int_equal(hm_body_set_scale(s->world, s->props[prop], (hm_vec2){size, size}), HM_OK);
    } else {
        hm_collider placed = hm_body_collider(s->world, s->props[prop]);
        double x = s->mover.pose.position.x + test_random_real(random, -10, 10);
        hm_collider brush = hm_place(hm_shape_circle(4 * size), x, s->mover.pose.position.y + 3, 0);
        assert_int_equal(
            (kind == 2 ? hm_mask_carve : hm_mask_add)((hm_mask *)s->shapes[prop].mask, &placed, &brush, NULL, NULL),
            HM_OK);
    }
}

static void steer(run *r) {
    hm_mover *mover = &r->stage.mover;
    if (test_random_chance(&r->random, 0.05)) {
        r->input.x = test_random_int(&r->random, -3, 3);
        r->input.y = test_random_int(&r->random, -3, 3);
    }
    bool jumps = test_random_chance(&r->random, 0.02) && mover->on_floor;
    mover->velocity = r->input;
    if (r->stage.def.up.y != 0)
        mover->velocity.y = jumps ? -3 : mover->on_floor ? GRAVITY : 2;
}

static void note_waypoint(hm_mover_observer *self, hm_vec2 position, double time) {
    run *r = (run *)self;
    if (r->waypoint_count < MAX_WAYPOINTS) {
        r->waypoints[r->waypoint_count].position = position;
        r->waypoints[r->waypoint_count++].time = time;
    }
}

static void ignore_contact(hm_mover_observer *self, hm_side side, const hm_surface *surface) {
    (void)self, (void)side, (void)surface;
}

/// Has the bodies carry a copy of the character, and samples the way that it went against theirs.
static void expect_carried_clear(run *r) {
    stage *s = &r->stage;
    hm_collider shape = hm_place_pose(s->mover.shape, &(hm_pose){{0, 0}, s->mover.pose.angle, s->mover.pose.scale});
    hm_mover_settings settings;
    assert_true(hm_make_mover_settings(&settings, &shape, s->mover.pose.position, &s->def));
    hm_world_surroundings around = hm_surroundings_in(&s->world->state, s->world->state.step, hm_mover_filter(&s->def));
    hm_mover_context m;
    hm_begin_mover(&m, &s->mover, &settings, &around.base);
    r->observer = (hm_mover_observer){note_waypoint, ignore_contact}, m.observer = &r->observer, r->waypoint_count = 0;
    note_waypoint(&r->observer, m.position, 0);
    hm_carry(&m);
    for (int i = 1; i < r->waypoint_count && !m.is_held; i++) {
        double span = r->waypoints[i].time - r->waypoints[i - 1].time, part = test_random_real(&r->random, 0, 1);
        hm_pose pose = s->mover.pose;
        hm_vec2 from = r->waypoints[i - 1].position;
        pose.position = hm_along(from, hm_sub(r->waypoints[i].position, from), part);
        test_body character = test_body_at(s->mover.shape, &pose);
        for (int k = 0; k < PROP_COUNT && span > 0; k++) {
            double left = 1 - (r->waypoints[i - 1].time + span * part);
            hm_motion motion = hm_body_motion(s->world, s->props[k]);
            hm_pose then = hm_body_pose(s->world, s->props[k]);
            then.position = hm_along(then.position, motion.shift, -left), then.angle -= motion.turn * left;
            test_body prop = test_body_at(s->shapes[k], &then);
            expect(s, hm_body_layer(s->world, s->props[k]) != SOLID_LAYER ||
                          test_judge(&character, &prop) != TEST_OVERLAP);
        }
    }
}

/// Stuck or not, its middle never passes a wall that is at rest. Returns whether it has passed the one that moves.
static bool is_past_moving_wall(const stage *s) {
    hm_collider collider = hm_place_pose(s->mover.shape, &s->mover.pose);
    hm_rect bounds = hm_collider_bounds(&collider);
    bool is_past = false;
    for (int i = 0; i < WALL_COUNT; i++) {
        hm_pose wall = hm_body_pose(s->world, s->props[i]);
        bool is_inside = (bounds.y + bounds.height / 2 - wall.position.y) * cos(wall.angle) <
                         (bounds.x + bounds.width / 2 - wall.position.x) * sin(wall.angle);
        expect(s, is_inside || (i == 1 && s->mover.stuck));
        is_past |= !is_inside;
    }
    return is_past;
}

/// Whether a way brings any of the character's points near a solid body that it was clear of, by sampling both.
static bool may_enter_solid(const stage *s, hm_vec2 way) {
    const double spacing = 0.25;
    test_body character = test_body_at(s->mover.shape, &s->mover.pose);
    for (int i = 0; i < 80 * 80; i++) {
        int column = i % 80 - 40, row = i / 80 - 78;
        hm_vec2 point = hm_add(s->mover.pose.position, hm_v2(column * spacing, row * spacing));
        for (int k = 0; k < PROP_COUNT && test_point_gap(point, &character, 1) < spacing; k++) {
            hm_pose pose = hm_body_pose(s->world, s->props[k]);
            test_body prop = test_body_at(s->shapes[k], &pose);
            double last = test_point_gap(point, &prop, 3);
            for (int step = 1; step <= 8 && last < 3 && hm_body_layer(s->world, s->props[k]) == SOLID_LAYER; step++) {
                double gap = test_point_gap(hm_along(point, way, step / 8.0), &prop, 3);
                if (last > 0 && gap < spacing && gap < last - 1e-9)
                    return true;
                last = gap;
            }
        }
    }
    return false;
}

/// Whether the reference finds a short way from where it is stuck to a place with room to spare.
static bool has_room(const stage *s) {
    for (int i = 0; i < 9 * 9; i++) {
        int column = i % 9 - 4, row = i / 9 - 4;
        hm_vec2 way = {column * 0.5, row * 0.5};
        if (stage_clearance(s, hm_add(s->mover.pose.position, way), 1) >= 0.25 + stage_slack(s) &&
            !may_enter_solid(s, way))
            return true;
    }
    return false;
}

/// Such a body takes away room too, which the reference does not count.
static bool is_on_one_way(const stage *s) {
    hm_collider character = hm_place_pose(s->mover.shape, &s->mover.pose);
    hm_rect bounds = hm_collider_bounds(&character);
    hm_collider foot =
        hm_place(hm_shape_box(bounds.width + 4, 4), bounds.x + bounds.width / 2, bounds.y + bounds.height, 0);
    return s->def.up.y != 0 &&
           hm_world_overlap(s->world, &foot, &(hm_filter){.layers = HM_LAYER(ONE_WAY_LAYER)}, NULL, 0);
}

static void respawn(stage *s) {
    s->mover.pose.position = hm_add(hm_body_pose(s->world, s->props[0]).position, hm_v2(0, -60));
    s->mover.on_floor = s->mover.stuck = false;
    assert_int_equal(hm_mover_step(&s->mover, s->world, 0, &s->def), HM_OK);
}

static void it_keeps_its_side_and_sticks_only_without_room(void **state) {
    (void)state;
    int stuck_count = 0, pushed_count = 0;
    for (int seed = 1; seed <= test_cases(30); seed++) {
        run r;
        build(&r, seed, seed % 4 ? hm_v2(0, 0) : hm_v2(-1000000, 1000000));
        stage *s = &r.stage;
        respawn(s);
        for (int frame = 0, stuck_frames = 0; frame < FRAMES; frame++) {
            if (test_random_chance(&r.random, 0.1))
                change_something(&r);
            move_bodies(&r, hm_v2(0, 0));
            steer(&r);
            assert_int_equal(hm_world_step(s->world), HM_OK);
            expect_carried_clear(&r);
            assert_int_equal(hm_mover_step(&s->mover, s->world, 1, &s->def), HM_OK);
            pushed_count += hm_length(s->mover.carried) > 0;
            stuck_frames = s->mover.stuck ? stuck_frames + 1 : 0;
            if (stuck_frames == 1 && !is_on_one_way(s)) {
                stuck_count++;
                expect(s, !has_room(s));
            }
            if (!s->mover.stuck)
                stage_expect_outside(s);
            if (is_past_moving_wall(s) || stuck_frames == 5)
                respawn(s), stuck_frames = 0;
        }
        stage_close(s);
    }
    print_message("pushed or carried in %d frames, and stuck %d times\n", pushed_count, stuck_count);
    assert_true(pushed_count > test_cases(500) && stuck_count > test_cases(10));
}

/// Galilean invariance. Two runs of one seed differ in a drift of every body. Before each frame the drifting run is set
/// back by that much, so that both end in the same place and round alike.
static void a_drift_of_every_body_changes_nothing_on_a_floor(void **state) {
    (void)state;
    int compared_count = 0;
    for (int seed = 1; seed <= test_cases(30); seed++) {
        run runs[2];
        test_random random = {(uint64_t)seed};
        hm_vec2 drift = {test_random_int(&random, -99, 99) / 4.0, 0};
        drift.y = test_random_int(&random, -99, 99) / 4.0;
        for (int k = 0; k < 2; k++)
            build(runs + k, seed, hm_v2(0, 0));
        stage *still = &runs[0].stage, *drifting = &runs[1].stage;
        for (int frame = 0; frame < FRAMES; frame++) {
            if (still->mover.stuck)
                respawn(still);
            drifting->mover = still->mover;
            drifting->mover.pose.position = hm_sub(still->mover.pose.position, drift);
            for (int i = 0; i < PROP_COUNT; i++) {
                hm_pose pose = hm_body_pose(still->world, still->props[i]);
                pose.position = hm_sub(pose.position, drift);
                assert_int_equal(hm_body_teleport(drifting->world, drifting->props[i], &pose), HM_OK);
            }
            for (int k = 0; k < 2; k++) {
                move_bodies(runs + k, hm_mul(drift, k));
                steer(runs + k);
                assert_int_equal(hm_world_step(runs[k].stage.world), HM_OK);
            }
            bool was_on_floor = still->mover.on_floor;
            for (int k = 0; k < 2; k++)
                assert_int_equal(hm_mover_step(&runs[k].stage.mover, runs[k].stage.world, 1, &still->def), HM_OK);
            if (!was_on_floor || !still->mover.on_floor)
                continue;
            compared_count++;
            const hm_mover *a = &still->mover, *b = &drifting->mover;
            expect(still, !b->stuck && hm_distance_between(hm_add(a->carried, drift), b->carried) < 1e-6);
            // Whether it gets a foothold on a wall can turn on the last bit of its position.
            expect(still, a->on_wall || b->on_wall ||
                              (b->on_floor && hm_distance_between(a->pose.position, b->pose.position) < 0.05));
        }
        stage_close(still), stage_close(drifting);
    }
    assert_true(compared_count > test_cases(1500));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_keeps_its_side_and_sticks_only_without_room),
                                       cmocka_unit_test(a_drift_of_every_body_changes_nothing_on_a_floor)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
