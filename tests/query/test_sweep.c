// What a sweep promises.
#include "query/pairs.h"

typedef struct moving_pair {
    test_body a, b;
    hm_motion a_motion, b_motion;
} moving_pair;

static moving_pair pair_at(const moving_pair *pair, double time) {
    return (moving_pair){.a = test_body_after(pair->a, pair->a_motion, time),
                         .b = test_body_after(pair->b, pair->b_motion, time)};
}

static bool overlaps_at(const moving_pair *pair, double time) {
    moving_pair then = pair_at(pair, time);
    hm_collider a = test_collider(&then.a), b = test_collider(&then.b);
    return hm_overlap(&a, &b);
}

static void assert_texel_is_at_the_point(const hm_impact *impact, const test_body *b) {
    if (!b->shape.mask) {
        assert_true(impact->texel.x == -1 && impact->texel.y == -1);
        return;
    }
    assert_true(hm_mask_get(b->shape.mask, impact->texel.x, impact->texel.y));
    test_body texel = {hm_shape_box(1, 1), b->transform};
    texel.shape.pivot = (hm_vec2){b->shape.pivot.x - impact->texel.x - 0.5, b->shape.pivot.y - impact->texel.y - 0.5};
    assert_true(test_point_gap(impact->point, &texel, 1) < 1.0 / 32);
}

static void assert_impact_is_real(const moving_pair *pair, const hm_impact *impact) {
    moving_pair then = pair_at(pair, impact->time);
    assert_true(impact->time >= 0 && impact->time <= 1);
    assert_int_equal(impact->started_inside, overlaps_at(pair, 0));
    assert_int_equal(impact->started_inside, overlaps_at(pair, impact->time));
    assert_true(test_point_gap(impact->point, &then.a, 1) < 1.0 / 64 &&
                test_point_gap(impact->point, &then.b, 1) < 1.0 / 64);
    assert_near(hypot(impact->normal.x, impact->normal.y), !impact->started_inside, 1e-9);
    assert_texel_is_at_the_point(impact, &then.b);
}

/// Samples stand in for every moment: hm_overlap has its own tests against the reference.
static bool assert_sweep_is_right(const moving_pair *pair, int samples) {
    hm_collider a = test_collider(&pair->a), b = test_collider(&pair->b);
    hm_impact impact, reverse;
    bool hit = hm_sweep(&a, &pair->a_motion, &b, &pair->b_motion, &impact);
    assert_int_equal(hm_sweep(&b, &pair->b_motion, &a, &pair->a_motion, &reverse), hit);
    assert_int_equal(hm_sweep(&a, &pair->a_motion, &b, &pair->b_motion, NULL), hit);
    if (hit) {
        assert_impact_is_real(pair, &impact);
        assert_true(impact.time == reverse.time && impact.normal.x == -reverse.normal.x &&
                    impact.normal.y == -reverse.normal.y);
    }
    for (int i = 0; i <= samples && !(hit && impact.started_inside); i++)
        assert_false(overlaps_at(pair, (hit ? impact.time : 1) * i / samples));
    return hit;
}

static hm_motion random_motion(test_random *random) {
    const double speeds[] = {0, 3, 40, 300}, turns[] = {0, 0, 0.1, 2, 30};
    hm_vec2 heading = random_heading(random);
    double speed = speeds[test_random_int(random, 0, 3)], turn = turns[test_random_int(random, 0, 4)];
    return (hm_motion){{heading.x * speed, heading.y * speed}, turn * test_random_real(random, -1, 1)};
}

static void nothing_tunnels_and_every_hit_is_real(void **state) {
    const gallery *art = *state;
    test_random random = {1};
    int hits = 0, rounds = test_cases(400);
    for (int round = 0; round < rounds; round++) {
        hm_vec2 place = random_place(&random), outward;
        moving_pair pair;
        pair.a = test_random_body(&random, art->masks, GALLERY_SIZE, place);
        pair.b = test_random_body(&random, art->masks, GALLERY_SIZE, place);
        pair.a_motion = random_motion(&random), pair.b_motion = random_motion(&random);
        if (!move_to_contact(&random, &pair.a, &pair.b, &outward))
            continue;
        // The two are a hair to one side of contact at some moment, and the step is wound back from there.
        double depth = test_random_real(&random, -0.5, 0.05), moment = round % 5 ? test_random_real(&random, 0, 1) : 1;
        pair.a = moved_by(pair.a, outward, -depth);
        moving_pair start = pair_at(&pair, -moment);
        pair.a = start.a, pair.b = start.b;
        bool hit = assert_sweep_is_right(&pair, 150);
        assert_true(hit || !overlaps_at(&pair, moment));
        hits += hit;
    }
    assert_in_range(hits, rounds / 2, rounds * 19 / 20);
}

static bool is_corridor_wall(int x, int y, void *context) {
    return (void)context, y < 8 || y >= 16 || x >= 280 || (y < 3 && x % 3);
}
static bool is_floor_with_seams(int x, int y, void *context) { return (void)context, y < 2 || (x + y) % 3; }

static hm_vec2 turned(double angle, double x, double y) {
    return (hm_vec2){x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)};
}

static void exact_contact_slides_leaves_and_presses(void **state) {
    (void)state;
    hm_mask *corridor = test_mask_from_rule(300, 24, is_corridor_wall, NULL),
            *crate = test_mask_from_text("########/#......#/#......#/#......#/#......#/#......#/#......#/########");
    const hm_shape shapes[] = {hm_shape_mask(crate, 4, 4), hm_shape_box(8, 8), hm_shape_circle(4)};
    for (int i = 0; i < 12; i++) {
        double angle = (const double[]){0, PI / 2, 0.37, -2.2}[i / 3];
        hm_vec2 far = {i % 2 * 1e7, 0}, at = turned(angle, 10, 12);
        hm_collider walls = hm_place(hm_shape_mask(corridor, 0, 0), far.x, far.y, angle);
        hm_collider slider = hm_place(shapes[i % 3], far.x + at.x, far.y + at.y, angle);
        hm_impact impact;
        assert_false(hm_sweep(&slider, &(hm_motion){turned(angle, 266, 0), 0}, &walls, NULL, &impact));
        assert_true(hm_sweep(&slider, &(hm_motion){turned(angle, 532, 0), 0}, &walls, NULL, &impact));
        assert_near(impact.time, 0.5, 1e-9);
        assert_near(impact.normal.x * cos(angle) + impact.normal.y * sin(angle), -1, 1e-9);
        assert_int_equal(impact.texel.x, 280);
        const double presses[] = {5, 0.5, 0.004};
        for (int k = 0; k < 3; k++) {
            assert_true(hm_sweep(&slider, &(hm_motion){turned(angle, 250, presses[k]), 0}, &walls, NULL, &impact));
            assert_true(impact.time == 0 && !impact.started_inside && impact.texel.y == 16);
            assert_near(impact.normal.y * cos(angle) - impact.normal.x * sin(angle), -1, 1e-9);
        }
        at = turned(angle, 100, -4);
        slider = hm_place(shapes[i % 3], far.x + at.x, far.y + at.y, angle);
        assert_false(hm_sweep(&slider, &(hm_motion){turned(angle, 3, -0.01), 0}, &walls, NULL, &impact));
    }
    hm_mask_destroy(corridor);
    hm_mask_destroy(crate);
}

static void a_seam_in_a_floor_never_gives_the_normal(void **state) {
    (void)state;
    hm_mask *mask = test_mask_from_rule(200, 8, is_floor_with_seams, NULL), *crate = test_mask_from_text("###/#.#/###");
    hm_collider ground = corner_at(mask, -100, 0);
    const hm_shape shapes[] = {hm_shape_mask(crate, 3, 3), hm_shape_box(4, 4), hm_shape_circle(1), hm_shape_point()};
    for (int i = 0; i < 4 * 2 * 9 * 16; i++) {
        // Whole and near-whole numbers aim corners right at the seams.
        int column = i / 72 - 8;
        double aim = column + (i % 3 - 1) * 3e-4, run = (const double[]){0, 16, -64}[i / 8 % 3];
        hm_collider faller = hm_place(shapes[i % 4], aim - run / 2, -8, i / 4 % 2 * PI / 4);
        hm_impact impact;
        assert_true(hm_sweep(&faller, &(hm_motion){{run, 16}, 0}, &ground, NULL, &impact));
        assert_near(impact.normal.x, 0, 1e-9);
        assert_near(impact.normal.y, -1, 1e-9);
        assert_int_equal(impact.texel.y, 0);
    }
    hm_mask_destroy(mask);
    hm_mask_destroy(crate);
}

static void a_hundred_turns_are_followed_and_more_are_a_disc(void **state) {
    (void)state;
    hm_mask *bar = test_mask_solid(128, 2), *slab = test_mask_solid(400, 10);
    hm_collider blade = hm_place(hm_shape_mask(bar, 64, 1), 0, 0, 0);
    const double reach = hypot(64, 1);
    hm_impact impact;
    for (int is_past_limit = 0; is_past_limit < 2; is_past_limit++) {
        hm_motion spin = {{0, 0}, is_past_limit ? 1e9 : HM_MAX_TURN};
        hm_collider clear = corner_at(slab, -200, reach + 1e-4), grazed = corner_at(slab, -200, reach - 1.0 / 64);
        assert_false(hm_sweep(&blade, &spin, &clear, NULL, &impact));
        assert_true(hm_sweep(&blade, &spin, &grazed, NULL, &impact));
        assert_int_equal(impact.started_inside, is_past_limit);
        hm_collider rising = corner_at(slab, -200, reach + 9.9);
        assert_true(hm_sweep(&blade, &spin, &rising, &(hm_motion){{0, -10}, 0}, &impact));
        assert_near(impact.time, is_past_limit ? 0.99 : 0.9925, 1e-3);
    }
    hm_mask_destroy(bar);
    hm_mask_destroy(slab);
}

static void a_turn_that_ends_on_a_quarter_ends_exactly_there(void **state) {
    (void)state;
    hm_mask *bar = test_mask_solid(30000, 1);
    hm_collider gate = hm_place(hm_shape_mask(bar, 0, 1), 0, 0, 0), post = hm_place(hm_shape_box(10, 10), -5, 29990, 0);
    assert_false(hm_sweep(&gate, &(hm_motion){{0, 0}, nextafterf((float)(PI / 2), 2)}, &post, NULL, NULL));
    assert_true(hm_sweep(&gate, &(hm_motion){{0, 0}, PI / 2 + 1e-6}, &post, NULL, NULL));
    hm_mask_destroy(bar);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_tunnels_and_every_hit_is_real),
                                       cmocka_unit_test(exact_contact_slides_leaves_and_presses),
                                       cmocka_unit_test(a_seam_in_a_floor_never_gives_the_normal),
                                       cmocka_unit_test(a_hundred_turns_are_followed_and_more_are_a_disc),
                                       cmocka_unit_test(a_turn_that_ends_on_a_quarter_ends_exactly_there)};
    return cmocka_run_group_tests(tests, open_gallery, close_gallery);
}
