// An LDtk project's definitions: tilesets with their enum tags, and layers with their IntGrid values.
#include "io/map/ldtk.h"

#include "io/map/properties.h"
#include "io/path.h"

#include <stdlib.h>

static int find(const hm_ldtk_reader *ldtk, hm_ldtk_index kind, int owner, int id) {
    const int key[] = {(int)kind, owner, id};
    return hm_table_get(&ldtk->index, key, sizeof key);
}

/// Makes an id stand for a list's last item.
static bool index_last(hm_ldtk_reader *ldtk, hm_ldtk_index kind, int owner, int id, const hm_load_array *list) {
    const int key[] = {(int)kind, owner, id};
    return hm_load_is_ok(ldtk->load) && hm_table_set(ldtk->load, &ldtk->index, key, sizeof key, list->count - 1);
}

hm_ldtk_marks hm_get_ldtk_marks(const hm_ldtk_reader *ldtk, hm_ldtk_index kind, int owner, int id) {
    int index = find(ldtk, kind, owner, id);
    return index == HM_ABSENT ? (hm_ldtk_marks){0} : ((const hm_ldtk_marks *)ldtk->marks.items)[index];
}

/// The marks of an id, to add to until the next call. NULL once the load has failed.
static hm_ldtk_marks *edit_marks(hm_ldtk_reader *ldtk, hm_ldtk_index kind, int owner, int id) {
    if (find(ldtk, kind, owner, id) == HM_ABSENT) {
        hm_load_append(ldtk->load, &ldtk->marks, &(hm_ldtk_marks){0}, sizeof(hm_ldtk_marks));
        index_last(ldtk, kind, owner, id, &ldtk->marks);
    }
    return hm_load_is_ok(ldtk->load) ? (hm_ldtk_marks *)ldtk->marks.items + find(ldtk, kind, owner, id) : NULL;
}

/// type is in kept memory.
static void add_type(hm_load *load, hm_ldtk_marks *marks, const char *type) {
    if (marks && type && *type)
        hm_load_append(load, &marks->types, &type, sizeof type);
}

static const char *keep_name(hm_load *load, const hm_node *node) {
    return hm_load_keep_text(load, hm_get_text(node, "identifier", ""));
}

static void read_values(hm_ldtk_reader *ldtk, const hm_node *layer, int uid) {
    hm_load *load = ldtk->load;
    for (const hm_node *node = hm_first_item(layer, "intGridValuesGroups", ""); node; node = hm_next_item(node))
        add_type(load, edit_marks(ldtk, HM_LDTK_VALUE_GROUP, uid, hm_get_int(node, "uid", 0)), keep_name(load, node));
    for (const hm_node *node = hm_first_item(layer, "intGridValues", ""); node; node = hm_next_item(node)) {
        // Older projects number their values by their places.
        hm_ldtk_marks *marks = edit_marks(ldtk, HM_LDTK_VALUE, uid, hm_get_int(node, "value", node->place + 1));
        hm_ldtk_marks group = hm_get_ldtk_marks(ldtk, HM_LDTK_VALUE_GROUP, uid, hm_get_int(node, "groupUid", 0));
        add_type(load, marks, keep_name(load, node));
        add_type(load, marks, group.types.count ? *(const char **)group.types.items : NULL);
        const char *color = hm_get_text(node, "color", "");
        if (marks)
            marks->color = (uint32_t)strtoul(color + (*color == '#'), NULL, 16);
    }
}

void hm_read_ldtk_defs(hm_ldtk_reader *ldtk, const hm_node *defs) {
    hm_load *load = ldtk->load;
    for (const hm_node *node = hm_first_item(defs, "tilesets", ""); node; node = hm_next_item(node)) {
        hm_ldtk_tileset tileset = {.node = node, .uid = hm_need_int(node, "uid", 0, HM_MAX_INT), .page = HM_ABSENT};
        hm_load_append(load, &ldtk->tilesets, &tileset, sizeof tileset);
        index_last(ldtk, HM_LDTK_TILESET, 0, tileset.uid, &ldtk->tilesets);
    }
    for (const hm_node *node = hm_first_item(defs, "layers", ""); node; node = hm_next_item(node)) {
        hm_ldtk_layer_def def = {.name = keep_name(load, node)};
        def.uid = hm_need_int(node, "uid", 0, HM_MAX_INT);
        def.has_tile_pivot = hm_get_number(node, "tilePivotX", 0) != 0 || hm_get_number(node, "tilePivotY", 0) != 0;
        hm_load_append(load, &ldtk->layer_defs, &def, sizeof def);
        index_last(ldtk, HM_LDTK_LAYER, 0, def.uid, &ldtk->layer_defs);
        read_values(ldtk, node, def.uid);
    }
}

const hm_ldtk_layer_def *hm_find_ldtk_layer_def(const hm_ldtk_reader *ldtk, int uid) {
    int index = find(ldtk, HM_LDTK_LAYER, 0, uid);
    return index == HM_ABSENT ? NULL : (const hm_ldtk_layer_def *)ldtk->layer_defs.items + index;
}

static void read_tile_marks(hm_ldtk_reader *ldtk, const hm_ldtk_tileset *tileset) {
    hm_load *load = ldtk->load;
    for (const hm_node *tag = hm_first_item(tileset->node, "enumTags", ""); tag; tag = hm_next_item(tag)) {
        const char *type = hm_load_keep_text(load, hm_get_text(tag, "enumValueId", ""));
        for (const hm_node *id = hm_first_item(tag, "tileIds", ""); id; id = hm_next_item(id))
            add_type(load, edit_marks(ldtk, HM_LDTK_TILE, tileset->uid, hm_as_int(id, 0)), type);
    }
    for (const hm_node *node = hm_first_item(tileset->node, "customData", ""); node; node = hm_next_item(node)) {
        hm_load_array list = {0};
        hm_add_property(load, &list, (hm_property){.name = "customData", .text = hm_get_text(node, "data", "")});
        hm_ldtk_marks *marks = edit_marks(ldtk, HM_LDTK_TILE, tileset->uid, hm_need_int(node, "tileId", 0, HM_MAX_INT));
        if (marks)
            marks->properties = hm_keep_properties(load, &list);
    }
}

static void read_tileset(hm_ldtk_reader *ldtk, hm_ldtk_tileset *tileset) {
    const hm_node *node = tileset->node;
    const char *name = hm_get_text(node, "relPath", "");
    tileset->is_open = true;
    if (!*name) {
        HM_NODE_WARN(node, "the tileset \"%s\" %s, so its tiles are left empty",
                     hm_excerpt_of(hm_get_text(node, "identifier", "")).text,
                     hm_get_child(node, "embedAtlas") ? "is built into LDtk" : "has no image");
        return;
    }
    tileset->name = keep_name(ldtk->load, node);
    tileset->tile_side = hm_need_int(node, "tileGridSize", 1, HM_MAX_MASK_SIDE);
    // The last tiles of an image may overhang it, so its size does not bound theirs.
    hm_check_image_size(ldtk->load, node->document->path, tileset->tile_side, tileset->tile_side, &(hm_image){0});
    const char *path = hm_resolve_path(ldtk->load, node->document->path, name);
    hm_excerpt absence = {""};
    tileset->page = path ? hm_read_page(&ldtk->builder->extractor, path, HM_NO_COLOR, &absence) : HM_ABSENT;
    if (tileset->page == HM_ABSENT)
        hm_node_fail(node, "cannot open the image \"%s\": %s", hm_excerpt_of(name).text, absence.text);
    read_tile_marks(ldtk, tileset);
}

const hm_ldtk_tileset *hm_open_ldtk_tileset(hm_ldtk_reader *ldtk, const hm_node *layer) {
    int uid = hm_get_int(layer, "__tilesetDefUid", -1), index = find(ldtk, HM_LDTK_TILESET, 0, uid);
    if (index == HM_ABSENT) {
        HM_NODE_WARN(layer, "the layer \"%s\" names no tileset of the project, so its tiles are left empty",
                     hm_excerpt_of(hm_get_text(layer, "__identifier", "")).text);
        return NULL;
    }
    hm_ldtk_tileset *tileset = (hm_ldtk_tileset *)ldtk->tilesets.items + index;
    if (!tileset->is_open)
        read_tileset(ldtk, tileset);
    return tileset->page != HM_ABSENT && hm_load_is_ok(ldtk->load) ? tileset : NULL;
}
