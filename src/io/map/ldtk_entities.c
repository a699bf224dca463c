// LDtk's entities as objects, and their fields and a level's as properties.
#include "io/map/ldtk.h"

#include "io/map/properties.h"

/// Of a level or an entity: what places it in its world, and what references and definitions call it.
static const char *const OWN_KEYS[] = {"iid", "__tags", "worldX", "worldY", "worldDepth", "pxWid", "pxHei"};

static const struct {
    const char *name;
    hm_property_kind kind;
} FIELD_TYPES[] = {{"Int", HM_PROPERTY_INT},        {"Float", HM_PROPERTY_FLOAT},   {"Bool", HM_PROPERTY_BOOL},
                   {"Color", HM_PROPERTY_COLOR},    {"FilePath", HM_PROPERTY_FILE}, {"EntityRef", HM_PROPERTY_OBJECT},
                   {"Point", HM_PROPERTY_CLASS},    {"Tile", HM_PROPERTY_CLASS},    {"String", HM_PROPERTY_TEXT},
                   {"Multilines", HM_PROPERTY_TEXT}};

/// The kind and the type of a field's values, from a "__type" such as "Int" or "Array<LocalEnum.Item>". The type is in
/// kept memory.
static hm_property read_field_type(hm_load *load, const hm_node *field) {
    const char *text = hm_get_text(field, "__type", "");
    text += hm_has_prefix(text, "array<") ? strlen("array<") : 0;
    size_t length = strcspn(text, ">");
    for (size_t i = 0; i < sizeof FIELD_TYPES / sizeof *FIELD_TYPES; i++)
        if (strlen(FIELD_TYPES[i].name) == length && memcmp(text, FIELD_TYPES[i].name, length) == 0)
            return (hm_property){.kind = FIELD_TYPES[i].kind,
                                 .type = FIELD_TYPES[i].kind == HM_PROPERTY_CLASS ? FIELD_TYPES[i].name : ""};
    const char *dot = memchr(text, '.', length), *name = dot ? dot + 1 : text;
    if (!dot)
        HM_NODE_WARN(field, "the field's type, \"%s\", is unknown, so its value is taken as it is written",
                     hm_excerpt_of(text).text);
    length -= (size_t)(name - text);
    char *type = hm_load_keep(load, length + 1);
    if (type)
        ((char *)memcpy(type, name, length))[length] = 0;
    return (hm_property){.kind = HM_PROPERTY_TEXT, .type = type};
}

/// For a value that LDtk gives no type.
static hm_property infer_type(const hm_node *value) {
    if (value->kind == HM_NODE_NUMBER)
        return (hm_property){.kind = value->number == floor(value->number) ? HM_PROPERTY_INT : HM_PROPERTY_FLOAT};
    return (hm_property){.kind = value->kind == HM_NODE_BOOL ? HM_PROPERTY_BOOL : HM_PROPERTY_TEXT};
}

static void add_value(hm_ldtk_reader *ldtk, hm_load_array *list, const char *name, const hm_node *value,
                      hm_property property);

static const hm_properties *read_members(hm_ldtk_reader *ldtk, const hm_node *value, hm_property item_type) {
    hm_load_array members = {0};
    for (const hm_node *member = value->first; member; member = hm_next_item(member)) {
        if (value->kind == HM_NODE_ARRAY)
            add_value(ldtk, &members, hm_spell_number(member->place).text, member, item_type);
        else
            add_value(ldtk, &members, member->name, member, infer_type(member));
    }
    return hm_keep_properties(ldtk->load, &members);
}

/// property has the kind and the type of the value, or of its items.
static void add_value(hm_ldtk_reader *ldtk, hm_load_array *list, const char *name, const hm_node *value,
                      hm_property property) {
    hm_number_text spelled;
    const char *type = property.type;
    property.members = value->first ? read_members(ldtk, value, property) : NULL;
    property.name = name;
    // An item of a list that is not set is a JSON null, which the tree spells as text.
    property.text = !*value->name && hm_text_is(value->text, "null") ? "" : value->text;
    if (value->kind == HM_NODE_ARRAY) {
        property.kind = HM_PROPERTY_LIST;
    } else if (property.kind == HM_PROPERTY_OBJECT) {
        const char *iid = hm_get_text(value, "entityIid", "");
        int id = hm_table_get(&ldtk->object_by_iid, iid, strlen(iid));
        spelled = hm_spell_number(id == HM_ABSENT ? 0 : id);
        property.text = spelled.text;
    } else if (value->kind == HM_NODE_OBJECT) {
        property.kind = HM_PROPERTY_CLASS;
    } else if (property.kind == HM_PROPERTY_COLOR && *value->text == '#' && strlen(value->text) == strlen("#RRGGBB")) {
        (void)snprintf(spelled.text, sizeof spelled.text, "#FF%s", value->text + 1);
        property.text = spelled.text;
    } else if (value->kind == HM_NODE_NUMBER) {
        spelled = hm_spell_number(value->number);
        property.text = spelled.text;
    }
    // The items of a list share their type, which may be long.
    property.type = NULL;
    hm_add_property(ldtk->load, list, property);
    if (type && hm_load_is_ok(ldtk->load))
        ((hm_property *)list->items)[list->count - 1].type = type;
}

const hm_properties *hm_read_ldtk_fields(hm_ldtk_reader *ldtk, const hm_node *owner) {
    hm_load_array list = {0};
    for (size_t i = 0; i < sizeof OWN_KEYS / sizeof *OWN_KEYS; i++) {
        const hm_node *value = hm_get_child(owner, OWN_KEYS[i]);
        if (value && (value->kind != HM_NODE_ARRAY || value->first))
            add_value(ldtk, &list, OWN_KEYS[i], value, infer_type(value));
    }
    for (const hm_node *field = hm_first_item(owner, "fieldInstances", ""); field; field = hm_next_item(field)) {
        const hm_node *value = hm_get_child(field, "__value");
        hm_property type = read_field_type(ldtk->load, field);
        if (value)
            add_value(ldtk, &list, hm_get_text(field, "__identifier", ""), value, type);
    }
    return hm_keep_properties(ldtk->load, &list);
}

static const hm_node *first_entity(const hm_node *layer) {
    return hm_text_is(hm_get_text(layer, "__type", ""), "Entities") ? hm_first_item(layer, "entityInstances", "")
                                                                    : NULL;
}

int hm_number_ldtk_entities(hm_ldtk_reader *ldtk, const hm_node *layer, int first_id) {
    int id = first_id;
    for (const hm_node *entity = first_entity(layer); entity; entity = hm_next_item(entity), id++) {
        const char *iid = hm_get_text(entity, "iid", "");
        if (*iid)
            hm_table_set(ldtk->load, &ldtk->object_by_iid, iid, strlen(iid), id);
    }
    return id;
}

/// "px" is where the entity's pivot lies, and "__pivot" gives that as fractions of its size.
static void read_box(hm_load *load, const hm_node *entity, hm_map_object *object) {
    int width = hm_need_int(entity, "width", 0, HM_MAX_INT), height = hm_need_int(entity, "height", 0, HM_MAX_INT);
    hm_vec2 pivot = hm_need_ldtk_pair(entity, "__pivot");
    object->kind = HM_MAP_OBJECT_RECTANGLE;
    object->size = (hm_vec2){width, height};
    object->shape = width || height ? hm_shape_box(width, height) : hm_shape_point();
    object->shape.pivot = (hm_vec2){(pivot.x - 0.5) * width, (pivot.y - 0.5) * height};
    double left = -pivot.x * width, top = -pivot.y * height;
    const hm_vec2 corners[] = {{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}};
    hm_vec2 *points = hm_load_keep(load, sizeof corners);
    object->points = points ? memcpy(points, corners, sizeof corners) : NULL;
    object->point_count = 4;
}

void hm_read_ldtk_entities(hm_ldtk_reader *ldtk, const hm_node *layer, hm_layer_place place) {
    hm_load *load = ldtk->load;
    hm_load_array *objects = &ldtk->builder->objects;
    int first_object = objects->count;
    const char *layer_name = hm_load_keep_text(load, hm_get_text(layer, "__identifier", ""));
    for (const hm_node *entity = first_entity(layer); entity; entity = hm_next_item(entity)) {
        hm_map_object object = {
            .layer_name = layer_name, .id = objects->count + 1, .tile = HM_NO_TILE, .visible = place.is_visible};
        object.name = object.type = hm_load_keep_text(load, hm_get_text(entity, "__identifier", ""));
        hm_vec2 px = hm_need_ldtk_pair(entity, "px");
        object.pose = hm_pose_at(place.offset.x + px.x, place.offset.y + px.y, 0);
        read_box(load, entity, &object);
        object.properties = hm_read_ldtk_fields(ldtk, entity);
        hm_load_append(load, objects, &object, sizeof object);
    }
    place.type = "Entities";
    if (ldtk->builder->options.all_layers && hm_load_is_ok(load))
        hm_map_add_object_layer(ldtk->builder, layer_name, place, first_object);
}
