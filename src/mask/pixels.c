// Masks from pixels.
#include "mask/pixels.h"

#include "base/error.h"
#include "mask/mask.h"

hm_status hm_check_image(const hm_image *image, ptrdiff_t *stride, hm_error *error) {
    if (!image)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the image is NULL");
    if (image->width < 0 || image->height < 0)
        return hm_fail(error, HM_INVALID_ARGUMENT, "an image cannot be %d x %d", image->width, image->height);
    int pixel_bytes = hm_bytes_per_pixel(image->format);
    if (!pixel_bytes)
        return hm_fail(error, HM_INVALID_ARGUMENT, "%d is not an hm_format", (int)image->format);
    if (!image->pixels && image->width && image->height)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the image's pixels are NULL");
    int64_t row_bytes = (int64_t)image->width * pixel_bytes;
    if (image->stride && image->stride > -row_bytes && image->stride < row_bytes)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the stride is %td, but a row has %lld bytes: give it in bytes",
                       image->stride, (long long)row_bytes);
    *stride = image->stride ? image->stride : (ptrdiff_t)row_bytes;
    return HM_OK;
}

static hm_status check_def(const hm_mask_def *def, hm_format format, hm_error *error) {
    if (def->min_alpha < 0 || def->min_alpha > 255)
        return hm_fail(error, HM_INVALID_ARGUMENT, "min_alpha is %d, not from 0 to 255", def->min_alpha);
    if (def->use_color_key && def->color_key > 0xffffff)
        return hm_fail(error, HM_INVALID_ARGUMENT, "color_key is 0x%lx, not 0xRRGGBB", (unsigned long)def->color_key);
    if (def->use_color_key && format == HM_ALPHA8)
        return hm_fail(error, HM_INVALID_ARGUMENT, "HM_ALPHA8 has no colors for a color key to match");
    return HM_OK;
}

hm_mask *hm_mask_create(const hm_image *image, const hm_mask_def *def, hm_error *error) {
    hm_mask_def settings = def ? *def : hm_default_mask_def();
    ptrdiff_t stride = 0;
    if (hm_check_image(image, &stride, error) != HM_OK || check_def(&settings, image->format, error) != HM_OK)
        return NULL;
    hm_mask *mask = hm_mask_allocate(image->width, image->height, &settings, error);
    if (mask && mask->width && mask->height) {
        hm_image strided = *image;
        strided.stride = stride;
        HM_DISPATCH(hm_threshold_image)(&strided, &settings, mask);
        hm_mask_refresh(mask, (hm_texel_rect){0, 0, mask->width, mask->height});
    }
    return mask;
}
