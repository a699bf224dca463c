#include "sweep/chain.h"

/// How far inside the step a singular link's time stays.
static const double HAIR = 0x1p-32;

hm_joint hm_joint_between(const hm_transform *start, const hm_transform *end, double rotation, bool grows) {
    hm_joint joint = {*start, {{0, 0}, {0, 0}, hm_sub(end->origin, start->origin)}, rotation};
    hm_transform unturned = rotation == 0 ? *end : hm_rotate_axes(end, hm_rotation(-rotation));
    if (grows) {
        joint.change.x_axis = hm_sub(unturned.x_axis, start->x_axis);
        joint.change.y_axis = hm_sub(unturned.y_axis, start->y_axis);
        return joint;
    }
    // What snapping adds is so small that it equals its tangent.
    double along = hm_dot(start->x_axis, unturned.x_axis) + hm_dot(start->y_axis, unturned.y_axis);
    double across = hm_cross(start->x_axis, unturned.x_axis) + hm_cross(start->y_axis, unturned.y_axis);
    if (fabs(across) < along * 0x1p-8)
        joint.rotation += across / along;
    return joint;
}

/// Whether a matrix keeps angles, to within rounding.
static bool is_conformal(const hm_transform *m) {
    hm_vec2 expected = hm_mul(hm_perp(m->x_axis), hm_determinant(m) < 0 ? -1 : 1);
    return hm_rough_length(hm_sub(m->y_axis, expected)) <= hm_rough_length(m->x_axis) * 0x1p-46;
}

/// The product rule, on norms. A norm is convex along a line, so it is greatest at an end.
static hm_chain_bounds bounds_under(const hm_chain_bounds *outer, const hm_joint *joint, const hm_transform *end) {
    double rate = fabs(joint->rotation), growth = hm_matrix_norm(&joint->change);
    double stretch = hm_max(hm_matrix_norm(&joint->start), hm_matrix_norm(end));
    double speed = rate * stretch + growth, acceleration = hm_frame_acceleration(rate, stretch, growth);
    double arm = hm_max(hm_length(joint->start.origin), hm_length(end->origin));
    return (hm_chain_bounds){outer->stretch * stretch, outer->axis_speed * stretch + outer->stretch * speed,
                             outer->axis_acceleration * stretch + 2 * outer->axis_speed * speed +
                                 outer->stretch * acceleration,
                             outer->pivot_acceleration + outer->axis_acceleration * arm +
                                 2 * outer->axis_speed * hm_length(joint->change.origin),
                             outer->turn_rate + rate};
}

HM_INLINE const hm_link *parent_of(const hm_link *link) {
    return link->to_parent ? (const void *)((const char *)link + link->to_parent) : NULL;
}

static bool is_flat(const hm_transform *m) {
    return fabs(hm_determinant(m)) <= hm_rough_length(m->x_axis) * hm_rough_length(m->y_axis) * 0x1p-48;
}

void hm_join(hm_link *link, const hm_link *parent) {
    const hm_joint *joint = &link->joint;
    hm_transform end = hm_matrix_along(&joint->start, &joint->change, 1), start = joint->start;
    link->to_parent = parent ? (const char *)parent - (const char *)link : 0;
    link->bounds = bounds_under(parent ? &parent->bounds : &(hm_chain_bounds){.stretch = 1}, joint, &end);
    link->rotation = joint->rotation;
    link->is_rigid = hm_rough_length(joint->change.x_axis) + hm_rough_length(joint->change.y_axis) == 0;
    link->is_singular = is_flat(&start) || is_flat(&end);
    if (parent) {
        hm_transform outer = hm_matrix_of(&parent->start);
        hm_transform inside = parent->is_singular ? hm_chain_state_at(parent, 0.5, hm_v2(0, 0), false).matrix : outer;
        start = hm_compose(&outer, &start);
        link->rotation = parent->rotation + (hm_determinant(&inside) < 0 ? -joint->rotation : joint->rotation);
        link->is_rigid = link->is_rigid && parent->is_rigid && (joint->rotation == 0 || is_conformal(&outer));
        link->is_singular |= parent->is_singular;
    }
    link->start = hm_collider_for_matrix(&link->shape, &start);
    // A scale too small for a collider, as a tween's sin(pi) is, counts as 0.
    link->is_singular |= link->shape.kind != HM_SHAPE_NONE && link->start.internal.shape.kind == HM_SHAPE_NONE;
}

void hm_make_rigid_link(hm_link *link, const hm_collider *c, const hm_trajectory *path) {
    double rotation = hm_snapped_trajectory(c, path).rotation, rate = fabs(rotation), stretch = hm_stretch(c);
    link->joint = (hm_joint){hm_matrix_of(c), {{0, 0}, {0, 0}, path->translation}, rotation};
    link->shape = c->internal.shape, link->to_parent = 0, link->start = *c;
    link->bounds = (hm_chain_bounds){stretch, rate * stretch, rate * rate * stretch, 0, rate};
    link->translation = path->translation;
    link->rotation = rotation, link->is_rigid = true, link->is_singular = false;
}

HM_INLINE hm_chain_state joint_state_at(const hm_joint *joint, double time) {
    hm_chain_state s = {hm_matrix_along(&joint->start, &joint->change, time), joint->change};
    if (joint->rotation == 0)
        return s;
    hm_vec2 rotation = hm_quick_rotation(joint->rotation * time);
    s.matrix = hm_rotate_axes(&s.matrix, rotation), s.rate = hm_rotate_axes(&s.rate, rotation);
    s.rate.x_axis = hm_along(s.rate.x_axis, hm_perp(s.matrix.x_axis), joint->rotation);
    s.rate.y_axis = hm_along(s.rate.y_axis, hm_perp(s.matrix.y_axis), joint->rotation);
    return s;
}

HM_INLINE hm_chain_state state_at(const hm_link *link, double time, hm_vec2 offset, bool has_rate) {
    time = HM_UNLIKELY(link->is_singular) ? hm_clamp(time, HAIR, 1 - HAIR) : time;
    hm_chain_state s = joint_state_at(&link->joint, time);
    if (!link->to_parent)
        s.matrix.origin = hm_add(s.matrix.origin, offset);
    for (link = parent_of(link); link; link = parent_of(link)) {
        hm_chain_state outer = joint_state_at(&link->joint, time);
        if (!link->to_parent)
            outer.matrix.origin = hm_add(outer.matrix.origin, offset);
        if (has_rate) {
            hm_transform carried = hm_compose(&outer.rate, &s.matrix);
            s.rate.x_axis = hm_add(carried.x_axis, hm_map_vector(&outer.matrix, s.rate.x_axis));
            s.rate.y_axis = hm_add(carried.y_axis, hm_map_vector(&outer.matrix, s.rate.y_axis));
            s.rate.origin = hm_add(carried.origin, hm_map_vector(&outer.matrix, s.rate.origin));
        }
        s.matrix = hm_compose(&outer.matrix, &s.matrix);
    }
    return s;
}

hm_chain_state hm_chain_state_at(const hm_link *link, double time, hm_vec2 offset, bool has_rate) {
    if (has_rate)
        return state_at(link, time, offset, true);
    return (hm_chain_state){.matrix = state_at(link, time, offset, false).matrix};
}

hm_local_state hm_state_in_link(const hm_relative_trajectory *r, const hm_link *link, double time) {
    HM_ASSERT(link->is_rigid);
    // Only the pivot is taken through the joints. It is relative to the root's start, for precision far from the
    // origin.
    hm_vec2 velocity = link->joint.change.origin, pivot = hm_mul(velocity, time);
    const hm_link *part = link;
    while (part->to_parent) {
        pivot = hm_add(pivot, part->joint.start.origin), part = parent_of(part);
        const hm_joint *joint = &part->joint;
        pivot = hm_map_vector(&joint->start, pivot), velocity = hm_map_vector(&joint->start, velocity);
        if (joint->rotation != 0) {
            hm_vec2 rotation = hm_quick_rotation(joint->rotation * time);
            pivot = hm_rotate(pivot, rotation);
            velocity = hm_along(hm_rotate(velocity, rotation), hm_perp(pivot), joint->rotation);
        }
        pivot = hm_along(pivot, joint->change.origin, time), velocity = hm_add(velocity, joint->change.origin);
    }
    // How far the pivot is from its chord, and how fast that changes.
    hm_vec2 chord = hm_along(hm_sub(hm_position(&link->start), part->joint.start.origin), link->translation, time);
    hm_relative_trajectory tangent = {hm_sub(hm_offset_at(r, time), hm_sub(pivot, chord)),
                                      hm_sub(r->translation, hm_sub(velocity, link->translation)),
                                      {0, r->rotations[1]}};
    return hm_turn_into_frame(&tangent, tangent.start, hm_rotation_at(r, 1, time));
}

hm_collider hm_collider_for_matrix(const hm_shape *shape, const hm_transform *matrix) {
    hm_collider c = hm_place_transform(*shape, matrix);
    if (c.internal.shape.kind == HM_SHAPE_NONE)
        hm_set_matrix(&c, *matrix, 0);
    return c;
}

hm_collider hm_chain_collider_at(const hm_link *link, double time, hm_vec2 offset) {
    if (time == 0) {
        hm_collider start = link->start;
        hm_set_position(&start, hm_add(hm_position(&start), offset));
        return start;
    }
    hm_transform matrix = hm_chain_state_at(link, time, offset, false).matrix;
    return hm_collider_for_matrix(&link->shape, &matrix);
}

/// No further than this many px is a link's pivot ever from its root's.
static double swing_of(const hm_link *link) {
    double swing = 0;
    for (; link->to_parent; link = parent_of(link))
        swing += parent_of(link)->bounds.stretch *
                 (hm_length(link->joint.start.origin) + hm_length(link->joint.change.origin));
    return swing;
}

double hm_link_span(const hm_link *link) {
    double size = swing_of(link) + hm_rough_length(hm_position(&link->start)) + hm_rough_length(link->translation);
    return size * (1 + link->bounds.turn_rate);
}

bool hm_is_ever_solid(const hm_link *link) {
    if (HM_LIKELY(!link->is_singular))
        return hm_is_solid(&link->start);
    // Each scale keeps its sign, so a matrix that has area at any moment has it halfway.
    hm_collider halfway = hm_chain_collider_at(link, 0.5, hm_v2(0, 0));
    return hm_is_solid(&halfway);
}

/// In texels, from the pivot, whatever is done to a mask.
static double texel_reach(const hm_shape *shape) {
    if (shape->kind != HM_SHAPE_MASK || !shape->mask)
        return hm_length(hm_v2(fabs(shape->pivot.x) + shape->size.x / 2, fabs(shape->pivot.y) + shape->size.y / 2)) +
               shape->radius;
    return hm_length(hm_v2(hm_max(fabs(shape->pivot.x), fabs(shape->mask->width - shape->pivot.x)),
                           hm_max(fabs(shape->pivot.y), fabs(shape->mask->height - shape->pivot.y))));
}

bool hm_can_sweep_link(const hm_link *link) {
    const hm_chain_bounds *bounds = &link->bounds;
    double reach = bounds->stretch * texel_reach(&link->shape) + hm_rough_length(hm_position(&link->start));
    // Sums carry a NaN through to the comparisons.
    return bounds->stretch <= HM_MAX_SCALE && reach <= HM_MAX_COORDINATE &&
           bounds->axis_acceleration + bounds->pivot_acceleration <= 0x1p90;
}

hm_trajectory hm_chain_envelope(hm_link *link, const hm_collider *end, hm_transform *rigid_start) {
    const hm_chain_bounds *bounds = &link->bounds;
    hm_transform start = hm_matrix_of(&link->start), last = hm_matrix_of(end);
    hm_trajectory path = {hm_sub(last.origin, start.origin), link->rotation, 0};
    link->translation = path.translation;
    *rigid_start = hm_rotate_axes(&last, hm_rotation(-path.rotation)), rigid_start->origin = start.origin;
    if (bounds->axis_speed == 0)
        return path;
    // The axes less the envelope's are this at time 0, and nothing at time 1.
    hm_transform difference = hm_matrix_along(&start, rigid_start, -1);
    double bend = bounds->axis_acceleration + path.rotation * path.rotation * bounds->stretch;
    double stray = hm_matrix_norm(&difference) + (link->is_rigid ? 0 : hm_chord_error(bend, 1));
    // A collider that has shrunk to a point or to nothing no longer holds the shape.
    bool is_whole = end->internal.shape.kind != HM_SHAPE_NONE && !hm_is_point(end);
    stray = is_whole ? hm_min(stray, 2 * bounds->stretch) : bounds->stretch;
    double swing = swing_of(link);
    path.detour = hm_min(hm_chord_error(bounds->pivot_acceleration, 1), 2 * swing) + stray * texel_reach(&link->shape);
    path.detour += (path.detour + swing) * 0x1p-30 + 0x1p-30;
    return path;
}

hm_vec2 hm_chain_displacement(const hm_link *link, hm_vec2 point, hm_interval times) {
    hm_transform from = hm_chain_state_at(link, times.from, hm_neg(point), false).matrix;
    hm_transform to = hm_chain_state_at(link, times.to, hm_neg(point), false).matrix;
    hm_vec2 texel = hm_unmap_vector(&from, hm_neg(from.origin)), moved = hm_map_point(&to, texel);
    const hm_shape *shape = &link->shape;
    if (!link->is_rigid && shape->kind == HM_SHAPE_ROUNDED_BOX && shape->radius > 0) {
        // The rounding stays round under an uneven scale, so only its foot on the box follows the matrix.
        hm_vec2 half = hm_mul(shape->size, 0.5), at = hm_add(texel, shape->pivot);
        texel = hm_sub(hm_v2(hm_clamp(at.x, -half.x, half.x), hm_clamp(at.y, -half.y, half.y)), shape->pivot);
        hm_vec2 rotation = hm_unrotate(hm_normalize(to.x_axis), hm_normalize(from.x_axis));
        hm_vec2 rim = hm_rotate(hm_neg(hm_map_point(&from, texel)), rotation);
        moved = hm_along(hm_map_point(&to, texel), rim, hm_longer_axis(&to) / hm_longer_axis(&from));
    }
    return hm_rough_length(moved) <= HM_MAX_COORDINATE ? moved : hm_sub(to.origin, from.origin);
}
