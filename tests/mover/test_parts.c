// Characters among parts and growing bodies.
#include "support/art.h"
#include "support/reference.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

enum { SOLID, ONE_WAY, ACTOR, SHAPES = 4 };

static const double GRAVITY = 0.5;

static hm_world *world;
static hm_mask *disc, *plank, *sprite;

static bool is_in_disc(int x, int y, void *context) {
    (void)context;
    return hypot(x - 31.5, y - 31.5) < 32;
}

static int set_up(void **state) {
    (void)state;
    disc = test_mask_from_rule(64, 64, is_in_disc, NULL), plank = test_mask_solid(80, 6),
    sprite = test_mask_solid(8, 12);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    hm_world_destroy(world), hm_mask_destroy(disc), hm_mask_destroy(plank), hm_mask_destroy(sprite);
    return 0;
}

static void restart(void) { hm_world_destroy(world), world = hm_world_create(NULL, NULL); }

static hm_body add(hm_shape shape, double x, double y, int layer) {
    return hm_body_create(world, &(hm_body_def){.shape = shape, .pose = hm_pose_at(x, y, 0), .layer = layer}, NULL);
}

static hm_body add_joint(double x, double y) { return add((hm_shape){.kind = HM_SHAPE_NONE}, x, y, SOLID); }

static hm_body join(hm_body child, hm_body parent) {
    assert_int_equal(hm_body_attach(world, child, parent, NULL), HM_OK);
    return child;
}

/// 12 px high, with its foot at y.
static hm_body add_character(int form, double x, double y) {
    const hm_shape shapes[SHAPES] = {hm_shape_box(8, 12), hm_shape_circle(6), hm_shape_mask(sprite, 4, 6),
                                     hm_shape_box(20, 12)};
    hm_body body = add(shapes[form % SHAPES], x, y - 6.1, ACTOR);
    hm_character_def def = hm_default_character_def();
    def.mover.filter.layers = HM_LAYER(SOLID) | HM_LAYER(ONE_WAY), def.mover.one_way_layers = HM_LAYER(ONE_WAY);
    assert_int_equal(hm_body_set_character(world, body, &def), HM_OK);
    return body;
}

static hm_shape plank_shape(int form) { return form / SHAPES % 2 ? hm_shape_mask(plank, 40, 3) : hm_shape_box(80, 6); }

static void walk(hm_body body, double pace) {
    hm_character_move(world, body, (hm_vec2){pace, hm_character_state(world, body).velocity.y + GRAVITY}, 1);
}

static void turn(hm_body body, double angle) { hm_body_move_by(world, body, (hm_vec2){0, 0}, angle); }

static bool is_in_solid(hm_body body) {
    hm_collider own = hm_body_collider(world, body);
    return hm_world_overlap(world, &own, &(hm_filter){.layers = HM_LAYER(SOLID)}, NULL, 0) > 0;
}

static hm_mover step(hm_body body) {
    assert_int_equal(hm_world_step(world), HM_OK);
    hm_mover mover = hm_character_state(world, body);
    assert_false(mover.stuck);
    assert_false(is_in_solid(body));
    return mover;
}

static void it_rides_a_gondola_round_a_wheel(void **state) {
    (void)state;
    for (int form = 0; form < 8 * SHAPES; form++) {
        restart();
        double speed = form < 4 * SHAPES ? 0.03 : 0.4;
        hm_body hub = add_joint(0, 0), gondola = join(add(plank_shape(form), 100, 0, form / (2 * SHAPES) % 2), hub);
        hm_body rider = add_character(form, 110, -3);
        walk(rider, 0), step(rider);
        for (int frame = 0; frame < 220; frame++) {
            turn(hub, speed), turn(gondola, -speed), walk(rider, 0);
            hm_mover mover = step(rider);
            hm_vec2 seat = hm_body_pose(world, gondola).position;
            assert_true(mover.on_floor && mover.floor.body.id == gondola.id);
            assert_near(mover.pose.position.x - seat.x, 10, 0.1);
            assert_near(mover.pose.position.y - seat.y, -9, 0.1);
        }
    }
}

static void it_rides_a_swinging_arm(void **state) {
    (void)state;
    for (int form = 0; form < 4 * SHAPES; form++) {
        restart();
        hm_body shoulder = add_joint(0, 0), elbow = join(add_joint(50, 0), shoulder);
        hm_body arm = join(add(plank_shape(form), 90, 0, form / (2 * SHAPES)), elbow),
                rider = add_character(form, 90, -3);
        walk(rider, 0), step(rider);
        for (int frame = 0; frame < 200; frame++) {
            turn(shoulder, 0.03 * cos(0.1 * frame)), turn(elbow, -0.02 * cos(0.2 * frame)), walk(rider, 0);
            hm_mover mover = step(rider);
            hm_vec2 seat = hm_body_pose(world, arm).position;
            assert_true(mover.on_floor && mover.floor.body.id == arm.id);
            assert_near(mover.pose.position.x, seat.x, 12);
        }
    }
}

/// The ends of the ram's stroke are both clear of the character, so only its arc can tell.
static void a_ram_that_swings_out_and_back_pushes_it(void **state) {
    (void)state;
    for (int form = 0; form < SHAPES; form++) {
        restart();
        add(hm_shape_box(1000, 10), 0, 5, SOLID);
        hm_body crank = add_joint(0, -10), ram = join(add(hm_shape_box(10, 200), 0, -50, SOLID), crank);
        hm_body body = add_character(form, 30, 0);
        walk(body, 0), step(body);
        turn(crank, 3), turn(ram, -3), walk(body, 0);
        hm_mover mover = step(body);
        hm_collider own = hm_body_collider(world, body);
        assert_near(hm_collider_bounds(&own).x, 45, 1);
        assert_true(mover.on_floor);
    }
}

static void a_growing_body_lifts_it_and_lowers_it(void **state) {
    (void)state;
    for (int form = 0; form < 4 * SHAPES; form++) {
        restart();
        hm_body ball =
            add(form / SHAPES % 2 ? hm_shape_mask(disc, 32, 32) : hm_shape_circle(32), 0, 0, form / (2 * SHAPES));
        hm_body rider = add_character(form, 0, -32);
        walk(rider, 0), step(rider);
        for (int frame = 1; frame < 60; frame++) {
            double scale = 2.5 - 1.5 * cos(0.3 * frame);
            hm_body_scale_to(world, ball, (hm_vec2){scale, scale}), walk(rider, 0);
            hm_mover mover = step(rider);
            assert_true(mover.on_floor);
            assert_near(mover.pose.position.y, -32 * scale - 6, 0.2);
        }
    }
}

static void a_blast_from_nothing_pushes_it_ahead(void **state) {
    (void)state;
    for (int form = 0; form < 2 * SHAPES; form++) {
        restart();
        hm_body blast = add(form / SHAPES ? hm_shape_mask(disc, 32, 32) : hm_shape_circle(32), 0, 0, SOLID);
        hm_body body = add_character(form, 20, 6);
        hm_body_set_scale(world, blast, (hm_vec2){0, 0}), hm_body_scale_to(world, blast, (hm_vec2){5, 5});
        step(body);
        hm_collider own = hm_body_collider(world, body);
        assert_near(hm_collider_bounds(&own).x, 160, 1);
    }
}

static void a_one_way_part_passes_it_going_down_and_lifts_it_coming_up(void **state) {
    (void)state;
    for (int form = 0; form < 2 * SHAPES; form++) {
        restart();
        add(hm_shape_box(1000, 10), 0, 5, SOLID);
        hm_body hub = add_joint(-60, 0), lift = join(add(plank_shape(form), 0, -30, ONE_WAY), hub);
        hm_body body = add_character(form, 0, 0);
        for (int frame = 0; frame < 10; frame++) {
            double angle = frame < 5 ? 0.18 : -0.18;
            turn(hub, angle), turn(lift, -angle), walk(body, 0);
            hm_mover mover = step(body);
            assert_true(mover.on_floor);
            assert_near(mover.pose.position.y, frame < 5 ? -6 : fmin(-6, hm_body_pose(world, lift).position.y - 9),
                        0.1);
        }
    }
}

static void it_stands_on_a_tray_that_another_character_carries(void **state) {
    (void)state;
    for (int form = 0; form < 8 * SHAPES; form++) {
        restart();
        add(hm_shape_box(4000, 10), 0, 5, SOLID);
        // Either may be the earlier body.
        hm_body rider = form < 4 * SHAPES ? add_character(form, 10, -33) : (hm_body){0},
                waiter = add_character(0, 0, 0);
        rider = rider.id ? rider : add_character(form, 10, -33);
        hm_body tray = join(add(plank_shape(form), 0, -30, form / (2 * SHAPES) % 2), waiter);
        for (int frame = 0; frame < 90; frame++) {
            walk(rider, 0), walk(waiter, frame > 3 ? 3 : 0);
            if (frame % 40 == 20)
                hm_character_move(world, waiter, (hm_vec2){3, -7}, 1);
            hm_mover mover = step(rider);
            hm_vec2 seat = hm_body_pose(world, tray).position;
            if (frame > 3 && !(mover.on_floor && fabs(mover.pose.position.x - seat.x - 10) < 0.1 &&
                               fabs(mover.pose.position.y - seat.y + 9) < 0.1))
                fail_msg("form %d, frame %d: %g, %g from the tray", form, frame, mover.pose.position.x - seat.x,
                         mover.pose.position.y - seat.y);
        }
        assert_true(hm_body_pose(world, waiter).position.x > 250);
    }
}

static void it_is_never_inside_a_machine_unless_stuck(void **state) {
    (void)state;
    enum { JOINTS = 6, CAST = 4, FRAMES = 60 };
    int carried = 0, stuck = 0, cases = test_cases(40);
    for (int seed = 0; seed < cases; seed++) {
        test_random random = {(uint64_t)seed};
        restart();
        add(hm_shape_box(4000, 50), 0, 25, SOLID);
        hm_body joints[JOINTS], cast[CAST];
        double speeds[JOINTS];
        for (int i = 0; i < JOINTS; i++) {
            const hm_shape shapes[] = {plank_shape(0), plank_shape(SHAPES), hm_shape_circle(14),
                                       hm_shape_mask(disc, 32, 32)};
            hm_vec2 at = test_random_vec2(&random, -60, 60);
            joints[i] = add(shapes[test_random_int(&random, 0, 3)], at.x, at.y - 50, SOLID);
            speeds[i] = test_random_real(&random, -0.06, 0.06);
            if (i % 3)
                join(joints[i], joints[i - 1]);
        }
        for (int i = 0; i < CAST; i++)
            cast[i] = add_character(i, 40 * i - 60, -150);
        for (int frame = 0; frame < FRAMES; frame++) {
            for (int i = 0; i < JOINTS; i++) {
                double scale = 1 + 0.3 * sin(frame * speeds[i] * 3);
                turn(joints[i], speeds[i]);
                if ((i + seed) % 3 == 0)
                    hm_body_scale_to(world, joints[i], (hm_vec2){scale, seed % 2 ? scale : 1});
            }
            for (int i = 0; i < CAST; i++)
                walk(cast[i], test_random_real(&random, -3, 3));
            assert_int_equal(hm_world_step(world), HM_OK);
            for (int i = 0; i < CAST; i++) {
                hm_mover mover = hm_character_state(world, cast[i]);
                if (!mover.stuck && is_in_solid(cast[i]))
                    fail_msg("seed %d, frame %d: character %d is inside", seed, frame, i);
                carried += mover.carried.x != 0, stuck += mover.stuck;
            }
        }
    }
    assert_true(carried > 20 * cases && stuck < carried / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_rides_a_gondola_round_a_wheel),
                                       cmocka_unit_test(it_rides_a_swinging_arm),
                                       cmocka_unit_test(a_ram_that_swings_out_and_back_pushes_it),
                                       cmocka_unit_test(a_growing_body_lifts_it_and_lowers_it),
                                       cmocka_unit_test(a_blast_from_nothing_pushes_it_ahead),
                                       cmocka_unit_test(a_one_way_part_passes_it_going_down_and_lifts_it_coming_up),
                                       cmocka_unit_test(it_stands_on_a_tray_that_another_character_carries),
                                       cmocka_unit_test(it_is_never_inside_a_machine_unless_stuck)};
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
