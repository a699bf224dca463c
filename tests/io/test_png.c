// PNG files of every kind, broken ones, and saving.
#include "io/checks.h"
#include "support/heap.h"
#include "support/random.h"

#include <png.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { WIDTH = 13, HEIGHT = 70, KEY = 1 };

typedef struct sample_png {
    int color_type, depth, interlace;
    bool has_trns;
    uint8_t alphas[HEIGHT][WIDTH]; ///< What a reader must find.
} sample_png;

static const png_byte PALETTE_ALPHAS[] = {0, 200, 127};

/// Draws one pixel's samples, and returns its alpha.
static uint8_t draw_pixel(const sample_png *sample, test_random *random, int channels, uint8_t *bytes) {
    bool has_alpha = sample->color_type & PNG_COLOR_MASK_ALPHA, is_key = true;
    int value = 0, most = (1 << sample->depth) - 1;
    for (int channel = 0; channel < channels; channel++) {
        // Small values lie next to the key, and at 16 bits they share its top byte.
        value = test_random_int(random, 0, test_random_chance(random, 0.7) && most > 1 && !has_alpha ? 2 : most);
        is_key &= value == KEY;
        if (sample->depth == 16)
            *bytes++ = (uint8_t)(value >> 8);
        *bytes++ = (uint8_t)value;
    }
    if (has_alpha)
        return (uint8_t)(value >> (sample->depth - 8));
    if (sample->color_type == PNG_COLOR_TYPE_PALETTE)
        return sample->has_trns && value < COUNT(PALETTE_ALPHAS) ? PALETTE_ALPHAS[value] : 255;
    return sample->has_trns && is_key ? 0 : 255;
}

static void write_sample(sample_png *sample, const char *path) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, WIDTH, HEIGHT, sample->depth, sample->color_type, sample->interlace, 0, 0);
    png_set_gAMA(png, info, 1.0);
    png_color palette[256] = {{0}};
    if (sample->color_type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, palette, 1 << sample->depth);
    if (sample->has_trns)
        png_set_tRNS(png, info, PALETTE_ALPHAS, sample->depth == 1 ? 2 : 3, &(png_color_16){0, KEY, KEY, KEY, KEY});
    png_write_info(png, info);
    png_set_packing(png);
    test_random random = {1};
    uint8_t pixels[HEIGHT][WIDTH * 8], *rows[HEIGHT];
    int channels = png_get_channels(png, info), pixel_bytes = channels * (sample->depth == 16 ? 2 : 1);
    for (int y = 0; y < HEIGHT; y++) {
        rows[y] = pixels[y];
        for (int x = 0; x < WIDTH; x++)
            sample->alphas[y][x] = draw_pixel(sample, &random, channels, rows[y] + x * pixel_bytes);
    }
    png_write_image(png, rows);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
    test_put_file(path, bytes, size);
    free(bytes);
}

static void check_sample(sample_png sample) {
    write_sample(&sample, "sample");
    const test_file *file = test_find_file("sample");
    hm_image *image = hm_image_load_memory(file->bytes, file->size, NULL, NULL);
    hm_mask *mask = hm_mask_load_memory(file->bytes, file->size, NULL, NULL);
    assert_true(image && mask && image->width == WIDTH && hm_mask_height(mask) == HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            assert_int_equal(((const uint8_t *)image->pixels)[y * image->stride + 4 * x + 3], sample.alphas[y][x]);
            assert_int_equal(hm_mask_get(mask, x, y), sample.alphas[y][x] >= 128);
        }
    }
    hm_mask_destroy(mask);
    hm_image_destroy(image);
}

static void every_type_and_depth_gives_its_alpha(void **state) {
    (void)state;
    static const int TYPES[][3] = {{PNG_COLOR_TYPE_GRAY, 1, 16},
                                   {PNG_COLOR_TYPE_PALETTE, 1, 8},
                                   {PNG_COLOR_TYPE_RGB, 8, 16},
                                   {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16},
                                   {PNG_COLOR_TYPE_RGBA, 8, 16}};
    for (int i = 0; i < COUNT(TYPES); i++)
        for (int depth = TYPES[i][1]; depth <= TYPES[i][2]; depth *= 2)
            for (int options = 0; options < (TYPES[i][0] & PNG_COLOR_MASK_ALPHA ? 2 : 4); options++)
                check_sample((sample_png){TYPES[i][0], depth, options & 1, options >> 1, {{0}}});
}

static void the_mask_def_applies(void **state) {
    (void)state;
    hm_load_def def = hm_default_load_def();
    def.mask.min_alpha = 127;
    hm_mask *mask = hm_mask_load(FIXTURES "/images/sheet.png", &def, NULL);
    assert_int_equal(hm_mask_count(mask), 20 * 6);
    hm_mask_destroy(mask);
    def.mask.use_color_key = true;
    def.mask.color_key = 0xffffff;
    mask = hm_mask_load(FIXTURES "/images/sheet.png", &def, NULL);
    assert_int_equal(hm_mask_count(mask), 4 * 7);
    hm_mask_destroy(mask);
    def.mask.min_alpha = 256;
    assert_refused(FIXTURES "/images/sheet.png", &def, HM_INVALID_ARGUMENT, "min_alpha");
}

static test_file *copy_of(const char *fixture) {
    const test_file *file = test_find_file(fixture);
    return test_put_file("copy.png", file->bytes, file->size);
}

static void a_bad_file_is_named_with_its_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"\xff\xd8\xff\xe0", "bad.png: it is a JPEG image, which hitmask does not read"},
        {"8BPS", "a Photoshop document"},
        {"version https://git-lfs.example/spec/v1", "a Git LFS pointer"},
        {"\x89PNG\n\x1a\n12345", "text mode"},
        {"<html>", "bad.png: it is not a PNG file"},
        {"", "bad.png: the file is empty"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        test_put_text("bad.png", CASES[i][0]);
        assert_refused("bad.png", NULL, HM_BAD_FILE, CASES[i][1]);
    }
    for (size_t size = 1; size < test_find_file("images/tiles.png")->size; size++) {
        copy_of("images/tiles.png")->size = size;
        assert_refused("copy.png", NULL, HM_BAD_FILE, "copy.png: the PNG file is cut short");
    }
    enum { PALETTE_ALPHA_AT = 59 };
    copy_of("images/tiles.png")->bytes[PALETTE_ALPHA_AT] ^= 1;
    assert_refused("copy.png", NULL, HM_BAD_FILE, "bad CRC in the tRNS chunk");
    hm_load_def disk = hm_default_load_def();
    assert_refused(FIXTURES "/absent.png", &disk, HM_BAD_FILE, "absent.png: cannot open it: No such file");
    assert_refused(FIXTURES, &disk, HM_BAD_FILE, "it is a directory");
    assert_refused(NULL, &disk, HM_INVALID_ARGUMENT, "the path is NULL");
    assert_null(hm_image_load_memory(NULL, 9, NULL, NULL));
    hm_image_destroy(NULL);
}

static void a_false_size_gets_no_large_allocation(void **state) {
    (void)state;
    static const struct {
        png_uint_32 width, height;
        hm_status status;
        const char *message;
    } CASES[] = {{16384, 16384, HM_BAD_FILE, "corrupt"},
                 {16384, 16385, HM_OVER_LIMIT, "16384 x 16385 pixels, over the limit"},
                 {65536, 1, HM_BAD_FILE, "corrupt"},
                 {65537, 1, HM_OVER_LIMIT, "65536 a side"},
                 {1, 0xffffffff, HM_OVER_LIMIT, "65536 a side"},
                 {0, 1, HM_BAD_FILE, "corrupt"}};
    for (int i = 0; i < COUNT(CASES); i++) {
        test_file *file = copy_of("images/sheet.png");
        png_save_uint_32((png_bytep)file->bytes + 16, CASES[i].width);
        png_save_uint_32((png_bytep)file->bytes + 20, CASES[i].height);
        test_fix_png_checksums(file);
        test_heap heap = {.allocations_left = SIZE_MAX};
        hm_load_def def = test_load_def();
        def.allocator = test_allocator(&heap);
        assert_refused("copy.png", &def, CASES[i].status, CASES[i].message);
        assert_in_range(heap.peak_bytes, 0, 1 << 21);
    }
}

static void data_far_past_the_last_row_is_not_inflated(void **state) {
    (void)state;
    enum { DATA_AT = 41, END_BYTES = 12, SURPLUS = 1 << 19 };
    const test_file *sheet = test_find_file("images/sheet.png");
    uint8_t *zeros = calloc(SURPLUS, 1), *bytes = calloc(SURPLUS, 2);
    uLongf size = SURPLUS + SURPLUS / 2;
    assert_int_equal(compress2(bytes + DATA_AT, &size, zeros, SURPLUS, Z_NO_COMPRESSION), Z_OK);
    memcpy(bytes, sheet->bytes, DATA_AT);
    png_save_uint_32(bytes + DATA_AT - 8, (png_uint_32)size);
    memcpy(bytes + DATA_AT + size + 4, sheet->bytes + sheet->size - END_BYTES, END_BYTES);
    test_fix_png_checksums(test_put_file("bomb.png", bytes, DATA_AT + size + 4 + END_BYTES));
    assert_refused("bomb.png", NULL, HM_BAD_FILE, "far more compressed data than its pixels need");
    free(bytes);
    free(zeros);
}

static void a_long_path_keeps_its_end_and_the_cause(void **state) {
    (void)state;
    char path[3000];
    for (int i = 0; i < 900; i++)
        snprintf(path + 3 * i, 20, "é/ship.png");
    hm_error error;
    assert_null(hm_mask_load(path, NULL, &error));
    assert_contains(error.message, "é/ship.png: cannot open it: No such file or directory");
    assert_true(strncmp(error.message, ".../", 4) == 0 || strncmp(error.message, "...é", 5) == 0);
}

static int enter_new_folder(void **state) {
    static char name[32];
    snprintf(name, sizeof name, "saved-XXXXXX");
    *state = name;
    return mkdtemp(name) ? chdir(name) : -1;
}

/// Fails if a draft was left behind.
static int leave_folder(void **state) {
    remove("é 1.png");
    remove("link.png");
    return chdir("..") || rmdir(*state);
}

static void assert_saved_pixel(int x, int y, const char *rgba) {
    hm_image *image = hm_image_load("é 1.png", NULL, NULL);
    assert_non_null(image);
    assert_memory_equal((const uint8_t *)image->pixels + y * image->stride + 4 * x, rgba, 4);
    hm_image_destroy(image);
}

static void every_format_is_saved(void **state) {
    (void)state;
    static const char ROWS[] = "abcdefgh..ABCDEFGH";
    static const char *const SECOND_PIXELS[] = {
        [HM_RGBA8] = "EFGH", [HM_BGRA8] = "GFEH",   [HM_ARGB8] = "FGHE",
        [HM_ABGR8] = "HGFE", [HM_RGB8] = "DEF\xff", [HM_ALPHA8] = "\377\377\377B"};
    for (hm_format format = HM_RGBA8; format <= HM_ALPHA8; format++) {
        assert_int_equal(hm_image_save(&(hm_image){ROWS + 10, 2, 2, -10, format}, "é 1.png", NULL), HM_OK);
        assert_saved_pixel(1, 0, SECOND_PIXELS[format]);
    }
    assert_saved_pixel(0, 1, "\377\377\377a");
}

static void a_failed_save_keeps_the_old_file(void **state) {
    (void)state;
    hm_image old = {"abcd", 1, 1, 0, HM_RGBA8}, next = {"efgh", 1, 1, 0, HM_RGBA8};
    hm_error error;
    assert_int_equal(hm_image_save(&old, "é 1.png", NULL), HM_OK);
    struct rlimit own, small;
    getrlimit(RLIMIT_FSIZE, &own);
    small = (struct rlimit){20, own.rlim_max};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    hm_status status = hm_image_save(&next, "é 1.png", &error);
    setrlimit(RLIMIT_FSIZE, &own);
    assert_int_equal(status, HM_BAD_FILE);
    assert_contains(error.message, "é 1.png: cannot write it: File too large");
    assert_int_equal(hm_image_save(&(hm_image){"", 0, 1, 0, HM_RGBA8}, "é 1.png", NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_image_save(&(hm_image){"abcd", 1, 1, 3, HM_RGBA8}, "é 1.png", NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_image_save(NULL, "é 1.png", NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_image_save(&next, "absent/a.png", NULL), HM_BAD_FILE);
    assert_int_equal(hm_image_save(&next, ".", NULL), HM_BAD_FILE);
    assert_saved_pixel(0, 0, "abcd");
}

static void a_save_keeps_links_and_permissions(void **state) {
    (void)state;
    assert_int_equal(hm_image_save(&(hm_image){"old!", 1, 1, 0, HM_RGBA8}, "é 1.png", NULL), HM_OK);
    assert_int_equal(chmod("é 1.png", 0640) || symlink("é 1.png", "link.png"), 0);
    assert_int_equal(hm_image_save(&(hm_image){"abcd", 1, 1, 0, HM_RGBA8}, "link.png", NULL), HM_OK);
    assert_saved_pixel(0, 0, "abcd");
    struct stat status;
    assert_int_equal(stat("é 1.png", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static void a_pipe_is_refused_and_not_waited_for(void **state) {
    (void)state;
    hm_load_def disk = hm_default_load_def();
    assert_int_equal(mkfifo("link.png", 0600), 0);
    assert_refused("link.png", &disk, HM_BAD_FILE, "a pipe or a device");
}

static void a_missing_library_turns_off_only_its_formats(void **state) {
    (void)state;
    hm_load_def def = test_load_def();
    assert_loads("atlases/new.atlas", &def);
    assert_refused("atlases/hash.json", NULL, HM_HAS_JANSSON ? HM_OK : HM_BAD_FILE,
                   HM_HAS_JANSSON ? "" : "without jansson");
    assert_refused("maps/features.tmx", NULL, HM_HAS_EXPAT ? HM_OK : HM_BAD_FILE, HM_HAS_EXPAT ? "" : "without expat");
    assert_refused("images/walk.gif", NULL, HM_HAS_GIFLIB ? HM_OK : HM_BAD_FILE, HM_HAS_GIFLIB ? "" : "without giflib");
    assert_refused("images/walk.webp", NULL, HM_HAS_LIBWEBP ? HM_OK : HM_BAD_FILE,
                   HM_HAS_LIBWEBP ? "" : "without libwebp");
    if (HM_HAS_JANSSON && HM_HAS_EXPAT && !HM_HAS_LIBZSTD)
        assert_refused("maps/encodings.tmx", NULL, HM_BAD_FILE, "needs zstd");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_and_depth_gives_its_alpha),
        cmocka_unit_test(the_mask_def_applies),
        cmocka_unit_test(a_bad_file_is_named_with_its_cause),
        cmocka_unit_test(a_false_size_gets_no_large_allocation),
        cmocka_unit_test(data_far_past_the_last_row_is_not_inflated),
        cmocka_unit_test(a_long_path_keeps_its_end_and_the_cause),
        cmocka_unit_test(a_missing_library_turns_off_only_its_formats),
        cmocka_unit_test_setup_teardown(every_format_is_saved, enter_new_folder, leave_folder),
        cmocka_unit_test_setup_teardown(a_failed_save_keeps_the_old_file, enter_new_folder, leave_folder),
        cmocka_unit_test_setup_teardown(a_save_keeps_links_and_permissions, enter_new_folder, leave_folder),
        cmocka_unit_test_setup_teardown(a_pipe_is_refused_and_not_waited_for, enter_new_folder, leave_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
