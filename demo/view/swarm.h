// The picture of the storm. Its bullets are counted into one texture, which costs far less than a sprite for each.
#ifndef DEMO_SWARM_H
#define DEMO_SWARM_H

#include "game/storm.h"
#include "view/painter.h"

typedef struct swarm_picture {
    uint8_t counts[VIEW_HEIGHT][VIEW_WIDTH];
    SDL_Texture *canvas;
} swarm_picture;

/// fraction says how far to draw each bullet from the tick before the last to the last.
void swarm_picture_paint(swarm_picture *swarm, const painter *p, const storm *s, double fraction);

#endif
