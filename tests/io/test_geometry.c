// Tiled's collision shapes, object and image layers, and orientations: fixtures with known masks, and random maps
// against the equations of their shapes and cells.
#include "io/checks.h"
#include "support/heap.h"
#include "support/random.h"

#include <hitmask/query.h>

static const hm_map_options EVERYTHING = {.collision_shapes = true, .all_layers = true};

static hm_map *load_with(const char *path, hm_map_options options) {
    hm_load_def def = test_load_def();
    hm_error error;
    hm_map *map = hm_map_load_with(path, &options, &def, &error);
    if (!map)
        fail_msg("%s", error.message);
    return map;
}

static void assert_made(hm_mask *mask, const hm_vec2 *origin, double x, double y, const char *rows) {
    assert_mask(mask, rows);
    assert_point(*origin, x, y);
    hm_mask_destroy(mask);
}

static void assert_layer(const hm_map *map, const char *name, double x, double y, const char *rows) {
    int layer = hm_map_find_layer(map, name);
    hm_vec2 origin;
    assert_made(hm_mask_create_from_map(map, &layer, 1, NULL, &origin, NULL), &origin, x, y, rows);
}

static void assert_object(const hm_map *map, int object, double x, double y, const char *rows) {
    hm_vec2 origin;
    assert_made(hm_mask_create_from_map_object(map, object, &origin, NULL), &origin, x, y, rows);
}

static void assert_box(hm_rect box, double x, double y, double width, double height) {
    assert_point((hm_vec2){box.x, box.y}, x, y);
    assert_point((hm_vec2){box.width, box.height}, width, height);
}

static void collision_shapes_replace_alpha(void **state) {
    (void)state;
    hm_map *map = load_with("maps/shapes.tmx", (hm_map_options){.collision_shapes = true});
    assert_int_equal(map->warning_count, 0);
    assert_layer(map, "slope", -1, 1, ".#../.##./####");
    assert_layer(map, "wedge", 5, 0, "###/.##/..#");
    assert_layer(map, "stretched", 1, -1, "##/##");
    assert_box(hm_map_cell_bounds(map, 0, hm_map_get_cell(map, 0, 0, 0)), 0, 0, 4, 4);
    assert_int_equal(hm_map_pick_cell(map, 0, (hm_vec2){-0.5, 3.5}).column, 0);
    assert_object(map, 3, 28, 18, "..##..../..####../########");
    hm_map_destroy(map);
}

static void overhanging_shapes_flip_with_their_tile(void **state) {
    (void)state;
    static const struct {
        const char *gids, *rows;
        int x, y;
    } CASES[] = {{">2147483649,2", "..#./.##./####", 1, 1},
                 {">1073741825,2", "####/.##./.#..", -1, 0},
                 {">536870913,2", "..#/###/.##/..#", 1, -1},
                 {">3758096385,2", "#../##./###/#..", 0, 1}};
    for (int i = 0; i < COUNT(CASES); i++) {
        test_put_edited("maps/edited", "maps/shapes.tmx", ">1,2", CASES[i].gids);
        hm_map *map = load_with("maps/edited", EVERYTHING);
        assert_layer(map, "slope", CASES[i].x, CASES[i].y, CASES[i].rows);
        hm_map_destroy(map);
    }
}

static void objects_give_their_points_and_masks(void **state) {
    (void)state;
    hm_map *map = load_map("maps/shapes.tmx");
    static const hm_map_object_kind KINDS[] = {HM_MAP_OBJECT_ELLIPSE, HM_MAP_OBJECT_POLYGON, HM_MAP_OBJECT_POLYLINE,
                                               HM_MAP_OBJECT_TILE, HM_MAP_OBJECT_TEXT};
    for (int i = 0; i < COUNT(KINDS); i++) {
        assert_int_equal(map->objects[i]->kind, KINDS[i]);
        assert_int_equal(map->objects[i]->shape.kind, i == 3 ? HM_SHAPE_MASK : HM_SHAPE_NONE);
    }
    assert_point(map->objects[0]->size, 7, 4);
    assert_int_equal(map->objects[2]->point_count, 3);
    assert_point(map->objects[2]->points[2], 5, -2.5);
    assert_object(map, 0, 10, 1, ".#####./#######/#######/.#####.");
    assert_object(map, 1, 18, 1, "###./##../#.../....");
    assert_object(map, 2, 0, 0, "");
    assert_object(map, 4, 0, 0, "");
    hm_error error;
    assert_null(hm_mask_create_from_map_object(map, 5, NULL, &error));
    assert_contains(error.message, "maps/shapes.tmx: there is no object 5");
    assert_null(hm_mask_create_from_map_object(NULL, 0, NULL, NULL));
    hm_map_destroy(map);
}

static void other_layers_are_listed_only_on_request(void **state) {
    (void)state;
    hm_map *map = load_map("maps/shapes.tmx");
    assert_true(map->all_layer_count == 3 && hm_map_find_layer(map, "zones") == -1 && map->page_count == 2);
    hm_map_destroy(map);
    map = load_with("maps/shapes.tmx", EVERYTHING);
    assert_true(map->layer_count == 3 && map->all_layer_count == 6 && map->layers[2] == map->all_layers[2]);
    assert_true(map->all_layers[3]->kind == HM_MAP_LAYER_IMAGE && map->all_layers[4]->object_count == 5);
    assert_layer(map, "tree", 10, -2, ".###../#####./.###../..#.../..#..#/..####/..#.../.##...");
    assert_layer(map, "zones", 10, 1, ".#####..###/#######.##./#######.#../.#####.....");
    assert_layer(map, "blank", 0, 0, "");
    hm_vec2 origin;
    assert_made(hm_mask_create_from_map(map, (int[]){1, 3, 4}, 3, &(hm_rect){6, 0, 8, 3}, &origin, NULL), &origin, 6, 0,
                "##...###/##...###/.#..####");
    assert_int_equal(hm_map_pick_cell(map, 4, (hm_vec2){12, 2}).tile, -1);
    hm_map_destroy(map);
}

static void isometric_objects_are_projected(void **state) {
    (void)state;
    hm_map *map = load_with("maps/isometric.tmj", EVERYTHING);
    assert_true(map->orientation == HM_MAP_ISOMETRIC && !map->warning_count);
    assert_layer(map, "floor", 5, 7, "##");
    assert_box(hm_map_cell_bounds(map, 0, hm_map_get_cell(map, 0, 1, 0)), 12, 2, 8, 4);
    assert_object(map, 0, 12, 2, "...##.../.######./.######./...##...");
    assert_int_equal(map->objects[0]->shape.kind, HM_SHAPE_NONE);
    hm_collider hook = hm_place_pose(map->objects[1]->shape, &map->objects[1]->pose);
    assert_box(hm_collider_bounds(&hook), 11, 1, 2, 1);
    assert_point(map->objects[2]->points[1], -4, 2);
    const hm_frame *keyed = map->all_layers[2]->frame;
    assert_true(hm_mask_get(keyed->shape.mask, 1, 1) && !hm_mask_get(keyed->shape.mask, 4, 1));
    hm_map_destroy(map);
}

static void hexagons_turn_by_half_a_turn(void **state) {
    (void)state;
    hm_map *map = load_with("maps/hexagonal.tmx", (hm_map_options){.all_layers = true});
    assert_true(map->staggers_columns && !map->staggers_even && map->hex_side == 4 && !map->warning_count);
    assert_layer(map, "turned", -5, -1, "..#/.##/..#/###");
    assert_layer(map, "zones", 1, 2, ".######./########/########/.######.");
    hm_map_destroy(map);
}

static void what_is_left_out_is_named(void **state) {
    (void)state;
    static const test_edit EDITS[] = {
        {"maps/hexagonal.tmx", "805306369,0", "536870913,268435457", "turns by 60 or 120 degrees"},
        {"maps/shapes.tmx", "<tile id=\"0\">", "<grid orientation='isometric'/><tile id='0'>",
         "isometric tileset grid"},
        {"maps/shapes.tmx", "tree.png", "gone.jpg", "line 22: cannot open the image \"../images/gone.jpg\""},
        {"maps/shapes.tmx", "../images/tree.png", "shapes.tmx", "maps/shapes.tmx: "},
        {"maps/shapes.tmx", "name=\"blank\"/>", "><image><data/></image></imagelayer>", "embedded images"},
        {"maps/shapes.tmx", "name=\"tree\"", "repeatx='1'", "the image layer repeats"},
        {"maps/shapes.tmx", "5,0 5", "5;0 5", "line 26: a point should be two numbers"},
        {"maps/shapes.tmx", "5,0 5", "1e99,0 5", "a point should be two numbers in range"},
        {"maps/isometric.tmj", "\"x\": 0, \"y\": 4}", "\"x\": 0}", "polyline[1]: \"y\" is missing"}};
    for (int i = 0; i < COUNT(EDITS); i++) {
        hm_map *map = load_with(apply_edit(&EDITS[i]), EVERYTHING);
        assert_int_equal(map->warning_count, 1);
        assert_contains(map->warnings[0], EDITS[i].message);
        hm_map_destroy(map);
    }
}

static void what_is_too_large_is_refused_in_little_memory(void **state) {
    (void)state;
    static const test_edit EDITS[] = {
        {"maps/shapes.tmx", "x=\"-1\"", "x='-70000'", "the collision shapes of tile 0: the shapes span"},
        {"maps/shapes.tmx", "x=\"-1\"", "x='-40000'", "overhang it past the limit"},
        {"maps/shapes.tmx", "x=\"-1\" y=\"3\"", "x='-30000' y='30000'", "max_pixels"},
        {"maps/shapes.tmx", "width=\"7\"", "width='4e9'", "the shapes span"},
        {"maps/shapes.tmx", "\"oval\" x=\"0\"", "'oval' x='1e6'", "the shapes span"},
        {"maps/hexagonal.tmx", "<object x=\"1\"", "<object x='4e9'", "over 2^30 px"},
        {"maps/isometric.tmj", "\"height\": 3", "\"height\": 200000000", "from the origin"}};
    for (int i = 0; i < COUNT(EDITS); i++) {
        test_heap heap = {.allocations_left = SIZE_MAX};
        hm_load_def def = test_load_def();
        def.allocator = test_allocator(&heap);
        hm_error error;
        assert_int_equal(test_load_geometry(apply_edit(&EDITS[i]), &def, &error), HM_OVER_LIMIT);
        assert_contains(error.message, EDITS[i].message);
        assert_true(heap.peak_bytes < 1 << 20 && !heap.live_bytes);
    }
}

static void a_pile_of_shapes_is_taken_by_areas(void **state) {
    (void)state;
    char text[4096] = "<map width='1' height='1' tilewidth='4' tileheight='4'><objectgroup>";
    for (int i = 0; i < 40; i++)
        APPEND(text, "<object x='%d' width='30000' height='30000'/>", i);
    APPEND(text, "</objectgroup></map>");
    test_put_text("maps/pile", text);
    hm_map *map = load_with("maps/pile", EVERYTHING);
    hm_error error;
    hm_vec2 origin;
    assert_null(hm_mask_create_from_map(map, &(int){0}, 1, NULL, NULL, &error));
    assert_contains(error.message, "must be taken in smaller areas: the shapes pile up");
    assert_made(hm_mask_create_from_map(map, &(int){0}, 1, &(hm_rect){30037, -1, 5, 3}, &origin, NULL), &origin, 30037,
                0, "##/##");
    hm_map_destroy(map);
}

/// Of an ellipse or a rectangle, as the file gives it.
typedef struct drawn_box {
    hm_vec2 at, size;
    double degrees;
    bool is_ellipse;
} drawn_box;

/// Under 1 inside. The isometric map has cells of 12 x 4, and its origin at x = 6.
static double gauge(const drawn_box *box, bool is_isometric, hm_vec2 point) {
    hm_vec2 at = is_isometric ? (hm_vec2){6 + 1.5 * (box->at.x - box->at.y), (box->at.x + box->at.y) / 2} : box->at;
    double angle = box->degrees * atan(1) / 45, dx = point.x - at.x, dy = point.y - at.y;
    double x = dx * cos(angle) + dy * sin(angle), y = dy * cos(angle) - dx * sin(angle);
    double u = 2 * (is_isometric ? y + x / 3 : x) / box->size.x - 1,
           v = 2 * (is_isometric ? y - x / 3 : y) / box->size.y - 1;
    return box->is_ellipse ? hypot(u, v) : fmax(fabs(u), fabs(v));
}

static void object_layers_match_their_equations(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        test_random random = {seed};
        bool is_isometric = seed % 2;
        drawn_box boxes[3];
        char text[1024] = "";
        APPEND(text, "<map orientation='%s' width='1' height='1' tilewidth='12' tileheight='4'><objectgroup>",
               is_isometric ? "isometric" : "orthogonal");
        for (drawn_box *box = boxes; box < boxes + COUNT(boxes); box++) {
            double *const numbers[] = {&box->at.x, &box->at.y, &box->size.x, &box->size.y, &box->degrees};
            for (int i = 0; i < COUNT(numbers); i++)
                *numbers[i] = test_random_real(&random, -20, 20) * (i == 4 ? 18 : 1);
            box->is_ellipse = test_random_chance(&random, 0.6);
            APPEND(text, "<object x='%.17g' y='%.17g' width='%.17g' height='%.17g' rotation='%.17g'>%s</object>",
                   box->at.x, box->at.y, box->size.x, box->size.y, box->degrees, box->is_ellipse ? "<ellipse/>" : "");
        }
        APPEND(text, "</objectgroup></map>");
        test_put_text("maps/random", text);
        hm_map *map = load_with("maps/random", EVERYTHING);
        hm_vec2 origin;
        hm_mask *mask = hm_mask_create_from_map(map, &(int){0}, 1, NULL, &origin, NULL);
        assert_true(hm_mask_count(mask) > 0);
        for (int y = -4; y < hm_mask_height(mask) + 4; y++) {
            for (int x = -4; x < hm_mask_width(mask) + 4; x++) {
                double least = INFINITY;
                for (int i = 0; i < COUNT(boxes); i++)
                    least =
                        fmin(least, gauge(&boxes[i], is_isometric, (hm_vec2){origin.x + x + 0.5, origin.y + y + 0.5}));
                assert_true(hm_mask_get(mask, x, y) == (least < 1) || fabs(least - 1) < 1e-4);
            }
        }
        hm_mask_destroy(mask);
        hm_map_destroy(map);
    }
}

/// An infinite map of 6 x 6 cells around the origin, half of them with a flipped tree of 6 x 8.
static hm_map *load_random_cells(test_random *random, int orientation) {
    static const char *const NAMES[] = {"isometric", "staggered", "hexagonal"};
    char text[2048] = "";
    APPEND(text, "<map orientation='%s' infinite='1' width='3' height='3'", NAMES[orientation]);
    APPEND(text, " tilewidth='%d'", 2 * test_random_int(random, 3, 6));
    APPEND(text, " tileheight='%d'", 2 * test_random_int(random, 3, 6));
    APPEND(text, " hexsidelength='%d'", 2 * test_random_int(random, 1, 2));
    APPEND(text, " staggeraxis='%s'", test_random_chance(random, 0.5) ? "x" : "y");
    APPEND(text, " staggerindex='%s'>", test_random_chance(random, 0.5) ? "odd" : "even");
    APPEND(text, "<tileset firstgid='1'><tileoffset x='%d' y='3'/>", test_random_int(random, -9, 9));
    APPEND(text, "<tile id='0'><image source='../images/tree.png'/></tile></tileset>"
                 "<layer><data encoding='csv'><chunk x='-3' y='-3' width='6' height='6'>1");
    for (int i = 1; i < 36; i++)
        APPEND(text, ",%u", test_random_chance(random, 0.5) ? 1 | (unsigned)test_random_int(random, 0, 3) << 30 : 0);
    APPEND(text, "</chunk></data></layer></map>");
    test_put_text("maps/random", text);
    return load_map("maps/random");
}

static hm_rect box_of(const hm_map *map, int column, int row) {
    return hm_map_cell_bounds(map, 0, (hm_map_cell){column, row, -1, HM_FLIP_NONE});
}

static hm_vec2 plain_corner(const hm_map *map, int column, int row) {
    double width = map->cell_width, height = map->cell_height;
    if (map->orientation == HM_MAP_ISOMETRIC)
        return (hm_vec2){(column - row + map->row_count - 1) * width / 2, (column + row) * height / 2};
    double shift = (abs(map->staggers_columns ? column : row) % 2 != map->staggers_even) / 2.0;
    if (map->staggers_columns)
        return (hm_vec2){column * (width + map->hex_side) / 2, (row + shift) * height};
    return (hm_vec2){(column + shift) * width, row * (height + map->hex_side) / 2};
}

static bool cell_holds(const hm_map *map, hm_map_cell cell, hm_vec2 point) {
    hm_rect box = box_of(map, cell.column, cell.row);
    double u = fabs(2 * (point.x - box.x) / box.width - 1), v = fabs(2 * (point.y - box.y) / box.height - 1);
    double along = map->staggers_columns ? v : u, across = map->staggers_columns ? u : v;
    double side = map->hex_side / (map->staggers_columns ? box.width : box.height);
    return along <= 1 && across <= 1 - along * (1 - side) + 1e-9;
}

/// The lowest cell on the screen, and then the rightmost, whose tile is solid at a point.
static const hm_map_cell *plain_pick(const hm_map *map, hm_vec2 point) {
    const hm_map_cell *top = NULL;
    double top_rank = -INFINITY;
    for (int i = 0; i < map->layers[0]->cell_count; i++) {
        const hm_map_cell *cell = &map->layers[0]->cells[i];
        hm_rect bounds = hm_map_cell_bounds(map, 0, *cell);
        int x = (int)floor(point.x - bounds.x), y = (int)floor(point.y - bounds.y);
        bool is_solid = hm_mask_get(map->tiles[0]->frame->shape.mask, cell->flip & HM_FLIP_X ? 5 - x : x,
                                    cell->flip & HM_FLIP_Y ? 7 - y : y);
        if (is_solid && 1000 * bounds.y + bounds.x > top_rank)
            top = cell, top_rank = 1000 * bounds.y + bounds.x;
    }
    return top;
}

static void cells_are_placed_and_picked_in_every_orientation(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        test_random random = {seed};
        hm_map *map = load_random_cells(&random, (int)(seed % 3));
        for (int i = 0; i < 36; i++) {
            hm_vec2 corner = plain_corner(map, i % 6 - 3, i / 6 - 3);
            assert_box(box_of(map, i % 6 - 3, i / 6 - 3), corner.x, corner.y, map->cell_width, map->cell_height);
        }
        hm_vec2 origin;
        hm_mask *mask = hm_mask_create_from_map(map, &(int){0}, 1, NULL, &origin, NULL);
        for (int i = 0; i < 1000; i++) {
            hm_vec2 at = {.x = test_random_real(&random, -5, hm_mask_width(mask) + 5)};
            at.y = test_random_real(&random, -5, hm_mask_height(mask) + 5);
            hm_vec2 point = {origin.x + at.x, origin.y + at.y};
            const hm_map_cell *top = plain_pick(map, point);
            hm_map_cell picked = hm_map_pick_cell(map, 0, point);
            assert_int_equal(hm_mask_get(mask, (int)floor(at.x), (int)floor(at.y)), top != NULL);
            assert_true(top ? picked.column == top->column && picked.row == top->row : cell_holds(map, picked, point));
        }
        assert_int_equal(hm_map_pick_cell(map, 0, (hm_vec2){1e300, -1e300}).tile, -1);
        hm_mask_destroy(mask);
        hm_map_destroy(map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(collision_shapes_replace_alpha),
                                       cmocka_unit_test(overhanging_shapes_flip_with_their_tile),
                                       cmocka_unit_test(objects_give_their_points_and_masks),
                                       cmocka_unit_test(other_layers_are_listed_only_on_request),
                                       cmocka_unit_test(isometric_objects_are_projected),
                                       cmocka_unit_test(hexagons_turn_by_half_a_turn),
                                       cmocka_unit_test(what_is_left_out_is_named),
                                       cmocka_unit_test(what_is_too_large_is_refused_in_little_memory),
                                       cmocka_unit_test(a_pile_of_shapes_is_taken_by_areas),
                                       cmocka_unit_test(object_layers_match_their_equations),
                                       cmocka_unit_test(cells_are_placed_and_picked_in_every_orientation)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
