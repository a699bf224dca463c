// Two moving colliders, seen from b's position, and the times at which they are near.
#pragma once
#include "base/angle.h"
#include "query/view.h"

/// Fractions of a motion. Empty unless from <= to.
typedef struct hm_window {
    double from, to;
} hm_window;

/// (cosine, sine) of the angle that a body has turned through.
HM_INLINE hm_vec2 hm_turned_by(double angle) {
    return fabs(angle) <= HM_PI / 4 ? hm_small_rotation(angle) : hm_rotation(angle);
}

/// How far start + shift * time gets from (0, 0) within a window.
HM_INLINE double hm_furthest_within(hm_vec2 start, hm_vec2 shift, hm_window window) {
    hm_vec2 first = hm_along(start, shift, window.from), last = hm_along(start, shift, window.to);
    return hm_sqrt(hm_max(hm_dot(first, first), hm_dot(last, last)));
}

/// A disc that holds a collider all through a turn, relative to its position.
HM_INLINE hm_disc hm_turning_disc(const hm_collider *c, double turn) {
    hm_disc disc = hm_outer_disc(c);
    if (fabs(turn) < 1)
        return (hm_disc){disc.center, disc.radius + hm_rough_length(disc.center) * fabs(turn)};
    return (hm_disc){{0, 0}, disc.radius + hm_length(disc.center)};
}

/// A window that holds every time when start + shift * time is within radius of (0, 0).
HM_INLINE hm_window hm_window_within(hm_vec2 start, hm_vec2 shift, double radius) {
    radius += 1.0 / 64 + hm_rough_length(start) * 0x1p-40;
    double squared = radius * radius, squared_shift = hm_dot(shift, shift);
    if (squared_shift <= squared) {
        // A short path is not worth trimming. If it enters the circle, an end is within this of the center, squared.
        hm_vec2 end = hm_add(start, shift);
        return (hm_window){0, hm_min(hm_dot(start, start), hm_dot(end, end)) <= squared + squared_shift / 4 ? 1 : -1};
    }
    double closing = -hm_dot(start, shift), miss = hm_cross(start, shift), room = squared * squared_shift - miss * miss;
    if (!(room >= 0))
        return (hm_window){0, -1};
    double half = hm_sqrt(room), inverse = 1 / squared_shift;
    return (hm_window){hm_max((closing - half) * inverse, 0), hm_min((closing + half) * inverse, 1)};
}

/// How many equal steps keep a path within margin px of its chords. A path whose acceleration is at most bend leaves
/// the chord of a step by at most bend * step^2 / 8.
HM_INLINE int hm_step_count(hm_window window, double bend, double margin) {
    enum { MAX_STEPS = 1 << 16 }; // Past this the margin grows instead, which is slower but as exact.
    double length = window.to - window.from, squared = bend * length * length * (0.125 / margin);
    return squared <= 1 ? 1 : (int)hm_min(hm_sqrt(squared), MAX_STEPS) + 1;
}

/// The end of one of count steps. The last is exactly the window's.
HM_INLINE double hm_step_end(hm_window window, int step, int count) {
    return step + 1 == count ? window.to : window.from + (window.to - window.from) * (step + 1) / count;
}

HM_INLINE double hm_time_within(hm_window window, float fraction) {
    return fraction >= 1 ? window.to : window.from + (window.to - window.from) * fraction;
}

/// For how long a gap stays open that changes at rate, if the rate changes by at most bend. It may be infinite.
HM_INLINE double hm_time_open(double gap, double rate, double bend) {
    double root = hm_sqrt(rate * rate + 2 * bend * gap);
    if (rate < 0)
        return 2 * gap / (root - rate);
    return bend > 0 ? (root + rate) / bend : INFINITY;
}
