// A world: its state, and the memory and threads that its steps work with.
#pragma once
#include "base/sort.h"
#include "base/workers.h"
#include "world/state.h"

/// A body with no part in a step for longer than this is asleep.
enum { HM_STEPS_AWAKE = 30 };

/// How many pairs and events a chunk has, or where its first ones go. Early events are those at time 0.
typedef struct hm_tally {
    int pairs, early, late;
} hm_tally;

/// The state's pairs, and the keys that were found, between two keys.
typedef struct hm_pair_run {
    int first_kept, kept_count, first_found, found_count;
} hm_pair_run;

/// Where a run's pairs and impacts start in the scratch.
HM_INLINE int hm_run_start(hm_pair_run run) { return run.first_kept + run.first_found; }

/// One worker's share of the narrow phase.
typedef struct hm_pair_chunk {
    hm_pair_run run;
    int pair_count;
    hm_tally made, before;
} hm_pair_chunk;

/// What a step writes before it knows that it will succeed. No result depends on what is left in it.
typedef struct hm_scratch {
    HM_ARRAY(int) reinserts;     ///< The proxies to reinsert: for each chunk of bodies, a count and a list.
    HM_ARRAY(int) moved_proxies; ///< Likewise, the moved proxies, which look for new pairs.
    HM_ARRAY(hm_keyed) keys, spare_keys;
    HM_ARRAY(hm_pair) pairs;
    HM_ARRAY(hm_impact) impacts; ///< Of each pair that begins or stays.
    HM_ARRAY(hm_pair_chunk) chunks;
    HM_ARRAY(char) turns; ///< For the characters, whose code lies above the world's.
    hm_vec2 last_drift;   ///< The broad phase's, for a step that fails.
    int slot_count;       ///< At the last step.
} hm_scratch;

struct hm_world {
    hm_world_state state;
    hm_scratch scratch;
    hm_workers workers;
    hm_allocator allocator;
    int max_events;
};

/// Has a body's overlapping pairs end at time 0 of the next step: those with the members of a group, or all for 0.
void hm_part_pairs(hm_world_state *state, int slot, uint64_t group);

/// Finds a body for a call that changes it.
HM_INLINE hm_status hm_find_body(const hm_world *world, hm_body body, int *slot) {
    if (!world)
        return HM_INVALID_ARGUMENT;
    *slot = hm_slot_of(&world->state, body);
    return *slot == HM_NOWHERE ? HM_STALE_BODY : HM_OK;
}
