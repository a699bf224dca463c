// hm_world_cast_bullets_with: large batches against plain casts of one bullet at a time, and small scenes whose
// answers are known.
#include "hits.h"
#include "support/art.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

#include <limits.h>

enum { MASKS = 5, MOST_BODIES = 900, BULLETS = 2000, MOST_HITS = 1 << 15, LAYERS = 4, GROUPS = 5 };

typedef struct shot {
    float x, y, to_x, to_y, radius;
    uint64_t group;
} shot;

typedef struct range {
    hm_world *world;
    hm_mask *masks[MASKS];
    shot shots[BULLETS];
    float packed[5][BULLETS];
    uint64_t groups[BULLETS];
    hm_hit all[MOST_HITS], expected[MOST_HITS], found[MOST_HITS + 1];
    int all_count;
} range;

static hm_vec2 random_vector(test_random *random, double low, double high) {
    double x = test_random_real(random, low, high);
    return (hm_vec2){x, test_random_real(random, low, high)};
}

/// A body's user data is its layer and group, for the reference to read from a hit.
static int layer_of(const hm_hit *hit) { return (int)(hit->user_data % LAYERS); }
static uint64_t group_of(const hm_hit *hit) { return hit->user_data / LAYERS << 40; }

/// Some are twins, which tie. Some are parts, and some grow, from or to nothing too.
static void add_bodies(range *r, test_random *random, int count) {
    for (int i = 0; i < MASKS; i++)
        r->masks[i] = test_mask_awkward(random, 40);
    r->world = hm_world_create(NULL, NULL);
    hm_body_def def = hm_default_body_def();
    hm_body previous = {0};
    for (int i = 0; i < count; i++) {
        int role = i % 10;
        if (role != 1) {
            def.shape = i % 7 ? hm_shape_mask(r->masks[i % 7 % MASKS], 9, 4) : hm_shape_capsule(20, 5);
            def.pose = (hm_pose){random_vector(random, 0, 800), i % 4 ? i : 0, {i % 9 ? 1 : -1.5, 1}};
        }
        def.user_data = (uint64_t)test_random_real(random, 0, LAYERS * GROUPS - 0.001);
        def.layer = (int)(def.user_data % LAYERS), def.group = def.user_data / LAYERS << 40;
        hm_body body = hm_body_create(r->world, &def, NULL);
        if (i % 30 == 5)
            assert_int_equal(hm_body_set_scale(r->world, body, (hm_vec2){0, 0}), HM_OK);
        if (role == 3 || role == 4)
            assert_int_equal(hm_body_attach(r->world, body, previous, &(hm_pose){{25, 5}, 1, {1, 1}}), HM_OK);
        if (role == 5)
            assert_int_equal(
                hm_body_scale_to(r->world, body, i % 30 == 15 ? (hm_vec2){0, 0} : (hm_vec2){2 * def.pose.scale.x, 1.5}),
                HM_OK);
        hm_vec2 shift = random_vector(random, -4, 4);
        if (role > 1 && role < 9)
            hm_body_move_by(r->world, body, shift, test_random_real(random, -0.3, 0.3));
        previous = body;
    }
    assert_int_equal(hm_world_step(r->world), HM_OK);
}

static void add_shots(range *r, test_random *random, double usual_radius) {
    static const float ODD[] = {-1, NAN, INFINITY, -INFINITY, -0.0F, 1e-30F, 150, 3e38F, -1e-30F, 60, 1e5F};
    for (int i = 0; i < BULLETS; i++) {
        double speed = i % 50 == 7 ? 300 : i % 50 == 8 ? 0 : 14;
        hm_vec2 from = random_vector(random, -20, 820), shift = random_vector(random, -speed, speed);
        float radius = i % 5 ? (float)test_random_real(random, 0, usual_radius) : 0;
        shot *s = r->shots + i;
        *s = (shot){(float)from.x,
                    (float)from.y,
                    (float)(from.x + shift.x),
                    (float)(from.y + shift.y),
                    i % 101 == 3 ? ODD[i / 101 % 11] : radius,
                    (uint64_t)(i % 7 % GROUPS) << 40};
        r->packed[0][i] = s->x, r->packed[1][i] = s->y, r->packed[2][i] = s->to_x, r->packed[3][i] = s->to_y;
        r->packed[4][i] = s->radius, r->groups[i] = s->group;
    }
}

/// Every hit of every bullet, with no options.
static void cast_each(range *r, const hm_filter *filter) {
    r->all_count = 0;
    for (int i = 0; i < BULLETS; i++) {
        const shot *s = r->shots + i;
        hm_bullets one = {&s->x, &s->y, &s->to_x, &s->to_y, .count = 1, .radius = s->radius, .pierce = INT_MAX};
        int count = hm_world_cast_bullets(r->world, &one, filter, r->all + r->all_count, MOST_HITS - r->all_count);
        assert_true(r->all_count + count < MOST_HITS && (!count || (s->radius >= 0 && isfinite(s->radius))));
        while (count--)
            r->all[r->all_count++].index = i;
    }
}

static int apply_options(range *r, const hm_bullet_options *options, int pierce) {
    int count = 0, ended = -1, first = 0;
    for (const hm_hit *hit = r->all; hit < r->all + r->all_count; hit++) {
        if (hit == r->all || hit->index != hit[-1].index)
            first = count;
        bool stops = options->stop_layers >> layer_of(hit) & 1;
        if (hit->index == ended || (options->groups && group_of(hit) && group_of(hit) == r->groups[hit->index]) ||
            (options->skip_started_inside && hit->impact.started_inside && !stops))
            continue;
        r->expected[count++] = *hit;
        if (stops || count - first > pierce)
            ended = hit->index;
    }
    return count;
}

/// Each bit of choices turns on an option.
static void check_batch(range *r, const hm_filter *filter, int choices, int pierce, bool is_strided) {
    const shot *s = r->shots;
    hm_bullets bullets = {r->packed[0], r->packed[1], r->packed[2], r->packed[3], 0, 0, BULLETS, NAN, pierce};
    hm_bullet_options options = {.radii = r->packed[4], .groups = r->groups};
    if (is_strided) {
        bullets = (hm_bullets){&s->x, &s->y, &s->to_x, &s->to_y, sizeof *s, sizeof *s, BULLETS, 500, pierce};
        options = (hm_bullet_options){&s->radius, sizeof *s, &s->group, .group_stride = sizeof *s};
    }
    options.groups = choices & 1 ? options.groups : NULL;
    options.stop_layers = choices & 2 ? HM_LAYER(1) | HM_LAYER(63) : 0, options.skip_started_inside = choices & 4;
    int count = apply_options(r, &options, pierce);
    assert_true(count > 50);
    const int capacities[] = {MOST_HITS, choices % 3 ? count / (choices % 3 * 2) : count - 1};
    for (int i = 0; i < 2; i++) {
        int written = count < capacities[i] ? count : capacities[i];
        // Hits behind a wall may be stored before the wall is found, so only the end of the array is a bound then.
        hm_hit *guard = r->found + (options.stop_layers ? capacities[i] : written);
        guard->index = -1;
        assert_int_equal(hm_world_cast_bullets_with(r->world, &bullets, &options, filter, r->found, capacities[i]),
                         count);
        assert_int_equal(guard->index, -1);
        assert_hits_equal(r->found, r->expected, written);
    }
    if (choices & 2)
        assert_int_equal(hm_world_cast_bullets_with(r->world, &bullets, &options, filter, NULL, MOST_HITS), count);
}

static void batches_equal_plain_casts_of_each_bullet(void **state) {
    (void)state;
    static range r;
    static const int PIERCES[] = {0, 1, INT_MAX, 3, 2};
    for (int seed = 0; seed < test_cases(4); seed++) {
        test_random random = {(uint64_t)seed};
        hm_filter filter = {.layers = seed % 4 == 3 ? ~HM_LAYER(2) : HM_ALL_LAYERS,
                            .group = (uint64_t)(seed % 3) << 40};
        add_bodies(&r, &random, seed % 2 ? 200 : MOST_BODIES), add_shots(&r, &random, seed % 4 < 2 ? 4 : 16);
        cast_each(&r, &filter);
        for (int choices = 0; choices < 8; choices++)
            check_batch(&r, &filter, choices, PIERCES[(seed + choices) % 5], (seed / 2 + choices) % 2);
        hm_world_destroy(r.world);
        for (int i = 0; i < MASKS; i++)
            hm_mask_destroy(r.masks[i]);
    }
}

enum { ENEMY, WALL };

/// Discs of radius 5 along the x axis, whose user data are 1, 2 and so on.
static hm_world *create_row(const double *xs, const int *layers, int count) {
    hm_world *world = hm_world_create(NULL, NULL);
    for (int i = 0; i < count; i++) {
        hm_body_def def = {.shape = hm_shape_circle(5), .pose = hm_pose_at(xs[i], 0, 0), .layer = layers[i]};
        def.user_data = def.group = (uint64_t)i + 1;
        hm_body_create(world, &def, NULL);
    }
    assert_int_equal(hm_world_step(world), HM_OK);
    return world;
}

/// The user data of the bodies hit, in order, as the digits of a number.
static uint64_t fire(const hm_world *world, float from, float to, int pierce, const hm_bullet_options *options) {
    float y = 0;
    hm_hit hits[8];
    hm_bullets bullet = {&from, &y, &to, &y, .count = 1, .pierce = pierce};
    uint64_t digits = 0;
    for (int i = 0, count = hm_world_cast_bullets_with(world, &bullet, options, NULL, hits, 8); i < count; i++)
        digits = 10 * digits + hits[i].user_data;
    return digits;
}

static void walls_stop_shots_and_ties_go_by_id(void **state) {
    (void)state;
    hm_world *world = create_row((double[]){20, 40, 40, 40, 60}, (int[]){ENEMY, ENEMY, WALL, ENEMY, ENEMY}, 5);
    hm_bullet_options options = {.stop_layers = HM_LAYER(WALL)};
    assert_int_equal(fire(world, 0, 80, 9, NULL), 12345);
    assert_int_equal(fire(world, 0, 80, 9, &(hm_bullet_options){.radii = NULL}), 12345);
    assert_int_equal(fire(world, 0, 80, 9, &options), 123);
    assert_int_equal(fire(world, 80, 0, 9, &options), 523);
    assert_int_equal(fire(world, 0, 80, 1, &options), 12);
    assert_int_equal(fire(world, 40, 80, 9, &options), 23);
    options.skip_started_inside = true;
    assert_int_equal(fire(world, 40, 80, 9, &options), 3);
    assert_int_equal(fire(world, 40, 80, 0, &options), 3);
    assert_int_equal(fire(world, 20, 80, 0, &options), 2);
    options.groups = &(uint64_t){3};
    assert_int_equal(fire(world, 20, 80, 2, &options), 245);
    for (int i = 0; i < 4; i++) {
        hm_bullet_options from_the_future = {.radii = NULL};
        from_the_future.reserved[i] = 1;
        assert_int_equal(fire(world, 0, 80, 9, &from_the_future), 0);
    }
    assert_int_equal(hm_world_cast_bullets_with(world, NULL, &options, NULL, NULL, 0), 0);
    assert_int_equal(fire(NULL, 0, 80, 9, &options), 0);
    hm_world_destroy(world);
}

/// Strides that end exactly on a surface are among them.
static void a_slow_shot_hits_once_for_each_entry(void **state) {
    (void)state;
    hm_world *world = create_row((double[]){20, 27, 60}, (int[]){ENEMY, ENEMY, ENEMY}, 3);
    static const float STRIDES[] = {0.7F, 1, 2.5F, 3.3F, 15}, RADII[] = {0, 1, 2.3F};
    for (int i = 0; i < 15; i++) {
        hm_bullet_options options = {.radii = RADII + i % 3, .skip_started_inside = true};
        float stride = STRIDES[i / 3];
        uint64_t digits = 0;
        for (int frame = 0; (float)frame * stride < 80; frame++) {
            uint64_t hit = fire(world, (float)frame * stride, (float)(frame + 1) * stride, 9, &options);
            digits = digits * (hit > 9 ? 100 : hit ? 10 : 1) + hit;
        }
        assert_int_equal(digits, 123);
    }
    hm_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(batches_equal_plain_casts_of_each_bullet),
                                       cmocka_unit_test(walls_stop_shots_and_ties_go_by_id),
                                       cmocka_unit_test(a_slow_shot_hits_once_for_each_entry)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
