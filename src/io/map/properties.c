// Sets are sorted for binary search, and inherit through a chain, so many objects cost no copies of a large template.
#include "io/map/properties.h"

#include "io/text.h"

#include <stdlib.h>

static double number_in(const char *text) {
    double number = 0;
    const char *end = hm_scan_number(hm_skip_spaces(text), &number);
    return end && !*hm_skip_spaces(end) && isfinite(number) ? number : hm_is_word(text, "true");
}

static const char *keep_unless_empty(hm_load *load, const char *text) {
    return text && *text ? hm_load_keep_text(load, text) : "";
}

void hm_add_property(hm_load *load, hm_load_array *list, hm_property property) {
    property.number = property.text ? number_in(property.text) : 0;
    property.name = keep_unless_empty(load, property.name);
    property.type = keep_unless_empty(load, property.type);
    property.text = keep_unless_empty(load, property.text);
    hm_load_append(load, list, &property, sizeof property);
}

/// Shortlex order, which leaves the items of a list as they are: "2" comes before "10".
static int compare_name(const hm_property *property, const char *name, size_t length) {
    size_t own_length = strlen(property->name);
    return own_length == length ? memcmp(property->name, name, length) : own_length < length ? -1 : 1;
}

/// By name, and then by place in the file.
static int compare_properties(const void *first, const void *second) {
    const hm_property *a = *(const hm_property *const *)first, *b = *(const hm_property *const *)second;
    int order = compare_name(a, b->name, strlen(b->name));
    return order ? order : (a > b) - (a < b);
}

static const hm_properties *keep_set(hm_load *load, hm_properties set) {
    hm_properties *kept = hm_load_keep(load, sizeof *kept);
    if (kept)
        *kept = set;
    return kept;
}

const hm_properties *hm_keep_properties(hm_load *load, const hm_load_array *list) {
    const hm_property **items = (const hm_property **)hm_load_point_to_each(load, list, sizeof(hm_property));
    if (!items)
        return NULL;
    qsort(items, (size_t)list->count, sizeof(const hm_property *), compare_properties);
    int count = 0;
    for (int i = 0; i < list->count; i++)
        if (i + 1 == list->count || !hm_text_is(items[i]->name, items[i + 1]->name))
            items[count++] = items[i];
    return keep_set(load, (hm_properties){items, count, NULL});
}

const hm_properties *hm_inherit_properties(hm_load *load, const hm_properties *own, const hm_properties *inherited) {
    if (!own || !inherited)
        return own ? own : inherited;
    return keep_set(load,
                    (hm_properties){own->items, own->count, hm_inherit_properties(load, own->inherited, inherited)});
}

/// The item whose name is the first length letters of name.
static const hm_property *find_own(const hm_properties *set, const char *name, size_t length) {
    for (int low = 0, high = set->count; low < high;) {
        int middle = low + (high - low) / 2, order = compare_name(set->items[middle], name, length);
        if (!order)
            return set->items[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const hm_property *hm_properties_find(const hm_properties *properties, const char *name) {
    for (const hm_properties *set = properties; set && name; set = set->inherited) {
        const hm_property *found = find_own(set, name, strlen(name));
        for (const char *dot = strchr(name, '.'); dot && !found; dot = strchr(dot + 1, '.')) {
            const hm_property *owner = find_own(set, name, (size_t)(dot - name));
            found = owner ? hm_properties_find(owner->members, dot + 1) : NULL;
        }
        if (found)
            return found;
    }
    return NULL;
}

static bool has_type(const hm_map_tile *tile, const char *type) {
    for (int i = 0; i < tile->type_count; i++)
        if (hm_text_is(tile->types[i], type))
            return true;
    return false;
}

static bool has_value(const hm_property *property, const char *value) {
    return property && hm_text_is(property->text, value ? value : "true");
}

bool hm_map_filter_takes(const hm_map_filter *filter, const hm_map_tile *tile) {
    return (!filter->property || has_value(hm_properties_find(tile->properties, filter->property), filter->value)) &&
           (!filter->type || has_type(tile, filter->type)) &&
           (!filter->accept || filter->accept(tile, filter->context));
}
