// What the tests of the layer buffer share, on the CPU and on GL.
#pragma once
#include "support/test.h"

#include <hitmask/buffer.h>

static inline hm_buffer *test_buffer(int columns, int rows, double cell_size, int layer_count, hm_sampling sampling) {
    hm_buffer_def def = hm_default_buffer_def();
    def.size = (hm_vec2){columns * cell_size, rows * cell_size};
    def.coarseness = 1 / cell_size, def.layer_count = layer_count, def.sampling = sampling;
    hm_buffer *buffer = hm_buffer_create(&def, NULL);
    assert_non_null(buffer);
    assert_int_equal(hm_buffer_column_count(buffer), columns);
    assert_int_equal(hm_buffer_row_count(buffer), rows);
    return buffer;
}

static inline void test_draw(hm_buffer *buffer, int layer, hm_collider collider) {
    assert_int_equal(hm_buffer_draw(buffer, layer, &collider), HM_OK);
}

static inline int test_set_cells(const hm_buffer *buffer, int layer) {
    int count = 0;
    for (int row = 0; row < hm_buffer_row_count(buffer); row++)
        for (int column = 0; column < hm_buffer_column_count(buffer); column++)
            count += hm_buffer_get(buffer, layer, column, row);
    return count;
}

/// In how many cells a layer of one buffer differs from a layer of another.
static inline int test_differing_cells(const hm_buffer *a, int a_layer, const hm_buffer *b, int b_layer) {
    int count = 0;
    for (int row = 0; row < hm_buffer_row_count(a); row++)
        for (int column = 0; column < hm_buffer_column_count(a); column++)
            count += hm_buffer_get(a, a_layer, column, row) != hm_buffer_get(b, b_layer, column, row);
    return count;
}

static inline hm_vec2 test_cell_center(const hm_buffer *buffer, int column, int row) {
    hm_vec2 origin = hm_buffer_origin(buffer);
    double side = hm_buffer_cell_size(buffer);
    return (hm_vec2){origin.x + (column + 0.5) * side, origin.y + (row + 0.5) * side};
}
