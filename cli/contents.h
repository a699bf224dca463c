// What a file holds beside its masks: an atlas's layers, tags and slices, and a map's levels and objects.
#pragma once
#include "cli/art_parts.h"

#include <jansson.h>

/// An object with an empty list for each of the five. The caller releases it.
json_t *contents_create(void);

/// Adds a file's own to those lists.
void contents_add(json_t *lists, const art *source);

/// Prints nothing if the file has none of them.
void contents_print(const art *source);

/// Adds the keys "duration" and "tags" to a frame's entry, or prints those that it has.
void describe_timing(json_t *entry, const hm_atlas *atlas, const hm_frame *frame);
void print_timing(const hm_atlas *atlas, const hm_frame *frame);
