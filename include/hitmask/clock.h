/// @file
/// A fixed-rate clock, so that collision keeps its own schedule whatever the frame rate.
#ifndef HITMASK_CLOCK_H
#define HITMASK_CLOCK_H

#include <hitmask/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A plain value: copy it to save it. Start from hm_default_clock(). rate and max_ticks may change at any time.
typedef struct hm_clock {
    double rate;      ///< Ticks in a second. Each one stands for 1 / rate seconds.
    int max_ticks;    ///< The most ticks that one call gives. After a longer stall, the rest are dropped.
    double remainder; ///< The clock's own: the time since the last tick, in ticks.
} hm_clock;

/// 60 ticks a second, and at most 5 at once.
HM_API hm_clock hm_default_clock(void);

/// Adds the seconds since the last call, and returns how many ticks are now due. What is left of a tick is carried
/// over, so the clock does not drift. A time or rate that is not positive and finite gives 0 and changes nothing.
HM_API int hm_clock_advance(hm_clock *clock, double seconds);

/// How far the time is from the last tick to the next: at least 0 and under 1. Draw each sprite this far from its
/// pose at the tick before the last to its pose at the last.
HM_API double hm_clock_fraction(const hm_clock *clock);

#ifdef __cplusplus
}
#endif
#endif
