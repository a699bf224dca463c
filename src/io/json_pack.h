// Rewrites long JSON lists as one string of comma-separated numbers, in place. Every later line stays where it was.
#pragma once
#include "io/node.h"

/// open is the list's bracket. A list that holds anything but numbers is left as it is.
void hm_json_pack_numbers(char *open);

/// Likewise for a list of objects, each of which becomes the numbers of its fields, in their order.
/// It is left as it is unless each object has each field once, as whole numbers, and nothing else but numbers.
void hm_json_pack_records(char *open, const hm_packed_field *fields);
