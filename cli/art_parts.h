// A loaded file, and which of its frames, tags or layers the text after '#' names.
#pragma once
#include "cli/art_settings.h"
#include "cli/memory.h"

/// One file, and which of its parts were named. It must not move while it is open.
typedef struct art {
    char *path;
    const char *part; ///< What followed '#', or NULL.
    art_settings settings;
    hm_load_def def;
    hm_file file;
    hm_mask *mask; ///< One of mask, atlas and map is set.
    hm_image *image;
    hm_atlas *atlas;
    hm_map *map;
    int *chosen; ///< Indexes of frames or layers.
    int chosen_count;
    int sprite_count;        ///< As chosen_count, but 1 where layers are joined.
    const hm_animation *tag; ///< The one that part names, or NULL.
    int tag_start;           ///< Where in chosen the frame is that it plays first, or 0.
    char problem[1024];
} art;

/// Adds to the problem, and returns false.
PRINTF_LIKE(2) bool explain(art *source, const char *format, ...);

/// Of a frame or a layer. NULL for a bad frame.
const char *part_name(const art *source, int index);

/// Chooses what part names, or everything.
bool choose_parts(art *source);

/// Fails, listing the choices.
bool ask_for_one_part(art *source);
