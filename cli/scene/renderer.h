// What draws a scene's frames into a layer buffer: the CPU, or OpenGL with no window.
#pragma once
#include "cli/scene/stage.h"

#include <hitmask/buffer.h>

typedef struct renderer {
    hm_buffer *buffer;
    hm_status (*begin)(struct renderer *self, hm_vec2 origin, hm_error *error);
    /// sprite_index is that of the scene's sprite, or -1 for a shot.
    hm_status (*draw)(struct renderer *self, int layer, const hm_collider *collider, int sprite_index);
    hm_status (*end)(struct renderer *self, hm_error *error); ///< This and destroy may be NULL.
    void (*destroy)(struct renderer *self);
} renderer;

/// Only this call loads the GL driver. It exists where HITMASK_HAS_GL is defined.
renderer *gl_renderer_create(const stage *set, hm_buffer *buffer, hm_error *error);
