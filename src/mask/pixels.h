// Turning pixels into bits.
#pragma once
#include "simd/dispatch.h"

#include <hitmask/mask.h>

/// 0 for a value that is no format.
static inline int hm_bytes_per_pixel(hm_format format) {
    return (unsigned)format > HM_ALPHA8 ? 0 : format == HM_ALPHA8 ? 1 : format == HM_RGB8 ? 3 : 4;
}

/// Where in a pixel each channel lies. alpha is -1 for HM_RGB8, and the colors are -1 for HM_ALPHA8.
typedef struct hm_channels {
    int red, green, blue, alpha;
} hm_channels;

static inline hm_channels hm_channels_of(hm_format format) {
    static const hm_channels CHANNELS[] = {{0, 1, 2, 3}, {2, 1, 0, 3},  {1, 2, 3, 0},
                                           {3, 2, 1, 0}, {0, 1, 2, -1}, {-1, -1, -1, 0}};
    return CHANNELS[format];
}

/// Checks everything about an image but the limits on its size, and gives its stride in bytes.
hm_status hm_check_image(const hm_image *image, ptrdiff_t *stride, hm_error *error);

/// Fills a mask's words from a checked image of the same size, whose stride is not 0.
HM_DECLARE_KERNEL(void, hm_threshold_image, (const hm_image *image, const hm_mask_def *def, hm_mask *mask))
