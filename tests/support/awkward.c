#include "support/awkward.h"

#include "support/art.h"

#include <hitmask/derive.h>
#include <hitmask/edit.h>

static const double TILT = 0.4;

static bool in_checkerboard(int x, int y, void *context) { return (void)context, (x + y) % 2 == 0; }

/// context is the period of the teeth.
static bool in_comb(int x, int y, void *context) { return y == 0 || x % *(const int *)context == 0; }

/// context is the side.
static bool in_wheel(int x, int y, void *context) {
    double half = *(const int *)context / 2.0, u = x + 0.5 - half, v = y + 0.5 - half;
    return u * u + v * v < (half - 4) * (half - 4);
}

static hm_mask *inverted(hm_mask *mask) {
    hm_mask_invert(mask);
    return mask;
}

/// With its center at (x, y) along the tilted axes, turned further by angle.
static test_body tilted(const hm_mask *mask, double x, double y, double angle) {
    hm_pose pose = hm_pose_at(0, 0, TILT + angle);
    hm_collider frame = hm_place(hm_shape_point(), 0, 0, TILT);
    pose.position = hm_collider_to_world(&frame, (hm_vec2){x, y});
    return test_body_at(hm_shape_mask(mask, hm_mask_width(mask) / 2.0, hm_mask_height(mask) / 2.0), &pose);
}

static test_awkward_pair stacked(const char *name, hm_mask *a, hm_mask *b, double angle, hm_motion motion) {
    test_sweep sweep = {tilted(a, 0, 0, angle), tilted(b, 0, 0, 0), motion, {{0, 0}, 0}};
    return (test_awkward_pair){name, {a, b}, sweep, .overlaps = angle != 0, .hits = true};
}

static test_awkward_pair combs(const char *name, int side, int period) {
    hm_mask *a = test_mask_from_rule(side, side, in_comb, &period);
    hm_mask *b = hm_mask_create_flipped(a, HM_FLIP_Y, NULL, NULL);
    test_sweep sweep = {.a = tilted(a, period / 2.0, -2, 0), .b = tilted(b, 0, 0, 0)};
    sweep.a_motion.shift = tilted(a, 0, -side, 0).transform.origin;
    return (test_awkward_pair){name, {a, b}, sweep, false, false};
}

static test_awkward_pair wheel(const char *name, int side, bool is_in_ring) {
    const double floor_height = 8;
    hm_mask *a = test_mask_from_rule(side, side, in_wheel, &side);
    test_sweep sweep = {.a = tilted(a, 0, 0, 0), .a_motion.turn = is_in_ring ? HM_MAX_TURN / 100 : HM_MAX_TURN};
    hm_collider covered = hm_place(hm_shape_spin_circle(sweep.a.shape), side / 2.0, side / 2.0, 0);
    hm_mask *b = test_mask_solid(side, is_in_ring ? side : (int)floor_height);
    if (is_in_ring)
        hm_mask_carve(b, NULL, &covered, NULL, NULL);
    double clear_of_floor = hm_shape_spin_circle(sweep.a.shape).radius + floor_height / 2 + 1.0 / 64;
    sweep.b = tilted(b, 0, is_in_ring ? 0 : clear_of_floor, 0);
    return (test_awkward_pair){name, {a, b}, sweep, false, false};
}

static hm_mask *checkerboard(int side) { return test_mask_from_rule(side, side, in_checkerboard, NULL); }
static hm_mask *noise(int side) { return test_mask_noise(&(test_random){1}, side, side, 0.5); }

test_awkward_pair test_awkward_pair_create(test_awkward_kind kind, int side) {
    const hm_motion push = {{3, 1}, 0}, twist = {{0, 0}, 0.1};
    switch (kind) {
    case TEST_MESHED_CHECKERBOARDS:
        return stacked("meshed checkerboards", checkerboard(side), inverted(checkerboard(side)), 0, push);
    case TEST_CROSSED_CHECKERBOARDS:
        return stacked("crossed checkerboards", checkerboard(side), checkerboard(side), 0.7, push);
    case TEST_MESHED_NOISE:
        return stacked("meshed noise", noise(side), inverted(noise(side)), 0, twist);
    case TEST_CROSSED_NOISE:
        return stacked("crossed noise", noise(side), noise(side), 0.7, push);
    case TEST_SPRITE_IN_NOISE:
        return stacked("sprite in noise", test_mask_solid(side / 8, side / 8), noise(side), 0.7, push);
    case TEST_LOOSE_COMBS:
        return combs("loose combs", side, 4);
    case TEST_TIGHT_COMBS:
        return combs("tight combs", side, 2);
    case TEST_WHEEL_ON_FLOOR:
        return wheel("wheel on floor", side, false);
    default:
        return wheel("wheel in ring", side, true);
    }
}

void test_awkward_pair_destroy(test_awkward_pair *pair) {
    hm_mask_destroy(pair->masks[0]);
    hm_mask_destroy(pair->masks[1]);
}

hm_mask *test_mask_tunnel(int length) {
    hm_mask *mask = test_mask_noise(&(test_random){2}, length, 2 * TEST_TUNNEL_ROW, 0.5);
    hm_collider tunnel = hm_place(hm_shape_box(length, 1), length / 2.0, TEST_TUNNEL_ROW + 0.5, 0);
    hm_mask_carve(mask, NULL, &tunnel, NULL, NULL);
    hm_mask_set(mask, length - 1, TEST_TUNNEL_ROW, true);
    return mask;
}
