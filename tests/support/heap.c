#define _POSIX_C_SOURCE 200809L
#include "support/heap.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <malloc.h>
static void *take(size_t size, size_t alignment) { return _aligned_malloc(size, alignment); }
static void give(void *memory) { _aligned_free(memory); }
#else
static void *take(size_t size, size_t alignment) {
    void *memory;
    return posix_memalign(&memory, alignment > sizeof memory ? alignment : sizeof memory, size) ? NULL : memory;
}
static void give(void *memory) { free(memory); }
#endif

static void *allocate(size_t size, size_t alignment, void *context) {
    test_heap *heap = context;
    bool fits = !heap->max_bytes || size <= heap->max_bytes - heap->live_bytes;
    void *memory = heap->allocations_left && fits ? take(size, alignment) : NULL;
    if (!memory)
        return NULL;
    heap->allocations_left--;
    heap->allocations++;
    heap->live_bytes += size;
    if (heap->live_bytes > heap->peak_bytes)
        heap->peak_bytes = heap->live_bytes;
    return memset(memory, 0xa5, size);
}

static void release(void *memory, size_t size, void *context) {
    ((test_heap *)context)->live_bytes -= size;
    give(memory);
}

hm_allocator test_allocator(test_heap *heap) { return (hm_allocator){allocate, release, heap}; }
