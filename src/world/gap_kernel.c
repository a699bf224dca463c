#include "query/view.h"
#include "world/gap.h"

#include "simd/kernel_begin.h"

#include "world/texels.h"

/// A collider this many times smaller than a mask looks at the texels around it.
static const double SIZE_RATIO = 5;

/// How many texels it looks beyond the gap that is wanted, so that it need not look again for some steps.
static const double LOOK_AHEAD = 12;

HM_INLINE float greatest_of(const float values[HM_HULL_SIDES]) {
    hm_floats greatest = hm_f_load(values);
    HM_EACH_VECTOR (i, HM_HULL_SIDES)
        greatest = hm_f_max(hm_f_load(values + i), greatest);
    float negated[HM_FLOAT_LANES];
    hm_f_store(negated, hm_f_least(hm_f_sub(hm_f_all(0), greatest)));
    return -negated[0];
}

/// For each side of hull, how far beyond it all of some points are, given in its texels and times scale.
HM_INLINE void measure(const hm_hull *hull, const float *x, const float *y, int count, float scale, float *gaps) {
    HM_EACH_VECTOR (i, HM_HULL_SIDES) {
        hm_floats normal_x = hm_f_load(hull->normal_x + i), normal_y = hm_f_load(hull->normal_y + i);
        hm_floats least[2] = {hm_f_all(INFINITY), hm_f_all(INFINITY)};
        HM_UNROLL
        for (int k = 0; k < count; k++)
            least[k & 1] = hm_f_min(least[k & 1],
                                    hm_f_add(hm_f_mul(normal_x, hm_f_all(x[k])), hm_f_mul(normal_y, hm_f_all(y[k]))));
        hm_floats gap = hm_f_sub(hm_f_min(least[0], least[1]), hm_f_load(hull->offset + i));
        hm_f_store(gaps + i, hm_f_max(hm_f_mul(gap, hm_f_all(scale)), hm_f_load(gaps + i)));
    }
}

HM_INLINE void measure_hull(const hm_hull *hull, const hm_collider *c, const hm_hull *other, const hm_view *view,
                            float *gaps) {
    float x[HM_HULL_SIDES], y[HM_HULL_SIDES];
    HM_EACH_VECTOR (i, HM_HULL_SIDES) {
        hm_floats own_x = hm_f_load(other->x + i), own_y = hm_f_load(other->y + i);
        hm_f_store(x + i, hm_f_add(hm_f_add(hm_f_mul(own_x, hm_f_all(view->xx)), hm_f_mul(own_y, hm_f_all(view->xy))),
                                   hm_f_all(view->x)));
        hm_f_store(y + i, hm_f_add(hm_f_add(hm_f_mul(own_x, hm_f_all(view->yx)), hm_f_mul(own_y, hm_f_all(view->yy))),
                                   hm_f_all(view->y)));
    }
    measure(hull, x, y, HM_HULL_SIDES, (float)hm_least_stretch(c), gaps);
}

/// In px, more than floats can be out by in a hull's gap.
HM_INLINE double hull_error(const hm_collider *a, const hm_collider *b, double apart) {
    return (fabs(apart) + 4 * HM_MAX_HULL_MASK * (hm_stretch(a) + hm_stretch(b))) * 0x1p-19;
}

HM_INLINE double gap_between_hulls(const hm_hull *of_a, const hm_collider *a, const hm_hull *of_b,
                                   const hm_collider *b) {
    hm_frame a_frame = hm_frame_of(a, hm_sub(hm_position(a), hm_position(b))), b_frame = hm_frame_of(b, hm_v2(0, 0));
    hm_view a_to_b = hm_view_between(&a_frame, &b_frame, hm_v2(0, 0), 0);
    hm_view b_to_a = hm_view_between(&b_frame, &a_frame, hm_v2(0, 0), 0);
    float gaps[HM_HULL_SIDES] = {0};
    measure_hull(of_a, a, of_b, &b_to_a, gaps);
    measure_hull(of_b, b, of_a, &a_to_b, gaps);
    return greatest_of(gaps) - hull_error(a, b, hm_frame_distance(&a_frame, &b_frame));
}

/// Where the center of a disc of small is, in the texels of large.
HM_INLINE hm_vec2 center_in(const hm_collider *large, const hm_collider *small, hm_disc disc) {
    hm_vec2 arm = hm_add(hm_sub(hm_position(small), hm_position(large)), disc.center);
    return hm_add(hm_vector_to_texels(large, arm), large->internal.shape.pivot);
}

HM_INLINE double gap_from_hull(const hm_hull *hull, const hm_collider *c, const hm_collider *other) {
    hm_disc disc = hm_outer_disc(other);
    hm_vec2 center = center_in(c, other, disc);
    float x = (float)center.x, y = (float)center.y, gaps[HM_HULL_SIDES] = {0};
    measure(hull, &x, &y, 1, (float)hm_least_stretch(c), gaps);
    return greatest_of(gaps) - disc.radius - hull_error(c, c, hm_rough_length(center) * hm_stretch(c));
}

HM_INLINE double gap_from_texels(const hm_collider *large, const hm_collider *small, double gap) {
    hm_disc disc = hm_outer_disc(small);
    hm_vec2 center = center_in(large, small, disc), half = hm_mul(hm_density(large), disc.radius + gap);
    return hm_may_be_solid(hm_mask_of(large), hm_sub(center, half), hm_add(center, half)) ? 0 : gap;
}

/// The separating-axis test of a disc around small, on the axes of large's box.
HM_INLINE double gap_from_box(const hm_collider *large, const hm_collider *small) {
    hm_disc disc = hm_outer_disc(small);
    hm_vec2 center = center_in(large, small, disc), half = hm_mul(large->internal.shape.size, 0.5);
    if (hm_mask_of(large)) {
        hm_box box = hm_mask_of(large)->tree.root.box;
        center = hm_sub(center, hm_v2(box.x, box.y)), half = hm_v2(box.half_width, box.half_height);
    }
    hm_vec2 density = hm_density(large);
    double gap = hm_max((fabs(center.x) - half.x) / density.x, (fabs(center.y) - half.y) / density.y);
    return gap - disc.radius - hm_radius(large);
}

float HM_KERNEL(hm_closer_gap)(const hm_mask_table *masks, const hm_collider *a, const hm_collider *b, float wanted) {
    double a_size = hm_outer_disc(a).radius, b_size = hm_outer_disc(b).radius;
    if (HM_UNLIKELY((a_size > SIZE_RATIO * b_size) | (b_size > SIZE_RATIO * a_size))) {
        const hm_collider *large = a_size > b_size ? a : b, *small = a_size > b_size ? b : a;
        double gap = gap_from_box(large, small), far_enough = wanted + LOOK_AHEAD * hm_least_stretch(large);
        if (hm_mask_of(large) && gap < far_enough)
            gap = hm_max(gap, gap_from_texels(large, small, far_enough));
        return hm_safe_gap(gap);
    }
    const hm_hull *of_a = hm_hull_of(masks, hm_mask_of(a)), *of_b = hm_hull_of(masks, hm_mask_of(b));
    if (of_a && of_b)
        return hm_safe_gap(gap_between_hulls(of_a, a, of_b, b));
    return hm_safe_gap(of_a ? gap_from_hull(of_a, a, b) : of_b ? gap_from_hull(of_b, b, a) : 0);
}

#include "simd/kernel_end.h"
