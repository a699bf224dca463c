#include "edit/blit.h"

#include "simd/kernel_begin.h"

/// The two strips of a source that show through one strip of a target, from some row on.
typedef struct strip_window {
    const uint64_t *low, *high;
    int shift;
} strip_window;

/// x is the source's column at the window's bit 0, from -63 up to the width.
HM_INLINE strip_window window_at(const hm_mask *source, int x, int y) {
    int high = (x + HM_STRIP_WIDTH) / HM_STRIP_WIDTH, low = high ? high - 1 : hm_mask_strip_count(source);
    return (strip_window){hm_stored_strip(source, low) + y, hm_stored_strip(source, high) + y,
                          (x + HM_STRIP_WIDTH) % HM_STRIP_WIDTH};
}

HM_INLINE hm_words vector_in(strip_window window, int row) {
    return hm_w_window(hm_w_load(window.low + row), hm_w_load(window.high + row), window.shift);
}

/// Ones in the first count lanes. The other lanes of a vector are stored back as they were: the padding allows it.
HM_INLINE hm_words first_lanes(int count) {
    static const uint64_t RAMP[16] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                      UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return hm_w_load(RAMP + 8 - hm_min_int(count, 8));
}

HM_INLINE hm_words stamped(hm_words old, hm_words source, hm_combine_mode mode) {
    return mode == HM_COMBINE_OR ? hm_w_or(old, source)
                                 : hm_w_xor(old, mode == HM_COMBINE_XOR ? source : hm_w_and(old, source));
}

/// ORs, XORs or subtracts within an area that is not empty and lies inside both masks, and tallies nothing.
HM_INLINE void stamp_area(hm_mask *target, hm_span area, const hm_mask *source, int dx, int dy, hm_combine_mode mode) {
    int rows = area.bottom - area.top, last = (rows - 1) & -HM_WORD_LANES;
    for (int strip = area.left >> 6; strip * HM_STRIP_WIDTH < area.right; strip++) {
        strip_window window = window_at(source, strip * HM_STRIP_WIDTH - dx, area.top - dy);
        hm_words columns = hm_w_all(hm_strip_columns(strip, area.left, area.right));
        uint64_t *words = hm_stored_strip(target, strip) + area.top;
        for (int row = 0; row < last; row += HM_WORD_LANES)
            hm_w_store(words + row, stamped(hm_w_load(words + row), hm_w_and(vector_in(window, row), columns), mode));
        columns = hm_w_and(columns, first_lanes(rows - last));
        hm_w_store(words + last, stamped(hm_w_load(words + last), hm_w_and(vector_in(window, last), columns), mode));
    }
}

void HM_KERNEL(hm_blit)(hm_mask *target, const hm_mask *source, hm_span from, int dx, int dy) {
    hm_span area = hm_span_clip(from, dx, dy, hm_whole_span(target));
    if (!hm_span_is_empty(area) && !source->batch.is_open)
        stamp_area(target, area, source, dx, dy, HM_COMBINE_OR);
}

hm_status HM_KERNEL(hm_stamp)(hm_mask *target, const hm_mask *source, int dx, int dy, hm_combine_mode mode) {
    if (dx >= target->width || dy >= target->height)
        return HM_OK;
    hm_span from = hm_live_bounds(source);
    hm_span area = {hm_max_int(from.left + dx, 0), hm_max_int(from.top + dy, 0),
                    hm_min_int(from.right + dx, target->width), hm_min_int(from.bottom + dy, target->height)};
    if (hm_span_is_empty(area))
        return HM_OK;
    hm_note_batched_area(target, area);
    if (mode == HM_COMBINE_OR)
        stamp_area(target, area, source, dx, dy, HM_COMBINE_OR);
    else if (mode == HM_COMBINE_XOR)
        stamp_area(target, area, source, dx, dy, HM_COMBINE_XOR);
    else
        stamp_area(target, area, source, dx, dy, HM_COMBINE_SUBTRACT);
    return HM_OK;
}

/// Replaces each word by (word & keep) ^ its texels' bits, a cache line at a time.
HM_INLINE void flip_words(hm_mask *mask, hm_words keep) {
    enum { LINE_ROWS = 8 };
    int height = mask->height, last = (height - 1) & -LINE_ROWS;
    ptrdiff_t pitch = mask->stored_pitch;
    uint64_t *words = hm_stored_strip(mask, 0);
    for (int left = mask->width; left > 0; left -= HM_STRIP_WIDTH, words += pitch) {
        hm_words flip = hm_w_all(hm_bit_span(0, hm_min_int(left, HM_STRIP_WIDTH)));
        for (uint64_t *line = words; line < words + last; line += LINE_ROWS) {
            HM_UNROLL
            for (int i = 0; i < LINE_ROWS; i += HM_WORD_LANES)
                hm_w_store(line + i, hm_w_xor(hm_w_and(hm_w_load(line + i), keep), flip));
        }
        for (int row = last; row < height; row += HM_WORD_LANES)
            hm_w_store(words + row,
                       hm_w_xor(hm_w_and(hm_w_load(words + row), keep), hm_w_and(flip, first_lanes(height - row))));
    }
}

hm_status HM_KERNEL(hm_fill_words)(hm_mask *mask) {
    flip_words(mask, hm_w_all(0));
    return HM_OK;
}

hm_status HM_KERNEL(hm_invert_words)(hm_mask *mask) {
    flip_words(mask, hm_w_all(UINT64_MAX));
    return HM_OK;
}

HM_INLINE hm_words shared_in(const uint64_t *words, strip_window window, int row) {
    return hm_w_and(hm_w_load(words + row), vector_in(window, row));
}

int64_t HM_KERNEL(hm_count_shared)(const hm_mask *target, hm_span area, const hm_mask *source, int dx, int dy) {
    int rows = area.bottom - area.top, last = (rows - 1) & -HM_WORD_LANES;
    hm_words counts = hm_w_all(0), tail = first_lanes(rows - last);
    for (int strip = area.left >> 6; strip * HM_STRIP_WIDTH < area.right; strip++) {
        strip_window window = window_at(source, strip * HM_STRIP_WIDTH - dx, area.top - dy);
        const uint64_t *words = hm_stored_strip(target, strip) + area.top;
        for (int row = 0; row < last; row += HM_WORD_LANES)
            counts = hm_w_add(counts, hm_w_count(shared_in(words, window, row)));
        counts = hm_w_add(counts, hm_w_count(hm_w_and(shared_in(words, window, last), tail)));
    }
    return (int64_t)hm_w_sum(counts);
}

void HM_KERNEL(hm_write_shared)(hm_mask *result, const hm_mask *target, hm_span area, const hm_mask *source, int dx,
                                int dy) {
    int rows = area.bottom - area.top, last = (rows - 1) & -HM_WORD_LANES;
    for (int strip = area.left >> 6; strip * HM_STRIP_WIDTH < area.right; strip++) {
        strip_window window = window_at(source, strip * HM_STRIP_WIDTH - dx, area.top - dy);
        const uint64_t *words = hm_stored_strip(target, strip) + area.top;
        uint64_t *written = hm_stored_strip(result, strip) + area.top;
        for (int row = 0; row < last; row += HM_WORD_LANES)
            hm_w_store(written + row, shared_in(words, window, row));
        hm_w_store(written + last, hm_w_and(shared_in(words, window, last), first_lanes(rows - last)));
    }
}

bool HM_KERNEL(hm_find_shared_texel)(const hm_mask *target, hm_span area, const hm_mask *source, int dx, int dy,
                                     hm_texel *texel) {
    int rows = area.bottom - area.top;
    for (int strip = area.left / HM_STRIP_WIDTH; strip * HM_STRIP_WIDTH < area.right; strip++) {
        strip_window window = window_at(source, strip * HM_STRIP_WIDTH - dx, area.top - dy);
        const uint64_t *words = hm_stored_strip(target, strip) + area.top;
        hm_words columns = hm_w_all(hm_strip_columns(strip, area.left, area.right));
        int row = 0;
        for (; row + 4 * HM_WORD_LANES < rows; row += 4 * HM_WORD_LANES) {
            hm_words any = hm_w_all(0);
            HM_UNROLL
            for (int i = 0; i < 4 * HM_WORD_LANES; i += HM_WORD_LANES)
                any = hm_w_or(any, shared_in(words, window, row + i));
            if (hm_w_any(hm_w_and(any, columns)))
                break;
        }
        for (; row < rows; row += HM_WORD_LANES) {
            hm_words shared = hm_w_and(hm_w_and(shared_in(words, window, row), columns), first_lanes(rows - row));
            if (!hm_w_any(shared))
                continue;
            uint64_t lanes[HM_WORD_LANES];
            hm_w_store(lanes, shared);
            int first = 0;
            for (int lane = HM_WORD_LANES - 1; lane >= 0; lane--)
                first = lanes[lane] ? lane : first;
            *texel = (hm_texel){strip * HM_STRIP_WIDTH + hm_lowest_bit(lanes[first]), area.top + row + first};
            return true;
        }
    }
    return false;
}

/// Every operation flips the XOR of some of: the old bit, the source's bit, and the two ANDed.
typedef struct flip_terms {
    uint64_t old, source, both;
} flip_terms;

/// Combines some rows that lie within one row of cells.
HM_INLINE void combine_rows(hm_editor *editor, int strip, int top, int rows, strip_window window, flip_terms terms) {
    uint64_t *words = hm_stored_strip(editor->mask, strip) + top, flipped[HM_CELL_SIDE];
    hm_words any = hm_w_all(0), counts = any;
    for (int row = 0; row < rows; row += HM_WORD_LANES) {
        hm_words old = hm_w_load(words + row), source = vector_in(window, row);
        hm_words source_term = hm_w_xor(hm_w_all(terms.source), hm_w_and(old, hm_w_all(terms.both)));
        hm_words flips = hm_w_xor(hm_w_and(old, hm_w_all(terms.old)), hm_w_and(source, source_term));
        flips = hm_w_and(flips, first_lanes(rows - row));
        hm_w_store(words + row, hm_w_xor(old, flips));
        hm_w_store(flipped + row, flips);
        any = hm_w_or(any, flips), counts = hm_w_add(counts, hm_w_count(flips));
    }
    if (!hm_w_any(any))
        return;
    uint64_t lanes[HM_WORD_LANES], columns = 0;
    hm_w_store(lanes, any);
    for (int lane = 0; lane < HM_WORD_LANES; lane++)
        columns |= lanes[lane];
    int first = 0, end = rows;
    while (top + first < editor->bounds.top && !flipped[first])
        first++;
    while (top + end > editor->bounds.bottom && !flipped[end - 1])
        end--;
    hm_note_change(editor, strip, columns, top + first, top + end, (int64_t)hm_w_sum(counts));
}

void HM_KERNEL(hm_combine_area)(hm_editor *editor, hm_span area, const hm_mask *source, int dx, int dy,
                                hm_combine_mode mode) {
    static const flip_terms TERMS[] = {
        [HM_COMBINE_OR] = {0, UINT64_MAX, UINT64_MAX},
        [HM_COMBINE_AND] = {UINT64_MAX, 0, UINT64_MAX},
        [HM_COMBINE_XOR] = {0, UINT64_MAX, 0},
        [HM_COMBINE_SUBTRACT] = {0, 0, UINT64_MAX},
        [HM_COMBINE_REPLACE] = {UINT64_MAX, UINT64_MAX, 0},
    };
    static const uint64_t NOTHING[HM_CELL_SIDE] = {0};
    if (hm_span_is_empty(area))
        return;
    for (int strip = area.left / HM_STRIP_WIDTH; strip * HM_STRIP_WIDTH < area.right; strip++) {
        uint64_t columns = hm_strip_columns(strip, area.left, area.right);
        flip_terms terms = TERMS[mode];
        terms = (flip_terms){terms.old & columns, terms.source & columns, terms.both & columns};
        for (int top = area.top, rows = 0; top < area.bottom; top += rows) {
            rows = hm_min_int(HM_CELL_SIDE - top % HM_CELL_SIDE, area.bottom - top);
            strip_window window =
                source ? window_at(source, strip * HM_STRIP_WIDTH - dx, top - dy) : (strip_window){NOTHING, NOTHING, 0};
            combine_rows(editor, strip, top, rows, window, terms);
        }
    }
}

#include "simd/kernel_end.h"
