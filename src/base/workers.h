// Sharing numbered chunks of work among threads: the library's own, or a game's job system.
#pragma once
#include <hitmask/world.h>

typedef struct hm_thread_pool hm_thread_pool;

typedef struct hm_workers {
    int count;
    hm_job_system job_system;
    hm_thread_pool *pool; ///< NULL unless job_system is the library's own.
} hm_workers;

/// False if there is no memory. A thread that cannot be started only lowers the count.
bool hm_workers_start(hm_workers *workers, const hm_world_def *def);
void hm_workers_stop(hm_workers *workers, const hm_allocator *allocator);

typedef void hm_chunk_work(int chunk, void *context);

/// Does each chunk once, in any order and on any thread, and returns when all are done.
void hm_workers_share(const hm_workers *workers, int chunk_count, hm_chunk_work *work, void *context);

/// How many chunks of a size hold count things.
static inline int hm_chunk_count(int count, int size) { return (count + size - 1) / size; }
