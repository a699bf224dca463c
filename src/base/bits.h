// Counting and finding bits, and small integer helpers.
#pragma once
#include "base/compiler.h"

#include <stdint.h>

#if defined(__GNUC__) || defined(__clang__)
/// The index of the lowest set bit. word is not 0.
HM_INLINE int hm_lowest_bit(uint64_t word) { return __builtin_ctzll(word); }

/// The index of the highest set bit. word is not 0.
HM_INLINE int hm_highest_bit(uint64_t word) { return 63 - __builtin_clzll(word); }
#else
#include <intrin.h>
HM_INLINE int hm_lowest_bit(uint64_t word) {
    unsigned long index;
    if (_BitScanForward(&index, (unsigned long)word))
        return (int)index;
    _BitScanForward(&index, (unsigned long)(word >> 32));
    return (int)index + 32;
}

HM_INLINE int hm_highest_bit(uint64_t word) {
    unsigned long index;
    if (_BitScanReverse(&index, (unsigned long)(word >> 32)))
        return (int)index + 32;
    _BitScanReverse(&index, (unsigned long)word);
    return (int)index;
}
#endif

/// Compilers turn this into one instruction where the target has it; their builtin is a call where it has not.
HM_INLINE int hm_count_bits(uint64_t word) {
    word -= (word >> 1) & 0x5555555555555555u;
    word = (word & 0x3333333333333333u) + ((word >> 2) & 0x3333333333333333u);
    return (int)((((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fu) * 0x0101010101010101u) >> 56);
}

/// A word with bits first to end - 1 set, for 0 <= first < end <= 64.
HM_INLINE uint64_t hm_bit_span(int first, int end) { return (~(uint64_t)0 >> (64 - (end - first))) << first; }

HM_INLINE int hm_min_int(int a, int b) { return a < b ? a : b; }
HM_INLINE int hm_max_int(int a, int b) { return a > b ? a : b; }
HM_INLINE int hm_clamp_int(int value, int low, int high) { return hm_min_int(hm_max_int(value, low), high); }

/// Loops over the set bits of lanes, lowest first, with each one's index in lane.
#define HM_EACH_LANE(lane, lanes)                                                                                      \
    for (unsigned lane##_left = (lanes), lane = 0; lane##_left && (lane = (unsigned)hm_lowest_bit(lane##_left), 1);    \
         lane##_left &= lane##_left - 1)

/// Where the i-th of some samples lies among count items. Steps of the golden ratio miss no pattern in them.
HM_INLINE int hm_sample_index(int i, int count) {
    return (int)((uint64_t)((unsigned)i * 0x9e3779b9U) * (unsigned)count >> 32);
}
