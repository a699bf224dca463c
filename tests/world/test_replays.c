// A large world of trees, growing bodies and armed characters gives the same bits however its steps come about.
#include "rig.h"
#include "support/art.h"
#include "support/hash.h"
#include "support/heap.h"
#include "support/test.h"

#include <hitmask/hitmask.h>

enum { RIGS = 110, KNIGHTS = 8, FRAMES = 7, BULLETS = 800, MASKS = 3, SIDE = 600, MOMENTS = 6 };
enum { MAX_BODIES = RIGS * (HM_MAX_LINKS + 1) + 2 * KNIGHTS };
enum { SOLID = 1, SWORD = 2 };

typedef struct game {
    test_random random;
    hm_mask *masks[MASKS];
    hm_world *world;
    rig rigs[RIGS];
    hm_body knights[KNIGHTS], swords[KNIGHTS];
    hm_vec2 camera, cut; ///< The second is the last step's change of the first.
    float paths[BULLETS][4];
    hm_hit hits[8 * BULLETS];
    int hit_count;
} game;

static game *start_game(const hm_world_def *def, uint64_t seed) {
    game *g = test_calloc(1, sizeof *g);
    g->random.state = seed, g->world = hm_world_create(def, NULL);
    g->masks[0] = test_mask_saw(40), g->masks[1] = test_mask_blob(&g->random, 30, 22);
    g->masks[2] = test_mask_solid(50, 3);
    hm_world_add_rule(g->world, SOLID, SOLID, 0), hm_world_add_rule(g->world, SOLID, SWORD, 0);
    for (rig *r = g->rigs; r < g->rigs + RIGS; r++) {
        hm_shape shape = test_random_body(&g->random, g->masks, MASKS, (hm_vec2){0, 0}).shape;
        *r = rig_random(&g->random, shape, test_random_vec2(&g->random, 0, SIDE));
        rig_add(r, g->world, SOLID);
    }
    hm_character_def settings = hm_default_character_def();
    settings.mover.filter.layers = HM_LAYER(SOLID);
    for (int i = 0; i < KNIGHTS; i++) {
        hm_vec2 at = rig_tip_at(g->rigs + i, 0).transform.origin;
        hm_body_def body = {.shape = hm_shape_box(8, 12), .pose = hm_pose_at(at.x, at.y - 30, 0)};
        g->knights[i] = hm_body_create(g->world, &body, NULL);
        body.shape = hm_shape_mask(g->masks[2], 0, 1), body.layer = SWORD;
        g->swords[i] = hm_body_create(g->world, &body, NULL);
        assert_int_equal(hm_body_set_character(g->world, g->knights[i], &settings), HM_OK);
        assert_int_equal(hm_body_attach(g->world, g->swords[i], g->knights[i], NULL), HM_OK);
    }
    return g;
}

static void end_game(game *g) {
    hm_world_destroy(g->world);
    for (int i = 0; i < MASKS; i++)
        hm_mask_destroy(g->masks[i]);
    test_free(g);
}

/// Frames 3, 4 and 6 are camera cuts: every root leaps the same way.
static void plan_frame(game *g, int frame) {
    g->cut = frame == 3 || frame == 4 || frame == 6 ? (hm_vec2){3000, -2000} : (hm_vec2){0, 0};
    for (rig *r = g->rigs; r < g->rigs + RIGS; r++) {
        rig_plan_step(r, &g->random);
        r->to->position.x += g->cut.x, r->to->position.y += g->cut.y;
        rig_move(r, g->world);
    }
    for (int i = 0; i < KNIGHTS; i++) {
        hm_character_move(g->world, g->knights[i], (hm_vec2){test_random_real(&g->random, -9, 9), 12}, 1);
        hm_body_move_by(g->world, g->swords[i], (hm_vec2){0, 0}, 1.1);
    }
}

static hm_bullets bullets_of(const game *g, int first, int count) {
    const float *p = g->paths[first];
    return (hm_bullets){p, p + 1, p + 2, p + 3, sizeof *g->paths, sizeof *g->paths, count, 1.5, 8};
}

/// Fires a volley that keeps up with the camera, and hashes all that can be seen after a step.
static uint64_t end_frame(game *g, uint64_t hash) {
    for (int i = 0; i < BULLETS; i++) {
        hm_vec2 from = test_random_vec2(&g->random, 0, SIDE), speed = test_random_vec2(&g->random, -20, 20);
        float *path = g->paths[i];
        path[0] = (float)(g->camera.x + from.x), path[2] = path[0] + (float)(g->cut.x + speed.x);
        path[1] = (float)(g->camera.y + from.y), path[3] = path[1] + (float)(g->cut.y + speed.y);
    }
    g->camera.x += g->cut.x, g->camera.y += g->cut.y;
    hm_bullets bullets = bullets_of(g, 0, BULLETS);
    g->hit_count = hm_world_cast_bullets(g->world, &bullets, NULL, g->hits, 8 * BULLETS);
    for (int i = 0; i < g->hit_count; i++)
        hash = test_hash_hit(hash, g->hits + i);
    hm_body bodies[MAX_BODIES];
    for (int i = 0, count = hm_world_bodies(g->world, bodies, MAX_BODIES); i < count; i++) {
        hm_body body = bodies[i];
        hm_pose pose = hm_body_pose(g->world, body);
        hm_collider then = hm_body_collider_at(g->world, body, 0.3);
        hash = test_hash_real(test_hash_vec2(test_hash_vec2(hash, pose.position), pose.scale), pose.angle);
        hash = test_hash_real(hash, hm_collider_bounds(&then).x);
    }
    return test_hash_events(hash, hm_world_events(g->world));
}

static uint64_t play(const hm_world_def *def, void (*step)(game *g)) {
    game *g = start_game(def, 1);
    uint64_t hash = 0;
    for (int frame = 0; frame < FRAMES; frame++)
        plan_frame(g, frame), step(g), hash = end_frame(g, hash);
    end_game(g);
    return hash;
}

static uint64_t plain_hash;
static test_heap heap = {.allocations_left = SIZE_MAX};
static int failed_steps;

static void step_plainly(game *g) { assert_int_equal(hm_world_step(g->world), HM_OK); }

static int play_plainly(void **state) {
    (void)state;
    plain_hash = play(NULL, step_plainly);
    return 0;
}

static void workers_give_the_same_bits(void **state) {
    (void)state;
    assert_true(play(&(hm_world_def){.worker_count = 4}, step_plainly) == plain_hash);
}

static void move_to_new_world(game *g) {
    hm_snapshot *snapshot = hm_snapshot_create(g->world, NULL);
    hm_world_destroy(g->world);
    g->world = hm_world_create(&(hm_world_def){.allocator = test_allocator(&heap)}, NULL);
    assert_int_equal(hm_world_restore(g->world, snapshot), HM_OK);
    hm_snapshot_destroy(snapshot);
}

static void step_between_worlds(game *g) { move_to_new_world(g), step_plainly(g), move_to_new_world(g); }

static void step_after_rollback(game *g) {
    hm_snapshot *snapshot = hm_snapshot_create(g->world, NULL);
    step_plainly(g);
    for (int i = 0; i < RIGS; i += 3)
        hm_body_detach(g->world, g->rigs[i].bodies[1]), hm_body_destroy(g->world, g->rigs[i + 1].bodies[0]);
    step_plainly(g);
    assert_int_equal(hm_world_restore(g->world, snapshot), HM_OK);
    hm_snapshot_destroy(snapshot);
    step_plainly(g);
}

static void snapshots_give_the_same_bits(void **state) {
    (void)state;
    assert_true(play(NULL, step_between_worlds) == plain_hash);
    assert_true(play(NULL, step_after_rollback) == plain_hash);
}

/// A new world has yet to allocate what a step needs, so each try gets one allocation further.
static void step_until_it_works(game *g) {
    move_to_new_world(g);
    hm_status status = HM_OUT_OF_MEMORY;
    for (size_t budget = 0; status == HM_OUT_OF_MEMORY; budget++)
        heap.allocations_left = budget / 2, status = hm_world_step(g->world), failed_steps += status != HM_OK;
    heap.allocations_left = SIZE_MAX;
    assert_int_equal(status, HM_OK);
}

static void a_retried_step_gives_the_same_bits(void **state) {
    (void)state;
    assert_true(play(NULL, step_until_it_works) == plain_hash);
    assert_true(failed_steps >= 3 * FRAMES);
    assert_int_equal(heap.live_bytes, 0);
}

static hm_body tip_of(const rig *r) { return r->bodies[r->count - 1]; }

static bool has_event(const game *g, hm_body a, hm_body b) {
    hm_events events = hm_world_events(g->world);
    for (const hm_event *e = events.items; e < events.items + events.count; e++)
        if ((e->a.id == a.id && e->b.id == b.id) || (e->a.id == b.id && e->b.id == a.id))
            return true;
    return false;
}

static bool has_hit(const game *g, int bullet, hm_body body) {
    for (const hm_hit *hit = g->hits; hit < g->hits + g->hit_count; hit++)
        if (hit->index == bullet && hit->body.id == body.id)
            return true;
    return false;
}

static bool overlap_deeply(const hm_collider *a, const hm_collider *b) {
    hm_contact contact;
    return hm_overlap(a, b) && hm_collide(a, b, &contact) && contact.depth > 0.01;
}

/// Counts the overlaps at a moment: of bodies, and of bullets with bodies that end the step as nothing.
static void check_moment(const game *g, double time, int counts[2]) {
    hm_collider tips[RIGS];
    for (int a = 0; a < RIGS; a++) {
        test_body tip = rig_tip_at(g->rigs + a, time);
        tips[a] = test_collider(&tip);
        for (int b = 0; b < a; b++)
            if (overlap_deeply(tips + a, tips + b))
                assert_true(has_event(g, tip_of(g->rigs + a), tip_of(g->rigs + b))), counts[0]++;
    }
    for (int i = 0; i < BULLETS; i++) {
        const float *p = g->paths[i];
        hm_collider shot = hm_place(hm_shape_circle(1.49), p[0] + ((double)p[2] - p[0]) * time,
                                    p[1] + ((double)p[3] - p[1]) * time, 0);
        for (int a = 0; a < RIGS; a++) {
            if (!hm_overlap(&shot, tips + a))
                continue;
            hm_collider end = hm_body_collider(g->world, tip_of(g->rigs + a));
            assert_true(has_hit(g, i, tip_of(g->rigs + a)));
            counts[1] += !hm_overlap(&end, &end);
        }
    }
}

static void check_bullets_alone(const game *g) {
    const hm_hit *together = g->hits;
    for (int i = 0; i < BULLETS; i++) {
        hm_hit alone[8];
        hm_bullets one = bullets_of(g, i, 1);
        for (int k = 0, count = hm_world_cast_bullets(g->world, &one, NULL, alone, 8); k < count; k++) {
            alone[k].index = i;
            assert_true(test_hash_hit(0, alone + k) == test_hash_hit(0, together++));
        }
    }
    assert_int_equal(together - g->hits, g->hit_count);
}

static void nothing_is_missed_in_a_crowd_or_a_camera_cut(void **state) {
    (void)state;
    for (int seed = 0; seed < test_cases(1); seed++) {
        game *g = start_game(NULL, (uint64_t)seed + 2);
        int counts[2][2] = {{0}};
        for (int frame = 0; frame < FRAMES; frame++) {
            plan_frame(g, frame), step_plainly(g), end_frame(g, 0);
            check_bullets_alone(g);
            for (int i = 0; i < MOMENTS; i++)
                check_moment(g, (i + 0.5) / MOMENTS, counts[g->cut.x != 0]);
        }
        for (int is_cut = 0; is_cut < 2; is_cut++)
            assert_true(counts[is_cut][0] > 20 && counts[is_cut][1] > 20);
        end_game(g);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(workers_give_the_same_bits),
                                       cmocka_unit_test(snapshots_give_the_same_bits),
                                       cmocka_unit_test(a_retried_step_gives_the_same_bits),
                                       cmocka_unit_test(nothing_is_missed_in_a_crowd_or_a_camera_cut)};
    return cmocka_run_group_tests(tests, play_plainly, NULL);
}
