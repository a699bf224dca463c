// What settles most pairs at a whole-texel offset without their bits: where rows start and end, which rows each strip
// uses, and an octagon around it all.
#pragma once
#include "mask/mask.h"

enum {
    HM_OCTAGON_ZERO = 0x4000, ///< A reach is taken from this, so that the sum of two sets its top bit at a gap.
    HM_OCTAGON_RANGE = 0x800  ///< Greater offsets are not tested. A large mask's octagon reaches far past it.
};

HM_INLINE uint64_t hm_octagon_lanes(int first, int second, int third, int fourth) {
    return (uint64_t)first + ((uint64_t)second << 16) + ((uint64_t)third << 32) + ((uint64_t)fourth << 48);
}

/// The arguments are lanes of reaches. Sides that reach the same texel meet, so one of the two takes one off.
HM_INLINE hm_octagon hm_octagon_of(uint64_t along, uint64_t against) {
    const uint64_t ones = hm_octagon_lanes(1, 1, 1, 1);
    return (hm_octagon){HM_OCTAGON_ZERO * ones - along, (HM_OCTAGON_ZERO - 1) * ones - against};
}

HM_INLINE hm_octagon hm_even_octagon(int reach) {
    uint64_t side = hm_octagon_lanes(reach, reach, reach, reach);
    return hm_octagon_of(side, side);
}

/// Apart from every other.
HM_INLINE hm_octagon hm_empty_octagon(void) { return hm_even_octagon(-6 * HM_OCTAGON_RANGE); }

HM_INLINE bool hm_is_in_octagon_range(int dx, int dy) {
    return (((unsigned)dx + HM_OCTAGON_RANGE) | ((unsigned)dy + HM_OCTAGON_RANGE)) < 2 * HM_OCTAGON_RANGE;
}

/// Lanes of x and y, times this, give lanes of all four directions. As a constant in sight, gcc would make it a slower
/// chain of shifts.
extern HM_HIDDEN const uint64_t hm_octagon_spread;

/// All eight sides at once, for an offset in range. True only for masks that do not overlap with b at (dx, dy).
HM_INLINE bool hm_octagons_are_apart(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    uint64_t offset = hm_octagon_lanes(dx, dy, 0, 0) * hm_octagon_spread;
    uint64_t ahead = a->octagon.along + b->octagon.against, behind = b->octagon.along + a->octagon.against;
    return (((ahead + offset) | (behind - offset)) & 0x8000800080008000u) != 0;
}

/// The part of a refresh that keeps the rows in use. changed may reach into the padding.
void hm_mask_refresh_strip_rows(hm_mask *mask, hm_span changed);

/// The part that keeps the rest. The mask's bounds and count are already up to date.
void hm_mask_refresh_profile(hm_mask *mask, hm_span changed);
