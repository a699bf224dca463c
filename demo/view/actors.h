// The pictures of entities, lights and particles.
#ifndef DEMO_ACTORS_H
#define DEMO_ACTORS_H

#include "game/state.h"
#include "view/painter.h"

/// fraction says how far to draw each from its pose at the tick before the last to its pose at the last.
void paint_layer(const painter *p, const game *g, layer which, double fraction);
void paint_lights(const painter *p, const game *g);
void paint_effects(const painter *p, const effects *fx);

#endif
