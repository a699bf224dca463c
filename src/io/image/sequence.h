// The frames of an animation, each composed on the whole canvas. Each becomes a page, and in an atlas a frame.
#pragma once
#include "io/image/extractor.h"

enum { HM_MAX_SEQUENCE_FRAMES = 1 << 20 };

typedef struct hm_sequence {
    hm_extractor *extractor; ///< With no other pages.
    hm_load_array durations; ///< Of doubles, in seconds: one for each page.
    int repeat;              ///< How many times a GIF or WebP file plays, or 0 for ever.
} hm_sequence;

/// Counts all the frames against the limit, so that too many are refused before any is decoded. Call it first.
bool hm_sequence_expect(hm_sequence *sequence, int64_t frame_count, int64_t pixels_each);

/// Adds a frame from packed RGBA rows, which it neither changes nor keeps. Returns false once the load has failed.
bool hm_sequence_add(hm_sequence *sequence, uint8_t *pixels, int width, int height, double seconds);

/// Likewise from a picture with bits, and with pixels if the def keeps them.
bool hm_sequence_add_picture(hm_sequence *sequence, const hm_picture *picture, double seconds);
