// Memory through an hm_allocator. Inline, so that the libraries above the core can use it too.
#pragma once
#include <hitmask/base.h>

#include <stdlib.h>

enum { HM_CACHE_LINE = 64 };

/// Both functions or neither.
static inline bool hm_allocator_is_valid(const hm_allocator *allocator) {
    return !allocator->allocate == !allocator->release;
}

/// Uninitialized memory aligned to a power of two up to HM_CACHE_LINE, or NULL. size is not 0.
static inline void *hm_allocate(const hm_allocator *allocator, size_t size, size_t alignment) {
    if (allocator->allocate)
        return allocator->allocate(size, alignment, allocator->context);
    // aligned_alloc is missing on Windows, so the byte before the block says how far it was moved up.
    unsigned char *raw = size <= SIZE_MAX - alignment ? malloc(size + alignment) : NULL;
    if (!raw)
        return NULL;
    size_t offset = alignment - ((uintptr_t)raw & (alignment - 1));
    raw[offset - 1] = (unsigned char)offset;
    return raw + offset;
}

/// size is the one that was asked for. Does nothing for NULL.
static inline void hm_release(const hm_allocator *allocator, void *memory, size_t size) {
    if (!memory)
        return;
    if (allocator->release) {
        allocator->release(memory, size, allocator->context);
        return;
    }
    unsigned char *block = memory;
    free(block - block[-1]);
}
