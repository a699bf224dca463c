// What settles most pairs at a whole-texel offset without their bits: where rows start and end, which rows each strip
// uses, and an octagon around it all.
#pragma once
#include "mask/mask.h"

enum {
    HM_OCTAGON_ZERO = 0x4000, ///< Added to each reach, so that the sum of two is negative where its top bit is clear.
    HM_OCTAGON_RANGE = 0x800  ///< Greater offsets are not tested. A large mask's octagon reaches far past it.
};

HM_INLINE uint64_t hm_octagon_lanes(int x, int y, int sum, int difference) {
    return (uint64_t)x + ((uint64_t)y << 16) + ((uint64_t)sum << 32) + ((uint64_t)difference << 48);
}

HM_INLINE bool hm_is_in_octagon_range(int dx, int dy) {
    return (((unsigned)dx + HM_OCTAGON_RANGE) | ((unsigned)dy + HM_OCTAGON_RANGE)) < 2 * HM_OCTAGON_RANGE;
}

/// All eight sides at once, for an offset in range. True only for masks that do not overlap with b at (dx, dy).
HM_INLINE bool hm_octagons_are_apart(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    uint64_t offset = (uint64_t)dx * hm_octagon_lanes(1, 0, 1, 1) + (uint64_t)dy * hm_octagon_lanes(0, 1, 1, -1);
    uint64_t reaches =
        ((a->octagon.along - offset) + b->octagon.against) & ((b->octagon.along + offset) + a->octagon.against);
    return (~reaches & 0x8000800080008000u) != 0;
}

/// The part of a refresh that keeps all this. The mask's bounds and count are already up to date.
void hm_mask_refresh_profile(hm_mask *mask, hm_span changed);
