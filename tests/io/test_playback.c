// hm_atlas_frame_at, against a player that steps from frame to frame.
#include "support/random.h"
#include "support/test.h"

#include <hitmask/io.h>

#include <math.h>

enum { FRAME_COUNT = 6 };

typedef struct reel {
    hm_frame frames[FRAME_COUNT];
    const hm_frame *pointers[FRAME_COUNT];
    hm_atlas atlas;
} reel;

static void set_up(reel *film, double duration) {
    for (int i = 0; i < FRAME_COUNT; i++) {
        film->frames[i] = (hm_frame){.index = i, .duration = duration};
        film->pointers[i] = &film->frames[i];
    }
    film->atlas = (hm_atlas){.frames = film->pointers, .frame_count = FRAME_COUNT};
}

static void check_by_stepping(const reel *film, const hm_animation *tag) {
    bool is_reversed = tag->playback == HM_PLAY_REVERSE || tag->playback == HM_PLAY_PING_PONG_REVERSE;
    bool turns = tag->playback >= HM_PLAY_PING_PONG && tag->first != tag->last, is_over = false, has_ended;
    int step = is_reversed ? -1 : 1, frame = is_reversed ? tag->last : tag->first, passes = 0;
    for (int milliseconds = 0, shown = 0; shown < 40; shown++) {
        int next = milliseconds + (int)lround(film->frames[frame].duration * 1000);
        assert_int_equal(hm_atlas_frame_at(&film->atlas, tag, milliseconds / 1000.0, &has_ended)->index, frame);
        assert_int_equal(hm_atlas_frame_at(&film->atlas, tag, next / 1000.0 - 1e-5, NULL)->index, frame);
        assert_int_equal(has_ended, is_over);
        milliseconds = next;
        if (frame != (step > 0 ? tag->last : tag->first)) {
            frame += step;
        } else if (is_over || ++passes == tag->repeat) {
            is_over = true;
        } else if (turns) {
            step = -step;
            frame += step;
        } else {
            frame = step > 0 ? tag->first : tag->last;
        }
    }
}

static void every_direction_and_repeat_plays_as_by_stepping(void **state) {
    (void)state;
    test_random random = {16};
    reel film;
    set_up(&film, 0);
    for (int round = 0; round < 1000; round++) {
        for (int i = 0; i < FRAME_COUNT; i++)
            film.frames[i].duration = test_random_int(&random, 1, 300) / 1000.0;
        hm_animation tag = {.first = test_random_int(&random, 0, FRAME_COUNT - 1), .playback = round % 4};
        tag.last = test_random_int(&random, tag.first, FRAME_COUNT - 1);
        tag.repeat = test_random_int(&random, 0, 5);
        check_by_stepping(&film, &tag);
    }
}

static void odd_times_and_tags_give_a_frame_or_null(void **state) {
    (void)state;
    reel film;
    set_up(&film, 0.1);
    const hm_atlas *atlas = &film.atlas;
    hm_animation past_the_end = {.first = 4, .last = 9, .repeat = 1}, outside = {.first = 6, .last = 9};
    assert_int_equal(hm_atlas_frame_at(atlas, NULL, 0.3, NULL)->index, 3);
    assert_int_equal(hm_atlas_frame_at(atlas, NULL, 6e8 + 0.25, NULL)->index, 2);
    assert_int_equal(hm_atlas_frame_at(atlas, NULL, -1, NULL)->index, 0);
    assert_int_equal(hm_atlas_frame_at(atlas, NULL, NAN, NULL)->index, 0);
    assert_int_equal(hm_atlas_frame_at(atlas, NULL, INFINITY, NULL)->index, 0);
    assert_int_equal(hm_atlas_frame_at(atlas, &past_the_end, INFINITY, NULL)->index, 5);
    assert_null(hm_atlas_frame_at(atlas, &outside, 0, NULL));
    assert_null(hm_atlas_frame_at(NULL, NULL, 0, NULL));
    set_up(&film, 0);
    assert_int_equal(hm_atlas_frame_at(atlas, NULL, 5, NULL)->index, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_direction_and_repeat_plays_as_by_stepping),
                                       cmocka_unit_test(odd_times_and_tags_give_a_frame_or_null)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
