// WebP files (RFC 9649). The container is walked here, because libwebpdemux searches for each frame from the first.
#include "io/image/patches.h"

#if HM_HAS_LIBWEBP
#include <string.h>
#include <webp/decode.h>

enum { RIFF_BYTES = 12, CHUNK_HEADER_BYTES = 8, VP8X_BYTES = 10, ANIM_BYTES = 6, ANMF_BYTES = 16 };
enum { VP8X_IS_ANIMATED = 2, ANMF_DISPOSES = 1, ANMF_REPLACES = 2 };

static uint32_t read_24(const uint8_t *bytes) { return (uint32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16); }
static uint32_t read_32(const uint8_t *bytes) { return read_24(bytes) | (uint32_t)bytes[3] << 24; }

static const uint8_t *bytes_at(const hm_patch_list *list, size_t offset) {
    return (const uint8_t *)list->file->bytes + offset;
}

static bool fail(const hm_patch_list *list, size_t offset, const char *cause) {
    return hm_load_fail(list->load, HM_BAD_FILE, list->path, "the WebP file is corrupt at byte %zu: %s", offset, cause);
}

/// Takes what a call of libwebp returned.
static bool check(const hm_patch_list *list, const hm_patch *patch, VP8StatusCode status) {
    if (status == VP8_STATUS_OUT_OF_MEMORY)
        return hm_load_fail(list->load, HM_OUT_OF_MEMORY, list->path, "libwebp ran out of memory");
    return status == VP8_STATUS_OK || fail(list, patch->offset, "a frame cannot be decoded");
}

static bool decode_patch(const hm_patch_list *list, const hm_patch *patch, uint8_t *pixels) {
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        return hm_load_fail(list->load, HM_BAD_FILE, list->path, "libwebp is not the version that was built against");
    int stride = patch->area.width * HM_RGBA_BYTES;
    size_t size = (size_t)stride * patch->area.height;
    // libwebp takes as much again from the C library, for a lossless frame.
    if (!hm_load_has_room(list->load, size))
        return false;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = true;
    uint8_t sample[HM_RGBA_BYTES];
    if (pixels) {
        config.output.u.RGBA = (WebPRGBABuffer){.stride = stride, .size = size};
        config.output.u.RGBA.rgba = pixels;
    } else {
        config.output.u.RGBA = (WebPRGBABuffer){sample, sizeof sample, sizeof sample};
        config.options.use_scaling = true;
        config.options.scaled_width = config.options.scaled_height = 1;
    }
    return check(list, patch, WebPDecode(bytes_at(list, patch->offset), patch->size, &config));
}

/// Sets a patch's size to that of its bitstream.
static bool measure(const hm_patch_list *list, hm_patch *patch) {
    WebPBitstreamFeatures features;
    if (!check(list, patch, WebPGetFeatures(bytes_at(list, patch->offset), patch->size, &features)))
        return false;
    patch->area.width = features.width;
    patch->area.height = features.height;
    return true;
}

/// offset and size are those of an ANMF chunk's payload.
static bool list_patch(hm_patch_list *list, size_t offset, size_t size) {
    const uint8_t *header = bytes_at(list, offset);
    if (size < ANMF_BYTES)
        return fail(list, offset, "a frame has no header");
    hm_patch patch = {.area = {2 * (int)read_24(header), 2 * (int)read_24(header + 3), 0, 0},
                      .offset = offset + ANMF_BYTES,
                      .size = size - ANMF_BYTES,
                      .disposal = header[15] & ANMF_DISPOSES ? HM_DISPOSE_TO_CLEAR : HM_DISPOSE_NONE,
                      .blends = !(header[15] & ANMF_REPLACES),
                      .duration = read_24(header + 12) / 1000.0};
    if (!measure(list, &patch))
        return false;
    if (patch.area.x + patch.area.width > list->canvas.width || patch.area.y + patch.area.height > list->canvas.height)
        return fail(list, offset, "a frame runs off the canvas");
    return hm_add_patch(list, &patch);
}

static bool list_animation(hm_patch_list *list, const uint8_t *vp8x, size_t end) {
    hm_check_image_size(list->load, list->path, read_24(vp8x + 4) + 1, read_24(vp8x + 7) + 1, &list->canvas);
    for (size_t offset = RIFF_BYTES; offset < end && hm_load_is_ok(list->load);) {
        const uint8_t *chunk = bytes_at(list, offset);
        if (end - offset < CHUNK_HEADER_BYTES || read_32(chunk + 4) > end - offset - CHUNK_HEADER_BYTES)
            return fail(list, offset, "a chunk runs past the end");
        size_t size = read_32(chunk + 4);
        offset += CHUNK_HEADER_BYTES;
        if (memcmp(chunk, "ANMF", 4) == 0)
            list_patch(list, offset, size);
        else if (memcmp(chunk, "ANIM", 4) == 0 && size >= ANIM_BYTES)
            list->repeat = (int)(read_32(bytes_at(list, offset + 2)) >> 16);
        offset += size + size % 2;
    }
    if (!list->patches.count)
        hm_load_fail(list->load, HM_BAD_FILE, list->path, "the WebP file has no frames");
    return hm_load_is_ok(list->load);
}

bool hm_list_webp_patches(hm_patch_list *list) {
    uint32_t riff_size = read_32(bytes_at(list, 4));
    if (riff_size > list->file->size - CHUNK_HEADER_BYTES)
        return hm_load_fail(list->load, HM_BAD_FILE, list->path,
                            "the WebP file is cut short (truncated) after %zu bytes", list->file->size);
    size_t end = (size_t)riff_size + CHUNK_HEADER_BYTES;
    list->decode = decode_patch;
    list->repeat = 1;
    const uint8_t *first = bytes_at(list, RIFF_BYTES);
    if (end >= RIFF_BYTES + CHUNK_HEADER_BYTES + VP8X_BYTES && memcmp(first, "VP8X", 4) == 0 &&
        first[CHUNK_HEADER_BYTES] & VP8X_IS_ANIMATED)
        return list_animation(list, first + CHUNK_HEADER_BYTES, end);
    hm_patch whole = {.size = end};
    return measure(list, &whole) &&
           hm_check_image_size(list->load, list->path, whole.area.width, whole.area.height, &list->canvas) &&
           hm_add_patch(list, &whole);
}
#else
bool hm_list_webp_patches(hm_patch_list *list) {
    return hm_load_fail(list->load, HM_BAD_FILE, list->path,
                        "it is a WebP image, but hitmask-io was built without libwebp");
}
#endif
