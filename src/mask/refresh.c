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
    hm_mask_refresh_profile(mask, texels);
    HM_VALIDATE(hm_validate_mask_edit(mask, texels));
}

void hm_mask_refresh_stale(hm_mask *mask, hm_span changed) {
    HM_DISPATCH(hm_refresh_tree)(mask, (hm_span){0});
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
    memcpy(mask->words, source->words, content_bytes(mask));
    assign_totals(mask, source);
    HM_VALIDATE(hm_validate_mask_edit(mask, (hm_span){0}));
}

void hm_mask_assign_empty(hm_mask *mask) {
    static const hm_mask EMPTY = {.tree.root.level = HM_LEAF};
    memset(mask->words, 0, content_bytes(mask));
    assign_totals(mask, &EMPTY);
    mask->octagon = hm_empty_octagon();
    HM_VALIDATE(hm_validate_mask_edit(mask, (hm_span){0}));
}
