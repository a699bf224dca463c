// Scenes in which a world's cost has to follow what moves. A step's rows include the calls that move the bodies.
#include "crowd.h"
#include "harness.h"
#include "support/art.h"

#include <hitmask/edit.h>

#include <math.h>

enum { HUGE_SIDE = 30000, QUERY_COUNT = 1000 };

typedef struct stage {
    bench_crowd crowd;
    bench_volley volley;
    hm_mask *terrain;
    hm_snapshot *snapshot;
} stage;

static bench_flock small_flock(int count, double side, int layer, double speed) {
    return (bench_flock){bench_count(count), BENCH_SMALL, side, side, layer, speed};
}

static void run(const char *name, double operations, bench_function *work, void *context) {
    bench_run(&(bench_row){.name = name, .operations = operations, .context = context, .ours = work, .rounds = 5});
}

static void time_flock(const char *name, bench_flock flock) {
    if (!bench_wants(name))
        return;
    bench_crowd crowd = bench_crowd_create(flock, 1);
    run(name, BENCH_STEPS, bench_crowd_play, &crowd);
    bench_crowd_destroy(&crowd);
}

static int64_t teleport_all(void *context) {
    bench_crowd *crowd = context;
    for (int step = 0; step < BENCH_STEPS; step++) {
        for (bench_actor *actor = crowd->actors; actor < crowd->actors + crowd->count; actor++) {
            actor->pose.position.x += actor->motion.shift.x, actor->pose.position.y += actor->motion.shift.y;
            actor->pose.angle += actor->motion.turn;
            hm_body_teleport(crowd->world, actor->body, &actor->pose);
        }
        hm_world_step(crowd->world);
    }
    return hm_world_events(crowd->world).count;
}

static int64_t save_and_restore(void *context) {
    stage *s = context;
    return hm_snapshot_update(s->snapshot, s->crowd.world) + hm_world_restore(s->crowd.world, s->snapshot);
}

static void time_dense_crowd(void) {
    stage s = {.crowd = bench_crowd_create(bench_dense_flock(bench_count(2000)), 1)};
    s.snapshot = hm_snapshot_create(s.crowd.world, NULL);
    run("2,000 sprites, teleported", BENCH_STEPS, teleport_all, &s.crowd);
    run("2,000 sprites, saved and restored", 1, save_and_restore, &s);
    hm_snapshot_destroy(s.snapshot);
    bench_crowd_destroy(&s.crowd);
}

typedef struct camera_cut {
    bench_crowd crowd;
    hm_vec2 shift;
    int stride; ///< One actor in so many stays behind.
    bool teleports;
} camera_cut;

/// There and back, with a plain step after each.
static int64_t cut_twice(void *context) {
    camera_cut *cut = context;
    const bench_crowd *crowd = &cut->crowd;
    for (int step = 0; step < 4; step++) {
        double sign = step == 0 ? 1 : step == 2 ? -1 : 0;
        for (int i = 0; i < crowd->count; i++) {
            const bench_actor *actor = crowd->actors + i;
            hm_vec2 shift = i % cut->stride ? (hm_vec2){sign * cut->shift.x, sign * cut->shift.y} : (hm_vec2){0, 0};
            if (cut->teleports && sign != 0) {
                hm_pose pose = hm_body_pose(crowd->world, actor->body);
                pose.position.x += shift.x, pose.position.y += shift.y;
                hm_body_teleport(crowd->world, actor->body, &pose);
            } else {
                hm_body_move_by(crowd->world, actor->body, shift, 0);
            }
            hm_body_move_by(crowd->world, actor->body, actor->motion.shift, actor->motion.turn);
        }
        hm_world_step(crowd->world);
    }
    return hm_world_events(crowd->world).count;
}

static void time_cut(const char *name, int stride, bool teleports) {
    if (!bench_wants(name))
        return;
    camera_cut cut = {bench_crowd_create(small_flock(10000, 5000, 0, 2), 1), {8000, -6000}, stride, teleports};
    run(name, 4, cut_twice, &cut);
    bench_crowd_destroy(&cut.crowd);
}

static int64_t burst(void *shot) {
    hm_world *world = hm_world_create(NULL, NULL);
    hm_world_add_rule(world, 0, 0, 0);
    hm_body_def def = hm_default_body_def();
    def.shape = *(const hm_shape *)shot;
    for (int i = 0; i < bench_count(4000); i++) {
        def.group = 1 + (unsigned)i % 4, def.pose.position.x = 100.0 * (double)def.group;
        hm_body_create(world, &def, NULL);
    }
    hm_world_step(world);
    int64_t count = hm_world_bodies(world, NULL, 0);
    hm_world_destroy(world);
    return count;
}

enum { LASER_COUNT = 20 };

typedef struct laser_show {
    bench_crowd crowd;
    hm_body lasers[LASER_COUNT];
} laser_show;

static int64_t turn_lasers(void *context) {
    laser_show *show = context;
    for (int step = 0; step < BENCH_STEPS; step++) {
        for (int i = 0; i < LASER_COUNT; i++)
            hm_body_move_by(show->crowd.world, show->lasers[i], (hm_vec2){0, 0}, 0.0002 * (i % 5));
        hm_world_step(show->crowd.world);
    }
    return hm_world_events(show->crowd.world).count;
}

/// Boxes, capsules and masks.
static void time_lasers(const char *name) {
    if (!bench_wants(name))
        return;
    laser_show show = {.crowd = bench_crowd_create(small_flock(10000, 8000, 1, 0), 1)};
    hm_mask *mask = test_mask_solid(8000, 2);
    const hm_shape shapes[] = {hm_shape_box(8000, 2), hm_shape_capsule(8000, 1), hm_shape_mask(mask, 4000, 1)};
    hm_world_add_rule(show.crowd.world, 0, 0, 0);
    for (int i = 0; i < LASER_COUNT; i++) {
        hm_body_def def = hm_default_body_def();
        def.shape = shapes[i % 3], def.pose = hm_pose_at(3000 + 100 * i, 4000, 0.16 * i);
        show.lasers[i] = hm_body_create(show.crowd.world, &def, NULL);
    }
    run(name, BENCH_STEPS, turn_lasers, &show);
    bench_crowd_destroy(&show.crowd);
    hm_mask_destroy(mask);
}

/// The same scene in another unit of length.
static void time_unit(const char *name, double unit) {
    if (!bench_wants(name))
        return;
    bench_crowd crowd = bench_crowd_create(small_flock(10000, 5000, 0, 2), 1);
    for (bench_actor *actor = crowd.actors; actor < crowd.actors + crowd.count; actor++) {
        hm_vec2 at = actor->pose.position, shift = actor->motion.shift;
        actor->pose = (hm_pose){{at.x * unit, at.y * unit}, actor->pose.angle, {unit, unit}};
        actor->motion.shift = (hm_vec2){shift.x * unit, shift.y * unit};
        hm_body_teleport(crowd.world, actor->body, &actor->pose);
    }
    run(name, BENCH_STEPS, bench_crowd_play, &crowd);
    bench_crowd_destroy(&crowd);
}

static hm_vec2 random_point(bench_crowd *crowd) {
    double x = test_random_real(&crowd->random, 0, HUGE_SIDE);
    return (hm_vec2){x, test_random_real(&crowd->random, 0, HUGE_SIDE)};
}

static int64_t teleport_and_pick(void *context) {
    bench_crowd *crowd = context;
    int64_t found = 0;
    for (int i = 0; i < QUERY_COUNT; i++) {
        hm_vec2 to = random_point(crowd);
        hm_pose pose = hm_pose_at(to.x, to.y, 0);
        hm_body_teleport(crowd->world, crowd->actors[i % crowd->count].body, &pose);
        found += hm_world_pick(crowd->world, to, NULL, NULL, 0);
    }
    return found;
}

static int64_t cast_long_rays(void *context) {
    bench_crowd *crowd = context;
    int64_t found = 0;
    for (int i = 0; i < QUERY_COUNT; i++) {
        hm_vec2 from = random_point(crowd);
        found += hm_world_raycast(crowd->world, from, random_point(crowd), NULL, NULL);
    }
    return found;
}

static int64_t find_nearest(void *context) {
    bench_crowd *crowd = context;
    int64_t found = 0;
    for (int i = 0; i < QUERY_COUNT; i++) {
        hm_vec2 at = random_point(crowd);
        hm_collider missile = hm_place(hm_shape_circle(4), at.x, at.y, 0);
        hm_nearby nearest;
        found += hm_world_nearest(crowd->world, &missile, INFINITY, NULL, &nearest, 1);
    }
    return found;
}

static int64_t fire_singly(void *context) {
    const bench_volley *volley = context;
    hm_bullets one = volley->bullets;
    int64_t found = 0;
    for (int i = 0; i < volley->bullets.count; i++, one.from_x++, one.from_y++, one.to_x++, one.to_y++) {
        one.count = 1;
        found += hm_world_cast_bullets(volley->world, &one, NULL, volley->hits, 1);
    }
    return found;
}

static void time_huge_world(void) {
    static const char *const NAMES[] = {"100,000 at rest: a step of 100 more", "100,000 at rest: teleport and pick",
                                        "100,000 at rest: a ray across", "100,000 at rest: a lone bullet",
                                        "100,000 at rest: the nearest"};
    if (!bench_wants(NAMES[0]) && !bench_wants(NAMES[1]) && !bench_wants(NAMES[2]) && !bench_wants(NAMES[3]) &&
        !bench_wants(NAMES[4]))
        return;
    stage s = {.crowd = bench_crowd_create(small_flock(100, HUGE_SIDE, 1, 2), 1)};
    bench_crowd_add_scenery(&s.crowd, small_flock(100000, HUGE_SIDE, 0, 0));
    s.volley = bench_volley_create(&s.crowd, small_flock(QUERY_COUNT, HUGE_SIDE, 0, 0), 16);
    run(NAMES[0], BENCH_STEPS, bench_crowd_play, &s.crowd);
    run(NAMES[1], QUERY_COUNT, teleport_and_pick, &s.crowd);
    run(NAMES[2], QUERY_COUNT, cast_long_rays, &s.crowd);
    run(NAMES[3], s.volley.bullets.count, fire_singly, &s.volley);
    run(NAMES[4], QUERY_COUNT, find_nearest, &s.crowd);
    bench_volley_destroy(&s.volley);
    bench_crowd_destroy(&s.crowd);
}

static int64_t carve_and_step(void *context) {
    stage *s = context;
    hm_collider placed = hm_place(hm_shape_mask(s->terrain, 0, 0), 0, 0, 0);
    for (int i = 0; i < BENCH_STEPS; i++) {
        double x = test_random_real(&s->crowd.random, 0, hm_mask_width(s->terrain));
        hm_collider crater = hm_place(hm_shape_circle(16), x, hm_mask_height(s->terrain) - 20, 0);
        hm_mask_carve(s->terrain, &placed, &crater, NULL, NULL);
        hm_world_step(s->crowd.world);
    }
    return hm_world_events(s->crowd.world).count;
}

static int64_t fire_into_few_hits(void *context) {
    const bench_volley *volley = context;
    return hm_world_cast_bullets(volley->world, &volley->bullets, NULL, volley->hits, volley->bullets.count / 50);
}

static void time_awkward_volleys(void) {
    static const char *const NAMES[] = {"bullets: too little room for hits", "bullets: round and piercing"};
    if (!bench_wants(NAMES[0]) && !bench_wants(NAMES[1]))
        return;
    bench_flock flock = bench_dense_flock(bench_count(2000));
    stage s = {.crowd = bench_crowd_create(flock, 1)};
    flock.count = bench_count(100000);
    s.volley = bench_volley_create(&s.crowd, flock, 16);
    run(NAMES[0], 1, fire_into_few_hits, &s.volley);
    s.volley.bullets.radius = 2, s.volley.bullets.pierce = 3;
    run(NAMES[1], 1, bench_volley_fire, &s.volley);
    bench_volley_destroy(&s.volley);
    bench_crowd_destroy(&s.crowd);
}

static void time_terrain(void) {
    static const char *const NAMES[] = {"terrain: 5,000 small sprites", "terrain: 100,000 bullets",
                                        "terrain: a crater, 5,000 at rest"};
    if (!bench_wants(NAMES[0]) && !bench_wants(NAMES[1]) && !bench_wants(NAMES[2]))
        return;
    bench_flock flock = {bench_count(5000), BENCH_SMALL, bench_count(16384), 2048, 1, 2};
    stage s = {.crowd = bench_crowd_create(flock, 1)};
    s.terrain = test_mask_terrain(&s.crowd.random, (int)flock.width, (int)flock.height);
    hm_body_def def = hm_default_body_def();
    def.shape = hm_shape_mask(s.terrain, 0, 0);
    bench_require(hm_body_create(s.crowd.world, &def, NULL).id != 0, "making the terrain");
    run(NAMES[0], BENCH_STEPS, bench_crowd_play, &s.crowd);
    flock.count = bench_count(100000);
    s.volley = bench_volley_create(&s.crowd, flock, 16);
    run(NAMES[1], 1, bench_volley_fire, &s.volley);
    run(NAMES[2], BENCH_STEPS, carve_and_step, &s);
    bench_volley_destroy(&s.volley);
    bench_crowd_destroy(&s.crowd);
    hm_mask_destroy(s.terrain);
}

void bench_awkward_scenes(void) {
    time_dense_crowd();
    time_flock("20,000 sprites", bench_dense_flock(bench_count(20000)));
    time_flock("5,000 small, 30 px a step", small_flock(5000, 6000, 0, 30));
    time_flock("2,000 small, a million px apart", small_flock(2000, 16e6, 0, 2));
    time_flock("2,000 on one spot, no rule", small_flock(2000, 0, 1, 2));
    time_flock("1,000 on one spot", small_flock(1000, 0, 0, 0.01));
    time_flock("2,000 small, 500 px a step", small_flock(2000, 30000, 0, 500));
    time_unit("10,000 small at scale 1", 1);
    time_unit("10,000 small at scale 1/64", 1.0 / 64);
    time_unit("10,000 small at scale 256", 256);
    time_cut("10,000 small: camera cuts", 10000, false);
    time_cut("10,000 small: cuts, 100 left", 100, false);
    time_cut("10,000 small: cuts by teleport", 10000, true);
    time_lasers("20 lasers among 10,000 at rest");
    hm_shape shot = hm_shape_circle(4);
    run("4 groups of 1,000, made and stepped", 1, burst, &shot);
    time_huge_world();
    time_terrain();
    time_awkward_volleys();
}
