// An allocator that counts, and that can run out.
#pragma once
#include <hitmask/base.h>

typedef struct test_heap {
    size_t allocations_left; ///< Later ones fail. SIZE_MAX for no limit.
    size_t allocations;      ///< How many were granted.
    size_t live_bytes, peak_bytes;
    size_t max_bytes; ///< An allocation that would take live_bytes past this fails. 0 for no limit.
} test_heap;

/// Its blocks come filled with rubbish, and have no slack in which an overrun could hide from a sanitizer.
/// Not for use from two threads at once.
hm_allocator test_allocator(test_heap *heap);
