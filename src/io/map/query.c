// Questions to a loaded map: its cells, and the masks of its layers.
#include "io/map/map.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vec2.h"
#include "io/map/figures.h"
#include "io/map/projection.h"
#include "io/map/properties.h"
#include "io/message.h"
#include "io/text.h"

#include <hitmask/edit.h>

#include <limits.h>

static const hm_owned_map *owner_of(const hm_map *map) { return (const hm_owned_map *)map; }
static bool has_layer(const hm_map *map, int layer) { return map && layer >= 0 && layer < map->all_layer_count; }

int hm_map_find_layer(const hm_map *map, const char *name) {
    for (int i = 0; map && name && i < map->all_layer_count; i++)
        if (hm_text_is(map->all_layers[i]->name, name))
            return i;
    return -1;
}

/// The index of the first cell that does not come before (column, row).
static int find_cell(const hm_map_layer *layer, int column, int row) {
    int low = 0, high = layer->cell_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        const hm_map_cell *cell = &layer->cells[middle];
        if (cell->row < row || (cell->row == row && cell->column < column))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

hm_map_cell hm_map_get_cell(const hm_map *map, int layer, int column, int row) {
    if (has_layer(map, layer)) {
        const hm_map_layer *cells = map->all_layers[layer];
        int i = column < INT_MAX ? find_cell(cells, column + 1, row) - 1 : -1;
        if (i >= 0 && cells->cells[i].column == column && cells->cells[i].row == row)
            return cells->cells[i];
    }
    return (hm_map_cell){column, row, HM_NO_TILE, HM_FLIP_NONE};
}

static hm_vec2 swap_if_diagonal(hm_vec2 v, hm_flip flip) { return flip & HM_FLIP_DIAGONAL ? hm_v2(v.y, v.x) : v; }

static hm_projection projection_of(const hm_map *map, const hm_map_layer *layer) {
    return (hm_projection){map, layer->cell_width, layer->cell_height};
}

/// Where the flipped mask of a cell's tile lies, before the layer's offset.
static hm_rect mask_rect(const hm_map *map, const hm_map_layer *layer, hm_map_cell cell) {
    const hm_tile_layout *layout = &owner_of(map)->layouts[cell.tile];
    hm_vec2 size = swap_if_diagonal(hm_v2(hm_mask_width(layout->mask), hm_mask_height(layout->mask)), cell.flip);
    hm_vec2 padding = swap_if_diagonal(hm_v2(layout->padding.x, layout->padding.y), cell.flip);
    hm_rect box = hm_cell_box(projection_of(map, layer), cell.column, cell.row);
    return (hm_rect){box.x - padding.x + layout->offset.x, box.y + box.height + padding.y - size.y + layout->offset.y,
                     size.x, size.y};
}

hm_rect hm_map_cell_bounds(const hm_map *map, int layer, hm_map_cell cell) {
    if (!has_layer(map, layer))
        return (hm_rect){0};
    const hm_map_layer *cells = map->all_layers[layer];
    hm_vec2 offset = cells->offset;
    if (cell.tile < 0 || cell.tile >= map->tile_count) {
        hm_rect box = hm_cell_box(projection_of(map, cells), cell.column, cell.row);
        return (hm_rect){offset.x + box.x, offset.y + box.y, box.width, box.height};
    }
    hm_rect rect = mask_rect(map, cells, cell);
    hm_vec2 size = swap_if_diagonal(owner_of(map)->layouts[cell.tile].size, cell.flip);
    return (hm_rect){offset.x + rect.x + (rect.width - size.x) / 2, offset.y + rect.y + (rect.height - size.y) / 2,
                     size.x, size.y};
}

/// texel is whole, and without the layer's offset.
static bool is_solid_at(const hm_map *map, const hm_map_layer *layer, hm_map_cell cell, hm_vec2 texel) {
    hm_rect rect = mask_rect(map, layer, cell);
    hm_vec2 at = hm_v2(texel.x - rect.x, texel.y - rect.y);
    if (!(at.x >= 0 && at.y >= 0 && at.x < rect.width && at.y < rect.height))
        return false;
    at = hm_v2(cell.flip & HM_FLIP_X ? rect.width - 1 - at.x : at.x,
               cell.flip & HM_FLIP_Y ? rect.height - 1 - at.y : at.y);
    at = swap_if_diagonal(at, cell.flip);
    return hm_mask_get(owner_of(map)->layouts[cell.tile].mask, (int)at.x, (int)at.y);
}

/// Whether Tiled draws a after b. Outside orthogonal maps it goes down the screen, and then to the right.
static bool is_drawn_later(hm_projection projection, const hm_map_cell *a, const hm_map_cell *b) {
    const hm_owned_map *owner = owner_of(projection.map);
    hm_rect first = hm_cell_box(projection, a->column, a->row), second = hm_cell_box(projection, b->column, b->row);
    if (first.y != second.y)
        return (first.y > second.y) != owner->draws_upward;
    return first.x != second.x && (first.x > second.x) != owner->draws_leftward;
}

hm_map_cell hm_map_pick_cell(const hm_map *map, int layer, hm_vec2 point) {
    if (!has_layer(map, layer) || !hm_is_finite(point))
        return (hm_map_cell){0, 0, HM_NO_TILE, HM_FLIP_NONE};
    const hm_map_layer *cells = map->all_layers[layer];
    hm_vec2 texel = hm_v2(floor(point.x - cells->offset.x), floor(point.y - cells->offset.y));
    hm_projection projection = projection_of(map, cells);
    hm_cell_range range = hm_cells_near(projection, texel, owner_of(map)->reach);
    // The search runs up the rows. Where they are drawn downward, one after another, the first with a find decides.
    bool draws_rows = !owner_of(map)->draws_upward && map->orientation != HM_MAP_ISOMETRIC && !map->staggers_columns;
    const hm_map_cell *found = NULL;
    for (int i = find_cell(cells, range.right + 1, range.bottom) - 1; i >= 0 && cells->cells[i].row >= range.top;) {
        const hm_map_cell *cell = &cells->cells[i--];
        if (found && draws_rows && cell->row != found->row)
            break;
        if (cell->column < range.left || cell->column > range.right)
            i = find_cell(cells, range.right + 1, cell->row - (cell->column < range.left)) - 1;
        else if ((!found || is_drawn_later(projection, cell, found)) && is_solid_at(map, cells, *cell, texel))
            found = cell;
    }
    if (found)
        return *found;
    hm_texel under = hm_cell_under(projection, hm_sub(point, cells->offset));
    return hm_map_get_cell(map, layer, under.x, under.y);
}

/// A filter is asked about a tile when a cell first has it, so that a small layer costs little among many tiles.
enum { TILE_UNASKED, TILE_TAKEN, TILE_REFUSED };

/// One layer on its way into a mask. Positions are texels of the first layer.
typedef struct layer_source {
    const hm_map *map;
    const hm_map_layer *layer;
    hm_texel shift;
    const hm_rect *area; ///< NULL for everything.
    const hm_map_filter *filter;
    uint8_t *verdicts;      ///< For each of the map's tiles, if there is a filter.
    const hm_mask *picture; ///< In place of cells: an image, or drawn objects.
} layer_source;

/// The core sees a layer as one row of 1 px cells, one for each tile, which the offset then takes to its place.
/// So the gaps of a sparse map cost nothing.
static hm_tile lay_tile(const layer_source *source, int index, const hm_mask *mask, hm_flip flip, hm_rect rect) {
    const hm_rect *area = source->area;
    double left = rect.x + source->shift.x, bottom = rect.y + rect.height + source->shift.y;
    if (area && (left >= area->x + area->width || left + rect.width <= area->x || bottom <= area->y ||
                 bottom - rect.height >= area->y + area->height))
        return (hm_tile){0};
    return (hm_tile){mask, flip, {(int)left - index, (int)bottom - 1}};
}

static bool is_taken(const layer_source *source, int tile) {
    if (!source->filter)
        return true;
    if (source->verdicts[tile] == TILE_UNASKED)
        source->verdicts[tile] =
            hm_map_filter_takes(source->filter, source->map->tiles[tile]) ? TILE_TAKEN : TILE_REFUSED;
    return source->verdicts[tile] == TILE_TAKEN;
}

static hm_tile tile_at(int index, int row, void *context) {
    (void)row;
    const layer_source *source = context;
    if (source->picture)
        return lay_tile(source, index, source->picture, HM_FLIP_NONE,
                        (hm_rect){0, 0, hm_mask_width(source->picture), hm_mask_height(source->picture)});
    hm_map_cell cell = source->layer->cells[index];
    if (!is_taken(source, cell.tile))
        return (hm_tile){0};
    return lay_tile(source, index, owner_of(source->map)->layouts[cell.tile].mask, cell.flip,
                    mask_rect(source->map, source->layer, cell));
}

static hm_tile_grid grid_of(layer_source *source) {
    return (hm_tile_grid){tile_at, source, source->picture ? 1 : source->layer->cell_count, 1, 1, 1, {0, 0}, true};
}

/// One mask of several runs of objects, or NULL. corner gets its place.
static hm_mask *draw_objects(const hm_map *map, const hm_figures *runs, int count, const hm_rect *area,
                             hm_texel *corner, hm_error *error) {
    const hm_mask_def *def = &owner_of(map)->mask_def;
    hm_figure_extent extent = {0};
    for (int i = 0; i < count; i++)
        if (hm_measure_figures(&runs[i], area, &extent, error) != HM_OK)
            return NULL;
    *corner = (hm_texel){extent.span.x, extent.span.y};
    hm_mask *mask = hm_mask_create_empty(extent.span.width, extent.span.height, def, error);
    for (int i = 0; mask && i < count; i++)
        if (hm_draw_figures(&runs[i], mask, *corner, &def->allocator, error) != HM_OK)
            return hm_mask_destroy(mask), NULL;
    return mask;
}

static hm_mask *join_layers(const hm_map *map, const int *layers, int count, const hm_rect *area,
                            const hm_map_filter *filter, hm_texel *corner, hm_error *error) {
    const hm_mask_def *def = &owner_of(map)->mask_def;
    // The objects of all the layers are drawn into one mask, which is the last source.
    uint64_t most = (uint64_t)count + 1;
    size_t verdict_count = filter ? (size_t)map->tile_count : 0;
    uint64_t size = most * (sizeof(hm_figures) + sizeof(hm_tile_grid) + sizeof(layer_source)) + verdict_count;
    hm_figures *runs = size < SIZE_MAX ? hm_allocate(&def->allocator, (size_t)size, _Alignof(hm_figures)) : NULL;
    if (!runs)
        return hm_fail(error, HM_OUT_OF_MEMORY, "out of memory"), NULL;
    hm_tile_grid *grids = (hm_tile_grid *)(runs + most);
    layer_source *sources = (layer_source *)(grids + most);
    uint8_t *verdicts = memset(sources + most, TILE_UNASKED, verdict_count);
    hm_vec2 first_offset = map->all_layers[layers[0]]->offset;
    int run_count = 0;
    for (int i = 0; i < count; i++) {
        const hm_map_layer *layer = map->all_layers[layers[i]];
        hm_vec2 shift = hm_sub(layer->offset, first_offset);
        sources[i] = (layer_source){map,    layer,    {hm_round(shift.x), hm_round(shift.y)},        area,
                                    filter, verdicts, layer->frame ? layer->frame->shape.mask : NULL};
        grids[i] = grid_of(&sources[i]);
        if (layer->object_count)
            runs[run_count++] =
                (hm_figures){map->objects[layer->first_object], layer->object_count, {1, 1}, hm_neg(first_offset)};
    }
    hm_texel place = {0, 0};
    hm_mask *drawn = run_count ? draw_objects(map, runs, run_count, area, &place, error) : NULL;
    if (drawn) {
        sources[count] = (layer_source){.shift = place, .picture = drawn};
        grids[count] = grid_of(&sources[count]);
    }
    hm_mask *mask =
        drawn || !run_count ? hm_mask_create_from_tiles(grids, count + (drawn != NULL), def, corner, error) : NULL;
    hm_mask_destroy(drawn);
    hm_release(&def->allocator, runs, (size_t)size);
    return mask;
}

/// Cuts off what tiles on the edge of area have outside it. Takes over mask.
static hm_mask *cut_to_area(const hm_map *map, hm_mask *mask, const hm_rect *area, hm_texel *corner, hm_error *error) {
    int width = hm_mask_width(mask), height = hm_mask_height(mask);
    hm_texel_rect kept = {(int)hm_clamp(area->x - corner->x, 0, width), (int)hm_clamp(area->y - corner->y, 0, height),
                          0, 0};
    kept.width = (int)hm_clamp(area->x + area->width - corner->x, kept.x, width) - kept.x;
    kept.height = (int)hm_clamp(area->y + area->height - corner->y, kept.y, height) - kept.y;
    if (kept.width == width && kept.height == height)
        return mask;
    hm_mask *cropped = hm_mask_create_cropped(mask, kept, &owner_of(map)->mask_def, error);
    hm_mask_destroy(mask);
    *corner = (hm_texel){corner->x + kept.x, corner->y + kept.y};
    return cropped;
}

static hm_status check_request(const hm_map *map, const int *layers, int count, const hm_rect *area, hm_error *error) {
    if (!map || !layers || count < 1)
        return hm_fail(error, HM_INVALID_ARGUMENT, "a map and at least one layer are needed");
    for (int i = 0; i < count; i++)
        if (!has_layer(map, layers[i]))
            return hm_fail(error, HM_INVALID_ARGUMENT, "there is no %slayer %d among its %d",
                           map->layer_count == map->all_layer_count ? "tile " : "", layers[i], map->all_layer_count);
    if (area &&
        !(isfinite(area->x + area->width) && isfinite(area->y + area->height) && area->width >= 0 && area->height >= 0))
        return hm_fail(error, HM_INVALID_ARGUMENT, "the area is not finite, or has a negative size");
    return HM_OK;
}

/// The whole texels that area overlaps, in a layer with an offset.
static hm_rect to_texels(const hm_rect *area, hm_vec2 offset) {
    double left = floor(area->x - offset.x), top = floor(area->y - offset.y);
    if (area->width == 0 || area->height == 0)
        return (hm_rect){left, top, 0, 0};
    return (hm_rect){left, top, ceil(area->x + area->width - offset.x) - left,
                     ceil(area->y + area->height - offset.y) - top};
}

static void report_failure(const hm_map *map, const int *layers, const hm_error *cause, hm_error *error) {
    char text[2 * sizeof cause->message];
    if (cause->status == HM_OVER_LIMIT)
        (void)snprintf(text, sizeof text, "layer \"%s\" must be taken in smaller areas: %s",
                       hm_excerpt_of(map->all_layers[*layers]->name).text, cause->message);
    hm_fail_in_file(error, cause->status, map ? owner_of(map)->path : NULL,
                    cause->status == HM_OVER_LIMIT ? text : cause->message);
}

hm_mask *hm_mask_create_from_map(const hm_map *map, const int *layers, int layer_count, const hm_rect *area,
                                 hm_vec2 *origin, hm_error *error) {
    return hm_mask_create_from_map_with(map, layers, layer_count, area, NULL, origin, error);
}

hm_mask *hm_mask_create_from_map_with(const hm_map *map, const int *layers, int layer_count, const hm_rect *area,
                                      const hm_map_filter *filter, hm_vec2 *origin, hm_error *error) {
    hm_error cause;
    hm_mask *mask = NULL;
    if (check_request(map, layers, layer_count, area, &cause) == HM_OK) {
        hm_vec2 offset = map->all_layers[*layers]->offset;
        hm_rect texels = area ? to_texels(area, offset) : (hm_rect){0};
        hm_texel corner = {0, 0};
        mask = join_layers(map, layers, layer_count, area ? &texels : NULL, filter, &corner, &cause);
        if (mask && area)
            mask = cut_to_area(map, mask, &texels, &corner, &cause);
        if (mask && origin)
            *origin = hm_v2(offset.x + corner.x, offset.y + corner.y);
    }
    if (!mask)
        report_failure(map, layers, &cause, error);
    return mask;
}

static hm_mask *draw_object(const hm_map *map, const hm_map_object *object, hm_texel *corner, hm_error *error) {
    if (object->point_count || object->shape.kind == HM_SHAPE_NONE || object->kind == HM_MAP_OBJECT_POINT)
        return draw_objects(map, &(hm_figures){object, 1, {1, 1}, {0, 0}}, 1, NULL, corner, error);
    hm_collider collider = hm_place_pose(object->shape, &object->pose);
    const hm_mask_def *def = &owner_of(map)->mask_def;
    if (hm_collider_shape(&collider).kind == HM_SHAPE_NONE)
        return hm_mask_create_empty(0, 0, def, error);
    return hm_mask_create_from_collider(&collider, HM_SAMPLE_CENTER, def, corner, error);
}

hm_mask *hm_mask_create_from_map_object(const hm_map *map, int object, hm_vec2 *origin, hm_error *error) {
    hm_error cause;
    hm_texel corner = {0, 0};
    hm_mask *mask = NULL;
    if (map && object >= 0 && object < map->object_count)
        mask = draw_object(map, map->objects[object], &corner, &cause);
    else
        hm_fail(&cause, HM_INVALID_ARGUMENT, "there is no object %d among its %d", object, map ? map->object_count : 0);
    if (!mask)
        hm_fail_in_file(error, cause.status, map ? owner_of(map)->path : NULL, cause.message);
    else if (origin)
        *origin = hm_v2(corner.x, corner.y);
    return mask;
}
