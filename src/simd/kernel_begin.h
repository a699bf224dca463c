// Starts a kernel file: turns on the instructions of the unit HM_UNIT, and defines its vector types.
// No include guard: the single-file build holds every unit's copy of every kernel.
//
// Each unit's header gives the same operations, and each gives the same bits as the scalar one:
//   hm_floats  HM_FLOAT_LANES floats        hm_flags  the result of comparing them, a truth for each lane
//   hm_ints    as many 32-bit integers      hm_words  HM_WORD_LANES 64-bit words
#include "simd/dispatch.h"

#ifndef HM_UNIT
#define HM_UNIT HM_UNIT_SCALAR
#endif

#if HM_UNIT == HM_UNIT_SSE2
#define HM_KERNEL(name) name##_sse2
#include "simd/sse2.h"
#elif HM_UNIT == HM_UNIT_AVX2
#define HM_KERNEL(name) name##_avx2
#include "simd/avx2.h"
#elif HM_UNIT == HM_UNIT_AVX512
#define HM_KERNEL(name) name##_avx512
#include "simd/avx512.h"
#elif HM_UNIT == HM_UNIT_NEON
#define HM_KERNEL(name) name##_neon
#include "simd/neon.h"
#elif HM_UNIT == HM_UNIT_WASM
#define HM_KERNEL(name) name##_wasm
#include "simd/wasm.h"
#else
#define HM_KERNEL(name) name##_scalar
#include "simd/scalar.h"
#endif

/// Loops over count floats a vector at a time, with the first lane's index in i. count is a multiple of 16.
#define HM_EACH_VECTOR(i, count) HM_UNROLL for (int i = 0; i < (count); i += HM_FLOAT_LANES)
