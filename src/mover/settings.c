#include "mover/settings.h"

#include "base/angle.h"
#include "mover/context.h"
#include "mover/upright.h"

/// In px. Positions and moves stay where floats can hold them, and a def's lengths where they mean something.
static const double MAX_COORDINATE = 0x1p56, MAX_LENGTH = 0x1p24;

/// In px: the thinnest texel that queries are exact for.
static const double LEAST_ROUGHNESS = 1.0 / 16;

/// The greatest rise of a floor for each px across, at about 86 degrees.
static const double MAX_STEEPNESS = 16;

/// In px. The greatest is the gap at 2^24, where the promise of accuracy ends.
static const double LEAST_GAP = 1.0 / 64, GREATEST_GAP = 4;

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

bool hm_is_valid_mover_def(const hm_mover_def *def) {
    return hm_is_finite(def->up) && def->max_slope >= 0 && def->max_slope < HM_PI / 2 && is_length(def->step_height) &&
           is_length(def->snap_distance) && is_length(def->roughness) && is_length(def->max_push);
}

bool hm_is_valid_move(hm_vec2 velocity, double time_step) {
    return is_length(time_step) && is_in_range(velocity) && is_in_range(hm_mul(velocity, time_step));
}

hm_filter hm_mover_filter(const hm_mover_def *def) {
    hm_filter filter = def->filter;
    if (def->up.x == 0 && def->up.y == 0)
        filter.layers &= ~def->one_way_layers;
    return filter;
}

static void apply_def(hm_mover_settings *settings, const hm_mover_def *def) {
    double size = hm_max(fabs(def->up.x), fabs(def->up.y));
    bool is_unit_or_zero = size == 0 || (size == 1 && (def->up.x == 0 || def->up.y == 0));
    settings->up = is_unit_or_zero ? def->up : hm_normalize(hm_v2(def->up.x / size, def->up.y / size));
    settings->across = hm_perp(settings->up);
    settings->one_way_layers = size > 0 ? def->one_way_layers : 0;
    hm_vec2 slope = hm_rotation(def->max_slope);
    settings->steepest = hm_min(slope.y / slope.x, MAX_STEEPNESS);
    settings->flattest = hm_max(slope.x, 1 / MAX_STEEPNESS) - 0x1p-20;
    settings->roughness = hm_clamp(def->roughness, LEAST_ROUGHNESS, MAX_LENGTH);
    settings->riser = hm_max(ceil(settings->steepest - HM_LEAST_TILT), 1) * settings->roughness;
    settings->step_height = hm_clamp(def->step_height, settings->riser, MAX_LENGTH);
    settings->snap_distance = def->snap_distance > 0 ? hm_clamp(def->snap_distance, settings->riser, MAX_LENGTH) : 0;
    settings->corner_correction = 0;
    settings->max_push = hm_min(def->max_push, MAX_LENGTH);
}

/// Only a turned mask has to be searched for its bounds.
HM_INLINE hm_rect bounds_of(const hm_collider *c) {
    if (hm_mask_of(c) && !hm_has_upright_axes(c))
        return hm_collider_bounds(c);
    return hm_rect_of_aabb(hm_grown_aabb(hm_core_aabb(c, hm_position(c)), hm_radius(c)));
}

static hm_vec2 across_and_down(const hm_mover_settings *settings, hm_vec2 v) {
    return hm_v2(hm_dot(v, settings->across), -hm_dot(v, settings->up));
}

/// Finds the bottom edge of the shape's bounds, as gravity sees them.
static void find_foot(hm_mover_settings *settings) {
    hm_rect bounds = settings->bounds;
    if (settings->up.y != -1) {
        hm_transform upright = {across_and_down(settings, hm_x_axis(&settings->shape)),
                                across_and_down(settings, hm_y_axis(&settings->shape)),
                                {0, 0}};
        hm_collider shape = hm_place_transform(settings->shape.internal.shape, &upright);
        bounds = bounds_of(&shape);
    }
    hm_vec2 foot = hm_v2(bounds.x + bounds.width / 2, bounds.y + bounds.height);
    settings->foot = hm_along(hm_mul(settings->across, foot.x), settings->up, -foot.y);
    if (!settings->one_way_layers)
        return;
    hm_shape edge = hm_shape_box(bounds.width, bounds.width > 0 ? LEAST_ROUGHNESS : 0);
    edge.pivot = hm_v2(-foot.x, edge.size.y / 2 - foot.y);
    settings->foot_shape = hm_place_transform(edge, &(hm_transform){settings->across, hm_neg(settings->up), {0, 0}});
    // Under a slanted up, the edge's ends stick out of the shape's upright bounds.
    hm_rect own = settings->bounds, edges = bounds_of(&settings->foot_shape);
    double x = hm_min(own.x, edges.x), y = hm_min(own.y, edges.y);
    settings->bounds = (hm_rect){x, y, hm_max(own.x + own.width, edges.x + edges.width) - x,
                                 hm_max(own.y + own.height, edges.y + edges.height) - y};
}

bool hm_make_mover_settings(hm_mover_settings *settings, const hm_collider *shape, hm_vec2 position,
                            const hm_mover_def *def) {
    if (!hm_is_solid(shape) || !is_in_range(position))
        return false;
    settings->shape = *shape, settings->bounds = bounds_of(shape);
    settings->gap = hm_clamp(2 * hm_float_step(hm_max(fabs(position.x), fabs(position.y))), LEAST_GAP, GREATEST_GAP);
    apply_def(settings, def);
    settings->foot =
        hm_v2(settings->bounds.x + settings->bounds.width / 2, settings->bounds.y + settings->bounds.height / 2);
    if (settings->up.x != 0 || settings->up.y != 0)
        find_foot(settings);
    return true;
}
