// Whether a rectangle of a mask is empty, solid or mixed.
#pragma once
#include "mask/mask.h"

typedef enum hm_contents { HM_EMPTY = 1, HM_SOLID = 2, HM_MIXED = HM_EMPTY | HM_SOLID } hm_contents;

/// area holds a texel at least. It may reach outside the mask, where all is empty.
hm_contents hm_mask_contents(const hm_mask *mask, hm_span area);
