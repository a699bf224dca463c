// Pair queries for the parts of the library above this one. Every collider here passes hm_is_solid.
#pragma once
#include "query/collider.h"

#include <hitmask/query.h>

/// Equals hm_overlap with a point collider.
bool hm_contains_point(const hm_collider *c, hm_vec2 point);

/// Equals hm_overlap. On a hit it gives a world point that lies in both, and b's texel there as in hm_impact.
bool hm_overlap_where(const hm_collider *a, const hm_collider *b, hm_vec2 *point, hm_texel *texel);

/// The world point of b that is nearest a. Where they overlap, a point in both.
hm_vec2 hm_nearest_point(const hm_collider *a, const hm_collider *b);
