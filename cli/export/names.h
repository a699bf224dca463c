// Turning frame names into file names and C identifiers that are safe and do not collide.
#pragma once
#include "cli/sprites.h"

#include <jansson.h>

typedef enum name_style { NAME_FOR_FILE, NAME_FOR_C } name_style;

/// Drops ".png", and replaces what the style cannot hold with '_'. A name for C is in capitals, and may start with a
/// digit. The caller frees the result.
char *safe_name(const char *name, name_style style);

/// As safe_name(), with a number added if taken, an object that starts empty, has it in any ASCII case.
/// A still image also loses ".gif" or ".webp".
char *unique_name(json_t *taken, const sprite *subject, name_style style);
