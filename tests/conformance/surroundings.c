// What a shooter asks of a world: the nearest bodies, surface normals, first events, and bullets with options.
#include "conformance/crowd.h"

#include <math.h>

enum { BODY_COUNT = 120, NEAREST_COUNT = 4, BULLET_COUNT = 600, MAX_HITS = 3 * BULLET_COUNT, GROUP_COUNT = 5 };
enum { STOP_LAYER = 1 };

static const double SPREAD = 200;

static test_body body_now(const crowd *c, uint64_t index) {
    hm_collider collider = hm_body_collider(c->world, c->members[index].body);
    return (test_body){hm_collider_shape(&collider), hm_collider_transform(&collider)};
}

static void find_nearest(section *s, const crowd *c, double limit, bool is_judged) {
    test_body probe;
    hm_collider collider = random_collider(s, SMALL_MASK_COUNT, test_random_vec2(&s->random, -SPREAD, SPREAD), &probe);
    hm_nearby found[NEAREST_COUNT];
    int count = (int)note_int(s, hm_world_nearest(c->world, &collider, limit, NULL, found, NEAREST_COUNT));
    for (int i = 0; i < count; i++) {
        note_int(s, (int64_t)found[i].body.id), note_real(s, found[i].distance), note_vec2(s, found[i].point);
        test_body body = body_now(c, found[i].user_data);
        if (is_judged)
            judge(s, test_check_distance(&probe, &body, found[i].distance + 1, found[i].distance));
        hm_vec2 normal = note_vec2(s, hm_world_surface_normal(c->world, found[i].point, 5 * i, NULL));
        double square = normal.x * normal.x + normal.y * normal.y;
        expect(s, square == 0 || fabs(square - 1) < 1e-9, "a surface's normal is a unit or zero");
    }
}

static void cast_mixed_bullets(section *s, const crowd *c, bool skip_started_inside) {
    static float ends[4][BULLET_COUNT], radii[BULLET_COUNT];
    static uint64_t groups[BULLET_COUNT];
    static hm_hit hits[MAX_HITS];
    for (int i = 0; i < BULLET_COUNT; i++) {
        hm_vec2 from = random_pose(s, (hm_vec2){0, 0}, SPREAD).position;
        hm_vec2 to = random_pose(s, from, i % 8 ? 10 : 150).position;
        ends[0][i] = (float)from.x, ends[1][i] = (float)from.y, ends[2][i] = (float)to.x, ends[3][i] = (float)to.y;
        radii[i] = (float)test_random_int(&s->random, 0, 12) / 2, groups[i] = (uint64_t)i % GROUP_COUNT;
    }
    hm_bullets bullets = {ends[0], ends[1], ends[2], ends[3], .count = BULLET_COUNT, .pierce = 2};
    hm_bullet_options options = {.radii = radii,
                                 .groups = groups,
                                 .stop_layers = HM_LAYER(STOP_LAYER),
                                 .skip_started_inside = skip_started_inside};
    int count = (int)note_int(s, hm_world_cast_bullets_with(c->world, &bullets, &options, NULL, hits, MAX_HITS));
    for (int i = 0; i < count; i++) {
        const hm_hit *hit = hits + i;
        s->hash = test_hash_hit(s->hash, hit);
        expect(s, !groups[hit->index] || groups[hit->index] != hit->user_data % GROUP_COUNT,
               "a bullet spares its group");
        if (c->members[hit->user_data].layer == STOP_LAYER)
            expect(s, i + 1 == count || hit[1].index != hit->index, "a wall stops a bullet");
        else
            expect(s, !skip_started_inside || !hit->impact.started_inside, "a bullet hits only what it enters");
    }
}

void run_surroundings(section *s) {
    crowd *c = crowd_create(s, NULL, BODY_COUNT, SPREAD);
    for (int round = 0; round < 4; round++) {
        crowd_step(s, c);
        for (int i = 0; i < BODY_COUNT; i++) {
            const hm_event *first = hm_body_first_event(c->world, c->members[i].body);
            note_int(s, first ? first - hm_world_events(c->world).items : -1);
            note_int(s, hm_body_set_group(c->world, c->members[i].body, (uint64_t)i % GROUP_COUNT));
        }
        cast_mixed_bullets(s, c, round % 2);
        for (int i = 0; i < 30; i++)
            find_nearest(s, c, i % 2 ? INFINITY : 20, i < 3);
    }
    crowd_destroy(c);
}
