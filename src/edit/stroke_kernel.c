// Every shape painted here is convex and symmetric about its center, so its right flank describes it. Within a
// row, it reaches furthest right at the height nearest to its rightmost point.
#include "edit/stroke.h"

#include "simd/kernel_begin.h"

#include "mask/children.h"

/// The brush's two axes, each pointing down, in the order in which the right flank follows them from the top.
typedef struct flank_axes {
    hm_vec2 axes[2];
    double slopes[2]; ///< Columns for each row. 0 for a level axis.
    bool is_swapped;  ///< Whether the brush's y axis comes first.
} flank_axes;

typedef struct ellipse {
    hm_vec2 half_size;
    hm_vec2 rightmost;
    hm_vec2 tangents[2]; ///< Where it is parallel to each axis, on the right.
    double lean;         ///< How far a chord's middle moves for each row.
    double squash;       ///< A half chord, over that of the circle of the same height.
} ellipse;

/// The right flank of a parallelogram, from its center: the corners from the top.
typedef struct flank {
    hm_vec2 corners[3];
} flank;

HM_INLINE hm_vec2 downward(hm_vec2 v) { return v.y < 0 ? hm_neg(v) : v; }

HM_INLINE flank_axes axes_of(const hm_stroke *stroke) {
    hm_vec2 x = downward(stroke->x_axis), y = downward(stroke->y_axis);
    bool is_swapped = hm_cross(x, y) < 0;
    flank_axes out = {.axes = {is_swapped ? y : x, is_swapped ? x : y}, .is_swapped = is_swapped};
    for (int i = 0; i < 2; i++)
        out.slopes[i] = out.axes[i].y > 0 ? hm_clamp(out.axes[i].x / out.axes[i].y, -0x1p200, 0x1p200) : 0;
    return out;
}

HM_INLINE flank flank_of(const flank_axes *axes, hm_vec2 half_size) {
    hm_vec2 upper = hm_mul(axes->axes[0], axes->is_swapped ? half_size.y : half_size.x);
    hm_vec2 lower = hm_mul(axes->axes[1], axes->is_swapped ? half_size.x : half_size.y);
    return (flank){{hm_neg(hm_add(upper, lower)), hm_sub(upper, lower), hm_add(upper, lower)}};
}

HM_INLINE double along_side(hm_vec2 from, hm_vec2 to, double slope, double y) {
    return hm_clamp(from.x + (y - from.y) * slope, hm_min(from.x, to.x), hm_max(from.x, to.x));
}

HM_INLINE double along_arc(hm_vec2 corner, const ellipse *round, double y) {
    double dy = y - corner.y, height = round->half_size.y;
    return corner.x + dy * round->lean + round->squash * hm_sqrt(hm_max((height - dy) * (height + dy), 0));
}

/// The flank's x at a height within it. round is NULL for sharp corners.
HM_INLINE double flank_at(const flank *shape, const flank_axes *axes, const ellipse *round, double y) {
    const hm_vec2 *corners = shape->corners;
    if (!round)
        return y < corners[1].y ? along_side(corners[0], corners[1], axes->slopes[0], y)
                                : along_side(corners[1], corners[2], axes->slopes[1], y);
    for (int i = 0; i < 2; i++) {
        hm_vec2 from = hm_add(corners[i], round->tangents[i]), to = hm_add(corners[i + 1], round->tangents[i]);
        if (y < from.y)
            return along_arc(corners[i], round, y);
        if (y < to.y)
            return along_side(from, to, axes->slopes[i], y);
    }
    return along_arc(corners[2], round, y);
}

HM_INLINE int floor_within(double value, int low, int high) { return (int)hm_clamp(value, low, high); }
HM_INLINE int ceil_within(double value, int low, int high) { return high - (int)(high - hm_clamp(value, low, high)); }

/// The texels that a box meets.
HM_INLINE hm_span covered_span(const hm_stroke *stroke, hm_vec2 center, hm_vec2 half_size) {
    hm_vec2 low = hm_add(hm_sub(center, half_size), stroke->after);
    hm_vec2 high = hm_sub(hm_add(center, half_size), stroke->before);
    hm_span in = stroke->limits;
    return (hm_span){floor_within(low.x, in.left, in.right), floor_within(low.y, in.top, in.bottom),
                     ceil_within(high.x, in.left, in.right), ceil_within(high.y, in.top, in.bottom)};
}

HM_INLINE void paint_row(hm_stroke *stroke, int y, int left, int right) {
    for (int strip = left / HM_STRIP_WIDTH; left < right && strip * HM_STRIP_WIDTH < right; strip++) {
        uint64_t bits = hm_strip_columns(strip, left, right) & ~hm_word_or_empty(stroke->protect, strip, y);
        hm_edit_word(&stroke->editor, strip, y, bits, stroke->solid);
    }
}

HM_INLINE void paint_convex(hm_stroke *stroke, hm_vec2 center, const flank *shape, const flank_axes *axes,
                            const ellipse *round) {
    hm_vec2 peak = shape->corners[0];
    for (int i = 1; i < 3; i++)
        peak = shape->corners[i].x > peak.x ? shape->corners[i] : peak;
    peak = round ? hm_add(peak, round->rightmost) : peak;
    double height = shape->corners[2].y + (round ? round->half_size.y : 0);
    hm_span rows = covered_span(stroke, center, hm_v2(peak.x, height));
    for (int y = rows.top; rows.left < rows.right && y < rows.bottom; y++) {
        double top = y + stroke->before.y - center.y, bottom = y + 1 - stroke->after.y - center.y;
        double near_right = hm_clamp(peak.y, top, bottom), near_left = hm_clamp(peak.y, -bottom, -top);
        double right = near_right == peak.y ? peak.x : flank_at(shape, axes, round, near_right);
        double left = near_left == peak.y ? peak.x : flank_at(shape, axes, round, near_left);
        paint_row(stroke, y, floor_within(center.x - left + stroke->after.x, rows.left, rows.right),
                  ceil_within(center.x + right - stroke->before.x, rows.left, rows.right));
    }
}

HM_INLINE hm_vec2 place_texel(const hm_stroke *stroke, hm_vec2 texel) {
    hm_vec2 local = hm_sub(texel, stroke->pivot);
    return hm_along(hm_along(stroke->position, stroke->x_axis, local.x), stroke->y_axis, local.y);
}

/// The ellipse's furthest point in a direction.
HM_INLINE hm_vec2 furthest_point(hm_vec2 x_reach, hm_vec2 y_reach, hm_vec2 direction) {
    hm_vec2 unit = hm_normalize(hm_along(hm_mul(x_reach, direction.x), y_reach, direction.y));
    return hm_v2(hm_dot(x_reach, unit), hm_dot(y_reach, unit));
}

void HM_KERNEL(hm_paint_rounded_box)(hm_stroke *stroke, hm_vec2 half_size, hm_vec2 x_reach, hm_vec2 y_reach) {
    flank_axes axes = axes_of(stroke);
    flank shape = flank_of(&axes, half_size);
    ellipse round = {.half_size = {hm_length(x_reach), hm_length(y_reach)},
                     .rightmost = furthest_point(x_reach, y_reach, hm_v2(1, 0))};
    for (int i = 0; i < 2; i++)
        round.tangents[i] = furthest_point(x_reach, y_reach, hm_neg(hm_perp(axes.axes[i])));
    double height_squared = hm_dot(y_reach, y_reach);
    if (height_squared > 0) {
        round.lean = hm_dot(x_reach, y_reach) / height_squared;
        round.squash = fabs(hm_cross(x_reach, y_reach)) / height_squared;
    }
    paint_convex(stroke, place_texel(stroke, hm_v2(0, 0)), &shape, &axes, &round);
}

/// Paints the leaves under a node, but for those that miss the limits. The tree's depth bounds the recursion.
static void paint_node(hm_stroke *stroke, const flank_axes *axes, const hm_mask *brush, hm_node node) {
    hm_vec2 center = place_texel(stroke, hm_v2(node.box.x, node.box.y));
    flank shape = flank_of(axes, hm_v2(node.box.half_width, node.box.half_height));
    if (node.level == HM_LEAF) {
        paint_convex(stroke, center, &shape, axes, NULL);
        return;
    }
    hm_vec2 half_size = {hm_max(fabs(shape.corners[0].x), fabs(shape.corners[1].x)), shape.corners[2].y};
    bool has_more = !hm_span_is_empty(covered_span(stroke, center, half_size));
    for (int page = 0; has_more; page++) {
        hm_boxes storage;
        hm_children children = hm_children_of(brush, node, page, &storage);
        HM_EACH_LANE (lane, children.occupied)
            paint_node(stroke, axes, brush, hm_child_at(&children, lane));
        has_more = children.has_more;
    }
}

void HM_KERNEL(hm_paint_mask)(hm_stroke *stroke, const hm_mask *brush) {
    flank_axes axes = axes_of(stroke);
    paint_node(stroke, &axes, brush, brush->tree.root);
}

#include "simd/kernel_end.h"
