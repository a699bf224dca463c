// Writing a file whole or not at all.
#pragma once
#include <stddef.h>

/// Returns 0 or an errno value. A link is followed, and a file that is replaced keeps its permissions.
int write_whole_file(const void *bytes, size_t size, const char *path);
