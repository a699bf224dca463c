// Keeping a mask's tree, bounds and count true to its bits.
#include "mask/refresh.h"

#include "base/assert.h"
#include "mask/profile.h"

#include <string.h>

static int clipped_end(int first, int length, int limit) {
    int64_t end = (int64_t)first + length;
    return end < 0 ? 0 : end < limit ? (int)end : limit;
}

void hm_mask_refresh(hm_mask *mask, hm_texel_rect changed) {
    hm_span texels = {hm_max_int(changed.x, 0), hm_max_int(changed.y, 0),
                      clipped_end(changed.x, changed.width, mask->width),
                      clipped_end(changed.y, changed.height, mask->height)};
    if (texels.left >= texels.right || texels.top >= texels.bottom)
        return;
    HM_DISPATCH(hm_refresh_tree)(mask, texels);
    hm_mask_refresh_strip_rows(mask, texels);
    hm_mask_refresh_profile(mask, texels);
    HM_VALIDATE(hm_validate_mask_edit(mask, texels));
}

/// Refreshes the rows in use from the marked cells under a branch. The tree's depth bounds the recursion.
static void refresh_marked_strips(hm_mask *mask, int level, int column, int row) { // NOLINT(misc-no-recursion)
    unsigned stale = hm_branch_at(&mask->tree, level, column, row)->stale;
    // Two cells lie side by side in a strip.
    HM_EACH_LANE (lane, level - 1 > HM_CELL_LEVEL ? stale : (stale | stale >> 1) & 0x5555) {
        int x = 4 * column + (int)lane % 4, y = 4 * row + (int)lane / 4;
        if (level - 1 > HM_CELL_LEVEL)
            refresh_marked_strips(mask, level - 1, x, y);
        else
            hm_mask_refresh_strip_rows(
                mask, (hm_span){x * HM_CELL_SIDE, y * HM_CELL_SIDE, (x + 1) * HM_CELL_SIDE, (y + 1) * HM_CELL_SIDE});
    }
}

void hm_mask_refresh_stale(hm_mask *mask, hm_span changed, hm_span rewritten) {
    // Changes that lie far apart must not cost a reading of all between them.
    bool is_spread = hm_max_int(changed.right - changed.left, changed.bottom - changed.top) > HM_PROFILE_SIDE;
    if (is_spread)
        refresh_marked_strips(mask, mask->tree.top_level, 0, 0);
    hm_mask_refresh_strip_rows(mask, is_spread ? rewritten : changed);
    HM_DISPATCH(hm_refresh_tree)(mask, rewritten);
    hm_mask_refresh_profile(mask, changed);
    HM_VALIDATE(hm_validate_mask_edit(mask, changed));
}

/// The words, the profile and the tree lie together, after the header.
static size_t content_bytes(const hm_mask *mask) {
    return mask->bytes - (size_t)((char *)mask->words - (const char *)mask);
}

static void assign_totals(hm_mask *mask, const hm_mask *source) {
    mask->bounds = source->bounds;
    mask->count = source->count;
    mask->octagon = source->octagon;
    mask->tree.root = source->tree.root;
    mask->tree.radius = source->tree.radius;
    mask->tree.solid_radius = source->tree.solid_radius;
    mask->revision++;
}

void hm_mask_assign(hm_mask *mask, const hm_mask *source) {
    HM_ASSERT(mask != source && mask->width == source->width && mask->height == source->height);
    HM_ASSERT(!mask->batch.is_open && !source->batch.is_open);
    memcpy(mask->words, source->words, content_bytes(mask));
    assign_totals(mask, source);
    HM_VALIDATE(hm_validate_mask_edit(mask, (hm_span){0}));
}

void hm_mask_empty_totals(hm_mask *mask) {
    static const hm_mask EMPTY = {.tree.root.level = HM_LEAF};
    assign_totals(mask, &EMPTY);
    mask->octagon = hm_empty_octagon();
}

void hm_mask_assign_empty(hm_mask *mask) {
    memset(mask->words, 0, content_bytes(mask));
    hm_mask_empty_totals(mask);
    HM_VALIDATE(hm_validate_mask_edit(mask, (hm_span){0}));
}
