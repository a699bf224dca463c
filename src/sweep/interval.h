// Intervals of a sweep's time, which runs from 0 to 1: finding them, cutting them into substeps, and advancing in them.
#pragma once
#include "base/assert.h"
#include "base/vec2.h"

/// Empty unless from <= to.
typedef struct hm_interval {
    double from, to;
} hm_interval;

/// Segment against circle: an interval that holds every time when start + translation * time is within radius of (0,
/// 0).
HM_INLINE hm_interval hm_interval_within(hm_vec2 start, hm_vec2 translation, double radius) {
    radius += 1.0 / 64 + hm_rough_length(start) * 0x1p-40;
    double squared = radius * radius, squared_translation = hm_dot(translation, translation);
    if (squared_translation <= squared) {
        // A short path is not worth trimming. If it enters the circle, an end is within this of the center, squared.
        hm_vec2 end = hm_add(start, translation);
        return (hm_interval){
            0, hm_min(hm_dot(start, start), hm_dot(end, end)) <= squared + squared_translation / 4 ? 1 : -1};
    }
    double closing = -hm_dot(start, translation), miss = hm_cross(start, translation),
           room = squared * squared_translation - miss * miss;
    if (!(room >= 0))
        return (hm_interval){0, -1};
    double half = hm_sqrt(room), inverse = 1 / squared_translation;
    return (hm_interval){hm_max((closing - half) * inverse, 0), hm_min((closing + half) * inverse, 1)};
}

/// The most that a path leaves its chord over a duration: the error bound of linear interpolation.
HM_INLINE double hm_chord_error(double max_acceleration, double duration) {
    return max_acceleration * duration * duration / 8;
}

/// How many equal substeps keep hm_chord_error within margin.
HM_INLINE int hm_substep_count(hm_interval interval, double max_acceleration, double margin) {
    enum { MAX_SUBSTEPS = 1 << 16 }; // Past this the margin grows instead, which is slower but as exact.
    double length = interval.to - interval.from, squared = max_acceleration * length * length * (0.125 / margin);
    return squared <= 1 ? 1 : (int)hm_min(hm_sqrt(squared), MAX_SUBSTEPS) + 1;
}

/// The last substep ends exactly where the interval does.
HM_INLINE double hm_substep_end(hm_interval interval, int substep, int count) {
    return substep + 1 == count ? interval.to : interval.from + (interval.to - interval.from) * (substep + 1) / count;
}

HM_INLINE double hm_time_within(hm_interval interval, float fraction) {
    return fraction >= 1 ? interval.to : interval.from + (interval.to - interval.from) * fraction;
}

/// Conservative advancement: the positive root of separation + speed * t - max_acceleration * t^2 / 2, or INFINITY.
HM_INLINE double hm_safe_time(double separation, double speed, double max_acceleration) {
    HM_ASSERT(separation >= 0 && max_acceleration >= 0);
    double root = hm_sqrt(speed * speed + 2 * max_acceleration * separation);
    if (speed < 0)
        return 2 * separation / (root - speed);
    return max_acceleration > 0 ? (root + speed) / max_acceleration : INFINITY;
}
