// Finding the solid boxes of two colliders that overlap. Every collider here passes hm_is_solid.
#pragma once
#include "query/view.h"
#include "simd/dispatch.h"

/// Called for two leaves that may overlap. Returning true ends the search.
typedef bool hm_leaf_visitor(hm_box_pair leaves, void *context);

/// Equals hm_overlap. On a hit it fills found, which may be NULL.
bool hm_find_overlap(const hm_collider *a, const hm_collider *b, hm_box_pair *found);

/// A world point in both of the boxes that hm_find_overlap found.
hm_vec2 hm_point_in_both(const hm_collider *a, const hm_collider *b, const hm_box_pair *boxes);

/// The whole-texel offset of b in a, if both are masks that lie on one grid.
bool hm_share_a_grid(const hm_collider *a, const hm_collider *b, hm_texel *offset);

/// Whether a rounded box is so thin that it could lie in the tolerance along a seam between texels.
HM_INLINE bool hm_is_hairline(const hm_collider *c) {
    hm_vec2 size = c->internal.shape.size, density = hm_density(c);
    double thickness = 4 * HM_TOUCH_DEPTH - 2 * hm_radius(c);
    return !hm_mask_of(c) && (size.x < thickness * density.x || size.y < thickness * density.y);
}

/// A rounded box in the form that searches mask best. A circle gets axes diagonal to the mask's, so that the four
/// axes bound it by an octagon. A hairline that lies along a seam moves just into the texels that a point on the
/// seam would belong to, unless it drifts off the seam: drift is its shift relative to the mask.
hm_collider hm_fit_to_mask(const hm_collider *rounded, const hm_collider *mask, hm_vec2 drift);

/// Whether two leaves overlap by more than HM_TOUCH_DEPTH. This is what overlap means.
bool hm_leaves_overlap(const hm_collider *a, const hm_collider *b, const hm_box_pair *leaves);

/// As hm_find_overlap, for two shapes with area.
HM_DECLARE_KERNEL(bool, hm_trees_overlap, (const hm_collider *a, const hm_collider *b, hm_box_pair *found))

/// Visits every two leaves that share any area, once, and some that do not.
HM_DECLARE_KERNEL(void, hm_visit_overlaps,
                  (const hm_collider *a, const hm_collider *b, hm_leaf_visitor *visit, void *context))

/// The texel of a solid box that is nearest a point in texels.
HM_INLINE hm_texel hm_texel_in_box(hm_box box, hm_vec2 point) {
    hm_span span = hm_span_of_box(box);
    return (hm_texel){(int)hm_clamp(point.x, span.left, span.right - 1),
                      (int)hm_clamp(point.y, span.top, span.bottom - 1)};
}
