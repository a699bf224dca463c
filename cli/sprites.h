// Art of every kind that hitmask-io loads, as a list of sprites.
#pragma once
#include "cli/art_parts.h"

#include <hitmask/io.h>

/// Such as "an atlas", or NULL if a file's bytes are no kind of art.
const char *name_art_kind(const void *bytes, size_t size);

/// One image, frame or layer. It borrows from its art, which must stay open.
typedef struct sprite {
    const char *name;
    hm_shape shape; ///< Its pivot is the file's or the center; for a layer, the map's origin.
    hm_vec2 origin; ///< For a layer, the map px of texel (0, 0).
    bool is_layer;
    const hm_frame *frame; ///< If it is one.
    hm_image picture;      ///< HM_RGBA8 of the mask's size. No pixels if it is huge, or was not asked for.
    hm_mask *own_mask;
    void *own_pixels;
} sprite;

/// Which sprites get a picture beside their mask. A layer's costs the most.
typedef enum art_pictures { PICTURES_NONE, PICTURES_BUT_LAYERS, PICTURES_ALL } art_pictures;

/// Loads "FILE" or "FILE#PART", and prints the loader's warnings. A failure of this call, or of any
/// below, leaves its cause in problem. Close the art either way.
bool art_open(art *source, const char *name, const art_settings *settings, art_pictures wanted);
void art_close(art *source);

/// Whether name is a part of this same file, loaded in this same way. If so, art_choose() can stand for art_open().
bool art_holds(const art *source, const char *name, const art_settings *settings);
bool art_choose(art *source, const char *name);

/// Made on demand, so that only one of a map's large masks need be in memory at a time.
bool art_get_sprite(art *source, int index, sprite *result);

/// A tag gives the frame that it plays first. Otherwise this fails, listing the choices, if there are several.
bool art_get_only_sprite(art *source, sprite *result);

/// Does nothing for one that is all zero.
void sprite_release(sprite *used);
