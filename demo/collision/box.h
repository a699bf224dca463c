// Method 1: an upright box around each sprite, in plain arithmetic, once a tick.
#ifndef DEMO_BOX_H
#define DEMO_BOX_H

#include "collision/hits.h"

hm_rect box_of(const entity *e);
void box_find_hits(const entities *all, hits *found);

#endif
