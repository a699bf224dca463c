#include "cli/contents.h"
#include "cli/geometry.h"
#include "cli/report.h"
#include "cli/text.h"

#include <stdlib.h>
#include <string.h>

static const char *const DIRECTIONS[] = {[HM_PLAY_FORWARD] = "forward",
                                         [HM_PLAY_REVERSE] = "reverse",
                                         [HM_PLAY_PING_PONG] = "pingpong",
                                         [HM_PLAY_PING_PONG_REVERSE] = "pingpong_reverse"};

static const char *const OBJECT_KINDS[] = {[HM_MAP_OBJECT_RECTANGLE] = "rectangle", [HM_MAP_OBJECT_ELLIPSE] = "ellipse",
                                           [HM_MAP_OBJECT_CAPSULE] = "capsule",     [HM_MAP_OBJECT_POLYGON] = "polygon",
                                           [HM_MAP_OBJECT_POLYLINE] = "polyline",   [HM_MAP_OBJECT_POINT] = "point",
                                           [HM_MAP_OBJECT_TILE] = "tile",           [HM_MAP_OBJECT_TEXT] = "text",
                                           [HM_MAP_OBJECT_UNKNOWN] = "unknown"};

static bool holds_frame(const hm_animation *tag, const hm_frame *frame) {
    return tag->first <= frame->index && frame->index <= tag->last;
}

static bool is_path(const hm_map_object *object) {
    return object->kind == HM_MAP_OBJECT_POLYGON || object->kind == HM_MAP_OBJECT_POLYLINE;
}

static double degrees_of(const hm_map_object *object) { return object->pose.angle / PI * 180; }

void describe_timing(json_t *entry, const hm_atlas *atlas, const hm_frame *frame) {
    json_t *tags = json_array();
    for (int i = 0; i < atlas->animation_count; i++)
        if (holds_frame(atlas->animations[i], frame))
            json_array_append_new(tags, to_json_name(atlas->animations[i]->name));
    json_object_set_new(entry, "duration", to_json_number(1000 * frame->duration));
    json_object_set_new(entry, "tags", tags);
}

void print_timing(const hm_atlas *atlas, const hm_frame *frame) {
    if (frame->duration == 0)
        return;
    print("  lasts    %.10g ms", rounded(1000 * frame->duration, 3));
    for (int i = 0, count = 0; i < atlas->animation_count; i++) {
        if (holds_frame(atlas->animations[i], frame)) {
            print("%s", count++ ? ", " : ", in ");
            print_name(atlas->animations[i]->name);
        }
    }
    print("\n");
}

static json_t *describe_properties(const hm_properties *properties);

static json_t *describe_value(const hm_property *property) {
    switch (property->kind) {
    case HM_PROPERTY_BOOL:
        return json_boolean(property->number != 0);
    case HM_PROPERTY_INT:
    case HM_PROPERTY_FLOAT:
    case HM_PROPERTY_OBJECT:
        return property->number == floor(property->number) || !isfinite(property->number)
                   ? to_json_number(property->number)
                   : json_real(property->number);
    case HM_PROPERTY_CLASS:
        return describe_properties(property->members);
    case HM_PROPERTY_LIST:
        break;
    default:
        return to_json_name(property->text);
    }
    json_t *list = json_array();
    for (int i = 0; property->members && i < property->members->count; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "%d", i);
        const hm_property *item = hm_properties_find(property->members, name);
        json_array_append_new(list, item ? describe_value(item) : json_null());
    }
    return list;
}

/// With those that it inherits.
static json_t *describe_properties(const hm_properties *properties) {
    json_t *values = json_object();
    for (; properties; properties = properties->inherited) {
        for (int i = 0; i < properties->count; i++) {
            char *key = valid_utf8(properties->items[i]->name);
            if (!json_object_get(values, key))
                json_object_set_new(values, key, describe_value(properties->items[i]));
            free(key);
        }
    }
    return values;
}

static json_t *describe_rect(hm_texel_rect rect) {
    return json_pack("[iiii]", rect.x, rect.y, rect.width, rect.height);
}

static json_t *describe_slice(const hm_slice *slice) {
    return json_pack("{si so so so}", "frame", slice->frame, "bounds", describe_rect(slice->bounds), "center",
                     slice->center.width ? describe_rect(slice->center) : json_null(), "pivot",
                     slice->has_pivot ? to_json_vec2(slice->pivot) : json_null());
}

static json_t *describe_object(const hm_map_object *object) {
    json_t *points = json_array();
    for (int i = 0; is_path(object) && i < object->point_count; i++)
        json_array_append_new(points, to_json_vec2(object->points[i]));
    return json_pack("{so so si ss so so so so sb so}", "class", to_json_name(object->type), "layer",
                     to_json_name(object->layer_name), "id", object->id, "kind", OBJECT_KINDS[object->kind], "position",
                     to_json_vec2(object->pose.position), "size", to_json_vec2(object->size), "angle",
                     to_json_number(degrees_of(object)), "points", points, "visible", object->visible, "properties",
                     describe_properties(object->properties));
}

json_t *contents_create(void) {
    return json_pack("{s[] s[] s[] s[] s[]}", "layers", "tags", "slices", "levels", "objects");
}

/// Releases facts.
static void add_entry(json_t *lists, const char *list, const art *source, const char *name, json_t *facts) {
    json_t *entry = json_pack("{so so}", "name", to_json_name(name), "file", to_json_name(source->path));
    json_object_update_new(entry, facts);
    json_array_append_new(json_object_get(lists, list), entry);
}

void contents_add(json_t *lists, const art *source) {
    const hm_atlas *atlas = source->atlas;
    const hm_map *map = source->map;
    for (int i = 0; atlas && i < atlas->layer_count; i++) {
        const hm_atlas_layer *layer = atlas->layers[i];
        add_entry(lists, "layers", source, layer->path,
                  json_pack("{sb sb}", "group", layer->is_group, "visible", layer->visible));
    }
    for (int i = 0; atlas && i < atlas->animation_count; i++) {
        const hm_animation *tag = atlas->animations[i];
        add_entry(lists, "tags", source, tag->name,
                  json_pack("{si si ss si}", "first", tag->first, "last", tag->last, "direction",
                            DIRECTIONS[tag->playback], "repeat", tag->repeat));
    }
    for (int i = 0; atlas && i < atlas->slice_count; i++)
        add_entry(lists, "slices", source, atlas->slices[i]->name, describe_slice(atlas->slices[i]));
    for (int i = 0; map && i < map->level_count; i++)
        add_entry(lists, "levels", source, map->level_names[i], json_pack("{sb}", "loaded", i == map->level));
    for (int i = 0; map && i < map->object_count; i++)
        add_entry(lists, "objects", source, map->objects[i]->name, describe_object(map->objects[i]));
}

static void begin_line(const char *label, const char *name) {
    print("  %-9s", label);
    print_name(name);
}

static void print_point(const char *before, hm_vec2 point) {
    print("%s(%.10g, %.10g)", before, rounded(point.x, 3), rounded(point.y, 3));
}

static void print_tag(const hm_animation *tag) {
    begin_line("tag", tag->name);
    print(": frames %d to %d, %s", tag->first, tag->last, DIRECTIONS[tag->playback]);
    if (tag->repeat)
        print(", %d time%s", tag->repeat, plural(tag->repeat));
    print("\n");
}

static void print_slice(const hm_slice *slice) {
    begin_line("slice", slice->name);
    if (slice->bounds.width)
        print(": %d x %d at (%d, %d)", slice->bounds.width, slice->bounds.height, slice->bounds.x, slice->bounds.y);
    else
        print(": hidden");
    if (slice->bounds.width && slice->has_pivot)
        print_point(", pivot ", slice->pivot);
    print(", from frame %d\n", slice->frame);
}

static void print_object(const hm_map_object *object) {
    begin_line("object", *object->name ? object->name : "(no name)");
    if (*object->type && strcmp(object->type, object->name) != 0) {
        print(", class ");
        print_name(object->type);
    }
    print(", in ");
    print_name(object->layer_name);
    print(": %s", OBJECT_KINDS[object->kind]);
    if (is_path(object))
        print(" of %d point%s", object->point_count, plural(object->point_count));
    else if (object->size.x != 0 || object->size.y != 0)
        print(" %.10g x %.10g", rounded(object->size.x, 3), rounded(object->size.y, 3));
    print_point(" at ", object->pose.position);
    if (object->pose.angle != 0)
        print(", angle %.10g", rounded(degrees_of(object), 3));
    print("%s\n", object->visible ? "" : ", hidden");
}

void contents_print(const art *source) {
    const hm_atlas *atlas = source->atlas;
    const hm_map *map = source->map;
    if (!(atlas && (atlas->layer_count || atlas->animation_count || atlas->slice_count)) &&
        !(map && (map->level_count || map->object_count)))
        return;
    print_name(source->path);
    print("\n");
    for (int i = 0; atlas && i < atlas->layer_count; i++) {
        begin_line(atlas->layers[i]->is_group ? "group" : "layer", atlas->layers[i]->path);
        print("%s\n", atlas->layers[i]->visible ? "" : ": hidden");
    }
    for (int i = 0; atlas && i < atlas->animation_count; i++)
        print_tag(atlas->animations[i]);
    for (int i = 0; atlas && i < atlas->slice_count; i++)
        print_slice(atlas->slices[i]);
    for (int i = 0; map && i < map->level_count; i++) {
        begin_line("level", map->level_names[i]);
        print("%s\n", i == map->level ? ": loaded" : "");
    }
    for (int i = 0; map && i < map->object_count; i++)
        print_object(map->objects[i]);
}
