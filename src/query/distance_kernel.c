// Branch and bound: the nearest children first, and none that cannot beat the best gap so far.
#include "query/distance.h"

#include "simd/kernel_begin.h"

#include "mask/children.h"
#include "query/view_lanes.h"

/// In px: beyond any two positions for which accuracy is promised.
static const double FAR_APART = 0x1p27;

/// What turns gaps along a collider's two axes, in texels, into a bound on the squared distance in px.
typedef struct metric {
    float column_width, row_height;
    float squareness; ///< 1 for axes at right angles, and less the more they are skewed.
    float stretch;
} metric;

typedef struct search {
    const hm_collider *colliders[2];
    hm_view views[2];
    metric metrics[2];
    double allowance; ///< The radii and the floats' error: boxes are this much further apart than pieces.
    double best;
} search;

HM_INLINE metric metric_of(const hm_collider *c) {
    double skew = fabs(hm_dot(hm_x_normal(c), hm_y_normal(c)));
    return (metric){(float)(1 / hm_density(c).x), (float)(1 / hm_density(c).y), (float)(1 / (1 + skew)),
                    (float)hm_stretch(c)};
}

HM_INLINE hm_floats squared_gap(const metric *m, hm_box_lanes a, hm_box_lanes b) {
    hm_floats x = hm_f_mul(hm_f_min(hm_depth_in_x(a, b), hm_f_all(0)), hm_f_all(m->column_width));
    hm_floats y = hm_f_mul(hm_f_min(hm_depth_in_y(a, b), hm_f_all(0)), hm_f_all(m->row_height));
    x = hm_f_mul(x, x), y = hm_f_mul(y, y);
    return hm_f_max(hm_f_max(x, y), hm_f_mul(hm_f_add(x, y), hm_f_all(m->squareness)));
}

HM_INLINE bool may_be_nearer(const search *s, float squared) {
    return s->best > 0 && (double)squared < (s->best + s->allowance) * (s->best + s->allowance);
}

static void measure_leaves(search *s, hm_box_pair leaves) {
    const hm_collider *a = s->colliders[0], *b = s->colliders[1];
    hm_convex of_a = hm_convex_of(a, leaves.a, hm_sub(hm_position(a), hm_position(b)));
    hm_convex of_b = hm_convex_of(b, leaves.b, hm_v2(0, 0));
    s->best = hm_min(hm_exact_gap(&of_a, &of_b).distance, s->best);
}

static void descend(search *s, hm_node a, hm_node b, int page) {
    if ((a.level & b.level) == HM_LEAF) {
        measure_leaves(s, (hm_box_pair){a.box, b.box});
        return;
    }
    int which = !hm_splits_first(a, s->metrics[0].stretch, b, s->metrics[1].stretch);
    hm_box whole = which ? a.box : b.box;
    hm_box_lanes other = hm_box_in_all_lanes(whole);
    hm_box_lanes other_seen = hm_box_in_all_lanes(hm_box_in_view(&s->views[!which], whole));
    hm_boxes storage;
    hm_children children = hm_children_of(hm_mask_of(s->colliders[which]), which ? b : a, page, &storage);
    float gaps[HM_FANOUT];
    HM_EACH_VECTOR (i, HM_FANOUT) {
        hm_box_lanes own = hm_load_lanes(children.boxes, i), seen = hm_lanes_in_view(&s->views[which], own);
        hm_f_store(gaps + i, hm_f_max(squared_gap(&s->metrics[which], own, other_seen),
                                      squared_gap(&s->metrics[!which], other, seen)));
    }
    for (unsigned left = children.occupied; left;) {
        unsigned lane = hm_least_lane(gaps, left);
        if (!may_be_nearer(s, gaps[lane]))
            break;
        left &= ~(1u << lane);
        hm_node child = hm_child_at(&children, lane);
        descend(s, which ? a : child, which ? child : b, 0);
    }
    if (children.has_more)
        descend(s, a, b, 1);
}

double HM_KERNEL(hm_find_gap)(const hm_collider *a, const hm_collider *b, double limit) {
    hm_frame a_frame = hm_frame_of(a, hm_sub(hm_position(a), hm_position(b))), b_frame = hm_frame_of(b, hm_v2(0, 0));
    double apart = hm_frame_distance(&a_frame, &b_frame);
    // From so far off that floats tell no boxes apart, the first leaves will do: the rest would all be measured.
    double error = 2 * hm_view_error(a, b, apart) * (apart > FAR_APART ? -1 : 1);
    search s = {
        {a, b},
        {hm_view_between(&a_frame, &b_frame, hm_density(b), 0), hm_view_between(&b_frame, &a_frame, hm_density(a), 0)},
        {metric_of(a), metric_of(b)},
        hm_radius(a) + hm_radius(b) + error,
        limit};
    descend(&s, hm_root_of(a), hm_root_of(b), 0);
    return s.best;
}

#include "simd/kernel_end.h"
