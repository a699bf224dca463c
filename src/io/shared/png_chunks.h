// Searches the chunks that come before a PNG file's pixels, without libpng.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define HM_APNG_WARNING "it is an animated PNG, and only its default image is used: save it as WebP for its frames"

/// bytes may be only the file's start. NULL content matches any.
static inline bool hm_png_has_chunk(const void *bytes, size_t size, const char *type, const char *content,
                                    size_t content_size) {
    enum { SIGNATURE_BYTES = 8, HEAD_BYTES = 8, CRC_BYTES = 4 };
    if (size < SIGNATURE_BYTES || memcmp(bytes, "\x89PNG", 4) != 0)
        return false;
    for (uint64_t at = SIGNATURE_BYTES; at + HEAD_BYTES <= size;) {
        const uint8_t *head = (const uint8_t *)bytes + at;
        uint32_t length = (uint32_t)head[0] << 24 | (uint32_t)head[1] << 16 | (uint32_t)head[2] << 8 | head[3];
        at += (uint64_t)HEAD_BYTES + length + CRC_BYTES;
        if (at > size || memcmp(head + 4, "IDAT", 4) == 0)
            break;
        if (memcmp(head + 4, type, 4) == 0 &&
            (!content || (length == content_size && memcmp(head + HEAD_BYTES, content, length) == 0)))
            return true;
    }
    return false;
}

static inline bool hm_is_apng(const void *bytes, size_t size) { return hm_png_has_chunk(bytes, size, "acTL", NULL, 0); }
