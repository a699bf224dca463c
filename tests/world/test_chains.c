// Sweeps of parts and growing bodies, against the same chains sampled finely.
#include "rig.h"
#include "support/art.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

enum { MASK_COUNT = 4, SAMPLES = 300 };

static hm_shape random_shape(test_random *random, hm_mask *const *masks) {
    return test_random_body(random, masks, MASK_COUNT, (hm_vec2){0, 0}).shape;
}

static void make_masks(hm_mask **masks, test_random *random) {
    masks[0] = test_mask_saw(40), masks[1] = test_mask_blob(random, 30, 22);
    masks[2] = test_mask_awkward(random, 40), masks[3] = test_mask_solid(50, 3);
}

static void assert_same_place(const hm_collider *got, const test_body *expected) {
    hm_collider wanted = test_collider(expected);
    if (fabs(expected->transform.x_axis.x * expected->transform.y_axis.y -
             expected->transform.x_axis.y * expected->transform.y_axis.x) < 1e-9)
        return;
    for (int i = 0; i < 3; i++) {
        hm_vec2 texel = {i == 1 ? 10 : 0, i == 2 ? 10 : 0};
        hm_vec2 at = hm_collider_to_world(got, texel), expected_at = hm_collider_to_world(&wanted, texel);
        assert_near(hypot(at.x - expected_at.x, at.y - expected_at.y), 0, 2e-3);
    }
}

static void check_poses(const hm_world *world, const rig *r, double time) {
    test_body end = rig_tip_at(r, 1), then = rig_tip_at(r, time);
    hm_collider at_end = hm_body_collider(world, r->bodies[r->count - 1]);
    hm_collider at_time = hm_body_collider_at(world, r->bodies[r->count - 1], time);
    assert_same_place(&at_end, &end), assert_same_place(&at_time, &then);
}

static rig bullet_rig(hm_vec2 from, hm_vec2 to, double radius) {
    return (rig){1, {{from, {1, 1}, 0, 0}}, {{to, {1, 1}, 0, 0}}, hm_shape_circle(radius), {{0}}};
}

/// Returns NULL or the broken promise.
static const char *shoot(const hm_world *world, const rig *target, int layer, hm_vec2 from, hm_vec2 to, float radius,
                         int samples, int *hit_count) {
    const float path[4] = {(float)from.x, (float)from.y, (float)to.x, (float)to.y};
    hm_bullets bullets = {path, path + 1, path + 2, path + 3, .count = 1, .radius = radius};
    hm_hit hit;
    int count = hm_world_cast_bullets(world, &bullets, &(hm_filter){.layers = HM_LAYER(layer)}, &hit, 1);
    rig bullet = bullet_rig((hm_vec2){path[0], path[1]}, (hm_vec2){path[2], path[3]}, radius);
    *hit_count += count;
    return rig_check_sweep(&bullet, target, count ? &hit.impact : NULL, samples);
}

static const char *check_events(const hm_world *world, const rig *a, const rig *b, bool *overlaps, int *hit_count) {
    hm_events events = hm_world_events(world);
    const hm_impact *impact = NULL;
    bool was_overlapping = *overlaps;
    for (int i = 0; i < events.count; i++) {
        const hm_event *event = events.items + i;
        if (*overlaps != (event->phase != HM_PHASE_BEGIN))
            return "the phases are out of order";
        *overlaps = event->phase != HM_PHASE_END;
        impact = event->phase == HM_PHASE_BEGIN ? &event->impact : impact;
    }
    hm_collider one = hm_body_collider(world, a->bodies[a->count - 1]);
    hm_collider two = hm_body_collider(world, b->bodies[b->count - 1]);
    if (*overlaps != hm_overlap(&one, &two))
        return "the events disagree with the end poses";
    if (was_overlapping)
        return events.count == 1 ? NULL : "an overlap did not just stay or end";
    *hit_count += impact && !impact->started_inside;
    return rig_check_sweep(a, b, impact, SAMPLES);
}

static void test_random_chains_keep_the_promise(void **state) {
    (void)state;
    int hits = 0, shots = 0, cases = test_cases(150);
    for (int seed = 0; seed < cases; seed++) {
        test_random random = {(uint64_t)seed};
        hm_mask *masks[MASK_COUNT];
        make_masks(masks, &random);
        hm_world *world = hm_world_create(NULL, NULL);
        hm_world_add_rule(world, 1, 2, 0);
        hm_vec2 center = seed % 4 ? (hm_vec2){0, 0} : (hm_vec2){4e4, -3e4};
        rig rigs[2];
        for (int i = 0; i < 2; i++) {
            hm_shape shape = random_shape(&random, masks);
            rigs[i] = rig_random(&random, shape, (hm_vec2){center.x + 45 * i, center.y});
            rig_add(rigs + i, world, i + 1);
        }
        bool overlaps = false;
        for (int step = 0; step < 8; step++) {
            for (int i = 0; i < 2; i++)
                rig_plan_step(rigs + i, &random), rig_move(rigs + i, world);
            assert_int_equal(hm_world_step(world), HM_OK);
            const char *fault = check_events(world, rigs, rigs + 1, &overlaps, &hits);
            for (int i = 0; i < 2 && !fault; i++) {
                check_poses(world, rigs + i, test_random_real(&random, 0, 1));
                hm_vec2 aim = rig_tip_at(rigs + i, test_random_real(&random, 0, 1)).transform.origin;
                hm_vec2 from = test_random_vec2(&random, -40, 40), to = test_random_vec2(&random, -20, 20);
                fault = shoot(world, rigs + i, i + 1, (hm_vec2){aim.x + from.x, aim.y + from.y},
                              (hm_vec2){aim.x + to.x, aim.y + to.y}, step % 2 ? 0 : 2.5F, SAMPLES, &shots);
            }
            if (fault)
                fail_msg("seed %d, step %d: %s", seed, step, fault);
        }
        hm_world_destroy(world);
        for (int i = 0; i < MASK_COUNT; i++)
            hm_mask_destroy(masks[i]);
    }
    assert_true(hits > cases / 2 && shots > 2 * cases);
}

/// One rig, sampled once, serves a whole volley.
static void test_no_shot_passes_through_a_saw_on_an_arm(void **state) {
    (void)state;
    enum { VOLLEYS = 20, VOLLEY = 5000, MOMENTS = 256 };
    static float paths[VOLLEY][4];
    static hm_hit hits[VOLLEY];
    static hm_collider saws[MOMENTS + 1];
    test_random random = {15};
    hm_mask *saw = test_mask_saw(48);
    hm_world *world = hm_world_create(NULL, NULL);
    rig arm = {.count = 3, .shape = hm_shape_mask(saw, 24, 24)};
    for (int i = 0; i < arm.count; i++)
        arm.from[i] = arm.to[i] = (rig_joint){{i ? 60 : 0, 0}, {1, 1}, 0, 0};
    rig_add(&arm, world, 0);
    int sampled_hits = 0;
    for (int volley = 0; volley < VOLLEYS; volley++) {
        for (int i = 0; i < arm.count; i++)
            arm.from[i] = arm.to[i], arm.to[i].angle += test_random_real(&random, -0.6, 0.6) * (i == 2 ? 4 : 1);
        rig_move(&arm, world);
        assert_int_equal(hm_world_step(world), HM_OK);
        for (int i = 0; i <= MOMENTS; i++) {
            test_body body = rig_tip_at(&arm, (double)i / MOMENTS);
            saws[i] = test_collider(&body);
        }
        for (int i = 0; i < VOLLEY; i++) {
            double time = test_random_real(&random, 0, 1);
            hm_vec2 aim = rig_tip_at(&arm, time).transform.origin, miss = test_random_vec2(&random, -36, 36);
            hm_vec2 speed = test_random_vec2(&random, -400, 400);
            paths[i][0] = (float)(aim.x + miss.x - speed.x * time), paths[i][2] = paths[i][0] + (float)speed.x;
            paths[i][1] = (float)(aim.y + miss.y - speed.y * time), paths[i][3] = paths[i][1] + (float)speed.y;
        }
        hm_bullets bullets = {*paths,        *paths + 1,    *paths + 2,     *paths + 3,
                              sizeof *paths, sizeof *paths, .count = VOLLEY};
        const hm_hit *hit = hits, *end = hits + hm_world_cast_bullets(world, &bullets, NULL, hits, VOLLEY);
        for (int i = 0; i < VOLLEY; i++) {
            const float *path = paths[i];
            double reported = hit < end && hit->index == i ? hit->impact.time : INFINITY, first = INFINITY;
            for (int k = 0; k <= MOMENTS && first > 1; k++) {
                double time = (double)k / MOMENTS;
                hm_collider shot = hm_place(hm_shape_point(), path[0] + ((double)path[2] - path[0]) * time,
                                            path[1] + ((double)path[3] - path[1]) * time, 0);
                first = hm_overlap(&shot, saws + k) ? time : first;
            }
            assert_true(reported <= first);
            sampled_hits += first <= 1;
            if (reported <= 1) {
                test_body body = rig_tip_at(&arm, reported);
                hm_collider then = test_collider(&body);
                hm_collider shot = hm_place(hm_shape_point(), hit->impact.point.x, hit->impact.point.y, 0);
                assert_true(hm_distance(&shot, &then, 1) < 1.0 / 32);
                hit++;
            }
        }
    }
    assert_in_range(sampled_hits, 30000, 90000);
    hm_world_destroy(world), hm_mask_destroy(saw);
}

static hm_body add(hm_world *world, hm_shape shape, double x, double y, int layer) {
    hm_body_def def = hm_default_body_def();
    def.shape = shape, def.pose = hm_pose_at(x, y, 0), def.layer = layer;
    return hm_body_create(world, &def, NULL);
}

static bool is_on_ring(int x, int y, void *context) {
    (void)context;
    return fabs(hypot(x - 31.5, y - 31.5) - 30) < 1.2;
}

static void test_a_shockwave_hits_all_that_it_passes(void **state) {
    (void)state;
    hm_mask *ring = test_mask_from_rule(64, 64, is_on_ring, NULL);
    hm_world *world = hm_world_create(NULL, NULL);
    hm_world_add_rule(world, 0, 1, 0);
    hm_body wave = add(world, hm_shape_mask(ring, 32, 32), 0, 0, 0);
    for (int i = 0; i < 100; i++)
        add(world, hm_shape_point(), (20 + 2.5 * i) * cos(i), (20 + 2.5 * i) * sin(i), 1);
    hm_body_set_scale(world, wave, (hm_vec2){0, 0});
    // Out from nothing, and back to nothing.
    for (int step = 0; step < 2; step++) {
        hm_body_scale_to(world, wave, step ? (hm_vec2){0, 0} : (hm_vec2){10, 10});
        assert_int_equal(hm_world_step(world), HM_OK);
        hm_events events = hm_world_events(world);
        assert_int_equal(events.count, 200);
        for (int i = 0; i < 100; i++) {
            const hm_impact *impact = &events.items[i].impact;
            double distance = hypot(impact->point.x, impact->point.y), scale = 10 * fabs(step - impact->time);
            assert_int_equal(events.items[i].phase, HM_PHASE_BEGIN);
            assert_near(distance / scale, step ? 28.8 : 31.2, 0.8);
            double outward = (impact->normal.x * impact->point.x + impact->normal.y * impact->point.y) / distance;
            assert_true(step ? outward >= 0 : outward <= 0);
        }
    }
    assert_int_equal(hm_world_step(world), HM_OK);
    assert_int_equal(hm_world_events(world).count, 0);
    hm_world_destroy(world), hm_mask_destroy(ring);
}

static void test_growth_from_next_to_nothing_is_swept(void **state) {
    (void)state;
    for (int power = 1; power < 1074; power += 13) {
        hm_world *world = hm_world_create(NULL, NULL);
        hm_world_add_rule(world, 0, 1, 0);
        hm_body blast = add(world, hm_shape_box(20, 20), 0, 0, 0), target = add(world, hm_shape_box(2, 2), 0, 51, 1);
        hm_body_set_scale(world, blast, (hm_vec2){power % 2 ? 1 : ldexp(1, -power), ldexp(1, -power)});
        hm_body_scale_to(world, blast, (hm_vec2){10, 10});
        assert_int_equal(hm_world_step(world), HM_OK);
        assert_near(hm_body_top_event(world, target)->impact.time, 0.5, 0.03);
        hm_world_destroy(world);
    }
}

static void test_sliding_in_exact_contact_is_no_hit(void **state) {
    (void)state;
    hm_mask *floor = test_mask_solid(400, 8);
    for (int turn = 0; turn < 3; turn++) {
        hm_world *world = hm_world_create(NULL, NULL);
        hm_world_add_rule(world, 1, 2, 0);
        hm_body hubs[2] = {add(world, hm_shape_point(), 0, 0, 0), add(world, hm_shape_point(), 0, 0, 0)};
        hm_body deck = add(world, hm_shape_mask(floor, 200, 0), 0, 50, 2);
        hm_body sled = add(world, turn % 2 ? hm_shape_circle(5) : hm_shape_box(10, 10), -100, 45, 1);
        hm_body_attach(world, deck, hubs[0], NULL), hm_body_attach(world, sled, hubs[1], NULL);
        for (int step = 0; step < 4; step++) {
            hm_body_move_by(world, sled, (hm_vec2){40, step == 3 ? 1 : 0}, 0);
            hm_body_scale_to(world, deck, (hm_vec2){1 + 0.1 * step, 1});
            for (int i = 0; i < 2; i++)
                hm_body_move_by(world, hubs[i], (hm_vec2){3, 4}, 0.4 * turn);
            assert_int_equal(hm_world_step(world), HM_OK);
            assert_int_equal(hm_world_events(world).count, step == 3);
        }
        // Pressing in hits at once, with the deck's normal as it then was.
        hm_impact impact = hm_world_events(world).items->impact;
        assert_near(impact.time, 0, 1e-3);
        assert_near(impact.normal.x, sin(1.2 * turn), 1e-3);
        assert_near(impact.normal.y, -cos(1.2 * turn), 1e-3);
        hm_world_destroy(world);
    }
    hm_mask_destroy(floor);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_random_chains_keep_the_promise),
                                       cmocka_unit_test(test_no_shot_passes_through_a_saw_on_an_arm),
                                       cmocka_unit_test(test_a_shockwave_hits_all_that_it_passes),
                                       cmocka_unit_test(test_growth_from_next_to_nothing_is_swept),
                                       cmocka_unit_test(test_sliding_in_exact_contact_is_no_hit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
