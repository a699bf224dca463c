#include "io/map/builder.h"

#include "base/bits.h"
#include "io/map/projection.h"

#include <stdlib.h>

/// zlib counts a block's bytes in 32 bits.
static const int64_t MOST_BLOCK_CELLS = 1 << 29;

/// Whether the boxes of a block's four corner cells, and so all of them, lie within the limit.
static bool lies_near(const hm_map *map, hm_texel_rect block) {
    hm_projection projection = {map, map->cell_width, map->cell_height};
    for (int corner = 0; corner < 4; corner++) {
        hm_rect box = hm_cell_box(projection, block.x + (corner & 1 ? block.width - 1 : 0),
                                  block.y + (corner & 2 ? block.height - 1 : 0));
        if (fmin(box.x, box.y) < -HM_MAX_MAP_PX || fmax(box.x + box.width, box.y + box.height) > HM_MAX_MAP_PX)
            return false;
    }
    return true;
}

bool hm_map_count_cells(hm_map_builder *builder, hm_texel_rect block) {
    hm_load *load = builder->load;
    int64_t count = (int64_t)block.width * block.height;
    if (count > MOST_BLOCK_CELLS || count > load->def.max_cells - builder->cell_count)
        return hm_load_fail(load, HM_OVER_LIMIT, load->path,
                            "a layer of %d x %d cells takes it over the limit of %lld cells (max_cells)", block.width,
                            block.height, (long long)load->def.max_cells);
    if (!lies_near(&builder->map, block))
        return hm_load_fail(load, HM_OVER_LIMIT, load->path,
                            "the %d x %d cells at %d, %d lie over the limit of %d px from the origin", block.width,
                            block.height, block.x, block.y, HM_MAX_MAP_PX);
    builder->cell_count += count;
    return hm_load_is_ok(load);
}

bool hm_map_extract_tile(hm_map_builder *builder, hm_frame *frame) {
    frame->index = builder->tiles.count;
    return hm_count_frame_pixels(&builder->extractor, (int64_t)frame->width * frame->height) &&
           hm_extract_frame(&builder->extractor, frame);
}

const hm_mask *hm_map_fit_mask(hm_map_builder *builder, const hm_mask *mask, hm_vec2 size, hm_vec2 box) {
    hm_load *load = builder->load;
    hm_texel_rect area = {0, 0, (int)box.x, (int)box.y};
    if (!hm_count_frame_pixels(&builder->extractor, (int64_t)area.width * area.height))
        return NULL;
    hm_error error;
    hm_mask_def def = hm_load_mask_def(load);
    hm_mask *scaled = hm_mask_create_scaled(mask, hm_round(size.x), hm_round(size.y), &def, &error);
    if (!hm_load_count_mask(load, scaled, &error))
        return NULL;
    area.x = (hm_mask_width(scaled) - area.width - 1) / 2;
    area.y = (hm_mask_height(scaled) - area.height - 1) / 2;
    def = hm_load_mask_def(load);
    hm_mask *padded = hm_load_count_mask(load, hm_mask_create_cropped(scaled, area, &def, &error), &error);
    hm_load_drop_mask(load, scaled);
    return hm_load_keep_mask(load, padded);
}

int hm_map_add_tile(hm_map_builder *builder, hm_map_tile tile, hm_tile_layout layout) {
    hm_load_append(builder->load, &builder->layouts, &layout, sizeof layout);
    return hm_load_append(builder->load, &builder->tiles, &tile, sizeof tile) ? builder->tiles.count - 1 : HM_NO_TILE;
}

static int compare_cells(const void *first, const void *second) {
    const hm_map_cell *a = first, *b = second;
    return a->row != b->row ? (a->row > b->row) - (a->row < b->row) : (a->column > b->column) - (a->column < b->column);
}

const hm_map_cell *hm_map_sort_cells(hm_load_array *cells) {
    hm_map_cell *items = cells->items;
    if (items)
        qsort(items, (size_t)cells->count, sizeof *items, compare_cells);
    for (int i = 1; items && i < cells->count; i++)
        if (compare_cells(&items[i - 1], &items[i]) == 0)
            return &items[i];
    return NULL;
}

static hm_map_layer start_layer(hm_map_builder *builder, const char *name, hm_layer_place place,
                                hm_map_layer_kind kind) {
    return (hm_map_layer){.kind = kind,
                          .name = hm_load_keep_text(builder->load, name),
                          .offset = place.offset,
                          .visible = place.is_visible,
                          .type = place.type ? place.type : "",
                          .properties = place.properties,
                          .cell_width = place.cell_side ? place.cell_side : builder->map.cell_width,
                          .cell_height = place.cell_side ? place.cell_side : builder->map.cell_height};
}

void hm_map_add_layer(hm_map_builder *builder, const char *name, hm_layer_place place, hm_load_array cells) {
    hm_map_layer layer = start_layer(builder, name, place, HM_MAP_LAYER_TILES);
    layer.cells = cells.items;
    layer.cell_count = cells.count;
    hm_load_append(builder->load, &builder->layers, &layer, sizeof layer);
}

void hm_map_add_object_layer(hm_map_builder *builder, const char *name, hm_layer_place place, int first_object) {
    hm_map_layer layer = start_layer(builder, name, place, HM_MAP_LAYER_OBJECTS);
    layer.first_object = first_object;
    layer.object_count = builder->objects.count - first_object;
    hm_load_append(builder->load, &builder->other_layers, &layer, sizeof layer);
}

void hm_map_add_image_layer(hm_map_builder *builder, const char *name, hm_layer_place place, const hm_frame *frame) {
    hm_map_layer layer = start_layer(builder, name, place, HM_MAP_LAYER_IMAGE);
    layer.frame = frame;
    hm_load_append(builder->load, &builder->other_layers, &layer, sizeof layer);
}

static int measure_reach(const hm_map_builder *builder) {
    int reach = 0, cell_side = hm_min_int(builder->map.cell_width, builder->map.cell_height);
    for (int i = 0; i < builder->layers.count; i++)
        cell_side = hm_min_int(cell_side, ((const hm_map_layer *)builder->layers.items)[i].cell_width);
    for (int i = 0; i < builder->layouts.count; i++) {
        const hm_tile_layout *layout = (const hm_tile_layout *)builder->layouts.items + i;
        int side = hm_max_int(hm_mask_width(layout->mask), hm_mask_height(layout->mask));
        int shift = abs(layout->offset.x) + abs(layout->offset.y) + hm_max_int(layout->padding.x, layout->padding.y);
        reach = hm_max_int(reach, hm_max_int(side - cell_side, 0) + shift);
    }
    return reach;
}

hm_map *hm_map_finish(hm_map_builder *builder, hm_error *error) {
    hm_load *load = builder->load;
    hm_map map = builder->map;
    map.type = map.type ? map.type : "";
    map.layer_count = builder->layers.count;
    for (int i = 0; i < builder->other_layers.count; i++)
        hm_load_append(load, &builder->layers, (hm_map_layer *)builder->other_layers.items + i, sizeof(hm_map_layer));
    map.all_layers = hm_load_point_to_each(load, &builder->layers, sizeof(hm_map_layer));
    map.all_layer_count = builder->layers.count;
    map.layers = map.layer_count ? map.all_layers : NULL;
    map.objects = hm_load_point_to_each(load, &builder->objects, sizeof(hm_map_object));
    map.object_count = builder->objects.count;
    map.tiles = hm_load_point_to_each(load, &builder->tiles, sizeof(hm_map_tile));
    map.tile_count = builder->tiles.count;
    map.pages = hm_load_point_to_each(load, &builder->extractor.pages, sizeof(hm_page));
    map.page_count = builder->extractor.pages.count;
    map.paths = load->paths.items;
    map.path_count = load->paths.count;
    map.warnings = load->warnings.items;
    map.warning_count = load->warnings.count;
    hm_owned_map *owner = hm_load_keep(load, sizeof *owner);
    if (owner)
        *owner = (hm_owned_map){.map = map,
                                .layouts = builder->layouts.items,
                                .reach = measure_reach(builder),
                                .draws_leftward = builder->draws_leftward,
                                .draws_upward = builder->draws_upward,
                                .path = *(const char **)load->paths.items,
                                .mask_def = load->def.mask};
    hm_load_end(load, owner ? &owner->allocations : NULL, error);
    return owner ? &owner->map : NULL;
}
