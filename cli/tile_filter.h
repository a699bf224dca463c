// Taking a map's tiles by property and class.
#pragma once
#include "cli/art_settings.h"

/// Joins the layers' tiles that pass the settings' filters, and marks those among the map's tiles in is_taken.
hm_mask *mask_layers(const hm_map *map, const art_settings *settings, const int *layers, int count, bool *is_taken,
                     hm_vec2 *origin, hm_error *error);

/// A property or a class that no tile has is most likely misspelled.
void warn_of_unknown_filters(const hm_map *map, const art_settings *settings, const char *path);
