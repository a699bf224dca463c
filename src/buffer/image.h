// Turning an image's channels into layers.
#pragma once
#include "buffer/buffer.h"
#include "simd/dispatch.h"

enum { HM_CHANNEL_COUNT = 4 };

/// Fills layers from a checked image of the buffer's size, whose stride is not 0.
HM_DECLARE_KERNEL(void, hm_threshold_channels, (const hm_image *image, const hm_channel_def *def, hm_buffer *buffer))
