// Descends both BVHs through substeps short enough that every path is nearly straight. In a substep, boxes move along
// chords and are widened by hm_chord_error, so the separating axis test gives an interval that holds every contact.
#include "sweep/sweep.h"

#include "simd/kernel_begin.h"

#include "mask/children.h"
#include "query/queue_lanes.h"
#include "query/view_lanes.h"

#include "sweep/sweep_lanes.h"

/// In px, how far from its chord a path may be. Less means more substeps, and more means more leaves to follow.
static const double CHORD_MARGIN = 0.5;

typedef struct search {
    hm_sweep_context *context;
    hm_view views[2][2]; ///< From each collider to the other, at the substep's start and end.
    float stretches[2];
    hm_interval substep;
} search;

/// How boxes move along one of the other's axes through a substep, in the terms of hm_narrow.
typedef struct track {
    float start[HM_FANOUT], direction[HM_FANOUT], scale[HM_FANOUT], half[HM_FANOUT];
} track;

typedef struct track_lanes {
    hm_floats start, direction, scale, half;
} track_lanes;

/// A box in its own texels, and moving in the other's.
typedef struct moving_lanes {
    hm_box_lanes own;
    track_lanes x, y;
} moving_lanes;

/// One side of a descent.
typedef struct side {
    hm_children parts;
    unsigned near; ///< The parts that reach the other side's node.
    hm_boxes storage;
    track x, y;
} side;

HM_INLINE track_lanes track_between(hm_floats from, hm_floats to, hm_floats half_from, hm_floats half_to) {
    hm_floats slope = hm_f_sub(to, from);
    return (track_lanes){from, hm_f_select(hm_f_less(slope, hm_f_all(0)), hm_f_all(-1), hm_f_all(1)),
                         hm_f_div(hm_f_all(1), hm_f_max(hm_f_abs(slope), hm_f_all(HM_LEAST_SLOPE))),
                         hm_f_max(half_from, half_to)};
}

HM_INLINE moving_lanes moving(const hm_view views[2], hm_box_lanes own) {
    hm_box_lanes from = hm_lanes_in_view(&views[0], own), to = hm_lanes_in_view(&views[1], own);
    return (moving_lanes){own, track_between(from.x, to.x, from.half_width, to.half_width),
                          track_between(from.y, to.y, from.half_height, to.half_height)};
}

HM_INLINE void store_track(track *t, int first, track_lanes lanes) {
    hm_f_store(t->start + first, lanes.start), hm_f_store(t->direction + first, lanes.direction);
    hm_f_store(t->scale + first, lanes.scale), hm_f_store(t->half + first, lanes.half);
}

HM_INLINE track_lanes load_track(const track *t, int first) {
    return (track_lanes){hm_f_load(t->start + first), hm_f_load(t->direction + first), hm_f_load(t->scale + first),
                         hm_f_load(t->half + first)};
}

HM_INLINE track_lanes one_track(const track *t, unsigned lane) {
    return (track_lanes){hm_f_all(t->start[lane]), hm_f_all(t->direction[lane]), hm_f_all(t->scale[lane]),
                         hm_f_all(t->half[lane])};
}

HM_INLINE hm_interval_lanes narrow(hm_interval_lanes interval, track_lanes t, hm_floats middle, hm_floats half) {
    return hm_narrow(interval, hm_f_sub(t.start, middle), t.direction, t.scale, hm_f_add(t.half, half));
}

HM_INLINE hm_interval_lanes interval_of(const moving_lanes *a, const moving_lanes *b, float enter, float leave) {
    hm_interval_lanes interval =
        narrow((hm_interval_lanes){hm_f_all(enter), hm_f_all(leave)}, a->x, b->own.x, b->own.half_width);
    interval = narrow(interval, a->y, b->own.y, b->own.half_height);
    interval = narrow(interval, b->x, a->own.x, a->own.half_width);
    return narrow(interval, b->y, a->own.y, a->own.half_height);
}

HM_INLINE void split(const search *s, int which, const hm_node *node, const hm_node *other, int page, float enter,
                     float leave, side *out) {
    bool splits = hm_should_split(node, s->stretches[which], other, s->stretches[!which]);
    out->parts = hm_parts_of(hm_mask_of(s->context->colliders[which]), node, splits, page, &out->storage);
    moving_lanes whole = moving(s->views[!which], hm_box_in_all_lanes(other->box));
    unsigned near = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        moving_lanes parts = moving(s->views[which], hm_load_lanes(out->parts.boxes, i));
        store_track(&out->x, i, parts.x), store_track(&out->y, i, parts.y);
        hm_interval_lanes interval = interval_of(&parts, &whole, enter, leave);
        near |= hm_flag_bits(hm_f_at_most(interval.enter, interval.leave)) << i;
    }
    out->near = near & out->parts.occupied;
}

/// When one part of a side meets each part of the other. Returns those that it meets at all.
HM_INLINE unsigned meet(const side *one, unsigned lane, const side *all, float enter, float leave, float *enters,
                        float *leaves) {
    moving_lanes single = {hm_box_in_all_lanes(hm_box_at(one->parts.boxes, lane)), one_track(&one->x, lane),
                           one_track(&one->y, lane)};
    unsigned meeting = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        moving_lanes parts = {hm_load_lanes(all->parts.boxes, i), load_track(&all->x, i), load_track(&all->y, i)};
        hm_interval_lanes interval = interval_of(&single, &parts, enter, leave);
        hm_f_store(enters + i, interval.enter), hm_f_store(leaves + i, interval.leave);
        meeting |= hm_flag_bits(hm_f_at_most(interval.enter, interval.leave)) << i;
    }
    return meeting & all->near;
}

static void descend(search *s, const hm_node *a, const hm_node *b, int pages, float enter, float leave) {
    side sides[2];
    split(s, 0, a, b, pages & 1, enter, leave, &sides[0]);
    split(s, 1, b, a, pages >> 1, enter, leave, &sides[1]);
    int fewer = hm_count_bits(sides[1].near) < hm_count_bits(sides[0].near);
    float enters[HM_FANOUT], leaves[HM_FANOUT][HM_FANOUT];
    hm_pair_queue queue;
    hm_clear_queue(&queue);
    HM_EACH_LANE (lane, sides[fewer].near)
        hm_queue_pairs(&queue, lane, meet(&sides[fewer], lane, &sides[!fewer], enter, leave, enters, leaves[lane]),
                       enters);
    for (;;) {
        unsigned lane, partner;
        float first = hm_take_least(&queue, &lane, &partner);
        if (first == INFINITY || !(hm_time_within(s->substep, first) < s->context->time))
            break;
        hm_node of_a = hm_child_at(&sides[0].parts, fewer ? partner : lane);
        hm_node of_b = hm_child_at(&sides[1].parts, fewer ? lane : partner);
        if ((of_a.level & of_b.level) != HM_LEAF)
            descend(s, &of_a, &of_b, 0, first, leaves[lane][partner]);
        else
            hm_sweep_leaves(
                s->context, &(hm_box_pair){of_a.box, of_b.box},
                (hm_interval){hm_time_within(s->substep, first), hm_time_within(s->substep, leaves[lane][partner])});
    }
    pages = hm_next_pages(pages, &sides[0].parts, &sides[1].parts);
    if (pages)
        descend(s, a, b, pages, enter, leave);
}

/// Bounds the acceleration, in the owner's frame, of the other's points that touch it within the interval.
static double contact_acceleration(const hm_sweep_context *s, int owner, const double radii[2], hm_interval interval) {
    double apart = hm_max_offset(&s->path, interval), touching = radii[owner] + hm_radius(s->colliders[!owner]);
    hm_point_limits at = {apart, hm_length(s->path.translation), hm_min(radii[!owner], apart + touching), touching};
    return hm_max_acceleration(&s->path, owner, at, interval.to - interval.from);
}

void HM_KERNEL(hm_sweep_trees)(hm_sweep_context *context, hm_interval interval) {
    const hm_collider *a = context->colliders[0], *b = context->colliders[1];
    if (!hm_mask_of(a) && !hm_mask_of(b)) {
        hm_sweep_leaves(context, &(hm_box_pair){0}, interval);
        return;
    }
    bool rotates = hm_either_rotates(&context->path);
    double max_accelerations[2] = {0, 0};
    if (rotates) {
        const double radii[2] = {hm_reach(a), hm_reach(b)};
        for (int owner = 0; owner < 2; owner++)
            max_accelerations[owner] = contact_acceleration(context, owner, radii, interval);
    }
    double chord_margin = CHORD_MARGIN * hm_max(1, hm_min(hm_stretch(a), hm_stretch(b)));
    int count = hm_substep_count(interval, hm_max(max_accelerations[0], max_accelerations[1]), chord_margin);
    // Without rotation the floats are exact but for rounding, and can rule out sliding in contact themselves.
    double reach =
        hm_radius(a) + hm_radius(b) + (rotates ? hm_max(context->hit_separation, 0) : context->hit_separation);
    search s;
    s.context = context, s.substep.to = interval.from;
    s.stretches[0] = (float)hm_stretch(a), s.stretches[1] = (float)hm_stretch(b);
    hm_frame frames[2][2];
    frames[0][1] = hm_frame_at(&context->path, 0, a, interval.from),
    frames[1][1] = hm_frame_at(&context->path, 1, b, interval.from);
    for (int substep = 0; substep < count && context->time == INFINITY; substep++) {
        s.substep = (hm_interval){s.substep.to, hm_substep_end(interval, substep, count)};
        for (int which = 0; which < 2; which++)
            frames[which][0] = frames[which][1],
            frames[which][1] = hm_frame_at(&context->path, which, which ? b : a, s.substep.to);
        double apart =
            hm_frame_distance(&frames[0][0], &frames[1][0]) + hm_frame_distance(&frames[0][1], &frames[1][1]);
        double margin = reach + 2 * hm_view_error(a, b, apart), length = s.substep.to - s.substep.from;
        for (int which = 0; which < 2; which++)
            for (int end = 0; end < 2; end++)
                s.views[which][end] =
                    hm_view_between(&frames[which][end], &frames[!which][end], hm_density(which ? a : b),
                                    margin + hm_chord_error(max_accelerations[!which], length));
        hm_node a_leaf, b_leaf;
        descend(&s, hm_root_of(a, &a_leaf), hm_root_of(b, &b_leaf), 0, 0, 1);
    }
}

#include "simd/kernel_end.h"
