// The image formats that can be read. Every image, page and tileset is decoded through this table.
#pragma once
#include "io/image/sequence.h"

typedef struct hm_decoder {
    const char *name;      ///< For messages: "a PNG image".
    const char *extension; ///< With its dot, in lower case.
    bool (*has_signature)(const hm_file *file);
    bool (*decode)(hm_load *load, const char *path, const hm_file *file, hm_picture_request request,
                   hm_picture *picture);
    /// Gives every frame of load->path to hm_atlas_load. NULL for a format that has no animation.
    bool (*decode_frames)(hm_load *load, const hm_file *file, hm_sequence *sequence);
} hm_decoder;

/// The decoder for a file's signature, or NULL.
const hm_decoder *hm_find_decoder(const hm_file *file);

bool hm_has_image_extension(const char *path);

/// Decodes a file of any format in the table. For another file, the load fails and says what it is.
bool hm_decode_image(hm_load *load, const char *path, const hm_file *file, hm_picture_request request,
                     hm_picture *picture);
