// A mask's storage: one block that holds this header, the bits, and the box tree over them.
// Where each part lies depends on the size alone, so an edit never allocates.
#pragma once
#include "base/atomic.h"
#include "base/bits.h"
#include "mask/tree.h"

#include <hitmask/mask.h>

enum {
    HM_STRIP_WIDTH = 64, ///< Texels across a strip: a column of words, one for each row.
    HM_SMALL_HEIGHT = 40,
    HM_PROFILE_SIDE = 255,
    HM_PROFILE_ROWS = 96, ///< Rows of a profile that are compared at once. As many empty ones follow its last.
    HM_ROW_PADDING = 48   ///< At least this many empty rows follow each strip, so that loads need no edge case.
};

/// How a mask can be compared at whole texels. The values of a pair add up to less than HM_SIZE_SPRITE where a few
/// words settle it, and to less than HM_SIZE_LARGE where both have a profile.
typedef enum hm_size_class {
    HM_SIZE_SMALL = 0,  ///< One strip, and HM_SMALL_HEIGHT high at most.
    HM_SIZE_NARROW = 1, ///< One strip.
    HM_SIZE_SPRITE = 2,
    HM_SIZE_LARGE = 8 ///< Over HM_PROFILE_SIDE.
} hm_size_class;

/// How far the solid texels reach along x, x + y, y - x and -y, and against each: 16 bits for each, as in profile.h.
typedef struct hm_octagon {
    uint64_t along, against;
} hm_octagon;

/// Rows top to bottom - 1. Both are 0 if there are none.
typedef struct hm_row_range {
    int top, bottom;
} hm_row_range;

/// Edits whose refresh is put off: see batch.h.
typedef struct hm_edit_batch {
    bool is_open;
    bool lacks_tree;    ///< The tree's memory is uninitialized but for its marks: see hm_mask_allocate_batched.
    hm_span old_bounds; ///< The mask's bounds when it was opened.
    hm_span changed;    ///< Holds every change.
    hm_span rewritten;  ///< Holds those whose cells are not marked stale.
} hm_edit_batch;

struct hm_mask {
    hm_octagon octagon;
    /// Texel (x, y) is bit x % 64 of words[x / 64 * pitch + y]. Bits outside the mask are 0, through to the
    /// pitch and through one more strip. In a batch this is that empty strip and the pitch is 0, so every row reads as
    /// 0.
    uint64_t *words;
    int pitch; ///< The height with the padding, rounded up to a cache line.
    int width, height;
    hm_span bounds; ///< Of the solid texels. All 0 if there are none.
    hm_size_class size_class;
    /// The profile: where each row starts and ends. A low byte is for all its solid texels, and a high byte for one
    /// long run of them. 0 for an empty row. NULL if the mask is HM_SIZE_LARGE.
    uint16_t *row_starts, *row_ends;
    hm_row_range *strip_rows; ///< The rows in use in each strip, the empty one included.
    int64_t count;
    hm_tree tree;
    uint64_t revision; ///< Grows with every hm_mask_refresh.
    hm_edit_batch batch;
    int stored_pitch; ///< The pitch outside a batch.
    hm_atomic_int references;
    hm_atomic_int was_retained; ///< Not 0 once a world has used it.
    size_t bytes;
    hm_allocator allocator;
};

/// The words follow the header, so the hottest code need not wait to load where they are.
enum { HM_WORDS_OFFSET = (sizeof(hm_mask) + 63) / 64 * 64 };

/// A valid mask with nothing solid. It checks the size, the limits and def, which may be NULL.
hm_mask *hm_mask_allocate(int width, int height, const hm_mask_def *def, hm_error *error);

/// As hm_mask_allocate and hm_mask_begin_edits, but the tree costs nothing until the batch ends. source is NULL, or a
/// mask of this size whose bits are copied, a batch's included.
hm_mask *hm_mask_allocate_batched(int width, int height, const hm_mask *source, hm_error *error);

/// Call after writing words: brings the tree, bounds and count up to date for a change within changed, which is
/// clipped to the mask. The cost follows that rectangle. The result depends on the bits alone.
void hm_mask_refresh(hm_mask *mask, hm_texel_rect changed);

/// With HM_ASSERTS: asserts that the count, bounds, profile and BVH agree with the bits. It reads the whole mask.
void hm_validate_mask(const hm_mask *mask);

/// The same, but of a large mask's nodes it reads only those that changed touches. Every refresh ends with this.
void hm_validate_mask_edit(const hm_mask *mask, hm_span changed);

/// As hm_mask_retain and hm_mask_destroy, for a world or a snapshot, whose steps have to know of open batches.
void hm_mask_retain_for_world(const hm_mask *mask);
void hm_mask_release(const hm_mask *mask);

HM_INLINE int hm_mask_strip_count(const hm_mask *mask) { return (mask->width + HM_STRIP_WIDTH - 1) / HM_STRIP_WIDTH; }

/// A strip's words, from the top row. Aligned to a cache line.
HM_INLINE uint64_t *hm_mask_strip(const hm_mask *mask, int strip) {
    return mask->words + (ptrdiff_t)strip * mask->pitch;
}

/// As hm_mask_strip, but it shows the edits of a batch. Only what may see those uses it.
HM_INLINE uint64_t *hm_stored_strip(const hm_mask *mask, int strip) {
    return (uint64_t *)mask + HM_WORDS_OFFSET / sizeof(uint64_t) + (ptrdiff_t)strip * mask->stored_pitch;
}

/// False outside.
HM_INLINE bool hm_mask_is_solid(const hm_mask *mask, int x, int y) {
    return (unsigned)x < (unsigned)mask->width && (unsigned)y < (unsigned)mask->height &&
           (hm_mask_strip(mask, x >> 6)[y] >> (x & 63) & 1);
}

/// Texels x to x + 63 of row y, the first in bit 0. Any x and y: what lies outside is 0.
HM_INLINE uint64_t hm_mask_read_word(const hm_mask *mask, int x, int y) {
    if ((unsigned)y >= (unsigned)mask->height || x <= -HM_STRIP_WIDTH || x >= mask->width)
        return 0;
    if (x < 0)
        return mask->words[y] << -x;
    const uint64_t *word = hm_mask_strip(mask, x >> 6) + y;
    return word[0] >> (x & 63) | word[mask->pitch] << 1 << (63 - (x & 63));
}
