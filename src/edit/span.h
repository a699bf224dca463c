// Arithmetic on rectangles of texels, and those of a mask.
#pragma once
#include "mask/mask.h"

/// Holds nothing, and joining it to a span gives that span.
static const hm_span HM_NO_SPAN = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};

HM_INLINE bool hm_span_is_empty(hm_span span) { return span.left >= span.right || span.top >= span.bottom; }

HM_INLINE hm_span hm_span_join(hm_span a, hm_span b) {
    return (hm_span){hm_min_int(a.left, b.left), hm_min_int(a.top, b.top), hm_max_int(a.right, b.right),
                     hm_max_int(a.bottom, b.bottom)};
}

HM_INLINE hm_span hm_span_inset(hm_span span, int margin) {
    return (hm_span){span.left + margin, span.top + margin, span.right - margin, span.bottom - margin};
}

HM_INLINE int hm_clamp_wide(int64_t value, int low, int high) {
    return value < low ? low : value > high ? high : (int)value;
}

/// The part of span that lies in limits once it is moved. No offset overflows.
HM_INLINE hm_span hm_span_clip(hm_span span, int64_t dx, int64_t dy, hm_span limits) {
    return (hm_span){hm_clamp_wide(span.left + dx, limits.left, limits.right),
                     hm_clamp_wide(span.top + dy, limits.top, limits.bottom),
                     hm_clamp_wide(span.right + dx, limits.left, limits.right),
                     hm_clamp_wide(span.bottom + dy, limits.top, limits.bottom)};
}

HM_INLINE hm_span hm_rect_clip(hm_texel_rect rect, hm_span limits) {
    return hm_span_clip((hm_span){0, 0, rect.width, rect.height}, rect.x, rect.y, limits);
}

HM_INLINE hm_texel_rect hm_rect_of_span(hm_span span) {
    if (hm_span_is_empty(span))
        return (hm_texel_rect){0};
    return (hm_texel_rect){span.left, span.top, span.right - span.left, span.bottom - span.top};
}

/// All of a mask's texels. None for NULL.
HM_INLINE hm_span hm_whole_span(const hm_mask *mask) {
    return mask ? (hm_span){0, 0, mask->width, mask->height} : (hm_span){0};
}

/// The bits of a strip's words that lie from column left up to right. At least one does.
HM_INLINE uint64_t hm_strip_columns(int strip, int left, int right) {
    int first = strip * HM_STRIP_WIDTH;
    return hm_bit_span(hm_max_int(left - first, 0), hm_min_int(right - first, HM_STRIP_WIDTH));
}

/// A word as an edit sees it: 0 outside the mask, and for NULL.
HM_INLINE uint64_t hm_word_or_empty(const hm_mask *mask, int strip, int y) {
    bool is_inside =
        mask && (unsigned)y < (unsigned)mask->height && (unsigned)strip < (unsigned)hm_mask_strip_count(mask);
    return is_inside ? hm_stored_strip(mask, strip)[y] : 0;
}

/// A mask's bounds. None for NULL.
HM_INLINE hm_span hm_solid_span(const hm_mask *mask) { return mask ? mask->bounds : (hm_span){0}; }

/// Refreshes a new mask whose words are written, and returns it. NULL stays NULL.
static inline hm_mask *hm_finish_mask(hm_mask *mask) {
    if (mask)
        hm_mask_refresh(mask, (hm_texel_rect){0, 0, mask->width, mask->height});
    return mask;
}
