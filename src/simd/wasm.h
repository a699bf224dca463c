// The operations of scalar.h on WebAssembly's 128-bit SIMD.
#include <stdint.h>
#include <wasm_simd128.h>

#define HM_FLOAT_LANES 4
#define HM_WORD_LANES 2
#define HM_BYTE_LANES 16

typedef v128_t hm_floats;
typedef v128_t hm_flags;
typedef v128_t hm_ints;
typedef v128_t hm_words;

HM_INLINE hm_floats hm_f_all(float value) { return wasm_f32x4_splat(value); }
HM_INLINE hm_floats hm_f_load(const float *from) { return wasm_v128_load(from); }

// A shift extends the signs. Given the instructions meant for that, clang 14 converts one lane at a time.
HM_INLINE hm_floats hm_f_load_bytes(const int8_t *from) {
    v128_t bytes = wasm_v128_load32_zero(from);
    bytes = wasm_i8x16_shuffle(bytes, bytes, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7);
    return wasm_f32x4_convert_i32x4(wasm_i32x4_shr(wasm_i16x8_shuffle(bytes, bytes, 0, 0, 1, 1, 2, 2, 3, 3), 24));
}

HM_INLINE void hm_f_store(float *to, hm_floats v) { wasm_v128_store(to, v); }
HM_INLINE hm_floats hm_f_add(hm_floats a, hm_floats b) { return wasm_f32x4_add(a, b); }
HM_INLINE hm_floats hm_f_sub(hm_floats a, hm_floats b) { return wasm_f32x4_sub(a, b); }
HM_INLINE hm_floats hm_f_mul(hm_floats a, hm_floats b) { return wasm_f32x4_mul(a, b); }
HM_INLINE hm_floats hm_f_div(hm_floats a, hm_floats b) { return wasm_f32x4_div(a, b); }
HM_INLINE hm_floats hm_f_sqrt(hm_floats v) { return wasm_f32x4_sqrt(v); }

// These give their first operand for a NaN or a tie, so the order is turned round.
HM_INLINE hm_floats hm_f_min(hm_floats a, hm_floats b) { return wasm_f32x4_pmin(b, a); }
HM_INLINE hm_floats hm_f_max(hm_floats a, hm_floats b) { return wasm_f32x4_pmax(b, a); }
HM_INLINE hm_floats hm_f_abs(hm_floats v) { return wasm_f32x4_abs(v); }
HM_INLINE hm_floats hm_f_select(hm_flags which, hm_floats yes, hm_floats no) {
    return wasm_v128_bitselect(yes, no, which);
}
HM_INLINE hm_flags hm_f_less(hm_floats a, hm_floats b) { return wasm_f32x4_lt(a, b); }
HM_INLINE hm_flags hm_f_at_most(hm_floats a, hm_floats b) { return wasm_f32x4_le(a, b); }
HM_INLINE hm_flags hm_both(hm_flags a, hm_flags b) { return wasm_v128_and(a, b); }
HM_INLINE unsigned hm_flag_bits(hm_flags flags) { return (unsigned)wasm_i32x4_bitmask(flags); }

HM_INLINE hm_flags hm_flags_of(unsigned bits) {
    const v128_t own = wasm_i32x4_make(1, 2, 4, 8);
    return wasm_i32x4_eq(wasm_v128_and(wasm_i32x4_splat((int32_t)bits), own), own);
}

HM_INLINE hm_floats hm_f_least(hm_floats v) {
    v = hm_f_min(v, wasm_i32x4_shuffle(v, v, 2, 3, 0, 1));
    return hm_f_min(v, wasm_i32x4_shuffle(v, v, 1, 0, 3, 2));
}

HM_INLINE hm_ints hm_i_all(uint32_t value) { return wasm_i32x4_splat((int32_t)value); }
HM_INLINE hm_ints hm_i_load(const void *from) { return wasm_v128_load(from); }
HM_INLINE void hm_i_store(void *to, hm_ints v) { wasm_v128_store(to, v); }
HM_INLINE hm_ints hm_i_add(hm_ints a, hm_ints b) { return wasm_i32x4_add(a, b); }
HM_INLINE hm_ints hm_i_sub(hm_ints a, hm_ints b) { return wasm_i32x4_sub(a, b); }
HM_INLINE hm_ints hm_i_and(hm_ints a, hm_ints b) { return wasm_v128_and(a, b); }
HM_INLINE hm_ints hm_i_or(hm_ints a, hm_ints b) { return wasm_v128_or(a, b); }
HM_INLINE hm_ints hm_i_right(hm_ints v, int count) { return wasm_u32x4_shr(v, (uint32_t)count); }
HM_INLINE hm_ints hm_i_left(hm_ints v, int count) { return wasm_i32x4_shl(v, (uint32_t)count); }
HM_INLINE hm_flags hm_i_less(hm_ints a, hm_ints b) { return wasm_i32x4_lt(a, b); }
HM_INLINE hm_flags hm_i_equal(hm_ints a, hm_ints b) { return wasm_i32x4_eq(a, b); }
HM_INLINE hm_ints hm_i_select(hm_flags which, hm_ints yes, hm_ints no) { return wasm_v128_bitselect(yes, no, which); }
HM_INLINE hm_floats hm_i_to_floats(hm_ints v) { return wasm_f32x4_convert_i32x4(v); }
HM_INLINE hm_ints hm_f_truncate(hm_floats v) { return wasm_i32x4_trunc_sat_f32x4(v); }
HM_INLINE hm_ints hm_f_bit_pattern(hm_floats v) { return v; }

// Lanes cannot shift by different counts, but the float -2^n converts to ones from bit n up.
HM_INLINE hm_ints hm_i_trimmed_ones(hm_floats low, hm_floats high) {
    hm_ints from = hm_f_truncate(hm_i_left(hm_i_add(hm_i_all(256 + 127), hm_f_truncate(low)), 23));
    hm_ints last = hm_f_truncate(hm_i_left(hm_i_sub(hm_i_all(256 + 127 + 31), hm_f_truncate(high)), 23));
    hm_ints is_kept = hm_f_less(hm_f_max(low, high), hm_f_all(32));
    return wasm_v128_andnot(hm_i_and(from, is_kept), hm_i_add(last, last));
}

HM_INLINE hm_words hm_w_all(uint64_t value) { return wasm_i64x2_splat((int64_t)value); }
HM_INLINE hm_words hm_w_load(const void *from) { return wasm_v128_load(from); }
HM_INLINE void hm_w_store(uint64_t *to, hm_words v) { wasm_v128_store(to, v); }
HM_INLINE hm_words hm_w_and(hm_words a, hm_words b) { return wasm_v128_and(a, b); }
HM_INLINE hm_words hm_w_or(hm_words a, hm_words b) { return wasm_v128_or(a, b); }
HM_INLINE hm_words hm_w_xor(hm_words a, hm_words b) { return wasm_v128_xor(a, b); }
HM_INLINE hm_words hm_w_add(hm_words a, hm_words b) { return wasm_i64x2_add(a, b); }

// WebAssembly takes a shift count modulo 64.
HM_INLINE hm_words hm_w_left(hm_words v, int count) {
    return count < 64 ? wasm_i64x2_shl(v, (uint32_t)count) : hm_w_all(0);
}
HM_INLINE hm_words hm_w_right(hm_words v, int count) {
    return count < 64 ? wasm_u64x2_shr(v, (uint32_t)count) : hm_w_all(0);
}

HM_INLINE hm_words hm_w_window(hm_words low, hm_words high, int count) {
    return hm_w_or(wasm_u64x2_shr(low, (uint32_t)count), wasm_i64x2_shl(wasm_i64x2_shl(high, 1), 63 - (uint32_t)count));
}

HM_INLINE bool hm_w_any(hm_words v) { return wasm_v128_any_true(v); }

HM_INLINE bool hm_w_either_meet(hm_words a, hm_words b, hm_words c, hm_words d) {
    return hm_w_any(hm_w_or(hm_w_and(a, b), hm_w_and(c, d)));
}

HM_INLINE hm_words hm_w_count(hm_words v) {
    v128_t halves = wasm_u32x4_extadd_pairwise_u16x8(wasm_u16x8_extadd_pairwise_u8x16(wasm_i8x16_popcnt(v)));
    return hm_w_add(hm_w_and(halves, hm_w_all(UINT32_MAX)), wasm_u64x2_shr(halves, 32));
}

HM_INLINE uint64_t hm_w_sum(hm_words v) {
    return (uint64_t)wasm_i64x2_extract_lane(v, 0) + (uint64_t)wasm_i64x2_extract_lane(v, 1);
}

HM_INLINE hm_ints hm_i_row_bytes(const uint64_t rows[8], int first, int shift) {
    hm_words low = hm_w_right(hm_w_load(rows + first % 8), shift);
    hm_words high = hm_w_right(hm_w_load(rows + first % 8 + 2), shift);
    return hm_i_and(wasm_i32x4_shuffle(low, high, 0, 2, 4, 6), hm_i_all(0xff));
}

HM_INLINE uint64_t hm_bytes_at_least(const uint8_t *bytes, uint8_t threshold) {
    return (unsigned)wasm_i8x16_bitmask(wasm_u8x16_ge(wasm_v128_load(bytes), wasm_i8x16_splat((int8_t)threshold)));
}

HM_INLINE hm_words hm_b_all(int value) { return wasm_i8x16_splat((int8_t)value); }
HM_INLINE hm_words hm_b_excess(hm_words a, hm_words b) { return wasm_u8x16_sub_sat(a, b); }
HM_INLINE hm_words hm_b_min(hm_words a, hm_words b) { return wasm_u8x16_min(a, b); }
HM_INLINE hm_words hm_b_max(hm_words a, hm_words b) { return wasm_u8x16_max(a, b); }
