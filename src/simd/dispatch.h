// Choosing a vector unit, and calling the kernel that was compiled for it.
//
// A kernel file (*_kernel.c) is compiled once for each unit. It includes its other headers, then
// "simd/kernel_begin.h", names its entry points with HM_KERNEL, and ends with "simd/kernel_end.h".
#pragma once
#include "base/atomic.h"
#include "base/compiler.h"

#include <stdbool.h>

#define HM_UNIT_SCALAR 0
#define HM_UNIT_SSE2 1
#define HM_UNIT_AVX2 2
#define HM_UNIT_AVX512 3
#define HM_UNIT_NEON 4
#define HM_UNIT_WASM 5

// HM_BUILT_UNITS applies a macro to the suffix of each unit in this build, from the slowest.
#if defined(HM_NO_SIMD)
#define HM_FIRST_VECTOR_UNIT 1
#define HM_LAST_VECTOR_UNIT 0
#define HM_BUILT_UNITS(apply, ...) apply(scalar, __VA_ARGS__)
#elif defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define HM_FIRST_VECTOR_UNIT HM_UNIT_SSE2
#define HM_LAST_VECTOR_UNIT HM_UNIT_AVX512
#define HM_BUILT_UNITS(apply, ...)                                                                                     \
    apply(scalar, __VA_ARGS__) apply(sse2, __VA_ARGS__) apply(avx2, __VA_ARGS__) apply(avx512, __VA_ARGS__)
#elif (defined(__aarch64__) && !defined(__AARCH64EB__)) || defined(_M_ARM64)
#define HM_FIRST_VECTOR_UNIT HM_UNIT_NEON
#define HM_LAST_VECTOR_UNIT HM_UNIT_NEON
#define HM_BUILT_UNITS(apply, ...) apply(scalar, __VA_ARGS__) apply(neon, __VA_ARGS__)
#elif defined(__wasm_simd128__)
#define HM_FIRST_VECTOR_UNIT HM_UNIT_WASM
#define HM_LAST_VECTOR_UNIT HM_UNIT_WASM
#if defined(HM_ONLY_WASM_SIMD) // For a smaller download: nothing calls the scalar kernels, so the linker drops them.
#define HM_BUILT_UNITS(apply, ...) apply(wasm, __VA_ARGS__)
#else
#define HM_BUILT_UNITS(apply, ...) apply(scalar, __VA_ARGS__) apply(wasm, __VA_ARGS__)
#endif
#else
#define HM_FIRST_VECTOR_UNIT 1
#define HM_LAST_VECTOR_UNIT 0
#define HM_BUILT_UNITS(apply, ...) apply(scalar, __VA_ARGS__)
#endif

#define HM_UNIT_IS_BUILT(unit)                                                                                         \
    ((unit) == HM_UNIT_SCALAR || ((unit) >= HM_FIRST_VECTOR_UNIT && (unit) <= HM_LAST_VECTOR_UNIT))

/// The unit in use, as its place in HM_BUILT_UNITS. It is 0, scalar, until hm_simd_choose, so calls need no check.
extern HM_HIDDEN hm_atomic_int hm_simd_level;

/// Chooses the unit, the first time. Whatever creates a mask, a world or a buffer calls it.
void hm_simd_choose(void);

/// For tests: switches to a level. False if this build or this CPU lacks it.
bool hm_simd_force(int level);

#define HM_KERNEL_PROTOTYPE(unit, name) name##_function name##_##unit;
#define HM_KERNEL_ADDRESS(unit, name) name##_##unit,

/// Declares every unit's copy of a kernel. parameters is a list in parentheses.
#define HM_DECLARE_KERNEL(result, name, parameters)                                                                    \
    typedef result name##_function parameters;                                                                         \
    HM_BUILT_UNITS(HM_KERNEL_PROTOTYPE, name)                                                                          \
    static inline name##_function *name##_in_use(void) {                                                               \
        static name##_function *const copies[] = {HM_BUILT_UNITS(HM_KERNEL_ADDRESS, name)};                            \
        return copies[hm_atomic_peek(&hm_simd_level)];                                                                 \
    }

/// The copy of a kernel for the unit in use: HM_DISPATCH(name)(arguments).
#define HM_DISPATCH(name) name##_in_use()
