// Trigonometry of our own: the C library's differs in its last bits from one platform to the next.
#pragma once
#include "base/vec2.h"

/// (cosine, sine), for an angle within an eighth of a turn of 0.
HM_INLINE hm_vec2 hm_small_rotation(double angle) {
    // Taylor series, in pairs of terms so that the products do not wait for one another.
    double a2 = angle * angle, a4 = a2 * a2, a8 = a4 * a4;
    double sine = ((-1.0 / 6 + a2 * (1.0 / 120)) + a4 * (-1.0 / 5040 + a2 * (1.0 / 362880))) +
                  a8 * ((-1.0 / 39916800 + a2 * (1.0 / 6227020800.0)) + a4 * (-1.0 / 1307674368000.0));
    double cosine =
        ((-1.0 / 2 + a2 * (1.0 / 24)) + a4 * (-1.0 / 720 + a2 * (1.0 / 40320))) +
        a8 * ((-1.0 / 3628800 + a2 * (1.0 / 479001600)) + a4 * (-1.0 / 87178291200.0 + a2 * (1.0 / 20922789888000.0)));
    return hm_v2(1 + a2 * cosine, angle + (angle * a2) * sine);
}

/// (cosine, sine) of any angle. Not finite if the angle is not.
hm_vec2 hm_rotation(double angle);

/// The same, without a call for the small angles of one step.
HM_INLINE hm_vec2 hm_quick_rotation(double angle) {
    return fabs(angle) <= HM_PI / 4 ? hm_small_rotation(angle) : hm_rotation(angle);
}

/// As hm_rotation, but exact for what hm_snap_angle takes as a quarter turn. Poses use this one.
hm_vec2 hm_snapped_rotation(double angle);

enum { HM_ROTATION_BATCH = 32 };

/// hm_snapped_rotation of count angles, to the same bits, in loops that the compiler can vectorize.
void hm_snapped_rotations(const double angles[HM_ROTATION_BATCH], int count, hm_vec2 rotations[HM_ROTATION_BATCH]);

/// The nearest quarter turn, if angle is within two float steps of it and within 4 turns of 0; otherwise angle.
double hm_snap_angle(double angle);

/// False for most angles, and then hm_snap_angle leaves the angle as it is.
HM_INLINE bool hm_may_snap(double angle) {
    double quarters = angle * (2 / HM_PI);
    return fabs(quarters - hm_nearest_whole(quarters)) <= 0x1p-17;
}

/// The angle of (x, y), from -pi to pi. 0 for (0, 0).
double hm_atan2(double y, double x);
