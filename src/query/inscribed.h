// Large inscribed boxes of a mask.
#pragma once
#include "mask/mask.h"

/// A solid box around a solid texel, of some 64 x 50 texels at most.
hm_box hm_inscribed_box(const hm_mask *mask, hm_texel seed);

/// Moves each side of a solid box outward until it meets a hole, or has gone limit texels.
hm_box hm_extend_box(const hm_mask *mask, hm_box solid, hm_vec2 limit);
