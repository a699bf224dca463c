// The game in a window.
#ifndef DEMO_WINDOW_H
#define DEMO_WINDOW_H

#include "app/options.h"

/// Runs until the player quits.
bool window_run(const assets *loaded, const options *o, hm_error *error);

#endif
