// LDtk projects: fixtures with known masks, and random levels against a plain drawing.
#include "io/checks.h"
#include "support/heap.h"
#include "support/random.h"

static const char CAVE[] = "maps/cave.ldtk", WORLDS[] = "maps/worlds.ldtk";
enum { WALLS, PAINT, MOSS };

static hm_map *load_with(const char *path, hm_map_options options) {
    hm_load_def def = test_load_def();
    def.keep_pixels = true;
    hm_error error;
    hm_map *map = hm_map_load_with(path, &options, &def, &error);
    if (!map)
        fail_msg("%s", error.message);
    return map;
}

/// rows is what is solid of the tiles of a type, or of all for NULL, and x and y are where that starts.
static void assert_layer(const hm_map *map, int layer, const char *type, int x, int y, const char *rows) {
    hm_vec2 origin;
    hm_mask *mask = hm_mask_create_from_map_with(map, &layer, 1, NULL, &(hm_map_filter){.type = type}, &origin, NULL);
    assert_mask(mask, rows);
    assert_point(origin, x, y);
    hm_mask_destroy(mask);
}

static void assert_bounds(hm_rect rect, int x, int y, int side) {
    assert_point((hm_vec2){rect.x, rect.y}, x, y);
    assert_point((hm_vec2){rect.width, rect.height}, side, side);
}

static const hm_map_tile *tile_of(const hm_map *map, hm_map_cell cell) {
    assert_in_range(cell.tile, 0, map->tile_count - 1);
    return map->tiles[cell.tile];
}

static const hm_property *assert_property(const hm_properties *set, const char *name, hm_property_kind kind,
                                          const char *text) {
    const hm_property *property = hm_properties_find(set, name);
    assert_non_null(property);
    assert_int_equal(property->kind, kind);
    assert_string_equal(property->text, text);
    return property;
}

static void layers_come_bottom_first_on_their_own_grids(void **state) {
    (void)state;
    hm_map *map = load_map(CAVE);
    assert_int_equal(map->warning_count, 0);
    assert_true(map->column_count == 3 && map->row_count == 2 && map->cell_width == 4 && map->layer_count == 3);
    assert_int_equal(hm_map_find_layer(map, "Moss"), MOSS);
    assert_string_equal(map->layers[WALLS]->type, "IntGrid");
    assert_true(map->layers[WALLS]->cell_width == 2 && map->layers[WALLS]->visible && !map->layers[MOSS]->visible);
    assert_layer(map, WALLS, NULL, 1, 0, "##..##/##..##/..####/..####");
    assert_layer(map, PAINT, NULL, 0, 0, ".#######/...#####/..######/#..#####");
    assert_layer(map, MOSS, NULL, 1, -3, "....###/..#.#../.##.##./..#.#../###....");
    hm_map_destroy(map);
}

static void an_int_grid_value_is_a_square_tile(void **state) {
    (void)state;
    hm_map *map = load_with(CAVE, (hm_map_options){0});
    hm_map_cell cell = hm_map_pick_cell(map, WALLS, (hm_vec2){5.5, 1});
    const hm_map_tile *lava = tile_of(map, cell);
    assert_true(cell.column == 2 && cell.row == 0 && lava->local_id == 12);
    assert_string_equal(lava->frame->name, "lava");
    assert_string_equal(lava->tileset_name, "Walls");
    assert_memory_equal(map->pages[lava->frame->page]->image.pixels, "\xff\x20\x00\xff", 4);
    assert_bounds(hm_map_cell_bounds(map, WALLS, cell), 5, 0, 2);
    assert_bounds(hm_map_cell_bounds(map, WALLS, hm_map_get_cell(map, WALLS, 0, 1)), 1, 2, 2);
    assert_layer(map, WALLS, "Hazard", 5, 0, "##/##");
    hm_map_destroy(map);

    map = load_with(CAVE, (hm_map_options){.solid_values = (const int[]){0, 12}, .solid_value_count = 2});
    assert_layer(map, WALLS, NULL, 1, 0, "..####/..####/##..../##....");
    hm_map_destroy(map);
}

static void tiles_stack_and_have_tags(void **state) {
    (void)state;
    hm_map *map = load_map(CAVE);
    const hm_map_tile *top = tile_of(map, hm_map_get_cell(map, PAINT, 0, 0));
    const hm_map_tile *below = tile_of(map, hm_map_pick_cell(map, PAINT, (hm_vec2){3, 0}));
    assert_true(top->local_id == 2 && top->type_count == 0 && below->local_id == 0 && below->type_count == 2);
    assert_property(top->properties, "customData", HM_PROPERTY_TEXT, "loot");
    assert_string_equal(below->tileset_name, "Cave");
    assert_layer(map, PAINT, "Sharp", 1, 0, "###/..#/.##/..#");
    assert_layer(map, PAINT, "Solid", 1, 0, "#######/..#####/.######/..#####");
    assert_bounds(hm_map_cell_bounds(map, MOSS, hm_map_get_cell(map, MOSS, 1, 0)), 5, -3, 4);
    hm_map_destroy(map);
}

static void auto_tiles_replace_whole_cells(void **state) {
    (void)state;
    hm_map *map = load_map(WORLDS);
    assert_layer(map, 0, NULL, 0, 0, "########/########/########/########");
    assert_int_equal(map->path_count, 2);
    hm_map_destroy(map);
    map = load_with(WORLDS, (hm_map_options){.auto_tiles = true});
    assert_layer(map, 0, NULL, 0, 0, "###../#..../##.../#...#");
    hm_map_destroy(map);
    map = load_with(WORLDS, (hm_map_options){.auto_tiles = true, .solid_values = &(int){12}, .solid_value_count = 1});
    assert_layer(map, 0, NULL, 4, 3, "#");
    hm_map_destroy(map);
    map = load_with(CAVE, (hm_map_options){.auto_tiles = true});
    assert_true(map->layers[WALLS]->cell_count == 0 && map->warning_count == 1);
    assert_contains(map->warnings[0], "\"Walls\" has no tileset");
    hm_map_destroy(map);
}

static void assert_no_level(const char *path, const char *level, hm_status status, const char *message) {
    hm_load_def def = test_load_def();
    hm_error error;
    assert_null(hm_map_load_with(path, &(hm_map_options){.level = level}, &def, &error));
    assert_contains(error.message, message);
    assert_int_equal(error.status, status);
}

static void a_level_is_found_in_any_world(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        hm_map *map = load_with(WORLDS, (hm_map_options){.level = i ? "Attic" : "attic-iid"});
        assert_true(map->level == 1 && map->level_count == 3 && map->layer_count == 0);
        assert_string_equal(map->level_names[2], "Lost");
        hm_map_destroy(map);
    }
    assert_no_level(WORLDS, "Roof", HM_INVALID_ARGUMENT, "it has no level \"Roof\", only Pit, Attic, Lost");
    assert_no_level(WORLDS, "Lost", HM_BAD_FILE, "cannot open the level \"sets/lost.ldtkl\"");
    assert_refused("maps/sets/pit.ldtkl", NULL, HM_BAD_FILE, "load the .ldtk file");
    char text[4096] = "{\"defs\":{},\"levels\":[{}";
    for (int i = 0; i < 100; i++)
        APPEND(text, ",{\"identifier\":\"Level_%02d\"}", i);
    APPEND(text, "]}");
    test_put_text("maps/many", text);
    assert_no_level("maps/many", "Roof", HM_INVALID_ARGUMENT, "Level_10, Level_11 and 88 more");
}

static void entities_are_boxes_with_their_fields(void **state) {
    (void)state;
    hm_map *map = load_map(CAVE);
    assert_int_equal(map->object_count, 2);
    const hm_map_object *lever = map->objects[0], *door = map->objects[1];
    assert_string_equal(lever->name, "Lever");
    assert_string_equal(door->type, "Door");
    assert_string_equal(door->layer_name, "Things");
    assert_point(lever->pose.position, 104, 8);
    assert_point(lever->points[0], -1, -6);
    hm_collider collider = hm_place_pose(lever->shape, &lever->pose);
    hm_rect box = hm_collider_bounds(&collider);
    assert_point((hm_vec2){box.x, box.y}, 103, 2);
    assert_point((hm_vec2){box.width, box.height}, 2, 6);

    const hm_properties *fields = lever->properties;
    assert_int_equal((int)assert_property(fields, "opens", HM_PROPERTY_OBJECT, "2")->number, door->id);
    assert_property(fields, "far", HM_PROPERTY_OBJECT, "0");
    assert_property(fields, "far.levelIid", HM_PROPERTY_TEXT, "pit-iid");
    assert_property(fields, "delay", HM_PROPERTY_FLOAT, "0.25");
    assert_property(fields, "uses", HM_PROPERTY_INT, "3");
    assert_property(fields, "on", HM_PROPERTY_BOOL, "true");
    assert_property(fields, "tint", HM_PROPERTY_COLOR, "#FF102030");
    assert_property(fields, "needs", HM_PROPERTY_LIST, "");
    assert_string_equal(assert_property(fields, "needs.0", HM_PROPERTY_TEXT, "Key")->type, "Item");
    assert_property(fields, "needs.1", HM_PROPERTY_TEXT, "");
    assert_property(fields, "path.0.cy", HM_PROPERTY_INT, "2");
    assert_property(fields, "__tags.0", HM_PROPERTY_TEXT, "switch");
    assert_null(hm_properties_find(fields, "note"));
    assert_property(map->properties, "music", HM_PROPERTY_FILE, "hall.ogg");
    assert_property(map->properties, "worldX", HM_PROPERTY_INT, "64");
    hm_map_destroy(map);
}

static void a_layer_of_entities_is_their_boxes(void **state) {
    (void)state;
    hm_map *map = load_with(CAVE, (hm_map_options){.all_layers = true});
    assert_true(map->layer_count == 3 && map->all_layer_count == 4);
    assert_layer(map, hm_map_find_layer(map, "Things"), NULL, 103, 0,
                 "...####/...####/##.####/##.####/##.####/##.####/##.####/##.####");
    hm_map_destroy(map);
}

enum { CANVAS = 48, MARGIN = 12, MOST_TILES = 24 };

/// Writes a level of random tiles, and draws how many of them are solid at each px.
static int scatter_tiles(test_random *random, const hm_mask *sheet, int side, int canvas[CANVAS][CANVAS]) {
    char text[4096] = "";
    int grid = test_random_int(random, 1, 7), left = test_random_int(random, -3, 3);
    APPEND(text,
           "{\"defs\":{\"layers\":[{\"uid\":1}],\"tilesets\":[{\"uid\":2,\"relPath\":\"../images/sheet.png\","
           "\"tileGridSize\":%d}]},\"levels\":[{\"pxWid\":20,\"pxHei\":20,\"layerInstances\":[{\"__type\":\"Tiles\","
           "\"__gridSize\":%d,\"__cWid\":3,\"__cHei\":3,\"layerDefUid\":1,\"__tilesetDefUid\":2,"
           "\"__pxTotalOffsetX\":%d,\"gridTiles\":[",
           side, grid, left);
    int count = test_random_int(random, 1, MOST_TILES);
    for (int i = 0; i < count; i++) {
        int x = test_random_int(random, -8, 20), y = test_random_int(random, -8, 20);
        int u = 6 * test_random_int(random, 0, 3), v = test_random_int(random, 0, 1);
        int flips = test_random_int(random, 0, 3);
        // The parser packs a list whose tiles all have one of the first three endings.
        static const char *const ENDINGS[] = {",\"t\":0}",           ", \"t\": 7, \"d\": [ 5,-1 ], \"a\": 0.5\n}\n",
                                              ",\"d\":[],\"t\":12}", "}",
                                              ",\"t\":1e1}",         ",\"t\":0,\"note\":\"}]\"}"};
        int last_ending = test_random_chance(random, 0.1) ? 5 : 2;
        APPEND(text, "%s{\"px\":[%d,%d],\"src\":[%d,%d],\"f\":%d%s", i ? "," : "", x, y, u, v, flips,
               ENDINGS[test_random_int(random, 0, last_ending)]);
        for (int dy = 0; dy < side; dy++)
            for (int dx = 0; dx < side; dx++)
                canvas[MARGIN + y + dy][MARGIN + left + x + dx] +=
                    hm_mask_get(sheet, u + (flips & 1 ? side - 1 - dx : dx), v + (flips & 2 ? side - 1 - dy : dy));
    }
    APPEND(text, "]}]}]}");
    test_put_text("maps/random", text);
    return count;
}

static void layers_match_a_plain_drawing(void **state) {
    (void)state;
    hm_load_def def = test_load_def();
    hm_mask *sheet = hm_mask_load("images/sheet.png", &def, NULL);
    for (int seed = 0; seed < 200; seed++) {
        test_random random = {seed};
        int canvas[CANVAS][CANVAS] = {{0}}, side = test_random_int(&random, 2, 8);
        int count = scatter_tiles(&random, sheet, side, canvas);
        hm_map *map = load_map("maps/random");
        assert_int_equal(map->layers[0]->cell_count, count);
        hm_vec2 origin;
        hm_mask *mask = hm_mask_create_from_map(map, &(int){0}, 1, NULL, &origin, NULL);
        for (int y = -MARGIN; y < CANVAS - MARGIN; y++) {
            for (int x = -MARGIN; x < CANVAS - MARGIN; x++) {
                bool is_solid = canvas[MARGIN + y][MARGIN + x];
                assert_int_equal(hm_mask_get(mask, x - (int)origin.x, y - (int)origin.y), is_solid);
                if (!is_solid)
                    continue;
                hm_map_cell cell = hm_map_pick_cell(map, 0, (hm_vec2){x + 0.5, y + 0.5});
                hm_rect rect = hm_map_cell_bounds(map, 0, cell);
                int u = x - (int)rect.x, v = y - (int)rect.y;
                assert_true(hm_mask_get(tile_of(map, cell)->frame->shape.mask, cell.flip & HM_FLIP_X ? side - 1 - u : u,
                                        cell.flip & HM_FLIP_Y ? side - 1 - v : v));
            }
        }
        hm_mask_destroy(mask);
        hm_map_destroy(map);
    }
    hm_mask_destroy(sheet);
}

static void what_is_left_out_is_a_warning(void **state) {
    (void)state;
    static const test_edit EDITS[] = {
        {CAVE, "\"__tilesetDefUid\":1", "\"__tilesetDefUid\":2", "the tileset \"Icons\" is built into LDtk"},
        {CAVE, "\"__tilesetDefUid\":1", "\"__tilesetDefUid\":9", "the layer \"Moss\" names no tileset"},
        {CAVE, "\"src\":[7,1]", "\"src\":[17,1]", "the tile at 17, 1 lies off its image of 17 x 6"},
        {CAVE, "EntityRef", "Link", "the field's type, \"Link\", is unknown"},
        {CAVE, "\"AutoLayer\"", "\"Fog\"", "its type, \"Fog\", is unknown"},
        {CAVE, "\"worldX\"", "\"bgRelPath\":\"sky.png\",\"worldX\"", "the background image \"sky.png\" is left out"},
        {CAVE, "\"Tiles\",\"__gridSize\":4", "\"Tiles\",\"__gridSize\":2", "differ in size from its cells"}};
    for (int i = 0; i < COUNT(EDITS); i++) {
        hm_map *map = load_with(apply_edit(&EDITS[i]), (hm_map_options){.all_layers = true});
        assert_int_equal(map->warning_count, 1);
        assert_contains(map->warnings[0], EDITS[i].message);
        hm_map_destroy(map);
    }
}

static void a_bad_project_is_named_with_its_place_and_cause(void **state) {
    (void)state;
    static const test_edit EDITS[] = {
        {CAVE, "[1,0,12,0,1,1]", "[1,0,12,0,1]",
         "layerInstances[3].intGridCsv: it has fewer values than the layer's 3 x 2"},
        {CAVE, "[1,0,12,0,1,1]", "[1,0,12,0,1,1,1]", "more values"},
        {CAVE, "[1,0,12,", "[1,-4,12,", "value 2 is not a whole number"},
        {CAVE, "[1,0,12,", "[1,null,12,", "it should be a list of numbers"},
        {CAVE, "intGridCsv", "intGrid", "save it again"},
        {CAVE, "\"__gridSize\":2", "\"__gridSize\":0", "__gridSize is 0"},
        {CAVE, "\"layerDefUid\":10", "\"layerDefUid\":99", "no layer with the uid 99"},
        {CAVE, "\"px\":[4,0]", "\"px\":[4]", "gridTiles[0].px: px should be two numbers"},
        {CAVE, "\"f\":3", "\"f\":4", "f is 4"},
        {CAVE, "\"f\":3", "\"f\":03", "bad JSON"},
        {CAVE, "\"f\":3", "\"f\":3,\"d\":[1,]", "bad JSON"},
        {CAVE, "\"t\":2}]", "\"t\":2},]", "bad JSON"},
        {CAVE, "\"t\":2}]", "\"t\":2}]?", "line 22, column 39: bad JSON"},
        {CAVE, "\"gridTiles\"", "\"gridTiles\":\"1,2\",\"other\"", "gridTiles: it should be a list"},
        {CAVE, "\"__tilesetDefUid\":1", "\"__tilesetDefUid\":3", "cannot open the image \"gone.png\""},
        {CAVE, "\"width\":2", "\"width\":-2", "width is -2"},
        {CAVE, "\"levels\"", "\"other\"", "the project has no levels"},
        {WORLDS, "sets/pit.ldtkl", "edited", "it is an LDtk project, not an LDtk level"},
        {WORLDS, "externalRelPath", "other", "the level has neither"}};
    for (int i = 0; i < COUNT(EDITS); i++)
        assert_refused(apply_edit(&EDITS[i]), NULL, HM_BAD_FILE, EDITS[i].message);
}

static void a_false_size_gets_no_large_allocation(void **state) {
    (void)state;
    static const char GRID[] = "\"__gridSize\":2,\"__cWid\":3";
    static const test_edit EDITS[] = {{CAVE, GRID, "\"__gridSize\":2,\"__cWid\":30000000", "fewer values"},
                                      {CAVE, GRID, "\"__gridSize\":2,\"__cWid\":60000000", "(max_cells)"},
                                      {CAVE, GRID, "\"__gridSize\":60000,\"__cWid\":3", "(max_pixels)"},
                                      {CAVE, "\"tileGridSize\":4", "\"tileGridSize\":60000", "(max_pixels)"}};
    for (int i = 0; i < COUNT(EDITS); i++) {
        test_heap heap = {.allocations_left = SIZE_MAX};
        hm_load_def def = test_load_def();
        def.allocator = test_allocator(&heap);
        assert_refused(apply_edit(&EDITS[i]), &def, i ? HM_OVER_LIMIT : HM_BAD_FILE, EDITS[i].message);
        assert_in_range(heap.peak_bytes, 0, 1 << 20);
    }
}

static void an_option_with_no_effect_is_a_warning(void **state) {
    (void)state;
    static const int VALUES[] = {12, 7, 1};
    static const struct {
        const char *path;
        hm_map_options options;
        const char *message;
    } CASES[] = {
        {CAVE, {.solid_values = VALUES, .solid_value_count = 3}, "\"Hall\" has no IntGrid cell with the value 7"},
        {WORLDS, {.solid_values = VALUES, .solid_value_count = 2, .auto_tiles = true}, "with the value 7"},
        {CAVE, {.collision_shapes = true}, "collision_shapes is ignored"},
        {"maps/hexagonal.tmx", {.level = "Hall"}, "level is ignored"},
        {"maps/hexagonal.tmx", {.auto_tiles = true}, "auto_tiles is ignored"},
        {"maps/hexagonal.tmx", {.solid_values = VALUES, .solid_value_count = 1}, "solid_values is ignored"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        hm_map *map = load_with(CASES[i].path, CASES[i].options);
        assert_int_equal(map->warning_count, 1);
        assert_contains(map->warnings[0], CASES[i].message);
        hm_map_destroy(map);
    }
}

static void tiles_take_little_more_memory_than_their_text(void **state) {
    (void)state;
    enum { TILES = 20000 };
    static char text[TILES * 64];
    size_t size = (size_t)sprintf(text, "\"gridTiles\":[");
    for (int i = 0; i < TILES; i++)
        size += (size_t)sprintf(text + size, "{\"px\":[%d,%d],\"src\":[1,1],\"f\":0,\"t\":0,\"d\":[%d],\"a\":1},\n",
                                i % 200 * 4, i / 200 * 4, i);
    hm_load_def def = test_load_def();
    def.max_bytes = 3 * size;
    hm_map *map = hm_map_load(apply_edit(&(test_edit){CAVE, "\"gridTiles\":[", text, NULL}), &def, NULL);
    assert_true(map && map->layers[PAINT]->cell_count == TILES + 3);
    hm_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_come_bottom_first_on_their_own_grids),
        cmocka_unit_test(an_int_grid_value_is_a_square_tile),
        cmocka_unit_test(tiles_stack_and_have_tags),
        cmocka_unit_test(auto_tiles_replace_whole_cells),
        cmocka_unit_test(a_level_is_found_in_any_world),
        cmocka_unit_test(entities_are_boxes_with_their_fields),
        cmocka_unit_test(a_layer_of_entities_is_their_boxes),
        cmocka_unit_test(layers_match_a_plain_drawing),
        cmocka_unit_test(what_is_left_out_is_a_warning),
        cmocka_unit_test(a_bad_project_is_named_with_its_place_and_cause),
        cmocka_unit_test(a_false_size_gets_no_large_allocation),
        cmocka_unit_test(an_option_with_no_effect_is_a_warning),
        cmocka_unit_test(tiles_take_little_more_memory_than_their_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
