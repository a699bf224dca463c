// A point against one solid box: along a straight line where the grid is still, and a spiral where it turns.
#include "sweep/ray.h"

/// Only absurd sizes take this many steps. They count as a hit, since a sweep must never give up with a miss.
enum { MAX_STEPS = 1 << 17 };

/// Times this close differ only by rounding.
static const double SAME_TIME = 0x1p-44;

/// When a line is between two edges. Neighboring leaves get the very same time for the edge they share.
HM_INLINE hm_window between_edges(double from, double shift, double low, double high, bool leans_low) {
    if (shift == 0) {
        bool is_between = leans_low ? from > low && from <= high : from >= low && from < high;
        return is_between ? (hm_window){-INFINITY, INFINITY} : (hm_window){INFINITY, -INFINITY};
    }
    double at_low = (low - from) / shift, at_high = (high - from) / shift;
    return (hm_window){hm_min(at_low, at_high), hm_max(at_low, at_high)};
}

/// For a line through a corner of the grid: whether the rule for edges has it change column before it changes row.
static bool changes_column_first(const hm_grid *grid, hm_vec2 shift) {
    hm_vec2 nudge = hm_grid_vector(grid, hm_v2(1, 0));
    if (fabs(hm_cross(nudge, shift)) <= fabs(nudge.x * shift.y) * SAME_TIME)
        nudge = hm_grid_vector(grid, hm_v2(0, 1));
    return nudge.x / shift.x > nudge.y / shift.y;
}

/// For a line that only meets a leaf at a corner, at time: whether the rule for edges nudges it through the leaf.
static bool clips_corner(const hm_grid *grid, hm_vec2 shift, bool enters_by_column, double time) {
    if (enters_by_column != changes_column_first(grid, shift))
        return false;
    // The nudge can also put the crossing just before the start, or just after the end.
    bool is_late = enters_by_column ? hm_leans_left(grid) == (shift.x > 0) : hm_leans_up(grid) == (shift.y > 0);
    return is_late ? time < 1 : time > 0;
}

static void trace_straight(hm_ray *ray, hm_box leaf) {
    hm_vec2 shift = hm_sub(ray->to, ray->from);
    hm_window x = between_edges(ray->from.x, shift.x, leaf.x - leaf.half_width, leaf.x + leaf.half_width,
                                shift.x == 0 && hm_leans_left(&ray->grid));
    hm_window y = between_edges(ray->from.y, shift.y, leaf.y - leaf.half_height, leaf.y + leaf.half_height,
                                shift.y == 0 && hm_leans_up(&ray->grid));
    double enter = hm_max(x.from, y.from), leave = hm_min(x.to, y.to);
    bool by_column = x.from > y.from;
    if (!(enter >= 0 && enter <= 1 && enter < ray->time && enter <= leave + SAME_TIME))
        return;
    // Otherwise time 1 is settled by the texel that the end lies in.
    bool is_corner = (by_column ? y.to : x.to) <= enter + SAME_TIME;
    if (!(is_corner ? clips_corner(&ray->grid, shift, by_column, enter) : enter < 1))
        return;
    // Straight into a corner, it must not name the side that it could reach only through a neighboring body.
    if (HM_UNLIKELY(fabs(x.from - y.from) <= SAME_TIME) && !is_corner)
        by_column = !changes_column_first(&ray->grid, shift);
    ray->time = enter + 0.0, ray->leaf = leaf, ray->crosses_column = by_column;
}

static void trace_turning(hm_ray *ray, hm_box leaf, hm_window window) {
    const hm_grid *grid = &ray->grid;
    hm_vec2 to_x = hm_mul(hm_perp(grid->y_axis), -1 / grid->area), to_y = hm_mul(hm_perp(grid->x_axis), 1 / grid->area);
    hm_vec2 offset = hm_sub(grid->pivot, hm_v2(leaf.x, leaf.y)), bend = hm_mul(grid->density, ray->bend);
    // Nearer than this is on the edge, for all that doubles can tell.
    double rounding = (fabs(ray->start.x) + fabs(ray->start.y) + fabs(ray->shift.x) + fabs(ray->shift.y)) * 0x1p-44;
    hm_vec2 slack = hm_add(hm_mul(grid->density, rounding), hm_v2(0x1p-32, 0x1p-32));
    double time = window.from;
    for (int steps = 0; time <= window.to && time < ray->time; steps++) {
        hm_vec2 rotation = hm_turned_by(ray->turn * time), arm = hm_ray_arm(ray, time, rotation);
        hm_vec2 velocity = hm_along(hm_unrotate(ray->shift, rotation), hm_perp(arm), -ray->turn);
        hm_vec2 at = hm_add(hm_v2(hm_dot(to_x, arm), hm_dot(to_y, arm)), offset);
        hm_vec2 gap = hm_v2(fabs(at.x) - leaf.half_width, fabs(at.y) - leaf.half_height);
        hm_vec2 rate = hm_v2(hm_dot(to_x, velocity) * copysign(1, at.x), hm_dot(to_y, velocity) * copysign(1, at.y));
        double step = 0;
        if (gap.x > slack.x || gap.y > slack.y) {
            step = hm_max(gap.x > 0 ? hm_time_open(gap.x, rate.x, bend.x) : 0,
                          gap.y > 0 ? hm_time_open(gap.y, rate.y, bend.y) : 0);
        } else if (time == 0) {
            // It starts on an edge that it does not belong to, so only where it goes next can tell.
            step = hm_time_open(HM_TOUCH_DEPTH, -hm_length(velocity), ray->bend);
            if (!(step < INFINITY))
                return;
            step = hm_grid_is_solid(grid, hm_grid_texel(grid, hm_ray_at(ray, hm_min(step, 1)))) ? 0 : step;
        }
        if (time + step <= time || steps == MAX_STEPS) {
            bool is_on_both = gap.x >= -slack.x && gap.y >= -slack.y;
            ray->time = time, ray->leaf = leaf;
            ray->crosses_column = is_on_both ? rate.x * grid->density.y < rate.y * grid->density.x
                                             : gap.x * grid->density.y > gap.y * grid->density.x;
            return;
        }
        time += step;
    }
}

void hm_trace_leaf(hm_ray *ray, hm_box leaf, hm_window window) {
    if (ray->turn == 0)
        trace_straight(ray, leaf);
    else
        trace_turning(ray, leaf, window);
}
