// Workers, job systems and vector units all give the same bits, and queries share a world.
#include "scene.h"

#include "base/threads.h"
#include "simd/dispatch.h"
#include "support/test.h"

static const scene_def CROWD = {
    .seed = 11, .actor_count = SCENE_MAX_ACTORS, .side = 1300, .upheaval = 0.03, .is_unjudged = true};

enum { STEP_COUNT = 5 };

static uint64_t one_worker;

static int play_alone(void **state) {
    (void)state;
    one_worker = scene_hash_of(CROWD, STEP_COUNT);
    return 0;
}

static void built_in_workers_give_the_same_bits(void **state) {
    (void)state;
    scene_def def = CROWD;
    for (def.world.worker_count = 2; def.world.worker_count <= 8; def.world.worker_count *= 4)
        assert_true(scene_hash_of(def, STEP_COUNT) == one_worker);
}

static void run_backward(hm_job *job, int count, void *job_context, void *context) {
    assert_in_range(count, 2, 3);
    ++*(int *)context;
    while (count--)
        job(count, job_context);
}

static void a_job_system_gives_the_same_bits(void **state) {
    (void)state;
    int run_count = 0;
    scene_def def = CROWD;
    def.world.worker_count = 3, def.world.job_system = (hm_job_system){run_backward, &run_count};
    assert_true(scene_hash_of(def, STEP_COUNT) == one_worker);
    assert_true(run_count >= 4 * STEP_COUNT);
}

static void every_vector_unit_gives_the_same_bits(void **state) {
    (void)state;
    int best = hm_atomic_peek(&hm_simd_level);
    for (int level = 0; level < best && hm_simd_force(level); level++)
        assert_true(scene_hash_of(CROWD, STEP_COUNT) == one_worker);
    assert_true(hm_simd_force(best));
}

static void a_world_with_workers_survives_each_failed_allocation(void **state) {
    (void)state;
    hm_world *world = NULL;
    for (size_t budget = 0; !world; budget++) {
        test_heap heap = {.allocations_left = budget};
        hm_error error;
        world = hm_world_create(&(hm_world_def){.worker_count = 3, .allocator = test_allocator(&heap)}, &error);
        assert_true(world || error.status == HM_OUT_OF_MEMORY);
        hm_world_destroy(world);
        assert_int_equal(heap.live_bytes, 0);
    }
}

#if HM_HAS_THREADS
static hm_thread_result HM_THREAD_CALL query_much(void *context) {
    scene *own = context;
    for (uint64_t seed = 0; seed < 12; seed++)
        own->record.hash += scene_query(own, seed);
    return 0;
}

static void threads_share_a_world_for_queries(void **state) {
    (void)state;
    enum { THREAD_COUNT = 3 };
    scene *s = scene_create(CROWD), *views = test_malloc(THREAD_COUNT * sizeof *views);
    scene_play(s, 1);
    hm_thread threads[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++)
        views[i] = *s;
    for (int i = 0; i < THREAD_COUNT; i++)
        assert_true(hm_thread_start(threads + i, query_much, views + i));
    query_much(s);
    for (int i = 0; i < THREAD_COUNT; i++) {
        hm_thread_join(threads[i]);
        assert_true(views[i].record.hash == s->record.hash);
    }
    test_free(views);
    scene_destroy(s);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_workers_give_the_same_bits),
        cmocka_unit_test(a_job_system_gives_the_same_bits),
        cmocka_unit_test(every_vector_unit_gives_the_same_bits),
        cmocka_unit_test(a_world_with_workers_survives_each_failed_allocation),
#if HM_HAS_THREADS
        cmocka_unit_test(threads_share_a_world_for_queries),
#endif
    };
    return cmocka_run_group_tests(tests, play_alone, NULL);
}
