// For a large batch of bullets: a uniform grid, on the stack, of the bodies that a short bullet in each cell could hit.
// A sample of the bullets lays it out. Any that it does not suit go through the broad phase instead.
#pragma once
#include "world/results.h"

enum { HM_GRID_CELLS = 2560, HM_GRID_TARGETS = 768, HM_GRID_ENTRIES = 5120 };

/// Fewer bullets do not pay for a grid.
enum { HM_GRID_LEAST_BULLETS = 256 };

/// Entries may be read this many at a time.
enum { HM_ENTRY_RUN = 4 };

/// A disc that holds the middle of each short bullet that hits a body.
typedef struct hm_target {
    float x, y, squared_radius;
    int slot;
} hm_target;

typedef struct hm_target_grid {
    float left, top, right, bottom; ///< Around the middles of the bullets that it is for.
    float cells_per_px;
    int columns, rows;
    float margin;         ///< How far from its middle a short bullet reaches.
    float squared_length; ///< Of the longest bullet that counts as short.
    int target_count;
    hm_target targets[HM_GRID_TARGETS];
    uint16_t starts[HM_GRID_CELLS + 1];               ///< Where each cell's entries start, by rows.
    uint16_t entries[HM_GRID_ENTRIES + HM_ENTRY_RUN]; ///< Indices into targets.
} hm_target_grid;

/// False if a grid would not pay, or would not fit.
bool hm_lay_out_targets(hm_target_grid *grid, const hm_world_state *state, const hm_filter *filter,
                        const hm_bullets *bullets);

HM_INLINE hm_vec2 hm_bullet_from(const hm_bullets *bullets, int index) {
    return hm_v2(hm_strided_float(bullets->from_x, bullets->from_stride, index),
                 hm_strided_float(bullets->from_y, bullets->from_stride, index));
}

HM_INLINE hm_vec2 hm_bullet_to(const hm_bullets *bullets, int index) {
    return hm_v2(hm_strided_float(bullets->to_x, bullets->to_stride, index),
                 hm_strided_float(bullets->to_y, bullets->to_stride, index));
}
