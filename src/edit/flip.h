// Drawing one mask into another under any of the eight flips.
#pragma once
#include "mask/mask.h"

#include <hitmask/derive.h>

static inline bool hm_flip_is_valid(hm_flip flip) { return (unsigned)flip <= HM_FLIP_ANTIDIAGONAL; }

/// Where some of a mask's texels lie once the mask is flipped.
hm_span hm_flip_span(const hm_mask *mask, hm_span span, hm_flip flip);

/// ORs the flipped source into target's words, with its top-left corner at (left, top), and refreshes nothing.
/// Every solid texel must land inside target.
void hm_draw_flipped(hm_mask *target, const hm_mask *source, hm_flip flip, int left, int top);
