// What a collider holds, and the cheap facts about one.
#pragma once
#include "base/angle.h"
#include "mask/mask.h"

#include <hitmask/shape.h>

/// Overlaps shallower than this, in px, count as touching: it absorbs rounding in rotated poses.
#define HM_TOUCH_DEPTH (1.0 / 1024)

/// Beyond these a collider hits nothing. They keep every product in the queries' floats finite.
#define HM_MAX_COORDINATE 0x1p60
#define HM_MAX_SCALE 0x1p40

/// Places in hm_collider's placement. A collider that is not valid is all zero, so of HM_SHAPE_NONE.
enum {
    HM_AT_X_AXIS = 0,
    HM_AT_Y_AXIS = 2,
    HM_AT_POSITION = 4,
    HM_AT_ANGLE = 6, ///< As given, before snapping. 0 for a matrix.
    HM_AT_INVERSE_AREA = 7,
    HM_AT_DENSITY = 8, ///< Two: texel columns, then texel rows, in a px measured across them.
    HM_AT_STRETCH = 10,
    HM_AT_RADIUS = 11
};

HM_INLINE hm_vec2 hm_placed_vec2(const hm_collider *c, int at) {
    return hm_v2(c->internal.placement[at], c->internal.placement[at + 1]);
}

HM_INLINE hm_vec2 hm_x_axis(const hm_collider *c) { return hm_placed_vec2(c, HM_AT_X_AXIS); }
HM_INLINE hm_vec2 hm_y_axis(const hm_collider *c) { return hm_placed_vec2(c, HM_AT_Y_AXIS); }
HM_INLINE hm_vec2 hm_position(const hm_collider *c) { return hm_placed_vec2(c, HM_AT_POSITION); }
HM_INLINE hm_vec2 hm_density(const hm_collider *c) { return hm_placed_vec2(c, HM_AT_DENSITY); }

HM_INLINE void hm_set_placed_vec2(hm_collider *c, int at, hm_vec2 v) {
    c->internal.placement[at] = v.x, c->internal.placement[at + 1] = v.y;
}

HM_INLINE void hm_set_position(hm_collider *c, hm_vec2 position) { hm_set_placed_vec2(c, HM_AT_POSITION, position); }

HM_INLINE hm_transform hm_matrix_of(const hm_collider *c) {
    return (hm_transform){hm_x_axis(c), hm_y_axis(c), hm_position(c)};
}

/// Changes only what a rigid motion changes.
HM_INLINE void hm_set_matrix(hm_collider *c, hm_transform matrix, double angle) {
    hm_set_placed_vec2(c, HM_AT_X_AXIS, matrix.x_axis), hm_set_placed_vec2(c, HM_AT_Y_AXIS, matrix.y_axis);
    hm_set_position(c, matrix.origin);
    c->internal.placement[HM_AT_ANGLE] = angle;
}

HM_INLINE hm_vec2 hm_pose_rotation(double angle) { return angle == 0 ? hm_v2(1, 0) : hm_snapped_rotation(angle); }

/// rotation is that of the pose's angle.
HM_INLINE hm_transform hm_rotated_matrix(const hm_pose *pose, hm_vec2 rotation) {
    return (hm_transform){hm_mul(rotation, pose->scale.x), hm_mul(hm_perp(rotation), pose->scale.y), pose->position};
}

HM_INLINE hm_transform hm_pose_matrix(const hm_pose *pose) {
    return hm_rotated_matrix(pose, hm_pose_rotation(pose->angle));
}

/// Makes the axes those of a rotation alone. The radius in px stays.
HM_INLINE void hm_set_rigid_axes(hm_collider *c, hm_vec2 rotation) {
    hm_set_placed_vec2(c, HM_AT_X_AXIS, rotation), hm_set_placed_vec2(c, HM_AT_Y_AXIS, hm_perp(rotation));
    hm_set_placed_vec2(c, HM_AT_DENSITY, hm_v2(1, 1));
    c->internal.placement[HM_AT_INVERSE_AREA] = c->internal.placement[HM_AT_STRETCH] = 1;
}

/// The most that the pose lengthens any vector.
HM_INLINE double hm_stretch(const hm_collider *c) { return c->internal.placement[HM_AT_STRETCH]; }

/// A rounded box's radius in px. 0 for a mask.
HM_INLINE double hm_radius(const hm_collider *c) { return c->internal.placement[HM_AT_RADIUS]; }

/// NULL unless the collider is a mask.
HM_INLINE const hm_mask *hm_mask_of(const hm_collider *c) { return c->internal.shape.mask; }

/// False for NULL, an invalid collider and an empty mask: those hit nothing. The calls below need it to hold.
HM_INLINE bool hm_is_solid(const hm_collider *c) {
    return c && (hm_mask_of(c) ? hm_mask_of(c)->count != 0 : c->internal.shape.kind != HM_SHAPE_NONE);
}

HM_INLINE bool hm_is_point(const hm_collider *c) {
    const hm_shape *shape = &c->internal.shape;
    return !shape->mask && shape->size.x + shape->size.y + shape->radius == 0;
}

/// A vector in texels as a vector in the world.
HM_INLINE hm_vec2 hm_vector_to_world(const hm_collider *c, hm_vec2 v) {
    return hm_add(hm_mul(hm_x_axis(c), v.x), hm_mul(hm_y_axis(c), v.y));
}

HM_INLINE hm_vec2 hm_vector_to_texels(const hm_collider *c, hm_vec2 v) {
    return hm_mul(hm_v2(hm_cross(v, hm_y_axis(c)), hm_cross(hm_x_axis(c), v)),
                  c->internal.placement[HM_AT_INVERSE_AREA]);
}

/// The world vector from the collider's position to a point given in texels.
HM_INLINE hm_vec2 hm_arm_to(const hm_collider *c, hm_vec2 texel) {
    return hm_vector_to_world(c, hm_sub(texel, c->internal.shape.pivot));
}

/// A center, and the two vectors from it to the middles of two neighboring sides.
typedef struct hm_parallelogram {
    hm_vec2 center, half_x, half_y;
} hm_parallelogram;

/// Half the width and height of the least upright rectangle around a parallelogram.
HM_INLINE hm_vec2 hm_half_extent(hm_parallelogram box) {
    return hm_v2(fabs(box.half_x.x) + fabs(box.half_y.x), fabs(box.half_x.y) + fabs(box.half_y.y));
}

/// A box of texels in the world, relative to the collider's position.
HM_INLINE hm_parallelogram hm_placed_box(const hm_collider *c, hm_box box) {
    return (hm_parallelogram){hm_arm_to(c, hm_v2(box.x, box.y)), hm_mul(hm_x_axis(c), box.half_width),
                              hm_mul(hm_y_axis(c), box.half_height)};
}

/// Around a mask's solid texels, or a rounded box before it is grown. Relative to the collider's position.
HM_INLINE hm_parallelogram hm_outer_box(const hm_collider *c) {
    if (hm_mask_of(c))
        return hm_placed_box(c, hm_mask_of(c)->tree.root.box);
    hm_vec2 half = hm_mul(c->internal.shape.size, 0.5);
    return (hm_parallelogram){hm_arm_to(c, hm_v2(0, 0)), hm_mul(hm_x_axis(c), half.x), hm_mul(hm_y_axis(c), half.y)};
}

/// The least that a solid collider's pose lengthens any vector.
HM_INLINE double hm_least_stretch(const hm_collider *c) {
    return 1 / (fabs(c->internal.placement[HM_AT_INVERSE_AREA]) * hm_stretch(c));
}

typedef struct hm_disc {
    hm_vec2 center;
    double radius;
} hm_disc;

/// A disc that holds the collider, relative to its position. For a mask of up to 256 px it is tight.
HM_INLINE hm_disc hm_outer_disc(const hm_collider *c) {
    const hm_mask *mask = hm_mask_of(c);
    if (mask)
        return (hm_disc){hm_arm_to(c, hm_v2(mask->tree.root.box.x, mask->tree.root.box.y)),
                         mask->tree.radius * hm_stretch(c)};
    return (hm_disc){hm_arm_to(c, hm_v2(0, 0)), hm_length(c->internal.shape.size) / 2 * hm_stretch(c) + hm_radius(c)};
}

HM_INLINE hm_vec2 hm_between_discs(const hm_collider *a, const hm_collider *b) {
    return hm_add(hm_sub(hm_position(a), hm_position(b)), hm_sub(hm_outer_disc(a).center, hm_outer_disc(b).center));
}

HM_INLINE bool hm_discs_meet(const hm_collider *a, const hm_collider *b) {
    hm_vec2 between = hm_between_discs(a, b);
    double radii = hm_outer_disc(a).radius + hm_outer_disc(b).radius;
    return hm_dot(between, between) < radii * radii;
}

/// No part of the collider is further than this from its position.
HM_INLINE double hm_reach(const hm_collider *c) {
    hm_disc disc = hm_outer_disc(c);
    return hm_length(disc.center) + disc.radius;
}

/// The least such distance. It reads the mask's outline.
double hm_exact_reach(const hm_collider *c);

/// The texel of a mask's collider that a world point belongs to, by the rule for points on edges.
/// Outside the mask it is -1, or the mask's size.
hm_texel hm_texel_under(const hm_collider *c, hm_vec2 point);
