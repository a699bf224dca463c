// GIF and WebP files as both store them: a list of patches, each drawn on one canvas to make the next frame.
#pragma once
#include "io/image/sequence.h"

/// What becomes of a patch's area before the next one is drawn.
typedef enum hm_disposal { HM_DISPOSE_NONE, HM_DISPOSE_TO_CLEAR, HM_DISPOSE_TO_PREVIOUS } hm_disposal;

typedef struct hm_patch {
    hm_texel_rect area;  ///< It may reach past the canvas's right and bottom edges.
    size_t offset, size; ///< Of its data in the file.
    hm_disposal disposal;
    bool blends;           ///< Whether it is drawn over the canvas, instead of replacing its area.
    int transparent_index; ///< GIF's.
    double duration;       ///< In seconds.
} hm_patch;

typedef struct hm_patch_list hm_patch_list;

/// Decodes a patch as packed RGBA rows. For NULL pixels it only checks the data.
typedef bool hm_patch_decoder(const hm_patch_list *list, const hm_patch *patch, uint8_t *pixels);

struct hm_patch_list {
    hm_load *load;
    const char *path;
    const hm_file *file;
    hm_patch_decoder *decode;
    hm_image canvas;       ///< Its size, with no pixels.
    int repeat;            ///< How many times it plays, or 0 for ever.
    hm_load_array patches; ///< Of hm_patch.
};

/// Each checks the structure of a whole file, and fills in the rest of a list that has its load, path and file.
bool hm_list_gif_patches(hm_patch_list *list);
bool hm_list_webp_patches(hm_patch_list *list);

/// Fails the load if the patch, or the number of them, is over a limit.
bool hm_add_patch(hm_patch_list *list, const hm_patch *patch);

static inline const hm_patch *hm_get_patch(const hm_patch_list *list, int index) {
    return (const hm_patch *)list->patches.items + index;
}

/// Composes each frame in turn.
bool hm_compose_frames(const hm_patch_list *list, hm_sequence *sequence);

/// Composes only the first frame, as an hm_decoder does.
bool hm_compose_first_frame(const hm_patch_list *list, hm_picture_request request, hm_picture *picture);
