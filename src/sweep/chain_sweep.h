// The time of impact of two kinematic chains. It has the stages of sweep.h, but works along the world's axes, since a
// frame that shrinks to nothing has no inverse.
#pragma once
#include "sweep/chain.h"
#include "sweep/sweep.h"

/// What a link does while a sweep's time goes from 0 to 1.
typedef struct hm_chain_leg {
    const hm_link *link;
    hm_interval times;     ///< The link's own, which may be the same.
    hm_vec2 offset, drift; ///< offset + drift * time is added to its position.
} hm_chain_leg;

/// As hm_sweep. Both links pass hm_is_ever_solid.
bool hm_sweep_chains(const hm_chain_leg *a, const hm_chain_leg *b, hm_impact *impact);

// The rest is for the stages of the sweep.

HM_INLINE double hm_leg_span(const hm_chain_leg *leg) { return leg->times.to - leg->times.from; }
HM_INLINE double hm_leg_time(const hm_chain_leg *leg, double time) { return leg->times.from + hm_leg_span(leg) * time; }

HM_INLINE hm_transform hm_leg_matrix_at(const hm_chain_leg *leg, double time) {
    return hm_chain_state_at(leg->link, hm_leg_time(leg, time), hm_along(leg->offset, leg->drift, time), false).matrix;
}

HM_INLINE hm_collider hm_leg_collider_at(const hm_chain_leg *leg, double time) {
    return hm_chain_collider_at(leg->link, hm_leg_time(leg, time), hm_along(leg->offset, leg->drift, time));
}

/// NULL unless the link's shape is a mask.
HM_INLINE const hm_mask *hm_leg_mask(const hm_chain_leg *leg) {
    return leg->link->shape.kind == HM_SHAPE_MASK ? leg->link->shape.mask : NULL;
}

/// The box around all of a link's shape, in its texels and without a rounded box's radius.
HM_INLINE hm_box hm_leg_root_box(const hm_chain_leg *leg) {
    hm_vec2 size = leg->link->shape.size;
    return hm_leg_mask(leg) ? hm_leg_mask(leg)->tree.root.box : (hm_box){0, 0, (float)size.x / 2, (float)size.y / 2};
}

/// A rounded box's radius in px, where its link has a matrix.
HM_INLINE double hm_leg_radius(const hm_chain_leg *leg, const hm_transform *m) {
    const hm_link *link = leg->link;
    if (link->is_rigid || hm_leg_mask(leg))
        return hm_radius(&link->start);
    return link->shape.radius * hm_longer_axis(m);
}

/// The acceleration bound for a box of a link's texels, which covers the growth of a radius too.
HM_INLINE double hm_leg_acceleration(const hm_chain_leg *leg, hm_box box) {
    const hm_link *link = leg->link;
    hm_vec2 pivot = link->shape.pivot;
    double reach = hm_length(hm_v2(fabs(box.x - pivot.x) + box.half_width, fabs(box.y - pivot.y) + box.half_height));
    reach = reach * (1 + 0x1p-20) + (link->is_rigid || hm_leg_mask(leg) ? 0 : link->shape.radius);
    return (link->bounds.pivot_acceleration + link->bounds.axis_acceleration * reach) * hm_leg_span(leg) *
           hm_leg_span(leg);
}

/// Whether a link's shape has sides, whose normals are separating axes.
HM_INLINE bool hm_leg_has_sides(const hm_chain_leg *leg) {
    return hm_leg_mask(leg) || leg->link->shape.size.x + leg->link->shape.size.y > 0;
}

/// hm_shapes_at, hm_separation_speed and hm_sweep_leaves for a context with legs. The speed is at the context's time.
hm_convex_pair hm_chain_shapes_at(const hm_sweep_context *s, hm_box_pair leaves, double time);
double hm_chain_separation_speed(const hm_sweep_context *s, int owner, hm_vec2 normal);
void hm_sweep_chain_leaves(hm_sweep_context *s, const hm_box_pair *boxes, hm_interval interval);

/// Two links' matrices at the start and at the end of an interval, which they leave by at most error px.
typedef struct hm_chain_substep {
    hm_interval times;
    hm_transform matrices[2][2];
    double error;
} hm_chain_substep;

/// Whether the boxes around the two shapes may meet in a substep. If they may, and it is to descend, it calls
/// hm_sweep_chain_leaves for all the leaves that may meet before the earliest hit.
HM_DECLARE_KERNEL(bool, hm_sweep_chain_trees, (hm_sweep_context * s, const hm_chain_substep *substep, bool descends))
