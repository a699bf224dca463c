// What a character can reach in its own move, gathered once, so that a shape cast is a ray cast against a short list.
//
// The list is of configuration-space obstacles: the positions that a body blocks are the Minkowski difference of its
// solid and the character's, and for upright shapes that is a union of rounded AABBs. A body that is turned, or is too
// finely detailed for the list, stays unlisted and is swept as usual.
#pragma once
#include "mover/box_list.h"
#include "mover/context.h"
#include "mover/upright.h"

enum {
    HM_MAX_NEIGHBORS = 96,
    HM_MAX_PIECES = 64,
    HM_FOOT_PIECE = HM_MAX_PIECES,
    HM_ANY_PIECE = -1 ///< For an obstacle of a whole sprite.
};

/// In px. A cast hits what it would otherwise enter this deep. The rest of the tolerance covers the list's floats.
#define HM_OBSTACLE_DEPTH (HM_TOUCH_DEPTH * 56 / 64)

typedef struct hm_neighbor {
    hm_candidate candidate;
    hm_aabb bounds;
    bool is_listed;
} hm_neighbor;

typedef struct hm_blocked_box {
    hm_aabb core;
    double radius;
    int neighbor, piece;
} hm_blocked_box;

/// Positions and boxes are relative to origin.
struct hm_neighborhood {
    hm_vec2 origin;
    hm_vec2 reach; ///< It knows all that blocks a position within this of the origin, along each axis.
    hm_aabb area;  ///< What the character covers from those positions.
    hm_box_range solid, one_way;
    int unlisted_count;
    int neighbor_count, piece_count, box_count;
    hm_neighbor neighbors[HM_MAX_NEIGHBORS]; ///< In order of id.
    hm_aabb pieces[HM_MAX_PIECES + 1];       ///< The character's solid without its radius, relative to its position.
    hm_blocked_box boxes[HM_MAX_BOXES];
    hm_box_list list; ///< The same boxes, shrunk by HM_OBSTACLE_DEPTH.
};

/// Gathers what is around a move from m->position, where the bodies ended. False if there is too much,
/// or with needs_rest, if something there may have moved.
bool hm_gather_neighborhood(hm_neighborhood *n, const hm_mover_context *m, hm_vec2 move, bool needs_rest);

/// Whether there is a neighborhood, and its solid boxes are all that it holds.
HM_INLINE bool hm_is_list_complete(const hm_neighborhood *n) {
    return n && !n->unlisted_count && n->one_way.first == n->one_way.end;
}

HM_INLINE bool hm_is_within_reach(const hm_neighborhood *n, hm_vec2 relative) {
    return fabs(relative.x) <= n->reach.x && fabs(relative.y) <= n->reach.y;
}
