// Tiled maps: fixtures with known masks, and random maps against a plain drawing of the same rules.
#include "io/checks.h"
#include "support/random.h"

#include <hitmask/query.h>

static const char HOOK[] = "###/#../##./#..";

static void assert_layers(const hm_map *map, const int *layers, int count, const hm_rect *area, hm_vec2 origin,
                          const char *rows) {
    hm_vec2 found;
    hm_mask *mask = hm_mask_create_from_map(map, layers, count, area, &found, NULL);
    assert_mask(mask, rows);
    assert_point(found, origin.x, origin.y);
    hm_mask_destroy(mask);
}

static void assert_layer(const hm_map *map, const char *name, double x, double y, const char *rows) {
    int layer = hm_map_find_layer(map, name);
    assert_layers(map, &layer, 1, NULL, (hm_vec2){x, y}, rows);
}

static void every_encoding_gives_the_same_layer(void **state) {
    (void)state;
    static const char *const PATHS[] = {"maps/encodings.tmx", "maps/encodings.tmj"};
    for (int i = 0; i < COUNT(PATHS); i++) {
        hm_map *map = load_map(PATHS[i]);
        assert_true(map->layer_count == 6 && map->tile_count == 3 && map->path_count == 3 && !map->warning_count);
        for (int layer = 0; layer < map->layer_count; layer++)
            assert_layers(map, &layer, 1, NULL, (hm_vec2){0, 0},
                          "###.....####/#.......####/##......####/#.......####/"
                          ".###....####/...#....#.#./..##....#.../...##.......");
        hm_map_cell cell = hm_map_get_cell(map, 0, 2, 1);
        const hm_map_tile *tile = map->tiles[cell.tile];
        assert_true(cell.flip == HM_FLIP_DIAGONAL && tile->id == 1 && tile->local_id == 0 &&
                    tile->frame->source.x == 1);
        assert_string_equal(tile->tileset_name, "tiles");
        assert_string_equal(tile->frame->name, "hook");
        assert_int_equal(hm_map_get_cell(map, 0, 1, 0).tile, -1);
        assert_int_equal(hm_map_get_cell(map, 6, 0, 0).tile, -1);
        hm_map_destroy(map);
    }
}

static void cells_load_from_an_array_that_was_not_packed(void **state) {
    (void)state;
    test_put_edited("maps/edited", "maps/encodings.tmj", "\"layers\"", "\"l\\u0061yers\"");
    hm_map *packed = load_map("maps/encodings.tmj"), *plain = load_map("maps/edited");
    for (int i = 0; i < 2; i++) {
        assert_int_equal(plain->layers[i]->cell_count, 5);
        assert_memory_equal(plain->layers[i]->cells, packed->layers[i]->cells, 5 * sizeof(hm_map_cell));
    }
    hm_map_destroy(packed);
    hm_map_destroy(plain);
}

static void numbers_are_rounded_correctly(void **state) {
    (void)state;
    test_put_edited("maps/edited", "maps/encodings.tmx", "<layer ",
                    "<layer offsetx='123.45678901234567' offsety='1.2345678901234567e-30' ");
    hm_map *map = load_map("maps/edited");
    assert_true(map->layers[0]->offset.x == 123.45678901234567 && map->layers[0]->offset.y == 1.2345678901234567e-30);
    hm_map_destroy(map);
}

static void tiles_lie_where_tiled_draws_them(void **state) {
    (void)state;
    hm_map *map = load_map("maps/features.tmx");
    assert_int_equal(map->warning_count, 0);
    assert_layer(map, "tree", 5, -6, ".###../#####./.###../..#.../..#..#/..####/..#.../.##...");
    assert_layer(map, "animated", 2, -8, "######/######/##..../##..../####../####../##..../##....");
    assert_layer(map, "stretched", 0, 0, "####..../########/..######/..##....");
    assert_layer(map, "shifted", 6.75, -19, HOOK);
    assert_true(map->layers[0]->visible && !map->layers[3]->visible);
    hm_rect fitted = hm_map_cell_bounds(map, 2, hm_map_get_cell(map, 2, 1, 0));
    assert_true(fitted.x == 4 && fitted.y == 1 && fitted.width == 4 && fitted.height == 2);
    assert_layers(map, (int[]){1, 2}, 2, NULL, (hm_vec2){0, -8},
                  "..######/..######/..##..../..##..../..####../..####../..##..../..##..../"
                  "####..../########/..######/..##....");
    assert_layers(map, (int[]){1, 3}, 2, &(hm_rect){0, -20, 20, 3.5}, (hm_vec2){7, -19}, "###/#../##.");
    hm_map_destroy(map);
}

static void a_far_flung_map_is_taken_by_areas(void **state) {
    (void)state;
    static const char *const PATHS[] = {"maps/infinite.tmx", "maps/infinite.tmj"};
    for (int i = 0; i < COUNT(PATHS); i++) {
        hm_map *map = load_map(PATHS[i]);
        int far = 0;
        hm_error error;
        assert_null(hm_mask_create_from_map(map, &far, 1, NULL, NULL, &error));
        assert_int_equal(error.status, HM_OVER_LIMIT);
        assert_contains(error.message, "layer \"far\" must be taken in smaller areas");
        assert_layers(map, &far, 1, &(hm_rect){-99, -99, 999, 999}, (hm_vec2){-4, -4}, HOOK);
        assert_layers(map, &far, 1, &(hm_rect){4000005.5, 8000003, 1, 1e300}, (hm_vec2){4000005, 8000003}, "##");
        assert_layer(map, "empty", 0, 0, "");
        hm_map_cell cell = hm_map_pick_cell(map, far, (hm_vec2){4000004, 8000000});
        assert_true(cell.column == 1000001 && cell.row == 2000000 && cell.tile >= 0);
        assert_int_equal(hm_map_pick_cell(map, far, (hm_vec2){-1e300, 1e300}).tile, -1);
        assert_int_equal(hm_map_pick_cell(map, far, (hm_vec2){NAN, 0}).tile, -1);
        assert_null(hm_mask_create_from_map(map, &far, 1, &(hm_rect){0, NAN, 1, 1}, NULL, NULL));
        assert_null(hm_mask_create_from_map(map, (int[]){hm_map_find_layer(map, "all")}, 1, NULL, NULL, &error));
        assert_int_equal(error.status, HM_INVALID_ARGUMENT);
        hm_map_destroy(map);
    }
    assert_null(hm_mask_create_from_map(NULL, NULL, 0, NULL, NULL, NULL));
}

static void assert_object_bounds(const hm_map_object *object, hm_rect expected) {
    hm_collider collider = hm_place_pose(object->shape, &object->pose);
    hm_rect bounds = hm_collider_bounds(&collider);
    assert_point((hm_vec2){bounds.x, bounds.y}, expected.x, expected.y);
    assert_point((hm_vec2){bounds.width, bounds.height}, expected.width, expected.height);
}

static void objects_have_names_shapes_and_poses(void **state) {
    (void)state;
    hm_map *map = load_map("maps/features.tmx");
    const hm_map_object *const *objects = map->objects;
    assert_int_equal(map->object_count, 5);
    assert_string_equal(objects[0]->name, "from template");
    assert_string_equal(objects[0]->type, "hook");
    assert_string_equal(objects[0]->layer_name, "actors");
    assert_int_equal(map->tiles[objects[0]->tile]->id, 1);
    assert_object_bounds(objects[0], (hm_rect){100, 0, 6, 8});
    assert_string_equal(objects[1]->type, "spawn");
    assert_point(objects[1]->pose.position, 101.5, 2);
    assert_true(objects[1]->tile == -1 && objects[1]->visible && !objects[2]->visible && objects[2]->id == 3);
    assert_object_bounds(objects[2], (hm_rect){108, 20, 2, 4});
    assert_object_bounds(objects[3], (hm_rect){100, 0, 6, 6});
    assert_int_equal(objects[4]->shape.kind, HM_SHAPE_NONE);
    hm_map_destroy(map);
    map = load_map("maps/infinite.tmj");
    assert_int_equal(map->tiles[map->objects[0]->tile]->id, 0);
    assert_object_bounds(map->objects[1], (hm_rect){5, 0, 3, 4});
    hm_map_destroy(map);
}

enum { TREE_WIDTH = 6, TREE_HEIGHT = 8, OFFSET_X = 3, OFFSET_Y = -2, CELL_WIDTH = 5, CELL_HEIGHT = 3 };

static const char TREE_MAP[] =
    "<map renderorder='%s' width='4' height='3' tilewidth='5' tileheight='3'><tileset firstgid='1' "
    "objectalignment='%s'>"
    "<tileoffset x='3' y='-2'/><tile id='0'><image source='images/tree.png'/></tile></tileset>%s</map>";

static hm_map *load_tree_map(const char *order, const char *alignment, const char *layers) {
    char text[1024];
    snprintf(text, sizeof text, TREE_MAP, order, alignment, layers);
    test_put_text("trees", text);
    return load_map("trees");
}

/// Moves a point of a picture by Tiled's flip bits, in Tiled's order, and sets the picture's bottom-left corner at 0.
static hm_vec2 flip_point(hm_vec2 point, hm_vec2 size, uint32_t gid) {
    if (gid & 0x20000000) {
        point = (hm_vec2){point.y, point.x};
        size = (hm_vec2){size.y, size.x};
    }
    return (hm_vec2){gid & 0x80000000 ? size.x - point.x : point.x, gid & 0x40000000 ? -point.y : point.y - size.y};
}

static uint32_t random_gid(test_random *random) { return (uint32_t)test_random_int(random, 0, 15) << 28 | 1; }

static void objects_match_a_plain_drawing(void **state) {
    (void)state;
    static const char *const ALIGNMENTS[] = {"unspecified", "topleft", "center", "right"};
    static const hm_vec2 FRACTIONS[] = {{0, 1}, {0, 0}, {0.5, 0.5}, {1, 0.5}};
    test_random random = {1};
    for (int i = 0; i < 200; i++) {
        uint32_t gid = random_gid(&random);
        int width = test_random_int(&random, 1, 30), height = test_random_int(&random, 1, 30);
        width *= test_random_chance(&random, 0.3) ? -1 : 1;
        height *= test_random_chance(&random, 0.3) ? -1 : 1;
        int degrees = test_random_int(&random, -360, 360);
        char layer[256];
        snprintf(layer, sizeof layer,
                 "<objectgroup><object gid='%u' x='7' y='9' width='%d' height='%d' rotation='%d'/></objectgroup>", gid,
                 width, height, degrees);
        hm_map *map = load_tree_map("", ALIGNMENTS[i % 4], layer);
        hm_collider collider = hm_place_pose(map->objects[0]->shape, &map->objects[0]->pose);
        hm_vec2 scale = {(double)width / TREE_WIDTH, (double)height / TREE_HEIGHT}, texel = {1, 2.5};
        hm_vec2 at = flip_point((hm_vec2){texel.x * scale.x, texel.y * scale.y}, (hm_vec2){width, height}, gid);
        at.x += OFFSET_X * scale.x - FRACTIONS[i % 4].x * width;
        at.y += OFFSET_Y * scale.y + (1 - FRACTIONS[i % 4].y) * height;
        double angle = degrees * acos(-1) / 180;
        assert_point(hm_collider_to_world(&collider, texel), 7 + at.x * cos(angle) - at.y * sin(angle),
                     9 + at.x * sin(angle) + at.y * cos(angle));
        hm_map_destroy(map);
    }
}

enum { COLUMNS = 4, ROWS = 3, SIDE = 48, BORDER = 12 };

/// Writes, for each solid px, one more than the index of the last cell that covers it.
static void draw_trees(const hm_mask *tree, const uint32_t *gids, const char *order, int canvas[SIDE][SIDE]) {
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int column = strstr(order, "left") ? COLUMNS - 1 - i % COLUMNS : i % COLUMNS;
        int cell = column + COLUMNS * (strstr(order, "up") ? ROWS - 1 - i / COLUMNS : i / COLUMNS);
        int left = BORDER + cell % COLUMNS * CELL_WIDTH + OFFSET_X;
        int bottom = BORDER + (cell / COLUMNS + 1) * CELL_HEIGHT + OFFSET_Y;
        for (int y = 0; y < TREE_HEIGHT && gids[cell]; y++) {
            for (int x = 0; x < TREE_WIDTH; x++) {
                hm_vec2 at = flip_point((hm_vec2){x + 0.5, y + 0.5}, (hm_vec2){TREE_WIDTH, TREE_HEIGHT}, gids[cell]);
                if (hm_mask_get(tree, x, y))
                    canvas[(int)(bottom + at.y)][(int)(left + at.x)] = cell + 1;
            }
        }
    }
}

static void compare_with_canvas(const hm_map *map, int canvas[SIDE][SIDE], const hm_rect *area) {
    hm_vec2 origin;
    hm_mask *mask = hm_mask_create_from_map(map, (int[]){0}, 1, area, &origin, NULL);
    for (int y = -BORDER; y < SIDE - BORDER; y++) {
        for (int x = -BORDER; x < SIDE - BORDER; x++) {
            int owner = canvas[y + BORDER][x + BORDER];
            bool is_inside =
                !area || (x >= area->x && x < area->x + area->width && y >= area->y && y < area->y + area->height);
            assert_int_equal(hm_mask_get(mask, x - (int)origin.x, y - (int)origin.y), owner && is_inside);
            hm_map_cell cell = hm_map_pick_cell(map, 0, (hm_vec2){x, y + 0.99});
            assert_int_equal(cell.column, owner ? (owner - 1) % COLUMNS : (int)floor((double)x / CELL_WIDTH));
            assert_int_equal(cell.row, owner ? (owner - 1) / COLUMNS : (int)floor((double)y / CELL_HEIGHT));
        }
    }
    hm_mask_destroy(mask);
}

static void layers_match_a_plain_drawing(void **state) {
    (void)state;
    static const char *const ORDERS[] = {"", "right-down", "right-up", "left-down", "left-up"};
    test_random random = {2};
    for (int i = 0; i < 60; i++) {
        uint32_t gids[COLUMNS * ROWS];
        char layer[512];
        int length = snprintf(layer, sizeof layer, "<layer width='4' height='3'><data encoding='csv'>");
        for (int cell = 0; cell < COUNT(gids); cell++) {
            gids[cell] = cell == 5 || test_random_chance(&random, 0.4) ? random_gid(&random) : 0;
            length += snprintf(layer + length, sizeof layer - length, "%u,", gids[cell]);
        }
        snprintf(layer + length, sizeof layer - length, "</data></layer>");
        hm_map *map = load_tree_map(ORDERS[i % COUNT(ORDERS)], "", layer);
        int canvas[SIDE][SIDE] = {{0}};
        draw_trees(map->tiles[0]->frame->shape.mask, gids, ORDERS[i % COUNT(ORDERS)], canvas);
        hm_rect area = {.x = test_random_int(&random, -5, 20), .height = i % 9};
        area.y = test_random_int(&random, -9, 9);
        area.width = test_random_int(&random, 0, 15);
        compare_with_canvas(map, canvas, i % 2 ? &area : NULL);
        hm_map_destroy(map);
    }
}

static hm_map *load_small_map(const char *content) {
    char text[1024] = "";
    APPEND(text, "<map width='2' height='2' tilewidth='4' tileheight='4'>%s</map>", content);
    test_put_text("maps/small", text);
    return load_map("maps/small");
}

static void object_sizes_follow_tiled(void **state) {
    (void)state;
    test_put_text("maps/box.tx", "<template><object width='5' height='3'/></template>");
    static const struct {
        const char *object;
        hm_rect bounds;
    } CASES[] = {{"template='box.tx' width='9'/>", {0, 0, 5, 3}},
                 {"template='box.tx' height='9'/>", {0, 0, 5, 3}},
                 {"template='box.tx' width='-9' height='9'/>", {0, 0, 5, 3}},
                 {"template='box.tx' width='9' height='7'/>", {0, 0, 9, 7}},
                 {"width='-4' height='2'/>", {-4, 0, 4, 2}},
                 {"width='4' height='-4'><ellipse/></object>", {0, -4, 4, 4}},
                 {"gid='1'/>", {0, -8, 6, 8}},
                 {"gid='2' width='-6'/>", {-6, -4, 6, 4}}};
    for (int i = 0; i < COUNT(CASES); i++) {
        char content[512] = "";
        APPEND(content,
               "<tileset firstgid='1'><tile id='0'><image source='../images/tree.png'/>"
               "<animation><frame tileid='1'/></animation></tile>"
               "<tile id='1' x='1' y='1' width='3' height='4'><image source='../images/sheet.png'/></tile></tileset>"
               "<objectgroup><object %s</objectgroup>",
               CASES[i].object);
        hm_map *map = load_small_map(content);
        assert_object_bounds(map->objects[0], CASES[i].bounds);
        hm_map_destroy(map);
    }
}

static void a_transparent_color_clears_only_opaque_pixels_of_a_sheet(void **state) {
    (void)state;
    // The hook in sheet.png is black of alpha 128, and the ground of keyed.png is opaque magenta.
    hm_map *map = load_small_map("<tileset firstgid='1' tilewidth='3' tileheight='4' margin='1'><image "
                                 "source='../images/sheet.png' trans='000000'/></tileset>"
                                 "<tileset firstgid='20'><tile id='0' x='1' y='1' width='3' height='4'>"
                                 "<image source='../images/keyed.png' trans='ff00ff'/></tile></tileset>"
                                 "<layer width='2' height='1'><data encoding='csv'>1,20</data></layer>");
    assert_mask(map->tiles[0]->frame->shape.mask, HOOK);
    assert_mask(map->tiles[1]->frame->shape.mask, "###/###/###/###");
    hm_map_destroy(map);
}

static void missing_tile_elements_are_empty_cells(void **state) {
    (void)state;
    hm_map *map = load_small_map("<tileset firstgid='1' source='sets/tiles.tsx'/>"
                                 "<layer name='a' width='2' height='2'><data> <tile/>\n<tile gid='1'/> </data></layer>"
                                 "<layer name='b'><data><chunk x='0' y='0' width='2' height='2'/>"
                                 "<chunk x='2' y='2' width='2' height='2'><tile gid='1'/></chunk></data></layer>");
    assert_layer(map, "a", 4, 0, HOOK);
    assert_layer(map, "b", 8, 8, HOOK);
    hm_map_destroy(map);
    test_put_edited("maps/small", "maps/small", "<tile/>", "<tile/><tile/><tile/><tile/>");
    assert_refused("maps/small", NULL, HM_BAD_FILE, "more than the 4 cells");
}

static void images_tilesets_and_templates_may_be_file_urls(void **state) {
    (void)state;
    const test_file *tiles = test_find_file("images/tiles.png");
    test_put_file("/my art/é.png", tiles->bytes, tiles->size);
    test_put_text("/my art/set.tsx", "<tileset tilewidth='4' tileheight='4' margin='1'>"
                                     "<image source='file:///my%20art/%C3%A9.png'/></tileset>");
    test_put_text("/my art/a.tx", "<template><tileset firstgid='1' source='set.tsx'/><object gid='1'/></template>");
    hm_map *map = load_small_map("<tileset firstgid='1' source='file:///my%20art/set.tsx'/>"
                                 "<objectgroup><object template='file:///my art/a.tx'/></objectgroup>");
    assert_true(map->warning_count == 0 && map->path_count == 4);
    assert_mask(map->objects[0]->shape.mask, "###./#.../##../#...");
    hm_map_destroy(map);
}

static void what_is_unused_or_unknown_is_a_warning(void **state) {
    (void)state;
    static const test_edit EDITS[] = {
        {"maps/encodings.tmx", "1,0,2,", "1,4,4,", "line 5: no tileset has the tile 4, so it is left empty"},
        {"maps/features.tmx", "sets/hook.tx", "gone.tx", "cannot open the template \"gone.tx\""},
        {"maps/encodings.tmj", "tilelayer", "TileLayer", "layers[0]: the layer is left out"},
        {"maps/features.tmx", "   <image source=\"../images/tree", "<image source=\"gone", "cannot open the image"},
        {"maps/features.tmx", "0,10", "11,10", "no tileset has the tile 11"},
        {"maps/encodings.tmx", "<layer", "<tileset firstgid='9' source=':/automap-tiles.tsx'/><layer",
         "cannot open the tileset"}};
    for (int i = 0; i < COUNT(EDITS); i++) {
        hm_map *map = load_map(apply_edit(&EDITS[i]));
        assert_int_equal(map->warning_count, 1);
        assert_contains(map->warnings[0], EDITS[i].message);
        hm_map_destroy(map);
    }
}

static void a_bad_map_is_named_with_its_place_and_cause(void **state) {
    (void)state;
    test_put_text("maps/loop.tsx", "<tileset source='loop.tsx'/>");
    test_put_text("maps/loop.tx", "<template><object template='loop.tx'/></template>");
    static const test_edit EDITS[] = {
        {"maps/encodings.tmx", "orthogonal", "oblique", "maps/edited: line 2: the map's orientation is \"oblique\""},
        {"maps/encodings.tmj", "orthogonal", "spiral", "orientation is \"spiral\", which is not supported"},
        {"maps/encodings.tmx", "tilewidth=\"4\"", "tilewidth=\"0\"", "tilewidth is 0, not from 1 to 65536"},
        {"maps/encodings.tmx", "sets/tiles.tsj", "gone.tsx", "line 3: cannot open the tileset \"gone.tsx\""},
        {"maps/encodings.tmx", "sets/tiles.tsj", "edited", "it is a Tiled map, not a Tiled tileset"},
        {"maps/encodings.tmx", "sets/tiles.tsj", "loop.tsx", "maps/loop.tsx: line 1: an external tileset cannot refer"},
        {"maps/features.tmx", "sets/hook.tx", "loop.tx", "a template cannot refer"},

        {"maps/features.tmx", "tree.png", "gone.png", "line 6: cannot open the image \"../images/gone.png\""},
        {"maps/features.tmx", "x=\"1\" y=\"1\"", "x=\"18\" y=\"1\"", "runs off its image of 20 x 6"},
        {"maps/encodings.tmx", "1,0,2,", "1,0,", "line 5: the tile data has fewer than the 6 cells"},
        {"maps/encodings.tmx", "1,0,2,", "1,0,2,2,", "more than the 6 cells"},
        {"maps/encodings.tmx", "1,0,2,", "1,0.5,2,", "cell 2 of the tile data"},
        {"maps/encodings.tmx", "1,0,2,", "1,0,4294967296,", "cell 3 of the tile data"},
        {"maps/encodings.tmj", "[1, 0,", "[1\n0,", "layers[0].data: cell 1 of the tile data"},
        {"maps/encodings.tmj", "[1, 0,", "[1, null,", "should hold only numbers"},
        {"maps/encodings.tmj", "\"signed\"", "signed", "line 6, column"},
        {"maps/encodings.tmj", "\"width\"", "\"value\": {\"data\": [1 2]}, \"width\"", "bad JSON"},
        {"maps/encodings.tmj", "\"signed\"", "'signed'", "it needs straight double quotes"},
        {"maps/encodings.tmx", "tilewidth=\"4\"", "tilewidth=\"0x4\"", "tilewidth should be a number"},
        {"maps/encodings.tmx", "AQAA", "A*AA", "not base64"},
        {"maps/encodings.tmx", "\"csv\">\n", "\"hex\">", "the encoding \"hex\" is unknown"},
        {"maps/encodings.tmx", "compression=\"zlib\"", "compression=\"lzma\"", "the compression \"lzma\" is unknown"},
        {"maps/encodings.tmx", "\"zlib\" width=\"3\"", "\"zlib\" width=\"2\"", "more than the 4 cells"},
        {"maps/encodings.tmx", "\"gzip\" width=\"3\"", "\"gzip\" width=\"4\"", "fewer than the 8 cells"},
        {"maps/encodings.tmx", "\"zstd\" width=\"3\"", "\"zstd\" width=\"2\"", "more than the 4 cells"},
        {"maps/encodings.tmx", "\"zstd\" width=\"3\"", "\"zstd\" width=\"4\"", "fewer than the 8 cells"},
        {"maps/encodings.tmx", "AAAA\n", "\n", "corrupt: it is cut short"},
        {"maps/infinite.tmx", "x=\"1000000\" y=\"2000000\"", "x=\"-2\" y=\"-1\"", "two chunks hold the cell -1, -1"}};
    for (int i = 0; i < COUNT(EDITS); i++)
        assert_refused(apply_edit(&EDITS[i]), NULL, HM_BAD_FILE, EDITS[i].message);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_layer),
        cmocka_unit_test(cells_load_from_an_array_that_was_not_packed),
        cmocka_unit_test(numbers_are_rounded_correctly),
        cmocka_unit_test(tiles_lie_where_tiled_draws_them),
        cmocka_unit_test(a_far_flung_map_is_taken_by_areas),
        cmocka_unit_test(objects_have_names_shapes_and_poses),
        cmocka_unit_test(objects_match_a_plain_drawing),
        cmocka_unit_test(layers_match_a_plain_drawing),
        cmocka_unit_test(object_sizes_follow_tiled),
        cmocka_unit_test(a_transparent_color_clears_only_opaque_pixels_of_a_sheet),
        cmocka_unit_test(missing_tile_elements_are_empty_cells),
        cmocka_unit_test(images_tilesets_and_templates_may_be_file_urls),
        cmocka_unit_test(what_is_unused_or_unknown_is_a_warning),
        cmocka_unit_test(a_bad_map_is_named_with_its_place_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
