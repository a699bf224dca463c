#include "buffer/image.h"
#include "mask/pixels.h"

#include <string.h>

#include "simd/kernel_begin.h"

/// How far right to shift a pixel, read as one number in the machine's own order, for the byte at a place.
static int shift_for(int place) {
    static const uint8_t SHIFTS[HM_CHANNEL_COUNT] = {0, 8, 16, 24};
    uint32_t number;
    memcpy(&number, SHIFTS, sizeof number);
    return (int)(number >> 8 * place & 0xff);
}

/// A bit for each of a strip's pixels: whether one of its channels is under the threshold.
HM_INLINE uint32_t bits_under(const uint8_t *pixels, int shift, int threshold) {
    uint32_t bits = 0;
    HM_EACH_VECTOR (x, HM_PLANE_STRIP_WIDTH) {
        hm_ints value =
            hm_i_and(hm_i_right(hm_i_load(pixels + (ptrdiff_t)x * HM_CHANNEL_COUNT), shift), hm_i_all(0xff));
        bits |= hm_flag_bits(hm_i_less(value, hm_i_all((uint32_t)threshold))) << x;
    }
    return bits;
}

void HM_KERNEL(hm_threshold_channels)(const hm_image *image, const hm_channel_def *def, hm_buffer *buffer) {
    hm_channels at = hm_channels_of(image->format);
    const int shifts[] = {shift_for(at.red), shift_for(at.green), shift_for(at.blue), shift_for(at.alpha)};
    int channel_count = hm_min_int(buffer->layer_count - def->first_layer, HM_CHANNEL_COUNT);
    int threshold = def->inverted ? 256 - def->min_value : def->min_value;
    uint32_t flip = def->inverted ? 0 : UINT32_MAX;
    uint8_t tail[HM_PLANE_STRIP_WIDTH * HM_CHANNEL_COUNT] = {0};
    for (int row = 0; row < image->height; row++) {
        for (int left = 0; left < image->width; left += HM_PLANE_STRIP_WIDTH) {
            const uint8_t *pixels = (const uint8_t *)image->pixels + row * image->stride + left * HM_CHANNEL_COUNT;
            if (image->width - left < HM_PLANE_STRIP_WIDTH)
                pixels = memcpy(tail, pixels, (size_t)(image->width - left) * HM_CHANNEL_COUNT);
            uint32_t inside = hm_strip_bits(left, left, image->width);
            uint32_t *word = hm_plane_word(buffer, def->first_layer, left, row);
            for (int i = 0; i < channel_count; i++)
                word[i * buffer->plane_words] = (bits_under(pixels, shifts[i], threshold) ^ flip) & inside;
        }
    }
}

#include "simd/kernel_end.h"
