// The debug picture of a level: hills and twenty sprites, on 1280 x 720 pixels.
#include "crowd.h"
#include "harness.h"
#include "support/art.h"

#include <hitmask/draw.h>

#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 720 };

typedef struct view {
    const char *name;
    double zoom, angle, scale_x;
    bool is_over_picture;
} view;

typedef struct trial {
    const view *view;
    hm_world *world;
    hm_canvas canvas;
} trial;

static void draw_backdrop(void *context) {
    const trial *t = context;
    uint8_t *bytes = t->canvas.pixels;
    for (int i = 0; i < WIDTH * HEIGHT * 4; i++)
        bytes[i] = !t->view->is_over_picture ? 0 : i % 4 == 3 ? 255 : (uint8_t)(i * 7);
}

static int64_t draw(void *context) {
    const trial *t = context;
    return hm_canvas_draw_world(&t->canvas, t->world, NULL);
}

void bench_debug_pictures(void) {
    static const view VIEWS[] = {{"a debug picture", 1, 0, 1, false},
                                 {"a debug picture, over the game's", 1, 0, 1, true},
                                 {"a debug picture, zoomed in", 3.3, 0, 1, false},
                                 {"a debug picture, zoomed out", 0.3, 0, 1, false},
                                 {"a debug picture, turned and flipped", 1, 0.3, -1, false}};
    for (const view *v = VIEWS; v < VIEWS + sizeof VIEWS / sizeof *VIEWS; v++) {
        if (!bench_wants(v->name))
            continue;
        bench_crowd crowd = bench_crowd_create((bench_flock){20, BENCH_MEDIUM, WIDTH, 400, .speed = 2}, 1);
        hm_mask *terrain = test_mask_terrain(&crowd.random, bench_count(4096), 1024);
        hm_body_def def = hm_default_body_def();
        def.shape = bench_centered(terrain), def.layer = 1;
        def.pose = (hm_pose){{WIDTH / 2.0, HEIGHT / 2.0}, v->angle, {v->scale_x, 1}};
        bench_require(hm_body_create(crowd.world, &def, NULL).id != 0, "making the ground");
        hm_vec2 origin = {0.37 + WIDTH * (1 - 1 / v->zoom) / 2, HEIGHT * (1 - 1 / v->zoom) / 2};
        trial t = {v, crowd.world, {bench_allocate((int64_t)WIDTH * HEIGHT, 4), WIDTH, HEIGHT, 0, origin, v->zoom}};
        bench_run(&(bench_row){.name = v->name, .context = &t, .ours = draw, .reset = draw_backdrop});
        free(t.canvas.pixels);
        hm_mask_destroy(terrain);
        bench_crowd_destroy(&crowd);
    }
}
