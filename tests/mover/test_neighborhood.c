// The neighborhood's lists against the general sweeps, on seeded random levels.
#include "mover/listed_cast.h"
#include "stage.h"
#include "world/surroundings.h"
#include "world/world.h"

#include <hitmask/query.h>

#include <stdio.h>

typedef struct tally {
    int casts, hits, differences, listed, unlisted, samples;
} tally;

static double pick(test_random *random, const double *values, int count) {
    return values[test_random_int(random, 0, count - 1)];
}

/// Whole px half of the time, where edges and corners meet exactly.
static hm_vec2 random_offset(test_random *random, int reach, bool is_whole) {
    double x = test_random_real(random, -reach, reach), y = test_random_real(random, -reach, reach);
    return is_whole ? hm_v2(floor(x), floor(y)) : hm_v2(x, y);
}

static hm_pose random_pose(test_random *random, hm_vec2 position) {
    static const double SCALES[] = {1, 1, 1, 1, 1, 1, 2, 0.5, 3, 0.7};
    hm_pose pose = hm_pose_at(position.x, position.y, test_random_int(random, 0, 3) * 90 * DEGREE);
    pose.angle += test_random_chance(random, 0.05) ? 0.3 : 0;
    pose.scale.x = pose.scale.y = pick(random, SCALES, 10);
    if (test_random_chance(random, 0.2))
        pose.scale.y = pick(random, SCALES, 10);
    pose.scale.x *= test_random_chance(random, 0.3) ? -1 : 1;
    return pose;
}

static hm_shape random_shape(stage *s, test_random *random, int size) {
    int width = test_random_int(random, 4, size), height = test_random_int(random, 4, size);
    switch (test_random_int(random, 0, 5)) {
    case 0:
        return hm_shape_box(width, height);
    case 1:
        return hm_shape_circle(width / 2.0);
    case 2:
        return hm_shape_capsule(width, height / 4.0);
    default:
        return hm_shape_mask(stage_keep(s, test_mask_blob(random, width, height)), width / 2.0, height);
    }
}

static hm_vec2 random_translation(test_random *random, bool is_whole) {
    hm_vec2 v = random_offset(random, test_random_chance(random, 0.1) ? 100 : 12, is_whole);
    int kind = test_random_int(random, 0, 3);
    return kind == 0 ? hm_v2(v.x, 0) : kind == 1 ? hm_v2(0, v.y) : v;
}

static void check_hit(const stage *s, const hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 translation) {
    hm_collider shape = hm_put_at(hit->is_one_way ? &m->settings->foot_shape : &m->settings->shape, hit->position);
    hm_collider point = hm_place(hm_shape_point(), hit->point.x, hit->point.y, 0);
    expect(s, hm_distance(&point, &shape, 1) < 0.02 && hm_distance(&point, hit->collider, 1) < 0.02);
    expect(s, fabs(hm_length(hit->normal) - 1) < 1e-9);
    expect(s, hit->time == 0 || hm_dot(hit->normal, translation) < 0);
}

static double plain_ray_time(const stage *s, hm_vec2 from, hm_vec2 translation) {
    double time = 1;
    for (int i = 0; i < s->world->state.placements.count; i++) {
        hm_impact impact;
        if (hm_raycast(from, hm_add(from, translation), &s->world->state.placements.items[i].collider, &impact))
            time = fmin(time, impact.time);
    }
    return time;
}

/// Each cast starts where the last one ended, so many start in contact.
static void compare_casts(const stage *s, test_random *random, const hm_mover_context *general, bool is_whole,
                          tally *t) {
    static hm_neighborhood n;
    hm_mover_context fast = *general;
    expect(s, hm_gather_neighborhood(&n, &fast, random_translation(random, is_whole), false));
    fast.neighborhood = &n;
    t->unlisted += n.unlisted_count, t->listed += n.neighbor_count - n.unlisted_count;
    hm_vec2 from = general->position;
    for (int i = 0; i < 24; i++) {
        hm_vec2 translation = random_translation(random, is_whole), end = hm_add(from, translation), advanced = from;
        hm_candidate found, wanted;
        expect(s, hm_overlaps_solid(&fast, end, &found) == hm_overlaps_solid(general, end, &wanted));
        expect(s, found.body.id == wanted.body.id);
        hm_cast_hit hit = hm_shape_cast(&fast, from, translation), plain = hm_shape_cast(general, from, translation);
        expect(s, hm_advance(&fast, &advanced, translation) == (hit.collider != NULL));
        expect(s, hm_equals(advanced, hit.position) && !hm_overlaps_solid(general, hit.position, NULL));
        hm_vec2 eye = hm_add(from, random_offset(random, 8, is_whole));
        expect(s, fabs(hm_ray_cast(&fast, eye, translation) - plain_ray_time(s, eye, translation)) < 1e-9);
        if (hit.collider)
            check_hit(s, general, &hit, translation);
        if (hit.collider && hm_is_list_complete(&n) && hm_is_open_face(&n, hit.position, hit.normal, 4)) {
            for (int side = -4; side <= 4; side += 8) {
                hm_vec2 over = hm_along(hit.position, hit.normal, 4), way = hm_mul(hm_perp(hit.normal), side);
                expect(s, !hm_shape_cast(general, over, way).collider);
                expect(s, fabs(hm_shape_cast(general, hm_add(over, way), hm_mul(hit.normal, -8)).time - 0.5) < 1e-3);
            }
        }
        hm_vec2 ways[2];
        if (hit.collider && hm_is_list_complete(&n) && hm_sample_listed_face(&n, hit.position, hit.normal, 4, ways)) {
            for (int side = 0; side < 2; side++) {
                hm_vec2 at = hit.position;
                expect(s, !hm_advance(general, &at, hm_mul(hit.normal, 4)));
                expect(s, hm_advance(general, &at, hm_mul(hm_perp(hit.normal), side ? 4 : -4)) ||
                              hm_advance(general, &at, hm_mul(hit.normal, -8)));
                expect(s, hm_distance_between(at, hm_add(hit.position, ways[side])) < 4 * HM_TOUCH_DEPTH);
            }
            t->samples++;
        }
        // The two may differ on a graze within the tolerance, and on the normal at a corner.
        bool is_same_place = hm_distance_between(hit.position, plain.position) < 4 * HM_TOUCH_DEPTH;
        if (!is_same_place) {
            const hm_cast_hit *sooner = hit.time < plain.time ? &hit : &plain;
            double pressed = -hm_dot(sooner->normal,
                                     hm_sub(hit.time < plain.time ? plain.position : hit.position, sooner->position));
            expect(s, sooner->collider && (pressed < 4 * HM_TOUCH_DEPTH ||
                                           fabs(hm_dot(sooner->normal, hm_normalize(translation))) < 0.05));
        }
        t->casts++, t->hits += hit.collider != NULL;
        t->differences += !is_same_place || hm_distance_between(hit.normal, plain.normal) > 0.01;
        from = hm_distance_between(hit.position, n.origin) < 20 ? hit.position : general->position;
    }
}

static void compare_on_level(int seed, tally *t) {
    test_random random = {(uint64_t)seed};
    stage s;
    stage_open(&s, seed % 4 ? hm_v2(0, 0) : hm_v2(300000, -70000));
    snprintf(s.label, sizeof s.label, "seed %d", seed);
    bool is_whole = test_random_chance(&random, 0.5);
    for (int i = test_random_int(&random, 1, 10); i > 0; i--) {
        hm_body_def def = hm_default_body_def();
        def.shape = random_shape(&s, &random, i % 3 ? 30 : 100);
        def.pose = random_pose(&random, hm_add(s.origin, random_offset(&random, 70, is_whole)));
        def.layer = test_random_chance(&random, 0.2) ? ONE_WAY_LAYER : SOLID_LAYER;
        assert_true(hm_body_create(s.world, &def, NULL).id != 0);
    }
    hm_pose pose = random_pose(&random, hm_v2(0, 0));
    hm_collider shape = hm_place_pose(random_shape(&s, &random, 30), &pose);
    s.def.one_way_layers = HM_LAYER(ONE_WAY_LAYER);
    if (seed % 5 == 0)
        s.def.up = hm_v2(1, 0);
    hm_world_surroundings around = hm_surroundings_in(&s.world->state, s.world->state.step, hm_mover_filter(&s.def));
    hm_mover_settings settings;
    for (int i = 0; i < 8 && hm_make_mover_settings(&settings, &shape, s.origin, &s.def); i++) {
        s.mover.pose.position = hm_add(s.origin, random_offset(&random, 60, is_whole));
        hm_mover_context m;
        hm_begin_mover(&m, &s.mover, &settings, &around.base);
        m.is_walking = i % 2;
        if (!hm_overlaps_solid(&m, m.position, NULL))
            compare_casts(&s, &random, &m, is_whole, t);
    }
    stage_close(&s);
}

static void lists_agree_with_the_general_sweep(void **state) {
    (void)state;
    tally t = {0};
    for (int seed = 1; seed <= test_cases(1000); seed++)
        compare_on_level(seed, &t);
    print_message("%d casts, %d hits, %d differences, %d bodies listed and %d not\n", t.casts, t.hits, t.differences,
                  t.listed, t.unlisted);
    assert_true(t.hits > t.casts / 10 && t.listed > 4 * t.unlisted && t.unlisted > 0);
    assert_true(t.differences < t.hits / 100 && t.samples > t.hits / 50);
}

/// At every whole px the corner of a tile lies exactly on the way.
static void seams_between_tiles_are_no_walls(stage *s, figure kind, double speed) {
    for (int i = 0; i < 24; i++)
        stage_add_block(s, (hm_rect){(i * 7 % 24) * 4, 20, 4, 8}, i % 2, SOLID_LAYER);
    for (int x = 20; x < 40 && kind != POINT; x++) {
        stage_spawn(s, kind, x + 20, 18);
        stage_push(s, speed, fabs(speed), 1);
        expect(s, s->mover.on_floor && !s->mover.on_wall && fabs(stage_at(s).x - (x + 20 + speed)) <= stage_slack(s));
    }
}

static void diagonal_moves_pass_over_seams(void **state) {
    (void)state;
    STAGE_EACH(seams_between_tiles_are_no_walls, -5, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(lists_agree_with_the_general_sweep),
                                       cmocka_unit_test(diagonal_moves_pass_over_seams)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
