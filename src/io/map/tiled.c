// A Tiled map's header, and the walk through its groups.
#include "io/map/tiled.h"

#include "base/bits.h"

#include <math.h>
#include <stdlib.h>

static void read_header(hm_map_builder *builder, const hm_node *root) {
    const char *orientation = hm_get_text(root, "orientation", "orthogonal");
    if (!hm_text_is(orientation, "orthogonal"))
        hm_node_fail(root, "the map is %s, and only orthogonal maps are supported", hm_excerpt_of(orientation).text);
    builder->map.cell_width = hm_need_int(root, "tilewidth", 1, HM_MAX_MASK_SIDE);
    builder->map.cell_height = hm_need_int(root, "tileheight", 1, HM_MAX_MASK_SIDE);
    builder->map.column_count = hm_need_int(root, "width", 0, HM_MAX_INT);
    builder->map.row_count = hm_need_int(root, "height", 0, HM_MAX_INT);
    builder->is_infinite = hm_get_bool(root, "infinite", false);
}

static hm_layer_place read_place(const hm_node *node, hm_layer_place place) {
    place.offset.x += hm_get_number(node, "offsetx", 0);
    place.offset.y += hm_get_number(node, "offsety", 0);
    place.is_visible &= hm_get_bool(node, "visible", true);
    if (fabs(place.offset.x) > HM_MAX_INT || fabs(place.offset.y) > HM_MAX_INT)
        hm_node_fail(node, "the layer's offset is over %d px", HM_MAX_INT);
    return place;
}

/// The layers of a map or a group. In TMX they lie among its attributes and its other elements.
static const hm_node *first_layer(const hm_node *parent) {
    return hm_node_is_json(parent) ? hm_first_item(parent, "layers", "") : parent->first;
}

static void read_layer(hm_map_builder *builder, const hm_node *node, hm_layer_place outer) {
    const char *type = node->name;
    if (hm_node_is_json(node))
        type = hm_need_child(node, "type") ? hm_get_text(node, "type", "") : "";
    if (hm_text_is(type, "layer") || hm_text_is(type, "tilelayer")) {
        hm_read_tile_layer(builder, node, read_place(node, outer));
    } else if (hm_text_is(type, "objectgroup")) {
        hm_read_object_layer(builder, node, read_place(node, outer));
    } else if (hm_text_is(type, "group")) {
        hm_layer_place place = read_place(node, outer);
        for (const hm_node *child = first_layer(node); child && hm_load_is_ok(builder->load); child = child->next)
            read_layer(builder, child, place);
    } else if (hm_node_is_json(node) && !hm_text_is(type, "imagelayer") && hm_load_is_ok(builder->load)) {
        hm_node_fail(node, "the layer is left out: its type, \"%s\", is unknown", hm_excerpt_of(type).text);
        hm_downgrade_to_warning(builder->load);
    }
}

static void read_map(hm_map_builder *builder, const hm_node *root) {
    if (hm_recognize(root) != HM_CONTENT_MAP)
        hm_fail_content(root, "a Tiled map");
    read_header(builder, root);
    hm_read_tilesets(builder, root);
    const hm_node *first = first_layer(root);
    int done = 0, total = 0;
    for (const hm_node *node = first; node; node = node->next)
        total += node->kind == HM_NODE_OBJECT;
    for (const hm_node *node = first; node && hm_load_is_ok(builder->load); node = node->next) {
        read_layer(builder, node, (hm_layer_place){{0, 0}, true});
        if (node->kind == HM_NODE_OBJECT)
            hm_load_report_progress(builder->load, builder->load->path, (double)++done / total);
    }
}

static int measure_reach(const hm_map_builder *builder) {
    int reach = 0, cell_side = hm_min_int(builder->map.cell_width, builder->map.cell_height);
    for (int i = 0; i < builder->layouts.count; i++) {
        const hm_tile_layout *layout = (const hm_tile_layout *)builder->layouts.items + i;
        int side = hm_max_int(hm_mask_width(layout->mask), hm_mask_height(layout->mask));
        reach = hm_max_int(reach, hm_max_int(side - cell_side, 0) + abs(layout->offset.x) + abs(layout->offset.y));
    }
    return reach;
}

static hm_map gather(const hm_map_builder *builder) {
    hm_load *load = builder->load;
    hm_map map = builder->map;
    map.layers = hm_load_point_to_each(load, &builder->layers, sizeof(hm_map_layer));
    map.layer_count = builder->layers.count;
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
    return map;
}

hm_map *hm_map_load(const char *path, const hm_load_def *def, hm_error *error) {
    hm_load load;
    hm_map_builder builder = {.load = &load, .extractor.load = &load};
    const hm_node *root = hm_load_begin(&load, path, def) ? hm_read_document(&load, path, NULL) : NULL;
    if (root)
        read_map(&builder, root);
    const char *order = hm_get_text(root, "renderorder", "");
    hm_map map = gather(&builder);
    hm_owned_map *owner = hm_load_keep(&load, sizeof *owner);
    if (owner)
        *owner = (hm_owned_map){.map = map,
                                .layouts = builder.layouts.items,
                                .reach = measure_reach(&builder),
                                .draws_leftward = hm_text_is(order, "left-down") || hm_text_is(order, "left-up"),
                                .draws_upward = hm_text_is(order, "right-up") || hm_text_is(order, "left-up"),
                                .path = *(const char **)load.paths.items,
                                .mask_def = load.def.mask};
    hm_load_end(&load, owner ? &owner->allocations : NULL, error);
    return owner ? &owner->map : NULL;
}

void hm_map_destroy(hm_map *map) {
    if (map)
        hm_release_allocations(((hm_owned_map *)map)->allocations);
}
