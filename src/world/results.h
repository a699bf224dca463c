// What the queries share: filters, and keeping the first few results in the caller's own memory.
#pragma once
#include "world/world.h"

HM_INLINE hm_filter hm_filter_or_all(const hm_filter *filter) { return filter ? *filter : hm_default_filter(); }

/// For a body that the index gave for the filter's layers.
HM_INLINE bool hm_passes_filter(const hm_world_state *state, int slot, const hm_filter *filter) {
    const hm_body_head *head = state->heads.items + slot;
    return head->id != filter->ignore.id && !hm_share_group(head->group, filter->group);
}

/// Whether a query sees such a body.
HM_INLINE bool hm_is_seen(const hm_world_state *state, int slot, const hm_filter *filter) {
    return hm_passes_filter(state, slot, filter) && hm_is_solid(&state->placements.items[slot].collider);
}

/// The first capacity of some bodies by id, of some hits by time and then id, or of some nearby bodies by distance
/// and then id. Once full, they are a heap with the last on top.
typedef struct hm_ranking {
    hm_body *bodies; ///< One of these three is set, unless capacity is 0.
    hm_hit *hits;
    hm_nearby *nearby;
    int capacity;
    int count; ///< How many were offered.
} hm_ranking;

HM_INLINE hm_ranking hm_ranking_of(hm_body *bodies, hm_hit *hits, int capacity) {
    return (hm_ranking){bodies, hits, NULL, (bodies || hits) && capacity > 0 ? capacity : 0, 0};
}

/// A ranking of bodies reads only the hit's body. One of nearby bodies also takes its time as their distance.
void hm_ranking_offer(hm_ranking *ranking, const hm_hit *hit);

/// Puts them in order. Returns how many were offered.
int hm_ranking_finish(hm_ranking *ranking);

/// A hit after this time cannot be among the first.
HM_INLINE double hm_ranking_deadline(const hm_ranking *ranking) {
    return ranking->capacity && ranking->count >= ranking->capacity ? ranking->hits[0].impact.time : 1;
}
