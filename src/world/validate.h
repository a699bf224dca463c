// The world's invariants. These exist only with HM_ASSERTS: call them through HM_VALIDATE.
#pragma once
#include "world/state.h"

/// After a change to one body, in constant time.
void hm_validate_body(const hm_world_state *state, int slot);

/// Between steps. In a large world, the dear checks take a different sample of bodies and pairs at each step.
void hm_validate_world(const hm_world_state *state);
