#include "mask/strips.h"

#include "mask/profile.h"

static HM_NOINLINE bool overlap_far_out(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    return b && a->count && b->count && hm_canvases_meet(a, b, dx, dy) && HM_DISPATCH(hm_strips_overlap)(a, b, dx, dy);
}

HM_HOT bool hm_mask_overlap(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    // The two checks for NULL lie apart so that they stay two branches, which cost less than one combined.
    if (HM_UNLIKELY(!a))
        return false;
    if (HM_UNLIKELY(!hm_is_in_octagon_range(dx, dy)))
        return overlap_far_out(a, b, dx, dy);
    if (HM_UNLIKELY(!b))
        return false;
    // Most misses end here, and so are known, and mispredicted, long before the rows could be loaded.
    return HM_LIKELY(!hm_octagons_are_apart(a, b, dx, dy)) && HM_DISPATCH(hm_strips_overlap)(a, b, dx, dy);
}

int64_t hm_mask_overlap_count(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    return a && b && a->count && b->count && hm_canvases_meet(a, b, dx, dy) ? HM_DISPATCH(hm_strips_count)(a, b, dx, dy)
                                                                            : 0;
}
