// Large batches, which go through grids zone by zone, against hm_sweep of each bullet with each body.
#include "hits.h"
#include "query/pair.h"
#include "support/art.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

enum { MASKS = 6, MOST_BODIES = 1200, BULLETS = 2600, MOST_HITS = 1 << 16 };

typedef struct shot {
    float x, y, to_x, to_y;
} shot;

typedef struct range {
    hm_world *world;
    hm_mask *masks[MASKS];
    int body_count;
    hm_body bodies[MOST_BODIES];
    hm_collider starts[MOST_BODIES];
    hm_rect reaches[MOST_BODIES]; ///< Generous, for the whole step.
    shot shots[BULLETS];
    float packed[4][BULLETS];
    hm_hit expected[MOST_HITS], found[MOST_HITS + 1];
} range;

static hm_vec2 random_vector(test_random *random, double low, double high) {
    double x = test_random_real(random, low, high);
    return (hm_vec2){x, test_random_real(random, low, high)};
}

/// The first body is a terrain. With a pile, half of the rest are on one spot, which no split can thin out.
static void add_bodies(range *r, test_random *random, double unit, bool has_pile) {
    for (int i = 0; i < MASKS; i++)
        r->masks[i] = i ? test_mask_awkward(random, 30) : test_mask_terrain(random, 1000, 200);
    r->world = hm_world_create(NULL, NULL);
    for (int i = 0; i < r->body_count; i++) {
        hm_body_def def = hm_default_body_def();
        hm_vec2 at = has_pile && i % 2 ? random_vector(random, 500, 510) : random_vector(random, 0, 1000);
        def.shape = i % 11 == 1 ? hm_shape_capsule(12, 3) : hm_shape_mask(r->masks[1 + i % (MASKS - 1)], 9, 4);
        def.pose = (hm_pose){{at.x * unit, at.y * unit}, i % 4 ? i : 0, {i % 7 ? unit : -1.5 * unit, unit}};
        if (i == 0)
            def.shape = hm_shape_mask(r->masks[0], 0, 0), def.pose = (hm_pose){{0, 800 * unit}, 0, {unit, unit}};
        r->bodies[i] = hm_body_create(r->world, &def, NULL);
        r->starts[i] = hm_body_collider(r->world, r->bodies[i]);
        double reach = (i ? 80 : 2000) * unit;
        r->reaches[i] = (hm_rect){at.x * unit - reach, at.y * unit - reach, 2 * reach, 2 * reach};
        hm_vec2 shift = random_vector(random, -4 * unit, 4 * unit);
        if (i % 5)
            hm_body_move_by(r->world, r->bodies[i], shift, i % 3 ? test_random_real(random, -1, 1) / (1 + i % 20) : 0);
    }
    assert_int_equal(hm_world_step(r->world), HM_OK);
}

static void add_shots(range *r, test_random *random, double unit) {
    for (int i = 0; i < BULLETS; i++) {
        double speed = i % 100 == 7 ? 400 : i % 100 == 8 ? 0 : 10;
        hm_vec2 from = i % 200 == 9 ? random_vector(random, -150, 1150) : random_vector(random, 0, 1000);
        hm_vec2 shift = random_vector(random, -speed, speed);
        shot s = {(float)(from.x * unit), (float)(from.y * unit), (float)((from.x + shift.x) * unit),
                  (float)((from.y + shift.y) * unit)};
        r->shots[i] = s;
        r->shots[i].x = i == 11 ? NAN : s.x, r->shots[i].to_y = i == 12 ? INFINITY : s.to_y;
        r->packed[0][i] = r->shots[i].x, r->packed[1][i] = s.y;
        r->packed[2][i] = s.to_x, r->packed[3][i] = r->shots[i].to_y;
    }
}

static int by_time_and_id(const void *first, const void *second) {
    const hm_hit *a = first, *b = second;
    if (a->impact.time != b->impact.time)
        return a->impact.time < b->impact.time ? -1 : 1;
    return a->body.id < b->body.id ? -1 : 1;
}

static int sweep_each(range *r, double radius, int pierce) {
    int count = 0;
    for (int i = 0; i < BULLETS; i++) {
        shot s = r->shots[i];
        hm_collider bullet = hm_place(radius > 0 ? hm_shape_circle(radius) : hm_shape_point(), s.x, s.y, 0);
        hm_motion flight = {{(double)s.to_x - s.x, (double)s.to_y - s.y}, 0};
        double spare = fabs(flight.shift.x) + fabs(flight.shift.y) + radius;
        int first = count;
        for (int j = 0; j < r->body_count; j++) {
            hm_rect reach = r->reaches[j];
            if (s.x < reach.x - spare || s.x > reach.x + reach.width + spare || s.y < reach.y - spare ||
                s.y > reach.y + reach.height + spare)
                continue;
            hm_motion motion = hm_body_motion(r->world, r->bodies[j]);
            hm_hit hit = {.index = i, .body = r->bodies[j]};
            if (hm_sweep(&bullet, &flight, r->starts + j, &motion, &hit.impact)) {
                assert_true(count < MOST_HITS);
                r->expected[count++] = hit;
            }
        }
        qsort(r->expected + first, (size_t)(count - first), sizeof *r->expected, by_time_and_id);
        count = count - first > pierce ? first + pierce + 1 : count;
    }
    return count;
}

static void expect_hits(range *r, const hm_bullets *bullets, int count, int capacity) {
    int written = count < capacity ? count : capacity;
    r->found[written].index = -1;
    assert_int_equal(hm_world_cast_bullets(r->world, bullets, NULL, r->found, capacity), count);
    assert_int_equal(r->found[written].index, -1);
    assert_hits_equal(r->found, r->expected, written);
}

static void batches_equal_sweeps_whatever_the_room_for_hits(void **state) {
    (void)state;
    static range r;
    static const double UNITS[] = {1, 1.0 / 16, 40, 0.01}, RADII[] = {0, 2, 20};
    static const int PIERCES[] = {0, 2, 1000, 0, 40};
    for (int seed = 0; seed < test_cases(8); seed++) {
        test_random random = {(uint64_t)seed};
        double unit = UNITS[seed % 4], radius = RADII[seed % 3] * unit;
        int pierce = PIERCES[seed % 5];
        r.body_count = seed % 7 == 6 ? 100 : MOST_BODIES;
        add_bodies(&r, &random, unit, seed % 3 == 1), add_shots(&r, &random, unit);
        int count = sweep_each(&r, radius, pierce);
        assert_true(count > 200);
        const shot *s = r.shots;
        hm_bullets strided = {&s->x, &s->y, &s->to_x, &s->to_y, sizeof *s, sizeof *s, BULLETS, radius, pierce};
        hm_bullets packed = {r.packed[0], r.packed[1], r.packed[2], r.packed[3], 0, 0, BULLETS, radius, pierce};
        const int capacities[] = {MOST_HITS, count - 1, count / 3, 1};
        for (int i = 0; i < 4; i++)
            expect_hits(&r, (seed + i) % 2 ? &strided : &packed, count, capacities[i]);
        assert_int_equal(hm_world_cast_bullets(r.world, &packed, NULL, NULL, MOST_HITS), count);
        hm_world_destroy(r.world);
        for (int i = 0; i < MASKS; i++)
            hm_mask_destroy(r.masks[i]);
    }
}

/// A circle is swept as a ray with a radius. A capsule of next to no length is the same shape, but is not.
static void circles_hit_as_the_general_sweep_has_them(void **state) {
    (void)state;
    test_random random = {1};
    int hits = 0;
    for (int i = 0; i < test_cases(200); i++) {
        hm_mask *mask = test_mask_awkward(&random, 70);
        hm_pose pose = {{0, 0}, i % 3 ? i : 0, random_vector(&random, 0.5, 2)};
        pose.scale.x *= i % 4 ? 1 : -1;
        hm_collider target = hm_place_pose(hm_shape_mask(mask, 20, 10), &pose);
        hm_motion spin = {{1, -2}, i % 2 ? test_random_real(&random, -1, 1) : 0};
        for (int j = 0; j < 50; j++) {
            double radius = test_random_real(&random, 0.01, 7);
            hm_vec2 from = random_vector(&random, -50, 50);
            hm_motion flight = {random_vector(&random, -60, 60), 0};
            hm_collider circle = hm_place(hm_shape_circle(radius), from.x, from.y, 0);
            hm_collider capsule = hm_place(hm_shape_capsule(1e-12, radius), from.x, from.y, 0);
            hm_impact a, b;
            bool hit = hm_sweep(&circle, &flight, &target, &spin, &a);
            assert_int_equal(hit, hm_sweep(&capsule, &flight, &target, &spin, &b));
            if (!hit)
                continue;
            hits++;
            assert_int_equal(a.started_inside, b.started_inside);
            assert_near(a.time, b.time, 1e-3);
            assert_true(hm_mask_get(mask, a.texel.x, a.texel.y));
            if (a.started_inside) {
                // What is left to the general sweep has its point, which may lie on the very edge of the mask.
                bool is_general = hypot(a.point.x - b.point.x, a.point.y - b.point.y) < 1e-6;
                assert_true(hm_contains_point(&circle, a.point) && (is_general || hm_contains_point(&target, a.point)));
                continue;
            }
            assert_near(a.point.x + a.normal.x * radius, from.x + flight.shift.x * a.time, 0.1);
            assert_near(a.point.y + a.normal.y * radius, from.y + flight.shift.y * a.time, 0.1);
        }
        hm_mask_destroy(mask);
    }
    assert_true(hits > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(batches_equal_sweeps_whatever_the_room_for_hits),
                                       cmocka_unit_test(circles_hit_as_the_general_sweep_has_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
