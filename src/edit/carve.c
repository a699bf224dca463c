// Carving, adding and resampling with colliders.
#include "base/error.h"
#include "edit/blit.h"
#include "edit/stroke.h"

#include <hitmask/derive.h>

#include <limits.h>

/// How deep, in px, a brush must reach into a texel. Well under HM_TOUCH_DEPTH, so that what is left only touches.
static const double CUT_DEPTH = HM_TOUCH_DEPTH / 8;

static bool is_valid(const hm_collider *collider) { return collider && collider->internal.shape.kind != HM_SHAPE_NONE; }

/// Whether a brush could lie unseen in the seam between two texels' margins.
static bool is_hairline(const hm_collider *brush) {
    hm_vec2 size = brush->internal.shape.size, density = hm_density(brush);
    return !hm_mask_of(brush) && hm_min(size.x / density.x, size.y / density.y) + 2 * hm_radius(brush) < HM_TOUCH_DEPTH;
}

/// A stroke that covers the texels that brush overlaps.
static hm_stroke aim_stroke(hm_mask *mask, const hm_collider *placed, const hm_collider *brush, bool solid) {
    hm_vec2 margin = hm_mul(hm_density(placed), CUT_DEPTH);
    margin = hm_v2(hm_min(margin.x, 0.125), hm_min(margin.y, 0.125));
    return (hm_stroke){.editor = hm_begin_edit(mask),
                       .solid = solid,
                       .limits = solid ? hm_whole_span(mask) : mask->bounds,
                       .before = is_hairline(brush) ? hm_neg(margin) : margin,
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
    hm_operation operation = stroke->solid ? HM_COMBINE_OR : HM_COMBINE_SUBTRACT;
    HM_DISPATCH(hm_combine_area)(&stroke->editor, area, brush, dx, dy, operation);
    return true;
}

/// brush_mask stands in for the brush's own, and is NULL for a rounded box.
static void paint(hm_stroke *stroke, const hm_collider *placed, const hm_collider *brush, const hm_mask *brush_mask) {
    if (!hm_is_solid(brush) || hm_span_is_empty(stroke->limits))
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

static hm_status apply_brush(hm_mask *mask, const hm_collider *placed, const hm_collider *brush, const hm_mask *protect,
                             bool solid, hm_change *change) {
    if (!mask || !is_valid(brush) || (placed && hm_mask_of(placed) != mask))
        return hm_refuse_edit(HM_INVALID_ARGUMENT, change);
    const hm_mask *brush_mask = hm_mask_of(brush);
    hm_mask *snapshot = NULL;
    if (brush_mask == mask) {
        brush_mask = snapshot = hm_snapshot(mask);
        if (!snapshot)
            return hm_refuse_edit(HM_OUT_OF_MEMORY, change);
    }
    hm_collider frame = placed ? *placed : hm_place(hm_shape_mask(mask, 0, 0), 0, 0, 0);
    hm_stroke stroke = aim_stroke(mask, &frame, brush, solid);
    stroke.protect = protect;
    paint(&stroke, &frame, brush, brush_mask);
    hm_mask_destroy(snapshot);
    return hm_end_edit(&stroke.editor, change);
}

hm_status hm_mask_carve(hm_mask *mask, const hm_collider *placed, const hm_collider *brush, const hm_mask *protect,
                        hm_change *change) {
    return apply_brush(mask, placed, brush, protect, false, change);
}

hm_status hm_mask_add(hm_mask *mask, const hm_collider *placed, const hm_collider *brush, const hm_mask *protect,
                      hm_change *change) {
    return apply_brush(mask, placed, brush, protect, true, change);
}
