// What ten times the bodies, bullets, mask area or map size costs. A note under the table gives each growth.
#include "harness.h"
#include "sprites.h"
#include "support/art.h"
#include "support/heap.h"
#include "world/crowd.h"

#include <hitmask/hitmask.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { GROWTH = 10, MAP_HEIGHT = 1024, TILE_SIDE = 32, QUERY_COUNT = 1000 };

/// Whatever a case needs. The library's memory for it comes from heap.
typedef struct stage {
    int size;
    test_heap heap;
    hm_mask_def mask_def;
    bench_crowd crowd;
    bench_volley volley;
    hm_mask *masks[2];
    uint8_t *pixels;
} stage;

static void count_world_memory(stage *s) {
    hm_snapshot *snapshot = hm_snapshot_create(s->crowd.world, NULL);
    hm_world_destroy(s->crowd.world);
    s->crowd.world = hm_world_create(&(hm_world_def){.allocator = s->mask_def.allocator}, NULL);
    bench_require(hm_world_restore(s->crowd.world, snapshot) == HM_OK, "copying a world");
    hm_snapshot_destroy(snapshot);
}

static void set_up_crowd(stage *s) {
    s->crowd = bench_crowd_create(bench_dense_flock(s->size), 1);
    count_world_memory(s);
}

static int64_t step_crowd(stage *s) {
    int64_t overlapping = bench_crowd_play(&s->crowd);
    // Back again, so that the crowd does not thin out.
    for (bench_actor *actor = s->crowd.actors; actor < s->crowd.actors + s->crowd.count; actor++)
        actor->motion.shift = (hm_vec2){-actor->motion.shift.x, -actor->motion.shift.y};
    return overlapping;
}

static int64_t build_crowd(stage *s) {
    bench_crowd crowd = bench_crowd_create(bench_dense_flock(s->size), 1);
    int64_t count = hm_world_events(crowd.world).count;
    bench_crowd_destroy(&crowd);
    return count;
}

static void set_up_volley(stage *s) {
    bench_flock flock = {200, BENCH_MEDIUM, 4096, 2304, .speed = 2};
    s->crowd = bench_crowd_create(flock, 1);
    flock.count = s->size;
    s->volley = bench_volley_create(&s->crowd, flock, 16);
}

static int64_t fire_volley(stage *s) { return bench_volley_fire(&s->volley); }

static void set_up_sprite(stage *s) {
    int side = (int)sqrt(s->size);
    s->masks[0] = test_mask_blob(&(test_random){1}, side, side);
    s->pixels = bench_allocate(s->size, 4);
    hm_mask_to_pixels(s->masks[0], NULL, s->pixels, 0);
}

static int64_t build_sprite(stage *s) {
    int side = hm_mask_width(s->masks[0]);
    return bench_count_and_destroy(hm_mask_create(&(hm_image){s->pixels, side, side, 0, HM_RGBA8}, &s->mask_def, NULL));
}

static int64_t trace_sprite(stage *s) {
    hm_outlines *outlines =
        hm_outlines_create(s->masks[0], &(hm_outlines_def){.allocator = s->mask_def.allocator}, NULL);
    int64_t count = outlines->items->count;
    hm_outlines_destroy(outlines);
    return count;
}

static int64_t query_sprites(stage *s) {
    test_random random = {2};
    double side = hm_mask_width(s->masks[0]);
    hm_collider still = hm_place(bench_centered(s->masks[0]), 0, 0, 1);
    int64_t hits = 0;
    for (int i = 0; i < bench_count(QUERY_COUNT); i++) {
        double y = test_random_real(&random, -side, side);
        hm_collider moving = hm_place(bench_centered(s->masks[0]), -0.8 * side, y, i);
        hits += hm_overlap(&moving, &still);
        hits += hm_sweep(&moving, &(hm_motion){{side / 8, 0}, 0.1}, &still, NULL, &(hm_impact){0});
    }
    return hits;
}

static void set_up_map(stage *s) {
    s->masks[0] = test_mask_terrain(&(test_random){1}, s->size, MAP_HEIGHT);
    s->masks[1] = test_mask_blob(&(test_random){1}, TILE_SIDE, TILE_SIDE);
}

static hm_tile tile_at(int column, int row, void *context) {
    return (hm_tile){(column + row) % 3 ? context : NULL, (hm_flip)(column % 2), {0, 0}};
}

static int64_t build_map(stage *s) {
    hm_tile_grid grid = {tile_at, s->masks[1], s->size / TILE_SIDE, MAP_HEIGHT / TILE_SIDE, TILE_SIDE, TILE_SIDE,
                         {0, 0},  false};
    return bench_count_and_destroy(hm_mask_create_from_tiles(&grid, 1, &s->mask_def, NULL, NULL));
}

static int64_t query_map(stage *s) {
    test_random random = {3};
    hm_collider map = hm_place(hm_shape_mask(s->masks[0], 0, 0), 0, 0, 0);
    int64_t hits = 0;
    for (int i = 0; i < bench_count(QUERY_COUNT); i++) {
        double x = test_random_real(&random, 0, s->size);
        hm_collider faller = hm_place(bench_centered(s->masks[1]), x, 0, i);
        hits += hm_sweep(&faller, &(hm_motion){{0, MAP_HEIGHT}, 0}, &map, NULL, &(hm_impact){0});
        hits += hm_raycast((hm_vec2){0, 0}, (hm_vec2){s->size, x * MAP_HEIGHT / s->size}, &map, &(hm_impact){0});
    }
    return hits;
}

typedef struct growing_case {
    const char *name, *unit;
    int size; ///< The smaller of the two.
    void (*set_up)(stage *s);
    int64_t (*work)(stage *s);
} growing_case;

typedef struct trial {
    stage stage;
    int64_t (*work)(stage *s);
} trial;

static int64_t run_trial(void *context) {
    trial *t = context;
    return t->work(&t->stage);
}

typedef struct cost {
    double ns, bytes;
} cost;

static cost measure(const growing_case *c, int size) {
    trial t = {{.size = size, .heap.allocations_left = SIZE_MAX, .mask_def = hm_default_mask_def()}, c->work};
    stage *s = &t.stage;
    s->mask_def.allocator = test_allocator(&s->heap);
    if (c->set_up)
        c->set_up(s);
    char name[96];
    snprintf(name, sizeof name, "%s, %d %s", c->name, size, c->unit);
    double ns = bench_run(&(bench_row){.name = name, .context = &t, .ours = run_trial}).our_ns;
    bench_volley_destroy(&s->volley);
    bench_crowd_destroy(&s->crowd);
    hm_mask_destroy(s->masks[0]);
    hm_mask_destroy(s->masks[1]);
    free(s->pixels);
    return (cost){ns, (double)s->heap.peak_bytes};
}

void bench_suite(void) {
    static const growing_case CASES[] = {{"building a world", "bodies", 2000, NULL, build_crowd},
                                         {"10 steps", "bodies", 2000, set_up_crowd, step_crowd},
                                         {"10 steps", "bodies", 20000, set_up_crowd, step_crowd},
                                         {"a volley", "bullets", 100000, set_up_volley, fire_volley},
                                         {"building a mask", "texels", 100000, set_up_sprite, build_sprite},
                                         {"tracing a mask", "texels", 100000, set_up_sprite, trace_sprite},
                                         {"1,000 overlaps and sweeps", "texels", 100000, set_up_sprite, query_sprites},
                                         {"building a map", "px wide", 6400, set_up_map, build_map},
                                         {"1,000 drops and rays", "px wide", 6400, set_up_map, query_map}};
    for (const growing_case *c = CASES; c < CASES + sizeof CASES / sizeof *CASES; c++) {
        if (!bench_wants(c->name))
            continue;
        int size = bench_count(c->size);
        cost small = measure(c, size);
        cost large = measure(c, GROWTH * size);
        char memory[64] = "";
        if (small.bytes > 0)
            snprintf(memory, sizeof memory, " and %.1fx the memory (%.0f KiB)", large.bytes / small.bytes,
                     large.bytes / 1024);
        bench_note("%s, %d to %d %s: %.1fx the time%s", c->name, size, GROWTH * size, c->unit, large.ns / small.ns,
                   memory);
    }
}
