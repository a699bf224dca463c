#include "io/image/picture.h"

bool hm_check_image_size(hm_load *load, const char *path, unsigned long width, unsigned long height, hm_image *image) {
    if (width > HM_MAX_MASK_SIDE || height > HM_MAX_MASK_SIDE)
        return hm_load_fail(load, HM_OVER_LIMIT, path, "it is too large: %lu x %lu pixels, over the limit of %d a side",
                            width, height, HM_MAX_MASK_SIDE);
    *image = (hm_image){NULL, (int)width, (int)height, (ptrdiff_t)width * HM_RGBA_BYTES, HM_RGBA8};
    return (int64_t)image->width * image->height <= load->def.max_pixels ||
           hm_load_fail(load, HM_OVER_LIMIT, path,
                        "it is too large: %lu x %lu pixels, over the limit of %lld (max_pixels)", width, height,
                        (long long)load->def.max_pixels);
}

bool hm_check_total_pixels(hm_load *load, int64_t total, const char *what) {
    enum { PIXEL_BUDGET = 4 };
    return (total - 1) / PIXEL_BUDGET < load->def.max_pixels ||
           hm_load_fail(load, HM_OVER_LIMIT, load->path,
                        "its %s have over %d times the limit of %lld pixels (max_pixels)", what, PIXEL_BUDGET,
                        (long long)load->def.max_pixels);
}

bool hm_needs_trial(const hm_file *file, uint64_t decoded_bytes) {
    enum { TRUSTED_BYTES = 1 << 22, TRUSTED_RATIO = 64 };
    return decoded_bytes > TRUSTED_BYTES && decoded_bytes / TRUSTED_RATIO > file->size;
}

static void clear_color(uint8_t *pixels, size_t count, int32_t color) {
    for (uint8_t *pixel = pixels; count--; pixel += HM_RGBA_BYTES)
        if ((pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == color && pixel[3] == UINT8_MAX)
            pixel[3] = 0;
}

void hm_threshold_rows(hm_load *load, hm_picture_request request, hm_picture *picture, uint8_t *pixels, int top,
                       int height) {
    hm_image band = {pixels, picture->image.width, height, 0, HM_RGBA8};
    if (request.transparent_color != HM_NO_COLOR)
        clear_color(pixels, (size_t)band.width * height, request.transparent_color);
    if (request.wants_bits) {
        // The core decides what is solid, so that a file and its pixels give one mask.
        hm_mask_def def = hm_load_mask_def(load);
        hm_error error;
        hm_mask *mask = hm_load_count_mask(load, hm_mask_create(&band, &def, &error), &error);
        hm_mask_to_bits(mask, picture->bits + top * hm_packed_row_bytes(band.width), 0);
        hm_load_drop_mask(load, mask);
    }
}
