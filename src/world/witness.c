#include "world/witness.h"

#include "query/pair.h"

bool hm_rounded_box_holds_witness(const hm_collider *c, hm_vec2 at) {
    hm_vec2 half = hm_mul(c->internal.shape.size, 0.5), margin = hm_mul(hm_density(c), HM_WITNESS_RADIUS);
    if (fabs(at.x) + margin.x <= half.x && fabs(at.y) + margin.y <= half.y)
        return true;
    hm_vec2 nearest = {hm_clamp(at.x, -half.x, half.x), hm_clamp(at.y, -half.y, half.y)};
    return hm_length(hm_vector_to_world(c, hm_sub(at, nearest))) + HM_WITNESS_RADIUS <= hm_radius(c);
}

static bool try_point(hm_pair *pair, const hm_collider *a, const hm_collider *b, hm_vec2 point, hm_impact *impact) {
    hm_vec2 in_b = hm_point_to_texels(b, point);
    pair->witness_x = (float)in_b.x, pair->witness_y = (float)in_b.y;
    hm_impact found;
    pair->has_witness = hm_holds_witness(b, hm_witness_of(pair)) && hm_check_witness(pair, a, b, &found);
    if (pair->has_witness)
        impact->point = found.point, impact->texel = found.texel;
    return pair->has_witness;
}

bool hm_find_witness(hm_pair *pair, const hm_collider *a, const hm_collider *b, hm_impact *impact) {
    if (pair->has_witness) {
        // It has just slipped out of a, so a little further in is likely to do.
        hm_vec2 lost = hm_add(hm_position(b), hm_arm_to(b, hm_witness_of(pair)));
        hm_vec2 inward = hm_normalize(hm_sub(hm_add(hm_position(a), hm_outer_disc(a).center), lost));
        if (try_point(pair, a, b, hm_along(lost, inward, 6), impact) ||
            try_point(pair, a, b, hm_along(lost, inward, 2), impact))
            return true;
    }
    if (!hm_overlap_where(a, b, &impact->point, &impact->texel))
        return pair->has_witness = false;
    try_point(pair, a, b, impact->point, impact);
    return true;
}
