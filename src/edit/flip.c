// A flip works on squares of 64 x 64 texels: swapping x and y transposes one, and flipping x reverses its words.
#include "edit/flip.h"

#include "edit/span.h"

#include <string.h>

hm_span hm_flip_span(const hm_mask *mask, hm_span span, hm_flip flip) {
    int width = mask->width, height = mask->height;
    if (flip & HM_FLIP_DIAGONAL) {
        span = (hm_span){span.top, span.left, span.bottom, span.right};
        width = mask->height, height = mask->width;
    }
    if (flip & HM_FLIP_X)
        span = (hm_span){width - span.right, span.top, width - span.left, span.bottom};
    if (flip & HM_FLIP_Y)
        span = (hm_span){span.left, height - span.bottom, span.right, height - span.top};
    return span;
}

/// For each power of two, the lower half of every group of twice that many bits.
static const uint64_t LOWER_HALVES[] = {0x5555555555555555u, 0x3333333333333333u, 0x0f0f0f0f0f0f0f0fu,
                                        0x00ff00ff00ff00ffu, 0x0000ffff0000ffffu, 0x00000000ffffffffu};

HM_INLINE uint64_t reverse_bits(uint64_t word) {
    HM_UNROLL
    for (int power = 0; power < 6; power++)
        word = (word >> (1 << power) & LOWER_HALVES[power]) | (word & LOWER_HALVES[power]) << (1 << power);
    return word;
}

/// Transposes the top-left square whose side is 2 to the power of stages.
HM_INLINE void transpose(uint64_t rows[HM_STRIP_WIDTH], int stages) {
    HM_UNROLL
    for (int power = 0; power < stages; power++) {
        int half = 1 << power;
        for (int group = 0; group < 1 << stages; group += 2 * half) {
            for (int y = group; y < group + half; y++) {
                uint64_t differing = (rows[y] >> half ^ rows[y + half]) & LOWER_HALVES[power];
                rows[y] ^= differing << half;
                rows[y + half] ^= differing;
            }
        }
    }
}

/// Reads a square of the source, with x and y swapped and x flipped as flip says.
static void read_square(const hm_mask *source, hm_span square, hm_flip flip, uint64_t rows[HM_STRIP_WIDTH]) {
    int width = square.right - square.left, height = square.bottom - square.top;
    const uint64_t *words = hm_mask_strip(source, square.left / HM_STRIP_WIDTH) + square.top;
    memcpy(rows, words, (size_t)height * sizeof *rows);
    if (flip & HM_FLIP_DIAGONAL) {
        memset(rows + height, 0, (size_t)(HM_STRIP_WIDTH - height) * sizeof *rows);
        if (width <= HM_CELL_SIDE && height <= HM_CELL_SIDE)
            transpose(rows, 5);
        else
            transpose(rows, 6);
        width = height, height = square.right - square.left;
    }
    for (int y = 0; flip & HM_FLIP_X && y < height; y++)
        rows[y] = reverse_bits(rows[y]) >> (HM_STRIP_WIDTH - width);
}

/// ORs rows into place, whose columns may stick out of target where they are empty.
static void write_square(hm_mask *target, hm_span place, const uint64_t rows[HM_STRIP_WIDTH], bool is_upside_down) {
    int first = hm_max_int(place.top, 0), end = hm_min_int(place.bottom, target->height);
    int step = is_upside_down ? -1 : 1, start = is_upside_down ? place.bottom - 1 : -place.top;
    int last_strip = (hm_min_int(place.right, target->width) - 1) / HM_STRIP_WIDTH;
    for (int strip = hm_max_int(place.left, 0) / HM_STRIP_WIDTH; strip <= last_strip; strip++) {
        uint64_t *words = hm_mask_strip(target, strip);
        int shift = place.left - strip * HM_STRIP_WIDTH, up = hm_max_int(shift, 0), down = hm_max_int(-shift, 0);
        for (int y = first; y < end; y++)
            words[y] |= rows[start + step * y] << up >> down;
    }
}

void hm_draw_flipped(hm_mask *target, const hm_mask *source, hm_flip flip, int left, int top) {
    hm_span solid = source->bounds;
    for (int x = solid.left & -HM_STRIP_WIDTH; x < solid.right; x += HM_STRIP_WIDTH) {
        for (int y = solid.top; y < solid.bottom; y += HM_STRIP_WIDTH) {
            hm_span square = {x, y, hm_min_int(x + HM_STRIP_WIDTH, solid.right),
                              hm_min_int(y + HM_STRIP_WIDTH, solid.bottom)};
            hm_span place = hm_flip_span(source, square, flip);
            uint64_t rows[HM_STRIP_WIDTH];
            read_square(source, square, flip, rows);
            write_square(target, (hm_span){place.left + left, place.top + top, place.right + left, place.bottom + top},
                         rows, flip & HM_FLIP_Y);
        }
    }
}
