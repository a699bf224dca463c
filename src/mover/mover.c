// Checks a step's arguments, and runs its stages.
#include "base/angle.h"
#include "mover/lay.h"

/// In px. Positions and moves stay where floats can hold them, and a def's lengths where they mean something.
static const double MAX_COORDINATE = 0x1p56, MAX_LENGTH = 0x1p24;

/// In px: the thinnest texel that queries are exact for.
static const double LEAST_ROUGHNESS = 1.0 / 16;

/// The greatest rise of a floor for each px across, at about 86 degrees.
static const double MAX_STEEPNESS = 16;

hm_mover_def hm_default_mover_def(void) {
    return (hm_mover_def){.up = {0, -1},
                          .max_slope = 50 * HM_PI / 180,
                          .step_height = 4,
                          .snap_distance = 4,
                          .roughness = 1,
                          .max_push = 32,
                          .filter = {.layers = HM_ALL_LAYERS}};
}

hm_mover hm_mover_at(hm_shape shape, double x, double y) {
    return (hm_mover){.shape = shape, .pose = hm_pose_at(x, y, 0)};
}

static bool is_length(double value) { return value >= 0 && isfinite(value); }

static bool is_in_range(hm_vec2 v) { return hm_rough_length(v) <= MAX_COORDINATE; }

static bool is_valid_def(const hm_mover_def *def) {
    return hm_is_finite(def->up) && def->max_slope >= 0 && def->max_slope < HM_PI / 2 && is_length(def->step_height) &&
           is_length(def->snap_distance) && is_length(def->roughness) && is_length(def->max_push);
}

static void apply_def(hm_trip *trip, const hm_mover_def *def) {
    double size = hm_max(fabs(def->up.x), fabs(def->up.y));
    if (size > 0)
        trip->up = hm_normalize(hm_v2(def->up.x / size, def->up.y / size));
    trip->across = hm_perp(trip->up);
    trip->filter = def->filter;
    if (size > 0)
        trip->one_way_layers = def->one_way_layers & def->filter.layers;
    else
        trip->filter.layers &= ~def->one_way_layers;
    hm_vec2 slope = hm_rotation(def->max_slope);
    trip->steepest = hm_min(slope.y / slope.x, MAX_STEEPNESS);
    trip->flattest = hm_max(slope.x, 1 / MAX_STEEPNESS) - 0x1p-20;
    trip->roughness = hm_clamp(def->roughness, LEAST_ROUGHNESS, MAX_LENGTH);
    trip->riser = hm_max(ceil(trip->steepest - HM_LEAST_TILT), 1) * trip->roughness;
    trip->step_height = hm_clamp(def->step_height, trip->riser, MAX_LENGTH);
    trip->snap_distance = def->snap_distance > 0 ? hm_clamp(def->snap_distance, trip->riser, MAX_LENGTH) : 0;
    trip->max_push = hm_min(def->max_push, MAX_LENGTH);
}

static hm_vec2 across_and_down(const hm_trip *trip, hm_vec2 v) {
    return hm_v2(hm_dot(v, trip->across), -hm_dot(v, trip->up));
}

/// Finds the bottom edge of the shape's bounds, as gravity sees them.
static void find_foot(hm_trip *trip) {
    hm_rect bounds = trip->bounds;
    if (trip->up.y != -1) {
        hm_transform upright = {
            across_and_down(trip, hm_x_axis(&trip->shape)), across_and_down(trip, hm_y_axis(&trip->shape)), {0, 0}};
        hm_collider shape = hm_place_transform(trip->mover.shape, &upright);
        bounds = hm_collider_bounds(&shape);
    }
    hm_vec2 foot = hm_v2(bounds.x + bounds.width / 2, bounds.y + bounds.height);
    trip->foot = hm_along(hm_mul(trip->across, foot.x), trip->up, -foot.y);
    if (!trip->one_way_layers)
        return;
    hm_shape sole = hm_shape_box(bounds.width, bounds.width > 0 ? LEAST_ROUGHNESS : 0);
    sole.pivot = hm_v2(-foot.x, sole.size.y / 2 - foot.y);
    trip->sole = hm_place_transform(sole, &(hm_transform){trip->across, hm_neg(trip->up), {0, 0}});
    // Under a slanted up, the sole's ends stick out of the shape's upright bounds.
    hm_rect own = trip->bounds, soles = hm_collider_bounds(&trip->sole);
    double x = hm_min(own.x, soles.x), y = hm_min(own.y, soles.y);
    trip->bounds = (hm_rect){x, y, hm_max(own.x + own.width, soles.x + soles.width) - x,
                             hm_max(own.y + own.height, soles.y + soles.height) - y};
}

static bool is_rising(const hm_trip *trip) {
    return hm_dot(trip->mover.velocity, trip->up) > hm_length(trip->mover.velocity) * 0x1p-20;
}

static void move_itself(hm_trip *trip, hm_vec2 move, bool was_on_floor) {
    if (was_on_floor && !is_rising(trip)) {
        double distance = hm_dot(move, trip->across), left = hm_walk(trip, distance);
        if (trip->mover.on_floor)
            return;
        move = distance != 0 ? hm_mul(move, left / distance) : move;
    }
    double left = hm_fly(trip, move);
    if (trip->mover.on_floor && left != 0)
        hm_fly(trip, hm_mul(trip->across, hm_walk(trip, left)));
}

/// A foothold that is too narrow for a floor may still be one that it cannot slide off. It would land there and lose
/// it by turns.
static void keep_standing(hm_trip *trip, hm_vec2 start, hm_vec2 normal) {
    if (trip->mover.on_floor || !trip->mover.on_wall || is_rising(trip) || hm_way_length(start, trip->at) > 0)
        return;
    hm_touch below = hm_probe(trip, start, hm_mul(trip->up, -4 * trip->gap));
    if (below.collider)
        hm_stand(trip, &below, normal), trip->at = start;
}

/// Returns whether the character is free.
static bool run_stages(hm_trip *trip, const hm_mover *before, double time_step) {
    bool was_on_floor = before->on_floor && hm_has_up(trip);
    bool is_crushed = time_step > 0 && !hm_carry(trip, was_on_floor ? before->floor.body : (hm_body){0});
    trip->mover.carried = hm_sub(trip->at, before->pose.position);
    if (is_crushed || !hm_escape(trip, was_on_floor))
        return false;
    if (was_on_floor && hm_is_one_way(trip, before->floor.body))
        hm_rise_onto(trip, before->floor.body);
    hm_vec2 start = trip->at, move = hm_mul(before->velocity, time_step);
    move_itself(trip, move, was_on_floor);
    if (!hm_settle(trip, start, move))
        return false;
    if (was_on_floor)
        keep_standing(trip, start, before->floor.normal);
    return true;
}

hm_status hm_mover_step(hm_mover *mover, const hm_world *world, double time_step, const hm_mover_def *def) {
    hm_mover_def defaults = hm_default_mover_def();
    def = def ? def : &defaults;
    if (!mover || !world || !is_length(time_step) || !is_valid_def(def) || !is_in_range(mover->pose.position) ||
        !is_in_range(mover->velocity) || !is_in_range(hm_mul(mover->velocity, time_step)))
        return HM_INVALID_ARGUMENT;
    hm_trip trip = {.world = world,
                    .shape = hm_place_pose(mover->shape, &(hm_pose){{0, 0}, mover->pose.angle, mover->pose.scale}),
                    .gap = hm_gap_at(mover->pose.position),
                    .at = mover->pose.position,
                    .mover = {.shape = mover->shape, .pose = mover->pose, .velocity = mover->velocity}};
    if (!hm_is_solid(&trip.shape))
        return HM_INVALID_ARGUMENT;
    trip.bounds = hm_collider_bounds(&trip.shape);
    apply_def(&trip, def);
    if (hm_has_up(&trip))
        find_foot(&trip);

    hm_mover *after = &trip.mover;
    if (!run_stages(&trip, mover, time_step))
        after->stuck = true, after->on_floor = false, after->velocity = hm_v2(0, 0);
    if (after->on_floor)
        after->velocity = hm_flatten(after->velocity, trip.up);
    else
        after->floor = (hm_surface){0};
    after->pose.position = trip.at;
    *mover = *after;
    return HM_OK;
}
