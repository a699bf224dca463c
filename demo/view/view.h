// Draws a game on any SDL renderer: a window's, or one in memory.
#ifndef DEMO_VIEW_H
#define DEMO_VIEW_H

#include "view/hud.h"

typedef struct view view;

/// It serves every later game on the same assets too. Returns NULL on failure.
view *view_create(SDL_Renderer *renderer, const game *g, hm_error *error);

/// Its textures go with the renderer.
void view_destroy(view *v);

/// Draws the game at a fraction of the way from the tick before its last to its last, and takes the cave's changes.
void view_draw(view *v, game *g, const hud *h, double fraction);

/// The world point at the top-left corner of the last picture.
hm_vec2 view_camera(const view *v);

#endif
