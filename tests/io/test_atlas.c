// Every atlas format restores one rotated, trimmed, lopsided frame, and bad frames and files are told.
#include "io/checks.h"

static const char RESTORED[] = "......../......../.###..../.#....../.##...../.#....../........";
static const char UNTRIMMED[] = "###/#../##./#..";

static const hm_frame *need_frame(const hm_atlas *atlas, const char *name) {
    const hm_frame *frame = hm_atlas_find_frame(atlas, name);
    assert_non_null(frame);
    return frame;
}

static void every_format_restores_the_frame(void **state) {
    (void)state;
    static const struct {
        const char *path;
        int turns; ///< Of the frame "turned", or 0 if the format has none.
        bool has_pivot;
    } CASES[] = {
        {"atlases/hash.json", 1, true},      {"atlases/array.json", 1, true},     {"atlases/multi.json", 1, true},
        {"atlases/linked.json", 1, true},    {"atlases/starling.xml", 1, true},   {"atlases/format0.plist", 0, false},
        {"atlases/format1.plist", 0, false}, {"atlases/format2.plist", 1, false}, {"atlases/format3.plist", 1, true},
        {"atlases/old.atlas", 3, false},     {"atlases/new.atlas", 3, false}};
    hm_load_def with_art = test_load_def();
    with_art.keep_pixels = true;
    for (int i = 0; i < COUNT(CASES); i++) {
        hm_atlas *atlas = load_atlas(CASES[i].path);
        const hm_frame *upright = need_frame(atlas, "upright");
        assert_int_equal(atlas->warning_count, 0);
        assert_mask(upright->shape.mask, RESTORED);
        assert_point(upright->shape.pivot, 4, 3.5);
        assert_string_equal(atlas->pages[upright->page]->path, "images/sheet.png");
        assert_null(atlas->pages[upright->page]->image.pixels);
        if (CASES[i].turns) {
            const hm_frame *turned = need_frame(atlas, "turned");
            assert_ptr_equal(turned->shape.mask, upright->shape.mask);
            assert_int_equal(turned->quarter_turns, CASES[i].turns);
            assert_memory_equal(&turned->source, (&(hm_texel_rect){turned->quarter_turns == 1 ? 5 : 10, 1, 4, 3}),
                                sizeof(hm_texel_rect));
            assert_memory_equal(&turned->trim, (&(hm_texel_rect){1, 2, 3, 4}), sizeof(hm_texel_rect));
            assert_point(turned->shape.pivot, CASES[i].has_pivot ? 2 : 4, CASES[i].has_pivot ? 7 : 3.5);
        }
        hm_atlas_destroy(atlas);
        assert_loads(CASES[i].path, &with_art);
    }
}

static void each_format_has_its_own_names_and_rules(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"atlases/hash.json", "café/whole", UNTRIMMED},    {"atlases/starling.xml", "run0", UNTRIMMED},
        {"atlases/format3.plist", "other name", RESTORED}, {"atlases/new.atlas", "spin_2", RESTORED},
        {"atlases/new.atlas", "spin_3", RESTORED},         {"atlases/new.atlas", "whole", UNTRIMMED},
        {"atlases/aseprite.json", "10", RESTORED}};
    for (int i = 0; i < COUNT(CASES); i++) {
        hm_atlas *atlas = load_atlas(CASES[i][0]);
        assert_mask(need_frame(atlas, CASES[i][1])->shape.mask, CASES[i][2]);
        hm_atlas_destroy(atlas);
    }
}

static void starling_shares_a_pivot_within_an_animation(void **state) {
    (void)state;
    hm_atlas *atlas = load_atlas("atlases/starling.xml");
    assert_point(need_frame(atlas, "run0")->shape.pivot, 0.5, 3);
    assert_point(need_frame(atlas, "run20")->shape.pivot, 0.5, 3);
    assert_point(need_frame(atlas, "runner0")->shape.pivot, 0.5, 3);
    hm_atlas_destroy(atlas);
    static const struct {
        const char *name, *attributes;
        double x, y;
    } FRAMES[] = {{"hop_in", "", 1, 0},
                  {"hop1", "pivotX='1'", 1, 0},
                  {"hop2", "pivotX='0' pivotY='0'", 1, 0},
                  {"hop3", "pivotY='3'", 0, 3},
                  {"hop4", "", 0, 3},
                  {"hopper1", "", 2, 1},
                  {"hopper2", "pivotX='2' pivotY='1'", 2, 1},
                  {"ho", "", 1.5, 2},
                  {"sit", "pivotX='3'", 3, 0},
                  {"sit1", "pivotX='0'", 1.5, 2}};
    char text[2048] = "<TextureAtlas imagePath='images/sheet.png'>";
    for (int i = 0; i < COUNT(FRAMES); i++)
        APPEND(text, "<SubTexture name='%s' x='1' y='1' width='3' height='4' %s/>", FRAMES[i].name,
               FRAMES[i].attributes);
    APPEND(text, "</TextureAtlas>");
    test_put_text("pivots", text);
    atlas = load_atlas("pivots");
    for (int i = 0; i < COUNT(FRAMES); i++)
        assert_point(atlas->frames[i]->shape.pivot, FRAMES[i].x, FRAMES[i].y);
    hm_atlas_destroy(atlas);
}

/// Writes what Aseprite would for frames that all show the hook at 1, 1 of the page, and all have one name.
static hm_atlas *load_aseprite(bool is_hash, int padding, const hm_texel *places, int count, int width, int height) {
    char text[2048] = "";
    APPEND(text, "{\"frames\": %c", is_hash ? '{' : '[');
    for (int i = 0; i < count; i++) {
        bool is_trimmed = places[i].x > 0 || places[i].y > 0 || width != 3 || height != 4;
        APPEND(
            text,
            "%s%s \"frame\": {\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}, \"trimmed\": %s, \"duration\": %d,"
            "\"spriteSourceSize\": {\"x\": %d, \"y\": %d, \"w\": 3, \"h\": 4}, \"sourceSize\": {\"w\": %d, \"h\": %d}}",
            i ? "," : "", is_hash ? "\"hook\": {" : "{\"filename\": \"hook\",", 1 - padding, 1 - padding,
            3 + 2 * padding, 4 + 2 * padding, is_trimmed ? "true" : "false", 1000 * i, places[i].x, places[i].y, width,
            height);
    }
    APPEND(text, "%c, \"meta\": {\"image\": \"images/sheet.png\"}}", is_hash ? '}' : ']');
    test_put_text("exported", text);
    hm_atlas *atlas = load_atlas("exported");
    assert_int_equal(atlas->warning_count, 0);
    assert_int_equal(atlas->frame_count, count);
    return atlas;
}

static void aseprite_grids_and_inner_padding_keep_the_picture(void **state) {
    (void)state;
    static const hm_texel CELLS[][4] = {{{0, 0}, {3, 0}, {0, 4}, {3, 4}}, {{-1, -2}, {2, -2}, {-1, 2}, {2, 2}}};
    for (int i = 0; i < 8; i++) {
        bool is_hash = i & 1;
        int padding = i >> 1 & 1;
        hm_atlas *atlas = load_aseprite(is_hash, padding, CELLS[i >> 2], 4, 3, 4);
        for (int cell = 0; cell < 4; cell++) {
            assert_string_equal(atlas->frames[cell]->name, "hook");
            assert_near(atlas->frames[cell]->duration, cell, 0);
            assert_mask(atlas->frames[cell]->shape.mask, UNTRIMMED);
            assert_point(atlas->frames[cell]->shape.pivot, 1.5, 2);
        }
        hm_atlas_destroy(atlas);
        atlas = load_aseprite(is_hash, padding, &(hm_texel){1, 2}, 1, 8, 7);
        assert_mask(atlas->frames[0]->shape.mask, RESTORED);
        assert_memory_equal(&atlas->frames[0]->source, (&(hm_texel_rect){1, 1, 3, 4}), sizeof(hm_texel_rect));
        hm_atlas_destroy(atlas);
    }
}

static void aseprite_may_leave_lines_and_tabs_unescaped(void **state) {
    (void)state;
    const char *path = apply_edit(
        &(test_edit){"atlases/aseprite.json", "\"idle\"", "\"id\tle\", \"data\": \"a \\\"b\\\"\r\n\n[c\\\\\"", ""});
    hm_atlas *atlas = load_atlas(path);
    assert_int_equal(atlas->warning_count, 0);
    assert_string_equal(atlas->animations[0]->name, "id\tle");
    hm_atlas_destroy(atlas);
    test_put_edited(path, path, "\"sway\"", "sway");
    assert_refused(path, NULL, HM_BAD_FILE, "line 11, column");
    assert_refused(apply_edit(&(test_edit){"atlases/hash.json", "upright", "up\nright", ""}), NULL, HM_BAD_FILE,
                   "bad JSON");
}

static void json_fractions_round_down(void **state) {
    (void)state;
    test_put_text("fractions",
                  "{\"meta\": {\"image\": \"images/sheet.png\"}, \"frames\": {\"a\": {"
                  "\"frame\": {\"x\": 1.5, \"y\": 1.9, \"w\": 3.5, \"h\": 4.75},"
                  "\"spriteSourceSize\": {\"x\": 1.5, \"y\": 2.5}, \"sourceSize\": {\"w\": 8.5, \"h\": 7.9}}}}");
    hm_atlas *atlas = load_atlas("fractions");
    assert_mask(atlas->frames[0]->shape.mask, RESTORED);
    hm_atlas_destroy(atlas);
}

static void cdata_is_plain_text(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"<![CDATA[a&b&amp;]]>", "a&b&amp;"},
                                           {"a&<![CDATA[&<!--]]>&b", "a&&<!--&b"},
                                           {"<!-- <![CDATA[ -->a&b<![CDATA[&]]>", "a&b&"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        hm_atlas *atlas = load_atlas(apply_edit(&(test_edit){"atlases/format2.plist", "upright", CASES[i][0], ""}));
        assert_string_equal(atlas->frames[0]->name, CASES[i][1]);
        hm_atlas_destroy(atlas);
    }
}

static void no_warning_hides_another(void **state) {
    (void)state;
    const char *path =
        apply_edit(&(test_edit){"atlases/starling.xml", "\"run1\"", "\"run0\" frameWidth=\"2\" frameHeight=\"2\"", ""});
    hm_atlas *atlas = load_atlas(path);
    assert_int_equal(atlas->warning_count, 2);
    assert_contains(atlas->warnings[0], "only its index finds it");
    assert_contains(atlas->warnings[1], "is cut to its untrimmed size");
    hm_atlas_destroy(atlas);
    test_put_text("repeats",
                  "{\"meta\": {\"image\": \"gone.png\",\n\"image\": \"images/sheet.png\"}, \"frames\": {\"é\": 1,\n"
                  "\"é\": {\"frame\": {\"x\": 9,\n \"x\": 1, \"y\": 1, \"w\": 3, \"h\": 4}}}}");
    atlas = load_atlas("repeats");
    assert_int_equal(atlas->warning_count, 3);
    assert_contains(atlas->warnings[0], "line 2, column 7: this key is repeated");
    assert_contains(atlas->warnings[1], "line 3, column 3: this key is repeated");
    assert_contains(atlas->warnings[2], "line 4, column 4: this key is repeated");
    assert_mask(need_frame(atlas, "é")->shape.mask, UNTRIMMED);
    hm_atlas_destroy(atlas);
}

static void aseprite_keeps_order_tags_and_slices(void **state) {
    (void)state;
    hm_atlas *atlas = load_atlas("atlases/aseprite.json");
    assert_int_equal(atlas->warning_count, 0);
    assert_string_equal(atlas->frames[1]->name, "9");
    assert_near(atlas->frames[1]->duration, 0.25, 0);
    assert_int_equal(hm_mask_width(atlas->frames[2]->shape.mask), 8);
    assert_int_equal(hm_mask_count(atlas->frames[2]->shape.mask), 0);
    const hm_animation *sway = hm_atlas_find_animation(atlas, "sway");
    assert_true(sway->first == 1 && sway->last == 2 && sway->playback == HM_PLAY_PING_PONG_REVERSE &&
                sway->repeat == 3);
    const hm_slice *hand = hm_atlas_find_slice(atlas, "hand", 1);
    assert_true(hand->has_pivot && hand->bounds.x == 2 && hand->center.x == 3 && hand->center.y == 2);
    assert_point(hand->pivot, 7, 0);
    assert_null(hm_atlas_find_slice(atlas, "hand", 2));
    assert_null(hm_atlas_find_animation(atlas, "hand"));
    assert_null(hm_atlas_find_frame(atlas, ""));
    assert_null(hm_atlas_find_frame(NULL, "9"));
    hm_atlas_destroy(atlas);
}

static void a_grid_counts_its_margin_once(void **state) {
    (void)state;
    hm_load_def def = test_load_def();
    hm_error error;
    hm_atlas *atlas = hm_atlas_load_grid("images/tiles.png", &(hm_sheet_grid){4, 4, 1, 2}, &def, NULL);
    assert_int_equal(atlas->frame_count, 3);
    assert_mask(atlas->frames[0]->shape.mask, "###./#.../##../#...");
    assert_mask(need_frame(atlas, "2")->shape.mask, "..../..../..../#...");
    assert_point(atlas->frames[1]->shape.pivot, 2, 2);
    hm_atlas_destroy(atlas);
    assert_null(hm_atlas_load_grid("images/tiles.png", &(hm_sheet_grid){4, 7, 0, 0}, &def, &error));
    assert_contains(error.message, "images/tiles.png: no cell of 4 x 7 fits in its 17 x 6 pixels");
    assert_null(
        hm_atlas_load_grid("images/tiles.png", &(hm_sheet_grid){INT32_MAX, 1, INT32_MAX, INT32_MAX}, &def, NULL));
    assert_null(hm_atlas_load_grid("images/tiles.png", &(hm_sheet_grid){0}, &def, &error));
    assert_int_equal(error.status, HM_INVALID_ARGUMENT);
}

static void a_bad_frame_is_a_warning_and_keeps_its_index(void **state) {
    (void)state;
    static const test_edit EDITS[] = {
        {"atlases/array.json", "\"x\": 1,", "\"x\": 18,",
         "frames[0]: frame \"upright\" is left out: 3 x 4 at 18, 1 runs off"},
        {"atlases/array.json", "\"w\": 3", "\"w\": -3", "runs off"},
        {"atlases/array.json", "\"w\": 8", "\"w\": 65537", "negative or over the limit"},
        {"atlases/hash.json", "\"x\": 1,", "\"x\": 1e99,", "frames.upright.frame.x: x is out of range"},
        {"atlases/hash.json", "\"x\": 1,", "\"x\": [],", "x should be a number"},
        {"atlases/hash.json", "\"frame\"", "\"box\"", "frames.upright: \"frame\" is missing"},
        {"atlases/starling.xml", "x=\"1\"", "x=\"1,5\"", "line 4: x should be a number, not \"1,5\""},
        {"atlases/format2.plist", "{{1,1},{3,4}}", "{{1,1},{3}}", "line 6: frame should be four numbers"},
        {"atlases/new.atlas", "bounds:1,1,3,4\n", "", "line 5: frame \"upright\" is left out: it needs bounds"},
        {"atlases/new.atlas", "upright", "upright\nrotate:45", "turned by 45 degrees"}};
    for (int i = 0; i < COUNT(EDITS); i++) {
        hm_atlas *atlas = load_atlas(apply_edit(&EDITS[i]));
        assert_int_equal(atlas->warning_count, 1);
        assert_contains(atlas->warnings[0], EDITS[i].message);
        assert_int_equal(atlas->frames[0]->shape.kind, HM_SHAPE_NONE);
        assert_null(hm_atlas_find_frame(atlas, "upright"));
        assert_mask(atlas->frames[1]->shape.mask, RESTORED);
        hm_atlas_destroy(atlas);
    }
}

static void surprises_are_warnings(void **state) {
    (void)state;
    static const test_edit EDITS[] = {
        {"atlases/array.json", "\"turned\"", "\"upright\"", "frames[1]: frame \"upright\" is left out: an earlier one"},
        {"atlases/starling.xml", "\"turned\"", "\"upright\"", "only its index finds it"},
        {"atlases/starling.xml", "frameX=\"-1\"", "frameX=\"1\"", "is cut to its untrimmed size of 8 x 7"},
        {"atlases/hash.json", "\"rotated\"", "\"triangles\": [], \"rotated\"", "packed as polygons"},
        {"atlases/aseprite.json", "\"to\": 2", "\"to\": 3", "ends at frame 3, but only 3 frames"},
        {"atlases/aseprite.json", "\"forward\"", "\"sideways\"", "meta.frameTags[0]: the direction \"sideways\""},
        {"atlases/hash.json", "\"turned\"", "\"upright\"", "line 4, column 11: this key is repeated"},
        {"atlases/aseprite.json", "\"8\"", "\"99\"", "\"10\" comes before \"9\", as if keys were sorted"},
        {"atlases/linked.json", "\"linked.json\"", "\"gone.json\"", "the frames of \"gone.json\" are left out"}};
    hm_load_def with_art = test_load_def();
    with_art.keep_pixels = true;
    for (int i = 0; i < COUNT(EDITS); i++) {
        hm_atlas *atlas = load_atlas(apply_edit(&EDITS[i]));
        assert_int_equal(atlas->warning_count, 1);
        assert_contains(atlas->warnings[0], EDITS[i].message);
        assert_int_equal(atlas->frames[0]->shape.kind, HM_SHAPE_MASK);
        hm_atlas_destroy(atlas);
        assert_loads("atlases/edited", &with_art);
    }
}

static void a_bad_file_is_named_with_its_place_and_cause(void **state) {
    (void)state;
    static const test_edit EDITS[] = {
        {"atlases/hash.json", "sheet.png", "gone.png",
         "atlases/edited: meta: cannot open the page \"../images/gone.png\""},
        {"atlases/hash.json", "../images/sheet.png", "edited", "atlases/edited: it is not a PNG file"},
        {"atlases/hash.json", "\"image\"", "\"picture\"", "it names no page"},
        {"atlases/hash.json", "true,", "true,,", "line 2, column"},
        {"atlases/hash.json", "4}", "4,\n}", "line 3, column 1: bad JSON: remove the comma before this bracket"},
        {"atlases/hash.json", "", "// Ours.\n", "line 1, column 1: bad JSON: it may not have comments"},
        {"atlases/hash.json", "../images", "..\\images", "a backslash starts no escape"},
        {"atlases/hash.json", "upright", "a\\u0000", "a string holds \\u0000"},
        {"atlases/hash.json", "\"frames\"", "\"things\"", "it is JSON of another kind"},
        {"atlases/hash.json", "\"frames\": {", "\"frames\": [], \"old\": {", "it has no frames"},
        {"atlases/old.atlas", "sheet.png", "gone.png", "line 15: cannot open the page"},
        {"atlases/starling.xml", "</TextureAtlas>", "", "the XML is cut short"},
        {"atlases/starling.xml", "<!--", "<!DOCTYPE a [<!ENTITY b \"c\">]><!--", "line 2: a DOCTYPE with its own"},
        {"atlases/format1.plist", "<integer>1", "<integer>4", "format is 4, not from 0 to 3"},
        {"atlases/format1.plist", "<key>offset</key>", "", "line 7: a dict should hold"},
        {"atlases/format1.plist", "{{1, 1}", "{{99, 1}", "runs off its page"}};
    for (int i = 0; i < COUNT(EDITS); i++)
        assert_refused(apply_edit(&EDITS[i]), NULL, HM_BAD_FILE, EDITS[i].message);
    test_put_text("binary", "bplist00");
    assert_refused("binary", NULL, HM_BAD_FILE, "it is a binary property list");
    hm_load_def def = test_load_def();
    hm_error error;
    assert_null(hm_atlas_load("maps/features.tmx", &def, &error));
    assert_string_equal(error.message, "maps/features.tmx: it is a Tiled map, not an atlas");
}

static void only_an_only_page_falls_back_on_the_name_of_its_atlas(void **state) {
    (void)state;
    const test_file *sheet = test_find_file("images/sheet.png");
    test_put_file("atlases/hero.png", sheet->bytes, sheet->size);
    static const char *const CASES[][3] = {{"atlases/hero.xml", "atlases/starling.xml", "stale.png"},
                                           {"atlases/hero.json", "atlases/hash.json", ""},
                                           {"atlases/hero.atlas.txt", "atlases/new.atlas", "stale.png"},
                                           {"atlases/other.atlas", "atlases/old.atlas", "C:\\art\\hero.png"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        test_put_edited(CASES[i][0], CASES[i][1], "../images/sheet.png", CASES[i][2]);
        hm_atlas *atlas = load_atlas(CASES[i][0]);
        assert_string_equal(atlas->paths[atlas->path_count - 1], "atlases/hero.png");
        assert_int_equal(atlas->warning_count, *CASES[i][2] != 0);
        hm_atlas_destroy(atlas);
    }
    test_put_edited("atlases/hero.atlas", "atlases/old.atlas", "../images/tree.png", "hero2.png");
    assert_refused("atlases/hero.atlas", NULL, HM_BAD_FILE, "cannot open the page \"hero2.png\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_restores_the_frame),
        cmocka_unit_test(each_format_has_its_own_names_and_rules),
        cmocka_unit_test(starling_shares_a_pivot_within_an_animation),
        cmocka_unit_test(aseprite_keeps_order_tags_and_slices),
        cmocka_unit_test(aseprite_grids_and_inner_padding_keep_the_picture),
        cmocka_unit_test(aseprite_may_leave_lines_and_tabs_unescaped),
        cmocka_unit_test(json_fractions_round_down),
        cmocka_unit_test(cdata_is_plain_text),
        cmocka_unit_test(no_warning_hides_another),
        cmocka_unit_test(a_grid_counts_its_margin_once),
        cmocka_unit_test(a_bad_frame_is_a_warning_and_keeps_its_index),
        cmocka_unit_test(surprises_are_warnings),
        cmocka_unit_test(a_bad_file_is_named_with_its_place_and_cause),
        cmocka_unit_test(only_an_only_page_falls_back_on_the_name_of_its_atlas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
