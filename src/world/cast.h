// One ray, shape or bullet on its way through a world.
#pragma once
#include "world/placement.h"
#include "world/results.h"

/// The first hit so far on a layer that stops a cast. No hit after it, by time and then id, is offered.
typedef struct hm_stop {
    uint64_t id; ///< 0 if there is none.
    double time;
    double latest; ///< The time of the latest other hit that was offered. It may have come before the stop was known.
} hm_stop;

typedef struct hm_cast {
    const hm_world_state *state;
    hm_filter filter;
    const hm_collider *collider; ///< NULL for a point at from.
    hm_vec2 from;
    hm_trajectory path;    ///< Finite.
    bool bodies_move;      ///< As they did in the last step.
    bool counts_all;       ///< Whether hits that are too late for the ranking still have to be counted.
    int index;             ///< For its hits.
    hm_ranking ranking;    ///< Of hits.
    bool wants_faces;      ///< Whether to pass over hits on corners.
    double runner_up;      ///< The time of the earliest hit that lost the first place. Valid once two were offered.
    uint64_t group;        ///< One more to leave out. Unlike the filter's, it may differ for each bullet of a batch.
    uint64_t entry_layers; ///< On these, a body that it starts in is no hit.
    uint64_t stop_layers;
    hm_stop stop;
} hm_cast;

/// The time after which no hit matters.
HM_INLINE double hm_cast_deadline(const hm_cast *cast) {
    double deadline = cast->counts_all ? 1 : hm_ranking_deadline(&cast->ranking);
    return cast->stop.id ? hm_min(cast->stop.time, deadline) : deadline;
}

/// hm_is_seen, but where bodies move it also sees one that shrank to nothing in the last step.
HM_INLINE bool hm_cast_sees(const hm_cast *cast, int slot) {
    const hm_world_state *state = cast->state;
    return hm_passes_filter(state, slot, &cast->filter) &&
           (cast->bodies_move ? hm_is_solid_in(state, slot, state->step)
                              : hm_is_solid(&state->placements.items[slot].collider));
}

/// A moving AABB that holds a solid collider throughout a trajectory.
hm_path hm_path_of(const hm_collider *collider, const hm_trajectory *path);

/// Sweeps a cast against one body that it sees.
void hm_cast_against(hm_cast *cast, int slot);

/// Sweeps a cast against the bodies in its way.
void hm_cast_through(hm_cast *cast);

/// For a finished cast that wants its first hit alone: if that is on a corner, takes one on a face at the same time.
/// Where two bodies make a flat wall, the corners at their seam have normals that the wall does not.
void hm_prefer_face(hm_cast *cast);
