// One step of one character, as a platformer or a top-down game takes it 60 times a second.
#include "harness.h"
#include "support/art.h"

#include <hitmask/mover.h>

#include <math.h>
#include <stdio.h>

enum { WIDTH = 4096, HEIGHT = 512, LEVEL_Y = 400, WALL_X = WIDTH - 16, CHARACTER_COUNT = 50, FRAME_COUNT = 100 };

/// In seconds and px.
static const double FRAME_TIME = 1.0 / 60, GRAVITY = 900, RUN_SPEED = 150, JUMP_SPEED = 300;

typedef enum ground { LEVEL, HILLS, CRAGS } ground;

typedef struct scene {
    const char *name;
    ground ground;
    double speed;   ///< Across.
    double spacing; ///< Between the characters, which start at the right end.
    bool jumps, is_top_down;
} scene;

static const scene SCENES[] = {
    {"standing on hills", HILLS, .spacing = 71},
    {"running on level ground", LEVEL, -RUN_SPEED, .spacing = 71},
    {"running over hills", HILLS, -RUN_SPEED, .spacing = 71},
    {"jumping over hills", HILLS, -RUN_SPEED, .spacing = 71, .jumps = true},
    {"jumping among crags", CRAGS, -RUN_SPEED, .spacing = 71, .jumps = true},
    {"pushing at a wall", LEVEL, RUN_SPEED, .spacing = 0},
    {"sliding along hills, top-down", HILLS, -RUN_SPEED, .spacing = 71, .is_top_down = true},
};

typedef struct trial {
    const scene *scene;
    hm_world *world;
    hm_mover_def def;
    int count;
    hm_mover starts[CHARACTER_COUNT], movers[CHARACTER_COUNT];
} trial;

/// Hills rise at up to 40 degrees, and crags at up to 73.
static double surface_at(ground kind, double x) {
    double height = 40 * sin(x / 90) + 9 * sin(x / 23);
    return LEVEL_Y - (kind == LEVEL ? 0 : kind == HILLS ? height : height + 17 * sin(x / 7));
}

static bool in_ground(int x, int y, void *kind) { return x >= WALL_X || y >= surface_at(*(ground *)kind, x); }

/// Returns how many steps met something.
static int64_t play(void *context) {
    trial *t = context;
    int64_t met = 0;
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        for (hm_mover *mover = t->movers; mover < t->movers + t->count; mover++) {
            mover->velocity.x = t->scene->speed;
            mover->velocity.y = t->scene->is_top_down ? RUN_SPEED : mover->velocity.y + GRAVITY * FRAME_TIME;
            if (t->scene->jumps && mover->on_floor)
                mover->velocity.y = -JUMP_SPEED;
            hm_status status = hm_mover_step(mover, t->world, FRAME_TIME, &t->def);
            bench_require(status == HM_OK && !mover->stuck, "a step");
            met += mover->on_floor || mover->on_wall || mover->on_ceiling;
        }
    }
    return met;
}

static void restart(void *context) {
    trial *t = context;
    for (int i = 0; i < t->count; i++)
        t->movers[i] = t->starts[i];
}

static void time_scene(const scene *s, hm_world *world, hm_shape shape, const char *shape_name) {
    char name[96];
    snprintf(name, sizeof name, "mover step: %s %s", shape_name, s->name);
    trial t = {.scene = s, .world = world, .def = hm_default_mover_def(), .count = bench_count(CHARACTER_COUNT)};
    for (int i = 0; i < t.count; i++) {
        t.starts[i] = hm_mover_at(shape, WALL_X - 16 - i * s->spacing, 0);
        t.starts[i].velocity.y = HEIGHT;
        bench_require(hm_mover_step(&t.starts[i], world, 1, NULL) == HM_OK, "dropping a character");
        t.starts[i].velocity.y = 0;
    }
    if (s->is_top_down)
        t.def.up = (hm_vec2){0, 0};
    bench_run(&(bench_row){name, t.count * FRAME_COUNT, &t, play, .reset = restart, .rounds = 5});
}

static hm_world *create_world(ground kind) {
    hm_world *world = hm_world_create(NULL, NULL);
    hm_mask *terrain = test_mask_from_rule(WIDTH, HEIGHT, in_ground, &kind);
    hm_body_def def = hm_default_body_def();
    def.shape = hm_shape_mask(terrain, 0, 0);
    bench_require(hm_body_create(world, &def, NULL).id != 0, "creating the ground");
    hm_mask_destroy(terrain);
    return world;
}

void bench_suite(void) {
    hm_world *worlds[] = {create_world(LEVEL), create_world(HILLS), create_world(CRAGS)};
    hm_mask *sprite = test_mask_blob(&(test_random){1}, 24, 32);
    for (const scene *s = SCENES; s < SCENES + sizeof SCENES / sizeof *SCENES; s++) {
        time_scene(s, worlds[s->ground], hm_shape_box(16, 32), "a box");
        time_scene(s, worlds[s->ground], hm_shape_circle(12), "a circle");
        time_scene(s, worlds[s->ground], hm_shape_mask(sprite, 12, 16), "a sprite");
    }
    bench_note("The box is 16 x 32 px, the circle 24 px wide, and the sprite a lumpy 24 x 32 mask.");
    hm_mask_destroy(sprite);
    for (int i = LEVEL; i <= CRAGS; i++)
        hm_world_destroy(worlds[i]);
}
