// The plain reference for parts: a chain of joints, multiplied out at any moment with the C library's trigonometry.
#pragma once
#include "support/reference.h"

#include <hitmask/parts.h>

typedef struct rig_joint {
    hm_vec2 position, scale;
    double angle, shear;
} rig_joint;

/// Joints from the root to the tip, at the start and the end of a step. Only the tip has a shape.
typedef struct rig {
    int count;
    rig_joint from[HM_MAX_LINKS + 1], to[HM_MAX_LINKS + 1];
    hm_shape shape;
    hm_body bodies[HM_MAX_LINKS + 1];
} rig;

test_body rig_tip_at(const rig *r, double time);

/// With flips, uneven scales, skews, and scales that start or end at 0. It starts at rest.
rig rig_random(test_random *random, hm_shape shape, hm_vec2 center);

/// Starts from where it ended, and picks new ends.
void rig_plan_step(rig *r, test_random *random);

/// Makes its bodies, where it starts. The tip is on a layer.
void rig_add(rig *r, hm_world *world, int layer);

/// Sets its bodies' moves.
void rig_move(const rig *r, hm_world *world);

/// NULL, or the promise that a sweep of a against b breaks. impact is NULL for no hit.
const char *rig_check_sweep(const rig *a, const rig *b, const hm_impact *impact, int sample_count);
