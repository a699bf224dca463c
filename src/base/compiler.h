// What differs between compilers.
#pragma once

// With a sanitizer's check on every operation, inlined and unrolled kernels take minutes to compile.
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(undefined_behavior_sanitizer) || __has_feature(memory_sanitizer)
#define HM_IS_SANITIZED
#endif
#endif

#if defined(HM_IS_SANITIZED)
#define HM_INLINE static inline
#elif defined(__GNUC__) || defined(__clang__)
#define HM_INLINE static inline __attribute__((always_inline))
#else
#define HM_INLINE static __forceinline
#endif

#if defined(__GNUC__) || defined(__clang__)
#define HM_NOINLINE __attribute__((noinline))
#define HM_HOT __attribute__((aligned(64))) // A short, hot function then spans the fewest cache lines.
#define HM_PREFETCH(address) __builtin_prefetch(address)
#define HM_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define HM_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define HM_NOINLINE __declspec(noinline)
#define HM_HOT
#define HM_PREFETCH(address) ((void)(address))
#define HM_LIKELY(condition) (condition)
#define HM_UNLIKELY(condition) (condition)
#endif

#if defined(HM_IS_SANITIZED)
#define HM_UNROLL
#elif defined(__clang__)
// Given a count, clang leaves a loop of fewer turns as it is. Without one, it warns of those that it cannot unroll.
#pragma clang diagnostic ignored "-Wpass-failed"
#define HM_UNROLL _Pragma("clang loop unroll(full)")
#elif defined(__GNUC__)
#define HM_UNROLL _Pragma("GCC unroll 8")
#else
#define HM_UNROLL
#endif

// For a loop with many loads. Unrolled in WebAssembly, V8 makes them all first and spills them.
#if defined(__wasm__)
#define HM_UNROLL_NATIVELY _Pragma("clang loop unroll(disable)")
#else
#define HM_UNROLL_NATIVELY HM_UNROLL
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define HM_PRINTF(format_index) __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#elif defined(__GNUC__) || defined(__clang__)
#define HM_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define HM_PRINTF(format_index)
#endif

// Lets the library's own code reach shared data directly, not through the global offset table.
#if (defined(__GNUC__) || defined(__clang__)) && !defined(_WIN32)
#define HM_HIDDEN __attribute__((visibility("hidden")))
#else
#define HM_HIDDEN
#endif
