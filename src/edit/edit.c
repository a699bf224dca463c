// Edits in the mask's own grid: single texels, whole masks and bitwise operations.
#include "edit/blit.h"

#include <string.h>

hm_mask *hm_mask_create_empty(int width, int height, const hm_mask_def *def, hm_error *error) {
    return hm_mask_allocate(width, height, def, error);
}

hm_mask *hm_mask_create_copy(const hm_mask *mask, const hm_mask_def *def, hm_error *error) {
    hm_mask *copy = hm_mask_allocate(hm_mask_width(mask), hm_mask_height(mask), def, error);
    if (copy && hm_mask_count(mask))
        hm_mask_assign(copy, mask);
    return copy;
}

hm_mask *hm_copy_for_edit(const hm_mask *mask) {
    hm_mask_def def = {.allocator = mask->allocator, .max_bytes = mask->bytes};
    hm_mask *copy = hm_mask_create_copy(mask, &def, NULL);
    if (copy && mask->batch.is_open) {
        size_t words = (size_t)hm_mask_strip_count(mask) * (size_t)mask->stored_pitch;
        memcpy(copy->words, hm_stored_strip(mask, 0), words * sizeof *copy->words);
        hm_mask_refresh(copy, hm_rect_of_span(hm_live_bounds(mask)));
    }
    return copy;
}

hm_status hm_mask_set(hm_mask *mask, int x, int y, bool solid) {
    if (!mask || !mask->batch.is_open)
        return hm_mask_set_texels(mask, &(hm_texel){x, y}, 1, solid, NULL);
    if ((unsigned)x < (unsigned)mask->width && (unsigned)y < (unsigned)mask->height) {
        uint64_t *word = hm_stored_strip(mask, x >> 6) + y;
        *word = (*word & ~((uint64_t)1 << (x & 63))) | (uint64_t)solid << (x & 63);
        mask->batch.changed = hm_span_join(mask->batch.changed, (hm_span){x, y, x + 1, y + 1});
        hm_mask_mark_stale(mask, x, y);
    }
    return HM_OK;
}

hm_status hm_mask_set_texels(hm_mask *mask, const hm_texel *texels, int count, bool solid, hm_change *change) {
    if (!mask || count < 0 || (!texels && count))
        return hm_refuse_edit(HM_INVALID_ARGUMENT, change);
    hm_editor editor = hm_begin_edit(mask);
    for (int i = 0; i < count; i++) {
        unsigned x = (unsigned)texels[i].x, y = (unsigned)texels[i].y;
        if (x < (unsigned)mask->width && y < (unsigned)mask->height)
            hm_edit_word(&editor, (int)(x / HM_STRIP_WIDTH), (int)y, (uint64_t)1 << x % HM_STRIP_WIDTH, solid);
    }
    return hm_end_edit(&editor, change);
}

typedef hm_status word_rewriter(hm_mask *mask);

static HM_NOINLINE hm_status rewrite_and_refresh(hm_mask *mask, word_rewriter *rewrite) {
    rewrite(mask);
    hm_finish_mask(mask);
    return HM_OK;
}

HM_INLINE hm_status rewrite_words(hm_mask *mask, word_rewriter *rewrite) {
    if (!mask || !mask->width || !mask->height)
        return mask ? HM_OK : HM_INVALID_ARGUMENT;
    if (!mask->batch.is_open)
        return rewrite_and_refresh(mask, rewrite);
    mask->batch.changed = mask->batch.rewritten = hm_whole_span(mask);
    return rewrite(mask);
}

hm_status hm_mask_fill(hm_mask *mask) { return rewrite_words(mask, HM_DISPATCH(hm_fill_words)); }

hm_status hm_mask_invert(hm_mask *mask) { return rewrite_words(mask, HM_DISPATCH(hm_invert_words)); }

hm_status hm_mask_clear(hm_mask *mask) {
    if (!mask)
        return HM_INVALID_ARGUMENT;
    hm_span all = hm_live_bounds(mask);
    if (hm_span_is_empty(all))
        return HM_OK;
    if (mask->batch.is_open) {
        mask->batch.changed = mask->batch.rewritten = all;
        uint64_t *first = hm_stored_strip(mask, all.left >> 6) + all.top;
        memset(first, 0, (size_t)(hm_stored_strip(mask, (all.right - 1) >> 6) + all.bottom - first) * sizeof *first);
    } else {
        hm_mask_assign_empty(mask);
    }
    return HM_OK;
}

/// Empties everything but kept, which lies within the mask's bounds.
static void clear_around(hm_editor *editor, hm_span kept) {
    hm_span all = hm_live_bounds(editor->mask);
    const hm_span margins[] = {{all.left, all.top, all.right, kept.top},
                               {all.left, kept.bottom, all.right, all.bottom},
                               {all.left, kept.top, kept.left, kept.bottom},
                               {kept.right, kept.top, all.right, kept.bottom}};
    for (int i = 0; i < 4; i++)
        HM_DISPATCH(hm_combine_area)(editor, margins[i], NULL, 0, 0, HM_COMBINE_AND);
}

static HM_NOINLINE hm_status combine_and_tally(hm_mask *mask, const hm_mask *other, int dx, int dy,
                                               hm_combine_mode mode, hm_change *change) {
    if (!mask || (unsigned)mode > HM_COMBINE_REPLACE)
        return hm_refuse_edit(HM_INVALID_ARGUMENT, change);
    hm_mask *copy = NULL;
    if (other == mask && (dx || dy)) {
        other = copy = hm_copy_for_edit(mask);
        if (!copy)
            return hm_refuse_edit(HM_OUT_OF_MEMORY, change);
    }
    bool only_empties = mode == HM_COMBINE_AND || mode == HM_COMBINE_SUBTRACT;
    hm_span from = other && mode != HM_COMBINE_REPLACE ? hm_live_bounds(other) : hm_whole_span(other);
    hm_span area = hm_span_clip(from, dx, dy, only_empties ? hm_live_bounds(mask) : hm_whole_span(mask));
    hm_editor editor = hm_begin_edit(mask);
    HM_DISPATCH(hm_combine_area)(&editor, area, other, dx, dy, mode);
    if (mode == HM_COMBINE_AND)
        clear_around(&editor, area);
    hm_mask_destroy(copy);
    return hm_end_edit(&editor, change);
}

hm_status hm_mask_combine(hm_mask *mask, const hm_mask *other, int dx, int dy, hm_combine_mode mode,
                          hm_change *change) {
    bool is_stamp = mode == HM_COMBINE_OR || mode == HM_COMBINE_XOR || mode == HM_COMBINE_SUBTRACT;
    if (mask && mask->batch.is_open && !change && is_stamp && other && other != mask)
        return HM_DISPATCH(hm_stamp)(mask, other, dx, dy, mode);
    return combine_and_tally(mask, other, dx, dy, mode, change);
}
