#include "cli/scene/sprite_entry.h"
#include "cli/geometry.h"

#include <limits.h>

/// A file's keys start at "pivot".
static const char *const SPRITE_KEYS[] = {
    "circle", "box",   "capsule", "pivot",  "file",       "min_alpha", "color_key", "grid",   "margin",     "spacing",
    "layers", "slice", "level",   "values", "auto_tiles", "property",  "class",     "shapes", "all_layers", NULL};
enum { FIRST_FILE_KEY = 3 };

/// An empty list would choose nothing, where an absent one chooses everything.
static int count_choices(const node *list, int max_count) {
    int count = node_list_length(list, max_count);
    if (list->value && count == 0)
        node_fail(list, "expected at least one entry");
    return count;
}

/// What to take of an Aseprite file or a map.
static void read_choices(art_settings *settings, const node *at) {
    node layers = node_member(at, "layers"), values = node_member(at, "values");
    settings->layer_count = count_choices(&layers, MAX_ART_LAYERS);
    for (int i = 0; i < settings->layer_count; i++) {
        node item = node_item(&layers, (size_t)i);
        settings->layers[i] = node_text(&item, "");
    }
    settings->value_count = count_choices(&values, MAX_ART_VALUES);
    for (int i = 0; i < settings->value_count; i++) {
        node item = node_item(&values, (size_t)i);
        settings->values[i] = (int)node_whole(&item, 1, INT_MAX, 1);
    }
    settings->slice = text_at(at, "slice");
    settings->level = text_at(at, "level");
    settings->property = text_at(at, "property");
    settings->tile_class = text_at(at, "class");
    settings->auto_tiles = flag_at(at, "auto_tiles");
    settings->shapes = flag_at(at, "shapes");
    settings->all_layers = flag_at(at, "all_layers");
}

static void read_file_sprite(scene_sprite *entry, const node *at) {
    node_is_object_of(at, SPRITE_KEYS + FIRST_FILE_KEY);
    node file = node_required(at, "file"), key = node_member(at, "color_key"), grid = node_member(at, "grid");
    entry->file = node_text(&file, "");
    entry->art.min_alpha = whole_at(at, "min_alpha", 0, 255, entry->art.min_alpha);
    entry->art.use_color_key = key.value;
    if (!parse_color(node_text(&key, "000000"), &entry->art.color_key))
        node_fail(&key, "expected a color such as \"ff00ff\"");
    hm_vec2 cell = node_one_or_pair(&grid, 1, HM_MAX_MASK_SIDE, vec2(0, 0));
    if (cell.x != floor(cell.x) || cell.y != floor(cell.y))
        node_fail(&grid, "expected whole numbers");
    entry->art.grid = (hm_sheet_grid){.cell_width = (int)cell.x, .cell_height = (int)cell.y};
    entry->art.grid.margin = whole_at(at, "margin", 0, HM_MAX_MASK_SIDE, 0);
    entry->art.grid.spacing = whole_at(at, "spacing", 0, HM_MAX_MASK_SIDE, 0);
    if (!grid.value && (entry->art.grid.margin || entry->art.grid.spacing))
        node_fail(at, "\"margin\" and \"spacing\" need a \"grid\"");
    read_choices(&entry->art, at);
}

static void read_plain_sprite(scene_sprite *entry, const node *at) {
    node circle = node_member(at, "circle"), box = node_member(at, "box"), capsule = node_member(at, "capsule");
    const node *given = circle.value ? &circle : box.value ? &box : &capsule;
    node_is_object_of(at, (const char *const[]){given->key, "pivot", NULL});
    if (given == &circle) {
        entry->shape = hm_shape_circle(node_number(given, 0, SCENE_MAX_SIZE, 0));
        return;
    }
    hm_vec2 size = node_pair(given, 0, SCENE_MAX_SIZE, vec2(0, 0));
    entry->shape = given == &box ? hm_shape_box(size.x, size.y) : hm_shape_capsule(size.x, size.y);
}

scene_sprite read_sprite(const node *at) {
    scene_sprite entry = {.name = at->key, .art = default_art_settings()};
    if (json_is_string(at->value)) {
        entry.file = node_text(at, "");
        return entry;
    }
    if (!node_is_object_of(at, SPRITE_KEYS))
        return entry;
    if (node_member(at, "circle").value || node_member(at, "box").value || node_member(at, "capsule").value)
        read_plain_sprite(&entry, at);
    else
        read_file_sprite(&entry, at);
    entry.has_pivot = node_member(at, "pivot").value;
    entry.pivot = pair_at(at, "pivot", MAX_COORDINATE);
    return entry;
}
