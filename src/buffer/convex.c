// Drawing a rounded parallelogram: one span of cells in each row.
#include "buffer/draw.h"

/// A cell that the outline passes this close to, in px, is left to the pair query.
static const double DOUBT = 1.0 / 64;

/// The right side of a rounded parallelogram about its center, from the top down: an arc, an edge, an arc, an edge
/// and an arc. The left side is the same after half a turn.
typedef struct side {
    hm_vec2 corners[3]; ///< The centers of the arcs.
    hm_vec2 joints[4];  ///< The ends of the edges.
    double radius, half_height;
    double widest_y; ///< Where it reaches furthest.
} side;

static hm_vec2 downward(hm_vec2 v) { return v.y < 0 || (v.y == 0 && v.x < 0) ? hm_neg(v) : v; }

static bool is_zero(hm_vec2 v) { return v.x == 0 && v.y == 0; }

/// From an edge of the parallelogram to that of the rounded shape. An edge of no length follows the other.
static hm_vec2 edge_offset(hm_vec2 edge, hm_vec2 other, double radius) {
    hm_vec2 along = is_zero(edge) ? other : edge;
    return radius == 0 || is_zero(along) ? hm_v2(radius, 0) : hm_mul(hm_normalize(hm_perp(along)), -radius);
}

static side side_of(hm_parallelogram box, double radius) {
    hm_vec2 a = downward(box.half_x), b = downward(box.half_y);
    bool is_a_upper = hm_cross(a, b) > 0 || is_zero(b);
    hm_vec2 upper = is_a_upper ? a : b, lower = is_a_upper ? b : a;
    hm_vec2 bottom = hm_add(upper, lower), middle = hm_sub(upper, lower), top = hm_neg(bottom);
    hm_vec2 first = edge_offset(upper, lower, radius), second = edge_offset(lower, upper, radius);
    hm_vec2 end = top.x > bottom.x ? top : bottom;
    return (side){{top, middle, bottom},
                  {hm_add(top, first), hm_add(middle, first), hm_add(middle, second), hm_add(bottom, second)},
                  radius,
                  bottom.y + radius,
                  middle.x > end.x ? middle.y : end.y};
}

HM_INLINE double arc_x(hm_vec2 center, double radius, double y) {
    return center.x + hm_sqrt(hm_max((radius - (y - center.y)) * (radius + (y - center.y)), 0));
}

HM_INLINE double edge_x(hm_vec2 from, hm_vec2 to, double y) {
    return from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y));
}

/// y is within the shape's height.
HM_INLINE double side_x(const side *s, double y) {
    if (y < s->joints[0].y)
        return arc_x(s->corners[0], s->radius, y);
    if (y < s->joints[1].y)
        return edge_x(s->joints[0], s->joints[1], y);
    if (y <= s->joints[2].y)
        return arc_x(s->corners[1], s->radius, y);
    if (y <= s->joints[3].y)
        return edge_x(s->joints[2], s->joints[3], y);
    return arc_x(s->corners[2], s->radius, y);
}

/// The greatest x for which the square of that half side about (x, y) meets the shape. With a negative half side,
/// the greatest for which the square lies inside it.
HM_INLINE double reach_of(const side *s, double y, double half) {
    if (half < 0)
        return hm_min(side_x(s, y - half), side_x(s, y + half)) + half;
    return side_x(s, hm_clamp(s->widest_y, y - half, y + half)) + half;
}

typedef struct columns {
    int first, end;
} columns;

/// The cells of a row whose centers pass that test. The shape's center is x px from the origin, and y px above them.
HM_INLINE columns columns_within(const hm_buffer *buffer, const side *s, double x, double y, double half) {
    if (!(fabs(y) < s->half_height + half))
        return (columns){0, 0};
    return (columns){hm_floor_within((x - reach_of(s, -y, half)) * buffer->coarseness + 0.5, buffer->columns),
                     hm_floor_within((x + reach_of(s, y, half)) * buffer->coarseness + 0.5, buffer->columns)};
}

static void settle_columns(const hm_drawing *drawing, int first, int end, int row) {
    for (int column = first; column < end; column++)
        hm_settle_cell(drawing, column, row);
}

void hm_draw_convex(const hm_drawing *drawing, hm_parallelogram box, double radius) {
    const hm_buffer *buffer = drawing->buffer;
    hm_vec2 center = hm_add(drawing->position, box.center);
    hm_span cells = hm_cells_around(buffer, center, hm_add(hm_half_extent(box), hm_v2(radius, radius)));
    if (hm_span_is_empty(cells))
        return;
    side s = side_of(box, radius);
    bool is_any = buffer->sampling == HM_SAMPLE_ANY;
    // A cell that only shares an edge is in no doubt: it is common, and never set.
    double sure_half = is_any ? buffer->cell_size / 2 - DOUBT : -DOUBT / 4;
    double outer_half = is_any ? buffer->cell_size / 2 - HM_TOUCH_DEPTH / 4 : DOUBT / 4;
    for (int row = cells.top; row < cells.bottom; row++) {
        double y = (row + 0.5) * buffer->cell_size - center.y;
        columns sure = columns_within(buffer, &s, center.x, y, sure_half);
        columns outer = columns_within(buffer, &s, center.x, y, outer_half);
        if (sure.first >= sure.end) {
            settle_columns(drawing, outer.first, outer.end, row);
            continue;
        }
        for (int left = sure.first & -HM_PLANE_STRIP_WIDTH; left < sure.end; left += HM_PLANE_STRIP_WIDTH)
            *hm_plane_word(buffer, drawing->layer, left, row) |= hm_strip_bits(left, sure.first, sure.end);
        settle_columns(drawing, outer.first, sure.first, row);
        settle_columns(drawing, sure.end, outer.end, row);
    }
}
