// A mispredicted branch costs more than a few dozen rows do, so rows go in fixed batches that run into the padding.
#include "mask/mask.h"
#include "mask/strips.h"

#include "simd/kernel_begin.h"

enum {
    NARROW_ROWS = HM_WORD_LANES >= 8 ? 16 : 12, ///< Nearly every hit of small masks is within so many rows.
    BATCH_ROWS = 32,
    FIRST_BATCH_ROWS = HM_WORD_LANES >= 8 ? HM_ROW_PADDING : BATCH_ROWS,
    COUNT_BATCH_ROWS = 16
};

/// Where two masks meet. The inner one starts further right, so each of its strips lies over two of the outer's.
typedef struct meeting {
    const uint64_t *outer, *inner; ///< The first shared row of the first shared strip.
    ptrdiff_t outer_pitch, inner_pitch;
    const hm_row_range *outer_rows, *inner_rows;
    int outer_top, inner_top;
    int shift, strips, rows;
} meeting;

/// first if swap is 0, and second if it is -1. By arithmetic, because compilers turn a choice into a branch, and which
/// mask is on the left is a coin toss.
HM_INLINE const void *either(const void *first, const void *second, intptr_t swap) {
    uintptr_t exchange = ((uintptr_t)first ^ (uintptr_t)second) & (uintptr_t)swap;
    return (const void *)((uintptr_t)first ^ exchange); // NOLINT(performance-no-int-to-ptr)
}

/// The canvases meet. strips and rows are never negative.
HM_INLINE meeting meet(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    int swap = dx >> 31;
    const hm_mask *outer = either(a, b, swap), *inner = either(b, a, swap);
    dx = (dx ^ swap) - swap, dy = (dy ^ swap) - swap;
    int top = hm_max_int(dy, 0), bottom = hm_min_int(outer->bounds.bottom, inner->bounds.bottom + dy);
    int columns = hm_min_int(outer->bounds.right - dx, inner->bounds.right);
    return (meeting){hm_mask_strip(outer, dx >> 6) + top,
                     inner->words + (top - dy),
                     outer->pitch,
                     inner->pitch,
                     outer->strip_rows + (dx >> 6),
                     inner->strip_rows,
                     top,
                     top - dy,
                     dx & 63,
                     hm_max_int(columns + 63, 0) >> 6,
                     hm_max_int(bottom - top, 0)};
}

/// The rows of a meeting's strip in which both masks have anything.
HM_INLINE hm_row_range rows_in_use(const meeting *m, int strip) {
    hm_row_range left = m->outer_rows[strip], right = m->outer_rows[strip + 1], inner = m->inner_rows[strip];
    int outer_top = hm_min_int(left.bottom ? left.top : HM_MAX_MASK_SIDE, right.bottom ? right.top : HM_MAX_MASK_SIDE);
    return (hm_row_range){
        hm_max_int(hm_max_int(outer_top - m->outer_top, inner.top - m->inner_top), 0),
        hm_min_int(hm_max_int(left.bottom, right.bottom) - m->outer_top, inner.bottom - m->inner_top)};
}

/// Some rows of one strip of a meeting.
typedef struct batch {
    const uint64_t *left, *right, *inner;
} batch;

HM_INLINE batch batch_at(const meeting *m, int strip, int row) {
    const uint64_t *left = m->outer + strip * m->outer_pitch + row;
    return (batch){left, left + m->outer_pitch, m->inner + strip * m->inner_pitch + row};
}

HM_INLINE hm_words shared_bits(batch rows, ptrdiff_t row, int shift) {
    return hm_w_and(hm_w_window(hm_w_load(rows.left + row), hm_w_load(rows.right + row), shift),
                    hm_w_load(rows.inner + row));
}

HM_INLINE bool batch_overlaps(batch rows, int count, int shift) {
    hm_words any = hm_w_all(0);
    HM_UNROLL
    for (ptrdiff_t row = 0; row < count; row += HM_WORD_LANES)
        any = hm_w_or(any, shared_bits(rows, row, shift));
    return hm_w_any(any);
}

static HM_NOINLINE bool rows_overlap(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    // Shapes that overlap nearly always do so in the middle of where they meet.
    meeting m = meet(a, b, dx, dy);
    int spare_rows = hm_max_int(m.rows - FIRST_BATCH_ROWS, 0), spare_strips = hm_max_int(m.strips - 1, 0);
    bool hit = batch_overlaps(batch_at(&m, spare_strips >> 1, spare_rows >> 1), FIRST_BATCH_ROWS, m.shift);
    if (((spare_rows | spare_strips) & (hit - 1)) == 0)
        return hit;
    for (int strip = 0; strip < m.strips; strip++) {
        hm_row_range rows = rows_in_use(&m, strip);
        for (int row = rows.top; row < rows.bottom; row += BATCH_ROWS)
            if (batch_overlaps(batch_at(&m, strip, row), BATCH_ROWS, m.shift))
                return true;
    }
    return false;
}

/// Rows whose long runs meet prove a hit, and if no two rows' whole spans meet there is none.
static HM_NOINLINE bool profiles_overlap(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    int right = hm_max_int(dx, 0), a_row = hm_max_int(dy, 0), b_row = a_row - dy;
    const uint16_t *a_starts = a->row_starts + a_row, *a_ends = a->row_ends + a_row;
    const uint16_t *b_starts = b->row_starts + b_row, *b_ends = b->row_ends + b_row;
    hm_words a_cut = hm_b_all(right), b_cut = hm_b_all(right - dx), lengths = hm_w_all(0);
    HM_UNROLL
    for (ptrdiff_t row = 0; row < HM_PROFILE_ROWS; row += (ptrdiff_t)4 * HM_WORD_LANES) {
        hm_words start =
            hm_b_max(hm_b_excess(hm_w_load(a_starts + row), a_cut), hm_b_excess(hm_w_load(b_starts + row), b_cut));
        hm_words end =
            hm_b_min(hm_b_excess(hm_w_load(a_ends + row), a_cut), hm_b_excess(hm_w_load(b_ends + row), b_cut));
        lengths = hm_w_or(lengths, hm_b_excess(end, start));
    }
    int is_certain = hm_w_any(hm_w_and(lengths, hm_w_all(0xff00ff00ff00ff00u)));
    int is_possible =
        (int)hm_w_any(lengths) | (hm_min_int(a->bounds.bottom - a_row, b->bounds.bottom - b_row) > HM_PROFILE_ROWS);
    return HM_LIKELY(is_certain == is_possible) ? is_certain : rows_overlap(a, b, dx, dy);
}

HM_INLINE bool narrow_rows_meet(const uint64_t *outer, const uint64_t *inner, int shift, int first, int end) {
    if (end - first == 2 * HM_WORD_LANES)
        return hm_w_either_meet(hm_w_right(hm_w_load(outer + first), shift), hm_w_load(inner + first),
                                hm_w_right(hm_w_load(outer + first + HM_WORD_LANES), shift),
                                hm_w_load(inner + first + HM_WORD_LANES));
    hm_words any = hm_w_all(0);
    HM_UNROLL
    for (ptrdiff_t row = first; row < end; row += HM_WORD_LANES)
        any = hm_w_or(any, hm_w_and(hm_w_right(hm_w_load(outer + row), shift), hm_w_load(inner + row)));
    return hm_w_any(any);
}

/// Both have one strip, so only the rows of the one on the left need a shift.
HM_INLINE bool narrow_masks_overlap(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    ptrdiff_t down = dy, a_row = down > 0 ? down : 0, across = dx, swap = across >> 31;
    const uint64_t *of_a = (const uint64_t *)a + a_row, *of_b = (const uint64_t *)b + (a_row - down);
    const uint64_t *outer = (const uint64_t *)either(of_a, of_b, swap) + HM_WORDS_OFFSET / sizeof(uint64_t);
    const uint64_t *inner = (const uint64_t *)either(of_b, of_a, swap) + HM_WORDS_OFFSET / sizeof(uint64_t);
    int shift = (int)((across ^ swap) - swap);
    return HM_LIKELY(narrow_rows_meet(outer, inner, shift, 0, NARROW_ROWS)) ||
           narrow_rows_meet(outer, inner, shift, NARROW_ROWS, HM_SMALL_HEIGHT);
}

HM_HOT bool HM_KERNEL(hm_strips_overlap)(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    unsigned sizes = a->size_class + b->size_class;
    if (HM_LIKELY(sizes < HM_SIZE_SPRITE))
        return narrow_masks_overlap(a, b, dx, dy);
    if (HM_WORD_LANES > 1 && sizes < HM_SIZE_LARGE)
        return profiles_overlap(a, b, dx, dy);
    return hm_canvases_meet(a, b, dx, dy) && rows_overlap(a, b, dx, dy);
}

int64_t HM_KERNEL(hm_strips_count)(const hm_mask *a, const hm_mask *b, int dx, int dy) {
    meeting m = meet(a, b, dx, dy);
    hm_words counts = hm_w_all(0);
    for (int strip = 0; strip < m.strips; strip++) {
        hm_row_range used = rows_in_use(&m, strip);
        for (int first = used.top; first < used.bottom; first += COUNT_BATCH_ROWS) {
            batch rows = batch_at(&m, strip, first);
            HM_UNROLL
            for (ptrdiff_t row = 0; row < COUNT_BATCH_ROWS; row += HM_WORD_LANES)
                counts = hm_w_add(counts, hm_w_count(shared_bits(rows, row, m.shift)));
        }
    }
    return (int64_t)hm_w_sum(counts);
}

#include "simd/kernel_end.h"
