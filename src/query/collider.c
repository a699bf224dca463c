// Making shapes and placing them.
#include "query/collider.h"

hm_shape hm_shape_mask(const hm_mask *mask, double pivot_x, double pivot_y) {
    return (hm_shape){.kind = mask ? HM_SHAPE_MASK : HM_SHAPE_NONE, .mask = mask, .pivot = {pivot_x, pivot_y}};
}

hm_shape hm_shape_point(void) { return (hm_shape){.kind = HM_SHAPE_ROUNDED_BOX}; }

hm_shape hm_shape_circle(double radius) { return (hm_shape){.kind = HM_SHAPE_ROUNDED_BOX, .radius = radius}; }

hm_shape hm_shape_box(double width, double height) {
    return (hm_shape){.kind = HM_SHAPE_ROUNDED_BOX, .size = {width, height}};
}

hm_shape hm_shape_capsule(double length, double radius) {
    return (hm_shape){.kind = HM_SHAPE_ROUNDED_BOX, .size = {length, 0}, .radius = radius};
}

/// A matrix, and what the queries would otherwise work out from it every time.
typedef struct placement {
    hm_transform transform;
    double angle, inverse_area;
    hm_vec2 density;
    double longer_axis, stretch;
} placement;

HM_INLINE hm_collider place(const hm_shape *shape, placement at) {
    hm_transform matrix = at.transform;
    // Sums carry a NaN or an infinity through to the two comparisons.
    double coordinates = hm_rough_length(matrix.origin) + hm_rough_length(shape->pivot);
    double scales = hm_rough_length(matrix.x_axis) + hm_rough_length(matrix.y_axis) + hm_rough_length(at.density);
    hm_shape kept = {.kind = shape->kind, .pivot = shape->pivot};
    if (shape->kind == HM_SHAPE_MASK && shape->mask) {
        kept.mask = shape->mask;
    } else if (shape->kind == HM_SHAPE_ROUNDED_BOX && shape->size.x >= 0 && shape->size.y >= 0 && shape->radius >= 0) {
        double extent = hm_rough_length(shape->size) + 2 * shape->radius;
        coordinates += extent;
        // Anything smaller could hide in the tolerance at a seam between texels, so it acts as a point.
        if (extent * at.stretch > 8 * HM_TOUCH_DEPTH)
            kept.size = shape->size, kept.radius = shape->radius;
    } else {
        return (hm_collider){0};
    }
    if (!(coordinates <= HM_MAX_COORDINATE && scales <= HM_MAX_SCALE))
        return (hm_collider){0};
    return (hm_collider){
        {kept,
         {matrix.x_axis.x, matrix.x_axis.y, matrix.y_axis.x, matrix.y_axis.y, matrix.origin.x, matrix.origin.y,
          at.angle, at.inverse_area, at.density.x, at.density.y, at.stretch, kept.radius * at.longer_axis}}};
}

hm_collider hm_place(hm_shape shape, double x, double y, double angle) {
    hm_vec2 rotation = hm_pose_rotation(angle);
    return place(&shape, (placement){{rotation, hm_perp(rotation), {x, y}}, angle, 1, {1, 1}, 1, 1});
}

hm_collider hm_place_pose(hm_shape shape, const hm_pose *pose) {
    if (!pose || pose->scale.x == 0 || pose->scale.y == 0)
        return (hm_collider){0};
    hm_vec2 scale = pose->scale, inverse = {1 / scale.x, 1 / scale.y};
    double longer = hm_max(fabs(scale.x), fabs(scale.y));
    hm_vec2 density = {fabs(inverse.x), fabs(inverse.y)};
    return place(&shape,
                 (placement){hm_pose_matrix(pose), pose->angle, inverse.x * inverse.y, density, longer, longer});
}

hm_collider hm_place_transform(hm_shape shape, const hm_transform *transform) {
    if (!transform)
        return (hm_collider){0};
    double area = hm_cross(transform->x_axis, transform->y_axis);
    if (area == 0)
        return (hm_collider){0};
    double xx = hm_dot(transform->x_axis, transform->x_axis), yy = hm_dot(transform->y_axis, transform->y_axis);
    double skew = hm_dot(transform->x_axis, transform->y_axis);
    double stretch = hm_sqrt((xx + yy) / 2 + hm_length(hm_v2((xx - yy) / 2, skew)));
    hm_vec2 density = {hm_sqrt(yy) / fabs(area), hm_sqrt(xx) / fabs(area)};
    return place(&shape, (placement){*transform, 0, 1 / area, density, hm_sqrt(hm_max(xx, yy)), stretch});
}

hm_shape hm_collider_shape(const hm_collider *collider) {
    return collider ? collider->internal.shape : (hm_shape){.kind = HM_SHAPE_NONE};
}

hm_transform hm_collider_transform(const hm_collider *collider) {
    return collider ? hm_matrix_of(collider) : (hm_transform){.origin = {0, 0}};
}

hm_vec2 hm_collider_to_texel(const hm_collider *collider, hm_vec2 point) {
    if (!collider || collider->internal.shape.kind == HM_SHAPE_NONE)
        return hm_v2(0, 0);
    // Dividing keeps a whole number whole at any scale, where multiplying by the inverse would not.
    hm_vec2 x_axis = hm_x_axis(collider), y_axis = hm_y_axis(collider), arm = hm_sub(point, hm_position(collider));
    double area = hm_cross(x_axis, y_axis);
    return hm_add(hm_v2(hm_cross(arm, y_axis) / area, hm_cross(x_axis, arm) / area), collider->internal.shape.pivot);
}

hm_vec2 hm_collider_to_world(const hm_collider *collider, hm_vec2 texel) {
    return collider ? hm_add(hm_position(collider), hm_arm_to(collider, texel)) : hm_v2(0, 0);
}
