// A scene made ready to play: its art loaded and its shots dealt.
// Time counts steps. Step 1 runs from time 0 to time 1.
#pragma once
#include "cli/options.h"
#include "cli/scene/bodies.h"

typedef struct shot {
    hm_vec2 origin, velocity;
    int emitter;
    int first_step, last_step;
    double hit_time; ///< When playing stopped it, or HUGE_VAL.
} shot;

typedef struct stage {
    const char *path;
    scene script;
    art *sources;
    char **source_names;
    sprite *sprites; ///< One for each of the scene's.
    shot *shots;     ///< By emitter, then in the order fired.
    int shot_count;
    hm_rect view;
} stage;

/// Reports its own failures. Close the stage either way.
bool stage_open(stage *set, const options *given);
void stage_close(stage *set);

const sprite *body_look(const stage *set, const scene_body *body);

/// At whole times it is a pair of floats, as in a game's bullet arrays.
hm_vec2 shot_position(const shot *bullet, double time);
hm_collider shot_collider(const stage *set, const shot *bullet, double time);
