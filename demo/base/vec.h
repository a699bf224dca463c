// Arithmetic on points and rectangles.
#ifndef DEMO_VEC_H
#define DEMO_VEC_H

#include <hitmask/base.h>

#include <math.h>

#define PI 3.14159265358979323846

static inline hm_vec2 vec(double x, double y) { return (hm_vec2){x, y}; }
static inline hm_vec2 add(hm_vec2 a, hm_vec2 b) { return vec(a.x + b.x, a.y + b.y); }
static inline hm_vec2 subtract(hm_vec2 a, hm_vec2 b) { return vec(a.x - b.x, a.y - b.y); }
static inline hm_vec2 scaled(hm_vec2 v, double factor) { return vec(v.x * factor, v.y * factor); }
static inline hm_vec2 between(hm_vec2 a, hm_vec2 b, double share) { return add(a, scaled(subtract(b, a), share)); }
static inline hm_vec2 polar(double radius, double angle) { return vec(radius * cos(angle), radius * sin(angle)); }
static inline double length(hm_vec2 v) { return sqrt(v.x * v.x + v.y * v.y); }
static inline double heading(hm_vec2 from, hm_vec2 to) { return atan2(to.y - from.y, to.x - from.x); }
static inline double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static inline hm_vec2 turned(hm_vec2 v, double angle) {
    hm_vec2 axis = polar(1, angle);
    return vec(v.x * axis.x - v.y * axis.y, v.x * axis.y + v.y * axis.x);
}

static inline hm_rect grown(hm_rect rect, double margin) {
    return (hm_rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

/// The point of a rectangle that is nearest to point.
static inline hm_vec2 nearest_in(hm_rect rect, hm_vec2 point) {
    return vec(clamp(point.x, rect.x, rect.x + rect.width), clamp(point.y, rect.y, rect.y + rect.height));
}

static inline bool holds(hm_rect rect, hm_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y && point.y < rect.y + rect.height;
}

#endif
