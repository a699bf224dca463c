// Aseprite's own files. fixtures/generate_sprites.py shows what is in each.
#include "io/checks.h"
#include "support/heap.h"

#define HERO "sprites/hero.aseprite"
#define LAYERS(...)                                                                                                    \
    (hm_atlas_options) {                                                                                               \
        .layers = (const char *[]){__VA_ARGS__}, .layer_count = COUNT(((const char *[]){__VA_ARGS__}))                 \
    }

static const hm_atlas_options VISIBLE = {0};

static hm_atlas *load(const char *path, hm_atlas_options options) {
    hm_load_def def = test_load_def();
    def.keep_pixels = true;
    hm_error error;
    hm_atlas *atlas = hm_atlas_load_with(path, &options, &def, &error);
    if (!atlas)
        fail_msg("%s", error.message);
    return atlas;
}

static void assert_frame(const char *path, hm_atlas_options options, int frame, const char *rows) {
    hm_atlas *atlas = load(path, options);
    assert_mask(atlas->frames[frame]->shape.mask, rows);
    hm_atlas_destroy(atlas);
}

/// 0xRRGGBBAA, from the top row.
static uint32_t color_at(const hm_atlas *atlas, int frame, int x) {
    const uint8_t *pixel = (const uint8_t *)atlas->pages[atlas->frames[frame]->page]->image.pixels + (ptrdiff_t)4 * x;
    return (uint32_t)pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8 | pixel[3];
}

static void frames_are_what_aseprite_shows(void **state) {
    (void)state;
    hm_atlas *atlas = load(HERO, VISIBLE);
    assert_int_equal(atlas->frame_count, 3);
    assert_int_equal(atlas->warning_count, 0);
    assert_mask(atlas->frames[0]->shape.mask, "##../#.../.#..");
    assert_ptr_equal(atlas->frames[1]->shape.mask, atlas->frames[0]->shape.mask);
    assert_mask(hm_atlas_find_frame(atlas, "2")->shape.mask, "...#/...#/#...");
    assert_point(atlas->frames[0]->shape.pivot, 2, 1.5);
    assert_near(atlas->frames[0]->duration, 0.1, 1e-12);
    assert_near(atlas->frames[2]->duration, 0.3, 1e-12);

    const hm_animation *swing = hm_atlas_find_animation(atlas, "swing");
    assert_true(swing->first == 1 && swing->last == 2 && swing->repeat == 2);
    assert_int_equal(swing->playback, HM_PLAY_PING_PONG_REVERSE);
    const hm_slice *head = hm_atlas_find_slice(atlas, "head", 2);
    assert_memory_equal(&head->bounds, (&(hm_texel_rect){3, -1, 2, 3}), sizeof head->bounds);
    assert_memory_equal(&head->center, (&(hm_texel_rect){3, -1, 1, 1}), sizeof head->center);
    assert_point(head->pivot, 3, -1);

    char list[256] = "";
    for (int i = 0; i < atlas->layer_count; i++) {
        const hm_atlas_layer *layer = atlas->layers[i];
        APPEND(list, "%s%s%s %d, ", layer->visible ? "" : "-", layer->path, layer->is_group ? "/" : "", layer->parent);
    }
    assert_string_equal(list, "body -1, -boxes/ -1, -boxes/hurt 1, -boxes/hit 1, -boxes/body 1, effets é/ -1, "
                              "effets é/hit 5, -sketch -1, ");
    assert_string_equal(atlas->layers[6]->name, "hit");
    hm_atlas_destroy(atlas);
}

static void layers_are_chosen_by_path_or_name(void **state) {
    (void)state;
    assert_frame(HERO, LAYERS("hurt"), 0, "..../##../....");
    assert_frame(HERO, LAYERS("hurt"), 2, "..../..../..##");
    assert_frame(HERO, LAYERS("hit"), 0, "..../..../....");
    assert_frame(HERO, LAYERS("hit"), 2, ".#../..../#...");
    assert_frame(HERO, LAYERS("boxes/hit"), 2, ".#../..../....");
    assert_frame(HERO, LAYERS("body"), 0, "##../#.../.#..");
    assert_frame(HERO, LAYERS("boxes"), 0, "..../##../..#.");
    assert_frame(HERO, LAYERS("boxes"), 1, "..../..../..##");
    assert_frame(HERO, LAYERS("boxes", "hit"), 1, "...#/...#/..##");
    hm_atlas *atlas = load(HERO, LAYERS("sketch"));
    assert_int_equal(hm_mask_count(atlas->frames[0]->shape.mask), 0);
    assert_contains(atlas->warnings[0], "\"sketch\" is a reference layer");
    hm_atlas_destroy(atlas);
}

static void a_slice_crops_each_frame_with_its_pivot(void **state) {
    (void)state;
    hm_atlas *atlas = load(HERO, (hm_atlas_options){.slice = "head"});
    assert_mask(atlas->frames[1]->shape.mask, "##/#.");
    assert_point(atlas->frames[1]->shape.pivot, 1, 2);
    assert_mask(atlas->frames[2]->shape.mask, "../#./#.");
    assert_point(atlas->frames[2]->shape.pivot, 0, 0);
    hm_atlas_destroy(atlas);
    atlas = load(HERO, (hm_atlas_options){.slice = "blink"});
    assert_mask(atlas->frames[0]->shape.mask, "");
    assert_mask(atlas->frames[1]->shape.mask, "#..");
    assert_point(atlas->frames[1]->shape.pivot, 1.5, 0.5);
    assert_mask(atlas->frames[2]->shape.mask, "");
    hm_atlas_destroy(atlas);
}

static void wrong_options_are_refused(void **state) {
    (void)state;
    const struct {
        const char *path;
        hm_atlas_options options;
        const char *message;
    } cases[] = {{HERO, LAYERS("body", "hurts"), "it has no layer \"hurts\", only \"body\", \"boxes\", \"boxes/hurt\""},
                 {HERO, {.slice = "tail"}, "it has no slice \"tail\""},
                 {HERO, LAYERS(NULL), "a name for each"},
                 {HERO, {.layer_count = 1}, "a name for each"},
                 {HERO, {.reserved[5] = 1}, "reserved must be zero"},
                 {"atlases/new.atlas", LAYERS("body"), "only an Aseprite file has layers"}};
    hm_load_def def = test_load_def();
    for (int i = 0; i < COUNT(cases); i++) {
        hm_error error;
        assert_null(hm_atlas_load_with(cases[i].path, &cases[i].options, &def, &error));
        assert_contains(error.message, cases[i].message);
        assert_int_equal(error.status, HM_INVALID_ARGUMENT);
    }
}

static void every_color_mode_loads(void **state) {
    (void)state;
    assert_frame("sprites/gray.aseprite", VISIBLE, 0, "#.#");
    assert_frame("sprites/indexed.aseprite", VISIBLE, 0, "##...");
    assert_frame("sprites/indexed.aseprite", VISIBLE, 1, "#....");
    assert_frame("sprites/indexed.aseprite", LAYERS("back"), 0, "#####");
    hm_atlas *atlas = load("sprites/old.ase", VISIBLE);
    assert_mask(atlas->frames[0]->shape.mask, ".#.");
    assert_int_equal(color_at(atlas, 0, 1), 0xff0055ff);
    hm_atlas_destroy(atlas);
}

static void opacity_and_order_are_aseprites(void **state) {
    (void)state;
    hm_atlas *atlas = load("sprites/faint.aseprite", VISIBLE);
    // 200 and 220 make 173, which takes 80 to 54. That over 80 is 117.
    assert_int_equal(color_at(atlas, 0, 0), 80);
    assert_int_equal(color_at(atlas, 0, 1), 117);
    assert_int_equal(color_at(atlas, 0, 2), 0x20804000 + 173);
    assert_int_equal(color_at(atlas, 1, 1), 0xff0000ff);
    hm_atlas_destroy(atlas);
    atlas = load("sprites/groups.aseprite", VISIBLE);
    assert_int_equal(color_at(atlas, 0, 0), 0xff000080);
    assert_int_equal(color_at(atlas, 0, 1), 0x0000ff40);
    assert_int_equal(color_at(atlas, 0, 2), 0xff0000ff);
    assert_int_equal(color_at(atlas, 1, 0), 0x0000ffff);
    hm_atlas_destroy(atlas);
}

static void every_blend_mode_gives_its_color(void **state) {
    (void)state;
    // 0x3cb4f0 over 0xc8641e.
    static const uint32_t COLORS[] = {0x3cb4f0, 0x2f471c, 0xd5d1f2, 0xab8d38, 0x3c641e, 0xc8b4f0, 0xffffff,
                                      0x152310, 0x5ea4e5, 0xb17d4e, 0x8c50d2, 0xa68bd6, 0x2596cf, 0xcd6319,
                                      0x2098d4, 0xe4803a, 0xffffff, 0x8c0000, 0xff8e20};
    hm_atlas *atlas = load("sprites/modes.aseprite", VISIBLE);
    for (int mode = 0; mode < COUNT(COLORS); mode++)
        assert_int_equal(color_at(atlas, 0, mode), COLORS[mode] << 8 | 0xff);
    hm_atlas_destroy(atlas);
}

static void tiles_flip_diagonally_first(void **state) {
    (void)state;
    assert_frame("sprites/tiles.aseprite", VISIBLE, 0,
                 "#######.#..#.##..###....#..../"
                 ".#....##....##.##.##.##.#..../"
                 "..#..#.#######....###..##....");
    assert_frame("sprites/tiles.aseprite", VISIBLE, 1,
                 "............................./"
                 "##..###.##.###..###....#...../"
                 "#.##.###..###....###..##.....");
}

static void the_first_frame_serves_as_a_still_image(void **state) {
    (void)state;
    hm_load_def def = test_load_def();
    hm_file_kind kind = HM_FILE_MAP;
    assert_int_equal(hm_file_identify("sprites/old.ase", &def, &kind, NULL), HM_OK);
    assert_int_equal(kind, HM_FILE_ATLAS);
    hm_mask *mask = hm_mask_load(HERO, &def, NULL);
    assert_mask(mask, "##../#.../.#..");
    hm_mask_destroy(mask);
    hm_image *image = hm_image_load(HERO, &def, NULL);
    assert_memory_equal(image->pixels, "\x20\x80\x40\xff", 4);
    hm_image_destroy(image);
    hm_atlas *atlas = hm_atlas_load_grid(HERO, &(hm_sheet_grid){1, 3, 0, 0}, &def, NULL);
    assert_mask(atlas->frames[1]->shape.mask, "#/./#");
    hm_atlas_destroy(atlas);
    test_put_text("sprites/page.atlas", "hero.aseprite\nsize: 4, 3\nleft\nbounds: 0, 0, 2, 2\n");
    assert_frame("sprites/page.atlas", VISIBLE, 0, "##/#.");
}

enum { HEADER = 0, LAYER = 0x2004, CEL = 0x2005, TAGS = 0x2018, NOTE = 0x2020, SLICE = 0x2022, TILESET = 0x2023 };

/// One byte to change in a fixture: at an offset from the data of the first chunk of a type, or in the header.
typedef struct byte_edit {
    const char *path;
    int chunk, offset, value;
    const char *message;
} byte_edit;

static const char *change_byte(byte_edit edit) {
    const test_file *original = test_find_file(edit.path);
    uint8_t *at = (uint8_t *)test_put_file("changed", original->bytes, original->size)->bytes;
    if (edit.chunk != HEADER) {
        at += 128 + 16;
        while ((at[4] | at[5] << 8) != edit.chunk)
            at += at[0] | at[1] << 8;
        at += 6;
    }
    at[edit.offset] = (uint8_t)edit.value;
    return "changed";
}

static void a_bad_file_is_refused_with_its_cause(void **state) {
    (void)state;
    static const byte_edit EDITS[] = {
        {HERO, HEADER, 6, 0, "changed: it has no frames"},
        {HERO, HEADER, 6, 4, "frame 3: the frame is cut short"},
        {HERO, HEADER, 8, 0, "it has no pixels"},
        {HERO, HEADER, 12, 24, "its color depth, 24,"},
        {HERO, HEADER, 132, 0, "its magic number is wrong"},
        {HERO, LAYER, -6, 5, "a chunk is smaller than its own header"},
        {HERO, LAYER, 4, 1, "layer \"body\" is nested, but not in a group"},
        {HERO, LAYER, 16, 5, "a layer is cut short"},
        {HERO, CEL, 0, 8, "a layer that does not exist"},
        {HERO, CEL, 7, 3, "its layer is not a tilemap"},
        {HERO, CEL, 7, 0, "a cel has too little data for 3 x 3"},
        {HERO, CEL, 17, 255, "a cel has too little data for 65283 x 3"},
        {HERO, CEL, 16, 4, "is corrupt: there is too little"},
        {HERO, CEL, 16, 2, "is corrupt: there is too much"},
        {HERO, CEL, 20, 0, "is corrupt: incorrect header check"},
        {HERO, SLICE, 3, 255, "a slice is cut short"},
        {HERO, SLICE, 25, 127, "a number that is out of range"},
        {HERO, SLICE, 33, 255, "a negative frame or size"},
        {"sprites/tiles.aseprite", TILESET, 0, 9, "the tileset of layer \"square\" is missing"},
        {"sprites/tiles.aseprite", TILESET, 4, 5, "is in an external file"},
        {"sprites/tiles.aseprite", TILESET, 12, 0, "tiles with no size"},
        {"sprites/tiles.aseprite", CEL, 20, 24, "not of 8, 16 or 32 bits"}};
    for (int i = 0; i < COUNT(EDITS); i++)
        assert_refused(change_byte(EDITS[i]), NULL, HM_BAD_FILE, EDITS[i].message);
    const test_file *file = test_find_file(HERO);
    for (size_t size = 0; size < file->size; size++) {
        test_put_file("cut.ase", file->bytes, size);
        assert_refused("cut.ase", NULL, HM_BAD_FILE, size ? "cut short" : "empty");
    }
}

static void what_is_left_out_gets_a_warning(void **state) {
    (void)state;
    static const byte_edit EDITS[] = {{HERO, HEADER, 34, 2, "its pixel ratio of 2:1"},
                                      {HERO, LAYER, 2, 7, "layer \"body\" is left out: its type, 7,"},
                                      {HERO, LAYER, 10, 19, "its blend mode, 19,"},
                                      {HERO, CEL, 7, 4, "the cel of layer \"body\" is left out: its type"},
                                      {HERO, CEL, 7, 1, "linked to one that is missing"},
                                      {HERO, TAGS, 10, 3, "tag \"all\" is left out"},
                                      {HERO, TAGS, 12, 3, "tag \"all\" ends at frame 3"},
                                      {HERO, TAGS, 14, 4, "its direction, 4,"},
                                      {HERO, NOTE, -2, 0x30, "such as 0x2030"}};
    for (int i = 0; i < COUNT(EDITS); i++) {
        hm_atlas *atlas = load(change_byte(EDITS[i]), VISIBLE);
        assert_true(atlas->warning_count > 0);
        assert_contains(atlas->warnings[0], EDITS[i].message);
        hm_atlas_destroy(atlas);
    }
    assert_frame(change_byte((byte_edit){HERO, LAYER, 19, 0xf6, NULL}), LAYERS("bödy"), 0, "##../#.../.#..");
}

static void assert_refused_cheaply(const char *path, int64_t max_pixels, hm_status status, const char *message) {
    test_heap heap = {.allocations_left = SIZE_MAX};
    hm_load_def def = test_load_def();
    def.allocator = test_allocator(&heap);
    def.max_pixels = max_pixels;
    assert_refused(path, &def, status, message);
    assert_true(heap.peak_bytes < 1 << 19);
}

static void limits_come_before_large_allocations(void **state) {
    (void)state;
    static const char LARGE[] = "sprites/large.aseprite";
    assert_refused_cheaply(HERO, 11, HM_OVER_LIMIT, "it is too large: 4 x 3");
    assert_refused_cheaply(LARGE, 1 << 20, HM_OVER_LIMIT, "a cel or a tileset is too large: 1900 x 1900");
    assert_refused_cheaply("sprites/stack.aseprite", 16, HM_OVER_LIMIT, "its cels have over 16 times");
    assert_refused_cheaply("sprites/deep.aseprite", 1, HM_OVER_LIMIT, "nested 128 deep");
    assert_refused_cheaply(change_byte((byte_edit){LARGE, CEL, 17, 0, NULL}), 1 << 28, HM_BAD_FILE, "too much");
    assert_refused_cheaply(change_byte((byte_edit){LARGE, HEADER, 12, 16, NULL}), 1 << 28, HM_BAD_FILE, "too little");
    assert_frame(LARGE, VISIBLE, 0, ".");
}

static void a_large_canvas_is_drawn_in_bands(void **state) {
    (void)state;
    test_heap heap = {.allocations_left = SIZE_MAX};
    hm_load_def def = test_load_def();
    def.allocator = test_allocator(&heap);
    hm_mask *mask = hm_mask_load("sprites/wide.aseprite", &def, NULL);
    assert_true(heap.peak_bytes < (size_t)32768 * 20 * 4);
    assert_int_equal(hm_mask_count(mask), 18);
    for (int y = 1; y <= 18; y++)
        assert_true(hm_mask_get(mask, 32767 - y % 2, y));
    hm_mask_destroy(mask);
    def.keep_pixels = true;
    assert_loads("sprites/wide.aseprite", &def);
}

static hm_status load_part(const char *path, const hm_load_def *def, hm_error *error) {
    hm_atlas_options options = LAYERS("hurt", "sketch");
    options.slice = "blink";
    hm_atlas *atlas = hm_atlas_load_with(path, &options, def, error);
    hm_status status = atlas ? HM_OK : error->status;
    hm_atlas_destroy(atlas);
    return status;
}

static hm_status load_still(const char *path, const hm_load_def *def, hm_error *error) {
    return test_load_as(HM_FILE_IMAGE, path, def, error);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    static const char *const PATHS[] = {HERO, "sprites/indexed.aseprite", "sprites/groups.aseprite",
                                        "sprites/tiles.aseprite"};
    for (int i = 0; i < COUNT(PATHS); i++) {
        fail_each_allocation(PATHS[i], test_load_any);
        fail_each_allocation(PATHS[i], load_still);
    }
    fail_each_allocation(HERO, load_part);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_what_aseprite_shows),
        cmocka_unit_test(layers_are_chosen_by_path_or_name),
        cmocka_unit_test(a_slice_crops_each_frame_with_its_pivot),
        cmocka_unit_test(wrong_options_are_refused),
        cmocka_unit_test(every_color_mode_loads),
        cmocka_unit_test(opacity_and_order_are_aseprites),
        cmocka_unit_test(every_blend_mode_gives_its_color),
        cmocka_unit_test(tiles_flip_diagonally_first),
        cmocka_unit_test(the_first_frame_serves_as_a_still_image),
        cmocka_unit_test(a_bad_file_is_refused_with_its_cause),
        cmocka_unit_test(what_is_left_out_gets_a_warning),
        cmocka_unit_test(limits_come_before_large_allocations),
        cmocka_unit_test(a_large_canvas_is_drawn_in_bands),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
