// Scanning an area for one layer meeting others.
#include "buffer/scan.h"

#include "query/collider.h"

/// An area that reaches less far than this into a cell, in px, only touches it. Drawing asks for more, so the bounds
/// of a collider always take in its cells.
static const double AREA_MARGIN = HM_TOUCH_DEPTH / 8;

/// The cells of one axis that start to start + length overlaps, of count in all.
static void cells_along(const hm_buffer *buffer, double start, double length, int count, int *first, int *end) {
    if (length > 2 * AREA_MARGIN) {
        *first = hm_floor_within((start + AREA_MARGIN) * buffer->coarseness, count);
        *end = hm_ceiling_within((start + length - AREA_MARGIN) * buffer->coarseness, count);
    } else {
        double cell = start / buffer->cell_size;
        *first = hm_floor_within(cell, count);
        *end = hm_min_int(*first + (cell >= 0), count);
    }
}

static bool is_valid(const hm_buffer *buffer, const hm_scan *scan) {
    if (!buffer || !scan || !scan->against || scan->step < 0 || !hm_has_layer(buffer, scan->layer))
        return false;
    hm_vec2 size = {scan->area.width, scan->area.height};
    return size.x >= 0 && size.y >= 0 && hm_is_finite(size) &&
           hm_is_finite(hm_sub(hm_v2(scan->area.x, scan->area.y), buffer->origin));
}

bool hm_buffer_scan(const hm_buffer *buffer, const hm_scan *scan, hm_scan_hit *hit) {
    if (!is_valid(buffer, scan))
        return false;
    hm_span cells;
    cells_along(buffer, scan->area.x - buffer->origin.x, scan->area.width, buffer->columns, &cells.left, &cells.right);
    cells_along(buffer, scan->area.y - buffer->origin.y, scan->area.height, buffer->rows, &cells.top, &cells.bottom);
    if (hm_span_is_empty(cells))
        return false;
    for (int i = 0; i < scan->against_count; i++) {
        int other = scan->against[i];
        hm_texel cell;
        if (hm_has_layer(buffer, other) &&
            HM_DISPATCH(hm_find_shared_cell)(buffer, scan->layer, other, &cells, hm_max_int(scan->step, 1), &cell)) {
            if (hit)
                *hit = (hm_scan_hit){other, hm_cell_center(buffer, cell.x, cell.y)};
            return true;
        }
    }
    return false;
}
