// The cells of LDtk's layers: IntGrid values, and the tiles that were painted or that its rules left.
#include "io/map/ldtk.h"

#include <stdlib.h>

typedef struct layer_reader {
    hm_ldtk_reader *ldtk;
    const hm_node *node;
    const char *name;
    const hm_ldtk_layer_def *def;
    int cell_side, column_count, row_count;
    int *values; ///< Of an IntGrid layer, row by row, if they are needed. In scratch memory.
    hm_load_array cells;
} layer_reader;

static bool is_solid(const hm_ldtk_reader *ldtk, int value) {
    return ldtk->solid_values.count ? hm_table_get(&ldtk->solid_values, &value, sizeof value) != HM_ABSENT : value != 0;
}

/// Returns where the next value starts, or NULL if text does not start with one.
static const char *scan_value(const char *text, int *value) {
    // Fast path for one digit, which nearly every cell is.
    double number = *text - '0';
    const char *end = hm_is_digit(*text) && text[1] == ',' ? text + 1 : hm_scan_number(text, &number);
    if (!end || number < 0 || number > HM_MAX_INT || number != floor(number))
        return NULL;
    *value = (int)number;
    end = hm_skip_spaces(end);
    return *end == ',' ? hm_skip_spaces(end + 1) : *end ? NULL : end;
}

static bool fail_value_count(const layer_reader *layer, const hm_node *list, const char *comparison) {
    return hm_node_fail(list, "it has %s values than the layer's %d x %d cells", comparison, layer->column_count,
                        layer->row_count);
}

static bool read_values(layer_reader *layer) {
    if (!hm_get_child(layer->node, "intGridCsv") && hm_get_child(layer->node, "intGrid"))
        return hm_node_fail(layer->node, "\"intGrid\" is an early form of \"intGridCsv\": save it again in LDtk 1");
    // The parser has packed the list into text, unless it holds something else than numbers.
    const hm_node *list = hm_need_child(layer->node, "intGridCsv");
    if (!list)
        return false;
    if (list->kind != HM_NODE_TEXT)
        return hm_node_fail(list, "it should be a list of numbers");
    const char *text = hm_skip_spaces(list->text);
    size_t count = (size_t)layer->column_count * layer->row_count, i = 0;
    if (count > strlen(text))
        return fail_value_count(layer, list, "fewer");
    layer->values = hm_load_scratch(layer->ldtk->load, (uint64_t)count * sizeof(int));
    if (!layer->values)
        return false;
    for (; i < count && *text; i++) {
        text = scan_value(text, &layer->values[i]);
        if (!text)
            return hm_node_fail(list, "value %zu is not a whole number from 0 to %d", i + 1, HM_MAX_INT), false;
    }
    if (i < count || *text)
        return fail_value_count(layer, list, *text ? "more" : "fewer"), false;
    return true;
}

static void add_whole_cells(layer_reader *layer) {
    hm_ldtk_reader *ldtk = layer->ldtk;
    int latest = -1, tile = HM_NO_TILE, count = layer->column_count * layer->row_count;
    for (int i = 0; i < count && hm_load_is_ok(ldtk->load); i++) {
        if (layer->values[i] != latest) {
            latest = layer->values[i];
            tile = is_solid(ldtk, latest) ? hm_use_ldtk_value(ldtk, layer->def, latest, layer->cell_side) : HM_NO_TILE;
        }
        if (tile != HM_NO_TILE) {
            hm_map_cell cell = {i % layer->column_count, i / layer->column_count, tile, HM_FLIP_NONE};
            hm_load_append(ldtk->load, &layer->cells, &cell, sizeof cell);
        }
    }
}

/// A cell, and its place in the order of drawing.
typedef struct ranked_cell {
    hm_map_cell cell;
    int rank;
} ranked_cell;

static int compare_ranked(const void *first, const void *second) {
    const ranked_cell *a = first, *b = second;
    if (a->cell.row != b->cell.row)
        return a->cell.row < b->cell.row ? -1 : 1;
    if (a->cell.column != b->cell.column)
        return a->cell.column < b->cell.column ? -1 : 1;
    return a->rank - b->rank;
}

static int value_at(const layer_reader *layer, hm_map_cell cell) {
    bool is_inside =
        cell.column >= 0 && cell.row >= 0 && cell.column < layer->column_count && cell.row < layer->row_count;
    return is_inside ? layer->values[(size_t)cell.row * layer->column_count + cell.column] : 0;
}

/// A tile as a layer lists it.
typedef struct listed_tile {
    hm_vec2 px, source;
    int flips, id;
    const hm_node *node; ///< For messages.
} listed_tile;

/// The parser has packed a layer's tiles into text, unless one of them has an unusual form.
typedef struct tile_list {
    const hm_node *node; ///< The packed list, or else the next tile, or NULL.
    const char *text;    ///< What is left of the packed list, or NULL.
} tile_list;

static tile_list open_tiles(const hm_node *layer, const char *name) {
    const hm_node *list = hm_get_child(layer, name);
    if (list && list->kind == HM_NODE_TEXT && *list->text)
        return (tile_list){list, list->text};
    return (tile_list){hm_first_item(layer, name, ""), NULL};
}

static listed_tile take_packed_tile(tile_list *list) {
    const hm_node *node = list->node;
    double numbers[6] = {0};
    for (int i = 0; i < 6; i++) {
        const char *end = hm_scan_number(list->text, &numbers[i]);
        if (!end || fabs(numbers[i]) > HM_MAX_INT)
            return hm_node_fail(node, "it should be a list"), (listed_tile){0};
        list->text = end + (*end == ',');
    }
    listed_tile tile = {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, (int)numbers[4], (int)numbers[5], node};
    if (tile.flips < 0 || tile.flips > 3)
        hm_node_fail(node, "the tile at %g, %g: f is %d, not from 0 to 3", tile.px.x, tile.px.y, tile.flips);
    list->node = *list->text ? node : NULL;
    return tile;
}

static listed_tile take_tile(tile_list *list) {
    if (list->text)
        return take_packed_tile(list);
    const hm_node *node = list->node;
    listed_tile tile = {.px = hm_need_ldtk_pair(node, "px"), .node = node};
    tile.source = hm_need_ldtk_pair(node, "src");
    tile.flips = hm_get_child(node, "f") ? hm_need_int(node, "f", 0, 3) : 0;
    tile.id = hm_get_int(node, "t", 0);
    list->node = node->next;
    return tile;
}

/// A tile belongs to the cell whose top-left corner is nearest its own.
static hm_map_cell place_tile(const layer_reader *layer, const hm_ldtk_tileset *tileset, listed_tile listed) {
    hm_vec2 px = listed.px, source = listed.source;
    int side = layer->cell_side, flips = listed.flips;
    hm_map_cell cell = {hm_round(px.x / side), hm_round(px.y / side), HM_NO_TILE,
                        (hm_flip)((flips & 1 ? HM_FLIP_X : 0) | (flips & 2 ? HM_FLIP_Y : 0))};
    // LDtk places a tile's top-left corner, and a map its bottom-left one.
    hm_texel offset = {hm_round(px.x) - cell.column * side,
                       hm_round(px.y) + tileset->tile_side - (cell.row + 1) * side};
    hm_ldtk_tile tile = {listed.id, {hm_round(source.x), hm_round(source.y)}, offset};
    if (hm_load_is_ok(layer->ldtk->load) && (!layer->values || is_solid(layer->ldtk, value_at(layer, cell))))
        cell.tile = hm_use_ldtk_tile(layer->ldtk, tileset, tile, listed.node);
    return cell;
}

static void add_tiles(layer_reader *layer, const char *list_name) {
    hm_load *load = layer->ldtk->load;
    tile_list tiles = open_tiles(layer->node, list_name);
    const hm_ldtk_tileset *tileset = tiles.node ? hm_open_ldtk_tileset(layer->ldtk, layer->node) : NULL;
    if (!tileset)
        return;
    hm_load_array list = {0};
    bool is_moved = layer->def->has_tile_pivot;
    while (tiles.node && hm_load_is_ok(load)) {
        ranked_cell ranked = {place_tile(layer, tileset, take_tile(&tiles)), list.count};
        is_moved |= ranked.cell.flip != HM_FLIP_NONE;
        if (ranked.cell.tile != HM_NO_TILE)
            hm_load_append(load, &list, &ranked, sizeof ranked);
    }
    if (is_moved && tileset->tile_side != layer->cell_side)
        HM_NODE_WARN(layer->node,
                     "the tiles of \"%s\" differ in size from its cells: they lie at their \"px\", but LDtk shifts "
                     "them for flips and the tile pivot",
                     hm_excerpt_of(layer->name).text);
    int beyond_grid = list.count - layer->column_count * layer->row_count;
    if (beyond_grid > 0)
        hm_map_count_cells(layer->ldtk->builder, (hm_texel_rect){0, 0, beyond_grid, 1});
    ranked_cell *items = list.items;
    if (items && hm_load_reserve(load, &layer->cells, sizeof(hm_map_cell), list.count)) {
        qsort(items, (size_t)list.count, sizeof *items, compare_ranked);
        for (int i = 0; i < list.count; i++)
            hm_load_append(load, &layer->cells, &items[i].cell, sizeof(hm_map_cell));
    }
    hm_load_release(load, items);
}

static void note_values(const layer_reader *layer) {
    hm_ldtk_reader *ldtk = layer->ldtk;
    const int *values = layer->values;
    for (int i = 0; i < layer->column_count * layer->row_count; i++)
        if ((!i || values[i] != values[i - 1]) &&
            hm_table_get(&ldtk->solid_values, &values[i], sizeof *values) == HM_LDTK_UNSEEN)
            hm_table_set(ldtk->load, &ldtk->solid_values, &values[i], sizeof *values, HM_LDTK_SEEN);
}

static void read_int_grid(layer_reader *layer) {
    const hm_map_options *options = &layer->ldtk->builder->options;
    if ((!options->auto_tiles || options->solid_value_count) && !read_values(layer))
        return;
    if (options->solid_value_count)
        note_values(layer);
    if (!options->auto_tiles)
        add_whole_cells(layer);
    else if (hm_get_child(layer->node, "__tilesetDefUid"))
        add_tiles(layer, "autoLayerTiles");
    else
        HM_NODE_WARN(layer->node, "the IntGrid layer \"%s\" has no tileset, so its auto tiles are none",
                     hm_excerpt_of(layer->name).text);
}

static bool read_grid(layer_reader *layer) {
    const hm_node *node = layer->node;
    layer->cell_side = hm_need_int(node, "__gridSize", 1, HM_MAX_MASK_SIDE);
    layer->column_count = hm_need_int(node, "__cWid", 0, HM_MAX_INT / layer->cell_side);
    layer->row_count = hm_need_int(node, "__cHei", 0, HM_MAX_INT / layer->cell_side);
    int uid = hm_need_int(node, "layerDefUid", 0, HM_MAX_INT);
    layer->def = hm_find_ldtk_layer_def(layer->ldtk, uid);
    if (!layer->def)
        return hm_node_fail(node, "the project defines no layer with the uid %d", uid), false;
    return hm_map_count_cells(layer->ldtk->builder, (hm_texel_rect){0, 0, layer->column_count, layer->row_count});
}

void hm_read_ldtk_cells(hm_ldtk_reader *ldtk, const hm_node *node, hm_layer_place place) {
    layer_reader layer = {.ldtk = ldtk, .node = node, .name = hm_get_text(node, "__identifier", "")};
    if (!read_grid(&layer))
        return;
    place.cell_side = layer.cell_side;
    const char *type = hm_get_text(node, "__type", "");
    place.type = hm_load_keep_text(ldtk->load, type);
    if (hm_text_is(type, "IntGrid"))
        read_int_grid(&layer);
    else
        add_tiles(&layer, hm_text_is(type, "Tiles") ? "gridTiles" : "autoLayerTiles");
    hm_load_release(ldtk->load, layer.values);
    hm_map_add_layer(ldtk->builder, layer.name, place, layer.cells);
}
