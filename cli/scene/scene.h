// A scene as its file describes it. Reading one opens no other file. docs/scenes.md has the format.
#pragma once
#include "cli/scene/sprite_entry.h"
#include "cli/sprites.h"

#include <hitmask/world.h>

enum {
    SCENE_MAX_BYTES = 16 << 20,
    SCENE_MAX_SPRITES = 1024,
    SCENE_MAX_BODIES = 100000,
    SCENE_MAX_EMITTERS = 256,
    SCENE_MAX_STEPS = 1000000,
    SCENE_MAX_SHOTS = 1000000,
    SCENE_MAX_MOVES = 1000000000
};

typedef struct scene_rule {
    int a, b;
} scene_rule;

typedef struct scene_body {
    char *name;
    int sprite, layer;
    const struct scene_body *parent; ///< NULL if it has none. The rest is in its local space.
    hm_pose pose;
    hm_motion motion; ///< In each step.
    hm_vec2 growth;   ///< What each step adds to the scale.
} scene_body;

typedef struct scene_emitter {
    char *name;
    int layer;
    hm_vec2 position;
    double direction, spread, width, min_speed, max_speed, radius;
    int count, every, start, stop, life;
} scene_emitter;

typedef struct scene {
    document doc; ///< Holds the names, and the problem.
    const char *title;
    int steps;
    uint32_t seed;
    bool compares;
    hm_rect view; ///< All zero if the file gives none.
    const char *layers[HM_LAYER_COUNT];
    uint64_t partners[HM_LAYER_COUNT]; ///< For each layer, those that it has a rule with.
    scene_sprite *sprites;
    scene_rule *rules;
    scene_body *bodies;
    scene_emitter *emitters;
    int layer_count, sprite_count, rule_count, body_count, emitter_count;
} scene;

/// steps, unless it is -1, replaces the file's own. Release the scene either way.
bool scene_parse(scene *result, const char *bytes, size_t size, int steps);
void scene_release(scene *used);

bool body_grows(const scene_body *body);

/// A body's own scale at a time, and the most that either axis reaches between two times.
hm_vec2 body_scale(const scene_body *body, double time);
double body_largest_scale(const scene_body *body, double from, double to);

/// How many shots an emitter fires in so many steps.
int64_t emitter_shot_count(const scene_emitter *emitter, int steps);
