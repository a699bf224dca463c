#include "support/heap.h"

#include "../../src/base/memory.h"

#include <string.h>

static const hm_allocator SYSTEM = {0};

static void *allocate(size_t size, size_t alignment, void *context) {
    test_heap *heap = context;
    void *memory = heap->allocations_left ? hm_allocate(&SYSTEM, size, alignment) : NULL;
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
    hm_release(&SYSTEM, memory, size);
}

hm_allocator test_allocator(test_heap *heap) { return (hm_allocator){allocate, release, heap}; }
