// A scene's queries, beside the pair queries on every actor.
#include "scene.h"

#include "support/test.h"
#include "sweep/trajectory.h"

#include <stdlib.h>

enum { MAX_BULLETS = 700, MAX_HITS = 4 * MAX_BULLETS + SCENE_MAX_ACTORS };

typedef struct querying {
    scene *s;
    test_random random;
    hm_filter filter;
    const hm_filter *filter_given; ///< NULL, or filter.
    uint64_t hash;
    int capacity, expected_count;
    hm_hit expected[MAX_HITS], hits[MAX_HITS + 1];
} querying;

static void choose_filter(querying *q) {
    test_random *random = &q->random;
    q->filter = (hm_filter){.layers = HM_ALL_LAYERS}, q->filter_given = NULL;
    if (test_random_chance(random, 0.6)) {
        q->filter.layers = test_random_bits(random);
        q->filter.layers |= test_random_bits(random);
        q->filter.ignore = q->s->record.actors[test_random_int(random, 0, q->s->def.actor_count - 1)].body;
        q->filter.group = (uint64_t)test_random_int(random, 0, 2) << 40;
        q->filter_given = &q->filter;
    }
    q->capacity = test_random_chance(random, 0.5) ? SCENE_MAX_ACTORS : test_random_int(random, 0, 4);
    q->expected_count = 0;
}

static bool is_seen(const querying *q, const actor *who) {
    return who->body.id && !who->def.disabled && q->filter.layers & HM_LAYER(who->def.layer) &&
           who->body.id != q->filter.ignore.id && !(q->filter.group && q->filter.group == who->def.group);
}

static int compare_hits(const void *first, const void *second) {
    const hm_hit *a = first, *b = second;
    return a->impact.time != b->impact.time ? (a->impact.time < b->impact.time ? -1 : 1)
                                            : (a->body.id > b->body.id) - (a->body.id < b->body.id);
}

static bool is_on_face(const querying *q, const hm_collider *collider, const hm_motion *motion, bool is_bullet,
                       const hm_hit *hit) {
    const actor *who = q->s->record.actors;
    while (who->body.id != hit->body.id)
        who++;
    hm_trajectory path = hm_trajectory_of(motion), target_path = hm_trajectory_of(&who->last_motion);
    hm_collider shape = hm_collider_at(collider, &path, hit->impact.time);
    hm_collider target = is_bullet ? hm_collider_at(&who->start, &target_path, hit->impact.time)
                                   : hm_body_collider(q->s->world, who->body);
    hm_motion press = {hm_mul(hit->impact.normal, -1.0 / 32), 0};
    return !hit->impact.started_inside && hm_sweep(&shape, &press, &target, NULL, NULL);
}

/// Adds the first most hits of a sweep to those expected.
static void expect_hits(querying *q, const hm_collider *collider, const hm_motion *motion, int bullet, int most) {
    hm_hit *hits = q->expected + q->expected_count;
    int count = 0;
    for (int i = 0; i < q->s->def.actor_count && !q->s->def.is_unjudged; i++) {
        const actor *who = q->s->record.actors + i;
        if (!is_seen(q, who))
            continue;
        hm_collider target = bullet < 0 ? hm_body_collider(q->s->world, who->body) : who->start;
        hits[count] = (hm_hit){.index = bullet < 0 ? 0 : bullet, .body = who->body, .user_data = who->def.user_data};
        count += motion
                     ? hm_sweep(collider, motion, &target, bullet < 0 ? NULL : &who->last_motion, &hits[count].impact)
                     : hm_overlap(collider, &target);
    }
    qsort(hits, (size_t)count, sizeof *hits, compare_hits);
    for (int i = 0; most == 1 && i < count && !hits->impact.started_inside; i++)
        if (hits[i].impact.time <= hits->impact.time + 1e-12 &&
            is_on_face(q, collider, motion, bullet >= 0, hits + i)) {
            hits[0] = hits[i];
            break;
        }
    q->expected_count += count < most ? count : most;
}

static uint64_t hash_hit(const hm_hit *hit) {
    return hash_impact(hash_word(hash_word((uint64_t)hit->index, hit->body.id), hit->user_data), &hit->impact);
}

static void check_hits(querying *q, int count, int capacity) {
    bool is_judged = !q->s->def.is_unjudged;
    if (is_judged)
        assert_int_equal(count, q->expected_count);
    for (int i = 0; i < count && i < capacity; i++) {
        q->hash = hash_word(q->hash, hash_hit(q->hits + i));
        assert_true(!is_judged || hash_hit(q->hits + i) == hash_hit(q->expected + i));
    }
    q->hash = hash_word(q->hash, (uint64_t)count);
    q->s->hit_count += count;
}

static hm_collider random_collider(querying *q, hm_vec2 at, bool is_point) {
    hm_shape shape = is_point ? hm_shape_point() : scene_shape(q->s, &q->random);
    return hm_place(shape, at.x, at.y, is_point ? 0 : test_random_real(&q->random, -1, 1));
}

static void query_place(querying *q, bool is_point) {
    choose_filter(q);
    hm_vec2 at = scene_point(q->s, &q->random);
    hm_collider collider = random_collider(q, at, is_point);
    expect_hits(q, &collider, NULL, -1, SCENE_MAX_ACTORS);
    hm_body bodies[SCENE_MAX_ACTORS + 1];
    bodies[q->capacity].id = 0;
    int count = is_point ? hm_world_pick(q->s->world, at, q->filter_given, bodies, q->capacity)
                         : hm_world_overlap(q->s->world, &collider, q->filter_given, bodies, q->capacity);
    assert_int_equal(bodies[q->capacity].id, 0);
    for (int i = 0; i < count && i < q->capacity; i++)
        q->hits[i] = (hm_hit){.body = bodies[i], .user_data = hm_body_user_data(q->s->world, bodies[i])};
    check_hits(q, count, q->capacity);
}

static void query_path(querying *q, bool is_point) {
    choose_filter(q);
    const hm_world *world = q->s->world;
    hm_vec2 from = scene_point(q->s, &q->random), to = scene_point(q->s, &q->random);
    to.y = test_random_chance(&q->random, 0.2) ? from.y : to.y;
    hm_collider collider = random_collider(q, from, is_point);
    hm_motion motion = {{to.x - from.x, to.y - from.y}, is_point ? 0 : test_random_int(&q->random, -2, 2) * 0.3};
    expect_hits(q, &collider, &motion, -1, SCENE_MAX_ACTORS);
    q->hits[q->capacity].index = -1;
    check_hits(q,
               is_point ? hm_world_raycast_all(world, from, to, q->filter_given, q->hits, q->capacity)
                        : hm_world_sweep_all(world, &collider, &motion, q->filter_given, q->hits, q->capacity),
               q->capacity);
    assert_int_equal(q->hits[q->capacity].index, -1);
    q->expected_count = 0;
    expect_hits(q, &collider, &motion, -1, 1);
    check_hits(q,
               is_point ? hm_world_raycast(world, from, to, q->filter_given, q->hits)
                        : hm_world_sweep(world, &collider, &motion, q->filter_given, q->hits),
               1);
}

static void query_bullets(querying *q) {
    choose_filter(q);
    test_random *random = &q->random;
    float from[MAX_BULLETS][2], to_x[MAX_BULLETS], to_y[MAX_BULLETS];
    hm_bullets bullets = {from[0], from[0] + 1, to_x, to_y, .from_stride = sizeof from[0]};
    bullets.count = test_random_chance(random, 0.15) ? test_random_int(random, 300, MAX_BULLETS) : 9;
    bullets.radius = test_random_chance(random, 0.5) ? 0 : test_random_real(random, 0.1, 6);
    bullets.pierce = test_random_chance(random, 0.5) ? 0 : test_random_int(random, 1, 3);
    for (int i = 0; i < bullets.count; i++) {
        hm_vec2 at = scene_point(q->s, random);
        int speed = test_random_chance(random, 0.05) ? 400 : test_random_int(random, 0, 16);
        from[i][0] = (float)at.x, from[i][1] = test_random_chance(random, 0.01) ? NAN : (float)at.y;
        to_x[i] = (float)(at.x + test_random_int(random, -speed, speed));
        to_y[i] = test_random_chance(random, 0.01) ? INFINITY : (float)(at.y + test_random_int(random, -speed, speed));
        hm_vec2 cut = q->s->record.last_cut;
        if (i % 2) // It goes along with a camera cut.
            from[i][0] -= (float)cut.x, from[i][1] -= (float)cut.y;
        hm_collider bullet = hm_place(hm_shape_circle(bullets.radius), from[i][0], from[i][1], 0);
        hm_motion motion = {{(double)to_x[i] - from[i][0], (double)to_y[i] - from[i][1]}, 0};
        expect_hits(q, &bullet, &motion, i, bullets.pierce + 1);
    }
    int capacity = q->capacity < SCENE_MAX_ACTORS ? 2 * q->capacity : MAX_HITS;
    q->hits[capacity].index = -1;
    check_hits(q, hm_world_cast_bullets(q->s->world, &bullets, q->filter_given, q->hits, capacity), capacity);
    assert_int_equal(q->hits[capacity].index, -1);
}

uint64_t scene_query(scene *s, uint64_t seed) {
    querying *q = malloc(sizeof *q);
    if (!q)
        abort();
    q->s = s, q->random.state = seed, q->hash = 0;
    for (int i = 0; i < 4; i++)
        query_place(q, i % 2);
    for (int i = 0; i < 2; i++)
        query_path(q, i % 2);
    query_bullets(q);
    uint64_t hash = q->hash;
    free(q);
    return hash;
}
