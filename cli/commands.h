// The commands. Each reports its own failures, and returns whether it had none.
#pragma once
#include "cli/options.h"

bool command_inspect(const options *given);
bool command_hit(const options *given);
bool command_run(const options *given);
bool command_export(const options *given);
