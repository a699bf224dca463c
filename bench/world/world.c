// Frames of a world beside Box2D's circles and a plain grid, and two workers beside one.
#include "circles.h"
#include "grid.h"
#include "harness.h"

#include <stdio.h>

typedef struct race {
    bench_crowd crowd, other;
    bench_volley volley;
    bench_circles *circles;
    bench_grid *grid;
} race;

static int64_t play_crowd(void *context) { return bench_crowd_play(&((race *)context)->crowd); }
static int64_t play_other(void *context) { return bench_crowd_play(&((race *)context)->other); }
static int64_t fire_volley(void *context) { return bench_volley_fire(&((race *)context)->volley); }
static int64_t fire_at_grid(void *context) { return bench_grid_fire(((race *)context)->grid); }

#if BENCH_BOX2D
static int64_t play_circles(void *context) { return bench_circles_play(((race *)context)->circles); }

static int64_t fire_rays(void *context) {
    const race *r = context;
    return bench_circles_fire(r->circles, &r->volley.bullets);
}
#endif

/// Circles are other shapes than the sprites, so the counts are only alike.
static double circles_tolerance(void) { return bench_is_quick() ? 1 : 0.6; }

static void run_beside_circles(race *r, bench_row row) {
    row.context = r, row.peer_name = BENCH_BOX2D ? BENCH_BOX2D_NAME : "Box2D", row.tolerance = circles_tolerance();
#if BENCH_BOX2D
    r->circles = bench_circles_create(&r->crowd, row.ours != play_crowd);
    row.peer = row.ours == play_crowd ? play_circles : fire_rays;
    bench_run(&row);
    bench_circles_destroy(r->circles);
#else
    bench_run(&row);
#endif
}

static void time_sprites(const char *name) {
    if (!bench_wants(name))
        return;
    race r = {.crowd = bench_crowd_create(bench_dense_flock(bench_count(2000)), 1)};
    run_beside_circles(
        &r, (bench_row){.name = name, .operations = BENCH_STEPS, .ours = play_crowd, .goal = BENCH_BOX2D == 3 ? 2 : 3});
    bench_crowd_destroy(&r.crowd);
}

static void time_bullets(const char *name, bench_flock flock, double radius, double goal) {
    char grid_name[96];
    snprintf(grid_name, sizeof grid_name, "%s, beside a grid", name);
    if (!bench_wants(grid_name))
        return;
    race r = {.crowd = bench_crowd_create(flock, 1)};
    flock.count = bench_count(100000);
    r.volley = bench_volley_create(&r.crowd, flock, 16);
    r.volley.bullets.radius = radius;
    run_beside_circles(&r, (bench_row){.name = name, .ours = fire_volley, .goal = goal});
    r.grid = bench_grid_create(&r.crowd, &r.volley.bullets);
    bench_run(&(bench_row){grid_name, 1, &r, fire_volley, "a grid of circles", fire_at_grid,
                           .tolerance = circles_tolerance(), .goal = 1});
    bench_grid_destroy(r.grid);
    bench_volley_destroy(&r.volley);
    bench_crowd_destroy(&r.crowd);
}

static void time_workers(const char *name, int count, double goal) {
    if (!bench_wants(name))
        return;
    bench_flock flock = bench_dense_flock(bench_count(count));
    race r = {.crowd = bench_crowd_create(flock, 2), .other = bench_crowd_create(flock, 1)};
    bench_run(&(bench_row){.name = name,
                           .operations = BENCH_STEPS,
                           .context = &r,
                           .ours = play_crowd,
                           .peer_name = "1 worker",
                           .peer = play_other,
                           .goal = goal});
    bench_crowd_destroy(&r.crowd);
    bench_crowd_destroy(&r.other);
}

void bench_suite(void) {
    const bench_flock targets = {200, BENCH_MEDIUM, 4096, 2304, .speed = 2};
    time_sprites("2,000 sprites");
    time_bullets("100,000 bullets, 200 sprites", targets, 0, 10);
    time_bullets("100,000 round bullets", targets, 2, 0);
    time_bullets("100,000 bullets, 2,000 sprites", bench_dense_flock(bench_count(2000)), 0, 0);
    time_bullets("100,000 bullets, 20,000 sprites", bench_dense_flock(bench_count(20000)), 0, 0);
    time_workers("2 workers, 2,000 sprites", 2000, 0);
    time_workers("2 workers, 20,000 sprites", 20000, 1.7);
    bench_mixed_radii();
    bench_bosses();
    bench_debug_pictures();
    bench_awkward_scenes();
    bench_note("Box2D and the grid have a circle in place of each sprite.");
}
