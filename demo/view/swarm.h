// The picture of the storm. Its bullets are counted pixel by pixel, which costs far less than a sprite for each.
#ifndef DEMO_SWARM_H
#define DEMO_SWARM_H

#include "game/storm.h"
#include "view/scenery.h"

typedef struct swarm_picture {
    uint8_t counts[VIEW_HEIGHT][VIEW_WIDTH];
} swarm_picture;

/// fraction says how far to draw each bullet from the tick before the last to the last.
void swarm_picture_paint(swarm_picture *swarm, scenery *onto, const storm *s, hm_vec2 camera, double fraction);

#endif
