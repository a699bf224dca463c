#include "sweep/ray.h"

#include "query/overlap.h"

/// In texels. A hit this near a corner has to look at the texels around it.
static const double CORNER_SIZE = 0x1p-20;

/// The side of a texel that the point came through.
typedef struct entry {
    hm_texel texel;
    bool crosses_column;
} entry;

/// Through a corner, a leaf's side can be a seam within a flat surface. Then the texel across that seam was hit.
static entry exposed_entry(const hm_grid *grid, entry found, hm_vec2 at, hm_vec2 velocity) {
    hm_texel step = {velocity.x > 0 ? 1 : -1, velocity.y > 0 ? 1 : -1};
    hm_vec2 corner = {hm_nearest_whole(at.x), hm_nearest_whole(at.y)};
    if (fabs(at.x - corner.x) > CORNER_SIZE || fabs(at.y - corner.y) > CORNER_SIZE)
        return found;
    if (velocity.x == 0 || velocity.y == 0)
        return (entry){hm_grid_texel(grid, hm_v2(corner.x + (velocity.x != 0) * step.x / 2.0,
                                                 corner.y + (velocity.y != 0) * step.y / 2.0)),
                       velocity.x != 0};
    hm_texel behind = hm_grid_texel(grid, hm_v2(corner.x - step.x / 2.0, corner.y - step.y / 2.0));
    hm_texel across_column = {behind.x + step.x, behind.y}, across_row = {behind.x, behind.y + step.y};
    bool has_wall = hm_grid_is_solid(grid, across_column), has_floor = hm_grid_is_solid(grid, across_row);
    if (!has_wall && !has_floor)
        return found;
    bool crosses_column = has_wall && has_floor ? found.crosses_column : has_wall;
    return (entry){crosses_column ? across_column : across_row, crosses_column};
}

/// All of the impact but its point.
static hm_impact impact_of(const hm_ray *ray) {
    const hm_grid *grid = &ray->grid;
    hm_local_state local = {.velocity = ray->path.translation, .rotation = {1, 0}};
    hm_vec2 velocity = hm_sub(ray->to, ray->from), at = hm_along(ray->from, velocity, ray->time);
    if (hm_is_curved(ray)) {
        local = hm_ray_state_at(ray, ray->time);
        at = hm_add(hm_grid_vector(grid, local.position), grid->pivot), velocity = hm_grid_vector(grid, local.velocity);
    }
    entry side = exposed_entry(grid, (entry){hm_texel_in_box(ray->leaf, at), ray->crosses_column}, at, velocity);
    if (!hm_grid_is_solid(grid, side.texel))
        side = (entry){hm_texel_in_box(ray->leaf, at), ray->crosses_column};
    hm_vec2 normal =
        side.crosses_column
            ? hm_mul(hm_perp(grid->y_axis), copysign(1, side.texel.x + 0.5 - at.x) / (grid->area * grid->density.x))
            : hm_mul(hm_perp(grid->x_axis), copysign(1, at.y - side.texel.y - 0.5) / (grid->area * grid->density.y));
    // On the edge itself a point can already be inside, so the time is from just before.
    double speed = hm_sqrt(hm_dot(local.velocity, local.velocity) + ray->max_acceleration * HM_TOUCH_DEPTH);
    double time = hm_max(ray->time - HM_TOUCH_DEPTH / speed, 0);
    return (hm_impact){time, {0, 0}, hm_add(hm_rotate(normal, local.rotation), hm_v2(0, 0)), false, side.texel};
}

/// Finds a hit that only the end has, by the very pose and rule that hm_overlap would use there.
static HM_NOINLINE bool hits_at_end(hm_ray *ray, hm_vec2 end, const hm_collider *b, const hm_trajectory *b_path) {
    hm_collider moved = ray->link ? hm_chain_collider_at(ray->link, 1, hm_v2(0, 0)) : hm_collider_at(b, b_path, 1);
    if (!hm_is_solid(&moved))
        return false;
    hm_grid grid = hm_grid_of(&moved);
    hm_texel texel = hm_grid_texel(&grid, hm_grid_point(&grid, hm_position(&moved), end));
    if (!hm_grid_is_solid(&grid, texel))
        return false;
    ray->time = 1, ray->leaf = hm_box_of_span((hm_span){texel.x, texel.y, texel.x + 1, texel.y + 1});
    ray->crosses_column = fabs(ray->to.x - ray->leaf.x) > fabs(ray->to.y - ray->leaf.y);
    return true;
}

HM_INLINE bool ends_near_an_edge(const hm_ray *ray) {
    return fabs(ray->to.x - hm_nearest_whole(ray->to.x)) <= ray->grid.density.x * HM_TOUCH_DEPTH ||
           fabs(ray->to.y - hm_nearest_whole(ray->to.y)) <= ray->grid.density.y * HM_TOUCH_DEPTH;
}

bool hm_trace(hm_vec2 from, hm_vec2 translation, const hm_collider *b, const hm_trajectory *b_path, const hm_link *link,
              hm_impact *impact) {
    hm_ray ray;
    hm_trajectory path = hm_linear_trajectory(translation);
    ray.path = hm_relative_trajectory_of(hm_sub(from, hm_position(b)), &path, b_path);
    hm_disc disc = hm_swept_disc(b, b_path);
    hm_interval interval =
        hm_interval_within(hm_sub(ray.path.start, disc.center), ray.path.translation, disc.radius + b_path->detour);
    if (!(interval.from <= interval.to))
        return false;
    ray.grid = hm_grid_of(b), ray.link = link, ray.radius = 0, ray.time = INFINITY;
    ray.max_acceleration = hm_ray_acceleration(&ray, interval);
    ray.from = hm_grid_point(&ray.grid, hm_position(b), from);
    if (hm_is_curved(&ray))
        ray.to = hm_add(hm_grid_vector(&ray.grid, hm_pivot_state_at(&ray.path, 1).position), ray.grid.pivot);
    else
        ray.to = hm_grid_point(&ray.grid, hm_add(hm_position(b), b_path->translation), hm_add(from, translation));
    hm_texel texel = hm_grid_texel(&ray.grid, ray.from);
    if (hm_grid_is_solid(&ray.grid, texel)) {
        if (impact)
            *impact = (hm_impact){0, from, {0, 0}, true, ray.grid.mask ? texel : (hm_texel){-1, -1}};
        return true;
    }
    HM_DISPATCH(hm_trace_tree)(&ray, interval);
    if (ray.time == INFINITY && !(ends_near_an_edge(&ray) && hits_at_end(&ray, hm_add(from, translation), b, b_path)))
        return false;
    if (impact) {
        *impact = impact_of(&ray);
        impact->point = hm_along(from, translation, impact->time);
        if (!ray.grid.mask)
            impact->texel = (hm_texel){-1, -1};
    }
    return true;
}
