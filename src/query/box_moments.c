// The moments of the region that two masks share: the sum over pairs of their leaves, which are boxes.
// There are hundreds of pairs, so each gets a formula with no branch.
#include "query/moments.h"
#include "query/overlap.h"

typedef struct box_tally {
    hm_vec2 origin, axes[2]; ///< a's, in b's texels.
    hm_vec2 inverses[2];     ///< Of each component of the axes, kept finite.
    double area;             ///< This and the moment are negative if the axes are mirrored.
    hm_vec2 moment;
    double lengths[2]; ///< Within b, of the sides along each axis: those further along the other axis less the rest.
} box_tally;

/// A side of a's leaf, relative to the center of b's. It reaches so many steps each way from its middle.
typedef struct box_side {
    hm_vec2 middle, step, inverse;
    double reach;
} box_side;

/// The integral of y dx along a side that is pressed into the box within half of (0, 0). Around a polygon, these add
/// up to the area that it shares with the box. Those of x y dx and y^2 / 2 dx go to moment, which may be NULL.
HM_INLINE double pressed_integral(box_side side, hm_vec2 half, hm_vec2 *moment) {
    hm_vec2 middle = side.middle, step = side.step;
    double x_time = -middle.x * side.inverse.x, x_span = half.x * fabs(side.inverse.x);
    double y_time = -middle.y * side.inverse.y, y_span = half.y * fabs(side.inverse.y);
    double first = hm_clamp(x_time - x_span, -side.reach, side.reach),
           last = hm_clamp(x_time + x_span, -side.reach, side.reach);
    double enter = hm_clamp(y_time - y_span, first, last), leave = hm_clamp(y_time + y_span, first, last);
    double y_in = hm_clamp(middle.y + step.y * enter, -half.y, half.y);
    double y_out = hm_clamp(middle.y + step.y * leave, -half.y, half.y), between = (enter + leave) / 2;
    double before = y_in * (between - first), after = y_out * (last - between);
    if (moment) {
        // As if y stepped halfway between entering and leaving, and then what the ramp differs by.
        double rise = y_out - y_in, run = leave - enter;
        double xy = before * (middle.x + step.x * (first + between) / 2) +
                    after * (middle.x + step.x * (between + last) / 2) - rise * run * run * step.x * (1.0 / 24);
        double yy = before * y_in + after * y_out - rise * rise * run * (1.0 / 6);
        *moment = hm_v2(step.x * xy, step.x * yy / 2);
    }
    return step.x * (before + after);
}

/// How many steps of a side lie within that box. One that lies along its edge counts half.
HM_INLINE double length_in_box(box_side side, hm_vec2 half) {
    double x_time = -side.middle.x * side.inverse.x, y_time = -side.middle.y * side.inverse.y, twice = 0;
    for (int way = -1; way <= 1; way += 2) {
        double x_span = (half.x + way * HM_KINK_REACH) * fabs(side.inverse.x);
        double y_span = (half.y + way * HM_KINK_REACH) * fabs(side.inverse.y);
        double enter = hm_max(hm_max(x_time - x_span, y_time - y_span), -side.reach);
        twice += hm_max(hm_min(hm_min(x_time + x_span, y_time + y_span), side.reach), enter) - enter;
    }
    return twice / 2;
}

/// For the two opposite sides that run along one axis.
HM_INLINE double sides_integral(box_tally *sum, int axis, hm_vec2 center, hm_vec2 own_half, hm_vec2 half,
                                bool is_area_only) {
    hm_vec2 across = hm_mul(sum->axes[!axis], own_half.y), upper_moment = {0, 0}, lower_moment = {0, 0};
    box_side upper = {hm_add(center, across), sum->axes[axis], sum->inverses[axis], own_half.x};
    box_side lower = {hm_sub(center, across), sum->axes[axis], sum->inverses[axis], own_half.x};
    double integral = pressed_integral(upper, half, is_area_only ? NULL : &upper_moment) -
                      pressed_integral(lower, half, is_area_only ? NULL : &lower_moment);
    if (!is_area_only) {
        sum->moment = hm_along(sum->moment, hm_sub(upper_moment, lower_moment), axis ? -1 : 1);
        sum->lengths[axis] += length_in_box(upper, half) - length_in_box(lower, half);
    }
    return integral;
}

HM_INLINE bool add_boxes(hm_box_pair leaves, box_tally *sum, bool is_area_only) {
    hm_vec2 center = hm_along(hm_along(sum->origin, sum->axes[0], leaves.a.x), sum->axes[1], leaves.a.y);
    hm_vec2 half = {leaves.b.half_width, leaves.b.half_height}, b_center = {leaves.b.x, leaves.b.y};
    center = hm_sub(center, b_center);
    double area = sides_integral(sum, 0, center, hm_v2(leaves.a.half_width, leaves.a.half_height), half, is_area_only);
    area -= sides_integral(sum, 1, center, hm_v2(leaves.a.half_height, leaves.a.half_width), half, is_area_only);
    sum->area += area;
    if (!is_area_only)
        sum->moment = hm_along(sum->moment, b_center, area);
    return false;
}

static bool add_box_area(hm_box_pair leaves, void *context) { return add_boxes(leaves, context, true); }
static bool add_box_moments(hm_box_pair leaves, void *context) { return add_boxes(leaves, context, false); }

static double finite_inverse(double value) { return fabs(value) > 0x1p-500 ? 1 / value : 0x1p500; }

hm_moments hm_box_moments(const hm_mask_pair *pair, bool is_area_only) {
    box_tally sum = {.origin = pair->a_to_b.origin, .axes = {pair->a_to_b.x_axis, pair->a_to_b.y_axis}};
    for (int i = 0; i < 2; i++)
        sum.inverses[i] = hm_v2(finite_inverse(sum.axes[i].x), finite_inverse(sum.axes[i].y));
    HM_DISPATCH(hm_visit_overlaps)(pair->a, pair->b, is_area_only ? add_box_area : add_box_moments, &sum);
    hm_vec2 gradient = hm_perp(hm_sub(hm_mul(sum.axes[0], sum.lengths[0]), hm_mul(sum.axes[1], sum.lengths[1])));
    return (hm_moments){fabs(sum.area), hm_mul(sum.moment, copysign(1, sum.area)),
                        hm_mul(gradient, copysign(1, hm_cross(sum.axes[0], sum.axes[1])))};
}
