// Finding what is wrong with a PNG file before any memory is spent on it.
#include "io/image/png_codec.h"

#include <string.h>
#include <zlib.h>

enum { SIGNATURE_BYTES = 8, HEADER_BYTES = 13, CHUNK_FRAME_BYTES = 12 };

bool hm_is_png(const hm_file *file) { return file->size >= 4 && memcmp(file->bytes, "\x89PNG", 4) == 0; }

static bool check_signature(hm_load *load, const char *path, const hm_file *file) {
    if (png_sig_cmp(file->bytes, 0, file->size) == 0)
        return true;
    return hm_load_fail(load, HM_BAD_FILE, path, "%s",
                        hm_is_png(file) ? "the PNG signature is corrupt, as by a transfer in text mode"
                                        : "it is not a PNG file");
}

static bool is_type(const uint8_t *chunk, const char *type) { return memcmp(chunk + 4, type, 4) == 0; }

/// Damaged metadata does no harm. libpng would drop a damaged tRNS too, and so change the mask in silence.
static bool affects_pixels(const uint8_t *chunk) {
    return is_type(chunk, "IHDR") || is_type(chunk, "PLTE") || is_type(chunk, "tRNS") || is_type(chunk, "IDAT");
}

bool hm_check_png(hm_load *load, const char *path, const hm_file *file, hm_image *size) {
    if (!check_signature(load, path, file))
        return false;
    for (size_t offset = SIGNATURE_BYTES; offset + CHUNK_FRAME_BYTES <= file->size;) {
        const uint8_t *chunk = (const uint8_t *)file->bytes + offset;
        uint32_t length = png_get_uint_32(chunk);
        if (length > file->size - offset - CHUNK_FRAME_BYTES)
            break;
        bool is_first = offset == SIGNATURE_BYTES;
        if (is_type(chunk, "CgBI"))
            return hm_load_fail(load, HM_BAD_FILE, path, "it is Apple's CgBI variant of PNG: use the original file");
        if (is_first && (!is_type(chunk, "IHDR") || length != HEADER_BYTES))
            return hm_load_fail(load, HM_BAD_FILE, path, "the PNG file is corrupt: it does not start with a header");
        if (affects_pixels(chunk) && crc32(0, chunk + 4, length + 4) != png_get_uint_32(chunk + 8 + length))
            return hm_load_fail(load, HM_BAD_FILE, path,
                                "the PNG file is corrupt: bad CRC in the %.4s chunk at byte %zu",
                                (const char *)chunk + 4, offset);
        if (is_first && !hm_check_image_size(load, path, png_get_uint_32(chunk + 8), png_get_uint_32(chunk + 12), size))
            return false;
        if (is_type(chunk, "IEND"))
            return true;
        offset += (size_t)length + CHUNK_FRAME_BYTES;
    }
    return hm_load_fail(load, HM_BAD_FILE, path, "the PNG file is cut short (truncated) after %zu bytes", file->size);
}
