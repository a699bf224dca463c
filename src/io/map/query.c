// Questions to a loaded map: its cells, and the masks of its layers.
#include "io/map/map.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vec2.h"
#include "io/map/properties.h"
#include "io/message.h"
#include "io/text.h"

#include <limits.h>

static const hm_owned_map *owner_of(const hm_map *map) { return (const hm_owned_map *)map; }
static bool has_layer(const hm_map *map, int layer) { return map && layer >= 0 && layer < map->layer_count; }

int hm_map_find_layer(const hm_map *map, const char *name) {
    for (int i = 0; map && name && i < map->layer_count; i++)
        if (hm_text_is(map->layers[i]->name, name))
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
        const hm_map_layer *cells = map->layers[layer];
        int i = column < INT_MAX ? find_cell(cells, column + 1, row) - 1 : -1;
        if (i >= 0 && cells->cells[i].column == column && cells->cells[i].row == row)
            return cells->cells[i];
    }
    return (hm_map_cell){column, row, HM_NO_TILE, HM_FLIP_NONE};
}

static hm_vec2 swap_if_diagonal(hm_vec2 v, hm_flip flip) { return flip & HM_FLIP_DIAGONAL ? hm_v2(v.y, v.x) : v; }

/// Where the flipped mask of a cell's tile lies, before the layer's offset.
static hm_rect mask_rect(const hm_map *map, const hm_map_layer *layer, hm_map_cell cell) {
    const hm_tile_layout *layout = &owner_of(map)->layouts[cell.tile];
    hm_vec2 size = swap_if_diagonal(hm_v2(hm_mask_width(layout->mask), hm_mask_height(layout->mask)), cell.flip);
    return (hm_rect){(double)cell.column * layer->cell_width + layout->offset.x,
                     (cell.row + 1.0) * layer->cell_height - size.y + layout->offset.y, size.x, size.y};
}

hm_rect hm_map_cell_bounds(const hm_map *map, int layer, hm_map_cell cell) {
    if (!has_layer(map, layer))
        return (hm_rect){0};
    const hm_map_layer *cells = map->layers[layer];
    hm_vec2 offset = cells->offset;
    if (cell.tile < 0 || cell.tile >= map->tile_count)
        return (hm_rect){offset.x + (double)cell.column * cells->cell_width,
                         offset.y + (double)cell.row * cells->cell_height, cells->cell_width, cells->cell_height};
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

static int cell_under(double px, int cell_side) {
    return (int)hm_clamp(floor(px / cell_side), -2.0 * HM_MAX_MAP_PX, 2.0 * HM_MAX_MAP_PX);
}

hm_map_cell hm_map_pick_cell(const hm_map *map, int layer, hm_vec2 point) {
    if (!has_layer(map, layer) || !hm_is_finite(point))
        return (hm_map_cell){0, 0, HM_NO_TILE, HM_FLIP_NONE};
    const hm_map_layer *cells = map->layers[layer];
    hm_vec2 texel = hm_v2(floor(point.x - cells->offset.x), floor(point.y - cells->offset.y));
    int reach = owner_of(map)->reach;
    int left = cell_under(texel.x - reach, cells->cell_width), right = cell_under(texel.x + reach, cells->cell_width);
    int top = cell_under(texel.y - reach, cells->cell_height), bottom = cell_under(texel.y + reach, cells->cell_height);
    // The search runs against the order right-down, so a later find is drawn on top only in another order.
    bool is_leftward = owner_of(map)->draws_leftward, is_upward = owner_of(map)->draws_upward;
    const hm_map_cell *found = NULL;
    for (int i = find_cell(cells, right + 1, bottom) - 1; i >= 0 && cells->cells[i].row >= top;) {
        const hm_map_cell *cell = &cells->cells[i--];
        if (cell->column < left || cell->column > right) {
            i = find_cell(cells, right + 1, cell->row - (cell->column < left)) - 1;
        } else if (!found || (cell->row == found->row ? is_leftward : is_upward)) {
            found = is_solid_at(map, cells, *cell, texel) ? cell : found;
        } else if (!is_upward) {
            break;
        }
    }
    if (found)
        return *found;
    return hm_map_get_cell(map, layer, cell_under(texel.x, cells->cell_width), cell_under(texel.y, cells->cell_height));
}

/// One layer on its way into a mask. Positions are texels of the first layer.
typedef struct layer_source {
    const hm_map *map;
    const hm_map_layer *layer;
    hm_texel shift;
    const hm_rect *area;  ///< NULL for everything.
    const bool *is_taken; ///< For each of the map's tiles.
} layer_source;

/// The core sees a layer as one row of 1 px cells, one for each tile, which the offset then takes to its place.
/// So the gaps of a sparse map cost nothing.
static hm_tile tile_at(int index, int row, void *context) {
    const layer_source *source = context;
    hm_map_cell cell = source->layer->cells[index];
    if (!source->is_taken[cell.tile])
        return (hm_tile){0};
    hm_rect rect = mask_rect(source->map, source->layer, cell);
    const hm_rect *area = source->area;
    double left = rect.x + source->shift.x, bottom = rect.y + rect.height + source->shift.y;
    if (area && (left >= area->x + area->width || left + rect.width <= area->x || bottom <= area->y ||
                 bottom - rect.height >= area->y + area->height))
        return (hm_tile){0};
    return (hm_tile){
        owner_of(source->map)->layouts[cell.tile].mask, cell.flip, {(int)left - index, (int)bottom - (row + 1)}};
}

static hm_mask *join_layers(const hm_map *map, const int *layers, int count, const hm_rect *area,
                            const hm_map_filter *filter, hm_texel *corner, hm_error *error) {
    const hm_mask_def *def = &owner_of(map)->mask_def;
    uint64_t size = (uint64_t)count * (sizeof(hm_tile_grid) + sizeof(layer_source)) + map->tile_count * sizeof(bool);
    hm_tile_grid *grids = size < SIZE_MAX ? hm_allocate(&def->allocator, (size_t)size, _Alignof(hm_tile_grid)) : NULL;
    if (!grids)
        return hm_fail(error, HM_OUT_OF_MEMORY, "out of memory"), NULL;
    layer_source *sources = (layer_source *)(grids + count);
    bool *is_taken = (bool *)(sources + count);
    for (int i = 0; i < map->tile_count; i++)
        is_taken[i] = hm_map_filter_takes(filter, map->tiles[i]);
    for (int i = 0; i < count; i++) {
        const hm_map_layer *layer = map->layers[layers[i]];
        hm_vec2 shift = hm_sub(layer->offset, map->layers[layers[0]]->offset);
        sources[i] = (layer_source){map, layer, {hm_round(shift.x), hm_round(shift.y)}, area, is_taken};
        grids[i] = (hm_tile_grid){tile_at, &sources[i], layer->cell_count, 1, 1, 1, {0, 0}, true};
    }
    hm_mask *mask = hm_mask_create_from_tiles(grids, count, def, corner, error);
    hm_release(&def->allocator, grids, (size_t)size);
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
            return hm_fail(error, HM_INVALID_ARGUMENT, "there is no tile layer %d among its %d", layers[i],
                           map->layer_count);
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
                       hm_excerpt_of(map->layers[*layers]->name).text, cause->message);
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
        hm_vec2 offset = map->layers[*layers]->offset;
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
