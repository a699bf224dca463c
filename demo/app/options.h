// The command line.
#ifndef DEMO_OPTIONS_H
#define DEMO_OPTIONS_H

#include "collision/referee.h"

typedef struct options {
    const char *assets;
    const char *screenshot; ///< Or NULL.
    uint64_t seed;
    method method;
    int frames, frame_rate;
    bool headless, check, overlay, storm, trace, help;
} options;

extern const char USAGE[];

/// Fills all but o->assets with defaults, and then reads the arguments.
bool options_parse(options *o, int count, char **arguments, hm_error *error);

#endif
