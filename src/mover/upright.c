#include "mover/upright.h"

#include "query/point.h"

#include <hitmask/query.h>

/// In texels. A longer ray does better to descend the mask's tree.
static const double MAX_WALK = 64;

/// False if the ray is not one to walk.
HM_INLINE bool walk_texels(const hm_collider *c, hm_vec2 from, hm_vec2 translation, double *time) {
    hm_grid grid = hm_grid_of(c);
    hm_vec2 start = hm_grid_point(&grid, hm_position(c), from);
    hm_vec2 end = hm_grid_point(&grid, hm_position(c), hm_add(from, translation)), way = hm_sub(end, start);
    if (!(hm_rough_length(way) <= MAX_WALK && hm_rough_length(start) <= 0x1p20))
        return false;
    hm_texel at = hm_grid_texel(&grid, start), last = hm_grid_texel(&grid, end), to = {last.x - at.x, last.y - at.y};
    hm_texel step = {(to.x > 0) - (to.x < 0), (to.y > 0) - (to.y < 0)};
    for (int i = 0, count = to.x * step.x + to.y * step.y; i <= count; i++, at.x += step.x, at.y += step.y) {
        if (!hm_mask_is_solid(hm_mask_of(c), at.x, at.y))
            continue;
        double entry = !i       ? 0
                       : step.x ? (at.x + (step.x < 0) - start.x) / way.x
                                : (at.y + (step.y < 0) - start.y) / way.y;
        *time = i ? hm_max(entry - HM_TOUCH_DEPTH / hm_rough_length(translation), 0) : 0;
        break;
    }
    return true;
}

double hm_ray_time(const hm_collider *c, hm_vec2 from, hm_vec2 translation) {
    double time = INFINITY;
    if (hm_mask_of(c) && hm_has_upright_axes(c) && (translation.x == 0 || translation.y == 0) &&
        walk_texels(c, from, translation, &time))
        return time;
    hm_impact impact;
    return hm_raycast(from, hm_add(from, translation), c, &impact) ? impact.time : time;
}
