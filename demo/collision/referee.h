// Runs the chosen method, times it, and holds its hits against the exact sweep's.
#ifndef DEMO_REFEREE_H
#define DEMO_REFEREE_H

#include "base/stopwatch.h"
#include "collision/buffer.h"
#include "collision/sweep.h"

typedef enum method { METHOD_BOX, METHOD_CIRCLE, METHOD_PIXEL, METHOD_BUFFER, METHOD_SWEEP, METHOD_COUNT } method;

extern const char *const METHOD_NAMES[METHOD_COUNT];

/// The method that the others are held against. Nothing judges it, so it has hits but no count of mistakes.
#define METHOD_REFERENCE METHOD_SWEEP

typedef enum verdict {
    VERDICT_REAL,     ///< The sweep found it.
    VERDICT_MISSED,   ///< The sweep found it, and in that tick the method did not.
    VERDICT_INVENTED, ///< The method found it, and in that tick the sweep did not.
    VERDICT_COUNT
} verdict;

/// How a method has done in the ticks that it was chosen for.
typedef struct tally {
    int counts[VERDICT_COUNT];
    stopwatch cost; ///< All of the method's own work in a tick, and none of the sweep that checks it.
} tally;

/// A recent verdict, to show on screen.
typedef struct mark {
    verdict verdict;
    hm_vec2 point, normal;
    int ticks_left;
} mark;

enum { MAX_MARKS = 128, MARK_TICKS = 40 };

typedef struct referee {
    sweep sweep;
    hm_buffer *buffer;
    hits found; ///< The chosen method's hits in the last tick. The game acts on these.
    hits exact; ///< The sweep's, when it is not the chosen method.
    tally tallies[METHOD_COUNT];
    mark marks[MAX_MARKS];
    int next_mark;
    /// For each slot: who had it in the last tick, and a bit for each rule that gave it each verdict.
    uint32_t serials[MAX_ENTITIES];
    unsigned verdicts[VERDICT_COUNT][MAX_ENTITIES];
} referee;

/// area is the part of the world where things may meet. Close the referee even if this fails.
bool referee_open(referee *r, hm_rect area, hm_error *error);
void referee_close(referee *r);

/// Finds and judges the hits of a tick in which the entities have just moved.
hm_status referee_find_hits(referee *r, method chosen, const entities *all, hm_rect area);

#endif
