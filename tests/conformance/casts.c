// Queries on a world, and bullets.
#include "conformance/crowd.h"

enum { BODY_COUNT = 120, BULLET_COUNT = 1500, JUDGED_BULLETS = 40, MAX_HITS = 4 * BULLET_COUNT };

static const double SPREAD = 250;

/// Checks what one moving shape met against every body: as they moved in the last step, or at rest where they are.
static void judge_hits(section *s, const crowd *c, test_sweep sweep, bool is_at_rest, const hm_hit *hits, int count) {
    for (const member *m = c->members; m < c->members + c->count; m++) {
        const hm_impact *impact = NULL;
        for (int i = 0; i < count; i++)
            impact = hits[i].body.id == m->body.id ? &hits[i].impact : impact;
        sweep.b = test_body_after(m->start, m->motion, is_at_rest);
        sweep.b_motion = is_at_rest ? (hm_motion){{0, 0}, 0} : m->motion;
        if (impact || crowd_may_meet(&sweep))
            judge(s, test_check_sweep(&sweep, impact, 4));
    }
}

static int note_hits(section *s, const hm_hit *hits, int count) {
    for (int i = 0; i < count && i < MAX_HITS; i++)
        s->hash = test_hash_hit(s->hash, hits + i);
    return (int)note_int(s, count);
}

static void cast_bullets(section *s, const crowd *c, double radius, int pierce, hm_hit *hits) {
    static struct { float x, y; } from[BULLET_COUNT], to[BULLET_COUNT];
    for (int i = 0; i < BULLET_COUNT; i++) {
        hm_vec2 start = random_pose(s, (hm_vec2){0, 0}, SPREAD).position;
        hm_vec2 end = random_pose(s, start, i % 16 ? 10 : 150).position;
        from[i].x = (float)start.x, from[i].y = (float)start.y, to[i].x = (float)end.x, to[i].y = (float)end.y;
    }
    hm_bullets bullets = {&from->x, &from->y, &to->x, &to->y, sizeof *from, sizeof *to, BULLET_COUNT, radius, pierce};
    int count = note_hits(s, hits, hm_world_cast_bullets(c->world, &bullets, NULL, hits, MAX_HITS));
    for (int i = 0, end = 0; i < JUDGED_BULLETS && pierce >= BODY_COUNT; i++) {
        int first = end;
        while (end < count && hits[end].index == i)
            end++;
        test_sweep bullet = {.a = {hm_shape_circle(radius), {{1, 0}, {0, 1}, {from[i].x, from[i].y}}},
                             .a_motion = {{(double)to[i].x - from[i].x, (double)to[i].y - from[i].y}, 0}};
        judge_hits(s, c, bullet, false, hits + first, end - first);
    }
}

static void cast_shape(section *s, const crowd *c, bool is_judged, hm_hit *hits) {
    test_sweep sweep = {.a_motion = random_motion(s)};
    hm_vec2 from = test_random_vec2(&s->random, -SPREAD, SPREAD);
    hm_collider shape = random_collider(s, SMALL_MASK_COUNT, from, &sweep.a);
    int count = note_hits(s, hits, hm_world_sweep_all(c->world, &shape, &sweep.a_motion, NULL, hits, MAX_HITS));
    if (is_judged)
        judge_hits(s, c, sweep, true, hits, count);
    hm_hit first;
    bool is_hit = hm_world_sweep(c->world, &shape, &sweep.a_motion, NULL, &first);
    expect(s, is_hit ? count && test_hash_hit(0, &first) == test_hash_hit(0, hits) : !count, "the first hit leads all");

    hm_body bodies[BODY_COUNT];
    int inside_count = 0, overlap_count = hm_world_overlap(c->world, &shape, NULL, bodies, BODY_COUNT);
    for (int i = 0; i < count; i++)
        inside_count += hits[i].impact.started_inside;
    expect(s, overlap_count == inside_count, "a cast starts inside the bodies that it overlaps");
    for (int i = 0; i < overlap_count; i++)
        note_int(s, (int64_t)bodies[i].id);
}

static void cast_ray(section *s, const crowd *c, bool is_judged, hm_hit *hits) {
    hm_pose start = random_pose(s, (hm_vec2){0, 0}, SPREAD);
    hm_vec2 from = start.position, to = random_pose(s, from, SPREAD).position;
    int count = note_hits(s, hits, hm_world_raycast_all(c->world, from, to, NULL, hits, MAX_HITS));
    test_sweep ray = {.a = test_body_at(hm_shape_point(), &start), .a_motion = {{to.x - from.x, to.y - from.y}, 0}};
    if (is_judged)
        judge_hits(s, c, ray, true, hits, count);
    note_hits(s, hits, hm_world_raycast(c->world, from, to, &(hm_filter){.layers = HM_LAYER(1)}, hits));
    note_int(s, hm_world_pick(c->world, from, NULL, NULL, 0));
}

void run_casts(section *s) {
    static hm_hit hits[MAX_HITS];
    crowd *c = crowd_create(s, NULL, BODY_COUNT, SPREAD);
    for (int round = 0; round < 4; round++) {
        crowd_step(s, c);
        cast_bullets(s, c, round % 2 * 2.5, round < 2 ? BODY_COUNT : round - 2, hits);
        for (int i = 0; i < 50; i++) {
            cast_shape(s, c, i < 2, hits);
            cast_ray(s, c, i < 3, hits);
        }
    }
    crowd_destroy(c);
}
