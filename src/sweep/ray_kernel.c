// As sweep_kernel.c, for a point: only the grid's own two axes can part it from a box.
#include "sweep/ray.h"

#include "simd/kernel_begin.h"

#include "mask/children.h"
#include "query/queue_lanes.h"
#include "query/view_lanes.h"

#include "sweep/sweep_lanes.h"

/// In texels, how far from its chord the path may be. Less means more substeps, and more means more leaves to follow.
static const double CHORD_MARGIN = 1;

/// The chord along one axis, in the terms of hm_narrow.
typedef struct chord_axis {
    float start, direction, scale, margin;
} chord_axis;

typedef struct search {
    hm_ray *ray;
    chord_axis x, y;
    hm_interval substep;
} search;

HM_INLINE chord_axis chord_along(double from, double to, double margin, float extent) {
    double error = hm_float_error(fabs(from) + fabs(to) + extent);
    return (chord_axis){(float)from, (float)copysign(1, to - from),
                        (float)(1 / hm_max(fabs(to - from), HM_LEAST_SLOPE)), (float)(margin + error)};
}

HM_INLINE hm_interval_lanes narrow_axis(hm_interval_lanes interval, const chord_axis *axis, hm_floats middle,
                                        hm_floats half) {
    return hm_narrow(interval, hm_f_sub(hm_f_all(axis->start), middle), hm_f_all(axis->direction),
                     hm_f_all(axis->scale), hm_f_add(half, hm_f_all(axis->margin)));
}

static void descend(search *s, const hm_node *node, int page) {
    hm_boxes storage;
    hm_children children = hm_children_of(s->ray->grid.mask, *node, page, &storage);
    float enters[HM_FANOUT], leaves[HM_FANOUT];
    unsigned meeting = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        hm_box_lanes box = hm_load_lanes(children.boxes, i);
        hm_interval_lanes interval =
            narrow_axis((hm_interval_lanes){hm_f_all(0), hm_f_all(1)}, &s->x, box.x, box.half_width);
        interval = narrow_axis(interval, &s->y, box.y, box.half_height);
        hm_f_store(enters + i, interval.enter), hm_f_store(leaves + i, interval.leave);
        meeting |= hm_flag_bits(hm_f_at_most(interval.enter, interval.leave)) << i;
    }
    for (meeting &= children.occupied; meeting;) {
        unsigned lane;
        hm_keep_keys(enters, enters, meeting);
        double enter = hm_time_within(s->substep, hm_least_key(enters, &lane));
        if (!(enter < s->ray->time))
            break;
        meeting &= ~(1u << lane);
        hm_node child = hm_child_at(&children, lane);
        if (child.level == HM_LEAF)
            hm_trace_leaf(s->ray, child.box, (hm_interval){enter, hm_time_within(s->substep, leaves[lane])});
        else
            descend(s, &child, 0);
    }
    if (children.has_more)
        descend(s, node, 1);
}

/// What the acceleration bound promises, at the middle of a substep.
HM_INLINE bool is_near_chord(const hm_ray *ray, hm_interval substep, double margin) {
    const hm_relative_trajectory *path = &ray->path;
    hm_vec2 ends = hm_add(hm_ray_state_at(ray, substep.from).position, hm_ray_state_at(ray, substep.to).position);
    hm_vec2 middle = hm_ray_state_at(ray, (substep.from + substep.to) / 2).position;
    // Far past the limits on a collider, these sums overflow to a NaN.
    return !(hm_length(hm_along(middle, ends, -0.5)) >
             margin + hm_rounding_error(path, ray->link ? hm_link_span(ray->link) : 0));
}

void HM_KERNEL(hm_trace_tree)(hm_ray *ray, hm_interval interval) {
    static const hm_node ONE_TEXEL = {{0.5f, 0.5f, 0.5f, 0.5f}, HM_LEAF};
    const hm_node *root = ray->grid.mask ? &ray->grid.mask->tree.root : &ONE_TEXEL;
    if (root->level == HM_LEAF) {
        hm_trace_leaf(ray, root->box, interval);
        return;
    }
    hm_vec2 density = ray->grid.density, to = hm_ray_at(ray, interval.from);
    int count =
        hm_substep_count(interval, ray->max_acceleration * hm_min(hm_max(density.x, density.y), 1), CHORD_MARGIN);
    search s;
    s.ray = ray, s.substep.to = interval.from;
    for (int substep = 0; substep < count && ray->time == INFINITY; substep++) {
        hm_vec2 from = to;
        s.substep = (hm_interval){s.substep.to, hm_substep_end(interval, substep, count)};
        to = s.substep.to == 1 ? ray->to : hm_ray_at(ray, s.substep.to);
        double length = s.substep.to - s.substep.from, margin = hm_chord_error(ray->max_acceleration, length);
        HM_ASSERT(is_near_chord(ray, s.substep, margin));
        margin += ray->radius;
        s.x = chord_along(from.x, to.x, margin * density.x, root->box.x + root->box.half_width);
        s.y = chord_along(from.y, to.y, margin * density.y, root->box.y + root->box.half_height);
        descend(&s, root, 0);
    }
}

#include "simd/kernel_end.h"
