// A word is worked on as eight bytes at once, one for each of the blocks that lie side by side in a strip.
#include "mask/cell.h"

#include "base/bits.h"

#include <string.h>

#define EACH_BYTE(value) (0x0101010101010101u * (value))

enum { BANDS = HM_CELL_SIDE / HM_BLOCK_SIDE, GROUP_ROWS = 4, GROUPS = HM_CELL_SIDE / GROUP_ROWS };

/// Eight blocks, a byte each. The boxes are as in hm_cell.
typedef struct band {
    uint64_t x, y, half_width, half_height;
    uint64_t counts;
    uint64_t columns, rows; ///< A bit for each that holds anything.
} band;

HM_INLINE uint64_t count_in_nibbles(uint64_t bytes) {
    bytes -= bytes >> 1 & EACH_BYTE(0x55);
    return (bytes & EACH_BYTE(0x33)) + (bytes >> 2 & EACH_BYTE(0x33));
}

HM_INLINE uint64_t add_nibbles(uint64_t bytes) { return (bytes & EACH_BYTE(0x0f)) + (bytes >> 4 & EACH_BYTE(0x0f)); }

/// 1 in each byte that is not 0.
HM_INLINE uint64_t is_nonzero(uint64_t bytes) {
    return (((bytes & EACH_BYTE(0x7f)) + EACH_BYTE(0x7f)) | bytes) >> 7 & EACH_BYTE(1);
}

typedef struct extent {
    uint64_t sum, length; ///< The two ends added, and subtracted.
    uint64_t gaps;        ///< The clear bits between the ends.
} extent;

HM_INLINE extent extent_of(uint64_t bytes) {
    uint64_t to_highest = bytes | (bytes >> 1 & EACH_BYTE(0x7f));
    to_highest |= to_highest >> 2 & EACH_BYTE(0x3f);
    to_highest |= to_highest >> 4 & EACH_BYTE(0x0f);
    uint64_t below_lowest = (bytes - is_nonzero(bytes)) & ~bytes;
    uint64_t first = add_nibbles(count_in_nibbles(below_lowest)), end = add_nibbles(count_in_nibbles(to_highest));
    return (extent){end + first, end - first, to_highest & ~below_lowest & ~bytes};
}

HM_INLINE band read_band(const uint64_t rows[HM_BLOCK_SIDE], int index) {
    band out = {0};
    HM_UNROLL
    for (int y = 0; y < HM_BLOCK_SIDE; y += 2) {
        out.columns |= rows[y] | rows[y + 1];
        out.counts += add_nibbles(count_in_nibbles(rows[y]) + count_in_nibbles(rows[y + 1]));
    }
    uint64_t holes = 0;
    HM_UNROLL
    for (int y = 0; y < HM_BLOCK_SIDE; y++) {
        uint64_t is_used = is_nonzero(rows[y]);
        out.rows |= is_used << y;
        holes |= (rows[y] ^ out.columns) & is_used * 0xff;
    }
    extent across = extent_of(out.columns), down = extent_of(out.rows);
    uint64_t is_used = is_nonzero(out.columns), is_solid = is_used & ~is_nonzero(holes | across.gaps | down.gaps);
    out.x = across.sum + (0x3020100030201000u & is_used * 0xff);
    out.y = down.sum + is_used * (uint64_t)(2 * HM_BLOCK_SIDE * index);
    out.half_width = across.length;
    out.half_height = (down.length ^ is_solid * 0xff) + is_solid;
    return out;
}

HM_INLINE void put_bytes(int8_t out[4], uint64_t bytes) {
    const uint8_t in_order[4] = {(uint8_t)bytes, (uint8_t)(bytes >> 8), (uint8_t)(bytes >> 16), (uint8_t)(bytes >> 24)};
    memcpy(out, in_order, sizeof in_order);
}

/// The lowest run of set bits.
HM_INLINE uint32_t first_run(uint32_t bits) { return bits & ~(bits + (bits & (0u - bits))); }

HM_INLINE int first_run_length(uint32_t bits) {
    uint64_t wide = bits | (uint64_t)1 << 40;
    return (hm_lowest_bit(wide + (wide & (0u - wide))) - hm_lowest_bit(wide)) * (bits != 0);
}

hm_span hm_find_core(const uint32_t rows[HM_CELL_SIDE]) {
    uint32_t groups[GROUPS];
    for (int i = 0; i < GROUPS; i++) {
        const uint32_t *group = rows + (ptrdiff_t)i * GROUP_ROWS;
        groups[i] = group[0] & group[1] & group[2] & group[3];
    }
    // The area, then the range of groups, in one number: taking the greatest needs no branch.
    int best = 0;
    HM_UNROLL
    for (int first = 0; first < GROUPS; first++) {
        uint32_t shared = UINT32_MAX;
        HM_UNROLL
        for (int last = first; last < GROUPS; last++) {
            shared &= groups[last];
            best = hm_max_int(best, first_run_length(shared) * (last - first + 1) << 6 | first << 3 | last);
        }
    }
    int top = (best >> 3 & 7) * GROUP_ROWS, bottom = ((best & 7) + 1) * GROUP_ROWS;
    uint32_t run = UINT32_MAX;
    if (best >> 6) {
        for (int i = top / GROUP_ROWS; i < bottom / GROUP_ROWS; i++)
            run &= groups[i];
    } else {
        for (int y = best = 0; y < HM_CELL_SIDE; y++)
            best = hm_max_int(best, first_run_length(rows[y]) << 5 | y);
        top = best & 31, bottom = top + 1, run = rows[top];
    }
    run = first_run(run);
    if (!run)
        return (hm_span){0};
    while (top > 0 && (rows[top - 1] & run) == run)
        top--;
    while (bottom < HM_CELL_SIDE && (rows[bottom] & run) == run)
        bottom++;
    return (hm_span){hm_lowest_bit(run), top, hm_highest_bit(run) + 1, bottom};
}

static hm_summary build_cell(const uint64_t rows[HM_CELL_SIDE], const band bands[BANDS], int shift, hm_cell *cell) {
    uint32_t used_columns = 0, used_rows = 0, counts = 0;
    for (int i = 0; i < BANDS; i++) {
        int lane = 4 * i;
        put_bytes(cell->x + lane, bands[i].x >> shift);
        put_bytes(cell->y + lane, bands[i].y >> shift);
        put_bytes(cell->half_width + lane, bands[i].half_width >> shift);
        put_bytes(cell->half_height + lane, bands[i].half_height >> shift);
        uint32_t band_rows = (uint32_t)(bands[i].rows >> shift), band_counts = (uint32_t)(bands[i].counts >> shift);
        band_rows |= band_rows >> 16;
        used_rows |= ((band_rows | band_rows >> 8) & 0xff) << HM_BLOCK_SIDE * i;
        used_columns |= (uint32_t)(bands[i].columns >> shift);
        counts += (band_counts & 0x00ff00ff) + (band_counts >> 8 & 0x00ff00ff);
    }
    if (!used_columns)
        return (hm_summary){0};
    hm_span bounds = {hm_lowest_bit(used_columns), hm_lowest_bit(used_rows), hm_highest_bit(used_columns) + 1,
                      hm_highest_bit(used_rows) + 1};
    hm_summary summary = {bounds, bounds, (counts & 0xffff) + (counts >> 16)};
    if ((int)summary.count != (bounds.right - bounds.left) * (bounds.bottom - bounds.top)) {
        uint32_t own_rows[HM_CELL_SIDE];
        for (int y = 0; y < HM_CELL_SIDE; y++)
            own_rows[y] = (uint32_t)(rows[y] >> shift);
        summary.core = hm_find_core(own_rows);
    }
    return summary;
}

void hm_build_cells(const uint64_t rows[HM_CELL_SIDE], unsigned wanted, hm_cell *cells, hm_summary summaries[2]) {
    static const uint64_t EMPTY[HM_BLOCK_SIDE] = {0};
    static const uint64_t FULL[HM_BLOCK_SIDE] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                                 UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    uint64_t any = 0, all = UINT64_MAX;
    for (int y = 0; y < HM_CELL_SIDE; y++)
        any |= rows[y], all &= rows[y];
    // Most of a terrain is sky or rock, and for those the compiler works out the bands.
    band bands[BANDS];
    if (!any) {
        HM_UNROLL
        for (int i = 0; i < BANDS; i++)
            bands[i] = read_band(EMPTY, i);
    } else if (all == UINT64_MAX) {
        HM_UNROLL
        for (int i = 0; i < BANDS; i++)
            bands[i] = read_band(FULL, i);
    } else {
        for (int i = 0; i < BANDS; i++)
            bands[i] = read_band(rows + (ptrdiff_t)i * HM_BLOCK_SIDE, i);
    }
    for (int side = 0; side < 2; side++)
        if (wanted >> side & 1)
            summaries[side] = build_cell(rows, bands, HM_CELL_SIDE * side, cells + side);
}
