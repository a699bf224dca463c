// A pair that overlaps keeps a point that is well inside both. While it still is, the pair needs no query.
#pragma once
#include "query/pair.h"
#include "world/state.h"

/// In px. Two shapes that hold a disc of this radius about one point always overlap.
#define HM_WITNESS_RADIUS (1.0 / 100)

/// Whether a disc about a point, given in texels, is certain to be inside a collider.
HM_INLINE bool hm_holds_witness(const hm_collider *c, hm_vec2 at) {
    const hm_mask *mask = hm_mask_of(c);
    hm_vec2 margin = hm_mul(hm_density(c), HM_WITNESS_RADIUS);
    if (!mask) {
        hm_vec2 half = hm_mul(c->internal.shape.size, 0.5);
        if (fabs(at.x) + margin.x <= half.x && fabs(at.y) + margin.y <= half.y)
            return true;
        hm_vec2 nearest = {hm_clamp(at.x, -half.x, half.x), hm_clamp(at.y, -half.y, half.y)};
        return hm_length(hm_vector_to_world(c, hm_sub(at, nearest))) + HM_WITNESS_RADIUS <= hm_radius(c);
    }
    hm_vec2 least = hm_sub(at, margin), most = hm_add(at, margin);
    if (!((least.x >= 0) & (least.y >= 0) & (most.x < mask->width) & (most.y < mask->height) &
          (margin.x + margin.y < 0.5)))
        return false;
    int left = (int)least.x, right = (int)most.x, top = (int)least.y, bottom = (int)most.y;
    const uint64_t *first = hm_mask_strip(mask, left >> 6), *last = hm_mask_strip(mask, right >> 6);
    return (first[top] & first[bottom]) >> (left & 63) & (last[top] & last[bottom]) >> (right & 63) & 1;
}

HM_INLINE hm_vec2 hm_point_to_texels(const hm_collider *c, hm_vec2 point) {
    return hm_add(hm_vector_to_texels(c, hm_sub(point, hm_position(c))), c->internal.shape.pivot);
}

/// Whether a pair's witness shows that a and b overlap. If so, it gives the point and the texel.
HM_INLINE bool hm_check_witness(const hm_pair *pair, const hm_collider *a, const hm_collider *b, hm_impact *impact) {
    hm_vec2 in_b = {pair->witness_x, pair->witness_y}, point = hm_add(hm_position(b), hm_arm_to(b, in_b));
    if (!hm_holds_witness(a, hm_point_to_texels(a, point)) || !hm_holds_witness(b, in_b))
        return false;
    impact->point = point;
    impact->texel = hm_mask_of(b) ? (hm_texel){(int)in_b.x, (int)in_b.y} : (hm_texel){-1, -1};
    return true;
}

/// Equals hm_overlap_where, but for which point it gives, and renews the pair's witness. Asked again about the same
/// poses, it gives the same point.
HM_INLINE bool hm_overlap_witnessed(hm_pair *pair, const hm_collider *a, const hm_collider *b, hm_impact *impact) {
    if (pair->has_witness && hm_check_witness(pair, a, b, impact))
        return true;
    pair->has_witness = false;
    if (!hm_overlap_where(a, b, &impact->point, &impact->texel))
        return false;
    hm_vec2 in_b = hm_point_to_texels(b, impact->point);
    pair->witness_x = (float)hm_clamp(in_b.x, -HM_FARTHEST, HM_FARTHEST);
    pair->witness_y = (float)hm_clamp(in_b.y, -HM_FARTHEST, HM_FARTHEST);
    pair->has_witness = hm_check_witness(pair, a, b, impact);
    return true;
}
