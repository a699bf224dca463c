// Outlines while they are worked on: in whole numbers, so that every test of which side a point is on is exact.
#pragma once
#include "edit/budget.h"
#include "edit/span.h"

#include <hitmask/outline.h>

/// Corners are in sixteenths of a texel. Where two loops would meet, each corner is moved one such step in x and y,
/// into the inside of its turn.
enum { HM_CORNER_STEPS = 16 };

typedef struct hm_corner {
    int x, y;
} hm_corner;

typedef struct hm_loops {
    hm_list polygons; ///< Of hm_polygon, with no points yet.
    hm_list corners;  ///< Of hm_corner: each polygon's, after those of the one before.
} hm_loops;

/// Where a corner was before it was moved, in texels.
HM_INLINE hm_texel hm_exact_corner(hm_corner corner) {
    return (hm_texel){(corner.x + 1) / HM_CORNER_STEPS, (corner.y + 1) / HM_CORNER_STEPS};
}

/// Fills empty loops from a mask that has something solid. The budget tells of a failure.
void hm_trace_loops(const hm_mask *mask, hm_neighbors neighbors, hm_budget *budget, hm_loops *loops);

/// Drops corners from loops that lie within bounds. The budget tells of a failure.
void hm_simplify_loops(hm_loops *loops, hm_span bounds, double tolerance, hm_budget *budget);
