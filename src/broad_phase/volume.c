// Bounding volumes with a slab, and the separating-axis tests between them.
#include "broad_phase/broad_phase.h"

hm_slab hm_slab_between(hm_vec2 normal, double least, double most, hm_bounds bounds) {
    double magnitude = (double)fabsf(bounds.left) + fabsf(bounds.top) + fabsf(bounds.right) + fabsf(bounds.bottom);
    double margin = magnitude * 0x1p-21 + 2 * HM_BOUNDS_MARGIN;
    if (!(magnitude < 0x1p60))
        return (hm_slab){0, 0, 0, 0};
    return (hm_slab){(float)normal.x, (float)normal.y, (float)(least - margin), (float)(most + margin)};
}

/// The least dot product of a point of an AABB with a vector.
static double least_along(hm_bounds bounds, hm_vec2 v) {
    return hm_min(bounds.left * v.x, bounds.right * v.x) + hm_min(bounds.top * v.y, bounds.bottom * v.y);
}

hm_volume hm_swept_volume(hm_bounds bounds, hm_vec2 shift) {
    hm_vec2 least = {bounds.left, bounds.top}, most = {bounds.right, bounds.bottom}, normal = hm_slab_normal(shift);
    hm_bounds whole = hm_bounds_between(hm_least(least, hm_add(least, shift)), hm_most(most, hm_add(most, shift)));
    double aside = fabs(hm_dot(normal, shift));
    return (hm_volume){whole, hm_slab_between(normal, least_along(bounds, normal) - aside,
                                              aside - least_along(bounds, hm_neg(normal)), whole)};
}

bool hm_volume_meets(const hm_volume *volume, hm_bounds bounds) {
    hm_vec2 normal = {volume->slab.x, volume->slab.y};
    // An infinite side makes a NaN of a product with 0, and then it meets.
    return hm_bounds_meet(volume->bounds, bounds) && !(least_along(bounds, normal) > volume->slab.most) &&
           !(-least_along(bounds, hm_neg(normal)) < volume->slab.least);
}

bool hm_volumes_meet(const hm_index *index, const hm_index_item *a, const hm_index_item *b) {
    if (hm_is_drifting(a) != hm_is_drifting(b))
        return true; // It lasts one step.
    hm_volume of_a = hm_volume_of(index, a), of_b = hm_volume_of(index, b);
    return hm_volume_meets(&of_a, of_b.bounds) && hm_volume_meets(&of_b, of_a.bounds);
}
