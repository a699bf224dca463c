#include "base/bits.h"
#include "mover/box_list.h"

#include <math.h>

#include "simd/kernel_begin.h"

typedef struct ray_lanes {
    hm_floats x, y, dx, dy, inverse_x, inverse_y, inverse_square;
} ray_lanes;

/// Finite, so that no product with it is a NaN.
HM_INLINE float inverse_of(float value) { return fabsf(value) > 0x1p-60f ? 1 / value : 0x1p60f; }

/// The slab test, and where the ray enters beside a rounded corner, a test of that corner's circle.
HM_INLINE hm_floats entry_times(const hm_box_list *list, int i, const ray_lanes *ray, bool is_rounded) {
    const hm_floats zero = hm_f_all(0), never = hm_f_all(INFINITY);
    hm_floats left = hm_f_sub(hm_f_load(list->left + i), ray->x), right = hm_f_sub(hm_f_load(list->right + i), ray->x);
    hm_floats top = hm_f_sub(hm_f_load(list->top + i), ray->y), bottom = hm_f_sub(hm_f_load(list->bottom + i), ray->y);
    hm_floats a = hm_f_mul(left, ray->inverse_x), b = hm_f_mul(right, ray->inverse_x);
    hm_floats c = hm_f_mul(top, ray->inverse_y), d = hm_f_mul(bottom, ray->inverse_y);
    hm_floats enter = hm_f_max(hm_f_max(hm_f_min(a, b), hm_f_min(c, d)), zero);
    hm_flags meets = hm_f_less(enter, hm_f_min(hm_f_max(a, b), hm_f_max(c, d)));
    if (!is_rounded)
        return hm_f_select(meets, enter, never);
    hm_floats radius = hm_f_load(list->radius + i), square = hm_f_mul(radius, radius);
    hm_floats at_x = hm_f_mul(ray->dx, enter), at_y = hm_f_mul(ray->dy, enter);
    hm_floats to_x = hm_f_sub(hm_f_min(hm_f_max(at_x, hm_f_add(left, radius)), hm_f_sub(right, radius)), at_x);
    hm_floats to_y = hm_f_sub(hm_f_min(hm_f_max(at_y, hm_f_add(top, radius)), hm_f_sub(bottom, radius)), at_y);
    hm_flags is_beside = hm_both(hm_f_less(zero, hm_f_mul(hm_f_abs(hm_f_mul(to_x, to_y)), radius)),
                                 hm_f_less(square, hm_f_add(hm_f_mul(to_x, to_x), hm_f_mul(to_y, to_y))));
    hm_floats ahead = hm_f_mul(hm_f_add(hm_f_mul(to_x, ray->dx), hm_f_mul(to_y, ray->dy)), ray->inverse_square);
    hm_floats aside = hm_f_sub(hm_f_mul(to_x, ray->dy), hm_f_mul(to_y, ray->dx));
    hm_floats chord = hm_f_sub(square, hm_f_mul(hm_f_mul(aside, aside), ray->inverse_square));
    hm_floats half = hm_f_sqrt(hm_f_mul(hm_f_max(chord, zero), ray->inverse_square));
    hm_floats on_circle = hm_f_select(hm_both(hm_f_less(zero, chord), hm_f_less(zero, ahead)),
                                      hm_f_add(enter, hm_f_sub(ahead, half)), never);
    return hm_f_select(meets, hm_f_select(is_beside, on_circle, enter), never);
}

HM_INLINE hm_box_entry first_entry(const hm_box_list *list, const hm_box_range *range, const ray_lanes *ray,
                                   bool is_rounded) {
    float times[HM_MAX_BOXES];
    hm_floats least = hm_f_all(INFINITY);
    for (int i = range->first; i < range->end; i += HM_FLOAT_LANES) {
        hm_floats time = entry_times(list, i, ray, is_rounded);
        hm_f_store(times + i, time);
        least = hm_f_min(least, time);
    }
    if (!hm_flag_bits(hm_f_at_most(least, hm_f_all(1))))
        return (hm_box_entry){-1, 1};
    least = hm_f_least(least);
    for (int i = range->first;; i += 64) {
        uint64_t lanes = 0;
        for (int k = 0, count = hm_min_int(range->end - i, 64); k < count; k += HM_FLOAT_LANES)
            lanes |= (uint64_t)hm_flag_bits(hm_f_at_most(hm_f_load(times + i + k), least)) << k;
        if (lanes)
            return (hm_box_entry){i + hm_lowest_bit(lanes), times[i + hm_lowest_bit(lanes)]};
    }
}

hm_box_entry HM_KERNEL(hm_first_box)(const hm_box_list *list, const hm_box_range *range, float x, float y, float dx,
                                     float dy) {
    ray_lanes ray = {
        hm_f_all(x), hm_f_all(y), hm_f_all(dx), hm_f_all(dy), hm_f_all(inverse_of(dx)), hm_f_all(inverse_of(dy)),
        hm_f_all(0)};
    if (!range->is_rounded)
        return first_entry(list, range, &ray, false);
    ray.inverse_square = hm_f_all(inverse_of(dx * dx + dy * dy));
    return first_entry(list, range, &ray, true);
}

void HM_KERNEL(hm_dilate_rows)(const uint64_t *rows, const hm_span *spans, int span_count, uint64_t *dilated,
                               int count) {
    enum { VECTORS = HM_DILATION_BLOCK / HM_WORD_LANES };
    for (int y = 0; y < count; y += HM_DILATION_BLOCK) {
        hm_words all[VECTORS], one[VECTORS];
        HM_UNROLL for (int i = 0; i < VECTORS; i++) all[i] = hm_w_all(0);
        for (const hm_span *span = spans; span < spans + span_count; span++) {
            HM_UNROLL for (int i = 0; i < VECTORS; i++) one[i] = hm_w_all(0);
            for (const uint64_t *row = rows + y + span->top; row < rows + y + span->bottom; row++)
                HM_UNROLL for (int i = 0; i < VECTORS; i++) one[i] =
                    hm_w_or(one[i], hm_w_load(row + (ptrdiff_t)i * HM_WORD_LANES));
            hm_words any = one[0];
            HM_UNROLL for (int i = 1; i < VECTORS; i++) any = hm_w_or(any, one[i]);
            if (!hm_w_any(any))
                continue;
            // Each pass doubles the width covered.
            for (int done = 1, width = span->right - span->left; done < width; done *= 2) {
                int shift = hm_min_int(done, width - done);
                HM_UNROLL for (int i = 0; i < VECTORS; i++) one[i] = hm_w_or(one[i], hm_w_right(one[i], shift));
            }
            HM_UNROLL for (int i = 0; i < VECTORS; i++) all[i] = hm_w_or(all[i], hm_w_right(one[i], span->left));
        }
        HM_UNROLL for (int i = 0; i < VECTORS; i++) hm_w_store(dilated + y + (ptrdiff_t)i * HM_WORD_LANES, all[i]);
    }
}

#include "simd/kernel_end.h"
