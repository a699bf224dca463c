/// @file
/// Shapes, and colliders: shapes placed in the world.
/// Both are small values that borrow their mask. There is nothing to free.
#ifndef HITMASK_SHAPE_H
#define HITMASK_SHAPE_H

#include <hitmask/mask.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What a shape is made of.
typedef enum hm_shape_kind {
    HM_SHAPE_NONE,       ///< Hits nothing. A NULL mask gives it.
    HM_SHAPE_MASK,       ///< The solid texels of a mask.
    HM_SHAPE_ROUNDED_BOX ///< A box grown by a radius: a point, circle, box or capsule.
} hm_shape_kind;

/// A shape in its local space: local = texel - pivot. A rounded box has its center at texel (0, 0).
typedef struct hm_shape {
    hm_shape_kind kind;  ///< Which of the fields below apply.
    const hm_mask *mask; ///< For HM_SHAPE_MASK.
    hm_vec2 pivot;       ///< The point, in texels, that a pose places and turns about.
    hm_vec2 size;        ///< For HM_SHAPE_ROUNDED_BOX: the box's width and height before it is grown.
    double radius;       ///< For HM_SHAPE_ROUNDED_BOX. It scales by the longer axis of a pose.
} hm_shape;

/// A mask with its pivot, in texels from the top-left corner.
HM_API hm_shape hm_shape_mask(const hm_mask *mask, double pivot_x, double pivot_y);

/// A point. On an edge it belongs to the area to its right, or else below it. Two points never hit each other.
HM_API hm_shape hm_shape_point(void);

/// A centered circle.
HM_API hm_shape hm_shape_circle(double radius);

/// A centered box.
HM_API hm_shape hm_shape_box(double width, double height);

/// A centered capsule along x. length lies between the centers of its two ends.
HM_API hm_shape hm_shape_capsule(double length, double radius);

/// The least upright box around what is solid in a shape. Under the same pose it covers the shape.
HM_API hm_shape hm_shape_bounding_box(hm_shape shape);

/// The least circle around what is solid in a shape. Under the same pose it covers the shape.
/// It reads the mask's outline, so keep the result.
HM_API hm_shape hm_shape_bounding_circle(hm_shape shape);

/// A shape placed in the world. It stays valid while its mask lives, through edits too.
/// One with a NaN, an infinity, a negative size or a pose of no area hits nothing, as does one that is all zero.
typedef struct hm_collider {
    /// The library's to choose and to change.
    struct {
        /// @cond
        hm_shape shape;
        double placement[12];
        /// @endcond
    } internal;
} hm_collider;

/// Places a shape's pivot at (x, y), turned by angle radians.
HM_API hm_collider hm_place(hm_shape shape, double x, double y, double angle);

/// Places a shape with a scale or a flip too.
HM_API hm_collider hm_place_pose(hm_shape shape, const hm_pose *pose);

/// Places a shape by a matrix.
HM_API hm_collider hm_place_transform(hm_shape shape, const hm_transform *transform);

/// The shape that was placed. All zero for an invalid collider. A rounded box under 1/128 px across is a point.
HM_API hm_shape hm_collider_shape(const hm_collider *collider);

/// The matrix that places a collider's shape, however it was placed. All zero for an invalid collider.
HM_API hm_transform hm_collider_transform(const hm_collider *collider);

/// The least upright world rectangle around what is solid in a collider. All zero if it hits nothing.
HM_API hm_rect hm_collider_bounds(const hm_collider *collider);

/// A world point in the texels of a collider's shape: the floor of each coordinate names the texel.
/// (0, 0) for an invalid collider.
HM_API hm_vec2 hm_collider_to_texel(const hm_collider *collider, hm_vec2 point);

/// The world position of a point given in texels. The center of texel (x, y) is (x + 0.5, y + 0.5).
/// (0, 0) for an invalid collider.
HM_API hm_vec2 hm_collider_to_world(const hm_collider *collider, hm_vec2 texel);

/// Which cells of a grid a collider sets, when it is drawn into a buffer or a mask.
typedef enum hm_sampling {
    /// Each that it overlaps, so that nothing thin vanishes. As in hm_overlap(), an overlap that holds a disc
    /// 1/64 px wide always counts, and a shared edge never does.
    HM_SAMPLE_ANY,
    /// Each whose center it holds, as on a GPU: exactly where hm_overlap() hits a point at the center.
    HM_SAMPLE_CENTER
} hm_sampling;

#ifdef __cplusplus
}
#endif
#endif
