// Checks a sweep's arguments, and puts the pair in the form and the order in which it is swept.
#include "sweep/sweep.h"

#include "query/overlap.h"
#include "query/pair.h"
#include "sweep/circle.h"

typedef struct mover {
    const hm_collider *collider;
    hm_trajectory path; ///< Snapped.
} mover;

/// Past the limit on turns a shape counts as the disc that it covers, which goes into disc.
HM_INLINE mover mover_of(const hm_collider *c, const hm_trajectory *path, hm_collider *disc) {
    if (HM_UNLIKELY(hm_exceeds_max_turn(path)) && !hm_is_centered_circle(c)) {
        *disc = hm_place(hm_shape_circle(hm_exact_reach(c)), hm_position(c).x, hm_position(c).y, 0);
        return (mover){hm_is_solid(disc) ? disc : c, hm_linear_trajectory(path->translation)};
    }
    return (mover){c, hm_snapped_trajectory(c, path)};
}

bool hm_starts_inside(const hm_collider *a, const hm_collider *b, hm_impact *impact) {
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
    return hm_trajectory_is_greater(&a->path, &b->path);
}

/// A hairline's tolerance along seams differs between a sweep and a still pair, so its end is checked as it stands.
static void check_end(hm_sweep_context *s, const mover *a, const mover *b) {
    hm_collider a_end = hm_collider_at(a->collider, &a->path, 1);
    hm_collider b_end = hm_collider_at(b->collider, &b->path, 1);
    if (hm_find_overlap(&a_end, &b_end, &s->leaves))
        s->time = 1;
}

/// A mask goes second. first_is_a says which way round to report the impact.
static bool sweep_in_order(const mover *first, const mover *second, bool first_is_a, hm_interval interval,
                           hm_impact *impact) {
    hm_sweep_context s = hm_sweep_context_of(first->collider, second->collider);
    s.path = hm_relative_trajectory_of(hm_v2(0, 0), &first->path, &second->path);
    bool rotates = hm_either_rotates(&s.path);
    if (!rotates && s.path.translation.x == 0 && s.path.translation.y == 0)
        return false;
    hm_collider fitted;
    if (!hm_mask_of(first->collider) && hm_mask_of(second->collider) && !(rotates && hm_is_hairline(first->collider))) {
        fitted = hm_fit_to_mask(first->collider, second->collider, s.path.translation);
        s.colliders[0] = &fitted;
    }
    s.path.start = hm_sub(hm_position(s.colliders[0]), hm_position(second->collider));
    if (hm_is_point(first->collider) || hm_is_point(second->collider)) {
        double size = hm_reach(first->collider) + hm_reach(second->collider) + hm_length(s.path.start);
        s.path.start = hm_along(s.path.start, hm_set_point_tolerance(&s, size), hm_is_point(first->collider) ? 1 : -1);
    }
    HM_DISPATCH(hm_sweep_trees)(&s, interval);
    if (s.time == INFINITY && (hm_is_hairline(first->collider) || hm_is_hairline(second->collider)))
        check_end(&s, first, second);
    if (s.time == INFINITY)
        return false;
    if (impact) {
        hm_texel texels[2];
        *impact = hm_impact_of(&s, texels);
        impact->point =
            hm_add(impact->point, hm_along(hm_position(second->collider), second->path.translation, impact->time));
        impact->normal = hm_add(first_is_a ? impact->normal : hm_neg(impact->normal), hm_v2(0, 0));
        impact->texel = texels[first_is_a];
    }
    return true;
}

HM_INLINE bool is_traceable(const mover *point, const mover *target) {
    return hm_is_point(point->collider) && hm_is_linear(&point->path) &&
           (hm_mask_of(target->collider) || hm_is_plain_box(target->collider));
}

HM_INLINE bool trace(const mover *point, const mover *target, hm_impact *impact) {
    hm_vec2 from = hm_add(hm_position(point->collider), hm_arm_to(point->collider, hm_v2(0, 0)));
    return hm_trace(from, point->path.translation, target->collider, &target->path, NULL, impact);
}

/// Turns a mask's hit by a shape into that shape's hit by the mask.
HM_INLINE bool reversed(bool hit, hm_impact *impact) {
    if (hit && impact)
        impact->normal = hm_sub(hm_v2(0, 0), impact->normal), impact->texel = (hm_texel){-1, -1};
    return hit;
}

static bool sweep(const hm_collider *a, const hm_trajectory *a_path, const hm_collider *b, const hm_trajectory *b_path,
                  bool is_apart, hm_impact *impact) {
    hm_collider a_disc, b_disc;
    mover of_a = mover_of(a, a_path, &a_disc), of_b = mover_of(b, b_path, &b_disc);
    if (is_traceable(&of_a, &of_b))
        return trace(&of_a, &of_b, impact);
    if (is_traceable(&of_b, &of_a))
        return reversed(trace(&of_b, &of_a, impact), impact);
    if (!hm_mask_of(of_a.collider) != !hm_mask_of(of_b.collider)) {
        const mover *round = hm_mask_of(of_a.collider) ? &of_b : &of_a, *mask = round == &of_a ? &of_b : &of_a;
        hm_verdict verdict = hm_trace_circle(round->collider, &round->path, mask->collider, &mask->path, NULL, impact);
        if (verdict != HM_UNDECIDED)
            return round == &of_a ? verdict == HM_HITS : reversed(verdict == HM_HITS, impact);
    }
    if (hm_is_point(of_a.collider) && hm_is_point(of_b.collider))
        return false;
    bool is_swapped = goes_second(&of_a, &of_b);
    const mover *first = is_swapped ? &of_b : &of_a, *second = is_swapped ? &of_a : &of_b;
    hm_disc one = hm_swept_disc(first->collider, &first->path);
    hm_disc two = hm_swept_disc(second->collider, &second->path);
    hm_vec2 start =
        hm_add(hm_sub(hm_position(first->collider), hm_position(second->collider)), hm_sub(one.center, two.center));
    hm_interval interval =
        hm_interval_within(start, hm_sub(first->path.translation, second->path.translation), one.radius + two.radius);
    if (!(interval.from <= interval.to))
        return false;
    is_apart = is_apart && of_a.collider == a && of_b.collider == b;
    if (interval.from == 0 && !is_apart && hm_starts_inside(of_a.collider, of_b.collider, impact))
        return true;
    return sweep_in_order(first, second, !is_swapped, interval, impact);
}

bool hm_sweep_along(const hm_collider *a, const hm_trajectory *a_path, const hm_collider *b,
                    const hm_trajectory *b_path, hm_impact *impact) {
    return hm_is_solid(a) && hm_is_solid(b) && hm_can_sweep(a_path) && hm_can_sweep(b_path) &&
           sweep(a, a_path, b, b_path, false, impact);
}

bool hm_sweep(const hm_collider *a, const hm_motion *a_motion, const hm_collider *b, const hm_motion *b_motion,
              hm_impact *impact) {
    hm_trajectory a_path = hm_trajectory_of(a_motion), b_path = hm_trajectory_of(b_motion);
    return hm_sweep_along(a, &a_path, b, &b_path, impact);
}

bool hm_sweep_apart(const hm_collider *a, const hm_trajectory *a_path, const hm_collider *b,
                    const hm_trajectory *b_path, hm_impact *impact) {
    HM_ASSERT(hm_is_solid(a) && hm_is_solid(b));
    // Sweeps and still pairs can disagree past the range of full accuracy.
    HM_ASSERT(!hm_overlap(a, b) || hm_reach(a) + hm_reach(b) > 0x1p24);
    return hm_can_sweep(a_path) && hm_can_sweep(b_path) && sweep(a, a_path, b, b_path, true, impact);
}

bool hm_sweep_point(hm_vec2 from, hm_vec2 translation, const hm_collider *b, const hm_trajectory *b_path,
                    hm_impact *impact) {
    hm_trajectory path = hm_linear_trajectory(translation);
    if (hm_mask_of(b) && !hm_exceeds_max_turn(b_path) && hm_rough_length(from) <= HM_MAX_COORDINATE) {
        hm_trajectory snapped = hm_snapped_trajectory(b, b_path);
        return hm_can_sweep(&path) && hm_can_sweep(b_path) && hm_trace(from, translation, b, &snapped, NULL, impact);
    }
    hm_collider point = hm_place(hm_shape_point(), from.x, from.y, 0);
    return hm_sweep_along(&point, &path, b, b_path, impact);
}

bool hm_raycast(hm_vec2 from, hm_vec2 to, const hm_collider *target, hm_impact *impact) {
    return hm_is_solid(target) && hm_sweep_point(from, hm_sub(to, from), target, &HM_AT_REST, impact);
}
