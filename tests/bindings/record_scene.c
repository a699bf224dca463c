// Plays a seeded scene, and prints it with its results: bindings/scene.txt, which every binding replays.
#include "support/art.h"

#include <hitmask/hitmask.h>

#include <stdio.h>

enum { MASK_COUNT = 4, SPRITE_COUNT = 14, STEP_COUNT = 12, BULLET_COUNT = 6, MAX_HITS = 64 };
enum { TERRAIN, WALKER, BOSS, ARM, FIRST_SPRITE, BODY_COUNT = FIRST_SPRITE + SPRITE_COUNT };
enum { GROUND_LAYER, SHIP_LAYER, ROCK_LAYER = 40 }; // Past 32 bits, where scripting languages slip.

static const char *const LEGEND =
    "# Written by tests/bindings/record_scene.c. Masks and bodies are numbered from 0 as they are made, and each\n"
    "# mask's pivot is its center. A line that starts with = is a result of the call above it, to the last bit.\n"
    "# mask ROW/ROW...                         rule LAYER LAYER TAG\n"
    "# sprite MASK X Y ANGLE LAYER             circle RADIUS X Y ANGLE LAYER\n"
    "# attach CHILD PARENT X Y ANGLE           character BODY SOLID_LAYER\n"
    "# move BODY X Y ANGLE                     scale BODY X Y, swept\n"
    "# walk BODY VX VY SECONDS                 save; restore\n"
    "# carve MASK X Y RADIUS, in its texels    = COUNT\n"
    "# step                                    = PHASE TAG A B TIME X Y, for each event\n"
    "# where BODY, a character                 = X Y ON_FLOOR\n"
    "# bullets RADIUS LAYER (X Y X Y)...       = INDEX BODY TIME X Y, for each hit\n";

typedef struct scene {
    test_random random;
    hm_world *world;
    hm_mask *masks[MASK_COUNT];
    hm_body bodies[BODY_COUNT];
    int body_count;
} scene;

/// In eighths, which floats hold exactly and %g prints whole.
static double eighths(scene *s, int low, int high) { return test_random_int(&s->random, 8 * low, 8 * high) / 8.0; }

static void print_mask(const hm_mask *mask) {
    printf("mask ");
    for (int y = 0; y < hm_mask_height(mask); y++) {
        for (int x = 0; x < hm_mask_width(mask); x++)
            putchar(hm_mask_get(mask, x, y) ? '#' : '.');
        putchar(y + 1 < hm_mask_height(mask) ? '/' : '\n');
    }
}

/// A circle, for a mask of -1.
static void add_body(scene *s, int mask, double x, double y, int layer) {
    hm_body_def def = hm_default_body_def();
    const hm_mask *art = mask < 0 ? NULL : s->masks[mask];
    def.shape = art ? hm_shape_mask(art, hm_mask_width(art) / 2.0, hm_mask_height(art) / 2.0) : hm_shape_circle(3);
    def.pose = hm_pose_at(x, y, 0);
    def.layer = layer;
    def.user_data = (uint64_t)s->body_count;
    s->bodies[s->body_count++] = hm_body_create(s->world, &def, NULL);
    printf("%s %d %g %g 0 %d\n", art ? "sprite" : "circle", art ? mask : 3, x, y, layer);
}

static void add_rule(scene *s, int layer_a, int layer_b, int tag) {
    hm_world_add_rule(s->world, layer_a, layer_b, tag);
    printf("rule %d %d %d\n", layer_a, layer_b, tag);
}

static void set_up(scene *s) {
    s->world = hm_world_create(NULL, NULL);
    s->masks[0] = test_mask_terrain(&s->random, 80, 16);
    s->masks[1] = test_mask_saw(21);
    s->masks[2] = test_mask_blob(&s->random, 12, 9);
    s->masks[3] = test_mask_blob(&s->random, 15, 16);
    for (int i = 0; i < MASK_COUNT; i++)
        print_mask(s->masks[i]);
    add_rule(s, SHIP_LAYER, ROCK_LAYER, 7);
    add_rule(s, ROCK_LAYER, GROUND_LAYER, 8);
    add_body(s, 0, 100, 190, GROUND_LAYER);
    add_body(s, -1, 70, 172, SHIP_LAYER);
    add_body(s, 3, 100, 100, SHIP_LAYER);
    add_body(s, 1, 0, 0, SHIP_LAYER);
    for (int i = 0; i < SPRITE_COUNT; i++) {
        double x = eighths(s, 30, 170), y = eighths(s, 30, 190);
        add_body(s, i % 4 ? i % 4 : -1, x, y, i % 3 ? ROCK_LAYER : SHIP_LAYER);
    }
    hm_pose local = hm_pose_at(30, 0, 0.5);
    hm_body_attach(s->world, s->bodies[ARM], s->bodies[BOSS], &local);
    printf("attach %d %d 30 0 0.5\n", ARM, BOSS);
    hm_character_def def = hm_default_character_def();
    def.mover.filter.layers = 1 << GROUND_LAYER;
    hm_body_set_character(s->world, s->bodies[WALKER], &def);
    printf("character %d %d\n", WALKER, GROUND_LAYER);
}

static void move(scene *s, int body, int reach) {
    hm_pose pose = hm_body_pose(s->world, s->bodies[body]);
    pose.position.x += eighths(s, -reach, reach);
    pose.position.y += eighths(s, -reach, reach);
    pose.angle = eighths(s, -3, 3);
    hm_body_move_to(s->world, s->bodies[body], pose.position, pose.angle);
    printf("move %d %.9g %.9g %g\n", body, pose.position.x, pose.position.y, pose.angle);
}

static void print_impact(hm_impact impact) {
    printf(" %.17g %.17g %.17g\n", impact.time, impact.point.x, impact.point.y);
}

static void step(scene *s) {
    move(s, BOSS, 4);
    for (int body = FIRST_SPRITE; body < BODY_COUNT; body++)
        move(s, body, 18);
    hm_vec2 scale = {eighths(s, 1, 2), 1.5};
    hm_body_scale_to(s->world, s->bodies[ARM], scale);
    hm_character_move(s->world, s->bodies[WALKER], (hm_vec2){48, 96}, 0.0625);
    hm_world_step(s->world);
    printf("scale %d %g %g\nwalk %d 48 96 0.0625\nstep\n", ARM, scale.x, scale.y, WALKER);
    hm_events events = hm_world_events(s->world);
    for (int i = 0; i < events.count; i++) {
        static const char *const PHASES[] = {"begin", "stay", "end"};
        const hm_event *event = &events.items[i];
        printf("= %s %d %d %d", PHASES[event->phase], event->tag, (int)event->a_data, (int)event->b_data);
        print_impact(event->impact);
    }
    hm_mover walker = hm_character_state(s->world, s->bodies[WALKER]);
    printf("where %d\n= %.17g %.17g %d\n", WALKER, walker.pose.position.x, walker.pose.position.y, walker.on_floor);
}

static void shoot(scene *s) {
    float ends[BULLET_COUNT][4];
    printf("bullets 1.5 %d", ROCK_LAYER);
    for (int i = 0; i < 4 * BULLET_COUNT; i++)
        printf(" %g", ends[i / 4][i % 4] = (float)eighths(s, 0, 200));
    putchar('\n');
    float *first = ends[0];
    hm_bullets bullets = {first, first + 1, first + 2, first + 3, sizeof *ends, sizeof *ends, BULLET_COUNT, 1.5, 0};
    hm_hit hits[MAX_HITS];
    int count = hm_world_cast_bullets(s->world, &bullets, &(hm_filter){.layers = 1ull << ROCK_LAYER}, hits, MAX_HITS);
    for (int i = 0; i < count; i++) {
        printf("= %d %d", hits[i].index, (int)hits[i].user_data);
        print_impact(hits[i].impact);
    }
}

static void carve(scene *s) {
    double x = eighths(s, 0, 80), y = eighths(s, 4, 10);
    hm_collider brush = hm_place(hm_shape_circle(2.5), x, y, 0);
    hm_change change;
    hm_mask_carve(s->masks[0], NULL, &brush, NULL, &change);
    printf("carve 0 %g %g 2.5\n= %d\n", x, y, (int)change.count);
}

int main(void) {
    scene s = {.random = {1}};
    printf("%s", LEGEND);
    set_up(&s);
    hm_snapshot *snapshot = NULL;
    for (int i = 0; i < STEP_COUNT; i++) {
        step(&s), shoot(&s), carve(&s);
        if (i == 4) {
            snapshot = hm_snapshot_create(s.world, NULL);
            puts("save");
        } else if (i == 8) {
            hm_world_restore(s.world, snapshot);
            puts("restore");
        }
    }
    hm_snapshot_destroy(snapshot);
    hm_world_destroy(s.world);
    for (int i = 0; i < MASK_COUNT; i++)
        hm_mask_destroy(s.masks[i]);
}
