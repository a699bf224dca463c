// The operations of scalar.h on SSE2, which every x86-64 CPU has.
#include <emmintrin.h>
#include <stdint.h>
#include <string.h>

#define HM_FLOAT_LANES 4
#define HM_WORD_LANES 2
#define HM_BYTE_LANES 16

typedef __m128 hm_floats;
typedef __m128 hm_flags;
typedef __m128i hm_ints;
typedef __m128i hm_words;

HM_INLINE hm_floats hm_f_all(float value) { return _mm_set1_ps(value); }
HM_INLINE hm_floats hm_f_load(const float *from) { return _mm_loadu_ps(from); }

HM_INLINE hm_floats hm_f_load_bytes(const int8_t *from) {
    int32_t four;
    memcpy(&four, from, sizeof four);
    __m128i v = _mm_cvtsi32_si128(four);
    v = _mm_unpacklo_epi8(v, v);
    return _mm_cvtepi32_ps(_mm_srai_epi32(_mm_unpacklo_epi16(v, v), 24));
}

HM_INLINE void hm_f_store(float *to, hm_floats v) { _mm_storeu_ps(to, v); }
HM_INLINE hm_floats hm_f_add(hm_floats a, hm_floats b) { return _mm_add_ps(a, b); }
HM_INLINE hm_floats hm_f_sub(hm_floats a, hm_floats b) { return _mm_sub_ps(a, b); }
HM_INLINE hm_floats hm_f_mul(hm_floats a, hm_floats b) { return _mm_mul_ps(a, b); }
HM_INLINE hm_floats hm_f_div(hm_floats a, hm_floats b) { return _mm_div_ps(a, b); }
HM_INLINE hm_floats hm_f_sqrt(hm_floats v) { return _mm_sqrt_ps(v); }
HM_INLINE hm_floats hm_f_min(hm_floats a, hm_floats b) { return _mm_min_ps(a, b); }
HM_INLINE hm_floats hm_f_max(hm_floats a, hm_floats b) { return _mm_max_ps(a, b); }
HM_INLINE hm_floats hm_f_abs(hm_floats v) { return _mm_andnot_ps(_mm_set1_ps(-0.0f), v); }

HM_INLINE hm_floats hm_f_select(hm_flags which, hm_floats yes, hm_floats no) {
    return _mm_or_ps(_mm_and_ps(which, yes), _mm_andnot_ps(which, no));
}

HM_INLINE hm_flags hm_f_less(hm_floats a, hm_floats b) { return _mm_cmplt_ps(a, b); }
HM_INLINE hm_flags hm_f_at_most(hm_floats a, hm_floats b) { return _mm_cmple_ps(a, b); }
HM_INLINE hm_flags hm_both(hm_flags a, hm_flags b) { return _mm_and_ps(a, b); }
HM_INLINE unsigned hm_flag_bits(hm_flags flags) { return (unsigned)_mm_movemask_ps(flags); }

HM_INLINE hm_flags hm_flags_of(unsigned bits) {
    const __m128i own = _mm_setr_epi32(1, 2, 4, 8);
    return _mm_castsi128_ps(_mm_cmpeq_epi32(_mm_and_si128(_mm_set1_epi32((int)bits), own), own));
}

HM_INLINE hm_floats hm_f_least(hm_floats v) {
    v = _mm_min_ps(v, _mm_shuffle_ps(v, v, 0x4e));
    return _mm_min_ps(v, _mm_shuffle_ps(v, v, 0xb1));
}

HM_INLINE hm_ints hm_i_all(uint32_t value) { return _mm_set1_epi32((int)value); }
HM_INLINE hm_ints hm_i_load(const void *from) { return _mm_loadu_si128(from); }
HM_INLINE void hm_i_store(void *to, hm_ints v) { _mm_storeu_si128(to, v); }
HM_INLINE hm_ints hm_i_add(hm_ints a, hm_ints b) { return _mm_add_epi32(a, b); }
HM_INLINE hm_ints hm_i_sub(hm_ints a, hm_ints b) { return _mm_sub_epi32(a, b); }
HM_INLINE hm_ints hm_i_and(hm_ints a, hm_ints b) { return _mm_and_si128(a, b); }
HM_INLINE hm_ints hm_i_or(hm_ints a, hm_ints b) { return _mm_or_si128(a, b); }
HM_INLINE hm_ints hm_i_right(hm_ints v, int count) { return _mm_srli_epi32(v, count); }
HM_INLINE hm_ints hm_i_left(hm_ints v, int count) { return _mm_slli_epi32(v, count); }
HM_INLINE hm_flags hm_i_less(hm_ints a, hm_ints b) { return _mm_castsi128_ps(_mm_cmplt_epi32(a, b)); }
HM_INLINE hm_flags hm_i_equal(hm_ints a, hm_ints b) { return _mm_castsi128_ps(_mm_cmpeq_epi32(a, b)); }

HM_INLINE hm_ints hm_i_select(hm_flags which, hm_ints yes, hm_ints no) {
    return _mm_castps_si128(hm_f_select(which, _mm_castsi128_ps(yes), _mm_castsi128_ps(no)));
}

HM_INLINE hm_floats hm_i_to_floats(hm_ints v) { return _mm_cvtepi32_ps(v); }
HM_INLINE hm_ints hm_f_truncate(hm_floats v) { return _mm_cvttps_epi32(v); }
HM_INLINE hm_ints hm_f_bit_pattern(hm_floats v) { return _mm_castps_si128(v); }

// Lanes cannot shift by different counts, but the float -2^n converts to ones from bit n up.
HM_INLINE hm_ints hm_i_trimmed_ones(hm_floats low, hm_floats high) {
    hm_ints from = hm_f_truncate(_mm_castsi128_ps(hm_i_left(hm_i_add(hm_i_all(256 + 127), hm_f_truncate(low)), 23)));
    hm_ints last =
        hm_f_truncate(_mm_castsi128_ps(hm_i_left(hm_i_sub(hm_i_all(256 + 127 + 31), hm_f_truncate(high)), 23)));
    hm_ints is_kept = _mm_castps_si128(hm_f_less(hm_f_max(low, high), hm_f_all(32)));
    return _mm_andnot_si128(hm_i_add(last, last), hm_i_and(from, is_kept));
}

HM_INLINE hm_words hm_w_all(uint64_t value) { return _mm_set1_epi64x((long long)value); }
HM_INLINE hm_words hm_w_load(const void *from) { return hm_i_load(from); }
HM_INLINE void hm_w_store(uint64_t *to, hm_words v) { hm_i_store(to, v); }
HM_INLINE hm_words hm_w_and(hm_words a, hm_words b) { return _mm_and_si128(a, b); }
HM_INLINE hm_words hm_w_or(hm_words a, hm_words b) { return _mm_or_si128(a, b); }
HM_INLINE hm_words hm_w_xor(hm_words a, hm_words b) { return _mm_xor_si128(a, b); }
HM_INLINE hm_words hm_w_add(hm_words a, hm_words b) { return _mm_add_epi64(a, b); }
HM_INLINE hm_words hm_w_left(hm_words v, int count) { return _mm_sll_epi64(v, _mm_cvtsi32_si128(count)); }
HM_INLINE hm_words hm_w_right(hm_words v, int count) { return _mm_srl_epi64(v, _mm_cvtsi32_si128(count)); }

HM_INLINE hm_words hm_w_window(hm_words low, hm_words high, int count) {
    return hm_w_or(hm_w_right(low, count), hm_w_left(high, 64 - count));
}

HM_INLINE bool hm_w_any(hm_words v) { return _mm_movemask_epi8(_mm_cmpeq_epi8(v, _mm_setzero_si128())) != 0xffff; }

HM_INLINE bool hm_w_either_meet(hm_words a, hm_words b, hm_words c, hm_words d) {
    return hm_w_any(hm_w_or(hm_w_and(a, b), hm_w_and(c, d)));
}

HM_INLINE hm_words hm_w_count(hm_words v) {
    const __m128i pairs = _mm_set1_epi8(0x33);
    v = _mm_sub_epi8(v, _mm_and_si128(_mm_srli_epi64(v, 1), _mm_set1_epi8(0x55)));
    v = _mm_add_epi8(_mm_and_si128(v, pairs), _mm_and_si128(_mm_srli_epi64(v, 2), pairs));
    return _mm_sad_epu8(_mm_and_si128(_mm_add_epi8(v, _mm_srli_epi64(v, 4)), _mm_set1_epi8(0x0f)), _mm_setzero_si128());
}

HM_INLINE uint64_t hm_w_sum(hm_words v) { return (uint64_t)_mm_cvtsi128_si64(hm_w_add(v, _mm_unpackhi_epi64(v, v))); }

HM_INLINE hm_ints hm_i_row_bytes(const uint64_t rows[8], int first, int shift) {
    __m128 low = _mm_castsi128_ps(hm_w_right(hm_w_load(rows + first % 8), shift));
    __m128 high = _mm_castsi128_ps(hm_w_right(hm_w_load(rows + first % 8 + 2), shift));
    return hm_i_and(_mm_castps_si128(_mm_shuffle_ps(low, high, 0x88)), hm_i_all(0xff));
}

HM_INLINE uint64_t hm_bytes_at_least(const uint8_t *bytes, uint8_t threshold) {
    __m128i v = hm_i_load(bytes);
    return (unsigned)_mm_movemask_epi8(_mm_cmpeq_epi8(_mm_max_epu8(v, _mm_set1_epi8((char)threshold)), v));
}

HM_INLINE hm_words hm_b_all(int value) { return _mm_set1_epi8((char)value); }
HM_INLINE hm_words hm_b_excess(hm_words a, hm_words b) { return _mm_subs_epu8(a, b); }
HM_INLINE hm_words hm_b_min(hm_words a, hm_words b) { return _mm_min_epu8(a, b); }
HM_INLINE hm_words hm_b_max(hm_words a, hm_words b) { return _mm_max_epu8(a, b); }
