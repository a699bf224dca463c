// Times work that repeats. Nothing that happens in the game depends on it.
#ifndef DEMO_STOPWATCH_H
#define DEMO_STOPWATCH_H

#include <SDL_timer.h>

typedef struct stopwatch {
    double started; ///< All times are in seconds.
    double total;
    double recent; ///< The mean of about the last 30 laps.
    int laps;
} stopwatch;

static inline double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static inline void stopwatch_start(stopwatch *watch) { watch->started = seconds_now(); }

/// Returns the lap's time.
static inline double stopwatch_stop(stopwatch *watch) {
    double lap = seconds_now() - watch->started;
    watch->total += lap;
    watch->laps++;
    watch->recent += (lap - watch->recent) / (watch->laps < 30 ? watch->laps : 30);
    return lap;
}

static inline double stopwatch_mean(const stopwatch *watch) { return watch->laps ? watch->total / watch->laps : 0; }

#endif
