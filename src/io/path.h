// The paths of the files that a file names.
#pragma once
#include "io/load.h"
#include "io/shared/system.h"

/// The path for a name that the file at referrer holds, in scratch memory. NULL once the load has failed.
/// The name may be from any system: relative or absolute, with backslashes, or a file URL.
char *hm_resolve_path(hm_load *load, const char *referrer, const char *name);

/// Likewise for a file in referrer's folder, whose name is taken as it is.
char *hm_path_beside(hm_load *load, const char *referrer, const char *name);
