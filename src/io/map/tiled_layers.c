// Tile layers, as sorted lists of the cells that are not empty: a sparse map costs only what it holds. Image layers.
#include "io/map/tiled.h"

typedef struct layer_reader {
    hm_tiled_reader *tiled;
    const hm_node *node;
    hm_gid_format format;
    hm_texel shift; ///< In cells: very old maps could move a layer.
    hm_load_array cells;
} layer_reader;

hm_flip hm_read_flip(hm_tiled_reader *tiled, uint32_t gid, const hm_node *node) {
    enum { DIAGONAL_BIT = 1 << 29, TURN_60_BIT = DIAGONAL_BIT, TURN_120_BIT = 1 << 28 };
    uint32_t mirrors = gid >> 31 | (gid >> 29 & HM_FLIP_Y), turns = gid & (TURN_60_BIT | TURN_120_BIT);
    if (tiled->builder->map.orientation != HM_MAP_HEXAGONAL)
        return (hm_flip)(gid & DIAGONAL_BIT ? mirrors | HM_FLIP_DIAGONAL : mirrors);
    if (turns == (TURN_60_BIT | TURN_120_BIT))
        return (hm_flip)(mirrors ^ HM_FLIP_TURN_180);
    if (turns && !tiled->has_warned_of_turns)
        HM_NODE_WARN(node, "hexagonal turns by 60 or 120 degrees are not supported, so such tiles are not turned");
    tiled->has_warned_of_turns |= turns != 0;
    return (hm_flip)mirrors;
}

static void add_cells(layer_reader *reader, const hm_node *data, hm_texel_rect block, const uint32_t *gids, int count) {
    hm_load *load = reader->tiled->load;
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
            tile = hm_use_tile(reader->tiled, NULL, id, data);
        }
        if (tile != HM_NO_TILE)
            cells[reader->cells.count++] = (hm_map_cell){block.x + i % block.width, block.y + i / block.width, tile,
                                                         hm_read_flip(reader->tiled, gids[i], data)};
    }
}

/// Reads all of a finite layer, or one chunk. owner has the width and the height.
static void read_block(layer_reader *reader, const hm_node *owner, const hm_node *data, hm_texel corner) {
    hm_texel_rect block = {corner.x + reader->shift.x, corner.y + reader->shift.y, 0, 0};
    block.width = hm_need_int(owner, "width", 0, HM_MAX_INT);
    block.height = hm_need_int(owner, "height", 0, HM_MAX_INT);
    if (!data || !hm_map_count_cells(reader->tiled->builder, block))
        return;
    size_t count = (size_t)block.width * block.height;
    uint32_t *gids = hm_decode_gids(data, reader->format, &count);
    if (gids)
        add_cells(reader, data, block, gids, (int)count);
    hm_load_release(reader->tiled->load, gids);
}

static void read_chunks(layer_reader *reader, const hm_node *chunk) {
    for (; chunk; chunk = hm_next_item(chunk)) {
        hm_texel corner = {.x = hm_as_int(hm_need_child(chunk, "x"), 0)};
        corner.y = hm_as_int(hm_need_child(chunk, "y"), 0);
        read_block(reader, chunk, hm_node_is_json(chunk) ? hm_need_child(chunk, "data") : chunk, corner);
    }
    const hm_map_cell *repeat = hm_load_is_ok(reader->tiled->load) ? hm_map_sort_cells(&reader->cells) : NULL;
    if (repeat)
        hm_node_fail(reader->node, "two chunks hold the cell %d, %d", repeat->column, repeat->row);
}

/// Tiled writes no cells at all for an empty layer of an infinite map.
static bool is_left_empty(const layer_reader *reader, const hm_node *data) {
    if (!data)
        return reader->tiled->is_infinite;
    bool may_be_blank = reader->tiled->is_infinite || (!hm_node_is_json(data) && !data->first);
    return may_be_blank && !(data->kind == HM_NODE_ARRAY && data->first) && !*hm_skip_spaces(data->text);
}

void hm_read_tile_layer(hm_tiled_reader *tiled, const hm_node *node, hm_layer_place place) {
    const hm_node *data = hm_get_child(node, "data");
    const hm_node *holder = hm_node_is_json(node) ? node : data;
    layer_reader reader = {.tiled = tiled, .node = node};
    reader.format.encoding = hm_get_text(holder, "encoding", "");
    reader.format.compression = hm_get_text(holder, "compression", "");
    reader.shift.x = hm_get_int(node, "x", 0);
    reader.shift.y = hm_get_int(node, "y", 0);
    const hm_node *chunk = hm_first_item(holder, "chunks", "chunk");
    if (chunk)
        read_chunks(&reader, chunk);
    else if (!is_left_empty(&reader, data))
        read_block(&reader, node, hm_need_child(node, "data"), (hm_texel){0, 0});
    hm_map_add_layer(tiled->builder, hm_get_text(node, "name", ""), place, reader.cells);
}

/// NULL for a layer without a picture. One that cannot be read is a warning: backdrops are often JPEG files, or gone.
static const hm_frame *read_picture(hm_tiled_reader *tiled, const hm_node *node) {
    hm_extractor *extractor = &tiled->builder->extractor;
    const hm_node *image = hm_get_child(node, "image");
    const char *name = hm_node_is_json(node) ? hm_get_text(node, "image", "") : hm_get_text(image, "source", "");
    if (!hm_load_is_ok(tiled->load) || (!*name && !hm_get_child(image, "data")))
        return NULL;
    int page = hm_read_keyed_image(tiled, image);
    if (!hm_load_is_ok(tiled->load))
        return hm_downgrade_to_warning(tiled->load), NULL;
    const hm_image *whole = &hm_get_page(extractor, page)->image;
    hm_frame *frame = hm_load_keep(tiled->load, sizeof *frame);
    if (!frame || !hm_count_frame_pixels(extractor, (int64_t)whole->width * whole->height))
        return NULL;
    *frame = hm_plain_frame(page, (hm_texel_rect){0, 0, whole->width, whole->height});
    if (hm_get_bool(node, "repeatx", false) || hm_get_bool(node, "repeaty", false))
        HM_NODE_WARN(node, "the image layer repeats, but its mask has the picture only once");
    return hm_extract_frame(extractor, frame) ? frame : NULL;
}

void hm_read_image_layer(hm_tiled_reader *tiled, const hm_node *node, hm_layer_place place) {
    // Before Tiled 0.15 the offset was written as x and y.
    if (!hm_get_child(node, "offsetx") && !hm_get_child(node, "offsety")) {
        place.offset.x += hm_get_int(node, "x", 0);
        place.offset.y += hm_get_int(node, "y", 0);
    }
    const hm_frame *frame = read_picture(tiled, node);
    hm_map_add_image_layer(tiled->builder, hm_get_text(node, "name", ""), place, frame);
}
