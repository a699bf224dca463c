// A session on the real assets, for a test to set up scenes in.
#ifndef DEMO_STAGE_H
#define DEMO_STAGE_H

#include "app/session.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/// Starts a game, past the title, with nothing in it but the rock and the ship.
session *stage_open(method chosen);

/// Plays frames that are each one tick long.
void stage_play(session *s, int ticks);

/// A cmocka group's set-up and tear-down.
int stage_load(void **state);
int stage_unload(void **state);

#endif
