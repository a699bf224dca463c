#include "mask/strips.h"

bool hm_mask_overlap(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    if (HM_UNLIKELY(!a) || HM_UNLIKELY(!b))
        return false;
    return HM_DISPATCH(hm_strips_overlap)(a, b, dx, dy);
}

int64_t hm_mask_overlap_count(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    return a && b ? HM_DISPATCH(hm_strips_count)(a, b, dx, dy) : 0;
}
