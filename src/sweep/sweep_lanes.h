// When moving boxes overlap, for a vector of them. For kernels: include it after "query/view_lanes.h".
// No include guard, as there.

/// Fractions of one substep. Empty unless enter <= leave.
typedef struct hm_interval_lanes {
    hm_floats enter, leave;
} hm_interval_lanes;

/// A slope below this counts as this, so that dividing by it stays finite.
#define HM_LEAST_SLOPE 0x1p-40f

/// Narrows an interval to when offset + slope * fraction is within reach of 0. scale is 1 over the slope's size, and
/// direction is 1 or -1 as its sign is.
HM_INLINE hm_interval_lanes hm_narrow(hm_interval_lanes interval, hm_floats offset, hm_floats direction,
                                      hm_floats scale, hm_floats reach) {
    hm_floats past = hm_f_mul(offset, direction);
    hm_floats enter = hm_f_mul(hm_f_sub(hm_f_sub(hm_f_all(0), past), reach), scale);
    hm_floats leave = hm_f_mul(hm_f_sub(reach, past), scale);
    return (hm_interval_lanes){hm_f_max(enter, interval.enter), hm_f_min(leave, interval.leave)};
}
