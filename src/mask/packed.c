// Masks to and from packed rows of bits.
#include "base/error.h"
#include "mask/mask.h"

/// Packed rows put the leftmost texel in a byte's highest bit, and words put it in the lowest.
static uint64_t reverse_each_byte(uint64_t bytes) {
    bytes = (bytes >> 1 & 0x5555555555555555u) | (bytes & 0x5555555555555555u) << 1;
    bytes = (bytes >> 2 & 0x3333333333333333u) | (bytes & 0x3333333333333333u) << 2;
    return (bytes >> 4 & 0x0f0f0f0f0f0f0f0fu) | (bytes & 0x0f0f0f0f0f0f0f0fu) << 4;
}

static hm_status check_rows(const void *bits, int width, int height, ptrdiff_t *stride, hm_error *error) {
    ptrdiff_t row_bytes = (ptrdiff_t)(((int64_t)width + 7) / 8);
    if (!bits && width > 0 && height > 0)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the bits are NULL");
    if (*stride && *stride > -row_bytes && *stride < row_bytes)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the stride is %td, but a row has %td bytes", *stride, row_bytes);
    if (!*stride)
        *stride = row_bytes;
    return HM_OK;
}

hm_mask *hm_mask_create_from_bits(const void *bits, int width, int height, ptrdiff_t stride, const hm_mask_def *def,
                                  hm_error *error) {
    if (check_rows(bits, width, height, &stride, error) != HM_OK)
        return NULL;
    hm_mask *mask = hm_mask_allocate(width, height, def, error);
    if (!mask)
        return NULL;
    for (int top = 0; top < height; top += HM_BLOCK_SIDE) {
        for (int x = 0; x < width; x += HM_STRIP_WIDTH) {
            int texels = hm_min_int(width - x, HM_STRIP_WIDTH);
            for (int y = top; y < hm_min_int(top + HM_BLOCK_SIDE, height); y++) {
                const uint8_t *bytes = (const uint8_t *)bits + y * stride + x / 8;
                uint64_t word = 0;
                for (int bit = 0; bit < texels; bit += 8)
                    word |= (uint64_t)*bytes++ << bit;
                hm_mask_strip(mask, x / HM_STRIP_WIDTH)[y] = reverse_each_byte(word) & hm_bit_span(0, texels);
            }
        }
    }
    hm_mask_refresh(mask, (hm_texel_rect){0, 0, width, height});
    return mask;
}

hm_status hm_mask_to_bits(const hm_mask *mask, void *bits, ptrdiff_t stride) {
    if (!mask)
        return HM_OK;
    hm_status status = check_rows(bits, mask->width, mask->height, &stride, NULL);
    for (int y = 0; status == HM_OK && y < mask->height; y++) {
        for (int x = 0; x < mask->width; x += HM_STRIP_WIDTH) {
            uint8_t *bytes = (uint8_t *)bits + y * stride + x / 8;
            uint64_t word = reverse_each_byte(hm_stored_strip(mask, x / HM_STRIP_WIDTH)[y]);
            for (int bit = 0; bit < hm_min_int(mask->width - x, HM_STRIP_WIDTH); bit += 8)
                *bytes++ = (uint8_t)(word >> bit);
        }
    }
    return status;
}
