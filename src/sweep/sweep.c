// Checks a sweep's arguments, and puts the pair in the form and the order in which it is swept.
#include "sweep/sweep.h"

#include "query/overlap.h"
#include "query/pair.h"
#include "sweep/ray.h"

static const hm_motion AT_REST = {{0, 0}, 0};

/// In px. A longer shift hits nothing, as a position that far out does.
static const double MAX_SHIFT = 0x1p60;

HM_INLINE bool is_valid(const hm_motion *motion) {
    return hm_rough_length(motion->shift) <= MAX_SHIFT && isfinite(motion->turn);
}

typedef struct mover {
    const hm_collider *collider;
    hm_motion motion;
} mover;

HM_INLINE bool is_centered_circle(const hm_collider *c) {
    const hm_shape *shape = &c->internal.shape;
    return !shape->mask && shape->size.x + shape->size.y == 0 && shape->pivot.x == 0 && shape->pivot.y == 0;
}

/// The turn between the poses at the two ends, where either may snap to a quarter turn.
HM_INLINE double true_turn(const hm_collider *c, double turn) {
    if (turn == 0 || is_centered_circle(c))
        return 0;
    double from = c->internal.placement[HM_AT_ANGLE], to = from + turn;
    if (HM_LIKELY(!hm_may_snap(from) && !hm_may_snap(to)))
        return turn;
    return turn + (hm_snap_angle(to) - to) - (hm_snap_angle(from) - from);
}

/// Past the limit on turns a shape counts as the disc that it covers, which goes into disc.
HM_INLINE mover mover_of(const hm_collider *c, const hm_motion *motion, hm_collider *disc) {
    if (HM_UNLIKELY(fabs(motion->turn) > HM_MAX_TURN) && !is_centered_circle(c)) {
        *disc = hm_place(hm_shape_circle(hm_exact_reach(c)), hm_position(c).x, hm_position(c).y, 0);
        return (mover){hm_is_solid(disc) ? disc : c, {motion->shift, 0}};
    }
    return (mover){c, {motion->shift, true_turn(c, motion->turn)}};
}

static bool starts_inside(const hm_collider *a, const hm_collider *b, hm_impact *impact) {
    if (!impact)
        return hm_overlap(a, b);
    hm_impact inside = {.started_inside = true};
    if (!hm_overlap_where(a, b, &inside.point, &inside.texel))
        return false;
    *impact = inside;
    return true;
}

/// An order that does not depend on which of the two was passed first, so that both orders agree on every graze.
static bool goes_second(const mover *a, const mover *b) {
    if (!hm_mask_of(a->collider) != !hm_mask_of(b->collider))
        return hm_mask_of(a->collider) != NULL;
    for (int i = 0; i < HM_AT_RADIUS + 1; i++) {
        int at = (i + HM_AT_POSITION) % (HM_AT_RADIUS + 1);
        double of_a = a->collider->internal.placement[at], of_b = b->collider->internal.placement[at];
        if (of_a != of_b)
            return of_a > of_b;
    }
    if (a->motion.turn != b->motion.turn)
        return a->motion.turn > b->motion.turn;
    return a->motion.shift.x != b->motion.shift.x ? a->motion.shift.x > b->motion.shift.x
                                                  : a->motion.shift.y > b->motion.shift.y;
}

/// A hairline's tolerance along seams differs between a sweep and a still pair, so its end is checked as it stands.
static void check_end(hm_sweeping *s, const mover *a, const mover *b) {
    hm_collider a_end = hm_collider_after(a->collider, &a->motion, 1);
    hm_collider b_end = hm_collider_after(b->collider, &b->motion, 1);
    if (hm_find_overlap(&a_end, &b_end, &s->leaves))
        s->time = 1;
}

/// A mask goes second. first_is_a says which way round to report the impact.
static bool sweep_in_order(const mover *first, const mover *second, bool first_is_a, hm_window window,
                           hm_impact *impact) {
    hm_sweeping s = {.colliders = {first->collider, second->collider},
                     .shift = hm_sub(first->motion.shift, second->motion.shift),
                     .turns = {first->motion.turn, second->motion.turn},
                     .hit_gap = -HM_TOUCH_DEPTH * 60 / 64,
                     .floor_gap = -HM_TOUCH_DEPTH * 63 / 64,
                     .time = INFINITY};
    bool is_turning = s.turns[0] != 0 || s.turns[1] != 0;
    if (!is_turning && s.shift.x == 0 && s.shift.y == 0)
        return false;
    hm_collider fitted;
    if (!hm_mask_of(first->collider) && hm_mask_of(second->collider) &&
        !(is_turning && hm_is_hairline(first->collider))) {
        fitted = hm_fit_to_mask(first->collider, second->collider, s.shift);
        s.colliders[0] = &fitted;
    }
    s.start = hm_sub(hm_position(s.colliders[0]), hm_position(second->collider));
    if (hm_is_point(first->collider) || hm_is_point(second->collider)) {
        // A point has no tolerance, and is nudged as the rule for edges says.
        s.hit_gap = 0x1p-44 * (hm_reach(first->collider) + hm_reach(second->collider) + hm_length(s.start) + 1024);
        // It stops short of the edge, or on a box of no width it could not tell which side it came from.
        s.floor_gap = s.hit_gap / 2, s.rest_gap = HM_TOUCH_DEPTH;
        s.start = hm_along(s.start, hm_v2(64, 4), hm_is_point(first->collider) ? s.hit_gap : -s.hit_gap);
    }
    HM_DISPATCH(hm_sweep_trees)(&s, window);
    if (s.time == INFINITY && (hm_is_hairline(first->collider) || hm_is_hairline(second->collider)))
        check_end(&s, first, second);
    if (s.time == INFINITY)
        return false;
    if (impact) {
        hm_texel texels[2];
        *impact = hm_impact_of(&s, texels);
        impact->point =
            hm_add(impact->point, hm_along(hm_position(second->collider), second->motion.shift, impact->time));
        impact->normal = hm_add(first_is_a ? impact->normal : hm_neg(impact->normal), hm_v2(0, 0));
        impact->texel = texels[first_is_a];
    }
    return true;
}

HM_INLINE bool is_traceable(const mover *point, const mover *target) {
    return hm_is_point(point->collider) && point->motion.turn == 0 &&
           (hm_mask_of(target->collider) || hm_is_plain_box(target->collider));
}

HM_INLINE bool trace(const mover *point, const mover *target, hm_impact *impact) {
    hm_vec2 from = hm_add(hm_position(point->collider), hm_arm_to(point->collider, hm_v2(0, 0)));
    return hm_trace(from, point->motion.shift, target->collider, &target->motion, impact);
}

static bool sweep(const hm_collider *a, const hm_motion *a_motion, const hm_collider *b, const hm_motion *b_motion,
                  bool is_apart, hm_impact *impact) {
    hm_collider a_disc, b_disc;
    mover of_a = mover_of(a, a_motion, &a_disc), of_b = mover_of(b, b_motion, &b_disc);
    if (is_traceable(&of_a, &of_b))
        return trace(&of_a, &of_b, impact);
    if (is_traceable(&of_b, &of_a)) {
        bool hit = trace(&of_b, &of_a, impact);
        if (hit && impact)
            impact->normal = hm_sub(hm_v2(0, 0), impact->normal), impact->texel = (hm_texel){-1, -1};
        return hit;
    }
    if (hm_is_point(of_a.collider) && hm_is_point(of_b.collider))
        return false;
    bool is_swapped = goes_second(&of_a, &of_b);
    const mover *first = is_swapped ? &of_b : &of_a, *second = is_swapped ? &of_a : &of_b;
    hm_disc one = hm_turning_disc(first->collider, first->motion.turn);
    hm_disc two = hm_turning_disc(second->collider, second->motion.turn);
    hm_vec2 start =
        hm_add(hm_sub(hm_position(first->collider), hm_position(second->collider)), hm_sub(one.center, two.center));
    hm_window window =
        hm_window_within(start, hm_sub(first->motion.shift, second->motion.shift), one.radius + two.radius);
    if (!(window.from <= window.to))
        return false;
    is_apart = is_apart && of_a.collider == a && of_b.collider == b;
    if (window.from == 0 && !is_apart && starts_inside(of_a.collider, of_b.collider, impact))
        return true;
    return sweep_in_order(first, second, !is_swapped, window, impact);
}

bool hm_sweep(const hm_collider *a, const hm_motion *a_motion, const hm_collider *b, const hm_motion *b_motion,
              hm_impact *impact) {
    a_motion = a_motion ? a_motion : &AT_REST, b_motion = b_motion ? b_motion : &AT_REST;
    return hm_is_solid(a) && hm_is_solid(b) && is_valid(a_motion) && is_valid(b_motion) &&
           sweep(a, a_motion, b, b_motion, false, impact);
}

bool hm_sweep_apart(const hm_collider *a, const hm_motion *a_motion, const hm_collider *b, const hm_motion *b_motion,
                    hm_impact *impact) {
    return is_valid(a_motion) && is_valid(b_motion) && sweep(a, a_motion, b, b_motion, true, impact);
}

bool hm_sweep_point(hm_vec2 from, hm_vec2 shift, const hm_collider *b, const hm_motion *b_motion, hm_impact *impact) {
    hm_motion path = {shift, 0};
    if (hm_mask_of(b) && fabs(b_motion->turn) <= HM_MAX_TURN && hm_rough_length(from) <= MAX_SHIFT)
        return is_valid(&path) && is_valid(b_motion) &&
               hm_trace(from, shift, b, &(hm_motion){b_motion->shift, true_turn(b, b_motion->turn)}, impact);
    hm_collider point = hm_place(hm_shape_point(), from.x, from.y, 0);
    return hm_sweep(&point, &path, b, b_motion, impact);
}

bool hm_raycast(hm_vec2 from, hm_vec2 to, const hm_collider *target, hm_impact *impact) {
    return hm_is_solid(target) && hm_sweep_point(from, hm_sub(to, from), target, &AT_REST, impact);
}
