// The three ways to draw a collider into a layer, and what they share.
#pragma once
#include "buffer/buffer.h"
#include "query/collider.h"
#include "simd/dispatch.h"

/// One collider on its way into one layer.
typedef struct hm_drawing {
    hm_buffer *buffer;
    int layer;
    const hm_collider *collider;
    hm_vec2 position; ///< The collider's, in px from the buffer's origin.
} hm_drawing;

/// The buffer's cells that a rectangle reaches into. center is in px from the buffer's origin.
HM_INLINE hm_span hm_cells_around(const hm_buffer *buffer, hm_vec2 center, hm_vec2 half) {
    hm_vec2 low = hm_mul(hm_sub(center, half), buffer->coarseness);
    hm_vec2 high = hm_mul(hm_add(center, half), buffer->coarseness);
    return (hm_span){hm_floor_within(low.x, buffer->columns), hm_floor_within(low.y, buffer->rows),
                     hm_ceiling_within(high.x, buffer->columns), hm_ceiling_within(high.y, buffer->rows)};
}

/// Decides a cell by the pair query itself: for the few that are too close to call any other way.
void hm_settle_cell(const hm_drawing *drawing, int column, int row);

/// Draws a part of the collider: a parallelogram, relative to its position, grown by radius px. It works in
/// doubles, at any size.
void hm_draw_convex(const hm_drawing *drawing, hm_parallelogram box, double radius);

/// Whether hm_draw_upright can draw a mask's collider: it is square to the cells, and each holds few enough texels.
bool hm_can_draw_upright(const hm_drawing *drawing);

/// Draws a mask into cells, a word of texels at a time.
void hm_draw_upright(const hm_drawing *drawing, hm_span cells);

/// Draws a part of a mask, under any pose.
HM_DECLARE_KERNEL(void, hm_draw_runs, (const hm_drawing *drawing, const hm_span *texels))
