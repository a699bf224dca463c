// Between masks and colors: a mask from a range of colors, and a mask as pixels.
#include "base/error.h"
#include "edit/span.h"
#include "mask/pixels.h"

#include <hitmask/derive.h>

#include <stdlib.h>
#include <string.h>

/// Where the colors of a checked picture are.
typedef struct color_reader {
    const uint8_t *pixels;
    ptrdiff_t stride;
    int pixel_bytes;
    int places[3]; ///< Of red, green and blue.
} color_reader;

static hm_status make_reader(const hm_image *image, color_reader *reader, hm_error *error) {
    hm_status status = hm_check_image(image, &reader->stride, error);
    if (status != HM_OK)
        return status;
    if (image->format == HM_ALPHA8)
        return hm_fail(error, HM_INVALID_ARGUMENT, "HM_ALPHA8 has no colors for a range to match");
    hm_channels at = hm_channels_of(image->format);
    *reader =
        (color_reader){image->pixels, reader->stride, hm_bytes_per_pixel(image->format), {at.red, at.green, at.blue}};
    return HM_OK;
}

HM_INLINE int channel_of(uint32_t color, int channel) { return (int)(color >> (16 - 8 * channel) & 0xff); }

static hm_status check_range(const hm_image *image, const hm_color_range *range, color_reader *baseline,
                             hm_error *error) {
    if (!range)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the color range is NULL");
    for (int channel = 0; channel < 3; channel++)
        if ((range->low | range->high) > 0xffffff || channel_of(range->low, channel) > channel_of(range->high, channel))
            return hm_fail(error, HM_INVALID_ARGUMENT, "0x%06lx to 0x%06lx is not a range of 0xRRGGBB in each channel",
                           (unsigned long)range->low, (unsigned long)range->high);
    const hm_image *other = range->baseline;
    if (other && (other->width != image->width || other->height != image->height))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the baseline is %d x %d, and the image %d x %d", other->width,
                       other->height, image->width, image->height);
    return other ? make_reader(other, baseline, error) : HM_OK;
}

HM_INLINE const uint8_t *pixel_at(const color_reader *reader, int x, int y) {
    return reader->pixels + y * reader->stride + (ptrdiff_t)x * reader->pixel_bytes;
}

/// For each channel, 1 for the values that are in range.
typedef struct range_table {
    uint8_t passes[3][256];
} range_table;

/// Which of the pixels from left up to right in a row are in range, from bit 0. baseline may be NULL.
HM_INLINE uint64_t find_in_range(const color_reader *image, const color_reader *baseline, const range_table *table,
                                 int left, int right, int y) {
    uint64_t bits = 0;
    HM_UNROLL
    for (int x = right - 1; x >= left; x--) {
        uint64_t passes = 1;
        HM_UNROLL
        for (int channel = 0; channel < 3; channel++) {
            int value = pixel_at(image, x, y)[image->places[channel]];
            value = baseline ? abs(value - pixel_at(baseline, x, y)[baseline->places[channel]]) : value;
            passes &= table->passes[channel][value];
        }
        bits = 2 * bits + passes;
    }
    return bits;
}

hm_mask *hm_mask_create_from_colors(const hm_image *image, const hm_color_range *range, const hm_mask_def *def,
                                    hm_error *error) {
    color_reader reader = {0}, baseline = {0};
    if (make_reader(image, &reader, error) != HM_OK || check_range(image, range, &baseline, error) != HM_OK)
        return NULL;
    hm_mask *mask = hm_mask_create(image, def, error);
    range_table table = {0};
    for (int channel = 0; channel < 3; channel++) {
        int low = channel_of(range->low, channel), count = channel_of(range->high, channel) + 1 - low;
        memset(table.passes[channel] + low, 1, (size_t)count);
    }
    for (int y = 0; mask && y < mask->height; y++) {
        for (int x = 0; x < mask->width; x += HM_STRIP_WIDTH) {
            int right = hm_min_int(x + HM_STRIP_WIDTH, mask->width);
            hm_mask_strip(mask, x / HM_STRIP_WIDTH)[y] &= range->baseline
                                                              ? find_in_range(&reader, &baseline, &table, x, right, y)
                                                              : find_in_range(&reader, NULL, &table, x, right, y);
        }
    }
    return hm_finish_mask(mask);
}

hm_pixels_def hm_default_pixels_def(void) { return (hm_pixels_def){.format = HM_RGBA8, .solid_color = 0xffffffff}; }

/// Writes one color to the pixels of the solid texels in area, or to those of the empty ones.
HM_INLINE void write_runs(const hm_mask *mask, hm_span area, bool solid, const uint8_t color[4], int pixel_bytes,
                          uint8_t *pixels, ptrdiff_t stride) {
    uint8_t pixel[4];
    memcpy(pixel, color, sizeof pixel);
    for (int y = area.top; y < area.bottom; y++) {
        for (int strip = area.left / HM_STRIP_WIDTH; strip * HM_STRIP_WIDTH < area.right; strip++) {
            uint8_t *row = pixels + y * stride + (ptrdiff_t)strip * HM_STRIP_WIDTH * pixel_bytes;
            uint64_t bits = hm_mask_strip(mask, strip)[y] ^ (solid ? 0 : UINT64_MAX);
            bits &= hm_strip_columns(strip, area.left, area.right);
            for (uint64_t lasts = bits & ~(bits >> 1), starts = bits & ~(bits << 1); starts;) {
                for (int x = hm_lowest_bit(starts), last = hm_lowest_bit(lasts); x <= last; x++)
                    memcpy(row + (ptrdiff_t)x * pixel_bytes, pixel, (size_t)pixel_bytes);
                starts &= starts - 1, lasts &= lasts - 1;
            }
        }
    }
}

static void write_color(const hm_mask *mask, hm_span area, bool solid, uint32_t color, hm_format format,
                        uint8_t *pixels, ptrdiff_t stride) {
    hm_channels at = hm_channels_of(format);
    const int places[] = {at.alpha, at.blue, at.green, at.red};
    uint8_t pixel[4] = {0};
    for (int channel = 0; channel < 4; channel++)
        if (places[channel] >= 0)
            pixel[places[channel]] = (uint8_t)(color >> 8 * channel);
    if (format == HM_ALPHA8)
        write_runs(mask, area, solid, pixel, 1, pixels, stride);
    else if (format == HM_RGB8)
        write_runs(mask, area, solid, pixel, 3, pixels, stride);
    else
        write_runs(mask, area, solid, pixel, 4, pixels, stride);
}

hm_status hm_mask_to_pixels(const hm_mask *mask, const hm_pixels_def *def, void *pixels, ptrdiff_t stride) {
    hm_pixels_def settings = def ? *def : hm_default_pixels_def();
    hm_span area = hm_whole_span(mask);
    hm_status status =
        hm_check_image(&(hm_image){pixels, area.right, area.bottom, stride, settings.format}, &stride, NULL);
    area = settings.area ? hm_rect_clip(*settings.area, area) : area;
    if (status != HM_OK || hm_span_is_empty(area))
        return status;
    if (!settings.skip_solid)
        write_color(mask, area, true, settings.solid_color, settings.format, pixels, stride);
    if (!settings.skip_empty)
        write_color(mask, area, false, settings.empty_color, settings.format, pixels, stride);
    return HM_OK;
}
