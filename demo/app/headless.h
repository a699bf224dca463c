// The game with no window: the autopilot plays it, and a replay must turn out the same.
#ifndef DEMO_HEADLESS_H
#define DEMO_HEADLESS_H

#include "app/options.h"

bool headless_run(const assets *loaded, const options *o, hm_error *error);

#endif
