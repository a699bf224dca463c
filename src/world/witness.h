// A pair that overlaps keeps a point of b that is well inside both. While it still is, the pair needs no query.
// Asked again about the same poses and texels, each call here gives the same point, so a replay that sees edits where
// the first run saw none gives the same events.
#pragma once
#include "world/state.h"

/// In px. Two shapes that hold a disc of this radius about one point always overlap.
#define HM_WITNESS_RADIUS (1.0 / 100)

bool hm_rounded_box_holds_witness(const hm_collider *c, hm_vec2 at);

/// Whether the disc about a point, given in texels, is certain to be inside a solid collider.
HM_INLINE bool hm_holds_witness(const hm_collider *c, hm_vec2 at) {
    const hm_mask *mask = hm_mask_of(c);
    if (!mask)
        return hm_rounded_box_holds_witness(c, at);
    hm_vec2 margin = hm_mul(hm_density(c), HM_WITNESS_RADIUS);
    if (HM_UNLIKELY(!(margin.x + margin.y < 0.5 && hm_rough_length(at) < 0x1p29)))
        return false;
    // Counted from a texel before the first, so that conversion rounds down wherever that matters.
    unsigned left = (unsigned)((int)(at.x + (1 - margin.x)) - 1), right = (unsigned)(int)(at.x + margin.x);
    unsigned top = (unsigned)((int)(at.y + (1 - margin.y)) - 1), bottom = (unsigned)(int)(at.y + margin.y);
    unsigned width = (unsigned)mask->width, height = (unsigned)mask->height;
    unsigned inside = 0U - ((left < width) & (right < width) & (top < height) & (bottom < height));
    const uint64_t *first = hm_mask_strip(mask, (int)((left & inside) >> 6));
    const uint64_t *last = hm_mask_strip(mask, (int)((right & inside) >> 6));
    top &= inside, bottom &= inside;
    return (first[top] & first[bottom]) >> (left & 63) & (last[top] & last[bottom]) >> (right & 63) & inside & 1;
}

HM_INLINE hm_vec2 hm_witness_of(const hm_pair *pair) { return hm_v2(pair->witness_x, pair->witness_y); }

HM_INLINE hm_vec2 hm_point_to_texels(const hm_collider *c, hm_vec2 point) {
    return hm_add(hm_vector_to_texels(c, hm_sub(point, hm_position(c))), c->internal.shape.pivot);
}

/// Where in a's texels a witness is that b is known to hold. It also gives the point and the texel.
HM_INLINE hm_vec2 hm_locate_witness(const hm_pair *pair, const hm_collider *a, const hm_collider *b,
                                    hm_impact *impact) {
    hm_vec2 in_b = hm_witness_of(pair), point = hm_add(hm_position(b), hm_arm_to(b, in_b));
    impact->point = point;
    impact->texel = hm_mask_of(b) ? (hm_texel){(int)in_b.x, (int)in_b.y} : (hm_texel){-1, -1};
    return hm_point_to_texels(a, point);
}

/// The same, and whether a holds it.
HM_INLINE bool hm_check_witness(const hm_pair *pair, const hm_collider *a, const hm_collider *b, hm_impact *impact) {
    return hm_holds_witness(a, hm_locate_witness(pair, a, b, impact));
}

/// Equals hm_overlap_where, but for which point it gives. It replaces a witness that has failed, or is missing.
bool hm_find_witness(hm_pair *pair, const hm_collider *a, const hm_collider *b, hm_impact *impact);

/// The same, but it keeps a witness that holds.
HM_INLINE bool hm_overlap_witnessed(hm_pair *pair, const hm_collider *a, const hm_collider *b, hm_impact *impact) {
    pair->has_witness = pair->has_witness && hm_holds_witness(b, hm_witness_of(pair));
    return (pair->has_witness && hm_check_witness(pair, a, b, impact)) || hm_find_witness(pair, a, b, impact);
}
