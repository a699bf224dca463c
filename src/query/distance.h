// The nearest solid boxes of two colliders. Both pass hm_is_solid.
#pragma once
#include "query/view.h"
#include "simd/dispatch.h"

/// The gap if it is under limit, with the two leaves that have it; otherwise limit. 0 or less ends the search.
HM_DECLARE_KERNEL(double, hm_find_nearest,
                  (const hm_collider *a, const hm_collider *b, double limit, hm_box_pair *found))
