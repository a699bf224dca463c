// The same shots judged by the usual shortcuts and by the exact sweep.
// The truth comes from none of them: a shot hits if a static overlap test catches it at any of many close moments.
#pragma once
#include "cli/scene/stage.h"

typedef enum technique { BY_BOX, BY_CIRCLE, BY_PIXEL, BY_TRACE, BY_SWEEP, TECHNIQUE_COUNT } technique;

typedef struct technique_info {
    const char *key, *title, *explanation;
} technique_info;

extern const technique_info TECHNIQUES[TECHNIQUE_COUNT];

/// A sprite's shape for each technique, and how far any of them reaches from the pivot.
typedef struct stand_ins {
    hm_shape shapes[TECHNIQUE_COUNT];
    double reach;
} stand_ins;

typedef struct verdict {
    bool hits;
    hm_vec2 point; ///< Carried back with the body that was hit, to where that is at the comparison's shown_time.
} verdict;

typedef struct ruling {
    verdict truth, by[TECHNIQUE_COUNT];
} ruling;

typedef struct score {
    int hits, missed, false_hits;
} score;

typedef struct comparison {
    int true_hits;
    score scores[TECHNIQUE_COUNT];
    score played;    ///< That of the judge that played the stage.
    ruling *samples; ///< For pictures: every shot, or a few thousand spread evenly.
    int sample_count;
    double shown_time;  ///< The start, or halfway if anything grows, as it may from nothing or to nothing.
    stand_ins *targets; ///< One for each sprite.
} comparison;

/// For a stage that has been played.
comparison compare_shots(const stage *set);
void comparison_release(comparison *used);
