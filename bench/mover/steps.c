// One step of one character, as a platformer or a top-down game takes it 60 times a second.
#include "capsules.h"
#include "crowd.h"
#include "harness.h"
#include "support/art.h"

#include <hitmask/mover.h>

#include <math.h>
#include <stdio.h>

enum { WIDTH = 4096, HEIGHT = 512, LEVEL_Y = 400, WALL_X = WIDTH - 16, CHARACTER_COUNT = 50, FRAME_COUNT = 100 };

/// In seconds and px.
static const double FRAME_TIME = 1.0 / 60, GRAVITY = 900, RUN_SPEED = 150, JUMP_SPEED = 300;

typedef enum ground { LEVEL, HILLS, CRAGS, TILES, PLANKS, LIFT, GROUND_COUNT } ground;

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
    {"running over hills of tiles", TILES, -RUN_SPEED, .spacing = 71},
    {"running on one-way planks", PLANKS, -RUN_SPEED, .spacing = 71},
    {"running on a moving lift", LIFT, -RUN_SPEED, .spacing = 71},
    {"jumping over hills", HILLS, -RUN_SPEED, .spacing = 71, .jumps = true},
    {"jumping among crags", CRAGS, -RUN_SPEED, .spacing = 71, .jumps = true},
    {"pushing at a wall", LEVEL, RUN_SPEED, .spacing = 0},
    {"sliding along hills, top-down", HILLS, -RUN_SPEED, .spacing = 71, .is_top_down = true},
};

typedef struct trial {
    const scene *scene;
    hm_world *world;
    hm_body ground; ///< The last body of it.
    hm_mover_def def;
    int count;
    hm_mover starts[CHARACTER_COUNT], movers[CHARACTER_COUNT];
    bench_chain *chain;
    bench_capsule capsule_starts[CHARACTER_COUNT], capsules[CHARACTER_COUNT];
} trial;

/// Hills rise at up to 40 degrees, and crags at up to 73.
static double surface_at(ground kind, double x) {
    double height = 40 * sin(x / 90) + 9 * sin(x / 23);
    return LEVEL_Y - (kind == HILLS || kind == TILES ? height : kind == CRAGS ? height + 17 * sin(x / 7) : 0);
}

typedef struct patch {
    ground kind;
    int x, y;
} patch;

static bool in_ground(int x, int y, void *context) {
    const patch *p = context;
    x += p->x, y += p->y;
    return p->kind == PLANKS ? y >= LEVEL_Y && y < LEVEL_Y + 4 : x >= WALL_X || y >= surface_at(p->kind, x);
}

static hm_vec2 velocity_for(const scene *s, hm_vec2 last, bool on_floor) {
    double falling = s->is_top_down ? RUN_SPEED : last.y + GRAVITY * FRAME_TIME;
    return (hm_vec2){s->speed, s->jumps && on_floor ? -JUMP_SPEED : falling};
}

/// Returns how many steps met something.
static int64_t play(void *context) {
    trial *t = context;
    int64_t met = 0;
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        if (t->scene->ground == LIFT) {
            hm_body_move_by(t->world, t->ground, (hm_vec2){0, frame < FRAME_COUNT / 2 ? -0.5 : 0.5}, 0);
            bench_require(hm_world_step(t->world) == HM_OK, "moving the lift");
        }
        for (hm_mover *mover = t->movers; mover < t->movers + t->count; mover++) {
            mover->velocity = velocity_for(t->scene, mover->velocity, mover->on_floor);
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
        t->movers[i] = t->starts[i], t->capsules[i] = t->capsule_starts[i];
}

#if BENCH_BOX2D == 3
static int64_t play_capsules(void *context) {
    trial *t = context;
    int64_t met = 0;
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        for (bench_capsule *capsule = t->capsules; capsule < t->capsules + t->count; capsule++) {
            capsule->velocity = velocity_for(t->scene, capsule->velocity, capsule->on_floor);
            bench_capsule_step(capsule, t->chain, FRAME_TIME);
            met += capsule->is_touching;
        }
    }
    return met;
}

/// Box2D has the same ground as segments of 16 px, which are too coarse for crags. It has no planks or lifts.
static void run_beside_capsules(trial *t, bench_row row) {
    enum { SEGMENT = 16 };
    ground kind = t->scene->ground;
    hm_vec2 outline[WALL_X / SEGMENT + 5] = {{WALL_X, 0}, {WIDTH, 0}, {WIDTH, HEIGHT}, {0, HEIGHT}};
    int count = 4;
    for (int x = 0; x <= WALL_X; x += SEGMENT)
        outline[count++] = (hm_vec2){x, surface_at(kind, x)};
    t->chain = bench_chain_create(outline, count);
    for (int i = 0; i < t->count; i++) {
        bench_capsule *capsule = t->capsule_starts + i;
        capsule->position = (hm_vec2){t->starts[i].pose.position.x, t->starts[i].pose.position.y - SEGMENT};
        for (int frame = 0; frame < FRAME_COUNT && !capsule->is_touching; frame++) {
            capsule->velocity = (hm_vec2){0, RUN_SPEED};
            bench_capsule_step(capsule, t->chain, FRAME_TIME);
        }
    }
    if (kind == LEVEL || kind == HILLS || kind == TILES) {
        // Its capsule leaves the ground over a crest, so the counts are only alike.
        row.peer_name = BENCH_BOX2D_NAME, row.peer = play_capsules, row.goal = 1,
        row.tolerance = bench_is_quick() ? 1 : 0.6;
    }
    bench_run(&row);
    bench_chain_destroy(t->chain);
}
#endif

static void time_scene(const scene *s, hm_world *world, hm_body last, hm_shape shape, const char *shape_name) {
    char name[96];
    snprintf(name, sizeof name, "mover step: %s %s", shape_name, s->name);
    trial t = {.scene = s,
               .world = world,
               .ground = last,
               .def = hm_default_mover_def(),
               .count = bench_count(CHARACTER_COUNT)};
    for (int i = 0; i < t.count; i++) {
        t.starts[i] = hm_mover_at(shape, WALL_X - 16 - i * s->spacing, 0);
        t.starts[i].velocity.y = HEIGHT;
        bench_require(hm_mover_step(&t.starts[i], world, 1, NULL) == HM_OK, "dropping a character");
        t.starts[i].velocity.y = 0;
    }
    t.def.one_way_layers = s->ground == PLANKS ? HM_LAYER(1) : 0;
    if (s->is_top_down)
        t.def.up = (hm_vec2){0, 0};
    bench_row row = {name, t.count * FRAME_COUNT, &t, play, .reset = restart, .rounds = 5};
#if BENCH_BOX2D == 3
    run_beside_capsules(&t, row);
#else
    bench_run(&row);
#endif
}

/// Returns its last body.
static hm_body create_ground(hm_world *world, ground kind) {
    int width = kind == TILES ? 16 : kind == PLANKS ? 64 : WIDTH, height = kind == TILES ? 16 : HEIGHT;
    hm_body last = {0};
    for (patch p = {kind, 0, 0}; p.x < WIDTH; p.x += width) {
        for (p.y = 0; p.y < HEIGHT; p.y += height) {
            hm_mask *terrain = test_mask_from_rule(width, height, in_ground, &p);
            hm_body_def def = hm_default_body_def();
            def.shape = hm_shape_mask(terrain, 0, 0), def.pose = hm_pose_at(p.x, p.y, 0), def.layer = kind == PLANKS;
            if (hm_mask_count(terrain)) {
                last = hm_body_create(world, &def, NULL);
                bench_require(last.id != 0, "creating the ground");
            }
            hm_mask_destroy(terrain);
        }
    }
    return last;
}

void bench_suite(void) {
    hm_mask *sprite = test_mask_blob(&(test_random){1}, 24, 32);
    for (const scene *s = SCENES; s < SCENES + sizeof SCENES / sizeof *SCENES; s++) {
        hm_world *world = hm_world_create(NULL, NULL);
        hm_body last = create_ground(world, s->ground);
        time_scene(s, world, last, hm_shape_box(16, 32), "a box");
        time_scene(s, world, last, hm_shape_circle(12), "a circle");
        time_scene(s, world, last, hm_shape_mask(sprite, 12, 16), "a sprite");
        hm_world_destroy(world);
    }
    time_crowd(hm_shape_box(16, 32), "boxes");
    time_crowd(hm_shape_circle(12), "circles");
    time_crowd(hm_shape_mask(sprite, 12, 16), "sprites");
    bench_note("The box is 16 x 32 px, the circle 24 px wide, and the sprite a lumpy 24 x 32 mask.");
    if (BENCH_BOX2D == 3)
        bench_note("Box2D's mover is always a capsule of 16 x 32 px, on a chain of 16 px segments.");
    hm_mask_destroy(sprite);
}
