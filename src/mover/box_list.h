// Rounded AABBs, laid out so that one ray meets a vector of them at a time.
#pragma once
#include "mask/tree.h"
#include "simd/dispatch.h"

enum {
    HM_BOX_GROUP = 16, ///< A range of boxes starts at a multiple of this, and is padded to one with boxes of no size.
    HM_MAX_BOXES = 256,
    HM_PADDED_BOXES = HM_MAX_BOXES + HM_BOX_GROUP,
    HM_DILATION_BLOCK = 16 ///< Rows that are dilated at a time.
};

typedef struct hm_box_list {
    _Alignas(64) float left[HM_PADDED_BOXES];
    float top[HM_PADDED_BOXES], right[HM_PADDED_BOXES], bottom[HM_PADDED_BOXES];
    float radius[HM_PADDED_BOXES]; ///< Of the corners, which lie within the sides.
} hm_box_list;

typedef struct hm_box_range {
    int first, end;
    bool is_rounded; ///< Some radius is not 0.
} hm_box_range;

typedef struct hm_box_entry {
    int box;    ///< -1 for none. Of several at one time, the first.
    float time; ///< At most 0 if the ray starts inside.
} hm_box_entry;

/// The first box that the ray from (x, y) to (x + dx, y + dy) is in.
HM_DECLARE_KERNEL(hm_box_entry, hm_first_box,
                  (const hm_box_list *list, const hm_box_range *range, float x, float y, float dx, float dy))

/// Morphological dilation: sets bit x of dilated[y] if some span, moved by (x, y), covers a set bit of rows.
/// count is rounded up to whole blocks, and rows holds all that the spans then reach.
HM_DECLARE_KERNEL(void, hm_dilate_rows,
                  (const uint64_t *rows, const hm_span *spans, int span_count, uint64_t *dilated, int count))
