#include "simd/dispatch.h"

#include <hitmask/base.h>

#include <stdlib.h>
#include <string.h>

#define UNIT_NAME(unit, unused) #unit,
static const char *const UNIT_NAMES[] = {HM_BUILT_UNITS(UNIT_NAME, 0)};
enum { UNIT_COUNT = sizeof UNIT_NAMES / sizeof *UNIT_NAMES };

hm_atomic_int hm_simd_level;
static hm_atomic_int is_chosen;

#if HM_UNIT_IS_BUILT(HM_UNIT_AVX2)
typedef struct cpu_leaf {
    uint32_t eax, ebx, ecx, edx;
} cpu_leaf;

#if defined(_MSC_VER) && !defined(__clang__)
static cpu_leaf ask_cpu(uint32_t leaf) {
    int out[4];
    __cpuidex(out, (int)leaf, 0);
    return (cpu_leaf){(uint32_t)out[0], (uint32_t)out[1], (uint32_t)out[2], (uint32_t)out[3]};
}

static uint32_t saved_registers(void) { return (uint32_t)_xgetbv(0); }
#else
static cpu_leaf ask_cpu(uint32_t leaf) {
    cpu_leaf out;
    __asm__ volatile("cpuid" : "=a"(out.eax), "=b"(out.ebx), "=c"(out.ecx), "=d"(out.edx) : "a"(leaf), "c"(0));
    return out;
}

static uint32_t saved_registers(void) {
    uint32_t low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#endif

static bool has_all(uint32_t bits, uint32_t wanted) { return (bits & wanted) == wanted; }

static int best_level(void) {
    const uint32_t popcnt_osxsave_avx = 1u << 23 | 1u << 27 | 1u << 28, bmi1_avx2_bmi2 = 1u << 3 | 1u << 5 | 1u << 8;
    const uint32_t f_dq_cd_bw_vl = 1u << 16 | 1u << 17 | 1u << 28 | 1u << 30 | 1u << 31;
    const uint32_t vbmi_vbmi2_vpopcntdq = 1u << 1 | 1u << 6 | 1u << 14, lzcnt = 1u << 5;
    const uint32_t ymm_state = 0x06, zmm_state = 0xe6;
    if (ask_cpu(0).eax < 7 || !has_all(ask_cpu(1).ecx, popcnt_osxsave_avx))
        return HM_UNIT_SSE2;
    cpu_leaf features = ask_cpu(7);
    uint32_t saved = saved_registers();
    if (!has_all(saved, ymm_state) || !has_all(features.ebx, bmi1_avx2_bmi2) ||
        !has_all(ask_cpu(0x80000001u).ecx, lzcnt))
        return HM_UNIT_SSE2;
    // The first AVX-512 CPUs lack VBMI2, and slow their clocks for wide vectors: they do better on AVX2.
    bool is_wide = has_all(saved, zmm_state) && has_all(features.ebx, f_dq_cd_bw_vl) &&
                   has_all(features.ecx, vbmi_vbmi2_vpopcntdq);
    return is_wide ? HM_UNIT_AVX512 : HM_UNIT_AVX2;
}
#else
static int best_level(void) { return UNIT_COUNT - 1; }
#endif

void hm_simd_choose(void) {
    if (hm_atomic_peek(&is_chosen))
        return;
    // Threads that race here all store the same value.
    int level = best_level();
    const char *cap = getenv("HITMASK_SIMD"); // NOLINT(concurrency-mt-unsafe): only setenv conflicts
    for (int lower = 0; cap && lower < level; lower++)
        if (strcmp(cap, UNIT_NAMES[lower]) == 0)
            level = lower;
    hm_simd_force(level);
}

bool hm_simd_force(int level) {
    if (level < 0 || level > best_level())
        return false;
    hm_atomic_store(&hm_simd_level, level);
    hm_atomic_store(&is_chosen, 1);
    return true;
}

const char *hm_simd_name(void) {
    hm_simd_choose();
    return UNIT_NAMES[hm_atomic_add(&hm_simd_level, 0)];
}
