// Reading whole files, through the def's reader or from the file system.
#pragma once
#include "io/load.h"
#include "io/message.h"
#include "io/path.h"

/// Reads a file. If there is none, the load goes on and absence says why; if absence is NULL, that fails the load.
/// After true, hm_close_file must follow.
bool hm_open_file(hm_load *load, const char *path, hm_file *file, hm_excerpt *absence);

void hm_close_file(hm_load *load, const hm_file *file);

/// Whether a file of this size is within the def's limit. If not, the load fails.
bool hm_check_file_size(hm_load *load, const char *path, uint64_t size);

/// Fails the load, and names the format, if it is one that people mistake for what is wanted, such as "an atlas".
bool hm_check_not_foreign(hm_load *load, const char *path, const hm_file *file, const char *wanted);
