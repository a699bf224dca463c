// Measuring the solid area: its center, its long axis and its reach.
#include "edit/measure.h"

#include "base/angle.h"
#include "mask/batch.h"
#include "query/collider.h"

#include <hitmask/derive.h>

/// Those of the numbers from 0 up to end: twice their sum, and six times the sum of their squares.
HM_INLINE int double_sum(int end) { return end * (end - 1); }
HM_INLINE int sixfold_squares(int end) { return end * (end - 1) * (2 * end - 1); }

hm_texel_sums hm_sum_texels(const hm_mask *mask) {
    hm_texel_sums all = {0};
    hm_span solid = hm_live_bounds(mask);
    for (int strip = solid.left / HM_STRIP_WIDTH; strip * HM_STRIP_WIDTH < solid.right; strip++) {
        const uint64_t *words = hm_stored_strip(mask, strip);
        int64_t left = strip * HM_STRIP_WIDTH;
        for (int row = solid.top; row < solid.bottom; row++) {
            int count = 0, sum = 0, squares = 0;
            uint64_t starts = words[row] & ~(words[row] << 1), lasts = words[row] & ~(words[row] >> 1);
            for (; starts; starts &= starts - 1, lasts &= lasts - 1) {
                int first = hm_lowest_bit(starts), end = hm_lowest_bit(lasts) + 1;
                count += end - first;
                sum += double_sum(end) - double_sum(first);
                squares += sixfold_squares(end) - sixfold_squares(first);
            }
            int64_t y = row, x = left * count + sum / 2;
            all.count += count, all.x += x, all.y += y * count;
            all.xx += left * (left * count + sum) + squares / 6, all.xy += x * y, all.yy += y * y * count;
        }
    }
    return all;
}

hm_vec2 hm_mask_centroid(const hm_mask *mask) {
    if (!hm_mask_count(mask))
        return hm_v2(0, 0);
    hm_texel_sums sums = hm_sum_texels(mask);
    return hm_v2((double)sums.x / (double)mask->count + 0.5, (double)sums.y / (double)mask->count + 0.5);
}

/// count times a moment about the centroid, of the axes a and b. Whole texels come off first, which is exact.
static double central_moment(int64_t product, int64_t a_sum, int64_t b_sum, int64_t count) {
    int64_t a = a_sum / count, b = b_sum / count, a_rest = a_sum % count, b_rest = b_sum % count;
    return (double)(product - a * b_sum - b * a_rest) * (double)count - (double)(a_rest * b_rest);
}

double hm_mask_orientation(const hm_mask *mask) {
    if (!hm_mask_count(mask))
        return 0;
    hm_texel_sums sums = hm_sum_texels(mask);
    double xx = central_moment(sums.xx, sums.x, sums.x, mask->count);
    double yy = central_moment(sums.yy, sums.y, sums.y, mask->count);
    double xy = central_moment(sums.xy, sums.x, sums.y, mask->count);
    return xy == 0 ? (yy > xx ? HM_PI / 2 : 0) : hm_atan2(2 * xy, xx - yy) / 2;
}

hm_shape hm_shape_spin_circle(hm_shape shape) {
    hm_collider placed = hm_place(shape, 0, 0, 0);
    return hm_is_solid(&placed) ? hm_shape_circle(hm_exact_reach(&placed)) : (hm_shape){0};
}
