// Carving, adding and resampling with colliders.
#include "base/error.h"
#include "edit/blit.h"
#include "edit/stroke.h"
#include "query/overlap.h"

#include <hitmask/derive.h>

#include <limits.h>

static bool is_valid(const hm_collider *collider) { return collider && collider->internal.shape.kind != HM_SHAPE_NONE; }

/// A stroke that covers the texels that brush overlaps.
static hm_stroke aim_stroke(hm_mask *mask, const hm_collider *placed, const hm_collider *brush, bool solid) {
    hm_vec2 margin = hm_mul(hm_density(placed), HM_CUT_DEPTH);
    margin = hm_v2(hm_min(margin.x, 0.125), hm_min(margin.y, 0.125));
    return (hm_stroke){.editor = hm_begin_edit(mask),
                       .solid = solid,
                       .limits = solid ? hm_whole_span(mask) : hm_live_bounds(mask),
                       .before = margin,
                       .after = margin,
                       .position = hm_collider_to_texel(placed, hm_position(brush)),
                       .pivot = brush->internal.shape.pivot,
                       .x_axis = hm_vector_to_texels(placed, hm_x_axis(brush)),
                       .y_axis = hm_vector_to_texels(placed, hm_y_axis(brush))};
}

/// Paints a mask that lies upright on whole texels a word at a time. False for any other.
static bool paint_aligned_mask(hm_stroke *stroke, const hm_mask *brush) {
    hm_vec2 corner = hm_sub(stroke->position, stroke->pivot);
    int dx = (int)hm_clamp(corner.x, -INT_MAX, INT_MAX), dy = (int)hm_clamp(corner.y, -INT_MAX, INT_MAX);
    if (stroke->protect || corner.x != dx || corner.y != dy || stroke->x_axis.x != 1 || stroke->x_axis.y != 0 ||
        stroke->y_axis.x != 0 || stroke->y_axis.y != 1)
        return false;
    hm_span area = hm_span_clip(brush->bounds, dx, dy, stroke->limits);
    hm_combine_mode mode = stroke->solid ? HM_COMBINE_OR : HM_COMBINE_SUBTRACT;
    HM_DISPATCH(hm_combine_area)(&stroke->editor, area, brush, dx, dy, mode);
    return true;
}

/// brush_mask stands in for the brush's own, and is NULL for a rounded box.
static void paint(hm_stroke *stroke, const hm_collider *placed, const hm_collider *brush, const hm_mask *brush_mask) {
    if (!(brush_mask ? brush_mask->count != 0 : hm_is_solid(brush)) || hm_span_is_empty(stroke->limits))
        return;
    if (brush_mask) {
        if (!paint_aligned_mask(stroke, brush_mask))
            HM_DISPATCH(hm_paint_mask)(stroke, brush_mask);
        return;
    }
    hm_vec2 right = hm_vector_to_texels(placed, hm_v2(hm_radius(brush), 0));
    hm_vec2 down = hm_vector_to_texels(placed, hm_v2(0, hm_radius(brush)));
    hm_vec2 half_size = hm_mul(brush->internal.shape.size, 0.5);
    HM_DISPATCH(hm_paint_rounded_box)(stroke, half_size, hm_v2(right.x, down.x), hm_v2(right.y, down.y));
}

static void paint_point(hm_stroke *stroke, const hm_collider *placed, hm_vec2 point) {
    hm_texel at = hm_texel_under(placed, point);
    hm_span texel = hm_span_clip((hm_span){0, 0, 1, 1}, at.x, at.y, stroke->limits);
    if (!hm_span_is_empty(texel) && !hm_mask_get(stroke->protect, at.x, at.y))
        hm_edit_word(&stroke->editor, at.x / HM_STRIP_WIDTH, at.y, (uint64_t)1 << at.x % HM_STRIP_WIDTH, stroke->solid);
}

/// Paints the texels that brush overlaps. Points and hairlines follow the queries' rules for seams.
static hm_editor paint_overlapped(hm_mask *mask, const hm_collider *placed, const hm_collider *brush,
                                  const hm_mask *brush_mask, const hm_mask *protect, bool solid) {
    bool is_point = hm_is_point(brush);
    hm_collider fitted = brush_mask || is_point ? *brush : hm_fit_to_mask(brush, placed, hm_v2(0, 0));
    hm_stroke stroke = aim_stroke(mask, placed, &fitted, solid);
    stroke.protect = protect;
    if (is_point)
        paint_point(&stroke, placed, hm_collider_to_world(brush, hm_v2(0, 0)));
    else
        paint(&stroke, placed, &fitted, brush_mask);
    return stroke.editor;
}

static hm_status apply_brush(hm_mask *mask, const hm_collider *placed, const hm_collider *brush, const hm_mask *protect,
                             bool solid, hm_change *change) {
    if (!mask || !is_valid(brush) || (placed && hm_mask_of(placed) != mask))
        return hm_refuse_edit(HM_INVALID_ARGUMENT, change);
    const hm_mask *brush_mask = hm_mask_of(brush);
    hm_mask *copy = NULL;
    if (brush_mask && (brush_mask == mask || brush_mask->batch.is_open)) {
        brush_mask = copy = hm_copy_for_edit(brush_mask);
        if (!copy)
            return hm_refuse_edit(HM_OUT_OF_MEMORY, change);
    }
    hm_collider frame = placed ? *placed : hm_place(hm_shape_mask(mask, 0, 0), 0, 0, 0);
    hm_editor editor = paint_overlapped(mask, &frame, brush, brush_mask, protect, solid);
    hm_mask_destroy(copy);
    return hm_end_edit(&editor, change);
}

hm_status hm_mask_carve(hm_mask *mask, const hm_collider *placed, const hm_collider *brush, const hm_mask *protect,
                        hm_change *change) {
    return apply_brush(mask, placed, brush, protect, false, change);
}

hm_status hm_mask_add(hm_mask *mask, const hm_collider *placed, const hm_collider *brush, const hm_mask *protect,
                      hm_change *change) {
    return apply_brush(mask, placed, brush, protect, true, change);
}

/// The whole px that a collider reaches into: at least one each way, for a point or a hairline.
static hm_status find_covered_px(const hm_collider *collider, hm_texel_rect *px, hm_error *error) {
    hm_rect bounds = hm_collider_bounds(collider);
    double left = floor(bounds.x + hm_min(bounds.width / 2, HM_CUT_DEPTH));
    double top = floor(bounds.y + hm_min(bounds.height / 2, HM_CUT_DEPTH));
    double width = hm_max(ceil(bounds.x + bounds.width - HM_CUT_DEPTH) - left, 1);
    double height = hm_max(ceil(bounds.y + bounds.height - HM_CUT_DEPTH) - top, 1);
    if (hm_max(fabs(left) + width, fabs(top) + height) > INT_MAX)
        return hm_fail(error, HM_OVER_LIMIT, "the collider reaches over 2^31 px from the origin");
    *px = hm_is_solid(collider) ? (hm_texel_rect){(int)left, (int)top, (int)width, (int)height} : (hm_texel_rect){0};
    return HM_OK;
}

static hm_editor paint_centers(hm_mask *mask, const hm_collider *placed, const hm_collider *brush) {
    hm_stroke stroke = aim_stroke(mask, placed, brush, true);
    stroke.before = hm_add(hm_v2(0.5, 0.5), HM_CENTER_NUDGE);
    stroke.after = hm_sub(hm_v2(0.5, 0.5), HM_CENTER_NUDGE);
    paint(&stroke, placed, brush, hm_mask_of(brush));
    return stroke.editor;
}

hm_mask *hm_mask_create_from_collider(const hm_collider *collider, hm_sampling sampling, const hm_mask_def *def,
                                      hm_texel *origin, hm_error *error) {
    if (!is_valid(collider) || (unsigned)sampling > HM_SAMPLE_CENTER) {
        hm_fail(error, HM_INVALID_ARGUMENT, "the %s is not valid", is_valid(collider) ? "sampling" : "collider");
        return NULL;
    }
    hm_texel_rect px = {0};
    hm_mask *mask =
        find_covered_px(collider, &px, error) == HM_OK ? hm_mask_allocate(px.width, px.height, def, error) : NULL;
    if (!mask)
        return NULL;
    hm_collider placed = hm_place(hm_shape_mask(mask, 0, 0), px.x, px.y, 0);
    hm_editor editor = sampling == HM_SAMPLE_ANY
                           ? paint_overlapped(mask, &placed, collider, hm_mask_of(collider), NULL, true)
                           : paint_centers(mask, &placed, collider);
    hm_end_edit(&editor, NULL);
    if (origin)
        *origin = (hm_texel){px.x, px.y};
    return mask;
}
