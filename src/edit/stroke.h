// Painting a collider into a mask: which texels it covers, row by row.
#pragma once
#include "edit/editor.h"
#include "query/collider.h"
#include "simd/dispatch.h"

#include <hitmask/query.h>

/// How deep, in px, a brush must reach into a texel. Well under HM_TOUCH_DEPTH, so that what is left only touches.
static const double HM_CUT_DEPTH = HM_TOUCH_DEPTH / 8;

/// What moves a texel's center off an edge: to the right, and by far less, down. Both are far above rounding.
static const hm_vec2 HM_CENTER_NUDGE = {0x1p-20, 0x1p-30};

/// A brush as the target sees it. Every point and vector is in the target's texels.
typedef struct hm_stroke {
    hm_editor editor;
    const hm_mask *protect; ///< May be NULL.
    bool solid;             ///< What the covered texels become.
    hm_span limits;         ///< No texel outside is looked at. It is not empty.
    /// A texel is covered if the brush meets what is left of it with these margins taken off: before on its left
    /// and top, after on its right and bottom.
    hm_vec2 before, after;
    hm_vec2 position, pivot; ///< The brush's texel at pivot lies at position.
    hm_vec2 x_axis, y_axis;  ///< One texel of the brush.
} hm_stroke;

/// Paints a box about the brush's texel (0, 0), grown by a world circle. The circle's point in the unit direction d
/// is (dot(x_reach, d), dot(y_reach, d)): an ellipse, if the target is stretched.
HM_DECLARE_KERNEL(void, hm_paint_rounded_box, (hm_stroke * stroke, hm_vec2 half_size, hm_vec2 x_reach, hm_vec2 y_reach))

/// Paints a mask that has something solid, and is not the target.
HM_DECLARE_KERNEL(void, hm_paint_mask, (hm_stroke * stroke, const hm_mask *brush))
