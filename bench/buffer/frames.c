// A whole frame of a shooter, on the CPU beside GL: clear, draw the terrain and the turned sprites, scan each sprite.
#include "errors.h"
#include "harness.h"
#include "sprites.h"
#include "support/art.h"

#include <hitmask/hitmask.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef BENCH_HAS_GL
#include "headless_gl.h"
#else
#include <hitmask/gl.h>
#endif

enum { WIDTH = 1024, HEIGHT = 960, MAP_WIDTH = 16384, SPRITE_COUNT = 500, FRAMES = 8, KIND_LIMIT = 16 };
enum { ENEMIES, POWER_UPS, TERRAIN, PLAYERS };

typedef struct sprite {
    int kind, layer;
    hm_vec2 position; ///< On the screen.
    double angle;
} sprite;

typedef struct scene {
    hm_shape shapes[KIND_LIMIT + 1]; ///< The last is the terrain.
    hm_gl_texture *textures[KIND_LIMIT + 1];
    sprite sprites[SPRITE_COUNT];
    int frame_count;
    hm_buffer *buffer;
    hm_gl_pass *pass;
} scene;

static void draw(const scene *s, bool on_gl, int layer, int kind, const hm_collider *collider) {
#ifdef BENCH_HAS_GL
    if (on_gl) {
        hm_gl_pass_draw(s->pass, layer, collider, s->textures[kind]);
        return;
    }
#endif
    (void)on_gl, (void)kind;
    hm_buffer_draw(s->buffer, layer, collider);
}

static double larger_size(double a, double b) { return fabs(a) > fabs(b) ? fabs(a) : fabs(b); }

/// The upright rectangle around a centered sprite's turned picture, as engines keep it.
static hm_rect rectangle_of(const hm_collider *collider, hm_vec2 pivot) {
    hm_vec2 a = hm_collider_to_world(collider, (hm_vec2){0, 0}),
            b = hm_collider_to_world(collider, (hm_vec2){2 * pivot.x, 0});
    hm_vec2 center = hm_collider_to_world(collider, pivot);
    double x = larger_size(a.x - center.x, b.x - center.x), y = larger_size(a.y - center.y, b.y - center.y);
    return (hm_rect){center.x - x, center.y - y, 2 * x, 2 * y};
}

static void draw_frame(const scene *s, bool on_gl, int frame, hm_vec2 scroll, hm_rect *areas) {
    hm_collider terrain = hm_place(s->shapes[KIND_LIMIT], 0, 0, 0);
    draw(s, on_gl, TERRAIN, KIND_LIMIT, &terrain);
    for (int i = 0; i < SPRITE_COUNT; i++) {
        const sprite *it = &s->sprites[i];
        hm_shape shape = s->shapes[it->kind];
        hm_collider collider = hm_place(shape, scroll.x + it->position.x, it->position.y, it->angle + 0.3 * frame);
        draw(s, on_gl, it->layer, it->kind, &collider);
        areas[i] = rectangle_of(&collider, shape.pivot);
    }
}

static int scan_frame(const scene *s, const hm_rect *areas) {
    static const int AGAINST[] = {TERRAIN, ENEMIES};
    int hits = 0;
    for (int i = 0; i < SPRITE_COUNT; i++) {
        int layer = s->sprites[i].layer;
        hm_scan scan = {areas[i], layer, AGAINST, layer == PLAYERS ? 2 : 1, layer == PLAYERS ? 1 : 2};
        hits += hm_buffer_scan(s->buffer, &scan, NULL);
    }
    return hits;
}

static hm_vec2 scroll_at(int frame) { return (hm_vec2){3000.3 + 517.1 * frame, 0}; }

static int64_t play_on_cpu(void *context) {
    const scene *s = context;
    int64_t hits = 0;
    for (int frame = 0; frame < s->frame_count; frame++) {
        hm_rect areas[SPRITE_COUNT];
        hm_buffer_clear(s->buffer, scroll_at(frame));
        draw_frame(s, false, frame, scroll_at(frame), areas);
        hits += scan_frame(s, areas);
    }
    return hits;
}

#ifdef BENCH_HAS_GL
static int64_t play_on_gl(void *context) {
    const scene *s = context;
    int64_t hits = 0;
    for (int frame = 0; frame < s->frame_count; frame++) {
        hm_rect areas[SPRITE_COUNT];
        bench_require(hm_gl_pass_begin(s->pass, scroll_at(frame), NULL) == HM_OK, "beginning a pass");
        draw_frame(s, true, frame, scroll_at(frame), areas);
        bench_require(hm_gl_pass_end(s->pass, s->buffer, NULL) == HM_OK, "ending a pass");
        hits += scan_frame(s, areas);
    }
    return hits;
}

/// With GL as the peer, where there is a context.
static void run(scene *s, bench_row *row) {
    headless_gl *gl = headless_gl_open(HEADLESS_GL_ES3, NULL);
    s->pass = gl ? hm_gl_pass_create(headless_gl_load, s->buffer, NULL, NULL) : NULL;
    for (int i = 0; s->pass && i <= KIND_LIMIT; i++) {
        s->textures[i] = hm_gl_texture_create(s->pass, s->shapes[i].mask, NULL);
        bench_require(s->textures[i], "making a texture");
    }
    row->peer = s->pass ? play_on_gl : NULL;
    bench_run(row);
    hm_gl_pass_destroy(s->pass);
    headless_gl_close(gl);
}
#else
static void run(scene *s, bench_row *row) {
    (void)s;
    bench_run(row);
}
#endif

static void time_frames(const hm_mask *terrain, bench_size size, double coarseness, hm_sampling sampling) {
    char name[80];
    snprintf(name, sizeof name, "500 %s sprites, %g x %g, %s", size == BENCH_SMALL ? "small" : "medium",
             WIDTH * coarseness, HEIGHT * coarseness, sampling == HM_SAMPLE_ANY ? "any" : "center");
    if (!bench_wants(name) || (bench_is_quick() && (coarseness == 1 || size != BENCH_SMALL)))
        return;
    test_random random = {1};
    scene *s = bench_allocate(1, sizeof *s);
    for (int i = 0; i < KIND_LIMIT; i++)
        s->shapes[i] = bench_centered(bench_pick(&random, size));
    s->shapes[KIND_LIMIT] = hm_shape_mask(terrain, 0, 0);
    for (int i = 0; i < SPRITE_COUNT; i++) {
        sprite *it = &s->sprites[i];
        it->kind = test_random_int(&random, 0, KIND_LIMIT - 1);
        it->layer = it->kind == 0 ? POWER_UPS : it->kind < 4 ? PLAYERS : ENEMIES;
        it->position.x = test_random_real(&random, 0, WIDTH), it->position.y = test_random_real(&random, 0, HEIGHT);
        it->angle = test_random_real(&random, -3.2, 3.2);
    }
    hm_buffer_def def = hm_default_buffer_def();
    def.size = (hm_vec2){WIDTH, HEIGHT}, def.coarseness = coarseness, def.sampling = sampling;
    s->buffer = hm_buffer_create(&def, NULL);
    bench_require(s->buffer, "making a buffer");
    s->frame_count = bench_is_quick() ? 1 : FRAMES;
    // GL samples centers, so HM_SAMPLE_ANY finds some more.
    run(s, &(bench_row){.name = name,
                        .operations = s->frame_count,
                        .context = s,
                        .ours = play_on_cpu,
                        .peer_name = "GL",
                        .tolerance = sampling == HM_SAMPLE_ANY ? 0.2 : 0.005,
                        .goal = 8});
    hm_buffer_destroy(s->buffer);
    free(s);
}

void bench_suite(void) {
    test_random random = {1};
    hm_mask *terrain = test_mask_terrain(&random, bench_is_quick() ? MAP_WIDTH / 4 : MAP_WIDTH, HEIGHT);
    for (int is_fine = 0; is_fine < 2; is_fine++)
        for (bench_size size = BENCH_SMALL; size <= BENCH_MEDIUM; size++)
            for (hm_sampling sampling = HM_SAMPLE_ANY; sampling <= HM_SAMPLE_CENTER; sampling++)
                time_frames(terrain, size, is_fine ? 1 : 0.25, sampling);
    hm_mask_destroy(terrain);
    bench_buffer_errors();
}
