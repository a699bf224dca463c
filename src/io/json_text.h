// Rewrites of a JSON text, for what jansson would refuse or drop. Each keeps later lines where they were.
#pragma once
#include "io/load.h"

/// Returns the closing quote, or the last character of a text that has none.
char *hm_json_skip_string(char *quote);

/// A copy with the control characters in its strings escaped, for hm_load_release. NULL once the load has failed.
char *hm_json_escape_controls(hm_load *load, char *text);

/// A copy of valid JSON in which no key repeats, since each starts with its place: "LINE,COLUMN:". Otherwise as above.
char *hm_json_mark_keys(hm_load *load, char *text);
