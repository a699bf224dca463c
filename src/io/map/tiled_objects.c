// Objects, their templates, and the shape and pose that put each where Tiled draws it.
#include "io/map/tiled.h"

#include "io/file.h"

typedef enum outline { OUTLINE_BOX, OUTLINE_POINT, OUTLINE_ELLIPSE, OUTLINE_OTHER } outline;

/// What an object may leave to its template.
typedef struct traits {
    const char *name, *type;
    const hm_properties *properties;
    hm_vec2 size;
    double degrees;
    bool is_visible;
    bool has_template;
    outline outline;
    int tile;
    hm_flip flip;
} traits;

static const traits DEFAULT_TRAITS = {.name = "", .type = "", .is_visible = true, .tile = HM_NO_TILE};

static bool has_mark(const hm_node *node, const char *name) {
    const hm_node *mark = hm_get_child(node, name);
    return mark && !hm_text_is(mark->text, "false");
}

static outline read_outline(const hm_node *node, outline inherited) {
    if (has_mark(node, "polygon") || has_mark(node, "polyline") || has_mark(node, "text") || has_mark(node, "capsule"))
        return OUTLINE_OTHER;
    return has_mark(node, "point") ? OUTLINE_POINT : has_mark(node, "ellipse") ? OUTLINE_ELLIPSE : inherited;
}

/// use is as for hm_use_tile.
static traits read_traits(hm_tiled_reader *tiled, const hm_node *node, const hm_tileset_use *use, traits object) {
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
    object.outline = read_outline(node, object.outline);
    uint32_t gid = (uint32_t)(int64_t)hm_get_number(node, "gid", 0);
    if (hm_gid_id(gid) && hm_load_is_ok(tiled->load)) {
        object.tile = hm_use_tile(tiled, use, hm_gid_id(gid), node);
        object.flip = hm_gid_flip(gid);
        object.outline = OUTLINE_OTHER;
    }
    return object;
}

static traits read_template_file(hm_tiled_reader *tiled, const hm_node *user, const char *name, const char *path) {
    hm_excerpt absence;
    const hm_node *root = hm_read_document(tiled->load, path, &absence);
    if (!root) {
        traits unknown = DEFAULT_TRAITS;
        unknown.outline = OUTLINE_OTHER;
        HM_NODE_WARN(user, "cannot open the template \"%s\": %s", hm_excerpt_of(name).text, absence.text);
        return unknown;
    }
    if (hm_recognize(root) != HM_CONTENT_TILED_TEMPLATE)
        hm_fail_content(root, "a Tiled template");
    const hm_node *object = hm_need_child(root, "object"), *tileset = hm_get_child(root, "tileset");
    if (hm_get_child(object, "template"))
        hm_node_fail(object, "a template cannot refer to another template, or to itself");
    hm_tileset_use use = tileset ? hm_read_tileset_use(tiled, tileset) : (hm_tileset_use){0};
    traits shared = read_traits(tiled, object, &use, DEFAULT_TRAITS);
    shared.has_template = true;
    return shared;
}

static traits read_template(hm_tiled_reader *tiled, const hm_node *user) {
    const char *name = hm_get_text(user, "template", "");
    char *path = *name ? hm_resolve_path(tiled->load, user->document->path, name) : NULL;
    if (!path)
        return DEFAULT_TRAITS;
    int index = hm_table_get(&tiled->template_by_path, path, strlen(path));
    if (index != HM_ABSENT) {
        hm_load_release(tiled->load, path);
        return ((traits *)tiled->templates.items)[index];
    }
    traits object = read_template_file(tiled, user, name, path);
    hm_table_set(tiled->load, &tiled->template_by_path, path, strlen(path), tiled->templates.count);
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
    placed->shape =
        hm_shape_mask(frame->shape.mask, own_size.x / 2 - middle.x / scale.x, own_size.y / 2 - middle.y / scale.y);
}

static hm_shape plain_shape(const traits *object) {
    hm_vec2 size = hm_v2(fabs(object->size.x), fabs(object->size.y));
    hm_shape shape = {0};
    if (object->outline == OUTLINE_POINT || (object->outline == OUTLINE_BOX && size.x == 0 && size.y == 0))
        return hm_shape_point();
    if (object->outline == OUTLINE_BOX)
        shape = hm_shape_box(size.x, size.y);
    else if (object->outline == OUTLINE_ELLIPSE && size.x == size.y)
        shape = hm_shape_circle(size.x / 2);
    shape.pivot = hm_mul(object->size, -0.5);
    return shape;
}

static void read_object(hm_tiled_reader *tiled, const hm_node *node, const char *layer, hm_layer_place place) {
    traits object = read_traits(tiled, node, NULL, read_template(tiled, node));
    hm_map_object placed = {.name = object.name, .type = object.type, .layer_name = layer, .tile = object.tile};
    placed.properties = object.properties;
    placed.id = hm_get_int(node, "id", 0);
    placed.visible = object.is_visible && place.is_visible;
    double x = place.offset.x + hm_get_number(node, "x", 0), y = place.offset.y + hm_get_number(node, "y", 0);
    placed.pose = hm_pose_at(x, y, object.degrees / 180 * HM_PI);
    if (object.tile == HM_NO_TILE) {
        placed.shape = plain_shape(&object);
    } else if (hm_load_is_ok(tiled->load)) {
        const hm_map_tile *tile = (const hm_map_tile *)tiled->builder->tiles.items + object.tile;
        const hm_frame *frame = tile->frame;
        placed.properties = hm_inherit_properties(tiled->load, placed.properties, tile->properties);
        place_tile(frame, (const hm_tile_layout *)tiled->builder->layouts.items + object.tile, &object, &placed);
        placed.type = *placed.type ? placed.type : frame->name;
    }
    hm_load_append(tiled->load, &tiled->builder->objects, &placed, sizeof placed);
}

void hm_read_object_layer(hm_tiled_reader *tiled, const hm_node *node, hm_layer_place place) {
    const char *layer = hm_load_keep_text(tiled->load, hm_get_text(node, "name", ""));
    for (const hm_node *object = hm_first_item(node, "objects", "object"); object; object = hm_next_item(object))
        read_object(tiled, object, layer, place);
}
