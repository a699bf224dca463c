// Follows the ground: across until something is in the way, over that if it is low enough, and down to the floor.
#include "mover/surface.h"
#include "mover/upright.h"

enum {
    MAX_STRIDES = 256, ///< In one walk. Each climbs up to a step's height.
    MAX_LIFTS = 16     ///< How many heights are tried for getting over one thing.
};

typedef enum footing { ON_FLOOR, IN_AIR, TOO_STEEP } footing;

/// How far down to look for the floor after going some distance across.
static double snap_reach(const hm_mover_context *m, double distance) {
    double hover = 2 * m->settings->gap * (1 + m->settings->steepest);
    return m->settings->snap_distance > 0 ? hover + m->settings->snap_distance + distance * m->settings->steepest
                                          : hover;
}

static bool stand_if_floor(hm_mover_context *m, const hm_cast_hit *hit, const hm_surface_estimate *surface) {
    hm_vec2 normal;
    if (!hm_is_floor(m, hit, surface, &normal))
        return false;
    hm_stand(m, hit, normal);
    return true;
}

/// The gap and the game's floats may have moved the character just off the edge of what counts as floor. If it slid
/// back on, it would shake there for ever.
static bool keep_foothold(hm_mover_context *m, const hm_cast_hit *below) {
    hm_vec2 above = hm_shape_cast(m, below->position, hm_mul(m->settings->up, 2 * snap_reach(m, 0))).position;
    static const double OFFSETS[] = {-1, 1, -3, 3}; // In gaps.
    for (int i = 0; i < 4; i++) {
        hm_vec2 beside = hm_shape_cast(m, above, hm_mul(m->settings->across, OFFSETS[i] * m->settings->gap)).position;
        hm_cast_hit other = hm_shape_cast(m, beside, hm_mul(m->settings->up, -4 * snap_reach(m, 0)));
        if (!other.collider ||
            hm_distance_between(other.position, below->position) > m->settings->roughness + 8 * m->settings->gap)
            continue;
        hm_surface_estimate surface = hm_sample_surface(m, &other, HM_FAR_REACH);
        hm_vec2 normal;
        if (hm_is_floor(m, &other, &surface, &normal)) {
            hm_stand(m, below, normal);
            return true;
        }
    }
    return false;
}

static bool is_uphill(const hm_mover_context *m, const hm_surface_estimate *surface, hm_vec2 stride) {
    hm_vec2 lower =
        surface->sides[hm_dot(surface->sides[1], m->settings->up) < hm_dot(surface->sides[0], m->settings->up)];
    return hm_dot(lower, stride) < 0 || hm_dot(surface->normal, stride) < 0;
}

/// Ends a stride at from, lift px above where it began. If it would climb what is no floor, the context stays as it is,
/// and steep is filled.
static footing set_down(hm_mover_context *m, hm_vec2 from, double lift, hm_vec2 stride, hm_cast_hit *steep) {
    hm_cast_hit below = hm_shape_cast(m, from, hm_mul(m->settings->up, -(lift + snap_reach(m, hm_length(stride)))));
    hm_vec2 end = hm_along(from, m->settings->up, -lift);
    if (below.collider) {
        hm_surface_estimate surface = hm_sample_surface(m, &below, HM_FAR_REACH);
        if (stand_if_floor(m, &below, &surface) || (hm_length(stride) < HM_LEAST_MOVE && keep_foothold(m, &below)))
            return ON_FLOOR;
        if (hm_distance_between(from, below.position) < lift + HM_LEAST_MOVE) {
            *steep = below;
            if (is_uphill(m, &surface, stride))
                return TOO_STEEP;
            end = below.position;
        }
        hm_note_contact(m, below.position, below.normal);
    }
    hm_go_to(m, end);
    m->mover.on_floor = false;
    return IN_AIR;
}

/// Measures the thing in the way from the ground just before it. A round foot would otherwise roll up a ledge as high
/// as its radius, a little in each step.
static bool is_too_high(const hm_mover_context *m, const hm_cast_hit *block, hm_vec2 forward) {
    if (hm_dot(block->normal, m->settings->up) >= m->settings->flattest || block->is_one_way)
        return false;
    double slack = m->settings->roughness / 4,
           drop = hm_min(hm_height_over_foot(m, block), m->settings->step_height + 2 * HM_LEAST_MOVE);
    hm_vec2 before = hm_along(block->point, forward, -slack);
    if (drop > 0)
        drop *= hm_ray_cast(m, before, hm_mul(m->settings->up, -drop));
    if (drop > m->settings->step_height + HM_LEAST_MOVE)
        return true;
    hm_vec2 top = hm_along(before, m->settings->up, m->settings->step_height + HM_LEAST_MOVE - drop);
    return hm_ray_time(block->collider, top, hm_mul(forward, slack + 1.0 / 32)) <= 1;
}

/// Returns how far the character can rise from where it is blocked, and gives the place to rise from. That is further
/// back if it is under a stair step of tilted terrain, and left grows to match.
static double find_headroom(const hm_mover_context *m, hm_vec2 *from, hm_vec2 *left) {
    hm_vec2 lift = hm_mul(m->settings->up, m->settings->step_height), forward = hm_normalize(*left);
    hm_cast_hit above = hm_shape_cast(m, *from, lift);
    double lean = -hm_dot(above.normal, m->settings->up), facing = -hm_dot(above.normal, forward);
    if (above.collider && facing >= lean && lean > 0) {
        hm_vec2 back = hm_shape_cast(m, *from, hm_mul(forward, -m->settings->riser * lean / facing)).position;
        hm_cast_hit other = hm_shape_cast(m, back, lift);
        if (!other.collider)
            *left = hm_add(*left, hm_mul(forward, hm_distance_between(back, *from))), *from = back, above = other;
    }
    return hm_distance_between(*from, above.position);
}

/// Gets over what blocks the way, and takes the distance gone from left. The full height comes first. Lower ones
/// fit under a lintel, and stop short of where a slope turns too steep.
static bool step_up(hm_mover_context *m, const hm_cast_hit *block, hm_vec2 *left) {
    if (is_too_high(m, block, hm_normalize(*left)))
        return false;
    hm_vec2 from = block->position, way = *left;
    double room = find_headroom(m, &from, &way), given = hm_distance_between(from, block->position);
    double spacing = hm_clamp(m->settings->roughness, room / MAX_LIFTS, room / 2);
    for (int i = 0; i * spacing < room - HM_LEAST_MOVE; i++) {
        double lift = i ? i * spacing : room;
        hm_cast_hit over = hm_shape_cast(m, hm_along(from, m->settings->up, lift), way);
        hm_vec2 stride = hm_mul(way, over.time);
        if (over.collider && hm_length(stride) < given + HM_LEAST_MOVE)
            continue;
        if (set_down(m, over.position, lift, stride, &(hm_cast_hit){0}) != TOO_STEEP) {
            *left = hm_sub(way, stride);
            return true;
        }
    }
    return false;
}

static void stop_at(hm_mover_context *m, const hm_cast_hit *block, hm_vec2 left) {
    hm_surface_estimate surface = hm_sample_surface(m, block, HM_FAR_REACH);
    // Beside a wall the smoothed normal may be mostly the floor's, so it is the steeper side that stopped the walk.
    hm_vec2 normal = surface.normal;
    if (!surface.is_exact && surface.is_concave) {
        hm_vec2 first = hm_side_normal(&surface, 0), second = hm_side_normal(&surface, 1);
        normal = hm_dot(first, m->settings->up) < hm_dot(second, m->settings->up) ? first : second;
    }
    hm_report_side(m, block, normal);
    // Backing off from the slope that it stands on would take it a little downhill in each step.
    if (hm_dot(block->normal, m->settings->up) <= HM_LEAST_TILT ||
        hm_dot(block->normal, m->ground.normal) < 1 - HM_LEAST_TILT)
        hm_note_contact(m, block->position, block->normal);
    m->mover.velocity = hm_flatten(m->mover.velocity, m->settings->across);
    hm_halt(m, left);
}

/// Returns whether to go on.
static bool stride(hm_mover_context *m, hm_vec2 *left) {
    hm_vec2 way = *left;
    hm_cast_hit level = hm_shape_cast(m, m->position, way);
    hm_vec2 gone = hm_mul(way, level.time);
    *left = hm_sub(way, gone);
    if (level.collider && step_up(m, &level, left))
        return m->mover.on_floor && hm_length(*left) > 0;
    hm_cast_hit steep;
    footing found = set_down(m, level.position, 0, gone, &steep);
    if (found == TOO_STEEP) {
        *left = way;
        if (set_down(m, m->position, 0, hm_v2(0, 0), &level) != ON_FLOOR)
            return false;
    } else if (found == IN_AIR || !level.collider) {
        return false;
    } else if (hm_distance_between(level.position, m->position) > HM_LEAST_MOVE) {
        return true; // Going down may have brought its head under what was in the way.
    }
    stop_at(m, found == TOO_STEEP ? &steep : &level, way);
    return false;
}

double hm_walk(hm_mover_context *m, double distance) {
    hm_vec2 left = hm_mul(m->settings->across, distance);
    m->is_walking = true;
    if (distance == 0) {
        m->is_halted = set_down(m, m->position, 0, left, &(hm_cast_hit){0}) == ON_FLOOR;
    } else {
        hm_vec2 ground = m->position;
        m->mover.on_floor = hm_advance(m, &ground, hm_mul(m->settings->up, -snap_reach(m, 0)));
        if (m->mover.on_floor) {
            m->position = ground;
            for (int i = 0; i < MAX_STRIDES && stride(m, &left);)
                i++;
        }
    }
    m->is_walking = false;
    return m->mover.on_floor ? 0 : hm_dot(left, m->settings->across);
}
