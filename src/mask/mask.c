// A mask's memory, lifetime and plain facts.
#include "mask/mask.h"

#include "base/assert.h"
#include "base/error.h"
#include "base/memory.h"
#include "mask/batch.h"
#include "mask/profile.h"
#include "simd/dispatch.h"

#include <string.h>

static const size_t DEFAULT_MAX_BYTES = (size_t)1 << 30;

hm_mask_def hm_default_mask_def(void) { return (hm_mask_def){.min_alpha = 128}; }

/// Where each part of a mask's block starts, in bytes.
typedef struct mask_layout {
    int pitch, top_level;
    size_t strip_rows, row_starts, row_ends, levels[HM_LEVEL_COUNT], end;
} mask_layout;

static hm_size_class size_class_of(int width, int height) {
    if (hm_max_int(width, height) > HM_PROFILE_SIDE)
        return HM_SIZE_LARGE;
    return width > HM_STRIP_WIDTH ? HM_SIZE_SPRITE : height > HM_SMALL_HEIGHT ? HM_SIZE_NARROW : HM_SIZE_SMALL;
}

static mask_layout lay_out(int width, int height) {
    mask_layout layout = {.pitch = hm_level_length(height + HM_ROW_PADDING, HM_BLOCK_LEVEL) * HM_BLOCK_SIDE};
    size_t strips = (size_t)(hm_max_int(width, 1) + HM_STRIP_WIDTH - 1) / HM_STRIP_WIDTH + 1;
    layout.end = HM_WORDS_OFFSET + strips * (size_t)layout.pitch * sizeof(uint64_t);
    if (size_class_of(width, height) != HM_SIZE_LARGE) {
        size_t bytes =
            (size_t)hm_level_length(height + HM_PROFILE_ROWS, HM_CELL_LEVEL) * HM_CELL_SIDE * sizeof(uint16_t);
        layout.row_starts = layout.end, layout.row_ends = layout.end + bytes;
        layout.end += 2 * bytes;
    }
    layout.strip_rows = layout.end;
    layout.end += (strips * sizeof(hm_row_range) + HM_CACHE_LINE - 1) / HM_CACHE_LINE * HM_CACHE_LINE;
    for (size_t nodes = 0; nodes != 1;) {
        int level = ++layout.top_level;
        HM_ASSERT(level < HM_LEVEL_COUNT);
        nodes = (size_t)hm_level_length(width, level) * (size_t)hm_level_length(height, level);
        layout.levels[level] = layout.end;
        layout.end += nodes * (level == HM_CELL_LEVEL ? sizeof(hm_cell) : sizeof(hm_branch));
    }
    return layout;
}

static hm_status check_size(int width, int height, hm_error *error) {
    if (width < 0 || height < 0)
        return hm_fail(error, HM_INVALID_ARGUMENT, "a mask cannot be %d x %d", width, height);
    if (width > HM_MAX_MASK_SIDE || height > HM_MAX_MASK_SIDE || (int64_t)width * height > HM_MAX_MASK_TEXELS)
        return hm_fail(error, HM_OVER_LIMIT, "a mask of %d x %d is past the limit of %d a side and 2^30 texels", width,
                       height, HM_MAX_MASK_SIDE);
    return HM_OK;
}

/// Only the header is initialized.
HM_INLINE hm_mask *allocate_block(int width, int height, const hm_mask_def *def, hm_error *error) {
    hm_mask_def settings = def ? *def : hm_default_mask_def();
    if (check_size(width, height, error) != HM_OK)
        return NULL;
    if (!hm_allocator_is_valid(&settings.allocator)) {
        hm_fail(error, HM_INVALID_ARGUMENT, "an allocator needs both allocate and release");
        return NULL;
    }
    mask_layout layout = lay_out(width, height);
    size_t max_bytes = settings.max_bytes ? settings.max_bytes : DEFAULT_MAX_BYTES;
    if (layout.end > max_bytes) {
        hm_fail(error, HM_OVER_LIMIT, "a mask of %d x %d needs %zu bytes, and max_bytes is %zu", width, height,
                layout.end, max_bytes);
        return NULL;
    }
    void *block = hm_allocate(&settings.allocator, layout.end, HM_CACHE_LINE);
    if (!block) {
        hm_fail(error, HM_OUT_OF_MEMORY, "no memory for a mask of %d x %d (%zu bytes)", width, height, layout.end);
        return NULL;
    }
    hm_simd_choose();
    char *bytes = memset(block, 0, HM_WORDS_OFFSET);
    hm_mask *mask = block;
    mask->octagon = hm_empty_octagon();
    mask->words = (void *)(bytes + HM_WORDS_OFFSET);
    mask->strip_rows = (void *)(bytes + layout.strip_rows);
    mask->size_class = size_class_of(width, height);
    if (mask->size_class != HM_SIZE_LARGE)
        mask->row_starts = (void *)(bytes + layout.row_starts), mask->row_ends = (void *)(bytes + layout.row_ends);
    mask->pitch = mask->stored_pitch = layout.pitch, mask->width = width, mask->height = height;
    mask->tree.root.level = HM_LEAF;
    mask->tree.top_level = layout.top_level;
    mask->tree.cells = (void *)(bytes + layout.levels[HM_CELL_LEVEL]);
    for (int level = HM_CELL_LEVEL; level <= layout.top_level; level++) {
        mask->tree.columns[level] = hm_level_length(width, level);
        if (level > HM_CELL_LEVEL)
            mask->tree.branches[level] = (void *)(bytes + layout.levels[level]);
    }
    mask->bytes = layout.end;
    mask->allocator = settings.allocator;
    hm_atomic_store(&mask->references, 1);
    return mask;
}

hm_mask *hm_mask_allocate(int width, int height, const hm_mask_def *def, hm_error *error) {
    hm_mask *mask = allocate_block(width, height, def, error);
    if (mask)
        memset(mask->words, 0, mask->bytes - HM_WORDS_OFFSET);
    return mask;
}

hm_mask *hm_mask_allocate_batched(int width, int height, const hm_mask *source, hm_error *error) {
    HM_ASSERT(!source || (source->width == width && source->height == height));
    hm_mask *mask = allocate_block(width, height, NULL, error);
    if (!mask)
        return NULL;
    uint64_t *rest = hm_stored_strip(mask, source ? hm_mask_strip_count(mask) : 0);
    if (source)
        memcpy(mask->words, hm_stored_strip(source, 0), (size_t)(rest - mask->words) * sizeof *rest);
    memset(rest, 0, (size_t)((char *)mask->tree.cells - (char *)rest));
    if (mask->tree.top_level > HM_CELL_LEVEL)
        for (hm_branch *branch = mask->tree.branches[HM_CELL_LEVEL + 1];
             branch <= mask->tree.branches[mask->tree.top_level]; branch++)
            branch->stale = 0;
    hm_open_batch(mask);
    mask->batch.lacks_tree = true;
    if (source && hm_live_bounds(source).right)
        mask->batch.changed = hm_live_bounds(source);
    return mask;
}

hm_mask *hm_mask_retain(const hm_mask *mask) {
    hm_mask *owned = (hm_mask *)mask;
    if (owned)
        hm_atomic_add(&owned->references, 1);
    return owned;
}

void hm_mask_retain_for_world(const hm_mask *mask) {
    hm_mask *owned = hm_mask_retain(mask);
    if (owned && !hm_atomic_peek(&owned->was_retained) && hm_atomic_add(&owned->was_retained, 1) == 0)
        hm_count_batch(owned, 1);
}

void hm_mask_release(const hm_mask *mask) {
    hm_mask *owned = (hm_mask *)mask;
    if (!owned)
        return;
    int references = hm_atomic_add(&owned->references, -1);
    HM_ASSERT(references > 0);
    if (references == 1) {
        hm_count_batch(owned, -1);
        hm_allocator allocator = owned->allocator;
        hm_release(&allocator, owned, owned->bytes);
    }
}

void hm_mask_destroy(hm_mask *mask) { hm_mask_release(mask); }

int hm_mask_width(const hm_mask *mask) { return mask ? mask->width : 0; }

int hm_mask_height(const hm_mask *mask) { return mask ? mask->height : 0; }

hm_texel_rect hm_mask_bounds(const hm_mask *mask) {
    hm_span all = mask ? mask->bounds : (hm_span){0};
    return (hm_texel_rect){all.left, all.top, all.right - all.left, all.bottom - all.top};
}

int64_t hm_mask_count(const hm_mask *mask) { return mask ? mask->count : 0; }

size_t hm_mask_memory(const hm_mask *mask) { return mask ? mask->bytes : 0; }

bool hm_mask_get(const hm_mask *mask, int x, int y) {
    return mask && (unsigned)x < (unsigned)mask->width && (unsigned)y < (unsigned)mask->height &&
           (hm_stored_strip(mask, x >> 6)[y] >> (x & 63) & 1);
}
