// 100,000 shots at a moving, spinning saw, against sampling each path four times a px.
#include "query/pairs.h"

enum { SIZE = 128, SHOTS = 100000 };

typedef struct shot {
    hm_vec2 from, shift;
    double angle;
    hm_motion saw_motion;
} shot;

static shot random_shot(test_random *random) {
    hm_vec2 heading = random_heading(random), drift = random_heading(random);
    double aside = test_random_real(random, -66, 66), speed = test_random_real(random, 20, 260);
    double angle = test_random_real(random, 0, 2 * PI), turn = test_random_real(random, -2, 2);
    return (shot){{-66 * heading.x - aside * heading.y, -66 * heading.y + aside * heading.x},
                  {speed * heading.x, speed * heading.y},
                  angle,
                  {{12 * drift.x, 12 * drift.y}, turn}};
}

/// The time of the first sample that lies in a solid texel, or infinity.
static double first_sample_inside(const bool solid[SIZE][SIZE], const shot *s, double until) {
    hm_vec2 shift = {s->shift.x - s->saw_motion.shift.x, s->shift.y - s->saw_motion.shift.y};
    int samples = (int)(4 * (hypot(shift.x, shift.y) + fabs(s->saw_motion.turn) * SIZE / 2)) + 1;
    hm_vec2 axis = {cos(s->angle), sin(s->angle)};
    hm_vec2 step = {cos(s->saw_motion.turn / samples), sin(s->saw_motion.turn / samples)};
    for (int i = 0, last = (int)(until * samples); i <= last; i++) {
        double time = (double)i / samples, x = s->from.x + shift.x * time, y = s->from.y + shift.y * time;
        double u = axis.x * x + axis.y * y + SIZE / 2.0, v = axis.x * y - axis.y * x + SIZE / 2.0;
        if (u >= 0 && v >= 0 && u < SIZE && v < SIZE && solid[(int)v][(int)u])
            return time;
        axis = (hm_vec2){axis.x * step.x - axis.y * step.y, axis.x * step.y + axis.y * step.x};
    }
    return INFINITY;
}

static void no_shot_gets_through(void **state) {
    (void)state;
    hm_mask *mask = test_mask_saw(SIZE);
    static bool solid[SIZE][SIZE];
    for (int i = 0; i < SIZE * SIZE; i++)
        solid[i / SIZE][i % SIZE] = hm_mask_get(mask, i % SIZE, i / SIZE);
    test_random random = {1};
    int hits = 0;
    for (int i = 0; i < SHOTS; i++) {
        shot s = random_shot(&random);
        hm_collider saw = hm_place(hm_shape_mask(mask, SIZE / 2.0, SIZE / 2.0), 0, 0, s.angle);
        hm_collider bullet = hm_place(hm_shape_point(), s.from.x, s.from.y, 0);
        hm_impact impact;
        bool hit = hm_sweep(&bullet, &(hm_motion){s.shift, 0}, &saw, &s.saw_motion, &impact);
        assert_true(first_sample_inside((const bool(*)[SIZE])solid, &s, hit ? impact.time : 1) == INFINITY);
        if (!hit)
            continue;
        hits++;
        hm_pose pose = hm_pose_at(s.saw_motion.shift.x * impact.time, s.saw_motion.shift.y * impact.time,
                                  s.angle + s.saw_motion.turn * impact.time);
        test_body then = test_body_at(hm_shape_mask(mask, SIZE / 2.0, SIZE / 2.0), &pose);
        assert_true(test_point_gap(impact.point, &then, 1.0 / 32) < 1.0 / 64);
    }
    assert_in_range(hits, SHOTS / 2, SHOTS * 9 / 10);
    hm_mask_destroy(mask);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_shot_gets_through)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
