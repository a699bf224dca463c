#include "sweep/moving_body.h"

#include "query/overlap.h"
#include "sweep/chain_sweep.h"
#include "sweep/circle.h"

/// The rigid motion between the poses at two times.
static hm_trajectory chord_between(const hm_moving_body *body, hm_interval times) {
    hm_trajectory part = hm_trajectory_part(&body->path, times);
    if (body->route)
        part.translation = hm_sub(hm_pivot_shift(body, times.to), hm_pivot_shift(body, times.from));
    return part;
}

hm_vec2 hm_displacement(const hm_moving_body *body, hm_vec2 point, hm_interval times) {
    if (body->link) {
        hm_vec2 from = hm_route_shift(body, times.from), carried = hm_sub(hm_route_shift(body, times.to), from);
        return hm_add(hm_chain_displacement(body->link, hm_sub(point, from), times), carried);
    }
    hm_trajectory part = chord_between(body, times);
    hm_vec2 pivot = hm_add(hm_position(&body->start), hm_pivot_shift(body, times.from));
    return hm_point_displacement(&part, hm_sub(point, pivot));
}

/// For colliders that barely overlap, any two leaves that do have the normal. hm_collide would take far more stack.
static hm_vec2 shallow_normal(const hm_collider *a, const hm_collider *b) {
    hm_box_pair leaves;
    if (!hm_find_overlap(a, b, &leaves))
        return hm_v2(0, 0);
    hm_convex of_a = hm_convex_of(a, leaves.a, hm_sub(hm_position(a), hm_position(b)));
    hm_convex of_b = hm_convex_of(b, leaves.b, hm_v2(0, 0));
    return hm_add(hm_exact_gap(&of_a, &of_b).normal, hm_v2(0, 0));
}

/// What a body does between two times on one leg of its route. One without a link gets storage for it.
/// False if it hits nothing.
static bool get_chain_leg(const hm_moving_body *body, hm_interval times, hm_link *storage, hm_chain_leg *leg) {
    if (body->link) {
        hm_vec2 from = hm_route_shift(body, times.from);
        *leg = (hm_chain_leg){body->link, times, from, hm_sub(hm_route_shift(body, times.to), from)};
        return hm_is_ever_solid(body->link);
    }
    hm_collider start = times.from > 0 ? hm_moving_body_at(body, times.from) : body->start;
    hm_trajectory path = chord_between(body, times);
    hm_make_rigid_link(storage, &start, &path);
    *leg = (hm_chain_leg){storage, {0, 1}, {0, 0}, {0, 0}};
    return hm_is_solid(&start) && hm_can_sweep(&path);
}

/// Not inlined, so that rigid bodies need no stack for a link.
static HM_NOINLINE bool sweep_chain_leg(const hm_moving_body *a, hm_interval a_times, const hm_moving_body *b,
                                        hm_interval b_times, hm_impact *impact) {
    hm_link rigid;
    hm_chain_leg a_leg, b_leg;
    return get_chain_leg(a, a_times, &rigid, &a_leg) && get_chain_leg(b, b_times, &rigid, &b_leg) &&
           hm_sweep_chains(&a_leg, &b_leg, impact);
}

static bool sweep_leg(const hm_moving_body *a, hm_interval a_times, const hm_moving_body *b, hm_interval b_times,
                      hm_impact *impact) {
    if (a->link || b->link)
        return sweep_chain_leg(a, a_times, b, b_times, impact);
    hm_collider a_start = hm_moving_body_at(a, a_times.from), b_start = hm_moving_body_at(b, b_times.from);
    hm_trajectory a_path = chord_between(a, a_times), b_path = chord_between(b, b_times);
    return hm_sweep_along(&a_start, &a_path, &b_start, &b_path, impact);
}

/// Sweeps leg by leg. a makes its whole step while b goes through times, which are the whole step if a has a detour.
static bool sweep_legs(const hm_moving_body *a, const hm_moving_body *b, hm_interval times, hm_impact *impact) {
    double span = times.to - times.from;
    hm_interval leg = {times.from, times.from};
    while (leg.to < times.to) {
        leg.from = leg.to;
        leg.to = hm_min(hm_min(hm_leg_end(a, leg.from), hm_leg_end(b, leg.from)), times.to);
        hm_interval part = {(leg.from - times.from) / span, (leg.to - times.from) / span};
        if (!sweep_leg(a, part, b, leg, impact))
            continue;
        if (!impact)
            return true;
        impact->time = part.from + (part.to - part.from) * impact->time;
        if (impact->started_inside && leg.from > times.from) {
            // Rounding has set the start of this leg apart from the end of the last.
            hm_collider a_start = hm_moving_body_at(a, part.from), b_start = hm_moving_body_at(b, leg.from);
            impact->started_inside = false, impact->normal = shallow_normal(&a_start, &b_start);
        }
        return true;
    }
    return false;
}

/// Whether a ray can follow a body's texels: it is a mask on a chain that keeps its size, and has no route.
static bool is_traceable(const hm_moving_body *body) {
    // A ray takes equal substeps, which for a wild swing are far more than the general sweep's.
    const double wildest = 0x1p16;
    return body->link && body->link->is_rigid && !body->route && hm_mask_of(&body->start) &&
           hm_is_solid(&body->start) && !hm_exceeds_max_turn(&body->path) &&
           body->link->bounds.pivot_acceleration < wildest;
}

bool hm_sweep_point_at_body(hm_vec2 from, hm_vec2 translation, const hm_moving_body *b, hm_impact *impact) {
    if (is_traceable(b) && hm_rough_length(from) + hm_rough_length(translation) <= HM_MAX_COORDINATE)
        return hm_trace(from, translation, &b->start, &b->path, b->link, impact);
    hm_collider point = hm_place(hm_shape_point(), from.x, from.y, 0);
    return sweep_legs(&(hm_moving_body){point, hm_linear_trajectory(translation), NULL, NULL}, b, (hm_interval){0, 1},
                      impact);
}

bool hm_sweep_bodies(const hm_moving_body *a, const hm_moving_body *b, hm_impact *impact) {
    if (a->path.detour + b->path.detour == 0)
        return hm_sweep_along(&a->start, &a->path, &b->start, &b->path, impact);
    if (a->path.detour == 0 && !hm_mask_of(&a->start) && is_traceable(b)) {
        hm_verdict verdict = hm_trace_circle(&a->start, &a->path, &b->start, &b->path, b->link, impact);
        if (verdict != HM_UNDECIDED)
            return verdict == HM_HITS;
    }
    return sweep_legs(a, b, (hm_interval){0, 1}, impact);
}

bool hm_sweep_during(const hm_collider *a, hm_vec2 translation, const hm_moving_body *b, hm_interval times,
                     hm_impact *impact) {
    hm_trajectory a_path = hm_linear_trajectory(translation);
    if (b->path.detour > 0 && times.from < times.to)
        return sweep_legs(&(hm_moving_body){*a, a_path, NULL, NULL}, b, times, impact);
    hm_collider start = hm_moving_body_at(b, times.from);
    hm_trajectory b_path = hm_trajectory_part(&b->path, times);
    return hm_sweep_along(a, &a_path, &start, &b_path, impact);
}
