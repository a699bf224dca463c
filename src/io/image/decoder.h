// The image formats that can be read. Every image, page and tileset is decoded through this table.
#pragma once
#include "io/image/patches.h"

typedef struct hm_decoder {
    const char *name;      ///< For messages: "a PNG image".
    const char *extension; ///< With its dot, in lower case.
    bool (*has_signature)(const hm_file *file);
    bool (*decode)(hm_load *load, const char *path, const hm_file *file, hm_picture_request request,
                   hm_picture *picture);
    bool (*list_patches)(hm_patch_list *list); ///< In place of decode, for a format that is made of patches.
} hm_decoder;

/// The decoder for a file's signature, or NULL.
const hm_decoder *hm_find_decoder(const hm_file *file);

/// Whether the first length bytes of path end as an image's name does.
bool hm_has_image_extension(const char *path, size_t length);

/// How many frames load->path has, or 0 once the load has failed. Its decoder must have list_patches.
int hm_count_image_frames(hm_load *load, const hm_file *file);

/// Decodes all of those frames.
bool hm_decode_frames(hm_load *load, const hm_file *file, hm_sequence *sequence);

/// Decodes a file of any format in the table, or an animation's first frame with a warning.
/// For another file, the load fails and says what it is.
bool hm_decode_image(hm_load *load, const char *path, const hm_file *file, hm_picture_request request,
                     hm_picture *picture);
