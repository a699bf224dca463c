// Arguments read from a string of bytes: mostly what a game would pass, and now and then NaN, infinite, tiny or huge.
// Past the end every byte is 0. C leaves the order of a call's arguments open, so take at most one in an expression.
#pragma once
#include <hitmask/hitmask.h>

typedef struct input {
    const uint8_t *next, *end;
} input;

int take_byte(input *in);

/// From 0 to count - 1, for a count of up to 256.
static inline int take_below(input *in, int count) { return take_byte(in) % count; }

static inline bool take_bool(input *in) { return take_byte(in) & 1; }

/// Mostly from low to high.
int take_int(input *in, int low, int high);

/// Mostly from low to high, and often whole.
double take_real(input *in, double low, double high);

hm_vec2 take_vec2(input *in, double low, double high);
hm_pose take_pose(input *in);
hm_transform take_transform(input *in);
hm_motion take_motion(input *in);
hm_texel_rect take_texel_rect(input *in);
