// What all loaders share: text as people save it, failed allocations, cut files, limits and progress.
#include "io/checks.h"
#include "support/heap.h"

#include <iconv.h>
#include <locale.h>

static const char *const FIXTURE_PATHS[] = {"images/tiles.png",      "atlases/linked.json",    "atlases/multi.json",
                                            "atlases/aseprite.json", "atlases/starling.xml",   "atlases/format2.plist",
                                            "atlases/format3.plist", "atlases/new.atlas",      "maps/encodings.tmx",
                                            "maps/encodings.tmj",    "maps/features.tmx",      "maps/infinite.tmj",
                                            "maps/cave.ldtk",        "maps/worlds.ldtk",       "maps/properties.tmx",
                                            "maps/properties.tmj",   "maps/old_properties.tmj"};

static hm_status load_grid(const char *path, const hm_load_def *def, hm_error *error) {
    hm_atlas *atlas = hm_atlas_load_grid(path, &(hm_sheet_grid){3, 3, 1, 2}, def, error);
    hm_status status = atlas ? HM_OK : error->status;
    hm_atlas_destroy(atlas);
    return status;
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    for (int i = 0; i < COUNT(FIXTURE_PATHS); i++)
        fail_each_allocation(FIXTURE_PATHS[i], test_load_any);
    fail_each_allocation("images/tiles.png", load_grid);
    static const char *const PATCHED[] = {"images/tree.gif", "images/walk.gif", "images/tree.webp", "images/walk.webp"};
    for (int i = 0; i < COUNT(PATCHED); i++) {
        if (!(strstr(PATCHED[i], ".gif") ? HM_HAS_GIFLIB : HM_HAS_LIBWEBP)) {
            assert_refused(PATCHED[i], NULL, HM_BAD_FILE, "hitmask-io was built without");
            continue;
        }
        fail_each_allocation(PATCHED[i], test_load_any);
        fail_each_allocation(PATCHED[i], load_grid);
    }
    fail_each_allocation("maps/cave.ldtk", test_load_geometry);
    fail_each_allocation("maps/worlds.ldtk", test_load_geometry);
    fail_each_allocation("maps/shapes.tmx", test_load_geometry);
    fail_each_allocation("maps/isometric.tmj", test_load_geometry);
    fail_each_allocation("maps/hexagonal.tmx", test_load_geometry);
}

static void a_cut_file_is_refused(void **state) {
    (void)state;
    hm_load_def def = test_load_def();
    for (int i = 1; i < COUNT(FIXTURE_PATHS); i++) {
        const test_file *file = test_find_file(FIXTURE_PATHS[i]);
        const char *path = *file->path == 'a' ? "atlases/cut" : "maps/cut";
        // libGDX's format has no end mark, so most of its cuts are smaller atlases.
        bool has_end = !strstr(file->path, ".atlas");
        for (size_t size = 0; size < file->size - 1; size++) {
            hm_error error;
            test_put_file(path, file->bytes, size);
            hm_status status = test_load_any(path, &def, &error);
            assert_true(status == HM_BAD_FILE || (status == HM_OK && !has_end));
        }
    }
}

static void put_converted(const char *path, const char *encoding) {
    const test_file *file = test_find_file(path);
    char bytes[16384], *from = file->bytes, *to = bytes;
    size_t left = file->size, room = sizeof bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    test_put_file(path, bytes, sizeof bytes - room);
}

static void assert_hook_frame(const char *path, const char *name) {
    hm_atlas *atlas = load_atlas(path);
    assert_string_equal(atlas->frames[0]->name, name);
    assert_mask(atlas->frames[0]->shape.mask, "......../......../.###..../.#....../.##...../.#....../........");
    assert_int_equal(atlas->warning_count, 0);
    hm_atlas_destroy(atlas);
}

static void text_loads_as_people_save_it(void **state) {
    (void)state;
    static const char *const ATLASES[] = {"atlases/hash.json", "atlases/starling.xml", "atlases/format2.plist",
                                          "atlases/new.atlas"};
    static const struct {
        const char *encoding, *start, *name;
    } FORMS[] = {
        {"UTF-8", "\xef\xbb\xbf", "é€😀"},    {"UTF-8", "\r\n \r\n", "R&D"}, {"UTF-16LE", "\xef\xbb\xbf", "é€😀"},
        {"UTF-16BE", "\xef\xbb\xbf", "é€😀"}, {"UTF-16LE", "", "é"},         {"UTF-16BE", "", "é"},
        {"UTF-32LE", "\xef\xbb\xbf", "😀"},   {"WINDOWS-1252", "", "é€ š"}};
    for (int i = 0; i < COUNT(ATLASES); i++) {
        for (int k = 0; k < COUNT(FORMS); k++) {
            test_put_edited("atlases/saved", ATLASES[i], "upright", FORMS[k].name);
            test_put_edited("atlases/saved", "atlases/saved", "", FORMS[k].start);
            test_put_edited("atlases/saved", "atlases/saved", "\n", k % 2 ? "\r\n" : "\r");
            put_converted("atlases/saved", FORMS[k].encoding);
            assert_hook_frame("atlases/saved", FORMS[k].name);
        }
    }
    test_put_edited("atlases/saved", "atlases/starling.xml", "UTF-8", "UTF-16");
    assert_hook_frame("atlases/saved", "upright");
    // As UTF-8, this would lie past U+10FFFF.
    test_put_edited("atlases/saved", "atlases/hash.json", "upright", "\xf6\xb0\xb0\xb0");
    assert_hook_frame("atlases/saved", "ö°°°");
    // Windows-1252 leaves these five bytes unassigned, but names in other code pages hold them.
    test_put_edited("atlases/saved", "atlases/hash.json", "upright", "\x81\x8d\x80\x8f\x90\x9d");
    assert_hook_frame("atlases/saved", "\xc2\x81\xc2\x8d€\xc2\x8f\xc2\x90\xc2\x9d");
}

static void paths_are_resolved_for_archives(void **state) {
    (void)state;
    static const char *const CASES[][3] = {{"a/b c/x.atlas", "..\\.\\é d\\p.png", "a/é d/p.png"},
                                           {"./x.atlas", "../../p.png", "../../p.png"},
                                           {"a\\x.atlas", "b//../p.png", "a/p.png"},
                                           {"pak://a/x.atlas", "../p.png", "pak://p.png"},
                                           {"a/x.atlas", "/b/p.png", "/b/p.png"},
                                           {"a/x.atlas", "q%20.png", "a/q%20.png"},
                                           {"a/x.atlas", "C:\\p.png", "C:/p.png"}};
    const test_file *sheet = test_find_file("images/sheet.png");
    for (int i = 0; i < COUNT(CASES); i++) {
        test_put_edited(CASES[i][0], "atlases/new.atlas", "../images/sheet.png", CASES[i][1]);
        test_put_file(CASES[i][2], sheet->bytes, sheet->size);
        assert_hook_frame(CASES[i][0], "upright");
    }
    hm_load_def disk = hm_default_load_def();
    assert_loads(FIXTURES "/maps/features.tmx", &disk);
}

static void file_urls_become_paths(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"file:///u/a%20b%2525.png", "/u/a b%25.png"}, {"FILE://LocalHost/u/%c3%a9.png", "/u/é.png"},
        {"file:/u/100%.png%00%4", "/u/100%.png%00%4"}, {"file:///D:/u/p.png", "D:/u/p.png"},
        {"file://E:\\u\\p.png", "E:/u/p.png"},         {"file://server/share/p.png", "//server/share/p.png"},
        {"file:///gone/b%20c.png", "a/b c.png"}};
    const test_file *sheet = test_find_file("images/sheet.png");
    for (int i = 0; i < COUNT(CASES); i++) {
        test_put_edited("a/url.xml", "atlases/starling.xml", "../images/sheet.png", CASES[i][0]);
        test_put_file(CASES[i][1], sheet->bytes, sheet->size);
        hm_atlas *atlas = load_atlas("a/url.xml");
        assert_string_equal(atlas->pages[0]->path, CASES[i][1]);
        hm_atlas_destroy(atlas);
    }
}

#ifndef _WIN32
static void a_backslash_may_be_a_letter_of_a_name(void **state) {
    (void)state;
    char folder[] = "back\\slash-XXXXXX", paths[3][64];
    assert_non_null(mkdtemp(folder));
    test_put_edited("nameless", "atlases/hash.json", "../images/sheet.png", "");
    test_put_text(
        "beside",
        "<map width='1' height='1' tilewidth='4' tileheight='4'><tileset firstgid='1'><tile id='0'>"
        "<image source='x\\..\\page.png'/></tile></tileset><objectgroup><object gid='1'/></objectgroup></map>");
    static const char *const FILES[][2] = {
        {"nameless", "a\\b.json"}, {"images/sheet.png", "a\\b.png"}, {"beside", "c\\d.tmx"}};
    for (int i = 0; i < COUNT(FILES); i++) {
        const test_file *file = test_find_file(FILES[i][0]);
        snprintf(paths[i], sizeof paths[i], "%s/%s", folder, FILES[i][1]);
        FILE *stream = fopen(paths[i], "wb");
        assert_non_null(stream);
        assert_int_equal(fwrite(file->bytes, 1, file->size, stream), file->size);
        assert_int_equal(fclose(stream), 0);
    }
    hm_load_def disk = hm_default_load_def(), reader = test_load_def();
    assert_loads(paths[0], &disk);
    const test_file *sheet = test_find_file("images/sheet.png");
    test_put_file("p\\q/r\\s.png", sheet->bytes, sheet->size);
    test_put_edited("p\\q/r\\s.json", "nameless", "", "");
    assert_loads("p\\q/r\\s.json", &reader);
    test_put_edited("p\\q/hash.json", "atlases/hash.json", "", "");
    assert_loads("p\\q/hash.json", &reader);
    char page[64];
    snprintf(page, sizeof page, "%s/page.png", folder);
    assert_int_equal(rename(paths[1], page), 0);
    assert_loads(paths[2], &disk);
    assert_int_equal(remove(paths[0]) | remove(page) | remove(paths[2]) | remove(folder), 0);
}
#endif

static void the_locale_does_not_matter(void **state) {
    (void)state;
    if (!setlocale(LC_NUMERIC, "two_byte_point"))
        skip();
    hm_atlas *atlas = load_atlas("atlases/array.json");
    hm_map *map = load_map("maps/features.tmx");
    hm_map *marked = load_map("maps/properties.tmj");
    assert_int_equal(strlen(localeconv()->decimal_point), 2);
    setlocale(LC_NUMERIC, "C");
    assert_point(atlas->frames[1]->shape.pivot, 2, 7);
    assert_point(map->layers[3]->offset, 6.75, -19);
    assert_string_equal(hm_properties_find(marked->properties, "wind")->text, "0.1");
    hm_map_destroy(marked);
    hm_map_destroy(map);
    hm_atlas_destroy(atlas);
}

static void limits_of_the_def_hold_exactly(void **state) {
    (void)state;
    hm_load_def def = test_load_def();
    def.max_file_bytes = test_find_file("atlases/hash.json")->size;
    def.max_pixels = 20 * 6;
    assert_loads("atlases/hash.json", &def);
    def.max_pixels--;
    assert_refused("atlases/hash.json", &def, HM_OVER_LIMIT, "images/sheet.png: it is too large: 20 x 6 pixels");
    def.max_file_bytes--;
    assert_refused("atlases/hash.json", &def, HM_OVER_LIMIT, "max_file_bytes");
    def.reader = (hm_file_reader){0};
    assert_refused(FIXTURES "/atlases/hash.json", &def, HM_OVER_LIMIT, "max_file_bytes");
    def = test_load_def();
    def.max_cells = 6 * 6;
    assert_loads("maps/encodings.tmx", &def);
    def.max_cells--;
    assert_refused("maps/encodings.tmx", &def, HM_OVER_LIMIT, "max_cells");
    def.mask.max_bytes = 1;
    assert_refused("images/tree.png", &def, HM_OVER_LIMIT, "images/tree.png");
    assert_refused("images/tree.png", &(hm_load_def){0}, HM_INVALID_ARGUMENT, "hm_default_load_def");
}

static void memory_stays_within_max_bytes(void **state) {
    (void)state;
    for (int i = 0; i < COUNT(FIXTURE_PATHS); i++) {
        hm_status status = HM_OVER_LIMIT;
        for (size_t limit = 500; status != HM_OK; limit += limit / 8) {
            test_heap heap = {.allocations_left = SIZE_MAX};
            hm_load_def def = test_load_def();
            def.allocator = test_allocator(&heap);
            def.max_bytes = limit;
            hm_error error;
            status = test_load_any(FIXTURE_PATHS[i], &def, &error);
            assert_true(status == HM_OK || status == HM_OVER_LIMIT);
            assert_in_range(heap.peak_bytes, 0, limit);
        }
    }
}

/// Inserts count copies of opening, and then as many of closing, before a text in a fixture.
static const char *put_repeated(const char *fixture, const char *before, const char *opening, const char *closing,
                                int count) {
    size_t lengths[] = {strlen(opening), strlen(closing)};
    char *text = malloc((lengths[0] + lengths[1]) * count + strlen(before) + 1), *end = text;
    for (int i = 0; i < 2 * count; end += lengths[i++ / count])
        memcpy(end, i < count ? opening : closing, lengths[i / count]);
    memcpy(end, before, strlen(before) + 1);
    const char *path = apply_edit(&(test_edit){fixture, before, text, ""});
    free(text);
    return path;
}

static void fixed_limits_hold_exactly(void **state) {
    (void)state;
    hm_load_def def = test_load_def();
    assert_loads(put_repeated("maps/infinite.tmx", "</map>", "<group>", "</group>", 127), &def);
    assert_refused(put_repeated("maps/infinite.tmx", "</map>", "<group>", "</group>", 128), NULL, HM_OVER_LIMIT,
                   "line 10: nesting is deeper than the limit of 128");
    test_put_edited("atlases/deep", "atlases/hash.json", "\"0.5\"", "  ");
    assert_loads(put_repeated("atlases/deep", "  }}", "[", "]", 126), &def);
    assert_refused(put_repeated("atlases/deep", "  }}", "[", "]", 127), NULL, HM_OVER_LIMIT, "line 9: nesting");
    assert_refused(put_repeated("atlases/deep", "  }}", ",", "", 1 << 22), NULL, HM_OVER_LIMIT, "4194304 values");
    test_put_edited("maps/far", "maps/infinite.tmx", "1000000", "134217726");
    assert_loads("maps/far", &def);
    test_put_edited("maps/far", "maps/infinite.tmx", "1000000", "134217727");
    assert_refused("maps/far", NULL, HM_OVER_LIMIT, "536870912 px from the origin");

    static const char FRAME[] = "big\nbounds:1,1,3,4\noffsets:0,0,20,6\n";
    test_put_text("atlases/many", "../images/sheet.png\nsize:20,6\n ");
    def.max_pixels = 20 * 6;
    assert_loads(put_repeated("atlases/many", " ", FRAME, "", 4), &def);
    assert_refused(put_repeated("atlases/many", " ", FRAME, "", 5), &def, HM_OVER_LIMIT, "over 4 times the limit");
    hm_atlas *atlas = load_atlas(put_repeated("atlases/many", " ", FRAME, "", 1100));
    assert_int_equal(atlas->warning_count, 1001);
    assert_contains(atlas->warnings[1000], "further warnings are left out");
    hm_atlas_destroy(atlas);
}

static void a_false_layer_size_gets_no_large_allocation(void **state) {
    (void)state;
    static const char *const LAYERS[] = {"\"csv\" width=\"3\"", "\"base64\" width=\"3\"", "\"gzip\" width=\"3\"",
                                         "\"zstd\" width=\"3\""};
    for (int i = 0; i < COUNT(LAYERS); i++) {
        test_heap heap = {.allocations_left = SIZE_MAX};
        hm_load_def def = test_load_def();
        def.allocator = test_allocator(&heap);
        test_put_edited("maps/bomb", "maps/encodings.tmx", LAYERS[i], "\"\" width=\"30000000\"");
        assert_refused("maps/bomb", &def, HM_BAD_FILE, "fewer than the 60000000 cells");
        assert_in_range(heap.peak_bytes, 0, 1 << 20);
    }
}

static void note_progress(const char *path, double fraction, void *context) {
    double *latest = context;
    if (!strstr(path, ".png")) {
        assert_true(fraction > *latest);
        *latest = fraction;
    }
}

static void progress_rises_to_one(void **state) {
    (void)state;
    for (int i = 1; i < COUNT(FIXTURE_PATHS); i++) {
        double latest = 0;
        hm_load_def def = test_load_def();
        def.progress = note_progress;
        def.progress_context = &latest;
        assert_loads(FIXTURE_PATHS[i], &def);
        assert_near(latest, 1, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_cut_file_is_refused),
        cmocka_unit_test(text_loads_as_people_save_it),
        cmocka_unit_test(paths_are_resolved_for_archives),
        cmocka_unit_test(file_urls_become_paths),
#ifndef _WIN32
        cmocka_unit_test(a_backslash_may_be_a_letter_of_a_name),
#endif
        cmocka_unit_test(the_locale_does_not_matter),
        cmocka_unit_test(limits_of_the_def_hold_exactly),
        cmocka_unit_test(memory_stays_within_max_bytes),
        cmocka_unit_test(fixed_limits_hold_exactly),
        cmocka_unit_test(a_false_layer_size_gets_no_large_allocation),
        cmocka_unit_test(progress_rises_to_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
