// Time goes in steps short enough that every path is nearly straight. Within a step, boxes move along chords and are
// widened by the most that a path can leave its chord, which gives a window that holds every time they can meet.
#include "query/sweep.h"

#include "simd/kernel_begin.h"

#include "mask/children.h"
#include "query/view_lanes.h"

#include "query/sweep_lanes.h"

/// In px, how far from its chord a path may be. Less means more steps, and more means more leaves to follow.
static const double CHORD_MARGIN = 0.5;

typedef struct search {
    hm_sweeping *sweeping;
    hm_view views[2][2]; ///< From each collider to the other, at the step's start and end.
    float stretches[2];
    hm_window step;
} search;

/// A box in the other's texels, through a step.
typedef struct moving_lanes {
    hm_floats x, y, x_shift, y_shift, half_width, half_height;
} moving_lanes;

HM_INLINE moving_lanes moving_between(hm_box_lanes from, hm_box_lanes to) {
    return (moving_lanes){from.x,
                          from.y,
                          hm_f_sub(to.x, from.x),
                          hm_f_sub(to.y, from.y),
                          hm_f_max(from.half_width, to.half_width),
                          hm_f_max(from.half_height, to.half_height)};
}

HM_INLINE hm_window_lanes narrow_axis(hm_window_lanes window, hm_floats offset, hm_floats slope, hm_floats reach) {
    hm_floats direction = hm_f_select(hm_f_less(slope, hm_f_all(0)), hm_f_all(-1), hm_f_all(1));
    hm_floats scale = hm_f_div(hm_f_all(1), hm_f_max(hm_f_abs(slope), hm_f_all(HM_LEAST_SLOPE)));
    return hm_narrow(window, offset, direction, scale, reach);
}

HM_INLINE hm_window_lanes narrow_to(hm_window_lanes window, moving_lanes moving, hm_box_lanes still) {
    window =
        narrow_axis(window, hm_f_sub(moving.x, still.x), moving.x_shift, hm_f_add(moving.half_width, still.half_width));
    return narrow_axis(window, hm_f_sub(moving.y, still.y), moving.y_shift,
                       hm_f_add(moving.half_height, still.half_height));
}

HM_INLINE double time_at(const search *s, float fraction) {
    return fraction >= 1 ? s->step.to : s->step.from + (s->step.to - s->step.from) * fraction;
}

static void descend(search *s, hm_node a, hm_node b, int page, float enter, float leave) {
    if ((a.level & b.level) == HM_LEAF) {
        hm_sweep_leaves(s->sweeping, &(hm_box_pair){a.box, b.box}, (hm_window){time_at(s, enter), time_at(s, leave)});
        return;
    }
    int which = !hm_splits_first(a, s->stretches[0], b, s->stretches[1]);
    hm_box whole = which ? a.box : b.box;
    moving_lanes other = moving_between(hm_box_in_all_lanes(hm_box_in_view(&s->views[!which][0], whole)),
                                        hm_box_in_all_lanes(hm_box_in_view(&s->views[!which][1], whole)));
    hm_boxes storage;
    hm_children children = hm_children_of(hm_mask_of(s->sweeping->colliders[which]), which ? b : a, page, &storage);
    float enters[HM_FANOUT], leaves[HM_FANOUT];
    unsigned meeting = 0;
    HM_EACH_VECTOR (i, HM_FANOUT) {
        hm_box_lanes own = hm_load_lanes(children.boxes, i);
        moving_lanes seen =
            moving_between(hm_lanes_in_view(&s->views[which][0], own), hm_lanes_in_view(&s->views[which][1], own));
        hm_window_lanes window = narrow_to((hm_window_lanes){hm_f_all(enter), hm_f_all(leave)}, other, own);
        window = narrow_to(window, seen, hm_box_in_all_lanes(whole));
        hm_f_store(enters + i, window.enter), hm_f_store(leaves + i, window.leave);
        meeting |= hm_flag_bits(hm_f_at_most(window.enter, window.leave)) << i;
    }
    for (meeting &= children.occupied; meeting;) {
        unsigned lane = hm_least_lane(enters, meeting);
        if (!(time_at(s, enters[lane]) < s->sweeping->time))
            break;
        meeting &= ~(1u << lane);
        hm_node child = hm_child_at(&children, lane);
        descend(s, which ? a : child, which ? child : b, 0, enters[lane], leaves[lane]);
    }
    if (children.has_more)
        descend(s, a, b, 1, enter, leave);
}

HM_INLINE hm_frame frame_at(const hm_sweeping *s, int which, double time) {
    hm_frame frame = hm_frame_of(s->colliders[which], hm_v2(0, 0));
    if (s->turns[which] * time != 0) {
        hm_vec2 rotation = hm_turned_by(s->turns[which] * time);
        frame.origin = hm_rotate(frame.origin, rotation);
        frame.x_axis = hm_rotate(frame.x_axis, rotation), frame.y_axis = hm_rotate(frame.y_axis, rotation);
    }
    if (which == 0)
        frame.origin = hm_add(frame.origin, hm_along(s->start, s->shift, time));
    return frame;
}

/// A bound on the acceleration, in the owner's turning frame, of the other's points that touch it within the window.
static double bend_in_frame(const hm_sweeping *s, int owner, const double reaches[2], hm_window window) {
    double own = fabs(s->turns[owner]), others = fabs(s->turns[!owner]), between = s->turns[0] - s->turns[1];
    hm_vec2 first = hm_along(s->start, s->shift, window.from), last = hm_along(s->start, s->shift, window.to);
    double apart = sqrt(hm_max(hm_dot(first, first), hm_dot(last, last))), speed = hm_length(s->shift);
    double touching = reaches[owner] + hm_radius(s->colliders[!owner]), arm = hm_min(reaches[!owner], apart + touching);
    double point_speed = speed + others * arm, away = touching + point_speed * (window.to - window.from);
    return hm_min(own * own * apart + 2 * own * speed + between * between * arm,
                  own * own * away + 2 * own * point_speed + others * others * arm);
}

void HM_KERNEL(hm_sweep_trees)(hm_sweeping *sweeping, hm_window window) {
    const hm_collider *a = sweeping->colliders[0], *b = sweeping->colliders[1];
    bool is_turning = sweeping->turns[0] != 0 || sweeping->turns[1] != 0;
    double bends[2] = {0, 0};
    if (is_turning) {
        const double reaches[2] = {hm_reach(a), hm_reach(b)};
        for (int owner = 0; owner < 2; owner++)
            bends[owner] = bend_in_frame(sweeping, owner, reaches, window);
    }
    double chord_margin = CHORD_MARGIN * hm_max(1, hm_min(hm_stretch(a), hm_stretch(b)));
    int count = hm_step_count(window, hm_max(bends[0], bends[1]), chord_margin);
    // Without a turn the floats are exact but for rounding, and can rule out sliding in contact themselves.
    double reach = hm_radius(a) + hm_radius(b) + (is_turning ? hm_max(sweeping->hit_gap, 0) : sweeping->hit_gap);
    search s = {.sweeping = sweeping, .stretches = {(float)hm_stretch(a), (float)hm_stretch(b)}};
    s.step.to = window.from;
    hm_frame frames[2][2] = {[0][1] = frame_at(sweeping, 0, window.from), [1][1] = frame_at(sweeping, 1, window.from)};
    for (int step = 0; step < count && sweeping->time == INFINITY; step++) {
        s.step = (hm_window){s.step.to, hm_step_end(window, step, count)};
        for (int which = 0; which < 2; which++)
            frames[which][0] = frames[which][1], frames[which][1] = frame_at(sweeping, which, s.step.to);
        double apart =
            hm_frame_distance(&frames[0][0], &frames[1][0]) + hm_frame_distance(&frames[0][1], &frames[1][1]);
        double margin = reach + 2 * hm_view_error(a, b, apart), length = s.step.to - s.step.from;
        for (int which = 0; which < 2; which++)
            for (int end = 0; end < 2; end++)
                s.views[which][end] =
                    hm_view_between(&frames[which][end], &frames[!which][end], hm_density(which ? a : b),
                                    margin + bends[!which] * length * length / 8);
        descend(&s, hm_root_of(a), hm_root_of(b), 0, 0, 1);
    }
}

#include "simd/kernel_end.h"
