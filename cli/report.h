// What the command prints: results on standard output; errors, warnings and progress on standard error.
#pragma once
#include "cli/memory.h"

#include <hitmask/base.h>

#include <jansson.h>
#include <stdio.h>

enum { EXIT_USAGE = 2 };

/// Prints one line after "hitmask: ". Returns false, for the caller to pass on.
PRINTF_LIKE(1) bool complain(const char *format, ...);

/// Shows how far a job has come, if standard error is a terminal and the command has run for a while.
void progress_show(const char *job, double fraction);
void progress_hide(void);

/// Prints part of a result.
PRINTF_LIKE(1) void print(const char *format, ...);
void print_name(const char *name);
void print_bytes(const void *bytes, size_t size);

/// Flushes standard output. False if any of it was lost.
bool print_finish(void);

/// Rounded to a number of decimals, and never -0.
double rounded(double value, int decimals);

/// Takes a name in any encoding.
json_t *to_json_name(const char *name);
json_t *to_json_number(double value);
json_t *to_json_vec2(hm_vec2 v);

/// Writes a value on one line, and releases it.
void write_json_line(FILE *stream, json_t *value);
