/// @file
/// New masks, pictures and measurements from a mask, which is left as it is.
///
/// Each hm_mask_create_* call here takes a NULL mask as one of 0 x 0, and returns a mask for hm_mask_destroy(), or
/// NULL on failure. Only def's memory settings apply unless it says otherwise, and scratch memory follows them too.
#ifndef HITMASK_DERIVE_H
#define HITMASK_DERIVE_H

#include <hitmask/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The eight ways to lay a picture on the grid. The value's bits are 1 to flip x, 2 to flip y, and 4 to swap x and y
/// first, as in Tiled. Turns go from +x toward +y: clockwise, with y down.
typedef enum hm_flip {
    HM_FLIP_NONE,        ///< As it is.
    HM_FLIP_X,           ///< Left and right change places.
    HM_FLIP_Y,           ///< Top and bottom change places.
    HM_FLIP_TURN_180,    ///< Half a turn.
    HM_FLIP_DIAGONAL,    ///< Mirrored in the diagonal through the top-left corner.
    HM_FLIP_TURN_90,     ///< A quarter turn.
    HM_FLIP_TURN_270,    ///< Three quarters of a turn.
    HM_FLIP_ANTIDIAGONAL ///< Mirrored in the other diagonal.
} hm_flip;

/// Solid wherever a texel's center is within radius of a solid texel's center. The result is larger by floor(radius)
/// on each side, so add that to both coordinates of a pivot.
HM_API hm_mask *hm_mask_create_grown(const hm_mask *mask, double radius, const hm_mask_def *def, hm_error *error);

/// A forgiving hitbox: a texel stays solid if every texel whose center is within radius of its own is solid.
/// What lies outside the mask counts as empty. The size, and so the pivot, stays the same.
HM_API hm_mask *hm_mask_create_shrunk(const hm_mask *mask, double radius, const hm_mask_def *def, hm_error *error);

/// The texels in area. It may reach outside the mask, which pads the result with empty texels.
HM_API hm_mask *hm_mask_create_cropped(const hm_mask *mask, hm_texel_rect area, const hm_mask_def *def,
                                       hm_error *error);

/// The mask flipped, or turned by quarter turns.
HM_API hm_mask *hm_mask_create_flipped(const hm_mask *mask, hm_flip flip, const hm_mask_def *def, hm_error *error);

/// The mask stretched to a size: each texel takes the value of the one under its center.
HM_API hm_mask *hm_mask_create_scaled(const hm_mask *mask, int width, int height, const hm_mask_def *def,
                                      hm_error *error);

/// Resamples any collider, at any angle and scale, onto the world's whole px. HM_SAMPLE_ANY covers it, as
/// hm_mask_add() would, and HM_SAMPLE_CENTER keeps its area. The mask spans the collider's bounds, and origin, which
/// may be NULL, gets the world position of its top-left corner. A NULL or invalid collider is HM_INVALID_ARGUMENT.
HM_API hm_mask *hm_mask_create_from_collider(const hm_collider *collider, hm_sampling sampling, const hm_mask_def *def,
                                             hm_texel *origin, hm_error *error);

/// The texels that are solid in both, with b's top-left corner at (dx, dy) in a. It has a's size.
HM_API hm_mask *hm_mask_create_overlap(const hm_mask *a, const hm_mask *b, int dx, int dy, const hm_mask_def *def,
                                       hm_error *error);

/// Every offset at which b overlaps a: texel (x, y) is solid if they overlap with b's bottom-right texel on a's texel
/// (x, y). Each side is the sum of theirs less 1, or 0. The cost is the runs of one times the words of the other.
HM_API hm_mask *hm_mask_create_convolved(const hm_mask *a, const hm_mask *b, const hm_mask_def *def, hm_error *error);

/// The colors that count as solid.
typedef struct hm_color_range {
    uint32_t low;  ///< The least red, green and blue, as 0xRRGGBB.
    uint32_t high; ///< The greatest of each, included.
    /// NULL, or a picture of the same size: the range then applies to the absolute difference in each channel.
    const hm_image *baseline;
} hm_color_range;

/// As hm_mask_create(), with all of def, but a pixel is solid only if it is also in range. Not for HM_ALPHA8.
HM_API hm_mask *hm_mask_create_from_colors(const hm_image *image, const hm_color_range *range, const hm_mask_def *def,
                                           hm_error *error);

/// How to show a mask. Start from hm_default_pixels_def().
typedef struct hm_pixels_def {
    hm_format format;          ///< HM_RGBA8 by default.
    uint32_t solid_color;      ///< 0xRRGGBBAA, in every format: opaque white by default.
    uint32_t empty_color;      ///< Likewise: transparent black by default.
    bool skip_solid;           ///< Whether to leave the pixels of solid texels as they are.
    bool skip_empty;           ///< Whether to leave the pixels of empty texels as they are.
    const hm_texel_rect *area; ///< NULL, or the only texels to write, such as an edit's bounds.
} hm_pixels_def;

/// Opaque white on transparent black, as HM_RGBA8, for the whole mask.
HM_API hm_pixels_def hm_default_pixels_def(void);

/// Writes a mask into a picture of its own size. pixels and stride are as in hm_image. def may be NULL.
HM_API hm_status hm_mask_to_pixels(const hm_mask *mask, const hm_pixels_def *def, void *pixels, ptrdiff_t stride);

/// As hm_mask_overlap(), and on a hit gives a texel of a that is solid in both. texel may be NULL.
HM_API bool hm_mask_overlap_texel(const hm_mask *a, const hm_mask *b, int dx, int dy, hm_texel *texel);

/// The center of the solid area, in texels from the top-left corner: the pivot about which a mask balances.
/// Texel (x, y) counts as (x + 0.5, y + 0.5). (0, 0) for an empty mask.
HM_API hm_vec2 hm_mask_centroid(const hm_mask *mask);

/// The angle of the solid area's long axis: radians from +x toward +y, over -pi/2 and up to pi/2.
/// 0 if no axis is the longest.
HM_API double hm_mask_orientation(const hm_mask *mask);

/// The disc that a shape covers as it spins: the least circle about its pivot that holds it.
/// HM_SHAPE_NONE if it hits nothing. It reads the mask's outline, so keep the result.
HM_API hm_shape hm_shape_spin_circle(hm_shape shape);

#ifdef __cplusplus
}
#endif
#endif
