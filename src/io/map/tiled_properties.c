// Tiled's custom properties. They never stop a load: what cannot be read is left out, with a warning.
#include "io/map/tiled_properties.h"

static const hm_properties *read_set(hm_load *load, const hm_node *set, const hm_node *types);

/// Unlike hm_get_text(), it takes a value of any kind.
static const char *text_of(const hm_node *node, const char *name) {
    const hm_node *child = hm_get_child(node, name);
    return child ? child->text : "";
}

static hm_node_index index_children(hm_load *load, const hm_node *node) {
    hm_node_index index = {0};
    if (!node || !node->first || !hm_node_is_json(node))
        return index;
    int count = 0;
    for (const hm_node *child = node->first; child; child = child->next)
        count++;
    index.children = hm_load_scratch(load, (uint64_t)count * sizeof(const hm_node *));
    count = 0;
    for (const hm_node *child = node->first; child && index.children; child = child->next) {
        index.children[count] = child;
        hm_table_set(load, &index.by_name, child->name, strlen(child->name), count++);
    }
    return index;
}

static const hm_node *find_child(const hm_node_index *index, const char *name) {
    int place = index->children ? hm_table_get(&index->by_name, name, strlen(name)) : HM_ABSENT;
    return place == HM_ABSENT ? NULL : index->children[place];
}

/// JSON gives no type to the members of a class, and before Tiled 1.2 it could give none at all.
static hm_property_kind kind_of(const char *type, const hm_node *value) {
    static const char *const NAMES[] = {
        [HM_PROPERTY_TEXT] = "string",   [HM_PROPERTY_BOOL] = "bool",   [HM_PROPERTY_INT] = "int",
        [HM_PROPERTY_FLOAT] = "float",   [HM_PROPERTY_COLOR] = "color", [HM_PROPERTY_FILE] = "file",
        [HM_PROPERTY_OBJECT] = "object", [HM_PROPERTY_CLASS] = "class", [HM_PROPERTY_LIST] = "list"};
    hm_node_kind written = value && hm_node_is_json(value) ? value->kind : HM_NODE_TEXT;
    if (written == HM_NODE_OBJECT || written == HM_NODE_ARRAY)
        return written == HM_NODE_OBJECT ? HM_PROPERTY_CLASS : HM_PROPERTY_LIST;
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (hm_text_is(type, NAMES[i]))
            return (hm_property_kind)i;
    if (written == HM_NODE_NUMBER)
        return value->number == floor(value->number) ? HM_PROPERTY_INT : HM_PROPERTY_FLOAT;
    return written == HM_NODE_BOOL ? HM_PROPERTY_BOOL : HM_PROPERTY_TEXT;
}

static void add_entry(hm_load *load, hm_load_array *list, const char *name, const hm_node *entry);

static const hm_properties *read_items(hm_load *load, const hm_node *holder) {
    hm_load_array list = {0};
    for (const hm_node *item = holder->first; item && hm_load_is_ok(load); item = item->next)
        if (hm_node_is_json(item) || hm_text_is(item->name, "item"))
            add_entry(load, &list, hm_spell_number(list.count).text, item);
    return hm_keep_properties(load, &list);
}

/// value is a JSON value, a TMX attribute, the TMX element that holds text, members or items, or NULL.
static void add_value(hm_load *load, hm_load_array *list, hm_property property, const hm_node *value) {
    hm_number_text spelled;
    if (!value) {
        property.text = "";
    } else if (property.kind == HM_PROPERTY_CLASS) {
        property.members = hm_node_is_json(value) ? read_set(load, value, NULL) : hm_read_properties(load, value);
    } else if (property.kind == HM_PROPERTY_LIST) {
        property.members = read_items(load, value);
    } else if (value->kind == HM_NODE_NUMBER) {
        spelled = hm_spell_number(value->number);
        property.text = spelled.text;
    } else {
        // As in Tiled, an element that holds only spaces has no text.
        property.text = value->kind == HM_NODE_OBJECT && !*hm_skip_spaces(value->text) ? "" : value->text;
    }
    if (property.kind == HM_PROPERTY_BOOL)
        property.text = hm_is_word(property.text, "true") || hm_is_word(property.text, "1") ? "true" : "false";
    hm_add_property(load, list, property);
}

/// An entry has a type and a value. A JSON list may also hold bare values.
static void add_entry(hm_load *load, hm_load_array *list, const char *name, const hm_node *entry) {
    const hm_node *value = entry->kind == HM_NODE_OBJECT ? hm_get_child(entry, "value") : entry;
    // TMX writes text of several lines inside the element.
    if (!hm_node_is_json(entry) && !(value && *value->text))
        value = entry;
    hm_property property = {
        .name = name, .kind = kind_of(text_of(entry, "type"), value), .type = text_of(entry, "propertytype")};
    add_value(load, list, property, value);
}

static void add_entries(hm_load *load, hm_load_array *list, const hm_node *set) {
    for (const hm_node *entry = set->first; entry && hm_load_is_ok(load); entry = entry->next) {
        if (!hm_node_is_json(entry) && !hm_text_is(entry->name, "property"))
            continue;
        if (hm_get_child(entry, "name"))
            add_entry(load, list, text_of(entry, "name"), entry);
        else
            HM_NODE_WARN(entry, "a property without a name is left out");
    }
}

/// A JSON object from names to values. types is another, from names to types, or NULL.
static void add_members(hm_load *load, hm_load_array *list, const hm_node *set, const hm_node *types) {
    hm_node_index type_by_name = index_children(load, types);
    for (const hm_node *value = set->first; value && hm_load_is_ok(load); value = value->next) {
        const hm_node *type = find_child(&type_by_name, value->name);
        add_value(load, list, (hm_property){.name = value->name, .kind = kind_of(type ? type->text : "", value)},
                  value);
    }
}

static const hm_properties *read_set(hm_load *load, const hm_node *set, const hm_node *types) {
    hm_load_array list = {0};
    if (set->kind == HM_NODE_ARRAY)
        add_entries(load, &list, set);
    else if (set->kind == HM_NODE_OBJECT)
        add_members(load, &list, set, types);
    else
        HM_NODE_WARN(set, "the properties are left out: they should be a list");
    return hm_keep_properties(load, &list);
}

const hm_properties *hm_read_properties(hm_load *load, const hm_node *owner) {
    const hm_node *set = hm_get_child(owner, "properties");
    if (set && hm_node_is_json(set))
        return read_set(load, set, hm_get_child(owner, "propertytypes"));
    hm_load_array list = {0};
    for (; set; set = hm_next_item(set))
        add_entries(load, &list, set);
    return hm_keep_properties(load, &list);
}

const char *hm_read_own_class(hm_load *load, const hm_node *owner) {
    const char *name = text_of(owner, "class");
    return *name ? hm_load_keep_text(load, name) : "";
}

hm_old_tile_properties hm_index_old_tile_properties(hm_load *load, const hm_node *tileset) {
    hm_old_tile_properties old = {.values = index_children(load, hm_get_child(tileset, "tileproperties"))};
    old.types = index_children(load, hm_get_child(tileset, "tilepropertytypes"));
    return old;
}

void hm_describe_tile(hm_load *load, const hm_node *node, const hm_old_tile_properties *old, hm_map_tile *tile) {
    if (hm_load_is_ok(load) && *tile->frame->name) {
        tile->types = &tile->frame->name;
        tile->type_count = 1;
    }
    hm_number_text id = hm_spell_number(tile->local_id);
    const hm_node *set = find_child(&old->values, id.text);
    tile->properties = set ? read_set(load, set, find_child(&old->types, id.text)) : hm_read_properties(load, node);
}
