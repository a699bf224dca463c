// Small helpers for points and rectangles.
#pragma once
#include <hitmask/base.h>

#include <math.h>

static const double PI = 3.14159265358979323846;

/// The library is exact this far from the origin, in px.
static const double MAX_COORDINATE = 16777216;
static const double MIN_SCALE = 1.0 / 1024, MAX_SCALE = 1024;

static inline hm_vec2 vec2(double x, double y) { return (hm_vec2){x, y}; }

/// from + step * times.
static inline hm_vec2 along(hm_vec2 from, hm_vec2 step, double times) {
    return vec2(from.x + step.x * times, from.y + step.y * times);
}

static inline hm_vec2 difference(hm_vec2 a, hm_vec2 b) { return along(a, b, -1); }
static inline double length_of(hm_vec2 v) { return sqrt(v.x * v.x + v.y * v.y); }
static inline double clamped(double value, double low, double high) {
    return value > low ? (value < high ? value : high) : low;
}

static inline double distance_to_segment(hm_vec2 point, hm_vec2 from, hm_vec2 to) {
    hm_vec2 span = difference(to, from), offset = difference(point, from);
    double squared = span.x * span.x + span.y * span.y;
    double share = squared > 0 ? clamped((offset.x * span.x + offset.y * span.y) / squared, 0, 1) : 0;
    return length_of(along(offset, span, -share));
}

/// Whole turns are dropped first, so that a multiple of 90 degrees is always an exact quarter turn.
static inline double to_radians(double degrees) { return fmod(degrees, 360) / 180 * PI; }

static inline bool is_valid_scale(hm_vec2 scale) {
    return fmin(fabs(scale.x), fabs(scale.y)) >= MIN_SCALE && fmax(fabs(scale.x), fabs(scale.y)) <= MAX_SCALE;
}

static inline hm_vec2 center_of(hm_rect rect) { return vec2(rect.x + rect.width / 2, rect.y + rect.height / 2); }

static inline hm_rect grown(hm_rect rect, double margin) {
    return (hm_rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

static inline hm_rect rect_around(hm_vec2 center, double reach) {
    return grown((hm_rect){center.x, center.y, 0, 0}, reach);
}

/// The least rectangle around both. One of no width counts as nothing.
static inline hm_rect joined(hm_rect a, hm_rect b) {
    if (a.width <= 0 || b.width <= 0)
        return a.width > 0 ? a : b;
    double x = fmin(a.x, b.x), y = fmin(a.y, b.y);
    return (hm_rect){x, y, fmax(a.x + a.width, b.x + b.width) - x, fmax(a.y + a.height, b.y + b.height) - y};
}
