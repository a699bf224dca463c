// The operations of scalar.h on AVX-512, as from Ice Lake and Zen 4. kernel_end.h turns the instructions off again.
#include <immintrin.h>
#include <stdint.h>

// clang-format off
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx512f,avx512dq,avx512cd,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,avx512vpopcntdq,bmi,bmi2,lzcnt,popcnt"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx512f,avx512dq,avx512cd,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,avx512vpopcntdq,bmi,bmi2,lzcnt,popcnt")
#endif
// clang-format on

#define HM_FLOAT_LANES 16
#define HM_WORD_LANES 8
#define HM_BYTE_LANES 64

typedef __m512 hm_floats;
typedef __mmask16 hm_flags;
typedef __m512i hm_ints;
typedef __m512i hm_words;

HM_INLINE hm_floats hm_f_all(float value) { return _mm512_set1_ps(value); }
HM_INLINE hm_floats hm_f_load(const float *from) { return _mm512_loadu_ps(from); }

HM_INLINE hm_floats hm_f_load_bytes(const int8_t *from) {
    return _mm512_cvtepi32_ps(_mm512_cvtepi8_epi32(_mm_loadu_si128((const void *)from)));
}

HM_INLINE void hm_f_store(float *to, hm_floats v) { _mm512_storeu_ps(to, v); }
HM_INLINE hm_floats hm_f_add(hm_floats a, hm_floats b) { return _mm512_add_ps(a, b); }
HM_INLINE hm_floats hm_f_sub(hm_floats a, hm_floats b) { return _mm512_sub_ps(a, b); }
HM_INLINE hm_floats hm_f_mul(hm_floats a, hm_floats b) { return _mm512_mul_ps(a, b); }
HM_INLINE hm_floats hm_f_div(hm_floats a, hm_floats b) { return _mm512_div_ps(a, b); }
HM_INLINE hm_floats hm_f_sqrt(hm_floats v) { return _mm512_sqrt_ps(v); }
HM_INLINE hm_floats hm_f_min(hm_floats a, hm_floats b) { return _mm512_min_ps(a, b); }
HM_INLINE hm_floats hm_f_max(hm_floats a, hm_floats b) { return _mm512_max_ps(a, b); }
HM_INLINE hm_floats hm_f_abs(hm_floats v) { return _mm512_abs_ps(v); }

HM_INLINE hm_floats hm_f_select(hm_flags which, hm_floats yes, hm_floats no) {
    return _mm512_mask_blend_ps(which, no, yes);
}

HM_INLINE hm_flags hm_f_less(hm_floats a, hm_floats b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
HM_INLINE hm_flags hm_f_at_most(hm_floats a, hm_floats b) { return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ); }
HM_INLINE hm_flags hm_both(hm_flags a, hm_flags b) { return _kand_mask16(a, b); }
HM_INLINE unsigned hm_flag_bits(hm_flags flags) { return _cvtmask16_u32(flags); }

HM_INLINE hm_flags hm_flags_of(unsigned bits) { return (hm_flags)bits; }

HM_INLINE hm_floats hm_f_least(hm_floats v) {
    v = _mm512_min_ps(v, _mm512_shuffle_f32x4(v, v, 0x4e));
    v = _mm512_min_ps(v, _mm512_shuffle_f32x4(v, v, 0xb1));
    v = _mm512_min_ps(v, _mm512_shuffle_ps(v, v, 0x4e));
    return _mm512_min_ps(v, _mm512_shuffle_ps(v, v, 0xb1));
}

HM_INLINE hm_ints hm_i_all(uint32_t value) { return _mm512_set1_epi32((int)value); }
HM_INLINE hm_ints hm_i_load(const void *from) { return _mm512_loadu_si512(from); }
HM_INLINE void hm_i_store(void *to, hm_ints v) { _mm512_storeu_si512(to, v); }
HM_INLINE hm_ints hm_i_add(hm_ints a, hm_ints b) { return _mm512_add_epi32(a, b); }
HM_INLINE hm_ints hm_i_sub(hm_ints a, hm_ints b) { return _mm512_sub_epi32(a, b); }
HM_INLINE hm_ints hm_i_and(hm_ints a, hm_ints b) { return _mm512_and_si512(a, b); }
HM_INLINE hm_ints hm_i_or(hm_ints a, hm_ints b) { return _mm512_or_si512(a, b); }
HM_INLINE hm_ints hm_i_right(hm_ints v, int count) { return _mm512_srlv_epi32(v, hm_i_all((uint32_t)count)); }
HM_INLINE hm_ints hm_i_left(hm_ints v, int count) { return _mm512_sllv_epi32(v, hm_i_all((uint32_t)count)); }
HM_INLINE hm_flags hm_i_less(hm_ints a, hm_ints b) { return _mm512_cmplt_epi32_mask(a, b); }
HM_INLINE hm_flags hm_i_equal(hm_ints a, hm_ints b) { return _mm512_cmpeq_epi32_mask(a, b); }
HM_INLINE hm_ints hm_i_select(hm_flags which, hm_ints yes, hm_ints no) {
    return _mm512_mask_blend_epi32(which, no, yes);
}
HM_INLINE hm_floats hm_i_to_floats(hm_ints v) { return _mm512_cvtepi32_ps(v); }
HM_INLINE hm_ints hm_f_truncate(hm_floats v) { return _mm512_cvttps_epi32(v); }
HM_INLINE hm_ints hm_f_bit_pattern(hm_floats v) { return _mm512_castps_si512(v); }

HM_INLINE hm_ints hm_i_trimmed_ones(hm_floats low, hm_floats high) {
    const hm_ints ones = hm_i_all(UINT32_MAX);
    return hm_i_and(_mm512_sllv_epi32(ones, hm_f_truncate(low)), _mm512_srlv_epi32(ones, hm_f_truncate(high)));
}

HM_INLINE hm_words hm_w_all(uint64_t value) { return _mm512_set1_epi64((long long)value); }
HM_INLINE hm_words hm_w_load(const void *from) { return hm_i_load(from); }
HM_INLINE void hm_w_store(uint64_t *to, hm_words v) { hm_i_store(to, v); }
HM_INLINE hm_words hm_w_and(hm_words a, hm_words b) { return _mm512_and_si512(a, b); }
HM_INLINE hm_words hm_w_or(hm_words a, hm_words b) { return _mm512_or_si512(a, b); }
HM_INLINE hm_words hm_w_xor(hm_words a, hm_words b) { return _mm512_xor_si512(a, b); }
HM_INLINE hm_words hm_w_add(hm_words a, hm_words b) { return _mm512_add_epi64(a, b); }
HM_INLINE hm_words hm_w_left(hm_words v, int count) { return _mm512_sllv_epi64(v, hm_w_all((unsigned)count)); }
HM_INLINE hm_words hm_w_right(hm_words v, int count) { return _mm512_srlv_epi64(v, hm_w_all((unsigned)count)); }

HM_INLINE hm_words hm_w_window(hm_words low, hm_words high, int count) {
    return _mm512_shrdv_epi64(low, high, hm_w_all((unsigned)count));
}

HM_INLINE bool hm_w_any(hm_words v) { return _mm512_test_epi32_mask(v, v) != 0; }

HM_INLINE bool hm_w_either_meet(hm_words a, hm_words b, hm_words c, hm_words d) {
    return !_kortestz_mask16_u8(_mm512_test_epi32_mask(a, b), _mm512_test_epi32_mask(c, d));
}

HM_INLINE hm_words hm_w_count(hm_words v) { return _mm512_popcnt_epi64(v); }
HM_INLINE uint64_t hm_w_sum(hm_words v) { return (uint64_t)_mm512_reduce_add_epi64(v); }

HM_INLINE hm_ints hm_i_row_bytes(const uint64_t rows[8], int first, int shift) {
    (void)first;
    const __m512i starts = _mm512_setr_epi32(0, 8, 16, 24, 32, 40, 48, 56, 0, 8, 16, 24, 32, 40, 48, 56);
    __m512i places = hm_i_add(starts, hm_i_all((uint32_t)shift / 8));
    return _mm512_maskz_permutexvar_epi8(0x1111111111111111u, places, hm_w_load(rows));
}

HM_INLINE uint64_t hm_bytes_at_least(const uint8_t *bytes, uint8_t threshold) {
    return _mm512_cmpge_epu8_mask(hm_i_load(bytes), _mm512_set1_epi8((char)threshold));
}

HM_INLINE hm_words hm_b_all(int value) { return _mm512_set1_epi8((char)value); }
HM_INLINE hm_words hm_b_excess(hm_words a, hm_words b) { return _mm512_subs_epu8(a, b); }
HM_INLINE hm_words hm_b_min(hm_words a, hm_words b) { return _mm512_min_epu8(a, b); }
HM_INLINE hm_words hm_b_max(hm_words a, hm_words b) { return _mm512_max_epu8(a, b); }
