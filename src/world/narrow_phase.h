// What becomes of pairs in a step.
#pragma once
#include "world/world.h"

/// The most pairs that are judged at once.
enum { HM_MAX_JUDGED = 512 };

/// Brings pairs up to the end of the step under way, and sets their events. Where one begins or stays, it fills the
/// impact in the same place. Returns how many pairs are to be kept, and how many events they have.
hm_tally hm_judge(const hm_world_state *state, hm_pair *pairs, int count, hm_impact *impacts);
