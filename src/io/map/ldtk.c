// An LDtk project: finding the level, in its own file or not, and the walk through its layers.
#include "io/map/ldtk.h"

#include "io/path.h"

hm_vec2 hm_need_ldtk_pair(const hm_node *node, const char *name) {
    double pair[2] = {0, 0};
    // The parser has packed the list into text.
    hm_as_numbers(hm_need_child(node, name), pair, 2);
    return (hm_vec2){pair[0], pair[1]};
}

/// Adds the names of a project's or a world's levels. Returns found, or else the first of them that is wanted.
static const hm_node *list_levels(hm_ldtk_reader *ldtk, const hm_node *world, hm_load_array *names,
                                  const hm_node *found) {
    const char *wanted = ldtk->builder->options.level;
    for (const hm_node *level = hm_first_item(world, "levels", ""); level; level = hm_next_item(level)) {
        const char *name = hm_load_keep_text(ldtk->load, hm_get_text(level, "identifier", ""));
        if (!hm_load_append(ldtk->load, names, &name, sizeof name))
            return NULL;
        if (!found && (!wanted || hm_text_is(name, wanted) || hm_text_is(hm_get_text(level, "iid", name), wanted))) {
            found = level;
            ldtk->builder->map.level = names->count - 1;
        }
    }
    return found;
}

static void fail_unknown_level(const hm_ldtk_reader *ldtk) {
    const hm_map *map = &ldtk->builder->map;
    char list[128] = "", rest[32] = "";
    int count = 0;
    for (size_t length = 0; count < map->level_count; count++) {
        hm_excerpt name = hm_excerpt_of(map->level_names[count]);
        if (length + strlen(name.text) + 2 >= sizeof list)
            break;
        length += (size_t)snprintf(list + length, sizeof list - length, "%s%s", count ? ", " : "", name.text);
    }
    if (count < map->level_count)
        (void)snprintf(rest, sizeof rest, " and %d more", map->level_count - count);
    hm_load_fail(ldtk->load, HM_INVALID_ARGUMENT, ldtk->load->path, "it has no level \"%s\", only %s%s",
                 hm_excerpt_of(ldtk->builder->options.level).text, list, rest);
}

static const hm_node *find_level(hm_ldtk_reader *ldtk, const hm_node *root) {
    hm_load_array names = {0};
    const hm_node *level = list_levels(ldtk, root, &names, NULL);
    for (const hm_node *world = hm_first_item(root, "worlds", ""); world; world = hm_next_item(world))
        level = list_levels(ldtk, world, &names, level);
    ldtk->builder->map.level_names = names.items;
    ldtk->builder->map.level_count = names.count;
    if (!names.count)
        hm_node_fail(root, "the project has no levels");
    else if (!level && hm_load_is_ok(ldtk->load))
        fail_unknown_level(ldtk);
    return level;
}

/// The level with its layers, which a project may keep in another file. NULL once the load has failed.
static const hm_node *open_level(hm_load *load, const hm_node *level) {
    if (hm_get_child(level, "layerInstances"))
        return level;
    const char *name = hm_get_text(level, "externalRelPath", "");
    if (!*name)
        hm_node_fail(level, "the level has neither \"layerInstances\" nor \"externalRelPath\"");
    const char *path = hm_resolve_path(load, level->document->path, name);
    hm_excerpt absence = {""};
    const hm_node *root = path ? hm_read_document(load, path, &absence) : NULL;
    if (!root)
        hm_node_fail(level, "cannot open the level \"%s\": %s", hm_excerpt_of(name).text, absence.text);
    else if (hm_recognize(root) != HM_CONTENT_LDTK_LEVEL)
        hm_fail_content(root, "an LDtk level");
    return hm_load_is_ok(load) ? root : NULL;
}

static void read_header(hm_map_builder *builder, const hm_node *root, const hm_node *level) {
    hm_map *map = &builder->map;
    int side = hm_get_child(root, "defaultGridSize") ? hm_need_int(root, "defaultGridSize", 1, HM_MAX_MASK_SIDE) : 16;
    map->cell_width = map->cell_height = side;
    map->column_count = (hm_need_int(level, "pxWid", 0, HM_MAX_INT) + side - 1) / side;
    map->row_count = (hm_need_int(level, "pxHei", 0, HM_MAX_INT) + side - 1) / side;
    const char *background = hm_get_text(level, "bgRelPath", "");
    // As with Tiled's image layers, only a load of all layers looks for pictures.
    if (*background && builder->options.all_layers)
        HM_NODE_WARN(level, "the background image \"%s\" is left out", hm_excerpt_of(background).text);
}

static void read_layer(hm_ldtk_reader *ldtk, const hm_node *layer) {
    const char *type = hm_need_child(layer, "__type") ? hm_get_text(layer, "__type", "") : "";
    hm_layer_place place = {.is_visible = hm_get_bool(layer, "visible", true)};
    place.offset.x = hm_get_int(layer, "__pxTotalOffsetX", 0);
    place.offset.y = hm_get_int(layer, "__pxTotalOffsetY", 0);
    if (hm_text_is(type, "Entities"))
        hm_read_ldtk_entities(ldtk, layer, place);
    else if (hm_text_is(type, "IntGrid") || hm_text_is(type, "Tiles") || hm_text_is(type, "AutoLayer"))
        hm_read_ldtk_cells(ldtk, layer, place);
    else
        HM_NODE_WARN(layer, "the layer is left out: its type, \"%s\", is unknown", hm_excerpt_of(type).text);
}

/// LDtk lists the top layer first, and a map the bottom one.
static void read_layers(hm_ldtk_reader *ldtk, const hm_node *level) {
    hm_load *load = ldtk->load;
    hm_load_array list = {0};
    for (const hm_node *layer = hm_first_item(level, "layerInstances", ""); layer; layer = hm_next_item(layer))
        hm_load_append(load, &list, &layer, sizeof(const hm_node *));
    const hm_node **layers = list.items;
    for (int i = list.count - 1, id = 1; i >= 0; i--)
        id = hm_number_ldtk_entities(ldtk, layers[i], id);
    for (int i = list.count - 1; i >= 0 && hm_load_is_ok(load); i--) {
        read_layer(ldtk, layers[i]);
        hm_load_report_progress(load, load->path, (double)(list.count - i) / list.count);
    }
    hm_load_release(load, list.items);
}

static void warn_of_unseen_values(hm_ldtk_reader *ldtk) {
    const hm_map_builder *builder = ldtk->builder;
    for (int i = 0; i < builder->options.solid_value_count; i++) {
        const int *value = &builder->options.solid_values[i];
        if (hm_table_get(&ldtk->solid_values, value, sizeof *value) == HM_LDTK_UNSEEN)
            HM_LOAD_WARN(ldtk->load, ldtk->load->path, "the level \"%s\" has no IntGrid cell with the value %d",
                         hm_excerpt_of(builder->map.level_names[builder->map.level]).text, *value);
    }
}

void hm_read_ldtk_project(hm_map_builder *builder, const hm_node *root) {
    hm_ldtk_reader *ldtk = &(hm_ldtk_reader){.load = builder->load, .builder = builder};
    const hm_node *level = find_level(ldtk, root);
    level = level ? open_level(ldtk->load, level) : NULL;
    if (!level)
        return;
    read_header(builder, root, level);
    for (int i = 0; i < builder->options.solid_value_count; i++)
        hm_table_set(ldtk->load, &ldtk->solid_values, &builder->options.solid_values[i], sizeof(int), HM_LDTK_UNSEEN);
    hm_read_ldtk_defs(ldtk, hm_need_child(root, "defs"));
    read_layers(ldtk, level);
    warn_of_unseen_values(ldtk);
    builder->map.properties = hm_read_ldtk_fields(ldtk, level);
}
