#include "base/bits.h"
#include "query/view.h"
#include "world/gap.h"

#include "simd/kernel_begin.h"

#include "world/texels.h"

/// A collider this many times smaller than a mask looks at the texels around it.
static const double SIZE_RATIO = 5;

/// How many texels it looks beyond the gap that is wanted, so that it need not look again for some steps.
static const double LOOK_AHEAD = 12;

HM_INLINE float least_lane(hm_floats v) {
    float lanes[HM_FLOAT_LANES];
    hm_f_store(lanes, hm_f_least(v));
    return lanes[0];
}

HM_INLINE float greatest_of(const float *values, int count) {
    hm_floats greatest = hm_f_all(0);
    HM_EACH_VECTOR (i, count)
        greatest = hm_f_max(hm_f_load(values + i), greatest);
    return -least_lane(hm_f_sub(hm_f_all(0), greatest));
}

/// For each side of hull, how far beyond it all of some points are, given in its texels and times scale.
HM_INLINE void measure(const hm_hull *hull, const float *x, const float *y, int count, float scale, float *gaps) {
    enum { VECTORS = HM_HULL_SIDES / HM_FLOAT_LANES };
    hm_floats least[VECTORS];
    HM_EACH_VECTOR (i, HM_HULL_SIDES)
        least[i / HM_FLOAT_LANES] = hm_f_all(INFINITY);
    HM_UNROLL_NATIVELY
    for (int k = 0; k < count; k++) {
        hm_floats own_x = hm_f_all(x[k]), own_y = hm_f_all(y[k]);
        HM_EACH_VECTOR (i, HM_HULL_SIDES) {
            hm_floats along = hm_f_add(hm_f_mul(hm_f_load(hull->normal_x + i), own_x),
                                       hm_f_mul(hm_f_load(hull->normal_y + i), own_y));
            least[i / HM_FLOAT_LANES] = hm_f_min(least[i / HM_FLOAT_LANES], along);
        }
    }
    HM_EACH_VECTOR (i, HM_HULL_SIDES) {
        hm_floats gap = hm_f_sub(least[i / HM_FLOAT_LANES], hm_f_load(hull->offset + i));
        hm_f_store(gaps + i, hm_f_mul(gap, hm_f_all(scale)));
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

HM_INLINE double gap_between_hulls(const hm_hull *of_a, const hm_collider *a, const hm_hull *of_b, const hm_collider *b,
                                   int *side) {
    hm_frame a_frame = hm_frame_of(a, hm_sub(hm_position(a), hm_position(b))), b_frame = hm_frame_of(b, hm_v2(0, 0));
    hm_view a_to_b = hm_view_between(&a_frame, &b_frame, hm_v2(0, 0), 0);
    hm_view b_to_a = hm_view_between(&b_frame, &a_frame, hm_v2(0, 0), 0);
    float gaps[2 * HM_HULL_SIDES];
    measure_hull(of_a, a, of_b, &b_to_a, gaps);
    measure_hull(of_b, b, of_a, &a_to_b, gaps + HM_HULL_SIDES);
    float widest = greatest_of(gaps, 2 * HM_HULL_SIDES);
    uint64_t sides = (uint64_t)1 << HM_NO_SIDE;
    HM_EACH_VECTOR (i, 2 * HM_HULL_SIDES)
        sides |= hm_flag_bits(hm_f_at_most(hm_f_all(widest), hm_f_load(gaps + i))) << i;
    *side = hm_lowest_bit(sides);
    return widest - hull_error(a, b, hm_frame_distance(&a_frame, &b_frame));
}

/// Where the center of a disc of small is, in the texels of large.
HM_INLINE hm_vec2 center_in(const hm_collider *large, const hm_collider *small, hm_disc disc) {
    hm_vec2 arm = hm_add(hm_sub(hm_position(small), hm_position(large)), disc.center);
    return hm_add(hm_vector_to_texels(large, arm), large->internal.shape.pivot);
}

HM_INLINE double gap_from_hull(const hm_hull *hull, const hm_collider *c, const hm_collider *other) {
    hm_disc disc = hm_outer_disc(other);
    hm_vec2 center = center_in(c, other, disc);
    float x = (float)center.x, y = (float)center.y, gaps[HM_HULL_SIDES];
    measure(hull, &x, &y, 1, (float)hm_least_stretch(c), gaps);
    return greatest_of(gaps, HM_HULL_SIDES) - disc.radius - hull_error(c, c, hm_rough_length(center) * hm_stretch(c));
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

float HM_KERNEL(hm_closer_gap)(const hm_mask_table *masks, const hm_collider *a, const hm_collider *b, float wanted,
                               int *side) {
    *side = HM_NO_SIDE;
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
        return hm_safe_gap(gap_between_hulls(of_a, a, of_b, b, side));
    return hm_safe_gap(of_a ? gap_from_hull(of_a, a, b) : of_b ? gap_from_hull(of_b, b, a) : 0);
}

/// The least projection of a hull on a unit vector, from the pivot, with the axes of a matrix.
HM_INLINE double least_along(const hm_hull *hull, const hm_collider *c, const hm_transform *matrix, hm_vec2 axis) {
    hm_vec2 weights = {hm_dot(matrix->x_axis, axis), hm_dot(matrix->y_axis, axis)};
    hm_floats least = hm_f_all(INFINITY);
    HM_EACH_VECTOR (i, HM_HULL_SIDES)
        least = hm_f_min(least, hm_f_add(hm_f_mul(hm_f_load(hull->x + i), hm_f_all((float)weights.x)),
                                         hm_f_mul(hm_f_load(hull->y + i), hm_f_all((float)weights.y))));
    return least_lane(least) - hm_dot(weights, c->internal.shape.pivot);
}

/// The same at the start (x) and the end (y) of a move, from where the pivot starts. Both are less the sagitta of the
/// widest arc, so that in between no point falls behind the line from one to the other.
HM_INLINE hm_vec2 least_in_move(const hm_hull *hull, const hm_hull_move *move, hm_vec2 axis) {
    double turn = move->path.rotation, shift = hm_dot(move->path.translation, axis);
    double reach = (hm_rough_length(move->collider->internal.shape.pivot) * hm_stretch(move->collider)) +
                   hm_span_from_origin(move->collider);
    double slack =
        reach * (turn * turn / 8 + HM_SNAP_ALLOWANCE) + hm_float_error(hm_rough_length(move->path.translation));
    hm_vec2 end_axis = hm_unrotate(axis, hm_quick_rotation(turn));
    return hm_v2(least_along(hull, move->collider, &move->start, axis) - slack,
                 least_along(hull, move->collider, &move->start, end_axis) + shift - slack);
}

float HM_KERNEL(hm_swept_gap)(const hm_mask_table *masks, const hm_hull_move *a, const hm_hull_move *b, int side) {
    const hm_hull_move *owner = side < HM_HULL_SIDES ? a : b, *other = side < HM_HULL_SIDES ? b : a;
    const hm_hull *of_owner = hm_hull_of(masks, hm_mask_of(owner->collider));
    const hm_hull *of_other = hm_hull_of(masks, hm_mask_of(other->collider));
    if (!of_owner || !of_other)
        return 0;
    hm_vec2 along = {-of_owner->normal_y[side % HM_HULL_SIDES], of_owner->normal_x[side % HM_HULL_SIDES]};
    hm_vec2 tangent = hm_normalize(hm_vector_to_world(owner->collider, along));
    hm_vec2 axis = hm_mul(hm_perp(tangent), -copysign(1, owner->collider->internal.placement[HM_AT_INVERSE_AREA]));
    hm_vec2 between = hm_sub(other->start.origin, owner->start.origin);
    hm_vec2 gaps = hm_add(least_in_move(of_other, other, axis), least_in_move(of_owner, owner, hm_neg(axis)));
    return hm_safe_gap(hm_dot(between, axis) + hm_min(gaps.x, gaps.y) -
                       hull_error(a->collider, b->collider, hm_rough_length(between)));
}

#include "simd/kernel_end.h"
