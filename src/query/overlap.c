#include "query/overlap.h"

#include "query/pair.h"

bool hm_leaves_overlap(const hm_collider *a, const hm_collider *b, const hm_box_pair *leaves) {
    hm_convex of_a = hm_convex_of(a, leaves->a, hm_sub(hm_position(a), hm_position(b)));
    hm_convex of_b = hm_convex_of(b, leaves->b, hm_v2(0, 0));
    hm_gap gap = of_a.radius + of_b.radius > 0 ? hm_exact_gap(&of_a, &of_b) : hm_side_gap(&of_a, &of_b);
    return gap.distance < -HM_TOUCH_DEPTH;
}

/// How many px to move a hairline along normal so that it lies within one line of texels.
static double way_off_seam(const hm_convex *line, hm_vec2 normal, double texels, double density, hm_vec2 drift) {
    const double clearance = 2 * HM_TOUCH_DEPTH;
    double off_seam = (texels - floor(texels + 0.5)) / density;
    if (hm_core_extent(line, normal) > clearance || fabs(off_seam) > clearance ||
        fabs(hm_dot(drift, normal)) > HM_TOUCH_DEPTH / 2)
        return 0;
    double side = off_seam != 0 ? off_seam : normal.x != 0 ? normal.x : normal.y;
    return copysign(clearance, side) - off_seam;
}

hm_collider hm_fit_to_mask(const hm_collider *rounded, const hm_collider *mask, hm_vec2 drift) {
    hm_collider fitted = *rounded;
    hm_vec2 center = hm_arm_to(rounded, hm_v2(0, 0));
    if (rounded->internal.shape.size.x + rounded->internal.shape.size.y == 0) {
        hm_vec2 diagonal = hm_rotate(hm_x_normal(mask), hm_v2(hm_sqrt(0.5), hm_sqrt(0.5)));
        fitted.internal.shape.pivot = hm_neg(hm_unrotate(center, diagonal));
        hm_set_rigid_axes(&fitted, diagonal);
    } else if (hm_is_hairline(rounded)) {
        hm_convex line = hm_convex_of(rounded, (hm_box){0}, hm_v2(0, 0));
        hm_vec2 texels = hm_collider_to_texel(mask, hm_add(hm_position(rounded), center));
        hm_vec2 x_normal = hm_x_normal(mask), y_normal = hm_y_normal(mask), density = hm_density(mask);
        hm_vec2 move = hm_mul(x_normal, way_off_seam(&line, x_normal, texels.x, density.x, drift));
        move = hm_along(move, y_normal, way_off_seam(&line, y_normal, texels.y, density.y, drift));
        hm_set_position(&fitted, hm_add(hm_position(rounded), move));
    }
    return fitted;
}

static bool point_overlaps(const hm_collider *point, const hm_collider *other, hm_box *found) {
    hm_vec2 at = hm_collider_to_world(point, hm_v2(0, 0));
    if (!hm_contains_point(other, at))
        return false;
    if (hm_mask_of(other)) {
        hm_texel texel = hm_texel_under(other, at);
        *found = hm_box_of_span((hm_span){texel.x, texel.y, texel.x + 1, texel.y + 1});
    }
    return true;
}

/// At least one of the two is a rounded box.
static HM_NOINLINE bool find_rounded_overlap(const hm_collider *a, const hm_collider *b, hm_box_pair *found) {
    hm_box_pair unwanted, *boxes = found ? found : &unwanted;
    *boxes = (hm_box_pair){0};
    if (hm_is_point(a))
        return point_overlaps(a, b, &boxes->b);
    if (hm_is_point(b))
        return point_overlaps(b, a, &boxes->a);
    if (!hm_mask_of(a) && !hm_mask_of(b))
        return hm_discs_meet(a, b) && hm_leaves_overlap(a, b, boxes);
    hm_collider fitted = hm_mask_of(a) ? hm_fit_to_mask(b, a, hm_v2(0, 0)) : hm_fit_to_mask(a, b, hm_v2(0, 0));
    return HM_DISPATCH(hm_trees_overlap)(hm_mask_of(a) ? a : &fitted, hm_mask_of(a) ? &fitted : b, found);
}

bool hm_find_overlap(const hm_collider *a, const hm_collider *b, hm_box_pair *found) {
    if (hm_mask_of(a) && hm_mask_of(b))
        return HM_DISPATCH(hm_trees_overlap)(a, b, found);
    return find_rounded_overlap(a, b, found);
}

bool hm_share_a_grid(const hm_collider *a, const hm_collider *b, hm_texel *offset) {
    hm_vec2 x_axis = hm_x_axis(a), y_axis = hm_y_axis(a), density = hm_density(a);
    if (x_axis.x != hm_x_axis(b).x || x_axis.y != hm_x_axis(b).y || y_axis.x != hm_y_axis(b).x ||
        y_axis.y != hm_y_axis(b).y || !hm_mask_of(a) || !hm_mask_of(b))
        return false;
    // Texels this thin are lost in the tolerance, which whole-texel answers would not match.
    if (hm_max(density.x, density.y) * HM_TOUCH_DEPTH > 0.5)
        return false;
    hm_vec2 texels = hm_add(hm_vector_to_texels(a, hm_sub(hm_position(b), hm_position(a))),
                            hm_sub(a->internal.shape.pivot, b->internal.shape.pivot));
    *offset = (hm_texel){(int)hm_clamp(texels.x, -0x1p30, 0x1p30), (int)hm_clamp(texels.y, -0x1p30, 0x1p30)};
    return offset->x == texels.x && offset->y == texels.y;
}

bool hm_overlap(const hm_collider *a, const hm_collider *b) {
    if (!hm_is_solid(a) || !hm_is_solid(b))
        return false;
    hm_texel offset;
    if (hm_x_axis(a).y == hm_x_axis(b).y && hm_share_a_grid(a, b, &offset))
        return hm_mask_overlap(hm_mask_of(a), hm_mask_of(b), offset.x, offset.y);
    return hm_find_overlap(a, b, NULL);
}

hm_vec2 hm_point_in_both(const hm_collider *a, const hm_collider *b, const hm_box_pair *boxes) {
    if (hm_is_point(a) || hm_is_point(b))
        return hm_collider_to_world(hm_is_point(a) ? a : b, hm_v2(0, 0));
    hm_convex of_a = hm_convex_of(a, boxes->a, hm_sub(hm_position(a), hm_position(b)));
    hm_convex of_b = hm_convex_of(b, boxes->b, hm_v2(0, 0));
    return hm_add(hm_position(b), hm_shared_point(&of_a, &of_b));
}

bool hm_overlap_where(const hm_collider *a, const hm_collider *b, hm_vec2 *point, hm_texel *texel) {
    hm_box_pair found;
    if (!hm_find_overlap(a, b, &found))
        return false;
    *point = hm_point_in_both(a, b, &found);
    *texel = hm_mask_of(b) ? hm_texel_in_box(found.b, hm_collider_to_texel(b, *point)) : (hm_texel){-1, -1};
    return true;
}
