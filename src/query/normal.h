// A surface's normal is the sum of its edges' normals, each weighted by radius^2 - distance^2 along its length.
#pragma once
#include "query/collider.h"

/// A radius of 0 asks for the edge that an impact's point lies on, and that is only known this closely.
HM_INLINE hm_collider hm_normal_disc(hm_vec2 point, double radius) {
    return hm_place(hm_shape_circle(radius < 0 ? radius : hm_max(1.0 / 32, radius)), point.x, point.y, 0);
}

/// The weight of a part of a chord. from and to are measured from the chord's middle, and so is the chord.
HM_INLINE double hm_edge_weight(double squared_chord, double from, double to) {
    return (to - from) * (squared_chord - (to * to + to * from + from * from) / 3);
}
