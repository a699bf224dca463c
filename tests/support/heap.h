// An allocator that counts, and that can run out.
#pragma once
#include <hitmask/base.h>

typedef struct test_heap {
    size_t allocations_left; ///< Later ones fail. SIZE_MAX for no limit.
    size_t allocations;      ///< How many were granted.
    size_t live_bytes, peak_bytes;
} test_heap;

/// Its blocks come filled with rubbish. Not for use from two threads at once.
hm_allocator test_allocator(test_heap *heap);
