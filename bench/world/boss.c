// A boss of 30 parts in a storm of bullets, beside 30 free bodies that go to the same poses. A row is a whole frame:
// the moves, the step and the bullets.
#include "crowd.h"
#include "harness.h"

#include <hitmask/parts.h>

#include <math.h>

enum { PART_COUNT = 30, ARM_COUNT = 6, WIDTH = 1280, HEIGHT = 720 };

typedef struct fighter {
    bench_crowd crowd;
    hm_body bodies[PART_COUNT];
    bench_volley volley;
} fighter;

typedef struct fight {
    fighter boss, loose;
    hm_pose local[2][PART_COUNT], world[2][PART_COUNT]; ///< Even frames go to the first, and odd ones back.
    double growth;
} fight;

static int64_t play(fighter *f, hm_pose poses[2][PART_COUNT], double growth) {
    int64_t hits = 0;
    for (int frame = 0; frame < BENCH_STEPS; frame++) {
        for (int i = 0; i < PART_COUNT; i++)
            hm_body_move_to(f->crowd.world, f->bodies[i], poses[frame % 2][i].position, poses[frame % 2][i].angle);
        if (growth != 1)
            hm_body_scale_to(f->crowd.world, f->bodies[0], frame % 2 ? (hm_vec2){1, 1} : (hm_vec2){growth, growth});
        bench_require(hm_world_step(f->crowd.world) == HM_OK, "a step");
        hits += bench_volley_fire(&f->volley);
    }
    return hits;
}

static int64_t play_boss(void *context) {
    fight *f = context;
    return play(&f->boss, f->local, f->growth);
}

static int64_t play_loose(void *context) {
    fight *f = context;
    return play(&f->loose, f->world, 1);
}

/// A hull, and arms of four or five links.
static void build(fight *f) {
    test_random random = {30};
    f->boss.crowd.world = hm_world_create(NULL, NULL), f->loose.crowd.world = hm_world_create(NULL, NULL);
    for (int i = 0; i < PART_COUNT; i++) {
        hm_body_def def = hm_default_body_def();
        def.shape = bench_centered(bench_pick(&random, i > 2 * ARM_COUNT ? BENCH_SMALL : BENCH_MEDIUM));
        double bend = test_random_real(&random, -0.4, 0.4), around = 6.28 * i / ARM_COUNT;
        def.pose = i == 0           ? hm_pose_at(WIDTH / 2.0, HEIGHT / 2.0, 0)
                   : i <= ARM_COUNT ? hm_pose_at(100 * cos(around), 100 * sin(around), around)
                                    : hm_pose_at(i > 3 * ARM_COUNT ? 30 : 80, 0, bend);
        f->local[0][i] = f->local[1][i] = def.pose;
        f->local[0][i].angle += test_random_real(&random, -0.05, 0.05) * (i < PART_COUNT - ARM_COUNT ? 1 : 8);
        f->boss.bodies[i] = hm_body_create(f->boss.crowd.world, &def, NULL);
        f->loose.bodies[i] = hm_body_create(f->loose.crowd.world, &def, NULL);
        if (i)
            hm_body_attach(f->boss.crowd.world, f->boss.bodies[i], f->boss.bodies[i > ARM_COUNT ? i - ARM_COUNT : 0],
                           &def.pose);
    }
    f->local[0][0].position.x += 2;
    for (int frame = 0; frame < 2; frame++) {
        for (int i = 0; i < PART_COUNT; i++)
            hm_body_teleport(f->boss.crowd.world, f->boss.bodies[i], f->local[frame] + i);
        for (int i = 0; i < PART_COUNT; i++) {
            f->world[frame][i] = hm_body_pose(f->boss.crowd.world, f->boss.bodies[i]);
            hm_body_teleport(f->loose.crowd.world, f->loose.bodies[i], f->world[frame] + i);
        }
    }
}

static void time_boss(const char *name, float radius, double growth) {
    if (!bench_wants(name))
        return;
    fight f = {.growth = growth};
    build(&f);
    for (int i = 0; i < 2; i++) {
        fighter *side = i ? &f.loose : &f.boss;
        side->volley = bench_volley_create(&side->crowd, (bench_flock){bench_count(10000), 0, WIDTH, HEIGHT, 0, 0}, 16);
        side->volley.bullets.radius = radius;
    }
    bench_run(&(bench_row){.name = name,
                           .operations = BENCH_STEPS,
                           .context = &f,
                           .ours = play_boss,
                           .peer_name = "30 free bodies",
                           .peer = play_loose,
                           .tolerance = growth == 1 ? 0.1 : 0.4,
                           .goal = growth == 1 ? 0.5 : 0});
    bench_volley_destroy(&f.boss.volley), bench_volley_destroy(&f.loose.volley);
    hm_world_destroy(f.boss.crowd.world), hm_world_destroy(f.loose.crowd.world);
}

void bench_bosses(void) {
    time_boss("A boss, 10,000 bullets", 0, 1);
    time_boss("A boss, 10,000 round bullets", 2, 1);
    time_boss("A growing boss, 10,000 bullets", 0, 1.01);
}
