// Tells an animated PNG file, of which libpng reads only the default image.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define HM_APNG_WARNING                                                                                                \
    "it is an animated PNG, and only its default image is used: save it as GIF or WebP for its frames"

/// Whether a PNG file has an animation control chunk before its image data.
static inline bool hm_is_apng(const uint8_t *bytes, size_t size) {
    enum { SIGNATURE_BYTES = 8, CHUNK_FRAME_BYTES = 12 };
    if (size < SIGNATURE_BYTES || memcmp(bytes, "\x89PNG", 4) != 0)
        return false;
    for (uint64_t at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= size && memcmp(bytes + at + 4, "IDAT", 4) != 0;) {
        const uint8_t *chunk = bytes + at;
        if (memcmp(chunk + 4, "acTL", 4) == 0)
            return true;
        at += CHUNK_FRAME_BYTES +
              ((uint64_t)chunk[0] << 24 | (uint64_t)chunk[1] << 16 | (uint64_t)chunk[2] << 8 | chunk[3]);
    }
    return false;
}
