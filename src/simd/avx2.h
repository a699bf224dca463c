// The operations of scalar.h on AVX2. kernel_end.h turns the instructions off again.
#include <immintrin.h>
#include <stdint.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")
#endif

#define HM_FLOAT_LANES 8
#define HM_WORD_LANES 4
#define HM_BYTE_LANES 32

typedef __m256 hm_floats;
typedef __m256 hm_flags;
typedef __m256i hm_ints;
typedef __m256i hm_words;

HM_INLINE hm_floats hm_f_all(float value) { return _mm256_set1_ps(value); }
HM_INLINE hm_floats hm_f_load(const float *from) { return _mm256_loadu_ps(from); }

HM_INLINE hm_floats hm_f_load_bytes(const int8_t *from) {
    return _mm256_cvtepi32_ps(_mm256_cvtepi8_epi32(_mm_loadl_epi64((const void *)from)));
}

HM_INLINE void hm_f_store(float *to, hm_floats v) { _mm256_storeu_ps(to, v); }
HM_INLINE hm_floats hm_f_add(hm_floats a, hm_floats b) { return _mm256_add_ps(a, b); }
HM_INLINE hm_floats hm_f_sub(hm_floats a, hm_floats b) { return _mm256_sub_ps(a, b); }
HM_INLINE hm_floats hm_f_mul(hm_floats a, hm_floats b) { return _mm256_mul_ps(a, b); }
HM_INLINE hm_floats hm_f_div(hm_floats a, hm_floats b) { return _mm256_div_ps(a, b); }
HM_INLINE hm_floats hm_f_sqrt(hm_floats v) { return _mm256_sqrt_ps(v); }
HM_INLINE hm_floats hm_f_min(hm_floats a, hm_floats b) { return _mm256_min_ps(a, b); }
HM_INLINE hm_floats hm_f_max(hm_floats a, hm_floats b) { return _mm256_max_ps(a, b); }
HM_INLINE hm_floats hm_f_abs(hm_floats v) { return _mm256_andnot_ps(_mm256_set1_ps(-0.0f), v); }
HM_INLINE hm_floats hm_f_select(hm_flags which, hm_floats yes, hm_floats no) {
    return _mm256_blendv_ps(no, yes, which);
}
HM_INLINE hm_flags hm_f_less(hm_floats a, hm_floats b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }
HM_INLINE hm_flags hm_f_at_most(hm_floats a, hm_floats b) { return _mm256_cmp_ps(a, b, _CMP_LE_OQ); }
HM_INLINE hm_flags hm_both(hm_flags a, hm_flags b) { return _mm256_and_ps(a, b); }
HM_INLINE unsigned hm_flag_bits(hm_flags flags) { return (unsigned)_mm256_movemask_ps(flags); }

HM_INLINE hm_flags hm_flags_of(unsigned bits) {
    const __m256i own = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
    return _mm256_castsi256_ps(_mm256_cmpeq_epi32(_mm256_and_si256(_mm256_set1_epi32((int)bits), own), own));
}

HM_INLINE hm_floats hm_f_least(hm_floats v) {
    v = _mm256_min_ps(v, _mm256_permute2f128_ps(v, v, 1));
    v = _mm256_min_ps(v, _mm256_permute_ps(v, 0x4e));
    return _mm256_min_ps(v, _mm256_permute_ps(v, 0xb1));
}

HM_INLINE hm_ints hm_i_all(uint32_t value) { return _mm256_set1_epi32((int)value); }
HM_INLINE hm_ints hm_i_load(const void *from) { return _mm256_loadu_si256(from); }
HM_INLINE void hm_i_store(void *to, hm_ints v) { _mm256_storeu_si256(to, v); }
HM_INLINE hm_ints hm_i_add(hm_ints a, hm_ints b) { return _mm256_add_epi32(a, b); }
HM_INLINE hm_ints hm_i_sub(hm_ints a, hm_ints b) { return _mm256_sub_epi32(a, b); }
HM_INLINE hm_ints hm_i_and(hm_ints a, hm_ints b) { return _mm256_and_si256(a, b); }
HM_INLINE hm_ints hm_i_or(hm_ints a, hm_ints b) { return _mm256_or_si256(a, b); }
HM_INLINE hm_ints hm_i_right(hm_ints v, int count) { return _mm256_srli_epi32(v, count); }
HM_INLINE hm_ints hm_i_left(hm_ints v, int count) { return _mm256_slli_epi32(v, count); }
HM_INLINE hm_flags hm_i_less(hm_ints a, hm_ints b) { return _mm256_castsi256_ps(_mm256_cmpgt_epi32(b, a)); }
HM_INLINE hm_flags hm_i_equal(hm_ints a, hm_ints b) { return _mm256_castsi256_ps(_mm256_cmpeq_epi32(a, b)); }

HM_INLINE hm_ints hm_i_select(hm_flags which, hm_ints yes, hm_ints no) {
    return _mm256_blendv_epi8(no, yes, _mm256_castps_si256(which));
}

HM_INLINE hm_floats hm_i_to_floats(hm_ints v) { return _mm256_cvtepi32_ps(v); }
HM_INLINE hm_ints hm_f_truncate(hm_floats v) { return _mm256_cvttps_epi32(v); }
HM_INLINE hm_ints hm_f_bit_pattern(hm_floats v) { return _mm256_castps_si256(v); }

HM_INLINE hm_ints hm_i_trimmed_ones(hm_floats low, hm_floats high) {
    const hm_ints ones = hm_i_all(UINT32_MAX);
    return hm_i_and(_mm256_sllv_epi32(ones, hm_f_truncate(low)), _mm256_srlv_epi32(ones, hm_f_truncate(high)));
}

HM_INLINE hm_words hm_w_all(uint64_t value) { return _mm256_set1_epi64x((long long)value); }
HM_INLINE hm_words hm_w_load(const void *from) { return hm_i_load(from); }
HM_INLINE void hm_w_store(uint64_t *to, hm_words v) { hm_i_store(to, v); }
HM_INLINE hm_words hm_w_and(hm_words a, hm_words b) { return _mm256_and_si256(a, b); }
HM_INLINE hm_words hm_w_or(hm_words a, hm_words b) { return _mm256_or_si256(a, b); }
HM_INLINE hm_words hm_w_xor(hm_words a, hm_words b) { return _mm256_xor_si256(a, b); }
HM_INLINE hm_words hm_w_add(hm_words a, hm_words b) { return _mm256_add_epi64(a, b); }
HM_INLINE hm_words hm_w_left(hm_words v, int count) { return _mm256_sllv_epi64(v, hm_w_all((unsigned)count)); }
HM_INLINE hm_words hm_w_right(hm_words v, int count) { return _mm256_srlv_epi64(v, hm_w_all((unsigned)count)); }

HM_INLINE hm_words hm_w_window(hm_words low, hm_words high, int count) {
    return hm_w_or(hm_w_right(low, count), hm_w_left(high, 64 - count));
}

HM_INLINE bool hm_w_any(hm_words v) { return !_mm256_testz_si256(v, v); }

HM_INLINE bool hm_w_either_meet(hm_words a, hm_words b, hm_words c, hm_words d) {
    return hm_w_any(hm_w_or(hm_w_and(a, b), hm_w_and(c, d)));
}

HM_INLINE hm_words hm_w_count(hm_words v) {
    const __m256i counts = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i nibble = _mm256_set1_epi8(0x0f);
    __m256i low = _mm256_shuffle_epi8(counts, hm_w_and(v, nibble));
    __m256i high = _mm256_shuffle_epi8(counts, hm_w_and(_mm256_srli_epi64(v, 4), nibble));
    return _mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
}

HM_INLINE uint64_t hm_w_sum(hm_words v) {
    __m128i half = _mm_add_epi64(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
    return (uint64_t)_mm_cvtsi128_si64(_mm_add_epi64(half, _mm_unpackhi_epi64(half, half)));
}

HM_INLINE hm_ints hm_i_row_bytes(const uint64_t rows[8], int first, int shift) {
    (void)first;
    __m256 low = _mm256_castsi256_ps(hm_w_right(hm_w_load(rows), shift));
    __m256 high = _mm256_castsi256_ps(hm_w_right(hm_w_load(rows + 4), shift));
    __m256i in_order = _mm256_permute4x64_epi64(_mm256_castps_si256(_mm256_shuffle_ps(low, high, 0x88)), 0xd8);
    return hm_i_and(in_order, hm_i_all(0xff));
}

HM_INLINE uint64_t hm_bytes_at_least(const uint8_t *bytes, uint8_t threshold) {
    __m256i v = hm_i_load(bytes);
    return (unsigned)_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_max_epu8(v, _mm256_set1_epi8((char)threshold)), v));
}

HM_INLINE hm_words hm_b_all(int value) { return _mm256_set1_epi8((char)value); }
HM_INLINE hm_words hm_b_excess(hm_words a, hm_words b) { return _mm256_subs_epu8(a, b); }
HM_INLINE hm_words hm_b_min(hm_words a, hm_words b) { return _mm256_min_epu8(a, b); }
HM_INLINE hm_words hm_b_max(hm_words a, hm_words b) { return _mm256_max_epu8(a, b); }
