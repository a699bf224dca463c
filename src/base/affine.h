// Arithmetic on affine matrices.
#pragma once
#include "base/vec2.h"

HM_INLINE hm_vec2 hm_map_vector(const hm_transform *m, hm_vec2 v) {
    return hm_add(hm_mul(m->x_axis, v.x), hm_mul(m->y_axis, v.y));
}

HM_INLINE hm_vec2 hm_map_point(const hm_transform *m, hm_vec2 point) {
    return hm_add(m->origin, hm_map_vector(m, point));
}

HM_INLINE double hm_determinant(const hm_transform *m) { return hm_cross(m->x_axis, m->y_axis); }

/// The inverse of hm_map_vector. Not finite if the matrix has no area.
HM_INLINE hm_vec2 hm_unmap_vector(const hm_transform *m, hm_vec2 v) {
    double area = hm_determinant(m);
    return hm_v2(hm_cross(v, m->y_axis) / area, hm_cross(m->x_axis, v) / area);
}

HM_INLINE hm_transform hm_compose(const hm_transform *outer, const hm_transform *inner) {
    return (hm_transform){hm_map_vector(outer, inner->x_axis), hm_map_vector(outer, inner->y_axis),
                          hm_map_point(outer, inner->origin)};
}

/// from + step * times.
HM_INLINE hm_transform hm_matrix_along(const hm_transform *from, const hm_transform *step, double times) {
    return (hm_transform){hm_along(from->x_axis, step->x_axis, times), hm_along(from->y_axis, step->y_axis, times),
                          hm_along(from->origin, step->origin, times)};
}

/// The origin stays.
HM_INLINE hm_transform hm_rotate_axes(const hm_transform *m, hm_vec2 rotation) {
    return (hm_transform){hm_rotate(m->x_axis, rotation), hm_rotate(m->y_axis, rotation), m->origin};
}

HM_INLINE double hm_longer_axis(const hm_transform *m) {
    return hm_sqrt(hm_max(hm_dot(m->x_axis, m->x_axis), hm_dot(m->y_axis, m->y_axis)));
}

/// The spectral norm: the most that a matrix lengthens any vector.
HM_INLINE double hm_matrix_norm(const hm_transform *m) {
    hm_vec2 turned = hm_perp(m->x_axis);
    return (hm_length(hm_add(m->y_axis, turned)) + hm_length(hm_sub(m->y_axis, turned))) / 2;
}

HM_INLINE bool hm_is_finite_matrix(const hm_transform *m) {
    return hm_is_finite(m->x_axis) && hm_is_finite(m->y_axis) && hm_is_finite(m->origin);
}
