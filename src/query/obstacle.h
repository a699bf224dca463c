// Moves of a that leave it overlapping b, as convex regions of the plane of moves: Minkowski differences.
#pragma once
#include "query/view.h"

/// Moves whose dot with normal is at most limit.
typedef struct hm_half_plane {
    hm_vec2 normal;
    double limit;
} hm_half_plane;

enum { HM_MAX_SLABS = 10 };

/// The intersection of its sides, which come in opposite pairs. Every move inside it is blocked.
typedef struct hm_obstacle {
    int count;
    hm_half_plane sides[2 * HM_MAX_SLABS];
} hm_obstacle;

/// Two solid pieces that overlap, with a unmoved, relative to b's position.
typedef struct hm_blockage {
    hm_convex a, b;
    hm_gap gap; ///< With a moved.
} hm_blockage;

/// Grows the boxes that hm_find_overlap found, with a moved by move, into large pieces.
hm_blockage hm_blockage_at(const hm_collider *a, const hm_collider *b, hm_vec2 move, hm_box_pair boxes);

/// The blocked moves, grown by padding px. For rounded pieces it is a polygon inside them that touches their outline
/// straight along the gap's normal.
void hm_obstacle_of(const hm_blockage *blockage, double padding, hm_obstacle *obstacle);

/// How far inside a move is. Negative outside.
double hm_obstacle_depth(const hm_obstacle *obstacle, hm_vec2 move);
