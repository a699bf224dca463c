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

/// The children of one of two nodes that are both split.
typedef struct side {
    const hm_boxes *boxes;
    unsigned near; ///< Those that reach the other node.
    track x, y;
} side;

/// Two split nodes, and their pairs of children that are still to be visited.
typedef struct pairing {
    hm_boxes storage[2];
    hm_pair_queue queue; ///< By the time of entering.
    float leaves[HM_FANOUT][HM_FANOUT];
    hm_children children[2];
    int rows; ///< Which node's children are the rows.
} pairing;

/// The same where one node stays whole, which needs a single row.
typedef struct fan {
    hm_boxes storage;
    float enters[HM_FANOUT], leaves[HM_FANOUT];
    hm_children children;
} fan;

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

HM_INLINE void split(const search *s, int which, const hm_children *children, const hm_node *other, float enter,
                     float leave, side *out) {
    moving_lanes whole = moving(s->views[!which], hm_box_in_all_lanes(other->box));
    unsigned near = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        if (hm_is_unwanted(children->occupied, i))
            continue;
        moving_lanes parts = moving(s->views[which], hm_load_lanes(children->boxes, i));
        store_track(&out->x, i, parts.x), store_track(&out->y, i, parts.y);
        hm_interval_lanes interval = interval_of(&parts, &whole, enter, leave);
        near |= hm_flag_bits(hm_f_at_most(interval.enter, interval.leave)) << i;
    }
    out->boxes = children->boxes, out->near = near & children->occupied;
}

/// When one part of a side meets each part of the other. Returns those that it meets at all.
HM_INLINE unsigned meet(const side *one, unsigned lane, const side *all, float enter, float leave, float *enters,
                        float *leaves) {
    moving_lanes single = {hm_box_in_all_lanes(hm_box_at(one->boxes, lane)), one_track(&one->x, lane),
                           one_track(&one->y, lane)};
    unsigned meeting = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        if (hm_is_unwanted(all->near, i))
            continue;
        moving_lanes parts = {hm_load_lanes(all->boxes, i), load_track(&all->x, i), load_track(&all->y, i)};
        hm_interval_lanes interval = interval_of(&single, &parts, enter, leave);
        hm_f_store(enters + i, interval.enter), hm_f_store(leaves + i, interval.leave);
        meeting |= hm_flag_bits(hm_f_at_most(interval.enter, interval.leave)) << i;
    }
    return meeting & all->near;
}

// These two are not inlined, so that their tracks and spilled vectors are off the stack during the recursion.

static HM_NOINLINE void fill_pairing(const search *s, const hm_node *a, const hm_node *b, int pages, float enter,
                                     float leave, pairing *out) {
    side sides[2];
    out->children[0] = hm_children_of(hm_mask_of(s->context->colliders[0]), *a, pages & 1, &out->storage[0]);
    split(s, 0, &out->children[0], b, enter, leave, &sides[0]);
    out->queue.rows = 0, out->children[1].has_more = false;
    if (!sides[0].near)
        return;
    out->children[1] = hm_children_of(hm_mask_of(s->context->colliders[1]), *b, pages >> 1, &out->storage[1]);
    split(s, 1, &out->children[1], a, enter, leave, &sides[1]);
    int fewer = out->rows = hm_count_bits(sides[1].near) < hm_count_bits(sides[0].near);
    float enters[HM_FANOUT] = {0};
    hm_clear_queue(&out->queue);
    HM_EACH_LANE (lane, sides[fewer].near)
        hm_queue_pairs(&out->queue, lane,
                       meet(&sides[fewer], lane, &sides[!fewer], enter, leave, enters, out->leaves[lane]), enters);
}

/// Returns the children of collider which's node that meet the other node.
static HM_NOINLINE unsigned fill_fan(const search *s, int which, const hm_node *node, const hm_node *other, int page,
                                     float enter, float leave, fan *out) {
    out->children = hm_children_of(hm_mask_of(s->context->colliders[which]), *node, page, &out->storage);
    moving_lanes whole = moving(s->views[!which], hm_box_in_all_lanes(other->box));
    unsigned meeting = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        moving_lanes parts = moving(s->views[which], hm_load_lanes(out->children.boxes, i));
        hm_interval_lanes interval = interval_of(&parts, &whole, enter, leave);
        hm_f_store(out->enters + i, interval.enter), hm_f_store(out->leaves + i, interval.leave);
        meeting |= hm_flag_bits(hm_f_at_most(interval.enter, interval.leave)) << i;
    }
    return meeting & out->children.occupied;
}

static void descend_both(search *s, const hm_node *a, const hm_node *b, float enter, float leave);
static void descend_one(search *s, int which, const hm_node *node, const hm_node *other, float enter, float leave);

/// The large frames of descend_both each take a level off both trees, so there are HM_LEVEL_COUNT of them at most.
HM_INLINE void descend(search *s, const hm_node *a, const hm_node *b, float enter, float leave) {
    if ((a->level & b->level) == HM_LEAF) {
        hm_sweep_leaves(s->context, &(hm_box_pair){a->box, b->box},
                        (hm_interval){hm_time_within(s->substep, enter), hm_time_within(s->substep, leave)});
        return;
    }
    bool splits_a = hm_should_split(a, s->stretches[0], b, s->stretches[1]);
    bool splits_b = hm_should_split(b, s->stretches[1], a, s->stretches[0]);
    if (splits_a && splits_b)
        descend_both(s, a, b, enter, leave);
    else
        descend_one(s, splits_b, splits_b ? b : a, splits_b ? a : b, enter, leave);
}

static HM_NOINLINE void descend_both(search *s, const hm_node *a, const hm_node *b, float enter, float leave) {
    pairing pairs;
    int pages = 0;
    do {
        fill_pairing(s, a, b, pages, enter, leave, &pairs);
        for (;;) {
            unsigned row, column;
            float first = hm_take_least(&pairs.queue, &row, &column);
            if (first == INFINITY || !(hm_time_within(s->substep, first) < s->context->time))
                break;
            hm_node of_a = hm_child_at(&pairs.children[0], pairs.rows ? column : row);
            hm_node of_b = hm_child_at(&pairs.children[1], pairs.rows ? row : column);
            descend(s, &of_a, &of_b, first, pairs.leaves[row][column]);
        }
        pages = hm_next_pages(pages, &pairs.children[0], &pairs.children[1]);
    } while (pages);
}

static HM_NOINLINE void descend_one(search *s, int which, const hm_node *node, const hm_node *other, float enter,
                                    float leave) {
    fan parts;
    int page = 0;
    do {
        for (unsigned meeting = fill_fan(s, which, node, other, page++, enter, leave, &parts); meeting;) {
            unsigned lane;
            hm_keep_keys(parts.enters, parts.enters, meeting);
            float first = hm_least_key(parts.enters, &lane);
            if (!(hm_time_within(s->substep, first) < s->context->time))
                break;
            meeting &= ~(1u << lane);
            hm_node child = hm_child_at(&parts.children, lane);
            descend(s, which ? other : &child, which ? &child : other, first, parts.leaves[lane]);
        }
    } while (parts.children.has_more);
}

/// Two roots that are leaves have no parent to find their interval.
static HM_NOINLINE void sweep_lone_leaves(search *s, const hm_node *a, const hm_node *b) {
    moving_lanes of_a = moving(s->views[0], hm_box_in_all_lanes(a->box));
    moving_lanes of_b = moving(s->views[1], hm_box_in_all_lanes(b->box));
    hm_interval_lanes interval = interval_of(&of_a, &of_b, 0, 1);
    float enters[HM_FLOAT_LANES], leaves[HM_FLOAT_LANES];
    hm_f_store(enters, interval.enter), hm_f_store(leaves, interval.leave);
    if (enters[0] <= leaves[0])
        descend(s, a, b, enters[0], leaves[0]);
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
        const hm_node *a_root = hm_root_of(a, &a_leaf), *b_root = hm_root_of(b, &b_leaf);
        if ((a_root->level & b_root->level) == HM_LEAF)
            sweep_lone_leaves(&s, a_root, b_root);
        else
            descend(&s, a_root, b_root, 0, 1);
    }
}

#include "simd/kernel_end.h"
