// Edits in the mask's own grid: single texels, whole masks and bitwise operations.
#include "edit/blit.h"

hm_mask *hm_mask_create_empty(int width, int height, const hm_mask_def *def, hm_error *error) {
    return hm_mask_allocate(width, height, def, error);
}

hm_mask *hm_mask_create_copy(const hm_mask *mask, const hm_mask_def *def, hm_error *error) {
    hm_mask *copy = hm_mask_allocate(hm_mask_width(mask), hm_mask_height(mask), def, error);
    if (copy && mask)
        hm_mask_assign(copy, mask);
    return copy;
}

hm_mask *hm_copy_for_edit(const hm_mask *mask) {
    return hm_mask_create_copy(mask, &(hm_mask_def){.allocator = mask->allocator, .max_bytes = mask->bytes}, NULL);
}

hm_status hm_mask_set(hm_mask *mask, int x, int y, bool solid) {
    return hm_mask_set_texels(mask, &(hm_texel){x, y}, 1, solid, NULL);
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

/// Replaces each word by (word & keep) ^ flip, within the mask.
static hm_status rewrite_words(hm_mask *mask, uint64_t keep, uint64_t flip) {
    if (!mask)
        return HM_INVALID_ARGUMENT;
    for (int strip = 0, height = mask->height; strip < hm_mask_strip_count(mask); strip++) {
        uint64_t *words = hm_mask_strip(mask, strip), flips = flip & hm_strip_columns(strip, 0, mask->width);
        for (int y = 0; y < height; y++)
            words[y] = (words[y] & keep) ^ flips;
    }
    hm_mask_refresh(mask, hm_rect_of_span(hm_whole_span(mask)));
    return HM_OK;
}

hm_status hm_mask_fill(hm_mask *mask) { return rewrite_words(mask, 0, UINT64_MAX); }

hm_status hm_mask_clear(hm_mask *mask) {
    if (mask && mask->count)
        hm_mask_assign_empty(mask);
    return mask ? HM_OK : HM_INVALID_ARGUMENT;
}

hm_status hm_mask_invert(hm_mask *mask) { return rewrite_words(mask, UINT64_MAX, UINT64_MAX); }

/// Empties everything but kept, which lies within the mask's bounds.
static void clear_around(hm_editor *editor, hm_span kept) {
    hm_span all = editor->mask->bounds;
    const hm_span margins[] = {{all.left, all.top, all.right, kept.top},
                               {all.left, kept.bottom, all.right, all.bottom},
                               {all.left, kept.top, kept.left, kept.bottom},
                               {kept.right, kept.top, all.right, kept.bottom}};
    for (int i = 0; i < 4; i++)
        HM_DISPATCH(hm_combine_area)(editor, margins[i], NULL, 0, 0, HM_COMBINE_AND);
}

hm_status hm_mask_combine(hm_mask *mask, const hm_mask *other, int dx, int dy, hm_combine_mode mode,
                          hm_change *change) {
    if (!mask || (unsigned)mode > HM_COMBINE_REPLACE)
        return hm_refuse_edit(HM_INVALID_ARGUMENT, change);
    hm_mask *copy = NULL;
    if (other == mask && (dx || dy)) {
        other = copy = hm_copy_for_edit(mask);
        if (!copy)
            return hm_refuse_edit(HM_OUT_OF_MEMORY, change);
    }
    bool only_empties = mode == HM_COMBINE_AND || mode == HM_COMBINE_SUBTRACT;
    hm_span from = other && mode != HM_COMBINE_REPLACE ? other->bounds : hm_whole_span(other);
    hm_span area = hm_span_clip(from, dx, dy, only_empties ? mask->bounds : hm_whole_span(mask));
    hm_editor editor = hm_begin_edit(mask);
    HM_DISPATCH(hm_combine_area)(&editor, area, other, dx, dy, mode);
    if (mode == HM_COMBINE_AND)
        clear_around(&editor, area);
    hm_mask_destroy(copy);
    return hm_end_edit(&editor, change);
}
