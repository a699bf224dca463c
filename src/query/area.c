// The region that two colliders share: its area, its centroid, and how fast a move shrinks it.
#include "query/moments.h"
#include "query/overlap.h"

#include <hitmask/query.h>

static double texel_area(const hm_collider *c) { return fabs(hm_cross(hm_x_axis(c), hm_y_axis(c))); }

/// In px, relative to b's position.
static hm_moments mask_moments(const hm_collider *a, const hm_collider *b, bool is_area_only) {
    hm_vec2 corner = hm_add(hm_sub(hm_position(a), hm_position(b)), hm_arm_to(a, hm_v2(0, 0)));
    hm_vec2 pivot = b->internal.shape.pivot;
    hm_mask_pair pair = {a,
                         b,
                         {hm_vector_to_texels(b, hm_x_axis(a)), hm_vector_to_texels(b, hm_y_axis(a)),
                          hm_add(hm_vector_to_texels(b, corner), pivot)}};
    hm_moments found;
    if (!HM_DISPATCH(hm_outline_moments)(&pair, is_area_only, &found))
        found = hm_box_moments(&pair, is_area_only);
    // A gradient is a sum of normals, which are edges turned a quarter.
    hm_vec2 edges = hm_vector_to_world(b, hm_perp(found.gradient));
    return (hm_moments){found.area * texel_area(b),
                        hm_mul(hm_vector_to_world(b, hm_along(found.moment, pivot, -found.area)), texel_area(b)),
                        hm_mul(hm_perp(edges), -copysign(1, hm_cross(hm_x_axis(b), hm_y_axis(b))))};
}

static hm_moments shared_moments(const hm_collider *a, const hm_collider *b, bool is_area_only) {
    if (!hm_mask_of(a) || !hm_mask_of(b))
        return hm_convex_moments(a, b, is_area_only);
    return mask_moments(a, b, is_area_only);
}

/// For two masks on one grid, the area is a count of texels.
static bool count_area(const hm_collider *a, const hm_collider *b, double *area) {
    hm_texel offset;
    if (!hm_share_a_grid(a, b, &offset))
        return false;
    *area = (double)hm_mask_overlap_count(hm_mask_of(a), hm_mask_of(b), offset.x, offset.y) * texel_area(a);
    return true;
}

double hm_overlap_area(const hm_collider *a, const hm_collider *b) {
    if (!hm_overlap(a, b) || hm_is_point(a) || hm_is_point(b))
        return 0;
    double area;
    return count_area(a, b, &area) ? area : shared_moments(a, b, true).area;
}

static double own_area(const hm_collider *c) {
    if (hm_mask_of(c))
        return (double)hm_mask_of(c)->count * texel_area(c);
    hm_vec2 size = c->internal.shape.size;
    double half_perimeter = size.x * hm_length(hm_x_axis(c)) + size.y * hm_length(hm_y_axis(c));
    return size.x * size.y * texel_area(c) + hm_radius(c) * (2 * half_perimeter + HM_PI * hm_radius(c));
}

static hm_vec2 any_shared_point(const hm_collider *a, const hm_collider *b) {
    hm_box_pair boxes = {0};
    hm_find_overlap(a, b, &boxes);
    return hm_point_in_both(a, b, &boxes);
}

bool hm_overlap_region(const hm_collider *a, const hm_collider *b, hm_region *region) {
    bool hit = hm_overlap(a, b);
    if (!hit || !region)
        return hit;
    hm_moments found = hm_is_point(a) || hm_is_point(b) ? (hm_moments){0} : shared_moments(a, b, false);
    *region = (hm_region){.area = found.area};
    count_area(a, b, &region->area);
    // An area that is only rounding, as a line's is, has no centroid to speak of.
    double least_area = hm_min(own_area(a), own_area(b));
    if (least_area > 0 && found.area > 0x1p-30)
        region->centroid = hm_add(hm_position(b), hm_v2(found.moment.x / found.area, found.moment.y / found.area));
    else
        region->centroid = any_shared_point(a, b);
    // Slopes that cancel leave rounding, which has no direction.
    double width = hm_length(found.gradient);
    if (found.area < least_area * (1 - 0x1p-40) && width > 16 * HM_KINK_REACH) {
        region->normal = hm_sub(hm_v2(0, 0), hm_normalize(found.gradient));
        region->width = width;
    }
    return true;
}
