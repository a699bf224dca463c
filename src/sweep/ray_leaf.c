// A point against one solid box: the slab test where the grid does not rotate, and otherwise conservative advancement.
#include "sweep/circle.h"

/// Only absurd sizes take this many iterations. They count as a hit, since a sweep must never give up with a miss.
enum { MAX_ITERATIONS = 1 << 17 };

/// Times this close differ only by rounding.
static const double SAME_TIME = 0x1p-44;

/// When a line is between two edges. Neighboring leaves get the very same time for the edge they share.
HM_INLINE hm_interval between_edges(double from, double translation, double low, double high, bool leans_low) {
    if (translation == 0) {
        bool is_between = leans_low ? from > low && from <= high : from >= low && from < high;
        return is_between ? (hm_interval){-INFINITY, INFINITY} : (hm_interval){INFINITY, -INFINITY};
    }
    double at_low = (low - from) / translation, at_high = (high - from) / translation;
    return (hm_interval){hm_min(at_low, at_high), hm_max(at_low, at_high)};
}

/// For a line through a corner of the grid: whether the rule for edges has it change column before it changes row.
static bool changes_column_first(const hm_grid *grid, hm_vec2 translation) {
    hm_vec2 nudge = hm_grid_vector(grid, hm_v2(1, 0));
    if (fabs(hm_cross(nudge, translation)) <= fabs(nudge.x * translation.y) * SAME_TIME)
        nudge = hm_grid_vector(grid, hm_v2(0, 1));
    return nudge.x / translation.x > nudge.y / translation.y;
}

/// For a line that only meets a leaf at a corner, at time: whether the rule for edges nudges it through the leaf.
static bool clips_corner(const hm_grid *grid, hm_vec2 translation, bool enters_by_column, double time) {
    if (enters_by_column != changes_column_first(grid, translation))
        return false;
    // The nudge can also put the crossing just before the start, or just after the end.
    bool is_late =
        enters_by_column ? hm_leans_left(grid) == (translation.x > 0) : hm_leans_up(grid) == (translation.y > 0);
    return is_late ? time < 1 : time > 0;
}

static void trace_straight(hm_ray *ray, hm_box leaf) {
    hm_vec2 translation = hm_sub(ray->to, ray->from);
    hm_interval x = between_edges(ray->from.x, translation.x, leaf.x - leaf.half_width, leaf.x + leaf.half_width,
                                  translation.x == 0 && hm_leans_left(&ray->grid));
    hm_interval y = between_edges(ray->from.y, translation.y, leaf.y - leaf.half_height, leaf.y + leaf.half_height,
                                  translation.y == 0 && hm_leans_up(&ray->grid));
    double enter = hm_max(x.from, y.from), leave = hm_min(x.to, y.to);
    bool by_column = x.from > y.from;
    if (!(enter >= 0 && enter <= 1 && enter < ray->time && enter <= leave + SAME_TIME))
        return;
    // Otherwise time 1 is settled by the texel that the end lies in.
    bool is_corner = (by_column ? y.to : x.to) <= enter + SAME_TIME;
    if (!(is_corner ? clips_corner(&ray->grid, translation, by_column, enter) : enter < 1))
        return;
    // Straight into a corner, it must not name the side that it could reach only through a neighboring body.
    if (HM_UNLIKELY(fabs(x.from - y.from) <= SAME_TIME) && !is_corner)
        by_column = !changes_column_first(&ray->grid, translation);
    ray->time = enter + 0.0, ray->leaf = leaf, ray->crosses_column = by_column;
}

static void trace_rotating(hm_ray *ray, hm_box leaf, hm_interval interval) {
    const hm_grid *grid = &ray->grid;
    hm_vec2 to_x = hm_mul(hm_perp(grid->y_axis), -1 / grid->area), to_y = hm_mul(hm_perp(grid->x_axis), 1 / grid->area);
    hm_vec2 offset = hm_sub(grid->pivot, hm_v2(leaf.x, leaf.y)),
            max_acceleration = hm_mul(grid->density, ray->max_acceleration);
    // Nearer than this is on the edge, for all that doubles can tell.
    double rounding =
        (hm_rough_length(ray->path.start) + fabs(ray->path.translation.x) + fabs(ray->path.translation.y)) * 0x1p-44;
    hm_vec2 slack = hm_add(hm_mul(grid->density, rounding), hm_v2(0x1p-32, 0x1p-32));
    double time = interval.from;
    for (int iterations = 0; time <= interval.to && time < ray->time; iterations++) {
        hm_local_state local = hm_ray_state_at(ray, time);
        hm_vec2 at = hm_add(hm_v2(hm_dot(to_x, local.position), hm_dot(to_y, local.position)), offset);
        hm_vec2 velocity = local.velocity;
        hm_vec2 separation = hm_v2(fabs(at.x) - leaf.half_width, fabs(at.y) - leaf.half_height);
        hm_vec2 rate = hm_v2(hm_dot(to_x, velocity) * copysign(1, at.x), hm_dot(to_y, velocity) * copysign(1, at.y));
        double advance = 0;
        if (separation.x > slack.x || separation.y > slack.y) {
            advance = hm_max(separation.x > 0 ? hm_safe_time(separation.x, rate.x, max_acceleration.x) : 0,
                             separation.y > 0 ? hm_safe_time(separation.y, rate.y, max_acceleration.y) : 0);
        } else if (time == 0) {
            // It starts on an edge that it does not belong to, so only where it goes next can tell.
            advance = hm_safe_time(HM_TOUCH_DEPTH, -hm_length(velocity), ray->max_acceleration);
            if (!(advance < INFINITY))
                return;
            advance = hm_grid_is_solid(grid, hm_grid_texel(grid, hm_ray_at(ray, hm_min(advance, 1)))) ? 0 : advance;
        }
        if (time + advance <= time || iterations == MAX_ITERATIONS) {
            bool is_on_both = separation.x >= -slack.x && separation.y >= -slack.y;
            ray->time = time, ray->leaf = leaf;
            ray->crosses_column = is_on_both ? rate.x * grid->density.y < rate.y * grid->density.x
                                             : separation.x * grid->density.y > separation.y * grid->density.x;
            return;
        }
        time += advance;
    }
}

void hm_trace_leaf(hm_ray *ray, hm_box leaf, hm_interval interval) {
    if (ray->radius > 0)
        hm_trace_circle_leaf(ray, leaf, interval);
    else if (!hm_is_curved(ray))
        trace_straight(ray, leaf);
    else
        trace_rotating(ray, leaf, interval);
}
