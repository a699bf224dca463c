// Decoding with libpng's low-level reader, which applies no gamma.
#include "base/bits.h"
#include "io/image/png_codec.h"
#include "io/shared/png_chunks.h"

#include <string.h>
#include <zlib.h>

enum { SIGNATURE_BYTES = 8, HEADER_BYTES = 13, CHUNK_FRAME_BYTES = 12, SPARE_ROW_BYTES = 1 << 17 };

typedef struct decoder {
    hm_load *load;
    const char *path;
    const hm_file *file;
    size_t offset;
    size_t row_limit; ///< The offset by which the current row must be complete.
    hm_picture_request request;
    hm_picture *picture;
    uint8_t *rows; ///< The whole image, or one band of it. NULL for a trial, which stores nothing.
    bool is_whole;
} decoder;

bool hm_is_png(const hm_file *file) { return file->size >= 4 && memcmp(file->bytes, "\x89PNG", 4) == 0; }

static bool is_type(const uint8_t *chunk, const char *type) { return memcmp(chunk + 4, type, 4) == 0; }

/// Damaged metadata does no harm. libpng would drop a damaged tRNS too, and so change the mask in silence.
static bool affects_pixels(const uint8_t *chunk) {
    return is_type(chunk, "IHDR") || is_type(chunk, "PLTE") || is_type(chunk, "tRNS") || is_type(chunk, "IDAT");
}

/// Checks all that needs no memory: the signature, the chunks, their checksums and the size.
static bool check_file(hm_load *load, const char *path, const hm_file *file, hm_image *size) {
    if (png_sig_cmp(file->bytes, 0, file->size) != 0)
        return hm_load_fail(load, HM_BAD_FILE, path, "%s",
                            hm_is_png(file) ? "the PNG signature is corrupt, as by a transfer in text mode"
                                            : "it is not a PNG file");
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

static void *allocate(png_structp png, png_alloc_size_t size) { return hm_load_scratch(png_get_mem_ptr(png), size); }
static void release(png_structp png, void *memory) { hm_load_release(png_get_mem_ptr(png), memory); }

static void on_error(png_structp png, const char *message) {
    decoder *state = png_get_error_ptr(png);
    hm_load_fail(state->load, HM_BAD_FILE, state->path, "the PNG file is corrupt: %s", message);
    png_longjmp(png, 1);
}

void hm_ignore_png_warning(png_structp png, const char *message) {
    (void)png;
    (void)message;
}

static void read_bytes(png_structp png, png_bytep bytes, size_t size) {
    decoder *state = png_get_io_ptr(png);
    if (size > state->file->size - state->offset)
        png_error(png, "it ends early");
    if (state->offset > state->row_limit)
        png_error(png, "it has far more compressed data than its pixels need");
    memcpy(bytes, (const uint8_t *)state->file->bytes + state->offset, size);
    state->offset += size;
}

static void read_pass(decoder *state, png_structp png, int pass, int pass_count) {
    const hm_image *image = &state->picture->image;
    for (int top = 0; top < image->height && hm_load_is_ok(state->load); top += HM_BAND_ROWS) {
        int height = hm_min_int(HM_BAND_ROWS, image->height - top);
        uint8_t *band = state->is_whole ? state->rows + top * image->stride : state->rows;
        for (int y = 0; y < height; y++) {
            // After the last row libpng inflates all that is left, which a bomb makes a thousand times its size.
            state->row_limit = state->offset + 3 * (size_t)image->stride + SPARE_ROW_BYTES;
            png_read_row(png, band ? band + y * image->stride : NULL, NULL);
        }
        if (!band)
            continue;
        if (pass == pass_count - 1)
            hm_threshold_rows(state->load, state->request, state->picture, band, top, height);
        hm_load_report_progress(state->load, state->path, (pass + (double)(top + height) / image->height) / pass_count);
    }
}

static void read_image(decoder *state, png_structp png, png_infop info) {
    png_set_read_fn(png, state, read_bytes);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    if (state->rows) {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    }
    int pass_count = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < pass_count; pass++)
        read_pass(state, png, pass, pass_count);
}

static void read_guarded(decoder *state, png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png)) == 0)
        read_image(state, png, info);
}

static bool decode(decoder *state) {
    state->offset = 0;
    state->row_limit = SIZE_MAX;
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, state, on_error, hm_ignore_png_warning,
                                               state->load, allocate, release);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (info)
        read_guarded(state, png, info);
    else
        hm_load_fail(state->load, HM_OUT_OF_MEMORY, state->path, "libpng could not start");
    png_destroy_read_struct(&png, &info, NULL);
    return hm_load_is_ok(state->load);
}

bool hm_read_png(hm_load *load, const char *path, const hm_file *file, hm_picture_request request,
                 hm_picture *picture) {
    enum { INTERLACE_OFFSET = 28 };
    *picture = (hm_picture){0};
    hm_image *image = &picture->image;
    if (!check_file(load, path, file, image))
        return false;
    decoder state = {.load = load, .path = path, .file = file, .request = request, .picture = picture};
    bool is_whole = request.wants_pixels || ((const uint8_t *)file->bytes)[INTERLACE_OFFSET];
    uint64_t row_bytes = (uint64_t)image->stride * (is_whole ? image->height : hm_min_int(image->height, HM_BAND_ROWS));
    uint64_t bit_bytes = request.wants_bits ? (uint64_t)hm_packed_row_bytes(image->width) * image->height : 0;
    uint64_t bytes = row_bytes + bit_bytes;
    if (!hm_load_has_room(load, bytes) || (hm_needs_trial(file, bytes) && !decode(&state)))
        return false;
    state.is_whole = is_whole;
    state.rows = request.wants_pixels ? hm_load_keep(load, row_bytes) : hm_load_scratch(load, row_bytes);
    picture->bits = request.wants_bits ? hm_load_scratch(load, bit_bytes) : NULL;
    if (!hm_load_is_ok(load) || !decode(&state))
        return false;
    if (request.wants_pixels)
        image->pixels = state.rows;
    else
        hm_load_release(load, state.rows);
    if (hm_is_apng(file->bytes, file->size))
        HM_LOAD_WARN(load, path, HM_APNG_WARNING);
    return hm_load_is_ok(load);
}
