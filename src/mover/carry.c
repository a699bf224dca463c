// What the bodies that moved in the world's step do to the character: its support carries it, and others push it.
//
// The step is followed in continuous time. The character goes along with its support, and is swept against all the
// bodies in relative motion. Each hit adds a contact plane that moves with its body, and the character heads for the
// position nearest its goal that is outside every plane. Where there is none it looks for room to one side, as over a
// stair step, and failing that it is crushed.
#include "mover/surface.h"

enum {
    MAX_PLANES = 4,
    MAX_ITERATIONS = 1024, ///< A push up pixel stairs takes about three for each.
    MAX_STALLS = 12,       ///< Hits in a row on the same planes, each of which halves the time looked ahead.
    MAX_SIDESTEPS = 16     ///< Offsets tried to each side.
};

/// How many times as far as it is pushed a wedge may squeeze the character out. A narrower one is a pinch.
static const double MAX_LEVERAGE = 8;

typedef struct plane {
    hm_cast_hit hit;
    double time; ///< Of the world's step, at the hit.
    hm_moving_body body;
    bool has_moved;
    double
        offset; ///< At the end of the interval being solved, the least dot(normal, position - start) that is outside.
} plane;

typedef struct carrying {
    hm_mover_context *m;
    hm_moving_body support;
    bool has_support;
    hm_vec2 lag; ///< From where a hit stopped it on a chord to where a chain's arc would have taken it.
    int plane_count, stalls;
    plane planes[MAX_PLANES]; ///< The latest last.
    hm_cast_hit pushers[2];   ///< The last two bodies that hit it, the latest first.
} carrying;

static void take_support(carrying *c) {
    const hm_surroundings *around = c->m->surroundings;
    hm_candidate support;
    c->has_support = around->find(around, c->m->support.body, &support) == HM_PRESENT && support.has_moved;
    c->lag = hm_v2(0, 0);
    if (c->has_support)
        around->motion(around, support.body, &c->support);
}

/// Where its support alone would take the character by a time.
static hm_vec2 ride(const carrying *c, double until) {
    const hm_mover_context *m = c->m;
    if (!c->has_support)
        return hm_v2(0, 0);
    hm_vec2 moved = hm_displacement(&c->support, hm_add(m->position, m->settings->foot), (hm_interval){m->time, until});
    return c->support.link ? hm_add(moved, c->lag) : moved;
}

/// How far a plane's point has gone between its hit and a time.
static hm_vec2 travel(const plane *p, double until) {
    return hm_displacement(&p->body, p->hit.point, (hm_interval){p->time, until});
}

/// Whether a point of a body keeps within tolerance px of its chord. The sample is off center, where whole turns
/// cannot hide.
static bool is_straight(const hm_moving_body *body, hm_vec2 point, hm_interval times, double tolerance) {
    const double part = 0.381966;
    hm_vec2 early =
        hm_displacement(body, point, (hm_interval){times.from, times.from + (times.to - times.from) * part});
    return hm_distance_between(early, hm_mul(hm_displacement(body, point, times), part)) <= tolerance;
}

/// The time until which the support and each plane move nearly straight.
static double horizon(const carrying *c) {
    const hm_mover_context *m = c->m;
    double span = (1 - m->time) / (1 << c->stalls);
    for (bool is_near = false; !is_near && span > 1.0 / 128;) {
        hm_interval times = {m->time, m->time + span};
        is_near = !c->has_support ||
                  is_straight(&c->support, hm_add(m->position, m->settings->foot), times, m->settings->roughness / 4);
        for (const plane *p = c->planes; is_near && p < c->planes + c->plane_count; p++)
            is_near = is_straight(&p->body, hm_add(p->hit.point, travel(p, m->time)), times, m->settings->gap / 8);
        span /= is_near ? 1 : 2;
    }
    double until = span >= 1 - m->time ? 1 : m->time + span;
    for (const plane *p = c->planes; p < c->planes + c->plane_count; p++)
        until = hm_min(until, hm_leg_end(&p->body, m->time));
    return c->has_support ? hm_min(until, hm_leg_end(&c->support, m->time)) : until;
}

static double shortfall(const plane *p, hm_vec2 move, double clearance) {
    return p->offset + clearance - hm_dot(p->hit.normal, move);
}

static bool is_outside_all(const carrying *c, hm_vec2 move, double clearance) {
    for (int i = 0; i < c->plane_count; i++)
        if (shortfall(c->planes + i, move, clearance) > HM_TOUCH_DEPTH / 16)
            return false;
    return true;
}

/// A plane solver: the move nearest the goal that ends clearance px outside every plane. In two dimensions that lies on
/// one plane or on two. A floor lifts straight up, or the character would creep along a slope.
static bool solve(const carrying *c, hm_vec2 goal, double clearance, hm_vec2 *move) {
    const hm_mover_settings *s = c->m->settings;
    *move = goal;
    if (is_outside_all(c, goal, clearance))
        return true;
    double deepest = 0, nearest = INFINITY;
    for (int i = 0; i < c->plane_count; i++) {
        const plane *a = c->planes + i;
        double lack = shortfall(a, goal, clearance), rise = hm_dot(a->hit.normal, s->up);
        deepest = hm_max(deepest, lack);
        if (lack > 0 && rise >= s->flattest && is_outside_all(c, hm_along(goal, s->up, lack / rise), clearance)) {
            *move = hm_along(goal, s->up, lack / rise);
            return true;
        }
        for (const plane *b = a; b < c->planes + c->plane_count; b++) {
            hm_vec2 push = hm_mul(a->hit.normal, lack);
            double sine = hm_cross(a->hit.normal, b->hit.normal);
            if (b != a && fabs(sine) < HM_LEAST_TILT)
                continue;
            if (b != a)
                push = hm_along(push, hm_perp(a->hit.normal), shortfall(b, hm_add(goal, push), clearance) / sine);
            if (hm_length(push) < nearest && is_outside_all(c, hm_add(goal, push), clearance))
                nearest = hm_length(push), *move = hm_add(goal, push);
        }
    }
    return nearest <= MAX_LEVERAGE * deepest;
}

/// Drops the planes that the character has slid along, whose faces may have ended, and then adds a hit's.
static void update_planes(carrying *c, const hm_cast_hit *hit) {
    const hm_mover_context *m = c->m;
    bool is_known = false;
    int count = 0;
    for (const plane *p = c->planes; p < c->planes + c->plane_count; p++) {
        hm_vec2 slid = hm_sub(hm_sub(m->position, p->hit.position), travel(p, m->time));
        if (fabs(hm_cross(slid, p->hit.normal)) > m->settings->roughness / 4)
            continue;
        bool is_same = p->hit.body.id == hit->body.id && hm_dot(p->hit.normal, hit->normal) > 1 - HM_LEAST_TILT;
        is_known |= is_same;
        if (!is_same)
            c->planes[count++] = *p;
    }
    bool is_full = hit->collider && count == MAX_PLANES;
    c->stalls = is_known || is_full ? c->stalls + 1 : hit->collider ? c->stalls : 0;
    if (is_full)
        memmove(c->planes, c->planes + 1, --count * sizeof *c->planes);
    c->plane_count = count;
    if (!hit->collider)
        return;
    plane *p = c->planes + c->plane_count++;
    hm_candidate body;
    m->surroundings->find(m->surroundings, hit->body, &body);
    m->surroundings->motion(m->surroundings, hit->body, &p->body);
    p->hit = *hit, p->time = m->time, p->has_moved = body.has_moved;
    if (hit->body.id != c->pushers[0].body.id)
        c->pushers[1] = c->pushers[0];
    c->pushers[0] = *hit;
}

static double room_along(const hm_mover_context *m, hm_vec2 from, hm_vec2 direction, double limit) {
    return hm_shape_cast(m, from, hm_mul(direction, limit)).time * limit;
}

/// Looks to each side of a pinch, as far as a step's height, for a place where it is wider. The character goes just far
/// enough in there to be past what held it.
static bool sidestep(hm_mover_context *m, hm_vec2 axis) {
    const hm_mover_settings *s = m->settings;
    double depth = s->roughness + 4 * s->gap;
    double ahead = room_along(m, m->position, axis, depth), behind = room_along(m, m->position, hm_neg(axis), depth);
    hm_vec2 side = hm_mul(hm_perp(axis), hm_cross(axis, s->up) < 0 ? -1 : 1);
    const double limits[2] = {room_along(m, m->position, side, s->step_height + s->gap),
                              room_along(m, m->position, hm_neg(side), s->step_height + s->gap)};
    double spacing = hm_max(s->roughness / 2, s->step_height / (MAX_SIDESTEPS - 1));
    for (int i = 0; i < 2 * MAX_SIDESTEPS; i++) {
        int passed = i / 2;
        if (passed * spacing + HM_LEAST_MOVE >= limits[i % 2])
            continue;
        hm_vec2 offset = hm_mul(side, hm_min((passed + 1) * spacing, limits[i % 2]) * (i % 2 ? -1 : 1));
        hm_vec2 beside = hm_add(m->position, offset);
        double more_ahead = room_along(m, beside, axis, depth) - ahead;
        double more_behind = room_along(m, beside, hm_neg(axis), depth) - behind;
        if (more_ahead + more_behind < s->roughness / 2)
            continue;
        double inward = more_ahead >= more_behind ? ahead + hm_min(more_ahead / 2, 2 * s->gap)
                                                  : -(behind + hm_min(more_behind / 2, 2 * s->gap));
        hm_go_to(m, hm_shape_cast(m, hm_along(beside, axis, inward), hm_neg(offset)).position);
        return true;
    }
    return false;
}

/// The plane that presses hardest against the goal.
static const plane *hardest_plane(const carrying *c, hm_vec2 goal) {
    const plane *hardest = c->planes;
    for (const plane *p = c->planes; p < c->planes + c->plane_count; p++)
        hardest = shortfall(p, goal, 0) > shortfall(hardest, goal, 0) ? p : hardest;
    return hardest;
}

static const plane *facing_plane(const carrying *c, const plane *other) {
    const plane *facing = other;
    for (const plane *p = c->planes; p < c->planes + c->plane_count; p++)
        if (hm_dot(p->hit.normal, other->hit.normal) < hm_dot(facing->hit.normal, other->hit.normal))
            facing = p;
    return facing;
}

/// One of the two bodies has to pass into the character. It stays with one that is at rest, and otherwise with the one
/// that moves more as its support does.
static void crush(carrying *c, const plane *crusher, const plane *support) {
    hm_mover_context *m = c->m;
    if (support->has_moved && !crusher->has_moved) {
        const plane *at_rest = crusher;
        crusher = support, support = at_rest;
    }
    for (int i = 0; i < 2; i++) {
        const hm_cast_hit *hit = i ? &crusher->hit : &support->hit;
        if (hm_dot(hit->normal, m->settings->up) < m->settings->flattest)
            hm_report_side(m, hit, hit->normal);
    }
    m->support = (hm_surface){support->hit.body, support->hit.point, support->hit.normal};
    m->crushers[1] = m->crushers[0], m->crushers[0] = crusher->hit.body;
    m->is_held = m->is_crushed = true, m->was_on_floor = false;
    hm_vec2 closing = hm_sub(hm_sub(travel(crusher, 1), travel(crusher, m->time)),
                             hm_sub(travel(support, 1), travel(support, m->time)));
    hm_rect bounds = m->settings->bounds;
    // A one-way body leaves no overlap to show that it has closed in.
    m->is_overrun |=
        crusher->hit.is_one_way || hm_dot(closing, crusher->hit.normal) >
                                       hm_min(m->settings->step_height, hm_min(bounds.width, bounds.height) / 2);
    take_support(c);
}

/// Goes on until the next hit, or to the horizon.
static void advance(carrying *c) {
    hm_mover_context *m = c->m;
    double until = horizon(c);
    for (plane *p = c->planes; p < c->planes + c->plane_count; p++)
        p->offset = hm_dot(p->hit.normal, hm_add(hm_sub(p->hit.position, m->position), travel(p, until)));
    hm_vec2 goal = ride(c, until), move;
    if (c->stalls >= MAX_STALLS ||
        !(solve(c, goal, m->settings->gap, &move) || solve(c, goal, -HM_TOUCH_DEPTH / 8, &move))) {
        const plane *hardest = hardest_plane(c, goal), *facing = facing_plane(c, hardest);
        if (!sidestep(m, hardest->hit.normal) && !sidestep(m, facing->hit.normal))
            crush(c, hardest, facing);
        c->plane_count = c->stalls = 0;
        return;
    }
    hm_cast_hit hit = hm_shape_cast_until(m, m->position, move, until);
    double time = hit.collider ? hm_min(m->time + (until - m->time) * hit.time, 1 - 0x1p-30) : until;
    if (c->has_support && c->support.link)
        c->lag = hit.collider ? hm_along(ride(c, time), goal, -hit.time) : hm_v2(0, 0);
    m->time = time;
    hm_go_to(m, hit.position);
    update_planes(c, &hit);
    if (!hit.collider)
        return;
    m->may_be_spawn = false, m->is_displaced = true;
    // A face that turns comes back at a character that follows it exactly.
    if (c->stalls)
        m->position = hm_along(m->position, hit.normal, room_along(m, m->position, hit.normal, m->settings->gap) / 2);
}

/// Puts it back on a floor that has turned under it, or along which it was pushed.
static void set_down(const carrying *c, hm_vec2 start) {
    hm_mover_context *m = c->m;
    const hm_mover_settings *s = m->settings;
    hm_vec2 foot = hm_add(start, s->foot), pushed = hm_sub(m->position, start);
    double reach = 0;
    if (c->has_support) {
        const hm_interval whole = {0, 1};
        hm_vec2 ridden = hm_displacement(&c->support, foot, whole);
        hm_vec2 end = hm_along(foot, s->across, s->bounds.width + s->bounds.height);
        reach = hm_distance_between(ridden, hm_displacement(&c->support, end, whole));
        pushed = hm_sub(pushed, ridden);
    }
    if (c->pushers[0].collider)
        reach += s->riser + (s->snap_distance > 0 ? fabs(hm_dot(pushed, s->across)) * s->steepest : 0);
    hm_cast_hit below =
        reach > HM_LEAST_MOVE ? hm_shape_cast(m, m->position, hm_mul(s->up, -reach)) : (hm_cast_hit){.time = 1};
    if (below.collider)
        hm_go_to(m, below.position), m->is_displaced = true;
}

static void report_pusher(hm_mover_context *m, const hm_cast_hit *pusher) {
    hm_cast_hit hit =
        hm_shape_cast(m, m->position, hm_mul(pusher->normal, -(2 * m->settings->gap + m->settings->roughness)));
    if (hit.body.id != pusher->body.id)
        return;
    hm_surface_estimate surface = hm_sample_surface(m, &hit, HM_FAR_REACH);
    hm_vec2 normal;
    if (!hm_is_floor(m, &hit, &surface, &normal))
        hm_report_side(m, &hit, surface.normal);
}

static bool find_moved(const hm_candidate *candidate, void *is_found) {
    *(bool *)is_found = candidate->has_moved;
    return !candidate->has_moved;
}

void hm_carry(hm_mover_context *m) {
    carrying c;
    c.m = m, c.plane_count = c.stalls = 0;
    c.pushers[0] = c.pushers[1] = (hm_cast_hit){.collider = NULL};
    take_support(&c);
    bool has_traffic = c.has_support;
    if (!has_traffic)
        m->surroundings->visit(m->surroundings, hm_swept_area(m, m->position, hm_v2(0, 0), HM_LEAST_MOVE), find_moved,
                               &has_traffic);
    if (!has_traffic)
        return;
    // A change since the last step may have buried it where the bodies then were.
    m->time = 0;
    hm_depenetrate(m);
    take_support(&c);
    hm_vec2 start = m->position;
    for (int i = 0; i < MAX_ITERATIONS && m->time < 1; i++)
        advance(&c);
    if (m->time < 1) {
        hm_go_to(m, hm_add(m->position, ride(&c, 1)));
        m->is_held = m->is_crushed = m->is_overrun = true, m->was_on_floor = false, m->time = 1;
    }
    if (!m->is_held && !hm_overlaps_solid(m, m->position, NULL)) {
        if (m->was_on_floor)
            set_down(&c, start);
        for (int i = 1; i >= 0; i--)
            if (c.pushers[i].collider)
                report_pusher(m, c.pushers + i);
    }
    m->mover.carried = hm_sub(m->position, start);
}
