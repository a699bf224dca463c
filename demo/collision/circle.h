// Method 2: the least circle around each sprite, in plain arithmetic, once a tick.
#ifndef DEMO_CIRCLE_H
#define DEMO_CIRCLE_H

#include "collision/hits.h"

typedef struct circle {
    hm_vec2 center;
    double radius;
} circle;

circle circle_of(const entity *e);
void circle_find_hits(const entities *all, hits *found);

#endif
