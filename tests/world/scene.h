// A random world beside a plain record of what it was told, and checks of one against the other by brute force.
#pragma once
#include "support/heap.h"
#include "support/random.h"

#include <hitmask/hitmask.h>

enum { SCENE_MASKS = 12, SCENE_RULES = 6, SCENE_MAX_ACTORS = 1200, SCENE_MAX_TOUCHES = 6000 };

typedef struct actor {
    hm_body body; ///< Id 0 for an empty place.
    hm_body_def def;
    bool has_matrix;
    hm_transform matrix; ///< If so, its axes at the angle matrix_angle.
    double matrix_angle;
    hm_pose start_pose;
    hm_motion habit;   ///< How it usually moves.
    hm_motion move;    ///< Pending.
    hm_pose end;       ///< Where that leads.
    hm_collider start; ///< Before last_motion.
    hm_motion last_motion;
} actor;

typedef struct touch {
    hm_body a, b;
    int rule;
    bool is_parted;
} touch;

/// Plain data, so that a copy goes with a snapshot.
typedef struct scene_record {
    test_random random;
    int rule_count, touch_count;
    actor actors[SCENE_MAX_ACTORS];
    touch touches[SCENE_MAX_TOUCHES];
    hm_vec2 panned;   ///< The sum of the camera cuts.
    hm_vec2 last_cut; ///< That of the last step, or zero.
    uint64_t hash;    ///< Of every result so far.
} scene_record;

typedef struct scene_def {
    uint64_t seed;
    int actor_count;
    double side;      ///< Of the square that the actors start in.
    hm_vec2 origin;   ///< Its center.
    double upheaval;  ///< The chance, for an actor in a step, of something other than its habit.
    double cuts;      ///< The chance of a camera cut in a step, which takes most actors far away together.
    double beams;     ///< The share of shapes that are long and thin.
    double grouped;   ///< The share of actors that are in a group, beyond the usual.
    bool is_unjudged; ///< Only hash the results.
    /// If set, each of the world's allocations fails once, and the world has to be as it was.
    test_heap *failing_heap;
    hm_world_def world;
} scene_def;

typedef struct scene {
    scene_def def;
    hm_world *world;
    hm_mask *masks[SCENE_MASKS], *beam;
    scene_record record;
    int phase_counts[3], hit_count, failure_count;
} scene;

/// A rule's tag is its number.
extern const int SCENE_LAYERS[SCENE_RULES][2];

scene *scene_create(scene_def def);
void scene_destroy(scene *s);

/// Changes, moves, a step and queries, with each result checked and hashed.
void scene_play(scene *s, int step_count);

/// Plays a new scene, and returns its hash.
uint64_t scene_hash_of(scene_def def, int step_count);

hm_shape scene_shape(const scene *s, test_random *random);
hm_vec2 scene_point(const scene *s, test_random *random);

/// Checks the last step's events against the actors' starts and motions, and renews the touches.
void scene_judge_events(scene *s);

/// Runs queries of each kind, and checks them unless the scene is unjudged. Returns a hash of the results.
uint64_t scene_query(scene *s, uint64_t seed);

uint64_t hash_events(hm_events events);
uint64_t hash_impact(uint64_t hash, const hm_impact *impact);
uint64_t hash_real(uint64_t hash, double value);

static inline uint64_t hash_word(uint64_t hash, uint64_t word) {
    return test_random_bits(&(test_random){hash * 31 + word});
}
