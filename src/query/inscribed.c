#include "query/inscribed.h"

#include "base/vec2.h"

enum { SEED_BIT = 32, MAX_GROWTH = 512 };

/// The run of set bits through SEED_BIT, as its first bit and its end. Empty if that bit is clear.
typedef struct bit_run {
    int first, end;
} bit_run;

HM_INLINE bit_run seed_run(uint64_t word) {
    uint64_t below = ~word << (64 - SEED_BIT), above = ~word >> SEED_BIT;
    int end = SEED_BIT + hm_lowest_bit(above | (uint64_t)1 << SEED_BIT);
    int first = hm_highest_bit(below | (uint64_t)1 << (SEED_BIT - 1)) - (SEED_BIT - 1);
    return (bit_run){end > SEED_BIT ? first : end, end};
}

HM_INLINE bit_run common(bit_run a, bit_run b) {
    return (bit_run){hm_max_int(a.first, b.first), hm_min_int(a.end, b.end)};
}

/// Of the 64 columns from left, those solid in every row from top to bottom - 1.
HM_INLINE uint64_t solid_in_rows(const hm_mask *mask, int left, int top, int bottom) {
    // No branch on rows above the first, which a sprite's boxes often reach.
    uint64_t exists = 0 - (uint64_t)(top >= 0);
    int count = bottom - top;
    top = hm_max_int(top, 0);
    // Empty rows follow each strip, and an empty strip the last. Left of the first, nothing is solid.
    const uint64_t *low = hm_mask_strip(mask, hm_max_int(left, 0) >> 6), *high = low + mask->pitch;
    uint64_t in_low = exists, in_high = exists;
    for (int i = 0; i < count; i++)
        in_low &= low[top + i], in_high &= high[top + i];
    return left < 0 ? in_low << -left : in_low >> (left & 63) | in_high << 1 << (63 - (left & 63));
}

// It adds rows on whichever side narrows it less, ever more at a time.
hm_box hm_inscribed_box(const hm_mask *mask, hm_texel seed) {
    enum { STEPS = 9 };
    static const int ROWS[STEPS + 1] = {0, 1, 2, 3, 5, 7, 10, 14, 19, 25};
    int left = seed.x - SEED_BIT;
    // For each number of steps up and down, the columns that are left.
    bit_run ups[STEPS + 2], downs[STEPS + 2];
    uint64_t above = solid_in_rows(mask, left, seed.y, seed.y + 1), below = above;
    ups[0] = downs[0] = seed_run(above);
    ups[STEPS + 1] = downs[STEPS + 1] = (bit_run){SEED_BIT, SEED_BIT};
    HM_UNROLL for (int i = 1; i <= STEPS; i++) {
        above &= solid_in_rows(mask, left, seed.y - ROWS[i], seed.y - ROWS[i - 1]);
        below &= solid_in_rows(mask, left, seed.y + 1 + ROWS[i - 1], seed.y + 1 + ROWS[i]);
        ups[i] = seed_run(above), downs[i] = seed_run(below);
    }
    int up = 0, down = 0, best = 0;
    for (bit_run columns = ups[0]; columns.first < columns.end;) {
        // Counting a margin favors plump boxes, which block more moves than slivers of the same area.
        int area = (columns.end - columns.first + 2) * (ROWS[up] + ROWS[down] + 3);
        best = hm_max_int(best, area << 8 | up << 4 | down);
        bit_run higher = common(columns, ups[up + 1]), lower = common(columns, downs[down + 1]);
        int goes_up = 2 * (higher.end - higher.first) + (up < down) > 2 * (lower.end - lower.first);
        up += goes_up, down += !goes_up;
        columns.first = lower.first + ((higher.first - lower.first) & -goes_up);
        columns.end = lower.end + ((higher.end - lower.end) & -goes_up);
    }
    up = best >> 4 & 15, down = best & 15;
    bit_run columns = common(ups[up], downs[down]);
    return hm_box_of_span(
        (hm_span){left + columns.first, seed.y - ROWS[up], left + columns.end, seed.y + 1 + ROWS[down]});
}

/// How many rows, from y on by steps of 1 or -1, are solid across a box's columns. It counts up to most.
static int solid_rows(const hm_mask *mask, hm_span box, int y, int step, int most) {
    for (int strip = box.left >> 6; strip <= (box.right - 1) >> 6; strip++) {
        int first = hm_max_int(box.left - strip * HM_STRIP_WIDTH, 0),
            spare = hm_max_int((strip + 1) * HM_STRIP_WIDTH - box.right, 0);
        uint64_t wanted = UINT64_MAX << first & UINT64_MAX >> spare;
        const uint64_t *words = hm_mask_strip(mask, strip);
        int count = 0, at = y;
        for (; count + 4 <= most &&
               !(wanted & ~(words[at] & words[at + step] & words[at + 2 * step] & words[at + 3 * step]));
             at += 4 * step)
            count += 4;
        for (; count < most && !(wanted & ~words[at]); at += step)
            count++;
        most = count;
    }
    return most;
}

/// The same for columns, from x on.
static int solid_columns(const hm_mask *mask, hm_span box, int x, int step, int most) {
    int count = 0;
    while (count < most) {
        int at = x + count * step, bit = at & 63;
        const uint64_t *words = hm_mask_strip(mask, at >> 6);
        uint64_t solid = UINT64_MAX;
        for (int y = box.top; y < box.bottom; y++)
            solid &= words[y];
        uint64_t holes = step > 0 ? ~solid >> bit : ~solid << (63 - bit);
        if (holes)
            return hm_min_int(count + (step > 0 ? hm_lowest_bit(holes) : 63 - hm_highest_bit(holes)), most);
        count += step > 0 ? HM_STRIP_WIDTH - bit : bit + 1;
    }
    return most;
}

hm_box hm_extend_box(const hm_mask *mask, hm_box solid, hm_vec2 limit) {
    hm_span box = hm_span_of_box(solid);
    int across = (int)hm_min(limit.x + 1, MAX_GROWTH), down = (int)hm_min(limit.y + 1, MAX_GROWTH);
    hm_span room = {hm_max_int(box.left - across, 0), hm_max_int(box.top - down, 0),
                    hm_min_int(box.right + across, mask->width), hm_min_int(box.bottom + down, mask->height)};
    // The sides take turns, by doubling steps, so that the box stays plump. A side that falls short is finished.
    bool up = true, below = true, left = true, right = true;
    for (int step = 32; up || below || left || right; step *= 2) {
        int gain = up ? solid_rows(mask, box, box.top - 1, -1, hm_min_int(step, box.top - room.top)) : 0;
        box.top -= gain, up = gain == step;
        gain = below ? solid_rows(mask, box, box.bottom, 1, hm_min_int(step, room.bottom - box.bottom)) : 0;
        box.bottom += gain, below = gain == step;
        gain = left ? solid_columns(mask, box, box.left - 1, -1, hm_min_int(step, box.left - room.left)) : 0;
        box.left -= gain, left = gain == step;
        gain = right ? solid_columns(mask, box, box.right, 1, hm_min_int(step, room.right - box.right)) : 0;
        box.right += gain, right = gain == step;
    }
    return hm_box_of_span(box);
}
