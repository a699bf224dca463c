// From two leaves that have just overlapped to the time of impact, the contact point and the surface normal.
#include "query/overlap.h"
#include "sweep/chain_sweep.h"

/// In px. Edges this near count as the ones about to meet.
static const double NEAR = 1.0 / 128;

/// A separating axis, and the collider that it rotates with.
typedef struct axis {
    hm_gap gap;
    int owner;
} axis;

static hm_convex_pair shapes_at(const hm_sweep_context *s, hm_box_pair leaves, double time) {
    return s->legs ? hm_chain_shapes_at(s, leaves, time) : hm_shapes_at(s, leaves, time);
}

/// At the time of the hit.
static double separation_speed(const hm_sweep_context *s, const hm_convex_pair *shapes, int owner, hm_vec2 normal) {
    return s->legs ? hm_chain_separation_speed(s, owner, normal) : hm_separation_speed(s, shapes, owner, normal);
}

static const hm_mask *mask_of(const hm_sweep_context *s, int which) {
    return s->legs ? hm_leg_mask(s->legs + which) : hm_mask_of(s->colliders[which]);
}

/// A point given as the shapes at some time are, in the texels of one of the two.
static hm_vec2 texel_at(const hm_sweep_context *s, int which, hm_vec2 point, double time) {
    if (s->legs) {
        hm_transform m = hm_leg_matrix_at(s->legs + which, time);
        return hm_add(hm_unmap_vector(&m, hm_sub(point, m.origin)), s->legs[which].link->shape.pivot);
    }
    const hm_collider *c = s->colliders[which];
    return hm_add(hm_vector_to_texels(c, hm_local_point(&s->path, which, point, time)), c->internal.shape.pivot);
}

/// Where a normal of one of the two, at the time of the hit, points at another time.
static hm_vec2 normal_at(const hm_sweep_context *s, int which, hm_vec2 normal, double time) {
    if (!s->legs)
        return hm_rotate(normal, hm_rotation_at(&s->path, which, time - s->time));
    // Over the usual hair of time it has not turned, and a shape without sides has no normals of its own.
    const hm_chain_leg *leg = s->legs + which;
    if ((s->time - time) * (leg->link->bounds.turn_rate + 1) < 0x1p-12 || !hm_leg_has_sides(leg))
        return normal;
    hm_transform hit = hm_leg_matrix_at(leg, s->time), then = hm_leg_matrix_at(leg, time);
    hm_vec2 tangent = hm_normalize(hm_map_vector(&then, hm_unmap_vector(&hit, hm_perp(normal))));
    return hm_dot(tangent, tangent) > 0.5 ? hm_neg(hm_perp(tangent)) : normal;
}

/// How far a mask's texels around a point stick out along a direction, as the sine of an angle. It is 0 only where
/// the direction is a normal of the mask itself, and not just of a leaf beside a seam.
static double overhang(const hm_sweep_context *s, int which, hm_vec2 point, hm_vec2 outward) {
    hm_collider moved;
    const hm_collider *c = s->colliders[which];
    if (s->legs)
        moved = hm_leg_collider_at(s->legs + which, s->time), c = &moved;
    if (!hm_mask_of(c))
        return 0;
    hm_vec2 texel = texel_at(s, which, point, s->time), step = hm_mul(hm_density(c), NEAR);
    outward = hm_unrotate(outward, hm_rotation_at(&s->path, which, s->time));
    double along_x = hm_dot(outward, hm_normalize(hm_x_axis(c))), along_y = hm_dot(outward, hm_normalize(hm_y_axis(c)));
    double most = 0;
    for (int i = 0; i < 4; i++) {
        double right = i & 1 ? 1 : -1, down = i & 2 ? 1 : -1;
        if (hm_mask_is_solid(hm_mask_of(c), (int)hm_clamp(texel.x + right * step.x + 1, 0, 0x1p20) - 1,
                             (int)hm_clamp(texel.y + down * step.y + 1, 0, 0x1p20) - 1))
            most = hm_max(most, hm_max(along_x * right, along_y * down));
    }
    return most;
}

/// Of the axes that separate the shapes about equally well, the one that is most truly a surface's normal.
static axis choose_normal(const hm_sweep_context *s, const hm_convex_pair *shapes) {
    const hm_convex *a = &shapes->a, *b = &shapes->b;
    axis options[5] = {{hm_gap_along(a, b, b->normals[1]), 1},
                       {hm_gap_along(a, b, b->normals[0]), 1},
                       {hm_gap_along(a, b, a->normals[1]), 0},
                       {hm_gap_along(a, b, a->normals[0]), 0}};
    int count = 4, widest = 0;
    if (a->radius + b->radius > 0)
        options[count++] = (axis){hm_exact_gap(a, b), 1};
    for (int i = 1; i < count; i++)
        widest = options[i].gap.distance > options[widest].gap.distance ? i : widest;
    unsigned ties = 0;
    for (int i = 0; i < count; i++)
        ties |= (unsigned)(options[i].gap.distance > options[widest].gap.distance - 2 * HM_TOUCH_DEPTH &&
                           fabs(hm_cross(options[i].gap.normal, options[widest].gap.normal)) > 0x1p-30)
                << i;
    if (!ties)
        return options[widest];
    hm_vec2 point = hm_touch_point(a, b);
    axis best = options[widest];
    double least_fault = INFINITY;
    HM_EACH_LANE (i, ties | 1u << widest) {
        hm_gap gap = options[i].gap;
        bool is_closing = separation_speed(s, shapes, options[i].owner, gap.normal) < 0;
        double fault = overhang(s, 1, point, gap.normal) + overhang(s, 0, point, hm_neg(gap.normal)) +
                       (is_closing ? 0 : 4) - gap.distance * 0x1p-10;
        if (fault < least_fault)
            least_fault = fault, best = options[i];
    }
    return best;
}

/// The two colliders at some time, by the leaves that are nearest.
typedef struct meeting {
    double time;
    hm_box_pair leaves;
    hm_convex_pair shapes;
} meeting;

/// The gap between the leaves that hit.
static double meet_at(const hm_sweep_context *s, double time, meeting *out) {
    *out = (meeting){time, s->leaves, shapes_at(s, s->leaves, time)};
    return hm_exact_gap(&out->shapes.a, &out->shapes.b).distance;
}

/// Whether the colliders are within limit px along a normal at some time. A shape that sank slowly as it slid has left
/// the leaves that it first touched, so if the leaves that hit are not that near, it is pressed in to find others.
static bool touch_at(const hm_sweep_context *s, double time, hm_vec2 normal, double limit, meeting *out) {
    if (meet_at(s, time, out) < limit)
        return true;
    hm_vec2 pressed = hm_along(out->shapes.a_position, normal, -(limit + HM_TOUCH_DEPTH));
    hm_collider a = s->legs ? hm_leg_collider_at(s->legs, time)
                            : hm_relative_collider_at(&s->path, 0, s->colliders[0], time, pressed);
    hm_collider b = s->legs ? hm_leg_collider_at(s->legs + 1, time)
                            : hm_relative_collider_at(&s->path, 1, s->colliders[1], time, hm_v2(0, 0));
    hm_set_position(&a, pressed);
    if (!hm_is_solid(&a) || !hm_is_solid(&b) || !hm_find_overlap(&a, &b, &out->leaves))
        return false;
    out->shapes = shapes_at(s, out->leaves, time);
    return true;
}

/// Halves the time from apart, when the leaves that hit are apart, to the hit, until they just touch.
static void bisect(const hm_sweep_context *s, double apart, meeting *out) {
    double deep = s->time;
    for (int i = 0; i < 64; i++) {
        double gap = meet_at(s, (apart + deep) / 2, out) - s->rest_separation;
        if (gap >= 0 && gap < HM_TOUCH_DEPTH)
            return;
        *(gap < 0 ? &deep : &apart) = out->time;
    }
}

static void back_off(const hm_sweep_context *s, hm_gap gap, double rate, meeting *out) {
    double short_of_rest = s->rest_separation - gap.distance;
    if (s->time == 0 || !(rate < 0) || short_of_rest <= 0)
        return;
    // Pressing in from rest starts slowly, so going back at the last rate falls short of time 0 by up to this gap.
    if (-rate * s->time <= short_of_rest + 2 * HM_TOUCH_DEPTH &&
        touch_at(s, 0, gap.normal, s->rest_separation + HM_TOUCH_DEPTH / 4, out))
        return;
    double time = hm_max(s->time + short_of_rest / rate, 0);
    if (!touch_at(s, time, gap.normal, NEAR, out))
        bisect(s, time, out);
}

hm_impact hm_impact_of(const hm_sweep_context *s, hm_texel texels[2]) {
    meeting met = {s->time, s->leaves, shapes_at(s, s->leaves, s->time)};
    axis best = choose_normal(s, &met.shapes);
    back_off(s, best.gap, separation_speed(s, &met.shapes, best.owner, best.gap.normal), &met);
    hm_impact impact = {.time = met.time, .point = hm_touch_point(&met.shapes.a, &met.shapes.b)};
    impact.normal = normal_at(s, best.owner, best.gap.normal, met.time);
    for (int which = 0; which < 2; which++)
        texels[which] = mask_of(s, which) ? hm_texel_in_box(which ? met.leaves.b : met.leaves.a,
                                                            texel_at(s, which, impact.point, met.time))
                                          : (hm_texel){-1, -1};
    return impact;
}
