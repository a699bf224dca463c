// Draws the objects that have an area, each by the even-odd rule at texel centers, and joins them by OR.
// A first pass measures them, so that what is past a limit is refused before anything is allocated.
#pragma once
#include <hitmask/io_map.h>

/// Objects on their way into a mask, where a point of theirs lands at point * scale + shift.
typedef struct hm_figures {
    const hm_map_object *objects;
    int count;
    hm_vec2 scale, shift;
} hm_figures;

/// What has been measured so far. It starts as all zero.
typedef struct hm_figure_extent {
    hm_texel_rect span; ///< Holds the figures.
    double work;        ///< Of drawing them, in texels.
} hm_figure_extent;

/// Adds to extent what figures have within area, which is in whole texels, or NULL for everything.
hm_status hm_measure_figures(const hm_figures *figures, const hm_rect *area, hm_figure_extent *extent, hm_error *error);

/// Draws measured figures into a mask whose top-left corner is at corner.
hm_status hm_draw_figures(const hm_figures *figures, hm_mask *mask, hm_texel corner, const hm_allocator *allocator,
                          hm_error *error);
