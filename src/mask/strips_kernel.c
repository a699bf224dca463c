// A mispredicted branch costs more than a few dozen rows do, so rows go in fixed batches that run into the padding.
#include "mask/mask.h"
#include "mask/strips.h"

#include "simd/kernel_begin.h"

enum { BATCH_ROWS = 32, FIRST_BATCH_ROWS = HM_WORD_LANES >= 8 ? HM_ROW_PADDING : 32, COUNT_BATCH_ROWS = 16 };

/// Where two masks meet. The inner one starts further right, so each of its strips lies over two of the outer's.
typedef struct meeting {
    const uint64_t *outer, *inner; ///< The first shared row of the first shared strip.
    ptrdiff_t outer_pitch, inner_pitch;
    int shift, strips, rows;
} meeting;

HM_INLINE bool canvases_meet(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    return dx < a->width && dx > -b->width && dy < a->height && dy > -b->height;
}

/// The canvases meet. strips and rows are never negative.
HM_INLINE meeting meet(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    // By arithmetic, because compilers turn a choice into a branch, and this one is a coin toss.
    int swap = dx >> 31;
    uintptr_t exchange = ((uintptr_t)a ^ (uintptr_t)b) & (uintptr_t)(intptr_t)swap;
    const hm_mask *outer = (const hm_mask *)((uintptr_t)a ^ exchange); // NOLINT(performance-no-int-to-ptr)
    const hm_mask *inner = (const hm_mask *)((uintptr_t)b ^ exchange); // NOLINT(performance-no-int-to-ptr)
    dx = (dx ^ swap) - swap, dy = (dy ^ swap) - swap;
    int top = hm_max_int(dy, 0), bottom = hm_min_int(outer->bounds.bottom, inner->bounds.bottom + dy);
    int columns = hm_min_int(outer->bounds.right - dx, inner->bounds.right);
    return (meeting){
        hm_mask_strip(outer, dx >> 6) + top, inner->words + (top - dy),  outer->pitch, inner->pitch, dx & 63,
        hm_max_int(columns + 63, 0) >> 6,    hm_max_int(bottom - top, 0)};
}

HM_INLINE hm_words shared_bits(const meeting *m, int strip, int row) {
    const uint64_t *outer = m->outer + strip * m->outer_pitch + row;
    hm_words window = hm_w_window(hm_w_load(outer), hm_w_load(outer + m->outer_pitch), m->shift);
    return hm_w_and(window, hm_w_load(m->inner + strip * m->inner_pitch + row));
}

HM_INLINE bool batch_overlaps(const meeting *m, int strip, int first, int rows) {
    hm_words any = hm_w_all(0);
    HM_UNROLL
    for (int row = 0; row < rows; row += HM_WORD_LANES)
        any = hm_w_or(any, shared_bits(m, strip, first + row));
    return hm_w_any(any);
}

static HM_NOINLINE bool any_batch_overlaps(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    meeting m = meet(a, b, dx, dy);
    for (int row = 0; row < m.rows; row += BATCH_ROWS)
        for (int strip = 0; strip < m.strips; strip++)
            if (batch_overlaps(&m, strip, row, BATCH_ROWS))
                return true;
    return false;
}

static HM_NOINLINE bool wide_masks_overlap(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    // Shapes that overlap nearly always do so in the middle of where they meet, and a small meeting is all middle.
    meeting m = meet(a, b, dx, dy);
    int spare_rows = hm_max_int(m.rows - FIRST_BATCH_ROWS, 0), spare_strips = hm_max_int(m.strips - 1, 0);
    bool hit = batch_overlaps(&m, spare_strips >> 1, spare_rows >> 1, FIRST_BATCH_ROWS);
    if (HM_LIKELY(((spare_rows | spare_strips) & (hit - 1)) == 0))
        return hit;
    return any_batch_overlaps(a, b, dx, dy);
}

bool HM_KERNEL(hm_strips_overlap)(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    if (!canvases_meet(a, b, dx, dy))
        return false;
    if (hm_max_int(a->width, b->width) > HM_STRIP_WIDTH || hm_min_int(a->height, b->height) > BATCH_ROWS)
        return wide_masks_overlap(a, b, dx, dy);
    int right = hm_max_int(dx, 0), down = hm_max_int(dy, 0);
    const uint64_t *a_rows = a->words + down, *b_rows = b->words + (down - dy);
    hm_words any = hm_w_all(0);
    HM_UNROLL
    for (int row = 0; row < BATCH_ROWS; row += HM_WORD_LANES)
        any = hm_w_or(
            any, hm_w_and(hm_w_right(hm_w_load(a_rows + row), right), hm_w_right(hm_w_load(b_rows + row), right - dx)));
    return hm_w_any(any);
}

int64_t HM_KERNEL(hm_strips_count)(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    if (!canvases_meet(a, b, dx, dy))
        return 0;
    meeting m = meet(a, b, dx, dy);
    hm_words counts = hm_w_all(0);
    for (int strip = 0; strip < m.strips; strip++) {
        for (int first = 0; first < m.rows; first += COUNT_BATCH_ROWS) {
            HM_UNROLL
            for (int row = 0; row < COUNT_BATCH_ROWS; row += HM_WORD_LANES)
                counts = hm_w_add(counts, hm_w_count(shared_bits(&m, strip, first + row)));
        }
    }
    return (int64_t)hm_w_sum(counts);
}

#include "simd/kernel_end.h"
