// A PNG file, decoded to pixels, to solid bits or to both.
#pragma once
#include "io/load.h"

enum { HM_RGBA_BYTES = 4, HM_NO_COLOR = -1 };

typedef struct hm_picture_request {
    bool wants_pixels, wants_bits;
    int32_t transparent_color; ///< 0xRRGGBB, or HM_NO_COLOR.
} hm_picture_request;

typedef struct hm_picture {
    hm_image image; ///< Its pixels, if they were asked for, are kept memory.
    uint8_t *bits;  ///< Scratch memory: the packed rows that hm_mask_create_from_bits reads.
} hm_picture;

static inline size_t hm_packed_row_bytes(int width) { return ((size_t)width + 7) / 8; }

struct png_struct_def;

/// Without this, libpng would print its warnings.
void hm_ignore_png_warning(struct png_struct_def *png, const char *message);

bool hm_is_png(const hm_file *file);

/// Checks all that needs no memory: the signature, the chunks, their checksums and the size.
bool hm_check_png(hm_load *load, const char *path, const hm_file *file, hm_image *size);

bool hm_read_png(hm_load *load, const char *path, const hm_file *file, hm_picture_request request, hm_picture *picture);
