#include "cli/picture/animation.h"
#include "cli/memory.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { FRAMES_PER_SECOND = 30, COMPRESSION_LEVEL = 4 };

static uint8_t *put_number(uint8_t *at, uint32_t value) {
    for (int shift = 24; shift >= 0; shift -= 8)
        *at++ = (uint8_t)(value >> shift);
    return at;
}

static void write_chunk(const animation *movie, const char *type, const uint8_t *data, size_t size) {
    uint8_t length[4], crc[4];
    put_number(length, (uint32_t)size);
    put_number(crc, (uint32_t)crc32(crc32(0, (const uint8_t *)type, 4), data, (uInt)size));
    fwrite(length, 1, 4, movie->file.stream);
    fwrite(type, 1, 4, movie->file.stream);
    fwrite(data, 1, size, movie->file.stream);
    fwrite(crc, 1, 4, movie->file.stream);
}

void animation_start(animation *movie, const hm_canvas *picture, int frame_count) {
    *movie = (animation){.last_pixels = allocate_zeroed((size_t)picture->height, (size_t)picture->stride)};
    draft_open(&movie->file);
    fputs("\x89PNG\r\n\x1a\n", movie->file.stream);
    uint8_t header[13] = {[8] = 8, [9] = 6}, control[8] = {0}; // 8 bits a sample, RGBA; loop for ever.
    put_number(put_number(header, (uint32_t)picture->width), (uint32_t)picture->height);
    put_number(control, (uint32_t)frame_count);
    write_chunk(movie, "IHDR", header, sizeof header);
    write_chunk(movie, "acTL", control, sizeof control);
}

/// Unfiltered scanlines in which each pixel that has not changed is clear, and so compresses to almost nothing.
static uint8_t *changes_in(const animation *movie, const hm_canvas *picture, size_t size) {
    uint8_t *lines = allocate_zeroed(size, 1), *out = lines, *last = movie->last_pixels;
    const uint8_t *pixel = picture->pixels;
    for (int y = 0; y < picture->height; y++) {
        out++;
        for (int x = 0; x < picture->width; x++, out += 4, last += 4, pixel += 4) {
            if (memcmp(pixel, last, 4) != 0)
                memcpy(out, pixel, 4);
            memcpy(last, pixel, 4);
        }
    }
    return lines;
}

void animation_add(animation *movie, const hm_canvas *picture) {
    bool is_first = movie->sequence == 0;
    uint8_t control[26] = {[21] = 1, [23] = FRAMES_PER_SECOND, [25] = !is_first}; // The delay, then blend over.
    put_number(put_number(put_number(control, movie->sequence++), (uint32_t)picture->width), (uint32_t)picture->height);
    write_chunk(movie, "fcTL", control, sizeof control);

    size_t size = (size_t)picture->height * (size_t)(picture->stride + 1);
    uLongf packed_size = compressBound(size);
    uint8_t *lines = changes_in(movie, picture, size), *data = allocate_zeroed(packed_size + 4, 1);
    uint8_t *packed = is_first ? data : put_number(data, movie->sequence++);
    if (compress2(packed, &packed_size, lines, size, COMPRESSION_LEVEL) != Z_OK)
        checked(NULL);
    write_chunk(movie, is_first ? "IDAT" : "fdAT", data, (size_t)(packed - data) + packed_size);
    free(data);
    free(lines);
}

bool animation_save(animation *movie, const char *path) {
    write_chunk(movie, "IEND", (const uint8_t *)"", 0);
    return draft_save(&movie->file, path);
}

void animation_release(animation *movie) {
    draft_close(&movie->file);
    free(movie->last_pixels);
}
