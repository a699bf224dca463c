// Where a map's cells lie, in each orientation. Positions are in px, before a layer's offset.
#pragma once
#include <hitmask/io_map.h>

/// A map's orientation, with the size of one layer's cells.
typedef struct hm_projection {
    const hm_map *map;
    int cell_width, cell_height;
} hm_projection;

/// The box around a cell, in whole px.
hm_rect hm_cell_box(hm_projection projection, int column, int row);

/// The column and row of the rectangle, diamond or hexagon that holds a point.
hm_texel hm_cell_under(hm_projection projection, hm_vec2 point);

/// Columns and rows, both ends included.
typedef struct hm_cell_range {
    int left, top, right, bottom;
} hm_cell_range;

/// Holds every cell whose box comes within reach of a point on both axes.
hm_cell_range hm_cells_near(hm_projection projection, hm_vec2 point, double reach);

/// Objects are stored in px, but on an isometric map along its two slanted axes, with cell_height to a cell.
hm_vec2 hm_project_vector(const hm_map *map, hm_vec2 vector);
hm_vec2 hm_project_point(const hm_map *map, hm_vec2 point);
