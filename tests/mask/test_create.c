// Masks from pixels and from bits, their limits, and their memory.
#include "support/art.h"
#include "support/heap.h"
#include "support/test.h"

#include <limits.h>
#include <string.h>

/// Each format's channels in byte order.
static const char *const CHANNELS[] = {"rgba", "bgra", "argb", "abgr", "rgb", "a"};

static bool pixel_is_solid(const uint8_t *pixel, hm_format format, const hm_mask_def *def) {
    int alpha = 255;
    uint32_t color = 0;
    for (const char *channel = CHANNELS[format]; *channel; channel++, pixel++) {
        if (*channel == 'a')
            alpha = *pixel;
        else
            color |= (uint32_t)*pixel << (*channel == 'r' ? 16 : *channel == 'g' ? 8 : 0);
    }
    return alpha >= def->min_alpha && !(def->use_color_key && color == def->color_key);
}

static void assert_facts_match_texels(const hm_mask *mask) {
    int left = INT_MAX, top = INT_MAX, right = 0, bottom = 0, count = 0;
    for (int y = -1; y <= hm_mask_height(mask); y++) {
        for (int x = -1; x <= hm_mask_width(mask); x++) {
            if (!hm_mask_get(mask, x, y))
                continue;
            count++;
            left = x < left ? x : left, top = y < top ? y : top;
            right = x >= right ? x + 1 : right, bottom = y + 1;
        }
    }
    hm_texel_rect bounds = hm_mask_bounds(mask);
    hm_texel_rect expected = count ? (hm_texel_rect){left, top, right - left, bottom - top} : (hm_texel_rect){0};
    assert_memory_equal(&bounds, &expected, sizeof bounds);
    assert_int_equal(hm_mask_count(mask), count);
}

static void every_format_and_stride_is_read(void **state) {
    (void)state;
    test_random random = {1};
    for (int round = 0; round < test_cases(240); round++) {
        hm_format format = (hm_format)(round % 6);
        int width = test_random_int(&random, 1, 140), height = test_random_int(&random, 1, 20);
        ptrdiff_t pixel_bytes = (ptrdiff_t)strlen(CHANNELS[format]), row_bytes = width * pixel_bytes;
        ptrdiff_t pitch = row_bytes + (round / 6 % 3 ? test_random_int(&random, 0, 9) : 0);
        // No spare byte follows the last row, so the sanitizer sees any read past it.
        size_t size = (size_t)((height - 1) * pitch + row_bytes);
        uint8_t *bytes = malloc(size);
        assert_non_null(bytes);
        for (size_t i = 0; i < size; i++)
            bytes[i] = (const uint8_t[]){0, 1, 127, 128, 255}[test_random_int(&random, 0, 4)];
        hm_mask_def def = hm_default_mask_def();
        def.min_alpha = (const int[]){128, 128, 1, 0, 255}[test_random_int(&random, 0, 4)];
        def.use_color_key = format != HM_ALPHA8 && test_random_chance(&random, 0.5);
        def.color_key = 0xff0180;
        bool is_bottom_up = round / 6 % 3 == 2;
        ptrdiff_t stride = is_bottom_up ? -pitch : pitch;
        const uint8_t *top_row = is_bottom_up ? bytes + (height - 1) * pitch : bytes;
        hm_mask *mask =
            hm_mask_create(&(hm_image){top_row, width, height, round / 6 % 3 ? stride : 0, format}, &def, NULL);
        assert_int_equal(hm_mask_width(mask), width);
        assert_int_equal(hm_mask_height(mask), height);
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                assert_int_equal(hm_mask_get(mask, x, y),
                                 pixel_is_solid(top_row + y * stride + x * pixel_bytes, format, &def));
        assert_facts_match_texels(mask);
        hm_mask_destroy(mask);
        free(bytes);
    }
}

static void black_is_solid_and_a_faint_filler_can_be(void **state) {
    (void)state;
    const uint8_t pixels[] = {0, 0, 0, 255, 0, 0, 0, 1, 255, 255, 255, 0};
    hm_mask_def def = hm_default_mask_def();
    for (int count = 1; count <= 2; count++, def.min_alpha = 1) {
        hm_mask *mask = hm_mask_create(&(hm_image){.pixels = pixels, .width = 3, .height = 1}, &def, NULL);
        assert_int_equal(hm_mask_count(mask), count);
        assert_true(hm_mask_get(mask, 0, 0));
        hm_mask_destroy(mask);
    }
}

static void packed_rows_go_both_ways(void **state) {
    (void)state;
    hm_mask *known = hm_mask_create_from_bits((const uint8_t[]){0x80, 0x7f, 0x01, 0x00}, 10, 2, 0, NULL, NULL);
    assert_int_equal(hm_mask_count(known), 3);
    assert_true(hm_mask_get(known, 0, 0) && hm_mask_get(known, 9, 0) && hm_mask_get(known, 7, 1));
    uint8_t rows[4];
    assert_int_equal(hm_mask_to_bits(known, rows + 2, -2), HM_OK);
    assert_memory_equal(rows, ((const uint8_t[]){0x01, 0x00, 0x80, 0x40}), 4);
    assert_int_equal(hm_mask_to_bits(known, rows, 1), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_to_bits(known, NULL, 0), HM_INVALID_ARGUMENT);
    hm_mask_destroy(known);

    test_random random = {2};
    for (int round = 0; round < test_cases(30); round++) {
        hm_mask *mask = test_mask_awkward(&random, 200);
        uint8_t bits[200 * 27];
        assert_int_equal(hm_mask_to_bits(mask, bits, 27), HM_OK);
        hm_mask *copy = hm_mask_create_from_bits(bits, hm_mask_width(mask), hm_mask_height(mask), 27, NULL, NULL);
        assert_int_equal(hm_mask_overlap_count(mask, copy, 0, 0), hm_mask_count(mask));
        assert_int_equal(hm_mask_count(copy), hm_mask_count(mask));
        assert_facts_match_texels(copy);
        hm_mask_destroy(copy);
        hm_mask_destroy(mask);
    }
}

static void assert_refused(hm_image image, const hm_mask_def *def, hm_status status, const char *cause) {
    hm_error error;
    assert_null(hm_mask_create(&image, def, &error));
    assert_int_equal(error.status, status);
    assert_non_null(strstr(error.message, cause));
    assert_null(hm_mask_create(&image, def, NULL));
}

static void bad_input_is_refused_with_its_cause(void **state) {
    (void)state;
    const uint8_t pixels[64] = {0};
    assert_null(hm_mask_create(NULL, NULL, NULL));
    assert_refused((hm_image){NULL, 2, 2, 0, HM_RGBA8}, NULL, HM_INVALID_ARGUMENT, "NULL");
    assert_refused((hm_image){pixels, -2, 2, 0, HM_RGBA8}, NULL, HM_INVALID_ARGUMENT, "-2 x 2");
    assert_refused((hm_image){pixels, 2, 2, 2, HM_RGBA8}, NULL, HM_INVALID_ARGUMENT, "stride");
    assert_refused((hm_image){pixels, 2, 2, 0, (hm_format)6}, NULL, HM_INVALID_ARGUMENT, "hm_format");
    assert_refused((hm_image){pixels, 65537, 1, 0, HM_RGBA8}, NULL, HM_OVER_LIMIT, "65537 x 1");
    assert_refused((hm_image){pixels, 32768, 32769, 0, HM_RGBA8}, NULL, HM_OVER_LIMIT, "2^30");
    assert_refused((hm_image){pixels, INT_MAX, INT_MAX, 0, HM_RGBA8}, NULL, HM_OVER_LIMIT, "limit");
    hm_image image = {pixels, 2, 2, 0, HM_ALPHA8};
    assert_refused(image, &(hm_mask_def){.min_alpha = 256}, HM_INVALID_ARGUMENT, "min_alpha");
    assert_refused(image, &(hm_mask_def){.use_color_key = true}, HM_INVALID_ARGUMENT, "color key");
    assert_refused(image, &(hm_mask_def){.max_bytes = 100}, HM_OVER_LIMIT, "max_bytes");
    test_heap heap = {0};
    hm_mask_def def = {.allocator = test_allocator(&heap)};
    assert_refused(image, &def, HM_OUT_OF_MEMORY, "no memory");
    def.allocator.release = NULL;
    assert_refused(image, &def, HM_INVALID_ARGUMENT, "allocator");
}

static void masks_may_have_no_size(void **state) {
    (void)state;
    hm_mask *slab = test_mask_solid(70, 70);
    for (int i = 0; i < 4; i++) {
        hm_mask *mask =
            i ? hm_mask_create(&(hm_image){.width = i == 1 ? 99 : 0, .height = i == 2 ? 99 : 0}, NULL, NULL) : NULL;
        assert_int_equal(mask != NULL, i != 0);
        assert_facts_match_texels(mask);
        assert_false(hm_mask_overlap(mask, slab, -1, -1) || hm_mask_overlap(slab, mask, 1, 1));
        assert_int_equal(hm_mask_overlap_count(mask, slab, -1, -1), 0);
        hm_mask_destroy(mask);
    }
    hm_mask_destroy(slab);
}

static void memory_is_under_half_a_byte_a_texel_even_for_noise(void **state) {
    (void)state;
    enum { WIDTH = 1024, HEIGHT = 512 };
    static uint8_t bits[WIDTH / 8 * HEIGHT];
    test_random random = {3};
    for (size_t i = 0; i < sizeof bits; i++)
        bits[i] = (uint8_t)test_random_bits(&random);
    test_heap heap = {.allocations_left = SIZE_MAX};
    hm_mask *mask =
        hm_mask_create_from_bits(bits, WIDTH, HEIGHT, 0, &(hm_mask_def){.allocator = test_allocator(&heap)}, NULL);
    assert_int_equal(hm_mask_memory(mask), heap.peak_bytes);
    assert_in_range(heap.peak_bytes, sizeof bits, WIDTH * HEIGHT / 2);
    hm_mask_destroy(mask);
    assert_int_equal(heap.live_bytes, 0);
}

static void the_environment_caps_the_vector_unit(void **state) {
    (void)state;
    static const char ORDER[] = "scalar sse2 avx2 avx512 neon wasm";
    const char *cap = getenv("HITMASK_SIMD"), *in_use = strstr(ORDER, hm_simd_name()); // NOLINT(concurrency-mt-unsafe)
    assert_non_null(in_use);
    assert_true(!cap || in_use <= strstr(ORDER, cap));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_format_and_stride_is_read),
                                       cmocka_unit_test(black_is_solid_and_a_faint_filler_can_be),
                                       cmocka_unit_test(packed_rows_go_both_ways),
                                       cmocka_unit_test(bad_input_is_refused_with_its_cause),
                                       cmocka_unit_test(masks_may_have_no_size),
                                       cmocka_unit_test(memory_is_under_half_a_byte_a_texel_even_for_noise),
                                       cmocka_unit_test(the_environment_caps_the_vector_unit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
