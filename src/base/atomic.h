// An atomic int, for compilers with and without C11 atomics.
#pragma once

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
typedef volatile long hm_atomic_int;
static inline int hm_atomic_peek(const hm_atomic_int *value) { return (int)*value; }
static inline void hm_atomic_store(hm_atomic_int *value, int next) { _InterlockedExchange(value, next); }
static inline int hm_atomic_add(hm_atomic_int *value, int amount) { return _InterlockedExchangeAdd(value, amount); }
#else
#include <stdatomic.h>
typedef atomic_int hm_atomic_int;

/// Reads without ordering any other memory.
static inline int hm_atomic_peek(hm_atomic_int *value) { return atomic_load_explicit(value, memory_order_relaxed); }
static inline void hm_atomic_store(hm_atomic_int *value, int next) { atomic_store(value, next); }

/// Returns the value before.
static inline int hm_atomic_add(hm_atomic_int *value, int amount) { return atomic_fetch_add(value, amount); }
#endif
