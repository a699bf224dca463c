// pygame's methods, called by peer.py in a Python of its own. It ends when this program does.
#pragma once
#include <hitmask/mask.h>

/// Sends the picture, of packed HM_RGBA8, that later calls work on. False if there is no Python with pygame.
bool python_load(const hm_image *image);

/// Calls one of peer.py's methods some number of times, and returns its answer.
int64_t python_call(const char *method, int repeats);
