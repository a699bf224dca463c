// Method 3: the masks themselves, once a tick. It invents nothing, but misses what happens between two ticks.
#ifndef DEMO_PIXEL_H
#define DEMO_PIXEL_H

#include "collision/hits.h"

void pixel_find_hits(const entities *all, hits *found);

#endif
