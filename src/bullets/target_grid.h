// For a zone of a large batch: a uniform grid, on the stack, of the bodies that a short bullet in each cell could
// hit. Bullets that it does not suit go through the broad phase instead.
#pragma once
#include "bullets/survey.h"

enum { HM_GRID_CELLS = 3072, HM_GRID_TARGETS = 256, HM_GRID_ENTRIES = 3584 };

/// A target that rules nothing out, for a bullet that has to go through the broad phase.
enum { HM_ANY_TARGET = HM_GRID_TARGETS };

/// Entries may be read this many at a time.
enum { HM_ENTRY_RUN = 4 };

/// A disc that holds the middle of each short bullet that hits a body.
typedef struct hm_target {
    float x, y, radius;
    int slot;
} hm_target;

/// From px, relative to a target's disc, to its texels. The lanes are x and y at the step's start, then at its end.
typedef struct hm_target_frame {
    float per_x[4], per_y[4], center[4];
    float margin;        ///< In texels, how far a short bullet's center can be from the chord between its ends.
    float density;       ///< The most texels in a px.
    const hm_mask *mask; ///< NULL if texels cannot rule a bullet out.
} hm_target_frame;

typedef struct hm_target_grid {
    float left, top, right, bottom; ///< Around the middles of the bullets that it is for.
    float cells_per_px;
    int columns, rows;
    float reach; ///< As in hm_survey.
    int target_count;
    hm_target targets[HM_GRID_TARGETS + 1];
    hm_target_frame frames[HM_GRID_TARGETS + 1];
    /// Where each cell's entries start, by rows. One more cell, which seems overfull, is for unsuited bullets.
    uint16_t starts[HM_GRID_CELLS + 2];
    uint16_t entries[HM_GRID_ENTRIES + HM_ENTRY_RUN]; ///< Indices into targets.
} hm_target_grid;

/// At least as many as a zone's grid would have. It stops counting once past most.
int hm_count_targets(const hm_cast *cast, const hm_survey *survey, const hm_zone *zone, int most);

/// For a zone whose count is at most HM_GRID_TARGETS.
void hm_lay_out_targets(hm_target_grid *grid, const hm_cast *cast, const hm_survey *survey, const hm_zone *zone);

/// In px, how far from its chord in a body's frame a point can hit the body. It stays within distance of the pivot,
/// and moves at most length relative to it.
HM_INLINE double hm_chord_margin(const hm_trajectory *path, double distance, double length) {
    return hm_chord_error(hm_trajectory_acceleration(path, distance, length), 1) + distance * HM_SNAP_ALLOWANCE +
           hm_trajectory_deviation(path, 0) + HM_BULLET_SLACK;
}
