// A character among bodies that move, let it through, or bury it.
#include "stage.h"

#include <hitmask/edit.h>

static const hm_vec2 STANDING = {0, GRAVITY};

static void move_body(stage *s, hm_body body, double x, double y, double turn) {
    assert_int_equal(hm_body_move_by(s->world, body, (hm_vec2){x, y}, turn), HM_OK);
}

static void ride(stage *s, figure kind, double variant) {
    int layer = variant >= 2 ? ONE_WAY_LAYER : SOLID_LAYER;
    hm_body platform = stage_add_block(s, (hm_rect){0, 100, 80, 2}, variant == 1 || variant == 3, layer);
    stage_spawn(s, kind, 30, 99);
    stage_run(s, 0, 5);
    static const hm_vec2 SHIFTS[] = {{2, 0}, {0, -3}, {0, 25}, {-40, -30}, {0.5, 0.25}};
    hm_vec2 expected = {30, 100};
    for (int frame = 0; frame < 30; frame++) {
        hm_vec2 shift = SHIFTS[frame / 6];
        move_body(s, platform, shift.x, shift.y, 0);
        stage_run(s, frame % 2, 1);
        expected = (hm_vec2){expected.x + shift.x + frame % 2, expected.y + shift.y};
        expect(s, s->mover.on_floor && s->mover.floor.body.id == platform.id);
        expect(s, stage_at(s).x == expected.x && fabs(stage_at(s).y - expected.y) < stage_slack(s));
        expect(s, hypot(s->mover.carried.x - shift.x, s->mover.carried.y - shift.y) < 1e-6);
    }
    assert_int_equal(hm_mover_step(&s->mover, s->world, 0, &s->def), HM_OK);
    expect(s, stage_at(s).x == expected.x && s->mover.on_floor);
    assert_int_equal(hm_body_destroy(s->world, platform), HM_OK);
    s->prop_count = 0;
    stage_run(s, 0, 1);
    expect(s, !s->mover.on_floor && s->mover.floor.body.id == 0);
}

static void rides_moving_platforms(void **state) {
    (void)state;
    STAGE_EACH(ride, 0, 1, 2, 3);
}

static void ride_seesaw(stage *s, figure kind, double variant) {
    int layer = variant == 2 ? ONE_WAY_LAYER : SOLID_LAYER;
    hm_body plank = stage_add_block(s, (hm_rect){-100, 0, 200, 4}, variant == 1, layer);
    stage_spawn(s, kind, 70, -1);
    stage_run(s, 0, 5);
    for (int frame = 0; frame < 80; frame++) {
        move_body(s, plank, 0, 0, (frame < 20 || frame >= 60 ? 1.5 : -1.5) * DEGREE);
        stage_run(s, 0, 1);
        expect(s, s->mover.on_floor && !s->mover.on_wall);
        expect(s, fabs(hypot(stage_at(s).x, stage_at(s).y - 2) - 70) < 1.5);
    }
    expect(s, fabs(stage_at(s).x - 70) < 0.5 && fabs(stage_at(s).y) < stage_slack(s));
}

static void rides_turning_platforms(void **state) {
    (void)state;
    STAGE_EACH(ride_seesaw, 0, 1, 2);
}

static void be_pushed(stage *s, figure kind, double speed) {
    stage_add_hill(s, 0.4, SOLID_LAYER);
    hm_body wall = stage_add_block(s, (hm_rect){60, 0, 1, 400}, speed > 1, SOLID_LAYER);
    stage_spawn(s, kind, 70, 299);
    stage_run(s, 0, 5);
    double face = 61, half_width = kind == CIRCLE ? 8 : kind == POINT ? 0 : 5;
    while (face < 130) {
        move_body(s, wall, speed, 0, 0);
        stage_run(s, 0, 1);
        face += speed;
        expect(s, stage_at(s).x >= face + half_width && s->mover.on_floor);
        expect(s, face < 72 || stage_at(s).x < face + half_width + 2.5);
        expect(s, face < 72 || face > 80 || (s->mover.on_wall && s->mover.wall.body.id == wall.id));
    }
}

static void is_pushed_along_the_ground(void **state) {
    (void)state;
    STAGE_EACH(be_pushed, 0.5, 3, 25);
}

static void be_swept(stage *s, figure kind, double degrees) {
    s->def.up = (hm_vec2){0, 0};
    hm_body door = stage_add_block(s, (hm_rect){-150, -1, 300, 2}, true, SOLID_LAYER);
    stage_spawn(s, kind, 40, 30);
    for (int frame = 1; frame <= 90 / degrees; frame++) {
        move_body(s, door, 0, 0, degrees * DEGREE);
        stage_push(s, 0, 0, 1);
        expect(s, stage_at(s).y * cos(frame * degrees * DEGREE) > stage_at(s).x * sin(frame * degrees * DEGREE));
    }
}

static void is_pushed_by_a_turning_door(void **state) {
    (void)state;
    STAGE_EACH(be_swept, 2, 15);
}

static void be_crushed(stage *s, figure kind, double speed) {
    stage_add_block(s, (hm_rect){0, 100, 100, 1}, true, SOLID_LAYER);
    hm_body press = stage_add_block(s, (hm_rect){0, 70, 100, 2}, false, SOLID_LAYER);
    stage_spawn(s, kind, 50, 99);
    stage_run(s, 0, 5);
    s->may_stick = true;
    double bottom = 72, top_of_head = kind == POINT ? 100 : 84;
    while (!s->mover.stuck) {
        expect(s, bottom <= top_of_head + 2 && fabs(stage_at(s).y - 100) < stage_slack(s));
        move_body(s, press, 0, speed, 0);
        stage_run(s, 0, 1);
        bottom += speed;
    }
    expect(s, bottom >= top_of_head && fabs(stage_at(s).y - 100) < stage_slack(s));
}

static void says_when_it_is_crushed(void **state) {
    (void)state;
    STAGE_EACH(be_crushed, 0.75, 45);
}

static void be_lifted_into_a_ceiling(stage *s, figure kind, double speed) {
    hm_body lift = stage_add_block(s, (hm_rect){0, 100, 100, 1}, true, ONE_WAY_LAYER);
    stage_add_block(s, (hm_rect){0, 68, 100, 2}, false, SOLID_LAYER);
    stage_spawn(s, kind, 50, 99);
    stage_run(s, 0, 5);
    s->may_stick = true;
    double top = 100, lowest_top = kind == POINT ? 70 : 86;
    while (!s->mover.stuck) {
        expect(s, top >= lowest_top);
        top -= speed;
        move_body(s, lift, 0, -speed, 0);
        stage_run(s, 0, 1);
    }
    expect(s, top < lowest_top && fabs(stage_at(s).y - lowest_top) < stage_slack(s));
}

static void is_crushed_between_a_one_way_floor_and_a_ceiling(void **state) {
    (void)state;
    STAGE_EACH(be_lifted_into_a_ceiling, 0.875, 9);
}

/// The press is a plate or a block, and goes on down to the floor, stays, and rises again.
static void stay_under_a_press(stage *s, figure kind, double height) {
    if (kind == POINT)
        return; // A plate passes it.
    stage_add_block(s, (hm_rect){0, 100, 100, 1}, true, SOLID_LAYER);
    hm_body press = stage_add_block(s, (hm_rect){0, 80 - height, 100, height}, height != 2, SOLID_LAYER);
    stage_spawn(s, kind, 50, 99);
    stage_run(s, 0, 5);
    s->may_stick = true;
    for (int frame = 0, bottom = 80; frame < 30; frame++) {
        int shift = frame < 10 ? 2 : frame < 20 ? 0 : -2;
        move_body(s, press, 0, shift, 0);
        stage_run(s, 0, 1);
        bottom += shift;
        expect(s, stage_at(s).x == 50 && fabs(stage_at(s).y - 100) < stage_slack(s));
        expect(s, s->mover.stuck == (bottom > 84));
    }
    expect(s, s->mover.on_floor);
}

static void stays_on_its_side_while_it_is_crushed(void **state) {
    (void)state;
    STAGE_EACH(stay_under_a_press, 2, 3, 20, 64);
}

static bool in_cabin(int x, int y, void *wall) { return fmin(fmin(x, 79 - x), fmin(y, 39 - y)) < *(double *)wall; }

/// Its own frame, a ceiling's scale or an edit closes on it, in a cabin that moves or not.
static void be_closed_on(stage *s, figure kind, double variant) {
    if (kind == POINT)
        return; // It has no size to grow.
    int cause = (int)variant % 3;
    double wall = 2, speed = variant >= 3 ? 7 : 0;
    hm_mask *hull = test_mask_from_rule(80, 40, in_cabin, &wall);
    hm_body cabin = stage_add_mask(s, hull, 0, 62, SOLID_LAYER);
    hm_body beam = stage_add_block(s, (hm_rect){0, 80, 80, 2}, true, SOLID_LAYER);
    stage_spawn(s, kind, 40, 99);
    stage_run(s, 0, 5);
    hm_vec2 tall = kind == CAPSULE ? (hm_vec2){2.2, 1} : (hm_vec2){1, kind == CIRCLE ? 1.9 : 2.2};
    hm_collider fill = hm_place(hm_shape_box(80, 80), 40, 20, 0);
    if (cause == 0)
        s->mover.pose.scale = tall;
    else if (cause == 1)
        assert_int_equal(hm_body_set_scale(s->world, beam, (hm_vec2){1, 12}), HM_OK);
    else
        assert_int_equal(hm_mask_add(hull, NULL, &fill, NULL, NULL), HM_OK);
    s->may_stick = true;
    for (int frame = 1; frame <= 10; frame++) {
        move_body(s, cabin, speed, 0, 0), move_body(s, beam, speed, 0, 0);
        stage_run(s, 1, 1);
        expect(s, s->mover.stuck && stage_at(s).x == 40 + frame * speed && fabs(stage_at(s).y - 100) < stage_slack(s));
    }
}

static void is_stuck_whatever_closes_on_it(void **state) {
    (void)state;
    STAGE_EACH(be_closed_on, 0, 1, 2, 3, 4, 5);
}

static void be_walled_in(stage *s, figure kind, double scale) {
    if (kind == POINT)
        return;
    s->def.up = (hm_vec2){0, 0};
    double half = kind == CIRCLE ? 8 : 5;
    hm_body wall = stage_add_block(s, (hm_rect){-half - 3, -100, 2, 200}, true, SOLID_LAYER);
    stage_add_block(s, (hm_rect){half + 0.25, -100, 1, 200}, false, SOLID_LAYER);
    stage_spawn(s, kind, 0, 0);
    stage_push(s, 0, 0, 1);
    assert_int_equal(hm_body_set_scale(s->world, wall, (hm_vec2){scale, 1}), HM_OK);
    s->may_stick = true;
    stage_push(s, 0, 0, 3);
    expect(s, s->mover.stuck && stage_at(s).x == 0);
}

static void does_not_pass_a_wall_that_grows_in_a_top_down_game(void **state) {
    (void)state;
    STAGE_EACH(be_walled_in, 3, 6);
}

static void spawn_across(stage *s, figure kind, double is_pebble) {
    if (kind == POINT)
        return;
    stage_add_block(s, is_pebble != 0 ? (hm_rect){49, 97, 2, 1} : (hm_rect){0, 97, 100, 1}, true, SOLID_LAYER);
    stage_spawn(s, kind, 50, 100);
    assert_int_equal(hm_mover_step(&s->mover, s->world, 0, &s->def), HM_OK);
    expect(s, !s->mover.stuck && s->mover.on_floor && stage_at(s).x == 50 && fabs(stage_at(s).y - 97) < stage_slack(s));
}

static void a_spawn_comes_out_of_one_body_and_finds_its_floor(void **state) {
    (void)state;
    STAGE_EACH(spawn_across, 0, 1);
}

/// It walks from wall to wall and jumps, in one hollow mask or between four bodies that make the same move.
static void ride_in_cabin(stage *s, figure kind, double variant) {
    static const hm_vec2 SHIFTS[] = {{23, -17}, {-9.5, 21}};
    static const hm_rect SIDES[] = {{0, 0, 80, 2}, {0, 38, 80, 2}, {0, 2, 2, 36}, {78, 2, 2, 36}};
    double wall = 2;
    hm_vec2 shift = SHIFTS[(int)variant % 2];
    for (int i = 0; i < 4 && variant < 2; i++)
        stage_add_block(s, SIDES[i], i % 2, SOLID_LAYER);
    if (variant >= 2)
        stage_add_mask(s, test_mask_from_rule(80, 40, in_cabin, &wall), 0, 0, SOLID_LAYER);
    stage_spawn(s, kind, 40, 37);
    stage_run(s, 0, 5);
    double half = kind == CIRCLE ? 8 : kind == POINT ? 0 : 5, x = 40;
    for (int frame = 1; frame <= 90; frame++) {
        for (int i = 0; i < s->prop_count; i++)
            move_body(s, s->props[i], shift.x, shift.y, 0);
        double speed = frame <= 25 ? 2 : -3;
        if (frame > 60 && s->mover.on_floor)
            s->mover.velocity.y = -3;
        stage_run(s, speed, 1);
        hm_vec2 inside = {stage_at(s).x - frame * shift.x, stage_at(s).y - frame * shift.y};
        x = fmin(fmax(x + speed, 2 + half), 78 - half);
        expect(s, frame > 60 || (s->mover.on_floor && fabs(inside.x - x) < stage_slack(s)));
        expect(s, inside.x >= 2 && inside.x <= 78 && inside.y >= 2 && inside.y <= 38);
    }
}

static void a_moving_cabin_is_like_one_at_rest(void **state) {
    (void)state;
    STAGE_EACH(ride_in_cabin, 0, 1, 2, 3);
}

static void be_pushed_uphill(stage *s, figure kind, double slope) {
    stage_add_hill(s, slope, SOLID_LAYER);
    hm_body wall = stage_add_block(s, (hm_rect){78, 0, 2, 400}, false, SOLID_LAYER);
    stage_spawn(s, kind, 90, 299);
    stage_run(s, 0, 5);
    for (int frame = 0; frame < 200; frame++) {
        move_body(s, wall, 0.1875, 0, 0);
        stage_run(s, 0, 1);
    }
    expect(s, stage_at(s).x > 117 && stage_at(s).y < 300 - 15 * slope);
}

static void a_slow_push_up_a_slope_is_no_crush(void **state) {
    (void)state;
    STAGE_EACH(be_pushed_uphill, 0.15, 1, 2.5);
}

/// At 360 steps a second, with a gravity of 200 px a second squared. The plank sinks, or is a ramp that it runs down.
static void drop_slowly(stage *s, figure kind, double variant) {
    double sinking = variant == 1 ? 60.0 / 360 : 0, speed = variant >= 2 ? 120.0 / 360 : 0;
    hm_body plank = variant == 3 ? stage_add_hill(s, 0.4, ONE_WAY_LAYER)
                                 : stage_add(s, hm_shape_box(900, 4), 300, 224, variant == 2 ? -0.3 : 0, ONE_WAY_LAYER);
    stage_spawn(s, kind, 300, 214);
    stage_run(s, 0, 12);
    for (int frame = -20; frame < 200; frame++) {
        s->def.filter.ignore.id = frame == 0 ? plank.id : 0;
        move_body(s, plank, 0, sinking, 0);
        stage_push(s, -speed, s->mover.velocity.y + 200.0 / 360 / 360, 1);
        expect(s, s->mover.on_floor == (frame < 0));
    }
}

static void one_step_without_a_plank_drops_through_it(void **state) {
    (void)state;
    STAGE_EACH(drop_slowly, 0, 1, 2, 3);
}

static void be_left_behind(stage *s, figure kind, double is_by_group) {
    hm_body lift = stage_add_block(s, (hm_rect){0, 100, 80, 8}, true, SOLID_LAYER);
    assert_int_equal(hm_body_set_group(s->world, lift, 5), HM_OK);
    stage_spawn(s, kind, 40, 99);
    stage_run(s, 0, 5);
    s->def.filter = is_by_group != 0 ? (hm_filter){HM_ALL_LAYERS, .group = 5} : (hm_filter){HM_ALL_LAYERS, lift, 0};
    move_body(s, lift, 9, 9, 0);
    stage_run(s, 0, 1);
    expect(s, stage_at(s).x == 40 && s->mover.carried.y == 0 && !s->mover.on_floor);
}

static void a_floor_that_is_left_out_carries_nothing(void **state) {
    (void)state;
    STAGE_EACH(be_left_behind, 0, 1);
}

static void rise_with_growth(stage *s, figure kind, double scale) {
    hm_body floor = stage_add_block(s, (hm_rect){0, 100, 80, 4}, scale > 5, ONE_WAY_LAYER);
    stage_spawn(s, kind, 40, 99);
    stage_run(s, 0, 5);
    assert_int_equal(hm_body_set_scale(s->world, floor, (hm_vec2){1, scale}), HM_OK);
    stage_run(s, 0, 1);
    expect(s, s->mover.on_floor && fabs(stage_at(s).y - (102 - 2 * scale)) < stage_slack(s));
}

static void stays_on_a_one_way_floor_that_grows(void **state) {
    (void)state;
    STAGE_EACH(rise_with_growth, 1.5, 4, 12);
}

static bool in_shelves(int x, int y, void *context) {
    (void)x, (void)context;
    return y % 12 < 2;
}

static void jump_through(stage *s, figure kind, double is_one_body) {
    // Its head is in one shelf while it stands on the next.
    stage_add_block(s, (hm_rect){0, 100, 200, 10}, true, SOLID_LAYER);
    if (is_one_body != 0)
        stage_add_mask(s, test_mask_from_rule(60, 26, in_shelves, NULL), 40, 64, ONE_WAY_LAYER);
    for (int i = 0; i < 3 && is_one_body == 0; i++)
        stage_add_block(s, (hm_rect){40, 64 + 12 * i, 60, 2}, false, ONE_WAY_LAYER);
    stage_spawn(s, kind, 20, 99);
    stage_run(s, 2, 25);
    expect(s, stage_at(s).x == 70);
    for (int shelf = 88; shelf >= 64; shelf -= 12) {
        s->mover.velocity.y = -3;
        for (int frame = 0; frame < 24; frame++) {
            stage_run(s, 0, 1);
            expect(s, !s->mover.on_ceiling && !s->mover.on_wall);
        }
        expect(s, s->mover.on_floor && fabs(stage_at(s).y - shelf) < stage_slack(s));
        stage_expect_rest(s, STANDING);
    }
    s->def.filter.layers = HM_LAYER(SOLID_LAYER);
    stage_run(s, 0, 1);
    s->def.filter.layers = HM_ALL_LAYERS;
    stage_push(s, 0, 500, 1);
    expect(s, s->mover.on_floor && fabs(stage_at(s).y - 76) < stage_slack(s));
}

static void jumps_and_drops_through_one_way_platforms(void **state) {
    (void)state;
    STAGE_EACH(jump_through, 0, 1);
}

static void walk_one_way_ramp(stage *s, figure kind, double slope) {
    stage_add_hill(s, slope, ONE_WAY_LAYER);
    stage_spawn(s, kind, 80, 299);
    stage_run(s, 0, 5);
    for (int frame = 0; frame < 60; frame++) {
        stage_run(s, frame < 40 ? 1.5 : -1.5, 1);
        expect(s, s->mover.on_floor && !s->mover.on_wall);
    }
    s->mover.velocity.y = -2;
    stage_run(s, 4, 30);
    expect(s, s->mover.on_floor && fabs(300 - stage_at(s).y - (stage_at(s).x - 100) * slope) < 10);
}

static void walks_and_lands_on_one_way_slopes(void **state) {
    (void)state;
    STAGE_EACH(walk_one_way_ramp, 0.3, 1);
}

static void be_caught(stage *s, figure kind, double speed) {
    hm_body lift = stage_add_block(s, (hm_rect){0, 100, 80, 1}, true, ONE_WAY_LAYER);
    stage_spawn(s, kind, 40, 90);
    for (int frame = 1; frame <= 10; frame++) {
        move_body(s, lift, 0, -speed, 0);
        stage_run(s, 0, 1);
        expect(s, stage_at(s).y <= 100 - frame * speed);
    }
    expect(s, s->mover.on_floor);
}

static void is_caught_by_a_rising_one_way_platform(void **state) {
    (void)state;
    STAGE_EACH(be_caught, 1, 20);
}

static bool in_wavy_plank(int x, int y, void *context) {
    (void)context;
    return fabs(y - 12 - 9 * sin(x / 20.0)) < 1.5;
}

/// Any tilt makes half of the stair steps overhang.
static hm_body add_wavy_plank(stage *s, double angle, int layer) {
    hm_mask *plank = stage_keep(s, test_mask_from_rule(240, 24, in_wavy_plank, NULL));
    return stage_add(s, hm_shape_mask(plank, 120, 12), 0, 0, angle, layer);
}

static void walk_rocking_plank(stage *s, figure kind, double layer) {
    hm_body plank = add_wavy_plank(s, 0, (int)layer);
    stage_spawn(s, kind, 0, -12);
    stage_run(s, 0, 15);
    for (int frame = 0; frame < 120; frame++) {
        move_body(s, plank, 3 * cos(frame / 5.0), 2 * sin(frame / 7.0), 0.01 * cos(frame / 10.0));
        stage_run(s, frame / 5 % 2 ? 0 : frame < 40 ? 1.75 : -1.75, 1);
        expect(s, s->mover.on_floor && !s->mover.on_wall);
    }
}

static void walks_the_stair_steps_of_a_tilted_platform(void **state) {
    (void)state;
    STAGE_EACH(walk_rocking_plank, SOLID_LAYER, ONE_WAY_LAYER);
}

static void cross_moving_plank(stage *s, figure kind, double angle) {
    hm_body plank = add_wavy_plank(s, angle, ONE_WAY_LAYER);
    test_random random = {(uint64_t)kind};
    stage_spawn(s, kind, 0, 0);
    for (int trial = 0; trial < test_cases(12); trial++) {
        assert_int_equal(hm_body_teleport(s->world, plank, &(hm_pose){s->origin, angle, {1, 1}}), HM_OK);
        s->mover.pose.position = (hm_vec2){s->origin.x + test_random_int(&random, -20, 20), s->origin.y + 20};
        s->mover.on_floor = false;
        for (int frame = 0; frame < 6; frame++) {
            stage_push(s, 1, -7.25, 1);
            expect(s, !s->mover.on_floor && !s->mover.on_wall && !s->mover.on_ceiling);
        }
        double across = test_random_real(&random, -3, 3), rise = test_random_real(&random, 0, 2);
        s->mover.velocity.y = 0;
        for (int frame = 0; frame < 20; frame++) {
            move_body(s, plank, across, -rise, 0);
            stage_run(s, 0, 1);
        }
        expect(s, s->mover.on_floor);
    }
}

static void passes_up_through_a_stepped_one_way_platform_and_is_caught(void **state) {
    (void)state;
    STAGE_EACH(cross_moving_plank, 0, 0.1);
}

static void change_frames(stage *s, figure kind, double depth) {
    stage_add_block(s, (hm_rect){0, 100, 80, 1}, true, ONE_WAY_LAYER);
    stage_spawn(s, kind, 40, 99);
    stage_run(s, 0, 5);
    for (int frame = 0; frame < 6; frame++) {
        *(kind == CAPSULE ? &s->mover.shape.pivot.x : &s->mover.shape.pivot.y) += frame % 2 ? depth : -depth;
        stage_run(s, 0, 1);
        expect(s, s->mover.on_floor && fabs(stage_at(s).y - (frame % 2 ? 100 : 100 - depth)) < stage_slack(s));
    }
}

static void stays_on_a_one_way_platform_when_a_frame_lowers_its_feet(void **state) {
    (void)state;
    STAGE_EACH(change_frames, 0.5, 3);
}

static void leave_corner(stage *s, figure kind, double depth) {
    for (int i = 0; i < 6; i++) {
        stage_add_block(s, (hm_rect){i * 8, 100, 8, 8}, i % 2 != 0, SOLID_LAYER);
        stage_add_block(s, (hm_rect){48, 100 - i * 8, 8, 8}, i % 2 != 0, SOLID_LAYER);
    }
    bool is_square = kind == BOX || kind == BOX_MASK || kind == POINT;
    double x = kind == CIRCLE ? 40 : kind == POINT ? 48 : 43;
    stage_spawn(s, kind, x + depth, 100 + depth);
    stage_push(s, 0, 0, 1);
    expect(s, hypot(stage_at(s).x - x, stage_at(s).y - 100) < (is_square ? 0.1 : 0.5) + stage_slack(s));
}

static void pushes_out_of_several_bodies(void **state) {
    (void)state;
    STAGE_EACH(leave_corner, 0.25, 2.5);
}

static void leave_thin_wall(stage *s, figure kind, double offset) {
    stage_add_block(s, (hm_rect){-1, 0, 2, 92}, true, SOLID_LAYER);
    stage_add_block(s, (hm_rect){-1, 92, 2, 108}, false, SOLID_LAYER);
    stage_spawn(s, kind, offset, 100);
    stage_push(s, 0, 0, 1);
    expect(s, stage_at(s).x * offset > 0 && fabs(stage_at(s).y - 100) < 0.5);
}

static void leaves_a_thin_wall_by_the_near_side(void **state) {
    (void)state;
    STAGE_EACH(leave_thin_wall, 0.75, -0.75);
}

static void fidget(stage *s, figure kind, double slope) {
    stage_add_hill(s, slope, SOLID_LAYER);
    stage_spawn(s, kind, 150, 290 - 60 * slope);
    // Off center, so that a flip moves its foot into the hill.
    *(kind == CAPSULE ? &s->mover.shape.pivot.y : &s->mover.shape.pivot.x) += 1.5;
    stage_run(s, 0, 20);
    for (int frame = 0; frame < 12; frame++) {
        *(kind == CAPSULE ? &s->mover.pose.scale.y : &s->mover.pose.scale.x) *= -1;
        stage_run(s, 0, 1);
        expect(s, s->mover.on_floor && stage_at(s).x == 150);
    }
}

static void does_not_creep_downhill_as_it_flips(void **state) {
    (void)state;
    STAGE_EACH(fidget, 0.3, 0.7, 1);
}

static void meet_head_on(stage *s, figure kind, double speed) {
    if (kind == POINT)
        return; // The other would step over it.
    stage_add_block(s, (hm_rect){-100, 0, 200, 10}, true, SOLID_LAYER);
    stage_spawn(s, kind, -30, -1);
    hm_mover other = hm_mover_at(hm_shape_box(10, 40), s->origin.x + 30, s->origin.y - 21);
    hm_body own = stage_add(s, s->mover.shape, -30, -1, 0, 2),
            others = stage_add(s, other.shape, 30, -21, 0, SOLID_LAYER);
    hm_mover_def others_def = s->def;
    s->def.filter.ignore = own, others_def.filter.ignore = others;
    hm_vec2 met = {0, 0};
    for (int frame = 0; frame < 50; frame++) {
        stage_run(s, speed, 1);
        assert_int_equal(hm_body_teleport(s->world, own, &s->mover.pose), HM_OK);
        other.velocity = (hm_vec2){-speed, other.velocity.y + GRAVITY};
        assert_int_equal(hm_mover_step(&other, s->world, 1, &others_def), HM_OK);
        assert_int_equal(hm_body_teleport(s->world, others, &other.pose), HM_OK);
        met = frame == 40 ? stage_at(s) : met;
    }
    expect(s, s->mover.on_wall && s->mover.wall.body.id == others.id && stage_at(s).x == met.x);
}

static void is_blocked_by_another_character(void **state) {
    (void)state;
    STAGE_EACH(meet_head_on, 1, 7);
}

static void be_buried(stage *s, figure kind, double max_push) {
    stage_add_block(s, (hm_rect){0, 0, 200, 200}, true, SOLID_LAYER);
    stage_spawn(s, kind, 100, 40);
    s->def.max_push = max_push, s->may_stick = true;
    stage_run(s, 0, 1);
    expect(s, s->mover.stuck == (max_push < 40) && stage_at(s).x == 100);
    expect(s, fabs(stage_at(s).y - (s->mover.stuck ? 40 : 0)) < stage_slack(s));
}

static void says_when_there_is_no_way_out(void **state) {
    (void)state;
    STAGE_EACH(be_buried, 0, 32, 39, 41, 1000);
}

static void honors_the_filter(void **state) {
    (void)state;
    stage s;
    stage_open(&s, (hm_vec2){0, 0});
    hm_body own = stage_add_block(&s, (hm_rect){0, 0, 20, 20}, false, 2);
    hm_body ally = stage_add_block(&s, (hm_rect){0, 30, 20, 20}, false, 2);
    stage_add_block(&s, (hm_rect){0, 60, 20, 20}, false, 3);
    hm_body ground = stage_add_block(&s, (hm_rect){0, 90, 20, 20}, false, 2);
    assert_int_equal(hm_body_set_group(s.world, ally, 7), HM_OK);
    s.def.filter = (hm_filter){HM_LAYER(2), own, 7};
    stage_spawn(&s, BOX, 10, 18);
    stage_push(&s, 0, 200, 1);
    expect(&s, s.mover.on_floor && s.mover.floor.body.id == ground.id);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rides_moving_platforms),
        cmocka_unit_test(rides_turning_platforms),
        cmocka_unit_test(is_pushed_along_the_ground),
        cmocka_unit_test(is_pushed_by_a_turning_door),
        cmocka_unit_test(says_when_it_is_crushed),
        cmocka_unit_test(is_crushed_between_a_one_way_floor_and_a_ceiling),
        cmocka_unit_test(stays_on_its_side_while_it_is_crushed),
        cmocka_unit_test(is_stuck_whatever_closes_on_it),
        cmocka_unit_test(does_not_pass_a_wall_that_grows_in_a_top_down_game),
        cmocka_unit_test(a_spawn_comes_out_of_one_body_and_finds_its_floor),
        cmocka_unit_test(a_moving_cabin_is_like_one_at_rest),
        cmocka_unit_test(a_slow_push_up_a_slope_is_no_crush),
        cmocka_unit_test(one_step_without_a_plank_drops_through_it),
        cmocka_unit_test(a_floor_that_is_left_out_carries_nothing),
        cmocka_unit_test(stays_on_a_one_way_floor_that_grows),
        cmocka_unit_test(jumps_and_drops_through_one_way_platforms),
        cmocka_unit_test(walks_and_lands_on_one_way_slopes),
        cmocka_unit_test(is_caught_by_a_rising_one_way_platform),
        cmocka_unit_test(walks_the_stair_steps_of_a_tilted_platform),
        cmocka_unit_test(passes_up_through_a_stepped_one_way_platform_and_is_caught),
        cmocka_unit_test(stays_on_a_one_way_platform_when_a_frame_lowers_its_feet),
        cmocka_unit_test(pushes_out_of_several_bodies),
        cmocka_unit_test(leaves_a_thin_wall_by_the_near_side),
        cmocka_unit_test(does_not_creep_downhill_as_it_flips),
        cmocka_unit_test(is_blocked_by_another_character),
        cmocka_unit_test(says_when_there_is_no_way_out),
        cmocka_unit_test(honors_the_filter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
