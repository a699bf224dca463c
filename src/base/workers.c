#include "base/workers.h"

#include "base/atomic.h"
#include "base/bits.h"
#include "base/memory.h"
#include "base/threads.h"

/// A worker with fewer chunks than this costs more to wake than it saves.
enum { CHUNKS_FOR_A_WORKER = 2 };

/// A worker starts on the same part of the chunks each time, which its caches may still hold.
typedef struct share {
    _Alignas(HM_CACHE_LINE) hm_atomic_int next;
    int end;
} share;

typedef struct shared_work {
    share shares[HM_MAX_WORKERS];
    int share_count;
    hm_chunk_work *work;
    void *context;
} shared_work;

static void work_through(int index, void *job_context) {
    shared_work *shared = job_context;
    for (int i = 0; i < shared->share_count; i++) {
        share *part = &shared->shares[(unsigned)(index + i) % (unsigned)shared->share_count];
        for (int chunk = hm_atomic_add(&part->next, 1); chunk < part->end; chunk = hm_atomic_add(&part->next, 1))
            shared->work(chunk, shared->context);
    }
}

void hm_workers_share(const hm_workers *workers, int chunk_count, hm_chunk_work *work, void *context) {
    int count = hm_min_int(workers->count, chunk_count / CHUNKS_FOR_A_WORKER);
    if (count <= 1) {
        for (int chunk = 0; chunk < chunk_count; chunk++)
            work(chunk, context);
        return;
    }
    shared_work shared;
    shared.share_count = count, shared.work = work, shared.context = context;
    for (int i = 0; i < count; i++) {
        hm_atomic_store(&shared.shares[i].next, (int)((int64_t)chunk_count * i / count));
        shared.shares[i].end = (int)((int64_t)chunk_count * (i + 1) / count);
    }
    workers->job_system.run(work_through, count, &shared, workers->job_system.context);
}

#if HM_HAS_THREADS

/// How often to look for news before sleeping: about the time between two parts of one step.
enum { SPINS = 4000 };

struct hm_thread_pool {
    hm_lock lock;
    hm_signal offered, finished;
    hm_job *job;
    void *job_context;
    int next_index;
    hm_atomic_int untaken, running; ///< Changed under the lock. untaken is -1 when the threads are to stop.
    int thread_count;
    hm_thread threads[HM_MAX_WORKERS];
};

/// Takes the lock, at a moment when value is zero or is not.
static void lock_when(hm_thread_pool *pool, hm_atomic_int *value, bool is_zero, hm_signal *signal) {
    for (int spin = 0; spin < SPINS && (hm_atomic_peek(value) == 0) != is_zero; spin++)
        hm_pause();
    hm_lock_take(&pool->lock);
    while ((hm_atomic_peek(value) == 0) != is_zero)
        hm_signal_wait(signal, &pool->lock);
}

static hm_thread_result HM_THREAD_CALL serve(void *context) {
    hm_thread_pool *pool = context;
    for (;;) {
        lock_when(pool, &pool->untaken, false, &pool->offered);
        if (hm_atomic_peek(&pool->untaken) < 0)
            break;
        int index = pool->next_index++;
        hm_atomic_add(&pool->untaken, -1);
        hm_atomic_add(&pool->running, 1);
        hm_lock_give(&pool->lock);
        pool->job(index, pool->job_context);
        hm_lock_take(&pool->lock);
        hm_atomic_add(&pool->running, -1);
        hm_lock_give(&pool->lock);
        hm_signal_all(&pool->finished);
    }
    hm_lock_give(&pool->lock);
    return 0;
}

static void offer(hm_thread_pool *pool, int count) {
    hm_lock_take(&pool->lock);
    pool->next_index = 1;
    hm_atomic_store(&pool->untaken, count);
    hm_lock_give(&pool->lock);
    if (count)
        hm_signal_all(&pool->offered);
}

/// Any one job does all the chunks that are left, so a thread that is slow to wake is not waited for.
static void run_on_pool(hm_job *job, int count, void *job_context, void *context) {
    hm_thread_pool *pool = context;
    pool->job = job, pool->job_context = job_context;
    offer(pool, count - 1);
    job(0, job_context);
    offer(pool, 0);
    lock_when(pool, &pool->running, true, &pool->finished);
    hm_lock_give(&pool->lock);
}

static bool start_pool(hm_workers *workers, const hm_world_def *def) {
    hm_thread_pool *pool = hm_allocate(&def->allocator, sizeof *pool, HM_CACHE_LINE);
    if (!pool)
        return false;
    *pool = (hm_thread_pool){.lock = HM_NEW_LOCK, .offered = HM_NEW_SIGNAL, .finished = HM_NEW_SIGNAL};
    while (pool->thread_count + 1 < def->worker_count &&
           hm_thread_start(&pool->threads[pool->thread_count], serve, pool))
        pool->thread_count++;
    *workers = (hm_workers){pool->thread_count + 1, {run_on_pool, pool}, pool};
    return true;
}

void hm_workers_stop(hm_workers *workers, const hm_allocator *allocator) {
    hm_thread_pool *pool = workers->pool;
    if (!pool)
        return;
    offer(pool, -1);
    for (int i = 0; i < pool->thread_count; i++)
        hm_thread_join(pool->threads[i]);
    hm_signal_free(&pool->offered);
    hm_signal_free(&pool->finished);
    hm_lock_free(&pool->lock);
    hm_release(allocator, pool, sizeof *pool);
}

#else

static bool start_pool(hm_workers *workers, const hm_world_def *def) {
    (void)def;
    *workers = (hm_workers){.count = 1};
    return true;
}

void hm_workers_stop(hm_workers *workers, const hm_allocator *allocator) { (void)workers, (void)allocator; }

#endif

bool hm_workers_start(hm_workers *workers, const hm_world_def *def) {
    if (def->worker_count > 1 && !def->job_system.run)
        return start_pool(workers, def);
    *workers = (hm_workers){def->worker_count, def->job_system, NULL};
    return true;
}
