// The gap between two colliders that pass hm_is_solid.
#pragma once
#include "query/view.h"
#include "simd/dispatch.h"

/// The gap if it is under limit, and otherwise limit. Any gap of 0 or less ends the search.
/// nearest, which may be NULL, gets the leaves that have that gap.
HM_DECLARE_KERNEL(double, hm_find_gap, (const hm_collider *a, const hm_collider *b, double limit, hm_box_pair *nearest))
