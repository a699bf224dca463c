// Branch and bound: the nearest children first, and none that cannot beat the best gap so far.
#include "query/distance.h"

#include "simd/kernel_begin.h"

#include "mask/children.h"
#include "query/queue_lanes.h"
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
    hm_box_pair *nearest;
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

/// Boxes whose squared gap is this or more cannot beat the best.
HM_INLINE float squared_limit(const search *s) {
    double limit = s->best > 0 ? hm_clamp(s->best + s->allowance, 0, 0x1p62) : 0;
    return (float)(limit * limit);
}

static void measure_leaves(search *s, hm_box_pair leaves) {
    hm_leaf_shapes pair = hm_leaf_shapes_of(s->colliders[0], s->colliders[1], leaves);
    double gap = hm_exact_gap(&pair.a, &pair.b).distance;
    if (s->nearest && gap < s->best)
        *s->nearest = leaves;
    s->best = hm_min(gap, s->best);
}

/// One side of a step.
typedef struct side {
    hm_children parts;
    unsigned near; ///< The parts that are near enough to the other side's node.
    hm_boxes storage, seen;
} side;

/// The squared gaps from each part of a side to a box of the other. Returns the parts that are near enough.
HM_INLINE unsigned measure(const search *s, int which, const side *all, hm_box other, hm_box other_seen, float *gaps) {
    unsigned near = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        hm_floats in_own =
            squared_gap(&s->metrics[which], hm_load_lanes(all->parts.boxes, i), hm_box_in_all_lanes(other_seen));
        hm_floats in_other = squared_gap(&s->metrics[!which], hm_box_in_all_lanes(other), hm_load_lanes(&all->seen, i));
        hm_floats gap = hm_f_max(in_own, in_other);
        hm_f_store(gaps + i, gap);
        near |= hm_flag_bits(hm_f_less(gap, hm_f_all(squared_limit(s)))) << i;
    }
    return near & all->parts.occupied;
}

HM_INLINE void split(const search *s, int which, const hm_node *node, const hm_node *other, int page, side *out) {
    bool splits = hm_should_split(node, s->metrics[which].stretch, other, s->metrics[!which].stretch);
    out->parts = hm_parts_of(hm_mask_of(s->colliders[which]), node, splits, page, &out->storage);
    hm_put_in_view(&s->views[which], out->parts.boxes, &out->seen);
    float gaps[HM_FANOUT];
    out->near = measure(s, which, out, other->box, hm_box_in_view(&s->views[!which], other->box), gaps);
}

/// Returns which side's parts are the queue's rows. Not inlined, so that its vectors are off the stack in the
/// recursion.
static HM_NOINLINE int queue_parts(const search *s, const hm_node *a, const hm_node *b, int pages, side sides[2],
                                   hm_pair_queue *queue) {
    split(s, 0, a, b, pages & 1, &sides[0]);
    split(s, 1, b, a, pages >> 1, &sides[1]);
    int fewer = hm_count_bits(sides[1].near) < hm_count_bits(sides[0].near);
    const side *one = &sides[fewer];
    hm_clear_queue(queue);
    HM_EACH_LANE (lane, one->near) {
        float gaps[HM_FANOUT];
        hm_queue_pairs(
            queue, lane,
            measure(s, !fewer, &sides[!fewer], hm_box_at(one->parts.boxes, lane), hm_box_at(&one->seen, lane), gaps),
            gaps);
    }
    return fewer;
}

static void descend(search *s, const hm_node *a, const hm_node *b, int pages) {
    side sides[2];
    hm_pair_queue queue;
    int fewer = queue_parts(s, a, b, pages, sides, &queue);
    unsigned lane, partner;
    while (hm_take_least(&queue, &lane, &partner) < squared_limit(s)) {
        hm_node of_a = hm_child_at(&sides[0].parts, fewer ? partner : lane);
        hm_node of_b = hm_child_at(&sides[1].parts, fewer ? lane : partner);
        if ((of_a.level & of_b.level) != HM_LEAF)
            descend(s, &of_a, &of_b, 0);
        else
            measure_leaves(s, (hm_box_pair){of_a.box, of_b.box});
    }
    pages = hm_next_pages(pages, &sides[0].parts, &sides[1].parts);
    if (pages)
        descend(s, a, b, pages);
}

double HM_KERNEL(hm_find_gap)(const hm_collider *a, const hm_collider *b, double limit, hm_box_pair *nearest) {
    hm_frame a_frame = hm_frame_of(a, hm_sub(hm_position(a), hm_position(b))), b_frame = hm_frame_of(b, hm_v2(0, 0));
    double apart = hm_frame_distance(&a_frame, &b_frame);
    // From so far off that floats tell no boxes apart, the first leaves will do: the rest would all be measured.
    double error = 2 * hm_view_error(a, b, apart) * (apart > FAR_APART ? -1 : 1);
    search s = {
        {a, b},
        {hm_view_between(&a_frame, &b_frame, hm_density(b), 0), hm_view_between(&b_frame, &a_frame, hm_density(a), 0)},
        {metric_of(a), metric_of(b)},
        hm_radius(a) + hm_radius(b) + error,
        limit,
        nearest};
    hm_node a_leaf, b_leaf;
    descend(&s, hm_root_of(a, &a_leaf), hm_root_of(b, &b_leaf), 0);
    return s.best;
}

#include "simd/kernel_end.h"
