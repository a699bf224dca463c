// A character on terrain that stays still: slopes, steps, walls, ceilings, pits and corridors.
#include "stage.h"

static const hm_vec2 STANDING = {0, GRAVITY};

static double degrees_between(hm_vec2 a, hm_vec2 b) {
    return fabs(atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y)) / DEGREE;
}

static hm_vec2 hill_normal(double degrees) { return (hm_vec2){-sin(degrees * DEGREE), -cos(degrees * DEGREE)}; }

static void drop_onto_hill(stage *s, figure kind, double degrees, double x) {
    stage_add_hill(s, tan(degrees * DEGREE), SOLID_LAYER);
    stage_spawn(s, kind, x, 298 - fmax(x + 8 - 100, 0) * tan(degrees * DEGREE));
    stage_run(s, 0, 16);
}

static void stand(stage *s, figure kind, double degrees) {
    drop_onto_hill(s, kind, degrees, 150.25);
    expect(s, s->mover.on_floor && !s->mover.on_wall && s->mover.floor.body.id == s->props[0].id);
    expect(s, stage_at(s).x == 150.25 && s->mover.velocity.y == 0);
    stage_expect_rest(s, STANDING);
}

static void stands_still_on_slopes(void **state) {
    (void)state;
    STAGE_EACH(stand, 0, 7, 30, 45, 49);
}

static void walk_slope(stage *s, figure kind, double degrees) {
    drop_onto_hill(s, kind, degrees, 80);
    static const double SPEEDS[] = {1.25, -1.25, 7.5, -7.5};
    for (int i = 0; i < 4; i++) {
        for (int frame = 0; frame < 105 / fabs(SPEEDS[i]); frame++) {
            double x = stage_at(s).x;
            stage_run(s, SPEEDS[i], 1);
            expect(s, s->mover.on_floor && !s->mover.on_wall && s->mover.velocity.x == SPEEDS[i]);
            expect(s, stage_at(s).x - x == SPEEDS[i]);
            expect(s, stage_at(s).x < 116 || degrees_between(s->mover.floor.normal, hill_normal(degrees)) < 4.5);
        }
    }
    expect(s, fabs(stage_at(s).y - 300) < stage_slack(s));
}

static void walks_slopes_evenly(void **state) {
    (void)state;
    STAGE_EACH(walk_slope, 5, 33, 45);
}

static void walk_at_the_limit(stage *s, figure kind, double degrees) {
    s->def.max_slope = degrees * DEGREE;
    walk_slope(s, kind, degrees);
}

static void walks_a_slope_of_exactly_max_slope(void **state) {
    (void)state;
    STAGE_EACH(walk_at_the_limit, 15, 30, 50);
}

static void walk_without_steps(stage *s, figure kind, double degrees) {
    s->def.step_height = 0, s->def.snap_distance = 0.5;
    walk_slope(s, kind, degrees);
}

static void needs_no_step_height_for_slopes(void **state) {
    (void)state;
    STAGE_EACH(walk_without_steps, 20, 47);
}

/// Hills that rise at up to 45 degrees.
static bool in_rolling_hills(int x, int y, void *phase) {
    return y >= 60 + 30 * sin(x / 50.0 + *(double *)phase) + 5 * sin(x / 13.0);
}

static void roam(stage *s, figure kind, double phase) {
    stage_add_mask(s, test_mask_from_rule(400, 100, in_rolling_hills, &phase), 0, 0, SOLID_LAYER);
    stage_spawn(s, kind, 20, 20);
    stage_run(s, 0, 30);
    test_random random = {(uint64_t)kind};
    for (int leg = 0; leg < test_cases(2); leg++) {
        while (leg % 2 ? stage_at(s).x > 20 : stage_at(s).x < 380) {
            double x = stage_at(s).x, speed = test_random_real(&random, 0.1, 5) * (leg % 2 ? -1 : 1);
            stage_run(s, speed, 1);
            expect(s, s->mover.on_floor && !s->mover.on_wall && fabs(stage_at(s).x - x - speed) < stage_slack(s) / 2);
        }
    }
}

static void roams_hills_at_any_speed(void **state) {
    (void)state;
    STAGE_EACH(roam, 0, 2);
}

/// Such a depth is still only touching, and a move of just the right length ends there.
static void start_sunk(stage *s, figure kind, double depth) {
    stage_add_block(s, (hm_rect){-20, 0, 60, 10}, true, SOLID_LAYER);
    stage_add_block(s, (hm_rect){0, -60, 10, 60}, true, SOLID_LAYER);
    double x = kind == CIRCLE ? -8 : kind == POINT ? 0 : -5, sunk = depth / 65536;
    static const hm_vec2 WAYS[] = {{-1, 0}, {0, -1}, {-1, -1}};
    for (int i = 0; i < 9; i++) {
        hm_vec2 way = WAYS[i % 3];
        stage_spawn(s, kind, x + (i / 3 != 0) * sunk, (i / 3 != 1) * sunk);
        stage_push(s, way.x, way.y, 1);
        expect(s, hypot(stage_at(s).x - x - way.x, stage_at(s).y - way.y) < stage_slack(s));
    }
}

static void leaves_a_surface_that_it_all_but_overlaps(void **state) {
    (void)state;
    STAGE_EACH(start_sunk, 59, 60.5, 62, 63.5, 65);
}

static void push_at_steep_slope(stage *s, figure kind, double degrees) {
    drop_onto_hill(s, kind, degrees, 80);
    stage_run(s, 1.5, 40);
    expect(s, s->mover.on_floor && s->mover.on_wall && stage_at(s).y > 293 && s->mover.velocity.x == 0);
    expect(s, s->mover.wall.normal.x < -0.6);
    stage_expect_rest(s, (hm_vec2){1.5, GRAVITY});
    // A jump rises 18 px. It must neither go higher for the pushing, nor find a foothold.
    for (int jump = 0; jump < 2; jump++) {
        s->mover.velocity.y = -3;
        for (int frame = 0; frame < 36; frame++) {
            stage_run(s, 1.5, 1);
            expect(s, stage_at(s).y > 293 - 18);
        }
        expect(s, s->mover.on_floor && stage_at(s).y > 293);
    }
}

static void does_not_climb_steep_slopes(void **state) {
    (void)state;
    STAGE_EACH(push_at_steep_slope, 56, 63, 75, 86);
}

static void slide_down(stage *s, figure kind, double degrees) {
    stage_add_hill(s, tan(degrees * DEGREE), SOLID_LAYER);
    stage_spawn(s, kind, 100 + 100 / tan(degrees * DEGREE) - 10, 200);
    for (int frame = 0; frame < 45 && stage_at(s).y < 290; frame++) {
        double y = stage_at(s).y;
        expect(s, !s->mover.on_floor);
        stage_run(s, 0, 1);
        expect(s, stage_at(s).y > y);
        expect(s, !s->mover.on_wall || y > 280 || degrees_between(s->mover.wall.normal, hill_normal(degrees)) < 4.5);
    }
    expect(s, stage_at(s).y >= 290);
    stage_run(s, 0, 10);
    expect(s, s->mover.on_floor);
    stage_expect_rest(s, STANDING);
}

static void slides_down_steep_slopes(void **state) {
    (void)state;
    STAGE_EACH(slide_down, 56, 63, 75, 82);
}

static void slide_down_gentle(stage *s, figure kind, double degrees) {
    s->def.max_slope = 25 * DEGREE;
    drop_onto_hill(s, kind, degrees, 140);
    stage_run(s, 0, 60);
    expect(s, s->mover.on_floor && stage_at(s).y > 295);
    stage_run(s, 1, 60);
    expect(s, s->mover.on_wall && stage_at(s).y > 295);
}

static void honors_a_low_max_slope(void **state) {
    (void)state;
    STAGE_EACH(slide_down_gentle, 33, 45);
}

static void jump(stage *s, figure kind, double speed) {
    drop_onto_hill(s, kind, 30, 150);
    hm_vec2 start = stage_at(s);
    s->mover.velocity.y = -3.25;
    for (int frame = 1; frame <= 4; frame++) {
        stage_run(s, speed, 1);
        expect(s, !s->mover.on_floor && !s->mover.on_wall && s->mover.velocity.y == -3.25 + frame * GRAVITY);
    }
    expect(s, fabs(stage_at(s).y - (start.y - 10.5)) < 0.5 && fabs(stage_at(s).x - (start.x + 4 * speed)) < 0.5);
    stage_run(s, 0, 40);
    expect(s, s->mover.on_floor);
    stage_push(s, 0, -0.25, 1);
    expect(s, !s->mover.on_floor);
}

static void jumps_are_not_snapped_back(void **state) {
    (void)state;
    STAGE_EACH(jump, 0, 3, -3);
}

static bool in_bumpy_wall(int x, int y, void *bump) { return y >= 100 || x >= (y < *(double *)bump ? 39 : 40); }

/// The wall sticks out by a texel from just over the character's head.
static void jump_by_wall(stage *s, figure kind, double height) {
    double bump = 100 - height;
    stage_add_mask(s, test_mask_from_rule(50, 110, in_bumpy_wall, &bump), 0, 0, SOLID_LAYER);
    stage_spawn(s, kind, 25, 99);
    stage_run(s, 2, 10);
    s->mover.velocity.y = -3;
    stage_run(s, 2, 11);
    expect(s, stage_at(s).y < 100 - 15);
}

static void jumps_past_a_bump_in_a_wall(void **state) {
    (void)state;
    STAGE_EACH(jump_by_wall, 12, 16, 17);
}

static void climb_ledge(stage *s, figure kind, double speed) {
    stage_add_block(s, (hm_rect){-20, 100, 240, 10}, true, SOLID_LAYER);
    stage_add_block(s, (hm_rect){30, 96, 190, 4}, true, SOLID_LAYER);
    hm_body high = stage_add_block(s, (hm_rect){60, 91, 160, 5}, speed > 1, SOLID_LAYER);
    stage_spawn(s, kind, 15, 99);
    stage_run(s, 0, 5);
    for (int frame = 0; frame < 52 / speed; frame++) {
        stage_run(s, speed, 1);
        expect(s, s->mover.on_floor);
    }
    expect(s, s->mover.on_wall && s->mover.wall.body.id == high.id && fabs(stage_at(s).y - 96) < stage_slack(s));
    stage_expect_rest(s, (hm_vec2){speed, GRAVITY});
    while (stage_at(s).x > 15) {
        stage_run(s, -speed, 1);
        expect(s, s->mover.on_floor && !s->mover.on_wall);
    }
    expect(s, fabs(stage_at(s).y - 100) < stage_slack(s));
}

static void climbs_steps_up_to_step_height(void **state) {
    (void)state;
    STAGE_EACH(climb_ledge, 0.5, 2, 13);
}

static void leave_cliff(stage *s, figure kind, double snap) {
    s->def.snap_distance = snap;
    stage_add_block(s, (hm_rect){0, 100, 40, 20}, true, SOLID_LAYER);
    stage_add_block(s, (hm_rect){0, 120, 200, 20}, true, SOLID_LAYER);
    stage_spawn(s, kind, 30, 99);
    stage_run(s, 0, 5);
    int airborne = 0;
    for (int frame = 0; frame < 40; frame++) {
        stage_run(s, 1, 1);
        airborne += !s->mover.on_floor;
    }
    expect(s, s->mover.on_floor && fabs(stage_at(s).y - 120) < stage_slack(s));
    expect(s, snap < 20 ? airborne >= 8 : airborne <= (kind == BOX || kind == BOX_MASK || kind == POINT ? 0 : 13));
}

static void falls_off_drops_deeper_than_the_snap(void **state) {
    (void)state;
    STAGE_EACH(leave_cliff, 0, 4, 24);
}

static void slide_top_down(stage *s, figure kind, double degrees) {
    s->def.up = (hm_vec2){0, 0};
    stage_add_hill(s, tan(degrees * DEGREE), SOLID_LAYER);
    hm_vec2 normal = hill_normal(degrees), along = {-normal.y, normal.x};
    hm_vec2 velocity = {along.x - normal.x, along.y - normal.y};
    stage_spawn(s, kind, 100 + 30 * along.x + 12 * normal.x, 300 + 30 * along.y + 12 * normal.y);
    stage_push(s, velocity.x, velocity.y, 14);
    hm_vec2 start = stage_at(s);
    for (int frame = 0; frame < 60; frame++) {
        hm_vec2 from = stage_at(s);
        stage_push(s, velocity.x, velocity.y, 1);
        expect(s, s->mover.on_wall && !s->mover.on_floor && degrees_between(s->mover.wall.normal, normal) < 4.5);
        expect(s, fabs((stage_at(s).x - from.x) * along.x + (stage_at(s).y - from.y) * along.y - 1) < 0.45);
    }
    expect(s, fabs(hypot(stage_at(s).x - start.x, stage_at(s).y - start.y) - 60) < 6);
    stage_push(s, -2 * normal.x, -2 * normal.y, 4);
    stage_expect_rest(s, (hm_vec2){-2 * normal.x, -2 * normal.y});
}

static void slides_along_stepped_walls_top_down(void **state) {
    (void)state;
    STAGE_EACH(slide_top_down, 6, 25, 45, 70, 85);
}

/// With gravity turned over, the hill is a ceiling or an overhang.
static void slide_under(stage *s, figure kind, double degrees) {
    s->def.up = (hm_vec2){0, 1};
    stage_add_hill(s, tan(degrees * DEGREE), SOLID_LAYER);
    stage_spawn(s, kind, 100 + 60 * cos(degrees * DEGREE),
                299 - 60 * sin(degrees * DEGREE) - 8 * tan(degrees * DEGREE));
    stage_push(s, 0, 2, 12);
    int touches = 0; // It may pass along one stair step without a touch.
    for (int frame = 0; frame < 10; frame++) {
        hm_vec2 from = stage_at(s);
        stage_push(s, 0, 3, 1);
        expect(s, !s->mover.on_floor && !(degrees < 50 ? s->mover.on_wall : s->mover.on_ceiling));
        touches += s->mover.on_wall || s->mover.on_ceiling;
        expect(s, hypot(stage_at(s).x - from.x, stage_at(s).y - from.y) > 2 * sin(degrees * DEGREE));
    }
    expect(s, touches >= 9);
}

static void slides_along_stepped_ceilings(void **state) {
    (void)state;
    STAGE_EACH(slide_under, 25, 45, 65);
}

static void bump_head(stage *s, figure kind, double has_texels) {
    hm_body roof = stage_add_block(s, (hm_rect){0, 0, 100, 1}, has_texels != 0, SOLID_LAYER);
    stage_spawn(s, kind, 50, 30);
    s->mover.velocity = (hm_vec2){2, -500};
    stage_step(s);
    expect(s, s->mover.on_ceiling && s->mover.ceiling.body.id == roof.id && s->mover.ceiling.normal.y == 1);
    expect(s, s->mover.velocity.x == 2 && s->mover.velocity.y == 0 && stage_at(s).x == 52);
    expect(s, fabs(s->mover.ceiling.point.y - s->origin.y - 1) < 0.04);
    double gap = s->origin.x == 0 ? 1.0 / 64 : 1.0 / 8;
    expect(s, fabs(stage_clearance(s, s->mover.pose.position, 1) - gap) < 1.0 / 512);
}

static void stops_a_gap_short_of_a_ceiling(void **state) {
    (void)state;
    STAGE_EACH(bump_head, 0, 1);
}

static void cross_seams(stage *s, figure kind, double step) {
    // Tiles of both kinds, and then a corridor of exactly its height, whose floor may be a step up.
    for (int i = 0; i < 12; i++) {
        stage_add_block(s, (hm_rect){i * 8, i < 6 ? 100 : 100 - step, 8, 8}, i % 3 != 0, SOLID_LAYER);
        if (i >= 6)
            stage_add_block(s, (hm_rect){i * 8, (kind == POINT ? 91 : 76) - step, 8, 8}, i % 2 != 0, SOLID_LAYER);
    }
    stage_spawn(s, kind, 10, 99);
    stage_run(s, 0, 5);
    for (int frame = 1; frame <= 50; frame++) {
        stage_run(s, 1.5, 1);
        expect(s, s->mover.on_floor && !s->mover.on_wall && stage_at(s).x == 10 + 1.5 * frame);
    }
    stage_expect_rest(s, STANDING);
}

static void crosses_seams_into_an_exact_corridor(void **state) {
    (void)state;
    STAGE_EACH(cross_seams, 0, 2);
}

static void enter_shaft(stage *s, figure kind, double has_texels) {
    double width = kind == CIRCLE ? 16 : kind == POINT ? 1 : 10;
    s->def.up = (hm_vec2){0, 0};
    stage_add_block(s, (hm_rect){0, 0, 20, 200}, has_texels != 0, SOLID_LAYER);
    stage_add_block(s, (hm_rect){20 + width, 60, 40, 140}, has_texels != 0, SOLID_LAYER);
    stage_spawn(s, kind, 35, 40);
    stage_push(s, -3, 0, 6);
    stage_push(s, 0, 2, 40);
    expect(s, fabs(stage_at(s).y - 120) < 1);
}

static void enters_a_shaft_of_exactly_its_width(void **state) {
    (void)state;
    STAGE_EACH(enter_shaft, 0, 1);
}

typedef struct flight {
    double tread, riser, max_slope;
} flight;

enum { STAIR_COUNT = 12 };

static bool in_flight(int x, int y, void *context) {
    const flight *f = context;
    return y >= 100 - f->riser * (x < 40 ? 0 : fmin(floor((x - 40) / f->tread) + 1, STAIR_COUNT));
}

static void take_stairs(stage *s, figure kind, flight f, bool is_mask) {
    s->def.max_slope = f.max_slope * DEGREE;
    s->def.step_height = s->def.snap_distance = fmax(4, f.riser);
    if (is_mask)
        stage_add_mask(s, test_mask_from_rule(200, 104, in_flight, &f), 0, 0, SOLID_LAYER);
    for (int i = 0; i <= STAIR_COUNT && !is_mask; i++) {
        double left = i ? 40 + (i - 1) * f.tread : 0;
        stage_add_block(s, (hm_rect){left, 100 - i * f.riser, 200 - left, f.riser}, false, SOLID_LAYER);
    }
    stage_spawn(s, kind, 28, 99);
    stage_run(s, 0, 5);
    static const double SPEEDS[] = {0.6875, -0.6875, 2, -2, 11.25, -11.25};
    for (int i = 0; i < 6; i++) {
        for (int frame = 0; frame < (STAIR_COUNT * f.tread + 16) / fabs(SPEEDS[i]); frame++) {
            double x = stage_at(s).x;
            stage_run(s, SPEEDS[i], 1);
            expect(s, s->mover.on_floor && fabs(stage_at(s).x - x - SPEEDS[i]) < stage_slack(s));
        }
        expect(s, fabs(stage_at(s).y - 100 + (i % 2 ? 0 : STAIR_COUNT * f.riser)) < stage_slack(s));
    }
}

static const flight FLIGHTS[] = {{2, 2, 45}, {3, 3, 50}, {4, 4, 50}, {5, 5, 45}, {6, 7, 50},      {2, 3, 60},
                                 {1, 2, 65}, {4, 2, 27}, {7, 4, 30}, {3, 4, 55}, {2.5, 2.875, 50}};

static void take_mask_stairs(stage *s, figure kind, double index) { take_stairs(s, kind, FLIGHTS[(int)index], true); }

static void take_box_stairs(stage *s, figure kind, double index) { take_stairs(s, kind, FLIGHTS[(int)index], false); }

static void walks_up_and_down_stairs(void **state) {
    (void)state;
    STAGE_EACH(take_mask_stairs, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    STAGE_EACH(take_box_stairs, 0, 1, 2, 4, 5, 7, 10);
}

/// Turns a rectangle or a vector by quarter turns about the origin, and from 4 on mirrors it too.
static hm_vec2 turned(hm_vec2 v, int way) {
    v.y *= way >= 4 ? -1 : 1;
    for (int i = 0; i < way % 4; i++)
        v = (hm_vec2){-v.y, v.x};
    return v;
}

static void add_turned_block(stage *s, hm_rect rect, int way, bool has_texels) {
    hm_vec2 a = turned((hm_vec2){rect.x, rect.y}, way);
    hm_vec2 b = turned((hm_vec2){rect.x + rect.width, rect.y + rect.height}, way);
    stage_add_block(s, (hm_rect){fmin(a.x, b.x), fmin(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)}, has_texels,
                    SOLID_LAYER);
}

/// Presses along a wall with an opening that is spare px wider than the character. Returns where its middle ends.
static hm_vec2 pass_opening(stage *s, figure kind, int way, double spare, double speed) {
    double height = kind == POINT ? 0 : 16, width = kind == CIRCLE ? 16 : height * 10 / 16;
    double opening = fmax((way % 2 ? width : height) + spare, 1);
    add_turned_block(s, (hm_rect){0, -60, 90, 60}, way, way % 3 != 0);
    add_turned_block(s, (hm_rect){0, opening, 90, 120}, way, way % 3 != 0);
    hm_vec2 start = turned((hm_vec2){-9, -30.3}, way), velocity = turned((hm_vec2){speed, speed}, way);
    stage_spawn(s, kind, start.x, start.y + height / 2);
    stage_push(s, velocity.x, velocity.y, (int)ceil(70 / speed));
    hm_vec2 end = {stage_at(s).x, stage_at(s).y - height / 2};
    return turned(end, way < 4 ? (4 - way) % 4 : way);
}

static void enter_doorway(stage *s, figure kind, double value) {
    static const double SPEEDS[] = {0.7, 3.1, 6.5, 23};
    int way = (int)value % 8;
    s->def.up = (hm_vec2){0, 0};
    expect(s, pass_opening(s, kind, way, (int)value / 8 % 2, SPEEDS[(int)value / 16]).x > 8);
}

static void enter_side_passage(stage *s, figure kind, double value) {
    // A circle that lands on the sill needs some headroom to roll over it.
    expect(s, pass_opening(s, kind, value > 0 ? 0 : 6, kind == CIRCLE, fabs(value)).x > 8);
}

static void pass_crack(stage *s, figure kind, double speed) {
    s->def.up = (hm_vec2){0, 0};
    bool is_square = kind == BOX || kind == BOX_MASK;
    expect(s, kind == POINT || pass_opening(s, kind, 2, is_square ? -1 : -13, speed).y > 37);
}

static void enters_doorways_that_fit(void **state) {
    (void)state;
    double values[64];
    for (int i = 0; i < 64; i++)
        values[i] = i;
    stage_each(enter_doorway, values, 64);
    STAGE_EACH(enter_side_passage, 1.3, -4, 9, -17);
    STAGE_EACH(pass_crack, 1, 7);
}

static bool in_pit(int x, int y, void *slope) { return 100 - (y + 0.5) < fabs(x + 0.5 - 60) * *(double *)slope; }

static void fall_into_pit(stage *s, figure kind, double degrees) {
    double slope = tan(fabs(degrees) * DEGREE);
    if (degrees > 0) {
        stage_add_mask(s, test_mask_from_rule(120, 110, in_pit, &slope), 0, 0, SOLID_LAYER);
    } else {
        stage_add(s, hm_shape_box(300, 0.25), 60, 100, degrees * DEGREE, SOLID_LAYER);
        stage_add(s, hm_shape_box(300, 0.25), 60, 100, -degrees * DEGREE, SOLID_LAYER);
    }
    stage_spawn(s, kind, 68, 20);
    stage_run(s, 0, 60);
    expect(s, s->mover.on_floor && fabs(stage_at(s).x - 60) < 4.5);
    stage_expect_rest(s, STANDING);
    stage_run(s, -1, 12);
    stage_expect_rest(s, (hm_vec2){-1, GRAVITY});
    s->def.up = (hm_vec2){0, 0};
    stage_push(s, 0.3, 2, 12);
    stage_expect_rest(s, (hm_vec2){0.3, 2});
}

static void rests_in_a_pit(void **state) {
    (void)state;
    STAGE_EACH(fall_into_pit, 57, 65, 76, -60, -75);
}

/// The same hill, turned with gravity, and with texels 3 px wide.
static void walk_turned_hill(stage *s, figure kind, double degrees) {
    hm_vec2 across = {cos(degrees * DEGREE), sin(degrees * DEGREE)}, down = {-across.y, across.x};
    hm_body hill = stage_add_hill(s, 0.6, SOLID_LAYER);
    assert_int_equal(hm_body_teleport(s->world, hill, &(hm_pose){s->origin, degrees * DEGREE, {3, 3}}), HM_OK);
    s->def.up = (hm_vec2){-9.8 * down.x, -9.8 * down.y}, s->def.roughness = 3;
    stage_spawn(s, kind, 280 * across.x + 899 * down.x, 280 * across.y + 899 * down.y);
    s->mover.pose.angle += degrees * DEGREE;
    for (int frame = 0; frame < 50; frame++) {
        stage_push(s, 2 * across.x + 2 * down.x, 2 * across.y + 2 * down.y, 1);
        expect(s, s->mover.on_floor && !s->mover.on_wall);
    }
    expect(s, fabs(stage_at(s).x * across.x + stage_at(s).y * across.y - 380) < 2);
    expect(s, degrees_between(s->mover.floor.normal, hill_normal(31 - degrees)) < 4.5);
}

static void follows_any_up_and_texel_size(void **state) {
    (void)state;
    STAGE_EACH(walk_turned_hill, 0, 90, 180, 37);
}

static void refuses_bad_input(void **state) {
    (void)state;
    stage s;
    stage_open(&s, (hm_vec2){0, 0});
    drop_onto_hill(&s, BOX, 30, 150);
    assert_int_equal(hm_mover_step(NULL, s.world, 1, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mover_step(&s.mover, NULL, 1, NULL), HM_INVALID_ARGUMENT);
    static const double VALUES[] = {NAN, INFINITY, -INFINITY, -1, 0, 5e-324, 1e-9, 1e9, 1e300};
    for (int i = 0; i < 9 * 14; i++) {
        hm_mover mover = s.mover;
        hm_mover_def def = s.def;
        double time_step = 1, value = VALUES[i % 9];
        mover.velocity.x = 3;
        double *fields[] = {&time_step,
                            &def.max_slope,
                            &def.step_height,
                            &def.snap_distance,
                            &def.roughness,
                            &def.max_push,
                            &mover.shape.radius,
                            &def.up.x,
                            &def.up.y,
                            &mover.velocity.x,
                            &mover.velocity.y,
                            &mover.pose.angle,
                            &mover.pose.position.x,
                            &mover.pose.scale.y};
        *fields[i / 9] = value;
        hm_mover before = mover;
        hm_status status = hm_mover_step(&mover, s.world, time_step, &def);
        if (!isfinite(value) || (value < 0 && i / 9 < 7))
            assert_int_equal(status, HM_INVALID_ARGUMENT);
        if (status != HM_OK)
            assert_memory_equal(&mover.pose, &before.pose, sizeof mover.pose);
        else
            assert_true(isfinite(mover.pose.position.x + mover.pose.position.y + mover.velocity.x + mover.velocity.y));
    }
    s.mover.shape = hm_shape_mask(NULL, 0, 0);
    assert_int_equal(hm_mover_step(&s.mover, s.world, 1, NULL), HM_INVALID_ARGUMENT);
    stage_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stands_still_on_slopes),
        cmocka_unit_test(walks_slopes_evenly),
        cmocka_unit_test(walks_a_slope_of_exactly_max_slope),
        cmocka_unit_test(needs_no_step_height_for_slopes),
        cmocka_unit_test(roams_hills_at_any_speed),
        cmocka_unit_test(leaves_a_surface_that_it_all_but_overlaps),
        cmocka_unit_test(does_not_climb_steep_slopes),
        cmocka_unit_test(slides_down_steep_slopes),
        cmocka_unit_test(honors_a_low_max_slope),
        cmocka_unit_test(jumps_are_not_snapped_back),
        cmocka_unit_test(jumps_past_a_bump_in_a_wall),
        cmocka_unit_test(climbs_steps_up_to_step_height),
        cmocka_unit_test(falls_off_drops_deeper_than_the_snap),
        cmocka_unit_test(slides_along_stepped_walls_top_down),
        cmocka_unit_test(slides_along_stepped_ceilings),
        cmocka_unit_test(stops_a_gap_short_of_a_ceiling),
        cmocka_unit_test(crosses_seams_into_an_exact_corridor),
        cmocka_unit_test(enters_a_shaft_of_exactly_its_width),
        cmocka_unit_test(walks_up_and_down_stairs),
        cmocka_unit_test(enters_doorways_that_fit),
        cmocka_unit_test(rests_in_a_pit),
        cmocka_unit_test(follows_any_up_and_texel_size),
        cmocka_unit_test(refuses_bad_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
