// GIF and WebP files: as images, pages and animations, and when they are damaged or too large.
#include "io/checks.h"
#include "support/heap.h"
#include "support/random.h"

static const char *const STILLS[] = {"images/tree.gif", "images/tree.webp", "images/lossy.webp"};
static const char *const ANIMATIONS[] = {"images/walk.gif", "images/walk.webp"};
static const char TREE[] = ".###../#####./.###../..#.../..#..#/..####/..#.../.##.../#.....";

static void assert_kind(const char *path, hm_file_kind expected) {
    hm_load_def def = test_load_def();
    hm_file_kind kind = HM_FILE_MAP;
    assert_int_equal(hm_file_identify(path, &def, &kind, NULL), HM_OK);
    assert_int_equal(kind, expected);
}

static void a_still_stands_wherever_a_png_may(void **state) {
    (void)state;
    hm_load_def def = test_load_def();
    for (int i = 0; i < COUNT(STILLS); i++) {
        assert_kind(STILLS[i], HM_FILE_IMAGE);
        const test_file *file = test_find_file(STILLS[i]);
        hm_mask *mask = hm_mask_load_memory(file->bytes, file->size, NULL, NULL);
        assert_mask(mask, TREE);
        hm_mask_destroy(mask);

        hm_atlas *atlas = hm_atlas_load_grid(STILLS[i], &(hm_sheet_grid){3, 2, 0, 0}, &def, NULL);
        assert_true(atlas && atlas->frame_count == 8 && atlas->warning_count == 0);
        assert_mask(atlas->frames[1]->shape.mask, "#../##.");
        hm_atlas_destroy(atlas);

        // The bracket must not make the atlas look like JSON.
        char name[32] = "", text[256] = "";
        APPEND(name, "[1]%s", strchr(STILLS[i], '.'));
        test_put_file(name, file->bytes, file->size);
        APPEND(text, "%s\nsize:6,9\ntop\nbounds:0,0,6,2\n", name);
        test_put_text("tree.atlas", text);
        atlas = load_atlas("tree.atlas");
        assert_mask(atlas->frames[0]->shape.mask, ".###../#####.");
        hm_atlas_destroy(atlas);

        snprintf(text, sizeof text,
                 "<map width='1' height='1' tilewidth='6' tileheight='9'><tileset firstgid='1' tilewidth='6' "
                 "tileheight='9'><image source='%s' trans='208040'/></tileset>"
                 "<layer width='1' height='1'><data encoding='csv'>1</data></layer></map>",
                 STILLS[i]);
        test_put_text("tree.tmx", text);
        hm_map *map = load_map("tree.tmx");
        // Only the lossy file has another color.
        assert_int_equal(hm_mask_count(map->tiles[0]->frame->shape.mask), strstr(STILLS[i], "lossy") ? 22 : 0);
        hm_map_destroy(map);

        atlas = load_atlas(STILLS[i]);
        assert_int_equal(atlas->frame_count, 1);
        assert_int_equal(atlas->animations[0]->repeat, 1);
        hm_atlas_destroy(atlas);
    }
}

static void an_animation_is_an_atlas(void **state) {
    (void)state;
    static const char *const FRAMES[][4] = {{"##..../#...../....../....##", "###.../#.##../....../....##",
                                             "##..../##..../....../....##", "....../....../.....#/....##"},
                                            {"##..../#...../....../....##", "###.../#.##../....../....##",
                                             "###.#./#.##.#/....../....##", ".##.../#.##../....../......"}};
    static const double DURATIONS[] = {0.1, 0.25, 0, 0.07};
    static const int REPEATS[] = {3, 2};
    for (int i = 0; i < COUNT(ANIMATIONS); i++) {
        assert_kind(ANIMATIONS[i], HM_FILE_ATLAS);
        hm_atlas *atlas = load_atlas(ANIMATIONS[i]);
        assert_true(atlas->frame_count == 4 && atlas->warning_count == 0);
        for (int k = 0; k < 4; k++) {
            const hm_frame *frame = hm_atlas_find_frame(atlas, (char[]){(char)('0' + k), 0});
            assert_mask(frame->shape.mask, FRAMES[i][k]);
            assert_near(frame->duration, DURATIONS[k], 1e-12);
        }
        const hm_animation *all = hm_atlas_find_animation(atlas, "all");
        bool has_ended;
        assert_int_equal(all->repeat, REPEATS[i]);
        // The frame with no delay shows for 0.1 s.
        assert_int_equal(hm_atlas_frame_at(atlas, NULL, 0.349, NULL)->index, 1);
        assert_int_equal(hm_atlas_frame_at(atlas, NULL, 0.35, NULL)->index, 2);
        assert_int_equal(hm_atlas_frame_at(atlas, all, 0.52 * REPEATS[i] - 0.071, &has_ended)->index, 2);
        assert_false(has_ended);
        assert_int_equal(hm_atlas_frame_at(atlas, all, 0.52 * REPEATS[i] + 0.01, &has_ended)->index, 3);
        assert_true(has_ended);
        hm_atlas_destroy(atlas);

        hm_load_def def = test_load_def();
        atlas = hm_atlas_load_grid(ANIMATIONS[i], &(hm_sheet_grid){6, 4, 0, 0}, &def, NULL);
        assert_true(atlas && atlas->warning_count == 1);
        assert_mask(atlas->frames[0]->shape.mask, FRAMES[i][0]);
        assert_contains(atlas->warnings[0], "only the first of its 4 frames");
        hm_atlas_destroy(atlas);
    }
}

static void a_webp_blends_as_libwebp_does(void **state) {
    (void)state;
    hm_load_def def = test_load_def();
    def.keep_pixels = true;
    hm_atlas *atlas = hm_atlas_load("images/walk.webp", &def, NULL);
    const uint8_t *pixel = (const uint8_t *)atlas->pages[2]->image.pixels + 16;
    // What WebPAnimDecoder gives, whose division makes colors up to 1 less.
    static const int COLOR[] = {68, 128, 88};
    for (int i = 0; i < COUNT(COLOR); i++)
        assert_in_range(pixel[i], COLOR[i], COLOR[i] + 1);
    assert_int_equal(pixel[3], 160);
    hm_atlas_destroy(atlas);
}

typedef struct writer {
    uint8_t bytes[1 << 16];
    size_t size;
} writer;

static void put(writer *out, int value, int byte_count) {
    for (; byte_count--; value >>= 8)
        out->bytes[out->size++] = (uint8_t)value;
}

/// Color i is (red, i, 0), for i up to 3.
static void put_palette(writer *out, int red) {
    for (int i = 0; i < 4; i++)
        put(out, red | i << 8, 3);
}

static void begin_gif(writer *out, int width, int height) {
    memcpy(out->bytes, "GIF89a", out->size = 6);
    put(out, width, 2);
    put(out, height, 2);
    put(out, 0x81, 3);
    put_palette(out, 1);
}

typedef struct gif_patch {
    hm_texel_rect area;
    int disposal, transparent_index;
    int red; ///< Of its own palette, or 1 for the file's.
    bool is_interlaced;
    uint8_t indices[12][12];
} gif_patch;

/// Codes of 8 bits, with a block and a clear code for each row. Writes no more than 12 x 12 pixels.
static void put_patch(writer *out, const gif_patch *patch) {
    enum { CLEAR = 128 };
    put(out, 0x04f921, 3);
    put(out, patch->disposal << 2 | (patch->transparent_index >= 0), 3);
    put(out, patch->transparent_index & 0xff, 2);
    put(out, ',', 1);
    const int numbers[] = {patch->area.x, patch->area.y, patch->area.width, patch->area.height};
    for (int i = 0; i < COUNT(numbers); i++)
        put(out, numbers[i], 2);
    put(out, (patch->red == 1 ? 0 : 0x81) | patch->is_interlaced << 6, 1);
    if (patch->red != 1)
        put_palette(out, patch->red);
    put(out, 7, 1);
    static const int INTERLACED[] = {0, 8, 4, 2, 6, 10, 1, 3, 5, 7, 9, 11};
    int width = patch->area.width < 12 ? patch->area.width : 12;
    for (int i = 0; i < COUNT(INTERLACED); i++) {
        int y = patch->is_interlaced ? INTERLACED[i] : i;
        if (y >= patch->area.height)
            continue;
        put(out, (width + 1) | CLEAR << 8, 2);
        for (int x = 0; x < width; x++)
            put(out, patch->indices[y][x], 1);
    }
    put(out, 1 | (CLEAR + 1) << 8, 3);
}

static void end_gif(writer *out) {
    put(out, ';', 1);
    test_put_file("made.gif", out->bytes, out->size);
}

enum { WIDTH = 9, HEIGHT = 10 };

typedef struct canvas {
    uint8_t pixels[HEIGHT][WIDTH][4];
} canvas;

/// Returns the frame, and leaves the screen as the disposal does.
static canvas draw_plainly(canvas *screen, const gif_patch *patch) {
    canvas frame = *screen;
    for (int y = patch->area.y; y < patch->area.y + patch->area.height && y < HEIGHT; y++) {
        for (int x = patch->area.x; x < patch->area.x + patch->area.width && x < WIDTH; x++) {
            uint8_t index = patch->indices[y - patch->area.y][x - patch->area.x];
            const uint8_t color[] = {index < 4 ? (uint8_t)patch->red : 0, index < 4 ? index : 0, 0, 255};
            if (index != patch->transparent_index)
                memcpy(frame.pixels[y][x], color, 4);
            if (patch->disposal == 2)
                memset(screen->pixels[y][x], 0, 4);
            else if (patch->disposal != 3)
                memcpy(screen->pixels[y][x], frame.pixels[y][x], 4);
        }
    }
    return frame;
}

static gif_patch random_patch(test_random *random, bool must_fit) {
    gif_patch patch = {.area = {0, 0, WIDTH, HEIGHT}};
    if (test_random_chance(random, 0.7)) {
        patch.area.x = test_random_int(random, 0, must_fit ? WIDTH : 12);
        patch.area.y = test_random_int(random, 0, must_fit ? HEIGHT : 12);
        patch.area.width = test_random_int(random, 0, must_fit ? WIDTH - patch.area.x : 12);
        patch.area.height = test_random_int(random, 0, must_fit ? HEIGHT - patch.area.y : 12);
    }
    patch.disposal = test_random_int(random, 0, 3);
    patch.transparent_index = test_random_int(random, -1, 4);
    patch.red = test_random_int(random, 1, 3);
    patch.is_interlaced = test_random_chance(random, 0.5);
    for (int i = 0; i < 12 * 12; i++)
        patch.indices[i / 12][i % 12] = (uint8_t)test_random_int(random, 0, 4);
    return patch;
}

static void random_gifs_match_a_plain_compositor(void **state) {
    (void)state;
    static writer out;
    test_random random = {16};
    hm_load_def def = test_load_def();
    def.keep_pixels = true;
    for (int round = 0; round < 300; round++) {
        canvas screen = {0}, frames[6];
        begin_gif(&out, WIDTH, HEIGHT);
        for (int i = 0; i < COUNT(frames); i++) {
            gif_patch patch = random_patch(&random, i == 0);
            put_patch(&out, &patch);
            frames[i] = draw_plainly(&screen, &patch);
        }
        end_gif(&out);
        assert_loads("made.gif", &def);
        hm_atlas *atlas = hm_atlas_load("made.gif", &def, NULL);
        assert_int_equal(atlas->frame_count, COUNT(frames));
        for (int i = 0; i < COUNT(frames); i++) {
            const uint8_t *pixel = atlas->pages[i]->image.pixels;
            for (int k = 0; k < WIDTH * HEIGHT; k++, pixel += 4) {
                const uint8_t *expected = frames[i].pixels[k / WIDTH][k % WIDTH];
                if (pixel[3] || expected[3])
                    assert_memory_equal(pixel, expected, 4);
            }
        }
        hm_atlas_destroy(atlas);
    }
}

static void a_screen_grows_to_hold_the_first_frame(void **state) {
    (void)state;
    static writer out;
    begin_gif(&out, 0, 0);
    put_patch(&out, &(gif_patch){.area = {1, 1, 2, 1}, .transparent_index = -1, .red = 1});
    end_gif(&out);
    hm_atlas *atlas = load_atlas("made.gif");
    assert_mask(atlas->frames[0]->shape.mask, ".../.##");
    hm_atlas_destroy(atlas);
}

static void assert_cheaply_refused(const char *path, hm_status status, const char *message) {
    test_heap heap = {.allocations_left = SIZE_MAX};
    hm_load_def def = test_load_def();
    def.allocator = test_allocator(&heap);
    def.max_bytes = SIZE_MAX;
    assert_refused(path, &def, status, message);
    assert_in_range(heap.peak_bytes, 0, 1 << 18);
}

static void a_false_gif_size_gets_no_large_allocation(void **state) {
    (void)state;
    static const struct {
        int screen_side, patch_side, count;
        hm_status status;
        const char *message;
    } CASES[] = {{65535, 1, 1, HM_OVER_LIMIT, "65535 x 65535 pixels"},
                 {16000, 16000, 1, HM_BAD_FILE, "a frame cannot be decoded"},
                 {16000, 13, 2, HM_BAD_FILE, "a frame cannot be decoded"},
                 {2000, 1, 1000, HM_OVER_LIMIT, "4 times the limit"},
                 {1, 65535, 2, HM_OVER_LIMIT, "65535 x 65535 pixels"},
                 {1, 16000, 6, HM_OVER_LIMIT, "4 times the limit"},
                 {4, 1, 0, HM_BAD_FILE, "has no frames"}};
    static writer out;
    for (int i = 0; i < COUNT(CASES); i++) {
        begin_gif(&out, CASES[i].screen_side, CASES[i].screen_side);
        for (int k = 0; k < CASES[i].count; k++) {
            int side = k == 0 && CASES[i].count > 1 ? 1 : CASES[i].patch_side;
            put_patch(&out, &(gif_patch){.area = {0, 0, side, side}, .red = 1});
        }
        end_gif(&out);
        assert_cheaply_refused("made.gif", CASES[i].status, CASES[i].message);
    }
}

static void a_damaged_webp_gets_no_large_allocation(void **state) {
    (void)state;
    enum { STILL_SIZE_AT = 21, CANVAS_AT = 24, FRAME_LENGTH_AT = 48, FRAME_X_AT = 52 };
    static const struct {
        const char *path;
        size_t at;
        const char *bytes;
        hm_status status;
        const char *message;
    } CASES[] = {{"images/tree.webp", STILL_SIZE_AT, "\xfe\xbf\xff\x1f", HM_BAD_FILE, "a frame cannot be decoded"},
                 {"images/walk.webp", CANVAS_AT, "\xff\xff\xff", HM_OVER_LIMIT, "16777216 x 4 pixels"},
                 {"images/walk.webp", FRAME_LENGTH_AT, "\xff\xff\xff\xff", HM_BAD_FILE, "a chunk runs past the end"},
                 {"images/walk.webp", FRAME_LENGTH_AT, "\2", HM_BAD_FILE, "a frame has no header"},
                 {"images/walk.webp", FRAME_X_AT, "\xff\xff\xff", HM_BAD_FILE, "a frame runs off the canvas"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        const test_file *file = test_find_file(CASES[i].path);
        char *bytes = test_put_file("bad.webp", file->bytes, file->size)->bytes + CASES[i].at;
        for (const char *from = CASES[i].bytes; *from;)
            *bytes++ = *from++;
        assert_cheaply_refused("bad.webp", CASES[i].status, CASES[i].message);
    }
}

/// So few bytes for so many pixels get a trial, which must pass.
static void a_large_plain_animation_loads(void **state) {
    (void)state;
    static const size_t CANVAS_AT[][2] = {{6, 8}, {24, 27}};
    for (int i = 0; i < COUNT(ANIMATIONS); i++) {
        const test_file *file = test_find_file(ANIMATIONS[i]);
        char *bytes = test_put_file("large", file->bytes, file->size)->bytes;
        bytes[CANVAS_AT[i][0] + 1] = bytes[CANVAS_AT[i][1] + 1] = 2;
        hm_atlas *atlas = load_atlas("large");
        assert_true(atlas->frames[1]->width == 518 && atlas->frames[1]->height == 516);
        assert_int_equal(hm_mask_count(atlas->frames[1]->shape.mask), 8);
        hm_atlas_destroy(atlas);
    }
}

/// Returns how many of the cuts were just after a frame of a GIF file, where they load with a warning.
static int damage(const char *fixture) {
    int whole_frames = 0;
    const test_file *file = test_find_file(fixture);
    const char *path = strstr(fixture, ".gif") ? "bad.gif" : "bad.webp";
    hm_load_def def = test_load_def();
    def.max_pixels = 1 << 12;
    for (size_t size = 1; size < file->size; size++) {
        test_put_file(path, file->bytes, size);
        hm_atlas *atlas = hm_atlas_load(path, &def, NULL);
        if (atlas) {
            assert_true(atlas->frame_count == ++whole_frames && atlas->warning_count == 1);
            assert_contains(atlas->warnings[0], "bad.gif: the GIF file has no trailer, so it may be cut short");
        } else {
            assert_refused(path, NULL, HM_BAD_FILE, "cut short");
        }
        hm_atlas_destroy(atlas);
        for (int bit = 0; bit < 8; bit++) {
            ((uint8_t *)test_put_file(path, file->bytes, file->size)->bytes)[size] ^= (uint8_t)(1 << bit);
            hm_error error;
            hm_status status = test_load_any(path, &def, &error);
            if (status != HM_OK && status != HM_BAD_FILE && status != HM_OVER_LIMIT)
                fail_msg("%s, byte %zu: %s", fixture, size, error.message);
        }
    }
    return whole_frames;
}

static void every_cut_is_reported_and_no_flipped_bit_does_harm(void **state) {
    (void)state;
    for (int i = 0; i < COUNT(STILLS); i++)
        assert_int_equal(damage(STILLS[i]), strstr(STILLS[i], ".gif") ? 1 : 0);
    for (int i = 0; i < COUNT(ANIMATIONS); i++)
        assert_int_equal(damage(ANIMATIONS[i]), strstr(ANIMATIONS[i], ".gif") ? 4 : 0);
}

static void other_formats_are_named_with_advice(void **state) {
    (void)state;
    static const struct {
        char bytes[24];
        const char *message;
    } CASES[] = {{"\xff\xd8\xff\xe0", "a JPEG image"},
                 {"BM\x46", "a BMP image"},
                 {"qoif\0\0\0\4", "a QOI image"},
                 {"\0\0\2\0\0\0\0\0\0\0\0\0\4\0\4\0\x20\x08", "a TGA image"},
                 {"\0\1\x09\0\0\x10\0\x18\0\0\0\0\4\0\4\0\x08", "a TGA image"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        const char *path = i % 2 ? "art.png" : "art";
        test_put_file(path, CASES[i].bytes, sizeof CASES[i].bytes);
        assert_refused(path, NULL, HM_BAD_FILE, CASES[i].message);
        assert_refused(path, NULL, HM_BAD_FILE, "as a PNG file");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_still_stands_wherever_a_png_may),
                                       cmocka_unit_test(an_animation_is_an_atlas),
                                       cmocka_unit_test(a_webp_blends_as_libwebp_does),
                                       cmocka_unit_test(random_gifs_match_a_plain_compositor),
                                       cmocka_unit_test(a_screen_grows_to_hold_the_first_frame),
                                       cmocka_unit_test(a_false_gif_size_gets_no_large_allocation),
                                       cmocka_unit_test(a_damaged_webp_gets_no_large_allocation),
                                       cmocka_unit_test(a_large_plain_animation_loads),
                                       cmocka_unit_test(every_cut_is_reported_and_no_flipped_bit_does_harm),
                                       cmocka_unit_test(other_formats_are_named_with_advice)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
