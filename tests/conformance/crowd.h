// A world of random bodies, beside the reference's view of each. A body's user data is its place in members.
#pragma once
#include "conformance/section.h"

enum { CROWD_LAYER_COUNT = 3 };

typedef struct member {
    hm_body body;
    int layer;
    hm_shape shape;
    test_body start;  ///< Before the last step.
    hm_motion motion; ///< In the last step.
    bool is_new;      ///< Whether that was its first.
} member;

typedef struct crowd {
    hm_world *world;
    double spread; ///< The bodies start within this many px of the origin.
    int count;
    member members[];
} crowd;

crowd *crowd_create(section *s, const hm_world_def *def, int count, double spread);
void crowd_destroy(crowd *c);

/// Replaces a few bodies, moves all, and steps.
void crowd_step(section *s, crowd *c);

static inline bool crowd_has_rule(int layer_a, int layer_b) { return layer_a + layer_b < CROWD_LAYER_COUNT; }

/// False only if the two cannot meet in their motions.
bool crowd_may_meet(const test_sweep *sweep);
