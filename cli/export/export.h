// The text formats of `hitmask export`.
#pragma once
#include "cli/sprites.h"

#include <stdio.h>

/// The header's identifiers start with the base name of path.
void write_c_header(FILE *stream, const sprite *sprites, int count, const char *path);

/// These report their own failures.
bool write_outlines_json(FILE *stream, const sprite *sprites, int count, double tolerance);
bool write_outlines_svg(FILE *stream, const sprite *sprites, int count, double tolerance);
