// A world and a character, played as a game would, and judged by the reference after every frame.
#pragma once
#include "support/art.h"
#include "support/reference.h"
#include "support/test.h"

#include <hitmask/mover.h>

enum { SOLID_LAYER, ONE_WAY_LAYER, MAX_PROPS = 48 };

/// Velocities are in px a frame.
#define GRAVITY 0.25

#define DEGREE (3.14159265358979323846 / 180)

typedef struct stage {
    hm_world *world;
    hm_vec2 origin; ///< Every position given to the calls below is relative to it.
    int prop_count, mask_count;
    hm_body props[MAX_PROPS];
    hm_shape shapes[MAX_PROPS];
    hm_mask *masks[MAX_PROPS];
    hm_mover mover;
    hm_mover_def def;
    bool may_stick;
    char label[96]; ///< Names the case in a failure.
} stage;

void stage_open(stage *s, hm_vec2 origin);
void stage_close(stage *s);

/// The stage destroys the mask.
hm_mask *stage_keep(stage *s, hm_mask *mask);

hm_body stage_add(stage *s, hm_shape shape, double x, double y, double angle, int layer);

/// By its top-left corner. The stage destroys the mask.
hm_body stage_add_mask(stage *s, hm_mask *mask, double x, double y, int layer);

/// A solid rectangle by its top-left corner, made of texels or smooth. It turns about its center.
hm_body stage_add_block(stage *s, hm_rect rect, bool has_texels, int layer);

/// Ground 400 px square, level at y = 300 up to x = 100, that then rises by slope px for each px to y = 60.
hm_body stage_add_hill(stage *s, double slope, int layer);

/// Characters about 10 px wide and 16 px high, each with its lowest point at its position.
typedef enum figure { BOX, BOX_MASK, ROUND_MASK, CAPSULE, CIRCLE, POINT, FIGURE_COUNT } figure;

void stage_spawn(stage *s, figure kind, double x, double y);

/// The character's position, relative to the origin.
hm_vec2 stage_at(const stage *s);

/// The least gap between the character, were it at a world position, and a solid body, by the reference.
double stage_clearance(const stage *s, hm_vec2 position, double limit);

/// How many solid bodies are nearer to the character than a distance, by the reference.
int stage_count_near(const stage *s, double distance);

/// Fails if the character overlaps a solid body.
void stage_expect_outside(const stage *s);

/// Steps the world and the character, and rounds its position to floats.
void stage_step(stage *s);

/// Frames of a platformer: the speed across is set, and gravity is added.
void stage_run(stage *s, double speed, int frames);

/// Frames at a set velocity.
void stage_push(stage *s, double x, double y, int frames);

/// Fails unless frames at a velocity leave the character exactly where it is.
void stage_expect_rest(stage *s, hm_vec2 velocity);

#define expect(s, condition)                                                                                           \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            fail_msg("%s: not %s, at (%.4f, %.4f) from x = %g", (s)->label, #condition, stage_at(s).x, stage_at(s).y,  \
                     (s)->origin.x);                                                                                   \
    } while (0)

/// The gap, and a float step, with a little to spare.
double stage_slack(const stage *s);

/// Plays a scene on a fresh stage for each figure, near the origin and far from it, with each of some values.
void stage_each(void (*play)(stage *s, figure kind, double value), const double *values, int count);

#define STAGE_EACH(play, ...)                                                                                          \
    stage_each(play, (const double[]){__VA_ARGS__}, (int)(sizeof((const double[]){__VA_ARGS__}) / sizeof(double)))
