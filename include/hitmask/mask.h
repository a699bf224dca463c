/// @file
/// Masks: which texels of a picture are solid, with a bounding volume hierarchy (BVH) over them for queries.
/// Threads may share a mask while none edits it. Calls that read a mask take NULL as an empty one.
#ifndef HITMASK_MASK_H
#define HITMASK_MASK_H

#include <hitmask/base.h>

#define HM_MAX_MASK_SIDE 65536                ///< The most texels along one side of a mask.
#define HM_MAX_MASK_TEXELS ((int64_t)1 << 30) ///< The most texels in a mask.

#ifdef __cplusplus
extern "C" {
#endif

/// One bit for each texel, and an index over them. Its size and its memory never change.
typedef struct hm_mask hm_mask;

/// Pixel layouts, named in byte order.
typedef enum hm_format {
    HM_RGBA8, ///< Red, green, blue, alpha.
    HM_BGRA8, ///< Blue, green, red, alpha.
    HM_ARGB8, ///< Alpha, red, green, blue.
    HM_ABGR8, ///< Alpha, blue, green, red.
    HM_RGB8,  ///< Red, green, blue: opaque throughout unless the def has a color key.
    HM_ALPHA8 ///< Alpha alone.
} hm_format;

/// A view of pixels. One cell of a sprite sheet is a pointer to its corner, its size and the sheet's stride.
typedef struct hm_image {
    const void *pixels; ///< The first pixel of the top row.
    int width;          ///< In pixels.
    int height;         ///< In pixels.
    ptrdiff_t stride;   ///< Bytes from a row to the one below: 0 means packed, negative means bottom-up.
    hm_format format;   ///< The layout of a pixel.
} hm_image;

/// How to make a mask. Start from hm_default_mask_def().
typedef struct hm_mask_def {
    int min_alpha;          ///< Solid means alpha >= min_alpha, whatever the color: 0 to 255, 128 by default.
    hm_allocator allocator; ///< Gives the mask's one block of memory.
    bool use_color_key;     ///< Whether pixels of color_key are empty too. Not for HM_ALPHA8.
    uint32_t color_key;     ///< 0xRRGGBB, in every format.
    size_t max_bytes;       ///< A mask that needs more memory is refused with HM_OVER_LIMIT. 0 means 1 GiB.
} hm_mask_def;

/// Solid from alpha 128, no color key, the C library's memory.
HM_API hm_mask_def hm_default_mask_def(void);

/// Makes a mask from pixels, which it does not keep. def may be NULL. Returns NULL on failure.
/// A mask may be 0 wide or 0 high.
HM_API hm_mask *hm_mask_create(const hm_image *image, const hm_mask_def *def, hm_error *error);

/// Makes a mask from packed rows of one bit a texel: 1 is solid, and a byte's highest bit is its leftmost texel.
/// stride is as in hm_image, and a packed row has (width + 7) / 8 bytes. Only def's memory settings apply.
HM_API hm_mask *hm_mask_create_from_bits(const void *bits, int width, int height, ptrdiff_t stride,
                                         const hm_mask_def *def, hm_error *error);

/// Writes the rows that hm_mask_create_from_bits() reads. Bits past the width in a row's last byte are 0.
HM_API hm_status hm_mask_to_bits(const hm_mask *mask, void *bits, ptrdiff_t stride);

/// Frees a mask, or does nothing for NULL. A world that still uses the mask keeps it alive; a collider does not.
HM_API void hm_mask_destroy(hm_mask *mask);

/// Keeps a mask alive until one more hm_mask_destroy(), and returns it: NULL for NULL. Safe from many threads.
HM_API hm_mask *hm_mask_retain(const hm_mask *mask);

/// The width in texels.
HM_API int hm_mask_width(const hm_mask *mask);

/// The height in texels.
HM_API int hm_mask_height(const hm_mask *mask);

/// The least rectangle that holds every solid texel. Constant time.
HM_API hm_texel_rect hm_mask_bounds(const hm_mask *mask);

/// How many texels are solid. Constant time.
HM_API int64_t hm_mask_count(const hm_mask *mask);

/// How many bytes the mask holds. It depends on the size alone.
HM_API size_t hm_mask_memory(const hm_mask *mask);

/// Whether a texel is solid. False outside the mask.
HM_API bool hm_mask_get(const hm_mask *mask, int x, int y);

/// Whether any texel is solid in both masks, with b's top-left corner at (dx, dy) in a. Any offset is valid.
HM_API bool hm_mask_overlap(const hm_mask *a, const hm_mask *b, int dx, int dy);

/// Counts the texels that are solid in both masks, with b's top-left corner at (dx, dy) in a.
HM_API int64_t hm_mask_overlap_count(const hm_mask *a, const hm_mask *b, int dx, int dy);

#ifdef __cplusplus
}
#endif
#endif
