#include "crowd.h"

#include "harness.h"

#include <hitmask/character.h>

#include <math.h>
#include <stdio.h>

enum { CROWD_SIZE = 200, COLUMNS = 16, GATHERING_FRAMES = 240, TIMED_FRAMES = 30 };

/// In seconds and px.
static const double FRAME_TIME = 1.0 / 60, SPEED = 120, SPACING = 40;

typedef struct crowd {
    hm_world *world;
    int count, frame;
    hm_body bodies[CROWD_SIZE];
} crowd;

/// The goal circles slowly, so the crowd never settles. Returns how many are against another.
static int64_t play_frame(crowd *c) {
    hm_vec2 goal = {60 * cos(c->frame / 90.0), 60 * sin(c->frame / 90.0)};
    int64_t pressed = 0;
    for (int i = 0; i < c->count; i++) {
        hm_mover state = hm_character_state(c->world, c->bodies[i]);
        double x = goal.x - state.pose.position.x, y = goal.y - state.pose.position.y;
        double scale = SPEED / fmax(sqrt(x * x + y * y), 1);
        hm_character_move(c->world, c->bodies[i], (hm_vec2){x * scale, y * scale}, FRAME_TIME);
        pressed += state.on_wall;
    }
    bench_require(hm_world_step(c->world) == HM_OK, "a step");
    c->frame++;
    return pressed;
}

static int64_t play(void *context) {
    int64_t pressed = 0;
    for (int i = 0; i < TIMED_FRAMES; i++)
        pressed += play_frame(context);
    return pressed;
}

void time_crowd(hm_shape shape, const char *shape_name) {
    char name[96];
    snprintf(name, sizeof name, "characters: a frame of %d crowding %s", CROWD_SIZE, shape_name);
    if (!bench_wants(name))
        return;
    crowd c = {.world = hm_world_create(NULL, NULL), .count = bench_count(CROWD_SIZE)};
    hm_character_def character = hm_default_character_def();
    character.mover.up = (hm_vec2){0, 0};
    for (int i = 0; i < c.count; i++) {
        int row = i / COLUMNS;
        hm_body_def def = hm_default_body_def();
        def.shape = shape, def.pose = hm_pose_at((i % COLUMNS - 7.5) * SPACING, (row - 6) * SPACING, 0);
        c.bodies[i] = hm_body_create(c.world, &def, NULL);
        bench_require(hm_body_set_character(c.world, c.bodies[i], &character) == HM_OK, "making a character");
    }
    for (int i = 0; i < GATHERING_FRAMES; i++)
        play_frame(&c);
    bench_run(&(bench_row){name, TIMED_FRAMES, &c, play, .rounds = 5});
    hm_world_destroy(c.world);
}
