#include "base/vec2.h"

#include <hitmask/clock.h>

/// A tick this nearly due, in ticks, is given now and paid back later. Otherwise rounding would turn a steady
/// 1, 1, 1 into 0, 2, 1.
static const double TICK_SLACK = 0x1p-16;

hm_clock hm_default_clock(void) { return (hm_clock){.rate = 60, .max_ticks = 5}; }

static bool is_positive(double value) { return value > 0 && isfinite(value); }

int hm_clock_advance(hm_clock *clock, double seconds) {
    if (!clock || !is_positive(seconds) || !is_positive(clock->rate))
        return 0;
    double owed = hm_clamp(clock->remainder, -TICK_SLACK, 1) + hm_min(seconds * clock->rate, 0x1p52);
    double due = floor(owed + TICK_SLACK);
    clock->remainder = owed - due;
    return (int)hm_max(hm_min(due, clock->max_ticks), 0);
}

double hm_clock_fraction(const hm_clock *clock) { return clock ? hm_clamp(clock->remainder, 0, 1 - TICK_SLACK) : 0; }
