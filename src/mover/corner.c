// Gets the character round corners that a plain slide would stop at or skip: corner correction, and doorways.
#include "mover/surface.h"
#include "query/pair.h"

/// In px. It is finer than the depth of a touch, so a search finds a passage of exactly the character's width.
static const double PRECISION = HM_TOUCH_DEPTH / 4;

/// The cosine of the widest angle, a little under 45 degrees, at which a surface is met head on.
static const double HEAD_ON = 0.72;

enum {
    MAX_BISECTIONS = 40,
    MAX_SOUNDINGS = 64 ///< How many points of a wall are tested in one slide.
};

/// A search along a surface for the place where the character has just cleared its edge.
typedef struct edge_search {
    hm_vec2 from, along; ///< Where it starts, and a unit direction.
    hm_vec2 probe;       ///< The move that the surface stops.
    hm_vec2 opening;     ///< What is met beyond this point is the far side of the opening.
} edge_search;

static hm_cast_hit probe_at(const hm_mover_context *m, const edge_search *search, double offset) {
    return hm_shape_cast(m, hm_along(search->from, search->along, offset), search->probe);
}

static bool is_before_edge(const edge_search *search, const hm_cast_hit *hit) {
    return hit->collider && hm_dot(hm_sub(hit->point, search->opening), search->along) < 0;
}

/// Bisects for the least offset, up to limit, that clears the edge. Infinity unless the probe is free there.
static double find_edge(const hm_mover_context *m, const edge_search *search, double limit) {
    hm_cast_hit past = probe_at(m, search, limit);
    if (is_before_edge(search, &past))
        return INFINITY;
    double low = 0, high = limit;
    for (int i = 0; i < MAX_BISECTIONS && high - low > PRECISION; i++) {
        double middle = (low + high) / 2;
        hm_cast_hit hit = probe_at(m, search, middle);
        if (is_before_edge(search, &hit))
            low = middle;
        else
            high = middle, past = hit;
    }
    return past.collider ? (double)INFINITY : high;
}

/// The unit direction in which a surface stops a move head on, or zero. With gravity that is up or across, never down.
static hm_vec2 find_heading(const hm_mover_context *m, hm_vec2 normal, hm_vec2 move) {
    hm_vec2 heading = hm_normalize(move);
    if (hm_has_up(m)) {
        double rise = hm_dot(move, m->settings->up), run = hm_dot(move, m->settings->across);
        if (rise > 0 && hm_dot(normal, m->settings->up) < -HEAD_ON)
            return m->settings->up;
        heading = fabs(run) > fabs(rise) ? hm_mul(m->settings->across, copysign(1, run)) : hm_v2(0, 0);
    }
    return hm_dot(normal, heading) < -HEAD_ON ? heading : hm_v2(0, 0);
}

bool hm_correct_corner(hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface, hm_vec2 move) {
    double limit = m->settings->corner_correction - m->nudged;
    if (limit <= 0 || hit->is_one_way)
        return false;
    hm_vec2 heading = find_heading(m, surface->normal, move), best = hm_v2(0, 0);
    if (heading.x == 0 && heading.y == 0)
        return false;
    // No slope that is met head on, stair steps and all, gives way by this much within the limit.
    hm_vec2 probe = hm_mul(heading, m->settings->corner_correction + 2 * m->settings->roughness);
    double least = INFINITY;
    for (int side = -1; side <= 1; side += 2) {
        hm_vec2 along = hm_mul(hm_perp(heading), side);
        if (hm_dot(along, hit->normal) < -HM_LEAST_TILT || hm_dot(along, move) < -hm_dot(heading, move) / 2)
            continue;
        double room = limit + HM_TOUCH_DEPTH;
        room *= hm_shape_cast(m, hit->position, hm_mul(along, room)).time;
        edge_search search = {hit->position, along, probe, hm_along(hit->point, along, limit + m->settings->gap)};
        double offset = find_edge(m, &search, room);
        if (offset < least)
            least = offset, best = along;
    }
    if (least > limit + HM_TOUCH_DEPTH || least < HM_TOUCH_DEPTH)
        return false;
    // It clears the corner by the gap if there is room, or takes the middle of the passage.
    hm_vec2 clear = hm_along(hit->position, best, least), spare = hm_mul(best, 2 * m->settings->gap);
    hm_vec2 inside = hm_add(clear, probe);
    double share = hm_min(hm_shape_cast(m, clear, spare).time, hm_shape_cast(m, inside, spare).time) / 2;
    m->nudged += least;
    hm_go_to(m, hm_along(clear, spare, share));
    return true;
}

/// The character's extent along a unit direction.
static double width_along(const hm_mover_context *m, hm_vec2 along) {
    const hm_collider *shape = &m->settings->shape;
    hm_vec2 x = hm_x_axis(shape), y = hm_y_axis(shape), other = hm_perp(along);
    hm_transform turned = {{hm_dot(x, along), hm_dot(x, other)}, {hm_dot(y, along), hm_dot(y, other)}, {0, 0}};
    hm_collider placed = hm_place_transform(shape->internal.shape, &turned);
    return hm_collider_bounds(&placed).width;
}

/// Whether a point just inside a wall's face lies in an opening that is wide enough, and that a slide could cross.
static bool is_doorway(const hm_mover_context *m, hm_vec2 point, hm_vec2 along, double slide, double tolerance) {
    double width = width_along(m, along), reach = slide + width + m->settings->roughness;
    double ahead = hm_ray_cast(m, point, hm_mul(along, reach));
    return ahead > 0 && ahead < 1 &&
           (ahead + hm_ray_cast(m, point, hm_mul(along, -reach))) * reach >= width - tolerance;
}

/// A doorway bends the smoothed surface. If the wall runs along the texels, they give its normal exactly.
static hm_vec2 wall_normal(const hm_cast_hit *hit, const hm_surface_estimate *surface) {
    hm_vec2 other = hm_perp(hit->normal);
    double own = hm_dot(hit->normal, surface->overall), turned = hm_dot(other, surface->overall);
    if (surface->is_straight || hm_max(own, fabs(turned)) < 0.9)
        return surface->normal;
    return own > fabs(turned) ? hit->normal : hm_mul(other, copysign(1, turned));
}

static bool turn_in_from_wall(hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface,
                              hm_vec2 *move) {
    const hm_mover_settings *s = m->settings;
    bool is_flat =
        surface->is_exact || hm_is_flush(surface->sides[0], hit->normal) || hm_is_flush(surface->sides[1], hit->normal);
    hm_vec2 normal = is_flat ? hit->normal : wall_normal(hit, surface), shift = hm_flatten(*move, normal);
    double length = hm_length(shift), press = -hm_dot(*move, normal), size = hm_min(s->bounds.width, s->bounds.height);
    // In a short slide, a round character turns in by itself.
    if (press <= HM_LEAST_TILT * length || length < HM_LEAST_MOVE ||
        length < hm_min(s->shape.internal.shape.radius, size / 2) / 4)
        return false;

    // The next step passes some of the wall while it closes the gap, so this one looks that much further.
    double slide = length + s->roughness / 2 + s->gap * (1 + 2 * hm_min(length / press, 16));
    double margin = is_flat ? 0 : HM_CLEARANCE * s->roughness;
    hm_vec2 along = hm_mul(shift, 1 / length), inside = hm_along(hit->point, normal, -margin - s->roughness / 4);
    // An opening that fits begins ahead of the contact and is at least this wide, so it holds one of the points.
    int count = (int)hm_min(ceil(slide / hm_max(0.9 * size, s->roughness / 2)), MAX_SOUNDINGS);
    for (int i = 1; i <= count; i++) {
        hm_vec2 point = hm_along(inside, along, slide * i / count);
        if (hm_contains_point(hit->collider, point) || !is_doorway(m, point, along, slide, margin + HM_LEAST_MOVE))
            continue;
        hm_vec2 out = hm_shape_cast(m, hit->position, hm_mul(normal, margin)).position;
        // A round character is over the opening before it is in line with it, and its next step would be too late.
        edge_search search = {out, along, hm_mul(normal, -2 * (margin + HM_TOUCH_DEPTH)), point};
        double early = hm_min(length, width_along(m, along) / 2);
        double room = (slide + early) * hm_shape_cast(m, out, hm_mul(along, slide + early)).time;
        hm_cast_hit last = probe_at(m, &search, hm_min(slide, room));
        room = is_before_edge(&search, &last) ? hm_min(slide, room) : room;
        double depth = 2 * margin + width_along(m, normal) / 2 + s->roughness;
        search.probe = hm_mul(normal, -depth);
        double offset = find_edge(m, &search, room);
        if (offset > room)
            continue;
        hm_report_side(m, hit, normal);
        hm_go_to(m, hm_along(out, along, offset));
        // What is left of the move leads straight in, and far enough that the gap and floats do not undo it.
        *move = hm_mul(normal, -(margin + hm_max(press, 2 * s->gap)));
        return true;
    }
    return false;
}

/// A round character that cuts the near corner of a tight doorway meets the far one, and would roll out over it.
static bool turn_in_from_jamb(hm_mover_context *m, const hm_cast_hit *hit, hm_vec2 inward, hm_vec2 *move) {
    double press = hm_dot(*move, inward), pass = hm_dot(*move, hm_perp(inward));
    hm_vec2 back = hm_mul(hm_perp(inward), -copysign(1, pass));
    if (press <= HM_LEAST_TILT * fabs(pass) || hm_dot(hit->normal, back) < -HM_LEAST_TILT ||
        hm_dot(hit->normal, inward) > HM_LEAST_TILT)
        return false;
    double width = width_along(m, back), slack = m->settings->roughness / 4;
    hm_vec2 beyond = hm_along(hm_along(hit->point, inward, width / 4), back, width / 2);
    double across = hm_ray_cast(m, beyond, hm_mul(back, width));
    if (fabs(pass) < HM_LEAST_MOVE || across == 1 || across * width < width / 4 - slack)
        return false;
    edge_search search = {hit->position, back, hm_mul(inward, width_along(m, inward) / 2 + 4 * slack), beyond};
    double offset = find_edge(m, &search, width / 4 * hm_shape_cast(m, hit->position, hm_mul(back, width / 4)).time);
    if (offset > width || offset < HM_TOUCH_DEPTH)
        return false;
    hm_go_to(m, hm_along(hit->position, back, offset));
    *move = hm_mul(inward, hm_max(press, 2 * m->settings->gap));
    return true;
}

bool hm_enter_doorway(hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface, hm_vec2 *move) {
    // A doorway's sides run along the axes of the bodies that make it.
    hm_vec2 axis = hm_normalize(hm_x_axis(hit->collider));
    bool is_on_face = fabs(hm_dot(hit->normal, axis) * hm_dot(hit->normal, hm_perp(axis))) < HM_LEAST_TILT;
    bool may_be_jamb =
        surface->is_exact ? !is_on_face && hit->collider->internal.shape.radius == 0 : hm_is_corner(m, surface);
    for (int i = 0; i < 4 && may_be_jamb; i++, axis = hm_perp(axis))
        if (hm_dot(axis, m->settings->up) > -HEAD_ON && turn_in_from_jamb(m, hit, axis, move))
            return true;
    return turn_in_from_wall(m, hit, surface, move);
}
