// Tile layers, as sorted lists of the cells that are not empty: a sparse map costs only what it holds.
#include "io/map/tiled.h"

#include <stdlib.h>

/// zlib counts a block's bytes in 32 bits.
static const int64_t MOST_BLOCK_CELLS = 1 << 29;

typedef struct layer_reader {
    hm_map_builder *builder;
    const hm_node *node;
    hm_gid_format format;
    hm_texel shift; ///< In cells: very old maps could move a layer.
    hm_load_array cells;
} layer_reader;

static bool lies_near(int first, int count, int cell_side) {
    return (int64_t)first * cell_side >= -HM_MAX_MAP_PX && ((int64_t)first + count) * cell_side <= HM_MAX_MAP_PX;
}

static bool count_cells(hm_map_builder *builder, hm_texel_rect block) {
    hm_load *load = builder->load;
    int64_t count = (int64_t)block.width * block.height;
    if (count > MOST_BLOCK_CELLS || count > load->def.max_cells - builder->cell_count)
        return hm_load_fail(load, HM_OVER_LIMIT, load->path,
                            "a layer of %d x %d cells takes it over the limit of %lld cells (max_cells)", block.width,
                            block.height, (long long)load->def.max_cells);
    if (!lies_near(block.x, block.width, builder->map.cell_width) ||
        !lies_near(block.y, block.height, builder->map.cell_height))
        return hm_load_fail(load, HM_OVER_LIMIT, load->path,
                            "the %d x %d cells at %d, %d lie over the limit of %d px from the origin", block.width,
                            block.height, block.x, block.y, HM_MAX_MAP_PX);
    builder->cell_count += count;
    return hm_load_is_ok(load);
}

static void add_cells(layer_reader *reader, const hm_node *data, hm_texel_rect block, const uint32_t *gids, int count) {
    hm_load *load = reader->builder->load;
    int filled = 0;
    for (int i = 0; i < count; i++)
        filled += hm_gid_id(gids[i]) != 0;
    hm_load_reserve(load, &reader->cells, sizeof(hm_map_cell), filled);
    hm_map_cell *cells = reader->cells.items;
    for (int i = 0, id = 0, tile = HM_NO_TILE; i < count && hm_load_is_ok(load); i++) {
        if (!hm_gid_id(gids[i]))
            continue;
        if (hm_gid_id(gids[i]) != id) {
            id = hm_gid_id(gids[i]);
            tile = hm_use_tile(reader->builder, NULL, id, data);
        }
        if (tile != HM_NO_TILE)
            cells[reader->cells.count++] =
                (hm_map_cell){block.x + i % block.width, block.y + i / block.width, tile, hm_gid_flip(gids[i])};
    }
}

/// Reads all of a finite layer, or one chunk. owner has the width and the height.
static void read_block(layer_reader *reader, const hm_node *owner, const hm_node *data, hm_texel corner) {
    hm_texel_rect block = {corner.x + reader->shift.x, corner.y + reader->shift.y, 0, 0};
    block.width = hm_need_int(owner, "width", 0, HM_MAX_INT);
    block.height = hm_need_int(owner, "height", 0, HM_MAX_INT);
    if (!data || !count_cells(reader->builder, block))
        return;
    size_t count = (size_t)block.width * block.height;
    uint32_t *gids = hm_decode_gids(data, reader->format, &count);
    if (gids)
        add_cells(reader, data, block, gids, (int)count);
    hm_load_release(reader->builder->load, gids);
}

static int compare_cells(const void *first, const void *second) {
    const hm_map_cell *a = first, *b = second;
    return a->row != b->row ? (a->row > b->row) - (a->row < b->row) : (a->column > b->column) - (a->column < b->column);
}

static void read_chunks(layer_reader *reader, const hm_node *chunk) {
    for (; chunk; chunk = hm_next_item(chunk)) {
        hm_texel corner = {.x = hm_as_int(hm_need_child(chunk, "x"), 0)};
        corner.y = hm_as_int(hm_need_child(chunk, "y"), 0);
        read_block(reader, chunk, hm_node_is_json(chunk) ? hm_need_child(chunk, "data") : chunk, corner);
    }
    hm_map_cell *cells = reader->cells.items;
    if (!cells || !hm_load_is_ok(reader->builder->load))
        return;
    qsort(cells, (size_t)reader->cells.count, sizeof *cells, compare_cells);
    for (int i = 1; i < reader->cells.count; i++)
        if (compare_cells(&cells[i - 1], &cells[i]) == 0) {
            hm_node_fail(reader->node, "two chunks hold the cell %d, %d", cells[i].column, cells[i].row);
            return;
        }
}

/// Tiled writes no cells at all for an empty layer of an infinite map.
static bool is_left_empty(const layer_reader *reader, const hm_node *data) {
    if (!data)
        return reader->builder->is_infinite;
    bool may_be_blank = reader->builder->is_infinite || (!hm_node_is_json(data) && !data->first);
    return may_be_blank && data->kind != HM_NODE_ARRAY && !*hm_skip_spaces(data->text);
}

void hm_read_tile_layer(hm_map_builder *builder, const hm_node *node, hm_layer_place place) {
    const hm_node *data = hm_get_child(node, "data");
    const hm_node *holder = hm_node_is_json(node) ? node : data;
    layer_reader reader = {.builder = builder, .node = node};
    reader.format.encoding = hm_get_text(holder, "encoding", "");
    reader.format.compression = hm_get_text(holder, "compression", "");
    reader.shift.x = hm_get_int(node, "x", 0);
    reader.shift.y = hm_get_int(node, "y", 0);
    const hm_node *chunk = hm_first_item(holder, "chunks", "chunk");
    if (chunk)
        read_chunks(&reader, chunk);
    else if (!is_left_empty(&reader, data))
        read_block(&reader, node, hm_need_child(node, "data"), (hm_texel){0, 0});
    hm_map_layer layer = {hm_load_keep_text(builder->load, hm_get_text(node, "name", "")), place.offset,
                          place.is_visible, reader.cells.items, reader.cells.count};
    hm_load_append(builder->load, &builder->layers, &layer, sizeof layer);
}
