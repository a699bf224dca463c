// The rule for a way out of an overlap: it may leave solid, but never enter any.
#pragma once
#include "query/collider.h"

/// Whether a translation takes any point of shape into body from outside it. area holds the shape all the way.
bool hm_enters(const hm_collider *shape, hm_vec2 translation, const hm_collider *body, hm_rect area);
