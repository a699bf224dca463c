// Making a buffer, scanning it, and its images.
#include "buffers.h"

#include "support/heap.h"
#include "support/random.h"

#include <limits.h>
#include <string.h>

static hm_buffer_def def_of(double width, double height, double coarseness) {
    hm_buffer_def def = hm_default_buffer_def();
    def.size = (hm_vec2){width, height}, def.coarseness = coarseness;
    return def;
}

static void the_size_rounds_up_to_whole_cells(void **state) {
    (void)state;
    static const struct {
        double width, coarseness;
        int columns;
    } CASES[] = {{1024, 0.25, 256}, {1025, 0.25, 257},    {70, 0.1, 7},
                 {1000, 0.1f, 100}, {1e-300, 0x1p-24, 1}, {65536, 1, 65536}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        hm_buffer_def def = def_of(CASES[i].width, 8, CASES[i].coarseness);
        hm_buffer *buffer = hm_buffer_create(&def, NULL);
        assert_int_equal(hm_buffer_column_count(buffer), CASES[i].columns);
        assert_int_equal(hm_buffer_layer_count(buffer), 4);
        assert_near(hm_buffer_cell_size(buffer), 1 / CASES[i].coarseness, 0);
        hm_buffer_destroy(buffer);
    }
}

static void assert_refused(hm_buffer_def def, hm_status status, const char *cause) {
    hm_error error = {0};
    assert_null(hm_buffer_create(&def, &error));
    assert_int_equal(error.status, status);
    assert_non_null(strstr(error.message, cause));
}

static void bad_defs_are_refused(void **state) {
    (void)state;
    assert_null(hm_buffer_create(NULL, NULL));
    assert_refused(hm_default_buffer_def(), HM_INVALID_ARGUMENT, "size");
    assert_refused(def_of(NAN, 8, 1), HM_INVALID_ARGUMENT, "size");
    assert_refused(def_of(8, INFINITY, 1), HM_INVALID_ARGUMENT, "size");
    assert_refused(def_of(8, 8, 4), HM_INVALID_ARGUMENT, "coarseness");
    assert_refused(def_of(8, 8, 0), HM_INVALID_ARGUMENT, "coarseness");
    assert_refused(def_of(8, 8, NAN), HM_INVALID_ARGUMENT, "coarseness");
    assert_refused(def_of(65537, 1, 1), HM_OVER_LIMIT, "65537");
    assert_refused(def_of(16384, 16385, 1), HM_OVER_LIMIT, "16385");
    assert_refused(def_of(1e300, 1e300, 1), HM_OVER_LIMIT, "limit");
    hm_buffer_def def = def_of(8, 8, 1);
    def.layer_count = HM_MAX_BUFFER_LAYERS + 1;
    assert_refused(def, HM_INVALID_ARGUMENT, "layers");
    def.layer_count = 1, def.sampling = (hm_sampling)2;
    assert_refused(def, HM_INVALID_ARGUMENT, "hm_sampling");
    test_heap heap = {0};
    def.sampling = HM_SAMPLE_ANY, def.allocator = test_allocator(&heap);
    assert_refused(def, HM_OUT_OF_MEMORY, "memory");
    def.allocator.release = NULL;
    assert_refused(def, HM_INVALID_ARGUMENT, "allocator");
}

static void one_allocation_lasts_for_ever(void **state) {
    (void)state;
    test_heap heap = {.allocations_left = 1};
    hm_buffer_def def = def_of(1024, 960, 0.25);
    def.allocator = test_allocator(&heap);
    hm_buffer *buffer = hm_buffer_create(&def, NULL);
    assert_int_equal(test_set_cells(buffer, 3), 0);
    test_draw(buffer, 3, hm_place(hm_shape_box(5000, 5000), 0, 0, 1));
    assert_int_equal(test_set_cells(buffer, 3), 256 * 240);
    hm_buffer_clear(buffer, (hm_vec2){5, -7});
    assert_int_equal(test_set_cells(buffer, 3), 0);
    assert_near(hm_buffer_origin(buffer).y, -7, 0);
    hm_buffer_destroy(buffer);
    assert_int_equal(heap.live_bytes, 0);
}

enum { COLUMNS = 101, ROWS = 37, STRIDE = COLUMNS * 4 + 3 };

static void fill_at_random(test_random *random, hm_buffer *buffer, double density) {
    static uint8_t pixels[ROWS * COLUMNS * 4];
    hm_channel_def def = hm_default_channel_def();
    for (; def.first_layer < hm_buffer_layer_count(buffer); def.first_layer += 4) {
        for (size_t i = 0; i < sizeof pixels; i++)
            pixels[i] = test_random_chance(random, density) ? 128 : 127;
        assert_int_equal(hm_buffer_from_image(buffer, &(hm_image){pixels, COLUMNS, ROWS, 0, HM_RGBA8}, &def, NULL),
                         HM_OK);
    }
}

/// The area is whole px, and the cells are 4 px from the origin (0, 0).
static bool scan_plainly(const hm_buffer *buffer, const hm_scan *scan, hm_scan_hit *hit) {
    hm_rect area = scan->area;
    int left = (int)fmax(floor(area.x / 4), 0), top = (int)fmax(floor(area.y / 4), 0),
        step = scan->step ? scan->step : 1;
    for (int i = 0; i < scan->against_count; i++) {
        for (int row = top; row * 4 < area.y + fmax(area.height, 0.5); row += step) {
            for (int column = left; column * 4 < area.x + fmax(area.width, 0.5); column += step) {
                *hit = (hm_scan_hit){scan->against[i], test_cell_center(buffer, column, row)};
                if (hm_buffer_get(buffer, scan->layer, column, row) && hm_buffer_get(buffer, hit->layer, column, row))
                    return true;
            }
        }
    }
    return false;
}

static void scans_match_a_plain_search(void **state) {
    (void)state;
    test_random random = {1};
    hm_buffer *buffer = test_buffer(COLUMNS, ROWS, 4, 8, HM_SAMPLE_ANY);
    int hits = 0;
    for (int i = 0; i < 4000; i++) {
        if (i % 500 == 0)
            fill_at_random(&random, buffer, 0.03 + i / 8000.0);
        int against[3], size = i % 4 ? 300 : 6;
        for (int k = 0; k < 3; k++)
            against[k] = test_random_int(&random, -1, 8);
        hm_scan scan = {.against = against, .against_count = i % 3 + 1, .layer = i % 8};
        scan.area.x = test_random_int(&random, -50, 410), scan.area.y = test_random_int(&random, -50, 150);
        scan.area.width = test_random_int(&random, 0, size), scan.area.height = test_random_int(&random, 0, size / 2);
        scan.step = test_random_int(&random, 0, i % 5 ? 3 : 40);
        hm_scan_hit hit = {0}, expected = {0};
        bool is_hit = hm_buffer_scan(buffer, &scan, &hit);
        assert_int_equal(is_hit, scan_plainly(buffer, &scan, &expected));
        assert_int_equal(is_hit, hm_buffer_scan(buffer, &scan, NULL));
        assert_true(!is_hit || (hit.layer == expected.layer && hit.point.x == expected.point.x &&
                                hit.point.y == expected.point.y));
        hits += is_hit;
    }
    assert_in_range(hits, 1000, 3000);
    hm_buffer_destroy(buffer);
}

static void bad_calls_do_nothing(void **state) {
    (void)state;
    hm_buffer *buffer = test_buffer(40, 8, 4, 2, HM_SAMPLE_ANY);
    hm_collider all = hm_place(hm_shape_circle(1000), 0, 0, 0);
    assert_int_equal(hm_buffer_draw(NULL, 0, &all), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_buffer_draw(buffer, 0, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_buffer_draw(buffer, 2, &all), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_buffer_draw(buffer, INT_MIN, &all), HM_INVALID_ARGUMENT);
    test_draw(buffer, 0, hm_place(hm_shape_circle(1000), NAN, 0, 0));
    assert_int_equal(test_set_cells(buffer, 0), 0);
    test_draw(buffer, 0, all);
    test_draw(buffer, 1, all);
    assert_false(hm_buffer_get(buffer, 0, 40, 0) || hm_buffer_get(buffer, 0, 0, INT_MIN) ||
                 hm_buffer_get(buffer, 2, 0, 0));

    const int other = 1;
    const hm_scan good = {{-1e300, -1e300, 1e301, 1e301}, 0, &other, 1, INT_MAX};
    assert_true(hm_buffer_scan(buffer, &good, NULL));
    hm_scan bad[] = {good, good, good, good, good, good, good};
    bad[0].area.x = NAN, bad[1].area.height = INFINITY, bad[2].area.width = -1, bad[3].step = -1;
    bad[4].layer = 2, bad[5].against = NULL, bad[6].against_count = -1;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_false(hm_buffer_scan(buffer, &bad[i], NULL));
    assert_false(hm_buffer_scan(NULL, &good, NULL) || hm_buffer_scan(buffer, NULL, NULL) ||
                 hm_buffer_get(NULL, 0, 0, 0));
    hm_buffer_clear(NULL, (hm_vec2){0, 0});
    hm_buffer_destroy(NULL);
    hm_buffer_destroy(buffer);
}

static void each_channel_is_a_layer(void **state) {
    (void)state;
    static const int PLACES[4][4] = {{0, 1, 2, 3}, {2, 1, 0, 3}, {1, 2, 3, 0}, {3, 2, 1, 0}};
    static uint8_t pixels[ROWS * STRIDE];
    test_random random = {2};
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = (uint8_t)test_random_bits(&random);
    for (int i = 0; i < 8; i++) {
        hm_buffer *buffer = test_buffer(COLUMNS, ROWS, 4, 6, HM_SAMPLE_ANY);
        hm_channel_def def = {.first_layer = i % 5, .min_value = i ? 255 / i : 1, .inverted = i % 3 == 1};
        const uint8_t *top = i < 4 ? pixels : pixels + (ROWS - 1) * STRIDE;
        hm_image image = {top, COLUMNS, ROWS, i < 4 ? STRIDE : -STRIDE, (hm_format)(i % 4)};
        assert_int_equal(hm_buffer_from_image(buffer, &image, &def, NULL), HM_OK);
        for (int cell = 0; cell < 6 * COLUMNS * ROWS; cell++) {
            int layer = cell % 6, channel = layer - def.first_layer, column = cell / 6 % COLUMNS,
                row = cell / 6 / COLUMNS;
            int value = top[row * image.stride + column * 4 + PLACES[image.format][channel & 3]];
            bool expected = channel >= 0 && channel < 4 && (def.inverted ? 255 - value : value) >= def.min_value;
            assert_int_equal(hm_buffer_get(buffer, layer, column, row), expected);
        }
        hm_buffer_destroy(buffer);
    }
}

static void an_image_brings_the_layers_back(void **state) {
    (void)state;
    static uint8_t pixels[ROWS * STRIDE];
    test_random random = {3};
    hm_buffer *from = test_buffer(COLUMNS, ROWS, 4, 7, HM_SAMPLE_ANY),
              *to = test_buffer(COLUMNS, ROWS, 4, 4, HM_SAMPLE_ANY);
    fill_at_random(&random, from, 0.5);
    for (int i = 0; i < 2; i++) {
        hm_channel_def def = {.first_layer = 4 * i, .min_value = 255, .inverted = i};
        memset(pixels, 7, sizeof pixels);
        assert_int_equal(hm_buffer_to_image(from, &def, pixels, STRIDE, NULL), HM_OK);
        assert_int_equal(pixels[STRIDE - 1], 7);
        def.first_layer = 0;
        assert_int_equal(hm_buffer_from_image(to, &(hm_image){pixels, COLUMNS, ROWS, STRIDE, HM_RGBA8}, &def, NULL),
                         HM_OK);
        for (int layer = 0; layer < 4; layer++)
            assert_int_equal(test_differing_cells(from, 4 * i + layer, to, layer), 0);
    }
    hm_error error;
    assert_int_equal(hm_buffer_from_image(to, &(hm_image){pixels, 5, 6, 0, HM_RGBA8}, NULL, &error),
                     HM_INVALID_ARGUMENT);
    assert_string_equal(error.message, "the image is 5 x 6, but the buffer has 101 x 37 cells");
    assert_int_equal(hm_buffer_from_image(to, &(hm_image){pixels, COLUMNS, ROWS, 0, HM_RGB8}, NULL, NULL),
                     HM_INVALID_ARGUMENT);
    assert_int_equal(hm_buffer_from_image(to, NULL, NULL, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_buffer_to_image(NULL, NULL, pixels, 0, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_buffer_to_image(to, NULL, NULL, 0, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_buffer_to_image(to, NULL, pixels, COLUMNS, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_buffer_to_image(to, &(hm_channel_def){4, 128, false}, pixels, 0, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_buffer_to_image(to, &(hm_channel_def){0, 0, false}, pixels, 0, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(test_differing_cells(from, 4, to, 0), 0);
    hm_buffer_destroy(from);
    hm_buffer_destroy(to);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_size_rounds_up_to_whole_cells),
                                       cmocka_unit_test(bad_defs_are_refused),
                                       cmocka_unit_test(one_allocation_lasts_for_ever),
                                       cmocka_unit_test(scans_match_a_plain_search),
                                       cmocka_unit_test(bad_calls_do_nothing),
                                       cmocka_unit_test(each_channel_is_a_layer),
                                       cmocka_unit_test(an_image_brings_the_layers_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
