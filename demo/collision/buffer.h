// Method 4: the layer buffer. Draw every entity into a coarse picture, then scan each one's rectangle.
#ifndef DEMO_BUFFER_H
#define DEMO_BUFFER_H

#include "collision/hits.h"

#include <hitmask/buffer.h>

/// A buffer for an area of this size. Returns NULL on failure.
hm_buffer *buffer_create(hm_rect area, hm_error *error);

/// Moves the buffer to an area, and draws the entities into it.
void buffer_paint(hm_buffer *buffer, hm_rect area, const entities *all);

void buffer_find_hits(const hm_buffer *buffer, const entities *all, hits *found);

#endif
