// A convex piece as a discrete oriented polytope (k-DOP): the points that lie in each of some slabs about its center.
#pragma once
#include "query/convex.h"

/// A rounded piece has this many slabs to either side of the one that faces the origin.
enum { HM_DOP_FAN = 8 };

typedef struct hm_dop {
    hm_vec2 center;
    int count;
    struct {
        hm_vec2 normal;
        double half_width;
    } slabs[2 * HM_DOP_FAN + 3];
} hm_dop;

/// The points start + t * direction, for t from from to to. Empty unless from < to.
typedef struct hm_segment {
    hm_vec2 start, direction;
    double from, to;
} hm_segment;

/// Exact for a piece without a radius. Else it is the piece's tangents, which within reach of the origin stand off
/// from it by at most reach / 64.
void hm_set_dop(hm_dop *dop, const hm_convex *piece, double reach);

/// The part of a segment that is in each slab but the one numbered skipped, which may be -1.
hm_segment hm_clip_to_dop(hm_segment segment, const hm_dop *dop, int skipped);
