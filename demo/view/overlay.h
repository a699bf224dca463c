// The debug overlay: the masks, what the chosen method sees instead, the contacts, and the layer buffer.
#ifndef DEMO_OVERLAY_H
#define DEMO_OVERLAY_H

#include "game/state.h"
#include "view/painter.h"

typedef struct overlay {
    SDL_Texture *canvas; ///< Its pixels are HM_RGBA8.
    hm_buffer *buffer;   ///< Its own, so that looking costs the game's buffer nothing.
} overlay;

void overlay_paint(overlay *o, const painter *p, const game *g, method chosen);

#endif
