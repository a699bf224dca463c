// Follows the ground: across until something is in the way, over that if it is low enough, and down to the floor.
#include "mover/lay.h"

enum {
    MAX_STRIDES = 256, ///< In one walk. Each climbs up to a step's height.
    MAX_LIFTS = 16     ///< How many heights are tried for getting over one thing.
};

typedef enum footing { ON_FLOOR, IN_AIR, TOO_STEEP } footing;

/// How far down to look for the floor after going some distance across.
static double snap_reach(const hm_trip *trip, double distance) {
    double hover = 2 * trip->gap * (1 + trip->steepest);
    return trip->snap_distance > 0 ? hover + trip->snap_distance + distance * trip->steepest : hover;
}

static bool stand_if_floor(hm_trip *trip, const hm_touch *touch, const hm_lay *lay) {
    hm_vec2 normal;
    if (!hm_is_floor(trip, touch, lay, &normal))
        return false;
    hm_stand(trip, touch, normal);
    return true;
}

/// The gap and the game's floats may have moved the character just off the edge of what counts as floor. If it slid
/// back on, it would shake there for ever.
static bool keep_foothold(hm_trip *trip, const hm_touch *below) {
    hm_vec2 above = hm_probe(trip, below->at, hm_mul(trip->up, 2 * snap_reach(trip, 0))).at;
    static const double OFFSETS[] = {-1, 1, -3, 3}; // In gaps.
    for (int i = 0; i < 4; i++) {
        hm_vec2 beside = hm_probe(trip, above, hm_mul(trip->across, OFFSETS[i] * trip->gap)).at;
        hm_touch other = hm_probe(trip, beside, hm_mul(trip->up, -4 * snap_reach(trip, 0)));
        if (!other.collider || hm_way_length(other.at, below->at) > trip->roughness + 8 * trip->gap)
            continue;
        hm_lay lay = hm_feel(trip, &other, HM_FEEL_FAR);
        hm_vec2 normal;
        if (hm_is_floor(trip, &other, &lay, &normal)) {
            hm_stand(trip, below, normal);
            return true;
        }
    }
    return false;
}

static bool is_uphill(const hm_trip *trip, const hm_lay *lay, hm_vec2 stride) {
    hm_vec2 lower = lay->sides[hm_dot(lay->sides[1], trip->up) < hm_dot(lay->sides[0], trip->up)];
    return hm_dot(lower, stride) < 0 || hm_dot(lay->normal, stride) < 0;
}

/// Ends a stride at from, lift px above where it began. If it would climb what is no floor, the trip stays as it is,
/// and steep is filled.
static footing set_down(hm_trip *trip, hm_vec2 from, double lift, hm_vec2 stride, hm_touch *steep) {
    hm_touch below = hm_probe(trip, from, hm_mul(trip->up, -(lift + snap_reach(trip, hm_length(stride)))));
    hm_vec2 end = hm_along(from, trip->up, -lift);
    if (below.collider) {
        hm_lay lay = hm_feel(trip, &below, HM_FEEL_FAR);
        if (stand_if_floor(trip, &below, &lay) || (hm_length(stride) < HM_LEAST_MOVE && keep_foothold(trip, &below)))
            return ON_FLOOR;
        if (hm_way_length(from, below.at) < lift + HM_LEAST_MOVE) {
            *steep = below;
            if (is_uphill(trip, &lay, stride))
                return TOO_STEEP;
            end = below.at;
        }
        hm_note_graze(trip, below.at, below.normal);
    }
    trip->at = end;
    trip->mover.on_floor = false;
    return IN_AIR;
}

/// Measures the thing in the way from the ground just before it. A round foot would otherwise roll up a ledge as high
/// as its radius, a little in each step.
static bool is_too_high(const hm_trip *trip, const hm_touch *block, hm_vec2 forward) {
    if (hm_dot(block->normal, trip->up) >= trip->flattest || hm_is_one_way(trip, block->body))
        return false;
    double slack = trip->roughness / 4, height = hm_height_over_foot(trip, block), drop = height;
    hm_vec2 before = hm_along(block->point, forward, -slack);
    hm_hit ground;
    if (height > 0 &&
        hm_world_raycast(trip->world, before, hm_along(before, trip->up, -height), &trip->filter, &ground))
        drop *= ground.impact.time;
    if (drop > trip->step_height + HM_LEAST_MOVE)
        return true;
    hm_vec2 top = hm_along(before, trip->up, trip->step_height + HM_LEAST_MOVE - drop);
    return hm_raycast(top, hm_along(top, forward, slack + 1.0 / 32), block->collider, NULL);
}

/// Returns how far the character can rise from where it is blocked, and gives the place to rise from. That is further
/// back if it is under a stair step of tilted terrain, and left grows to match.
static double find_headroom(const hm_trip *trip, hm_vec2 *from, hm_vec2 *left) {
    hm_vec2 lift = hm_mul(trip->up, trip->step_height), forward = hm_normalize(*left);
    hm_touch above = hm_probe(trip, *from, lift);
    double lean = -hm_dot(above.normal, trip->up), facing = -hm_dot(above.normal, forward);
    if (above.collider && facing >= lean && lean > 0) {
        hm_vec2 back = hm_probe(trip, *from, hm_mul(forward, -trip->riser * lean / facing)).at;
        hm_touch other = hm_probe(trip, back, lift);
        if (!other.collider)
            *left = hm_add(*left, hm_mul(forward, hm_way_length(back, *from))), *from = back, above = other;
    }
    return hm_way_length(*from, above.at);
}

/// Gets over what blocks the way, and takes the distance gone from left. The full height comes first. Lower ones
/// fit under a lintel, and stop short of where a slope turns too steep.
static bool step_up(hm_trip *trip, const hm_touch *block, hm_vec2 *left) {
    if (is_too_high(trip, block, hm_normalize(*left)))
        return false;
    hm_vec2 from = block->at, way = *left;
    double room = find_headroom(trip, &from, &way), given = hm_way_length(from, block->at);
    double spacing = hm_clamp(trip->roughness, room / MAX_LIFTS, room / 2);
    for (int i = 0; i * spacing < room - HM_LEAST_MOVE; i++) {
        double lift = i ? i * spacing : room;
        hm_touch over = hm_probe(trip, hm_along(from, trip->up, lift), way);
        hm_vec2 stride = hm_mul(way, over.time);
        if (over.collider && hm_length(stride) < given + HM_LEAST_MOVE)
            continue;
        if (set_down(trip, over.at, lift, stride, &(hm_touch){0}) != TOO_STEEP) {
            *left = hm_sub(way, stride);
            return true;
        }
    }
    return false;
}

static void stop_at(hm_trip *trip, const hm_touch *block, hm_vec2 left) {
    hm_lay lay = hm_feel(trip, block, HM_FEEL_FAR);
    // Beside a wall the smoothed normal may be mostly the floor's, so it is the steeper side that stopped the walk.
    hm_vec2 normal = lay.normal;
    if (!lay.is_exact && lay.is_hollow) {
        hm_vec2 first = hm_side_normal(&lay, 0), second = hm_side_normal(&lay, 1);
        normal = hm_dot(first, trip->up) < hm_dot(second, trip->up) ? first : second;
    }
    hm_report_side(trip, block, normal);
    // Backing off from the slope that it stands on would take it a little downhill in each step.
    if (hm_dot(block->normal, trip->up) <= HM_LEAST_TILT ||
        hm_dot(block->normal, trip->ground.normal) < 1 - HM_LEAST_TILT)
        hm_note_graze(trip, block->at, block->normal);
    trip->mover.velocity = hm_flatten(trip->mover.velocity, trip->across);
    hm_halt(trip, left);
}

/// Returns whether to go on.
static bool stride(hm_trip *trip, hm_vec2 *left) {
    hm_vec2 way = *left;
    hm_touch level = hm_probe(trip, trip->at, way), block = level;
    hm_vec2 gone = hm_mul(way, level.time);
    *left = hm_sub(way, gone);
    if (level.collider && step_up(trip, &level, left))
        return trip->mover.on_floor && hm_length(*left) > 0;
    footing found = set_down(trip, level.at, 0, gone, &block);
    if (found == TOO_STEEP) {
        *left = way;
        if (set_down(trip, trip->at, 0, hm_v2(0, 0), &level) != ON_FLOOR)
            return false;
    } else if (found == IN_AIR || !level.collider) {
        return false;
    } else if (hm_way_length(level.at, trip->at) > HM_LEAST_MOVE) {
        return true; // Going down may have brought its head under what was in the way.
    }
    stop_at(trip, &block, way);
    return false;
}

double hm_walk(hm_trip *trip, double distance) {
    hm_vec2 left = hm_mul(trip->across, distance);
    trip->is_walking = true;
    if (distance == 0) {
        trip->is_halted = set_down(trip, trip->at, 0, left, &(hm_touch){0}) == ON_FLOOR;
    } else {
        hm_touch ground = hm_probe(trip, trip->at, hm_mul(trip->up, -snap_reach(trip, 0)));
        trip->mover.on_floor = ground.collider != NULL;
        if (ground.collider) {
            trip->at = ground.at;
            for (int i = 0; i < MAX_STRIDES && stride(trip, &left);)
                i++;
        }
    }
    trip->is_walking = false;
    return trip->mover.on_floor ? 0 : hm_dot(left, trip->across);
}
