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

/// Ends a stride at from, lift px above where it began. If it would climb what is no floor, the trip stays as it is.
static footing set_down(hm_trip *trip, hm_vec2 from, double lift, hm_vec2 stride) {
    hm_touch below = hm_probe(trip, from, hm_mul(trip->up, -(lift + snap_reach(trip, hm_length(stride)))));
    hm_vec2 end = hm_along(from, trip->up, -lift);
    if (below.collider) {
        hm_lay lay = hm_feel(trip, &below, HM_FEEL_FAR);
        hm_vec2 normal;
        if (hm_is_floor(trip, &below, &lay, &normal)) {
            hm_stand(trip, &below, normal);
            return ON_FLOOR;
        }
        if (hm_way_length(from, below.at) < lift) {
            if (hm_dot(lay.normal, stride) < 0)
                return TOO_STEEP;
            end = below.at;
        }
        hm_note_graze(trip, below.at, below.normal);
    }
    trip->at = end;
    trip->mover.on_floor = false;
    return IN_AIR;
}

/// A round foot would otherwise roll up a ledge as high as its radius, a little in each step.
static bool is_too_high(const hm_trip *trip, const hm_touch *block) {
    double height = hm_dot(hm_sub(block->point, hm_add(block->at, trip->foot)), trip->up);
    if (hm_radius(&trip->shape) == 0 || height <= trip->step_height + HM_LEAST_MOVE)
        return false;
    hm_vec2 normal = hm_mask_of(block->collider)
                         ? hm_surface_normal(block->collider, block->point, HM_FEEL_FAR * trip->roughness)
                         : block->normal;
    return hm_dot(block->normal, trip->up) < trip->flattest - (hm_mask_of(block->collider) ? 0.125 : 0) ||
           (hm_dot(block->normal, trip->up) < trip->flattest && hm_dot(normal, trip->up) < trip->flattest);
}

/// Gets over what blocks the way, and takes the distance gone from left. The full height comes first. Lower ones
/// fit under a lintel, and stop short of where a slope turns too steep.
static bool step_up(hm_trip *trip, const hm_touch *block, hm_vec2 *left) {
    if (is_too_high(trip, block))
        return false;
    double room = hm_way_length(block->at, hm_probe(trip, block->at, hm_mul(trip->up, trip->step_height)).at);
    double spacing = hm_max(trip->roughness, room / MAX_LIFTS);
    for (int i = 0; i * spacing < room - HM_LEAST_MOVE; i++) {
        double lift = i ? i * spacing : room;
        hm_touch over = hm_probe(trip, hm_along(block->at, trip->up, lift), *left);
        hm_vec2 stride = hm_mul(*left, over.time);
        if (over.collider && hm_length(stride) < HM_LEAST_MOVE)
            continue;
        if (set_down(trip, over.at, lift, stride) != TOO_STEEP) {
            *left = hm_sub(*left, stride);
            return true;
        }
    }
    return false;
}

static void stop_at(hm_trip *trip, const hm_touch *block) {
    hm_lay lay = hm_feel(trip, block, HM_FEEL_FAR);
    // Beside a wall the smoothed normal may be mostly the floor's, so it is the steeper side that stopped the walk.
    hm_vec2 normal = lay.normal;
    if (!lay.is_exact && lay.is_hollow) {
        hm_vec2 first = hm_side_normal(&lay, 0), second = hm_side_normal(&lay, 1);
        normal = hm_dot(first, trip->up) < hm_dot(second, trip->up) ? first : second;
    }
    hm_report_side(trip, block, normal);
    hm_note_graze(trip, block->at, block->normal);
    trip->mover.velocity = hm_flatten(trip->mover.velocity, trip->across);
    trip->is_halted = true;
}

/// Returns whether to go on.
static bool stride(hm_trip *trip, hm_vec2 *left) {
    hm_touch level = hm_probe(trip, trip->at, *left);
    hm_vec2 gone = hm_mul(*left, level.time);
    *left = hm_sub(*left, gone);
    if (level.collider && step_up(trip, &level, left))
        return trip->mover.on_floor && hm_length(*left) > 0;
    if (set_down(trip, level.at, 0, gone) != ON_FLOOR || !level.collider)
        return false;
    // Going down may have brought its head under what was in the way.
    if (hm_way_length(level.at, trip->at) > HM_LEAST_MOVE)
        return true;
    stop_at(trip, &level);
    return false;
}

double hm_walk(hm_trip *trip, double distance) {
    hm_vec2 left = hm_mul(trip->across, distance);
    trip->is_walking = true;
    if (distance == 0) {
        trip->is_halted = set_down(trip, trip->at, 0, left) == ON_FLOOR;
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
