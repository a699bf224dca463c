// The bodies that a character meets, as the mover sees them. The world provides these, so that the mover lies below
// the world's step and can be called from it.
#pragma once
#include "sweep/moving_body.h"

#include <hitmask/world.h>

typedef struct hm_candidate {
    hm_body body;
    const hm_collider *collider; ///< Where it ended the world's step. It passes hm_is_solid.
    int layer;
    bool has_moved; ///< In that step.
} hm_candidate;

/// Returns whether to go on.
typedef bool hm_candidate_visitor(const hm_candidate *candidate, void *context);

typedef enum hm_presence { HM_ABSENT, HM_FILTERED_OUT, HM_PRESENT } hm_presence;

typedef struct hm_surroundings hm_surroundings;

struct hm_surroundings {
    /// Visits each body that the character meets and that was in area at any time of the step, and perhaps some more.
    /// Which more, and the order, must not affect a result: break ties by id.
    void (*visit)(const hm_surroundings *self, hm_rect area, hm_candidate_visitor *visit, void *context);
    /// Fills found, unless the body is absent: destroyed, disabled or empty.
    hm_presence (*find)(const hm_surroundings *self, hm_body body, hm_candidate *found);
    /// How a candidate moved in the step.
    void (*motion)(const hm_surroundings *self, hm_body body, hm_moving_body *motion);
};
