#include "io/map/projection.h"

#include "base/bits.h"
#include "base/vec2.h"
#include "io/map/map.h"

static int floor_to_cell(double cells) {
    return (int)hm_clamp(floor(cells), -2.0 * HM_MAX_MAP_PX, 2.0 * HM_MAX_MAP_PX);
}

static double isometric_origin(const hm_map *map) { return floor((double)map->row_count * map->cell_width / 2); }

/// Lines of hexagons, as if they were rows: a map that staggers its columns is the same, transposed. A staggered
/// map's diamonds are hexagons with sides of 0. As in Tiled, a cell loses a px where a half would not be whole.
typedef struct honeycomb {
    int half_width;
    int tip;   ///< How far a cell's point reaches into the next line.
    int pitch; ///< From one line to the next.
    bool shifts_even;
} honeycomb;

static honeycomb honeycomb_of(const hm_map *map) {
    int along = map->staggers_columns ? map->cell_height : map->cell_width;
    int across = map->staggers_columns ? map->cell_width : map->cell_height;
    int tip = (across - map->hex_side) / 2;
    return (honeycomb){hm_max_int(along / 2, 1), tip, hm_max_int(tip + map->hex_side, 1), map->staggers_even};
}

static double line_start(honeycomb comb, int line) { return (line % 2 == 0) == comb.shifts_even ? comb.half_width : 0; }

static hm_rect hexagon_box(honeycomb comb, int index, int line) {
    return (hm_rect){line_start(comb, line) + 2.0 * comb.half_width * index, (double)line * comb.pitch,
                     2 * comb.half_width, comb.pitch + comb.tip};
}

static int index_in_line(honeycomb comb, int line, double x) {
    return floor_to_cell((x - line_start(comb, line)) / (2 * comb.half_width));
}

static hm_texel hexagon_under(honeycomb comb, hm_vec2 point) {
    int line = floor_to_cell(point.y / comb.pitch);
    hm_rect box = hexagon_box(comb, index_in_line(comb, line, point.x), line);
    bool is_above_tip = (point.y - box.y) * comb.half_width < fabs(point.x - box.x - comb.half_width) * comb.tip;
    line -= is_above_tip;
    return (hm_texel){index_in_line(comb, line, point.x), line};
}

hm_rect hm_cell_box(hm_projection projection, int column, int row) {
    const hm_map *map = projection.map;
    double width = projection.cell_width, height = projection.cell_height;
    if (map->orientation == HM_MAP_ORTHOGONAL)
        return (hm_rect){column * width, row * height, width, height};
    if (map->orientation == HM_MAP_ISOMETRIC)
        return (hm_rect){isometric_origin(map) + floor(((double)column - row) * width / 2) - floor(width / 2),
                         ceil(((double)column + row) * height / 2), width, height};
    if (!map->staggers_columns)
        return hexagon_box(honeycomb_of(map), column, row);
    int index = row, line = column;
    hm_rect box = hexagon_box(honeycomb_of(map), index, line);
    return (hm_rect){box.y, box.x, box.height, box.width};
}

hm_texel hm_cell_under(hm_projection projection, hm_vec2 point) {
    const hm_map *map = projection.map;
    double down = point.y / projection.cell_height;
    if (map->orientation == HM_MAP_ORTHOGONAL)
        return (hm_texel){floor_to_cell(point.x / projection.cell_width), floor_to_cell(down)};
    if (map->orientation == HM_MAP_ISOMETRIC) {
        double right = (point.x - isometric_origin(map)) / projection.cell_width;
        return (hm_texel){floor_to_cell(down + right), floor_to_cell(down - right)};
    }
    if (!map->staggers_columns)
        return hexagon_under(honeycomb_of(map), point);
    hm_texel cell = hexagon_under(honeycomb_of(map), hm_v2(point.y, point.x));
    return (hm_texel){cell.y, cell.x};
}

hm_cell_range hm_cells_near(hm_projection projection, hm_vec2 point, double reach) {
    // Only a rectangle fills its box. Any other cell's box lies within a cell's size of every point of the cell.
    int slack = projection.map->orientation != HM_MAP_ORTHOGONAL;
    hm_vec2 half = hm_v2(reach + slack * (projection.cell_width + 1), reach + slack * (projection.cell_height + 1));
    hm_cell_range range = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int corner = 0; corner < 4; corner++) {
        hm_vec2 step = hm_v2(corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y);
        hm_texel cell = hm_cell_under(projection, hm_add(point, step));
        range = (hm_cell_range){hm_min_int(range.left, cell.x - slack), hm_min_int(range.top, cell.y - slack),
                                hm_max_int(range.right, cell.x + slack), hm_max_int(range.bottom, cell.y + slack)};
    }
    return range;
}

hm_vec2 hm_project_vector(const hm_map *map, hm_vec2 vector) {
    if (map->orientation != HM_MAP_ISOMETRIC)
        return vector;
    return hm_v2((vector.x - vector.y) * map->cell_width / (2 * map->cell_height), (vector.x + vector.y) / 2);
}

hm_vec2 hm_project_point(const hm_map *map, hm_vec2 point) {
    hm_vec2 origin = hm_v2(map->orientation == HM_MAP_ISOMETRIC ? isometric_origin(map) : 0, 0);
    return hm_add(origin, hm_project_vector(map, point));
}
