#include "query/point.h"

#include "query/convex.h"
#include "query/pair.h"

hm_texel hm_texel_under(const hm_collider *c, hm_vec2 point) {
    hm_grid grid = hm_grid_of(c);
    hm_texel texel = hm_grid_texel(&grid, hm_grid_point(&grid, hm_position(c), point));
    return (hm_texel){hm_clamp_int(texel.x, -1, grid.mask->width), hm_clamp_int(texel.y, -1, grid.mask->height)};
}

static bool rounded_contains(const hm_collider *c, hm_vec2 point) {
    hm_convex shape = hm_convex_of(c, (hm_box){0}, hm_v2(0, 0));
    hm_convex dot = {.center = hm_sub(point, hm_position(c)), .normals = {shape.normals[0], shape.normals[1]}};
    hm_gap gap = hm_exact_gap(&dot, &shape);
    if (gap.distance != 0)
        return gap.distance < 0;
    return gap.normal.x != 0 ? gap.normal.x < 0 : gap.normal.y < 0;
}

bool hm_contains_point(const hm_collider *c, hm_vec2 point) {
    if (!hm_mask_of(c) && !hm_is_plain_box(c))
        return hm_radius(c) > 0 && rounded_contains(c, point);
    hm_grid grid = hm_grid_of(c);
    return hm_grid_is_solid(&grid, hm_grid_texel(&grid, hm_grid_point(&grid, hm_position(c), point)));
}
