// Scan conversion of polygons. Centers are filled by the edge flag algorithm, which sorts nothing: each edge toggles
// one bit in every row that it crosses, and a prefix XOR along the row turns those into even-odd spans.
#include "base/error.h"
#include "edit/stroke.h"

#include <hitmask/outline.h>

/// Up to here, a double resolves HM_CENTER_NUDGE.x, and every px is an int.
static const double POLYGON_REACH = 0x1p30;

/// Checks the loops, and finds the whole px that they span.
static hm_status find_polygon_span(const hm_polygon *loops, int count, hm_sampling sampling, hm_span *span,
                                   hm_error *error) {
    if (count < 0 || (count && !loops) || (unsigned)sampling > HM_SAMPLE_CENTER)
        return hm_fail(error, HM_INVALID_ARGUMENT, "the loops or the sampling are not valid");
    hm_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        if (loops[i].count < 3 || !loops[i].points)
            return hm_fail(error, HM_INVALID_ARGUMENT, "loop %d has fewer than 3 points", i);
        for (int j = 0; j < loops[i].count; j++) {
            hm_vec2 point = loops[i].points[j];
            if (!isfinite(point.x) || !isfinite(point.y))
                return hm_fail(error, HM_INVALID_ARGUMENT, "point %d of loop %d is not finite", j, i);
            if (hm_max(fabs(point.x), fabs(point.y)) >= POLYGON_REACH - 1)
                return hm_fail(error, HM_OVER_LIMIT, "point %d of loop %d is over 2^30 px from the origin", j, i);
            low = hm_v2(hm_min(low.x, point.x), hm_min(low.y, point.y));
            high = hm_v2(hm_max(high.x, point.x), hm_max(high.y, point.y));
        }
    }
    *span =
        count ? (hm_span){(int)floor(low.x), (int)floor(low.y), (int)ceil(high.x), (int)ceil(high.y)} : (hm_span){0};
    return HM_OK;
}

/// The first texel from low up to high whose center, nudged, is not before a coordinate.
static int first_center_from(double coordinate, double nudge, int low, int high) {
    return (int)hm_clamp(ceil(coordinate - 0.5 - nudge), low, high);
}

/// Works from the upper end, so that an edge that two loops share cancels exactly.
static void flag_edge(hm_mask *mask, hm_span area, hm_vec2 a, hm_vec2 b) {
    hm_vec2 upper = a.y < b.y ? a : b, along = hm_sub(a.y < b.y ? b : a, upper);
    // The nudge only has to outweigh rounding. More would put a center near the edge on the wrong side.
    double nudge = hm_min((1 + (hm_rough_length(a) + hm_rough_length(b))) * 0x1p-40, HM_CENTER_NUDGE.x);
    int end = first_center_from(hm_max(a.y, b.y), HM_CENTER_NUDGE.y, area.top, area.bottom);
    for (int y = first_center_from(upper.y, HM_CENTER_NUDGE.y, area.top, area.bottom); y < end; y++) {
        double crossing = upper.x + along.x * hm_clamp((y + 0.5 - upper.y) / along.y, 0, 1);
        int x = first_center_from(crossing, nudge, area.left, area.right) - area.left;
        if (x < mask->width)
            hm_stored_strip(mask, x / HM_STRIP_WIDTH)[y - area.top] ^= (uint64_t)1 << x % HM_STRIP_WIDTH;
    }
}

static void fill_between_flags(hm_editor *editor) {
    hm_mask *mask = editor->mask;
    int strips = hm_mask_strip_count(mask);
    for (int strip = 0; strip < strips; strip++) {
        uint64_t *words = hm_stored_strip(mask, strip), columns = hm_strip_columns(strip, 0, mask->width);
        for (int y = 0; y < mask->height; y++) {
            uint64_t inside = words[y];
            for (int shift = 1; shift < HM_STRIP_WIDTH; shift *= 2)
                inside ^= inside << shift;
            if (strip + 1 < strips)
                hm_stored_strip(mask, strip + 1)[y] ^= inside >> (HM_STRIP_WIDTH - 1);
            words[y] = 0;
            hm_edit_word(editor, strip, y, inside & columns, true);
        }
    }
}

/// Paints the texels that an edge passes through, as a box of no height.
static void stroke_edge(hm_stroke *stroke, hm_span area, hm_vec2 a, hm_vec2 b) {
    double length = hm_length(hm_sub(b, a));
    if (length < HM_CENTER_NUDGE.y)
        return;
    stroke->position = hm_sub(hm_mul(hm_add(a, b), 0.5), hm_v2(area.left, area.top));
    stroke->x_axis = hm_mul(hm_sub(b, a), 1 / length);
    stroke->y_axis = hm_perp(stroke->x_axis);
    HM_DISPATCH(hm_paint_rounded_box)(stroke, hm_v2(length / 2, 0), hm_v2(0, 0), hm_v2(0, 0));
}

/// Draws the px of area into an empty mask of that size, and leaves the edit open. A texel that the polygons overlap
/// has its center in them, or else an edge through it.
static hm_editor draw_polygons(hm_mask *mask, hm_span area, const hm_polygon *loops, int count, hm_sampling sampling) {
    hm_vec2 margin = {HM_CUT_DEPTH, HM_CUT_DEPTH};
    hm_stroke stroke = {hm_begin_edit(mask), .solid = true, .limits = hm_whole_span(mask), margin, margin};
    if (hm_span_is_empty(area))
        return stroke.editor;
    for (const hm_polygon *loop = loops; loop < loops + count; loop++)
        for (int i = 0, before = loop->count - 1; i < loop->count; before = i++)
            flag_edge(mask, area, loop->points[before], loop->points[i]);
    fill_between_flags(&stroke.editor);
    for (const hm_polygon *loop = loops; sampling == HM_SAMPLE_ANY && loop < loops + count; loop++)
        for (int i = 0, before = loop->count - 1; i < loop->count; before = i++)
            stroke_edge(&stroke, area, loop->points[before], loop->points[i]);
    return stroke.editor;
}

hm_mask *hm_mask_create_from_polygons(const hm_polygon *loops, int count, hm_sampling sampling, const hm_mask_def *def,
                                      hm_texel *origin, hm_error *error) {
    hm_span span = {0};
    if (find_polygon_span(loops, count, sampling, &span, error) != HM_OK)
        return NULL;
    hm_mask *mask = hm_mask_allocate(span.right - span.left, span.bottom - span.top, def, error);
    if (!mask)
        return NULL;
    hm_editor editor = draw_polygons(mask, span, loops, count, sampling);
    hm_end_edit(&editor, NULL);
    if (origin)
        *origin = (hm_texel){span.left, span.top};
    return mask;
}

/// Combines what was drawn over area. drawn starts on area's top row, at the left edge of area's first strip.
static void combine_drawn(hm_editor *editor, hm_span area, const hm_mask *drawn, hm_combine_mode mode,
                          const hm_mask *protect) {
    hm_span reach = mode == HM_COMBINE_AND ? hm_live_bounds(editor->mask) : area;
    if (hm_span_is_empty(reach))
        return;
    int first_strip = area.left / HM_STRIP_WIDTH;
    for (int strip = reach.left / HM_STRIP_WIDTH; strip * HM_STRIP_WIDTH < reach.right; strip++) {
        for (int y = reach.top; y < reach.bottom; y++) {
            uint64_t old = hm_stored_strip(editor->mask, strip)[y];
            uint64_t bits = hm_word_or_empty(drawn, strip - first_strip, y - area.top);
            uint64_t open = hm_strip_columns(strip, reach.left, reach.right) & ~hm_word_or_empty(protect, strip, y);
            const uint64_t results[] = {[HM_COMBINE_OR] = old | bits,
                                        [HM_COMBINE_AND] = old & bits,
                                        [HM_COMBINE_XOR] = old ^ bits,
                                        [HM_COMBINE_SUBTRACT] = old & ~bits,
                                        [HM_COMBINE_REPLACE] = bits};
            hm_edit_word(editor, strip, y, open & results[mode], true);
            hm_edit_word(editor, strip, y, open & ~results[mode], false);
        }
    }
}

hm_status hm_mask_combine_polygons(hm_mask *mask, const hm_polygon *loops, int count, hm_sampling sampling,
                                   hm_combine_mode mode, const hm_mask *protect, hm_change *change) {
    hm_span span = {0};
    hm_status status = !mask || (unsigned)mode > HM_COMBINE_REPLACE
                           ? HM_INVALID_ARGUMENT
                           : find_polygon_span(loops, count, sampling, &span, NULL);
    if (status != HM_OK)
        return hm_refuse_edit(status, change);
    hm_span area = hm_span_clip(span, 0, 0, hm_whole_span(mask)), aligned = area;
    aligned.left -= area.left % HM_STRIP_WIDTH;
    hm_mask *drawn = NULL;
    if (!hm_span_is_empty(area)) {
        hm_mask_def def = {.allocator = mask->allocator, .max_bytes = mask->bytes};
        drawn = hm_mask_allocate(aligned.right - aligned.left, aligned.bottom - aligned.top, &def, NULL);
        if (!drawn)
            return hm_refuse_edit(HM_OUT_OF_MEMORY, change);
        draw_polygons(drawn, aligned, loops, count, sampling); // Only its words are read, so it is never indexed.
    }
    hm_editor editor = hm_begin_edit(mask);
    combine_drawn(&editor, area, drawn, mode, protect);
    hm_mask_destroy(drawn);
    return hm_end_edit(&editor, change);
}
