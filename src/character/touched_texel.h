// Which texel a contact is on.
#pragma once
#include "query/collider.h"

/// The solid texel nearest a point on a body's edge, of those within two texels. (-1, -1) if there is none.
hm_texel hm_touched_texel(const hm_collider *body, hm_vec2 point);
