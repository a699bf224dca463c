// The bodies near a rectangle, for the parts of the library above the world.
#pragma once
#include "sweep/trajectory.h"

#include <hitmask/world.h>

/// collider passes hm_is_solid, and stays valid until the world changes. Returns whether to go on.
typedef bool hm_body_visitor(hm_body body, const hm_collider *collider, void *context);

/// Visits each enabled body that passes filter and whose solid part meets or touches area, and perhaps some more that
/// are near. It allocates nothing. Which more, and the order, are not part of a world's state, so a result must not
/// depend on them: break ties by id.
void hm_world_visit(const hm_world *world, hm_rect area, const hm_filter *filter, hm_body_visitor *visit,
                    void *context);

/// The body after this one in the order of hm_world_bodies. Id 0 starts the list, and ends it.
hm_body hm_world_next_body(const hm_world *world, hm_body after);
