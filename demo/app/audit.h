// Watches a game from outside, and reports which kinds of collision happened.
#ifndef DEMO_AUDIT_H
#define DEMO_AUDIT_H

#include "game/state.h"

typedef struct audit {
    int off_screen_hits; ///< Of lasers.
    int passes;          ///< Times that a laser swept over a power-up, and both went on.
    int power_ups_shot;  ///< Times that a laser hit a power-up, which must never happen.
} audit;

/// Call it after each tick.
void audit_tick(audit *a, const game *g);

/// Prints the counts, and returns the name of the first thing that should have happened and did not, or NULL.
const char *audit_report(const audit *a, const game *g);

#endif
