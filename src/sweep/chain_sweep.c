// Cuts a sweep of two chains into substeps: long ones while the shapes are far apart, and nearly straight ones after.
#include "sweep/chain_sweep.h"

/// In px, how far from its chord a path may be in a substep that goes down to the leaves.
static const double CHORD_MARGIN = 0.5;

/// Below this a substep's margin grows instead, which is slower but as exact.
static const double SHORTEST_SUBSTEP = 0x1p-16;

/// Past these, in px, margins swamp the leaves and a sweep could take hours. It then has only so many iterations.
static const double MAX_ACCELERATION = 0x1p35, MAX_SIZE = 0x1p25;
enum { ITERATIONS_PAST_LIMITS = 1 << 12 };

static double size_of(const hm_chain_leg *leg) {
    hm_box box = hm_leg_root_box(leg);
    return (box.half_width + box.half_height + leg->link->shape.radius) * leg->link->bounds.stretch;
}

static void sweep_substeps(hm_sweep_context *s) {
    const hm_chain_leg *legs = s->legs;
    double acceleration = 0, stretch = INFINITY;
    hm_chain_substep substep;
    substep.times.from = 0;
    for (int which = 0; which < 2; which++) {
        acceleration += hm_leg_acceleration(legs + which, hm_leg_root_box(legs + which));
        stretch = hm_min(stretch, legs[which].link->bounds.stretch);
        substep.matrices[which][0] = hm_leg_matrix_at(legs + which, 0);
    }
    bool is_in_limits = acceleration <= MAX_ACCELERATION && size_of(legs) + size_of(legs + 1) <= MAX_SIZE;
    s->iterations_left = is_in_limits ? INT64_MAX : ITERATIONS_PAST_LIMITS;
    for (double length = 1; substep.times.from < 1 && s->time == INFINITY;) {
        substep.times.to = hm_min(substep.times.from + length, 1);
        substep.error = hm_chord_error(acceleration, substep.times.to - substep.times.from);
        for (int which = 0; which < 2; which++)
            substep.matrices[which][1] = hm_leg_matrix_at(legs + which, substep.times.to);
        bool is_straight = substep.error <= CHORD_MARGIN * hm_max(stretch, 1) || length <= SHORTEST_SUBSTEP;
        bool is_near = HM_DISPATCH(hm_sweep_chain_trees)(s, &substep, is_straight);
        if (is_near && !is_straight) {
            length /= 2;
            continue;
        }
        length *= is_near ? 1 : 2;
        substep.times.from = substep.times.to;
        for (int which = 0; which < 2; which++)
            substep.matrices[which][0] = substep.matrices[which][1];
    }
}

/// One that is too small for the tolerance counts as a point, as a collider does.
static bool is_point(const hm_chain_leg *leg) {
    const hm_shape *shape = &leg->link->shape;
    return !hm_leg_mask(leg) &&
           (hm_rough_length(shape->size) + 2 * shape->radius) * leg->link->bounds.stretch <= 8 * HM_TOUCH_DEPTH;
}

bool hm_sweep_chains(const hm_chain_leg *a, const hm_chain_leg *b, hm_impact *impact) {
    if (is_point(a) && is_point(b))
        return false;
    hm_collider starts[2] = {hm_leg_collider_at(a, 0), hm_leg_collider_at(b, 0)};
    if (hm_is_solid(starts) && hm_is_solid(starts + 1) && hm_starts_inside(starts, starts + 1, impact))
        return true;
    // From here on, positions are relative to where b starts.
    hm_vec2 reference = hm_position(starts + 1);
    hm_chain_leg legs[2] = {*a, *b};
    for (int which = 0; which < 2; which++)
        legs[which].offset = hm_sub(legs[which].offset, reference);
    hm_sweep_context s = hm_sweep_context_of(starts, starts + 1);
    s.legs = legs;
    if (is_point(a) || is_point(b)) {
        const hm_chain_leg *target = is_point(a) ? b : a;
        hm_box box = hm_leg_root_box(target);
        double texels = hm_rough_length(target->link->shape.pivot) + box.x + box.y + box.half_width + box.half_height;
        double size = texels * target->link->bounds.stretch + hm_rough_length(hm_sub(hm_position(starts), reference));
        legs[target == a].offset = hm_add(legs[target == a].offset, hm_set_point_tolerance(&s, size));
    }
    sweep_substeps(&s);
    if (s.time == INFINITY)
        return false;
    if (impact) {
        hm_texel texels[2];
        *impact = hm_impact_of(&s, texels);
        impact->point = hm_add(impact->point, reference), impact->normal = hm_add(impact->normal, hm_v2(0, 0));
        impact->texel = texels[1];
    }
    return true;
}
