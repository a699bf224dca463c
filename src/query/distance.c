#include "query/distance.h"

#include <hitmask/query.h>

double hm_distance(const hm_collider *a, const hm_collider *b, double limit) {
    if (!hm_is_solid(a) || !hm_is_solid(b) || !(limit > 0))
        return limit;
    if (hm_overlap(a, b))
        return 0;
    return hm_max(HM_DISPATCH(hm_find_gap)(a, b, limit), 0);
}
