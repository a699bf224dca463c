// One entry of a scene's "sprites".
#pragma once
#include "cli/art_settings.h"
#include "cli/scene/document.h"

/// Of a plain shape, a shot or an emitter, in px.
enum { SCENE_MAX_SIZE = 65536 };

typedef struct scene_sprite {
    const char *name;
    const char *file; ///< NULL for a circle, box or capsule.
    art_settings art;
    hm_shape shape; ///< For those three.
    bool has_pivot;
    hm_vec2 pivot;
} scene_sprite;

scene_sprite read_sprite(const node *at);
