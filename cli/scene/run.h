// What `hitmask run` prints and draws. A comparison is NULL for a scene that asks for none.
#pragma once
#include "cli/scene/compare.h"
#include "cli/scene/play.h"

void print_events(const play *game, bool as_json);
void print_summary(const play *game, const comparison *compared, const options *given);

/// The paths and hits of a whole run.
bool save_overview(const play *game, const comparison *compared, const char *path);

/// A canvas for paint_step(), the same for every step. The caller frees its pixels.
hm_canvas create_step_picture(const stage *set);
void paint_step(const hm_canvas *picture, const play *game, const judge *referee);
