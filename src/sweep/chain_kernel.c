// Descends both BVHs through one substep of two chains. The separating axes are fixed in the world for the substep.
// Along each, a box's center moves on a chord, and its extent is at most the greater of those at the two ends.
#include "sweep/chain_sweep.h"

#include "simd/kernel_begin.h"

#include "mask/children.h"
#include "query/queue_lanes.h"
#include "query/view_lanes.h"

#include "sweep/sweep_lanes.h"

enum { MAX_AXES = 4 };

/// From a link's texels to px along an axis.
typedef struct projection {
    float x, y, offset;
} projection;

typedef struct search {
    hm_sweep_context *context;
    hm_interval times;
    projection projections[2][MAX_AXES][2]; ///< By link, axis and end of the substep.
    int axis_count;
    float margin, stretches[2];
} search;

HM_INLINE float center_of(const projection *p, hm_box box) { return (box.x * p->x + box.y * p->y) + p->offset; }

HM_INLINE float extent_of(const projection *p, hm_box box) {
    return box.half_width * fabsf(p->x) + box.half_height * fabsf(p->y);
}

/// Narrows an interval to when some boxes of one link overlap a box of the other.
HM_INLINE hm_interval_lanes interval_of(const search *s, int which, hm_box_lanes boxes, hm_box other,
                                        hm_interval_lanes interval) {
    for (int axis = 0; axis < s->axis_count; axis++) {
        const projection *own = s->projections[which][axis], *others = s->projections[!which][axis];
        float first = extent_of(others, other), last = extent_of(others + 1, other);
        float reach = (first > last ? first : last) + s->margin;
        hm_floats between[2], extents[2];
        for (int end = 0; end < 2; end++) {
            hm_floats x = hm_f_all(own[end].x), y = hm_f_all(own[end].y);
            between[end] = hm_weighted(boxes.x, x, boxes.y, y, own[end].offset - center_of(others + end, other));
            extents[end] = hm_weighted(boxes.half_width, hm_f_abs(x), boxes.half_height, hm_f_abs(y), reach);
        }
        hm_floats slope = hm_f_sub(between[1], between[0]);
        interval =
            hm_narrow(interval, between[0], hm_f_select(hm_f_less(slope, hm_f_all(0)), hm_f_all(-1), hm_f_all(1)),
                      hm_f_div(hm_f_all(1), hm_f_max(hm_f_abs(slope), hm_f_all(HM_LEAST_SLOPE))),
                      hm_f_max(extents[0], extents[1]));
    }
    return interval;
}

HM_INLINE float size_of(const search *s, int which, const hm_node *node) {
    return node->level == HM_LEAF ? -1 : (node->box.half_width + node->box.half_height) * s->stretches[which];
}

/// Splits the larger of two nodes.
static void descend(search *s, const hm_node *a, const hm_node *b, float enter, float leave) {
    if (a->level == HM_LEAF && b->level == HM_LEAF) {
        hm_interval times = {hm_time_within(s->times, enter), hm_time_within(s->times, leave)};
        hm_sweep_chain_leaves(s->context, &(hm_box_pair){a->box, b->box}, times);
        return;
    }
    int which = size_of(s, 1, b) > size_of(s, 0, a);
    bool has_more = true;
    for (int page = 0; has_more; page++) {
        hm_boxes storage;
        hm_children children = hm_children_of(hm_leg_mask(s->context->legs + which), which ? *b : *a, page, &storage);
        float enters[HM_FANOUT], leaves[HM_FANOUT];
        HM_EACH_VECTOR (i, HM_FANOUT) {
            hm_interval_lanes interval = interval_of(s, which, hm_load_lanes(children.boxes, i), (which ? a : b)->box,
                                                     (hm_interval_lanes){hm_f_all(enter), hm_f_all(leave)});
            hm_flags meets = hm_both(hm_flags_of(children.occupied >> i), hm_f_at_most(interval.enter, interval.leave));
            hm_f_store(enters + i, hm_f_select(meets, interval.enter, hm_f_all(INFINITY)));
            hm_f_store(leaves + i, interval.leave);
        }
        for (;;) {
            unsigned lane = 0;
            float first = hm_least_key(enters, &lane);
            if (first == INFINITY || !(hm_time_within(s->times, first) < s->context->time))
                break;
            enters[lane] = INFINITY;
            hm_node child = hm_child_at(&children, lane);
            descend(s, which ? a : &child, which ? &child : b, first, leaves[lane]);
        }
        has_more = children.has_more;
    }
}

/// The normals of the sides halfway through a substep. Two shapes without sides get the world's axes.
static int choose_axes(const hm_chain_leg *legs, const hm_chain_substep *substep, hm_vec2 axes[MAX_AXES]) {
    int count = 0;
    axes[0] = hm_v2(1, 0), axes[1] = hm_v2(0, 1);
    for (int which = 0; which < 2; which++) {
        if (!hm_leg_has_sides(legs + which))
            continue;
        const hm_transform *ends = substep->matrices[which];
        axes[count++] = hm_normalize(hm_perp(hm_add(ends[0].x_axis, ends[1].x_axis)));
        axes[count++] = hm_normalize(hm_perp(hm_add(ends[0].y_axis, ends[1].y_axis)));
    }
    return count ? count : 2;
}

bool HM_KERNEL(hm_sweep_chain_trees)(hm_sweep_context *context, const hm_chain_substep *substep, bool descends) {
    const hm_chain_leg *legs = context->legs;
    hm_vec2 axes[MAX_AXES];
    hm_node roots[2];
    search s;
    s.context = context, s.times = substep->times, s.axis_count = choose_axes(legs, substep, axes);
    double margin = substep->error + hm_max(context->hit_separation, 0), lengths = 0;
    for (int which = 0; which < 2; which++) {
        const hm_chain_leg *leg = legs + which;
        const hm_transform *ends = substep->matrices[which];
        roots[which] = hm_leg_mask(leg) ? hm_leg_mask(leg)->tree.root : (hm_node){hm_leg_root_box(leg), HM_LEAF};
        hm_box box = roots[which].box;
        s.stretches[which] = (float)leg->link->bounds.stretch;
        margin += hm_max(hm_leg_radius(leg, ends), hm_leg_radius(leg, ends + 1));
        lengths += (box.x + box.y + box.half_width + box.half_height) * leg->link->bounds.stretch;
        for (int end = 0; end < 2; end++) {
            hm_vec2 corner = hm_sub(hm_sub(ends[end].origin, substep->matrices[1][end].origin),
                                    hm_map_vector(ends + end, leg->link->shape.pivot));
            lengths += hm_rough_length(corner);
            for (int i = 0; i < s.axis_count; i++)
                s.projections[which][i][end] =
                    (projection){(float)hm_dot(axes[i], ends[end].x_axis), (float)hm_dot(axes[i], ends[end].y_axis),
                                 (float)hm_dot(axes[i], corner)};
        }
    }
    s.margin = (float)(margin + 4 * hm_float_error(lengths + margin) + HM_LEAST_SLOPE);
    hm_interval_lanes interval = interval_of(&s, 0, hm_box_in_all_lanes(roots[0].box), roots[1].box,
                                             (hm_interval_lanes){hm_f_all(0), hm_f_all(1)});
    float enters[HM_FLOAT_LANES], leaves[HM_FLOAT_LANES];
    hm_f_store(enters, interval.enter), hm_f_store(leaves, interval.leave);
    if (enters[0] <= leaves[0] && descends)
        descend(&s, roots, roots + 1, enters[0], leaves[0]);
    return enters[0] <= leaves[0];
}

#include "simd/kernel_end.h"
