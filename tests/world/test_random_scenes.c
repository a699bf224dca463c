// Random scenes against brute force, through rollback, and through failed allocations.
// Give a number as the argument to play that many more seeds.
#include "scene.h"

#include "support/test.h"

#include <stdlib.h>

static int extra_seeds;

static void play_and_count(scene_def def, int step_count) {
    scene *s = scene_create(def);
    scene_play(s, step_count);
    for (int phase = 0; phase < 3; phase++)
        assert_true(s->phase_counts[phase] > 20);
    assert_true(s->hit_count > 20);
    scene_destroy(s);
}

static void results_equal_the_pair_queries(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 1 + (uint64_t)extra_seeds; seed++) {
        play_and_count((scene_def){.seed = seed, .actor_count = 60, .side = 300, .upheaval = 0.2}, 40);
        // Calm and long enough for bodies to fall asleep, and for gaps to be counted down.
        play_and_count((scene_def){.seed = seed, .actor_count = 70, .side = 450, .upheaval = 0.006}, 150);
        play_and_count(
            (scene_def){.seed = seed, .actor_count = 50, .side = 300, .origin = {-16e6, 9e6}, .upheaval = 0.05}, 40);
    }
}

static void so_do_camera_cuts_beams_and_groups(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 1 + (uint64_t)extra_seeds; seed++) {
        play_and_count((scene_def){.seed = seed, .actor_count = 70, .side = 300, .upheaval = 0.1, .cuts = 0.4}, 20);
        play_and_count(
            (scene_def){.seed = seed, .actor_count = 60, .side = 900, .upheaval = 0.02, .cuts = 0.1, .beams = 0.2}, 50);
        play_and_count((scene_def){.seed = seed, .actor_count = 300, .side = 600, .upheaval = 0.02, .grouped = 0.97},
                       8);
    }
}

static void a_large_scene_does_too(void **state) {
    (void)state;
    play_and_count((scene_def){.seed = 7, .actor_count = 500, .side = 1000, .upheaval = 0.1}, 5);
}

static void rollback_replays_the_same_bits(void **state) {
    (void)state;
    scene *s = scene_create((scene_def){.seed = 3, .actor_count = 80, .side = 350, .upheaval = 0.05, .cuts = 0.1});
    scene_record *saved = test_malloc(sizeof *saved);
    hm_snapshot *snapshot = hm_snapshot_create(s->world, NULL);
    for (int round = 0; round < 6 + extra_seeds; round++) {
        hm_mask *texels[SCENE_MASKS];
        for (int i = 0; i < SCENE_MASKS; i++)
            texels[i] = hm_mask_create_copy(s->masks[i], NULL, NULL);
        *saved = s->record;
        uint64_t saved_events = hash_events(hm_world_events(s->world));
        assert_int_equal(hm_snapshot_update(snapshot, s->world), HM_OK);
        scene_play(s, 8);
        uint64_t first_time = s->record.hash;
        if (round % 2) {
            hm_world_destroy(s->world);
            s->world = hm_world_create(NULL, NULL);
        }
        for (int i = 0; i < SCENE_MASKS; i++) {
            assert_int_equal(hm_mask_combine(s->masks[i], texels[i], 0, 0, HM_COMBINE_REPLACE, NULL), HM_OK);
            hm_mask_destroy(texels[i]);
        }
        s->record = *saved;
        assert_int_equal(hm_world_restore(s->world, snapshot), HM_OK);
        assert_true(hash_events(hm_world_events(s->world)) == saved_events);
        scene_play(s, 8);
        assert_true(s->record.hash == first_time);
    }
    scene_destroy(s);
    hm_snapshot_destroy(snapshot);
    test_free(saved);
}

static void a_failed_allocation_changes_nothing(void **state) {
    (void)state;
    scene_def def = {.seed = 5, .actor_count = 90, .side = 200, .upheaval = 0.05, .is_unjudged = true};
    uint64_t expected = scene_hash_of(def, 8);
    test_heap heap = {.allocations_left = 1};
    def.failing_heap = &heap, def.world.allocator = test_allocator(&heap);
    scene *s = scene_create(def);
    scene_play(s, 8);
    assert_true(s->record.hash == expected);
    assert_true(s->failure_count > 50);
    scene_destroy(s);
    assert_int_equal(heap.live_bytes, 0);
}

/// A step can fail on its way into a cut, out of one, or between two.
static void nor_does_one_in_a_camera_cut(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        scene_def def = {.seed = seed,
                         .actor_count = 50,
                         .side = 200,
                         .upheaval = 0.05,
                         .cuts = 0.6,
                         .beams = 0.1,
                         .is_unjudged = true};
        uint64_t expected = scene_hash_of(def, 5);
        test_heap heap = {.allocations_left = 1};
        def.failing_heap = &heap, def.world.allocator = test_allocator(&heap);
        assert_true(scene_hash_of(def, 5) == expected);
    }
}

static void a_failed_copy_changes_nothing(void **state) {
    (void)state;
    test_heap heap = {.allocations_left = SIZE_MAX};
    scene_def def = {.seed = 6, .actor_count = 3, .side = 60, .world.allocator = test_allocator(&heap)};
    scene *small = scene_create(def);
    def.actor_count = 120, def.side = 200, def.is_unjudged = true;
    scene *large = scene_create(def);
    scene_play(large, 3);
    hm_snapshot *snapshot = NULL;
    for (size_t budget = 0, live_bytes = heap.live_bytes; !snapshot; budget++) {
        hm_error error;
        heap.allocations_left = budget;
        snapshot = hm_snapshot_create(large->world, &error);
        assert_true(snapshot || (error.status == HM_OUT_OF_MEMORY && heap.live_bytes == live_bytes));
    }
    int failure_count = 0;
    for (heap.allocations_left = 0; hm_world_restore(small->world, snapshot) != HM_OK; heap.allocations_left = 1) {
        heap.allocations_left = SIZE_MAX;
        scene_play(small, 1);
        failure_count++;
    }
    assert_true(failure_count > 5);
    assert_true(hash_events(hm_world_events(small->world)) == hash_events(hm_world_events(large->world)));
    heap.allocations_left = 0;
    assert_int_equal(hm_snapshot_update(snapshot, large->world), HM_OK);
    assert_int_equal(hm_world_restore(large->world, snapshot), HM_OK);
    scene_destroy(small);
    scene_destroy(large);
    hm_snapshot_destroy(snapshot);
    assert_int_equal(heap.live_bytes, 0);
}

int main(int argc, char **argv) {
    extra_seeds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    const struct CMUnitTest tests[] = {cmocka_unit_test(results_equal_the_pair_queries),
                                       cmocka_unit_test(so_do_camera_cuts_beams_and_groups),
                                       cmocka_unit_test(a_large_scene_does_too),
                                       cmocka_unit_test(rollback_replays_the_same_bits),
                                       cmocka_unit_test(a_failed_allocation_changes_nothing),
                                       cmocka_unit_test(nor_does_one_in_a_camera_cut),
                                       cmocka_unit_test(a_failed_copy_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
