// Put before the core, this sends clang for MinGW down the branches written for MSVC, and refuses what MSVC lacks.
// The system's headers come first, since they need what is taken away here.
#include <float.h>
#include <immintrin.h>
#include <intrin.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#undef near
#undef far
#define __INTRIN_H // MinGW's has stood in for clang's own.

#undef __GNUC__
#undef __clang__
#undef __MINGW32__
#undef __x86_64__
#define _MSC_VER 1930
#undef __forceinline
#define __forceinline inline

// gcc and clang take a const variable for a constant expression, and MSVC does not.
#define const

#pragma clang poison __attribute__ __asm__ __typeof__ __int128 __extension__ _Atomic _Complex max_align_t aligned_alloc
#pragma clang poison __builtin_expect __builtin_prefetch __builtin_unreachable __builtin_assume_aligned
#pragma clang poison __builtin_ctz __builtin_ctzll __builtin_clz __builtin_clzll __builtin_popcount __builtin_popcountll
