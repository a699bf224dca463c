#include "io/map/figures.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vec2.h"

#include <hitmask/outline.h>

/// The work is limited as that of tiles is. A point, and each row that an edge crosses, cost about as much as a word.
static const double MOST_WORK = 0x1p34, WORD_TEXELS = 64, FARTHEST_PX = 0x1p30;

/// An arc becomes chords that stay this near to it, in px, up to a radius of the largest mask's side.
static const double ARC_TOLERANCE = 0x1p-13;

static bool is_round(const hm_map_object *object) {
    return object->kind == HM_MAP_OBJECT_ELLIPSE || object->kind == HM_MAP_OBJECT_CAPSULE;
}

static bool has_area(const hm_map_object *object) {
    if (object->kind == HM_MAP_OBJECT_POLYGON)
        return object->point_count >= 3;
    return (object->kind == HM_MAP_OBJECT_RECTANGLE || is_round(object)) && object->point_count == 4 &&
           object->size.x != 0 && object->size.y != 0;
}

static hm_vec2 stretch(hm_vec2 v, hm_vec2 scale) { return hm_v2(v.x * scale.x, v.y * scale.y); }

static hm_vec2 apply(const hm_transform *matrix, hm_vec2 point) {
    return hm_along(hm_along(matrix->origin, matrix->x_axis, point.x), matrix->y_axis, point.y);
}

/// From an object's points to texels. The turn comes from the core, whose sine is the same on every machine.
static hm_transform place_figure(const hm_figures *figures, const hm_map_object *object) {
    hm_collider turned = hm_place(hm_shape_point(), 0, 0, object->pose.angle);
    hm_transform turn = hm_collider_transform(&turned);
    return (hm_transform){stretch(turn.x_axis, figures->scale), stretch(turn.y_axis, figures->scale),
                          hm_add(stretch(object->pose.position, figures->scale), figures->shift)};
}

/// An ellipse or a capsule: a box with four round corners, in coordinates that run from -1 to 1 across it.
typedef struct round_box {
    hm_transform matrix;
    hm_vec2 radii;
    int chord_count; ///< Of each corner.
} round_box;

static round_box round_box_of(const hm_map_object *object, const hm_transform *matrix) {
    hm_vec2 first = apply(matrix, object->points[0]);
    hm_vec2 x_axis = hm_mul(hm_sub(apply(matrix, object->points[1]), first), 0.5);
    hm_vec2 y_axis = hm_mul(hm_sub(apply(matrix, object->points[3]), first), 0.5);
    hm_vec2 size = hm_v2(fabs(object->size.x), fabs(object->size.y)), radii = {1, 1};
    if (object->kind == HM_MAP_OBJECT_CAPSULE)
        radii = hm_v2(hm_min(size.y / size.x, 1), hm_min(size.x / size.y, 1));
    double radius = hm_length(hm_v2(hm_length(x_axis) * radii.x, hm_length(y_axis) * radii.y));
    // Each of n chords spans at most 2 / n radians, so its sagitta is at most radius / (2 n^2).
    int chord_count = 1 + (int)hm_sqrt(hm_clamp(radius, 0, HM_MAX_MASK_SIDE) / (2 * ARC_TOLERANCE));
    return (round_box){{x_axis, y_axis, hm_add(first, hm_add(x_axis, y_axis))}, radii, chord_count};
}

static int count_outline(const hm_map_object *object, const hm_transform *matrix) {
    return is_round(object) ? 4 * (round_box_of(object, matrix).chord_count + 1) : object->point_count;
}

/// Steps along the tangent of the half angle, which needs no trigonometry.
static void trace_round_box(round_box box, hm_vec2 *points) {
    for (int i = 0; i <= box.chord_count; i++) {
        double t = (double)i / box.chord_count;
        hm_vec2 direction = hm_mul(hm_v2(1 - t * t, 2 * t), 1 / (1 + t * t)), corner = {1, 1};
        for (int quarter = 0; quarter < 4; quarter++, direction = hm_perp(direction), corner = hm_perp(corner))
            points[quarter * (box.chord_count + 1) + i] =
                apply(&box.matrix, hm_add(corner, stretch(hm_sub(direction, corner), box.radii)));
    }
}

/// The whole texels that a figure may have within area.
typedef struct footprint {
    hm_vec2 low, high;
    double crossings; ///< At least how often its edges cross a row of those.
} footprint;

static footprint find_footprint(const hm_map_object *object, const hm_transform *matrix, const hm_rect *area) {
    hm_vec2 least = area ? hm_v2(area->x, area->y) : hm_v2(-INFINITY, -INFINITY);
    hm_vec2 most = area ? hm_v2(area->x + area->width, area->y + area->height) : hm_v2(INFINITY, INFINITY);
    footprint print = {most, least, 0};
    double last_y = hm_clamp(apply(matrix, object->points[object->point_count - 1]).y, least.y, most.y);
    for (int i = 0; i < object->point_count; i++) {
        hm_vec2 point = apply(matrix, object->points[i]);
        point = hm_v2(hm_clamp(point.x, least.x, most.x), hm_clamp(point.y, least.y, most.y));
        print.low = hm_v2(hm_min(print.low.x, floor(point.x)), hm_min(print.low.y, floor(point.y)));
        print.high = hm_v2(hm_max(print.high.x, ceil(point.x)), hm_max(print.high.y, ceil(point.y)));
        print.crossings += fabs(point.y - last_y);
        last_y = point.y;
    }
    return print;
}

static bool is_empty(footprint print) { return print.low.x >= print.high.x || print.low.y >= print.high.y; }

static hm_status include_footprint(hm_texel_rect *span, footprint print, hm_error *error) {
    hm_vec2 low = print.low, high = print.high;
    if (span->width) {
        low = hm_v2(hm_min(low.x, span->x), hm_min(low.y, span->y));
        high = hm_v2(hm_max(high.x, span->x + span->width), hm_max(high.y, span->y + span->height));
    }
    hm_vec2 size = hm_sub(high, low);
    if (hm_max(size.x, size.y) > HM_MAX_MASK_SIDE || size.x * size.y > HM_MAX_MASK_TEXELS)
        return hm_fail(error, HM_OVER_LIMIT,
                       "the shapes span at least %.0f x %.0f px, past the limit of %d a side and 2^30 texels", size.x,
                       size.y, HM_MAX_MASK_SIDE);
    if (hm_max(fabs(low.x), fabs(low.y)) > FARTHEST_PX)
        return hm_fail(error, HM_OVER_LIMIT, "a shape lies over 2^30 px from the origin");
    *span = (hm_texel_rect){(int)low.x, (int)low.y, (int)size.x, (int)size.y};
    return HM_OK;
}

hm_status hm_measure_figures(const hm_figures *figures, const hm_rect *area, hm_figure_extent *extent,
                             hm_error *error) {
    for (int i = 0; i < figures->count && extent->work <= MOST_WORK; i++) {
        const hm_map_object *object = &figures->objects[i];
        if (!has_area(object))
            continue;
        hm_transform matrix = place_figure(figures, object);
        footprint print = find_footprint(object, &matrix, area);
        extent->work += WORD_TEXELS * object->point_count;
        if (!is_empty(print)) {
            if (include_footprint(&extent->span, print, error) != HM_OK)
                return HM_OVER_LIMIT;
            hm_vec2 size = hm_sub(print.high, print.low);
            extent->work += size.x * size.y + WORD_TEXELS * (count_outline(object, &matrix) + print.crossings);
        }
    }
    if (extent->work > MOST_WORK)
        return hm_fail(error, HM_OVER_LIMIT, "the shapes pile up past the limit of 2^34 texels in all");
    return HM_OK;
}

static hm_status draw_figure(const hm_map_object *object, const hm_transform *matrix, hm_mask *mask,
                             const hm_allocator *allocator) {
    int count = count_outline(object, matrix);
    hm_vec2 *points = hm_allocate(allocator, count * sizeof *points, _Alignof(hm_vec2));
    if (!points)
        return HM_OUT_OF_MEMORY;
    if (is_round(object))
        trace_round_box(round_box_of(object, matrix), points);
    else
        for (int i = 0; i < count; i++)
            points[i] = apply(matrix, object->points[i]);
    hm_polygon loop = {points, count, -1};
    hm_status status = hm_mask_combine_polygons(mask, &loop, 1, HM_SAMPLE_CENTER, HM_COMBINE_OR, NULL, NULL);
    hm_release(allocator, points, count * sizeof *points);
    return status;
}

hm_status hm_draw_figures(const hm_figures *figures, hm_mask *mask, hm_texel corner, const hm_allocator *allocator,
                          hm_error *error) {
    hm_rect area = {0, 0, hm_mask_width(mask), hm_mask_height(mask)};
    hm_status status = hm_mask_begin_edits(mask);
    for (int i = 0; status == HM_OK && i < figures->count; i++) {
        const hm_map_object *object = &figures->objects[i];
        if (!has_area(object))
            continue;
        hm_transform matrix = place_figure(figures, object);
        matrix.origin = hm_sub(matrix.origin, hm_v2(corner.x, corner.y));
        if (!is_empty(find_footprint(object, &matrix, &area)))
            status = draw_figure(object, &matrix, mask, allocator);
    }
    hm_mask_end_edits(mask);
    if (status == HM_OUT_OF_MEMORY)
        return hm_fail(error, status, "out of memory");
    return status == HM_OK ? HM_OK : hm_fail(error, HM_OVER_LIMIT, "a shape reaches over 2^30 px from the origin");
}
