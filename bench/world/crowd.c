#include "crowd.h"

#include "harness.h"

#include <math.h>
#include <stdlib.h>

static const double TURN = 6.283185307179586;

static bench_actor add_actor(bench_crowd *crowd, bench_flock flock) {
    test_random *random = &crowd->random;
    const hm_mask *mask = bench_pick(random, flock.size);
    hm_body_def def = hm_default_body_def();
    def.shape = bench_centered(mask), def.layer = flock.layer;
    def.pose.position.x = test_random_real(random, 0, flock.width);
    def.pose.position.y = test_random_real(random, 0, flock.height);
    def.pose.angle = test_random_real(random, 0, TURN);
    bench_actor actor = {.body = hm_body_create(crowd->world, &def, NULL), .pose = def.pose};
    bench_require(actor.body.id != 0, "making a body");
    actor.motion.shift.x = test_random_real(random, -flock.speed, flock.speed);
    actor.motion.shift.y = test_random_real(random, -flock.speed, flock.speed);
    actor.motion.turn = flock.speed != 0 ? test_random_real(random, -0.05, 0.05) : 0;
    actor.radius = (hm_mask_width(mask) + hm_mask_height(mask)) / 4.0;
    return actor;
}

static void step(const bench_crowd *crowd) {
    for (const bench_actor *actor = crowd->actors; actor < crowd->actors + crowd->count; actor++)
        hm_body_move_by(crowd->world, actor->body, actor->motion.shift, actor->motion.turn);
    bench_require(hm_world_step(crowd->world) == HM_OK, "a step");
}

bench_crowd bench_crowd_create(bench_flock flock, int worker_count) {
    hm_world_def def = hm_default_world_def();
    def.worker_count = worker_count;
    bench_crowd crowd = {hm_world_create(&def, NULL), {1}, bench_allocate(flock.count, sizeof(bench_actor)), 0};
    bench_require(hm_world_add_rule(crowd.world, flock.layer, 0, 0) == HM_OK, "making a world");
    while (crowd.count < flock.count)
        crowd.actors[crowd.count++] = add_actor(&crowd, flock);
    step(&crowd);
    return crowd;
}

void bench_crowd_destroy(bench_crowd *crowd) {
    hm_world_destroy(crowd->world);
    free(crowd->actors);
}

void bench_crowd_add_scenery(bench_crowd *crowd, bench_flock flock) {
    for (int i = 0; i < flock.count; i++)
        add_actor(crowd, flock);
    step(crowd);
}

bench_flock bench_dense_flock(int count) {
    double side = 137 * sqrt(count);
    return (bench_flock){count, BENCH_MEDIUM, side, side, .speed = 2};
}

int64_t bench_crowd_play(void *crowd) {
    for (int i = 0; i < BENCH_STEPS; i++)
        step(crowd);
    hm_events events = hm_world_events(((const bench_crowd *)crowd)->world);
    int64_t overlapping = 0;
    for (int i = 0; i < events.count; i++)
        overlapping += events.items[i].phase != HM_PHASE_END;
    return overlapping;
}

bench_volley bench_volley_create(bench_crowd *crowd, bench_flock where, double speed) {
    ptrdiff_t count = where.count;
    float *from_x = bench_allocate(4 * count, sizeof *from_x), *from_y = from_x + count;
    float *to_x = from_y + count, *to_y = to_x + count;
    for (int i = 0; i < count; i++) {
        do {
            from_x[i] = (float)test_random_real(&crowd->random, 0, where.width);
            from_y[i] = (float)test_random_real(&crowd->random, 0, where.height);
        } while (hm_world_pick(crowd->world, (hm_vec2){from_x[i], from_y[i]}, NULL, NULL, 0));
        double heading = test_random_real(&crowd->random, 0, TURN);
        double length = test_random_real(&crowd->random, speed / 4, speed);
        to_x[i] = (float)(from_x[i] + length * cos(heading)), to_y[i] = (float)(from_y[i] + length * sin(heading));
    }
    return (bench_volley){
        crowd->world, {from_x, from_y, to_x, to_y, .count = where.count}, bench_allocate(count, sizeof(hm_hit))};
}

void bench_volley_destroy(bench_volley *volley) {
    free((void *)volley->bullets.from_x);
    free(volley->hits);
}

int64_t bench_volley_fire(void *volley) {
    const bench_volley *v = volley;
    return hm_world_cast_bullets(v->world, &v->bullets, NULL, v->hits, v->bullets.count);
}
