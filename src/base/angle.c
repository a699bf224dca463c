#include "base/angle.h"

#include <string.h>

/// A quarter turn as a sum. The first part ends in zeros, so its multiples are exact.
static const double QUARTER_HIGH = 0x1.921fb54p+0, QUARTER_LOW = 0x1.10b4611a62633p-30;

/// Radians beyond which those multiples stop being exact.
static const double LARGE_ANGLE = 0x1p24;

enum { SNAPPED_QUARTERS = 16 };

typedef struct split_angle {
    double rest;
    int quarters;
} split_angle;

HM_INLINE split_angle split(double angle) {
    if (HM_UNLIKELY(!(fabs(angle) < LARGE_ANGLE))) {
        if (!isfinite(angle))
            return (split_angle){NAN, 0};
        // fmod is exact. Far more than 4 turns are kept, so the result is never snapped.
        angle = fmod(angle, 2 * HM_PI) + 64 * HM_PI;
    }
    int quarters = (int)(angle * (2 / HM_PI) + copysign(0.5, angle));
    return (split_angle){(angle - quarters * QUARTER_HIGH) - quarters * QUARTER_LOW, quarters};
}

HM_INLINE bool snaps(split_angle angle) {
    if (HM_LIKELY(!(fabs(angle.rest) <= 0x1p-17)) || angle.quarters < -SNAPPED_QUARTERS ||
        angle.quarters > SNAPPED_QUARTERS)
        return false;
    // A float step is 2^-23 of the power of two at or below the value.
    double power = angle.quarters * QUARTER_HIGH;
    uint64_t bits;
    memcpy(&bits, &power, sizeof bits);
    bits &= 0x7ff0000000000000u;
    memcpy(&power, &bits, sizeof bits);
    // Half a step more covers counting the steps from the float nearest the quarter turn.
    return fabs(angle.rest) <= 2.5 * 0x1p-23 * power;
}

static const hm_vec2 QUARTERS[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

HM_INLINE hm_vec2 join(split_angle angle) {
    return hm_rotate(hm_small_rotation(angle.rest), QUARTERS[(unsigned)angle.quarters % 4]);
}

hm_vec2 hm_rotation(double angle) { return join(split(angle)); }

hm_vec2 hm_snapped_rotation(double angle) {
    split_angle parts = split(angle);
    if (snaps(parts))
        parts.rest = 0;
    return join(parts);
}

void hm_snapped_rotations(const double angles[HM_ROTATION_BATCH], int count, hm_vec2 rotations[HM_ROTATION_BATCH]) {
    double rests[HM_ROTATION_BATCH], cosines[HM_ROTATION_BATCH], sines[HM_ROTATION_BATCH];
    unsigned quarters[HM_ROTATION_BATCH];
    for (int i = 0; i < count; i++) {
        split_angle parts = split(angles[i]);
        rests[i] = snaps(parts) ? 0 : parts.rest, quarters[i] = (unsigned)parts.quarters % 4;
    }
    for (int i = 0; i < count; i++) {
        hm_vec2 small = hm_small_rotation(rests[i]);
        cosines[i] = small.x, sines[i] = small.y;
    }
    for (int i = 0; i < count; i++)
        rotations[i] = hm_rotate(hm_v2(cosines[i], sines[i]), QUARTERS[quarters[i]]);
}

double hm_snap_angle(double angle) {
    split_angle parts = split(angle);
    return snaps(parts) ? parts.quarters * (HM_PI / 2) : angle;
}

/// For 0 <= slope <= 1.
static double arctangent(double slope) {
    // Halving the angle twice brings the series within a few terms of full precision.
    for (int i = 0; i < 2; i++)
        slope /= 1 + hm_sqrt(1 + slope * slope);
    double sum = 0;
    for (int term = 21; term > 0; term -= 2)
        sum = 1.0 / term - slope * slope * sum;
    return 4 * slope * sum;
}

double hm_atan2(double y, double x) {
    double run = fabs(x), rise = fabs(y);
    if (run == 0 && rise == 0)
        return 0;
    double angle = rise <= run ? arctangent(rise / run) : HM_PI / 2 - arctangent(run / rise);
    if (x < 0)
        angle = HM_PI - angle;
    return y < 0 ? -angle : angle;
}
