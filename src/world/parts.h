// The records of parts, and the trees that they form.
#pragma once
#include "world/world.h"

/// Makes sure that so many more records can be added.
bool hm_reserve_parts(hm_world *world, int count);

/// A body's record, which after hm_reserve_parts it gets if it has none.
hm_part *hm_make_part(hm_world_state *state, int slot);

/// Takes a body that has no parts out of its tree, and frees its record, if it has one.
void hm_remove_part(hm_world_state *state, int slot);
