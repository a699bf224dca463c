// A layer buffer's storage: one block that holds this header and a plane of bits for each layer.
#pragma once
#include "base/bits.h"
#include "base/vec2.h"
#include "mask/tree.h"

#include <hitmask/buffer.h>

enum {
    HM_PLANE_STRIP_WIDTH = 32, ///< Cells across a strip: a column of words, so that a vector holds several rows.
    HM_PLANE_PADDING = 16      ///< Rows that may be read, and have zeros added, past the end of any strip.
};

struct hm_buffer {
    /// A cell is bit column % 32 of word [column / 32 * pitch + row] of its layer's plane. Bits outside the buffer
    /// are 0, through to the pitch and through one more strip.
    uint32_t *words;
    ptrdiff_t pitch, plane_words;
    int columns, rows, layer_count;
    hm_sampling sampling;
    hm_vec2 origin;
    double cell_size, coarseness;
    size_t bytes;
    hm_allocator allocator;
};

HM_INLINE bool hm_has_layer(const hm_buffer *buffer, int layer) {
    return (unsigned)layer < (unsigned)buffer->layer_count;
}

/// The word that holds a cell.
HM_INLINE uint32_t *hm_plane_word(const hm_buffer *buffer, int layer, int column, int row) {
    return buffer->words + layer * buffer->plane_words + (column >> 5) * buffer->pitch + row;
}

HM_INLINE bool hm_cell_is_set(const hm_buffer *buffer, int layer, int column, int row) {
    return *hm_plane_word(buffer, layer, column, row) >> (column & 31) & 1;
}

/// The bits that columns first to end - 1 have in the strip that starts at column left. They have at least one.
HM_INLINE uint32_t hm_strip_bits(int left, int first, int end) {
    return (uint32_t)hm_bit_span(hm_max_int(first - left, 0), hm_min_int(end - left, HM_PLANE_STRIP_WIDTH));
}

/// In the world.
HM_INLINE hm_vec2 hm_cell_center(const hm_buffer *buffer, int column, int row) {
    return hm_along(buffer->origin, hm_v2(column + 0.5, row + 0.5), buffer->cell_size);
}

/// The floor of any number, kept from 0 to limit.
HM_INLINE int hm_floor_within(double value, int limit) { return (int)hm_clamp(value, 0, limit); }

/// The ceiling of any number, kept from 0 to limit.
HM_INLINE int hm_ceiling_within(double value, int limit) {
    double kept = hm_clamp(value, 0, limit);
    return (int)kept + ((int)kept < kept);
}

HM_INLINE bool hm_span_is_empty(hm_span span) { return span.left >= span.right || span.top >= span.bottom; }
