#include "expect.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 67, HEIGHT = 9, STRIDE = 4 * WIDTH + 3, UNTOUCHED = 0x5a };

/// Each format's channels in byte order.
static const char *const CHANNELS[] = {"RGBA", "BGRA", "ARGB", "ABGR", "RGB", "A"};

static int channel_at(const hm_image *image, int x, int y, char name) {
    const char *names = CHANNELS[image->format], *place = strchr(names, name);
    const uint8_t *pixel = (const uint8_t *)image->pixels + y * image->stride + x * (int)strlen(names);
    return place ? pixel[place - names] : 255;
}

typedef struct color_case {
    hm_image image;
    hm_color_range range;
} color_case;

static bool colored_texel(int x, int y, void *context) {
    const color_case *c = context;
    bool is_solid = channel_at(&c->image, x, y, 'A') >= 40;
    for (int i = 0; i < 3; i++) {
        int base = c->range.baseline ? channel_at(c->range.baseline, x, y, "BGR"[i]) : 0;
        uint32_t value = (uint32_t)abs(channel_at(&c->image, x, y, "BGR"[i]) - base);
        is_solid &= value >= (c->range.low >> 8 * i & 0xff) && value <= (c->range.high >> 8 * i & 0xff);
    }
    return is_solid;
}

static void color_ranges_match_the_reference(void **state) {
    (void)state;
    test_random random = {12};
    uint8_t bytes[2][HEIGHT * STRIDE];
    hm_mask_def def = {.min_alpha = 40};
    for (int round = 0; round < 50; round++) {
        for (int i = 0; i < 2 * HEIGHT * STRIDE; i++)
            bytes[i % 2][i / 2] = (uint8_t)test_random_bits(&random);
        hm_image baseline = {bytes[1] + (HEIGHT - 1) * STRIDE, WIDTH, HEIGHT, -STRIDE, (hm_format)(round / 10)};
        color_case c = {{bytes[0], WIDTH, HEIGHT, STRIDE, (hm_format)(round % 5)},
                        {0x100030, 0xc0e0ff, round & 1 ? &baseline : NULL}};
        hm_mask *mask = hm_mask_create_from_colors(&c.image, &c.range, &def, NULL);
        expect_mask(mask, WIDTH, HEIGHT, colored_texel, &c);
        hm_mask_destroy(mask);
    }
}

static void bad_color_ranges_are_refused(void **state) {
    (void)state;
    const uint8_t bytes[8] = {0};
    hm_image image = {bytes, 1, 1, 0, HM_RGBA8}, wider = {bytes, 2, 1, 0, HM_RGBA8},
             alpha = {bytes, 1, 1, 0, HM_ALPHA8};
    assert_null(hm_mask_create_from_colors(NULL, &(hm_color_range){0}, NULL, NULL));
    assert_null(hm_mask_create_from_colors(&image, NULL, NULL, NULL));
    assert_null(hm_mask_create_from_colors(&alpha, &(hm_color_range){0}, NULL, NULL));
    assert_null(hm_mask_create_from_colors(&image, &(hm_color_range){0x000100, 0xff00ff, NULL}, NULL, NULL));
    assert_null(hm_mask_create_from_colors(&image, &(hm_color_range){0, 0xffffffff, NULL}, NULL, NULL));
    assert_null(hm_mask_create_from_colors(&image, &(hm_color_range){0, 0, &wider}, NULL, NULL));
}

static void expect_pixel(const hm_mask *mask, const hm_pixels_def *def, int x, int y, uint8_t *pixel) {
    const hm_texel_rect *area = def->area;
    bool is_solid = hm_mask_get(mask, x, y), is_skipped = is_solid ? def->skip_solid : def->skip_empty;
    is_skipped |= area && (x < area->x || y < area->y || x >= area->x + area->width || y >= area->y + area->height);
    for (const char *name = CHANNELS[def->format]; *name; name++) {
        static const char FROM_LOWEST[] = "ABGR";
        uint32_t color = is_solid ? def->solid_color : def->empty_color;
        assert_int_equal(*pixel,
                         is_skipped ? UNTOUCHED : color >> 8 * (strchr(FROM_LOWEST, *name) - FROM_LOWEST) & 0xff);
        *pixel++ = UNTOUCHED;
    }
}

static void pixels_match_the_mask(void **state) {
    (void)state;
    test_random random = {13};
    const hm_texel_rect area = {60, -2, 6, 7};
    uint8_t bytes[HEIGHT * STRIDE], untouched[HEIGHT * STRIDE];
    memset(untouched, UNTOUCHED, sizeof untouched);
    memset(bytes, UNTOUCHED, sizeof bytes);
    for (int round = 0; round < 48; round++) {
        hm_mask *mask = test_mask_noise(&random, WIDTH, HEIGHT, round % 5 / 4.0);
        hm_pixels_def def = {(hm_format)(round / 8),  0x11223344, 0xa1b2c3d4, round & 1, round & 2,
                             round & 4 ? &area : NULL};
        assert_int_equal(hm_mask_to_pixels(mask, &def, bytes, STRIDE), HM_OK);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                expect_pixel(mask, &def, x, y, bytes + y * STRIDE + x * (int)strlen(CHANNELS[def.format]));
        assert_memory_equal(bytes, untouched, sizeof bytes);
        hm_mask_destroy(mask);
    }
}

static void default_pixels_give_the_mask_back(void **state) {
    (void)state;
    hm_mask *saw = test_mask_saw(20);
    uint32_t pixels[20 * 20];
    assert_int_equal(hm_mask_to_pixels(saw, NULL, pixels, 0), HM_OK);
    hm_mask *again = hm_mask_create(&(hm_image){pixels, 20, 20, 0, HM_RGBA8}, NULL, NULL);
    expect_same(again, saw);
    assert_int_equal(hm_mask_to_pixels(saw, NULL, NULL, 0), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_to_pixels(saw, NULL, pixels, 20), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_to_pixels(NULL, NULL, NULL, 0), HM_OK);
    hm_mask_destroy(again), hm_mask_destroy(saw);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(color_ranges_match_the_reference),
        cmocka_unit_test(bad_color_ranges_are_refused),
        cmocka_unit_test(pixels_match_the_mask),
        cmocka_unit_test(default_pixels_give_the_mask_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
