// Combining the words of two masks. In each call, source's top-left corner is at (dx, dy) in the target, and the
// two are different masks unless that offset is (0, 0).
#pragma once
#include "edit/editor.h"
#include "simd/dispatch.h"

/// ORs source's texels within from into target's words, clipped to target, and refreshes nothing.
HM_DECLARE_KERNEL(void, hm_blit, (hm_mask * target, const hm_mask *source, hm_span from, int dx, int dy))

/// ORs, XORs or subtracts into a mask in a batch, without finding what changed. Returns HM_OK.
HM_DECLARE_KERNEL(hm_status, hm_stamp, (hm_mask * target, const hm_mask *source, int dx, int dy, hm_combine_mode mode))

/// Each changes every texel of a mask that has some, refreshes nothing, and returns HM_OK.
HM_DECLARE_KERNEL(hm_status, hm_fill_words, (hm_mask * mask))
HM_DECLARE_KERNEL(hm_status, hm_invert_words, (hm_mask * mask))

/// Applies an operation within area, which lies inside both masks. A NULL source is empty everywhere.
HM_DECLARE_KERNEL(void, hm_combine_area,
                  (hm_editor * editor, hm_span area, const hm_mask *source, int dx, int dy, hm_combine_mode mode))

// In these three, area lies inside both masks and is not empty. They see the edits of a batch.

/// Finds a texel within area that is solid in both: the first in the first strip.
HM_DECLARE_KERNEL(bool, hm_find_shared_texel,
                  (const hm_mask *target, hm_span area, const hm_mask *source, int dx, int dy, hm_texel *texel))

/// Counts the texels that are solid in both, in the strips and rows of area.
HM_DECLARE_KERNEL(int64_t, hm_count_shared,
                  (const hm_mask *target, hm_span area, const hm_mask *source, int dx, int dy))

/// Writes those texels into an empty mask of target's size, and refreshes nothing.
HM_DECLARE_KERNEL(void, hm_write_shared,
                  (hm_mask * result, const hm_mask *target, hm_span area, const hm_mask *source, int dx, int dy))
