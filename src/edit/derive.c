// Masks that rearrange another's texels: cropped, flipped, scaled and overlapped.
#include "base/error.h"
#include "edit/blit.h"
#include "edit/flip.h"

hm_mask *hm_mask_create_cropped(const hm_mask *mask, hm_texel_rect area, const hm_mask_def *def, hm_error *error) {
    hm_mask *result = hm_mask_allocate(area.width, area.height, def, error);
    hm_span from = hm_rect_clip(area, hm_solid_span(mask));
    if (result && !hm_span_is_empty(from))
        HM_DISPATCH(hm_blit)(result, mask, from, -area.x, -area.y);
    return hm_finish_mask(result);
}

hm_mask *hm_mask_create_flipped(const hm_mask *mask, hm_flip flip, const hm_mask_def *def, hm_error *error) {
    if (!hm_flip_is_valid(flip)) {
        hm_fail(error, HM_INVALID_ARGUMENT, "%d is not an hm_flip", (int)flip);
        return NULL;
    }
    hm_span whole = mask ? hm_flip_span(mask, hm_whole_span(mask), flip) : (hm_span){0};
    hm_mask *result = hm_mask_allocate(whole.right, whole.bottom, def, error);
    if (result && mask)
        hm_draw_flipped(result, mask, flip, 0, 0);
    return hm_finish_mask(result);
}

/// The source texel under the center of a texel of the result.
HM_INLINE int under_center(int index, int source_side, int side) {
    return (int)(((int64_t)2 * index + 1) * source_side / ((int64_t)2 * side));
}

/// The first texel of the result whose center is at or past a source texel's near edge.
HM_INLINE int first_past(int source_index, int source_side, int side) {
    return (int)(((int64_t)2 * source_index * side + source_side - 1) / ((int64_t)2 * source_side));
}

/// Scales columns first to last of a row into the word that starts at left. Each edge in it flips all that follows.
static uint64_t scale_word(const hm_mask *mask, int first, int last, int y, int left, int width) {
    uint64_t word = hm_mask_is_solid(mask, first, y) ? UINT64_MAX : 0;
    for (int x = first; x < last; x += HM_STRIP_WIDTH - 1) {
        uint64_t bits = hm_mask_read_word(mask, x, y);
        uint64_t edges = (bits ^ bits >> 1) & hm_bit_span(0, hm_min_int(last - x, HM_STRIP_WIDTH - 1));
        for (; edges; edges &= edges - 1)
            word ^= UINT64_MAX << (first_past(x + hm_lowest_bit(edges) + 1, mask->width, width) - left);
    }
    return word;
}

hm_mask *hm_mask_create_scaled(const hm_mask *mask, int width, int height, const hm_mask_def *def, hm_error *error) {
    hm_mask *result = hm_mask_allocate(width, height, def, error);
    for (int left = 0; result && hm_mask_count(mask) && left < width; left += HM_STRIP_WIDTH) {
        int count = hm_min_int(width - left, HM_STRIP_WIDTH);
        int first = under_center(left, mask->width, width), last = under_center(left + count - 1, mask->width, width);
        uint64_t *words = hm_mask_strip(result, left / HM_STRIP_WIDTH);
        for (int y = 0, above = -1; y < height; y++) {
            int row = under_center(y, mask->height, height);
            words[y] =
                row == above ? words[y - 1] : scale_word(mask, first, last, row, left, width) & hm_bit_span(0, count);
            above = row;
        }
    }
    return hm_finish_mask(result);
}

hm_mask *hm_mask_create_overlap(const hm_mask *a, const hm_mask *b, int dx, int dy, const hm_mask_def *def,
                                hm_error *error) {
    hm_mask *result = hm_mask_allocate(hm_mask_width(a), hm_mask_height(a), def, error);
    hm_span area = hm_span_clip(hm_solid_span(b), dx, dy, hm_solid_span(a));
    if (!result || hm_span_is_empty(area))
        return result;
    HM_DISPATCH(hm_write_shared)(result, a, area, b, dx, dy);
    hm_mask_refresh(result, hm_rect_of_span(area));
    return result;
}

bool hm_mask_overlap_texel(const hm_mask *a, const hm_mask *b, int dx, int dy, hm_texel *texel) {
    hm_span area = hm_span_clip(hm_solid_span(b), dx, dy, hm_solid_span(a));
    hm_texel unwanted;
    return !hm_span_is_empty(area) && HM_DISPATCH(hm_find_shared_texel)(a, area, b, dx, dy, texel ? texel : &unwanted);
}
