// Atomic file replacement: the bytes go to a temporary file beside the target, which is synced and renamed over it.
#pragma once
#include <stddef.h>

/// Returns 0 or an errno value. A link is followed, a replaced file keeps its permissions, and a pipe or a device is
/// written in place.
int hm_save_atomically(const char *path, const void *bytes, size_t size);
