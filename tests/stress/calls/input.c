#include "stress/calls/input.h"

#include <float.h>
#include <limits.h>
#include <math.h>

#define PI 3.14159265358979323846

/// A first byte of this or more gives an odd value.
enum { FIRST_ODD = 244 };

int take_byte(input *in) { return in->next < in->end ? *in->next++ : 0; }

int take_int(input *in, int low, int high) {
    static const int ODD[] = {INT_MIN, INT_MIN + 1, -65537, -64,     -1,          0,
                              64,      65536,       65537,  1 << 30, INT_MAX - 1, INT_MAX};
    int byte = take_byte(in);
    return byte >= FIRST_ODD ? ODD[byte - FIRST_ODD] : low + byte * (high - low + 1) / FIRST_ODD;
}

static double take_odd_real(input *in) {
    static const double ODD[] = {0,       NAN,     INFINITY, DBL_MAX,    DBL_MIN, DBL_TRUE_MIN,
                                 FLT_MAX, FLT_MIN, PI / 2,   HM_MAX_TURN};
    int choice = take_byte(in), count = sizeof ODD / sizeof *ODD;
    double sign = choice & 1 ? -1 : 1;
    if (choice / 2 % (3 * count) < count)
        return sign * ODD[choice / 2 % (3 * count)];
    // Up to a little past the sizes at which a collider stops being valid.
    return sign * ldexp(choice & 2 ? 1 : 1.37, take_below(in, 128) - 64);
}

double take_real(input *in, double low, double high) {
    int byte = take_byte(in);
    if (byte >= FIRST_ODD)
        return take_odd_real(in);
    double value = low + (high - low) * byte / FIRST_ODD;
    return byte % 2 ? value : ceil(value);
}

hm_vec2 take_vec2(input *in, double low, double high) {
    double x = take_real(in, low, high);
    return (hm_vec2){x, take_real(in, low, high)};
}

hm_pose take_pose(input *in) {
    int form = take_byte(in);
    hm_pose pose = {take_vec2(in, -30, 30), 0, {1, 1}};
    pose.angle = form & 1 ? take_real(in, -7, 7) : (form >> 6) * PI / 2;
    if ((form & 6) == 6)
        pose.scale = take_vec2(in, -2.5, 2.5);
    return pose;
}

hm_transform take_transform(input *in) {
    hm_transform transform;
    transform.x_axis = take_vec2(in, -2, 2);
    transform.y_axis = take_vec2(in, -2, 2);
    transform.origin = take_vec2(in, -30, 30);
    return transform;
}

hm_motion take_motion(input *in) {
    int form = take_byte(in);
    hm_motion motion = {{0, 0}, 0};
    if (form & 3)
        motion.shift = form & 1 ? take_vec2(in, -80, 80) : take_vec2(in, -3, 3);
    if (form & 4)
        motion.turn = form & 8 ? take_real(in, -9, 9) : take_real(in, -0.5, 0.5);
    return motion;
}

hm_texel_rect take_texel_rect(input *in) {
    hm_texel_rect rect;
    rect.x = take_int(in, -10, 40);
    rect.y = take_int(in, -10, 40);
    rect.width = take_int(in, 0, 70);
    rect.height = take_int(in, 0, 40);
    return rect;
}
