#include "query/inscribed.h"

#include "base/vec2.h"

enum { SEED_BIT = 32, MAX_GROWTH = 512 };

/// The run of set bits through SEED_BIT, as its first bit and its end. If that bit is clear, it ends there.
typedef struct bit_run {
    int first, end;
} bit_run;

HM_INLINE bit_run seed_run(uint64_t word) {
    uint64_t below = ~word << (64 - SEED_BIT), above = ~word >> SEED_BIT;
    int end = SEED_BIT + hm_lowest_bit(above | (uint64_t)1 << SEED_BIT);
    int first = hm_highest_bit(below | (uint64_t)1 << (SEED_BIT - 1)) - (SEED_BIT - 1);
    return (bit_run){first, end};
}

// With hm_min_int and hm_max_int, gcc and clang do not use 16-bit lanes.
HM_INLINE int16_t min16(int16_t a, int16_t b) { return a < b ? a : b; }
HM_INLINE int16_t max16(int16_t a, int16_t b) { return a > b ? a : b; }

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

// The largest of 8 x 8 choices of top and bottom. Their scores fit 16 bits, so compilers take a top's all at once.
hm_box hm_inscribed_box(const hm_mask *mask, hm_texel seed) {
    enum { STEPS = 8 };
    static const int16_t ROWS[STEPS] = {0, 1, 2, 4, 7, 11, 17, 25};
    int left = seed.x - SEED_BIT;
    // For each number of steps up and down, the columns that are left.
    int16_t up_first[STEPS], up_end[STEPS], down_first[STEPS], down_end[STEPS];
    uint64_t above = solid_in_rows(mask, left, seed.y, seed.y + 1), below = above;
    HM_UNROLL for (int i = 0; i < STEPS; i++) {
        if (i) {
            above &= solid_in_rows(mask, left, seed.y - ROWS[i], seed.y - ROWS[i - 1]);
            below &= solid_in_rows(mask, left, seed.y + 1 + ROWS[i - 1], seed.y + 1 + ROWS[i]);
        }
        bit_run up = seed_run(above), down = seed_run(below);
        up_first[i] = (int16_t)up.first, up_end[i] = (int16_t)up.end;
        down_first[i] = (int16_t)down.first, down_end[i] = (int16_t)down.end;
    }
    int16_t scores[STEPS] = {0};
    for (int up = 0; up < STEPS; up++) {
        for (int down = 0; down < STEPS; down++) {
            int16_t first = max16(up_first[up], down_first[down]), end = min16(up_end[up], down_end[down]);
            // Counting a margin favors plump boxes, which block more moves than slivers of the same area.
            int16_t area = (int16_t)((end - first + 2) * (ROWS[up] + ROWS[down] + 3));
            scores[down] = max16(scores[down], (int16_t)((area * STEPS + up) & -(end > SEED_BIT)));
        }
    }
    int best = 0;
    for (int down = 0; down < STEPS; down++)
        best = hm_max_int(best, scores[down] * STEPS + down);
    int up = best / STEPS % STEPS, down = best % STEPS;
    return hm_box_of_span((hm_span){left + max16(up_first[up], down_first[down]), seed.y - ROWS[up],
                                    left + min16(up_end[up], down_end[down]), seed.y + 1 + ROWS[down]});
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
        HM_UNROLL for (int y = box.top; y < box.bottom; y++) solid &= words[y];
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
    for (int step = 64; up || below || left || right; step *= 2) {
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
