// Every command and option, once, for the parser and the help.
#pragma once
#include "cli/options.h"

typedef enum option_id {
    OPTION_MIN_ALPHA,
    OPTION_COLOR_KEY,
    OPTION_GRID,
    OPTION_MARGIN,
    OPTION_SPACING,
    OPTION_LAYER,
    OPTION_SLICE,
    OPTION_LEVEL,
    OPTION_VALUES,
    OPTION_AUTO_TILES,
    OPTION_PROPERTY,
    OPTION_CLASS,
    OPTION_SHAPES,
    OPTION_ALL_LAYERS,
    OPTION_AT,
    OPTION_ANGLE,
    OPTION_SCALE,
    OPTION_PIVOT,
    OPTION_METHOD,
    OPTION_COARSENESS,
    OPTION_STEPS,
    OPTION_SEED,
    OPTION_SUMMARY,
    OPTION_ANIMATION,
    OPTION_FRAMES,
    OPTION_EVERY,
    OPTION_OUTPUT,
    OPTION_FORMAT,
    OPTION_TOLERANCE,
    OPTION_PNG,
    OPTION_FORCE,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} option_id;

typedef struct option_info {
    const char *name;
    const char *value; ///< What the help calls its value. NULL if it takes none.
    unsigned commands; ///< A bit for each command that takes it.
    const char *help;
    const char *expected; ///< What a good value is.
} option_info;

typedef struct command_info {
    const char *name, *operands, *purpose, *details;
    int min_operands, max_operands;
} command_info;

extern const option_info OPTIONS[OPTION_COUNT];
extern const command_info COMMANDS[COMMAND_NONE];
