// Whether a small rectangle of a mask is empty, from its bits. For kernels: include it after "simd/kernel_begin.h".
// No include guard, as there. It needs "mask/mask.h" included before that.

/// Whether any texel is solid in up to 64 columns and 24 rows, which start inside the mask.
HM_INLINE bool hm_run_has_solid(const hm_mask *mask, int left, int top, int width, int height) {
    enum { ROWS = 24 };
    static const uint64_t FIRST_ROWS[2 * ROWS] = {
        UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
        UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
        UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    const uint64_t *rows = hm_mask_strip(mask, left >> 6) + top, *wanted = FIRST_ROWS + ROWS - height;
    hm_words low = hm_w_all(0), high = low;
    HM_UNROLL
    for (int i = 0; i < ROWS; i += HM_WORD_LANES) {
        low = hm_w_or(low, hm_w_and(hm_w_load(rows + i), hm_w_load(wanted + i)));
        high = hm_w_or(high, hm_w_and(hm_w_load(rows + mask->pitch + i), hm_w_load(wanted + i)));
    }
    return hm_w_any(hm_w_left(hm_w_window(low, high, left & 63), 64 - width));
}

/// Whether a rectangle, given in texels, may meet a solid one. A large one always may. The mask has a solid texel.
HM_INLINE bool hm_may_be_solid(const hm_mask *mask, hm_vec2 least, hm_vec2 most) {
    enum { ROWS = 24, LONGEST_SIDE = 192 };
    if (HM_UNLIKELY(!(hm_rough_length(least) + hm_rough_length(most) < 0x1p29)))
        return true;
    int left = hm_max_int((int)least.x, 0), width = hm_min_int((int)(most.x + 1), mask->width) - left;
    int top = hm_max_int((int)least.y, 0), height = hm_min_int((int)(most.y + 1), mask->height) - top;
    if (HM_LIKELY((width <= 64) & (height <= ROWS)))
        return hm_run_has_solid(mask, hm_min_int(left, mask->width - 1), hm_min_int(top, mask->height - 1),
                                hm_max_int(width, 0), hm_max_int(height, 0));
    if (width > LONGEST_SIDE || height > LONGEST_SIDE)
        return true;
    bool is_solid = false;
    for (int x = 0; x < width; x += 64)
        for (int y = 0; y < height; y += ROWS)
            is_solid |=
                hm_run_has_solid(mask, left + x, top + y, hm_min_int(width - x, 64), hm_min_int(height - y, ROWS));
    return is_solid;
}
