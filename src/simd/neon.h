// The operations of scalar.h on the NEON of AArch64.
#include <arm_neon.h>
#include <stdint.h>
#include <string.h>

#define HM_FLOAT_LANES 4
#define HM_WORD_LANES 2
#define HM_BYTE_LANES 16

typedef float32x4_t hm_floats;
typedef uint32x4_t hm_flags;
typedef uint32x4_t hm_ints;
typedef uint64x2_t hm_words;

HM_INLINE hm_floats hm_f_all(float value) { return vdupq_n_f32(value); }
HM_INLINE hm_floats hm_f_load(const float *from) { return vld1q_f32(from); }

HM_INLINE hm_floats hm_f_load_bytes(const int8_t *from) {
    int32_t four;
    memcpy(&four, from, sizeof four);
    return vcvtq_f32_s32(vmovl_s16(vget_low_s16(vmovl_s8(vreinterpret_s8_s32(vdup_n_s32(four))))));
}

HM_INLINE void hm_f_store(float *to, hm_floats v) { vst1q_f32(to, v); }
HM_INLINE hm_floats hm_f_add(hm_floats a, hm_floats b) { return vaddq_f32(a, b); }
HM_INLINE hm_floats hm_f_sub(hm_floats a, hm_floats b) { return vsubq_f32(a, b); }
HM_INLINE hm_floats hm_f_mul(hm_floats a, hm_floats b) { return vmulq_f32(a, b); }
HM_INLINE hm_floats hm_f_div(hm_floats a, hm_floats b) { return vdivq_f32(a, b); }
HM_INLINE hm_floats hm_f_sqrt(hm_floats v) { return vsqrtq_f32(v); }

// NEON's own minimum and maximum treat NaN and -0 differently from every other unit's.
HM_INLINE hm_floats hm_f_min(hm_floats a, hm_floats b) { return vbslq_f32(vcltq_f32(a, b), a, b); }
HM_INLINE hm_floats hm_f_max(hm_floats a, hm_floats b) { return vbslq_f32(vcgtq_f32(a, b), a, b); }
HM_INLINE hm_floats hm_f_abs(hm_floats v) { return vabsq_f32(v); }
HM_INLINE hm_floats hm_f_select(hm_flags which, hm_floats yes, hm_floats no) { return vbslq_f32(which, yes, no); }
HM_INLINE hm_flags hm_f_less(hm_floats a, hm_floats b) { return vcltq_f32(a, b); }
HM_INLINE hm_flags hm_f_at_most(hm_floats a, hm_floats b) { return vcleq_f32(a, b); }
HM_INLINE hm_flags hm_both(hm_flags a, hm_flags b) { return vandq_u32(a, b); }

HM_INLINE unsigned hm_flag_bits(hm_flags flags) {
    static const uint32_t BITS[4] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(flags, vld1q_u32(BITS)));
}

HM_INLINE hm_flags hm_flags_of(unsigned bits) {
    static const uint32_t BITS[4] = {1, 2, 4, 8};
    return vtstq_u32(vdupq_n_u32(bits), vld1q_u32(BITS));
}

HM_INLINE hm_floats hm_f_least(hm_floats v) { return vdupq_n_f32(vminvq_f32(v)); }

HM_INLINE hm_ints hm_i_all(uint32_t value) { return vdupq_n_u32(value); }
HM_INLINE hm_ints hm_i_load(const void *from) { return vreinterpretq_u32_u8(vld1q_u8(from)); }
HM_INLINE void hm_i_store(void *to, hm_ints v) { vst1q_u8(to, vreinterpretq_u8_u32(v)); }
HM_INLINE hm_ints hm_i_add(hm_ints a, hm_ints b) { return vaddq_u32(a, b); }
HM_INLINE hm_ints hm_i_sub(hm_ints a, hm_ints b) { return vsubq_u32(a, b); }
HM_INLINE hm_ints hm_i_and(hm_ints a, hm_ints b) { return vandq_u32(a, b); }
HM_INLINE hm_ints hm_i_or(hm_ints a, hm_ints b) { return vorrq_u32(a, b); }
HM_INLINE hm_ints hm_i_right(hm_ints v, int count) { return vshlq_u32(v, vdupq_n_s32(-count)); }
HM_INLINE hm_ints hm_i_left(hm_ints v, int count) { return vshlq_u32(v, vdupq_n_s32(count)); }
HM_INLINE hm_flags hm_i_less(hm_ints a, hm_ints b) {
    return vcltq_s32(vreinterpretq_s32_u32(a), vreinterpretq_s32_u32(b));
}
HM_INLINE hm_flags hm_i_equal(hm_ints a, hm_ints b) { return vceqq_u32(a, b); }
HM_INLINE hm_ints hm_i_select(hm_flags which, hm_ints yes, hm_ints no) { return vbslq_u32(which, yes, no); }
HM_INLINE hm_floats hm_i_to_floats(hm_ints v) { return vcvtq_f32_s32(vreinterpretq_s32_u32(v)); }
HM_INLINE hm_ints hm_f_truncate(hm_floats v) { return vreinterpretq_u32_s32(vcvtq_s32_f32(v)); }
HM_INLINE hm_ints hm_f_bit_pattern(hm_floats v) { return vreinterpretq_u32_f32(v); }

HM_INLINE hm_ints hm_i_trimmed_ones(hm_floats low, hm_floats high) {
    const hm_ints ones = hm_i_all(UINT32_MAX);
    int32x4_t left = vcvtq_s32_f32(vminq_f32(low, hm_f_all(32))), right = vcvtq_s32_f32(vminq_f32(high, hm_f_all(32)));
    return hm_i_and(vshlq_u32(ones, left), vshlq_u32(ones, vnegq_s32(right)));
}

HM_INLINE hm_words hm_w_all(uint64_t value) { return vdupq_n_u64(value); }
HM_INLINE hm_words hm_w_load(const void *from) { return vreinterpretq_u64_u8(vld1q_u8(from)); }
HM_INLINE void hm_w_store(uint64_t *to, hm_words v) { vst1q_u64(to, v); }
HM_INLINE hm_words hm_w_and(hm_words a, hm_words b) { return vandq_u64(a, b); }
HM_INLINE hm_words hm_w_or(hm_words a, hm_words b) { return vorrq_u64(a, b); }
HM_INLINE hm_words hm_w_xor(hm_words a, hm_words b) { return veorq_u64(a, b); }
HM_INLINE hm_words hm_w_add(hm_words a, hm_words b) { return vaddq_u64(a, b); }
HM_INLINE hm_words hm_w_left(hm_words v, int count) { return vshlq_u64(v, vdupq_n_s64(count)); }
HM_INLINE hm_words hm_w_right(hm_words v, int count) { return vshlq_u64(v, vdupq_n_s64(-count)); }

HM_INLINE hm_words hm_w_window(hm_words low, hm_words high, int count) {
    return hm_w_or(hm_w_right(low, count), hm_w_left(high, 64 - count));
}

HM_INLINE bool hm_w_any(hm_words v) { return vmaxvq_u32(vreinterpretq_u32_u64(v)) != 0; }

HM_INLINE bool hm_w_either_meet(hm_words a, hm_words b, hm_words c, hm_words d) {
    return hm_w_any(hm_w_or(hm_w_and(a, b), hm_w_and(c, d)));
}

HM_INLINE hm_words hm_w_count(hm_words v) {
    return vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(v)))));
}
HM_INLINE uint64_t hm_w_sum(hm_words v) { return vaddvq_u64(v); }

HM_INLINE hm_ints hm_i_row_bytes(const uint64_t rows[8], int first, int shift) {
    hm_words low = hm_w_right(hm_w_load(rows + first % 8), shift);
    hm_words high = hm_w_right(hm_w_load(rows + first % 8 + 2), shift);
    return hm_i_and(vcombine_u32(vmovn_u64(low), vmovn_u64(high)), hm_i_all(0xff));
}

HM_INLINE uint64_t hm_bytes_at_least(const uint8_t *bytes, uint8_t threshold) {
    uint8x16_t weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201u));
    uint8x16_t bits = vandq_u8(vcgeq_u8(vld1q_u8(bytes), vdupq_n_u8(threshold)), weights);
    return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

HM_INLINE hm_words hm_b_all(int value) { return vreinterpretq_u64_u8(vdupq_n_u8((uint8_t)value)); }
HM_INLINE hm_words hm_b_excess(hm_words a, hm_words b) {
    return vreinterpretq_u64_u8(vqsubq_u8(vreinterpretq_u8_u64(a), vreinterpretq_u8_u64(b)));
}
HM_INLINE hm_words hm_b_min(hm_words a, hm_words b) {
    return vreinterpretq_u64_u8(vminq_u8(vreinterpretq_u8_u64(a), vreinterpretq_u8_u64(b)));
}
HM_INLINE hm_words hm_b_max(hm_words a, hm_words b) {
    return vreinterpretq_u64_u8(vmaxq_u8(vreinterpretq_u8_u64(a), vreinterpretq_u8_u64(b)));
}
