// Top-down characters that all head for one point, and so press on one another.
#pragma once
#include <hitmask/shape.h>

void time_crowd(hm_shape shape, const char *shape_name);
