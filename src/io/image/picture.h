// An image of any format, decoded to pixels, to solid bits or to both.
#pragma once
#include "io/load.h"

enum { HM_RGBA_BYTES = 4, HM_NO_COLOR = -1, HM_BAND_ROWS = 64 };

typedef struct hm_picture_request {
    bool wants_pixels, wants_bits;
    int32_t transparent_color; ///< 0xRRGGBB, or HM_NO_COLOR.
} hm_picture_request;

typedef struct hm_picture {
    hm_image image; ///< Its pixels, if they were asked for, are kept memory.
    uint8_t *bits;  ///< Scratch memory: the packed rows that hm_mask_create_from_bits reads.
} hm_picture;

static inline size_t hm_packed_row_bytes(int width) { return ((size_t)width + 7) / 8; }

/// Sets image to an RGBA one of this size with no pixels, or fails the load if the size is over a limit.
bool hm_check_image_size(hm_load *load, const char *path, unsigned long width, unsigned long height, hm_image *image);

/// Fails the load if all its pages or all its frames, as what says, have too many pixels.
bool hm_check_total_pixels(hm_load *load, int64_t total, const char *what);

/// Whether a file claims so much more than its own size that it must be decoded once before it gets the memory.
bool hm_needs_trial(const hm_file *file, uint64_t decoded_bytes);

/// Takes finished RGBA rows from a decoder: clears the transparent color, and thresholds them into the picture's bits.
void hm_threshold_rows(hm_load *load, hm_picture_request request, hm_picture *picture, uint8_t *pixels, int top,
                       int height);
