#include "mask/mask.h"
#include "mask/pixels.h"

#include <string.h>

#include "simd/kernel_begin.h"

/// A def in terms of a pixel's bytes, read as one 32-bit number in the machine's own order.
typedef struct pixel_rule {
    uint32_t color_bits, key; ///< With no color key, the key has a bit that color_bits lacks.
    int alpha_shift;
    uint8_t min_alpha;
} pixel_rule;

static uint32_t byte_at(int place, uint32_t value) {
    uint8_t bytes[4] = {0};
    bytes[place] = (uint8_t)value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

static pixel_rule rule_for(hm_format format, const hm_mask_def *def) {
    hm_channels at = hm_channels_of(format);
    pixel_rule rule = {.key = 1, .min_alpha = (uint8_t)def->min_alpha};
    if (at.alpha >= 0)
        rule.alpha_shift = hm_lowest_bit(byte_at(at.alpha, 1));
    if (def->use_color_key) {
        rule.color_bits = byte_at(at.red, 0xff) | byte_at(at.green, 0xff) | byte_at(at.blue, 0xff);
        rule.key = byte_at(at.red, def->color_key >> 16) | byte_at(at.green, def->color_key >> 8) |
                   byte_at(at.blue, def->color_key);
    }
    return rule;
}

HM_INLINE uint64_t read_four_channels(const uint8_t *pixels, int count, pixel_rule rule) {
    uint64_t empty = 0;
    for (int x = 0; x < count; x += HM_FLOAT_LANES) {
        hm_ints pixel = hm_i_load(pixels + (ptrdiff_t)x * 4);
        hm_ints alpha = hm_i_and(hm_i_right(pixel, rule.alpha_shift), hm_i_all(0xff));
        unsigned is_clear = hm_flag_bits(hm_i_less(alpha, hm_i_all(rule.min_alpha)));
        unsigned is_key = hm_flag_bits(hm_i_equal(hm_i_and(pixel, hm_i_all(rule.color_bits)), hm_i_all(rule.key)));
        empty |= (uint64_t)(is_clear | is_key) << x;
    }
    return ~empty;
}

HM_INLINE uint64_t read_three_channels(const uint8_t *pixels, int count, pixel_rule rule) {
    uint64_t empty = 0;
    for (int x = 0; rule.color_bits && x < count; x++) {
        uint32_t pixel = 0;
        memcpy(&pixel, pixels + (ptrdiff_t)x * 3, 3);
        empty |= (uint64_t)(pixel == rule.key) << x;
    }
    return ~empty;
}

HM_INLINE uint64_t read_alpha(const uint8_t *pixels, int count, pixel_rule rule) {
    uint64_t solid = 0;
    for (int x = 0; x < count; x += HM_BYTE_LANES)
        solid |= hm_bytes_at_least(pixels + x, rule.min_alpha) << x;
    return solid;
}

HM_INLINE uint64_t read_pixels(const uint8_t *pixels, int count, int pixel_bytes, pixel_rule rule) {
    return pixel_bytes == 4   ? read_four_channels(pixels, count, rule)
           : pixel_bytes == 1 ? read_alpha(pixels, count, rule)
                              : read_three_channels(pixels, count, rule);
}

/// A row's last count pixels, without reading outside the row.
HM_INLINE uint64_t read_row_end(const uint8_t *row, int width, int count, int pixel_bytes, pixel_rule rule) {
    int lanes = pixel_bytes == 1 ? HM_BYTE_LANES : HM_FLOAT_LANES, whole = (count + lanes - 1) / lanes * lanes;
    if (whole <= width) {
        uint64_t bits = read_pixels(row + (ptrdiff_t)(width - whole) * pixel_bytes, whole, pixel_bytes, rule);
        return bits >> (whole - count) & hm_bit_span(0, count);
    }
    uint8_t padded[4 * HM_STRIP_WIDTH] = {0};
    memcpy(padded, row, (size_t)count * (size_t)pixel_bytes);
    return read_pixels(padded, whole, pixel_bytes, rule) & hm_bit_span(0, count);
}

HM_INLINE void read_image(const hm_image *image, int pixel_bytes, pixel_rule rule, hm_mask *mask) {
    int whole_strips = image->width / HM_STRIP_WIDTH, rest = image->width % HM_STRIP_WIDTH;
    // Eight rows at a time fill a cache line of each strip.
    for (int top = 0; top < image->height; top += HM_BLOCK_SIDE) {
        int bottom = hm_min_int(top + HM_BLOCK_SIDE, image->height);
        for (int strip = 0; strip < whole_strips; strip++) {
            const uint8_t *column = (const uint8_t *)image->pixels + (ptrdiff_t)strip * HM_STRIP_WIDTH * pixel_bytes;
            for (int y = top; y < bottom; y++)
                hm_stored_strip(mask, strip)[y] = read_pixels(column + y * image->stride, 64, pixel_bytes, rule);
        }
        for (int y = top; rest && y < bottom; y++) {
            const uint8_t *row = (const uint8_t *)image->pixels + y * image->stride;
            hm_stored_strip(mask, whole_strips)[y] = read_row_end(row, image->width, rest, pixel_bytes, rule);
        }
    }
}

void HM_KERNEL(hm_threshold_image)(const hm_image *image, const hm_mask_def *def, hm_mask *mask) {
    pixel_rule rule = rule_for(image->format, def);
    if (image->format == HM_ALPHA8)
        read_image(image, 1, rule, mask);
    else if (image->format == HM_RGB8)
        read_image(image, 3, rule, mask);
    else
        read_image(image, 4, rule, mask);
}

#include "simd/kernel_end.h"
