// One lane: the definition of each operation. Loads and stores need no alignment. See kernel_begin.h.
#include "base/bits.h"

#include <math.h>
#include <string.h>

#define HM_FLOAT_LANES 1
#define HM_WORD_LANES 1
#define HM_BYTE_LANES 1

typedef float hm_floats;
typedef bool hm_flags;
typedef uint32_t hm_ints;
typedef uint64_t hm_words;

HM_INLINE hm_floats hm_f_all(float value) { return value; }
HM_INLINE hm_floats hm_f_load(const float *from) { return *from; }
HM_INLINE hm_floats hm_f_load_bytes(const int8_t *from) { return (float)*from; }
HM_INLINE void hm_f_store(float *to, hm_floats v) { *to = v; }
HM_INLINE hm_floats hm_f_add(hm_floats a, hm_floats b) { return a + b; }
HM_INLINE hm_floats hm_f_sub(hm_floats a, hm_floats b) { return a - b; }
HM_INLINE hm_floats hm_f_mul(hm_floats a, hm_floats b) { return a * b; }
HM_INLINE hm_floats hm_f_div(hm_floats a, hm_floats b) { return a / b; }
HM_INLINE hm_floats hm_f_sqrt(hm_floats v) { return sqrtf(v); }

/// These two give b if either is a NaN.
HM_INLINE hm_floats hm_f_min(hm_floats a, hm_floats b) { return a < b ? a : b; }
HM_INLINE hm_floats hm_f_max(hm_floats a, hm_floats b) { return a > b ? a : b; }
HM_INLINE hm_floats hm_f_abs(hm_floats v) { return fabsf(v); }
HM_INLINE hm_floats hm_f_select(hm_flags which, hm_floats yes, hm_floats no) { return which ? yes : no; }
HM_INLINE hm_flags hm_f_less(hm_floats a, hm_floats b) { return a < b; }
HM_INLINE hm_flags hm_f_at_most(hm_floats a, hm_floats b) { return a <= b; }
HM_INLINE hm_flags hm_both(hm_flags a, hm_flags b) { return a & b; }

/// A bit for each lane, from bit 0.
HM_INLINE unsigned hm_flag_bits(hm_flags flags) { return flags; }

/// The reverse. Higher bits are ignored.
HM_INLINE hm_flags hm_flags_of(unsigned bits) { return bits & 1; }

/// The least of the lanes, in every lane. None is a NaN.
HM_INLINE hm_floats hm_f_least(hm_floats v) { return v; }

HM_INLINE hm_ints hm_i_all(uint32_t value) { return value; }

HM_INLINE hm_ints hm_i_load(const void *from) {
    hm_ints v;
    memcpy(&v, from, sizeof v);
    return v;
}

HM_INLINE void hm_i_store(void *to, hm_ints v) { memcpy(to, &v, sizeof v); }
HM_INLINE hm_ints hm_i_add(hm_ints a, hm_ints b) { return a + b; }
HM_INLINE hm_ints hm_i_sub(hm_ints a, hm_ints b) { return a - b; }
HM_INLINE hm_ints hm_i_and(hm_ints a, hm_ints b) { return a & b; }
HM_INLINE hm_ints hm_i_or(hm_ints a, hm_ints b) { return a | b; }

/// In these two, count is from 0 to 31. Zeros come in.
HM_INLINE hm_ints hm_i_right(hm_ints v, int count) { return v >> count; }
HM_INLINE hm_ints hm_i_left(hm_ints v, int count) { return v << count; }

/// Compares as signed.
HM_INLINE hm_flags hm_i_less(hm_ints a, hm_ints b) { return (int32_t)a < (int32_t)b; }
HM_INLINE hm_flags hm_i_equal(hm_ints a, hm_ints b) { return a == b; }
HM_INLINE hm_ints hm_i_select(hm_flags which, hm_ints yes, hm_ints no) { return which ? yes : no; }
HM_INLINE hm_floats hm_i_to_floats(hm_ints v) { return (float)(int32_t)v; }

/// Toward zero. Every lane must fit an int32_t.
HM_INLINE hm_ints hm_f_truncate(hm_floats v) { return (uint32_t)(int32_t)v; }

HM_INLINE hm_ints hm_f_bit_pattern(hm_floats v) { return hm_i_load(&v); }

/// 32 ones without the lowest low and the highest high of them. Both are rounded down, and any size from 0 up.
HM_INLINE hm_ints hm_i_trimmed_ones(hm_floats low, hm_floats high) {
    return low < 32 && high < 32 ? UINT32_MAX << (int)low & UINT32_MAX >> (int)high : 0;
}

/// Lane i is the byte at bit shift of rows[(first + i) % 8]. first is a multiple of the lane count, shift of 8.
HM_INLINE hm_ints hm_i_row_bytes(const uint64_t rows[8], int first, int shift) {
    return (uint32_t)(rows[first % 8] >> shift & 0xff);
}

HM_INLINE hm_words hm_w_all(uint64_t value) { return value; }
HM_INLINE hm_words hm_w_load(const void *from) {
    hm_words v;
    memcpy(&v, from, sizeof v);
    return v;
}

HM_INLINE void hm_w_store(uint64_t *to, hm_words v) { *to = v; }
HM_INLINE hm_words hm_w_and(hm_words a, hm_words b) { return a & b; }
HM_INLINE hm_words hm_w_or(hm_words a, hm_words b) { return a | b; }
HM_INLINE hm_words hm_w_xor(hm_words a, hm_words b) { return a ^ b; }
HM_INLINE hm_words hm_w_add(hm_words a, hm_words b) { return a + b; }

/// In these two, count is from 0 to 64.
HM_INLINE hm_words hm_w_left(hm_words v, int count) { return count < 64 ? v << count : 0; }
HM_INLINE hm_words hm_w_right(hm_words v, int count) { return count < 64 ? v >> count : 0; }

/// Bits count to count + 63 of the 128 that low and high make. count is from 0 to 63.
HM_INLINE hm_words hm_w_window(hm_words low, hm_words high, int count) {
    return low >> count | high << 1 << (63 - count);
}

HM_INLINE bool hm_w_any(hm_words v) { return v != 0; }

/// Whether a and b share a bit, or c and d do.
HM_INLINE bool hm_w_either_meet(hm_words a, hm_words b, hm_words c, hm_words d) {
    return hm_w_any(hm_w_or(hm_w_and(a, b), hm_w_and(c, d)));
}

/// How many bits each word has set.
HM_INLINE hm_words hm_w_count(hm_words v) { return (uint64_t)hm_count_bits(v); }
HM_INLINE uint64_t hm_w_sum(hm_words v) { return v; }

/// A bit for each of HM_BYTE_LANES bytes: whether it is at least the threshold.
HM_INLINE uint64_t hm_bytes_at_least(const uint8_t *bytes, uint8_t threshold) { return *bytes >= threshold; }

/// These four take words as unsigned bytes.
HM_INLINE hm_words hm_b_all(int value) { return 0x0101010101010101u * (uint8_t)value; }

/// a - b, or 0 where b is more.
HM_INLINE hm_words hm_b_excess(hm_words a, hm_words b) {
    const uint64_t tops = hm_b_all(0x80), difference = ((a | tops) - (b & ~tops)) ^ ((a ^ ~b) & tops);
    uint64_t borrows = ((~a & b) | (~(a ^ b) & difference)) & tops;
    return difference & ~((borrows >> 7) * 0xff);
}

HM_INLINE hm_words hm_b_min(hm_words a, hm_words b) { return a - hm_b_excess(a, b); }
HM_INLINE hm_words hm_b_max(hm_words a, hm_words b) { return b + hm_b_excess(a, b); }
