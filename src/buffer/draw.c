// Choosing how to draw a collider, and cutting a mask down to what falls in the buffer.
#include "buffer/draw.h"

#include "query/pair.h"

/// A mask of up to this many texels a side is not worth cutting down.
enum { SMALL_SIDE = 128 };

void hm_settle_cell(const hm_drawing *drawing, int column, int row) {
    const hm_buffer *buffer = drawing->buffer;
    if (hm_cell_is_set(buffer, drawing->layer, column, row))
        return;
    hm_vec2 center = hm_cell_center(buffer, column, row);
    bool is_covered;
    if (buffer->sampling == HM_SAMPLE_CENTER) {
        is_covered = hm_contains_point(drawing->collider, center);
    } else {
        hm_collider cell = hm_place(hm_shape_box(buffer->cell_size, buffer->cell_size), center.x, center.y, 0);
        is_covered = hm_overlap(drawing->collider, &cell);
    }
    *hm_plane_word(buffer, drawing->layer, column, row) |= (uint32_t)is_covered << (column & 31);
}

static void draw_point(const hm_drawing *drawing) {
    const hm_buffer *buffer = drawing->buffer;
    hm_vec2 point = hm_add(drawing->position, hm_outer_box(drawing->collider).center);
    double column = point.x / buffer->cell_size, row = point.y / buffer->cell_size;
    if (buffer->sampling == HM_SAMPLE_ANY && column >= 0 && column < buffer->columns && row >= 0 && row < buffer->rows)
        *hm_plane_word(buffer, drawing->layer, (int)column, (int)row) |= 1u << ((int)column & 31);
}

/// The texels within the mask's bounds that may lie under cells.
static hm_span texels_under(const hm_drawing *drawing, hm_span cells) {
    const hm_collider *collider = drawing->collider;
    double half_cell = drawing->buffer->cell_size / 2;
    hm_vec2 middle = hm_mul(hm_v2(cells.left + cells.right, cells.top + cells.bottom), half_cell);
    hm_parallelogram box = {hm_vector_to_texels(collider, hm_sub(middle, drawing->position)),
                            hm_vector_to_texels(collider, hm_v2((cells.right - cells.left) * half_cell, 0)),
                            hm_vector_to_texels(collider, hm_v2(0, (cells.bottom - cells.top) * half_cell))};
    hm_vec2 center = hm_add(box.center, collider->internal.shape.pivot), half = hm_half_extent(box);
    hm_span all = hm_mask_of(collider)->bounds;
    return (hm_span){hm_max_int(hm_floor_within(center.x - half.x, all.right), all.left),
                     hm_max_int(hm_floor_within(center.y - half.y, all.bottom), all.top),
                     hm_ceiling_within(center.x + half.x, all.right), hm_ceiling_within(center.y + half.y, all.bottom)};
}

static void draw_mask(const hm_drawing *drawing) {
    const hm_span *bounds = &hm_mask_of(drawing->collider)->bounds;
    bool is_upright = hm_can_draw_upright(drawing);
    if (!is_upright && bounds->right - bounds->left <= SMALL_SIDE && bounds->bottom - bounds->top <= SMALL_SIDE) {
        HM_DISPATCH(hm_draw_runs)(drawing, bounds);
        return;
    }
    hm_parallelogram box = hm_outer_box(drawing->collider);
    hm_span cells = hm_cells_around(drawing->buffer, hm_add(drawing->position, box.center), hm_half_extent(box));
    if (hm_span_is_empty(cells))
        return;
    if (is_upright) {
        hm_draw_upright(drawing, cells);
        return;
    }
    hm_span texels = texels_under(drawing, cells);
    if (!hm_span_is_empty(texels))
        HM_DISPATCH(hm_draw_runs)(drawing, &texels);
}

hm_status hm_buffer_draw(hm_buffer *buffer, int layer, const hm_collider *collider) {
    if (!buffer || !collider || !hm_has_layer(buffer, layer) || !hm_is_finite(buffer->origin))
        return HM_INVALID_ARGUMENT;
    if (!hm_is_solid(collider))
        return HM_OK;
    hm_drawing drawing = {buffer, layer, collider, hm_sub(hm_position(collider), buffer->origin)};
    if (hm_mask_of(collider))
        draw_mask(&drawing);
    else if (hm_is_point(collider))
        draw_point(&drawing);
    else
        hm_draw_convex(&drawing, hm_outer_box(collider), hm_radius(collider));
    return HM_OK;
}
