#include "expect.h"

typedef struct combination {
    const hm_mask *mask, *other;
    int dx, dy;
    hm_combine_mode mode;
} combination;

static bool combined_texel(int x, int y, void *context) {
    const combination *c = context;
    int64_t other_x = (int64_t)x - c->dx, other_y = (int64_t)y - c->dy;
    bool a = solid_at(c->mask, x, y), b = solid_at(c->other, other_x, other_y);
    bool is_inside =
        other_x >= 0 && other_y >= 0 && other_x < hm_mask_width(c->other) && other_y < hm_mask_height(c->other);
    const bool results[] = {a || b, a && b, a != b, a && !b, is_inside ? b : a};
    return results[c->mode];
}

static void combining_matches_the_reference(void **state) {
    (void)state;
    test_random random = {2};
    for (int round = 0; round < 500; round++) {
        hm_mask *mask = any_mask(&random, round % 20 ? 70 : 200), *before = plain_copy(mask);
        hm_mask *other = round % 31 ? any_mask(&random, 140) : NULL;
        bool is_self = round % 7 == 0;
        combination c = {before, is_self ? before : other, 0, 0, (hm_combine_mode)(round % 5)};
        c.dx = any_offset(&random, hm_mask_width(mask), hm_mask_width(c.other));
        c.dy = any_offset(&random, hm_mask_height(mask), hm_mask_height(c.other));
        if (round % 21 == 0)
            c.dx = c.dy = 0;
        hm_change change;
        assert_int_equal(hm_mask_combine(mask, is_self ? mask : other, c.dx, c.dy, c.mode, &change), HM_OK);
        expect_mask(mask, hm_mask_width(before), hm_mask_height(before), combined_texel, &c);
        expect_change(before, mask, change);
        hm_mask_destroy(other), hm_mask_destroy(before), hm_mask_destroy(mask);
    }
}

typedef struct batch {
    const hm_mask *before;
    hm_texel texels[8];
    int count;
    bool solid;
} batch;

static bool batch_texel(int x, int y, void *context) {
    const batch *b = context;
    for (int i = 0; i < b->count; i++)
        if (b->texels[i].x == x && b->texels[i].y == y)
            return b->solid;
    return solid_at(b->before, x, y);
}

static void texels_are_set_singly_and_in_batches(void **state) {
    (void)state;
    test_random random = {3};
    for (int round = 0; round < 150; round++) {
        hm_mask *mask = round % 50 ? any_mask(&random, 70) : test_mask_terrain(&random, 700, 140);
        hm_mask *before = plain_copy(mask), *singly = hm_mask_create_copy(mask, NULL, NULL);
        batch b = {.before = before, .count = round % 9, .solid = round % 2};
        for (int i = 0; i < b.count; i++) {
            b.texels[i].x = any_offset(&random, hm_mask_width(mask), 1);
            b.texels[i].y = any_offset(&random, hm_mask_height(mask), 1);
            assert_int_equal(hm_mask_set(singly, b.texels[i].x, b.texels[i].y, b.solid), HM_OK);
        }
        hm_change change;
        assert_int_equal(hm_mask_set_texels(mask, b.texels, b.count, b.solid, &change), HM_OK);
        expect_mask(mask, hm_mask_width(before), hm_mask_height(before), batch_texel, &b);
        expect_change(before, mask, change);
        expect_same(singly, mask);
        hm_mask_destroy(singly), hm_mask_destroy(before), hm_mask_destroy(mask);
    }
}

static bool inverted_texel(int x, int y, void *mask) { return !solid_at(mask, x, y); }

static void whole_masks_are_copied_inverted_filled_and_cleared(void **state) {
    (void)state;
    test_random random = {4};
    for (int round = 0; round < 80; round++) {
        hm_mask *original = round % 40 ? any_mask(&random, 140) : test_mask_terrain(&random, 600 + round, 300);
        int width = hm_mask_width(original), height = hm_mask_height(original);
        hm_mask *mask = hm_mask_create_copy(original, NULL, NULL),
                *empty = hm_mask_create_empty(width, height, NULL, NULL);
        expect_same(mask, original);
        assert_int_equal(hm_mask_invert(mask), HM_OK);
        expect_mask(mask, width, height, inverted_texel, original);
        assert_int_equal(hm_mask_fill(mask), HM_OK);
        expect_mask(mask, width, height, inverted_texel, NULL);
        assert_int_equal(hm_mask_clear(original), HM_OK);
        assert_int_equal(hm_mask_count(empty), 0);
        expect_same(original, empty);
        expect_same(empty, original);
        hm_mask_destroy(empty), hm_mask_destroy(mask), hm_mask_destroy(original);
    }
}

static void a_failed_edit_changes_nothing(void **state) {
    (void)state;
    test_heap heap = {.allocations_left = 1};
    hm_mask_def def = {.allocator = test_allocator(&heap)};
    hm_mask *saw = test_mask_saw(70), *mask = hm_mask_create_copy(saw, &def, NULL);
    hm_change change = {.count = 1};
    assert_int_equal(hm_mask_combine(mask, mask, 1, 0, HM_COMBINE_XOR, &change), HM_OUT_OF_MEMORY);
    assert_int_equal(change.count, 0);
    assert_int_equal(hm_mask_combine(mask, saw, 0, 0, (hm_combine_mode)5, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_set_texels(mask, NULL, 1, true, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_set_texels(mask, &(hm_texel){0, 0}, -1, true, NULL), HM_INVALID_ARGUMENT);
    expect_same(mask, saw);
    assert_int_equal(hm_mask_combine(NULL, saw, 0, 0, HM_COMBINE_OR, NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_set(NULL, 0, 0, true), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_fill(NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_clear(NULL), HM_INVALID_ARGUMENT);
    assert_int_equal(hm_mask_invert(NULL), HM_INVALID_ARGUMENT);
    assert_null(hm_mask_create_empty(-1, 1, NULL, NULL));
    hm_mask_destroy(mask), hm_mask_destroy(saw);
    assert_int_equal(heap.live_bytes, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(combining_matches_the_reference),
        cmocka_unit_test(texels_are_set_singly_and_in_batches),
        cmocka_unit_test(whole_masks_are_copied_inverted_filled_and_cleared),
        cmocka_unit_test(a_failed_edit_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
