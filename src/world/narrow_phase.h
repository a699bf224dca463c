// The narrow phase: from pairs that are near to their events.
#pragma once
#include "world/world.h"

/// The most pairs in one call.
enum { HM_NARROW_PHASE_BATCH = 512 };

/// Brings pairs up to the end of the step under way, and sets their events. Where one begins or stays, it fills the
/// impact at the same index. Returns how many pairs are to be kept, and how many events they have.
hm_tally hm_narrow_phase(const hm_world_state *state, hm_pair *pairs, int count, hm_impact *impacts);
