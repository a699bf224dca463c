// The command line.
#pragma once
#include "cli/sprites.h"

#include <hitmask/base.h>

typedef enum command { COMMAND_INSPECT, COMMAND_HIT, COMMAND_RUN, COMMAND_EXPORT, COMMAND_NONE } command;
typedef enum method { METHOD_WORLD, METHOD_BUFFER, METHOD_GL } method;
typedef enum export_format { EXPORT_PNG, EXPORT_C, EXPORT_JSON, EXPORT_SVG } export_format;

extern const char *const METHOD_NAMES[];

/// One file named on the command line, with the options that apply to it.
typedef struct operand {
    const char *name;
    art_settings art;
    hm_pose pose;
    hm_vec2 pivot;
    bool has_pivot;
} operand;

typedef struct options {
    command command;
    operand *operands;
    int operand_count;
    bool wants_help, wants_version;

    bool json, force;
    const char *png;

    bool summary;
    method method;
    double coarseness;
    const char *animation, *frames;
    int every;
    int steps;    ///< -1 for the scene's own.
    int64_t seed; ///< -1 for the scene's own.

    const char *output;
    export_format format;
    double tolerance;
} options;

/// False after a complaint about usage. Either way, the caller frees the operands.
bool options_parse(options *parsed, int argument_count, char **arguments);

/// The help for one command, or for all with COMMAND_NONE.
void options_print_help(command subject);
