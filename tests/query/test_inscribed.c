// The solid boxes that the way out grows, against a texel-by-texel search.
#include "query/inscribed.h"
#include "query/pairs.h"

static bool is_solid(const hm_mask *mask, hm_span span) {
    for (int y = span.top; y < span.bottom; y++)
        for (int x = span.left; x < span.right; x++)
            if (!hm_mask_get(mask, x, y))
                return false;
    return true;
}

static int score_of(hm_span span) { return (span.right - span.left + 2) * (span.bottom - span.top + 2); }

static int best_score(const hm_mask *mask, hm_texel seed) {
    static const int ROWS[] = {0, 1, 2, 4, 7, 11, 17, 25};
    int best = 0;
    for (int i = 0; i < 64; i++) {
        hm_span span = {seed.x, seed.y - ROWS[i / 8], seed.x + 1, seed.y + 1 + ROWS[i % 8]};
        if (!is_solid(mask, span))
            continue;
        while (span.left > seed.x - 32 && is_solid(mask, (hm_span){span.left - 1, span.top, span.left, span.bottom}))
            span.left--;
        while (span.right < seed.x + 32 && is_solid(mask, (hm_span){span.right, span.top, span.right + 1, span.bottom}))
            span.right++;
        best = hm_max_int(best, score_of(span));
    }
    return best;
}

static void a_box_is_solid_holds_its_seed_and_is_the_best_choice(void **state) {
    (void)state;
    test_random random = {1};
    int checked = 0;
    for (int round = 0; round < test_cases(60); round++) {
        hm_mask *mask = round % 8 ? test_mask_awkward(&random, 200) : test_mask_solid(128, 64);
        for (int i = 0; i < 20; i++) {
            hm_texel seed;
            seed.x = test_random_int(&random, 0, hm_mask_width(mask) - 1);
            seed.y = test_random_int(&random, 0, hm_mask_height(mask) - 1);
            if (!hm_mask_get(mask, seed.x, seed.y))
                continue;
            hm_box box = hm_inscribed_box(mask, seed);
            hm_span span = hm_span_of_box(box), extended = hm_span_of_box(hm_extend_box(mask, box, (hm_vec2){90, 90}));
            assert_true(span.left <= seed.x && seed.x < span.right && span.top <= seed.y && seed.y < span.bottom);
            assert_int_equal(score_of(span), best_score(mask, seed));
            assert_true(extended.left <= span.left && extended.right >= span.right && extended.top <= span.top &&
                        extended.bottom >= span.bottom);
            assert_true(is_solid(mask, extended));
            checked++;
        }
        hm_mask_destroy(mask);
    }
    assert_true(checked >= 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_box_is_solid_holds_its_seed_and_is_the_best_choice)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
