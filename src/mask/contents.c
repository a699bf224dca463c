#include "mask/contents.h"

#include "mask/refresh.h"

static hm_span shared_span(hm_span a, hm_span b) {
    return (hm_span){hm_max_int(a.left, b.left), hm_max_int(a.top, b.top), hm_min_int(a.right, b.right),
                     hm_min_int(a.bottom, b.bottom)};
}

/// Cuts area down to some bounds, and returns HM_EMPTY if that took anything off, or else 0.
static unsigned crop_to(hm_span *area, hm_span bounds) {
    bool sticks_out = area->left < bounds.left || area->top < bounds.top || area->right > bounds.right ||
                      area->bottom > bounds.bottom;
    *area = shared_span(*area, bounds);
    return sticks_out ? HM_EMPTY : 0;
}

static bool has_texels(hm_span area) { return area.left < area.right && area.top < area.bottom; }

/// area is at most a word wide.
static unsigned contents_of_words(const hm_mask *mask, hm_span area) {
    const uint64_t *low = hm_mask_strip(mask, area.left >> 6), *high = low + mask->pitch;
    uint64_t any = 0, all = UINT64_MAX, columns = hm_bit_span(0, area.right - area.left);
    for (int y = area.top, shift = area.left & 63; y < area.bottom; y++) {
        uint64_t word = low[y] >> shift | high[y] << 1 << (63 - shift);
        any |= word, all &= word;
    }
    return (any & columns ? HM_SOLID : 0) | (~all & columns ? HM_EMPTY : 0);
}

/// area lies within one node of this level. The tree's depth bounds the recursion.
static unsigned contents_of_node(const hm_mask *mask, int level, hm_span area) { // NOLINT(misc-no-recursion)
    if (area.right - area.left <= HM_STRIP_WIDTH && area.bottom - area.top <= HM_CELL_SIDE)
        return contents_of_words(mask, area);
    int shift = hm_level_shift(level - 1);
    const hm_branch *branch = hm_branch_at(&mask->tree, level, area.left >> shift >> 2, area.top >> shift >> 2);
    unsigned found = 0;
    for (int y = area.top >> shift; y << shift < area.bottom; y++) {
        for (int x = area.left >> shift; x << shift < area.right && found != HM_MIXED; x++) {
            unsigned lane = (unsigned)(y % 4 * 4 + x % 4);
            hm_span part = shared_span(area, (hm_span){x << shift, y << shift, (x + 1) << shift, (y + 1) << shift});
            found |= crop_to(&part, hm_span_of_box(hm_box_at(&branch->bounds, lane)));
            if (has_texels(part))
                found |= branch->solid >> lane & 1 ? HM_SOLID : contents_of_node(mask, level - 1, part);
        }
    }
    return found;
}

hm_contents hm_mask_contents(const hm_mask *mask, hm_span area) {
    unsigned found = crop_to(&area, mask->bounds);
    return (hm_contents)(has_texels(area) ? found | contents_of_node(mask, mask->tree.top_level, area) : HM_EMPTY);
}
