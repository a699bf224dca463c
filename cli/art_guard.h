// Keeps art from being replaced by a slip, such as "--png *.png", or by an output that happens to share its name.
#pragma once
#include <stdbool.h>

/// For an output that the user may not have meant. Complains if path holds an atlas, a map, or an image without
/// hitmask's mark. Animations carry no mark, so one may replace any animated PNG.
bool spares_art(const char *path, bool is_animation);
