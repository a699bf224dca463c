// Arithmetic on doubles and vectors. Only operations that IEEE 754 rounds alike on every machine.
#pragma once
#include "base/compiler.h"

#include <hitmask/base.h>

#include <math.h>

#define HM_PI 3.14159265358979323846

#if defined(_WIN32) && defined(__SSE2__)
#include <emmintrin.h>
/// MinGW's sqrt(), which an unoptimized build calls, works on the x87 unit and so rounds twice.
HM_INLINE double hm_sqrt(double value) { return _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set_sd(value))); }
#else
HM_INLINE double hm_sqrt(double value) { return sqrt(value); }
#endif

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
// V8 turns a choice between doubles into a branch. These give the same bits, NaNs and zeros included.
HM_INLINE double hm_min(double a, double b) {
    return wasm_f64x2_extract_lane(wasm_f64x2_pmin(wasm_f64x2_splat(b), wasm_f64x2_splat(a)), 0);
}
HM_INLINE double hm_max(double a, double b) {
    return wasm_f64x2_extract_lane(wasm_f64x2_pmax(wasm_f64x2_splat(b), wasm_f64x2_splat(a)), 0);
}
#else
HM_INLINE double hm_min(double a, double b) { return a < b ? a : b; }
HM_INLINE double hm_max(double a, double b) { return a > b ? a : b; }
#endif

/// Gives low for a NaN, so the result is always safe to convert to an int.
HM_INLINE double hm_clamp(double value, double low, double high) { return hm_min(hm_max(value, low), high); }

/// For values under 2^51. Adding and taking away this much rounds without a call.
HM_INLINE double hm_nearest_whole(double value) { return (value + 0x1.8p52) - 0x1.8p52; }

HM_INLINE hm_vec2 hm_v2(double x, double y) { return (hm_vec2){x, y}; }
HM_INLINE bool hm_equals(hm_vec2 a, hm_vec2 b) { return a.x == b.x && a.y == b.y; }
HM_INLINE hm_vec2 hm_add(hm_vec2 a, hm_vec2 b) { return hm_v2(a.x + b.x, a.y + b.y); }
HM_INLINE hm_vec2 hm_sub(hm_vec2 a, hm_vec2 b) { return hm_v2(a.x - b.x, a.y - b.y); }
HM_INLINE hm_vec2 hm_neg(hm_vec2 v) { return hm_v2(-v.x, -v.y); }
HM_INLINE hm_vec2 hm_mul(hm_vec2 v, double factor) { return hm_v2(v.x * factor, v.y * factor); }

/// from + step * times.
HM_INLINE hm_vec2 hm_along(hm_vec2 from, hm_vec2 step, double times) { return hm_add(from, hm_mul(step, times)); }
HM_INLINE double hm_dot(hm_vec2 a, hm_vec2 b) { return a.x * b.x + a.y * b.y; }
HM_INLINE double hm_cross(hm_vec2 a, hm_vec2 b) { return a.x * b.y - a.y * b.x; }
HM_INLINE double hm_length(hm_vec2 v) { return hm_sqrt(hm_dot(v, v)); }

/// At least the length, and at most 1.42 times it, without a square root.
HM_INLINE double hm_rough_length(hm_vec2 v) { return fabs(v.x) + fabs(v.y); }

/// v after a quarter turn from +x toward +y.
HM_INLINE hm_vec2 hm_perp(hm_vec2 v) { return hm_v2(-v.y, v.x); }

/// rotation is (cosine, sine).
HM_INLINE hm_vec2 hm_rotate(hm_vec2 v, hm_vec2 rotation) {
    return hm_v2(rotation.x * v.x - rotation.y * v.y, rotation.y * v.x + rotation.x * v.y);
}

HM_INLINE hm_vec2 hm_unrotate(hm_vec2 v, hm_vec2 rotation) { return hm_rotate(v, hm_v2(rotation.x, -rotation.y)); }

/// Zero stays zero.
HM_INLINE hm_vec2 hm_normalize(hm_vec2 v) {
    double length = hm_length(v);
    return length > 0 ? hm_v2(v.x / length, v.y / length) : hm_v2(0, 0);
}

HM_INLINE bool hm_is_finite(hm_vec2 v) { return isfinite(v.x) && isfinite(v.y); }
