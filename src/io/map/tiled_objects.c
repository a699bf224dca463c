// Objects, their templates, and the shape and pose that put each where Tiled draws it.
#include "io/map/tiled.h"

#include "io/file.h"
#include "io/map/projection.h"

/// Reads a layer's objects, or a tile's collision shapes.
typedef struct object_reader {
    hm_tiled_reader *tiled;
    /// Shapes lie on their tile's picture in any orientation. They use no tiles, so a tile cannot come to need itself.
    bool reads_shapes;
} object_reader;

/// What an object may leave to its template.
typedef struct traits {
    const char *name, *type;
    const hm_properties *properties;
    hm_vec2 size;
    double degrees;
    bool is_visible;
    bool has_template;
    hm_map_object_kind kind;
    hm_load_array points; ///< Of a polygon or a polyline, projected. A template's are shared.
    int tile;
    hm_flip flip;
} traits;

static const traits DEFAULT_TRAITS = {.name = "", .type = "", .is_visible = true, .tile = HM_NO_TILE};

static bool has_mark(const hm_node *node, const char *name) {
    const hm_node *mark = hm_get_child(node, name);
    return mark && !hm_text_is(mark->text, "false");
}

static hm_map_object_kind read_kind(const hm_node *node, hm_map_object_kind inherited) {
    static const struct {
        const char *mark;
        hm_map_object_kind kind;
    } KINDS[] = {{"polygon", HM_MAP_OBJECT_POLYGON}, {"polyline", HM_MAP_OBJECT_POLYLINE},
                 {"text", HM_MAP_OBJECT_TEXT},       {"capsule", HM_MAP_OBJECT_CAPSULE},
                 {"point", HM_MAP_OBJECT_POINT},     {"ellipse", HM_MAP_OBJECT_ELLIPSE}};
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++)
        if (has_mark(node, KINDS[i].mark))
            return KINDS[i].kind;
    return inherited;
}

static bool has_points(hm_map_object_kind kind) {
    return kind == HM_MAP_OBJECT_POLYGON || kind == HM_MAP_OBJECT_POLYLINE;
}

static bool is_slanted(object_reader reader) {
    return !reader.reads_shapes && reader.tiled->builder->map.orientation == HM_MAP_ISOMETRIC;
}

static void add_point(object_reader reader, hm_load_array *points, hm_vec2 point) {
    point = is_slanted(reader) ? hm_project_vector(&reader.tiled->builder->map, point) : point;
    hm_load_append(reader.tiled->load, points, &point, sizeof point);
}

/// TMX writes "x,y x,y".
static void scan_points(object_reader reader, const hm_node *list, hm_load_array *points) {
    const char *text = hm_skip_spaces(hm_get_text(list, "points", ""));
    while (*text && hm_load_is_ok(reader.tiled->load)) {
        hm_vec2 point = {0, 0};
        const char *end = hm_scan_number(text, &point.x), *comma = end ? hm_skip_spaces(end) : "";
        end = *comma == ',' ? hm_scan_number(hm_skip_spaces(comma + 1), &point.y) : NULL;
        if (!end || !(fabs(point.x) <= UINT32_MAX && fabs(point.y) <= UINT32_MAX)) {
            hm_node_fail(list, "a point should be two numbers in range, as x,y, not \"%s\"", hm_excerpt_of(text).text);
            return;
        }
        add_point(reader, points, point);
        text = hm_skip_spaces(end);
    }
}

/// Bad points are a warning, and leave the object with none.
static hm_load_array read_points(object_reader reader, const hm_node *list) {
    hm_load *load = reader.tiled->load;
    hm_load_array points = {0};
    if (!hm_node_is_json(list))
        scan_points(reader, list, &points);
    else if (list->kind != HM_NODE_ARRAY)
        hm_node_fail(list, "it should be a list of points");
    else
        for (const hm_node *item = list->first; item; item = hm_next_item(item)) {
            hm_vec2 point = {.x = hm_as_number(hm_need_child(item, "x"), 0)};
            point.y = hm_as_number(hm_need_child(item, "y"), 0);
            add_point(reader, &points, point);
        }
    if (hm_load_is_ok(load))
        return points;
    hm_downgrade_to_warning(load);
    return (hm_load_array){0};
}

/// use is as for hm_use_tile.
static traits read_traits(object_reader reader, const hm_node *node, const hm_tileset_use *use, traits object) {
    hm_tiled_reader *tiled = reader.tiled;
    const char *name = hm_get_text(node, "name", ""), *type = hm_get_class(node);
    object.name = *name ? hm_load_keep_text(tiled->load, name) : object.name;
    object.type = *type ? hm_load_keep_text(tiled->load, type) : object.type;
    object.properties = hm_inherit_properties(tiled->load, hm_read_properties(tiled->load, node), object.properties);
    hm_vec2 size = {.x = hm_get_number(node, "width", 0)};
    size.y = hm_get_number(node, "height", 0);
    // In Tiled, only a size that is not empty overrides a template's.
    if (!object.has_template || (size.x > 0 && size.y > 0))
        object.size = size;
    object.degrees = hm_get_number(node, "rotation", object.degrees);
    object.is_visible = hm_get_bool(node, "visible", object.is_visible);
    object.kind = read_kind(node, object.kind);
    const hm_node *list = hm_get_child(node, object.kind == HM_MAP_OBJECT_POLYGON ? "polygon" : "polyline");
    if (list && has_points(object.kind) && hm_load_is_ok(tiled->load))
        object.points = read_points(reader, list);
    uint32_t gid = (uint32_t)(int64_t)hm_get_number(node, "gid", 0);
    if (hm_gid_id(gid) && hm_load_is_ok(tiled->load)) {
        object.tile = reader.reads_shapes ? HM_NO_TILE : hm_use_tile(tiled, use, hm_gid_id(gid), node);
        object.flip = hm_read_flip(tiled, gid, node);
        object.kind = HM_MAP_OBJECT_TILE;
    }
    return object;
}

static traits read_template_file(object_reader reader, const hm_node *user, const char *name, const char *path) {
    hm_tiled_reader *tiled = reader.tiled;
    hm_excerpt absence;
    const hm_node *root = hm_read_document(tiled->load, path, &absence);
    if (!root) {
        traits unknown = DEFAULT_TRAITS;
        unknown.kind = HM_MAP_OBJECT_UNKNOWN;
        HM_NODE_WARN(user, "cannot open the template \"%s\": %s", hm_excerpt_of(name).text, absence.text);
        return unknown;
    }
    if (hm_recognize(root) != HM_CONTENT_TILED_TEMPLATE)
        hm_fail_content(root, "a Tiled template");
    const hm_node *object = hm_need_child(root, "object"), *tileset = hm_get_child(root, "tileset");
    if (hm_get_child(object, "template"))
        hm_node_fail(object, "a template cannot refer to another template, or to itself");
    hm_tileset_use use = tileset ? hm_read_tileset_use(tiled, tileset) : (hm_tileset_use){0};
    traits shared = read_traits(reader, object, &use, DEFAULT_TRAITS);
    shared.has_template = true;
    return shared;
}

static traits read_template(object_reader reader, const hm_node *user) {
    hm_tiled_reader *tiled = reader.tiled;
    hm_table *known = reader.reads_shapes ? &tiled->shape_template_by_path : &tiled->template_by_path;
    const char *name = hm_get_text(user, "template", "");
    char *path = *name ? hm_resolve_path(tiled->load, user->document->path, name) : NULL;
    if (!path)
        return DEFAULT_TRAITS;
    int index = hm_table_get(known, path, strlen(path));
    if (index != HM_ABSENT) {
        hm_load_release(tiled->load, path);
        return ((traits *)tiled->templates.items)[index];
    }
    traits object = read_template_file(reader, user, name, path);
    hm_table_set(tiled->load, known, path, strlen(path), tiled->templates.count);
    hm_load_append(tiled->load, &tiled->templates, &object, sizeof object);
    return object;
}

/// Tiled scales the tile to the object's size and flips it about its middle. The pose stays at the object's x and y,
/// which it turns about, so alignment, tile offset and flips all go into the pivot.
static void place_tile(const hm_frame *frame, const hm_tile_layout *layout, const traits *object,
                       hm_map_object *placed) {
    hm_vec2 own_size = hm_v2(frame->width, frame->height);
    hm_vec2 size = hm_v2(object->size.x != 0 ? object->size.x : layout->tile_size.x,
                         object->size.y != 0 ? object->size.y : layout->tile_size.y);
    hm_vec2 scale = hm_fit_scale(own_size, size, layout->keeps_aspect);
    bool is_swapped = object->flip & HM_FLIP_DIAGONAL;
    hm_vec2 extent = is_swapped ? hm_v2(size.y, size.x) : size;
    hm_vec2 middle = hm_v2(layout->own_offset.x * scale.x - layout->alignment.x * size.x + extent.x / 2,
                           layout->own_offset.y * scale.y + (1 - layout->alignment.y) * size.y - extent.y / 2);
    hm_vec2 sign = hm_v2(object->flip & HM_FLIP_X ? -1 : 1, object->flip & HM_FLIP_Y ? -1 : 1);
    if (is_swapped) {
        placed->pose.angle += HM_PI / 2;
        sign = hm_v2(sign.y, -sign.x);
        middle = hm_v2(middle.y, -middle.x);
    }
    scale = placed->pose.scale = hm_v2(sign.x * scale.x, sign.y * scale.y);
    placed->shape = hm_shape_mask(frame->shape.mask, frame->shape.pivot.x - middle.x / scale.x,
                                  frame->shape.pivot.y - middle.y / scale.y);
}

static hm_shape plain_shape(const traits *object, bool is_slanted) {
    hm_vec2 size = hm_v2(fabs(object->size.x), fabs(object->size.y));
    hm_shape shape = {0};
    if (object->kind == HM_MAP_OBJECT_POINT || (object->kind == HM_MAP_OBJECT_RECTANGLE && size.x == 0 && size.y == 0))
        return hm_shape_point();
    if (is_slanted)
        return shape;
    if (object->kind == HM_MAP_OBJECT_RECTANGLE)
        shape = hm_shape_box(size.x, size.y);
    else if (object->kind == HM_MAP_OBJECT_ELLIPSE && size.x == size.y)
        shape = hm_shape_circle(size.x / 2);
    shape.pivot = hm_mul(object->size, -0.5);
    return shape;
}

static hm_load_array list_points(object_reader reader, const traits *object) {
    hm_load_array corners = {0};
    if (has_points(object->kind))
        return object->points;
    bool has_box = object->kind == HM_MAP_OBJECT_RECTANGLE || object->kind == HM_MAP_OBJECT_ELLIPSE ||
                   object->kind == HM_MAP_OBJECT_CAPSULE;
    if (has_box && hm_load_reserve(reader.tiled->load, &corners, sizeof(hm_vec2), 4)) {
        add_point(reader, &corners, hm_v2(0, 0));
        add_point(reader, &corners, hm_v2(object->size.x, 0));
        add_point(reader, &corners, object->size);
        add_point(reader, &corners, hm_v2(0, object->size.y));
    }
    return corners;
}

static hm_map_object read_object(object_reader reader, const hm_node *node, const char *layer, hm_layer_place place) {
    hm_tiled_reader *tiled = reader.tiled;
    traits object = read_traits(reader, node, NULL, read_template(reader, node));
    hm_map_object placed = {.name = object.name, .type = object.type, .layer_name = layer, .tile = object.tile};
    placed.properties = object.properties;
    placed.id = hm_get_int(node, "id", 0);
    placed.visible = object.is_visible && place.is_visible;
    placed.kind = object.kind;
    placed.size = object.size;
    hm_load_array points = list_points(reader, &object);
    placed.points = points.items;
    placed.point_count = points.count;
    hm_vec2 at = {.x = hm_get_number(node, "x", 0)};
    at.y = hm_get_number(node, "y", 0);
    at = hm_add(place.offset, is_slanted(reader) ? hm_project_point(&tiled->builder->map, at) : at);
    placed.pose = hm_pose_at(at.x, at.y, object.degrees / 180 * HM_PI);
    if (object.tile == HM_NO_TILE) {
        placed.shape = plain_shape(&object, is_slanted(reader));
    } else if (hm_load_is_ok(tiled->load)) {
        const hm_map_tile *tile = (const hm_map_tile *)tiled->builder->tiles.items + object.tile;
        const hm_frame *frame = tile->frame;
        placed.properties = hm_inherit_properties(tiled->load, placed.properties, tile->properties);
        place_tile(frame, (const hm_tile_layout *)tiled->builder->layouts.items + object.tile, &object, &placed);
        placed.type = *placed.type ? placed.type : frame->name;
    }
    return placed;
}

static void read_objects(object_reader reader, const hm_node *group, const char *layer, hm_layer_place place,
                         hm_load_array *objects) {
    for (const hm_node *node = hm_first_item(group, "objects", "object"); node; node = hm_next_item(node)) {
        hm_map_object object = read_object(reader, node, layer, place);
        hm_load_append(reader.tiled->load, objects, &object, sizeof object);
    }
}

void hm_read_object_layer(hm_tiled_reader *tiled, const hm_node *node, hm_layer_place place) {
    hm_map_builder *builder = tiled->builder;
    const char *name = hm_get_text(node, "name", "");
    int first_object = builder->objects.count;
    read_objects((object_reader){tiled, false}, node, hm_load_keep_text(tiled->load, name), place, &builder->objects);
    if (builder->options.all_layers)
        hm_map_add_object_layer(builder, name, place, first_object);
}

hm_load_array hm_read_tile_shapes(hm_tiled_reader *tiled, const hm_node *tile) {
    hm_load_array objects = {0};
    read_objects((object_reader){tiled, true}, hm_get_child(tile, "objectgroup"), "", (hm_layer_place){0}, &objects);
    return objects;
}
