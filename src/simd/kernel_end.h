// Ends a kernel file: turns its unit's instructions off again. No include guard, as in kernel_begin.h.
#if HM_UNIT == HM_UNIT_AVX2 || HM_UNIT == HM_UNIT_AVX512
#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif
#endif

#undef HM_UNIT
#undef HM_KERNEL
#undef HM_FLOAT_LANES
#undef HM_WORD_LANES
#undef HM_BYTE_LANES
