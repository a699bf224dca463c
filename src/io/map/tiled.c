// A Tiled map's header, and the walk through its groups.
#include "io/map/tiled.h"

/// The index of an attribute's value among count names. The first is the default.
static int read_choice(const hm_node *root, const char *name, const char *const *choices, int count) {
    const char *text = hm_get_text(root, name, choices[0]);
    for (int i = 0; i < count; i++)
        if (hm_text_is(text, choices[i]))
            return i;
    hm_node_fail(root, "the map's %s is \"%s\", which is not supported", name, hm_excerpt_of(text).text);
    return 0;
}

static void read_orientation(hm_map *map, const hm_node *root) {
    static const char *const NAMES[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    static const char *const AXES[] = {"y", "x"}, *const INDEXES[] = {"odd", "even"};
    map->orientation = (hm_map_orientation)read_choice(root, "orientation", NAMES, 4);
    if (map->orientation == HM_MAP_STAGGERED || map->orientation == HM_MAP_HEXAGONAL) {
        map->staggers_columns = read_choice(root, "staggeraxis", AXES, 2);
        map->staggers_even = read_choice(root, "staggerindex", INDEXES, 2);
    }
    if (map->orientation == HM_MAP_HEXAGONAL && hm_get_child(root, "hexsidelength"))
        map->hex_side = hm_need_int(root, "hexsidelength", 0, HM_MAX_MASK_SIDE);
}

static void read_header(hm_tiled_reader *tiled, const hm_node *root) {
    read_orientation(&tiled->builder->map, root);
    tiled->builder->map.cell_width = hm_need_int(root, "tilewidth", 1, HM_MAX_MASK_SIDE);
    tiled->builder->map.cell_height = hm_need_int(root, "tileheight", 1, HM_MAX_MASK_SIDE);
    tiled->builder->map.column_count = hm_need_int(root, "width", 0, HM_MAX_INT);
    tiled->builder->map.row_count = hm_need_int(root, "height", 0, HM_MAX_INT);
    const char *order =
        tiled->builder->map.orientation == HM_MAP_ORTHOGONAL ? hm_get_text(root, "renderorder", "") : "";
    tiled->builder->draws_leftward = hm_text_is(order, "left-down") || hm_text_is(order, "left-up");
    tiled->builder->draws_upward = hm_text_is(order, "right-up") || hm_text_is(order, "left-up");
    tiled->is_infinite = hm_get_bool(root, "infinite", false);
    tiled->builder->map.type = hm_read_own_class(tiled->load, root);
    tiled->builder->map.properties = hm_read_properties(tiled->load, root);
}

static hm_layer_place read_place(const hm_node *node, hm_layer_place place) {
    place.offset.x += hm_get_number(node, "offsetx", 0);
    place.offset.y += hm_get_number(node, "offsety", 0);
    place.is_visible &= hm_get_bool(node, "visible", true);
    hm_load *load = node->document->load;
    place.type = hm_read_own_class(load, node);
    place.properties = hm_inherit_properties(load, hm_read_properties(load, node), place.properties);
    if (fabs(place.offset.x) > HM_MAX_INT || fabs(place.offset.y) > HM_MAX_INT)
        hm_node_fail(node, "the layer's offset is over %d px", HM_MAX_INT);
    return place;
}

/// The layers of a map or a group. In TMX they lie among its attributes and its other elements.
static const hm_node *first_layer(const hm_node *parent) {
    return hm_node_is_json(parent) ? hm_first_item(parent, "layers", "") : parent->first;
}

static void read_layer(hm_tiled_reader *tiled, const hm_node *node, hm_layer_place outer) {
    const char *type = node->name;
    if (hm_node_is_json(node))
        type = hm_need_child(node, "type") ? hm_get_text(node, "type", "") : "";
    if (hm_text_is(type, "layer") || hm_text_is(type, "tilelayer")) {
        hm_read_tile_layer(tiled, node, read_place(node, outer));
    } else if (hm_text_is(type, "objectgroup")) {
        hm_read_object_layer(tiled, node, read_place(node, outer));
    } else if (hm_text_is(type, "imagelayer")) {
        if (tiled->builder->options.all_layers)
            hm_read_image_layer(tiled, node, read_place(node, outer));
    } else if (hm_text_is(type, "group")) {
        hm_layer_place place = read_place(node, outer);
        for (const hm_node *child = first_layer(node); child && hm_load_is_ok(tiled->load); child = child->next)
            read_layer(tiled, child, place);
    } else if (hm_node_is_json(node)) {
        HM_NODE_WARN(node, "the layer is left out: its type, \"%s\", is unknown", hm_excerpt_of(type).text);
    }
}

void hm_read_tiled_map(hm_map_builder *builder, const hm_node *root) {
    hm_tiled_reader *tiled = &(hm_tiled_reader){.load = builder->load, .builder = builder};
    read_header(tiled, root);
    hm_read_tilesets(tiled, root);
    const hm_node *first = first_layer(root);
    int done = 0, total = 0;
    for (const hm_node *node = first; node; node = node->next)
        total += node->kind == HM_NODE_OBJECT;
    for (const hm_node *node = first; node && hm_load_is_ok(tiled->load); node = node->next) {
        read_layer(tiled, node, (hm_layer_place){.is_visible = true});
        if (node->kind == HM_NODE_OBJECT)
            hm_load_report_progress(tiled->load, tiled->load->path, (double)++done / total);
    }
}
