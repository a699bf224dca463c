// Checks a batch of bullets, and casts it zone by zone.
#include "bullets/batch.h"
#include "bullets/hit_order.h"

#include <limits.h>

/// Fewer bullets do not pay for a grid, and nor do fewer for each body.
enum { LEAST_BULLETS = 256, LEAST_BULLETS_FOR_A_BODY = 2 };

/// Each zone scans every bullet, so with more zones than this the broad phase is as quick.
enum { MOST_ZONES = 384, MOST_STRIDED_ZONES = 96 };

/// Zones are cut for this many bodies, so that few turn out too full.
enum { BODIES_IN_A_ZONE = HM_GRID_TARGETS * 3 / 4 };

static bool is_valid(const hm_bullets *bullets, const hm_bullet_options *options) {
    for (size_t i = 0; i < sizeof options->reserved / sizeof *options->reserved; i++)
        if (options->reserved[i])
            return false;
    return bullets && bullets->from_x && bullets->from_y && bullets->to_x && bullets->to_y && bullets->pierce >= 0 &&
           (options->radii || (bullets->radius >= 0 && isfinite(bullets->radius)));
}

/// Not inlined, so that the grid is on the stack only while it is in use.
static HM_NOINLINE void cast_through_grid(hm_bullet_batch *batch, const hm_survey *survey, const hm_zone *zone) {
    hm_target_grid grid;
    hm_lay_out_targets(&grid, &batch->cast, survey, zone);
    HM_DISPATCH(hm_cast_in_zone)(batch, zone, &grid);
}

/// A k-d split, into at most budget zones, until the bodies of each fit a grid.
static void cast_by_zones(hm_bullet_batch *batch, const hm_survey *survey, const hm_zone *zone, int bodies,
                          int budget) {
    if (bodies <= HM_GRID_TARGETS) {
        cast_through_grid(batch, survey, zone);
        return;
    }
    if (budget < 2) {
        HM_DISPATCH(hm_cast_in_zone)(batch, zone, NULL);
        return;
    }
    int parts = (bodies - 1) / BODIES_IN_A_ZONE + 1, first_parts = parts / 2, counts[2];
    hm_zone halves[2];
    hm_split_zone(zone, (double)first_parts / parts, halves);
    for (int i = 0; i < 2; i++)
        counts[i] = hm_count_targets(&batch->cast, survey, halves + i, INT_MAX);
    int share = (int)hm_clamp((double)budget * counts[0] / (counts[0] + counts[1]), 1, budget - 1);
    batch->is_in_order = false;
    cast_by_zones(batch, survey, &halves[0], counts[0], share);
    cast_by_zones(batch, survey, &halves[1], counts[1], budget - share);
}

static void cast_batch(hm_bullet_batch *batch) {
    const hm_bullets *bullets = batch->bullets;
    hm_survey survey;
    if (bullets->count >= LEAST_BULLETS && hm_survey_bullets(bullets, batch->options, &survey)) {
        int zones = bullets->from_stride > sizeof(float) ? MOST_STRIDED_ZONES : MOST_ZONES;
        int most = hm_min_int(bullets->count / LEAST_BULLETS_FOR_A_BODY, zones * BODIES_IN_A_ZONE);
        int bodies = hm_count_targets(&batch->cast, &survey, &survey.whole, most);
        if (bodies <= most) {
            cast_by_zones(batch, &survey, &survey.whole, bodies, 3 * bodies / BODIES_IN_A_ZONE + 4);
            return;
        }
    }
    HM_DISPATCH(hm_cast_in_zone)(batch, &(hm_zone){.is_everywhere = true}, NULL);
}

int hm_world_cast_bullets(const hm_world *world, const hm_bullets *bullets, const hm_filter *filter, hm_hit *hits,
                          int capacity) {
    return hm_world_cast_bullets_with(world, bullets, NULL, filter, hits, capacity);
}

int hm_world_cast_bullets_with(const hm_world *world, const hm_bullets *bullets, const hm_bullet_options *options,
                               const hm_filter *filter, hm_hit *hits, int capacity) {
    static const hm_bullet_options none = {.radii = NULL};
    options = options ? options : &none;
    if (!world || !is_valid(bullets, options))
        return 0;
    hm_bullet_batch batch = {
        .bullets = bullets, .options = options, .hits = hits, .capacity = hits ? hm_max_int(capacity, 0) : 0};
    batch.cast = (hm_cast){.state = &world->state, .filter = hm_filter_or_all(filter), .bodies_move = true};
    batch.cast.entry_layers = options->skip_started_inside ? ~options->stop_layers : 0;
    batch.cast.stop_layers = bullets->pierce ? options->stop_layers : 0;
    batch.is_in_order = true, batch.cutoff = batch.capacity ? bullets->count : 0;
    cast_batch(&batch);
    int count = batch.count < INT_MAX ? (int)batch.count : INT_MAX;
    if (!batch.is_in_order && batch.capacity) {
        int cutoff = batch.cutoff;
        hm_sort_hits(hits, batch.stored, 0, cutoff);
        batch.is_in_order = true, batch.cutoff = bullets->count;
        HM_DISPATCH(hm_fill_up_hits)(&batch, cutoff);
    }
    return count;
}
