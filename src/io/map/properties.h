// Custom properties, whatever the map's format, and the filter that picks tiles by them.
#pragma once
#include "io/load.h"

#include <hitmask/io_map.h>

/// Adds to a list of hm_property, with copies of the texts. Its number comes from its text.
void hm_add_property(hm_load *load, hm_load_array *list, hm_property property);

/// Makes a finished list into a set, in kept memory. Of those with one name, the last counts. NULL if it is empty.
const hm_properties *hm_keep_properties(hm_load *load, const hm_load_array *list);

/// The set own, whose chain goes on with inherited. Either may be NULL. It shares their items.
const hm_properties *hm_inherit_properties(hm_load *load, const hm_properties *own, const hm_properties *inherited);

bool hm_map_filter_takes(const hm_map_filter *filter, const hm_map_tile *tile);
