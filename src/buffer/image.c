// A buffer's layers to and from the channels of an image.
#include "buffer/image.h"

#include "base/error.h"
#include "mask/pixels.h"

hm_channel_def hm_default_channel_def(void) { return (hm_channel_def){.min_value = 128}; }

/// On success the image's stride is no longer 0.
static hm_status check_channels(const hm_buffer *buffer, const hm_channel_def *def, hm_image *image, hm_error *error) {
    if (!buffer)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the buffer is NULL");
    if (!hm_has_layer(buffer, def->first_layer))
        return hm_fail(error, HM_INVALID_ARGUMENT, "first_layer is %d, but the buffer's layers are 0 to %d",
                       def->first_layer, buffer->layer_count - 1);
    if (def->min_value < 1 || def->min_value > 255)
        return hm_fail(error, HM_INVALID_ARGUMENT, "min_value is %d, but must be from 1 to 255", def->min_value);
    ptrdiff_t stride = 0;
    hm_status status = hm_check_image(image, &stride, error);
    if (status != HM_OK)
        return status;
    if (hm_bytes_per_pixel(image->format) != HM_CHANNEL_COUNT)
        return hm_fail(error, HM_INVALID_ARGUMENT, "a buffer's image needs a format with four channels");
    if (image->width != buffer->columns || image->height != buffer->rows)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the image is %d x %d, but the buffer has %d x %d cells",
                       image->width, image->height, buffer->columns, buffer->rows);
    image->stride = stride;
    return HM_OK;
}

hm_status hm_buffer_from_image(hm_buffer *buffer, const hm_image *image, const hm_channel_def *def, hm_error *error) {
    if (!image)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the image is NULL");
    hm_channel_def channels = def ? *def : hm_default_channel_def();
    hm_image checked = *image;
    hm_status status = check_channels(buffer, &channels, &checked, error);
    if (status == HM_OK)
        HM_DISPATCH(hm_threshold_channels)(&checked, &channels, buffer);
    return status;
}

hm_status hm_buffer_to_image(const hm_buffer *buffer, const hm_channel_def *def, void *pixels, ptrdiff_t stride,
                             hm_error *error) {
    hm_channel_def channels = def ? *def : hm_default_channel_def();
    hm_image image = {pixels, hm_buffer_column_count(buffer), hm_buffer_row_count(buffer), stride, HM_RGBA8};
    hm_status status = check_channels(buffer, &channels, &image, error);
    for (int row = 0; status == HM_OK && row < image.height; row++) {
        for (int i = 0; i < HM_CHANNEL_COUNT; i++) {
            uint8_t *values = (uint8_t *)pixels + row * image.stride + i;
            int layer = channels.first_layer + i;
            for (int column = 0; column < image.width; column++) {
                bool is_set = hm_has_layer(buffer, layer) && hm_cell_is_set(buffer, layer, column, row);
                values[column * HM_CHANNEL_COUNT] = is_set != channels.inverted ? 255 : 0;
            }
        }
    }
    return status;
}
