// A world as the mover sees it.
#pragma once
#include "mover/surroundings.h"
#include "world/state.h"

typedef struct hm_world_surroundings hm_world_surroundings;

struct hm_world_surroundings {
    hm_surroundings base; ///< First, so that its functions find the rest.
    const hm_world_state *state;
    uint64_t step; ///< The last one, or the one under way.
    hm_filter filter;
    /// Makes more bodies absent. May be NULL.
    bool (*is_hidden)(const hm_world_surroundings *self, int slot);
};

hm_world_surroundings hm_surroundings_in(const hm_world_state *state, uint64_t step, hm_filter filter);
