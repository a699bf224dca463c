// A word is worked on as eight bytes at once, one for each of the blocks that lie side by side in a strip. A vector
// holds such a word for each band of eight rows.
#include "mask/cell.h"

#include "base/bits.h"

#include <string.h>

#include "simd/kernel_begin.h"

enum {
    BANDS = HM_CELL_SIDE / HM_BLOCK_SIDE,
    BAND_LANES = HM_WORD_LANES > BANDS ? HM_WORD_LANES : BANDS,
    GROUP_ROWS = 4,
    GROUPS = HM_CELL_SIDE / GROUP_ROWS
};

/// The blocks of two cells: a word for each band, and a byte for each block. The boxes are as in hm_cell.
typedef struct band_words {
    uint64_t x[BAND_LANES], y[BAND_LANES], half_width[BAND_LANES], half_height[BAND_LANES];
    uint64_t counts[BAND_LANES];
    uint64_t columns[BAND_LANES], rows[BAND_LANES]; ///< A bit for each that holds anything.
} band_words;

HM_INLINE hm_words each_byte(uint8_t value) { return hm_w_all(0x0101010101010101u * value); }
HM_INLINE hm_words inverted(hm_words v) { return hm_w_xor(v, each_byte(0xff)); }

/// Adds each pair of neighboring fields of a width, which the lower fields' bits pick out.
HM_INLINE hm_words add_fields(hm_words bytes, int width, uint8_t lower) {
    return hm_w_add(hm_w_and(bytes, each_byte(lower)), hm_w_and(hm_w_right(bytes, width), each_byte(lower)));
}

HM_INLINE hm_words count_in_nibbles(hm_words bytes) { return add_fields(add_fields(bytes, 1, 0x55), 2, 0x33); }
HM_INLINE hm_words count_in_bytes(hm_words bytes) { return add_fields(count_in_nibbles(bytes), 4, 0x0f); }

/// 1 in each byte that is not 0.
HM_INLINE hm_words is_nonzero(hm_words bytes) {
    hm_words carried = hm_w_add(hm_w_and(bytes, each_byte(0x7f)), each_byte(0x7f));
    return hm_w_and(hm_w_right(hm_w_or(carried, bytes), 7), each_byte(1));
}

/// Turns each byte's 1 into 0xff.
HM_INLINE hm_words widened(hm_words ones) { return hm_w_xor(hm_w_add(ones, each_byte(0x7f)), each_byte(0x7f)); }

typedef struct extent {
    hm_words sum, length; ///< The two ends added, and subtracted.
    hm_words gaps;        ///< The clear bits between the ends.
} extent;

HM_INLINE extent extent_of(hm_words bytes, hm_words is_used) {
    hm_words to_highest = hm_w_or(bytes, hm_w_and(hm_w_right(bytes, 1), each_byte(0x7f)));
    to_highest = hm_w_or(to_highest, hm_w_and(hm_w_right(to_highest, 2), each_byte(0x3f)));
    to_highest = hm_w_or(to_highest, hm_w_and(hm_w_right(to_highest, 4), each_byte(0x0f)));
    hm_words from_lowest = hm_w_or(hm_w_add(inverted(bytes), is_used), bytes);
    hm_words between = hm_w_and(to_highest, from_lowest);
    hm_words first = count_in_bytes(inverted(from_lowest)), length = count_in_bytes(between);
    return (extent){hm_w_add(hm_w_add(first, first), length), length, hm_w_xor(between, bytes)};
}

/// Reads the bands from first on that fit a vector. by_band has each row of a band, in every band.
HM_INLINE void read_bands(uint64_t by_band[HM_BLOCK_SIDE][BAND_LANES], int first, band_words *out) {
    static const uint64_t DOUBLED_LEFTS = 0x3020100030201000u;
    static const uint64_t DOUBLED_TOPS[BAND_LANES] = {0, 0x1010101010101010u, 0x2020202020202020u, 0x3030303030303030u};
    hm_words columns = hm_w_all(0), rows = columns, counts = columns, missing = columns;
    HM_UNROLL
    for (int y = 0; y < HM_BLOCK_SIDE; y += 2) {
        hm_words pair_counts = hm_w_all(0);
        HM_UNROLL
        for (int row = y; row < y + 2; row++) {
            hm_words bytes = hm_w_load(by_band[row] + first), is_used = is_nonzero(bytes);
            columns = hm_w_or(columns, bytes), rows = hm_w_or(rows, hm_w_left(is_used, row));
            missing = hm_w_or(missing, hm_w_xor(bytes, widened(is_used)));
            pair_counts = hm_w_add(pair_counts, count_in_nibbles(bytes));
        }
        counts = hm_w_add(counts, add_fields(pair_counts, 4, 0x0f));
    }
    hm_words is_used = is_nonzero(columns), used = widened(is_used);
    extent across = extent_of(columns, is_used), down = extent_of(rows, is_used);
    hm_words holes = hm_w_or(hm_w_and(missing, columns), hm_w_or(across.gaps, down.gaps));
    hm_words is_solid = hm_w_xor(is_used, is_nonzero(holes));
    hm_w_store(out->x + first, hm_w_add(across.sum, hm_w_and(hm_w_all(DOUBLED_LEFTS), used)));
    hm_w_store(out->y + first, hm_w_add(down.sum, hm_w_and(hm_w_load(DOUBLED_TOPS + first), used)));
    hm_w_store(out->half_width + first, across.length);
    hm_w_store(out->half_height + first, hm_w_add(hm_w_xor(down.length, widened(is_solid)), is_solid));
    hm_w_store(out->counts + first, counts);
    hm_w_store(out->columns + first, columns);
    hm_w_store(out->rows + first, rows);
}

/// The lowest run of set bits.
HM_INLINE uint32_t first_run(uint32_t bits) { return bits & ~(bits + (bits & (0u - bits))); }

/// The length of each lane's lowest run, from the exponents of its two ends as floats.
HM_INLINE hm_floats first_run_lengths(hm_ints bits) {
    const hm_ints zero = hm_i_all(0);
    hm_ints lowest = hm_i_and(bits, hm_i_sub(zero, bits)), run = hm_i_sub(bits, hm_i_and(bits, hm_i_add(bits, lowest)));
    hm_ints highest = hm_i_sub(run, hm_i_and(run, hm_i_right(run, 1)));
    hm_ints ratio = hm_i_sub(hm_f_bit_pattern(hm_i_to_floats(highest)), hm_f_bit_pattern(hm_i_to_floats(lowest)));
    hm_ints length = hm_i_add(hm_i_and(hm_i_right(ratio, 23), hm_i_all(31)), hm_i_all(1));
    return hm_i_to_floats(hm_i_select(hm_i_equal(bits, zero), zero, length));
}

/// Over count starts and up to most neighbors from each, the best of: the area of the first run that they share, times
/// 256, plus the start times 8, plus how many neighbors follow it. Zeros pad the words for whole vectors.
HM_INLINE int best_stack(const uint32_t *words, int count, int most) {
    static const float STARTS[HM_FANOUT] = {0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 88, 96, 104, 112, 120};
    hm_floats best = hm_f_all(0);
    HM_EACH_VECTOR (first, count) {
        hm_ints shared = hm_i_all(UINT32_MAX);
        hm_floats starts = hm_f_add(hm_f_load(STARTS), hm_f_all((float)(8 * first)));
        HM_UNROLL
        for (int more = 0; more < hm_min_int(most, count - first); more++) {
            shared = hm_i_and(shared, hm_i_load(words + first + more));
            hm_floats area = hm_f_mul(first_run_lengths(shared), hm_f_all((float)(256 * (more + 1))));
            best = hm_f_max(best, hm_f_add(area, hm_f_add(starts, hm_f_all((float)more))));
        }
    }
    int32_t lanes[HM_FLOAT_LANES], greatest = 0;
    hm_i_store(lanes, hm_f_truncate(best));
    for (int i = 0; i < hm_min_int(HM_FLOAT_LANES, count); i++)
        greatest = hm_max_int(greatest, lanes[i]);
    return greatest;
}

/// The columns of a run, in the rows around row that have all of it.
HM_INLINE hm_span stretch_run(const uint32_t rows[HM_CELL_SIDE], uint32_t run, int row) {
    uint64_t fitting = 0;
    HM_EACH_VECTOR (y, HM_CELL_SIDE) {
        hm_ints shared = hm_i_and(hm_i_load(rows + y), hm_i_all(run));
        fitting |= (uint64_t)hm_flag_bits(hm_i_equal(shared, hm_i_all(run))) << y;
    }
    int top = hm_highest_bit((~fitting << 1 | 1) & hm_bit_span(0, row + 1)),
        bottom = row + hm_lowest_bit(~fitting >> row);
    return (hm_span){hm_lowest_bit(run), top, hm_highest_bit(run) + 1, bottom};
}

HM_INLINE hm_span find_core(const uint32_t rows[HM_CELL_SIDE]) {
    uint32_t groups[GROUPS + HM_FLOAT_LANES] = {0};
    HM_UNROLL
    for (int i = 0; i < GROUPS; i++) {
        const uint32_t *group = rows + (ptrdiff_t)i * GROUP_ROWS;
        groups[i] = group[0] & group[1] & group[2] & group[3];
    }
    int best = best_stack(groups, GROUPS, GROUPS), first = best >> 3 & 31;
    if (best >> 8) {
        uint32_t shared = UINT32_MAX;
        HM_UNROLL
        for (int i = 0; i < GROUPS; i++)
            shared &= groups[first + hm_min_int(i, best & 7)];
        return stretch_run(rows, first_run(shared), first * GROUP_ROWS);
    }
    best = best_stack(rows, HM_CELL_SIDE, 1), first = best >> 3 & 31;
    return best >> 8 ? stretch_run(rows, first_run(rows[first]), first) : (hm_span){0};
}

hm_span HM_KERNEL(hm_find_core)(const uint32_t rows[HM_CELL_SIDE]) { return find_core(rows); }

HM_INLINE void put_bytes(int8_t out[HM_FANOUT], const uint64_t words[BANDS], int shift) {
    HM_UNROLL
    for (int i = 0; i < BANDS; i++) {
        uint32_t bytes = (uint32_t)(words[i] >> shift);
        const uint8_t in_order[] = {(uint8_t)bytes, (uint8_t)(bytes >> 8), (uint8_t)(bytes >> 16),
                                    (uint8_t)(bytes >> 24)};
        memcpy(out + 4 * i, in_order, sizeof in_order);
    }
}

/// Takes one cell from the bands: the left one with a shift of 0, and the right one with 32.
HM_INLINE hm_summary build_cell(const band_words *bands, int shift, hm_cell *cell) {
    put_bytes(cell->x, bands->x, shift), put_bytes(cell->y, bands->y, shift);
    put_bytes(cell->half_width, bands->half_width, shift), put_bytes(cell->half_height, bands->half_height, shift);
    uint32_t used_columns = 0, used_rows = 0, counts = 0;
    HM_UNROLL
    for (int i = 0; i < BANDS; i++) {
        uint32_t band_rows = (uint32_t)(bands->rows[i] >> shift), band_counts = (uint32_t)(bands->counts[i] >> shift);
        band_rows |= band_rows >> 16;
        used_rows |= ((band_rows | band_rows >> 8) & 0xff) << HM_BLOCK_SIDE * i;
        used_columns |= (uint32_t)(bands->columns[i] >> shift);
        counts += (band_counts & 0x00ff00ff) + (band_counts >> 8 & 0x00ff00ff);
    }
    if (!used_columns)
        return (hm_summary){0};
    hm_span bounds = {hm_lowest_bit(used_columns), hm_lowest_bit(used_rows), hm_highest_bit(used_columns) + 1,
                      hm_highest_bit(used_rows) + 1};
    return (hm_summary){bounds, bounds, (counts & 0xffff) + (counts >> 16)};
}

/// Most of a terrain is sky or rock. False for anything else.
HM_INLINE bool build_plain_cells(const uint64_t rows[HM_CELL_SIDE], unsigned wanted, hm_cell *cells,
                                 hm_summary summaries[2]) {
    static const hm_cell PLAIN_CELLS[2] = {{.x = {0}},
                                           {{8, 24, 40, 56, 8, 24, 40, 56, 8, 24, 40, 56, 8, 24, 40, 56},
                                            {8, 8, 8, 8, 24, 24, 24, 24, 40, 40, 40, 40, 56, 56, 56, 56},
                                            {8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8},
                                            {-8, -8, -8, -8, -8, -8, -8, -8, -8, -8, -8, -8, -8, -8, -8, -8}}};
    static const hm_summary PLAIN_SUMMARIES[2] = {{.count = 0}, {{0, 0, 32, 32}, {0, 0, 32, 32}, 32 * 32}};
    uint64_t left = UINT32_MAX, right = left << HM_CELL_SIDE;
    hm_words plain = hm_w_all((rows[0] & 1 ? left : 0) | (rows[0] >> HM_CELL_SIDE & 1 ? right : 0)), odd = hm_w_all(0);
    HM_UNROLL
    for (int y = 0; y < HM_CELL_SIDE; y += HM_WORD_LANES)
        odd = hm_w_or(odd, hm_w_xor(hm_w_load(rows + y), plain));
    if (hm_w_any(hm_w_and(odd, hm_w_all((wanted & 1 ? left : 0) | (wanted & 2 ? right : 0)))))
        return false;
    HM_EACH_LANE (side, wanted) {
        uint64_t is_solid = rows[0] >> HM_CELL_SIDE * side & 1;
        cells[side] = PLAIN_CELLS[is_solid], summaries[side] = PLAIN_SUMMARIES[is_solid];
    }
    return true;
}

static HM_NOINLINE void build_mixed_cells(const uint64_t rows[HM_CELL_SIDE], unsigned wanted, bool wants_cores,
                                          hm_cell *cells, hm_summary summaries[2]) {
    uint64_t by_band[HM_BLOCK_SIDE][BAND_LANES];
    HM_UNROLL
    for (int y = 0; y < HM_BLOCK_SIDE; y++) {
        HM_UNROLL
        for (int band = 0; band < BAND_LANES; band++)
            by_band[y][band] = band < BANDS ? rows[band * HM_BLOCK_SIDE + y] : 0;
    }
    band_words bands;
    for (int first = 0; first < BANDS; first += HM_WORD_LANES)
        read_bands(by_band, first, &bands);
    HM_EACH_LANE (side, wanted) {
        int shift = HM_CELL_SIDE * (int)side;
        hm_summary summary = build_cell(&bands, shift, cells + side);
        hm_span box = summary.bounds;
        if (wants_cores && (int)summary.count != (box.right - box.left) * (box.bottom - box.top)) {
            uint32_t own_rows[HM_CELL_SIDE];
            for (int y = 0; y < HM_CELL_SIDE; y++)
                own_rows[y] = (uint32_t)(rows[y] >> shift);
            summary.core = find_core(own_rows);
        }
        summaries[side] = summary;
    }
}

void HM_KERNEL(hm_build_cells)(const uint64_t rows[HM_CELL_SIDE], unsigned wanted, bool wants_cores, hm_cell *cells,
                               hm_summary summaries[2]) {
    if (!build_plain_cells(rows, wanted, cells, summaries))
        build_mixed_cells(rows, wanted, wants_cores, cells, summaries);
}

#include "simd/kernel_end.h"
