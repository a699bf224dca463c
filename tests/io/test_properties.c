// Tiled's custom properties and classes, and masks of the tiles that a filter picks.
#include "io/checks.h"

static const char *const PATHS[] = {"maps/properties.tmx", "maps/properties.tmj"};

static void assert_property(const hm_properties *set, const char *name, hm_property_kind kind, const char *text,
                            double number) {
    const hm_property *property = hm_properties_find(set, name);
    if (!property || property->kind != kind || strcmp(property->text, text) != 0 || property->number != number)
        fail_msg("%s is \"%s\"", name, property ? property->text : "missing");
}

static hm_map *load_edited(const char *path, const char *old_text, const char *new_text) {
    return load_map(apply_edit(&(test_edit){path, old_text, new_text, ""}));
}

static void both_formats_give_every_kind(void **state) {
    (void)state;
    for (int i = 0; i < COUNT(PATHS); i++) {
        hm_map *map = load_map(PATHS[i]);
        const hm_properties *set = map->properties;
        assert_true(set->count == 12 && !set->inherited && !map->warning_count);
        assert_string_equal(map->type, "Cave");
        assert_property(set, "title", HM_PROPERTY_TEXT, "Bats & rats", 0);
        assert_property(set, "intro", HM_PROPERTY_TEXT, "One\n two", 0);
        assert_property(set, "dark", HM_PROPERTY_BOOL, "true", 1);
        assert_property(set, "seed", HM_PROPERTY_INT, "-2147483648", INT32_MIN);
        assert_property(set, "wind", HM_PROPERTY_FLOAT, "0.1", 0.1);
        assert_property(set, "sky", HM_PROPERTY_COLOR, "#ff102030", 0);
        assert_property(set, "song", HM_PROPERTY_FILE, "../cave.ogg", 0);
        assert_property(set, "exit", HM_PROPERTY_OBJECT, "2", 2);
        assert_property(set, "mood", HM_PROPERTY_TEXT, "grim", 0);
        assert_property(set, "blank", HM_PROPERTY_TEXT, "", 0);
        assert_property(set, "water", HM_PROPERTY_CLASS, "", 0);
        assert_property(set, "water.depth", HM_PROPERTY_INT, "3", 3);
        assert_property(set, "water.flow.x", HM_PROPERTY_FLOAT, "-1.5", -1.5);
        assert_property(set, "waves", HM_PROPERTY_LIST, "", 0);
        assert_property(set, "waves.0", HM_PROPERTY_INT, "4", 4);
        assert_property(set, "waves.1", HM_PROPERTY_TEXT, "boss", 0);
        assert_string_equal(hm_properties_find(set, "mood")->type, "Mood");
        assert_string_equal(hm_properties_find(set, "water")->type, "Fluid");
        static const char *const ABSENT[] = {"", ".", "wat", "waters", "water.", "water.x", "title.x", "Title", NULL};
        for (int k = 0; k < COUNT(ABSENT); k++)
            assert_null(hm_properties_find(set, ABSENT[k]));
        hm_map_destroy(map);
    }
    assert_null(hm_properties_find(NULL, "title"));
}

static void layers_and_objects_inherit(void **state) {
    (void)state;
    for (int i = 0; i < COUNT(PATHS); i++) {
        hm_map *map = load_map(PATHS[i]);
        assert_string_equal(map->layers[0]->type, "Terrain");
        assert_property(map->layers[0]->properties, "z", HM_PROPERTY_INT, "2", 2);
        assert_property(map->layers[0]->properties, "music", HM_PROPERTY_TEXT, "drums", 0);
        assert_null(hm_properties_find(map->layers[0]->properties, "title"));
        const hm_map_object *const *objects = map->objects;
        assert_property(objects[0]->properties, "armed", HM_PROPERTY_BOOL, "false", 0);
        assert_property(objects[0]->properties, "damage", HM_PROPERTY_INT, "9", 9);
        assert_property(objects[0]->properties, "sound", HM_PROPERTY_TEXT, "clang", 0);
        // Its own tile replaces its template's.
        assert_string_equal(objects[1]->type, "Wall");
        assert_property(objects[1]->properties, "solid", HM_PROPERTY_TEXT, "true", 1);
        assert_null(hm_properties_find(objects[1]->properties, "sound"));
        assert_property(objects[2]->properties, "armed", HM_PROPERTY_BOOL, "true", 1);
        assert_property(map->tiles[objects[2]->tile]->properties, "damage", HM_PROPERTY_INT, "5", 5);
        assert_null(objects[3]->properties);
        hm_map_destroy(map);
    }
}

static void json_from_before_tiled_1_2_has_properties(void **state) {
    (void)state;
    hm_map *map = load_map("maps/old_properties.tmj");
    assert_property(map->properties, "sky", HM_PROPERTY_COLOR, "#ff102030", 0);
    assert_property(map->properties, "wind", HM_PROPERTY_FLOAT, "2", 2);
    assert_property(map->properties, "lives", HM_PROPERTY_TEXT, "3", 3);
    assert_property(map->tiles[0]->properties, "damage", HM_PROPERTY_FLOAT, "5", 5);
    assert_true(!*map->type && !*map->layers[0]->type && !map->tiles[2]->properties && !map->tiles[2]->type_count);
    hm_map_destroy(map);
}

static void odd_properties_never_stop_a_load(void **state) {
    (void)state;
    hm_map *map =
        load_edited(PATHS[0], "</properties>\n <tileset",
                    "<property value='1'/><property name='wind' type='int' value='gusty'/></properties>"
                    "<properties><property name='water.depth' type='vector' value='1e999'/></properties><tileset");
    assert_int_equal(map->warning_count, 1);
    assert_contains(map->warnings[0], "line 29: a property without a name is left out");
    assert_int_equal(map->properties->count, 13);
    assert_property(map->properties, "wind", HM_PROPERTY_INT, "gusty", 0);
    assert_property(map->properties, "water.depth", HM_PROPERTY_TEXT, "1e999", 0);
    hm_map_destroy(map);

    map = load_edited(PATHS[1], "\"class\": \"Cave\"", "\"class\": {}, \"propertytypes\": 7");
    assert_true(!*map->type && map->properties->count == 12);
    hm_map_destroy(map);

    map = load_edited(PATHS[1], "{\"id\": 4,", "{\"id\": 4, \"properties\": 7,");
    assert_true(map->warning_count == 1 && !map->objects[3]->properties);
    assert_contains(map->warnings[0], "objects[3].properties: the properties are left out");
    hm_map_destroy(map);
}

static void json_numbers_get_their_shortest_text(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"0.30000000000000004", "1e-07", "123456789.25", "-1.7976931348623157e+308"};
    for (int i = 0; i < COUNT(TEXTS); i++) {
        hm_map *map = load_edited(PATHS[1], "0.1", TEXTS[i]);
        assert_property(map->properties, "wind", HM_PROPERTY_FLOAT, TEXTS[i], strtod(TEXTS[i], NULL));
        hm_map_destroy(map);
    }
}

static void a_long_list_keeps_its_order(void **state) {
    (void)state;
    char items[4096] = "";
    for (int i = 0; i < 120; i++)
        APPEND(items, "<item value='%d'/>", 2 * i);
    hm_map *map = load_edited(PATHS[0], "<item type=\"int\" value=\"4\"/>", items);
    const hm_properties *members = hm_properties_find(map->properties, "waves")->members;
    assert_int_equal(members->count, 121);
    for (int i = 0; i < 120; i++) {
        assert_true(members->items[i]->number == 2 * i);
        assert_ptr_equal(hm_properties_find(members, members->items[i]->name), members->items[i]);
    }
    hm_map_destroy(map);
}

static void assert_picks(const hm_map *map, hm_map_filter filter, const hm_rect *area, double x, const char *rows) {
    hm_vec2 origin;
    hm_mask *mask = hm_mask_create_from_map_with(map, &(int){0}, 1, area, &filter, &origin, NULL);
    assert_non_null(mask);
    if (rows) {
        assert_mask(mask, rows);
        assert_point(origin, x, 0);
    } else {
        assert_int_equal(hm_mask_count(mask), 0);
    }
    hm_mask_destroy(mask);
}

static bool is_harmless(const hm_map_tile *tile, void *call_count) {
    ++*(int *)call_count;
    return !hm_properties_find(tile->properties, "damage");
}

static void one_load_gives_a_mask_for_each_filter(void **state) {
    (void)state;
    static const char SPIKES[] = "###..........###/#..............#/##............##/#..............#";
    static const char WALL[] = "####/####/####/####";
    const char *const paths[] = {PATHS[0], PATHS[1], "maps/old_properties.tmj"};
    for (int i = 0; i < COUNT(paths); i++) {
        hm_map *map = load_map(paths[i]);
        assert_picks(map, (hm_map_filter){.property = "solid"}, NULL, 0,
                     "###.####.....###/#...####.......#/##..####......##/#...####.......#");
        assert_picks(map, (hm_map_filter){.property = "damage", .value = "5"}, NULL, 0, SPIKES);
        assert_picks(map, (hm_map_filter){.type = "Spike"}, NULL, 0, SPIKES);
        assert_picks(map, (hm_map_filter){.type = "Spike"}, &(hm_rect){2.5, 0, 20, 1}, 2, "#..........###");
        assert_picks(map, (hm_map_filter){.property = "solid", .type = "Wall"}, NULL, 4, WALL);
        assert_picks(map, (hm_map_filter){.property = "damage"}, NULL, 0, NULL);
        assert_picks(map, (hm_map_filter){.property = "damage", .value = "5", .type = "Wall"}, NULL, 0, NULL);
        assert_picks(map, (hm_map_filter){.type = "spike"}, NULL, 0, NULL);
        int calls = 0;
        assert_picks(map, (hm_map_filter){.property = "solid", .accept = is_harmless, .context = &calls}, NULL, 4,
                     WALL);
        assert_in_range(calls, 2, map->tile_count - 1);
        hm_map_destroy(map);
    }
}

static void a_filter_is_not_asked_about_other_layers_tiles(void **state) {
    (void)state;
    hm_map *map = load_map("maps/cave.ldtk");
    int walls = hm_map_find_layer(map, "Walls"), calls = 0;
    hm_map_filter filter = {.accept = is_harmless, .context = &calls};
    hm_mask_destroy(hm_mask_create_from_map_with(map, &walls, 1, NULL, &filter, NULL, NULL));
    assert_true(calls == 2 && map->tile_count > 2);
    hm_map_destroy(map);
}

static void bad_options_are_refused(void **state) {
    (void)state;
    hm_load_def def = test_load_def();
    for (int count = -1; count <= 1; count += 2) {
        hm_error error;
        assert_null(hm_map_load_with(PATHS[0], &(hm_map_options){.solid_value_count = count}, &def, &error));
        assert_int_equal(error.status, HM_INVALID_ARGUMENT);
        assert_contains(error.message, "solid_value_count");
        assert_null(hm_map_load_with(PATHS[0], &(hm_map_options){.reserved[5] = 1}, &def, &error));
        assert_contains(error.message, "reserved");
    }
}

/// Copies of the template's properties would take 2,000 x 2,000 pointers.
static void objects_share_a_large_template(void **state) {
    (void)state;
    enum { MANY = 2000 };
    static char text[MANY * 128];
    char *end = text;
    for (int i = 0; i < MANY; i++)
        end += snprintf(end, 128, "<property name='p%d' value='%d'/>", i, i);
    test_put_edited("maps/sets/large.tx", "maps/sets/trap.tx",
                    "<property name=\"armed\" type=\"bool\" value=\"true\"/>", text);
    end = text;
    for (int i = 0; i < MANY; i++)
        end += snprintf(end, 128,
                        "<object template='sets/large.tx'><properties><property name='p%d'/></properties></object>", i);
    hm_load_def def = test_load_def();
    def.max_bytes = 12 << 20;
    hm_map *map = hm_map_load(
        apply_edit(&(test_edit){PATHS[0], "<object id=\"4\" width=\"2\" height=\"2\"/>", text, ""}), &def, NULL);
    assert_non_null(map);
    for (int i = 0; i < MANY; i++) {
        char name[16];
        snprintf(name, sizeof name, "p%d", i);
        assert_true(hm_properties_find(map->objects[3 + (i + 1) % MANY]->properties, name)->number == i);
        assert_property(map->objects[3 + i]->properties, name, HM_PROPERTY_TEXT, "", 0);
    }
    hm_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_formats_give_every_kind),
        cmocka_unit_test(layers_and_objects_inherit),
        cmocka_unit_test(json_from_before_tiled_1_2_has_properties),
        cmocka_unit_test(odd_properties_never_stop_a_load),
        cmocka_unit_test(json_numbers_get_their_shortest_text),
        cmocka_unit_test(a_long_list_keeps_its_order),
        cmocka_unit_test(one_load_gives_a_mask_for_each_filter),
        cmocka_unit_test(a_filter_is_not_asked_about_other_layers_tiles),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(objects_share_a_large_template),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
