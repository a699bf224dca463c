// A world point in a shape's texels, with the rule for points on edges: (x, y) acts as (x + e, y + e * e).
#pragma once
#include "query/collider.h"

/// A box with square corners and some area, which the calls below treat as a mask of the one texel (0, 0).
HM_INLINE bool hm_is_plain_box(const hm_collider *c) {
    const double least_side = 0x1p-100; // Dividing by a shorter one could overflow.
    const hm_shape *shape = &c->internal.shape;
    return !shape->mask && shape->radius == 0 && shape->size.x > least_side && shape->size.y > least_side;
}

/// A mask's texels, or a plain box's one, in the world.
typedef struct hm_grid {
    const hm_mask *mask;
    hm_vec2 x_axis, y_axis, pivot, density;
    double area;
} hm_grid;

HM_INLINE hm_grid hm_grid_of(const hm_collider *c) {
    hm_grid grid = {hm_mask_of(c), hm_x_axis(c), hm_y_axis(c), c->internal.shape.pivot, hm_density(c), 0};
    if (!grid.mask) {
        hm_vec2 size = c->internal.shape.size;
        grid.x_axis = hm_mul(grid.x_axis, size.x), grid.y_axis = hm_mul(grid.y_axis, size.y);
        grid.pivot = hm_v2(grid.pivot.x / size.x + 0.5, grid.pivot.y / size.y + 0.5);
        grid.density = hm_v2(grid.density.x / size.x, grid.density.y / size.y);
    }
    grid.area = hm_cross(grid.x_axis, grid.y_axis);
    return grid;
}

/// Dividing keeps a whole number whole at any scale, where multiplying by the inverse would not.
HM_INLINE hm_vec2 hm_grid_vector(const hm_grid *grid, hm_vec2 v) {
    return hm_v2(hm_cross(v, grid->y_axis) / grid->area, hm_cross(grid->x_axis, v) / grid->area);
}

/// The whole number that value is within slack of, or else value.
HM_INLINE double hm_snap_to_whole(double value, double slack) {
    double whole = hm_nearest_whole(value);
    return HM_UNLIKELY(fabs(value - whole) <= slack) ? whole : value;
}

/// A world point in texels, for a grid at position. A point that is on an edge but for the rounding of a turned
/// grid is put on it, so that the seam between two abutting bodies belongs to one of them.
HM_INLINE hm_vec2 hm_grid_point(const hm_grid *grid, hm_vec2 position, hm_vec2 point) {
    hm_vec2 texels = hm_add(hm_grid_vector(grid, hm_sub(point, position)), grid->pivot);
    bool is_turned = grid->x_axis.x * grid->x_axis.y != 0 || grid->y_axis.x * grid->y_axis.y != 0;
    double sizes = hm_rough_length(point) + hm_rough_length(position);
    double rounding = is_turned ? sizes * 0x1p-50 : 0;
    return hm_v2(hm_snap_to_whole(texels.x, rounding * grid->density.x + fabs(grid->pivot.x) * 0x1p-52),
                 hm_snap_to_whole(texels.y, rounding * grid->density.y + fabs(grid->pivot.y) * 0x1p-52));
}

/// Whether a point on a line between columns belongs to the column before it; and the same for rows.
HM_INLINE bool hm_leans_left(const hm_grid *grid) {
    return (grid->y_axis.y != 0 ? grid->y_axis.y : -grid->y_axis.x) * grid->area < 0;
}

HM_INLINE bool hm_leans_up(const hm_grid *grid) {
    return (grid->x_axis.y != 0 ? -grid->x_axis.y : grid->x_axis.x) * grid->area < 0;
}

/// The texel that a point from hm_grid_point belongs to. Far outside the grid it is just some texel outside.
HM_INLINE hm_texel hm_grid_texel(const hm_grid *grid, hm_vec2 texels) {
    const double beyond = HM_MAX_MASK_SIDE + 1.5;
    double x = hm_clamp(texels.x, -1.5, beyond), y = hm_clamp(texels.y, -1.5, beyond);
    hm_texel texel = {(int)x - (x < 0), (int)y - (y < 0)};
    if (HM_UNLIKELY(texel.x == x))
        texel.x -= hm_leans_left(grid);
    if (HM_UNLIKELY(texel.y == y))
        texel.y -= hm_leans_up(grid);
    return texel;
}

HM_INLINE bool hm_grid_is_solid(const hm_grid *grid, hm_texel texel) {
    return grid->mask ? hm_mask_is_solid(grid->mask, texel.x, texel.y) : (texel.x | texel.y) == 0;
}
