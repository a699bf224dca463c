// Tilesets, and extracting each tile on its first use. Images that no cell or object uses are never read.
#include "io/map/tiled.h"

#include "io/file.h"

#include <stdlib.h>

struct hm_tileset {
    const hm_node *node; ///< Its content, or the reference to it if its file is missing.
    bool is_missing;
    hm_excerpt absence;
    const char *name;
    int first_id;         ///< In the map, or 0 if only templates use it.
    const hm_node *image; ///< NULL for a collection of images.
    int page;             ///< Of image, once that is read.
    hm_sheet_grid grid;
    hm_tile_layout layout; ///< What its tiles share.
    bool scales_to_cell;
    bool has_isometric_grid;  ///< Cleared once that has been warned of.
    hm_load_array tile_nodes; ///< Of pointers: the tiles that the file says more about.
    hm_table node_by_id;
    hm_old_tile_properties old_properties;
};

static hm_vec2 read_alignment(const hm_map *map, const hm_node *node) {
    static const char *const NAMES[] = {"topleft", "top",        "topright", "left",       "center",
                                        "right",   "bottomleft", "bottom",   "bottomright"};
    const char *name = hm_get_text(node, "objectalignment", "");
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (hm_text_is(name, NAMES[3 * row + column]))
                return hm_v2(column / 2.0, row / 2.0);
    return hm_v2(map->orientation == HM_MAP_ISOMETRIC ? 0.5 : 0, 1);
}

static int read_gap(const hm_node *node, const char *name) {
    return hm_get_child(node, name) ? hm_need_int(node, name, 0, HM_MAX_MASK_SIDE) : 0;
}

static void index_tiles(hm_load *load, hm_tileset *tileset) {
    for (const hm_node *tile = hm_first_item(tileset->node, "tiles", "tile"); tile; tile = hm_next_item(tile)) {
        // Before Tiled 1.2, JSON had an object with the ids as its keys.
        double key = 0;
        bool is_keyed = hm_node_is_json(tile) && hm_scan_number(tile->name, &key) && fabs(key) <= HM_MAX_INT;
        int id = is_keyed ? (int)key : hm_need_int(tile, "id", 0, HM_MAX_INT);
        hm_table_set(load, &tileset->node_by_id, &id, sizeof id, tileset->tile_nodes.count);
        hm_load_append(load, &tileset->tile_nodes, &tile, sizeof(const hm_node *));
    }
}

static void read_content(hm_tiled_reader *tiled, hm_tileset *tileset) {
    hm_load *load = tiled->load;
    const hm_node *node = tileset->node, *offset = hm_get_child(node, "tileoffset");
    tileset->name = hm_load_keep_text(load, hm_get_text(node, "name", ""));
    tileset->image = hm_get_child(node, "image");
    if (tileset->image) {
        tileset->grid.cell_width = hm_need_int(node, "tilewidth", 1, HM_MAX_MASK_SIDE);
        tileset->grid.cell_height = hm_need_int(node, "tileheight", 1, HM_MAX_MASK_SIDE);
        tileset->grid.margin = read_gap(node, "margin");
        tileset->grid.spacing = read_gap(node, "spacing");
    }
    tileset->layout.own_offset.x = hm_get_int(offset, "x", 0);
    tileset->layout.own_offset.y = hm_get_int(offset, "y", 0);
    tileset->layout.alignment = read_alignment(&tiled->builder->map, node);
    tileset->layout.keeps_aspect = hm_text_is(hm_get_text(node, "fillmode", ""), "preserve-aspect-fit");
    tileset->scales_to_cell = hm_text_is(hm_get_text(node, "tilerendersize", ""), "grid");
    tileset->has_isometric_grid = hm_text_is(hm_get_text(hm_get_child(node, "grid"), "orientation", ""), "isometric");
    index_tiles(load, tileset);
    tileset->old_properties = hm_index_old_tile_properties(load, node);
}

static hm_tileset *create_tileset(hm_load *load, const hm_node *node) {
    hm_tileset *tileset = hm_load_scratch(load, sizeof *tileset);
    if (tileset)
        *tileset = (hm_tileset){.node = node, .page = HM_ABSENT};
    return tileset;
}

static hm_tileset *read_external(hm_tiled_reader *tiled, const hm_node *reference, const char *path) {
    hm_load *load = tiled->load;
    int index = hm_table_get(&tiled->tileset_by_path, path, strlen(path));
    if (index != HM_ABSENT)
        return ((hm_tileset **)tiled->tilesets.items)[index];
    hm_excerpt absence;
    const hm_node *root = hm_read_document(load, path, &absence);
    if (root && hm_get_child(root, "source"))
        hm_node_fail(root, "an external tileset cannot refer to another tileset, or to itself");
    else if (root && hm_recognize(root) != HM_CONTENT_TILED_TILESET)
        hm_fail_content(root, "a Tiled tileset");
    hm_tileset *tileset = create_tileset(load, root ? root : reference);
    if (!tileset)
        return NULL;
    tileset->is_missing = !root;
    tileset->absence = absence;
    if (root)
        read_content(tiled, tileset);
    hm_table_set(load, &tiled->tileset_by_path, path, strlen(path), tiled->tilesets.count);
    hm_load_append(load, &tiled->tilesets, &tileset, sizeof(hm_tileset *));
    return tileset;
}

hm_tileset_use hm_read_tileset_use(hm_tiled_reader *tiled, const hm_node *node) {
    hm_tileset_use use = {.first_id = hm_need_int(node, "firstgid", 1, HM_MAX_INT)};
    const char *source = hm_get_text(node, "source", NULL);
    const char *path = source ? hm_resolve_path(tiled->load, node->document->path, source) : NULL;
    use.tileset = path ? read_external(tiled, node, path) : create_tileset(tiled->load, node);
    if (use.tileset && !source)
        read_content(tiled, use.tileset);
    return use;
}

static bool fail_missing(const hm_tileset *tileset) {
    return hm_node_fail(tileset->node, "cannot open the tileset \"%s\": %s",
                        hm_excerpt_of(hm_get_text(tileset->node, "source", "")).text, tileset->absence.text);
}

static int compare_uses(const void *a, const void *b) {
    return ((const hm_tileset_use *)a)->first_id - ((const hm_tileset_use *)b)->first_id;
}

void hm_read_tilesets(hm_tiled_reader *tiled, const hm_node *root) {
    for (const hm_node *node = hm_first_item(root, "tilesets", "tileset"); node; node = hm_next_item(node)) {
        hm_tileset_use use = hm_read_tileset_use(tiled, node);
        if (!use.tileset || !hm_load_append(tiled->load, &tiled->uses, &use, sizeof use))
            return;
        use.tileset->first_id = use.first_id;
        // Only using one of its tiles makes this an error: maps often still name tilesets that are long gone.
        if (use.tileset->is_missing && !fail_missing(use.tileset))
            hm_downgrade_to_warning(tiled->load);
    }
    if (tiled->uses.count)
        qsort(tiled->uses.items, (size_t)tiled->uses.count, sizeof(hm_tileset_use), compare_uses);
}

static int32_t read_transparent_color(const hm_node *image) {
    const hm_node *owner = hm_node_is_json(image) ? image->parent : image;
    const char *text = hm_get_text(owner, hm_node_is_json(image) ? "transparentcolor" : "trans", "");
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if ((length == 6 || length == 8) && !digits[length])
        return (int32_t)strtol(digits + length - 6, NULL, 16);
    if (*text)
        hm_node_fail(owner, "the transparent color should be RRGGBB, not \"%s\"", hm_excerpt_of(text).text);
    return HM_NO_COLOR;
}

static int read_image(hm_tiled_reader *tiled, const hm_node *image, int32_t color) {
    const char *name = hm_node_is_json(image) ? image->text : hm_get_text(image, "source", "");
    if (!*name)
        hm_node_fail(image, "the image names no file, and embedded images are not supported");
    const char *path = hm_resolve_path(tiled->load, image->document->path, name);
    hm_excerpt absence = {""};
    int page = path ? hm_read_page(&tiled->builder->extractor, path, color, &absence) : HM_ABSENT;
    if (page == HM_ABSENT)
        hm_node_fail(image, "cannot open the image \"%s\": %s", hm_excerpt_of(name).text, absence.text);
    return page;
}

int hm_read_keyed_image(hm_tiled_reader *tiled, const hm_node *image) {
    return read_image(tiled, image, read_transparent_color(image));
}

static const hm_node *find_tile_node(const hm_tileset *tileset, int id) {
    int index = hm_table_get(&tileset->node_by_id, &id, sizeof id);
    return index == HM_ABSENT ? NULL : ((const hm_node **)tileset->tile_nodes.items)[index];
}

/// As Tiled does, it goes by the real image, whatever size and columns the file declares.
static bool locate_in_sheet(hm_tiled_reader *tiled, hm_tileset *tileset, int id, hm_frame *frame) {
    if (tileset->page == HM_ABSENT)
        tileset->page = hm_read_keyed_image(tiled, tileset->image);
    if (tileset->page == HM_ABSENT)
        return false;
    const hm_image *image = &hm_get_page(&tiled->builder->extractor, tileset->page)->image;
    int columns = hm_count_sheet_cells(image->width, tileset->grid.cell_width, &tileset->grid);
    if (id < 0 ||
        id >= (int64_t)columns * hm_count_sheet_cells(image->height, tileset->grid.cell_height, &tileset->grid))
        return false;
    *frame = hm_plain_frame(tileset->page, hm_sheet_cell(&tileset->grid, columns, id));
    return true;
}

static bool locate_in_collection(hm_tiled_reader *tiled, const hm_node *tile, hm_frame *frame) {
    const hm_node *node = hm_get_child(tile, "image");
    // Tiled ignores a transparent color here.
    int page = node ? read_image(tiled, node, HM_NO_COLOR) : HM_ABSENT;
    if (page == HM_ABSENT)
        return false;
    const hm_image *image = &hm_get_page(&tiled->builder->extractor, page)->image;
    hm_texel_rect source = {hm_get_int(tile, "x", 0), hm_get_int(tile, "y", 0), hm_get_int(tile, "width", image->width),
                            hm_get_int(tile, "height", image->height)};
    if (!hm_rect_fits(source, image->width, image->height) || !source.width || !source.height)
        return hm_node_fail(tile, "the tile's %d x %d at %d, %d is empty or runs off its image of %d x %d",
                            source.width, source.height, source.x, source.y, image->width, image->height);
    *frame = hm_plain_frame(page, source);
    return true;
}

/// The size of an animated tile's own picture, which in a collection may differ from that of the frame it shows.
static hm_vec2 measure_animated(hm_tiled_reader *tiled, const hm_node *tile, const hm_frame *shown) {
    hm_frame own = *shown;
    if (hm_load_is_ok(tiled->load) && !locate_in_collection(tiled, tile, &own))
        hm_downgrade_to_warning(tiled->load);
    return hm_v2(own.width, own.height);
}

static hm_tile_shapes read_shapes(hm_tiled_reader *tiled, hm_tileset *tileset, int id, hm_vec2 tile_size) {
    hm_tile_shapes shapes = {tileset->node, id, tile_size, hm_read_tile_shapes(tiled, find_tile_node(tileset, id))};
    if (shapes.objects.count && tileset->has_isometric_grid) {
        HM_NODE_WARN(tileset->node,
                     "collision shapes on an isometric tileset grid are not supported, so they are not slanted");
        tileset->has_isometric_grid = false;
    }
    return shapes;
}

/// Gives a frame the mask of its tile's shapes. Its pivot stays the middle of its picture.
static void shape_frame(hm_tiled_reader *tiled, const hm_tile_shapes *shapes, hm_frame *frame) {
    hm_vec2 size = hm_v2(frame->width, frame->height);
    hm_texel padding = {0, 0};
    const hm_mask *mask = hm_draw_tile_shapes(tiled, shapes, size, size, &padding);
    frame->shape = hm_shape_mask(mask, size.x / 2 + padding.x, size.y / 2 + padding.y);
    frame->index = tiled->builder->tiles.count;
}

/// shapes is NULL where the tile's alpha counts.
static hm_tile_layout lay_out(hm_tiled_reader *tiled, const hm_tileset *tileset, const hm_frame *frame,
                              hm_vec2 tile_size, const hm_tile_shapes *shapes) {
    hm_tile_layout layout = tileset->layout;
    layout.tile_size = tile_size;
    hm_vec2 own_size = hm_v2(frame->width, frame->height);
    hm_vec2 box =
        tileset->scales_to_cell ? hm_v2(tiled->builder->map.cell_width, tiled->builder->map.cell_height) : tile_size;
    hm_vec2 scale = hm_fit_scale(own_size, box, layout.keeps_aspect);
    hm_vec2 offset = hm_v2(layout.own_offset.x * scale.x, layout.own_offset.y * scale.y);
    if (fabs(offset.x) > HM_MAX_MASK_SIDE || fabs(offset.y) > HM_MAX_MASK_SIDE)
        hm_node_fail(tileset->node, "the tile offset is over %d px", HM_MAX_MASK_SIDE);
    else
        layout.offset = (hm_texel){hm_round(offset.x), hm_round(offset.y)};
    layout.size = hm_v2(own_size.x * scale.x, own_size.y * scale.y);
    bool is_resized = own_size.x != box.x || own_size.y != box.y;
    if (!is_resized) {
        layout.mask = frame->shape.mask;
        layout.padding = (hm_texel){(hm_mask_width(layout.mask) - frame->width) / 2,
                                    (hm_mask_height(layout.mask) - frame->height) / 2};
    } else if (shapes) {
        layout.mask = hm_draw_tile_shapes(tiled, shapes, layout.size, box, &layout.padding);
    } else {
        layout.mask = hm_map_fit_mask(tiled->builder, frame->shape.mask, layout.size, box);
    }
    return layout;
}

static int extract_tile(hm_tiled_reader *tiled, hm_tileset *tileset, int id, int local_id) {
    hm_load *load = tiled->load;
    if (tileset->is_missing)
        return fail_missing(tileset), HM_NO_TILE;
    const hm_node *node = find_tile_node(tileset, local_id), *animation = hm_get_child(node, "animation");
    const hm_node *first_frame = animation && !hm_node_is_json(node) ? hm_get_child(animation, "frame")
                                                                     : hm_first_item(node, "animation", "animation");
    int shown_id = hm_get_int(first_frame, "tileid", local_id);
    hm_frame *frame = hm_load_keep(load, sizeof *frame);
    if (!frame)
        return HM_NO_TILE;
    bool exists = tileset->image ? locate_in_sheet(tiled, tileset, shown_id, frame)
                                 : locate_in_collection(tiled, find_tile_node(tileset, shown_id), frame);
    bool uses_shapes = tiled->builder->options.collision_shapes;
    if (!exists || (!uses_shapes && !hm_map_extract_tile(tiled->builder, frame)))
        return HM_NO_TILE;
    frame->name = hm_load_keep_text(load, hm_get_class(node));
    hm_map_tile tile = {.id = id, .local_id = local_id, .tileset_name = tileset->name, .frame = frame};
    hm_describe_tile(load, node, &tileset->old_properties, &tile);
    bool may_differ = !tileset->image && shown_id != local_id;
    hm_vec2 size = may_differ ? measure_animated(tiled, node, frame) : hm_v2(frame->width, frame->height);
    if (!uses_shapes)
        return hm_map_add_tile(tiled->builder, tile, lay_out(tiled, tileset, frame, size, NULL));
    hm_tile_shapes shapes = read_shapes(tiled, tileset, local_id, size);
    shape_frame(tiled, &shapes, frame);
    hm_tile_layout layout = lay_out(tiled, tileset, frame, size, &shapes);
    hm_load_release(load, shapes.objects.items);
    return hm_map_add_tile(tiled->builder, tile, layout);
}

/// The use with the largest first id that is not above id, or NULL.
static const hm_tileset_use *find_use(const hm_load_array *uses, int id) {
    const hm_tileset_use *items = uses->items;
    int low = 0, high = uses->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (items[middle].first_id <= id)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &items[low - 1] : NULL;
}

int hm_use_tile(hm_tiled_reader *tiled, const hm_tileset_use *use, int id, const hm_node *node) {
    const hm_tileset_use *owner = use ? use : find_use(&tiled->uses, id);
    hm_tileset *tileset = owner && id >= owner->first_id ? owner->tileset : NULL;
    int local_id = tileset ? id - owner->first_id : id;
    int map_id = !use || !tileset ? id : tileset->first_id ? tileset->first_id + local_id : 0;
    const uint64_t key[] = {(uintptr_t)tileset, (uint64_t)map_id << 32 | (uint32_t)local_id};
    // The table holds one more than the index, so that it can remember the ids that have no tile.
    int known = hm_table_get(&tiled->tile_by_id, key, sizeof key);
    if (known != HM_ABSENT)
        return known - 1;
    int tile = tileset ? extract_tile(tiled, tileset, map_id, local_id) : HM_NO_TILE;
    if (tile == HM_NO_TILE)
        HM_NODE_WARN(node, "no tileset has the tile %d, so it is left empty", id);
    return hm_table_set(tiled->load, &tiled->tile_by_id, key, sizeof key, tile + 1) ? tile : HM_NO_TILE;
}
