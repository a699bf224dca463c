#include "query/distance.h"

#include "query/pair.h"

double hm_distance(const hm_collider *a, const hm_collider *b, double limit) {
    if (!hm_is_solid(a) || !hm_is_solid(b) || !(limit > 0))
        return limit;
    if (hm_overlap(a, b))
        return 0;
    return hm_max(HM_DISPATCH(hm_find_gap)(a, b, limit, NULL), 0);
}

hm_vec2 hm_nearest_point(const hm_collider *a, const hm_collider *b) {
    hm_vec2 point;
    hm_texel texel;
    if (hm_overlap_where(a, b, &point, &texel))
        return point;
    hm_box_pair leaves = {.a = {0}};
    HM_DISPATCH(hm_find_gap)(a, b, INFINITY, &leaves);
    hm_leaf_shapes pair = hm_leaf_shapes_of(a, b, leaves);
    return hm_add(hm_position(b), hm_touch_point(&pair.a, &pair.b));
}
