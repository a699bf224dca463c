#include "buffer/scan.h"

#include "simd/kernel_begin.h"

/// The bits of the strip that starts at column left for every step-th column from first.
HM_INLINE uint32_t stepped_bits(int left, int first, int step) {
    if (step == 1)
        return UINT32_MAX;
    int offset = first >= left ? first - left : step - 1 - (left - first - 1) % step;
    uint32_t bits = offset < HM_PLANE_STRIP_WIDTH ? 1u << offset : 0;
    for (; step < HM_PLANE_STRIP_WIDTH; step *= 2)
        bits |= bits << step;
    return bits;
}

static bool find_in_row(const hm_buffer *buffer, int layer, int other, const hm_span *cells, int step, hm_texel *cell) {
    for (int left = cells->left & -HM_PLANE_STRIP_WIDTH; left < cells->right; left += HM_PLANE_STRIP_WIDTH) {
        uint32_t shared = *hm_plane_word(buffer, layer, left, cell->y) & *hm_plane_word(buffer, other, left, cell->y);
        if (shared)
            shared &= hm_strip_bits(left, cells->left, cells->right) & stepped_bits(left, cells->left, step);
        if (shared) {
            cell->x = left + hm_lowest_bit(shared);
            return true;
        }
    }
    return false;
}

bool HM_KERNEL(hm_find_shared_cell)(const hm_buffer *buffer, int layer, int other, const hm_span *cells, int step,
                                    hm_texel *cell) {
    int first_left = cells->left & -HM_PLANE_STRIP_WIDTH;
    for (int top = cells->top; top < cells->bottom; top += HM_FLOAT_LANES) {
        // Most scans find nothing, so the step waits until a row is known to have something.
        hm_ints shared = hm_i_all(0);
        for (int left = first_left; left < cells->right; left += HM_PLANE_STRIP_WIDTH) {
            hm_ints both = hm_i_and(hm_i_load(hm_plane_word(buffer, layer, left, top)),
                                    hm_i_load(hm_plane_word(buffer, other, left, top)));
            shared = hm_i_or(shared, hm_i_and(both, hm_i_all(hm_strip_bits(left, cells->left, cells->right))));
        }
        unsigned rows = (1u << hm_min_int(cells->bottom - top, HM_FLOAT_LANES)) - 1;
        HM_EACH_LANE (lane, rows & ~hm_flag_bits(hm_i_equal(shared, hm_i_all(0)))) {
            cell->y = top + (int)lane;
            if ((step == 1 || (cell->y - cells->top) % step == 0) &&
                find_in_row(buffer, layer, other, cells, step, cell))
                return true;
        }
    }
    return false;
}

#include "simd/kernel_end.h"
