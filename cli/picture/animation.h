// Animated PNG, which libpng does not write. It loops at 30 frames a second.
#pragma once
#include "cli/output.h"

#include <hitmask/draw.h>

/// It must not move once started.
typedef struct animation {
    draft file;
    uint8_t *last_pixels;
    uint32_t sequence;
} animation;

/// Every frame is an opaque picture with this one's size, and packed rows.
void animation_start(animation *movie, const hm_canvas *picture, int frame_count);
void animation_add(animation *movie, const hm_canvas *picture);
bool animation_save(animation *movie, const char *path);

/// Does nothing for one that is all zero.
void animation_release(animation *movie);
